//! The class's ships, sailing from the harbour to the island. A ship moves on with each word, right or wrong.

use eframe::{
    egui::{Align2, Id, Pos2, Rangef, Rect, Ui, Vec2, accesskit::Role, lerp, pos2, vec2},
    epaint::RectShape,
};

use crate::{
    controller::Seat,
    view::gui::{
        art::{motion::Clock, picture, theme},
        widgets,
    },
    wording::say,
};

/// The share of the picture that is sky.
const SKY: f32 = 0.2;

/// The natural sizes of the two shores.
const HARBOUR: Vec2 = vec2(260.0, 860.0);
const ISLAND: Vec2 = vec2(340.0, 860.0);

/// Where a ship's waterline is, as a share of its height.
const WATERLINE: f32 = 0.85;

/// The most ships that fit one above another. Past that, they shrink no further and make way instead.
const MOST_ABREAST: usize = 12;

/// With more ships than this, there is no room for names.
const MOST_NAMED: usize = 60;

/// How far a ship goes out of its way for others, in quarters of its length.
const MOST_SHIFTS: i8 = 14;

const SAILING_SECONDS: f32 = 1.2;

struct Ship<'a> {
    seat: &'a Seat,
    /// The middle of its waterline.
    place: Pos2,
    side: f32,
    swatch: theme::Swatch,
}

pub fn show(ui: &mut Ui, rect: Rect, clock: &Clock, seats: &[Seat]) {
    let painter = ui.painter_at(rect);
    picture!("room/sea").cover(
        &painter,
        RectShape::filled(rect, 0.0, theme::UNTINTED),
        vec2(1920.0, 1080.0),
        vec2(0.5, SKY),
    );
    let sea = rect.with_min_y(rect.top() + rect.height() * SKY);
    let harbour =
        Align2::LEFT_BOTTOM.align_size_within_rect(HARBOUR * sea.height() / HARBOUR.y, sea);
    let island = Align2::RIGHT_BOTTOM.align_size_within_rect(ISLAND * sea.height() / ISLAND.y, sea);
    picture!("room/harbour").paint(&painter, harbour, theme::UNTINTED);
    picture!("room/island").paint(&painter, island, theme::UNTINTED);

    let water = sea
        .with_min_x(harbour.left() + harbour.width() * 0.75)
        .with_max_x(island.left() + island.width() * 0.25);
    let ships = ships(ui, water, clock, seats);
    for ship in &ships {
        ship.paint(ui);
    }
    for ship in &ships {
        ship.name(ui, ships.len() <= MOST_NAMED);
    }
}

/// A lane for each name on the roll, so that no ship moves sideways when another joins.
fn ships<'a>(ui: &Ui, water: Rect, clock: &Clock, seats: &'a [Seat]) -> Vec<Ship<'a>> {
    let files = seats.len().div_ceil(MOST_ABREAST).clamp(1, 3);
    let side = (water.height() / seats.len().div_ceil(files).max(1) as f32 * 1.25)
        .clamp(26.0, water.height() * 0.27)
        .round();
    let lanes = water
        .with_min_y(water.top() + side * 0.55)
        .with_max_y(water.bottom() - theme::TITLE);
    let pitch = lanes.height() / seats.len().max(1) as f32;
    let course = Rangef::new(water.left() + side / 2.0, water.right() - side / 2.0);
    let seconds = if clock.is_still() {
        0.0
    } else {
        SAILING_SECONDS
    };

    let mut berths: Vec<Pos2> = Vec::new();
    let mut ships = Vec::new();
    for (lane, seat) in seats.iter().enumerate().filter(|(_, seat)| seat.is_taken()) {
        let due = pos2(
            lerp(course, seat.answered as f32 / seat.words as f32),
            lanes.top() + pitch * (lane as f32 + 0.5),
        );
        let berth = clear_water(due, side, course, &berths);
        berths.push(berth);

        let sailed = (berth.x - course.min) / course.span().max(1.0);
        let sailed = ui.animate_value_with_time(Id::unique(("ship", lane)), sailed, seconds);
        ships.push(Ship {
            seat,
            place: pos2(lerp(course, sailed), berth.y),
            side,
            swatch: theme::crew(lane + lane / 6),
        });
    }
    ships
}

/// The nearest place in its lane where a ship hides no other.
fn clear_water(due: Pos2, side: f32, course: Rangef, others: &[Pos2]) -> Pos2 {
    let is_clear = |place: &Pos2| {
        let mut near = others
            .iter()
            .rev()
            .take_while(|other| place.y - other.y < side);
        course.contains(place.x) && near.all(|other| (other.x - place.x).abs() >= side)
    };
    let shifts = (0..=MOST_SHIFTS).flat_map(|shift| [-shift, shift]);
    let mut places = shifts.map(|shift| due + vec2(f32::from(shift) * side / 4.0, 0.0));
    places.find(is_clear).unwrap_or(due)
}

impl Ship<'_> {
    fn rect(&self) -> Rect {
        Rect::from_min_size(
            self.place - vec2(0.5, WATERLINE) * self.side,
            Vec2::splat(self.side),
        )
    }

    fn paint(&self, ui: &Ui) {
        let rect = self.rect();
        if self.seat.answered > 0 && !self.seat.is_finished() {
            let wake = Rect::from_min_size(
                rect.min + vec2(-0.8, 0.765) * self.side,
                vec2(1.0, 0.2) * self.side,
            );
            picture!("room/wake").paint(ui.painter(), wake, theme::UNTINTED);
        }
        picture!("room/hull").paint(ui.painter(), rect, theme::UNTINTED);
        picture!("room/sails").paint(ui.painter(), rect, self.swatch.fill);
    }

    /// The name hangs under the ship, and turns gold at the island.
    fn name(&self, ui: &mut Ui, is_shown: bool) {
        let told = say!(
            "labelled",
            label = self.seat.name,
            text = say!(
                "stage-done",
                done = self.seat.answered,
                words = self.seat.words
            )
        );
        widgets::describe(ui, self.rect(), Role::Image, &told);
        if !is_shown {
            return;
        }

        let swatch = if self.seat.is_finished() {
            theme::GOLD
        } else {
            theme::PARCHMENT
        };
        let size = (self.side * 0.22).clamp(theme::SMALL - 1.0, theme::LARGE + 2.0);
        let galley = widgets::fitted(
            ui.painter(),
            &self.seat.name,
            theme::bold(size),
            vec2(self.side * 1.6, size * 1.4),
            eframe::egui::Align::Min,
        );
        let tag = Rect::from_center_size(
            self.place + vec2(0.0, size * 0.3),
            galley.size() + vec2(size * 0.7, 0.0),
        );
        ui.painter().rect(
            tag,
            size,
            swatch.fill,
            (1.0, theme::OUTLINE),
            eframe::egui::StrokeKind::Outside,
        );
        ui.painter()
            .galley(tag.center() - galley.size() / 2.0, galley, swatch.ink);
    }
}
