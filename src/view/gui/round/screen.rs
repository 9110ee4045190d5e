//! The round screen: a bar, the view style's picture, and a dock with the keys or the ending.

use std::cell::Cell;

use eframe::egui::{self, Align2, Context, Id, Modifiers, Rect, Ui, UiBuilder};

use super::{
    bar, ending, holes, input, keyboard, narrator, press::Press, state::RoundState, strip,
    view::View,
};
use crate::{
    controller::{Command, CurrentRound, Event, RoundCommand, RoundEvent, VoyageCommand},
    view::gui::{
        art::theme,
        round::first_words::FirstWords,
        screens::screen::Screen,
        shell::{action::Action, context::Shell},
        styles, widgets,
    },
};

#[derive(Default)]
pub struct RoundScreen {
    state: RoundState,
    first_words: FirstWords,
}

impl RoundScreen {
    /// Shows the keys or the ending at the foot of `room`, and returns what is left above.
    fn show_dock(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shell: &mut Shell<'_>,
        current: &CurrentRound,
    ) -> Rect {
        let is_over = !self.state.takes_keys(current);
        let keyboard = keyboard::Keyboard::new(
            current,
            shell.controller.settings().keyboard,
            &self.state,
            room.size(),
        );
        let height = if is_over {
            ending::height(room.size())
        } else {
            keyboard.height()
        };
        let (body, dock) = room.split_top_bottom_at_y((room.bottom() - height).round());
        ui.painter().rect_filled(dock, 0.0, theme::SEA.fill);

        // The dock comes before the board, so that Tab reaches the keys before the clues.
        let dock_ui = &mut ui.new_child(
            UiBuilder::new()
                .scope_id(Id::unique(("dock", is_over)))
                .max_rect(dock),
        );
        if is_over {
            ending::show(dock_ui, shell, current);
        } else if let Some(press) = keyboard.show(dock_ui, current, &self.state) {
            self.state.press(press, current, shell);
        }
        body
    }

    /// Shows the round in the player's view style.
    fn show_body(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        shell: &mut Shell<'_>,
        current: &CurrentRound,
    ) {
        let model = current.model();
        let style = shell.styles.of(model.rules().game());
        let body_id = Id::unique(("body", style, current.key()));
        let body_ui = &mut ui.new_child(UiBuilder::new().scope_id(body_id).max_rect(body));
        body_ui.set_clip_rect(body);

        let view = View {
            current,
            model,
            state: &self.state,
            clock: shell.clock,
            is_classroom: shell.controller.is_classroom(),
            pressed: Cell::default(),
        };
        styles::show(style, body_ui, &view);
        if let Some(press) = view.pressed.take() {
            self.state.press(press, current, shell);
        }
    }
}

fn show_no_font(ui: &mut Ui, room: Rect) {
    let ink = theme::palette(ui).ink;
    widgets::label_at(
        ui,
        room.shrink(theme::BAR),
        Align2::CENTER_CENTER,
        &widgets::no_font(),
        theme::text(theme::LARGE),
        ink,
    );
}

impl Screen for RoundScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(current) = shell.controller.round() else {
            return shell.ask(Action::Back);
        };
        let rules = current.model().rules();
        let can_speak =
            !shell.controller.settings().mute && shell.desktop.has_voice(rules.language());
        self.state.is_silent = rules.is_spelling() && !can_speak;

        if current.manner().is_first_words {
            return self.first_words.show(ui, shell, current, can_speak);
        }

        let (top, mut below) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().top() + theme::BAR);
        narrator::board(ui, below, current, &self.state);
        narrator::announce(ui, top, shell.controller, current, &self.state);
        bar::show(
            ui,
            top,
            shell,
            current,
            self.state.hint_shown || current.shows_hint(),
        );
        if let Some((voyage, index)) = shell.controller.place_in_voyage() {
            let (strip, rest) =
                below.split_top_bottom_at_y(below.top() + strip::height(voyage, below.size()));
            strip::show(ui, strip, shell, voyage, index);
            below = rest;
        }

        let has_font = current
            .keys
            .iter()
            .all(|key| widgets::can_draw(ui, key.as_str()));
        if !has_font {
            return show_no_font(ui, below);
        }

        // In a browser it would bring up a phone's keyboard, which suggests spellings.
        if self.state.takes_keys(current) && !shell.desktop.is_browser() {
            input::allow_input_method(ui, current, below);
        }
        let body = self.show_dock(ui, below, shell, current);
        self.show_body(ui, body, shell, current);
        holes::dragged_peg(ui);
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        let (Event::Round(event), Some(current)) = (event, shell.controller.round()) else {
            return;
        };

        if current.manner().is_first_words {
            return self.first_words.hear(event, current, shell);
        }

        if let Some(cue) = self.state.hear(event, current, shell.clock.now()) {
            shell.ask(Action::Sound(cue));
        }
        if event.opens_round() {
            self.state
                .press(Press::Say { is_slow: false }, current, shell);
        }

        if self.state.is_copying {
            self.state
                .press(Press::Say { is_slow: true }, current, shell);
        }
        // A test moves on before the marks can be seen.
        shell.ask_if(
            current.is_test() && matches!(event, RoundEvent::Ended(_)),
            VoyageCommand::NextRound,
        );
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        match shell.controller.round() {
            Some(current) if current.manner().is_first_words => {
                self.first_words.take_input(ctx, input, current, shell)
            }
            _ => self.state.take_input(ctx, input, held, shell),
        }
    }

    fn leave(&self) -> Option<Command> {
        Some(RoundCommand::CancelAdvice.into())
    }
}
