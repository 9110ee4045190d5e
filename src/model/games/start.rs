//! From rules and a secret to a round, in the engine for its kind of guess.

use super::{
    letter_game::LetterGame, row_game::RowGame, rules::Rules, spelling_game::SpellingGame,
};
use crate::{
    model::{
        GuessKind, Lexicon, Model, Obstacle, SetupError, Symbol, is_right_to_left,
        words::word_list::LONGEST_ENTRY,
    },
    untrusted::harmless,
};

impl Rules {
    /// Starts a round. The secret need not be in the lexicon, and is always an accepted guess.
    ///
    /// # Errors
    /// If the secret does not fit the game.
    pub fn start(&self, secret: &str, lexicon: &Lexicon) -> Result<Box<dyn Model>, SetupError> {
        let written = secret;
        let secret = self.spell_secret(written)?;
        Ok(match self.guess_kind() {
            GuessKind::Letters { .. } => Box::new(LetterGame::new(*self, secret)),
            GuessKind::Spelling => Box::new(SpellingGame::new(*self, written)),
            GuessKind::Words { .. } | GuessKind::Code { .. } => {
                Box::new(RowGame::new(*self, secret, lexicon.clone()))
            }
        })
    }

    /// Whether a try spells a word. A copy after a miss is checked so, and is no turn of the round.
    pub(crate) fn is_spelling_of(&self, word: &str, attempt: &str) -> bool {
        SpellingGame::new(*self, word).try_word(attempt)
    }

    fn spell_secret(&self, secret: &str) -> Result<Vec<Symbol>, Obstacle> {
        let secret = harmless(secret)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if let GuessKind::Code { pegs, .. } = self.guess_kind() {
            return self
                .spell_row(&secret, pegs.into())
                .map_err(Obstacle::BadCode);
        }

        if secret.contains(is_right_to_left) && !self.language().is_right_to_left() {
            return Err(Obstacle::RightToLeft);
        }
        let symbols = self.language().spell(&secret);
        if symbols.len() > LONGEST_ENTRY {
            return Err(Obstacle::SecretTooLong {
                most: LONGEST_ENTRY,
            });
        }
        if self.fit(&secret).is_none() {
            return Err(Obstacle::SecretDoesNotFit(self.needs(None)));
        }
        Ok(symbols)
    }
}
