//! The first thing that a pupil sees of a room: the names, to press their own.

use eframe::egui::{Align2, Key, Sense, TextEdit, Ui, accesskit::Role, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{JoinCommand, PlayerCommand},
    model::voyage::LONGEST_NAME,
    view::gui::{
        art::{symbol, theme},
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::say,
};

const NARROWEST_NAME: f32 = 150.0;
const NAME_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub struct RollScreen {
    typed: String,
}

impl Screen for RollScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let joining = shell.controller.joining();
        screen::page(ui, shell, &say!("roll-title"), |ui, shell| {
            match joining.roll.as_deref() {
                None if joining.is_in_room => _ = widgets::label(ui, &say!("roll-waiting")),
                None => _ = widgets::label(ui, &say!("failure-room-closed")),
                Some([]) => self.name_field(ui, shell),
                Some(names) => widgets::scrolled(ui, "roll", |ui| name_buttons(ui, shell, names)),
            }
        });
    }
}

impl RollScreen {
    fn name_field(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let edit = TextEdit::singleline(&mut self.typed)
            .hint_text(say!("players-name-hint"))
            .char_limit(LONGEST_NAME);
        let field = widgets::field(ui, &say!("players-name"), edit, ui.available_width());
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if Button::new(say!("set-sail"))
            .symbol(symbol::SAIL)
            .primary()
            .clicked(ui)
            || is_entered
        {
            sit(shell, &self.typed);
        }
    }
}

fn sit(shell: &mut Shell<'_>, name: &str) {
    shell.ask(PlayerCommand::Switch(name.to_owned()));
    shell.ask(JoinCommand::Sit);
}

fn name_buttons(ui: &mut Ui, shell: &mut Shell<'_>, names: &[(String, bool)]) {
    let across = ((ui.available_width() / NARROWEST_NAME) as usize).max(1);
    for some in names.chunks(across) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), NAME_HEIGHT));
        for ((name, is_taken), rect) in
            some.iter()
                .zip(widgets::side_by_side(line, across, theme::GAP))
        {
            // A name that is taken may be this device's own, after a reload.
            let is_anothers = *is_taken && shell.controller.namesake(name).is_none();
            let palette = theme::palette(ui);
            let swatch = if is_anothers {
                theme::Swatch {
                    fill: palette.well,
                    ink: palette.soft_ink,
                }
            } else {
                palette.chosen
            };

            let response = widgets::spot(ui, rect, Sense::click());
            let face = widgets::pressable(ui, &response, swatch).shrink(theme::LIP);
            widgets::write(
                ui.painter(),
                face,
                Align2::CENTER_CENTER,
                name,
                theme::primer(theme::LARGE + 2.0),
                swatch.ink,
            );
            widgets::present(ui, &response, Role::Button, name, None);
            if response.clicked() {
                sit(shell, name);
            }
        }
    }
}
