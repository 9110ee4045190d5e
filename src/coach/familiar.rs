//! A familiar word to offer in place of an obscure one that plays a little better.

use super::{
    problem::Problem,
    search::{board::Cost, effort::Effort, root::Line},
};
use crate::progress::{Cancelled, Progress};

/// The most familiar words that are tried. Each takes a search of its own.
const MOST_TRIED: usize = 3;

/// A line that starts with a familiar word, and costs at most `slack` more than the best.
///
/// `None` if none is found, or if the best line's own word is familiar.
pub fn familiar_rival(
    problem: &Problem<'_>,
    effort: Effort,
    best: &Line,
    slack: Cost,
    progress: &Progress,
) -> Result<Option<Line>, Cancelled> {
    if !problem.is_obscure(best.guess) {
        return Ok(None);
    }

    let familiar = problem.familiar_rows();
    let root = problem.root(effort, progress);
    let mut ceiling = best.cost + slack + 1;
    let width = MOST_TRIED.min(effort.root_width + 1);
    let ranking = root.rank(Some(&familiar), ceiling, width);

    let mut rival = None;
    for ranked in ranking.guesses {
        let line = root.line_under(ranked.guess, ceiling)?;
        if line.cost < ceiling {
            ceiling = line.cost;
            rival = Some(line);
        }
        if ceiling <= best.cost {
            break;
        }
    }
    Ok(rival)
}
