//! The dialogs of a class: its register, its name, one child, and whose a result is.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{CabinCommand, Register, RegisterCommand, ResultsCommand},
    model::{
        class::{Child, Marking, Pupil, Whom},
        voyage::LONGEST_NAME,
    },
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
        },
        widgets::{self, Button, setting},
    },
    wording::{class, say},
};

fn name_edit(name: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(name).char_limit(LONGEST_NAME)
}

pub struct Enrol {
    /// The name of a new class. `None` adds to the class in hand.
    pub new_class: Option<String>,
    pub text: String,
}

impl Dialog for Enrol {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let title = if self.new_class.is_some() {
            say!("class-add")
        } else {
            say!("class-add-pupils")
        };
        frame.body(ui, &title, |ui, _| {
            if let Some(name) = &mut self.new_class {
                widgets::field(
                    ui,
                    &say!("class-name"),
                    name_edit(name).hint_text(say!("class-name")),
                    ui.available_width(),
                );
            }
            widgets::note(ui, &say!("register-about"));
            let names = TextEdit::multiline(&mut self.text)
                .desired_rows(7)
                .char_limit(widgets::LONGEST_FIELD)
                .hint_text(say!("register-example"));
            first_field(ui, &say!("register"), names);
        });

        let class = self.new_class.as_ref().map(|name| {
            if name.trim().is_empty() {
                say!("class-usual-name")
            } else {
                name.clone()
            }
        });
        widgets::buttons(ui, |ui| {
            if Button::new(say!("register-add"))
                .symbol(symbol::CHECK)
                .primary()
                .clicked(ui)
            {
                let register = Register::Typed(self.text.clone());
                frame.shell.ask(match class.clone() {
                    Some(class) => RegisterCommand::Enrol {
                        class,
                        register: Some(register),
                    },
                    None => RegisterCommand::Add(register),
                });
                frame.shell.ask(Action::CloseDialog);
            }
            if Button::new(say!("register-file"))
                .symbol(symbol::FOLDER)
                .clicked(ui)
            {
                frame.shell.actions.extend(class.map(|class| {
                    RegisterCommand::Enrol {
                        class,
                        register: None,
                    }
                    .into()
                }));
                frame.shell.ask(Action::Browse(FileUse::Register));
            }
        });
    }

    fn has_lines(&self) -> bool {
        true
    }
}

pub struct RenameClass(pub String);

impl Dialog for RenameClass {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("rename"), |ui, _| {
            first_field(ui, &say!("class-name"), name_edit(&mut self.0));
        });
        if frame.usual(ui, Button::new(say!("rename")).symbol(symbol::CHECK)) {
            frame.shell.ask(RegisterCommand::Rename(self.0.clone()));
            frame.shell.ask(Action::CloseDialog);
        }
    }
}

pub struct EditChild {
    child: Child,
    name: String,
    group: String,
}

impl EditChild {
    pub fn new(child: Child) -> Self {
        Self {
            name: child.name.clone(),
            group: child.group().to_owned(),
            child,
        }
    }
}

impl Dialog for EditChild {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let book = frame.shell.controller.book();
        frame.body(ui, &self.child.name, |ui, _| {
            if !book.has_register {
                widgets::note(ui, &say!("class-empty-about"));
                return;
            }
            setting(ui, &say!("sheet-name"), |ui| {
                first_field(ui, &say!("sheet-name"), name_edit(&mut self.name));
            });
            setting(ui, &say!("group"), |ui| {
                widgets::field(ui, &say!("group"), name_edit(&mut self.group), 150.0);
                for group in book.marks.class.groups() {
                    if Button::new(group)
                        .chosen(self.group == group)
                        .widest(150.0)
                        .clicked(ui)
                    {
                        group.clone_into(&mut self.group);
                    }
                }
            });
        });

        widgets::buttons(ui, |ui| {
            if book.has_register && frame.usual(ui, Button::new(say!("save")).symbol(symbol::CHECK))
            {
                frame.shell.ask(RegisterCommand::Edit {
                    child: self.child.id,
                    name: self.name.clone(),
                    group: self.group.clone(),
                });
                frame.shell.ask(Action::CloseDialog);
            }
            if Button::new(say!("erase")).symbol(symbol::TRASH).clicked(ui) {
                frame.shell.ask(Prompt::Confirm {
                    title: say!("child-erase-title"),
                    cost: crate::wording::cabin::erasure(
                        &book.marks,
                        &Whom::Child(self.child.id),
                        say!("child-erase-cost", name = self.child.name),
                    ),
                    button: say!("erase"),
                    actions: vec![RegisterCommand::EraseChild(self.child.id).into()],
                });
            }
        });
    }
}

/// Asks whose a result is. The answer holds for all that comes from its device.
pub struct Whose {
    pub token: i64,
}

impl Dialog for Whose {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let book = frame.shell.controller.book();
        let Some((marking, pupil)) = book
            .marks
            .results()
            .find(|(_, pupil)| pupil.token == self.token)
        else {
            return frame.shell.ask(Action::CloseDialog);
        };

        let typed = if pupil.typed_name.is_empty() {
            say!("pupil-unnamed")
        } else {
            pupil.typed_name.clone()
        };
        frame.body(ui, &say!("whose-ask", name = typed), |ui, shell| {
            let standing = class::standing(pupil, marking.homework.plan.words.len());
            widgets::label(
                ui,
                &say!(
                    "labelled",
                    label = crate::wording::cabin::title(marking),
                    text = standing
                ),
            );
            if book.has_register {
                if !book.marks.is_under_own_name(pupil) {
                    widgets::note(ui, &say!("whose-about"));
                }
                ui.horizontal_wrapped(|ui| candidates(ui, shell, marking, pupil));
            }
        });

        widgets::buttons(ui, |ui| {
            if let Some(child) = pupil.whose.child() {
                frame.shell.ask_if(
                    Button::new(say!("whose-page"))
                        .symbol(symbol::CHART)
                        .clicked(ui),
                    CabinCommand::OpenChild(child),
                );
            }
            // A player on this computer is erased with all else of theirs.
            if !pupil.plays_here && Button::new(say!("erase")).symbol(symbol::TRASH).clicked(ui) {
                let (homework, token) = (marking.id, pupil.token);
                // A child on a register is erased whole under Class.
                let (cost, erase) = if pupil.identity.is_some() && !book.has_register {
                    (
                        say!("results-erase-cost", name = typed),
                        ResultsCommand::RemovePupil { homework, token },
                    )
                } else {
                    (
                        say!("results-erase-one-cost", name = typed),
                        ResultsCommand::RemoveResult { homework, token },
                    )
                };
                frame.shell.ask(Prompt::Confirm {
                    title: say!("results-erase-title"),
                    cost,
                    button: say!("erase"),
                    actions: vec![erase.into()],
                });
            }
        });
    }
}

/// The likeliest come first: those whom the name fits, and then those who have not handed in.
fn candidates(ui: &mut Ui, shell: &mut Shell<'_>, marking: &Marking, pupil: &Pupil) {
    let class = &shell.controller.book().marks.class;
    let called = class.called(&pupil.typed_name);
    let mut children: Vec<&Child> = class.children.iter().collect();
    children.sort_by_key(|child| {
        (
            !called.contains(child),
            !marking.waiting.contains(&child.id),
        )
    });

    ui.spacing_mut().item_spacing = eframe::egui::Vec2::splat(theme::GAP / 2.0);
    let named = children.into_iter().map(|child| {
        let group = (called.len() > 1 && called.contains(&child) && !child.group().is_empty())
            .then(|| child.group().to_owned());
        (
            Some(child.id),
            crate::wording::facts([Some(class.label(child)), group]),
        )
    });
    for (child, name) in named.chain([(None, say!("whose-nobody"))]) {
        let is_chosen =
            pupil.whose != crate::model::class::Whose::Unknown && pupil.whose.child() == child;
        if Button::new(name).chosen(is_chosen).clicked(ui) {
            shell.ask(RegisterCommand::Match {
                token: pupil.token,
                child,
            });
            shell.ask(Action::CloseDialog);
        }
    }
}
