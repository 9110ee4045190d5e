//! Time, as animations see it. Nothing waits for one: each is drawn from how long ago it began.

use std::f32::consts::TAU;

use eframe::egui::{Context, Event, emath::easing};

/// The seconds after the last key or click at which the sea comes to rest.
const SEA_SECONDS: f32 = 4.0;
/// The last part of that time, over which it slows down.
const SLOWING_SECONDS: f32 = 1.5;
/// A longer frame counts as this many seconds, so that the sea does not jump.
const LONGEST_FRAME: f32 = 0.1;

/// When something happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment(Option<f64>);

impl Moment {
    pub fn now(ctx: &Context) -> Self {
        Self(Some(ctx.time()))
    }
}

#[derive(Default)]
pub struct Clock {
    ctx: Context,
    /// Whether motion is reduced. Everything has then always finished.
    still: bool,
    last_input: Moment,
    /// The seconds for which the sea has moved.
    tide: f32,
}

impl Clock {
    pub fn is_still(&self) -> bool {
        self.still
    }

    pub fn tick(&mut self, ctx: &Context, still: bool) {
        self.ctx = ctx.clone();
        self.still = still;

        let is_first_frame = self.last_input.0.is_none();
        if is_first_frame || ctx.input(|input| input.events.iter().any(is_key_or_click)) {
            self.last_input = Moment::now(ctx);
        }

        let frame_seconds = ctx.input(|input| input.stable_dt.min(LONGEST_FRAME));
        let seconds_left = SEA_SECONDS - self.since(self.last_input);
        let speed = (seconds_left / SLOWING_SECONDS).clamp(0.0, 1.0);
        self.tide += frame_seconds * speed;
    }

    fn since(&self, moment: Moment) -> f32 {
        match moment.0 {
            Some(then) if !self.still => (self.ctx.time() - then) as f32,
            _ => f32::INFINITY,
        }
    }

    /// How far something has run, from 0 to 1, that starts `delay` seconds after a moment. Until it
    /// is 1, more frames are asked for.
    pub fn progress(&self, moment: Moment, delay: f32, seconds: f32) -> f32 {
        let progress = ((self.since(moment) - delay) / seconds).clamp(0.0, 1.0);
        if progress < 1.0 {
            self.ctx.request_repaint();
        }
        progress
    }

    pub fn eased(&self, moment: Moment, delay: f32, seconds: f32) -> f32 {
        easing::sin_in_out(self.progress(moment, delay, seconds))
    }

    /// A wobble that dies away, between -1 and 1.
    pub fn wobble(&self, moment: Moment, seconds: f32, swings: f32) -> f32 {
        let progress = self.progress(moment, 0.0, seconds);
        (progress * swings * TAU).sin() * (1.0 - progress)
    }

    pub fn now(&self) -> Moment {
        Moment::now(&self.ctx)
    }

    /// The seconds for which the sea has moved. Until it is at rest, more frames are asked for.
    pub fn tide(&self) -> f32 {
        self.progress(self.last_input, 0.0, SEA_SECONDS);
        self.tide
    }
}

fn is_key_or_click(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_) | Event::Key { .. } | Event::PointerButton { .. }
    )
}
