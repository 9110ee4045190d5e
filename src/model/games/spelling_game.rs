//! Parrot Says: the word is heard, and spelled whole.

use crate::{
    model::{
        Clue, Guess, Language, Model, Refusal, Rules, Slot, Status, Symbol, Turn, graphemes,
        is_letter, text_of,
    },
    untrusted::harmless,
};

/// The text as a keyboard would type it: with one kind of apostrophe, hyphen and space.
pub(in crate::model) fn typed(language: Language, text: &str) -> Vec<Symbol> {
    let plain = harmless(text)
        .replace(['’', '‘', 'ʼ', '´', '`'], "'")
        .replace(['‐', '‑', '–'], "-");
    let words: Vec<&str> = plain.split_whitespace().collect();
    language.spell(&words.join(" "))
}

pub struct SpellingGame {
    rules: Rules,
    secret: Vec<Symbol>,
    turns: Vec<Turn>,
    gave_up: bool,
}

impl SpellingGame {
    pub fn new(rules: Rules, secret: &[Symbol]) -> Self {
        Self {
            rules,
            secret: typed(rules.language(), &text_of(secret)),
            turns: Vec::new(),
            gave_up: false,
        }
    }

    fn read(&self, guess: &str) -> Result<Vec<Symbol>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::RoundOver);
        }

        let attempt = typed(self.rules.language(), guess);
        if attempt.is_empty() {
            return Err(Refusal::Empty);
        }
        Ok(attempt)
    }
}

impl Model for SpellingGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        if self.status() != Status::Won {
            return vec![Slot::Hidden; self.secret.len()];
        }
        self.secret
            .iter()
            .map(|symbol| Slot::Letter(symbol.shown.to_string()))
            .collect()
    }

    fn hidden(&self) -> String {
        text_of(&self.secret)
    }

    fn letters(&self) -> String {
        let mut tried = Vec::new();
        for turn in &self.turns {
            for grapheme in graphemes(&turn.guess) {
                if is_letter(grapheme) && !tried.contains(&grapheme) {
                    tried.push(grapheme);
                }
            }
        }
        tried.concat()
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn status(&self) -> Status {
        let won = self.turns.last().is_some_and(|turn| turn.cost == 0);
        Status::of(won, self.gave_up || self.guesses_left() == 0)
    }

    fn check(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        self.read(guess.text()).map(drop)
    }

    fn try_this(&mut self, letter: &str) -> bool {
        self.try_word(letter)
    }

    fn try_word(&mut self, guess: &str) -> bool {
        if let Ok(attempt) = self.read(guess) {
            let clue = Clue::of(&self.rules, &self.secret, &attempt);
            self.turns.push(Turn::new(&self.rules, &attempt, clue));
        }
        self.status() == Status::Won
    }

    fn give_up(&mut self) {
        self.gave_up = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::model::{Game, Language, Lexicon, Rules};

    #[test]
    fn an_attempt_is_lined_up_with_the_word() {
        for (secret, attempt, clue) in [
            ("friend", "frend", "++^+++"),
            ("because", "becawse", "++++X++"),
            ("until", "untill", "+++++-"),
            ("knight", "n", "^+^^^^"),
            ("l’élève", "L'ÉLEVE", "++++X++"),
            ("ice  cream", " Ice cream ", "+++++++++"),
        ] {
            let rules = Rules::new(Game::ParrotSays).with_language(Language::French);
            let mut round = rules.start(secret, &Lexicon::default()).unwrap();
            assert_eq!(
                round.try_word(attempt),
                clue.chars().all(|sign| sign == '+')
            );
            assert_eq!(round.turns()[0].clue.notation(Game::ParrotSays), clue);
        }
    }
}
