//! What the boards of tiles and of pegs share: the size of their rows, and how those scroll.

use eframe::egui::{Align, Align2, Color32, Layout, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use crate::{
    model::{Model, Rules, Turn, graphemes},
    view::gui::{art::theme, round::View, widgets},
    wording::{rules::spoken, say},
};

/// The room for the legend, under the rows.
const LEGEND: Vec2 = vec2(310.0, 24.0);
/// The height of the lowest row. A board scrolls rather than have lower ones.
const LEAST_PITCH: f32 = 34.0;
const MOST_PITCH: f32 = 84.0;
/// The seconds over which the starts of a row's clues are spread, from the first place to the last.
const CLUES_SPREAD: f32 = 0.4;
const CLUE_SECONDS: f32 = 0.3;
const SETTLE_SECONDS: f32 = 0.25;

/// How one kind of guess is painted in rows.
pub trait RowKind {
    /// A row's width, in cells.
    fn columns(places: usize) -> f32;

    /// Paints what the rows lie on, and returns the colour of text on that.
    fn background(ui: &Ui, rect: Rect) -> Color32;

    fn legend(ui: &mut Ui, rect: Rect, ink: Color32);

    /// Paints a row that play has not reached.
    fn empty(ui: &Ui, row: &Row<'_>);

    /// Paints a guess with its clue. `arrived` says how far each place's clue has come in, from 0 to 1.
    fn played(ui: &mut Ui, row: &Row<'_>, turn: &Turn, arrived: &dyn Fn(usize) -> f32);

    /// Lets a played row be used for the next guess.
    fn offer(_ui: &mut Ui, _row: &Row<'_>, _turn: &Turn, _view: &View<'_>) {}
    /// Paints the guess that is being entered.
    fn draft(ui: &mut Ui, row: &Row<'_>, view: &View<'_>);
}

/// One row of a board. Its rectangle is one cell high and [`RowKind::columns`] wide.
pub struct Row<'a> {
    pub rect: Rect,
    pub rules: &'a Rules,
    pub index: usize,
    pub places: usize,
    /// The secret in small letters, if this row has found it. Its capitals then stay.
    pub found: &'a str,
}

impl Row<'_> {
    /// The side of a cell, with the space round it.
    pub fn pitch(&self) -> f32 {
        self.rect.height()
    }

    /// The cell that starts this many pitches along the row, in the direction of its language.
    pub fn cell_at(&self, column: f32) -> Rect {
        let pitch = self.pitch();
        let corner = self.rect.min + vec2(column * pitch, 0.0);
        let cell = Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(pitch * 0.05);
        widgets::mirrored(cell, self.rect, self.rules.language())
    }

    /// What a screen reader calls a place, with the letter or peg that is in it.
    pub fn name(&self, place: usize, shown: Option<&str>) -> String {
        let piece = match shown {
            Some(shown) => spoken(self.rules.game(), shown),
            None => say!("board-empty"),
        };
        say!(
            "board-place",
            row = self.index + 1,
            place = place + 1,
            piece
        )
    }
}

/// How far a piece of the draft has settled, from 0 to 1. Only the latest one moves.
pub fn settled(view: &View<'_>, is_latest: bool) -> f32 {
    if is_latest {
        view.clock.progress(view.state.typed, 0.0, SETTLE_SECONDS)
    } else {
        1.0
    }
}

/// The height of a row, on a board that has `inner` inside its margin.
fn row_pitch<K: RowKind>(model: &dyn Model, inner: Vec2) -> f32 {
    let rows = f32::from(model.rules().allowance());
    let by_height = ((inner.y - LEGEND.y) / rows).clamp(LEAST_PITCH, MOST_PITCH);
    let by_width = (inner.x - theme::PAD) / K::columns(model.slots().len());
    by_height.min(by_width).floor().max(1.0)
}

/// The size that the board takes of `room`.
pub fn size<K: RowKind>(model: &dyn Model, room: Vec2) -> Vec2 {
    let margin = Vec2::splat(2.0 * theme::RADIUS);
    let cells = vec2(
        K::columns(model.slots().len()),
        f32::from(model.rules().allowance()),
    );
    let rows = cells * row_pitch::<K>(model, room - margin);

    let inner = vec2((rows.x + theme::PAD).max(LEGEND.x), rows.y + LEGEND.y);
    (inner + margin).min(room)
}

pub fn show<K: RowKind>(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let ink = K::background(ui, rect);
    let inner = rect.shrink(theme::RADIUS);
    let (viewport, below) = inner.split_top_bottom_at_y(inner.bottom() - LEGEND.y);
    K::legend(ui, below.translate(vec2(0.0, theme::LIP)), ink);

    let pitch = row_pitch::<K>(view.model, inner.size());
    let area = scroll_area(ui, viewport, pitch, view);
    widgets::within(ui, viewport, Layout::top_down(Align::Min), |ui| {
        area.show(ui, |ui| all_rows::<K>(ui, viewport, pitch, view))
    });
}

/// A played row away from its board, as large as fits at the left of `room`.
pub fn lone_row<K: RowKind>(ui: &mut Ui, room: Rect, rules: &Rules, index: usize, turn: &Turn) {
    let places = graphemes(&turn.guess).count();
    let columns = K::columns(places);
    let pitch = room.height().min(room.width() / columns);
    let rect = Align2::LEFT_CENTER.align_size_within_rect(vec2(columns, 1.0) * pitch, room);

    let row = Row {
        rect,
        rules,
        index,
        places,
        found: "",
    };
    K::played(ui, &row, turn, &|_| 1.0);
}

/// What brings the row in play back into view when it changes: an event, a key or a resize. In
/// between, the player may scroll.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ScrollTrigger {
    events_heard: u32,
    draft_length: usize,
    viewport_height: u32,
}

impl ScrollTrigger {
    /// Stores this frame's trigger for the board in `ui`, and returns the one that was stored before.
    fn replace_stored(self, ui: &Ui) -> Option<Self> {
        let id = ui.scope_id();
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Option<Self>>(id)
                .replace(self)
        })
    }
}

fn scroll_area(ui: &Ui, viewport: Rect, pitch: f32, view: &View<'_>) -> ScrollArea {
    let trigger = ScrollTrigger {
        events_heard: view.state.events_heard,
        draft_length: view.state.draft.len(),
        viewport_height: viewport.height() as u32,
    };
    let previous = trigger.replace_stored(ui);

    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    if previous == Some(trigger) {
        return area;
    }

    let bottom = (current_row(view) + 1) as f32 * pitch;
    area.vertical_scroll_offset((bottom - viewport.height()).max(0.0))
}

/// The row in play, or the last that was played if the round is over.
fn current_row(view: &View<'_>) -> usize {
    let played = view.model.turns().len();
    if view.current.round().is_over() {
        played.saturating_sub(1)
    } else {
        played
    }
}

fn all_rows<K: RowKind>(ui: &mut Ui, viewport: Rect, pitch: f32, view: &View<'_>) {
    let rules = view.model.rules();
    let places = view.model.slots().len();
    let row_size = vec2(K::columns(places), 1.0) * pitch;

    let height = pitch * f32::from(rules.allowance());
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.shrink_clip_rect(viewport.expand2(vec2(theme::RADIUS, 0.0)));

    for index in 0..usize::from(rules.allowance()) {
        let centre = pos2(all.center().x, all.top() + (index as f32 + 0.5) * pitch);
        let rect = Rect::from_center_size(centre, row_size);
        let has_won = view
            .model
            .turns()
            .get(index)
            .is_some_and(|turn| turn.cost == 0);
        let found = if has_won {
            view.current.in_small_letters.as_str()
        } else {
            ""
        };
        one_row::<K>(
            ui,
            Row {
                rect,
                rules,
                index,
                places,
                found,
            },
            view,
        );
    }
}

fn one_row<K: RowKind>(ui: &mut Ui, mut row: Row<'_>, view: &View<'_>) {
    let turns = view.model.turns();
    let is_latest = row.index + 1 == turns.len();
    let is_in_play = row.index == turns.len() && !view.current.round().is_over();

    if let Some(turn) = turns
        .get(row.index)
        .filter(|_| !view.current.round().is_over())
    {
        K::offer(ui, &row, turn, view);
    }
    match turns.get(row.index) {
        Some(turn) if is_latest => {
            let arrived = |place: usize| {
                let delay = place as f32 * CLUES_SPREAD / row.places as f32;
                view.clock.progress(view.state.played, delay, CLUE_SECONDS)
            };
            K::played(ui, &row, turn, &arrived);
        }
        Some(turn) => K::played(ui, &row, turn, &|_| 1.0),
        None if is_in_play => {
            let shake = view.clock.wobble(view.state.refused, 0.4, 3.0) * theme::GAP;
            row.rect = row.rect.translate(vec2(shake, 0.0));
            K::draft(ui, &row, view);
        }
        None => K::empty(ui, &row),
    }
}
