//! Carrying out what screens ask for, and passing the controller's events on to them.

use eframe::egui::{self, ViewportCommand};

use super::App;
use crate::view::gui::shell::{
    action::{Action, FileUse, Prompt, SaveKind},
    place::Place,
    stack::Stack,
    transfers::{self},
};
use crate::{
    controller::{Command, DataCommand, Event, Failure, JoinCommand, RoomCommand},
    platform::{Destination, Origin, OutputFile},
    view::{
        gui::dialogs::OpenDialog,
        shared::{share, sheet},
    },
    wording::{self, say},
};

/// Seconds from asking for speech until it is known whether there is a voice.
const VOICE_CHECK_DELAY: f32 = 0.5;

impl App {
    pub fn perform(&mut self, action: Action) -> Result<(), Failure> {
        let is_unasked = matches!(
            action,
            Action::Sound(_)
                | Action::Speak(_)
                | Action::Run(
                    Command::Data(DataCommand::Configure(_)) | Command::Join(JoinCommand::Heard(_))
                )
        );
        if !is_unasked {
            self.banner.remark = None;
        }

        match action {
            Action::Run(Command::Results(_)) if self.desktop.is_browser() => {
                self.banner.remark = Some(say!("browser-no-results"));
            }
            Action::Run(command) => {
                let events = self.controller.run(command)?;
                self.react(events);
            }
            Action::Go(place) => self.navigate(|stack| stack.go(place)),
            Action::Back => self.navigate(|stack| stack.go(stack.beneath())),
            Action::ShowLists => self.navigate(|stack| {
                stack.go(if stack.has(Place::Cabin) {
                    Place::Cabin
                } else {
                    Place::Lists
                })
            }),
            Action::Open(prompt) => self.open(prompt),
            Action::CloseDialog => self.dialog = None,
            Action::Tell(sentence) => self.banner.remark = Some(sentence),

            Action::Sound(_) | Action::Speak(_) if self.controller.settings().mute => {}
            Action::Speak(utterance) => {
                self.desktop
                    .speak(self.controller.settings().in_chosen_voice(utterance));
                self.ctx.request_repaint_after_secs(VOICE_CHECK_DELAY);
            }
            Action::Sound(cue) => self.desktop.play(cue),

            Action::Browse(purpose) => self.open_files(purpose, transfers::picker_to_open(purpose)),
            Action::OpenTyped(purpose, path) => self.open_files(purpose, Origin::Typed(path)),
            Action::OpenDropped(files) => self.open_files(FileUse::Words, Origin::Dropped(files)),
            Action::BrowseToSave(file) => self.save_file(transfers::picker_to_save(&file), file),
            Action::SaveTyped {
                file,
                path,
                replace,
            } => self.save_file(Destination::Typed { path, replace }, file),

            Action::Share(file) => self.desktop.share(file),
            Action::Paste => self.desktop.paste(),
            Action::Print { title, page } => self.print(&title, page),

            Action::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::QuitAnyway => {
                self.is_quitting = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        Ok(())
    }

    /// Performs actions in order. A failure drops the actions after it, which counted on its success.
    pub fn perform_all(&mut self, actions: Vec<Action>) {
        if !actions.is_empty() {
            self.ctx.request_repaint();
        }

        let outcome = actions
            .into_iter()
            .try_for_each(|action| self.perform(action));
        if let Err(failure) = outcome {
            self.banner.remark = Some(failure.to_string());
        }
    }

    fn open(&mut self, prompt: Prompt) {
        if let Prompt::SaveFile(_, file) = &prompt
            && self.desktop.is_browser()
        {
            return self.save_file(transfers::picker_to_save(file), file.clone());
        }

        self.dialog = Some(OpenDialog::new(
            prompt,
            &self.controller,
            self.desktop.as_ref(),
        ));
    }

    fn open_files(&mut self, purpose: FileUse, from: Origin) {
        self.transfers
            .open(&self.ctx, self.desktop.as_ref(), purpose, from);
    }

    fn save_file(&mut self, to: Destination, file: OutputFile) {
        self.transfers
            .save(&self.ctx, self.desktop.as_ref(), file, to);
    }

    fn navigate(&mut self, step: impl FnOnce(&mut Stack) -> Vec<Command>) {
        let mut commands = step(&mut self.stack);
        // The room listens only while its screen is the one on show.
        if self.controller.room().is_some() && self.stack.top().place != Place::Room {
            commands.push(RoomCommand::Close.into());
        }
        self.dialog = None;
        if self.ctx.text_edit_focused() {
            self.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        self.perform_all(commands.into_iter().map(Action::Run).collect());
    }

    pub fn react(&mut self, events: Vec<Event>) {
        for event in events {
            // The last player's round is gone. Left to notice that itself, its screen would close the next dialog.
            if matches!(event, Event::PlayerChanged) && self.stack.has_play() {
                self.navigate(|stack| stack.go(Place::Harbour));
            }
            if let Some(place) = Place::opened_by(&event) {
                self.navigate(|stack| stack.renew(place));
            }

            let actions = self.with_shell(|stack, _, shell| {
                stack
                    .screens()
                    .for_each(|screen| screen.hear(&event, shell));
            });
            self.perform_all(actions);

            self.present(event);
        }
    }

    /// Opens an event's dialog, or puts its news on the banner.
    fn present(&mut self, event: Event) {
        let news = wording::events::news(&event);
        match event {
            Event::CodesMade(codes) => self.open(Prompt::ShowCode(codes)),
            Event::Shared(shared) => {
                self.ctx.copy_text(share::text(&shared));
                self.open(Prompt::Share(shared));
            }
            Event::HomeworkOpened => self.open(Prompt::Homework),
            Event::FileWritten(outgoing) => self.open(Prompt::Send(outgoing)),
            Event::SheetsMade(sheets) => {
                let mut titles: Vec<&str> =
                    sheets.iter().map(|sheet| sheet.title.as_str()).collect();
                titles.dedup();
                self.print(&titles.join(", "), sheet::page(&sheets));
            }
            Event::Collected(all) if all.len() > 1 => {
                let titles: Vec<&str> =
                    all.iter().map(|homework| homework.title.as_str()).collect();
                self.banner.remark = Some(say!("week-collected", titles = titles.join(", ")));
            }
            Event::WeekSet(_) => self.dialog = None,
            Event::RoomCalled(call) => self.desktop.call_room(&call),
            Event::Failed(Failure::SeatTaken) => self.banner.remark = Some(news.concat()),
            Event::ListExported(file) => self.open(Prompt::SaveFile(SaveKind::List, file)),
            Event::BackedUp(file) => self.open(Prompt::SaveFile(SaveKind::Backup, file)),
            Event::Restored { .. } => {
                self.dialog = None;
                self.banner.remark = Some(news.concat());
            }
            Event::PasteSkipped { .. } | Event::CodeKnown => {
                self.banner.remark = Some(news.concat());
            }
            _ => self.banner.notices.extend(news),
        }
    }

    /// Opens a page in a browser, and offers to save it. Ubuntu's browser cannot read a temporary file.
    fn print(&mut self, title: &str, page: String) {
        if let Err(error) = self.desktop.print(&page) {
            log::warn!("no browser would open a sheet: {}", error.kind());
            self.banner.remark = Some(say!("sheet-no-browser"));
        }
        self.open(Prompt::SaveFile(
            SaveKind::Printed,
            OutputFile::new(title, "html", page),
        ));
    }
}
