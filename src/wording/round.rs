//! What the player is told during a round. Both front ends say the same.

use super::{clues, coach, displays, paragraph, rules::spoken, say};
use crate::{
    controller::{AdviceStep, Ending, Parrot, RoundEvent, Totals},
    model::{Game, Language, Rules, Status},
};

displays! {
    RoundEvent => event,
    Ending => ending,
    Totals => totals,
}

fn event(event: &RoundEvent) -> String {
    match event {
        RoundEvent::Began {
            rules,
            width,
            any_letters,
        } => {
            let unchecked = any_letters.then(|| say!("round-any-letters"));
            paragraph([Some(task(rules, *width)), unchecked])
        }
        RoundEvent::Resumed => say!("round-resumed"),
        RoundEvent::Played { rules, turn, .. } => clues::turn(rules, turn),
        RoundEvent::Refused(refusal) => refusal.to_string(),
        RoundEvent::Ended(end) | RoundEvent::Reopened(end) => ending(end),
        RoundEvent::HintShown(Some(hint)) => say!("round-hint", hint),
        RoundEvent::HintShown(None) => say!("round-no-hint"),
        RoundEvent::WordShown => say!("round-look"),
        RoundEvent::Thinking => say!("round-thinking"),
        RoundEvent::AdviceCancelled => say!("round-advice-cancelled"),
        RoundEvent::Advised(advice, AdviceStep::Count) => {
            say!("round-advice-count", count = advice.candidates)
        }
        RoundEvent::Advised(advice, AdviceStep::Nudge) => {
            say!("round-advice-nudge", nudge = coach::nudge(advice))
        }
        RoundEvent::Advised(advice, AdviceStep::Guess) => coach::reason(advice),
        &RoundEvent::NoCoach(game) => say!("clash-not-deduced", game),
        RoundEvent::NoCandidates => say!("round-no-candidates"),
    }
}

pub(super) fn task(rules: &Rules, width: usize) -> String {
    let allowance = rules.allowance();
    if rules.is_spelling() {
        say!("round-start-spelling", allowance)
    } else if !rules.has_rows() {
        say!("round-start-letters", allowance)
    } else if rules.uses_words() {
        say!("round-start-word", width, allowance)
    } else {
        say!("round-start-code", width, allowance)
    }
}

pub fn verdict(ending: &Ending) -> String {
    if ending.won {
        say!("round-won", tries = ending.tries)
    } else if ending.game == Game::ParrotSays {
        say!("round-missed")
    } else if ending.gave_up && ending.tries == 0 {
        say!("round-gave-up")
    } else {
        say!("round-lost", tries = ending.tries)
    }
}

fn ending(ending: &Ending) -> String {
    let secret = spoken(ending.game, &ending.secret);
    let has_stop = secret.ends_with(['.', '!', '?']);
    let told = say!(
        "round-secret",
        kind = ending.game.secret_kind(),
        secret,
        has_stop
    );
    paragraph([Some(verdict(ending)), Some(told)])
}

fn totals(totals: &Totals) -> String {
    if totals.played == 0 {
        return say!("harbour-unplayed");
    }
    say!("round-tally", won = totals.won, played = totals.played)
}

/// `None` is a round that has not been begun.
pub fn status(status: Option<Status>) -> String {
    match status {
        None => say!("status-unplayed"),
        Some(Status::Playing) => say!("status-begun"),
        Some(Status::Won) => say!("status-won"),
        Some(Status::Lost) => say!("status-lost"),
    }
}

pub fn parrot(game: Game, parrot: &Parrot) -> String {
    match parrot {
        Parrot::Thinking => say!("parrot-thinking"),
        Parrot::Asks(guess) => say!("parrot-asks", guess = spoken(game, guess)),
        Parrot::Found { secret, tries } => {
            say!("parrot-found", secret = spoken(game, secret), tries)
        }
        Parrot::Stuck(conflict) => conflict.to_string(),
        Parrot::Beaten => say!("parrot-beaten"),
        Parrot::Stopped => say!("parrot-stopped"),
    }
}

pub fn no_voice(language: Language) -> String {
    say!("no-voice", language = super::rules::language(language))
}

/// One bar of a logbook's chart. `score` is misses in the letter games, and tries in the others.
pub fn wins(game: Game, wins: u32, score: u32) -> String {
    if Rules::new(game).has_whole_guesses() {
        say!("logbook-bar", wins, tries = score)
    } else {
        say!("logbook-bar-misses", wins, misses = score)
    }
}
