//! A class's results: pupils down the side, and words along the top with the hardest first.

use eframe::{
    egui::{Align, Align2, Layout, Rect, ScrollArea, Sense, Ui, accesskit::Role, vec2},
    epaint::TextShape,
};

use super::Screen;
use crate::{
    controller::{Class, ClassCommand},
    model::{Mark, homework::Marking},
    view::{
        gui::{
            action::{Action, FileUse, Link},
            art::symbol,
            desktop::file_name,
            dialogs::Dialog,
            theme,
            widgets::{self, Button},
        },
        results,
    },
    wording::{self, class, dates, rules::spoken, say},
};

const NAMES: f32 = 190.0;
const ROW: f32 = 26.0;
/// Of the words along the top, in radians.
const SLANT: f32 = 0.95;

#[derive(Default)]
pub struct ResultsScreen {
    homework: Option<i64>,
    pupil: Option<usize>,
}

impl Screen for ResultsScreen {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let Class {
            markings,
            collected,
            skipped,
            ..
        } = link.controller.class();
        let wanted = self.homework.or(collected.last().copied());
        let marking = markings
            .iter()
            .find(|marking| Some(marking.id) == wanted)
            .or(markings.first());
        super::page(ui, link, &say!("results"), |ui, link| {
            widgets::row(ui, |ui| self.tools(ui, link, marking));
            if !skipped.is_empty() {
                ScrollArea::vertical()
                    .id_salt("skipped")
                    .max_height(theme::BAR * 1.2)
                    .show(ui, |ui| {
                        let named = |(path, flaw): &(Option<std::path::PathBuf>, _)| {
                            class::skipped(
                                path.as_deref()
                                    .map(|path| path.file_name().map_or(path, AsRef::as_ref)),
                                flaw,
                            )
                        };
                        widgets::warning(
                            ui,
                            &skipped
                                .iter()
                                .take(200)
                                .map(named)
                                .collect::<Vec<_>>()
                                .join("\n"),
                        );
                    });
            }
            match marking.filter(|marking| !marking.pupils.is_empty()) {
                Some(marking) => self.marks(ui, link, marking),
                None => widgets::panel(ui, |ui| {
                    widgets::heading(ui, &say!("results-none"));
                    ui.label(say!("results-how"));
                }),
            }
        });
    }
}

fn title(link: &Link<'_>, marking: &Marking) -> String {
    let set_on = jiff::Timestamp::from_second(marking.homework.set_at)
        .ok()
        .map(|moment| dates::short(link.controller.date_of(moment)));
    wording::dotted([
        Some(wording::voyage::title(
            &marking.homework.plan.title,
            marking.homework.plan.rules.game(),
        )),
        set_on,
    ])
}

impl ResultsScreen {
    fn tools(&mut self, ui: &mut Ui, link: &mut Link<'_>, marking: Option<&Marking>) {
        let open = Button::new(say!("results-folder")).symbol(symbol::FOLDER);
        link.ask_if(
            open.labelled_if(marking.is_none() || ui.available_width() > 800.0)
                .clicked(ui),
            Action::Browse(FileUse::Results),
        );
        let Some(marking) = marking else { return };
        let mut id = marking.id;
        let all = link
            .controller
            .class()
            .markings
            .iter()
            .map(|marking| (marking.id, title(link, marking)))
            .collect();
        widgets::drop_down(
            ui,
            &say!("menu", name = say!("homework")),
            &mut id,
            all,
            ui.available_width() - 170.0,
        );
        if id != marking.id {
            (self.homework, self.pupil) = (Some(id), None);
        }
        if Button::new(say!("results-export"))
            .symbol(symbol::SHARE)
            .clicked(ui)
        {
            link.ask(Dialog::path(FileUse::Write {
                name: file_name(
                    &format!("{} {}", marking.homework.plan.title, say!("results")),
                    "csv",
                ),
                text: results::csv([marking]),
            }));
        }
        if Button::icon(
            say!(
                "labelled",
                label = say!("remove"),
                text = title(link, marking)
            ),
            symbol::TRASH,
        )
        .clicked(ui)
        {
            self.pupil = None;
            link.ask(Dialog::Confirm {
                title: say!("results-remove-title"),
                cost: say!("results-remove-cost"),
                button: say!("remove"),
                actions: vec![ClassCommand::Remove(marking.id).into()],
            });
        }
    }

    fn marks(&mut self, ui: &mut Ui, link: &mut Link<'_>, marking: &Marking) {
        let room = ui.available_rect_before_wrap();
        let (table, foot) = room.split_top_bottom_at_y(room.bottom() - theme::BAR);
        widgets::card(ui, table);
        let order = marking.hardest_first();
        let pitch = ((table.width() - NAMES - theme::BAR * 1.4) / order.len() as f32)
            .clamp(24.0, 72.0)
            .floor();
        let mut pointed = None;
        widgets::within(
            ui,
            table.shrink(theme::GAP),
            Layout::top_down(Align::Min),
            |ui| {
                ScrollArea::horizontal().id_salt("across").show(ui, |ui| {
                    ui.set_min_width(NAMES + pitch * order.len() as f32 + theme::BAR);
                    ui.spacing_mut().item_spacing.y = 0.0;
                    words(
                        ui,
                        marking,
                        &order,
                        pitch,
                        (table.height() * 0.26).min(104.0),
                    );
                    widgets::many_rows(ui, "pupils", ROW, marking.pupils.len(), |ui, pupil| {
                        pointed = self
                            .pupil_row(ui, marking, pupil, &order, pitch)
                            .or(pointed.take());
                    });
                });
            },
        );
        widgets::within(
            ui,
            foot.with_min_y(foot.top() + theme::GAP),
            Layout::right_to_left(Align::Center),
            |ui| {
                let pupil = self.pupil.and_then(|pupil| marking.pupils.get(pupil));
                let label = pupil.map_or_else(
                    || say!("sail-missed"),
                    |pupil| say!("results-sail-pupil", name = class::name(pupil)),
                );
                let sail = Button::new(label)
                    .symbol(symbol::SAIL)
                    .primary()
                    .widest(260.0);
                link.ask_if(
                    sail.clicked_if(!marking.missed(self.pupil).is_empty(), ui),
                    ClassCommand::SailMissed(marking.id, self.pupil),
                );
                let line = pointed
                    .or_else(|| Some(weeks(link, &pupil?.name)))
                    .unwrap_or_else(|| say!("results-point"));
                let (room, ink) = (ui.available_rect_before_wrap(), theme::palette(ui).ink);
                widgets::label_at(
                    ui,
                    room,
                    Align2::LEFT_CENTER,
                    &line,
                    theme::bold(theme::BODY + 1.0),
                    ink,
                );
            },
        );
    }

    /// Returns what the mark that is pointed at, or has the focus, stands for.
    fn pupil_row(
        &mut self,
        ui: &mut Ui,
        marking: &Marking,
        index: usize,
        order: &[usize],
        pitch: f32,
    ) -> Option<String> {
        let (palette, pupil, plan) = (
            theme::palette(ui),
            &marking.pupils[index],
            &marking.homework.plan,
        );
        let (_, row) = ui.allocate_space(vec2(NAMES + pitch * order.len() as f32, ROW));
        let (head, is_chosen) = (
            row.with_max_x(row.left() + NAMES),
            self.pupil == Some(index),
        );
        let (fill, ink) = if is_chosen {
            (palette.chosen.fill, palette.chosen.ink)
        } else {
            (palette.well, palette.ink)
        };
        if is_chosen || index.is_multiple_of(2) {
            ui.painter()
                .rect_filled(if is_chosen { head } else { row }, theme::GAP, fill);
        }
        let (name, score) = head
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
        let (response, about) = (
            widgets::spot(ui, head, Sense::click()),
            wording::facts([
                Some(class::name(pupil)),
                Some(class::score(pupil)),
                class::attempts(pupil),
            ]),
        );
        widgets::present(ui, &response, Role::Button, &about, Some(is_chosen));
        if response.clicked() {
            self.pupil = (!is_chosen).then_some(index);
        }
        let mut pointed = (response.hovered() && !is_chosen).then_some(about);
        for (column, &stop) in order.iter().enumerate() {
            let (leg, cell) = (
                &pupil.legs[stop],
                Rect::from_min_size(
                    head.right_top() + vec2(pitch * column as f32, 0.0),
                    vec2(pitch, ROW),
                ),
            );
            if leg.won {
                // A win that took more tries is ringed.
                let ink = theme::mark(Mark::Exact).fill;
                symbol::CHECK.stamp(ui.painter(), cell.center(), theme::SMALL, ink);
                if plan.rules.is_spelling() && leg.guesses.len() > 1 {
                    ui.painter()
                        .circle_stroke(cell.center(), theme::RADIUS, (1.5, ink));
                }
            } else {
                ui.painter().rect_filled(
                    cell.shrink(theme::LINE),
                    theme::LIP * 2.0,
                    theme::CORAL.fill,
                );
                symbol::CROSS.stamp(ui.painter(), cell.center(), theme::SMALL, theme::CORAL.ink);
            }
            let answer = say!(
                "labelled",
                label = class::name(pupil),
                text = class::answer(&plan.rules, &plan.stops[stop].secret, leg)
            );
            // Tab stops only at the slips.
            let response = widgets::spot(
                ui,
                cell,
                if leg.won && leg.guesses.len() == 1 {
                    Sense::hover()
                } else {
                    Sense::focusable_noninteractive()
                },
            );
            widgets::present(ui, &response, Role::Label, &answer, None);
            pointed = (response.hovered() || response.has_focus())
                .then_some(answer)
                .or(pointed);
        }
        pointed
    }
}

/// The words on a slant, each over how many pupils got it.
fn words(ui: &mut Ui, marking: &Marking, order: &[usize], pitch: f32, height: f32) {
    let (palette, plan) = (theme::palette(ui), &marking.homework.plan);
    let (_, rect) = ui.allocate_space(vec2(NAMES + pitch * order.len() as f32, height));
    let counts = rect
        .with_min_y(rect.bottom() - theme::LARGE)
        .translate(vec2(theme::GAP / 2.0, 0.0));
    let pupils = marking.pupils.len();
    widgets::write(
        ui.painter(),
        counts.with_max_x(counts.left() + NAMES - theme::GAP),
        Align2::RIGHT_CENTER,
        &say!("results-right-of", pupils),
        theme::text(theme::SMALL),
        palette.soft_ink,
    );
    for (column, &stop) in order.iter().enumerate() {
        let cell = Rect::from_min_size(
            counts.min + vec2(NAMES + pitch * column as f32, 0.0),
            vec2(pitch, counts.height()),
        );
        let (word, right) = (
            spoken(plan.rules.game(), &plan.stops[stop].secret),
            marking.right(stop),
        );
        widgets::write(
            ui.painter(),
            cell,
            Align2::CENTER_CENTER,
            &right.to_string(),
            theme::text(theme::SMALL),
            palette.soft_ink,
        );
        let galley = widgets::fitted(
            ui.painter(),
            &word,
            theme::bold(theme::SMALL),
            vec2((height - theme::TITLE) / SLANT.sin(), theme::LARGE),
            Align::Min,
        );
        ui.painter().add(
            TextShape::new(
                cell.center_top() - vec2(theme::SMALL, theme::RADIUS),
                galley,
                palette.ink,
            )
            .with_angle(-SLANT),
        );
        let about = say!("results-word", word, right, pupils);
        widgets::describe(ui, cell.with_min_y(rect.top()), Role::Label, &about)
            .on_hover_text(about);
    }
}

/// One pupil's scores, latest first.
fn weeks(link: &Link<'_>, name: &str) -> String {
    let score = |marking: &Marking| {
        let namesakes = marking
            .pupils
            .iter()
            .filter(|pupil| pupil.name.to_lowercase() == name.to_lowercase());
        let scores: Vec<String> = namesakes.map(class::score).collect();
        (!scores.is_empty()).then(|| {
            say!(
                "labelled",
                label = marking.homework.plan.title,
                text = scores.join(" / ")
            )
        })
    };
    wording::dotted(link.controller.class().markings.iter().map(score))
}
