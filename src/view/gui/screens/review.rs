//! The coach's review: the scores, the player's game beside the coach's, and a card for each move.

mod summary;

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use summary::summary;

use super::screen::{self, Screen};
use crate::{
    controller::{Command, Findings, Merit, ReviewCommand, Verdict},
    model::{Game, Model, Rules},
    view::gui::{
        art::theme,
        round::board,
        shell::{action::Action, context::Shell},
        widgets::{self, Bar},
    },
    wording::{self, rules::spoken, say},
};

/// How many of the words that were still possible are shown, and how many are read aloud.
const MOST_WORDS_SHOWN: usize = 16;
const MOST_WORDS_TOLD: usize = 5;
/// The luck that a meter spans, from its worst end to its best.
const LUCK_SPAN: f32 = 3.0;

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
                    let is_stopped = widgets::progress(ui, &say!("review-busy"), fraction);
                    shell.ask_if(is_stopped, Action::Back);
                }
                (_, None) => shell.ask(Action::Back),
                (_, Some(findings)) if findings.verdicts.is_empty() => {
                    _ = widgets::note(ui, &say!("review-nothing"));
                }
                (_, Some(findings)) => {
                    widgets::scrolled(ui, "moves", |ui| body(ui, model, findings));
                }
            }
        });
    }
}

fn body(ui: &mut Ui, model: &dyn Model, findings: &Findings) {
    summary(ui, model, findings);

    let has_luck = findings.scores.is_some_and(|scores| scores.luck.is_some());
    for (index, verdict) in findings.verdicts.iter().enumerate() {
        widgets::panel(ui, |ui| {
            let top = ui.max_rect().with_max_y(ui.max_rect().top() + theme::KEY);
            widgets::readable(ui, top, &told(model.rules(), verdict));
            one_move(ui, model.rules(), index, verdict, has_luck);
        });
    }

    widgets::panel(ui, |ui| chart(ui, &findings.verdicts));
}

fn heading(ui: &mut Ui, model: &dyn Model) {
    let game = model.rules().game();
    let secret = model.hidden();
    let title = say!("labelled", label = game, text = spoken(game, &secret));
    if model.rules().uses_words() {
        widgets::heading(ui, &title);
        return;
    }

    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::TITLE + theme::LIP));
    let font = theme::bold(theme::LARGE);
    let ink = theme::palette(ui).ink;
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
        figure: (left > 0).then(|| wording::grouped(left)),
        label,
    };
    let label = |index: usize, verdict: &Verdict| {
        if verdict.turn.guess.chars().count() == 1 {
            verdict.turn.guess.clone()
        } else {
            say!("review-move", number = index + 1)
        }
    };

    let mut bars = vec![bar(say!("review-start"), start)];
    for (index, verdict) in moves.iter().enumerate() {
        bars.push(bar(label(index, verdict), verdict.after));
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 120.0));
    widgets::chart(ui, rect, &bars);
}

/// What a screen reader says of a move.
fn told(rules: &Rules, verdict: &Verdict) -> String {
    let remaining = if rules.uses_words() {
        wording::coach::remaining(verdict, MOST_WORDS_TOLD)
    } else {
        None
    };
    wording::paragraph([
        Some(wording::aloud::turn(rules, &verdict.turn)),
        Some(wording::coach::comment(rules.game(), verdict)),
        wording::coach::footnote(verdict),
        remaining,
    ])
}

fn one_move(ui: &mut Ui, rules: &Rules, index: usize, verdict: &Verdict, has_luck: bool) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
    let (guess, facts, scores) = if widgets::is_narrow(ui) {
        let (_, below) = ui.allocate_space(line.size());
        let (facts, scores) = below.split_left_right_at_fraction(0.42);
        (line, facts, scores)
    } else {
        let meters_width = (line.width() * 0.34).min(280.0);
        let (rest, scores) = line.split_left_right_at_x(line.right() - meters_width);
        let (guess, facts) = rest.split_left_right_at_x(rest.right() - 180.0);
        (guess, facts, scores)
    };

    board::lone_turn(
        ui,
        guess.with_max_x(guess.right() - theme::GAP),
        rules,
        index,
        &verdict.turn,
    );
    move_facts(
        ui,
        facts.with_max_x(facts.right() - theme::GAP),
        rules,
        verdict,
    );
    if verdict.best.is_some() {
        meters(ui, scores, verdict, has_luck);
    }
    comments(ui, rules, verdict);
}

/// How far a move narrowed the field, over the move that the coach recommends.
fn move_facts(ui: &mut Ui, rect: Rect, rules: &Rules, verdict: &Verdict) {
    let narrowed = say!(
        "review-narrowed",
        before = verdict.before,
        after = verdict.after
    );
    let Some(best) = verdict.recommended.as_deref() else {
        widgets::titled(ui, rect, &narrowed, "");
        return;
    };

    let named = say!("review-best", best = spoken(rules.game(), best));
    if rules.uses_words() {
        widgets::titled(ui, rect, &narrowed, &named);
        return;
    }

    // A code is shown as pegs, in the place of its name.
    let lead = say!("review-best", best = "");
    widgets::titled(ui, rect, &narrowed, &lead);
    let lead_width = widgets::width_of(ui, lead, theme::text(theme::SMALL));
    let (_, lower) = rect.split_top_bottom_at_fraction(0.55);
    let pegs = lower.with_min_x(rect.left() + lead_width + theme::LINE);
    board::lone_code(ui, pegs, best);
    widgets::describe(ui, pegs, Role::Image, &named);
}

fn meters(ui: &mut Ui, rect: Rect, verdict: &Verdict, has_luck: bool) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);

    let skill = format!("{:.0}", verdict.skill);
    let filled = [0.0, verdict.skill as f32 / 100.0];
    meter(ui, upper, &say!("review-skill"), &skill, filled);

    if has_luck {
        let luck = wording::coach::luck(verdict.luck);
        let swing = (verdict.luck as f32 / LUCK_SPAN).clamp(-0.5, 0.5);
        meter(ui, lower, &say!("review-luck"), &luck, [0.5, 0.5 + swing]);
    }
}

/// What the coach says of a move, and what was still possible after it.
fn comments(ui: &mut Ui, rules: &Rules, verdict: &Verdict) {
    let comment = wording::coach::comment(rules.game(), verdict);
    if matches!(verdict.merit, Merit::RuledOut | Merit::Hopeless) {
        widgets::warning(ui, &comment);
    } else {
        widgets::label(ui, &comment);
    }

    if rules.uses_words() {
        if let Some(remaining) = wording::coach::remaining(verdict, MOST_WORDS_SHOWN) {
            widgets::note(ui, &remaining);
        }
    } else if verdict.turn.cost > 0 {
        remaining_codes(ui, verdict);
    }

    if let Some(footnote) = wording::coach::footnote(verdict) {
        widgets::note(ui, &footnote);
    }
}

/// The codes that were still possible, once they are few enough for one line.
fn remaining_codes(ui: &mut Ui, verdict: &Verdict) {
    const PEG: f32 = 20.0;

    let width = verdict.turn.guess.len() as f32 * PEG + theme::PAD;
    let needed = verdict.after as f32 * width;
    let fits = (1.0..ui.available_width() - 150.0).contains(&needed);
    if !fits {
        return;
    }

    ui.horizontal(|ui| {
        widgets::note(ui, &say!("review-remaining", words = "", more = 0));
        for code in &verdict.remaining {
            let (_, rect) = ui.allocate_space(vec2(width - theme::GAP, PEG));
            board::lone_code(ui, rect, code);
            widgets::describe(ui, rect, Role::Image, &spoken(Game::CodeMaker, code));
        }
    });
}

/// A bar filled between two fractions of its length.
fn meter(ui: &mut Ui, rect: Rect, name: &str, figure: &str, [from, to]: [f32; 2]) {
    let palette = theme::palette(ui);
    let painter = ui.painter();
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
    let fill = if to < from {
        palette.warning_ink
    } else {
        palette.chosen.fill
    };
    painter.rect_filled(filled, theme::RADIUS, fill);

    widgets::describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
}
