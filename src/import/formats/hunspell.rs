//! Hunspell dictionaries: a count, then a stem a line. The flags are not expanded.

use crate::import::{
    Cause, Convention, Format,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
};

/// The sample skips one more line at each step for every so many bytes, to span the whole file.
const BYTES_PER_STEP: usize = 20_000;
/// The most lines that a file is judged by.
const SAMPLE: usize = 2000;
/// In a dictionary, at least one line in so many has flags.
const LINES_PER_FLAGGED: usize = 5;

/// The numbered lines after the count. Indented ones are notes.
fn stems(text: &str) -> Option<impl Iterator<Item = (usize, &str)> + Clone> {
    let mut lines = (1..)
        .zip(text.split('\n'))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with([' ', '\t', '#']));

    let (_, first) = lines.next()?;
    let count = first.split(['#', '\t']).next()?;
    let is_count = count.trim().parse::<u32>().is_ok();
    is_count.then_some(lines)
}

/// Whether a text has a count, then enough lines with flags. Names with none may fill the first pages.
pub fn is_dictionary(text: &str) -> bool {
    let Some(lines) = stems(text) else {
        return false;
    };

    let mut flagged: usize = 0;
    let mut all = 0;
    for (_, line) in lines.step_by(1 + text.len() / BYTES_PER_STEP).take(SAMPLE) {
        flagged += usize::from(has_flags(line));
        all += 1;
    }
    flagged > 0 && flagged * LINES_PER_FLAGGED >= all
}

/// Whether a line is like `anchor/SM`, and not like `child/children`.
fn has_flags(line: &str) -> bool {
    let Some((stem, rest)) = line.split_once('/') else {
        return false;
    };

    let flags = rest.split([' ', '\t']).next().unwrap_or_default();
    let is_word = flags.len() > 2 && flags.chars().skip(1).all(char::is_lowercase);
    !stem.contains(['\t', ' ']) && !flags.is_empty() && !is_word
}

pub fn read(text: &str) -> Result<Document, Cause> {
    let mut blocks = Blocks::default();
    // A star forbids its word.
    for (number, line) in stems(text)
        .into_iter()
        .flatten()
        .filter(|(_, line)| !line.starts_with('*'))
    {
        blocks.push(Tag::new(number, Kind::Row), [stem(line)])?;
    }

    let stated = Stated {
        structure: Structure::Entries,
        convention: Some(Convention::Hunspell),
        ..Stated::default()
    };
    Ok(Document::whole(Format::Text, blocks, stated))
}

/// What comes before the flags, a comment after a tab, or a field such as ` st:mast`.
fn stem(line: &str) -> String {
    if let Some((quoted, _)) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        return quoted.to_owned();
    }

    let line = line.split('\t').next().unwrap_or_default();
    before_flags(before_fields(line)).replace("\\/", "/")
}

/// The line up to its first field, which is a space, a name of two letters and a colon.
fn before_fields(line: &str) -> &str {
    let mut spaces = line.match_indices(' ').map(|(space, _)| space);
    let field = spaces.find(|&space| line.as_bytes().get(space + 3) == Some(&b':'));
    &line[..field.unwrap_or(line.len())]
}

/// The line up to its first slash that is not escaped.
fn before_flags(line: &str) -> &str {
    let mut slashes = line.match_indices('/').map(|(slash, _)| slash);
    let flags = slashes.find(|&slash| !line[..slash].ends_with('\\'));
    &line[..flags.unwrap_or(line.len())]
}
