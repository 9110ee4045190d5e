//! Whether the spaces in some lines stand between entries, or inside phrases.

use foldhash::HashSet;

use super::{
    measure::{has_letter, is_capitalised, share, word_count},
    split::change_of_script,
};

/// Little words that hold a phrase together. Most are shorter than 3 letters, and need no listing.
const LITTLE_WORDS: [&str; 14] = [
    "the", "and", "you", "your", "for", "with", "are", "not", "der", "die", "das", "und", "les",
    "los",
];

/// Phrases vary in length and lean on little words; a grid is regular and repeats nothing.
pub fn is_word_grid(lines: &[&str]) -> bool {
    let words: Vec<&str> = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .collect();
    let mut counts: Vec<usize> = lines.iter().map(|line| word_count(line)).collect();
    counts.sort_unstable();
    let Some(&usual) = counts
        .get(counts.len() / 2)
        .filter(|&&usual| usual >= 2 && words.len() >= 3)
    else {
        return false;
    };
    let is_regular =
        counts.iter().filter(|&&count| count != usual).count() <= 1 + counts.len() / 10;
    let is_little = |word: &&str| {
        word.chars().count() < 3
            || !has_letter(word)
            || LITTLE_WORDS.contains(&word.to_lowercase().as_str())
    };
    let lacks_little_words = share(&words, is_little) < 0.06;
    let is_varied = words.iter().collect::<HashSet<_>>().len() * 20 >= words.len() * 19;
    let is_one_length = words.len() >= 8
        && share(&words, |word| {
            word.chars().count() == words[0].chars().count()
        }) >= 0.95;
    let is_names = usual <= 3
        && share(&words, |word| {
            is_capitalised(word) && word.ends_with(char::is_lowercase)
        }) > 0.8;
    let is_short_grid = usual >= 3
        && lacks_little_words
        && !is_names
        && (is_regular && (usual >= 4 || lines.len() != 2) || usual >= 5);
    let is_long_grid =
        is_varied && (usual >= 12 || is_regular && usual >= 5 && lines.len() >= 4) || usual >= 30;
    let is_punctuated = share(&words, |word| word.ends_with([',', '.', ':', ';'])) > 0.1;
    let has_two_scripts = share(lines, |line| change_of_script(line).is_some()) > 0.5;
    (is_one_length || is_short_grid || is_long_grid) && !is_punctuated && !has_two_scripts
}
