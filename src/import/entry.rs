//! From a word and its hint as people write them to entries, whatever the format.

use std::{borrow::Cow, ops::Range};

use super::{LONGEST_HINT, layout::after_marker, save::unguard};
use crate::model::{graphemes, is_block, is_picture};

/// What is left where a cloze's answer stood.
const BLANK: &str = "___";
/// The most entries that one sentence gives, as each needs its own copy of it.
const MOST_CLOZES: usize = 20;
/// More words than this between slashes or commas are not the forms of one.
const MOST_FORMS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tidying {
    /// The words are to be taken as they stand.
    #[default]
    Exact,
    Tidy {
        /// The list is of single words, so `grey, gray` is two of them rather than a phrase.
        among_single_words: bool,
        /// A dash before each word is a bullet.
        has_dashes: bool,
        /// The emoji beside the words differ, as bullets would not.
        has_pictures: bool,
    },
}

impl Tidying {
    /// Calls `take` with each entry and its hint.
    pub fn entries(self, word: &str, hint: &str, mut take: impl FnMut(&str, &str)) {
        let word = unguard(word);
        let hint = unguard(hint);

        let Self::Tidy {
            among_single_words,
            has_dashes,
            has_pictures,
        } = self
        else {
            return take(word, hint);
        };
        if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return take(word, hint);
        }
        if has_cloze(word) {
            return clozes(word)
                .take(MOST_CLOZES)
                .for_each(|(answer, sentence)| take(answer, &sentence));
        }

        let plain = without_furigana(word);
        let (word, picture) = without_picture(without_marks(&plain, has_dashes));
        let (word, note) = without_note(word);
        let hint = match (with_note(hint, note), picture) {
            (hint, Some(picture)) if has_pictures && hint.is_empty() => picture.into(),
            (hint, _) => hint,
        };
        let word = without_marks(word.strip_prefix("OR ").unwrap_or(word), false);
        match forms(word, among_single_words) {
            Some(forms) => forms.iter().for_each(|form| take(form, &hint)),
            None => take(word, &hint),
        }
    }
}

fn with_note<'a>(hint: &'a str, note: Option<&'a str>) -> Cow<'a, str> {
    match (note, hint.trim()) {
        (None, _) => hint.into(),
        (Some(note), "") => note.into(),
        (Some(note), hint) => format!("{hint} ({note})").into(),
    }
}

/// The hint, and whether it had to be cut.
pub fn within_limit(hint: &str) -> (&str, bool) {
    let hint = hint.trim();
    if hint.len() <= LONGEST_HINT {
        return (hint, false);
    }

    match hint.char_indices().nth(LONGEST_HINT) {
        Some((end, _)) => (&hint[..end], true),
        None => (hint, false),
    }
}

/// The word without a number or a bullet before it, or a star or a line to write on after it.
fn without_marks(word: &str, has_dashes: bool) -> &str {
    const MARKS: [char; 9] = ['*', '•', '†', '✓', '★', '●', '√', '_', ' '];

    let word = after_marker(word).unwrap_or(word).trim();
    let word = if has_dashes {
        word.trim_start_matches('-')
    } else {
        word
    };
    word.trim_end_matches([',', ';', ':']).trim_matches(MARKS)
}

/// A word, and the emoji that stands after or before it.
pub fn without_picture(word: &str) -> (&str, Option<&str>) {
    // Symbols and emoji, with the joiner and the selector that they are spelt with.
    let is_round_word = |c| matches!(c, ' ' | '\u{200d}' | '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');

    let from_word = word.trim_start_matches(is_round_word);
    let bare = from_word.trim_end_matches(is_round_word);
    if bare.is_empty() {
        return (word, None);
    }

    let (before, after) = (
        &word[..word.len() - from_word.len()],
        &from_word[bare.len()..],
    );
    let mut round_it = graphemes(after).chain(graphemes(before));
    (bare, round_it.find(|part| is_picture(part)))
}

/// A word and its note, of `paddle (verb)` or `(to) paddle`. A pronunciation between slashes is no
/// note, and goes.
pub fn without_note(word: &str) -> (&str, Option<&str>) {
    let (word, after) = without_note_after(without_pronunciation(word));
    let (word, before) = without_note_before(word);
    (word, after.or(before))
}

fn without_note_before(word: &str) -> (&str, Option<&str>) {
    let noted = word
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(") "));
    match noted {
        Some((note, word)) if !word.trim().is_empty() && !note.contains(')') => {
            (word.trim_start(), Some(note.trim()))
        }
        _ => (word, None),
    }
}

fn without_note_after(word: &str) -> (&str, Option<&str>) {
    let inside = word.strip_suffix([')', '）']);
    // With no space before it, a single word is an ending, as in `quick(ly)`.
    let noted = inside.and_then(|rest| {
        rest.split_once(" (")
            .or_else(|| rest.split_once('（'))
            .or_else(|| rest.split_once('(').filter(|(_, note)| note.contains(' ')))
    });
    match noted {
        Some((word, note)) if !word.trim().is_empty() && !note.contains(')') => {
            (word.trim_end(), Some(note.trim()))
        }
        _ => (word, None),
    }
}

/// `日本語`, of Anki's `日本[にほん] 語[ご]`.
fn without_furigana(word: &str) -> Cow<'_, str> {
    let has_reading = word
        .split_once('[')
        .is_some_and(|(base, _)| base.ends_with(is_block));
    if !has_reading {
        return word.into();
    }
    let outside_brackets = word.split(['[', ']']).step_by(2);
    outside_brackets
        .flat_map(str::split_whitespace)
        .collect::<String>()
        .into()
}

fn without_pronunciation(word: &str) -> &str {
    let spoken = word
        .strip_suffix('/')
        .and_then(|rest| rest.split_once(" /"));
    spoken.map_or(word, |(word, _)| word.trim_end())
}

/// More letters than this in brackets are a remark on a word, and no part of it.
const LONGEST_ENDING: usize = 5;

/// The words of `quick(ly)`, `(un)tie`, `child/children`, `grey, gray` or `grey OR gray`.
fn forms(word: &str, among_single_words: bool) -> Option<Vec<String>> {
    // In capitals it is no part of a phrase, unless all of that is in capitals.
    if word.contains(" OR ") && word.contains(char::is_lowercase) {
        return Some(
            word.split(" OR ")
                .take(MOST_FORMS)
                .map(|form| without_marks(form, false).to_owned())
                .collect(),
        );
    }

    if let Some((start, rest)) = word.split_once('(') {
        let (optional, end) = rest.split_once(')')?;
        let without = [start, end].concat();
        let are_words = is_letters(optional) && is_letters(&without);
        return (are_words && optional.chars().count() <= LONGEST_ENDING)
            .then(|| vec![without, [start, optional, end].concat()]);
    }

    let parts: Vec<&str> = word
        .split(['/', ','])
        .map(str::trim)
        .take(MOST_FORMS + 1)
        .collect();
    let are_words = parts
        .iter()
        .all(|part| is_letters(part) && part.chars().count() > 1);
    let are_forms = among_single_words && (2..=MOST_FORMS).contains(&parts.len()) && are_words;
    are_forms.then(|| parts.into_iter().map(str::to_owned).collect())
}

fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphabetic() || "'’-".contains(c))
}

pub fn has_cloze(text: &str) -> bool {
    deletions(text).next().is_some()
}

/// Where each of Anki's `{{c1::answer::prompt}}` stands, with its answer.
fn deletions(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices("{{c").filter_map(|(start, _)| {
        let (inside, _) = text[start..].split_once("}}")?;
        let answer = inside.split("::").nth(1)?;
        let holds_another = inside[1..].contains("{{");
        if holds_another {
            return None;
        }

        let end = start + inside.len() + "}}".len();
        Some((start..end, answer))
    })
}

/// Each answer, with the sentence in which it alone is blank.
fn clozes(text: &str) -> impl Iterator<Item = (&str, String)> {
    deletions(text).map(move |(wanted, answer)| {
        let mut sentence = String::new();
        let mut done = 0;
        for (place, other) in deletions(text) {
            sentence.push_str(text.get(done..place.start).unwrap_or_default());
            sentence.push_str(if place == wanted { BLANK } else { other });
            done = place.end;
        }
        (answer, sentence + &text[done..])
    })
}
