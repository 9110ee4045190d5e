//! The pirate scene, layer by layer. Places are in stage units: `assets/README.md` has the plan.

use std::{
    f32::consts::{PI, TAU},
    ops::RangeInclusive,
};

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
        art::{
            Picture, WHOLE,
            motion::Clock,
            picture,
            theme::{self, Palette, UNTINTED},
        },
        round::View,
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
/// Where the dog's feet are in his picture.
const FEET: Vec2 = vec2(150.0, 292.0);
/// Where the dog stands with all his allowance, and with none.
const WALK: RangeInclusive<f32> = 400.0..=1035.0;
const BARREL: Pos2 = pos2(1075.0, 552.0);
/// The height of the dog's feet, where the plank does not sag.
const FOOTING: f32 = PLANK.min.y + 3.0;
/// A walk has no more steps than this, however many guesses were lost at once.
const MOST_STEPS: f32 = 6.0;
/// Where each coin of a win lands, row by row: how many coins across, and how many up.
const HEAP: [(f32, f32); 14] = [
    (0.0, 0.0),
    (1.0, 0.0),
    (2.0, 0.0),
    (3.0, 0.0),
    (5.4, 0.0),
    (6.4, 0.0),
    (9.0, 0.0),
    (0.5, 1.0),
    (1.5, 1.0),
    (2.5, 1.0),
    (5.9, 1.0),
    (1.0, 2.0),
    (2.0, 2.0),
    (1.5, 3.0),
];

/// Where the parrot's words go, on the screen.
#[derive(Clone, Copy)]
pub struct Beak {
    pub tip: Pos2,
    /// The height above which they cover no one.
    pub headroom: f32,
}

/// Paints in stage units.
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
        let rect = self.to_screen * Rect::from_min_size(corner, size);
        picture.paint(self.painter, rect, tint);
    }

    fn mesh(&self, picture: Picture, corner: Pos2, size: Vec2) -> Mesh {
        let rect = self.to_screen * Rect::from_min_size(corner, size);
        picture.mesh(self.painter.ctx(), rect, UNTINTED)
    }

    /// Paints a picture rotated. `turns` are angles with their pivots, applied in order.
    fn put_turned(&self, picture: Picture, corner: Pos2, size: Vec2, turns: &[(f32, Pos2)]) {
        let mut mesh = self.mesh(picture, corner, size);
        for &(angle, pivot) in turns {
            mesh.rotate(Rot2::from_angle(angle), self.to_screen * pivot);
        }
        self.painter.add(mesh);
    }

    /// One band across the whole view, down to `bottom`, where the next band hides it.
    fn waves(&self, picture: Picture, top: f32, bottom: f32, speed: f32, tint: Color32) {
        let top = top + (self.tide * 1.3 + speed).sin() * 3.0;
        let share = ((bottom - top) / WAVE.y).min(0.99);
        let part = Rect::from_min_max(Pos2::ZERO, pos2(1.0, share));

        let texture = picture.texture(self.painter.ctx(), WAVE * self.to_screen.scaling);
        let mut mesh = Mesh::with_texture(texture);
        let mut left = self.seen.left() - (self.seen.left() - self.tide * speed).rem_euclid(WAVE.x);
        while left < self.seen.right() {
            let tile = Rect::from_min_size(pos2(left, top), vec2(WAVE.x, WAVE.y * share));
            mesh.add_rect_with_uv(self.to_screen * tile, part, tint);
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

    fn sky(&self, palette: &Palette) {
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

    fn sun(&self, left: f32, palette: &Palette) {
        let corner = pos2(left, if palette.is_dark { 225.0 } else { 190.0 });
        self.put(picture!("scene/sun"), corner, Vec2::splat(360.0), UNTINTED);
    }

    fn clouds(&self, corners: impl IntoIterator<Item = Pos2>, palette: &Palette) {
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

    fn horizon(&self, island: f32, palette: &Palette) {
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

    fn backdrop(&self, palette: &Palette) {
        self.sky(palette);
        self.sun(830.0, palette);

        let clouds = [
            pos2(560.0, 90.0),
            pos2(950.0, 40.0),
            pos2(1280.0, 150.0),
            pos2(620.0, -190.0),
        ];
        self.clouds(clouds, palette);

        let gulls = pos2(850.0, 150.0 + self.tide.sin() * 4.0);
        self.put(picture!("scene/gulls"), gulls, vec2(140.0, 70.0), UNTINTED);

        self.horizon(700.0, palette);
    }

    /// The plank, bent in strips as a beam is under a load at `load`.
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

            // Two triangles join this edge to the one before.
            if let Some(last) = (2 * strip).checked_sub(2) {
                mesh.indices
                    .extend([last, last + 1, last + 2, last + 1, last + 2, last + 3]);
            }
        }
        self.painter.add(mesh);
    }

    fn parrot(&self, view: &View<'_>) {
        let speech = view.clock.progress(view.state.said, 0.0, 0.7);
        let is_beak_open = (speech * 4.0) as u32 % 2 == 1;
        let parrot = if is_beak_open {
            picture!("scene/parrot-talk")
        } else {
            picture!("scene/parrot")
        };
        self.put(parrot, pos2(105.0, 135.0), vec2(150.0, 190.0), UNTINTED);
    }

    fn dog(&self, parts: &[Picture], feet: Pos2, lean: f32) {
        for &part in parts {
            self.put_turned(part, feet - FEET, DOG, &[(lean, feet)]);
        }
    }

    fn walking_dog(&self, view: &View<'_>, walk: &Walk) {
        let lean = (sag(walk.x + 10.0, walk.load) - sag(walk.x - 10.0, walk.load)) / 20.0;
        let feet = pos2(
            walk.x,
            FOOTING + sag(walk.x, walk.load) - walk.stride() * 10.0,
        );

        let joy = joy_progress(view);
        let wag = (joy * 5.0 * TAU).sin() * 0.45 * (1.0 - joy);
        let tail_root = feet - FEET + vec2(112.0, 232.0);
        let turns = [(wag, tail_root), (lean, feet)];
        self.put_turned(picture!("scene/dog-tail"), feet - FEET, DOG, &turns);

        let is_happy = joy < 1.0 && !view.model.rules().has_rows();
        let face = if is_happy {
            picture!("scene/dog-happy")
        } else {
            Mood::of(view).face
        };
        self.dog(&[walk.pose(), face], feet, lean);
    }

    /// A win: the chest appears, and the dog dances back along the plank.
    fn dancing_dog(&self, view: &View<'_>) {
        const BEATS: f32 = 8.0;
        let dance = view.clock.progress(view.state.paid, 0.0, 3.2);

        let chest = picture!("scene/treasure");
        let fade = UNTINTED.gamma_multiply((dance * 5.0).min(1.0));
        self.put(chest, pos2(500.0, 238.0), vec2(170.0, 120.0), fade);

        let from = place(view.model.rules().allowance(), view.model.guesses_left());
        let returned = easing::cubic_out((dance * 3.0).min(1.0));
        let x = lerp(from..=*WALK.start(), returned);
        let hop = (dance * BEATS * PI).sin().abs() * 24.0;
        let pose = if ((dance * BEATS) as u32).is_multiple_of(2) {
            picture!("scene/dog-dance-1")
        } else {
            picture!("scene/dog-dance-2")
        };
        self.dog(&[pose], pos2(x, FOOTING - hop), 0.0);
    }

    /// The coins of a win. Each is thrown from the chest, and lands in the heap.
    fn coins(&self, view: &View<'_>) {
        for (coin, (across, up)) in HEAP.into_iter().enumerate() {
            // Steps of the golden ratio scatter evenly from 0 to 1.
            let spread = (coin as f32 * 0.618).fract();
            let delay = 0.3 + coin as f32 * 0.12;
            let flight = view.clock.progress(view.state.paid, delay, 1.1);

            if flight > 0.0 {
                let rise = (flight * PI).sin() * (150.0 + spread * 90.0);
                let x = lerp(585.0..=688.0 + across * 27.0 + spread * 6.0, flight);
                let y = lerp(270.0..=PLANK.top() - 31.0 - up * 19.0, flight) - rise;

                let spin = (flight * 9.0 + spread * TAU, pos2(x, y + 17.0));
                let corner = pos2(x - 17.0, y);
                self.put_turned(picture!("scene/coin"), corner, Vec2::splat(34.0), &[spin]);
            }
        }
    }

    /// The fall, the splash and the barrel, which start `delay` seconds after the last miss.
    fn fallen_dog(&self, view: &View<'_>, delay: f32) {
        let part =
            |after: f32, seconds: f32| view.clock.progress(view.state.paid, delay + after, seconds);
        let fall = part(0.0, 0.45);
        let splash = part(0.35, 0.7);
        let risen = part(0.8, 0.7);

        let above_water = self.to_screen * self.seen.with_max_y(600.0);
        let painter = self.painter.with_clip_rect(above_water);
        let sea = Stage {
            painter: &painter,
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
            let feet = BARREL + vec2(0.0, 14.0 + depth);
            let lean = (self.tide * 1.4).sin() * 0.05;
            sea.dog(&[picture!("scene/dog-barrel")], feet, lean);
        }

        if splash > 0.0 && splash < 1.0 {
            let sunk = (1.0 - (splash * PI).sin()) * 240.0;
            let corner = BARREL - vec2(160.0, 215.0 - sunk);
            sea.put(
                picture!("scene/splash"),
                corner,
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
        let mut mesh = self.mesh(picture!("scene/shark"), corner, vec2(150.0, 100.0));

        // It narrows as it turns, and comes back mirrored.
        let centre = mesh.calc_bounds().center().x;
        let facing = (angle.cos() * 4.0).clamp(-1.0, 1.0);
        let stretch = facing.signum() * facing.abs().max(0.35);
        for vertex in &mut mesh.vertices {
            vertex.pos.x = centre + (vertex.pos.x - centre) * stretch;
        }
        self.painter.add(mesh);
    }
}

/// How far the plank dips at `x`.
fn sag(x: f32, load: f32) -> f32 {
    let share_out = |place: f32| ((place - PLANK.left() - 40.0) / (PLANK.width() - 40.0)).max(0.0);
    let near = share_out(x).min(share_out(load));
    let far = share_out(x).max(share_out(load));
    34.0 * near * near * (3.0 * far - near)
}

/// Where the dog stands with this much of his allowance left.
fn place(allowance: u8, left: u8) -> f32 {
    lerp(WALK, 1.0 - f32::from(left) / f32::from(allowance))
}

/// How far the dog's joy at a hit has run, from 0 to 1. With no hit it is over.
fn joy_progress(view: &View<'_>) -> f32 {
    let latest = view.model.turns().last();
    let was_hit = latest.is_some_and(|turn| turn.clue.revealed().0 > 0);
    if was_hit {
        view.clock.progress(view.state.played, 0.0, 1.2)
    } else {
        1.0
    }
}

struct Mood {
    face: Picture,
    /// What the catalogue knows it by.
    id: &'static str,
}

impl Mood {
    /// The shares of the allowance above which the dog is cocky, and no worse than worried.
    const COCKY_ABOVE: f32 = 0.7;
    const WORRIED_ABOVE: f32 = 0.3;

    fn of(view: &View<'_>) -> Self {
        let left = view.model.guesses_left();
        let share = f32::from(left) / f32::from(view.model.rules().allowance());

        let (face, id) = if share > Self::COCKY_ABOVE {
            (picture!("scene/dog-cocky"), "cocky")
        } else if share > Self::WORRIED_ABOVE && left > 1 {
            (picture!("scene/dog-worried"), "worried")
        } else {
            (picture!("scene/dog-terrified"), "terrified")
        };
        Self { face, id }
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
        let status = view.model.status();
        let is_lost = status == Status::Lost;
        let left_before = view.state.left_before;
        let left = if is_lost {
            0
        } else {
            view.model.guesses_left()
        };

        let steps = f32::from(left_before.saturating_sub(left)).min(MOST_STEPS);
        let least_seconds = if is_lost { 0.1 } else { 0.35 };
        let seconds = least_seconds + steps * 0.12;
        let done = view.clock.eased(view.state.paid, 0.0, seconds);

        let allowance = view.model.rules().allowance();
        let x = lerp(place(allowance, left_before)..=place(allowance, left), done);
        let load = match status {
            Status::Playing => x,
            Status::Won => 0.0,
            Status::Lost => {
                let sprung = view.clock.progress(view.state.paid, seconds, 0.8);
                lerp(x..=PLANK.left(), easing::bounce_out(sprung))
            }
        };

        Self {
            x,
            load,
            steps: steps * done,
            seconds,
            is_done: done >= 1.0,
        }
    }

    /// How high the dog is in his step, from 0 to 1.
    fn stride(&self) -> f32 {
        (self.steps * PI).sin().abs()
    }

    fn pose(&self) -> Picture {
        if self.stride() < 0.05 {
            picture!("scene/dog-stand")
        } else if ((self.steps * 2.0) as u32).is_multiple_of(2) {
            picture!("scene/dog-walk-1")
        } else {
            picture!("scene/dog-walk-2")
        }
    }
}

/// Fills the whole of `ui`, with the ship and plank inside `focus`.
pub fn show(ui: &mut Ui, focus: Rect, view: &View<'_>) -> Beak {
    let stage = Stage::new(ui.painter(), framing(ui.max_rect(), focus), view.clock);
    let walk = Walk::of(view);
    let status = view.model.status();
    let has_fallen = status == Status::Lost && walk.is_done;

    stage.backdrop(theme::palette(ui));
    stage.put(picture!("scene/ship"), SHIP.min, SHIP.size(), UNTINTED);
    stage.plank(walk.load);
    stage.parrot(view);
    stage.shark(780.0);

    if status == Status::Won {
        stage.dancing_dog(view);
        stage.coins(view);
    } else if !has_fallen {
        stage.walking_dog(view, &walk);
    }

    stage.middle_wave();
    if has_fallen {
        stage.fallen_dog(view, walk.seconds);
    }
    stage.front_wave();

    let beak = Beak {
        tip: stage.to_screen * pos2(250.0, 160.0),
        headroom: (stage.to_screen * pos2(0.0, 52.0)).y,
    };
    widgets::describe(ui, focus, Role::Image, &description(view));
    beak
}

/// Fits the stage to `focus`: centred and low, but never so that the ship's drawing ends in `body`.
fn framing(body: Rect, focus: Rect) -> TSTransform {
    let scaling = (focus.size() / FOCUS.size()).min_elem().max(0.05);
    let centred = pos2(
        focus.center().x - FOCUS.center().x * scaling,
        focus.bottom() - FOCUS.bottom() * scaling,
    );
    let corner = centred.min(body.min - SHIP.min.to_vec2() * scaling);
    TSTransform::new(corner.to_vec2(), scaling)
}

fn description(view: &View<'_>) -> String {
    match view.model.status() {
        Status::Won => say!("scene-won"),
        Status::Lost => say!("scene-lost"),
        Status::Playing => say!("scene-dog", mood = Mood::of(view).id),
    }
}

/// The sky and a calm sea behind a board, with the waves running into the dock below.
pub fn shore(ui: &Ui, clock: &Clock) {
    const SCALING: f32 = 0.5;
    let body = ui.max_rect();
    let palette = theme::palette(ui);
    let to_screen = TSTransform::new(vec2(body.left(), body.bottom() - 700.0 * SCALING), SCALING);
    let stage = Stage::new(ui.painter(), to_screen, clock);

    let top = stage.seen.top();
    let width = stage.seen.width();
    let clouds = [
        pos2(40.0, top + 90.0),
        pos2(width - 380.0, top + 60.0),
        pos2(260.0, top + 300.0),
    ];
    stage.sky(palette);
    stage.sun(width - 400.0, palette);
    stage.clouds(clouds, palette);

    stage.horizon(60.0, palette);
    stage.middle_wave();
    stage.front_wave();
}
