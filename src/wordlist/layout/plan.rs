//! What a grid's cells mean: titles, header, and the columns of words and hints.

use super::{
    Heading, has_digit, has_letter, heading,
    headings::{self, is_plain_header},
    share,
    stats::ColumnStats,
    word_count,
};
use crate::{
    model::Language,
    untrusted::excerpt,
    wordlist::{
        Arrangement, Cause, Column, Layout, ReadOptions, Warning,
        grid::{Grid, Row, Structure},
    },
};

/// Columns past this one are not weighed, though the player can still choose them.
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    Words,
    Table {
        word: usize,
        hint: Option<usize>,
        /// The hint is the last column, so cells after it are its own unquoted commas.
        hint_runs_on: bool,
    },
}

pub struct Plan {
    pub cells: Cells,
    pub columns: usize,
    pub language: Option<Language>,
    pub warnings: Vec<Warning>,
    /// The rows before this one are titles, or the header.
    first_entry: usize,
    header: Option<usize>,
    /// Whether headings may also stand between the entries.
    has_sections: bool,
    single_words: bool,
}

pub fn plan(grid: &Grid, options: &ReadOptions) -> Result<Plan, Cause> {
    let all: Vec<Row<'_>> = (0..grid.len().min(2000))
        .map(|index| grid.row(index))
        .collect();
    let unknown = grid.structure == Structure::Unknown;
    let titles = if unknown { count_titles(&all) } else { 0 };
    let header = if unknown {
        find_header(&all, titles)
    } else {
        None
    };
    let first_entry = header.map_or(titles, |header| header + 1);
    let rows = &all[first_entry..];

    let names: Vec<&str> = match header {
        Some(header) => (0..all[header].width())
            .map(|column| all[header].cell(column))
            .collect(),
        None => grid.names.iter().map(String::as_str).collect(),
    };
    let columns = rows
        .iter()
        .map(|row| row.width())
        .chain([names.len(), 1])
        .max()
        .unwrap_or(1);
    let stats: Vec<ColumnStats> = (0..columns.min(MOST_COLUMNS))
        .map(|column| ColumnStats::of(rows, column))
        .collect();
    let chosen = |column| match column {
        Some(Column::Number(wanted)) if !(1..=columns).contains(&wanted) => {
            Err(Cause::NoSuchColumn { wanted, columns })
        }
        Some(Column::Number(number)) => Ok(Some(number - 1)),
        _ => Ok(None),
    };
    let (word, hint) = (chosen(options.word_column)?, chosen(options.hint_column)?);

    let mut warnings = Vec::new();
    let guessing = options.word_column.is_none() && hint.is_none();
    let is_words = grid.structure == Structure::Words
        || unknown && header.is_none() && is_many_words(grid, rows, &stats);
    let cells = if options.word_column == Some(Column::All) || guessing && is_words {
        if guessing && unknown && rows.len() > 1 && rows.iter().all(|row| row.width() == columns) {
            warnings.push(Warning::EveryCell);
        }
        Cells::Words
    } else {
        let table = Table {
            grid,
            names: &names,
            stats: &stats,
        };
        let word = word.unwrap_or_else(|| table.word_column(hint));
        let hint = hint
            .or_else(|| table.hint_column(word))
            .filter(|_| options.hint_column != Some(Column::None));
        let is_short = |column: usize| {
            stats
                .get(column)
                .is_some_and(|about| about.mean_words < 1.5 && !about.repetitive)
        };
        if guessing && unknown && header.is_none() && hint.is_some_and(is_short) && is_short(word) {
            warnings.push(Warning::WordColumn(word + 1));
        }
        let width = if names.is_empty() {
            usual_width(rows).min(2 + word)
        } else {
            names.len()
        };
        let runs_on = |hint: usize| {
            let after = stats
                .get(hint + 1)
                .is_none_or(|next| next.is_text && !next.repetitive && next.filled < 1.0);
            hint > word
                && hint + 1 >= width
                && (after || !names.is_empty())
                && matches!(grid.separator.as_str(), "," | ";" | ":")
        };
        Cells::Table {
            word,
            hint,
            hint_runs_on: hint.is_some_and(runs_on),
        }
    };
    if let Some(header) = header.filter(|_| !is_plain_header(names.iter().copied())) {
        warnings.push(Warning::Header {
            line: all[header].line,
            text: excerpt(all[header].joined(0, ", ").trim()),
        });
    }

    let word = if let Cells::Table { word, .. } = cells {
        word
    } else {
        0
    };
    Ok(Plan {
        cells,
        columns,
        language: names.get(word).copied().and_then(headings::language),
        warnings,
        first_entry,
        header,
        has_sections: unknown && header.is_none(),
        single_words: share(rows, |row| word_count(row.cell(word)) == 1) >= 0.7,
    })
}

impl Plan {
    pub fn is_header(&self, grid: &Grid, index: usize) -> bool {
        // Lists pasted one under another repeat their header.
        let (row, Some(header)) = (grid.row(index), self.header) else {
            return false;
        };
        index == header
            || !grid.separator.is_empty()
                && row.width() > 1
                && row.filled().eq(grid.row(header).filled())
                && self.language.is_none()
    }

    pub fn is_title(&self, grid: &Grid, index: usize) -> bool {
        if index < self.first_entry || !self.has_sections {
            return index < self.first_entry && Some(index) != self.header;
        }
        let row = grid.row(index);
        let text = row.cell(0);
        let after_gap = || index > 0 && grid.row(index - 1).line + 1 < row.line;
        let before_entry = || index + 1 < grid.len() && grid.row(index + 1).line == row.line + 1;
        row.width() == 1
            && (is_label(text)
                || self.single_words
                    && text.contains(' ')
                    && has_digit(text)
                    && after_gap()
                    && (before_entry() || is_section(text)))
    }

    pub fn describe(&self, grid: &Grid) -> Layout {
        let arrangement = match self.cells {
            Cells::Words => Arrangement::ManyALine,
            Cells::Table { .. } if self.columns == 1 => Arrangement::OneALine,
            Cells::Table { word, hint, .. } => Arrangement::Columns {
                word: word + 1,
                hint: hint.map(|hint| hint + 1),
            },
        };
        Layout {
            format: grid.format,
            convention: grid.convention,
            separator: grid.separator.clone(),
            has_header: self.header.is_some(),
            arrangement,
        }
    }
}

/// `Animals:` or `[Animals]`.
fn is_label(text: &str) -> bool {
    text.ends_with(':') || text.starts_with('[') && text.ends_with(']')
}

/// `Week 3` or `Spelling list`.
fn is_section(text: &str) -> bool {
    let text = text.to_lowercase();
    let names = [
        "week",
        "unit",
        "lesson",
        "list",
        "words",
        "vocabulary",
        "chapter",
        "grade",
        "export",
        "exported",
        "report",
    ];
    word_count(&text) > 1
        && text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| names.contains(&word))
}

fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(1)
}

/// The first rows are titles if they stand alone and look unlike what follows.
fn count_titles(rows: &[Row<'_>]) -> usize {
    let is_title = |index: usize| {
        let (row, rest) = (rows[index], &rows[index + 1..]);
        let text = row.joined(0, " ");
        let text = text.trim();
        let alone = row.filled().count() == 1;
        let later = &rest[rest.len().min(3).min(rest.len() / 3)..];
        let over_table = alone && share(later, |row| row.filled().count() > 1) >= 0.8;
        let over_words = share(later.iter().flat_map(|row| row.filled().take(1)), |cell| {
            word_count(cell) == 1
        }) >= 0.85;
        let gap_after = rest[0].line > row.line + 1
            && share(rest.windows(2), |pair| pair[1].line > pair[0].line + 1) < 0.5;
        let several_words = word_count(text) > 1;
        let named = is_section(text)
            && (has_digit(text) || gap_after || over_words || over_table)
            && word_count(row.cell(0)) > 1
            && word_count(text) <= 8;
        let dated =
            has_digit(text) && (text.contains(':') || text.matches(['-', '/', '.']).count() >= 2);
        alone
            && has_letter(text)
            && (is_label(text)
                || named
                || dated
                || gap_after && (over_table || over_words && several_words))
            || named && gap_after
    };
    let last = (0..rows.len().saturating_sub(1).min(4)).rfind(|&index| {
        is_title(index)
            && rows[..index].iter().all(|row| {
                row.filled().count() == 1 && word_count(row.cell(0)) > 1 || is_label(row.cell(0))
            })
    });
    last.map_or(0, |last| last + 1)
}

fn find_header(rows: &[Row<'_>], titles: usize) -> Option<usize> {
    let narrower_above = |index: usize| {
        rows[..index]
            .iter()
            .all(|row| row.filled().count() <= rows[index].filled().count().min(2))
    };
    let plain = (0..rows.len().min(10))
        .find(|&index| is_plain_header(rows[index].filled()) && narrower_above(index));
    if let Some(index) = plain
        .filter(|&index| index <= titles + 3 || rows[..index].iter().all(|row| row.width() == 1))
    {
        return Some(index);
    }

    let (&first, rest) = rows[titles..]
        .split_first()
        .filter(|(_, rest)| !rest.is_empty())?;
    if first.filled().count() == 1 {
        let name = first.filled().next()?.to_lowercase();
        let plainly_named = heading(&name) == Some(Heading::Word)
            && !["answer", "secret", "front", "solution", "entry"].contains(&name.as_str());
        return (plainly_named
            && (word_count(&name) == 1 || is_section(&name) || name.contains('(')))
        .then_some(titles);
    }
    // Otherwise a header gives itself away by being unlike its column.
    let unlike = |column: usize| {
        let (cell, stats) = (first.cell(column), ColumnStats::of(rest, column));
        let over_numbers = !stats.is_text
            && stats.filled > 0.8
            && has_letter(cell)
            && !has_digit(cell)
            && cell.chars().count() > 1;
        let over_sentences = stats.mean_words >= 3.0
            && word_count(cell) == 1
            && rest.iter().all(|row| word_count(row.cell(column)) != 1);
        let over_lower_case =
            stats.is_text && stats.capitalised == 0.0 && cell.starts_with(char::is_uppercase);
        let named = heading(cell).is_some_and(|about| about != Heading::Other || !stats.is_text);
        2 * usize::from(over_numbers)
            + usize::from(over_sentences && rest.len() >= 2)
            + usize::from(over_lower_case && column == 0)
            + usize::from(named)
    };
    let all_short = first.filled().all(|cell| word_count(cell) <= 3);
    let is_table = rest
        .iter()
        .filter(|row| row.width() <= first.width())
        .count()
        * 2
        >= rest.len();
    let needed = 2.max(first.width().min(MOST_COLUMNS) / 2);
    (all_short
        && is_table
        && (0..first.width().min(MOST_COLUMNS))
            .map(unlike)
            .sum::<usize>()
            >= needed)
        .then_some(titles)
}

/// Short cells side by side, with no column that behaves like a table's.
fn is_many_words(grid: &Grid, rows: &[Row<'_>], stats: &[ColumnStats]) -> bool {
    let used: Vec<&ColumnStats> = stats.iter().filter(|about| about.filled > 0.0).collect();
    let short = share(rows.iter().flat_map(|row| row.filled()), |cell| {
        word_count(cell) <= 2
    }) >= 0.9;
    let lone_row = rows.len() == 1 && (used.len() > 2 || short && grid.separator == ",");
    let alike = rows.len() < 3
        || used.iter().all(|about| {
            about.filled < 0.3 || about.is_text && !about.repetitive && about.mean_words < 1.8
        });
    used.len() > 1 && used[0].is_text && (lone_row || short && alike && used.len() > 2)
}

struct Table<'a> {
    grid: &'a Grid,
    names: &'a [&'a str],
    stats: &'a [ColumnStats],
}

impl Table<'_> {
    fn named(&self, kind: Heading) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&column| {
            heading(self.names[column]) == Some(kind) && !self.grid.unused_columns.contains(&column)
        })
    }

    /// The columns that could hold words or hints.
    fn textual(&self) -> impl Iterator<Item = usize> {
        (0..self.stats.len()).filter(|column| {
            self.stats[*column].is_text
                && !self.grid.unused_columns.contains(column)
                && !self.named(Heading::Other).any(|about| about == *column)
        })
    }

    fn word_column(&self, hint: Option<usize>) -> usize {
        if self.grid.structure == Structure::Entries {
            return usize::from(hint == Some(0));
        }
        let free = |column: &usize| Some(*column) != hint;
        let mut names = self.named(Heading::Word).chain(
            self.named(Heading::Name)
                .filter(|&column| self.textual().any(|about| about == column)),
        );
        names.find(free).unwrap_or_else(|| {
            // Words come first, unless that column is plainly sentences, categories or mostly empty.
            let doubt = |column: usize| {
                let about = &self.stats[column];
                let is_hint = self.named(Heading::Hint).any(|hint| hint == column);
                about.mean_words.max(1.0).ln()
                    + f64::from(u8::from(about.repetitive)) * 2.0
                    + (1.0 - about.filled) * 2.0
                    + f64::from(u8::from(is_hint)) * 9.0
            };
            let clearer = |best: usize, column: usize| {
                if doubt(column) + 0.7 < doubt(best) {
                    column
                } else {
                    best
                }
            };
            self.textual().filter(free).reduce(clearer).unwrap_or(0)
        })
    }

    fn hint_column(&self, word: usize) -> Option<usize> {
        if self.grid.structure == Structure::Entries {
            return (self.stats.len() > 1).then_some(usize::from(word == 0));
        }
        let worth = |column: usize| {
            let about = &self.stats[column];
            about.mean_length
                * about.filled
                * about.filled
                * if about.repetitive { 0.3 } else { 1.0 }
        };
        let clearer = |best: usize, column: usize| {
            if worth(column) > 1.5 * worth(best) {
                column
            } else {
                best
            }
        };
        let named = self.named(Heading::Hint).find(|&column| column != word);
        named.or_else(|| {
            self.textual()
                .filter(|&column| column != word)
                .reduce(clearer)
        })
    }
}
