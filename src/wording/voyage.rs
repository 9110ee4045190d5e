//! What players are told of a voyage.

use super::{all_of, paragraph, say};
use crate::model::voyage::Voyage;

/// A list's name, or what stands in for one.
pub fn title(name: &str, game: crate::model::Game) -> String {
    match name {
        "" => game.to_string(),
        crate::controller::PRACTICE => say!("practice"),
        _ => super::lists::title(name),
    }
}

pub fn stop(voyage: &Voyage, stop: usize) -> String {
    say!(
        "voyage-stop",
        is_word = voyage.plan.rules.uses_words(),
        number = stop + 1,
        stops = voyage.plan.words.len()
    )
}

pub fn turn(voyage: &Voyage, stop: usize) -> Option<String> {
    voyage
        .plan
        .crews
        .get(voyage.plan.crew_at(stop))
        .map(|crew| say!("voyage-turn", crew))
}

pub fn coins(coins: i32) -> String {
    say!("voyage-coins", coins)
}

/// One line for each crew, or for the one player.
pub fn score(voyage: &Voyage, crew: usize) -> String {
    let text = coins(voyage.coins(crew));
    voyage
        .plan
        .crews
        .get(crew)
        .map_or(text.clone(), |label| say!("labelled", label, text))
}

pub fn outcome(voyage: &Voyage) -> String {
    let leaders: Vec<&str> = voyage.leaders().collect();
    let headline = match leaders.as_slice() {
        [] => say!("voyage-treasure"),
        [crew] => say!("voyage-winner", crew),
        _ => say!("voyage-shared", crews = all_of(leaders)),
    };
    paragraph([
        Some(headline),
        Some(say!(
            "voyage-right",
            won = voyage.won(),
            stops = voyage.plan.words.len()
        )),
    ])
}
