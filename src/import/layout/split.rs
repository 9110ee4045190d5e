//! The ways in which a line may divide into cells.

use unicode_script::{Script, UnicodeScript};

use super::marker::after_marker;

/// What divides words, and groups of them, on one line.
pub const GROUP_MARKS: [char; 3] = [',', '|', ';'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Split {
    Whole,
    /// At every separator, with CSV's quoting.
    On(String),
    /// At the first of these: a word, then its hint.
    Once(&'static [&'static str]),
    /// At runs of tabs or spaces, as in a table lined up by eye.
    Gaps,
    Spaces,
    /// At each of [`GROUP_MARKS`], as in `cab, dab | ham, jam`.
    Groups,
    /// Before each number, as in `1. cat 2. dog`.
    Numbers,
    /// Where another script begins, as in `apple яблоко`.
    Script,
    /// Into cards at each `;`, and each card at this mark.
    Cards(char),
}

impl Split {
    pub fn on(separator: &str) -> Self {
        match separator {
            "" => Self::Whole,
            " " => Self::Spaces,
            _ => Self::On(separator.to_owned()),
        }
    }

    /// The separator, for a split at every one.
    pub fn separator(&self) -> Option<&str> {
        match self {
            Self::On(separator) => Some(separator.as_str()),
            _ => None,
        }
    }

    /// Whether its cells are all alike, with no word and hint among them.
    pub fn gives_only_words(&self) -> bool {
        matches!(self, Self::Spaces | Self::Numbers | Self::Groups)
    }
}

/// `cat`, `dog` and so on, of `cat 2. dog 3. pig`.
pub fn numbered(line: &str) -> impl Iterator<Item = &str> {
    let is_start = move |&at: &usize| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && after_marker(&line[at..]).is_some()
    };
    let cuts = line
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(is_start)
        .chain([line.len()]);

    cuts.scan(0, move |start, end| {
        let item = &line[std::mem::replace(start, end)..end];
        Some(after_marker(item).unwrap_or(item))
    })
}

/// Where the first word in a second script starts.
pub fn change_of_script(line: &str) -> Option<usize> {
    if line.is_ascii() {
        return None;
    }

    let mut letters = line.char_indices().filter(|&(_, c)| has_own_script(c));
    let (_, first) = letters.next()?;
    let first_script = script_of(first);
    let (start, _) = letters.find(|&(_, c)| script_of(c) != first_script)?;
    line[..start].rfind(char::is_whitespace)
}

fn has_own_script(c: char) -> bool {
    c.is_alphabetic() && !matches!(c.script(), Script::Common | Script::Inherited)
}

/// A letter's script. The three of Japanese count as one, as a word may mix them.
fn script_of(letter: char) -> Script {
    match letter.script() {
        Script::Hiragana | Script::Katakana => Script::Han,
        other => other,
    }
}
