//! Word Mastermind, Q-Words and Code Maker: a whole row is scored at once.

use crate::model::{
    Clue, Demands, Glyph, Guess, Lexicon, Mark, Model, Refusal, Rules, Slot, Status, Symbol, Turn,
    text_of,
};

pub struct RowGame {
    rules: Rules,
    secret: Vec<Symbol>,
    lexicon: Lexicon,
    turns: Vec<Turn>,
    gave_up: bool,
}

impl RowGame {
    pub fn new(rules: Rules, secret: Vec<Symbol>, lexicon: Lexicon) -> Self {
        Self {
            rules,
            secret,
            lexicon,
            turns: Vec::new(),
            gave_up: false,
        }
    }

    fn read(&self, guess: Guess<'_>) -> Result<Vec<Symbol>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::RoundOver);
        }
        if guess.text().is_empty() {
            return Err(Refusal::Empty);
        }

        let row = self.rules.spell_row(guess.text(), self.secret.len())?;
        if let Guess::Letter(_) = guess {
            return Err(Refusal::OneLetterOnly);
        }

        let language = self.rules.language();
        let is_unknown = self.rules.needs_real_words()
            && !self.is_secret(&row)
            && !self.lexicon.accepts(language, &row);
        if is_unknown {
            return Err(Refusal::UnknownWord {
                word: text_of(&row),
            });
        }

        if self.rules.is_hard() {
            Demands::of(language, &self.turns).check(&row)?;
        }
        Ok(row)
    }

    fn is_secret(&self, row: &[Symbol]) -> bool {
        row.iter()
            .zip(&self.secret)
            .all(|(tried, wanted)| tried.letter == wanted.letter)
    }

    /// Whether some guess had the right letter in this place.
    fn is_found(&self, place: usize) -> bool {
        self.turns
            .iter()
            .any(|turn| matches!(&turn.clue, Clue::Marks(marks) if marks[place] == Mark::Exact))
    }
}

impl Model for RowGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        let is_code_shown = !self.rules.uses_words() && self.status() != Status::Playing;
        let slot = |(place, symbol): (usize, &Symbol)| {
            if is_code_shown || self.is_found(place) {
                Slot::Letter(symbol.shown.to_string())
            } else {
                Slot::Hidden
            }
        };
        self.secret.iter().enumerate().map(slot).collect()
    }

    fn hidden(&self) -> String {
        text_of(&self.secret)
    }

    fn letters(&self) -> String {
        let mut tried: Vec<Glyph> = Vec::new();
        for turn in &self.turns {
            for symbol in self.rules.language().spell(&turn.guess) {
                if let Some(letter) = symbol.letter
                    && !tried.contains(&letter)
                {
                    tried.push(letter);
                }
            }
        }
        tried.iter().map(Glyph::as_str).collect()
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn status(&self) -> Status {
        let won = self
            .turns
            .last()
            .is_some_and(|turn| turn.clue.is_whole_match(self.secret.len()));
        Status::of(won, self.gave_up || self.guesses_left() == 0)
    }

    fn check(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        self.read(guess).map(drop)
    }

    fn try_this(&mut self, _letter: &str) -> bool {
        self.status() == Status::Won
    }

    fn try_word(&mut self, guess: &str) -> bool {
        if let Ok(row) = self.read(Guess::Word(guess)) {
            let clue = Clue::of(&self.rules, &self.secret, &row);
            self.turns.push(Turn::new(&self.rules, &row, clue));
        }
        self.status() == Status::Won
    }

    fn give_up(&mut self) {
        self.gave_up = true;
    }
}
