//! The Harbour: one click starts a round.

mod card;
mod panels;

use card::card;
use eframe::{
    egui,
    egui::{Align, Align2, Context, Layout, Modifiers, Rect, Ui, accesskit::Role, vec2},
    epaint::RectShape,
};
use panels::{dailies, unfinished, word_list};

use super::screen::{self, Screen};
use crate::{
    controller::VoyageCommand,
    model::Game,
    view::gui::{
        art::{picture, symbol, theme},
        shell::{action::Prompt, context::Shell, place::Place},
        widgets::{self, Button},
    },
    wording::say,
};

pub struct Harbour;

impl Screen for Harbour {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        // The countdown moves, words fall due and midnight passes.
        ui.request_repaint_after_secs(60.0);
        lay_out(ui, shell);
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        screen::take_paste(ctx, input, shell)
    }
}

fn lay_out(ui: &mut Ui, shell: &mut Shell<'_>) {
    let whole = ui.max_rect();
    let is_roomy = whole.height() >= 600.0;
    let gap = if is_roomy && whole.width() >= 800.0 {
        theme::PAD
    } else {
        theme::GAP
    };
    let (top, rest) = whole.split_top_bottom_at_y(
        whole.top() + ((whole.height() - 330.0) * 0.36).clamp(44.0, 170.0).round(),
    );
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - theme::BAR);
    banner(ui, top);

    let body = Rect::from_center_size(
        body.center(),
        body.size().min(vec2(theme::COLUMN * 1.25, 600.0)),
    )
    .shrink(gap);
    let (cards, panels) =
        body.split_top_bottom_at_y(body.bottom() - if is_roomy { 166.0 } else { 142.0 });
    // In a narrow window the games stand in two rows, so that each name has room.
    let rows: u8 = if cards.width() < 900.0 { 2 } else { 1 };
    let pitch = cards.height() / f32::from(rows);
    for (row, games) in (0..rows)
        .map(f32::from)
        .zip(Game::ALL.chunks(Game::ALL.len() / usize::from(rows)))
    {
        let line = Rect::from_min_size(
            cards.min + vec2(0.0, row * pitch),
            vec2(cards.width(), pitch - gap),
        );
        for (&game, rect) in games
            .iter()
            .zip(widgets::side_by_side(line, games.len(), gap * 0.75))
        {
            card(ui, rect, game, shell);
        }
    }
    let contents: [fn(&mut Ui, &mut Shell<'_>); 3] = [unfinished, dailies, word_list];
    for (content, rect) in contents
        .into_iter()
        .zip(widgets::side_by_side(panels, 3, gap))
    {
        widgets::card(ui, rect);
        widgets::within(
            ui,
            rect.shrink2(vec2(gap, gap * 0.75)),
            Layout::top_down_justified(Align::Min),
            |ui| {
                ui.spacing_mut().item_spacing.y = gap / 2.0;
                content(ui, shell);
            },
        );
    }
    widgets::within(
        ui,
        top.shrink2(vec2(gap, 0.0)),
        Layout::right_to_left(Align::Center),
        |ui| voyages(ui, shell),
    );
    footer(ui, foot, shell);
}

fn voyages(ui: &mut Ui, shell: &mut Shell<'_>) {
    let sail = Button::new(say!("harbour-voyage"))
        .symbol(symbol::MAP)
        .primary();
    shell.ask_if(sail.clicked(ui), Prompt::Voyage(Game::ParrotSays));
    let due = shell.controller.overview().due;
    if due > 0 {
        let practise = Button::new(say!("harbour-due", due)).symbol(symbol::PARROT);
        shell.ask_if(practise.clicked(ui), VoyageCommand::Practise);
    }
}

fn banner(ui: &mut Ui, rect: Rect) {
    picture!("cards/harbour").cover(
        ui.painter(),
        RectShape::filled(rect, 0.0, theme::UNTINTED),
        vec2(1600.0, 200.0),
        vec2(0.3, 0.6),
    );
    let room = rect.shrink2(vec2(theme::PAD * 1.5, 0.0));
    let font = theme::title((rect.height() * 0.62).min(72.0));
    let has_motto = rect.height() > 100.0;
    let title = if has_motto {
        room.with_max_y(room.top() + room.height() * 0.76)
    } else {
        room
    };
    let taken = widgets::write(
        ui.painter(),
        title,
        Align2::LEFT_CENTER,
        "Gangplank",
        font,
        theme::GOLD.fill,
    );
    widgets::describe(ui, taken, Role::Heading, "Gangplank");
    if has_motto {
        let line = room.with_min_y(taken.bottom() - theme::LIP);
        widgets::write(
            ui.painter(),
            line,
            Align2::LEFT_TOP,
            &say!("harbour-motto"),
            theme::bold(theme::BODY),
            theme::NAVY.ink,
        );
    }
}

fn footer(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>) {
    let is_wide = rect.width() >= 900.0;
    widgets::bar(ui, rect, |ui| {
        let button = |name: &str, symbol| Button::new(name).symbol(symbol).on_bar();
        shell.ask_if(
            button(&say!("logbook"), symbol::BOOK).clicked(ui),
            Place::Logbook,
        );
        shell.ask_if(
            button(&say!("word-lists"), symbol::LIST).clicked(ui),
            Place::Lists,
        );

        shell.ask_if(
            button(&say!("challenge-code"), symbol::LOCK).clicked(ui),
            Prompt::EnterCode,
        );
        widgets::right_aligned(ui, "footer", |ui| {
            super::logbook::player_button(ui, shell, |button| button.on_bar().labelled_if(is_wide));
            shell.ask_if(
                button(&say!("settings"), symbol::GEAR)
                    .labelled_if(is_wide)
                    .clicked(ui),
                Place::Settings,
            );
            shell.ask_if(
                button(&say!("about"), symbol::INFO).label("").clicked(ui),
                Place::About,
            );
            super::mute_button(ui, shell);
        });
    });
}
