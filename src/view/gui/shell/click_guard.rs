//! Catches the second half of a double click, which would press whatever the first half brought up.
//!
//! It drops the click before egui sees it, because no widget can lie on top of a dialog.

use super::action::Prompt;
use std::mem::Discriminant;

use eframe::egui::{Context, Event, Plugin, Pos2, RawInput};

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// How far the pointer may move between the halves of a double click, in points.
const REACH: f32 = 8.0;

/// What decides which controls are where: the visit, which dialog is open, and whether the round is
/// over.
pub type Scene = (u32, Option<Discriminant<Prompt>>, bool);

#[derive(Default)]
pub struct ClickGuard {
    scene: Option<Scene>,
    /// Where the click was that last changed the scene, and until when that place is covered.
    cover: Option<(Pos2, f64)>,
}

impl ClickGuard {
    /// Covers this frame's click if the scene has changed. It comes at the end of each frame.
    pub fn watch(ctx: &Context, scene: Scene) {
        let was = ctx.plugin_or_default::<Self>().lock().scene.replace(scene);
        if was != Some(scene) {
            Self::cover_this_click(ctx);
        }
    }

    /// Covers the place of this frame's click, which has moved other controls under the pointer.
    pub fn cover_this_click(ctx: &Context) {
        if !ctx.input(|input| input.pointer.any_click()) {
            return;
        }

        if let Some(place) = ctx.input(|input| input.pointer.interact_pos()) {
            let until = ctx.time() + DOUBLE_CLICK_SECONDS;
            ctx.plugin_or_default::<Self>().lock().cover = Some((place, until));
        }
    }
}

impl Plugin for ClickGuard {
    fn debug_name(&self) -> &'static str {
        "click-guard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input
            .time
            .unwrap_or_else(|| ctx.time() + f64::from(input.predicted_dt));
        self.cover.take_if(|(_, until)| now >= *until);

        if let Some((place, _)) = self.cover {
            input.events.retain(|event| !is_click_near(event, place));
        }
    }
}

fn is_click_near(event: &Event, place: Pos2) -> bool {
    matches!(event, Event::PointerButton { pos, .. } if pos.distance(place) <= REACH)
}
