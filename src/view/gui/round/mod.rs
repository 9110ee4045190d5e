//! The round screen: a bar, the view style's picture, and a dock with the keys or the ending.

mod bar;
pub mod board;
pub mod celebration;
mod ending;
mod holes;
mod input;
mod keyboard;
mod layouts;
mod live;
mod narrator;
pub mod phrase;
pub mod picture;
pub mod spelling;
pub mod status;
mod strip;

use std::cell::Cell;

use eframe::egui::{self, Align2, Context, Id, Modifiers, Ui, UiBuilder};
pub use live::Live;

use super::{
    action::{Action, Link},
    motion::Clock,
    screens::Screen,
    styles, theme, widgets,
};
use crate::{
    controller::{Command, CurrentRound, Event, RoundCommand, RoundEvent, VoyageCommand},
    model::Model,
};

/// What a view style draws.
pub struct View<'a> {
    pub current: &'a CurrentRound,
    pub model: &'a dyn Model,
    pub live: &'a Live,
    pub clock: &'a Clock,
    pub is_classroom: bool,
    /// What the player has done on the board itself.
    pressed: Cell<Option<input::Press>>,
}

#[derive(Default)]
pub struct RoundScreen {
    live: Live,
}

impl Screen for RoundScreen {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let Some(current) = link.controller.round() else {
            return link.ask(Action::Back);
        };
        let (model, is_over) = (current.model(), current.round().is_over());
        let (top, mut below) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().top() + theme::BAR);
        let can_speak =
            !link.controller.settings().mute && link.desktop.has_voice(model.rules().language());
        self.live.is_silent = model.rules().is_spelling() && !can_speak;
        narrator::board(ui, below, current, &self.live);
        narrator::announce(ui, top, link.controller, current, &self.live);
        bar::show(ui, top, link, current);
        if let Some((voyage, stop)) = link.controller.stop() {
            let (strip, rest) =
                below.split_top_bottom_at_y(below.top() + strip::height(voyage, below.size()));
            strip::show(ui, strip, link, voyage, stop);
            below = rest;
        }
        if !current
            .keys
            .iter()
            .all(|key| widgets::can_draw(ui, key.as_str()))
        {
            let (font, ink) = (theme::text(theme::LARGE), theme::palette(ui).ink);
            widgets::label_at(
                ui,
                below.shrink(theme::BAR),
                Align2::CENTER_CENTER,
                &widgets::no_font(),
                font,
                ink,
            );
            return;
        }

        if !is_over {
            input::allow_input_method(ui, current, below);
        }
        let keyboard = keyboard::Keyboard::new(
            current,
            link.controller.settings().keyboard,
            &self.live,
            below.size(),
        );
        let height = if is_over {
            ending::height(below.size())
        } else {
            keyboard.height()
        };
        let (body, dock) = below.split_top_bottom_at_y((below.bottom() - height).round());
        ui.painter().rect_filled(dock, 0.0, theme::SEA.fill);
        // The dock comes before the board, so that Tab reaches the keys before the clues.
        let dock_ui = &mut ui.new_child(
            UiBuilder::new()
                .scope_id(Id::unique(("dock", is_over)))
                .max_rect(dock),
        );
        if is_over {
            ending::show(dock_ui, link, current);
        } else if let Some(press) = keyboard.show(dock_ui, current, &self.live) {
            self.live.press(press, current, link);
        }

        let style = link.styles.of(model.rules().game());
        let body_id = Id::unique(("body", style, current.key()));
        let body_ui = &mut ui.new_child(UiBuilder::new().scope_id(body_id).max_rect(body));
        body_ui.set_clip_rect(body);
        let view = View {
            current,
            model,
            live: &self.live,
            clock: link.clock,
            is_classroom: link.controller.settings().classroom,
            pressed: Cell::default(),
        };
        styles::show(style, body_ui, &view);
        if let Some(press) = view.pressed.take() {
            self.live.press(press, current, link);
        }
        holes::dragged_peg(ui);
    }

    fn hear(&mut self, event: &Event, link: &mut Link<'_>) {
        let (Event::Round(event), Some(current)) = (event, link.controller.round()) else {
            return;
        };
        if let Some(cue) = self.live.hear(event, current, link.clock.now()) {
            link.ask(Action::Sound(cue));
        }
        if event.opens_round() {
            self.live
                .press(input::Press::Say { is_slow: false }, current, link);
        }
        // A test moves on before the marks can be seen.
        link.ask_if(
            current.is_test() && matches!(event, RoundEvent::Ended(_)),
            VoyageCommand::SailOn,
        );
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        held: Modifiers,
        link: &mut Link<'_>,
    ) -> bool {
        self.live.take_input(ctx, input, held, link)
    }

    fn leave(&self) -> Option<Command> {
        Some(RoundCommand::CancelAdvice.into())
    }
}
