//! A hint: the best guess that a quick search finds, and why.

use std::{iter, ops::RangeInclusive};

use super::{
    familiar::familiar_rival,
    problem::Problem,
    search::{
        board::{Cost, LOSS},
        effort::Effort,
    },
    vocabulary::Vocabulary,
};
use crate::{
    model::{Clue, Game, Glyph, Mark, Position, Symbol},
    progress::{Cancelled, Progress},
};

/// The part of a hint's progress that the search for the best line takes.
const SEARCH_SHARE: f32 = 0.9;

/// A familiar word may cost one guess in this many games, where the dictionary marks such words.
const GAMES_PER_GUESS_IF_GRADED: Cost = 80;
/// The same where it does not. The margin is smaller, as its other words may not be obscure at all.
const GAMES_PER_GUESS_IF_UNGRADED: Cost = 200;
/// From this many secrets that margin is at least one guess, and does not round down to none.
const FEWEST_SECRETS_WITH_SLACK: Cost = 30;
/// What [`Taste::Familiar`] gives up for each secret: many guesses in all, but far less than a loss.
const FAMILIAR_SLACK_PER_SECRET: Cost = 2;

/// With so few candidates left, a player might try one as a whole phrase.
const TEMPTING_CANDIDATES: RangeInclusive<usize> = 2..=5;
/// Spaces out where the decoys of neighbouring letters start, so that they get different ones.
const DECOY_STRIDE: usize = 7;

/// How much a familiar word may cost over the best one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taste {
    /// Next to nothing, so that the hints stay within a whisker of perfect play.
    Strong,
    /// Anything but a lost round.
    Familiar,
}

/// The best guess found, and what can be said for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub game: Game,
    /// How many secrets fit the clues.
    pub candidates: usize,
    /// False if the secret may be none of them, as a friend's may.
    pub is_sure: bool,
    pub nudge: Nudge,
    /// The guess, in capitals.
    pub guess: String,
    pub reason: Reason,
}

/// A push in the right direction, which stops short of the guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// The best letter is one of these.
    Letters(Vec<String>),
    WholePhrase,
    /// A letter of a row, with its place counting from 1.
    Place {
        place: usize,
        letter: String,
    },
    Ends {
        first: String,
        last: String,
    },
}

/// What can be said for a guess.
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

/// A hint for this position. `None` if the round is over, or no known word fits.
pub fn advise(position: &Position, progress: &Progress) -> Result<Option<Advice>, Cancelled> {
    advise_with(Taste::Strong, position, progress)
}

/// A hint, with this much liking for familiar words.
pub fn advise_with(
    taste: Taste,
    position: &Position,
    progress: &Progress,
) -> Result<Option<Advice>, Cancelled> {
    let rules = &position.rules;
    let mut vocabulary = Vocabulary::new(position, iter::empty());
    let listed_at_first = vocabulary.listed;
    let candidates = vocabulary.candidates(position);
    let took_in_dictionary = vocabulary.listed != listed_at_first;
    let is_listed = position.listed && !took_in_dictionary;

    let is_won = position
        .turns
        .last()
        .is_some_and(|turn| turn.clue.is_whole_match(position.shape.len()));
    if candidates.is_empty() || position.left() == 0 || is_won {
        return Ok(None);
    }

    progress.check()?;
    let guess = match candidates.as_slice() {
        // An unlisted secret may only look like the last candidate, and a wrong phrase is dear.
        &[only] if rules.phrase_cost().is_some() && is_listed => Some(vocabulary.pool.text(only)),
        _ => choose(&vocabulary, &candidates, position, taste, progress)?,
    };
    let Some(guess) = guess else {
        return Ok(None);
    };

    let symbols = rules.language().spell(&guess);
    let groups = vocabulary.pool.groups(&candidates, rules, &symbols);
    let is_sure = is_listed || !rules.uses_words();
    Ok(Some(Advice {
        game: rules.game(),
        candidates: candidates.len(),
        is_sure,
        nudge: nudge(position, &symbols),
        reason: reason(position, symbols.len(), is_sure, &groups),
        guess,
    }))
}

/// The guess to suggest, from a quick look, and a careful one if the quick one's strategy could lose the round.
fn choose(
    vocabulary: &Vocabulary,
    candidates: &[u32],
    position: &Position,
    taste: Taste,
    progress: &Progress,
) -> Result<Option<String>, Cancelled> {
    let rules = &position.rules;
    let mut effort = Effort::advice(rules, candidates.len(), position.shape.len());
    let mut is_first_look = true;
    loop {
        let problem = Problem::new(vocabulary, candidates, &position.turns, None, effort);
        let Some(best) = problem.root(effort, progress).best(SEARCH_SHARE)? else {
            return Ok(None);
        };

        let is_proven = best.exhaustive && problem.complete;
        let is_in_doubt = best.loses_a_round() && !is_proven;
        let needs_second_look = is_first_look && is_in_doubt && !effort.has_safety_search();
        if needs_second_look
            && let Some(careful) = Effort::after_losing(rules, best.cost / LOSS, candidates.len())
        {
            effort = careful;
            is_first_look = false;
            continue;
        }

        let slack = slack(taste, &problem);
        let familiar = familiar_rival(&problem, effort, &best, slack, progress)?;
        return Ok(Some(problem.board.text(familiar.unwrap_or(best).guess)));
    }
}

/// How many guesses, over all the secrets, a familiar word may cost more than the best.
fn slack(taste: Taste, problem: &Problem<'_>) -> Cost {
    let secrets = problem.secrets.len() as Cost;
    match taste {
        Taste::Strong if problem.vocabulary.is_graded => secrets / GAMES_PER_GUESS_IF_GRADED,
        Taste::Strong => {
            let least = Cost::from(secrets >= FEWEST_SECRETS_WITH_SLACK);
            (secrets / GAMES_PER_GUESS_IF_UNGRADED).max(least)
        }
        Taste::Familiar => FAMILIAR_SLACK_PER_SECRET * secrets,
    }
}

fn nudge(position: &Position, guess: &[Symbol]) -> Nudge {
    match guess {
        [best] => Nudge::Letters(among_decoys(position, best.shown.as_str())),
        [_, .., _] if position.rules.has_rows() => row_nudge(position, guess),
        _ => Nudge::WholePhrase,
    }
}

/// The ends of a row, or if the player has placed either of those already, its first letter that they have not.
fn row_nudge(position: &Position, guess: &[Symbol]) -> Nudge {
    let is_placed = |place: usize| {
        position.turns.iter().any(|turn| {
            let tried = position.rules.language().spell(&turn.guess);
            matches!(&turn.clue, Clue::Marks(marks) if marks[place] == Mark::Exact)
                && tried[place].letter == guess[place].letter
        })
    };
    let last = guess.len() - 1;

    match (0..=last).find(|&place| !is_placed(place)) {
        Some(place) if is_placed(0) || is_placed(last) => Nudge::Place {
            place: place + 1,
            letter: guess[place].shown.to_string(),
        },
        _ => Nudge::Ends {
            first: guess[0].shown.to_string(),
            last: guess[last].shown.to_string(),
        },
    }
}

/// A letter among two untried ones, which the letter itself chooses, so that they never vary.
fn among_decoys(position: &Position, best: &str) -> Vec<String> {
    let is_untried =
        |letter: &&str| *letter != best && position.turns.iter().all(|turn| turn.guess != *letter);
    let keys = position.lexicon.keys(position.rules.language(), "");
    let others: Vec<&str> = keys.iter().map(Glyph::as_str).filter(is_untried).collect();

    let seed: usize = best.bytes().map(usize::from).sum();
    let start = seed * DECOY_STRIDE + position.turns.len();
    let places = [start, start + others.len() / 2].map(|place| place % others.len().max(1));
    let decoys = places
        .into_iter()
        .filter_map(|place| others.get(place).copied());

    let mut letters: Vec<String> = decoys.chain([best]).map(str::to_owned).collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

fn reason(position: &Position, width: usize, is_sure: bool, groups: &[(Clue, Vec<u32>)]) -> Reason {
    let rules = &position.rules;
    let sizes = || groups.iter().map(|(_, group)| group.len());
    let candidates: usize = sizes().sum();

    if width == 1 {
        let hit = groups.iter().filter(|(clue, _)| clue.revealed().0 > 0);
        let is_tempting = is_sure && TEMPTING_CANDIDATES.contains(&candidates);
        return Reason::Letter {
            hits: hit.map(|(_, group)| group.len()).sum(),
            tempting_phrase: if is_tempting {
                rules.phrase_cost()
            } else {
                None
            },
        };
    }

    if candidates == 1 {
        return Reason::NothingElseFits;
    }
    Reason::Splits {
        groups: groups.len(),
        largest: sizes().max().unwrap_or(0),
        // A devious keeper dodges any guess that it can.
        can_win: !position.is_devious && groups.iter().any(|(clue, _)| clue.is_whole_match(width)),
    }
}
