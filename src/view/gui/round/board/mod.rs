//! The boards of the row games: tiles for words, and a wooden board for pegs.

use eframe::{
    egui::{
        Align, Align2, Layout, Rect, ScrollArea, StrokeKind, Ui, Vec2, accesskit::Role,
        emath::easing, pos2, vec2,
    },
    epaint::RectShape,
};

use super::{View, holes};
use crate::{
    model::{Clue, Colour, Mark, Model, Rules, Turn, graphemes},
    view::gui::{
        art::{picture, symbol},
        theme, widgets,
    },
    wording,
    wording::{clues, rules::spoken, say},
};

const LEGEND: Vec2 = vec2(310.0, 24.0);
/// A board scrolls rather than have lower rows.
const LEAST_PITCH: f32 = 34.0;
const MOST_PITCH: f32 = 84.0;

/// A row's width, in tiles or pegs.
fn columns(rules: &Rules, places: usize) -> f32 {
    places as f32
        + if rules.uses_words() {
            0.0
        } else {
            0.8 + places.div_ceil(2) as f32 * 0.5
        }
}

fn pitch(model: &dyn Model, inner: Vec2) -> f32 {
    let by_height = ((inner.y - LEGEND.y) / f32::from(model.rules().allowance()))
        .clamp(LEAST_PITCH, MOST_PITCH);
    by_height
        .min((inner.x - theme::PAD) / columns(model.rules(), model.slots().len()))
        .floor()
        .max(1.0)
}

/// The size that the board takes of `room`.
pub fn size(model: &dyn Model, room: Vec2) -> Vec2 {
    if model.rules().is_spelling() {
        return super::spelling::size(room);
    }
    let margin = Vec2::splat(2.0 * theme::RADIUS);
    let cells = vec2(
        columns(model.rules(), model.slots().len()),
        model.rules().allowance().into(),
    );
    let rows = cells * pitch(model, room - margin);
    (vec2((rows.x + theme::PAD).max(LEGEND.x), rows.y + LEGEND.y) + margin).min(room)
}

pub fn show(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    if view.model.rules().is_spelling() {
        return super::spelling::show(ui, rect, view);
    }
    let (model, rules, palette) = (view.model, view.model.rules(), theme::palette(ui));
    let ink = if rules.uses_words() {
        widgets::card(ui, rect);
        palette.ink
    } else {
        wood(ui, rect);
        theme::TIMBER.ink
    };
    let inner = rect.shrink(theme::RADIUS);
    let (rows, below) = inner.split_top_bottom_at_y(inner.bottom() - LEGEND.y);
    legend(ui, below.translate(vec2(0.0, theme::LIP)), rules, ink);

    let (pitch, places, turns) = (
        pitch(model, inner.size()),
        model.slots().len(),
        model.turns(),
    );
    let current = if view.current.round().is_over() {
        turns.len().saturating_sub(1)
    } else {
        turns.len()
    };
    // The row in play comes back into view at each key, and the player may scroll in between.
    let mut area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let mark = (view.live.heard, view.live.draft.len(), rows.height() as u32);
    if ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<_>>(ui.scope_id())
            .replace(mark)
    }) != Some(mark)
    {
        area = area.vertical_scroll_offset(((current + 1) as f32 * pitch - rows.height()).max(0.0));
    }
    let draw = |ui: &mut Ui| {
        let (_, all) = ui.allocate_space(vec2(
            ui.available_width(),
            pitch * f32::from(rules.allowance()),
        ));
        ui.shrink_clip_rect(rows.expand2(vec2(theme::RADIUS, 0.0)));
        for index in 0..usize::from(rules.allowance()) {
            let centre = pos2(all.center().x, all.top() + (index as f32 + 0.5) * pitch);
            let rect = Rect::from_center_size(centre, vec2(columns(rules, places), 1.0) * pitch);
            let row = Row {
                rect,
                rules,
                index,
                places,
            };
            match turns.get(index) {
                Some(turn) if index + 1 == turns.len() => {
                    row.played(ui, turn, &|place| {
                        view.clock.progress(
                            view.live.played,
                            place as f32 * 0.4 / places as f32,
                            0.3,
                        )
                    });
                }
                Some(turn) => row.played(ui, turn, &|_| 1.0),
                None if index == current && !view.current.round().is_over() => row.draft(ui, view),
                None => row.empty(ui, 0),
            }
        }
    };
    widgets::within(ui, rows, Layout::top_down(Align::Min), |ui| {
        area.show(ui, draw)
    });
}

pub fn wood(ui: &Ui, rect: Rect) {
    let face = RectShape::filled(rect, theme::PANEL_RADIUS, theme::WOOD_TINT);
    picture!("classic/wood").cover(ui.painter(), face, vec2(400.0, 600.0), Vec2::splat(0.5));
    ui.painter().rect_stroke(
        rect,
        theme::PANEL_RADIUS,
        (theme::LIP, theme::OUTLINE),
        StrokeKind::Inside,
    );
}

pub fn legend(ui: &mut Ui, rect: Rect, rules: &Rules, ink: eframe::egui::Color32) {
    let entries: Vec<(Mark, String)> = if rules.uses_words() {
        Mark::BEST_FIRST
            .map(|mark| (mark, wording::rules::mark(mark)))
            .into()
    } else {
        vec![
            (Mark::Exact, say!("legend-black")),
            (Mark::Elsewhere, say!("legend-white")),
        ]
    };
    let (painter, side) = (ui.painter(), theme::BODY + 2.0);
    let galleys: Vec<_> = entries
        .iter()
        .map(|(.., text)| painter.layout_no_wrap(text.clone(), theme::text(theme::SMALL), ink))
        .collect();
    let width: f32 = galleys
        .iter()
        .map(|galley| galley.size().x + side + theme::PAD)
        .sum();
    let mut left = rect.center().x - (width - theme::SMALL) / 2.0;
    for (&(mark, _), galley) in entries.iter().zip(galleys) {
        let sign = Rect::from_min_size(pos2(left, rect.center().y - side / 2.0), Vec2::splat(side));
        if rules.uses_words() {
            let swatch = theme::mark(mark);
            painter.rect_filled(sign, side / 4.0, swatch.fill);
            widgets::mark_symbol(mark).stamp(painter, sign.center(), side * 0.75, swatch.ink);
        } else {
            widgets::key_peg(painter, sign.center(), side + 2.0, mark);
        }
        left += galley.size().x + side + theme::PAD;
        painter.galley(
            pos2(
                sign.right() + theme::GAP / 2.0,
                rect.center().y - galley.size().y / 2.0,
            ),
            galley,
            ink,
        );
    }
    let meanings: Vec<&str> = entries.iter().map(|(.., text)| text.as_str()).collect();
    widgets::describe(
        ui,
        rect,
        Role::Label,
        &say!("legend", meanings = meanings.join(", ")),
    );
}

/// A turn away from its board, at the left of `room`.
pub fn lone_turn(ui: &mut Ui, room: Rect, rules: &Rules, index: usize, turn: &Turn) {
    let places = graphemes(&turn.guess).count();
    if !rules.has_rows() {
        return widgets::titled(ui, room, &turn.guess, &clues::turn(rules, turn));
    }
    let size = vec2(columns(rules, places), 1.0)
        * room.height().min(room.width() / columns(rules, places));
    Row {
        rect: Align2::LEFT_CENTER.align_size_within_rect(size, room),
        rules,
        index,
        places,
    }
    .played(ui, turn, &|_| 1.0);
}

/// A code's pegs alone, at the left of `room`.
pub fn lone_code(ui: &mut Ui, room: Rect, code: &str) {
    let pitch = room.height().min(room.width() / code.len() as f32);
    for (place, colour) in graphemes(code).filter_map(Colour::from_initial).enumerate() {
        let centre = room.left_center() + vec2((place as f32 + 0.45) * pitch, 0.0);
        widgets::peg(ui.painter(), centre, pitch * 0.42, colour);
    }
}

/// One row of a board. Its rectangle is one cell high and [`columns`] wide.
struct Row<'a> {
    rect: Rect,
    rules: &'a Rules,
    index: usize,
    places: usize,
}

impl Row<'_> {
    fn cell(&self, place: usize) -> Rect {
        let pitch = self.rect.height();
        let lead = if self.rules.uses_words() { 0.0 } else { 0.6 };
        let cell = Rect::from_min_size(
            self.rect.min + vec2((place as f32 + lead) * pitch, 0.0),
            Vec2::splat(pitch),
        )
        .shrink(pitch * 0.05);
        widgets::mirrored(cell, self.rect, self.rules.language())
    }

    fn keys(&self) -> Rect {
        self.rect
            .with_min_x(self.cell(self.places).left() + self.rect.height() * 0.15)
            .shrink2(vec2(0.0, self.rect.height() * 0.06))
    }

    fn name(&self, place: usize, shown: Option<&str>) -> String {
        let piece = shown.map_or_else(
            || say!("board-empty"),
            |shown| spoken(self.rules.game(), shown),
        );
        say!(
            "board-place",
            row = self.index + 1,
            place = place + 1,
            piece
        )
    }

    /// Paints the places from this one on as empty.
    fn empty(&self, ui: &Ui, from: usize) {
        let (painter, palette, pitch) = (ui.painter(), theme::palette(ui), self.rect.height());
        if !ui.is_rect_visible(self.rect) {
            return;
        }
        if !self.rules.uses_words() {
            painter.rect_filled(
                self.rect.shrink2(vec2(0.0, 1.0)),
                pitch / 4.0,
                theme::TIMBER.fill,
            );
            let number = self.rect.left_center() + vec2(pitch * 0.35, 0.0);
            painter.text(
                number,
                Align2::CENTER_CENTER,
                self.index + 1,
                theme::bold((pitch * 0.32).max(11.0)),
                theme::TIMBER.ink,
            );
            widgets::key_pegs(painter, self.keys(), self.places, (0, 0));
        }
        for cell in (from..self.places).map(|place| self.cell(place)) {
            if self.rules.uses_words() {
                painter.rect(
                    cell,
                    theme::RADIUS.min(pitch / 4.5),
                    palette.well,
                    (1.0, palette.edge),
                    StrokeKind::Inside,
                );
            } else {
                painter.circle_filled(
                    cell.center() + vec2(0.0, pitch * 0.025),
                    pitch * 0.2,
                    theme::GLINT,
                );
                painter.circle_filled(cell.center(), pitch * 0.2, theme::HOLE);
            }
        }
    }

    /// `arrived` says how far each place's clue has come in.
    fn played(&self, ui: &mut Ui, turn: &Turn, arrived: &dyn Fn(usize) -> f32) {
        self.empty(ui, self.places);
        for (place, shown) in graphemes(&turn.guess).enumerate() {
            let cell = self.cell(place);
            if let Clue::Marks(marks) = &turn.clue {
                let (mark, arrived) = (marks[place], arrived(place));
                let (swatch, sign) = if arrived < 0.5 {
                    (theme::palette(ui).button, None)
                } else {
                    (theme::mark(mark), Some(mark))
                };
                if ui.is_rect_visible(cell) {
                    widgets::tile(
                        ui.painter(),
                        cell,
                        shown,
                        swatch,
                        sign,
                        (1.0 - 2.0 * arrived).abs(),
                    );
                }
                let why = || clues::mark(self.rules, turn, place).unwrap_or_default();
                widgets::explained(
                    ui,
                    cell,
                    &format!(
                        "{}, {}",
                        self.name(place, Some(shown)),
                        &wording::rules::mark(mark)
                    ),
                    why,
                );
            } else if let Some(colour) = Colour::from_initial(shown) {
                widgets::peg(ui.painter(), cell.center(), cell.width() * 0.45, colour);
                widgets::describe(ui, cell, Role::Image, &self.name(place, Some(shown)))
                    .on_hover_text(colour.to_string());
            }
        }
        if let Clue::Counts { black, white } = turn.clue {
            let landed = (0..self.places)
                .filter(|&place| arrived(place) > 0.5)
                .count() as u8;
            widgets::key_pegs(
                ui.painter(),
                self.keys(),
                self.places,
                (black.min(landed), white.min(landed.saturating_sub(black))),
            );
            let name = say!("board-keys", row = self.index + 1, black, white);
            widgets::explained(ui, self.keys(), &name, || clues::turn(self.rules, turn));
        }
    }

    fn draft(self, ui: &mut Ui, view: &View<'_>) {
        let shake = view.clock.wobble(view.live.refused, 0.4, 3.0) * theme::GAP;
        let row = Self {
            rect: self.rect.translate(vec2(shake, 0.0)),
            ..self
        };
        let (typed, palette) = (
            graphemes(&view.live.draft).collect::<Vec<_>>(),
            theme::palette(ui),
        );
        row.empty(
            ui,
            if row.rules.uses_words() {
                typed.len()
            } else {
                0
            },
        );
        if !row.rules.uses_words() {
            ui.painter().rect_stroke(
                row.rect,
                row.rect.height() / 4.0,
                (theme::LINE, theme::GOLD.fill),
                StrokeKind::Inside,
            );
        }
        for place in 0..row.places {
            let (cell, shown) = (
                row.cell(place),
                typed
                    .get(place)
                    .copied()
                    .filter(|&shown| shown != holes::EMPTY),
            );
            let latest = if row.rules.uses_words() {
                typed.len().saturating_sub(1)
            } else {
                view.live.placed
            };
            let settled = if place == latest {
                view.clock.progress(view.live.typed, 0.0, 0.25)
            } else {
                1.0
            };
            match (shown, row.rules.uses_words()) {
                (Some(shown), true) => widgets::tile(
                    ui.painter(),
                    cell.expand((1.0 - settled) * theme::LIP),
                    shown,
                    palette.button,
                    None,
                    1.0,
                ),
                (Some(shown), false) => {
                    let drop = vec2(
                        0.0,
                        (easing::bounce_out(settled) - 1.0) * cell.height() * 0.7,
                    );
                    Colour::from_initial(shown).into_iter().for_each(|colour| {
                        widgets::peg(
                            ui.painter(),
                            cell.center() + drop,
                            cell.width() * 0.45,
                            colour,
                        );
                    });
                }
                (None, true) => {
                    let stroke = if place == typed.len() {
                        (theme::LIP, palette.chosen.fill)
                    } else {
                        (theme::LINE, palette.edge)
                    };
                    ui.painter().rect_stroke(
                        cell,
                        theme::RADIUS.min(row.rect.height() / 4.5),
                        stroke,
                        StrokeKind::Inside,
                    );
                }
                (None, false) if Some(place) == view.live.next_hole(row.places) => {
                    symbol::PLUS.stamp(
                        ui.painter(),
                        cell.center(),
                        cell.width() * 0.34,
                        theme::GOLD.fill,
                    );
                }
                (None, false) => {}
            }
            if row.rules.uses_words() {
                widgets::describe(ui, cell, Role::Image, &row.name(place, shown));
            } else {
                holes::hole(ui, cell, place, &row.name(place, shown), view);
            }
        }
    }
}
