//! Which keys go in which row.

use crate::{
    controller::KeyOrder,
    model::{Glyph, Language},
};

const LONGEST_ROW: usize = 13;
const MOST_ROWS: usize = 6;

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

/// Every one of `keys`, which are in alphabetical order, exactly once.
pub fn rows(keys: &[Glyph], order: KeyOrder, language: Language) -> Vec<Vec<Glyph>> {
    let present = |row: &&str| {
        row.chars()
            .map(Glyph::from)
            .filter(|key| keys.contains(key))
            .collect::<Vec<_>>()
    };
    let mut rows: Vec<Vec<Glyph>> = pattern(order, language)
        .iter()
        .map(present)
        .filter(|row| !row.is_empty())
        .collect();
    let rest: Vec<Glyph> = keys
        .iter()
        .copied()
        .filter(|key| !rows.iter().flatten().any(|placed| placed == key))
        .collect();
    let count = match rows.len() {
        0 => rest.len().div_ceil(LONGEST_ROW).clamp(3, MOST_ROWS),
        _ if rest.len() <= 2 => {
            rows[0].extend(rest);
            return rows;
        }
        placed => rest.len().div_ceil(LONGEST_ROW + 3).min(MOST_ROWS - placed),
    };
    // An alphabet starts at the side where its words do.
    let in_order = |row: &[Glyph]| {
        let mut row = row.to_vec();
        if language.is_right_to_left() {
            row.reverse();
        }
        row
    };
    rows.splice(
        0..0,
        rest.chunks(rest.len().div_ceil(count).max(1)).map(in_order),
    );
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
