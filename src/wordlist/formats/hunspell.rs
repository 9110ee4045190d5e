//! Hunspell dictionaries: a count, then a stem a line. The flags are not expanded.

use crate::wordlist::{
    Cause, Convention, Format,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
};

/// The numbered lines after the count. Indented ones are notes.
fn stems(text: &str) -> Option<impl Iterator<Item = (usize, &str)> + Clone> {
    let mut lines = (1..)
        .zip(text.split('\n'))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with([' ', '\t', '#']));
    let count = lines.next()?.1.split(['#', '\t']).next()?;
    count.trim().parse::<u32>().ok().map(|_| lines)
}

/// `anchor/SM` has flags, and `child/children` has not. Names with none may fill the first pages.
pub fn is_dictionary(text: &str) -> bool {
    let has_flags = |line: &str| {
        let Some((stem, rest)) = line.split_once('/') else {
            return false;
        };
        let flags = rest.split([' ', '\t']).next().unwrap_or_default();
        let is_word = flags.len() > 2 && flags.chars().skip(1).all(char::is_lowercase);
        !stem.contains(['\t', ' ']) && !flags.is_empty() && !is_word
    };
    stems(text).is_some_and(|lines| {
        let sample = lines.step_by(1 + text.len() / 20_000).take(2000);
        let (flagged, all) = sample.fold((0, 0), |(flagged, all), (_, line)| {
            (flagged + usize::from(has_flags(line)), all + 1)
        });
        flagged > 0 && flagged * 5 >= all
    })
}

pub fn read(text: &str) -> Result<Document, Cause> {
    let mut blocks = Blocks::default();
    for (number, line) in stems(text).into_iter().flatten() {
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
    let is_field = |&(space, _): &(usize, &str)| line.as_bytes().get(space + 3) == Some(&b':');
    let line = &line[..line
        .match_indices(' ')
        .find(is_field)
        .map_or(line.len(), |(space, _)| space)];
    let is_unescaped = |&(slash, _): &(usize, &str)| !line[..slash].ends_with('\\');
    line[..line
        .match_indices('/')
        .find(is_unescaped)
        .map_or(line.len(), |(slash, _)| slash)]
        .replace("\\/", "/")
}
