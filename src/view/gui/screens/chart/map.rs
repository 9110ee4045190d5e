//! The chart itself: an island a word, winding down the sea to the treasure.

use eframe::{
    egui::{
        Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
        accesskit::Role, vec2,
    },
    epaint::{QuadraticBezierShape, RectShape},
};

use crate::{
    model::{Mark, voyage::Voyage},
    view::gui::{
        art::{Picture, picture, theme},
        widgets,
    },
    wording::say,
};

/// A picture with its natural size, and the point on which it stands.
#[derive(Clone, Copy)]
struct Piece {
    picture: Picture,
    size: Vec2,
    foot: Vec2,
}

macro_rules! islands {
    ($($number:literal)*) => { [$(Piece::new(picture!(concat!("chart/island-", $number)), vec2(200.0, 160.0), vec2(100.0, 120.0))),*] };
}
const ISLANDS: [Piece; 8] = islands!(1 2 3 4 5 6 7 8);
const SHUT: Piece = Piece::new(
    picture!("chart/treasure-shut"),
    vec2(280.0, 240.0),
    vec2(140.0, 187.0),
);
const OPEN: Piece = Piece::new(picture!("chart/treasure-open"), SHUT.size, SHUT.foot);
const SHIP: Piece = Piece::new(
    picture!("chart/ship"),
    vec2(200.0, 200.0),
    vec2(100.0, 170.0),
);
const FLAG: Piece = Piece::new(picture!("chart/flag"), vec2(60.0, 80.0), vec2(12.0, 78.0));
/// What fills the cells that the route does not reach.
const SIGHTS: [Piece; 4] = [
    Piece::new(
        picture!("chart/compass"),
        vec2(200.0, 200.0),
        vec2(100.0, 150.0),
    ),
    Piece::new(
        picture!("chart/whale"),
        vec2(200.0, 130.0),
        vec2(100.0, 100.0),
    ),
    Piece::new(
        picture!("chart/serpent"),
        vec2(240.0, 130.0),
        vec2(120.0, 100.0),
    ),
    Piece::new(
        picture!("chart/octopus"),
        vec2(180.0, 160.0),
        vec2(90.0, 120.0),
    ),
];
/// The sea that each island has to itself, at its natural size.
const CELL: Vec2 = vec2(270.0, 215.0);
/// A short voyage's islands are no larger than this, of their natural size.
const LARGEST_SCALE: f32 = 1.25;
/// How far along a path the ship stops: short of the island, so that both can be seen.
const SHIP_STOP: f32 = 0.62;

impl Piece {
    const fn new(picture: Picture, size: Vec2, foot: Vec2) -> Self {
        Self {
            picture,
            size,
            foot,
        }
    }

    fn mesh(self, painter: &Painter, foot: Pos2, scale: f32, tint: Color32) -> Mesh {
        let rect = Rect::from_min_size(foot - self.foot * scale, self.size * scale);
        self.picture.mesh(painter.ctx(), rect, tint)
    }

    fn paint(self, painter: &Painter, foot: Pos2, scale: f32) {
        painter.add(self.mesh(painter, foot, scale, theme::UNTINTED));
    }
}

/// The cells that the islands stand in, in rows that run right, then left, then right.
struct Grid {
    room: Rect,
    columns: usize,
    rows: usize,
    scale: f32,
}

impl Grid {
    /// The grid in which this many cells are largest.
    fn new(room: Rect, cells: usize) -> Self {
        let mut best = Self::with_columns(room, cells, 1);
        for columns in 2..=cells {
            let other = Self::with_columns(room, cells, columns);
            if other.scale > best.scale {
                best = other;
            }
        }
        best
    }

    fn with_columns(room: Rect, cells: usize, columns: usize) -> Self {
        let rows = cells.div_ceil(columns);
        let cell_size = room.size() / vec2(columns as f32, rows as f32);
        let scale = (cell_size / CELL).min_elem().min(LARGEST_SCALE);
        Self {
            room,
            columns,
            rows,
            scale,
        }
    }

    fn runs_left(&self, cell: usize) -> bool {
        cell / self.columns % 2 == 1
    }

    /// The point on which a cell's picture stands.
    fn foot(&self, cell: usize) -> Pos2 {
        let row = cell / self.columns;
        let along = cell % self.columns;
        let column = if self.runs_left(cell) {
            self.columns - 1 - along
        } else {
            along
        };
        let centre = vec2(column as f32 + 0.5, row as f32 + 0.5);

        // No real islands lie in ranks.
        let drift = vec2(
            (cell as f32 * 1.7).sin() * 0.05,
            (cell as f32 * 2.4 + 2.0).sin() * 0.09,
        );

        let cell_size = self.room.size() / vec2(self.columns as f32, self.rows as f32);
        self.room.min + (centre + drift) * cell_size + Vec2::Y * 42.0 * self.scale
    }

    /// The way from a cell to the next, a little to the south of both.
    fn path(&self, from: usize) -> QuadraticBezierShape {
        let south = Vec2::Y * 22.0 * self.scale;
        let start = self.foot(from) + south;
        let end = self.foot(from + 1) + south;

        let ends_row = (from + 1).is_multiple_of(self.columns);
        let bend = if ends_row {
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

/// What a player presses to go on.
pub struct Goal {
    pub middle: Pos2,
    pub reach: Rect,
}

/// Paints the chart. `sailed` runs from 0 to 1 as the ship comes to its island, and then `opened` as
/// the treasure is shown.
///
/// Returns where the way on is: the next island with the ship, or the treasure once it is open.
pub fn show(ui: &mut Ui, rect: Rect, voyage: &Voyage, sailed: f32, opened: f32) -> Goal {
    let painter = &ui.painter().with_clip_rect(rect);
    let islands = voyage.plan.words.len();
    let reached = voyage.results.len();

    let band = (rect.size().min_elem() * 0.022).round();
    let sea = RectShape::filled(rect, 0.0, theme::UNTINTED);
    picture!("chart/sea").cover(painter, sea, vec2(1200.0, 700.0), Vec2::splat(0.5));
    frame(painter, rect, band);

    // The treasure has the cell after the last island's.
    let grid = Grid::new(rect.shrink2(vec2(band * 3.0, band * 3.0)), islands + 1);
    route(painter, &grid, islands, reached);
    let spare_cells = islands + 1..grid.columns * grid.rows;
    for (cell, sight) in spare_cells.rev().zip(SIGHTS) {
        sight.paint(painter, grid.foot(cell), grid.scale * 0.75);
    }
    for index in 0..islands {
        island(painter, grid.foot(index), grid.scale, voyage, index);
    }

    let is_found = voyage.is_over() && sailed >= 1.0;
    if is_found {
        open_treasure(painter, rect, grid.foot(islands), grid.scale, opened);
    } else {
        SHUT.paint(painter, grid.foot(islands), grid.scale * 0.95);
        ship(painter, &grid, reached, sailed);
    }

    let name = say!("chart-picture", stops = islands, reached);
    widgets::describe(ui, rect, Role::Image, &name);

    if voyage.is_over() {
        return Goal {
            middle: rect.center(),
            reach: Rect::from_center_size(
                rect.center(),
                Vec2::splat(rect.size().min_elem() * 0.62),
            ),
        };
    }
    let around = |foot: Pos2| {
        Rect::from_center_size(
            foot - Vec2::Y * 50.0 * grid.scale,
            (SHIP.size * grid.scale).max(Vec2::splat(theme::CONTROL)),
        )
    };
    let island = around(grid.foot(reached));
    Goal {
        middle: island.center(),
        reach: island
            .union(around(ship_place(&grid, reached, sailed).0))
            .intersect(rect),
    }
}

/// The dotted line from each island to the next, in another colour as far as it has been sailed.
fn route(painter: &Painter, grid: &Grid, islands: usize, reached: usize) {
    let spacing = (18.0 * grid.scale).max(6.0);
    let radius = (4.0 * grid.scale).max(1.4);
    for from in 0..islands {
        let ink = if from < reached {
            theme::ROUTE
        } else {
            theme::PARCHMENT.fill
        };
        let points = grid.path(from).flatten(Some(0.5));
        painter.extend(Shape::dotted_line(&points, ink, spacing, radius));
    }
}

/// The treasure, which comes forward from `foot` to fill the chart's middle, however small the islands are.
fn open_treasure(painter: &Painter, chart: Rect, foot: Pos2, scale: f32, opened: f32) {
    painter.rect_filled(chart, 0.0, theme::SHADE.gamma_multiply(opened));

    let full_scale = chart.size().min_elem() * 0.62 / OPEN.size.y;
    let middle = chart.center() + Vec2::Y * 60.0 * full_scale;
    OPEN.paint(
        painter,
        foot.lerp(middle, opened),
        scale + (full_scale - scale) * opened,
    );
}

/// Where the ship is, and the cell that it has left.
fn ship_place(grid: &Grid, reached: usize, sailed: f32) -> (Pos2, usize) {
    // In paths from the first island. It is negative until the ship has come to that.
    let travelled = reached as f32 - 2.0 + SHIP_STOP + sailed;
    let on_route = travelled.max(0.0);
    let from = on_route as usize;

    let mut place = grid.path(from).sample(on_route.fract());
    if travelled < 0.0 {
        let short_by = (-travelled / (1.0 - SHIP_STOP)).min(1.0);
        place += vec2(-70.0 * short_by, 0.0) * grid.scale;
    }

    (place, from)
}

fn ship(painter: &Painter, grid: &Grid, reached: usize, sailed: f32) {
    let (place, from) = ship_place(grid, reached, sailed);
    let scale = (grid.scale * 0.8).max(0.26);
    let mut mesh = SHIP.mesh(painter, place, scale, theme::UNTINTED);
    if grid.runs_left(from + 1) {
        for vertex in &mut mesh.vertices {
            vertex.uv.x = 1.0 - vertex.uv.x;
        }
    }
    painter.add(mesh);
}

/// An island with its badge, and with its crew's flag if it was won.
fn island(painter: &Painter, foot: Pos2, scale: f32, voyage: &Voyage, index: usize) {
    let shape = (index * 3 + index / ISLANDS.len()) % ISLANDS.len();
    ISLANDS[shape].paint(painter, foot, scale);

    let mark = shown_mark(voyage, index);
    if mark == Some(Mark::Exact) {
        let pole = foot + vec2(-70.0, 6.0) * scale;
        let tint = theme::crew(voyage.plan.crew_at(index)).fill;
        painter.add(FLAG.mesh(painter, pole, scale * 1.25, tint));
    }

    let is_next = index == voyage.results.len();
    let swatch = match mark {
        Some(mark) => theme::mark(mark),
        None if is_next => theme::GOLD,
        None => theme::PARCHMENT,
    };
    let centre = foot + vec2(0.0, 24.0) * scale;
    let radius = (22.0 * scale).clamp(8.0, 18.0);
    painter.circle(centre, radius, swatch.fill, (1.5, theme::OUTLINE));

    if let Some(mark) = mark {
        widgets::mark_symbol(mark).stamp(painter, centre, radius * 1.3, swatch.ink);
    } else {
        let font = theme::bold(radius * 1.2);
        painter.text(centre, Align2::CENTER_CENTER, index + 1, font, swatch.ink);
    }
}

/// How an island's round ended, if it has and the voyage shows that.
fn shown_mark(voyage: &Voyage, index: usize) -> Option<Mark> {
    let result = voyage.results.get(index)?;
    if !voyage.shows_marks() {
        return None;
    }
    // A child's first word counts once it has been copied.
    Some(if result.won || voyage.plan.manner.is_first_words {
        Mark::Exact
    } else {
        Mark::Absent
    })
}

fn frame(painter: &Painter, rect: Rect, band: f32) {
    painter.rect_stroke(rect, 0.0, (band, theme::CHART_BAND), StrokeKind::Inside);
    let outline = (theme::LINE, theme::OUTLINE);
    for inset in [0.0, band] {
        painter.rect_stroke(rect.shrink(inset), 0.0, outline, StrokeKind::Inside);
    }

    // One ornament is mirrored into each corner.
    let top_left = Rect::from_min_size(rect.min, Vec2::splat(band * 7.5));
    for flip in [
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, -1.0),
    ] {
        let mut corner = picture!("chart/corner").mesh(painter.ctx(), top_left, theme::UNTINTED);
        for vertex in &mut corner.vertices {
            vertex.pos = rect.center() + (vertex.pos - rect.center()) * flip;
        }
        painter.add(corner);
    }
}
