//! The end of a round. It takes the keyboard's place, and so never covers the board.

use eframe::egui::{Align, Align2, Layout, Rect, Ui, Vec2, accesskit::Role, vec2};

use crate::{
    controller::{
        Command, CurrentRound, Ending, ReviewCommand, RoundCommand, ShareCommand, VoyageCommand,
    },
    view::gui::{
        art::{symbol, theme},
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::{self, rules::spoken, say},
};

const BUTTONS: f32 = 270.0;
const VERDICT: f32 = 23.0;

pub fn height(room: Vec2) -> f32 {
    (room.y * 0.3).clamp(128.0, 166.0)
}

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound) {
    let Some(ending) = Ending::of(current.model()) else {
        return;
    };
    let (palette, dock) = (theme::palette(ui), ui.max_rect());
    let card = Rect::from_center_size(
        dock.center(),
        vec2(dock.width().min(theme::COLUMN * 0.85), dock.height()),
    )
    .shrink(theme::GAP);
    ui.painter()
        .rect_filled(card, theme::PANEL_RADIUS, palette.card);
    let inner = card.shrink2(vec2(theme::PAD, theme::GAP * 0.75));
    let (words, buttons) = inner.split_left_right_at_x(inner.right() - BUTTONS);
    what_next(ui, buttons, shell, current);
    outcome(
        ui,
        words.with_max_x(words.right() - theme::PAD),
        current,
        &ending,
    );
}

/// What follows a round.
pub fn onward(shell: &Shell<'_>) -> Command {
    if shell.controller.place_in_voyage().is_some() {
        VoyageCommand::ShowChart.into()
    } else {
        RoundCommand::Again.into()
    }
}

fn what_next(ui: &mut Ui, buttons: Rect, shell: &mut Shell<'_>, current: &CurrentRound) {
    let streak =
        (current.totals.streak > 0).then(|| say!("ending-streak", streak = current.totals.streak));
    let again = Button::new(say!("play-again")).symbol(symbol::REPEAT);
    let (next, tally) = match shell
        .controller
        .place_in_voyage()
        .and_then(|(voyage, stop)| voyage.results.get(stop))
    {
        Some(result) => (
            Button::new(say!("sail-on")).symbol(symbol::SAIL),
            wording::voyage::coins(result.coins),
        ),
        None => match current.day {
            Some(day) => {
                ui.request_repaint_after_secs(30.0);
                let next = |game| {
                    Button::new(say!("ending-next-daily", game))
                        .label(say!("ending-next"))
                        .symbol(symbol::PLAY)
                };
                let countdown = wording::daily::countdown(shell.controller.until_tomorrow());
                (
                    day.next.map_or(again, next),
                    wording::dotted([wording::daily::streak(day.streak.days), Some(countdown)]),
                )
            }
            None => (
                again,
                wording::dotted([Some(current.totals.to_string()), streak]),
            ),
        },
    };
    let stack =
        Rect::from_center_size(buttons.center(), vec2(BUTTONS, buttons.height().min(110.0)));
    widgets::within(ui, stack, Layout::top_down_justified(Align::Center), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(if stack.height() < 110.0 {
            theme::LIP
        } else {
            theme::GAP * 0.75
        });
        shell.ask_if(
            next.primary().shortcut(say!("key-enter")).clicked(ui),
            onward(shell),
        );
        if current.model().rules().game().is_deduced() {
            ui.columns_const(|[left, right]| {
                shell.ask_if(
                    Button::new(say!("review"))
                        .symbol(symbol::CHART)
                        .clicked(left),
                    ReviewCommand::Open(current.key()),
                );
                share_button(right, shell, current);
            });
        } else {
            share_button(ui, shell, current);
        }
        let line = stack.with_min_y(ui.cursor().top());
        widgets::label_at(
            ui,
            line,
            Align2::CENTER_CENTER,
            &tally,
            theme::text(theme::SMALL),
            theme::palette(ui).soft_ink,
        );
    });
}

fn share_button(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound) {
    shell.ask_if(
        Button::new(say!("share")).symbol(symbol::SHARE).clicked(ui),
        ShareCommand::Round(current.key()),
    );
}

fn outcome(ui: &mut Ui, words: Rect, current: &CurrentRound, ending: &Ending) {
    let (palette, secret) = (theme::palette(ui), spoken(ending.game, &ending.secret));
    let lead = say!("ending-secret", kind = ending.game.secret_kind());
    let verdict = wording::paragraph([Some(wording::round::verdict(ending)), Some(lead)]);
    let mut meanings = current.meanings();
    meanings.retain(|meaning| !crate::view::shared::pictures::is_picture(meaning));
    let secret_height = (words.height() * 0.33).min(44.0);
    let room = vec2(words.width(), words.height() - VERDICT - secret_height);
    let meaning = meanings.join(" · ");
    let galley = widgets::fitted(
        ui.painter(),
        &meaning,
        theme::text(theme::BODY),
        room,
        Align::Min,
    );
    let spare = room.y
        - if meanings.is_empty() {
            0.0
        } else {
            galley.size().y
        };
    let words = words.shrink2(vec2(0.0, spare.max(0.0) / 2.0));
    let (first, rest) = words.split_top_bottom_at_y(words.top() + VERDICT);
    widgets::write(
        ui.painter(),
        first,
        Align2::LEFT_BOTTOM,
        &verdict,
        theme::bold(theme::BODY - 1.0),
        palette.soft_ink,
    );
    let (second, last) = rest.split_top_bottom_at_y(rest.top() + secret_height);
    if current.model().rules().uses_words() {
        let (text, font) = widgets::lettered(ui, &secret, theme::TITLE);
        widgets::write(
            ui.painter(),
            second,
            Align2::LEFT_CENTER,
            &text,
            font,
            palette.ink,
        );
    } else {
        super::board::lone_code(ui, second, &ending.secret);
    }
    widgets::describe(
        ui,
        first.union(second),
        Role::Label,
        &format!("{verdict} {secret}"),
    );
    if !meanings.is_empty() {
        ui.painter().galley(last.min, galley, palette.ink);
        widgets::describe(ui, last, Role::Label, &meaning).on_hover_text(meanings.join("\n"));
    }
}
