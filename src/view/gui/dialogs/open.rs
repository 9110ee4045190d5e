//! Makes the dialog for a prompt, and shows it over the screen.

use eframe::egui::{Align2, vec2};
use std::mem::{self, Discriminant};

use eframe::egui::{Id, Modal, Ui, accesskit::Role};

use super::{
    class::{Homework, Sheets},
    codes::{EnterCode, ShowCode},
    confirm::Confirm,
    elsewhere::Elsewhere,
    files::{OpenFile, SaveFile},
    frame::{Dialog, Frame},
    help::Help,
    lists::{PointedLine, RenameSet},
    options::GameOptions,
    players::{Namesake, Players, Rename},
    prompts::{Friend, TurnTables},
    register::{EditChild, Enrol, RenameClass, Whose},
    round_menu::RoundMenu,
    send::{HandIn, SendHomework},
    share::Share,
    to_learn::ToLearn,
    voyage::PlanVoyage,
    week::SetWeek,
};
use crate::{
    controller::{Command, Controller},
    platform::Desktop,
    view::gui::{
        art::theme,
        shell::{
            action::{Action, Prompt},
            context::Shell,
            focus,
        },
        widgets,
    },
};

const WIDTH: f32 = 560.0;

/// The dialog that is open. There is one at a time.
pub struct OpenDialog {
    pub kind: Discriminant<Prompt>,
    dialog: Box<dyn Dialog>,
    foot_height: f32,
}

fn dialog_for(prompt: Prompt, controller: &Controller, desktop: &dyn Desktop) -> Box<dyn Dialog> {
    match prompt {
        Prompt::Help(rules) => Box::new(Help { rules }),
        Prompt::Options(game) => Box::new(GameOptions { game }),
        Prompt::Voyage(game) => Box::new(PlanVoyage::new(game, controller, None)),
        Prompt::Lesson(game, whom) => Box::new(PlanVoyage::new(
            game,
            controller,
            (!desktop.is_browser()).then_some(whom),
        )),
        // Nothing asks for these in a browser, and this leaves their code out of it.
        Prompt::SetWeek
        | Prompt::ToLearn(_)
        | Prompt::Register { .. }
        | Prompt::RenameClass
        | Prompt::EditChild(_)
        | Prompt::Whose(_)
            if cfg!(target_family = "wasm") =>
        {
            Box::new(RoundMenu)
        }
        Prompt::SetWeek => Box::new(SetWeek::new(controller)),
        Prompt::ToLearn(whom) => Box::new(ToLearn {
            whom,
            first_week: 0,
        }),
        Prompt::Register { is_new, text } => Box::new(Enrol {
            new_class: is_new.then(String::new),
            text,
        }),
        Prompt::RenameClass => Box::new(RenameClass(controller.book().marks.class.name.clone())),
        Prompt::EditChild(child) => Box::new(EditChild::new(child)),
        Prompt::Whose(token) => Box::new(Whose { token }),
        Prompt::Friend(game) => Box::new(Friend::new(game)),
        Prompt::Tables(game) => Box::new(TurnTables::new(game)),
        Prompt::EnterCode => Box::<EnterCode>::default(),
        Prompt::ShowCode(codes) => Box::new(ShowCode {
            codes,
            with_hint: false,
        }),
        Prompt::Share(shared) => Box::new(Share {
            shared,
            with_hint: false,
        }),
        Prompt::Elsewhere => Box::<Elsewhere>::default(),
        Prompt::OpenFile(purpose) => Box::new(OpenFile {
            purpose,
            path: String::new(),
        }),
        Prompt::SaveFile(kind, file) => Box::new(SaveFile {
            path: desktop.suggest_path(&file.name),
            kind,
            file,
        }),
        Prompt::Players => Box::<Players>::default(),
        Prompt::Rename => Box::new(Rename {
            name: controller.player().to_owned(),
        }),
        Prompt::RenameSet(name) => Box::new(RenameSet {
            to: name.clone(),
            from: name,
        }),
        Prompt::Line(line) => Box::new(PointedLine(line)),
        Prompt::Namesake { name, then } => Box::new(Namesake { name, then: *then }),
        Prompt::Homework => Box::<Homework>::default(),
        Prompt::Send(outgoing) if outgoing.pupil.is_some() => Box::new(HandIn { outgoing }),
        Prompt::Send(outgoing) => Box::new(SendHomework::new(outgoing, controller.settings())),
        Prompt::RoundMenu => Box::new(RoundMenu),
        Prompt::Sheets(words) => Box::new(Sheets(words)),
        Prompt::Confirm {
            title,
            cost,
            button,
            actions,
        } => Box::new(Confirm {
            title,
            cost,
            button,
            actions,
        }),
    }
}

impl OpenDialog {
    pub fn new(prompt: Prompt, controller: &Controller, desktop: &dyn Desktop) -> Self {
        Self {
            kind: mem::discriminant(&prompt),
            dialog: dialog_for(prompt, controller, desktop),
            foot_height: theme::CONTROL + theme::GAP,
        }
    }

    pub fn take_paste(&self, text: &str) -> Option<Command> {
        self.dialog.take_paste(text)
    }

    /// `remark` is what came of the last action, which the dialog shows in place of the banner.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>, remark: Option<&str>) {
        let id = Id::unique(("dialog", self.kind));
        let mut area = Modal::default_area(id);
        if widgets::is_narrow(ui) {
            // A phone's keyboard comes up over the lower half.
            area = area.anchor(Align2::CENTER_TOP, vec2(0.0, theme::GAP));
        }
        let modal = Modal::new(id)
            .area(area)
            .frame(theme::palette(ui).panel())
            .backdrop_color(theme::BACKDROP);

        let shown = modal.show(ui, |ui| {
            ui.set_width(WIDTH.min(ui.content_rect().width() - 2.0 * theme::PAD - theme::GAP));
            let is_free = widgets::enter_is_free(ui) || ui.text_edit_focused();
            let is_entered = is_free && !self.dialog.has_lines() && widgets::take_enter(ui);

            let frame = &mut Frame {
                shell,
                remark,
                title: String::new(),
                is_entered,
                foot_height: self.foot_height,
                body_bottom: 0.0,
            };
            focus::resting(ui, Role::Dialog, |ui| {
                self.dialog.show(ui, frame);
                mem::take(&mut frame.title)
            });

            let foot_height = (ui.min_rect().bottom() - frame.body_bottom).round();
            if (foot_height - self.foot_height).abs() > 1.0 {
                self.foot_height = foot_height;
                ui.request_repaint();
            }
        });
        shell.ask_if(shown.should_close(), Action::CloseDialog);
    }
}
