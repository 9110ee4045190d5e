//! Homework on its way to a class, and a result on its way to the teacher.

use eframe::egui::{Align, Align2, Layout, TextEdit, Ui, vec2};

use super::frame::{Dialog, Frame};
use crate::{
    controller::{Account, EXTENSION, Failure, HomeworkCommand, OutgoingFile, Settings},
    platform::OutputFile,
    view::{
        gui::{
            art::{Picture, symbol, theme},
            shell::{
                action::{Action, Prompt, SaveKind},
                context::Shell,
            },
            widgets::{self, Button},
        },
        shared::{letter, qr::QrCode, sheet},
    },
    wording::{class, say},
};

const BUTTON_WIDTH: f32 = 190.0;
const CODE_SIDE: f32 = 250.0;
const LONGEST_SITE: usize = 300;

pub struct HandIn {
    pub outgoing: Box<OutgoingFile>,
}

impl Dialog for HandIn {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let OutgoingFile {
            title,
            pupil,
            text,
            finishes,
            ..
        } = &*self.outgoing;
        let name = pupil.as_deref().unwrap_or_default();
        let file = |extension| OutputFile::new(&format!("{title} {name}"), extension, text.clone());

        let heading = say!("labelled", label = say!("hand-in"), text = name);
        frame.body(ui, &heading, |ui, _| _ = ui.label(say!("letter-result")));

        let asked = frame.shell.actions.len();
        widgets::buttons(ui, |ui| {
            let save = Button::new(say!("save-as")).symbol(symbol::SHARE);
            let is_saved = if frame.shell.desktop.can_share() {
                // A share sheet takes only the kinds of file that it knows.
                if frame.usual(ui, Button::new(say!("send")).symbol(symbol::TRAY)) {
                    frame.shell.ask(Action::Share(file("txt")));
                }
                save.clicked(ui)
            } else {
                frame.usual(ui, save)
            };

            if is_saved {
                frame
                    .shell
                    .ask(Prompt::SaveFile(SaveKind::Other, file(EXTENSION)));
            }
            if Button::new(say!("letter-copy"))
                .symbol(symbol::SCROLL)
                .clicked(ui)
            {
                copy(ui, frame.shell, text);
            }
        });

        // Whichever way it has gone, it no longer waits in the Harbour.
        if let Some(id) = *finishes
            && frame.shell.actions.len() > asked
        {
            frame
                .shell
                .actions
                .insert(asked, HomeworkCommand::NoteHandedIn(id).into());
        }
    }
}

pub struct SendHomework {
    outgoing: Box<OutgoingFile>,
    /// The site's address, as it is typed.
    site: String,
    /// `None` while no address is given.
    link: Option<Result<Link, Failure>>,
}

struct Link {
    text: String,
    code: Option<QrCode>,
}

impl SendHomework {
    pub fn new(outgoing: Box<OutgoingFile>, settings: &Settings) -> Self {
        let mut dialog = Self {
            outgoing,
            site: settings.site().unwrap_or_default().to_owned(),
            link: None,
        };
        dialog.make_link();
        dialog
    }

    fn make_link(&mut self) {
        let with_code = |text: String| Link {
            code: QrCode::of(&text),
            text,
        };
        self.link =
            (!self.site.trim().is_empty()).then(|| self.outgoing.link(&self.site).map(with_code));
    }

    fn site_field(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let name = say!("send-site");
        let edit = TextEdit::singleline(&mut self.site)
            .hint_text(&name)
            .char_limit(LONGEST_SITE);
        if widgets::field(ui, &name, edit, ui.available_width()).changed() {
            self.make_link();
            if !matches!(self.link, Some(Err(Failure::NoWebAddress(_)))) {
                shell.configure(|settings| settings.site = Some(self.site.trim().to_owned()));
            }
        }
    }

    fn link(&self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let link = match &self.link {
            None => {
                widgets::note(ui, &say!("send-no-site"));
                return;
            }
            Some(Err(failure)) => return widgets::warning(ui, &failure.to_string()),
            Some(Ok(link)) => link,
        };

        let copy_link = Button::new(say!("send-link")).primary();
        if way(ui, copy_link, symbol::LINK, &say!("send-link-about")) {
            copy(ui, shell, &link.text);
        }
        let Some(code) = &link.code else {
            widgets::note(ui, &say!("send-no-code"));
            return;
        };

        if way(
            ui,
            Button::new(say!("send-print")),
            symbol::PRINTER,
            &say!("send-print-about"),
        ) {
            let title = self.outgoing.title.clone();
            shell.ask(Action::Print {
                page: sheet::link_sheet(&title, code),
                title,
            });
        }
    }

    fn files(&self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let outgoing = &*self.outgoing;
        if way(
            ui,
            Button::new(say!("send-page")),
            symbol::PAGE,
            &say!("send-page-about"),
        ) {
            shell.ask(match outgoing.page(shell.desktop.site().as_deref()) {
                Ok(page) => Prompt::SaveFile(SaveKind::Other, page).into(),
                Err(failure) => Action::Tell(failure.to_string()),
            });
        }
        if way(
            ui,
            Button::new(say!("send-file")),
            symbol::SHARE,
            &say!("send-file-about"),
        ) {
            let file = OutputFile::new(&outgoing.title, EXTENSION, letter::text(outgoing));
            shell.ask(Prompt::SaveFile(SaveKind::Other, file));
        }
        if way(
            ui,
            Button::new(say!("letter-copy")),
            symbol::SCROLL,
            &say!("send-text-about"),
        ) {
            copy(ui, shell, &letter::text(outgoing));
        }
    }
}

impl Dialog for SendHomework {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let title = say!(
            "labelled",
            label = say!("homework"),
            text = self.outgoing.title
        );
        frame.body(ui, &title, |ui, shell| {
            if let Some(account) = &self.outgoing.account {
                show_account(ui, shell, account);
            }
            self.site_field(ui, shell);
            self.link(ui, shell);
            self.files(ui, shell);

            if let Some(Ok(Link {
                code: Some(code), ..
            })) = &self.link
            {
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), CODE_SIDE));
                widgets::qr_code(ui, room, code);
            }
        });
        widgets::note(ui, &say!("letter-homework"));
    }
}

/// A way to send, beside a line on which devices it suits. True if it was chosen.
fn way(ui: &mut Ui, button: Button, symbol: Picture, about: &str) -> bool {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL + theme::LINE));
    let (left, right) = line.split_left_right_at_x(line.left() + BUTTON_WIDTH + theme::RADIUS);

    let button = button
        .symbol(symbol)
        .narrowest(BUTTON_WIDTH)
        .widest(BUTTON_WIDTH);
    let is_chosen = widgets::within(ui, left, Layout::left_to_right(Align::Center), |ui| {
        button.clicked(ui)
    });
    let ink = theme::palette(ui).soft_ink;
    widgets::label_at(
        ui,
        right,
        Align2::LEFT_CENTER,
        about,
        theme::text(theme::SMALL),
        ink,
    );
    is_chosen
}

fn copy(ui: &Ui, shell: &mut Shell<'_>, text: &str) {
    ui.copy_text(text.to_owned());
    shell.ask(Action::Tell(say!("letter-copied")));
}

/// What went into the homework.
fn show_account(ui: &mut Ui, shell: &mut Shell<'_>, account: &Account) {
    if let Some(selection) = class::selection(account) {
        widgets::label(ui, &selection);
    }
    if let Some(warning) = class::without_clues(account) {
        widgets::warning(ui, &warning);
    }

    let first_set = account
        .set_before
        .and_then(|moment| shell.controller.date_at(moment));
    if let Some(date) = first_set {
        widgets::label(ui, &class::set_before(date));
        if Button::new(say!("homework-new"))
            .symbol(symbol::PLUS)
            .clicked(ui)
        {
            shell.ask(HomeworkCommand::PrepareAnew);
            shell.ask(HomeworkCommand::Keep);
        }
    }
}
