//! The round screen: a bar, the view style's picture, and a dock with the keys or the ending.

mod bar;
pub mod board;
mod ending;
mod input;
mod keyboard;
mod layouts;
pub mod phrase;
pub mod status;

use std::collections::BTreeMap;

use eframe::egui::{Align2, Context, Id, Ui, UiBuilder, accesskit::Role};

use super::{
    action::{Action, Link},
    motion::{Clock, Moment},
    sound::Cue,
    styles, theme, widgets,
};
use crate::{
    controller::{CurrentRound, Message, RoundKey},
    model::{Game, Model, Status},
    view::text::args::Style,
};

/// All that the window holds of a round: the guess being typed, and when things happened.
#[derive(Default)]
pub struct Live {
    key: Option<RoundKey>,
    serial: u32,
    turns: usize,
    pub draft: String,
    /// Whether keys spell the whole phrase, rather than each being a guess.
    pub spelling: bool,
    pub typed: Moment,
    pub played: Moment,
    pub refused: Moment,
    pub said: Moment,
    /// The last move that used up allowance or ended the round, and what was left before it.
    pub paid: Moment,
    pub left_before: u8,
    left: u8,
    is_over: bool,
}

/// What a view style draws.
pub struct View<'a> {
    pub play: &'a CurrentRound,
    pub model: &'a dyn Model,
    pub live: &'a Live,
    pub clock: &'a Clock,
}

pub struct RoundScreen {
    /// From the command line: the style for games whose own has not been switched.
    usual_style: Option<Style>,
    styles: BTreeMap<Game, Style>,
    live: Live,
}

impl RoundScreen {
    pub fn new(usual_style: Option<Style>) -> Self {
        Self {
            usual_style,
            styles: BTreeMap::new(),
            live: Live::default(),
        }
    }

    fn style(&mut self, game: Game) -> &mut Style {
        let native = if game == Game::Plank {
            Style::Plank
        } else {
            Style::Classic
        };
        self.styles
            .entry(game)
            .or_insert(self.usual_style.unwrap_or(native))
    }

    /// Starts the animations for whatever has happened since the last call, and returns its sound.
    pub fn catch_up(&mut self, ctx: &Context, play: &CurrentRound) -> Option<Cue> {
        let (live, model, now) = (&mut self.live, play.model(), Moment::now(ctx));
        let (turns, left, is_over) = (
            model.turns().len(),
            model.guesses_left(),
            play.round().is_over(),
        );
        if live.key != Some(play.key()) {
            *live = Live {
                key: Some(play.key()),
                serial: play.serial,
                turns,
                left,
                left_before: left,
                is_over,
                ..Live::default()
            };
        }
        if live.serial == play.serial {
            return None;
        }
        (live.serial, live.said) = (play.serial, now);
        if let Message::Refused(_) = play.message {
            live.refused = now;
        }
        let (has_moved, has_ended) = (turns != live.turns, is_over != live.is_over);
        if has_moved || has_ended {
            (live.draft, live.spelling) = (String::new(), false);
        }
        if has_moved {
            live.played = now;
        }
        if left != live.left || has_ended {
            (live.paid, live.left_before) = (now, live.left);
        }
        (live.turns, live.left, live.is_over) = (turns, left, is_over);
        match model.status() {
            Status::Won if has_ended => Some(Cue::Win),
            Status::Lost if has_ended => Some(Cue::Splash),
            _ => model.turns().last().filter(|_| has_moved).map(|turn| {
                if turn.clue.revealed().0 > 0 {
                    Cue::Hit
                } else {
                    Cue::Miss
                }
            }),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>, clock: &Clock) {
        let Some(play) = link.controller.play() else {
            return link.ask(Action::Back);
        };
        let (model, game) = (play.model(), play.model().rules().game());
        let (top, below) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().top() + theme::BAR);
        bar::show(ui, top, link, play, self.style(game));
        if !play
            .keys
            .iter()
            .all(|key| widgets::can_draw(ui, key.as_str()))
        {
            let room = below.shrink(theme::BAR);
            widgets::write(
                ui.painter(),
                room,
                Align2::CENTER_CENTER,
                widgets::NO_FONT,
                theme::text(theme::LARGE),
                theme::palette(ui).ink,
            );
            widgets::describe(ui, room, Role::Label, widgets::NO_FONT);
            return;
        }

        let keyboard = keyboard::Keyboard::new(
            play,
            link.controller.settings().keyboard,
            &self.live,
            below.size(),
        );
        let height = if play.round().is_over() {
            ending::height(below.size())
        } else {
            keyboard.height()
        };
        let (body, dock) = below.split_top_bottom_at_y((below.bottom() - height).round());
        ui.painter().rect_filled(dock, 0.0, theme::SEA.fill);
        // The dock comes before the board, so that Tab reaches the keys before the clues.
        let dock_ui = &mut ui.new_child(
            UiBuilder::new()
                .scope_id(Id::unique(("dock", play.round().is_over())))
                .max_rect(dock),
        );
        if play.round().is_over() {
            ending::show(dock_ui, link, play);
        } else if let Some(press) = keyboard.show(dock_ui, play, &self.live) {
            self.live.press(ui, press, play, link);
        }

        let style = *self.style(game);
        let body_ui = &mut ui.new_child(
            UiBuilder::new()
                .scope_id(Id::unique(("body", style as u8)))
                .max_rect(body),
        );
        body_ui.set_clip_rect(body);
        styles::show(
            style,
            body_ui,
            &View {
                play,
                model,
                live: &self.live,
                clock,
            },
        );
    }
}
