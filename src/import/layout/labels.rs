//! The labelled lines under each word, such as `Plural: mice` and `Definition: a small animal`.

use std::borrow::Cow;

use foldhash::HashMap;

use super::{marker::after_marker, measure::word_count};
use crate::import::vocabulary::{Heading, heading};

const LONGEST_LABEL: usize = 3;
/// A label that comes less often than this may be a word with its hint.
const FEWEST_USES: usize = 3;
/// A label stands under at least one word in so many.
const WORDS_PER_USE: usize = 4;

/// The label of a line, and what follows it.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = after_marker(line).unwrap_or(line).split_once(':')?;
    let label = label.trim_matches(['*', '_', ' ', '\t']);
    let rest = rest.trim_start_matches('*').trim();
    ((1..=LONGEST_LABEL).contains(&word_count(label)) && !rest.is_empty()).then_some((label, rest))
}

/// The labels that keep coming in a text.
#[derive(Clone, Debug, Default)]
pub struct Labels(Vec<String>);

/// What a line is, among labelled ones.
pub enum Labelled<'a> {
    /// It has no label, or one that says it is the word.
    Word(&'a str),
    Detail,
}

impl Labels {
    pub const NONE: Self = Self(Vec::new());

    /// There are none unless the words have lines of their own.
    pub fn of(lines: &[Cow<'_, str>]) -> Self {
        let mut uses: HashMap<&str, usize> = HashMap::default();
        for (label, _) in lines.iter().filter_map(|line| split(line)) {
            *uses.entry(label).or_default() += 1;
        }
        uses.retain(|_, &mut uses| uses >= FEWEST_USES);

        let details = uses
            .iter()
            .filter(|(label, _)| heading(label) != Some(Heading::Word));
        let words = lines.len() - details.clone().map(|(_, uses)| uses).sum::<usize>();
        let commonest = details.map(|(_, &uses)| uses).max().unwrap_or_default();
        if commonest * WORDS_PER_USE < words || words < commonest {
            return Self::default();
        }
        Self(uses.into_keys().map(str::to_owned).collect())
    }

    pub fn sort<'a>(&self, line: &'a str) -> Labelled<'a> {
        if self.0.is_empty() {
            return Labelled::Word(line);
        }
        match split(line).filter(|(label, _)| self.0.iter().any(|known| known == label)) {
            None => Labelled::Word(line),
            Some((label, word)) if heading(label) == Some(Heading::Word) => Labelled::Word(word),
            Some(_) => Labelled::Detail,
        }
    }
}

/// The meaning that a line gives, if its label says that it is one.
pub fn meaning_in(line: &str) -> Option<&str> {
    let (label, rest) = split(line)?;
    (heading(label) == Some(Heading::Hint)).then_some(rest)
}
