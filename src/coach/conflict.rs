//! When the player gives the clues and nothing fits: which of them are to blame.

use crate::model::{Clue, Position, Turn, could_all_hold};

/// A set of clues that no known secret fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Indices of turns. Without any one of them, the rest of these could hold.
    pub turns: Vec<usize>,
    /// False if the clues are sound, and the coach merely knows no word that fits them.
    pub is_contradiction: bool,
}

/// The turns that a failure needs, after each of the others is dropped. `None` if all of them pass.
fn fewest(turns: &[Turn], fails: impl Fn(&[&Turn]) -> bool) -> Option<Vec<usize>> {
    let fails =
        |kept: &[usize]| fails(&kept.iter().map(|&index| &turns[index]).collect::<Vec<_>>());
    let mut kept: Vec<usize> = (0..turns.len()).collect();
    if !fails(&kept) {
        return None;
    }

    for index in 0..turns.len() {
        let without: Vec<usize> = kept
            .iter()
            .copied()
            .filter(|&other| other != index)
            .collect();
        if fails(&without) {
            kept = without;
        }
    }
    Some(kept)
}

/// Whether two letters were both said to be in one place.
fn share_a_place(turns: &[&Turn]) -> bool {
    let claimed = turns.iter().filter_map(|turn| {
        if let Clue::Places(places) = &turn.clue {
            Some(places)
        } else {
            None
        }
    });
    let mut places: Vec<usize> = claimed.flatten().map(|&(place, _)| place).collect();
    places.sort_unstable();
    places.windows(2).any(|pair| pair[0] == pair[1])
}

/// Whether no word is in all of these sorted sets. `words` is how many there are in all.
fn have_none_in_common(mut sets: Vec<&[u32]>, words: usize) -> bool {
    sets.sort_by_key(|set| set.len());
    let Some(smallest) = sets.first() else {
        return words == 0;
    };

    let is_in_all = |word: &u32| sets.iter().all(|set| set.binary_search(word).is_ok());
    !smallest.iter().any(is_in_all)
}

/// Turns that no secret of the list fits, none of which could be left out.
fn unmatched_turns(position: &Position) -> Option<Vec<usize>> {
    let pool = position.secrets();
    let mut fitting: Vec<(&Turn, Vec<u32>)> = Vec::new();
    for turn in &position.turns {
        let mut words = pool.all();
        pool.sift(&mut words, &position.rules, turn);
        fitting.push((turn, words));
    }

    let nothing_fits = |turns: &[&Turn]| {
        let sets = fitting
            .iter()
            .filter(|(turn, _)| turns.contains(turn))
            .map(|(_, words)| words.as_slice());
        have_none_in_common(sets.collect(), pool.len())
    };
    fewest(&position.turns, nothing_fits)
}

/// The clues to blame for nothing fitting. `None` if some secret of the list fits every clue.
pub fn conflict(position: &Position) -> Option<Conflict> {
    let rules = &position.rules;
    let contradictory = fewest(&position.turns, |turns| {
        share_a_place(turns) || !could_all_hold(rules.language(), turns)
    });
    if let Some(turns) = contradictory {
        return Some(Conflict {
            turns,
            is_contradiction: true,
        });
    }

    let turns = unmatched_turns(position)?;
    // Every code is listed, so there no candidate means a contradiction.
    Some(Conflict {
        turns,
        is_contradiction: !rules.uses_words(),
    })
}
