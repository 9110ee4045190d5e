//! The Harbour: one click starts a round.

mod card;
mod dailies;
mod waiting;
mod words;

use eframe::{
    egui,
    egui::{
        Align, Align2, Context, Layout, Modifiers, Rect, Ui, accesskit::Role, epaint::RectShape,
        vec2,
    },
};

use super::{
    logbook::player_button,
    screen::{self, Screen},
    settings::mute_button,
};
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

/// From this width on, the games fit in one row and the footer has room for its labels.
const WIDE: f32 = 900.0;
/// From this height on, the panels are taller.
const TALL: f32 = 600.0;
/// From this width on, a tall window has wide gaps.
const WIDE_GAPS_FROM: f32 = 800.0;
/// A banner that is higher than this has room for the motto.
const MOTTO_FROM: f32 = 100.0;
/// The shares of the lower row that a picture card and the words take. The dailies have the rest.
const PICTURE_SHARE: f32 = 0.14;
const WORDS_SHARE: f32 = 0.25;

#[derive(Default)]
pub struct Harbour {
    waiting: waiting::Pages,
}

impl Screen for Harbour {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        // The countdown moves, words fall due and midnight passes.
        ui.request_repaint_after_secs(60.0);
        if widgets::is_narrow(ui) {
            lay_out_upright(ui, shell, &mut self.waiting);
        } else {
            lay_out(ui, shell, &mut self.waiting);
        }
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

fn lay_out(ui: &mut Ui, shell: &mut Shell<'_>, waiting: &mut waiting::Pages) {
    let whole = ui.max_rect();
    let is_tall = whole.height() >= TALL;
    let gap = if is_tall && whole.width() >= WIDE_GAPS_FROM {
        theme::PAD
    } else {
        theme::GAP
    };

    let banner_height = ((whole.height() - 330.0) * 0.34).clamp(44.0, 170.0).round();
    let (top, rest) = whole.split_top_bottom_at_y(whole.top() + banner_height);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - theme::BAR);
    let most_height = if body.width() < WIDE { 800.0 } else { 600.0 };
    let body_size = body.size().min(vec2(theme::COLUMN * 1.25, most_height));
    let mut body = Rect::from_center_size(body.center(), body_size).shrink(gap);

    banner(ui, top);
    if waiting::count(shell) > 0 {
        let line = body.with_max_y(body.top() + theme::CONTROL);
        waiting.in_a_row(ui, line, shell);
        body.min.y += theme::CONTROL + gap * 0.75;
    }

    let panels_height = 3.0 * theme::CONTROL + if is_tall { 44.0 } else { 24.0 };
    let (cards, panels) = body.split_top_bottom_at_y(body.bottom() - panels_height);
    game_cards(ui, cards, gap, shell);
    lower_row(ui, panels, gap * 0.75, shell);

    let on_banner = top.shrink2(vec2(gap, 0.0));
    widgets::within(ui, on_banner, Layout::right_to_left(Align::Center), |ui| {
        voyages(ui, shell);
    });
    footer(ui, foot, shell);
}

/// A phone's Harbour, which scrolls.
fn lay_out_upright(ui: &mut Ui, shell: &mut Shell<'_>, waiting: &mut waiting::Pages) {
    const CARD_HEIGHT: f32 = 150.0;

    let whole = ui.max_rect();
    let (top, rest) = whole.split_top_bottom_at_y(whole.top() + 64.0);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - theme::BAR);
    banner(ui, top);

    let body = body.shrink2(vec2(theme::LIP, 0.0));
    widgets::within(ui, body, Layout::top_down(Align::Min), |ui| {
        widgets::scrolled(ui, "harbour", |ui| {
            waiting.in_a_column(ui, shell);
            let rect = whole_width(ui, CARD_HEIGHT);
            first_words(ui, rect, shell);

            for games in Game::ALL.chunks(2) {
                let line = whole_width(ui, CARD_HEIGHT);
                for (&game, rect) in games.iter().zip(widgets::side_by_side(line, 2, theme::GAP)) {
                    card::game(ui, rect, game, shell);
                }
            }

            widgets::buttons(ui, |ui| voyages(ui, shell));
            for content in [dailies::show, words::show] {
                let rect = whole_width(ui, 3.0 * theme::CONTROL + 30.0);
                panel(ui, rect, theme::GAP, shell, content);
            }
        });
    });
    footer(ui, foot, shell);
}

fn whole_width(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

fn game_cards(ui: &mut Ui, room: Rect, gap: f32, shell: &mut Shell<'_>) {
    // In a narrow window the games stand in two rows, so that each name has room.
    let rows: usize = if room.width() < WIDE { 2 } else { 1 };
    let pitch = room.height() / rows as f32;

    for (row, games) in Game::ALL.chunks(Game::ALL.len() / rows).enumerate() {
        let corner = room.min + vec2(0.0, row as f32 * pitch);
        let line = Rect::from_min_size(corner, vec2(room.width(), pitch - gap * 0.75));
        let places = widgets::side_by_side(line, games.len(), gap * 0.75);
        for (&game, rect) in games.iter().zip(places) {
            card::game(ui, rect, game, shell);
        }
    }
}

/// A way in for each who comes: the child, the daily player and the teacher.
fn lower_row(ui: &mut Ui, room: Rect, gap: f32, shell: &mut Shell<'_>) {
    let picture_width = (room.width() * PICTURE_SHARE).round();
    let (child, rest) = room.split_left_right_at_x(room.left() + picture_width);
    let has_cabin = !shell.desktop.is_browser();
    let (rest, door) = rest
        .split_left_right_at_x(rest.right() - if has_cabin { picture_width + gap } else { 0.0 });
    let (daily, own_words) =
        rest.split_left_right_at_x((rest.right() - room.width() * WORDS_SHARE).round());

    first_words(ui, child, shell);
    panel(ui, daily.shrink2(vec2(gap, 0.0)), gap, shell, dailies::show);
    panel(ui, own_words, gap, shell, words::show);
    if has_cabin {
        let is_pressed = card::picture(
            ui,
            door.with_min_x(door.left() + gap),
            picture!("cabin/door"),
            &say!("cabin"),
        );
        shell.ask_if(is_pressed, Place::Cabin);
    }
}

fn first_words(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>) {
    let is_pressed = card::picture(ui, rect, picture!("first/card"), &say!("first-words"));
    shell.ask_if(is_pressed, VoyageCommand::FirstWords);
}

fn panel(
    ui: &mut Ui,
    rect: Rect,
    margin: f32,
    shell: &mut Shell<'_>,
    content: fn(&mut Ui, &mut Shell<'_>),
) {
    widgets::card(ui, rect);
    let inner = rect.shrink(margin);
    widgets::within(ui, inner, Layout::top_down_justified(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = (inner.height() - 3.0 * theme::CONTROL) / 2.0;
        content(ui, shell);
    });
}

fn voyages(ui: &mut Ui, shell: &mut Shell<'_>) {
    let plan = Button::new(say!("harbour-voyage")).symbol(symbol::MAP);
    shell.ask_if(plan.clicked(ui), Prompt::Voyage(Game::ParrotSays));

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
    let has_motto = rect.height() > MOTTO_FROM;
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
    let is_wide = rect.width() >= WIDE;
    let is_narrow = widgets::is_narrow(ui);
    let button = |name: String, symbol| {
        Button::new(name)
            .symbol(symbol)
            .on_bar()
            .labelled_if(!is_narrow)
    };

    widgets::bar(ui, rect, |ui| {
        if is_narrow {
            ui.spacing_mut().item_spacing.x = theme::GAP / 2.0;
        }
        let logbook = button(say!("logbook"), symbol::BOOK);
        shell.ask_if(logbook.clicked(ui), Place::Logbook);
        let lists = button(say!("word-lists"), symbol::LIST);
        shell.ask_if(lists.clicked(ui), Place::Lists);
        let code = button(say!("challenge-code"), symbol::LOCK);
        shell.ask_if(code.clicked(ui), Prompt::EnterCode);

        widgets::right_aligned(ui, "footer", |ui| {
            player_button(ui, shell, |button| button.on_bar().labelled_if(is_wide));
            let settings = button(say!("settings"), symbol::GEAR).labelled_if(is_wide);
            shell.ask_if(settings.clicked(ui), Place::Settings);
            let about = button(say!("about"), symbol::INFO).label("");
            shell.ask_if(about.clicked(ui), Place::About);
            mute_button(ui, shell);
        });
    });
}
