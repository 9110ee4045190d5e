//! Time, as animations see it. Nothing waits for one: each is drawn from how long ago it began.

use eframe::egui::{Context, Event, emath::easing};

/// The sea comes to rest this long after the last key or click.
const SWELL: f32 = 4.0;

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
    /// With reduced motion, everything has always finished.
    still: bool,
    stirred: Moment,
    /// The seconds for which the sea has moved.
    tide: f32,
}

impl Clock {
    pub fn tick(&mut self, ctx: &Context, still: bool) {
        (self.ctx, self.still) = (ctx.clone(), still);
        let is_input = |event: &Event| {
            matches!(
                event,
                Event::Text(_) | Event::Key { .. } | Event::PointerButton { .. }
            )
        };
        if self.stirred.0.is_none() || ctx.input(|input| input.events.iter().any(is_input)) {
            self.stirred = Moment::now(ctx);
        }
        self.tide += ctx.input(|input| input.stable_dt.min(0.1))
            * ((SWELL - self.since(self.stirred)) / 1.5).clamp(0.0, 1.0);
    }

    fn since(&self, moment: Moment) -> f32 {
        moment
            .0
            .filter(|_| !self.still)
            .map_or(f32::INFINITY, |then| (self.ctx.time() - then) as f32)
    }

    /// From 0 to 1, for something that starts `delay` seconds after a moment. Until it is 1, more
    /// frames are asked for.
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

    /// From -1 to 1: a wobble that dies away.
    pub fn wobble(&self, moment: Moment, seconds: f32, swings: f32) -> f32 {
        let progress = self.progress(moment, 0.0, seconds);
        (progress * swings * std::f32::consts::TAU).sin() * (1.0 - progress)
    }

    pub fn now(&self) -> Moment {
        Moment::now(&self.ctx)
    }

    pub fn tide(&self) -> f32 {
        self.progress(self.stirred, 0.0, SWELL);
        self.tide
    }
}
