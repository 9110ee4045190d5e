//! Parrot Says: the word is heard, and spelled whole.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Clue, Guess, Language, Model, Refusal, Rules, Slot, Status, Symbol, Turn, text_of};
use crate::untrusted::harmless;

/// One place of an attempt, lined up with the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spelt {
    /// The word has this letter here.
    Right,
    /// The word has another letter here.
    Wrong,
    /// The word has no letter here.
    Extra,
    /// The word has a letter here, and the attempt has none.
    Missing,
}

impl Spelt {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Wrong, Self::Extra, Self::Missing];

    pub(crate) fn sign(self) -> char {
        ['+', 'X', '-', '^'][self as usize]
    }

    /// The letters of a text, each under its place. There is a gap at each place of the kind `skipped`.
    pub(crate) fn spread<'a>(
        places: &'a [Self],
        text: &'a str,
        skipped: Self,
    ) -> impl Iterator<Item = (Self, &'a str)> {
        let mut letters = super::graphemes(text);
        places.iter().map(move |&place| {
            (
                place,
                if place == skipped {
                    ""
                } else {
                    letters.next().unwrap_or_default()
                },
            )
        })
    }
}

/// As a keyboard would type it: one kind of apostrophe, hyphen and space.
pub(super) fn typed(language: Language, text: &str) -> Vec<Symbol> {
    let plain = harmless(text)
        .replace(['’', '‘', 'ʼ', '´', '`'], "'")
        .replace(['‐', '‑', '–'], "-");
    language.spell(&plain.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn line_up(secret: &[Symbol], attempt: &[Symbol]) -> Vec<Spelt> {
    let mut places = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, secret, attempt) {
        let (wanted, given) = (change.old_range().len(), change.new_range().len());
        let paired = wanted.min(given);
        let pairs = if change.tag() == DiffTag::Equal {
            Spelt::Right
        } else {
            Spelt::Wrong
        };
        for (kind, count) in [
            (pairs, paired),
            (Spelt::Extra, given - paired),
            (Spelt::Missing, wanted - paired),
        ] {
            places.extend(std::iter::repeat_n(kind, count));
        }
    }
    places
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
        match typed(self.rules.language(), guess) {
            _ if self.status() != Status::Playing => Err(Refusal::RoundOver),
            attempt if attempt.is_empty() => Err(Refusal::Empty),
            attempt => Ok(attempt),
        }
    }
}

impl Model for SpellingGame {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn slots(&self) -> Vec<Slot> {
        let is_won = self.status() == Status::Won;
        self.secret
            .iter()
            .map(|symbol| {
                if is_won {
                    Slot::Letter(symbol.shown.to_string())
                } else {
                    Slot::Hidden
                }
            })
            .collect()
    }

    fn hidden(&self) -> String {
        text_of(&self.secret)
    }

    fn letters(&self) -> String {
        let mut tried = Vec::new();
        for letter in self
            .turns
            .iter()
            .flat_map(|turn| super::graphemes(&turn.guess))
        {
            if super::is_letter(letter) && !tried.contains(&letter) {
                tried.push(letter);
            }
        }
        tried.concat()
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn status(&self) -> Status {
        Status::of(
            self.turns.last().is_some_and(|turn| turn.cost == 0),
            self.gave_up || self.guesses_left() == 0,
        )
    }

    fn check(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        self.read(guess.text()).map(drop)
    }

    fn try_this(&mut self, letter: &str) -> bool {
        self.try_word(letter)
    }

    fn try_word(&mut self, guess: &str) -> bool {
        if let Ok(attempt) = self.read(guess) {
            self.turns.push(Turn::new(
                &self.rules,
                &attempt,
                Clue::of(&self.rules, &self.secret, &attempt),
            ));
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
