//! Word Mastermind, Q-Words and Code Maker: a whole row is scored at once.

use super::{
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
        let is_secret = row
            .iter()
            .zip(&self.secret)
            .all(|(tried, other)| tried.letter == other.letter);
        if self.rules.needs_real_words() && !is_secret && !self.lexicon.accepts(language, &row) {
            return Err(Refusal::UnknownWord {
                word: text_of(&row),
            });
        }
        if self.rules.is_hard() {
            Demands::of(language, &self.turns).check(&row)?;
        }
        Ok(row)
    }
}

impl Model for RowGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        let code_is_out = !self.rules.uses_words() && self.status() != Status::Playing;
        let slot = |(place, symbol): (usize, &Symbol)| {
            let placed = |turn: &Turn| matches!(&turn.clue, Clue::Marks(marks) if marks[place] == Mark::Exact);
            if code_is_out || self.turns.iter().any(placed) {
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
        for symbol in self
            .turns
            .iter()
            .flat_map(|turn| self.rules.language().spell(&turn.guess))
        {
            tried.extend(symbol.letter.filter(|letter| !tried.contains(letter)));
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
            self.turns.push(Turn::new(
                &self.rules,
                &row,
                Clue::of(&self.rules, &self.secret, &row),
            ));
        }
        self.status() == Status::Won
    }

    fn give_up(&mut self) {
        self.gave_up = true;
    }
}
