//! Catches the second half of a double click, which would press whatever the first half brought up.

use eframe::egui::{Id, Pos2, Rect, Sense, Ui, Vec2};

const DOUBLE_CLICK_SECONDS: f64 = 0.4;

/// What decides which controls are where: the visit, whether a dialog is open, and whether the round
/// is over.
type Scene = (u32, bool, bool);

#[derive(Default)]
pub struct ClickGuard {
    scene: Option<Scene>,
    /// Where the click was that last changed the scene, and until when that place is covered.
    cover: Option<(Pos2, f64)>,
}

impl ClickGuard {
    /// Comes after all else in a frame, so that it lies on top.
    pub fn show(&mut self, ui: &Ui, scene: Scene) {
        if self.scene.replace(scene) != Some(scene) {
            let click = ui.input(|input| {
                input
                    .pointer
                    .interact_pos()
                    .filter(|_| input.pointer.any_click())
            });
            self.cover = click.map(|place| (place, ui.time() + DOUBLE_CLICK_SECONDS));
        }
        if let Some((place, until)) = self.cover.filter(|&(_, until)| ui.time() < until) {
            ui.interact(
                Rect::from_center_size(place, Vec2::splat(16.0)),
                Id::unique("click guard"),
                Sense::CLICK,
            );
            ui.request_repaint_after_secs((until - ui.time()) as f32);
        }
    }
}
