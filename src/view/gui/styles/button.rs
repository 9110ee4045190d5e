//! The button that switches to a style.

use crate::{
    view::{
        gui::{art::symbol, widgets::Button},
        shared::style::Style,
    },
    wording::say,
};

pub fn button(style: Style) -> Button {
    match style {
        Style::Plank => Button::icon(say!("style-plank"), symbol::PLANK),
        Style::Classic => Button::icon(say!("style-classic"), symbol::TILES),
        Style::Console => Button::icon(say!("style-console"), symbol::CONSOLE),
    }
}
