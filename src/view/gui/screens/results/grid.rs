//! One homework's marks: pupils down the side, and words along the top with the hardest first.

use eframe::{
    egui::{Align, Align2, Layout, Rect, ScrollArea, Sense, Ui, accesskit::Role, vec2},
    epaint::TextShape,
};

use crate::{
    model::{
        Mark,
        voyage::{
            RoundResult,
            homework::{Marking, Pupil},
        },
    },
    view::gui::{
        art::{symbol, theme},
        widgets,
    },
    wording::{self, class, say},
};

/// The width of the names and scores.
const NAMES: f32 = 190.0;
const ROW: f32 = 26.0;
/// The slant of the words along the top, in radians.
const SLANT: f32 = 0.95;

/// What the player has done in the grid.
#[derive(Default)]
pub struct Touched {
    /// What the thing under the pointer, or with the focus, stands for.
    pub pointed: Option<String>,
    /// The place of the pupil whose name was clicked.
    pub clicked: Option<usize>,
}

struct Grid<'a> {
    marking: &'a Marking,
    /// The indices of the words, from left to right.
    order: Vec<usize>,
    /// The width of a word's column.
    pitch: f32,
    chosen: Option<usize>,
    touched: Touched,
}

pub fn show(ui: &mut Ui, rect: Rect, marking: &Marking, chosen: Option<usize>) -> Touched {
    let order = marking.hardest_first();
    let pitch = ((rect.width() - NAMES - theme::BAR * 1.4) / order.len() as f32)
        .clamp(24.0, 72.0)
        .floor();
    let mut grid = Grid {
        marking,
        order,
        pitch,
        chosen,
        touched: Touched::default(),
    };

    widgets::card(ui, rect);
    widgets::within(
        ui,
        rect.shrink(theme::GAP),
        Layout::top_down(Align::Min),
        |ui| {
            ScrollArea::horizontal().id_salt("across").show(ui, |ui| {
                ui.set_min_width(grid.width() + theme::BAR);
                ui.spacing_mut().item_spacing.y = 0.0;
                grid.words(ui, (rect.height() * 0.26).min(104.0));
                widgets::many_rows(ui, "pupils", ROW, marking.pupils.len(), |ui, place| {
                    grid.row(ui, place);
                });
            });
        },
    );
    grid.touched
}

impl Grid<'_> {
    fn width(&self) -> f32 {
        NAMES + self.pitch * self.order.len() as f32
    }

    fn cell(&self, row: Rect, column: usize) -> Rect {
        let corner = row.min + vec2(NAMES + self.pitch * column as f32, 0.0);
        Rect::from_min_size(corner, vec2(self.pitch, row.height()))
    }

    /// The words on a slant, each over how many pupils got it.
    fn words(&self, ui: &mut Ui, height: f32) {
        let palette = theme::palette(ui);
        let plan = &self.marking.homework.plan;
        let pupils = self.marking.pupils.len();
        let (_, rect) = ui.allocate_space(vec2(self.width(), height));
        let counts = rect
            .with_min_y(rect.bottom() - theme::LARGE)
            .translate(vec2(theme::GAP / 2.0, 0.0));

        let small = theme::text(theme::SMALL);
        let caption = counts.with_max_x(counts.left() + NAMES - theme::GAP);
        widgets::write(
            ui.painter(),
            caption,
            Align2::RIGHT_CENTER,
            &say!("results-right-of", pupils),
            small.clone(),
            palette.soft_ink,
        );

        for (column, &index) in self.order.iter().enumerate() {
            let cell = self.cell(counts, column);
            let right = self.marking.right(index);
            widgets::write(
                ui.painter(),
                cell,
                Align2::CENTER_CENTER,
                &right.to_string(),
                small.clone(),
                palette.soft_ink,
            );

            let word = wording::rules::secret(&plan.rules, &plan.words[index].secret);
            let room = vec2((height - theme::TITLE) / SLANT.sin(), theme::LARGE);
            let galley = widgets::fitted(
                ui.painter(),
                &word,
                theme::bold(theme::SMALL),
                room,
                Align::Min,
            );
            let foot = cell.center_top() - vec2(theme::SMALL, theme::RADIUS);
            ui.painter()
                .add(TextShape::new(foot, galley, palette.ink).with_angle(-SLANT));

            let about = say!("results-word", word, right, pupils);
            widgets::describe(ui, cell.with_min_y(rect.top()), Role::Label, &about)
                .on_hover_text(about);
        }
    }

    fn row(&mut self, ui: &mut Ui, place: usize) {
        let pupil = &self.marking.pupils[place];
        let (_, row) = ui.allocate_space(vec2(self.width(), ROW));
        if place.is_multiple_of(2) {
            ui.painter()
                .rect_filled(row, theme::GAP, theme::palette(ui).well);
        }

        self.name(ui, row.with_max_x(row.left() + NAMES), place, pupil);
        for column in 0..self.order.len() {
            self.mark(ui, self.cell(row, column), pupil, self.order[column]);
        }
    }

    fn name(&mut self, ui: &mut Ui, rect: Rect, place: usize, pupil: &Pupil) {
        let palette = theme::palette(ui);
        let is_chosen = self.chosen == Some(place);
        let mut ink = palette.ink;
        if is_chosen {
            ui.painter()
                .rect_filled(rect, theme::GAP, palette.chosen.fill);
            ink = palette.chosen.ink;
        }

        let (name, score) = rect
            .shrink2(vec2(theme::GAP, 0.0))
            .split_left_right_at_fraction(0.62);
        widgets::write(
            ui.painter(),
            name,
            Align2::LEFT_CENTER,
            &class::name(pupil),
            theme::bold(theme::BODY),
            ink,
        );
        widgets::write(
            ui.painter(),
            score,
            Align2::RIGHT_CENTER,
            &class::score(pupil),
            theme::text(theme::SMALL),
            ink,
        );

        let about = wording::facts([Some(class::name(pupil)), Some(class::standing(pupil))]);
        let response = widgets::spot(ui, rect, Sense::click());
        widgets::present(ui, &response, Role::Button, &about, Some(is_chosen));
        if response.clicked() {
            self.touched.clicked = Some(place);
        }
        if response.hovered() && !is_chosen {
            self.touched.pointed = Some(about);
        }
    }

    fn mark(&mut self, ui: &mut Ui, cell: Rect, pupil: &Pupil, index: usize) {
        let plan = &self.marking.homework.plan;
        let result = &pupil.results[index];
        paint_mark(ui, cell, result, plan.rules.is_spelling());

        // Tab stops only where there is something to tell.
        let is_plain = result.won && result.guesses.len() == 1 && !result.help.is_any();
        let sense = if is_plain {
            Sense::hover()
        } else {
            Sense::focusable_noninteractive()
        };
        let text = class::answer(&plan.rules, &plan.words[index].secret, result);
        let answer = say!("labelled", label = class::name(pupil), text);

        let response = widgets::spot(ui, cell, sense);
        widgets::present(ui, &response, Role::Label, &answer, None);
        if response.hovered() || response.has_focus() {
            self.touched.pointed = Some(answer);
        }
    }
}

/// A cross for a miss, a bulb for a win with help, and a tick for a win, ringed if a spelling took more tries.
fn paint_mark(ui: &Ui, cell: Rect, result: &RoundResult, is_spelling: bool) {
    let painter = ui.painter();
    if result.won && !result.help.is_any() {
        let ink = theme::mark(Mark::Exact).fill;
        symbol::CHECK.stamp(painter, cell.center(), theme::SMALL, ink);
        if is_spelling && result.guesses.len() > 1 {
            painter.circle_stroke(cell.center(), theme::RADIUS, (1.5, ink));
        }
        return;
    }

    let (swatch, sign) = if result.won {
        (theme::GOLD, symbol::BULB)
    } else {
        (theme::CORAL, symbol::CROSS)
    };
    painter.rect_filled(cell.shrink(theme::LINE), theme::LIP * 2.0, swatch.fill);
    sign.stamp(painter, cell.center(), theme::SMALL, swatch.ink);
}
