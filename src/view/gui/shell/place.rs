//! The screens, as plain values to ask for.

use crate::{
    controller::{Controller, Event},
    wording::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Harbour,
    Round,
    Chart,
    Cabin,
    /// One homework's marks.
    Results,
    Child,
    Recital,
    Stages,
    Room,
    /// The names in a room, on a pupil's device.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    Roll,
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
    /// What a screen reader calls it.
    pub fn name(self, controller: &Controller) -> String {
        match self {
            Self::Harbour => say!("harbour"),
            Self::Round => controller
                .round()
                .map(|current| current.model().rules().game().to_string())
                .unwrap_or_default(),
            Self::Chart => say!("voyage"),
            Self::Cabin => say!("cabin"),
            Self::Results => say!("marks"),
            Self::Child => say!("report"),
            Self::Recital => say!("words"),
            Self::Stages => say!("homework"),
            Self::Room => say!("room"),
            Self::Roll => say!("roll-title"),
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
            Event::Collecting => Some(Self::Cabin),
            Event::MarksOpened(_) => Some(Self::Results),
            Event::ChildOpened(_) => Some(Self::Child),
            Event::LessonReady(_) | Event::DictationReady(_) => Some(Self::Recital),
            Event::HomeworkShown => Some(Self::Stages),
            Event::RoomOpened => Some(Self::Room),
            Event::ReviewBegan => Some(Self::Review),
            Event::TablesTurned => Some(Self::Tables),
            Event::PreviewOpened => Some(Self::Preview),
            Event::DraftOpened => Some(Self::Editor),
            _ => None,
        }
    }

    /// Whether Back leads from it to the Harbour, however it was reached.
    pub fn is_from_harbour(self) -> bool {
        matches!(self, Self::Round | Self::Chart | Self::Stages)
    }
}
