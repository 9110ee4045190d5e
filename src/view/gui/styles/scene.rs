//! The pirate scene, layer by layer. Places are in stage units: `assets/README.md` has the plan.

use std::f32::consts::{PI, TAU};

use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Ui, Vec2,
    accesskit::Role,
    emath::{Rot2, TSTransform, easing, lerp},
    epaint::Vertex,
    pos2, vec2,
};

use crate::{
    model::Status,
    view::gui::{
        art::{Picture, WHOLE, picture},
        motion::Clock,
        round::View,
        theme::{self, UNTINTED},
        widgets,
    },
    wording::say,
};

/// What must always be in view.
const FOCUS: Rect = Rect::from_min_max(pos2(60.0, -20.0), pos2(1190.0, 590.0));
const SHIP: Rect = Rect::from_min_max(pos2(-400.0, -600.0), pos2(500.0, 600.0));
const PLANK: Rect = Rect::from_min_max(pos2(420.0, 348.0), pos2(1040.0, 384.0));
const HORIZON: f32 = 420.0;
const WAVE: Vec2 = vec2(400.0, 200.0);
const DOG: Vec2 = Vec2::splat(300.0);
const FEET: Vec2 = vec2(150.0, 292.0);
/// Where the dog stands with all his allowance, and with none.
const WALK: std::ops::RangeInclusive<f32> = 400.0..=1035.0;
const BARREL: Pos2 = pos2(1075.0, 552.0);

/// Where the parrot's words go, on the screen.
#[derive(Clone, Copy)]
pub struct Beak {
    pub tip: Pos2,
    /// Above this, they cover no one.
    pub headroom: f32,
}

struct Stage<'a> {
    painter: &'a Painter,
    to_screen: TSTransform,
    /// All that the window shows.
    seen: Rect,
    tide: f32,
}

impl<'a> Stage<'a> {
    fn new(painter: &'a Painter, to_screen: TSTransform, clock: &Clock) -> Self {
        Self {
            painter,
            to_screen,
            seen: to_screen.inverse() * painter.clip_rect(),
            tide: clock.tide(),
        }
    }

    fn put(&self, picture: Picture, corner: Pos2, size: Vec2, tint: Color32) {
        picture.paint(
            self.painter,
            self.to_screen * Rect::from_min_size(corner, size),
            tint,
        );
    }

    /// `turns` are angles with their pivots, applied in order.
    fn put_turned(&self, picture: Picture, corner: Pos2, size: Vec2, turns: &[(f32, Pos2)]) {
        let mut mesh = picture.mesh(
            self.painter.ctx(),
            self.to_screen * Rect::from_min_size(corner, size),
            UNTINTED,
        );
        turns.iter().for_each(|&(angle, pivot)| {
            mesh.rotate(Rot2::from_angle(angle), self.to_screen * pivot);
        });
        self.painter.add(mesh);
    }

    /// One band across the whole view, down to `bottom`, where the next band hides it.
    fn waves(&self, picture: Picture, top: f32, bottom: f32, speed: f32, tint: Color32) {
        let top = top + (self.tide * 1.3 + speed).sin() * 3.0;
        let texture = picture.texture(self.painter.ctx(), WAVE * self.to_screen.scaling);
        let share = ((bottom - top) / WAVE.y).min(0.99);
        let mut mesh = Mesh::with_texture(texture);
        let mut left = self.seen.left() - (self.seen.left() - self.tide * speed).rem_euclid(WAVE.x);
        while left < self.seen.right() {
            let tile = Rect::from_min_size(pos2(left, top), vec2(WAVE.x, WAVE.y * share));
            mesh.add_rect_with_uv(
                self.to_screen * tile,
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, share)),
                tint,
            );
            left += WAVE.x;
        }
        self.painter.add(mesh);
    }

    fn middle_wave(&self) {
        self.waves(picture!("scene/wave-middle"), 480.0, 620.0, -11.0, UNTINTED);
    }

    fn front_wave(&self) {
        self.waves(picture!("scene/wave-front"), 535.0, 735.0, 16.0, UNTINTED);
        self.painter.rect_filled(
            self.to_screen * self.seen.with_min_y(725.0),
            0.0,
            theme::SEA.fill,
        );
    }

    fn sky(&self, palette: &theme::Palette) {
        let sky = if palette.is_dark {
            picture!("scene/sky-night")
        } else {
            picture!("scene/sky")
        };
        // The sky is the same all the way across, so a thin strip of it is stretched.
        let texture = sky.texture(self.painter.ctx(), vec2(2.0, 96.0));
        self.painter.image(
            texture,
            self.to_screen * self.seen.with_max_y(HORIZON + 10.0),
            WHOLE,
            UNTINTED,
        );
    }

    fn sun(&self, left: f32, palette: &theme::Palette) {
        let corner = pos2(left, if palette.is_dark { 225.0 } else { 190.0 });
        self.put(picture!("scene/sun"), corner, Vec2::splat(360.0), UNTINTED);
    }

    fn clouds(&self, corners: impl IntoIterator<Item = Pos2>, palette: &theme::Palette) {
        let clouds = [
            (picture!("scene/cloud-1"), 3.0),
            (picture!("scene/cloud-2"), 2.0),
            (picture!("scene/cloud-3"), 4.0),
        ];
        for (corner, (cloud, speed)) in corners.into_iter().zip(clouds.into_iter().cycle()) {
            let drift = vec2((self.tide * speed / 40.0).sin() * 40.0, 0.0);
            self.put(cloud, corner + drift, vec2(320.0, 110.0), palette.daylight);
        }
    }

    fn horizon(&self, island: f32, palette: &theme::Palette) {
        self.put(
            picture!("scene/island"),
            pos2(island, 262.0),
            vec2(340.0, 170.0),
            palette.daylight,
        );
        self.waves(
            picture!("scene/wave-back"),
            405.0,
            540.0,
            6.0,
            palette.daylight,
        );
    }

    fn backdrop(&self, palette: &theme::Palette) {
        self.sky(palette);
        self.sun(830.0, palette);
        self.clouds(
            [
                pos2(560.0, 90.0),
                pos2(950.0, 40.0),
                pos2(1280.0, 150.0),
                pos2(620.0, -190.0),
            ],
            palette,
        );
        self.put(
            picture!("scene/gulls"),
            pos2(850.0, 150.0 + self.tide.sin() * 4.0),
            vec2(140.0, 70.0),
            UNTINTED,
        );
        self.horizon(700.0, palette);
    }

    /// Bent in strips, as a beam is under a load at `load`.
    fn plank(&self, load: f32) {
        const STRIPS: u32 = 24;
        let texture = picture!("scene/plank")
            .texture(self.painter.ctx(), PLANK.size() * self.to_screen.scaling);
        let mut mesh = Mesh::with_texture(texture);
        for strip in 0..=STRIPS {
            let along = strip as f32 / STRIPS as f32;
            let x = lerp(PLANK.x_range(), along);
            for (y, down) in [(PLANK.top(), 0.0), (PLANK.bottom(), 1.0)] {
                mesh.vertices.push(Vertex {
                    pos: self.to_screen * pos2(x, y + sag(x, load)),
                    uv: pos2(along, down),
                    color: UNTINTED,
                });
            }
            if let Some(last) = (2 * strip).checked_sub(2) {
                mesh.indices
                    .extend([last, last + 1, last + 2, last + 1, last + 2, last + 3]);
            }
        }
        self.painter.add(mesh);
    }

    fn dog(&self, parts: &[Picture], feet: Pos2, lean: f32) {
        parts
            .iter()
            .for_each(|&part| self.put_turned(part, feet - FEET, DOG, &[(lean, feet)]));
    }

    fn walker(&self, view: &View<'_>, walk: &Walk) {
        let lean = (sag(walk.x + 10.0, walk.load) - sag(walk.x - 10.0, walk.load)) / 20.0;
        let stride = (walk.steps * PI).sin().abs();
        let feet = pos2(
            walk.x,
            PLANK.top() + 3.0 + sag(walk.x, walk.load) - stride * 10.0,
        );
        let was_hit = view
            .model
            .turns()
            .last()
            .is_some_and(|turn| turn.clue.revealed().0 > 0);
        let joy = if was_hit {
            view.clock.progress(view.live.played, 0.0, 1.2)
        } else {
            1.0
        };
        let wag = (joy * 5.0 * TAU).sin() * 0.45 * (1.0 - joy);
        self.put_turned(
            picture!("scene/dog-tail"),
            feet - FEET,
            DOG,
            &[(wag, feet - FEET + vec2(112.0, 232.0)), (lean, feet)],
        );
        let body = match walk.steps {
            _ if stride < 0.05 => picture!("scene/dog-stand"),
            steps if ((steps * 2.0) as u32).is_multiple_of(2) => picture!("scene/dog-walk-1"),
            _ => picture!("scene/dog-walk-2"),
        };
        self.dog(
            &[
                body,
                if joy < 1.0 && !view.model.rules().has_rows() {
                    picture!("scene/dog-happy")
                } else {
                    mood(view).0
                },
            ],
            feet,
            lean,
        );
    }

    fn dancer(&self, view: &View<'_>) {
        const BEATS: f32 = 8.0;
        let dance = view.clock.progress(view.live.paid, 0.0, 3.2);
        let from = place(view.model.rules().allowance(), view.model.guesses_left());
        let x = lerp(
            from..=*WALK.start(),
            easing::cubic_out((dance * 3.0).min(1.0)),
        );
        self.put(
            picture!("scene/treasure"),
            pos2(500.0, 238.0),
            vec2(170.0, 120.0),
            UNTINTED.gamma_multiply((dance * 5.0).min(1.0)),
        );
        let pose = if ((dance * BEATS) as u32).is_multiple_of(2) {
            picture!("scene/dog-dance-1")
        } else {
            picture!("scene/dog-dance-2")
        };
        self.dog(
            &[pose],
            pos2(
                x,
                PLANK.top() + 3.0 - (dance * BEATS * PI).sin().abs() * 24.0,
            ),
            0.0,
        );
        // Each is thrown from the chest, and lands in a heap: how many coins across, and how many up.
        let heap = [
            (0.0, 0.0),
            (1.0, 0.0),
            (2.0, 0.0),
            (3.0, 0.0),
            (5.4, 0.0),
            (6.4, 0.0),
            (9.0, 0.0),
        ];
        let on_top = [
            (0.5, 1.0),
            (1.5, 1.0),
            (2.5, 1.0),
            (5.9, 1.0),
            (1.0, 2.0),
            (2.0, 2.0),
            (1.5, 3.0),
        ];
        for (coin, (across, up)) in heap.into_iter().chain(on_top).enumerate() {
            let spread = (coin as f32 * 0.618).fract();
            let flight = view
                .clock
                .progress(view.live.paid, 0.3 + coin as f32 * 0.12, 1.1);
            let x = lerp(585.0..=688.0 + across * 27.0 + spread * 6.0, flight);
            let y = lerp(270.0..=PLANK.top() - 31.0 - up * 19.0, flight)
                - (flight * PI).sin() * (150.0 + spread * 90.0);
            if flight > 0.0 {
                self.put_turned(
                    picture!("scene/coin"),
                    pos2(x - 17.0, y),
                    Vec2::splat(34.0),
                    &[(flight * 9.0 + spread * TAU, pos2(x, y + 17.0))],
                );
            }
        }
    }

    /// The fall, the splash and the barrel, which start `delay` seconds after the last miss.
    fn castaway(&self, view: &View<'_>, delay: f32) {
        let part = |after, seconds| view.clock.progress(view.live.paid, delay + after, seconds);
        let (fall, splash, risen) = (part(0.0, 0.45), part(0.35, 0.7), part(0.8, 0.7));
        let sea = Stage {
            painter: &self
                .painter
                .with_clip_rect(self.to_screen * self.seen.with_max_y(600.0)),
            ..*self
        };
        if fall < 1.0 {
            let feet = pos2(
                lerp(*WALK.end()..=BARREL.x, fall),
                lerp(PLANK.top() + 60.0..=900.0, fall * fall),
            );
            sea.dog(&[picture!("scene/dog-fall")], feet, fall * 0.3);
        }
        if risen > 0.0 {
            let depth = (1.0 - easing::back_out(risen)) * 300.0 + (self.tide * 2.0).sin() * 4.0;
            sea.dog(
                &[picture!("scene/dog-barrel")],
                BARREL + vec2(0.0, 14.0 + depth),
                (self.tide * 1.4).sin() * 0.05,
            );
        }
        if splash > 0.0 && splash < 1.0 {
            let sunk = (1.0 - (splash * PI).sin()) * 240.0;
            sea.put(
                picture!("scene/splash"),
                BARREL - vec2(160.0, 215.0 - sunk),
                vec2(320.0, 240.0),
                UNTINTED,
            );
        }
    }

    fn shark(&self, middle: f32) {
        let angle = self.tide * 0.7;
        let corner = pos2(
            middle - 75.0 + angle.sin() * 90.0,
            412.0 + angle.cos() * 8.0,
        );
        let mut mesh = picture!("scene/shark").mesh(
            self.painter.ctx(),
            self.to_screen * Rect::from_min_size(corner, vec2(150.0, 100.0)),
            UNTINTED,
        );
        // It narrows as it turns, and comes back mirrored.
        let (centre, facing) = (
            mesh.calc_bounds().center().x,
            (angle.cos() * 4.0).clamp(-1.0, 1.0),
        );
        let facing = facing.signum() * facing.abs().max(0.35);
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.pos.x = centre + (vertex.pos.x - centre) * facing);
        self.painter.add(mesh);
    }
}

/// How far the plank dips at `x`.
fn sag(x: f32, load: f32) -> f32 {
    let [x, load] =
        [x, load].map(|place| ((place - PLANK.left() - 40.0) / (PLANK.width() - 40.0)).max(0.0));
    let (near, far) = (x.min(load), x.max(load));
    34.0 * near * near * (3.0 * far - near)
}

fn place(allowance: u8, left: u8) -> f32 {
    lerp(WALK, 1.0 - f32::from(left) / f32::from(allowance))
}

fn mood(view: &View<'_>) -> (Picture, &'static str) {
    let (left, all) = (view.model.guesses_left(), view.model.rules().allowance());
    match f32::from(left) / f32::from(all) {
        share if share > 0.7 => (picture!("scene/dog-cocky"), "cocky"),
        share if share > 0.3 && left > 1 => (picture!("scene/dog-worried"), "worried"),
        _ => (picture!("scene/dog-terrified"), "terrified"),
    }
}

/// The dog's latest walk: a step for each guess lost.
struct Walk {
    x: f32,
    /// Where the weight is. It leaves the plank when he does.
    load: f32,
    steps: f32,
    seconds: f32,
    is_done: bool,
}

impl Walk {
    fn of(view: &View<'_>) -> Self {
        let (model, allowance) = (view.model, view.model.rules().allowance());
        let left = if model.status() == Status::Lost {
            0
        } else {
            model.guesses_left()
        };
        let steps = f32::from(view.live.left_before.saturating_sub(left)).min(6.0);
        let seconds = if model.status() == Status::Lost {
            0.1
        } else {
            0.35
        } + steps * 0.12;
        let done = view.clock.eased(view.live.paid, 0.0, seconds);
        let x = lerp(
            place(allowance, view.live.left_before)..=place(allowance, left),
            done,
        );
        let load = match model.status() {
            Status::Playing => x,
            Status::Won => 0.0,
            Status::Lost => lerp(
                x..=PLANK.left(),
                easing::bounce_out(view.clock.progress(view.live.paid, seconds, 0.8)),
            ),
        };
        Self {
            x,
            load,
            steps: steps * done,
            seconds,
            is_done: done >= 1.0,
        }
    }
}

/// Fills the whole of `ui`, with the ship and plank inside `focus`.
pub fn show(ui: &mut Ui, focus: Rect, view: &View<'_>) -> Beak {
    let (body, palette) = (ui.max_rect(), theme::palette(ui));
    let scaling = (focus.size() / FOCUS.size()).min_elem().max(0.05);
    // Centred and low, but never so that the ship's drawing ends in view.
    let corner = pos2(
        focus.center().x - FOCUS.center().x * scaling,
        focus.bottom() - FOCUS.bottom() * scaling,
    );
    let corner = corner.min(body.min - SHIP.min.to_vec2() * scaling);
    let stage = Stage::new(
        ui.painter(),
        TSTransform::new(corner.to_vec2(), scaling),
        view.clock,
    );
    let (walk, status) = (Walk::of(view), view.model.status());
    let has_fallen = status == Status::Lost && walk.is_done;

    stage.backdrop(palette);
    stage.put(picture!("scene/ship"), SHIP.min, SHIP.size(), UNTINTED);
    stage.plank(walk.load);
    let speech = view.clock.progress(view.live.said, 0.0, 0.7);
    let parrot = if (speech * 4.0) as u32 % 2 == 1 {
        picture!("scene/parrot-talk")
    } else {
        picture!("scene/parrot")
    };
    stage.put(parrot, pos2(105.0, 135.0), vec2(150.0, 190.0), UNTINTED);
    stage.shark(780.0);
    match status {
        Status::Won => stage.dancer(view),
        _ if has_fallen => {}
        _ => stage.walker(view, &walk),
    }
    stage.middle_wave();
    if has_fallen {
        stage.castaway(view, walk.seconds);
    }
    stage.front_wave();

    let beak = Beak {
        tip: stage.to_screen * pos2(250.0, 160.0),
        headroom: (stage.to_screen * pos2(0.0, 52.0)).y,
    };
    let description = match status {
        Status::Won => say!("scene-won"),
        Status::Lost => say!("scene-lost"),
        Status::Playing => say!("scene-dog", mood = mood(view).1),
    };
    widgets::describe(ui, focus, Role::Image, &description);
    beak
}

/// The sky and a calm sea behind a board, with the waves running into the dock below.
pub fn shore(ui: &Ui, clock: &Clock) {
    const SCALING: f32 = 0.5;
    let (body, palette) = (ui.max_rect(), theme::palette(ui));
    let to_screen = TSTransform::new(vec2(body.left(), body.bottom() - 700.0 * SCALING), SCALING);
    let stage = Stage::new(ui.painter(), to_screen, clock);
    stage.sky(palette);
    let (top, width) = (stage.seen.top(), stage.seen.width());
    stage.sun(width - 400.0, palette);
    stage.clouds(
        [
            pos2(40.0, top + 90.0),
            pos2(width - 380.0, top + 60.0),
            pos2(260.0, top + 300.0),
        ],
        palette,
    );
    stage.horizon(60.0, palette);
    stage.middle_wave();
    stage.front_wave();
}
