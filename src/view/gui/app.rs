//! The shell: which screen shows, and what each action does.

use std::{collections::VecDeque, path::PathBuf, sync::Arc};

use eframe::egui::{
    self, Align, Align2, Context, Event, Key, Layout, Modifiers, Ui, ViewportCommand,
    accesskit::Role,
};

use super::{
    action::{Action, Link, Purpose, Screen},
    art::{self, symbol},
    click_guard::ClickGuard,
    desktop::{Desktop, Picking},
    dialogs::Dialog,
    motion::Clock,
    round::RoundScreen,
    screens::{self, Editor, ListsScreen, LogbookScreen, PreviewScreen, TablesScreen},
    theme,
    widgets::{self, Button},
    window::Window,
};
use crate::{
    controller::{Command, Controller, Failure, ReadOptions, Request, SaveError, today},
    prose::harmless,
    view::text::args::Style,
};

pub struct App {
    pub controller: Controller,
    ctx: Context,
    desktop: Arc<dyn Desktop>,
    /// The screens that Back returns through. The Harbour lies under them all.
    trail: Vec<Screen>,
    pub dialog: Option<Dialog>,
    /// Why the last action failed. It stands until the next one.
    trouble: Option<String>,
    /// What the store has to say. Each stands until it is dismissed.
    notices: VecDeque<String>,
    pub picking: Option<Picking>,
    /// Escape leaves a text field first, and only then the screen.
    was_typing: bool,
    window: Window,
    clock: Clock,
    click_guard: ClickGuard,
    round: RoundScreen,
    lists: ListsScreen,
    preview: PreviewScreen,
    editor: Editor,
    logbook: LogbookScreen,
    tables: TablesScreen,
}

impl App {
    pub fn new(
        ctx: &Context,
        controller: Controller,
        style: Option<Style>,
        desktop: Arc<dyn Desktop>,
    ) -> Self {
        theme::install(ctx);
        Self {
            controller,
            ctx: ctx.clone(),
            desktop,
            trail: Vec::new(),
            dialog: None,
            trouble: None,
            notices: VecDeque::new(),
            picking: None,
            was_typing: false,
            window: Window::default(),
            clock: Clock::default(),
            click_guard: ClickGuard::default(),
            round: RoundScreen::new(style),
            lists: ListsScreen::default(),
            preview: PreviewScreen::default(),
            editor: Editor::default(),
            logbook: LogbookScreen::default(),
            tables: TablesScreen::default(),
        }
    }

    /// Draws the first screen's pictures ahead of time. What that screen asks for is dropped.
    pub fn rehearse(mut self, size: egui::Vec2) -> Self {
        art::rehearse(&self.ctx.clone(), size, |ui| _ = self.show(ui));
        self
    }

    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or(Screen::Harbour)
    }

    pub fn perform(&mut self, action: Action) -> Result<(), Failure> {
        if !matches!(
            action,
            Action::Sound(_) | Action::Run(Command::Configure(_) | Command::Refresh)
        ) {
            self.trouble = None;
        }
        match action {
            Action::Run(command) => self.run(command)?,
            Action::Play(game) => self.run(Command::Start(self.controller.usual_request(game)))?,
            Action::Go(screen) => self.go(screen)?,
            Action::Back => self.go(self
                .trail
                .iter()
                .nth_back(1)
                .copied()
                .unwrap_or(Screen::Harbour))?,
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::Tell(sentence) => self.trouble = Some(sentence),
            Action::Sound(cue) if !self.controller.settings().mute => self.desktop.play(cue),
            Action::Sound(_) => {}
            Action::Browse(purpose) => {
                self.picking.get_or_insert_with(|| {
                    Picking::begin(&self.ctx, Arc::clone(&self.desktop), purpose)
                });
            }
            Action::UseFile {
                purpose,
                path,
                replace,
            } => self.use_file(purpose, path, replace)?,
            Action::Edit(name) if self.editor.has_changes() => {
                self.dialog = Some(Editor::question(Action::Edit(name)));
            }
            Action::Edit(name) => {
                self.editor = match name {
                    Some(name) => Editor::of(
                        &self.controller.list(&name)?,
                        &name,
                        self.controller.library(),
                    ),
                    None => Editor::default(),
                };
                self.go(Screen::Editor)?;
            }
            Action::KeepEdited => {
                self.controller.run(self.editor.keep()?)?;
                self.editor = Editor::default();
                self.go(Screen::Lists)?;
            }
            Action::DropEdited => self.editor = Editor::default(),
            Action::MakeChallenge(request) => {
                self.dialog = Some(Dialog::code(
                    self.controller.challenge_codes(&request)?,
                    false,
                ));
            }
            Action::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        Ok(())
    }

    /// A failure drops the actions after it, which counted on its success.
    fn perform_all(&mut self, actions: Vec<Action>) {
        if !actions.is_empty() {
            self.ctx.request_repaint();
        }
        if let Err(failure) = actions
            .into_iter()
            .try_for_each(|action| self.perform(action))
        {
            self.trouble = Some(failure.to_string());
        }
        if let Some(cue) = self
            .controller
            .play()
            .and_then(|play| self.round.catch_up(&self.ctx, play))
        {
            _ = self.perform(Action::Sound(cue));
        }
    }

    fn run(&mut self, command: Command) -> Result<(), Failure> {
        let screen = match command {
            Command::Start(_) | Command::Resume(_) | Command::Again => Some(Screen::Round),
            Command::Review(_) => Some(Screen::Review),
            Command::TurnTables { .. } => Some(Screen::Tables),
            Command::OpenFile(..) | Command::Paste(_) => Some(Screen::Preview),
            _ => None,
        };
        self.controller.run(command)?;
        let Some(screen) = screen else { return Ok(()) };
        match screen {
            Screen::Round => self.trail.clear(),
            Screen::Preview => self.preview = PreviewScreen::default(),
            Screen::Tables => self.tables = TablesScreen::default(),
            _ => {}
        }
        self.go(screen)
    }

    fn go(&mut self, screen: Screen) -> Result<(), Failure> {
        match self.trail.iter().position(|&visited| visited == screen) {
            Some(place) => {
                self.trail.truncate(place + 1);
                // Work for a screen that has been left is no longer wanted.
                if !matches!(screen, Screen::Preview | Screen::Review | Screen::Tables) {
                    self.controller.run(Command::Cancel)?;
                }
            }
            None if screen == Screen::Harbour => {
                self.trail.clear();
                self.controller.run(Command::Cancel)?;
            }
            None => {
                self.trail.push(screen);
                if screen == Screen::Logbook {
                    self.controller.run(Command::OpenLogbook {
                        month: today(),
                        page: 0,
                    })?;
                }
            }
        }
        if !self.trail.contains(&Screen::Preview) {
            self.controller.run(Command::ClosePreview)?;
        }
        self.dialog = None;
        self.ctx.memory_mut(egui::Memory::stop_text_input);
        match screen {
            Screen::Harbour | Screen::Lists => self.controller.run(Command::Refresh),
            _ => Ok(()),
        }
    }

    fn use_file(&mut self, purpose: Purpose, path: PathBuf, replace: bool) -> Result<(), Failure> {
        match &purpose {
            Purpose::Words => self.run(Command::OpenFile(path, ReadOptions::default()))?,
            Purpose::Dictionary => self.run(Command::AttachDictionary(Some(path)))?,
            Purpose::Save(name) => {
                let list = name
                    .as_ref()
                    .map_or_else(|| self.editor.list(), |name| self.controller.list(name))?;
                match Controller::save_list(&list, &path, replace) {
                    Ok(()) => {
                        self.trouble = Some(harmless(&format!("Saved as {}.", path.display())));
                    }
                    Err(exists @ SaveError::Exists(_)) => {
                        let again = Action::UseFile {
                            purpose,
                            path,
                            replace: true,
                        };
                        self.dialog = Some(Dialog::confirm(
                            "Replace the file?",
                            exists.to_string(),
                            "Replace",
                            vec![again],
                        ));
                        return Ok(());
                    }
                    Err(error) => return Err(Failure::other(error)),
                }
            }
        }
        self.dialog = None;
        Ok(())
    }

    /// What has come from outside the screens: the picker, shortcuts, dropped files and the calendar.
    fn arrivals(&mut self) -> Vec<Action> {
        let ctx = &self.ctx;
        let mut link = Link {
            controller: &self.controller,
            actions: Vec::new(),
        };
        self.window.follow(ctx, &mut link);
        if let Some((purpose, Ok(path))) = self
            .picking
            .as_ref()
            .map(|picking| (picking.purpose.clone(), picking.answer()))
        {
            self.picking = None;
            match path {
                Some(path) => link.ask(Action::UseFile {
                    purpose,
                    path,
                    replace: false,
                }),
                // A missing picker looks just like Cancel, so the way to type a path comes up.
                None => link.ask_if(purpose == Purpose::Words, Screen::Lists),
            }
        }
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        link.ask_if(
            pressed(Modifiers::COMMAND, Key::O),
            Action::Browse(Purpose::Words),
        );
        if let Some(path) =
            ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            link.ask(Command::OpenFile(path, ReadOptions::default()));
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.editor.has_changes() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            link.ask(Editor::question(Action::Quit));
        }
        if self.screen() == Screen::Harbour {
            let came_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
            link.ask_if(
                came_back || self.controller.overview().today != today(),
                Command::Refresh,
            );
            ctx.request_repaint_after_secs(60.0);
        }
        link.actions
    }

    /// Takes keys one at a time, each after the one before has had its effect, so that fast typing
    /// is played just as slow typing is.
    fn take_keys(&mut self) {
        let ctx = self.ctx.clone();
        let mut modifiers = ctx.input(|input| input.modifiers);
        let mut unused = Vec::new();
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            if let Event::Key {
                modifiers: held, ..
            } = event
            {
                modifiers = held;
            }
            let screen = self.screen();
            let mut link = Link {
                controller: &self.controller,
                actions: Vec::new(),
            };
            let is_free = self.dialog.is_none() && !egui::Popup::is_any_open(&ctx);
            let is_typing = ctx.text_edit_focused();
            let is_used = match (&event, screen) {
                _ if !is_free => false,
                (_, Screen::Round) if self.round.take(&ctx, &event, modifiers, &mut link) => true,
                (Event::Paste(text), Screen::Editor)
                    if !is_typing || text.trim().contains(['\n', '\t']) =>
                {
                    self.editor.paste(text, &mut link);
                    true
                }
                (Event::Paste(text), Screen::Harbour | Screen::Lists | Screen::Preview)
                    if !is_typing =>
                {
                    link.ask(
                        Request::challenge(text)
                            .map_or_else(|_| Command::Paste(text.clone()), Command::Start),
                    );
                    true
                }
                (
                    Event::Key {
                        key: Key::Escape,
                        pressed: true,
                        ..
                    },
                    _,
                ) => {
                    link.ask_if(!self.was_typing, Action::Back);
                    true
                }
                _ => false,
            };
            let actions = link.actions;
            self.perform_all(actions);
            unused.extend((!is_used).then_some(event));
        }
        ctx.input_mut(|input| input.events = unused);
    }

    /// Takes a strip off the top, so that it covers nothing.
    fn show_notice(&mut self, ui: &mut Ui, room: &mut egui::Rect) {
        let trouble = self.trouble.as_ref().filter(|_| self.dialog.is_none());
        let Some(sentence) = trouble.or(self.notices.front()) else {
            return;
        };
        let is_trouble = trouble.is_some();
        let strip;
        (strip, *room) = room.split_top_bottom_at_y(room.top() + theme::BAR);
        ui.painter().rect_filled(strip, 0.0, theme::GOLD.fill);
        let inner = strip.shrink2(egui::vec2(theme::GAP, theme::LINE));
        let text = inner
            .with_max_x(inner.right() - theme::CONTROL - theme::GAP)
            .with_min_x(inner.left() + theme::GAP);
        widgets::write(
            ui.painter(),
            text,
            Align2::LEFT_CENTER,
            sentence,
            theme::bold(theme::BODY),
            theme::GOLD.ink,
        );
        widgets::announce(
            &widgets::describe(ui, text, Role::Label, sentence).on_hover_text(sentence),
        );
        let dismiss = Button::new("Dismiss")
            .label("")
            .symbol(symbol::CROSS)
            .on_bar();
        if widgets::within(ui, inner, Layout::right_to_left(Align::Center), |ui| {
            dismiss.clicked(ui)
        }) {
            _ = if is_trouble {
                self.trouble.take()
            } else {
                self.notices.pop_front()
            };
            ui.request_repaint();
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (screen, mut room) = (self.screen(), ui.content_rect());
        self.show_notice(ui, &mut room);
        let link = &mut Link {
            controller: &self.controller,
            actions: Vec::new(),
        };
        // Each screen has ids of its own, so that no focus carries over to the next.
        let ui = &mut ui.new_child(
            egui::UiBuilder::new()
                .scope_id(egui::Id::unique(("screen", screen as u8)))
                .max_rect(room),
        );
        match screen {
            Screen::Harbour => screens::harbour(ui, link),
            Screen::Round => self.round.show(ui, link, &self.clock),
            Screen::Review => screens::review(ui, link),
            Screen::Tables => self.tables.show(ui, link),
            Screen::Lists => self.lists.show(ui, link, &self.editor),
            Screen::Preview => self.preview.show(ui, link),
            Screen::Editor => self.editor.show(ui, link),
            Screen::Logbook => self.logbook.show(ui, link),
            Screen::Settings => screens::settings(ui, link),
            Screen::About => screens::about(ui, link),
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.show(ui, link, self.trouble.as_deref());
        }
        std::mem::take(&mut link.actions)
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.clock
            .tick(ui, self.controller.settings().reduced_motion);
        self.controller.poll();
        let arrivals = self.arrivals();
        self.perform_all(arrivals);
        self.take_keys();
        self.notices.extend(self.controller.take_notices());
        let actions = self.show(ui);
        self.perform_all(actions);
        let round = self
            .controller
            .play()
            .map(|play| (play.key(), play.round().is_over()));
        self.click_guard
            .show(ui, (self.screen(), self.dialog.is_some(), round));
        self.was_typing = ui.text_edit_focused();
        if self.controller.progress().is_some() {
            ui.request_repaint_after_secs(0.03);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
