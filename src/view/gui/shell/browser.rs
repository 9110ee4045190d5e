//! The window as a page in a browser: how it starts, and what passes between the two.

use std::sync::Arc;

use eframe::{
    WebOptions, WebRunner,
    egui::{
        self, Context, FullOutput, Key, OutputCommand, RawInput, Ui, ViewportId,
        accesskit::{self, ActionRequest, NodeId, TreeId},
    },
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::{action::Action, app::App, place::Place};
use crate::{
    controller::{
        Command, Controller, DataCommand, JoinCommand, RoundCommand, RoundKey, Settings,
        Surroundings, VoyageCommand, VoyageKey,
    },
    platform::{
        DataPlace,
        web::{
            Browser, Storage,
            page::{self, Message},
            reader::Reader,
        },
    },
    wording::{self, say},
};

/// What is being played in this tab, so that a reload comes back to it.
#[derive(Serialize, Deserialize)]
enum InPlay {
    Round(RoundKey),
    Chart(VoyageKey),
    VoyageRound(VoyageKey),
}

struct Page {
    app: App,
    reader: Reader,
}

/// Runs the app on a canvas.
///
/// # Errors
/// If the browser cannot draw it.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
    _ = eframe::WebLogger::init(log::LevelFilter::Warn);
    let options = WebOptions {
        dithering: false,
        ..WebOptions::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|made| Ok(Box::new(Page::new(&made.egui_ctx))));
    WebRunner::new().start(canvas, options, create).await
}

impl Page {
    fn new(ctx: &Context) -> Self {
        ctx.enable_accesskit();
        let waker = ctx.clone();
        page::listen(
            Closure::<dyn Fn()>::new(move || waker.request_repaint())
                .into_js_value()
                .into(),
        );

        let controller = Controller::new(DataPlace::Files(Arc::new(Storage)), Surroundings::real());
        let mut app = App::new(ctx, controller, None, None, Arc::new(Browser));
        if let Err(failure) = app.welcome(None) {
            app.notify(failure.to_string());
        }

        let mut page = Self {
            app,
            reader: Reader::default(),
        };
        page.warn_of_clearing();
        match serde_json::from_str(&page::play_before_reload()) {
            Ok((player, in_play)) => page.resume(player, &in_play),
            Err(_) => page.open_link(&page::fragment()),
        }
        if page::is_in_room() {
            page.enter_room();
        }
        page
    }

    fn enter_room(&mut self) {
        let is_playing = self.in_play().is_some();
        let to_roll = (!is_playing).then_some(Place::Roll.into());
        self.app.perform_all(
            to_roll
                .into_iter()
                .chain([JoinCommand::Enter.into()])
                .collect(),
        );
    }

    fn warn_of_clearing(&mut self) {
        let settings = self.app.controller.settings();
        if settings.knows_of_clearing || page::is_in_room() || !page::is_cleared_when_unused() {
            return;
        }

        let settings = Settings {
            knows_of_clearing: true,
            ..settings.clone()
        };
        self.app
            .perform_all(vec![DataCommand::Configure(Box::new(settings)).into()]);
        self.app.notify(say!("browser-clears"));
    }

    fn resume(&mut self, player: String, in_play: &InPlay) {
        let commands: Vec<Command> = match *in_play {
            InPlay::Round(key) => vec![RoundCommand::Resume(key).into()],
            InPlay::Chart(key) => vec![VoyageCommand::Resume(key).into()],
            InPlay::VoyageRound(key) => vec![
                VoyageCommand::Resume(key).into(),
                VoyageCommand::NextRound.into(),
            ],
        };

        // What was not saved, or has been discarded in another tab, gives way to the link or the Harbour.
        let resumed = self.app.welcome(Some(player)).and_then(|()| {
            commands
                .into_iter()
                .try_for_each(|command| self.app.perform(command.into()))
        });
        if resumed.is_err() {
            self.open_link(&page::fragment());
        }
    }

    fn open_link(&mut self, fragment: &str) {
        if fragment.is_empty() {
            return;
        }
        match Command::open_link(fragment) {
            Ok(command) => self
                .app
                .perform_all(vec![Place::Harbour.into(), command.into()]),
            Err(failure) => self
                .app
                .perform_all(vec![Action::Tell(failure.to_string())]),
        }
    }

    fn in_play(&self) -> Option<InPlay> {
        let controller = &self.app.controller;
        match self.app.place() {
            Place::Chart => controller.voyage_key().map(InPlay::Chart),
            Place::Round if controller.place_in_voyage().is_some() => {
                controller.voyage_key().map(InPlay::VoyageRound)
            }
            Place::Round => Some(InPlay::Round(controller.round()?.key())),
            _ => None,
        }
    }

    fn take(&mut self, message: Message, input: &mut RawInput) {
        match message {
            Message::Back(steps) => (0..steps).for_each(|_| self.app.step_back()),
            Message::Link(fragment) => self.open_link(&fragment),
            Message::Paste(text) => input.events.push(egui::Event::Paste(text)),
            Message::Press(id) => input.events.extend(id.parse().map(press_of)),
            Message::Missing(true) => self.app.notify(say!("browser-not-in-page")),
            Message::Missing(false) => self.app.notify(say!("browser-offline")),
            Message::Room(answer) => self
                .app
                .perform_all(vec![JoinCommand::Heard(answer).into()]),
        }
    }

    fn tell_page(&self) {
        let controller = &self.app.controller;
        let in_play = self
            .in_play()
            .and_then(|in_play| serde_json::to_string(&(controller.player(), in_play)).ok());
        page::follow_trail(self.app.depth(), &in_play.unwrap_or_default());

        let has_draft = controller.draft().is_some_and(|draft| draft.has_changes);
        page::guard_unsaved(has_draft || controller.has_unsaved_work());

        // Not sooner, so that nothing holds up the first word of a homework.
        // In a room the network may go at any moment, so there they come with the first word.
        if self.app.depth() == 0 || controller.joining().is_in_room && controller.round().is_some()
        {
            page::prepare_offline(controller.library().language().code());
        }
    }
}

fn press_of(node: u64) -> egui::Event {
    egui::Event::AccessKitActionRequest(ActionRequest {
        action: accesskit::Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(node),
        data: None,
    })
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // These are the browser's: reload, and full screen.
        input.events.retain(|event| {
            !matches!(
                event,
                egui::Event::Key {
                    key: Key::F5 | Key::F11,
                    ..
                }
            )
        });
        for message in page::take_messages() {
            self.take(message, input);
        }
        self.app.raw_input_hook(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let platform = &mut output.platform_output;
        if let Some(tree) = platform.accesskit_update.take() {
            self.reader
                .follow(&tree, ctx.zoom_factor(), wording::locale().code());
        }

        // eframe copies only in a secure context.
        for command in platform.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                page::copy(&text);
            }
        }

        self.tell_page();
        if let Some(viewport) = output.viewport_output.get(&ViewportId::ROOT) {
            page::next_frame_in(viewport.repaint_delay.as_secs_f64() * 1000.0);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
