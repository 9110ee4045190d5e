//! A finished round, move by move: what was skill and what was luck.

use super::{
    Effort,
    board::{Cost, LOSS},
    root::Line,
    stock::{Arena, Stock},
};
use crate::{
    model::{Clue, Position, Rules, Symbol, Turn, graphemes},
    progress::{Cancelled, Progress},
    prose::grouped,
};

/// The coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The guess and its clue.
    pub turn: Turn,
    /// How many of the list's secrets fitted the clues before it.
    pub before: usize,
    /// How many fitted after it.
    pub after: usize,
    /// The best move found. `None` if no secret of the list fitted.
    pub best: Option<String>,
    /// The expected extra guesses (or misses) against the best move, with best play afterwards.
    pub loss: f64,
    /// The expected guesses (or misses) that this clue saved against the average clue.
    pub luck: f64,
    /// The index of an earlier move whose clue had ruled this guess out.
    pub contradicts: Option<usize>,
    /// All of that in a friendly sentence.
    pub comment: String,
}

impl ReviewedMove {
    /// From 0 to 100: each half a guess lost halves it.
    pub(crate) fn skill(&self) -> f64 {
        100.0 * 0.25f64.powf(self.loss)
    }
}

/// Reviews every move of a round.
///
/// ```
/// use gangplank::{Game, Lexicon, Position, Rules, review};
///
/// let lexicon = Lexicon::default();
/// let mut round = Rules::new(Game::CodeMaker).with_code(3, 3, true)?.start("RYO", &lexicon)?;
/// round.try_word("RRR");
/// let moves = review(&Position::of(&*round, &lexicon));
/// assert_eq!((moves[0].before, moves[0].after), (27, 12));
/// assert!(moves[0].loss > 0.0);
/// # Ok::<(), gangplank::SetupError>(())
/// ```
#[must_use]
pub fn review(position: &Position) -> Vec<ReviewedMove> {
    review_with(position, &Progress::default()).unwrap_or_default()
}

pub fn review_with(
    position: &Position,
    progress: &Progress,
) -> Result<Vec<ReviewedMove>, Cancelled> {
    let rules = &position.rules;
    let stock = Stock::new(
        position,
        position.turns.iter().map(|turn| turn.guess.as_str()),
    );
    let mut candidates = stock.secrets();
    let mut moves = Vec::new();
    for (index, turn) in position.turns.iter().enumerate() {
        progress.check()?;
        let (earlier, guess) = (
            &position.turns[..index],
            rules.language().spell(&turn.guess),
        );
        let before = candidates.clone();
        stock.pool.sift(&mut candidates, rules, turn);
        let mut reviewed = ReviewedMove {
            turn: turn.clone(),
            before: before.len(),
            after: candidates.len(),
            best: None,
            loss: 0.0,
            luck: 0.0,
            contradicts: contradicted(rules, &guess, earlier),
            comment: String::new(),
        };
        if !before.is_empty() {
            let effort = Effort::thorough(rules, before.len());
            let arena = stock.arena(&before, earlier, Some(&guess), effort);
            // Each move leaves far fewer candidates, so the first ones are most of the work.
            let share = 0.75 * 0.25f32.powi(index as i32);
            let judge = Judge {
                stock: &stock,
                arena: &arena,
                effort,
                left: rules.left_after(earlier),
            };
            judge.weigh(&mut reviewed, &candidates, progress, share)?;
        }
        reviewed.comment = comment(rules, &reviewed, position.shape.len());
        moves.push(reviewed);
    }
    Ok(moves)
}

/// The first clue that would have been different if this guess were the secret.
fn contradicted(rules: &Rules, guess: &[Symbol], earlier: &[Turn]) -> Option<usize> {
    let rules_out = |turn: &Turn| {
        let clue = Clue::of(rules, guess, &rules.language().spell(&turn.guess));
        // A phrase is typed with any spacing, so only the count of each letter can be held against it.
        if rules.has_rows() {
            clue != turn.clue
        } else {
            clue.revealed() != turn.clue.revealed()
        }
    };
    earlier
        .iter()
        .position(rules_out)
        .filter(|_| guess.len() > 1)
}

struct Judge<'a> {
    stock: &'a Stock,
    arena: &'a Arena<'a>,
    effort: Effort,
    left: u8,
}

/// A lost round counts as one guess more than it used.
fn guesses(cost: Cost) -> f64 {
    (cost % LOSS + cost / LOSS) as f64
}

impl Judge<'_> {
    fn weigh(
        &self,
        reviewed: &mut ReviewedMove,
        after: &[u32],
        progress: &Progress,
        share: f32,
    ) -> Result<(), Cancelled> {
        let root = self.arena.root(self.effort, progress);
        let Some(included) = self.arena.included else {
            return Ok(());
        };
        let played = root.line(included, share * 0.2)?;
        let better = root
            .best(share * 0.8)?
            .filter(|best| best.cost < played.cost);
        let secrets = self.arena.secrets.len() as f64;

        reviewed.best = Some(better.as_ref().map_or_else(
            || reviewed.turn.guess.clone(),
            |best| self.arena.board.text(best.guess),
        ));
        // A move that risks more losses for fewer guesses is still the worse one.
        let gap = |best: Line| {
            (guesses(played.cost) - guesses(best.cost))
                .max((played.cost / LOSS - best.cost / LOSS) as f64)
        };
        reviewed.loss = better.map_or(0.0, gap) / secrets;

        let in_group = played.paths.iter().filter(|(secret, _)| {
            after
                .binary_search(&self.arena.secrets[*secret as usize])
                .is_ok()
        });
        let costs: Vec<f64> = in_group
            .map(|(secret, path)| {
                self.cost_of(
                    &reviewed.turn,
                    self.arena.secrets[*secret as usize],
                    &path[1..],
                )
            })
            .collect();
        if !costs.is_empty() {
            reviewed.luck =
                guesses(played.cost) / secrets - costs.iter().sum::<f64>() / costs.len() as f64;
        }
        Ok(())
    }

    /// What one secret costs from this turn on, along the strategy's path.
    fn cost_of(&self, turn: &Turn, secret: u32, later: &[u32]) -> f64 {
        let (rules, word) = (&self.stock.rules, self.stock.pool.word(secret));
        let cost = |&guess: &u32| {
            let guess = rules.language().spell(&self.arena.board.text(guess));
            Turn::new(rules, &guess, Clue::of(rules, &word, &guess)).cost
        };
        let spent = later
            .iter()
            .map(cost)
            .fold(turn.cost, u8::saturating_add)
            .min(self.left);
        // The row games count the winning guess too, and a loss is one more in all of them.
        f64::from(spent) + f64::from(u8::from(rules.has_rows() || spent == self.left))
    }
}

fn comment(rules: &Rules, reviewed: &ReviewedMove, width: usize) -> String {
    let ReviewedMove {
        turn,
        before,
        after,
        loss,
        luck,
        ..
    } = reviewed;
    let say = |best| {
        if graphemes(best).count() == 1 {
            format!("the letter {best}")
        } else {
            rules.say(best)
        }
    };
    let Some(best) = reviewed.best.as_deref().map(say) else {
        return "No word of the list fitted the clues by now, so you were steering by the stars."
            .to_owned();
    };
    let ruled_out = reviewed
        .contradicts
        .map(|earlier| format!("clue {} had ruled this guess out", earlier + 1));
    let gamble = rules
        .phrase_cost()
        .filter(|_| matches!(turn.clue, Clue::Phrase(_)) && *loss > 0.0);
    let skill = match (ruled_out, gamble) {
        (Some(why), _) if *loss < 0.05 => format!("A clever probe, though {why}"),
        (Some(why), _) => format!("Take care: {why}, and {best} was stronger"),
        (None, Some(price)) => {
            format!("A gamble, as a wrong phrase costs {price} and {best} was safer")
        }
        _ if *loss == 0.0 => "The best move there was".to_owned(),
        _ if *loss < 0.05 => format!("A fine move, a whisker behind {best}"),
        _ if *loss < 0.3 => format!("A fair move, though {best} was sharper"),
        _ => format!("You would have done better with {best}"),
    };
    let narrowed = format!("{} down to {}", grouped(*before), grouped(*after));
    let outcome = match *luck {
        _ if turn.clue.is_whole_match(width) => if *before > 1 {
            "luck brought it home"
        } else {
            "it sealed the win"
        }
        .to_owned(),
        _ if *after == 0 => "the clue showed that the secret is not in my list".to_owned(),
        _ if before == after => "the field stayed as it was".to_owned(),
        0.2.. => format!("a lucky clue took {narrowed}"),
        ..-0.2 => format!("an unlucky clue only took {narrowed}"),
        _ => format!("the clue took {narrowed}"),
    };
    format!("{skill}; {outcome}.")
}
