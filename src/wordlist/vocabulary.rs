//! What people call their columns, sections and form fields.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::model::Language;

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
    for (kind, names) in include_str!("vocabulary.txt")
        .lines()
        .filter_map(|line| line.split_once(": "))
    {
        names
            .split(' ')
            .for_each(|name| kinds.entry(name).or_default().push(kind));
    }
    kinds
});

fn is(kind: &str, name: &str) -> bool {
    KINDS.get(name).is_some_and(|kinds| kinds.contains(&kind))
}

fn heading_of(name: &str) -> Option<Heading> {
    let kinds = [name, name.strip_suffix('s').unwrap_or_default()]
        .into_iter()
        .filter_map(|name| KINDS.get(name));
    kinds.flatten().find_map(|&kind| match kind {
        "word" => Some(Heading::Word),
        "hint" => Some(Heading::Hint),
        "name" => Some(Heading::Name),
        "language" => Some(Heading::Language),
        "category" => Some(Heading::Category),
        "other" => Some(Heading::Other),
        _ => None,
    })
}

pub fn heading(cell: &str) -> Option<Heading> {
    if cell.len() > 40 {
        return None;
    }
    if KINDS.contains_key(cell) {
        return heading_of(cell);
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
        [only] | [only, "list"] | [_, only] | [_, "or", only] => {
            heading_of(only).filter(|&kind| kind == Heading::Hint || !is_numbered)
        }
        _ => None,
    }
}

/// The language of a heading such as `Word (fr)`.
pub fn stated_language(cell: &str) -> Option<Language> {
    Language::from_code(cell.split_once('(')?.1.strip_suffix(')')?)
}

/// Whether these cells name a table's columns beyond reasonable doubt.
pub fn is_plain_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let kinds: Vec<_> = cells
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .take(200)
        .map(heading)
        .collect();
    let known = kinds.iter().flatten().count();
    let count = |wanted| kinds.iter().filter(|&&kind| kind == Some(wanted)).count();
    let names_the_list =
        count(Heading::Word) + count(Heading::Hint) > 0 || count(Heading::Language) > 1;
    known >= 2
        && known * 2 >= kinds.len()
        && (names_the_list
            || known == kinds.len() && count(Heading::Name) + count(Heading::Language) > 0)
}

/// Whether it has a word such as `week` or `list`.
pub fn names_a_section(text: &str) -> bool {
    text.len() < 200
        && text
            .to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .any(|word| is("section", word))
}

/// `Name: ______` or `Date: 3 May`, which a pupil or a teacher fills in.
pub fn is_form_field(line: &str) -> bool {
    let Some(end) = line.find([':', '_', '.', '…']).filter(|&end| end < 24) else {
        return false;
    };
    let (label, rest) = line.split_at(end);
    let is_blank = rest.contains("__") || rest.contains("...") || rest.contains('…');
    (is_blank || rest.contains(|c: char| c.is_ascii_digit()))
        && label
            .to_lowercase()
            .split(' ')
            .any(|word| is("field", word))
}
