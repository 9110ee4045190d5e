//! A file's sections, each with a name of its own, and which of them were asked for.

use foldhash::HashSet;

use super::options::ReadOptions;
use crate::{model::WordList, untrusted::excerpt};

/// A sheet, a deck, or the entries under one heading, week or group.
#[derive(Clone, Debug)]
pub struct Section {
    pub name: String,
    pub list: WordList,
    pub is_read: bool,
}

/// One part, as its sections are named from it.
pub struct Outlined<'a> {
    pub name: &'a str,
    /// Its place among the parts that a reader is shown, counting from 1.
    pub number: usize,
    pub paths: &'a [Vec<String>],
    pub is_usual: bool,
}

/// A section before its entries are gathered.
pub struct Named {
    pub name: String,
    pub is_read: bool,
}

/// Names the sections of each part in turn, and chooses among them.
pub fn name_and_choose(
    parts: &[Outlined<'_>],
    numbers_sheets: bool,
    options: &ReadOptions,
) -> Vec<Named> {
    let names = unique(
        parts
            .iter()
            .flat_map(|part| names_in(part, parts.len() > 1)),
    );
    let all: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();

    // A section's own name means it alone. Any other means all that stand under it.
    let wanted = options
        .sheets
        .iter()
        .map(|wanted| wanted.trim().to_lowercase());
    let (exact, outer): (HashSet<String>, HashSet<String>) =
        wanted.partition(|wanted| all.contains(wanted));
    let outer: HashSet<String> = outer.iter().map(|wanted| excerpt(wanted)).collect();
    let is_outer = |name: &str| outer.contains(&excerpt(name).to_lowercase());

    let sections = parts
        .iter()
        .flat_map(|part| part.paths.iter().map(move |path| (part, path)));
    let choose =
        |(((part, path), name), number): (((&Outlined<'_>, &Vec<String>), String), usize)| {
            let number = if numbers_sheets { part.number } else { number };
            let is_asked_for = exact.contains(&name.to_lowercase())
                || is_outer(&number.to_string())
                || path.iter().any(|heading| is_outer(heading))
                || decks_round(part.name).any(is_outer);
            let is_read = if options.reads_all() {
                part.is_usual
            } else {
                is_asked_for
            };
            Named { name, is_read }
        };
    sections.zip(names).zip(1..).map(choose).collect()
}

/// A part's name, after those of the decks that it is a subdeck of.
pub fn decks_round(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices("::")
        .map(|(end, _)| &name[..end])
        .chain([name])
}

/// The names of a part's sections, without the headings that all of them stand under.
fn names_in(part: &Outlined<'_>, with_part_name: bool) -> Vec<String> {
    let is_shared = |heading: &String| part.paths.iter().all(|path| path.contains(heading));
    let shared: Vec<&String> = part.paths[0]
        .iter()
        .filter(|heading| is_shared(heading))
        .collect();
    let part_name = excerpt(part.name);

    let name = |path: &Vec<String>| {
        let own = path.iter().filter(|heading| !shared.contains(heading));
        let names: Vec<&str> = with_part_name
            .then_some(&part_name)
            .into_iter()
            .chain(own)
            .map(String::as_str)
            .collect();
        match path.last() {
            Some(innermost) if names.is_empty() => innermost.clone(),
            None if names.is_empty() => part_name.clone(),
            _ => names.join(" · "),
        }
    };
    part.paths.iter().map(name).collect()
}

/// The names, with a number after any that is taken or empty.
fn unique(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::default();
    let mut unique = Vec::new();
    for wanted in names {
        let mut name = if wanted.is_empty() {
            (unique.len() + 1).to_string()
        } else {
            wanted.clone()
        };
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        unique.push(name);
    }
    unique
}
