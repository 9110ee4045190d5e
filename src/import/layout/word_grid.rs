//! Whether the spaces in some lines stand between entries, or inside phrases.

use foldhash::HashSet;

use super::{
    measure::{has_letter, is_capitalised, median, mostly, share, word_count},
    split::change_of_script,
};

/// Little words that hold a phrase together. Most are shorter than 3 letters, and need no listing.
const LITTLE_WORDS: [&str; 14] = [
    "the", "and", "you", "your", "for", "with", "are", "not", "der", "die", "das", "und", "les",
    "los",
];
/// A word of fewer letters than this is a little word, in any language.
const FEWEST_LETTERS: usize = 3;
/// From this share of little words, the lines are phrases.
const LITTLE_WORDS_SHARE: f64 = 0.06;
/// Past this share of words that end in punctuation, the lines are prose or have another separator.
const PUNCTUATED_SHARE: f64 = 0.1;

/// Two words alone are more likely one entry.
const FEWEST_WORDS: usize = 3;
/// A regular grid has one odd line, for its last, and another in every so many.
const LINES_PER_ODD_LINE: usize = 10;
/// The distinct words in a hundred that show a list, as prose repeats its words.
const DISTINCT_PERCENT: usize = 95;

/// How many words, and what share of them, must have one length for that to be no chance.
const FEWEST_OF_ONE_LENGTH: usize = 8;
const ONE_LENGTH_SHARE: f64 = 0.95;

/// The most words in the name of a person or a place.
const LONGEST_NAME: usize = 3;
/// Past this share of capitalised words, short lines are names.
const NAMES_SHARE: f64 = 0.8;

// The more words a line usually has, the less other evidence is needed.
/// The fewest words to a line that can be a grid, if all have one length.
const NARROWEST: usize = 2;
/// So many make a grid if the lines are regular and have no little words.
const NARROW: usize = 3;
/// So many lines of that width may agree by chance.
const CHANCE_LINES: usize = 2;
/// So many words make a grid if the lines have no little words, or are regular and repeat nothing.
const WIDE: usize = 5;
/// The fewest lines whose regularity outweighs their little words.
const FEWEST_REGULAR_LINES: usize = 4;
/// So many words make a grid if the lines repeat nothing.
const VERY_WIDE: usize = 12;
/// So many words are too many for an entry, whatever they are.
const WIDER_THAN_ANY_ENTRY: usize = 30;

/// Whether each word is an entry. Phrases vary in length and lean on little words; a grid is
/// regular and repeats nothing.
pub fn is_word_grid(lines: &[&str]) -> bool {
    let words: Vec<&str> = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .collect();
    let mut widths: Vec<usize> = lines.iter().map(|line| word_count(line)).collect();
    let width = median(&mut widths).unwrap_or(0);
    if width < NARROWEST || words.len() < FEWEST_WORDS {
        return false;
    }

    let odd_lines = widths.iter().filter(|&&other| other != width).count();
    let grid = Grid {
        words: &words,
        lines: lines.len(),
        width,
        is_regular: odd_lines <= 1 + lines.len() / LINES_PER_ODD_LINE,
    };
    let looks_like_one =
        grid.has_one_length() || grid.is_unlike_phrases() || grid.is_too_wide_for_phrases();
    let has_two_scripts = mostly(lines, |line| change_of_script(line).is_some());
    looks_like_one && !grid.is_punctuated() && !has_two_scripts
}

/// The words of some lines that may be a grid.
struct Grid<'a> {
    words: &'a [&'a str],
    lines: usize,
    /// How many words a line usually has.
    width: usize,
    /// Whether nearly every line has that many.
    is_regular: bool,
}

impl Grid<'_> {
    fn has_one_length(&self) -> bool {
        let length = self.words[0].chars().count();
        self.words.len() >= FEWEST_OF_ONE_LENGTH
            && share(self.words, |word| word.chars().count() == length) >= ONE_LENGTH_SHARE
    }

    fn is_unlike_phrases(&self) -> bool {
        let agrees_by_chance = self.width == NARROW && self.lines == CHANCE_LINES;
        let has_the_shape = self.is_regular && !agrees_by_chance || self.width >= WIDE;
        let lacks_little_words = share(self.words.iter().copied(), is_little) < LITTLE_WORDS_SHARE;
        self.width >= NARROW && has_the_shape && lacks_little_words && !self.is_names()
    }

    fn is_too_wide_for_phrases(&self) -> bool {
        let is_regular_block =
            self.is_regular && self.width >= WIDE && self.lines >= FEWEST_REGULAR_LINES;
        self.is_varied() && (self.width >= VERY_WIDE || is_regular_block)
            || self.width >= WIDER_THAN_ANY_ENTRY
    }

    fn is_varied(&self) -> bool {
        let distinct = self.words.iter().collect::<HashSet<_>>().len();
        distinct * 100 >= self.words.len() * DISTINCT_PERCENT
    }

    fn is_names(&self) -> bool {
        let is_name = |word: &str| is_capitalised(word) && word.ends_with(char::is_lowercase);
        self.width <= LONGEST_NAME && share(self.words.iter().copied(), is_name) > NAMES_SHARE
    }

    fn is_punctuated(&self) -> bool {
        share(self.words, |word| word.ends_with([',', '.', ':', ';'])) > PUNCTUATED_SHARE
    }
}

fn is_little(word: &str) -> bool {
    word.chars().count() < FEWEST_LETTERS
        || !has_letter(word)
        || LITTLE_WORDS.contains(&word.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether two lines of three plain words and this third one are a grid.
    fn with_line(line: &str) -> bool {
        is_word_grid(&["cat dog horse", "sheep pig bird", line])
    }

    #[test]
    fn a_little_word_makes_phrases() {
        assert!(with_line("ship sail anchor"));
        assert!(!with_line("ship and anchor"));
        assert!(!with_line("ship at anchor"));
    }

    #[test]
    fn punctuation_makes_prose() {
        assert!(!with_line("ship sail anchor."));
    }

    #[test]
    fn two_narrow_lines_are_too_few() {
        assert!(!is_word_grid(&["cat dog horse", "sheep pig bird"]));
        assert!(is_word_grid(&["cat dog horse ship", "sheep pig bird sail"]));
    }

    #[test]
    fn a_narrow_grid_has_only_one_odd_line() {
        let lines = [
            "cat dog horse",
            "sheep pig bird",
            "ship sail anchor",
            "rope",
            "deck",
        ];
        assert!(is_word_grid(&lines[..4]));
        assert!(!is_word_grid(&lines));
    }

    #[test]
    fn capitals_make_narrow_lines_names() {
        assert!(is_word_grid(&["mary ann evans"]));
        assert!(!is_word_grid(&["Mary Ann Evans"]));
    }

    #[test]
    fn two_words_to_a_line_need_one_length() {
        assert!(is_word_grid(&["cat dog", "pig hen", "cow fox", "owl bat"]));
        assert!(!is_word_grid(&[
            "cat dog",
            "pig hen",
            "cow fox",
            "owl horse"
        ]));
    }

    #[test]
    fn a_very_wide_line_may_have_little_words_if_it_repeats_nothing() {
        let start = "a cat dog horse sheep pig bird ship sail anchor rope";
        assert!(is_word_grid(&[format!("{start} deck").as_str()]));
        assert!(!is_word_grid(&[format!("{start} rope").as_str()]));
    }

    #[test]
    fn four_regular_wide_lines_may_have_little_words() {
        let lines = [
            "a cat dog horse sheep",
            "an owl pig bird hen",
            "my ship sail rope deck",
            "no sun moon star sky",
        ];
        assert!(is_word_grid(&lines));
        assert!(!is_word_grid(&lines[..3]));
    }

    #[test]
    fn a_line_too_wide_for_an_entry_is_always_a_grid() {
        assert!(is_word_grid(&["a cat ".repeat(15).as_str()]));
        assert!(!is_word_grid(&["a cat ".repeat(14).as_str()]));
    }

    #[test]
    fn two_scripts_make_pairs() {
        assert!(is_word_grid(&["black cat chat"]));
        assert!(!is_word_grid(&["black cat кошка"]));
    }
}
