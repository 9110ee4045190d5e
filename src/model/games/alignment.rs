//! Lining a try at a spelling up with its word.

use crate::model::graphemes;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::iter::repeat_n;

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

pub(in crate::model) fn line_up<T: Eq + Ord + std::hash::Hash>(
    secret: &[T],
    attempt: &[T],
) -> Vec<Spelt> {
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
