//! Which keys go in which row.

use crate::{
    controller::KeyOrder,
    model::{Glyph, Language},
};

/// The keys in a row of an alphabetical keyboard, until it has [`MOST_ROWS`].
const LONGEST_ROW: usize = 13;
/// The same for the rows that are added above a pattern.
const LONGEST_ADDED_ROW: usize = LONGEST_ROW + 3;
const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 6;
/// This many keys that a pattern lacks join its top row, rather than have a row of their own.
const MOST_APPENDED: usize = 2;

/// The letters of each row of a physical keyboard. An alphabetical one has no pattern.
fn pattern(order: KeyOrder, language: Language) -> &'static [&'static str] {
    use KeyOrder::{Alphabetical, Azerty, Qwertz};
    match (order, language) {
        (_, Language::Hindi) => &[
            "अआइईउऊऋएऐओऔ",
            "ािीुूृेैोौॉंँः़्",
            "कखगघङचछजझञटठ",
            "डढणतथदधनपफबभ",
            "मयरलवशषसह",
        ],
        (Alphabetical, _) => &[],
        (_, Language::Russian | Language::Ukrainian) => {
            &["ЙЦУКЕНГШЩЗХЪЇ", "ФЫІВАПРОЛДЖЭЄ", "ЯЧСМИТЬБЮҐ"]
        }
        (_, Language::Hebrew) => &["קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],
        (_, Language::Arabic) => &["ضصثقفغعهخحجد", "شسيبلاتنمكطذ", "ئءؤرىةوزظ"],
        (_, Language::Greek) => &["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
        (Azerty, _) | (KeyOrder::Language, Language::French) => {
            &["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]
        }
        (Qwertz, _) | (KeyOrder::Language, Language::German | Language::Czech) => {
            &["QWERTZUIOPÜẞ", "ASDFGHJKLÖÄ", "YXCVBNM"]
        }
        (_, Language::Turkish) => &["QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"],
        _ => &["QWERTYUIOPÅ", "ASDFGHJKLÑÖÄÆØ", "ZXCVBNM"],
    }
}

/// The rows of a keyboard. They hold every one of `keys`, which are in alphabetical order, exactly once.
pub fn rows(keys: &[Glyph], order: KeyOrder, language: Language) -> Vec<Vec<Glyph>> {
    let mut patterned = patterned_rows(keys, order, language);
    let rest: Vec<Glyph> = keys
        .iter()
        .copied()
        .filter(|key| !patterned.iter().flatten().any(|placed| placed == key))
        .collect();

    if patterned.is_empty() {
        let count = rest
            .len()
            .div_ceil(LONGEST_ROW)
            .clamp(FEWEST_ROWS, MOST_ROWS);
        return alphabetical_rows(&rest, count, language);
    }

    if rest.len() <= MOST_APPENDED {
        patterned[0].extend(rest);
        return patterned;
    }

    let count = rest
        .len()
        .div_ceil(LONGEST_ADDED_ROW)
        .min(MOST_ROWS - patterned.len());
    let mut rows = alphabetical_rows(&rest, count, language);
    rows.extend(patterned);
    rows
}

/// The rows of the pattern, with only those of its letters that are among `keys`.
fn patterned_rows(keys: &[Glyph], order: KeyOrder, language: Language) -> Vec<Vec<Glyph>> {
    let present = |row: &&str| {
        row.chars()
            .map(Glyph::from)
            .filter(|key| keys.contains(key))
            .collect::<Vec<_>>()
    };
    pattern(order, language)
        .iter()
        .map(present)
        .filter(|row| !row.is_empty())
        .collect()
}

/// Cuts keys into at most `count` rows, which start at the side where the language's words do.
fn alphabetical_rows(keys: &[Glyph], count: usize, language: Language) -> Vec<Vec<Glyph>> {
    let length = keys.len().div_ceil(count).max(1);
    let mut rows: Vec<Vec<Glyph>> = keys.chunks(length).map(<[Glyph]>::to_vec).collect();
    if language.is_right_to_left() {
        for row in &mut rows {
            row.reverse();
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_holds_each_key_once() {
        let orders = [
            KeyOrder::Language,
            KeyOrder::Qwerty,
            KeyOrder::Azerty,
            KeyOrder::Qwertz,
            KeyOrder::Alphabetical,
        ];

        for (language, order) in Language::ALL
            .into_iter()
            .flat_map(|language| orders.map(|order| (language, order)))
        {
            for extras in [0, 1, 5, 110] {
                let mut keys: Vec<Glyph> = language
                    .alphabet()
                    .chars()
                    .chain(('ぁ'..).take(extras))
                    .map(Glyph::from)
                    .collect();
                let mut placed = rows(&keys, order, language).concat();
                keys.sort();
                placed.sort();
                assert_eq!(placed, keys, "{language:?} {order:?}");
            }
        }
    }
}
