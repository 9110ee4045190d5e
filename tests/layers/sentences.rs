//! Whatever a player reads comes from the catalogue.

use crate::source::Source;

/// Names, and text that programs read, which no translation may change.
const FIXED: [&str; 9] = [
    "Gangplank",
    "Andika",
    "Nunito",
    "Pirata One",
    "Inter",
    "Hack",
    "Black: {black}",
    "A space",
    "That key",
];

/// The files and folders whose strings are data.
const DATA: [&str; 5] = [
    // It has the letters that a ligature may be typed as.
    "model/games/spelling_rule.rs",
    // The colours are typed by these names in every language, and a language's own name is fixed.
    "model/games/colour.rs",
    "model/letters/language.rs",
    // The readers know the words that files use, and the platform those that systems do.
    "import/",
    "platform/",
];

const SQL: [&str; 9] = [
    "WHERE ", "SELECT ", "INSERT ", "UPDATE ", "DELETE ", "REPLACE ", "PRAGMA ", "ORDER BY",
    " AND ",
];

/// Whether it has two words in a row, or one with a capital.
fn reads_as_english(text: &str) -> bool {
    let is_word = |word: &&str| {
        word.len() > 1
            && word.starts_with(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
    };
    let words: Vec<&str> = text
        .split(' ')
        .map(|word| word.trim_end_matches(['.', ',', ':', '!', '?', '…']))
        .collect();

    let has_pair = words.windows(2).any(|pair| pair.iter().all(is_word));
    let has_capital = words
        .iter()
        .any(|word| is_word(word) && word.starts_with(char::is_uppercase));
    has_pair || has_capital
}

fn sentences(source: &Source) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    for module in source.0.values() {
        if DATA.iter().any(|place| module.file.starts_with(place)) {
            continue;
        }
        for text in &module.strings {
            let is_fixed = FIXED.iter().any(|fixed| text.starts_with(fixed));
            let is_sql = SQL.iter().any(|word| text.contains(word));
            if reads_as_english(text) && !is_fixed && !is_sql {
                found.push((module.file.as_str(), text.as_str()));
            }
        }
    }
    found
}

#[test]
fn no_sentence_stands_outside_the_catalogue() {
    let code = r#"fn f() { ui.label("Play"); id("round-bar"); format!("{n} tries left"); x.expect("never seen"); }"#;
    let wrong = Source::of([("a.rs".to_owned(), code.to_owned())]);
    assert_eq!(
        sentences(&wrong),
        [("a.rs", "Play"), ("a.rs", "{n} tries left")]
    );
    assert_eq!(sentences(&Source::of_crate()), []);
}
