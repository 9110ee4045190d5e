//! What people call their columns, sections and form fields.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::model::Language;

/// A cell of more bytes than this is no column's name.
const LONGEST_HEADING: usize = 40;
/// How many cells a header is judged by.
const MOST_HEADINGS: usize = 200;
/// A text that names a section has fewer bytes than this.
const SECTION_NAME_LIMIT: usize = 200;
/// The label of a form's field has fewer bytes than this.
const LABEL_LIMIT: usize = 24;

/// What a column's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Word,
    Hint,
    /// Often the word, unless another column is named more plainly.
    Name,
    /// It tells of a header, but not which language is being learnt.
    Language,
    /// Serves as a hint where there is no better one.
    Category,
    /// Ids, ranks and the like: never a word or a hint.
    Other,
}

/// Each name, with the kinds that `vocabulary.txt` gives it.
static KINDS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut kinds: HashMap<&str, Vec<&str>> = HashMap::default();
    let lines = include_str!("vocabulary.txt").lines();
    for (kind, names) in lines.filter_map(|line| line.split_once(": ")) {
        for name in names.split(' ') {
            kinds.entry(name).or_default().push(kind);
        }
    }
    kinds
});

fn is_of_kind(kind: &str, name: &str) -> bool {
    KINDS.get(name).is_some_and(|kinds| kinds.contains(&kind))
}

fn heading_of(name: &str) -> Option<Heading> {
    let singular = name.strip_suffix('s').unwrap_or_default();
    let kinds = [name, singular]
        .into_iter()
        .filter_map(|name| KINDS.get(name));
    kinds.flatten().find_map(|&kind| match kind {
        "word" => Some(Heading::Word),
        "hint" => Some(Heading::Hint),
        "name" => Some(Heading::Name),
        "language" => Some(Heading::Language),
        "category" => Some(Heading::Category),
        "other" | "grouping" => Some(Heading::Other),
        _ => None,
    })
}

pub fn heading(cell: &str) -> Option<Heading> {
    if cell.len() > LONGEST_HEADING {
        return None;
    }
    if KINDS.contains_key(cell) {
        return heading_of(cell);
    }

    let is_code = cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    if is_code && cell != "NO" && Language::from_code(cell).is_some() {
        return Some(Heading::Language);
    }

    let name = cell.split('(').next().unwrap_or_default().to_lowercase();
    let parts: Vec<&str> = name
        .split(|c: char| !c.is_alphabetic() && c != '#')
        .filter(|part| !part.is_empty())
        .collect();
    let is_numbered = name.contains(|c: char| c.is_ascii_digit());

    // The last word decides: a "word count" is a count, and a "spelling word" a word.
    match parts.as_slice() {
        ["part", "of", "speech"] => Some(Heading::Other),
        // "Hint 2" names a column, and "Week 2" does not.
        [only] | [only, "list"] | [_, only] | [_, "or", only] | [only, "and", _] => {
            heading_of(only).filter(|&kind| kind == Heading::Hint || !is_numbered)
        }
        _ => None,
    }
}

/// The language of a heading such as `Word (fr)`.
pub fn stated_language(cell: &str) -> Option<Language> {
    let (_, rest) = cell.split_once('(')?;
    Language::from_code(rest.strip_suffix(')')?)
}

/// Whether these cells name a table's columns beyond reasonable doubt.
pub fn is_plain_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let kinds: Vec<_> = cells
        .map(str::trim)
        .filter(|cell| cell.contains(|c: char| !c.is_ascii_digit()))
        .take(MOST_HEADINGS)
        .map(heading)
        .collect();
    let known = kinds.iter().flatten().count();
    let count = |wanted| kinds.iter().filter(|&&kind| kind == Some(wanted)).count();

    let names_the_list =
        count(Heading::Word) + count(Heading::Hint) > 0 || count(Heading::Language) > 1;
    let is_mostly_known = known >= 2 && known * 2 >= kinds.len();
    let is_all_known = known == kinds.len();
    let may_name_words = || count(Heading::Name) + count(Heading::Language) > 0;
    is_mostly_known && (names_the_list || is_all_known && may_name_words())
}

/// Whether it has a word such as `week` or `list`.
pub fn names_a_section(text: &str) -> bool {
    text.len() < SECTION_NAME_LIMIT
        && text
            .to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .any(|word| is_of_kind("section", word))
}

/// The word in a text that says how a term is divided, such as `week` or `group`.
pub fn grouping_in(text: &str) -> Option<String> {
    if text.len() > LONGEST_HEADING {
        return None;
    }
    let text = text.to_lowercase();
    let word = text
        .split(|c: char| !c.is_alphabetic())
        .find(|word| is_of_kind("grouping", word))?;
    Some(word.to_owned())
}

/// Whether a word heads the further words of a lesson, as `Challenge` does.
pub fn names_extra_words(word: &str) -> bool {
    word.len() < LABEL_LIMIT && is_of_kind("extra", &word.to_lowercase())
}

/// Whether a line is one that a pupil or a teacher fills in, as `Name: ______` or `Date: 3 May`.
pub fn is_form_field(line: &str) -> bool {
    let (label, rest) = match line.find([':', '_', '.', '…']) {
        Some(end) if end < LABEL_LIMIT => line.split_at(end),
        _ => return false,
    };

    let is_blank = rest.contains("__") || rest.contains("...") || rest.contains('…');
    let has_value = is_blank || rest.contains(|c: char| c.is_ascii_digit());
    has_value
        && label
            .to_lowercase()
            .split(' ')
            .any(|word| is_of_kind("field", word))
}
