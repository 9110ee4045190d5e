//! Cutting a long list down to what a board can hold. Nothing here is random.

use super::{
    boards::kernel::{Cell, ClueTable, Counter, Scan, Weights, first_bits},
    search::{board::Id, hash::scatter},
};

/// At most `most` of the items, in order, scattered so that no pattern in the list shows through.
pub fn sample(items: &[u32], most: usize) -> Vec<u32> {
    if items.len() <= most {
        return items.to_vec();
    }

    let start_of = |slot: usize| slot * items.len() / most;
    let pick = |slot: usize| {
        let start = start_of(slot);
        let size = start_of(slot + 1) - start;
        items[start + scatter(slot as u64) as usize % size]
    };
    (0..most).map(pick).collect()
}

/// The `room` guesses that best tell these secrets apart, in their own order.
///
/// `secrets` and `guesses` hold `weights.width` letters for each word.
pub fn screen<T: Cell>(weights: Weights, secrets: &[u16], guesses: &[u16], room: usize) -> Vec<Id> {
    let table = ClueTable::<T>::new(weights, secrets, guesses);
    let ids: Vec<Id> = (0..(secrets.len() / weights.width) as Id).collect();
    let scan = Scan {
        secrets: &ids,
        allowed: &first_bits(guesses.len() / weights.width),
        group_capacity: u16::MAX,
        limit: u32::MAX,
    };

    let mut scored = Vec::new();
    scan.run(&table, &mut Counter::new(weights), |guess, crowding| {
        scored.push((crowding.pairs, guess));
        u32::MAX
    });
    scored.sort_unstable();

    let best = scored.into_iter().take(room);
    let mut kept: Vec<Id> = best.map(|(_, guess)| guess).collect();
    kept.sort_unstable();
    kept
}
