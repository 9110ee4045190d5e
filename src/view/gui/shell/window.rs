//! The window's size, zoom and theme, kept in step with the settings.

use eframe::egui::{
    Context, Event, Key, Modifiers, ThemePreference, Vec2, ViewportCommand, style::ScrollAnimation,
    vec2,
};

use super::context::Shell;
use crate::controller::{Settings, ThemeChoice};

pub const USUAL: Vec2 = vec2(1080.0, 720.0);
/// Every screen fits this many points, so no zoom may leave fewer.
pub const SMALLEST: Vec2 = vec2(640.0, 480.0);
/// The same for a phone that is held upright, with its browser's bars showing.
const SMALLEST_UPRIGHT: Vec2 = vec2(360.0, 500.0);
const ZOOMS: [f32; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];

/// The zoom moves in steps, as each new one draws every letter afresh.
const ZOOM_STEPS_PER_UNIT: f32 = 16.0;

/// Seconds that a size must last before it is stored, so that the steps of a drag are not.
const SETTLED: f32 = 0.5;

pub fn opening_size(settings: &Settings) -> Vec2 {
    settings
        .window
        .map(Vec2::from)
        .filter(|size| size.is_finite())
        .map_or(USUAL, |size| size.clamp(SMALLEST, USUAL * 8.0))
}

/// The zoom for a window. A big one shows the same things bigger, and `wanted` comes on top of that.
fn zoom(size: Vec2, wanted: f32) -> f32 {
    let for_size = (size / USUAL).min_elem().max(1.0);
    let wanted = wanted.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
    let is_upright = size.x < SMALLEST.x && size.x < size.y * 1.2;
    let smallest = if is_upright {
        SMALLEST_UPRIGHT
    } else {
        SMALLEST
    };
    let most = (size / smallest).min_elem();
    let zoom = (for_size * wanted).min(most);

    let steps = (zoom * ZOOM_STEPS_PER_UNIT + 0.01).floor();
    (steps / ZOOM_STEPS_PER_UNIT).clamp(0.5, 8.0)
}

/// The window's size as it would be with no zoom.
fn unzoomed_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The zoom that each of [`ZOOMS`] comes to in the window as it is now. One that would change
/// nothing is left out.
pub fn zoom_steps(ctx: &Context) -> Vec<(f32, f32)> {
    let size = unzoomed_size(ctx);
    let mut steps = ZOOMS.map(|wanted| (wanted, zoom(size, wanted))).to_vec();
    steps.dedup_by(|later, earlier| later.1 <= earlier.1);
    steps
}

fn zoom_by_keys(ctx: &Context, zoom: &mut Option<f32>) {
    let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    let now = ctx.zoom_factor();
    let steps = || zoom_steps(ctx).into_iter();

    if pressed(Key::Plus) || pressed(Key::Equals) {
        *zoom = steps()
            .find(|step| step.1 > now)
            .map(|step| step.0)
            .or(*zoom);
    } else if pressed(Key::Minus) {
        *zoom = steps()
            .rfind(|step| step.1 < now)
            .map(|step| step.0)
            .or(*zoom);
    } else if pressed(Key::Num0) {
        *zoom = None;
    }
}

fn follow_theme(ctx: &Context, choice: ThemeChoice) {
    ctx.set_theme(match choice {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    });
}

fn follow_motion(ctx: &Context, is_reduced: bool) {
    let wanted: f32 = if is_reduced { 0.0 } else { 0.1 };
    let now = ctx.global_style().animation_time;
    if now.total_cmp(&wanted).is_ne() {
        ctx.global_style_mut(|style| {
            style.animation_time = wanted;
            style.scroll_animation = ScrollAnimation::duration(wanted);
        });
    }
}

#[derive(Default)]
pub struct Window {
    /// egui has no modifier for the Windows key, which it reports only as a key.
    is_super_down: bool,
    size: Vec2,
    resized_at: f64,
}

impl Window {
    /// The modifiers as they are at this event, with Super as macOS's Cmd.
    pub fn modifiers(&mut self, event: &Event, before: Modifiers) -> Modifiers {
        match *event {
            Event::Key {
                key: Key::SuperLeft | Key::SuperRight,
                pressed,
                ..
            } => self.is_super_down = pressed && !cfg!(target_os = "macos"),
            // The desktop may have taken the key's release, with the focus.
            Event::WindowFocused(_) => self.is_super_down = false,
            _ => {}
        }

        let held = if let Event::Key { modifiers, .. } = *event {
            modifiers
        } else {
            before
        };
        Modifiers {
            mac_cmd: self.is_super_down || cfg!(target_os = "macos") && held.mac_cmd,
            ..held
        }
    }

    pub fn follow(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F11)) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }

        let size = unzoomed_size(ctx);
        if size != self.size {
            self.size = size;
            self.resized_at = ctx.time();
        }

        // A browser has its own size, and its own keys to zoom with.
        let is_own_window = !shell.desktop.is_browser();
        shell.configure(|settings| {
            if is_own_window {
                zoom_by_keys(ctx, &mut settings.zoom);
            }
            ctx.set_zoom_factor(zoom(size, settings.zoom.unwrap_or(1.0)));
            follow_theme(ctx, settings.theme);
            follow_motion(ctx, settings.reduced_motion);

            if settings.window.map_or(USUAL, Vec2::from) != size && !is_full && is_own_window {
                if ctx.time() - self.resized_at >= SETTLED.into() {
                    settings.window = Some(size.into());
                } else {
                    ctx.request_repaint_after_secs(SETTLED);
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_zoom_leaves_less_than_the_smallest_size() {
        for size in [
            SMALLEST,
            vec2(801.0, 599.0),
            USUAL,
            vec2(1920.0, 1080.0),
            vec2(3840.0, 2160.0),
            vec2(640.0, 2000.0),
        ] {
            for wanted in ZOOMS {
                assert!(
                    (size / zoom(size, wanted) - SMALLEST).min_elem() > -0.5,
                    "{size} at {wanted}"
                );
            }
        }
        let zooms = [
            zoom(USUAL, 1.0),
            zoom(vec2(1920.0, 1080.0), 1.0),
            zoom(USUAL, 1.25),
        ];
        assert_eq!(zooms.map(|zoom| (zoom * 100.0) as u32), [100, 150, 125]);
    }
}
