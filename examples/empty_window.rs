//! A bare eframe window of Gangplank's size and renderer, to measure its start-up against.

use eframe::egui::{CentralPanel, ViewportBuilder};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([1080.0, 720.0]);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_ui_native("Empty window", options, |ui, _| {
        CentralPanel::default().show(ui, |ui| {
            ui.heading("A heading");
            _ = ui.button("A button");
        });
    })
}
