//! The window's size, zoom and theme, kept in step with the settings.

use eframe::egui::{Context, Event, Key, Modifiers, ThemePreference, Vec2, ViewportCommand, vec2};

use super::context::Shell;
use crate::controller::{Settings, ThemeChoice};

pub const USUAL: Vec2 = vec2(1080.0, 720.0);
/// Every screen fits this many points, so no zoom may leave fewer.
pub const SMALLEST: Vec2 = vec2(640.0, 480.0);
const ZOOMS: [f32; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];

pub fn opening_size(settings: &Settings) -> Vec2 {
    settings
        .window
        .map(Vec2::from)
        .filter(|size| size.is_finite())
        .map_or(USUAL, |size| size.clamp(SMALLEST, USUAL * 8.0))
}

/// A big window shows the same things bigger, and the player's own zoom comes on top of that.
fn zoom(size: Vec2, wanted: f32) -> f32 {
    let zoom = (size / USUAL).min_elem().max(1.0) * wanted.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
    // In steps, as each new zoom draws every letter afresh.
    ((zoom.min((size / SMALLEST).min_elem()) * 16.0 + 0.01).floor() / 16.0).clamp(0.5, 8.0)
}

/// The zoom that each of [`ZOOMS`] comes to in the window as it is now. One that would change
/// nothing is left out.
pub fn zoom_steps(ctx: &Context) -> Vec<(f32, f32)> {
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let mut steps = ZOOMS.map(|wanted| (wanted, zoom(size, wanted))).to_vec();
    steps.dedup_by(|later, earlier| later.1 <= earlier.1);
    steps
}

fn zoom_by_keys(ctx: &Context, zoom: &mut Option<f32>) {
    let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    let (now, steps) = (ctx.zoom_factor(), || zoom_steps(ctx).into_iter());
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
        const SETTLED: f32 = 0.5;
        let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F11)) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        if size != self.size {
            (self.size, self.resized_at) = (size, ctx.time());
        }
        shell.configure(|settings| {
            zoom_by_keys(ctx, &mut settings.zoom);
            ctx.set_zoom_factor(zoom(size, settings.zoom.unwrap_or(1.0)));
            ctx.set_theme(match settings.theme {
                ThemeChoice::System => ThemePreference::System,
                ThemeChoice::Light => ThemePreference::Light,
                ThemeChoice::Dark => ThemePreference::Dark,
            });
            let animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
            if ctx
                .global_style()
                .animation_time
                .total_cmp(&animation_time)
                .is_ne()
            {
                ctx.global_style_mut(|style| {
                    style.animation_time = animation_time;
                    style.scroll_animation =
                        eframe::egui::style::ScrollAnimation::duration(animation_time);
                });
            }
            // Stored once a drag has ended, not at each step of it.
            if settings.window.map_or(USUAL, Vec2::from) != size && !is_full {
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
