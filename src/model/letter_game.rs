//! Drown the Scurvy Dog and Hangman: letters are tried one at a time.

use super::{
    Clue, Glyph, Guess, Model, Refusal, Rules, Slot, Status, Symbol, Turn, clue::same_phrase,
    text_of,
};
use crate::untrusted::{excerpt, harmless};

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
        self.rules
            .language()
            .keys_of(symbol)
            .any(|key| self.tried.contains(&key))
            || self
                .turns
                .last()
                .is_some_and(|turn| turn.clue == Clue::Phrase(true))
    }

    fn read(&self, guess: Guess<'_>) -> Result<Vec<Symbol>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::RoundOver);
        }
        let language = self.rules.language();
        let symbols = language.spell(guess.text());
        match (guess, symbols.as_slice()) {
            (_, []) => Err(Refusal::Empty),
            (Guess::Letter(_), [symbol]) => match language.keys_of(symbol).next() {
                None => Err(Refusal::not_a_letter(symbol)),
                Some(letter) if self.tried.contains(&letter) => Err(Refusal::AlreadyTried {
                    guess: letter.to_string(),
                }),
                Some(letter) => Ok(vec![Symbol {
                    shown: letter,
                    letter: Some(letter),
                }]),
            },
            (Guess::Word(_), _) if self.rules.phrase_cost().is_some() => {
                let phrase = language.spell(harmless(guess.text()).trim());
                if phrase
                    .iter()
                    .filter(|symbol| symbol.letter.is_some())
                    .count()
                    < 2
                {
                    Err(Refusal::PhraseTooShort)
                } else if self
                    .turns
                    .iter()
                    .any(|turn| same_phrase(&language.spell(&turn.guess), &phrase))
                {
                    Err(Refusal::AlreadyTried {
                        guess: format!("“{}”", excerpt(&text_of(&phrase))),
                    })
                } else {
                    Ok(phrase)
                }
            }
            _ => Err(Refusal::OneLetterOnly),
        }
    }

    fn play(&mut self, guess: Guess<'_>) -> bool {
        if let Ok(symbols) = self.read(guess) {
            if let [symbol] = symbols.as_slice() {
                self.tried.extend(symbol.letter);
            }
            self.turns.push(Turn::new(
                &self.rules,
                &symbols,
                Clue::of(&self.rules, &self.secret, &symbols),
            ));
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
