//! The end of a round. It takes the keyboard's place, and so never covers the board.

use eframe::egui::{Align, Align2, Layout, Rect, Ui, Vec2, accesskit::Role, vec2};

use super::{board, distribution};
use crate::{
    controller::{
        Command, CurrentRound, Ending, ReviewCommand, RoundCommand, ShareCommand, VoyageCommand,
    },
    model::is_picture,
    view::gui::{
        art::{symbol, theme},
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::{self, rules::spoken, say},
};

const CHART_WIDTH: f32 = 220.0;
const BUTTONS_WIDTH: f32 = 270.0;
/// With less height than this, the buttons stand closer together.
const BUTTONS_HEIGHT: f32 = 2.0 * theme::CONTROL + 34.0;
const VERDICT_HEIGHT: f32 = 23.0;

/// Seconds between frames while the countdown to the next daily is shown.
const COUNTDOWN_INTERVAL: f32 = 30.0;

pub fn height(room: Vec2) -> f32 {
    if room.x < theme::NARROW {
        return (room.y * 0.42).clamp(190.0, 230.0);
    }
    (room.y * 0.3).clamp(128.0, 166.0)
}

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound) {
    let Some(ending) = Ending::of(current.model()) else {
        return;
    };

    let palette = theme::palette(ui);
    let dock = ui.max_rect();
    let card = Rect::from_center_size(
        dock.center(),
        vec2(dock.width().min(theme::COLUMN * 0.85), dock.height()),
    )
    .shrink(theme::GAP);
    ui.painter()
        .rect_filled(card, theme::PANEL_RADIUS, palette.card);

    let inner = card.shrink2(vec2(theme::PAD, theme::GAP * 0.75));
    let (words, buttons) = if widgets::is_narrow(ui) {
        inner.split_top_bottom_at_y(inner.bottom() - BUTTONS_HEIGHT + theme::LIP)
    } else {
        let (words, buttons) = inner.split_left_right_at_x(inner.right() - BUTTONS_WIDTH);
        (words.with_max_x(words.right() - theme::PAD), buttons)
    };
    what_next(ui, buttons, shell, current);
    let words = wins_chart(ui, words, shell, current);
    outcome(ui, words, current, &ending);
}

/// Shows the player's wins by their tries, if the round is their own and there is room. Returns the room that is left.
fn wins_chart(ui: &mut Ui, room: Rect, shell: &Shell<'_>, current: &CurrentRound) -> Rect {
    let bars = distribution::bars(&current.totals, 1, |wins, tries| {
        say!("logbook-bar", wins, tries)
    });
    let Some(bars) = bars.filter(|_| {
        room.width() >= 2.0 * CHART_WIDTH && shell.controller.place_in_voyage().is_none()
    }) else {
        return room;
    };

    let (rest, chart) = room.split_left_right_at_x(room.right() - CHART_WIDTH);
    let (chart, caption) = chart.split_top_bottom_at_y(chart.bottom() - theme::BODY);
    widgets::chart(ui, chart, &bars);
    widgets::write(
        ui.painter(),
        caption,
        Align2::CENTER_CENTER,
        &say!("logbook-chart"),
        theme::text(theme::SMALL - 2.0),
        theme::palette(ui).soft_ink,
    );
    rest.with_max_x(rest.right() - theme::PAD)
}

/// What follows a round.
pub fn onward(shell: &Shell<'_>) -> Command {
    if shell.controller.place_in_voyage().is_some() {
        VoyageCommand::ShowChart.into()
    } else if let Some(day) = shell
        .controller
        .round()
        .and_then(|current| current.day)
        .filter(|day| day.next.is_none())
    {
        ShareCommand::Day(day.date).into()
    } else {
        RoundCommand::Again.into()
    }
}

/// The button that leads on from the round, and the line that stands under the buttons.
fn onward_button(ui: &Ui, shell: &Shell<'_>, current: &CurrentRound) -> (Button, Option<String>) {
    if let Some((voyage, index)) = shell.controller.place_in_voyage()
        && let Some(result) = voyage.results.get(index)
    {
        let button = Button::new(say!("sail-on")).symbol(symbol::SAIL);
        return (button, Some(wording::voyage::coins(result.coins)));
    }

    let again = Button::new(say!("play-again")).symbol(symbol::REPEAT);
    let Some(day) = current.day else {
        let streak = current.totals.streak;
        return (again, (streak > 0).then(|| say!("ending-streak", streak)));
    };

    ui.request_repaint_after_secs(COUNTDOWN_INTERVAL);
    let button = match day.next {
        Some(game) => Button::new(say!("ending-next-daily", game))
            .label(say!("ending-next"))
            .symbol(symbol::PLAY),
        None => Button::new(say!("ending-day")).symbol(symbol::CALENDAR),
    };
    let streak = wording::daily::streak(day.streak.days);
    let countdown = wording::daily::countdown(shell.controller.until_tomorrow());
    (button, Some(wording::dotted([streak, Some(countdown)])))
}

fn what_next(ui: &mut Ui, buttons: Rect, shell: &mut Shell<'_>, current: &CurrentRound) {
    let (next, standing) = onward_button(ui, shell, current);
    let stack = Rect::from_center_size(
        buttons.center(),
        vec2(buttons.width(), buttons.height().min(BUTTONS_HEIGHT)),
    );

    widgets::within(ui, stack, Layout::top_down_justified(Align::Center), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(if stack.height() < BUTTONS_HEIGHT {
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
                let review = Button::new(say!("review")).symbol(symbol::CHART);
                shell.ask_if(review.clicked(left), ReviewCommand::Open(current.key()));
                share_button(right, shell, current);
            });
        } else {
            share_button(ui, shell, current);
        }

        let Some(standing) = standing else {
            return;
        };
        let line = stack.with_min_y(ui.cursor().top());
        widgets::label_at(
            ui,
            line,
            Align2::CENTER_CENTER,
            &standing,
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
    let palette = theme::palette(ui);
    let secret = spoken(ending.game, &ending.secret);
    let lead = say!("ending-secret", kind = ending.game.secret_kind());
    let verdict = wording::paragraph([Some(wording::round::verdict(ending)), Some(lead)]);
    let mut meanings = current.meanings();
    meanings.retain(|meaning| !is_picture(meaning));

    let secret_height = (words.height() * 0.33).clamp(theme::TITLE, 44.0);
    let room = vec2(
        words.width(),
        words.height() - VERDICT_HEIGHT - secret_height,
    );
    let meaning = meanings.join(" · ");
    let galley = widgets::fitted(
        ui.painter(),
        &meaning,
        theme::text(theme::BODY),
        room,
        Align::Min,
    );
    let meaning_height = if meanings.is_empty() {
        0.0
    } else {
        galley.size().y
    };
    let spare = room.y - meaning_height;
    let words = words.shrink2(vec2(0.0, spare.max(0.0) / 2.0));

    let (first, rest) = words.split_top_bottom_at_y(words.top() + VERDICT_HEIGHT);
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
        let (text, font) = if current.model().rules().is_spelling() {
            widgets::as_written(&secret, theme::TITLE)
        } else if widgets::small_letters(ui).is_some() {
            widgets::as_written(&current.in_small_letters, theme::TITLE)
        } else {
            (secret.clone(), theme::bold(theme::TITLE))
        };
        widgets::write(
            ui.painter(),
            second,
            Align2::LEFT_CENTER,
            &text,
            font,
            palette.ink,
        );
    } else {
        board::lone_code(ui, second, &ending.secret);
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
