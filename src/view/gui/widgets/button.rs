//! A button with a label, a symbol or both.

use std::sync::Arc;

use eframe::egui::{
    Color32, Galley, Response, Sense, Ui, Widget,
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
use crate::view::gui::art::{
    Picture,
    theme::{self, Palette, Swatch},
};

/// The side of the symbol.
const SYMBOL: f32 = 20.0;
const PADDING: f32 = 12.0;
/// The space between the symbol and the label.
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

    /// A button with a symbol alone.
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

    fn colours(&self, palette: &Palette) -> Swatch {
        match (self.chosen, self.swatch) {
            (Some(true), Some(_)) => theme::PARCHMENT,
            (Some(true), None) => palette.chosen,
            (_, swatch) => swatch.unwrap_or(palette.button),
        }
    }

    /// The width before the label: the symbol, and the space after it.
    fn lead(&self) -> f32 {
        match self.symbol {
            None => 0.0,
            Some(_) if self.label.is_empty() => SYMBOL,
            Some(_) => SYMBOL + SPACE,
        }
    }

    /// Lays out the label. A long one gets smaller before it is cut.
    fn fitted_label(&self, ui: &Ui, ink: Color32) -> Arc<Galley> {
        let room = self.widest.min(ui.max_rect().width()) - self.lead() - 2.0 * PADDING;
        let at_size = |size: f32| {
            let mut job = LayoutJob::simple_singleline(self.label.clone(), theme::bold(size), ink);
            job.wrap = TextWrapping::truncate_at_width(room);
            bidi::lay_out(ui, job)
        };

        for size in [theme::BODY - 1.0, theme::SMALL - 1.0] {
            let galley = at_size(size);
            if !galley.elided {
                return galley;
            }
        }
        at_size(theme::SMALL - 2.0)
    }

    fn width(&self, ui: &Ui, content_width: f32) -> f32 {
        if ui.layout().horizontal_justify() {
            ui.available_width()
        } else if self.label.is_empty() {
            theme::CONTROL
        } else {
            self.narrowest
                .max(content_width + 2.0 * PADDING)
                .max(theme::CONTROL)
        }
    }

    fn role(&self) -> Role {
        if self.chosen.is_some() {
            Role::RadioButton
        } else {
            Role::Button
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let swatch = self.colours(theme::palette(ui));
        let galley = self.fitted_label(ui, swatch.ink);
        let is_cut = galley.elided || self.label.is_empty();
        let content_width = self.lead() + galley.size().x;

        let size = vec2(self.width(ui, content_width), theme::CONTROL);
        let (_, response) = ui.allocate_exact_size(size, Sense::click());
        let middle = pressable(ui, &response, swatch).center();

        let left = middle.x - content_width / 2.0;
        if let Some(symbol) = self.symbol {
            let centre = pos2(left + SYMBOL / 2.0, middle.y);
            symbol.stamp(ui.painter(), centre, SYMBOL, swatch.ink);
        }
        let corner = pos2(left + self.lead(), middle.y - galley.size().y / 2.0);
        ui.painter().galley(corner, galley, swatch.ink);

        present(ui, &response, self.role(), &self.name, self.chosen);
        match self.shortcut {
            Some(keys) => tip(response, &format!("{} ({keys})", self.name)),
            None if is_cut => tip(response, &self.name),
            None => response,
        }
    }
}
