//! A hint: the best guess that a quick search finds, and why.

use rayon::prelude::*;

use super::{
    Effort,
    board::{Cost, Id, UNBOUNDED},
    root::{Line, Root},
    stock::{Arena, Stock},
};
use crate::{
    model::{Clue, Glyph, Position, Symbol, graphemes},
    progress::{Cancelled, Progress},
    prose::{count, grouped, series},
};

/// A familiar word is preferred if it costs at most one guess more in this many games.
const NEARLY_EQUAL: Cost = 30;

/// The coach's hint, in the three steps in which a player is given it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// How many of the list's secrets fit the clues.
    pub candidates: usize,
    /// A push in the right direction, as a sentence.
    pub nudge: String,
    /// The best guess found, in capitals.
    pub guess: String,
    /// Why it is good, as a sentence.
    pub reason: String,
}

/// Advises on the next guess. `None` if the round is over or no word of the list fits the clues.
///
/// The same position gives the same advice on every machine.
///
/// ```
/// use gangplank::{Game, Lexicon, Position, Rules, Status, advise};
///
/// let lexicon = Lexicon::built_in(Game::WordMastermind);
/// let mut round = Rules::new(Game::WordMastermind).start("ship", &lexicon)?;
/// while let Some(advice) = advise(&Position::of(&*round, &lexicon)) {
///     round.try_word(&advice.guess);
/// }
/// assert_eq!(round.status(), Status::Won);
/// # Ok::<(), gangplank::SetupError>(())
/// ```
#[must_use]
pub fn advise(position: &Position) -> Option<Advice> {
    advise_with(position, &Progress::default()).ok().flatten()
}

pub fn advise_with(position: &Position, progress: &Progress) -> Result<Option<Advice>, Cancelled> {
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
    Ok(Some(Advice {
        candidates: candidates.len(),
        nudge: nudge(position, &symbols),
        reason: reason(position, &guess, candidates.len(), &groups),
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

fn nudge(position: &Position, guess: &[Symbol]) -> String {
    let rules = &position.rules;
    let names: Vec<String> = guess
        .iter()
        .map(|symbol| rules.name_of(symbol.shown.as_str()))
        .collect();
    match names.as_slice() {
        [best] => {
            // Two untried letters keep it company, chosen by the letter itself so that they never vary.
            let is_untried = |letter: &&str| {
                letter != best && position.turns.iter().all(|turn| turn.guess != *letter)
            };
            let keys = position.lexicon.keys(rules.language(), "");
            let others: Vec<&str> = keys.iter().map(Glyph::as_str).filter(is_untried).collect();
            let start = best.bytes().map(usize::from).sum::<usize>() * 7 + position.turns.len();
            let mut three: Vec<&str> = [start, start + others.len() / 2]
                .iter()
                .filter_map(|at| others.get(at % others.len().max(1)).copied())
                .collect();
            three.push(best);
            three.sort_unstable();
            three.dedup();
            format!("The best letter is {}.", series(three, "or"))
        }
        _ if !rules.has_rows() => "You have seen enough to try the whole phrase.".to_owned(),
        [first, .., last] => format!("A fine guess starts with {first} and ends with {last}."),
        [] => String::new(),
    }
}

fn reason(
    position: &Position,
    guess: &str,
    candidates: usize,
    groups: &[(Clue, Vec<u32>)],
) -> String {
    let rules = &position.rules;
    let (said, all) = (rules.say(guess), grouped(candidates));
    // A friend's word may be none of the candidates, so nothing can be promised.
    let is_sure = position.listed || !rules.uses_words();
    let width = graphemes(guess).count();
    if width == 1 {
        let hits: usize = groups
            .iter()
            .filter(|(clue, _)| clue.revealed().0 > 0)
            .map(|(_, group)| group.len())
            .sum();
        let found = match candidates {
            1 if !is_sure => "the only word I know that fits".to_owned(),
            _ if !is_sure => format!("{} of the {all} words I know that fit", grouped(hits)),
            1 => "the only possibility left".to_owned(),
            _ if hits == candidates => format!("all {all} possibilities, so it is free"),
            _ => format!("{} of the {all} possibilities", grouped(hits)),
        };
        let price = rules
            .phrase_cost()
            .filter(|_| is_sure && (2..=5).contains(&candidates));
        let warning = price.map(|price| {
            format!(" The whole phrase would be right 1 time in {candidates}, and costs {price} if wrong.")
        });
        return format!(
            "Try {said}: it is in {found}.{}",
            warning.unwrap_or_default()
        );
    }
    if candidates == 1 {
        return format!(
            "Try {said}: nothing else {}fits the clues.",
            if is_sure { "" } else { "I know " }
        );
    }
    let can_win = groups.iter().any(|(clue, _)| clue.is_whole_match(width));
    let largest = groups
        .iter()
        .map(|(_, group)| group.len())
        .max()
        .unwrap_or(0);
    let effect = match largest {
        1 => format!("tells all {all} possibilities apart"),
        _ => format!(
            "splits the {all} possibilities into {}, none over {}",
            count(groups.len(), "group", "groups"),
            grouped(largest)
        ),
    };
    format!(
        "Try {said}: it {effect}{}.",
        if can_win {
            ", and it could be right"
        } else {
            ""
        }
    )
}
