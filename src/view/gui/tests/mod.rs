//! The window, driven through its accessibility tree with no display.

mod access;
mod cabin;
mod class;
mod coach;
mod first_words;
mod languages;
mod lists;
mod monkey;
mod play;
mod returning;
mod voyages;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use clap::Parser;
use eframe::egui::{Event, Key, OutputCommand, Vec2, accesskit::Role};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;

use super::shell::{app::App, launch, window};
use crate::{
    controller::{self, Controller},
    model::{Language, Model},
    platform::{
        Cue, Desktop, Destination, FileName, Opened, Origin, OutputFile, Promise, SaveError,
        Utterance, Wanted, native::files,
    },
    view::args::WindowArgs,
};

#[derive(Default)]
struct FakeDesktop {
    picked: Mutex<Option<PathBuf>>,
    heard: Mutex<Vec<Cue>>,
    spoken: Mutex<Vec<Utterance>>,
    printed: Mutex<String>,
    language: Option<Language>,
}

impl Desktop for FakeDesktop {
    fn print(&self, page: &str) -> std::io::Result<()> {
        page.clone_into(&mut self.printed.lock().unwrap());
        Ok(())
    }

    fn addresses(&self) -> Vec<String> {
        vec!["127.0.0.1:0".to_owned()]
    }

    fn site(&self) -> Option<Arc<dyn crate::platform::SiteFiles>> {
        Some(Arc::new(controller::tests::room::BareSite))
    }

    fn open(&self, from: Origin, wanted: Wanted, answer: Promise<Opened>) {
        files::open(
            from,
            |_| self.picked.lock().unwrap().take().into_iter().collect(),
            wanted,
            answer,
        );
    }

    fn save(
        &self,
        file: OutputFile,
        to: Destination,
        answer: Promise<Result<FileName, SaveError>>,
    ) {
        let (path, replace) = match to {
            Destination::Picker(_) => (self.picked.lock().unwrap().take(), true),
            Destination::Typed { path, replace } => (Some(path.into()), replace),
        };
        // Random typing must not save files about the computer that runs the test.
        if let Some(path) = path.filter(|path| path.starts_with(std::env::temp_dir())) {
            answer.keep(files::save(&file, &path, replace));
        }
    }

    fn speak(&self, utterance: Utterance) {
        self.spoken.lock().unwrap().push(utterance);
    }

    fn has_voice(&self, language: Language) -> bool {
        language != Language::Other
    }

    fn language_among(&self, _: &[Language]) -> Option<Language> {
        self.language
    }

    fn play(&self, cue: Cue) {
        self.heard.lock().unwrap().push(cue);
    }
}

struct Window {
    harness: Harness<'static, App>,
    desktop: Arc<FakeDesktop>,
    home: TempDir,
    copied: String,
}

fn name_of(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    node.label()
        .or_else(|| node.value().filter(|_| node.role() == Role::Label))
        .unwrap_or_default()
}

impl Window {
    /// In the arguments, `_` stands for a space.
    fn open(args: &str) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), args, window::USUAL)
    }

    fn open_in(home: TempDir, args: &str, size: Vec2) -> Self {
        Self::open_with(controller::tests::open(Some(home.path())), home, args, size)
    }

    fn open_with(controller: Controller, home: TempDir, args: &str, size: Vec2) -> Self {
        Self::open_on(FakeDesktop::default(), controller, home, args, size)
    }

    fn open_on(
        desktop: FakeDesktop,
        controller: Controller,
        home: TempDir,
        args: &str,
        size: Vec2,
    ) -> Self {
        let args = WindowArgs::parse_from(
            ["gangplank"]
                .into_iter()
                .chain(args.split_whitespace())
                .map(|arg| arg.replace('_', " ")),
        );
        let desktop = Arc::new(desktop);
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.5)
            .with_max_steps(20);
        let harness = builder.build_eframe(|made| {
            launch::prepare(&made.egui_ctx, args, controller, desktop.clone()).unwrap()
        });
        let mut window = Self {
            harness,
            desktop,
            home,
            copied: String::new(),
        };
        window.settle();
        window
    }

    fn restart(self) -> Self {
        Self::open_in(self.home, "", window::USUAL)
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn model(&self) -> &dyn Model {
        self.app().controller.round().unwrap().model()
    }

    /// Lets background work end, and the screen catch up with it.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    self.copied.clone_from(text);
                }
            }
            let app = self.harness.state_mut();
            let events = app.controller.wait(|_| {});
            app.react(events);
        }
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|_| true)
    }

    fn names(&self) -> Vec<String> {
        self.nodes().map(|node| name_of(&node)).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(self.shows(text), "no “{text}” in {:#?}", self.names());
    }

    /// The last control of this name, which is a dialog's if one is open. What follows a comma may be left out.
    #[track_caller]
    fn control(&self, name: &str) -> Node<'_> {
        let is_named = |node: &Node<'_>| {
            is_control(node)
                && name_of(node)
                    .strip_prefix(name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
        };
        self.nodes()
            .filter(is_named)
            .last()
            .unwrap_or_else(|| panic!("no control “{name}” in {:#?}", self.names()))
    }

    /// Clicks with the pointer, after scrolling to the control.
    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        self.control(name).scroll_to_me();
        self.harness.run_steps(4);
        self.control(name).click();
        self.settle();
        self
    }

    /// With so many seconds between the two clicks.
    fn click_twice(&mut self, pos: eframe::egui::Pos2, pause: f64) -> &mut Self {
        let (button, modifiers) = (
            eframe::egui::PointerButton::Primary,
            eframe::egui::Modifiers::NONE,
        );
        for pressed in [true, false, true, false] {
            let click = vec![
                Event::PointerMoved(pos),
                Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers,
                },
            ];
            for (events, wait) in [
                (click, 0.02),
                (Vec::new(), 0.02),
                (Vec::new(), if pressed { 0.02 } else { pause }),
            ] {
                let time = self.harness.ctx.time() + wait;
                let input = self.harness.input_mut();
                (input.time, input.events) = (Some(time), events);
                self.harness.step();
            }
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.settle();
        self
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.settle();
        self
    }

    /// Types it all within one frame, as the fastest typist would. A line end is Enter.
    fn type_text(&mut self, text: &str) -> &mut Self {
        let enter = |pressed| Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: eframe::egui::Modifiers::NONE,
        };
        let events = text.chars().flat_map(|c| {
            if c == '\n' {
                vec![enter(true), enter(false)]
            } else {
                vec![Event::Text(c.into())]
            }
        });
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        while !self
            .harness
            .ctx
            .plugin::<super::shell::pacer::Pacer>()
            .lock()
            .backlog
            .is_empty()
        {
            self.harness.step();
        }
        self.settle();
        self
    }

    /// Reaches a control with Tab alone.
    #[track_caller]
    fn tab_to(&mut self, name: &str) -> &mut Self {
        for _ in 0..100 {
            if self.control(name).is_focused() {
                return self;
            }
            self.harness.key_press(Key::Tab);
            self.harness.step();
        }
        panic!("Tab never reaches “{name}”");
    }

    /// Opens a file of this content through the picker.
    fn pick_file(&mut self, name: &str, content: impl AsRef<[u8]>) -> &mut Self {
        let path = self.home.path().join(name);
        std::fs::write(&path, content).unwrap();
        *self.desktop.picked.lock().unwrap() = Some(path);
        self.harness
            .key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::O);
        self.settle();
        self
    }
}

fn is_control(node: &Node<'_>) -> bool {
    use Role::{Button, CheckBox, ComboBox, PasswordInput, RadioButton, TextInput};
    matches!(
        node.accesskit_node().role(),
        Button | CheckBox | ComboBox | PasswordInput | RadioButton | TextInput
    )
}
