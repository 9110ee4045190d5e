//! One homework's marks: pupils down the side, and words along the top in the order of the key.

use eframe::{
    egui::{Align, Align2, CursorIcon, Rect, Sense, Ui, accesskit::Role, vec2},
    epaint::TextShape,
};

use crate::{
    controller::{CabinCommand, ResultsCommand},
    model::{
        Mark,
        class::{Class, Marking, Pupil, Score, Verdict, Whose},
    },
    view::gui::{
        art::{symbol, theme},
        screens::pupils::{Order, name_and_note},
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets::{self, Table, TableLine},
    },
    wording::{self, class, say},
};

/// The widths of a name and of the score beside it.
const NAME: f32 = 200.0;
const SCORE: f32 = 56.0;

/// The bounds of a word's column, which is as wide as its misspellings need.
const NARROWEST: f32 = 34.0;
const WIDEST: f32 = 130.0;

/// The slant of the words along the top, in radians.
const SLANT: f32 = 0.8;

/// A result, or a child who has sent none.
struct Line<'a> {
    name: String,
    child: Option<i64>,
    pupil: Option<&'a Pupil>,
}

struct Grid<'a, 'b, 'c> {
    shell: &'a mut Shell<'b>,
    marking: &'c Marking,
    is_entering_paper: bool,
}

pub fn show(
    ui: &mut Ui,
    room: Rect,
    shell: &mut Shell<'_>,
    marking: &Marking,
    order: Order,
    is_entering_paper: bool,
) {
    let lines = lines(
        &shell.controller.book().marks.class,
        marking,
        order,
        is_entering_paper,
    );

    let words = marking.homework.plan.words.len();
    let least = ((room.width() - NAME - SCORE - 2.0 * theme::BAR) / words as f32)
        .clamp(NARROWEST, 64.0)
        .floor();
    let width_of = |index| {
        let longest = marking
            .pupils
            .iter()
            .filter_map(|pupil| marking.slips(pupil, index).first())
            .max_by_key(|slip| slip.len());
        longest.map_or(least, |slip| {
            (widgets::width_of(ui, slip.clone(), theme::bold(theme::SMALL - 1.0)) + theme::SMALL)
                .clamp(least, WIDEST)
        })
    };
    // The last word's slant needs a column's room after it.
    let columns = (0..words).map(width_of).chain([theme::BAR]).collect();

    let table = Table {
        name: "marks",
        side: NAME + SCORE,
        columns,
        head: (room.height() * 0.24).min(96.0),
        rows: lines.len(),
        starts_at_end: false,
    };
    let mut grid = Grid {
        shell,
        marking,
        is_entering_paper,
    };
    table.show(ui, room, |ui, place| match place.row {
        None => grid.head(ui, place),
        Some(row) => grid.row(ui, place, &lines[row]),
    });
}

fn lines<'a>(
    class: &Class,
    marking: &'a Marking,
    order: Order,
    is_entering_paper: bool,
) -> Vec<Line<'a>> {
    let results = marking.pupils.iter().map(|pupil| Line {
        name: class::name(pupil),
        child: pupil.whose.child(),
        pupil: Some(pupil),
    });
    // Homework that was set for no class can be done on paper by anyone.
    let is_for_anyone = is_entering_paper && marking.assignment.is_none();
    let waiting = class.children.iter().filter(|child| {
        marking.waiting.contains(&child.id)
            || is_for_anyone && marking.result_of(child.id).is_none()
    });
    let mut lines: Vec<Line<'a>> = results
        .chain(waiting.map(|child| Line {
            name: class.label(child),
            child: Some(child.id),
            pupil: None,
        }))
        .collect();

    lines.sort_by_cached_key(|line| {
        let group = line
            .child
            .and_then(|id| class.child(id))
            .map_or("", |child| child.group());
        order.key(
            &line.name,
            group,
            line.pupil.map(|pupil| Score::of(marking, pupil)),
        )
    });
    lines
}

impl Grid<'_, '_, '_> {
    fn word(&self, index: usize) -> Option<String> {
        let plan = &self.marking.homework.plan;
        Some(wording::rules::secret(
            &plan.rules,
            &plan.words.get(index)?.secret,
        ))
    }

    /// The words on a slant, each over how many pupils got it.
    fn head(&self, ui: &mut Ui, place: &TableLine<'_>) {
        let palette = theme::palette(ui);
        let pupils = self.marking.counted().count();
        let caption = |ui: &Ui, rect: Rect, align, text: &str| {
            widgets::write(
                ui.painter(),
                rect.with_min_y(rect.bottom() - theme::LARGE),
                align,
                text,
                theme::text(theme::SMALL),
                palette.soft_ink,
            )
        };

        for (index, cell) in place.cells() {
            let Some(word) = self.word(index) else {
                continue;
            };
            let right = self.marking.right(index);
            caption(ui, cell, Align2::CENTER_CENTER, &right.to_string());

            let room = vec2((cell.height() - theme::TITLE) / SLANT.sin(), theme::LARGE);
            let galley = widgets::fitted(
                ui.painter(),
                &word,
                theme::bold(theme::SMALL),
                room,
                Align::Min,
            );
            let foot = cell.center_bottom() - vec2(theme::SMALL, theme::LARGE + theme::SMALL);
            ui.painter()
                .add(TextShape::new(foot, galley, palette.ink).with_angle(-SLANT));

            let about = say!("results-word", word, right, pupils);
            widgets::describe(ui, cell.intersect(ui.clip_rect()), Role::Label, &about)
                .on_hover_text(about);
        }
        let side = place.side(ui);
        caption(
            ui,
            side.shrink2(vec2(theme::GAP, 0.0)),
            Align2::RIGHT_CENTER,
            &say!("results-right-of", pupils),
        );
    }

    fn row(&mut self, ui: &mut Ui, place: &TableLine<'_>, line: &Line<'_>) {
        // Paper marks may stand in for work that was left unfinished, as when a tablet has died.
        let gives_way = |pupil: &Pupil| {
            pupil.is_on_paper || !pupil.is_finished && matches!(pupil.whose, Whose::Child(_))
        };
        let on_paper = line
            .child
            .filter(|_| self.is_entering_paper && line.pupil.is_none_or(gives_way));
        for (index, cell) in place.cells() {
            if let Some(word) = self.word(index) {
                self.mark(ui, cell, line, (index, &word), on_paper);
            }
        }

        let side = place.side(ui);
        let (name, score) = side
            .shrink2(vec2(theme::GAP, 0.0))
            .split_left_right_at_x(side.left() + NAME);
        let words = self.marking.homework.plan.words.len();
        let note = line
            .pupil
            .map_or_else(|| Some(say!("markbook-waiting")), class::note);
        name_and_note(ui, name, &line.name, note.as_deref().unwrap_or_default());
        let figure = line
            .pupil
            .map(|pupil| format!("{}/{words}", pupil.first_time))
            .unwrap_or_default();
        widgets::write(
            ui.painter(),
            score,
            Align2::RIGHT_CENTER,
            &figure,
            theme::bold(theme::SMALL),
            theme::palette(ui).ink,
        );

        let about = wording::facts([
            Some(line.name.clone()),
            line.pupil
                .map(|pupil| class::standing(pupil, words))
                .or(note),
        ]);
        let response =
            widgets::spot(ui, side, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        widgets::present(ui, &response, Role::Button, &about, None);
        if response.on_hover_text(about).clicked() {
            let action = self.name_action(line, on_paper);
            self.shell.actions.extend(action);
        }
    }

    fn name_action(&self, line: &Line<'_>, on_paper: Option<i64>) -> Option<Action> {
        let homework = self.marking.id;
        Some(match (on_paper, line.pupil) {
            (Some(token), Some(pupil)) if pupil.is_on_paper => Prompt::Confirm {
                title: say!("results-erase-title"),
                cost: say!("results-erase-one-cost", name = line.name),
                button: say!("erase"),
                actions: vec![ResultsCommand::RemoveResult { homework, token }.into()],
            }
            .into(),
            (Some(child), _) => CabinCommand::MarkPaper {
                homework,
                child,
                word: None,
            }
            .into(),

            (None, Some(pupil)) if !pupil.is_on_paper => Prompt::Whose(pupil.token).into(),
            (None, _) => CabinCommand::OpenChild(line.child?).into(),
        })
    }

    /// `on_paper` is the child whose marks a click changes.
    fn mark(
        &mut self,
        ui: &mut Ui,
        cell: Rect,
        line: &Line<'_>,
        (index, word): (usize, &str),
        on_paper: Option<i64>,
    ) {
        let verdict = line
            .pupil
            .and_then(|pupil| self.marking.verdict(pupil, index));
        let slip = line
            .pupil
            .and_then(|pupil| self.marking.slips(pupil, index).first());
        match verdict {
            Some(verdict) => paint_mark(ui, cell, verdict, slip.map_or("", String::as_str)),
            None if on_paper.is_some() => {
                _ = ui.painter().circle_stroke(
                    cell.center(),
                    theme::GAP,
                    (1.0, theme::palette(ui).edge),
                );
            }
            None => return,
        }

        let seen = cell.intersect(ui.clip_rect());
        if let Some(child) = on_paper {
            let response =
                widgets::spot(ui, seen, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
            widgets::present(
                ui,
                &response,
                Role::CheckBox,
                &say!("paper-wrong", name = line.name, word),
                Some(verdict == Some(Verdict::Missed)),
            );
            self.shell.ask_if(
                response.clicked(),
                CabinCommand::MarkPaper {
                    homework: self.marking.id,
                    child,
                    word: Some(index),
                },
            );
        } else if let Some(pupil) = line.pupil {
            self.tell_answer(ui, seen, (&line.name, pupil), (index, word));
        }
    }

    fn tell_answer(
        &self,
        ui: &mut Ui,
        seen: Rect,
        (name, pupil): (&str, &Pupil),
        (index, word): (usize, &str),
    ) {
        let verdict = self.marking.verdict(pupil, index);
        let plan = &self.marking.homework.plan;
        let text = if pupil.is_on_paper {
            wording::facts([
                Some(word.to_owned()),
                verdict.map(|verdict| verdict.to_string()),
            ])
        } else {
            class::answer(
                &plan.rules,
                &plan.words[index].secret,
                &pupil.results[index],
            )
        };

        // Tab stops only where there is something to tell.
        let sense = if verdict == Some(Verdict::FirstTime) {
            Sense::hover()
        } else {
            Sense::focusable_noninteractive()
        };
        let answer = say!("labelled", label = name, text);
        let response = widgets::spot(ui, seen, sense);
        widgets::present(ui, &response, Role::Label, &answer, None);
        widgets::tip(response, &answer);
    }
}

/// Paints a mark, with the misspelling in it if there is one. Each has a shape of its own as well as a colour.
pub fn paint_mark(ui: &Ui, cell: Rect, verdict: Verdict, slip: &str) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let tile = cell.shrink(theme::LINE);
    let green = if palette.is_dark {
        palette.chosen.fill
    } else {
        theme::mark(Mark::Exact).fill
    };

    let (ink, sign) = match verdict {
        Verdict::FirstTime => (green, symbol::CHECK),
        Verdict::Corrected => {
            painter.rect_stroke(
                tile,
                theme::SMALL,
                (1.5, green),
                eframe::egui::StrokeKind::Inside,
            );
            (palette.ink, symbol::CHECK)
        }
        Verdict::Helped | Verdict::Missed => {
            let (swatch, sign) = if verdict == Verdict::Helped {
                (theme::GOLD, symbol::BULB)
            } else {
                (theme::CORAL, symbol::CROSS)
            };
            painter.rect_filled(tile, theme::LIP * 2.0, swatch.fill);
            (swatch.ink, sign)
        }
    };

    if slip.is_empty() || verdict == Verdict::Helped {
        sign.stamp(painter, cell.center(), theme::SMALL, ink);
    } else {
        widgets::write(
            painter,
            tile,
            Align2::CENTER_CENTER,
            slip,
            theme::bold(theme::SMALL - 1.0),
            ink,
        );
    }
}
