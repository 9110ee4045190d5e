//! The coach's review: the scores, the player's game beside the coach's, and a card for each move.

mod summary;

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use summary::summary;

use super::screen::{self, Screen};
use crate::{
    controller::{Command, Merit, ReviewCommand, Verdict},
    model::{Model, Rules},
    view::gui::{
        art::theme,
        round::board,
        shell::{action::Action, context::Shell},
        widgets::{self, Bar},
    },
    wording::{self, rules::spoken, say},
};

pub struct ReviewScreen;

impl Screen for ReviewScreen {
    fn leave(&self) -> Option<Command> {
        Some(ReviewCommand::Close.into())
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(review) = shell.controller.review() else {
            return shell.ask(Action::Back);
        };
        screen::page(ui, shell, &say!("review"), |ui, shell| {
            let model = review.round.model();
            heading(ui, model);
            match (review.progress(), &review.findings) {
                (Some(fraction), _) => {
                    widgets::note(ui, &say!("review-replaying"));
                    shell.ask_if(
                        widgets::progress(ui, &say!("review-busy"), fraction),
                        Action::Back,
                    );
                }
                (_, None) => shell.ask(Action::Back),
                (_, Some(findings)) if findings.verdicts.is_empty() => {
                    _ = widgets::note(ui, &say!("review-nothing"));
                }
                (_, Some(findings)) => widgets::scrolled(ui, "moves", |ui| {
                    summary(ui, model, findings);
                    let has_luck = findings.scores.is_some_and(|scores| scores.luck.is_some());
                    for (index, reviewed) in findings.verdicts.iter().enumerate() {
                        widgets::panel(ui, |ui| {
                            widgets::readable(
                                ui,
                                ui.max_rect().with_max_y(ui.max_rect().top() + theme::KEY),
                                &told(model.rules(), reviewed),
                            );
                            one_move(ui, model.rules(), index, reviewed, has_luck);
                        });
                    }
                    widgets::panel(ui, |ui| chart(ui, &findings.verdicts));
                }),
            }
        });
    }
}

fn heading(ui: &mut Ui, model: &dyn Model) {
    let (game, secret) = (model.rules().game(), model.hidden());
    let title = say!("labelled", label = game, text = spoken(game, &secret));
    if model.rules().uses_words() {
        widgets::heading(ui, &title);
        return;
    }
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::TITLE + theme::LIP));
    let (font, ink) = (theme::bold(theme::LARGE), theme::palette(ui).ink);
    let taken = widgets::write(
        ui.painter(),
        line,
        Align2::LEFT_CENTER,
        &game.to_string(),
        font,
        ink,
    );
    board::lone_code(ui, line.with_min_x(taken.right() + theme::PAD), &secret);
    widgets::describe(ui, line, Role::Heading, &title);
}

fn chart(ui: &mut Ui, moves: &[Verdict]) {
    widgets::note(ui, &say!("review-key"));
    let start = moves[0].before;
    // Each move divides the field, so the scale is logarithmic.
    let bar = |label: String, left: usize| Bar {
        name: say!("review-bar", label, left),
        height: (left as f32).ln_1p() / (start.max(1) as f32).ln_1p(),
        value: left,
        label,
    };
    let label = |index: usize, reviewed: &Verdict| {
        if reviewed.turn.guess.chars().count() == 1 {
            reviewed.turn.guess.clone()
        } else {
            say!("review-move", number = index + 1)
        }
    };
    let after = moves
        .iter()
        .enumerate()
        .map(|(index, reviewed)| bar(label(index, reviewed), reviewed.after));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 120.0));
    widgets::chart(
        ui,
        rect,
        &[bar(say!("review-start"), start)]
            .into_iter()
            .chain(after)
            .collect::<Vec<_>>(),
    );
}

fn told(rules: &Rules, reviewed: &Verdict) -> String {
    wording::paragraph([
        Some(wording::aloud::turn(rules, &reviewed.turn)),
        Some(wording::coach::comment(rules.game(), reviewed)),
        wording::coach::footnote(reviewed),
        wording::coach::remaining(reviewed, 5).filter(|_| rules.uses_words()),
    ])
}

fn one_move(ui: &mut Ui, rules: &Rules, index: usize, reviewed: &Verdict, has_luck: bool) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
    let (guess, meters) =
        line.split_left_right_at_x(line.right() - (line.width() * 0.34).min(280.0));
    let (guess, facts) = guess.split_left_right_at_x(guess.right() - 180.0);
    board::lone_turn(
        ui,
        guess.with_max_x(guess.right() - theme::GAP),
        rules,
        index,
        &reviewed.turn,
    );
    let narrowed = say!(
        "review-narrowed",
        before = reviewed.before,
        after = reviewed.after
    );
    let facts = facts.with_max_x(facts.right() - theme::GAP);
    let best = reviewed.recommended.as_deref();
    let named = best.map(|best| say!("review-best", best = spoken(rules.game(), best)));
    if let Some(code) = best.filter(|_| !rules.uses_words()) {
        let lead = say!("review-best", best = "");
        widgets::titled(ui, facts, &narrowed, &lead);
        let width = widgets::width_of(ui, lead, theme::text(theme::SMALL));
        let pegs = facts
            .split_top_bottom_at_fraction(0.55)
            .1
            .with_min_x(facts.left() + width + theme::LINE);
        board::lone_code(ui, pegs, code);
        widgets::describe(ui, pegs, Role::Image, &named.unwrap_or_default());
    } else {
        widgets::titled(ui, facts, &narrowed, &named.unwrap_or_default());
    }
    if reviewed.best.is_some() {
        let (upper, lower) = meters.split_top_bottom_at_fraction(0.5);
        meter(
            ui,
            upper,
            &say!("review-skill"),
            &format!("{:.0}", reviewed.skill),
            [0.0, reviewed.skill as f32 / 100.0],
        );
        if has_luck {
            let swing = (reviewed.luck as f32 / 3.0).clamp(-0.5, 0.5);
            meter(
                ui,
                lower,
                &say!("review-luck"),
                &wording::coach::luck(reviewed.luck),
                [0.5, 0.5 + swing],
            );
        }
    }
    if matches!(reviewed.merit, Merit::RuledOut | Merit::Hopeless) {
        widgets::warning(ui, &wording::coach::comment(rules.game(), reviewed));
    } else {
        widgets::label(ui, &wording::coach::comment(rules.game(), reviewed));
    }
    if let Some(remaining) = wording::coach::remaining(reviewed, 16).filter(|_| rules.uses_words())
    {
        widgets::note(ui, &remaining);
    } else if !rules.uses_words() && reviewed.turn.cost > 0 {
        remaining_codes(ui, reviewed);
    }
    if let Some(footnote) = wording::coach::footnote(reviewed) {
        widgets::note(ui, &footnote);
    }
}

/// The codes that were still possible, once they are few enough for one line.
fn remaining_codes(ui: &mut Ui, reviewed: &Verdict) {
    const PEG: f32 = 20.0;
    let width = reviewed.turn.guess.len() as f32 * PEG + theme::PAD;
    if !(1.0..ui.available_width() - 150.0).contains(&(reviewed.after as f32 * width)) {
        return;
    }
    ui.horizontal(|ui| {
        widgets::note(ui, &say!("review-remaining", words = "", more = 0));
        for code in &reviewed.remaining {
            let (_, rect) = ui.allocate_space(vec2(width - theme::GAP, PEG));
            board::lone_code(ui, rect, code);
            widgets::describe(
                ui,
                rect,
                Role::Image,
                &spoken(crate::model::Game::CodeMaker, code),
            );
        }
    });
}

/// A bar filled between two fractions of its length.
fn meter(ui: &mut Ui, rect: Rect, name: &str, figure: &str, [from, to]: [f32; 2]) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    widgets::write(
        painter,
        rect,
        Align2::LEFT_CENTER,
        name,
        theme::text(theme::SMALL),
        palette.soft_ink,
    );
    widgets::write(
        painter,
        rect,
        Align2::RIGHT_CENTER,
        figure,
        theme::bold(theme::SMALL),
        palette.ink,
    );
    let trough = Rect::from_center_size(
        rect.center() + vec2(theme::PAD, 0.0),
        vec2(rect.width() - 130.0, theme::RADIUS),
    );
    painter.rect_filled(trough, theme::RADIUS, palette.button.fill);
    let filled = Rect::from_two_pos(
        trough.lerp_inside(vec2(from, 0.0)),
        trough.lerp_inside(vec2(to, 1.0)),
    )
    .expand2(vec2(theme::LINE, 0.0));
    painter.rect_filled(
        filled,
        theme::RADIUS,
        if to < from {
            palette.warning_ink
        } else {
            palette.chosen.fill
        },
    );
    widgets::describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
}
