//! The message, the allowance and the list's hint, for any view style to place.

use eframe::egui::{Align2, Color32, Rect, StrokeKind, Ui, accesskit::Role, pos2, vec2};

use super::{RoundState, View, picture};
use crate::{
    controller::{CurrentRound, RoundEvent},
    view::gui::{
        art::{symbol, theme},
        widgets,
    },
    wording::{self, say},
};

pub const ALLOWANCE_WIDTH: f32 = 112.0;
pub const HEIGHT: f32 = 44.0;

/// A message of more bytes than this is also given as a tooltip.
const LONG_MESSAGE: usize = 100;

/// The message. Once shown, the list's hint stays beside each later message.
pub fn sentence(view: &View<'_>) -> String {
    // The ending says how the round went, and says it once.
    if !view.state.takes_keys(view.current) {
        return String::new();
    }
    sentence_of(view.current, view.state)
}

pub fn sentence_of(current: &CurrentRound, state: &RoundState) -> String {
    let Some(latest) = &state.latest else {
        return String::new();
    };

    let is_wanted = state.hint_shown || state.is_silent || current.shows_hint();
    let stays = is_wanted
        && !current.round().is_over()
        && (latest.opens_round() || matches!(latest, RoundEvent::Played { .. }));
    let hint = if stays && picture::of(current).is_none() {
        current.hint()
    } else {
        None
    };

    let offers_look =
        state.is_silent && latest.opens_round() && !current.has_clue() && !current.may_show_word();
    let message = if state.is_copying {
        say!("round-copy", word = current.model().revealed())
    } else if state.uncovered(current).is_some() {
        say!("round-look")
    } else if matches!(latest, RoundEvent::HintShown(_)) && picture::of(current).is_some() {
        say!("round-see-picture")
    } else if offers_look {
        say!("round-look-offer")
    } else {
        latest.to_string()
    };

    wording::paragraph([
        Some(message),
        hint.map(|hint| RoundEvent::HintShown(Some(hint)).to_string()),
    ])
}

/// Names the message where a style has painted it.
pub fn describe(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let sentence = sentence(view);
    if sentence.is_empty() {
        return;
    }

    let response = widgets::describe(ui, rect, Role::Label, &sentence);
    if sentence.len() > LONG_MESSAGE {
        response.on_hover_text(sentence);
    }
}

pub fn ink(view: &View<'_>) -> Color32 {
    if matches!(view.state.latest, Some(RoundEvent::Refused(_))) {
        theme::LIGHT.warning_ink
    } else {
        theme::PARCHMENT.ink
    }
}

pub fn allowance(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    if view.current.round().is_over() {
        return;
    }

    let left = view.model.guesses_left();
    let all = view.model.rules().allowance();

    let painter = ui.painter();
    painter.rect_filled(rect, theme::RADIUS, theme::NAVY.fill);
    let (text, pips) = rect
        .shrink2(vec2(theme::GAP, theme::LIP))
        .split_top_bottom_at_fraction(0.66);
    widgets::write(
        painter,
        text,
        Align2::CENTER_CENTER,
        &say!("allowance-short", left),
        theme::bold(theme::BODY + 2.0),
        theme::NAVY.ink,
    );

    let pitch = (pips.width() / f32::from(all)).min(theme::SMALL);
    for pip in 0..all {
        let centre =
            pips.center() + vec2((f32::from(pip) - f32::from(all - 1) / 2.0) * pitch, -1.0);
        let (height, colour) = if pip < left {
            (7.0, theme::GOLD.fill)
        } else {
            (2.0, theme::SPENT_KEY.ink)
        };
        painter.rect_filled(
            Rect::from_center_size(centre, vec2(pitch * 0.72, height)),
            theme::LINE,
            colour,
        );
    }

    widgets::describe(ui, rect, Role::Label, &say!("allowance", left));
}

/// The message with the allowance beside it.
pub fn line(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    if !view.state.takes_keys(view.current) {
        return;
    }

    let is_narrow = widgets::is_narrow(ui);
    let allowance_width = if is_narrow {
        ALLOWANCE_WIDTH * 0.7
    } else {
        ALLOWANCE_WIDTH
    };
    let (message, left) = rect.split_left_right_at_x(rect.right() - allowance_width);
    let message = message.with_max_x(message.right() - theme::GAP);

    ui.painter().rect(
        message,
        theme::RADIUS,
        theme::PARCHMENT.fill,
        (theme::LINE, theme::NAVY.fill),
        StrokeKind::Inside,
    );
    let mut room = message.shrink2(vec2(theme::GAP, theme::LINE));
    if !is_narrow {
        let centre = pos2(message.left() + HEIGHT / 2.0, message.center().y);
        symbol::PARROT.stamp(ui.painter(), centre, theme::TITLE, theme::CORAL.fill);
        room.min.x += HEIGHT - theme::GAP;
    }
    widgets::write(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        &sentence(view),
        theme::bold(theme::BODY),
        ink(view),
    );
    describe(ui, message, view);

    allowance(ui, left, view);
}
