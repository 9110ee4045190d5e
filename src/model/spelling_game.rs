//! Parrot Says: the word is heard, and spelled whole.

use std::iter::repeat_n;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{
    Clue, Guess, Language, Model, Refusal, Rules, Slot, Status, Symbol, Turn, graphemes, is_letter,
    text_of,
};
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
        match self {
            Self::Right => '+',
            Self::Wrong => 'X',
            Self::Extra => '-',
            Self::Missing => '^',
        }
    }

    /// The letters of a text, each under its place. There is a gap at each place of the kind `skipped`.
    pub(crate) fn spread<'a>(
        places: &'a [Self],
        text: &'a str,
        skipped: Self,
    ) -> impl Iterator<Item = (Self, &'a str)> {
        let mut letters = graphemes(text);
        places.iter().map(move |&place| {
            if place == skipped {
                (place, "")
            } else {
                (place, letters.next().unwrap_or_default())
            }
        })
    }
}

/// The text as a keyboard would type it: with one kind of apostrophe, hyphen and space.
pub(super) fn typed(language: Language, text: &str) -> Vec<Symbol> {
    let plain = harmless(text)
        .replace(['’', '‘', 'ʼ', '´', '`'], "'")
        .replace(['‐', '‑', '–'], "-");
    let words: Vec<&str> = plain.split_whitespace().collect();
    language.spell(&words.join(" "))
}

pub(super) fn line_up(secret: &[Symbol], attempt: &[Symbol]) -> Vec<Spelt> {
    let mut places = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, secret, attempt) {
        let wanted = change.old_range().len();
        let given = change.new_range().len();
        let paired = wanted.min(given);
        let pair = if change.tag() == DiffTag::Equal {
            Spelt::Right
        } else {
            Spelt::Wrong
        };

        places.extend(repeat_n(pair, paired));
        places.extend(repeat_n(Spelt::Extra, given - paired));
        places.extend(repeat_n(Spelt::Missing, wanted - paired));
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
