//! How the lines of a text divide into cells.

use std::borrow::Cow;

use foldhash::HashSet;

use super::{
    has_letter,
    headings::is_plain_header,
    lines::{Frame, Items, Lines},
    share, word_count,
};
use crate::wordlist::{
    Convention, ReadOptions, Warning,
    grid::{Grid, Structure},
    options::separator_named,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Split {
    Whole,
    /// At every separator, with CSV's quoting.
    On(String),
    /// At the first of these: a word, then its hint.
    Once(&'static [&'static str]),
    /// At runs of two spaces or more, as in a table lined up by eye.
    Gaps,
    Spaces,
}

pub struct Shape {
    pub frame: Frame,
    pub split: Split,
    pub states_html: bool,
}

const TABLE_SEPARATORS: [&str; 4] = ["\t", ";", "|", ","];
const TYPED: &[&str] = &[
    " - ", " – ", " — ", " -- ", ": ", " = ", " => ", " -> ", "—",
];
/// Little words that hold an English phrase together. Other languages' are mostly under 3 letters.
const GLUE: [&str; 14] = [
    "the", "and", "you", "your", "for", "with", "are", "not", "der", "die", "das", "und", "les",
    "los",
];

impl Shape {
    /// Whatever the text says of itself goes into `grid`.
    pub fn of(text: &str, options: &ReadOptions, grid: &mut Grid) -> Self {
        let mut shape = Self {
            frame: Frame::default(),
            split: Split::Whole,
            states_html: false,
        };
        let declared = shape.read_directives(text, grid);
        let stated = options.separator().map(str::to_owned).or(declared);
        let header = separator_of_header(&Lines::new(text, shape.frame).sample());
        if shape.frame.items != Items::Notes && header.is_none() {
            shape.read_frame(text, grid);
        }
        let lines = Lines::new(text, shape.frame).sample();
        shape.split = match stated.as_deref().or(header) {
            Some("") => Split::Whole,
            Some(" ") => Split::Spaces,
            Some(separator) => Split::On(separator.to_owned()),
            None if shape.frame.items == Items::Stems => Split::Whole,
            None => likeliest_split(&lines, grid),
        };
        match shape.split {
            Split::Spaces if options.word_column.is_none() => grid.structure = Structure::Words,
            Split::Whole if stated.is_some() => grid.structure = Structure::Entries,
            Split::Once(_) => {
                grid.convention.get_or_insert(Convention::Typed);
            }
            _ => {}
        }
        shape
    }

    /// Excel's `sep=` line and Anki's `#` headers. Returns the separator that they declare.
    fn read_directives(&mut self, text: &str, grid: &mut Grid) -> Option<String> {
        let (mut separator, mut names) = (None, None);
        for (index, line) in text.split('\n').enumerate().take(50) {
            let excel = line
                .trim_matches('"')
                .split_once('=')
                .filter(|(key, _)| key.eq_ignore_ascii_case("sep"));
            if let Some(first) = excel.and_then(|(_, value)| value.chars().next()) {
                (separator, self.frame.preamble) = (Some(first.to_string()), index + 1);
                continue;
            }
            let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
            else {
                if line.trim().is_empty() || line.starts_with("# ") {
                    continue;
                }
                break;
            };
            match key.to_lowercase().as_str() {
                "separator" => {
                    separator =
                        Some(separator_named(value.trim_end_matches(['\t', ' '])).to_owned())
                            .filter(|separator| !separator.is_empty());
                }
                "html" => (grid.html, self.states_html) = (value.trim().starts_with("true"), true),
                "columns" => names = Some(value),
                "tags" | "deck" | "notetype" => {}
                "guid column" | "tags column" | "deck column" | "notetype column" => {
                    grid.unused_columns.extend(
                        value
                            .trim()
                            .parse::<usize>()
                            .ok()
                            .and_then(|column| column.checked_sub(1)),
                    );
                }
                _ => continue,
            }
            self.frame = Frame {
                preamble: index + 1,
                items: Items::Notes,
                fenced: false,
            };
            (grid.convention, grid.structure) = (Some(Convention::AnkiExport), Structure::Records);
        }
        if let Some(names) = names {
            grid.names = names
                .split(separator.as_deref().unwrap_or("\t"))
                .map(str::to_owned)
                .collect();
        }
        separator
    }

    /// A count on the first line, Hunspell's flags, numbers and bullets.
    fn read_frame(&mut self, text: &str, grid: &mut Grid) {
        let mut lines = Lines::new(text, self.frame);
        let count = match lines.next() {
            Some((number, super::Line::Content(first))) => first
                .trim()
                .trim_end_matches([',', ';'])
                .parse::<usize>()
                .ok()
                .map(|count| (number, count)),
            _ => None,
        };
        let Some((preamble, count)) = count else {
            self.frame = Frame::of(text, self.frame.preamble);
            match self.frame.items {
                Items::Marked | Items::Mixed => {
                    grid.convention = Some(Convention::Marked);
                }
                Items::Counted => grid.warnings.push(Warning::Ranks),
                _ => {}
            }
            return;
        };
        let has_flags = |line: &Cow<'_, str>| {
            line.split_once('/').is_some_and(|(stem, flags)| {
                !stem.contains('\t') && !flags.starts_with(' ') && !stem.trim().contains(' ')
            })
        };
        let rest = lines.sample();
        let is_hunspell = share(
            rest.iter().filter(|line| !line.starts_with([' ', '\t'])),
            has_flags,
        ) >= 0.2;
        self.frame = Frame {
            preamble,
            fenced: false,
            items: if is_hunspell {
                Items::Stems
            } else {
                Items::Plain
            },
        };
        grid.structure = Structure::Entries;
        grid.convention = Some(if is_hunspell {
            Convention::Hunspell
        } else {
            Convention::CountFirst
        });
        // Hunspell's count is only an estimate.
        grid.stated_count = (!is_hunspell).then_some(count);
    }
}

/// The separator that makes a plain header of the first line that has it. The earliest header wins.
fn separator_of_header(lines: &[Cow<'_, str>]) -> Option<&'static str> {
    let headers = TABLE_SEPARATORS
        .into_iter()
        .chain([":"])
        .filter_map(|separator| {
            let (index, line) = lines
                .iter()
                .take(10)
                .enumerate()
                .find(|(_, line)| unquoted(line).contains(separator))?;
            (!line.trim_start().starts_with('|') && is_plain_header(line.split(separator)))
                .then_some((index, separator))
        });
    headers
        .min_by_key(|&(index, _)| index)
        .map(|(_, separator)| separator)
}

/// The line without its quoted stretches, where separators mean nothing.
fn unquoted(line: &str) -> String {
    if line.matches('"').count() % 2 == 1 {
        return line.to_owned();
    }
    line.split('"').step_by(2).collect::<Vec<_>>().join("x")
}

type Divides<'a> = &'a dyn Fn(&str) -> bool;

fn likeliest_split(lines: &[Cow<'_, str>], grid: &mut Grid) -> Split {
    let lines: Vec<String> = lines
        .iter()
        .map(|line| unquoted(&line.chars().take(2000).collect::<String>()))
        .collect();
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_matches(' ')).collect();
    let counted = grid.stated_count.is_some();
    let on = |separator: &str| Split::On(separator.to_owned());
    let tight = |separator: char| {
        move |line: &str| {
            line.match_indices(separator)
                .any(|(at, _)| !line[at + 1..].starts_with(' '))
        }
    };

    // The weight says how seldom the mark turns up inside an ordinary phrase or hint.
    let rivals: [(Split, f64, Divides<'_>); 10] = [
        (on("\t"), 2.0, &|line| line.contains('\t')),
        (on("|"), 1.3, &|line| line.contains('|')),
        (on(";"), 1.25, &tight(';')),
        (on(","), 1.2, &tight(',')),
        (Split::Once(TYPED), 1.1, &|line| {
            TYPED.iter().any(|mark| line.contains(mark))
        }),
        (on(";"), 1.0, &|line| line.contains(';')),
        (Split::Once(&[":", "="]), 0.95, &|line| {
            line.trim_end_matches(':').contains([':', '='])
        }),
        (on(","), 0.9, &|line| !counted && line.contains(',')),
        (Split::Gaps, 0.8, &|line| line.contains("  ")),
        (Split::Once(&["/", "~"]), 0.7, &|line| {
            line.contains(['/', '~'])
        }),
    ];
    let mut best: Option<(f64, &Split, f64)> = None;
    for (split, weight, divides) in &rivals {
        let found = share(&lines, |line| divides(line));
        let others = || lines.iter().filter(|line| !divides(line));
        // Hints are optional: among single words, even one line with a plain separator is divided.
        let among_words = *weight > 1.0 && share(others(), |line| word_count(line) == 1) >= 0.7;
        let enough = found * weight >= 0.54 || found > 0.0 && (*weight >= 2.0 || among_words);
        if enough && best.is_none_or(|(score, ..)| found * weight > score) {
            best = Some((found * weight, split, *weight));
        }
    }

    match best {
        Some((_, split, weight))
            if *split == on(",") && weight < 1.0 && commas_are_prose(&lines) =>
        {
            grid.warnings.push(Warning::CommasKept);
            Split::Whole
        }
        Some((_, split, _)) => split.clone(),
        None if !counted && is_word_grid(&lines) => {
            grid.warnings.push(Warning::ManyWords);
            Split::Spaces
        }
        None => Split::Whole,
    }
}

/// `easy come, easy go` rather than `cat, dog, fish` or `anchor, holds a ship`.
fn commas_are_prose(lines: &[&str]) -> bool {
    let with_commas = || lines.iter().filter(|line| line.contains(','));
    let lists_words = share(with_commas().flat_map(|line| line.split(',')), |cell| {
        word_count(cell) <= 1
    }) >= 0.6;
    let word_first = share(with_commas(), |line| {
        word_count(line.split(',').next().unwrap_or_default()) == 1
    }) >= 0.75;
    let is_table =
        word_first && with_commas().count() >= 3 && share(lines, |line| line.contains(',')) >= 0.75;
    !lists_words && !is_table
}

/// Phrases vary in length and lean on little words; a grid is regular and repeats nothing.
fn is_word_grid(lines: &[&str]) -> bool {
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
    let regular = counts.iter().filter(|&&count| count != usual).count() <= 1 + counts.len() / 10;
    let is_glue = |word: &&str| {
        word.chars().count() < 3
            || !has_letter(word)
            || GLUE.contains(&word.to_lowercase().as_str())
    };
    let no_glue = share(&words, is_glue) < 0.06;
    let distinct = words.iter().collect::<HashSet<_>>().len() * 20 >= words.len() * 19;
    let one_length = words.len() >= 8
        && share(&words, |word| {
            word.chars().count() == words[0].chars().count()
        }) >= 0.95;
    let is_names = usual <= 3
        && share(&words, |word| {
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase)
        }) > 0.8;
    one_length
        || usual >= 3
            && no_glue
            && !is_names
            && (regular && (usual >= 4 || lines.len() != 2) || usual >= 5)
        || distinct && (usual >= 12 || regular && usual >= 5 && lines.len() >= 4)
        || usual >= 30
}
