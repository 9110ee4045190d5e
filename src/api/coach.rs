//! The coach as the library offers it: its values, with their English sentences.

use crate::{
    coach,
    model::{Position, Turn},
    progress::Progress,
    wording,
};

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
/// The same position gives the same advice on every desktop.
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
    let advice = coach::advise(position, &Progress::default()).ok()??;
    Some(Advice {
        candidates: advice.candidates,
        nudge: wording::coach::nudge(&advice),
        reason: wording::coach::reason(&advice),
        guess: advice.guess,
    })
}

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
    let verdicts = coach::review(position, &Progress::default()).unwrap_or_default();
    let worded = |verdict: coach::Verdict| ReviewedMove {
        comment: wording::coach::comment(position.rules.game(), &verdict),
        turn: verdict.turn,
        before: verdict.before,
        after: verdict.after,
        best: verdict.best,
        loss: verdict.loss,
        luck: verdict.luck,
        contradicts: verdict.contradicts,
    };
    verdicts.into_iter().map(worded).collect()
}
