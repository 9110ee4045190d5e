//! A bare eframe page with Gangplank's renderer, to measure its start-up against.

#![cfg_attr(not(target_family = "wasm"), allow(missing_docs))]
#![cfg(target_family = "wasm")]

use eframe::{
    egui::{CentralPanel, FontData, FontFamily, Ui},
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    fn drawn();
}

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        CentralPanel::default().show(ui, |ui| {
            ui.heading("A heading");
            _ = ui.button("A button");
        });
        drawn();
    }
}

/// egui's usual one, which the crate leaves out in a browser.
fn font() -> FontInsert {
    let family = InsertFontFamily {
        family: FontFamily::Proportional,
        priority: FontPriority::Highest,
    };
    FontInsert::new(
        "text",
        FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT),
        vec![family],
    )
}

/// Runs it on a canvas.
///
/// # Errors
/// If the browser cannot draw it.
#[wasm_bindgen(js_name = startEmpty)]
pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
    let options = eframe::WebOptions {
        dithering: false,
        ..Default::default()
    };
    eframe::WebRunner::new()
        .start(
            canvas,
            options,
            Box::new(|made| {
                made.egui_ctx.add_font(font());
                Ok(Box::new(Empty))
            }),
        )
        .await
}
