//! The coach's review, as text or JSON.

use serde_json::{Value, json};

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Findings, Review, Verdict},
    model::{Rules, Turn},
    view::shared::render,
    wording::{self, decimal, say},
};

/// The most remaining secrets that a move names, so that they make a short line.
const MOST_NAMED: usize = 12;

/// The width of the bar of secrets left, in characters.
const BAR_WIDTH: usize = 20;

pub fn print(terminal: &mut Terminal, review: &Review, as_json: bool) -> Result<(), Exit> {
    let rules = &review.round.setup().rules;
    match &review.findings {
        Some(findings) if as_json => terminal.json(&as_value(rules, findings)),
        Some(findings) if !findings.verdicts.is_empty() => as_text(terminal, rules, findings),
        _ => terminal.say(say!("review-no-moves")),
    }
}

fn as_value(rules: &Rules, findings: &Findings) -> Value {
    let one_move = |verdict: &Verdict| {
        json!({
            "guess": verdict.turn.guess,
            "clue": verdict.turn.clue.notation(rules.game()),
            "before": verdict.before,
            "after": verdict.after,
            "best": verdict.best,
            "recommended": verdict.recommended,
            "loss": verdict.loss,
            "skill": verdict.skill,
            "luck": verdict.luck,
            "contradicts": verdict.contradicts.map(|index| index + 1),
            "remaining": verdict.remaining,
            "comment": wording::coach::comment(rules.game(), verdict),
        })
    };
    let turn =
        |turn: &Turn| json!({ "guess": turn.guess, "clue": turn.clue.notation(rules.game()) });

    json!({
        "moves": findings.verdicts.iter().map(one_move).collect::<Value>(),
        "skill": findings.scores.map(|scores| scores.skill),
        "luck": findings.scores.and_then(|scores| scores.luck),
        "coach": findings.rematch.iter().map(turn).collect::<Value>(),
    })
}

fn as_text(terminal: &mut Terminal, rules: &Rules, findings: &Findings) -> Result<(), Exit> {
    for (index, verdict) in findings.verdicts.iter().enumerate() {
        print_row(terminal, rules, index, &verdict.turn)?;
        for line in remarks(rules, findings, verdict) {
            terminal.say(format!("    {line}"))?;
        }
    }

    if let Some(scores) = findings.scores {
        let skill = score(&say!("review-skill"), scores.skill);
        let luck = scores.luck.map(|luck| score(&say!("review-luck"), luck));
        terminal.say(format!("\n{}", wording::dotted([Some(skill), luck])))?;
    }

    if !findings.rematch.is_empty() {
        terminal.say(format!("\n{}", say!("review-coach")))?;
    }
    for (index, turn) in findings.rematch.iter().enumerate() {
        print_row(terminal, rules, index, turn)?;
    }
    Ok(())
}

fn print_row(
    terminal: &mut Terminal,
    rules: &Rules,
    index: usize,
    turn: &Turn,
) -> Result<(), Exit> {
    let row = render::paint(&render::row(rules, index, turn), terminal.colour);
    terminal.say(row)
}

/// The lines that stand under one move.
fn remarks(rules: &Rules, findings: &Findings, verdict: &Verdict) -> Vec<String> {
    let at_start = findings.verdicts[0].before.max(1);
    let has_luck = findings.scores.is_some_and(|scores| scores.luck.is_some());

    let lines = [
        Some(secrets_left(verdict, at_start)),
        figures(verdict, has_luck),
        Some(wording::coach::comment(rules.game(), verdict)),
        wording::coach::footnote(verdict),
        wording::coach::remaining(verdict, MOST_NAMED),
    ];
    lines.into_iter().flatten().collect()
}

/// How many secrets a move left, as a bar and in words.
fn secrets_left(verdict: &Verdict, at_start: usize) -> String {
    // Each move divides the field, so the scale is logarithmic.
    let share = (verdict.after as f64).ln_1p() / (at_start as f64).ln_1p();
    let bar = "#".repeat((share * BAR_WIDTH as f64).ceil() as usize);
    let left = say!(
        "review-left",
        after = verdict.after,
        before = verdict.before
    );
    format!("{bar:.<BAR_WIDTH$} {left}")
}

/// The best move, and the skill and luck of the one played.
fn figures(verdict: &Verdict, has_luck: bool) -> Option<String> {
    let best = verdict.recommended.as_ref()?;
    let labelled = |label: String, text: String| say!("labelled", label, text);

    let skill = labelled(say!("review-skill"), decimal(verdict.skill, 0));
    let luck = has_luck.then(|| labelled(say!("review-luck"), wording::coach::luck(verdict.luck)));
    Some(wording::dotted([
        Some(say!("review-best", best)),
        Some(skill),
        luck,
    ]))
}

fn score(label: &str, score: f64) -> String {
    say!("review-score", label, score = score.round() as u32)
}
