//! Parrot Says: the word is heard, and spelled whole.

use crate::{
    model::{
        Clue, Guess, Model, Refusal, Rules, Slot, Status, Turn,
        games::{
            alignment::{Spelt, line_up},
            spelling_rule::{Slip, SpellingRule, as_typed, differ_only_in_accents},
        },
        graphemes, is_letter,
    },
    untrusted::excerpt,
};

pub struct SpellingGame {
    rules: Rules,
    /// As its list writes it.
    written: String,
    /// What counts of that.
    word: String,
    turns: Vec<Turn>,
    gave_up: bool,
}

impl SpellingGame {
    pub fn new(rules: Rules, secret: &str) -> Self {
        let written = as_typed(secret);
        Self {
            rules,
            word: rules.spelling_rule().word(rules.language(), &written),
            written,
            turns: Vec::new(),
            gave_up: false,
        }
    }

    /// The turn that a try would be.
    fn read(&self, guess: &str) -> Result<Turn, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::RoundOver);
        }
        let rule = self.rules.spelling_rule();
        let attempt = rule.attempt(self.rules.language(), guess, &self.written);
        if attempt.is_empty() {
            return Err(Refusal::Empty);
        }

        let turn = self.mark(attempt);
        let is_same = |earlier: &Turn| earlier.guess == turn.guess && earlier.clue == turn.clue;
        if rule != SpellingRule::EverySign && self.turns.iter().any(is_same) {
            return Err(Refusal::AlreadyTried {
                guess: format!("“{}”", excerpt(&turn.typed)),
            });
        }
        Ok(turn)
    }

    fn mark(&self, attempt: String) -> Turn {
        let rule = self.rules.spelling_rule();
        let language = self.rules.language();
        let keys = |text: &str| -> Vec<_> {
            graphemes(text)
                .map(|grapheme| rule.key(language, grapheme))
                .collect()
        };
        let lined_up = line_up(&keys(&self.word), &keys(&attempt));

        // A letter that is in its place may still lack its capital.
        let wanted = Spelt::spread(&lined_up, &self.word, Spelt::Extra);
        let given = Spelt::spread(&lined_up, &attempt, Spelt::Missing);
        let mut places = Vec::new();
        let mut lacks_only_capitals = true;
        for ((place, wanted), (_, given)) in wanted.zip(given) {
            let slip = if place == Spelt::Right {
                rule.slip(language, wanted, given)
            } else {
                None
            };
            lacks_only_capitals &= place == Spelt::Right && slip != Some(Slip::Accent);
            places.push(if slip.is_some() { Spelt::Wrong } else { place });
        }

        let turn = Turn::new(
            &self.rules,
            &language.spell(&attempt),
            Clue::Spelling(places),
        );
        let slip = if turn.cost == 0 {
            None
        } else if lacks_only_capitals {
            Some(Slip::Capital)
        } else {
            differ_only_in_accents(&self.word, &attempt).then_some(Slip::Accent)
        };
        Turn {
            typed: attempt,
            slip,
            ..turn
        }
    }
}

impl Model for SpellingGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        let symbols = self.rules.language().spell(&self.written);
        if self.status() != Status::Won {
            return vec![Slot::Hidden; symbols.len()];
        }
        symbols
            .iter()
            .map(|symbol| Slot::Letter(symbol.shown.to_string()))
            .collect()
    }

    fn hidden(&self) -> String {
        self.rules.language().capitals(&self.written)
    }

    fn revealed(&self) -> String {
        self.written.clone()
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
        if let Ok(turn) = self.read(guess) {
            self.turns.push(turn);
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
