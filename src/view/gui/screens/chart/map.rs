//! The chart itself: an island a word, winding down the sea to the treasure.

use eframe::{
    egui::{
        Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, accesskit::Role,
        vec2,
    },
    epaint::{QuadraticBezierShape, RectShape},
};

use crate::{
    model::{Mark, voyage::Voyage},
    view::gui::{
        art::{Picture, picture},
        theme, widgets,
    },
    wording::say,
};

/// A picture with its natural size, and the point on which it stands.
#[derive(Clone, Copy)]
struct Piece(Picture, Vec2, Vec2);

macro_rules! islands {
    ($($number:literal)*) => { [$(Piece(picture!(concat!("chart/island-", $number)), vec2(200.0, 160.0), vec2(100.0, 120.0))),*] };
}
const ISLANDS: [Piece; 8] = islands!(1 2 3 4 5 6 7 8);
const SHUT: Piece = Piece(
    picture!("chart/treasure-shut"),
    vec2(280.0, 240.0),
    vec2(140.0, 187.0),
);
const OPEN: Piece = Piece(picture!("chart/treasure-open"), SHUT.1, SHUT.2);
const SHIP: Piece = Piece(
    picture!("chart/ship"),
    vec2(200.0, 200.0),
    vec2(100.0, 170.0),
);
const FLAG: Piece = Piece(picture!("chart/flag"), vec2(60.0, 80.0), vec2(12.0, 78.0));
const SIGHTS: [Piece; 4] = [
    Piece(
        picture!("chart/compass"),
        vec2(200.0, 200.0),
        vec2(100.0, 150.0),
    ),
    Piece(
        picture!("chart/whale"),
        vec2(200.0, 130.0),
        vec2(100.0, 100.0),
    ),
    Piece(
        picture!("chart/serpent"),
        vec2(240.0, 130.0),
        vec2(120.0, 100.0),
    ),
    Piece(
        picture!("chart/octopus"),
        vec2(180.0, 160.0),
        vec2(90.0, 120.0),
    ),
];
/// The sea that each island has to itself, at its natural size.
const BERTH: Vec2 = vec2(270.0, 215.0);
/// How far along a passage the ship stops: short of the island, so that both can be seen.
const ANCHORAGE: f32 = 0.62;

impl Piece {
    fn paint(self, painter: &Painter, foot: Pos2, scale: f32, is_mirrored: bool, tint: Color32) {
        let rect = Rect::from_min_size(foot - self.2 * scale, self.1 * scale);
        let mut mesh = self.0.mesh(painter.ctx(), rect, tint);
        if is_mirrored {
            mesh.vertices
                .iter_mut()
                .for_each(|vertex| vertex.uv.x = 1.0 - vertex.uv.x);
        }
        painter.add(mesh);
    }
}

/// Berths in rows that run right, then left, then right.
struct Waters {
    room: Rect,
    columns: usize,
    rows: usize,
    scale: f32,
}

impl Waters {
    fn new(room: Rect, berths: usize) -> Self {
        let with = |columns: usize| {
            let rows = berths.div_ceil(columns);
            let scale = (room.size() / vec2(columns as f32, rows as f32) / BERTH)
                .min_elem()
                .min(1.25);
            Self {
                room,
                columns,
                rows,
                scale,
            }
        };
        (2..=berths).map(with).fold(with(1), |best, other| {
            if other.scale > best.scale {
                other
            } else {
                best
            }
        })
    }

    fn runs_left(&self, berth: usize) -> bool {
        berth / self.columns % 2 == 1
    }

    fn foot(&self, berth: usize) -> Pos2 {
        let (along, row) = (berth % self.columns, berth / self.columns);
        let column = if self.runs_left(berth) {
            self.columns - 1 - along
        } else {
            along
        };
        let cell = self.room.size() / vec2(self.columns as f32, self.rows as f32);
        // No real islands lie in ranks.
        let drift = vec2(
            (berth as f32 * 1.7).sin() * 0.05,
            (berth as f32 * 2.4 + 2.0).sin() * 0.09,
        );
        self.room.min
            + (vec2(column as f32 + 0.5, row as f32 + 0.5) + drift) * cell
            + Vec2::Y * 42.0 * self.scale
    }

    /// The way from a berth to the next, a little to the south of both.
    fn passage(&self, from: usize) -> QuadraticBezierShape {
        let [start, end] =
            [from, from + 1].map(|berth| self.foot(berth) + Vec2::Y * 22.0 * self.scale);
        let turns = (from + 1).is_multiple_of(self.columns);
        let bend = if turns {
            Vec2::X * if self.runs_left(from) { -190.0 } else { 190.0 }
        } else {
            Vec2::Y * 70.0
        };
        QuadraticBezierShape::from_points_stroke(
            [start, start.lerp(end, 0.5) + bend * self.scale, end],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        )
    }
}

/// `sailed` runs from 0 to 1 as the ship comes to its island, and then `opened` as the treasure is shown.
pub fn show(ui: &mut Ui, rect: Rect, voyage: &Voyage, sailed: f32, opened: f32) {
    let painter = &ui.painter().with_clip_rect(rect);
    let (stops, reached) = (voyage.plan.stops.len(), voyage.legs.len());
    let band = (rect.size().min_elem() * 0.022).round();
    picture!("chart/sea").cover(
        painter,
        RectShape::filled(rect, 0.0, theme::UNTINTED),
        vec2(1200.0, 700.0),
        Vec2::splat(0.5),
    );
    frame(painter, rect, band);
    let waters = Waters::new(rect.shrink2(vec2(band * 3.0, band * 3.0)), stops + 1);
    let scale = waters.scale;
    for from in 0..stops {
        let ink = if from < reached {
            theme::ROUTE
        } else {
            theme::PARCHMENT.fill
        };
        painter.extend(Shape::dotted_line(
            &waters.passage(from).flatten(Some(0.5)),
            ink,
            (18.0 * scale).max(6.0),
            (4.0 * scale).max(1.4),
        ));
    }
    for (berth, sight) in (stops + 1..waters.columns * waters.rows).rev().zip(SIGHTS) {
        sight.paint(
            painter,
            waters.foot(berth),
            scale * 0.75,
            false,
            theme::UNTINTED,
        );
    }
    for stop in 0..stops {
        island(painter, waters.foot(stop), scale, voyage, stop);
    }
    let is_found = voyage.is_over() && sailed >= 1.0;
    if is_found {
        // However small the islands are, the treasure comes forward to fill the chart's middle.
        let grand = rect.size().min_elem() * 0.62 / OPEN.1.y;
        painter.rect_filled(rect, 0.0, theme::SHADE.gamma_multiply(opened));
        let foot = waters
            .foot(stops)
            .lerp(rect.center() + Vec2::Y * 60.0 * grand, opened);
        OPEN.paint(
            painter,
            foot,
            scale + (grand - scale) * opened,
            false,
            theme::UNTINTED,
        );
    } else {
        SHUT.paint(
            painter,
            waters.foot(stops),
            scale * 0.95,
            false,
            theme::UNTINTED,
        );
        let travelled = reached as f32 - 2.0 + ANCHORAGE + sailed;
        let from = travelled.max(0.0) as usize;
        let place = match waters.passage(from).sample(travelled.max(0.0).fract()) {
            start if travelled < 0.0 => {
                start + vec2(-70.0 * (-travelled / (1.0 - ANCHORAGE)).min(1.0), 0.0) * scale
            }
            place => place,
        };
        SHIP.paint(
            painter,
            place,
            (scale * 0.8).max(0.26),
            waters.runs_left(from + 1),
            theme::UNTINTED,
        );
    }
    widgets::describe(
        ui,
        rect,
        Role::Image,
        &say!("chart-picture", stops, reached),
    );
}

fn island(painter: &Painter, foot: Pos2, scale: f32, voyage: &Voyage, stop: usize) {
    ISLANDS[(stop * 3 + stop / ISLANDS.len()) % ISLANDS.len()].paint(
        painter,
        foot,
        scale,
        false,
        theme::UNTINTED,
    );
    let won = voyage
        .legs
        .get(stop)
        .filter(|_| voyage.shows_marks())
        .map(|leg| leg.won);
    if won == Some(true) {
        FLAG.paint(
            painter,
            foot + vec2(-70.0, 6.0) * scale,
            scale * 1.25,
            false,
            theme::crew(voyage.plan.crew_at(stop)).fill,
        );
    }
    let (centre, radius) = (
        foot + vec2(0.0, 24.0) * scale,
        (22.0 * scale).clamp(8.0, 18.0),
    );
    let mark = won.map(|won| if won { Mark::Exact } else { Mark::Absent });
    let swatch = mark.map_or(
        if stop == voyage.legs.len() {
            theme::GOLD
        } else {
            theme::PARCHMENT
        },
        theme::mark,
    );
    painter.circle(centre, radius, swatch.fill, (1.5, theme::OUTLINE));
    match mark {
        Some(mark) => widgets::mark_symbol(mark).stamp(painter, centre, radius * 1.3, swatch.ink),
        None => {
            _ = painter.text(
                centre,
                Align2::CENTER_CENTER,
                stop + 1,
                theme::bold(radius * 1.2),
                swatch.ink,
            );
        }
    }
}

fn frame(painter: &Painter, rect: Rect, band: f32) {
    painter.rect_stroke(rect, 0.0, (band, theme::CHART_BAND), StrokeKind::Inside);
    for inset in [0.0, band] {
        painter.rect_stroke(
            rect.shrink(inset),
            0.0,
            (theme::LINE, theme::OUTLINE),
            StrokeKind::Inside,
        );
    }
    let top_left = Rect::from_min_size(rect.min, Vec2::splat(band * 7.5));
    for flip in [
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, -1.0),
    ] {
        let mut corner = picture!("chart/corner").mesh(painter.ctx(), top_left, theme::UNTINTED);
        corner
            .vertices
            .iter_mut()
            .for_each(|vertex| vertex.pos = rect.center() + (vertex.pos - rect.center()) * flip);
        painter.add(corner);
    }
}
