//! A hint: the best guess that a quick search finds, and why.

use rayon::prelude::*;

use super::{
    Effort,
    board::{Cost, Id, UNBOUNDED},
    root::{Line, Root},
    stock::{Arena, Stock},
};
use crate::{
    model::{Clue, Game, Glyph, Position, Rules, Symbol},
    progress::{Cancelled, Progress},
};

/// A familiar word is preferred if it costs at most one guess more in this many games.
const NEARLY_EQUAL: Cost = 30;

/// The best guess found, and what can be said for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub game: Game,
    /// How many secrets fit the clues.
    pub candidates: usize,
    /// False if the secret may be none of them, as a friend's may.
    pub is_sure: bool,
    pub nudge: Nudge,
    /// In capitals.
    pub guess: String,
    pub reason: Reason,
}

/// A push in the right direction, which stops short of the guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// The best letter is one of these.
    Letters(Vec<String>),
    WholePhrase,
    Ends {
        first: String,
        last: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is in `hits` of the candidates. `tempting_phrase` is what a wrong phrase costs, where so
    /// few are left that a player might try one.
    Letter {
        hits: usize,
        tempting_phrase: Option<u8>,
    },
    NothingElseFits,
    Splits {
        groups: usize,
        largest: usize,
        can_win: bool,
    },
}

pub fn advise(position: &Position, progress: &Progress) -> Result<Option<Advice>, Cancelled> {
    let rules = &position.rules;
    let stock = Stock::new(position, std::iter::empty());
    let candidates = position.sift(&stock.pool, stock.secrets());
    let is_won = position
        .turns
        .last()
        .is_some_and(|turn| turn.clue.is_whole_match(position.shape.len()));
    if candidates.is_empty() || position.left() == 0 || is_won {
        return Ok(None);
    }

    progress.check()?;
    let arena = stock.arena(&candidates, &position.turns, None, Effort::ADVICE);
    let root = arena.root(Effort::ADVICE, progress);
    let Some(best) = root.best(1.0)? else {
        return Ok(None);
    };
    let guess = match candidates.as_slice() {
        // An unlisted secret may only look like the last candidate, and a wrong phrase is dear.
        &[only] if rules.phrase_cost().is_some() && position.listed => stock.pool.text(only),
        _ => arena
            .board
            .text(prefer_familiar(&stock, &arena, &root, &best)?),
    };

    let symbols = rules.language().spell(&guess);
    let groups = stock.pool.groups(&candidates, rules, &symbols);
    let is_sure = position.listed || !rules.uses_words();
    Ok(Some(Advice {
        game: rules.game(),
        candidates: candidates.len(),
        is_sure,
        nudge: nudge(position, &symbols),
        reason: reason(rules, symbols.len(), is_sure, &groups),
        guess,
    }))
}

fn prefer_familiar(
    stock: &Stock,
    arena: &Arena<'_>,
    root: &Root<'_>,
    best: &Line,
) -> Result<Id, Cancelled> {
    let is_familiar = |guess: Id| {
        arena
            .guesses
            .get(guess as usize)
            .is_none_or(|&word| stock.is_familiar(word))
    };
    if is_familiar(best.guess) {
        return Ok(best.guess);
    }
    let ceiling = (best.cost + root.node.secrets.len() as Cost / NEARLY_EQUAL + 1).min(UNBOUNDED);
    let ranking = root.board.rank(&root.node, 0, ceiling, 200);
    let familiar: Vec<Id> = ranking
        .guesses
        .iter()
        .map(|ranked| ranked.guess)
        .filter(|&guess| is_familiar(guess))
        .take(2)
        .collect();
    let lines: Vec<Line> = familiar
        .into_par_iter()
        .map(|guess| root.challenge(guess, ceiling))
        .collect::<Result<_, _>>()?;
    Ok(lines
        .iter()
        .find(|line| line.cost < ceiling)
        .unwrap_or(best)
        .guess)
}

fn nudge(position: &Position, guess: &[Symbol]) -> Nudge {
    match guess {
        [best] => Nudge::Letters(with_company(position, best.shown.as_str())),
        [first, .., last] if position.rules.has_rows() => Nudge::Ends {
            first: first.shown.to_string(),
            last: last.shown.to_string(),
        },
        _ => Nudge::WholePhrase,
    }
}

/// A letter among two untried ones, which the letter itself chooses, so that they never vary.
fn with_company(position: &Position, best: &str) -> Vec<String> {
    let is_untried =
        |letter: &&str| *letter != best && position.turns.iter().all(|turn| turn.guess != *letter);
    let keys = position.lexicon.keys(position.rules.language(), "");
    let others: Vec<&str> = keys.iter().map(Glyph::as_str).filter(is_untried).collect();
    let start = best.bytes().map(usize::from).sum::<usize>() * 7 + position.turns.len();
    let places = [start, start + others.len() / 2].map(|place| place % others.len().max(1));
    let company = places
        .into_iter()
        .filter_map(|place| others.get(place).copied());
    let mut letters: Vec<String> = company.chain([best]).map(str::to_owned).collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

fn reason(rules: &Rules, width: usize, is_sure: bool, groups: &[(Clue, Vec<u32>)]) -> Reason {
    let sizes = || groups.iter().map(|(_, group)| group.len());
    let candidates: usize = sizes().sum();
    if width == 1 {
        let hit = groups.iter().filter(|(clue, _)| clue.revealed().0 > 0);
        let is_tempting = is_sure && (2..=5).contains(&candidates);
        return Reason::Letter {
            hits: hit.map(|(_, group)| group.len()).sum(),
            tempting_phrase: rules.phrase_cost().filter(|_| is_tempting),
        };
    }
    if candidates == 1 {
        return Reason::NothingElseFits;
    }
    Reason::Splits {
        groups: groups.len(),
        largest: sizes().max().unwrap_or(0),
        can_win: groups.iter().any(|(clue, _)| clue.is_whole_match(width)),
    }
}
