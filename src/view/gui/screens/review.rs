//! The coach's review: a chart of the field narrowing, then a card for each move.

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};

use crate::{
    controller::{Ending, ReviewCommand, Verdict},
    model::Rules,
    view::gui::{
        action::{Action, Link},
        round::board,
        screens::{Command, Screen},
        theme,
        widgets::{self, Bar},
    },
    wording,
    wording::{rules::spoken, say},
};

pub struct ReviewScreen;

impl Screen for ReviewScreen {
    fn leave(&self) -> Option<Command> {
        Some(ReviewCommand::Close.into())
    }

    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let Some(review) = link.controller.review() else {
            return link.ask(Action::Back);
        };
        super::page(ui, link, &say!("review"), |ui, link| {
            let model = review.round.model();
            if let Some(ending) = Ending::of(model) {
                widgets::heading(
                    ui,
                    &say!(
                        "labelled",
                        label = ending.game,
                        text = spoken(ending.game, &ending.secret)
                    ),
                );
            }
            match (review.progress(), review.verdicts.as_deref()) {
                (Some(fraction), _) => {
                    widgets::note(ui, &say!("review-replaying"));
                    link.ask_if(
                        widgets::progress(ui, &say!("review-busy"), fraction),
                        Action::Back,
                    );
                }
                (_, None) => link.ask(Action::Back),
                (_, Some([])) => {
                    _ = widgets::note(ui, &say!("review-nothing"));
                }
                (_, Some(moves)) => widgets::scrolled(ui, "moves", |ui| {
                    widgets::panel(ui, |ui| chart(ui, moves));
                    for (index, reviewed) in moves.iter().enumerate() {
                        widgets::panel(ui, |ui| one_move(ui, model.rules(), index, reviewed));
                    }
                }),
            }
        });
    }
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

fn one_move(ui: &mut Ui, rules: &Rules, index: usize, reviewed: &Verdict) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
    let (guess, meters) =
        line.split_left_right_at_x(line.right() - (line.width() * 0.34).min(280.0));
    let (guess, facts) = guess.split_left_right_at_x(guess.right() - 150.0);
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
    let best = reviewed
        .best
        .as_deref()
        .map(|best| say!("review-best", best = spoken(rules.game(), best)));
    widgets::titled(
        ui,
        facts.with_max_x(facts.right() - theme::GAP),
        &narrowed,
        &best.unwrap_or_default(),
    );
    if reviewed.best.is_some() {
        let (upper, lower) = meters.split_top_bottom_at_fraction(0.5);
        meter(
            ui,
            upper,
            &say!("review-skill"),
            &format!("{:.0}", reviewed.skill()),
            [0.0, reviewed.skill() as f32 / 100.0],
        );
        let luck = if reviewed.luck.abs() < 0.05 {
            say!("review-even")
        } else {
            format!("{:+.1}", reviewed.luck)
        };
        meter(
            ui,
            lower,
            &say!("review-luck"),
            &luck,
            [0.5, 0.5 + (reviewed.luck as f32 / 3.0).clamp(-0.5, 0.5)],
        );
    }
    if reviewed.contradicts.is_some() && reviewed.loss >= 0.05 {
        widgets::warning(ui, &wording::coach::comment(rules.game(), reviewed));
    } else {
        ui.label(wording::coach::comment(rules.game(), reviewed));
    }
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
    let trough = Rect::from_center_size(rect.center(), vec2(rect.width() - 84.0, theme::RADIUS));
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
