//! The shell: it carries out what screens ask for, and passes the controller's events on to them.

use std::sync::Arc;

use eframe::egui::{self, Context, Id, Key, Modifiers, Ui, UiBuilder, ViewportCommand};

use super::{
    action::{Action, FileUse, Prompt, SaveKind},
    arrivals::{close_request, file_from_outside},
    banner::Banner,
    click_guard::ClickGuard,
    context::Shell,
    focus,
    locale::Locale,
    pacer::Pacer,
    place::Place,
    stack::Stack,
    transfers::{self, Transfers},
    window::Window,
};
use crate::{
    controller::{
        Command, Controller, DataCommand, Event, Failure, ListCommand, PlayerCommand, RoomCommand,
        word_languages,
    },
    model::{Language, Rules},
    platform::{Desktop, Destination, Origin, OutputFile},
    view::{
        gui::{
            art::{self, motion::Clock, theme},
            dialogs::OpenDialog,
            screens,
            styles::StyleChoices,
            widgets,
        },
        shared::{share, sheet, style::Style},
    },
    wording::{self, say},
};

/// Seconds from asking for speech until it is known whether there is a voice.
const VOICE_CHECK_DELAY: f32 = 0.5;

/// Seconds between frames while background work shows its progress.
const PROGRESS_INTERVAL: f32 = 0.03;

/// Seconds between looks at what has come to an open room.
const ROOM_INTERVAL: f32 = 0.1;

pub struct App {
    pub controller: Controller,
    ctx: Context,
    desktop: Arc<dyn Desktop>,
    stack: Stack,
    dialog: Option<OpenDialog>,
    banner: Banner,
    transfers: Transfers,
    /// Escape leaves a text field first, and only then the screen.
    was_typing: bool,
    /// Whether the player has agreed to lose the work that could not be saved.
    is_quitting: bool,
    /// The languages whose lack of a voice has been told.
    voiceless: Vec<Language>,
    window: Window,
    clock: Clock,
    focus: focus::Return,
    locale: Locale,
    styles: StyleChoices,
}

impl App {
    pub fn new(
        ctx: &Context,
        controller: Controller,
        style: Option<Style>,
        locale: Option<Language>,
        desktop: Arc<dyn Desktop>,
    ) -> Self {
        let locale = Locale::new(locale, desktop.as_ref(), controller.settings());
        theme::install(ctx);
        ctx.add_plugin(Pacer::default());
        Self {
            controller,
            ctx: ctx.clone(),
            desktop,
            stack: Stack::default(),
            dialog: None,
            banner: Banner::default(),
            transfers: Transfers::default(),
            voiceless: Vec::new(),
            was_typing: false,
            is_quitting: false,
            window: Window::default(),
            clock: Clock::default(),
            focus: focus::Return::default(),
            locale,
            styles: StyleChoices::new(style),
        }
    }

    /// Takes up this player, or else the last one, and at a first start the system's language.
    pub fn welcome(&mut self, player: Option<String>) -> Result<(), Failure> {
        let player = player.unwrap_or_else(|| self.controller.settings().player.clone());
        let spoken = self
            .desktop
            .language_among(&word_languages().collect::<Vec<_>>());

        self.perform(PlayerCommand::Visit(player).into())?;
        self.perform(ListCommand::TakeUpLanguage(spoken.unwrap_or_default()).into())
    }

    /// Puts a sentence on the banner until it is dismissed.
    pub fn notify(&mut self, sentence: String) {
        if !self.banner.notices.contains(&sentence) {
            self.banner.notices.push_back(sentence);
        }
    }

    /// How many steps back lead to the bare Harbour.
    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.stack.depth() + usize::from(self.dialog.is_some())
    }

    #[cfg(target_family = "wasm")]
    pub fn step_back(&mut self) {
        let step = if self.dialog.is_some() {
            Action::CloseDialog
        } else {
            Action::Back
        };
        self.perform_all(vec![step]);
    }

    /// Draws the first screen's pictures ahead of time. What that screen asks for is dropped.
    pub fn rehearse(mut self, size: egui::Vec2) -> Self {
        art::rehearse(&self.ctx.clone(), size, |ui| _ = self.show(ui));
        self
    }

    /// Has this thread speak the window's language.
    pub fn follow_locale(&mut self) {
        self.locale.follow(self.controller.settings());
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn place(&self) -> Place {
        self.stack.top().place
    }

    /// Lends a shell to some part of the window, and returns what it asked for.
    fn with_shell(
        &mut self,
        part: impl FnOnce(&mut Stack, &mut Option<OpenDialog>, &mut Shell<'_>),
    ) -> Vec<Action> {
        let mut shell = Shell {
            controller: &self.controller,
            clock: &self.clock,
            desktop: self.desktop.as_ref(),
            styles: &mut self.styles,
            actions: Vec::new(),
        };
        part(&mut self.stack, &mut self.dialog, &mut shell);
        shell.actions
    }

    pub fn perform(&mut self, action: Action) -> Result<(), Failure> {
        let is_unasked = matches!(
            action,
            Action::Sound(_)
                | Action::Speak(_)
                | Action::Run(Command::Data(DataCommand::Configure(_)))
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

    /// What has come from outside the screens: the picker, shortcuts, dropped files and the close button.
    fn arrivals(&mut self) -> Vec<Action> {
        let ctx = self.ctx.clone();

        let is_quitting = self.is_quitting;
        let mut window = std::mem::take(&mut self.window);
        let actions = self.with_shell(|_, _, shell| {
            window.follow(&ctx, shell);
            file_from_outside(&ctx, shell);
            if !is_quitting {
                close_request(&ctx, shell);
            }
        });
        self.window = window;
        actions
    }

    /// Takes keys one at a time, each after the one before has had its effect, so that fast typing
    /// is played just as slow typing is.
    fn take_keys(&mut self) {
        let ctx = self.ctx.clone();
        let mut held = ctx.input(|input| input.modifiers);
        let mut unused = Vec::new();

        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            held = self.window.modifiers(&event, held);
            let is_used = self.offer_input(&ctx, &event, held);
            if is_used {
                continue;
            }

            if matches!(&event, egui::Event::Paste(text) if text.len() > widgets::LONGEST_FIELD) {
                self.banner.remark = Some(say!("paste-too-long"));
            } else {
                unused.push(event);
            }
        }

        ctx.input_mut(|input| input.events = unused);
    }

    /// Offers one input event to the dialog or the screen, and returns whether it was used.
    fn offer_input(&mut self, ctx: &Context, event: &egui::Event, held: Modifiers) -> bool {
        let is_escape = matches!(
            event,
            egui::Event::Key {
                key: Key::Escape,
                pressed: true,
                ..
            }
        );
        let was_typing = self.was_typing;

        let mut is_used = false;
        let actions = self.with_shell(|stack, dialog, shell| {
            if let egui::Event::Paste(text) = event
                && let Some(command) =
                    Command::paste_classwork(text).or_else(|| dialog.as_ref()?.take_paste(text))
            {
                is_used = true;
                return shell.ask(command);
            }
            if dialog.is_some() || egui::Popup::is_any_open(ctx) {
                return;
            }

            is_used = stack.top_mut().screen.take_input(ctx, event, held, shell);
            if is_escape && !is_used {
                shell.ask_if(!was_typing, Action::Back);
                is_used = true;
            }
        });
        self.perform_all(actions);
        is_used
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

    /// The rules of the round in hand.
    fn rules(&self) -> Option<Rules> {
        self.controller
            .round()
            .map(|current| *current.model().rules())
    }

    fn notice_lack_of_voice(&mut self) {
        let Some(rules) = self.rules().filter(Rules::is_spelling) else {
            return;
        };

        let language = rules.language();
        if !self.desktop.has_voice(language) && !self.voiceless.contains(&language) {
            self.voiceless.push(language);
            self.notify(wording::round::no_voice(language));
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Action> {
        self.follow_locale();
        let language = self
            .rules()
            .map(|rules| rules.language())
            .unwrap_or_default();
        widgets::set_lettering(ui, self.controller.has_small_letters().then_some(language));

        let room = self
            .banner
            .show(ui, ui.content_rect(), self.dialog.is_some());
        let remark = self.banner.remark.clone();
        self.focus.follow(ui, self.dialog.is_some());
        ui.accesskit_node_builder(egui::accesskit_root_id(), |node| {
            node.set_label("Gangplank");
        });

        self.with_shell(|stack, dialog, shell| {
            let visit = stack.top_mut();
            let ui = &mut ui.new_child(
                UiBuilder::new()
                    .scope_id(Id::unique(("visit", visit.number)))
                    .max_rect(room),
            );
            if dialog.is_some() {
                // A browser's screen reader is kept from what is in this group.
                ui.accesskit_node_builder(ui.unique_id(), |node| {
                    node.set_role(egui::accesskit::Role::Group);
                });
                visit.screen.show(ui, shell);
            } else {
                focus::resting(ui, egui::accesskit::Role::Pane, |ui| {
                    visit.screen.show(ui, shell);
                    visit.place.name(shell.controller)
                });
            }

            if let Some(dialog) = dialog {
                dialog.show(ui, shell, remark.as_deref());
            }
        })
    }
}

impl eframe::App for App {
    /// It runs while the window is hidden too, so that a room goes on taking answers.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if self.controller.room().is_some() {
            let events = self.controller.poll();
            self.react(events);
            ctx.request_repaint_after_secs(ROOM_INTERVAL);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.clock
            .tick(ui, self.controller.settings().reduced_motion);

        let events = self.controller.poll();
        self.react(events);
        let transferred = self.transfers.poll();
        self.perform_all(transferred);
        let arrivals = self.arrivals();
        self.perform_all(arrivals);
        self.take_keys();

        let actions = self.show(ui);
        self.perform_all(actions);

        let is_over = self
            .controller
            .round()
            .is_some_and(|current| current.round().is_over());
        let dialog = self.dialog.as_ref().map(|dialog| dialog.kind);
        ClickGuard::watch(ui, (self.stack.top().number, dialog, is_over));

        self.was_typing = ui.text_edit_focused();
        self.notice_lack_of_voice();
        if self.controller.progress().is_some() {
            ui.request_repaint_after_secs(PROGRESS_INTERVAL);
        }
    }

    /// egui makes its sheet of letters as wide as a texture may be, and a narrower one is far cheaper.
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        const WIDEST_TEXTURE: usize = 4096;
        input.max_texture_side = input.max_texture_side.map(|side| side.min(WIDEST_TEXTURE));
    }

    /// A desktop can end the program without asking, and then the editor's work is kept.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if self
            .controller
            .draft()
            .is_some_and(|draft| draft.has_changes)
        {
            _ = self.controller.run(screens::keep_draft());
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
