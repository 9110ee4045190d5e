//! When the player gives the clues and nothing fits: which of them are to blame.

use crate::model::{Clue, Position, Turn, could_all_hold};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Indices of turns. Without any one of them, the rest of these could hold.
    pub turns: Vec<usize>,
    /// False if the clues are sound, and the coach merely knows no word that fits them.
    pub is_contradiction: bool,
}

/// Drops every turn that the failure does not need.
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

/// `None` if some secret of the list fits every clue.
pub fn conflict(position: &Position) -> Option<Conflict> {
    let rules = &position.rules;
    if let Some(turns) = fewest(&position.turns, |turns| {
        share_a_place(turns) || !could_all_hold(rules.language(), turns)
    }) {
        return Some(Conflict {
            turns,
            is_contradiction: true,
        });
    }
    let pool = position.secrets();
    let fitting = |turn| {
        let mut indices = pool.all();
        pool.sift(&mut indices, rules, turn);
        (turn, indices)
    };
    let fitting: Vec<(&Turn, Vec<u32>)> = position.turns.iter().map(fitting).collect();
    let nothing_fits = |turns: &[&Turn]| {
        let mut sets: Vec<&Vec<u32>> = fitting
            .iter()
            .filter(|(turn, _)| turns.contains(turn))
            .map(|(_, indices)| indices)
            .collect();
        sets.sort_by_key(|set| set.len());
        sets.first().map_or(pool.len() == 0, |smallest| {
            !smallest
                .iter()
                .any(|word| sets.iter().all(|set| set.binary_search(word).is_ok()))
        })
    };
    // Every code is listed, so there no candidate means a contradiction.
    fewest(&position.turns, nothing_fits).map(|turns| Conflict {
        turns,
        is_contradiction: !rules.uses_words(),
    })
}
