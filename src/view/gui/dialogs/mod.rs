//! The dialogs: one at a time, over the screen that opened it.

use std::path::Path;

use super::{
    art::{symbol, theme},
    shell::{
        action::{Action, FileUse, Shell},
        focus,
    },
    widgets::{self, Button},
};
use crate::{
    controller::{Codes, Command, Shared},
    model::{Game, Rules},
    wording::say,
};
mod class;
mod codes;
mod elsewhere;
mod help;
mod options;
mod players;
mod prompts;
mod share;
mod voyage;

use eframe::egui::{Align2, Id, Modal, ScrollArea, TextEdit, Ui, accesskit::Role, vec2};

const WIDTH: f32 = 560.0;

#[derive(Clone, Debug)]
pub enum Dialog {
    Help(Rules),
    Options(Game),
    Voyage(Game, crate::controller::VoyageOptions),
    Friend {
        game: Game,
        secret: String,
        hint: String,
    },
    /// The lengths are those of the secret's words.
    Tables {
        game: Game,
        lengths: Vec<u8>,
    },
    EnterCode(String),
    ShowCode {
        codes: Codes,
        with_hint: bool,
    },
    Share {
        shared: Box<Shared>,
        with_hint: bool,
    },
    Elsewhere(elsewhere::Form),
    Path {
        purpose: FileUse,
        text: String,
    },
    Players(String),
    Rename(String),
    /// With the pupil's name so far.
    Homework(String),
    Letter(Box<crate::controller::Letter>),
    /// A name that a player has already, and what follows once it is known whose it is.
    Namesake {
        name: String,
        then: Box<Action>,
    },
    Sheets,
    Confirm {
        title: String,
        cost: String,
        button: String,
        actions: Vec<Action>,
    },
}

/// What a dialog's content is drawn with.
struct Sheet<'a, 'b> {
    shell: &'a mut Shell<'b>,
    remark: Option<&'a str>,
    /// The dialog's title, once its body is drawn.
    title: String,
    /// Enter was pressed, and no button has the focus.
    is_entered: bool,
}

impl Dialog {
    /// Asks before a file is overwritten by this command.
    pub fn replace(path: &Path, command: Command) -> Self {
        Self::Confirm {
            title: say!("replace-title"),
            cost: say!("save-exists", path),
            button: say!("replace-yes"),
            actions: vec![command.into()],
        }
    }

    /// It starts as the last voyage was planned.
    pub fn voyage(shell: &Shell<'_>, game: Game) -> Self {
        Self::Voyage(game, shell.controller.settings().itinerary.clone())
    }

    pub fn elsewhere() -> Self {
        Self::Elsewhere(elsewhere::Form::of(Game::QWords))
    }

    pub fn tables(game: Game) -> Self {
        Self::Tables {
            game,
            lengths: vec![5],
        }
    }

    pub fn path(purpose: FileUse) -> Self {
        Self::Path {
            text: prompts::suggested_path(&purpose),
            purpose,
        }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>, remark: Option<&str>) {
        let modal = Modal::new(Id::unique(("dialog", std::mem::discriminant(self))))
            .frame(theme::palette(ui).panel())
            .backdrop_color(theme::BACKDROP);
        let shown = modal.show(ui, |ui| {
            ui.set_width(WIDTH);
            let is_free = widgets::enter_is_free(ui) || ui.text_edit_focused();
            let is_entered = is_free && widgets::take_enter(ui);
            let sheet = &mut Sheet {
                shell,
                remark,
                title: String::new(),
                is_entered,
            };
            focus::resting(ui, Role::Dialog, |ui| {
                self.content(ui, sheet);
                std::mem::take(&mut sheet.title)
            });
        });
        shell.ask_if(shown.should_close(), Action::CloseDialog);
    }

    fn content(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        match self {
            Self::Help(rules) => help::show(ui, sheet, rules),
            Self::Options(game) => options::show(ui, sheet, *game),
            Self::Voyage(game, itinerary) => voyage::show(ui, sheet, game, itinerary),
            Self::Friend { game, secret, hint } => {
                prompts::friend(ui, sheet, *game, secret, hint);
            }
            Self::Tables { game, lengths } => prompts::tables(ui, sheet, *game, lengths),
            Self::EnterCode(code) => codes::enter(ui, sheet, code),
            Self::ShowCode { codes, with_hint } => codes::show(ui, sheet, codes, with_hint),
            Self::Share { shared, with_hint } => share::show(ui, sheet, shared, with_hint),
            Self::Elsewhere(form) => elsewhere::show(ui, sheet, form),
            Self::Path { purpose, text } => prompts::path(ui, sheet, purpose, text),
            Self::Players(name) => players::show(ui, sheet, name),
            Self::Rename(name) => players::rename(ui, sheet, name),
            Self::Homework(name) => class::homework(ui, sheet, name),
            Self::Letter(letter) => class::letter(ui, sheet, letter),
            Self::Namesake { name, then } => players::namesake(ui, sheet, name, then),
            Self::Sheets => class::sheets(ui, sheet),
            Self::Confirm {
                title,
                cost,
                button,
                actions,
            } => {
                sheet.body(ui, title, |ui, _| {
                    widgets::announce(&widgets::label(ui, cost));
                });
                widgets::row(ui, |ui| {
                    sheet.shell.ask_if(
                        Button::new(say!("no")).narrowest(80.0).clicked(ui),
                        Action::CloseDialog,
                    );
                    if Button::new(&*button).swatch(theme::CORAL).clicked(ui) {
                        sheet.shell.ask(Action::CloseDialog);
                        sheet.shell.actions.extend(actions.iter().cloned());
                    }
                });
            }
        }
    }
}

impl Sheet<'_, '_> {
    /// The title, then content that scrolls if it must, leaving room for one row of buttons.
    fn body(&mut self, ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui, &mut Shell<'_>)) {
        title.clone_into(&mut self.title);
        widgets::row(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(
                ui.available_width() - theme::CONTROL - 2.0 * theme::GAP,
                theme::CONTROL,
            ));
            let (font, ink) = (theme::bold(theme::LARGE + 2.0), theme::palette(ui).ink);
            widgets::announce(&widgets::label_at(
                ui,
                rect,
                Align2::LEFT_CENTER,
                title,
                font,
                ink,
            ));
            widgets::right_aligned(ui, "close", |ui| {
                self.shell.ask_if(
                    Button::icon(say!("close"), symbol::CROSS)
                        .shortcut(say!("key-escape"))
                        .clicked(ui),
                    Action::CloseDialog,
                );
            });
        });
        let top = ui.cursor().top();
        if let Some(sentence) = self.remark {
            widgets::warning(ui, sentence);
        } else {
            // The controls keep their ids, and so the focus, when a remark comes.
            ui.skip_ahead_auto_ids(1);
        }
        let most = (ui.content_rect().height() - 140.0 - (ui.cursor().top() - top)).max(theme::BAR);
        let area = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(most)
            .min_scrolled_height(most);
        area.content_margin(theme::GAP / 2.0).show(ui, |ui| {
            widgets::scroll_by_keys(ui);
            content(ui, self.shell);
        });
    }

    /// The button that Enter presses too.
    fn usual(&self, ui: &mut Ui, button: Button) -> bool {
        button.primary().shortcut(say!("key-enter")).clicked(ui) || self.is_entered
    }
}

/// A field that can be typed in with no click first.
fn first_field(ui: &mut Ui, name: &str, edit: TextEdit<'_>) {
    let field = widgets::field(ui, name, edit, ui.available_width());
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}
