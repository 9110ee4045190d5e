//! What suggests, once a list is read, that it was read wrongly.

use foldhash::HashSet;

use super::{
    account::{Reason, Skipped, Warning},
    layout::{is_sentence, is_unlike_a_word},
};
use crate::{
    builtin::dictionary::{self, is_english},
    model::{Entry, Language, Lexicon, WordList, is_right_to_left},
};

/// How many entries a list is judged by.
const SAMPLE: usize = 200;
/// A shorter list may be all names or rare words by chance.
const FEWEST_LOOKED_UP: usize = 8;

/// Outside English only short words are looked up, as the rest of a dictionary is slow to read.
const LOOKED_UP_LENGTHS: [usize; 3] = [4, 5, 6];
/// Fewer odd entries than this, or than an eighth of a list, are most likely meant.
const FEWEST_UNLIKE: usize = 3;

pub fn of(list: &WordList, skipped: &[Skipped]) -> impl Iterator<Item = Warning> {
    [
        most_left_out(list, skipped),
        unlike_words(list),
        stray_sentence(list)
            .or_else(|| unlike_the_rest(list))
            .or_else(|| phrases_at_the_end(list)),
        script(list),
    ]
    .into_iter()
    .flatten()
}

fn sample(list: &WordList) -> Vec<Entry<'_>> {
    (0..list.len())
        .step_by(list.len().div_ceil(SAMPLE).max(1))
        .map(|index| list.entry(index))
        .collect()
}

fn most_left_out(list: &WordList, skipped: &[Skipped]) -> Option<Warning> {
    let is_guessed = |skip: &&Skipped| {
        matches!(
            skip.reason,
            Reason::Title | Reason::Prose | Reason::NoWord | Reason::Garbled
        )
    };
    let left_out = skipped.iter().filter(is_guessed).count();
    (left_out > list.len()).then_some(Warning::MostLeftOut {
        left_out,
        kept: list.len(),
    })
}

fn unlike_words(list: &WordList) -> Option<Warning> {
    let sample = sample(list);
    let odd = sample
        .iter()
        .filter(|entry| is_unlike_a_word(entry.text))
        .count();
    let is_doubted = odd * 2 > sample.len() || are_unknown(&sample, list.language());
    is_doubted.then_some(Warning::UnlikeWords)
}

/// Whether the dictionary lacks most of the entries that it could be expected to have.
fn are_unknown(sample: &[Entry<'_>], language: Language) -> bool {
    let is_name = |text: &str| text.starts_with(char::is_uppercase) && !text.contains(' ');
    let entries = sample
        .iter()
        .map(|entry| entry.text)
        .filter(|text| !is_name(text));
    let known: Vec<bool> = if language == Language::English {
        let has_word = |text: &str| {
            text.split(|c: char| !c.is_alphabetic())
                .any(|word| is_english(&word.to_lowercase()))
        };
        entries.map(has_word).collect()
    } else {
        let is_short_word = |text: &&str| {
            LOOKED_UP_LENGTHS.contains(&text.chars().count())
                && text.chars().all(char::is_alphabetic)
        };
        in_dictionary(&entries.filter(is_short_word).collect::<Vec<_>>(), language)
    };

    let unknown = known.iter().filter(|&&is_known| !is_known).count();
    known.len() >= FEWEST_LOOKED_UP && unknown * 2 > known.len().max(sample.len() / 2)
}

/// Whether each word is in a language's dictionary. It is empty where there are too few to read that for.
fn in_dictionary(words: &[&str], language: Language) -> Vec<bool> {
    let is_worth_reading = words.len() >= FEWEST_LOOKED_UP;
    let Some(dictionary) = is_worth_reading
        .then(|| dictionary::of(language, &LOOKED_UP_LENGTHS))
        .flatten()
    else {
        return Vec::new();
    };

    let wanted: HashSet<String> = words.iter().map(|word| language.capitals(word)).collect();
    let found = dictionary
        .words()
        .map(|(word, _)| language.capitals(word))
        .filter(|word| wanted.contains(word));
    let found: HashSet<String> = found.collect();
    words
        .iter()
        .map(|word| found.contains(&language.capitals(word)))
        .collect()
}

/// A sentence with no hint, among short entries that all have one, may be the second line of a hint.
fn stray_sentence(list: &WordList) -> Option<Warning> {
    const FEWEST_WORDS: usize = 4;
    let words = |text: &str| text.split(' ').count();

    let (hinted, bare): (Vec<_>, Vec<_>) = list
        .entries()
        .take(SAMPLE)
        .partition(|entry| entry.hint.is_some());
    let are_few = 3 * bare.len() < hinted.len()
        && hinted.iter().all(|entry| words(entry.text) < FEWEST_WORDS);
    let sentence = bare
        .iter()
        .find(|entry| are_few && words(entry.text) >= FEWEST_WORDS)?;
    Some(Warning::StraySentence(sentence.text.to_owned()))
}

/// A lesson's sentences, exercises or translations may have been read among its words.
fn unlike_the_rest(list: &WordList) -> Option<Warning> {
    let sample = sample(list);
    let is_prose = |entry: &str| is_sentence(entry) || entry.contains("__");
    let is_latin = |entry: &str| entry.contains(|c: char| c.is_ascii_alphabetic());

    let kinds: [&dyn Fn(&str) -> bool; 2] = [&is_prose, &is_latin];
    kinds.into_iter().find_map(|is_of_kind| {
        let (some, others): (Vec<_>, Vec<_>) =
            sample.iter().partition(|entry| is_of_kind(entry.text));
        let mut fewer: Vec<&Entry<'_>> = if some.len() < others.len() {
            some
        } else {
            others
        };
        // Whatever was given a hint was meant as an entry.
        fewer.retain(|entry| entry.hint.is_none());
        let is_a_group = fewer.len() >= FEWEST_UNLIKE.max(sample.len() / 8);
        is_a_group.then(|| Warning::UnlikeTheRest(fewer[0].text.to_owned()))
    })
}

/// Phrases that all come after a list of single words may be its instructions.
fn phrases_at_the_end(list: &WordList) -> Option<Warning> {
    const FEWEST_WORDS: usize = 3;

    let sample = sample(list);
    let first = sample.iter().position(|entry| entry.text.contains(' '))?;
    let phrases: Vec<&str> = sample[first..]
        .iter()
        .filter(|entry| entry.hint.is_none() && entry.text.split(' ').count() >= FEWEST_WORDS)
        .map(|entry| entry.text)
        .collect();

    let after = sample.len() - first;
    let are_apart = after < first && phrases.len() >= FEWEST_UNLIKE.max(after / 2);
    are_apart.then(|| Warning::UnlikeTheRest(phrases[0].to_owned()))
}

fn script(list: &WordList) -> Option<Warning> {
    if list.as_lines().is_ascii() {
        return None;
    }
    let has_right_to_left = list
        .graphemes()
        .iter()
        .any(|grapheme| grapheme.starts_with(is_right_to_left));
    if has_right_to_left && !list.language().is_right_to_left() {
        return Some(Warning::RightToLeft);
    }
    Lexicon::new(list.clone())
        .check_script(list.language())
        .err()
        .map(Warning::Script)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn odd_one(odd: &[&str]) -> Option<Warning> {
        let entries = ["cat", "dog", "sea lion", "hen", "owl"].iter().chain(odd);
        unlike_the_rest(&WordList::new(
            Language::English,
            entries.map(|&entry| (entry, None)),
        ))
    }

    #[test]
    fn words_are_looked_up_in_their_own_language() {
        let doubt = |language, words: &str| {
            unlike_words(&WordList::new(
                language,
                words.split(' ').map(|word| (word, None)),
            ))
        };
        let french = "chat chien table école livre porte arbre fleur";
        assert_eq!(doubt(Language::French, french), None);
        assert_eq!(doubt(Language::Polish, french), Some(Warning::UnlikeWords));
        assert_eq!(doubt(Language::Other, french), None);
    }

    #[test]
    fn phrases_are_doubted_only_where_they_follow_all_the_words() {
        let doubt = |entries: &[&str]| {
            let entries = entries.iter().map(|&entry| (entry, None));
            phrases_at_the_end(&WordList::new(Language::English, entries))
        };
        let mut entries = vec![
            "cat",
            "dog",
            "hen",
            "owl",
            "Read each word",
            "Cover it up",
            "Write it down",
        ];
        assert_eq!(
            doubt(&entries),
            Some(Warning::UnlikeTheRest("Read each word".to_owned()))
        );
        entries.swap(1, 5);
        assert_eq!(doubt(&entries), None);
    }

    #[test]
    fn several_sentences_or_translations_among_words_are_doubted() {
        let sentences = ["My cat is black.", "Her dog is big.", "A hen lays ____"];
        for odd in [sentences, ["кот", "пёс", "сова"]] {
            assert_eq!(
                odd_one(&odd),
                Some(Warning::UnlikeTheRest(odd[0].to_owned()))
            );
            assert_eq!(odd_one(&odd[..2]), None);
        }
    }
}
