//! The screens. Each owns its state, which lasts for one visit.

use super::{
    round::RoundScreen,
    shell::action::{Action, Shell},
    widgets,
};
use crate::{
    controller::{Command, Controller, Event, PreviewCommand, Request, RoundCommand},
    model::Language,
    wording::{self, say},
};
mod about;
mod calendar;
mod cells;
mod chart;
mod editor;
mod harbour;
mod lists;
mod logbook;
mod preview;
mod results;
mod review;
mod settings;
mod tables;

pub use editor::{after_dropping_draft, has_unkept_draft, keep_draft};
use eframe::egui::{self, Context, Modifiers, Ui};
pub use settings::mute_button;

pub trait Screen: Send {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>);

    /// Every screen on the stack hears every event, the one that opened it too.
    fn hear(&mut self, _event: &Event, _link: &mut Shell<'_>) {}

    /// A key or a paste, before any widget sees it. True if it was used.
    fn take_input(
        &mut self,
        _ctx: &Context,
        _input: &egui::Event,
        _held: Modifiers,
        _link: &mut Shell<'_>,
    ) -> bool {
        false
    }

    /// What it needs read whenever it comes to the top.
    fn arrive(&mut self, _controller: &Controller) -> Option<Command> {
        None
    }

    /// What ends the work that it was waiting for.
    fn leave(&self) -> Option<Command> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Harbour,
    Round,
    Chart,
    Results,
    Review,
    Tables,
    Lists,
    Preview,
    Editor,
    Logbook,
    Settings,
    About,
}

impl Place {
    pub fn screen(self) -> Box<dyn Screen> {
        match self {
            Self::Harbour => Box::new(harbour::Harbour),
            Self::Round => Box::<RoundScreen>::default(),
            Self::Chart => Box::<chart::ChartScreen>::default(),
            Self::Results => Box::<results::ResultsScreen>::default(),
            Self::Review => Box::new(review::ReviewScreen),
            Self::Tables => Box::<tables::TablesScreen>::default(),
            Self::Lists => Box::<lists::ListsScreen>::default(),
            Self::Preview => Box::<preview::PreviewScreen>::default(),
            Self::Editor => Box::<editor::Editor>::default(),
            Self::Logbook => Box::<logbook::LogbookScreen>::default(),
            Self::Settings => Box::new(settings::SettingsScreen),
            Self::About => Box::new(about::About),
        }
    }

    /// What a screen reader calls it.
    pub fn name(self, controller: &Controller) -> String {
        match self {
            Self::Harbour => say!("harbour"),
            Self::Round => controller
                .round()
                .map(|current| current.model().rules().game().to_string())
                .unwrap_or_default(),
            Self::Chart => say!("voyage"),
            Self::Results => say!("results"),
            Self::Review => say!("review"),
            Self::Tables => say!("turn-the-tables"),
            Self::Lists => say!("word-lists"),
            Self::Preview => say!("preview-menus"),
            Self::Editor => say!("editor"),
            Self::Logbook => say!("logbook"),
            Self::Settings => say!("settings"),
            Self::About => say!("about"),
        }
    }

    /// The place that shows what an event has begun.
    pub fn opened_by(event: &Event) -> Option<Self> {
        match event {
            Event::Round(event) if event.opens_round() => Some(Self::Round),
            Event::ChartOpened => Some(Self::Chart),
            Event::ResultsOpened => Some(Self::Results),
            Event::ReviewBegan => Some(Self::Review),
            Event::TablesTurned => Some(Self::Tables),
            Event::PreviewOpened => Some(Self::Preview),
            Event::DraftOpened => Some(Self::Editor),
            _ => None,
        }
    }

    /// Whether Back leads from it to the Harbour, however it was reached.
    pub fn is_from_harbour(self) -> bool {
        matches!(self, Self::Round | Self::Chart)
    }
}

/// A screen with a title and a way back.
fn page(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    title: &str,
    content: impl FnOnce(&mut Ui, &mut Shell<'_>),
) {
    let back = widgets::page(ui, title, |ui| content(ui, shell));
    shell.ask_if(back, Action::Back);
}

/// Text pasted outside any field is a challenge code, or else a list of words.
fn take_paste(ctx: &Context, input: &egui::Event, shell: &mut Shell<'_>) -> bool {
    let (egui::Event::Paste(text), false) = (input, ctx.text_edit_focused()) else {
        return false;
    };
    match Request::challenge(text) {
        Ok(request) => shell.ask(RoundCommand::from(request)),
        Err(_) => shell.ask(PreviewCommand::Paste {
            text: text.clone(),
            name: say!("pasted-list"),
        }),
    }
    true
}

/// The languages as a menu, after the choice that leaves it to be guessed.
fn languages<T>(guessed: String, value: impl Fn(Language) -> T) -> Vec<(Option<T>, String)> {
    let mut languages = Language::ALL;
    languages.sort_by_key(|&language| language == Language::Other);
    let named =
        languages.map(|language| (Some(value(language)), wording::rules::language(language)));
    [(None, guessed)].into_iter().chain(named).collect()
}
