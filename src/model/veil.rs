//! Hides a word in its own hint.

use std::ops::Range;

use super::{Language, graphemes, is_letter};

const BLANK: &str = "___";
/// In capitals and without accents, as the commoner languages of word lists inflect.
const ENDINGS: &str = "S ES D ED ING ER EST LY R ST E N EN ERN ET T TE A O I AS OS X AR OR NA IES IED IER IEST ILY VES";
/// What a word may lose before an ending, as `bake`, `berry` and `leaf` do.
const SHED: [&str; 9] = ["E", "Y", "F", "FE", "A", "O", "ER", "AR", "EN"];

/// The hint with the secret, and its plain inflections, as blanks.
pub fn veil(hint: &str, secret: &str, language: Language) -> String {
    // A script with no case often has no spaces either.
    let is_caseless = !secret.is_empty() && secret.to_lowercase() == secret.to_uppercase();
    let hint = if is_caseless {
        hint.replace(secret, BLANK)
    } else {
        hint.to_owned()
    };
    let (found, wanted) = (words(&hint, language), words(secret, language));
    let mut hidden = vec![false; found.len()];
    let mut hide = |phrase: &[(Range<usize>, String)]| {
        for (start, run) in found.windows(phrase.len().max(1)).enumerate() {
            if run
                .iter()
                .zip(phrase)
                .all(|((_, form), (_, word))| is_form_of(form, word))
            {
                hidden[start..start + phrase.len()].fill(true);
            }
        }
    };
    hide(&wanted);
    // In `die Laterne` or `to paddle`, one word is the whole answer.
    if let [(_, small), main] = wanted.as_slice()
        && small.chars().count() <= 3
        && main.1.chars().count() > 3
    {
        hide(std::slice::from_ref(main));
    }
    let (mut veiled, mut copied) = (String::new(), 0);
    for ((place, _), _) in found.iter().zip(hidden).filter(|(_, is_hidden)| *is_hidden) {
        veiled.extend([&hint[copied..place.start], BLANK]);
        copied = place.end;
    }
    veiled + &hint[copied..]
}

/// Each run of letters: its place, and its keys.
fn words(text: &str, language: Language) -> Vec<(Range<usize>, String)> {
    let (mut words, mut end) = (Vec::<(Range<usize>, String)>::new(), 0);
    for grapheme in graphemes(text) {
        let start = end;
        end += grapheme.len();
        if is_letter(grapheme) {
            let (mut place, mut keys) = words
                .pop_if(|(place, _)| place.end == start)
                .unwrap_or((start..end, String::new()));
            keys.extend(
                language
                    .symbol(grapheme)
                    .letter
                    .iter()
                    .map(super::Glyph::as_str),
            );
            place.end = end;
            words.push((place, keys));
        }
    }
    words
}

fn is_form_of(form: &str, word: &str) -> bool {
    let inflects = |stem: &str| {
        form.strip_prefix(stem)
            .is_some_and(|rest| ENDINGS.split(' ').any(|ending| ending == rest))
    };
    let doubled: String = word.chars().chain(word.chars().last()).collect();
    match word.chars().count() {
        ..3 => form == word,
        3 => {
            ["", "S", "ES", "D", "ED", "ING"]
                .iter()
                .any(|ending| form.strip_prefix(word) == Some(ending))
                || inflects(&doubled)
                || word
                    .strip_suffix('Y')
                    .is_some_and(|stem| matches!(form.strip_prefix(stem), Some("IES" | "IED")))
        }
        _ => {
            form.starts_with(word)
                || inflects(&doubled)
                || SHED
                    .iter()
                    .filter_map(|shed| word.strip_suffix(shed))
                    .any(|stem| stem.chars().count() >= 3 && inflects(stem))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_never_spells_its_word() {
        for (secret, hint, shown) in [
            (
                "anchor",
                "An Anchor holds; anchors, anchored.",
                "An ___ holds; ___, ___.",
            ),
            (
                "bake",
                "She is baking at the back",
                "She is ___ at the back",
            ),
            ("berry", "Berries grow here", "___ grow here"),
            ("leaf", "Autumn leaves", "Autumn ___"),
            ("run", "Running is a runner's joy", "___ is a ___'s joy"),
            (
                "cat",
                "Cats catch the cat's tail",
                "___ catch the ___'s tail",
            ),
            ("CAFÉ", "Le cafe du coin", "Le ___ du coin"),
            (
                "treasure map",
                "A map to treasure: a treasure-map",
                "A map to treasure: a ___-___",
            ),
            (
                "die Laterne",
                "Zwei Laternen, die leuchten",
                "Zwei ___, die leuchten",
            ),
            ("学校", "私は学校へ行く", "私は___へ行く"),
        ] {
            assert_eq!(veil(hint, secret, Language::English), shown);
        }
    }
}
