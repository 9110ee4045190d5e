//! How a round is written down, in both front ends.

use crate::{
    model::{Mark, Model, Notation, Rules, Slot, Spelt, Status},
    wording::{self, say},
};

/// The secret as far as it is known.
pub fn visible(rules: &Rules, slots: &[Slot]) -> String {
    let game = rules.game();
    let places: Vec<&str> = slots
        .iter()
        .map(|slot| slot.text().unwrap_or(game.blank()))
        .collect();
    let gap = if game.notation() == Notation::Stars {
        ""
    } else {
        " "
    };
    places.join(gap)
}

/// What the signs of a game's text notation mean.
pub fn legend(rules: &Rules) -> String {
    let game = rules.game();
    let sign = |mark: Mark| format!("{} {}", mark.sign(game), wording::rules::mark(mark));
    match game.notation() {
        Notation::Stars | Notation::Dashes => say!("legend-blank", blank = game.blank()),
        Notation::Marks(_) => Mark::BEST_FIRST.map(sign).join("   "),
        Notation::Counts => say!("legend-counts"),
        Notation::Spelling => Spelt::ALL
            .map(|place| format!("{} {}", place.sign(), wording::rules::spelt(place)))
            .join("   "),
    }
}

/// The look of a secret whose words have these lengths, such as `4 5`. Empty if that is no such text.
pub fn shape_of(lengths: &str) -> Vec<Slot> {
    let word = |length: &str| {
        let length = length.parse::<u8>().ok().filter(|&length| length > 0)?;
        Some(vec![Slot::Hidden; length.into()])
    };
    let words: Option<Vec<_>> = lengths
        .split([' ', ','])
        .filter(|length| !length.is_empty())
        .map(word)
        .collect();
    words.unwrap_or_default().join(&Slot::Other(" ".to_owned()))
}

/// How many of a picture's `parts` the misses so far have drawn. Only the last miss draws them all.
pub fn stage(model: &dyn Model, parts: usize) -> usize {
    if model.status() == Status::Lost {
        parts
    } else {
        stage_at(model.rules().allowance(), model.guesses_left(), parts)
    }
}

/// The same for a round in play, with this much of its allowance left.
pub fn stage_at(allowance: u8, left: u8, parts: usize) -> usize {
    let spent = usize::from(allowance - left);
    let drawn = (spent * parts).div_ceil(allowance.into());
    drawn.min(parts - 1)
}
