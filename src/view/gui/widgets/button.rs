//! A button with a label, a symbol or both.

use eframe::egui::{
    Response, Sense, Ui, Widget,
    accesskit::Role,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{
    access::{present, tip},
    bidi,
    slab::pressable,
};
use crate::view::gui::{
    art::Picture,
    theme::{self, Swatch},
};

const SYMBOL: f32 = 20.0;
const PADDING: f32 = 12.0;
const SPACE: f32 = 6.0;

#[must_use]
pub struct Button {
    name: String,
    label: String,
    symbol: Option<Picture>,
    swatch: Option<Swatch>,
    chosen: Option<bool>,
    shortcut: Option<String>,
    widest: f32,
    narrowest: f32,
}

impl Button {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            label: name.clone(),
            name,
            symbol: None,
            swatch: None,
            chosen: None,
            shortcut: None,
            widest: f32::INFINITY,
            narrowest: 0.0,
        }
    }

    pub fn symbol(self, symbol: Picture) -> Self {
        Self {
            symbol: Some(symbol),
            ..self
        }
    }

    /// What is written on it, where that is shorter than its name.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }

    /// With a symbol alone.
    pub fn icon(name: impl Into<String>, symbol: Picture) -> Self {
        Self::new(name).label("").symbol(symbol)
    }

    pub fn labelled_if(self, room: bool) -> Self {
        if room { self } else { self.label("") }
    }

    pub fn swatch(self, swatch: Swatch) -> Self {
        Self {
            swatch: Some(swatch),
            ..self
        }
    }

    pub fn primary(self) -> Self {
        self.swatch(theme::GOLD)
    }

    pub fn on_bar(self) -> Self {
        self.swatch(theme::NAVY_BUTTON)
    }

    /// Makes it one of a set, of which one is chosen.
    pub fn chosen(self, chosen: bool) -> Self {
        Self {
            chosen: Some(chosen),
            ..self
        }
    }

    pub fn shortcut(self, keys: impl Into<String>) -> Self {
        Self {
            shortcut: Some(keys.into()),
            ..self
        }
    }

    pub fn widest(self, widest: f32) -> Self {
        Self { widest, ..self }
    }

    pub fn narrowest(self, narrowest: f32) -> Self {
        Self { narrowest, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    pub fn clicked_if(self, enabled: bool, ui: &mut Ui) -> bool {
        ui.add_enabled(enabled, self).clicked()
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = theme::palette(ui);
        let swatch = match (self.chosen, self.swatch) {
            (Some(true), Some(_)) => theme::PARCHMENT,
            (Some(true), None) => palette.chosen,
            (_, swatch) => swatch.unwrap_or(palette.button),
        };
        let lead = self.symbol.map_or(0.0, |_| {
            if self.label.is_empty() {
                SYMBOL
            } else {
                SYMBOL + SPACE
            }
        });
        let room = self.widest.min(ui.max_rect().width()) - lead - 2.0 * PADDING;
        let at_size = |size| {
            let mut job =
                LayoutJob::simple_singleline(self.label.clone(), theme::bold(size), swatch.ink);
            job.wrap = TextWrapping::truncate_at_width(room);
            bidi::lay_out(ui, job)
        };
        // A long label gets smaller before it is cut.
        let mut galleys = [theme::BODY - 1.0, theme::SMALL - 1.0]
            .into_iter()
            .map(at_size);
        let galley = galleys
            .find(|galley| !galley.elided)
            .unwrap_or_else(|| at_size(theme::SMALL - 2.0));
        let content = lead + galley.size().x;
        let width = if self.label.is_empty() {
            theme::CONTROL
        } else {
            self.narrowest.max(content + 2.0 * PADDING)
        };
        let width = if ui.layout().horizontal_justify() {
            ui.available_width()
        } else {
            width
        };

        let (_, response) = ui.allocate_exact_size(vec2(width, theme::CONTROL), Sense::click());
        let face = pressable(ui, &response, swatch);
        let left = face.center().x - content / 2.0;
        if let Some(symbol) = self.symbol {
            symbol.stamp(
                ui.painter(),
                pos2(left + SYMBOL / 2.0, face.center().y),
                SYMBOL,
                swatch.ink,
            );
        }
        let is_cut = galley.elided || self.label.is_empty();
        ui.painter().galley(
            pos2(left + lead, face.center().y - galley.size().y / 2.0),
            galley,
            swatch.ink,
        );

        let role = if self.chosen.is_some() {
            Role::RadioButton
        } else {
            Role::Button
        };
        present(ui, &response, role, &self.name, self.chosen);
        match self.shortcut {
            Some(keys) => tip(response, &format!("{} ({keys})", self.name)),
            None if is_cut => tip(response, &self.name),
            None => response,
        }
    }
}
