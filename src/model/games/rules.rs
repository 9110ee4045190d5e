//! A game with its options, and what they ask of a secret.

use std::ops::RangeInclusive;

use crate::model::{
    Colour, Game, GuessKind, Language, Need, Obstacle, Quantity, Refusal, SetupError, Slot, Symbol,
    games::spelling_rule::SpellingRule, graphemes, is_letter, is_right_to_left,
    words::word_list::WordList,
};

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
    spelling_rule: SpellingRule,
}

fn within(value: u8, range: RangeInclusive<u8>, quantity: Quantity) -> Result<u8, Obstacle> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(Obstacle::OutOfRange {
        quantity,
        least,
        most,
        value,
    })
}

/// Refuses a code in which some colour comes twice.
fn check_no_repeats(code: &[Symbol]) -> Result<(), Refusal> {
    let Some(again) = (1..code.len()).find(|&place| code[..place].contains(&code[place])) else {
        return Ok(());
    };
    let name = Colour::from_initial(code[again].shown.as_str()).map_or("", Colour::id);
    Err(Refusal::RepeatedColour {
        name: name.to_owned(),
    })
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
            spelling_rule: SpellingRule::default(),
        }
    }

    /// Changes the allowance.
    ///
    /// # Errors
    /// Unless it is from 1 to 30.
    pub fn with_allowance(self, allowance: u8) -> Result<Self, SetupError> {
        Ok(Self {
            allowance: within(allowance, Self::ALLOWANCES, Quantity::Attempts)?,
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
        let GuessKind::Words { real_only, .. } = self.guess_kind else {
            return Err(Obstacle::NoHardMode(self.game).into());
        };
        let guess_kind = GuessKind::Words {
            real_only,
            hard: true,
        };
        Ok(Self { guess_kind, ..self })
    }

    /// Changes Code Maker's pegs (3 to 6), colours (2 to 10) and whether a colour may repeat.
    ///
    /// # Errors
    /// In another game, or if no code can be made.
    pub fn with_code(self, pegs: u8, colours: u8, repeats: bool) -> Result<Self, SetupError> {
        if self.uses_words() {
            return Err(Obstacle::NoPegs(self.game).into());
        }

        let pegs = within(pegs, Self::PEGS, Quantity::Pegs)?;
        let colours = within(colours, Self::COLOURS, Quantity::Colours)?;
        if !repeats && colours < pegs {
            return Err(Obstacle::TooFewColours { pegs, colours }.into());
        }

        let guess_kind = GuessKind::Code {
            pegs,
            colours,
            repeats,
        };
        Ok(Self { guess_kind, ..self })
    }

    /// Changes how a spelling is marked. The other games are unchanged.
    pub(crate) fn with_spelling_rule(self, spelling_rule: SpellingRule) -> Self {
        if self.is_spelling() {
            Self {
                spelling_rule,
                ..self
            }
        } else {
            self
        }
    }

    /// Has capitals count in a spelling, if the list means them.
    pub(crate) fn for_list(self, list: &WordList) -> Self {
        if self.is_spelling() && list.has_small_starts() {
            self.with_spelling_rule(SpellingRule::Capitals)
        } else {
            self
        }
    }

    pub(crate) fn spelling_rule(&self) -> SpellingRule {
        self.spelling_rule
    }

    /// What the spelling rule is stored as. Only Parrot Says has one.
    pub(crate) fn spelling_rule_id(&self) -> Option<&'static str> {
        if self.is_spelling() {
            self.spelling_rule.id()
        } else {
            None
        }
    }

    /// A secret or a guess as this game shows it: a spelling as it is written, and all else in capitals.
    pub(crate) fn shown(&self, text: &str) -> String {
        if self.is_spelling() {
            text.to_owned()
        } else {
            self.language.capitals(text)
        }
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
        matches!(
            self.guess_kind,
            GuessKind::Words { .. } | GuessKind::Code { .. }
        )
    }

    /// Whether a guess is typed out whole and then entered, rather than tried a letter at a time.
    pub(crate) fn has_whole_guesses(&self) -> bool {
        !matches!(self.guess_kind, GuessKind::Letters { .. })
    }

    /// Whether a guess must be a word of the dictionary, if there is one.
    pub(crate) fn needs_real_words(&self) -> bool {
        matches!(
            self.guess_kind,
            GuessKind::Words {
                real_only: true,
                ..
            }
        )
    }

    pub(crate) fn is_spelling(&self) -> bool {
        self.guess_kind == GuessKind::Spelling
    }

    pub(crate) fn phrase_cost(&self) -> Option<u8> {
        match self.guess_kind {
            GuessKind::Letters { phrase_cost } => phrase_cost,
            _ => None,
        }
    }

    /// The number of letters in a list's entry, if it can be this game's secret.
    pub(crate) fn fit(&self, entry: &str) -> Option<usize> {
        let mut letters = 0;
        let mut has_only_letters = true;
        for grapheme in graphemes(entry) {
            if is_letter(grapheme) {
                letters += 1;
            } else {
                has_only_letters = false;
            }
        }

        let fits = self.uses_words()
            && self.game.lengths().contains(&letters)
            && (has_only_letters || !self.has_rows())
            && self.language.is_right_to_left() == entry.contains(is_right_to_left);
        fits.then_some(letters)
    }

    /// Whether a secret that looks like this could be played.
    pub(crate) fn fits_shape(&self, shape: &[Slot]) -> bool {
        if !self.uses_words() {
            return true;
        }

        let letter = graphemes(self.language.alphabet()).next().unwrap_or("a");
        let example: String = shape
            .iter()
            .map(|slot| slot.text().unwrap_or(letter))
            .collect();
        self.fit(&example).is_some() && shape.len() <= *self.game.lengths().end()
    }

    /// What [`fit`](Self::fit) asks for, narrowed to one length if that is given.
    pub(crate) fn needs(&self, length: Option<usize>) -> Need {
        let (least, most) = match length {
            Some(length) => (length, length),
            None => self.game.lengths().into_inner(),
        };
        Need {
            game: self.game,
            single_word: self.has_rows(),
            least,
            most,
        }
    }

    /// Reads a row of letters or colours.
    pub(crate) fn spell_row(&self, text: &str, width: usize) -> Result<Vec<Symbol>, Refusal> {
        let row = match self.guess_kind {
            GuessKind::Code { colours, .. } => {
                self.language.spell(&Colour::parse_code(text, colours)?)
            }
            GuessKind::Letters { .. } | GuessKind::Words { .. } | GuessKind::Spelling => {
                self.language.spell(text)
            }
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
        if let GuessKind::Code { repeats: false, .. } = self.guess_kind {
            check_no_repeats(&row)?;
        }
        Ok(row)
    }
}
