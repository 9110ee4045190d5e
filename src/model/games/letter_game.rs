//! Drown the Scurvy Dog and Hangman: letters are tried one at a time.

use super::clue::same_phrase;
use crate::{
    model::{Clue, Glyph, Guess, Model, Refusal, Rules, Slot, Status, Symbol, Turn, text_of},
    untrusted::{excerpt, harmless},
};

/// With fewer letters, a whole guess would be a guess of one letter.
const FEWEST_PHRASE_LETTERS: usize = 2;

pub struct LetterGame {
    rules: Rules,
    secret: Vec<Symbol>,
    tried: Vec<Glyph>,
    turns: Vec<Turn>,
    gave_up: bool,
}

impl LetterGame {
    pub fn new(rules: Rules, secret: Vec<Symbol>) -> Self {
        Self {
            rules,
            secret,
            tried: Vec::new(),
            turns: Vec::new(),
            gave_up: false,
        }
    }

    fn shows(&self, symbol: &Symbol) -> bool {
        let mut keys = self.rules.language().keys_of(symbol);
        keys.any(|key| self.tried.contains(&key)) || self.is_phrase_guessed()
    }

    fn is_phrase_guessed(&self) -> bool {
        self.turns
            .last()
            .is_some_and(|turn| turn.clue == Clue::Phrase(true))
    }

    fn read(&self, guess: Guess<'_>) -> Result<Vec<Symbol>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::RoundOver);
        }

        let symbols = self.rules.language().spell(guess.text());
        let takes_phrases = self.rules.phrase_cost().is_some();
        match (guess, symbols.as_slice()) {
            (_, []) => Err(Refusal::Empty),
            (Guess::Letter(_), [symbol]) => Ok(vec![self.read_letter(symbol)?]),
            (Guess::Word(_), _) if takes_phrases => self.read_phrase(guess.text()),
            _ => Err(Refusal::OneLetterOnly),
        }
    }

    /// The key that a typed letter stands for.
    fn read_letter(&self, symbol: &Symbol) -> Result<Symbol, Refusal> {
        let Some(key) = self.rules.language().keys_of(symbol).next() else {
            return Err(Refusal::not_a_letter(symbol));
        };
        if self.tried.contains(&key) {
            return Err(Refusal::AlreadyTried {
                guess: key.to_string(),
            });
        }
        Ok(Symbol {
            shown: key,
            letter: Some(key),
        })
    }

    fn read_phrase(&self, text: &str) -> Result<Vec<Symbol>, Refusal> {
        let language = self.rules.language();
        let phrase = language.spell(harmless(text).trim());

        let letters = phrase.iter().filter(|symbol| symbol.letter.is_some());
        if letters.count() < FEWEST_PHRASE_LETTERS {
            return Err(Refusal::PhraseTooShort);
        }

        let is_same = |turn: &Turn| same_phrase(&language.spell(&turn.guess), &phrase);
        if self.turns.iter().any(is_same) {
            return Err(Refusal::AlreadyTried {
                guess: format!("“{}”", excerpt(&text_of(&phrase))),
            });
        }
        Ok(phrase)
    }

    fn play(&mut self, guess: Guess<'_>) -> bool {
        if let Ok(symbols) = self.read(guess) {
            if let [symbol] = symbols.as_slice() {
                self.tried.extend(symbol.letter);
            }
            let clue = Clue::of(&self.rules, &self.secret, &symbols);
            self.turns.push(Turn::new(&self.rules, &symbols, clue));
        }
        self.status() == Status::Won
    }
}

impl Model for LetterGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        let slot = |symbol: &Symbol| match symbol.letter {
            None => Slot::Other(symbol.shown.to_string()),
            Some(_) if self.shows(symbol) => Slot::Letter(symbol.shown.to_string()),
            Some(_) => Slot::Hidden,
        };
        self.secret.iter().map(slot).collect()
    }

    fn hidden(&self) -> String {
        text_of(&self.secret)
    }

    fn letters(&self) -> String {
        self.tried.iter().map(Glyph::as_str).collect()
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn status(&self) -> Status {
        let won = self
            .secret
            .iter()
            .all(|symbol| symbol.letter.is_none() || self.shows(symbol));
        Status::of(won, self.gave_up || self.guesses_left() == 0)
    }

    fn check(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        self.read(guess).map(drop)
    }

    fn try_this(&mut self, letter: &str) -> bool {
        self.play(Guess::Letter(letter))
    }

    fn try_word(&mut self, guess: &str) -> bool {
        self.play(Guess::Word(guess))
    }

    fn give_up(&mut self) {
        self.gave_up = true;
    }
}
