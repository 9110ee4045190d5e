//! A game with its options, and what they ask of a secret.

use std::ops::RangeInclusive;

use super::{
    Colour, Game, Language, Lexicon, Model, Refusal, Slot, Symbol, Turn, graphemes, is_letter,
    is_right_to_left, letter_game::LetterGame, row_game::RowGame, word_list::LONGEST_ENTRY,
};
use crate::prose::harmless;

/// A game with its options. Every value of this type can be played.
///
/// ```
/// use gangplank::{Game, Lexicon, Rules};
///
/// let rules = Rules::new(Game::CodeMaker).with_code(5, 8, false)?.with_allowance(12)?;
/// let mut round = rules.start("red yellow blue cyan green", &Lexicon::default())?;
/// round.try_word("ROYGB");
/// assert_eq!(round.turns()[0].clue.notation(Game::CodeMaker), "Black: 1, White: 3");
/// # Ok::<(), gangplank::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    game: Game,
    allowance: u8,
    language: Language,
    guess_kind: GuessKind,
}

/// What a guess is, with the options that only that kind of game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessKind {
    Letters {
        phrase_cost: Option<u8>,
    },
    Words {
        real_only: bool,
        hard: bool,
    },
    Code {
        pegs: u8,
        colours: u8,
        repeats: bool,
    },
}

/// Why a round cannot start. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

fn within(value: u8, range: RangeInclusive<u8>, what: &str) -> Result<u8, SetupError> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(SetupError(format!(
        "The number of {what} must be from {} to {}, not {value}.",
        range.start(),
        range.end()
    )))
}

impl Rules {
    pub(crate) const ALLOWANCES: RangeInclusive<u8> = 1..=30;
    pub(crate) const PEGS: RangeInclusive<u8> = 3..=6;
    pub(crate) const COLOURS: RangeInclusive<u8> = 2..=10;

    /// The game's default rules, in English.
    #[must_use]
    pub fn new(game: Game) -> Self {
        let row = game.row();
        Self {
            game,
            allowance: row.allowance,
            language: Language::English,
            guess_kind: row.guess_kind,
        }
    }

    /// Changes the allowance.
    ///
    /// # Errors
    /// Unless it is from 1 to 30.
    pub fn with_allowance(self, allowance: u8) -> Result<Self, SetupError> {
        Ok(Self {
            allowance: within(allowance, Self::ALLOWANCES, "attempts")?,
            ..self
        })
    }

    /// Changes which letters count as the same. Code Maker has no letters, and is unchanged.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        if self.uses_words() {
            Self { language, ..self }
        } else {
            self
        }
    }

    /// Turns on hard mode: every guess must use what has been revealed.
    ///
    /// # Errors
    /// Unless the game is Word Mastermind or Q-Words.
    pub fn with_hard_mode(self) -> Result<Self, SetupError> {
        match self.guess_kind {
            GuessKind::Words { real_only, .. } => Ok(Self {
                guess_kind: GuessKind::Words {
                    real_only,
                    hard: true,
                },
                ..self
            }),
            _ => Err(SetupError(format!(
                "{} has no hard mode: that is for the two word-row games.",
                self.game
            ))),
        }
    }

    /// Changes Code Maker's pegs (3 to 6), colours (2 to 10) and whether a colour may repeat.
    ///
    /// # Errors
    /// In another game, or if no code can be made.
    pub fn with_code(self, pegs: u8, colours: u8, repeats: bool) -> Result<Self, SetupError> {
        if self.uses_words() {
            return Err(SetupError(format!(
                "{} has no pegs, colours or repeats: those are for Code Maker.",
                self.game
            )));
        }
        let (pegs, colours) = (
            within(pegs, Self::PEGS, "pegs")?,
            within(colours, Self::COLOURS, "colours")?,
        );
        if !repeats && colours < pegs {
            return Err(SetupError(format!(
                "Without repeats, {pegs} pegs need at least {pegs} colours, not {colours}."
            )));
        }
        Ok(Self {
            guess_kind: GuessKind::Code {
                pegs,
                colours,
                repeats,
            },
            ..self
        })
    }

    /// The game.
    #[must_use]
    pub fn game(&self) -> Game {
        self.game
    }

    /// What a round starts with.
    #[must_use]
    pub fn allowance(&self) -> u8 {
        self.allowance
    }

    /// Starts a round. The secret need not be in the lexicon, and is always an accepted guess.
    ///
    /// # Errors
    /// If the secret does not fit the game.
    pub fn start(&self, secret: &str, lexicon: &Lexicon) -> Result<Box<dyn Model>, SetupError> {
        let secret = self.spell_secret(secret)?;
        Ok(match self.guess_kind {
            GuessKind::Letters { .. } => Box::new(LetterGame::new(*self, secret)),
            _ => Box::new(RowGame::new(*self, secret, lexicon.clone())),
        })
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn guess_kind(&self) -> GuessKind {
        self.guess_kind
    }

    pub(crate) fn is_hard(&self) -> bool {
        matches!(self.guess_kind, GuessKind::Words { hard: true, .. })
    }

    pub(crate) fn uses_words(&self) -> bool {
        !matches!(self.guess_kind, GuessKind::Code { .. })
    }

    /// Whether guesses fill rows, rather than single letters being tried.
    pub(crate) fn has_rows(&self) -> bool {
        !matches!(self.guess_kind, GuessKind::Letters { .. })
    }

    pub(crate) fn phrase_cost(&self) -> Option<u8> {
        match self.guess_kind {
            GuessKind::Letters { phrase_cost } => phrase_cost,
            _ => None,
        }
    }

    pub(crate) fn left_after(&self, turns: &[Turn]) -> u8 {
        turns
            .iter()
            .fold(self.allowance, |left, turn| left.saturating_sub(turn.cost))
    }

    /// The number of letters in a list's entry, if it can be this game's secret.
    pub(crate) fn fit(&self, entry: &str) -> Option<usize> {
        let (letters, places) = graphemes(entry).fold((0, 0), |(letters, places), grapheme| {
            (letters + usize::from(is_letter(grapheme)), places + 1)
        });
        let fits = self.uses_words()
            && self.game.lengths().contains(&letters)
            && (letters == places || !self.has_rows())
            && (entry.is_ascii() || !entry.chars().any(is_right_to_left));
        fits.then_some(letters)
    }

    /// Whether a secret that looks like this could be played.
    pub(crate) fn fits_shape(&self, shape: &[Slot]) -> bool {
        let example: String = shape
            .iter()
            .map(|slot| slot.text().unwrap_or("a"))
            .collect();
        !self.uses_words()
            || self.fit(&example).is_some() && shape.len() <= *self.game.lengths().end()
    }

    /// What [`fit`](Self::fit) asks for, in words.
    pub(crate) fn needs(&self, length: Option<usize>) -> String {
        let lengths = length.map_or(self.game.lengths(), |length| length..=length);
        let kind = if self.has_rows() {
            "single word"
        } else {
            "word or phrase"
        };
        match (*lengths.start(), *lengths.end()) {
            (least, most) if least == most => format!("{kind} of {least} letters"),
            (least, most) => format!("{kind} of {least} to {most} letters"),
        }
    }

    /// Reads a row of letters or colours.
    pub(crate) fn spell_row(&self, text: &str, width: usize) -> Result<Vec<Symbol>, Refusal> {
        let row = match self.guess_kind {
            GuessKind::Code { colours, .. } => {
                self.language.spell(&Colour::parse_code(text, colours)?)
            }
            _ => self.language.spell(text),
        };
        if let Some(other) = row.iter().find(|symbol| symbol.letter.is_none()) {
            return Err(Refusal::not_a_letter(other));
        }
        if row.len() != width {
            let unit = if self.uses_words() {
                "letters"
            } else {
                "colours"
            };
            return Err(Refusal::WrongLength {
                needed: width,
                given: row.len(),
                unit,
            });
        }
        if let GuessKind::Code { repeats: false, .. } = self.guess_kind
            && let Some(again) = (1..width).find(|&place| row[..place].contains(&row[place]))
        {
            return Err(Refusal::RepeatedColour {
                name: self.name_of(row[again].shown.as_str()),
            });
        }
        Ok(row)
    }

    /// A letter as itself, and a peg by its colour's name.
    pub(crate) fn name_of(&self, shown: &str) -> String {
        Colour::from_initial(shown)
            .filter(|_| !self.uses_words())
            .map_or(shown, |colour| colour.name())
            .to_owned()
    }

    /// A guess or secret as a person would say it.
    pub(crate) fn say(&self, capitals: &str) -> String {
        if self.uses_words() {
            return capitals.to_owned();
        }
        graphemes(capitals)
            .map(|initial| self.name_of(initial))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn spell_secret(&self, secret: &str) -> Result<Vec<Symbol>, SetupError> {
        let secret = harmless(secret)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if let GuessKind::Code { pegs, .. } = self.guess_kind {
            let refused = |refusal| SetupError(format!("That secret cannot be played. {refusal}"));
            return self.spell_row(&secret, pegs.into()).map_err(refused);
        }
        let symbols = self.language.spell(&secret);
        let problem = if secret.chars().any(is_right_to_left) {
            "Gangplank lays its tiles from left to right, so it cannot play a right-to-left script properly.".to_owned()
        } else if symbols.len() > LONGEST_ENTRY {
            format!("A secret has at most {LONGEST_ENTRY} characters.")
        } else if self.fit(&secret).is_none() {
            format!("A secret for {} must be a {}.", self.game, self.needs(None))
        } else {
            return Ok(symbols);
        };
        Err(SetupError(problem))
    }
}
