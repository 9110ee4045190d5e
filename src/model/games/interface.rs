//! What every game offers a controller, and what a view sees of it.

use super::{clue::Turn, refusal::Refusal, rules::Rules, slot::Slot};
use crate::model::letters::letter::graphemes;

/// One round of any game.
///
/// ```
/// use gangplank::{Game, Guess, Lexicon, Rules, Status};
///
/// let mut round = Rules::new(Game::Plank).start("ahead ship", &Lexicon::default())?;
/// assert!(!round.try_this("e"), "found, but not yet won");
/// assert_eq!(round.visible(), "**E** ****");
/// assert!(round.check(Guess::Letter("E")).is_err(), "tried already");
/// assert!(round.try_word("Ahead, ship!"));
/// assert_eq!((round.status(), round.guesses_left()), (Status::Won, 10));
/// # Ok::<(), gangplank::SetupError>(())
/// ```
pub trait Model: Send {
    /// The rules in force.
    fn rules(&self) -> &Rules;

    /// What the player may see, place by place. In the row games these are the places known for
    /// certain.
    fn slots(&self) -> Vec<Slot>;

    /// What the player may see, with the game's blank (`*` or `_`) for each hidden letter.
    fn visible(&self) -> String {
        let blank = self.rules().game().blank();
        self.slots()
            .iter()
            .map(|slot| slot.text().unwrap_or(blank))
            .collect()
    }

    /// The secret, in capitals.
    fn hidden(&self) -> String;

    /// The secret as a player is shown it. A word to spell is as its list writes it.
    fn revealed(&self) -> String {
        self.hidden()
    }

    /// The allowance left.
    fn guesses_left(&self) -> u8 {
        self.rules().left_after(self.turns())
    }

    /// The letters or colours tried, each once, in the order tried.
    fn letters(&self) -> String;

    /// The guesses played, with their clues.
    fn turns(&self) -> &[Turn];

    /// Whether the round goes on.
    fn status(&self) -> Status;

    /// Whether a guess can be played.
    ///
    /// # Errors
    /// Why it cannot.
    fn check(&self, guess: Guess<'_>) -> Result<(), Refusal>;

    /// Plays a letter, unless [`check`](Self::check) refuses it. True if the round is **won**, not
    /// if the letter was found.
    fn try_this(&mut self, letter: &str) -> bool;

    /// Plays a whole guess, unless [`check`](Self::check) refuses it. True if the round is won.
    fn try_word(&mut self, guess: &str) -> bool;

    /// Ends a round in play as a loss.
    fn give_up(&mut self);
}

/// A guess as the player gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess<'a> {
    /// One letter.
    Letter(&'a str),
    /// A whole word, phrase or code.
    Word(&'a str),
}

impl<'a> Guess<'a> {
    /// A line of one letter is a letter guess, and a longer one is a whole guess.
    pub(crate) fn of(line: &'a str) -> Self {
        if graphemes(line.trim()).nth(1).is_none() {
            Self::Letter(line)
        } else {
            Self::Word(line)
        }
    }

    pub(crate) fn text(self) -> &'a str {
        let (Self::Letter(text) | Self::Word(text)) = self;
        text.trim()
    }
}

/// Whether a round goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// More guesses can be played.
    Playing,
    /// The secret was found.
    Won,
    /// The allowance ran out, or the player gave up.
    Lost,
}

impl Status {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub(crate) fn of(won: bool, lost: bool) -> Self {
        match (won, lost) {
            (true, _) => Self::Won,
            (_, true) => Self::Lost,
            _ => Self::Playing,
        }
    }
}
