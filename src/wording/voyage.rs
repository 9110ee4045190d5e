//! What players are told of a voyage.

use super::{all_of, paragraph, say};
use crate::{
    controller::PRACTICE,
    model::{Game, voyage::Voyage},
};

/// A list's name, or what stands in for one.
pub fn title(name: &str, game: Game) -> String {
    match name {
        "" => game.to_string(),
        PRACTICE => say!("practice"),
        _ => super::lists::title(name),
    }
}

/// Which round of how many this is.
pub fn word_number(voyage: &Voyage, index: usize) -> String {
    say!(
        "voyage-stop",
        is_word = voyage.plan.rules.uses_words(),
        number = index + 1,
        stops = voyage.plan.words.len()
    )
}

pub fn turn(voyage: &Voyage, index: usize) -> Option<String> {
    let crew = voyage.plan.crews.get(voyage.plan.crew_at(index))?;
    Some(say!("voyage-turn", crew))
}

pub fn coins(coins: i32) -> String {
    say!("voyage-coins", coins)
}

/// One line for each crew, or for the one player.
pub fn score(voyage: &Voyage, crew: usize) -> String {
    let text = coins(voyage.coins(crew));
    match voyage.plan.crews.get(crew) {
        Some(label) => say!("labelled", label, text),
        None => text,
    }
}

pub fn outcome(voyage: &Voyage) -> String {
    let leaders: Vec<&str> = voyage.leaders().collect();
    let headline = match leaders.as_slice() {
        [] => say!("voyage-treasure"),
        [crew] => say!("voyage-winner", crew),
        _ => say!("voyage-shared", crews = all_of(&leaders)),
    };
    let won = voyage.won();
    if won == 0 && leaders.is_empty() {
        return say!("voyage-sailed");
    }
    let right = say!("voyage-right", won, stops = voyage.plan.words.len());
    paragraph([Some(headline), Some(right)])
}
