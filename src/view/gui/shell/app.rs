//! The shell: the window's state, and the work of each frame.

mod input;
mod perform;

use std::sync::Arc;

use eframe::egui::{self, Context, Id, Ui, UiBuilder};

use super::{
    action::Action, banner::Banner, click_guard::ClickGuard, context::Shell, focus, locale::Locale,
    pacer::Pacer, stack::Stack, transfers::Transfers, window::Window,
};
use crate::{
    controller::{Controller, Failure, ListCommand, PlayerCommand, word_languages},
    model::{Language, Rules},
    platform::Desktop,
    view::{
        gui::{
            art::{self, motion::Clock, theme},
            dialogs::OpenDialog,
            screens,
            styles::StyleChoices,
            widgets,
        },
        shared::style::Style,
    },
    wording,
};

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
    pub fn place(&self) -> super::place::Place {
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
