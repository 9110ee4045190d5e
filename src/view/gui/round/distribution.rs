//! A player's wins, as bars by how many tries or misses each took.

use crate::{controller::Totals, view::gui::widgets::Bar, wording::grouped};

/// A chart of wins has at least this many bars after its first, however alike the wins are.
const LEAST_SPAN: u32 = 5;

/// A bar for each score from `least` up. `None` if there are no wins. `name` puts some wins and their score into words.
pub fn bars(totals: &Totals, least: u32, name: impl Fn(u32, u32) -> String) -> Option<Vec<Bar>> {
    let wins = &totals.wins;
    let fewest = *wins.keys().next()?;
    let most = *wins.keys().last()?;
    let tallest = *wins.values().max()?;

    let first = fewest.min(most.saturating_sub(LEAST_SPAN)).max(least);
    let bars = (first..=most.max(first + LEAST_SPAN)).map(|score| {
        let wins = wins.get(&score).copied().unwrap_or_default();
        Bar {
            label: score.to_string(),
            figure: (wins > 0).then(|| grouped(wins as usize)),
            height: wins as f32 / tallest as f32,
            name: name(wins, score),
        }
    });
    Some(bars.collect())
}
