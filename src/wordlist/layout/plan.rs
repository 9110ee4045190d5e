//! What each of a reading's rows is: a title, the header, or entries in these cells.

use super::{
    columns::Columns,
    header,
    lines::Frame,
    marker::after_marker,
    measure::{share, word_count},
    proposal::{Proposal, Shape},
    sample::SAMPLE,
    split::Split,
    stats::ColumnStats,
    titles::RowProfile,
};
use crate::{
    model::Language,
    untrusted::excerpt,
    wordlist::{
        Arrangement, Cause, Column, Convention, Format, Layout, ReadOptions, Reason, Warning,
        blocks::{Block, Blocks, Kind, Stated, Structure},
        entry::Tidying,
        vocabulary::{self, is_plain_header},
    },
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Entries,
    /// The header, or a comment.
    Passed,
    Skipped(Reason),
}

pub struct Plan {
    pub cells: Cells,
    pub columns: usize,
    pub separator: String,
    pub language: Option<Language>,
    pub tidying: Tidying,
    pub warnings: Vec<Warning>,
    convention: Option<Convention>,
    /// Indices of blocks. The rows before the first entry are titles, or the header.
    first_entry: usize,
    header: Option<usize>,
    names: usize,
    /// `None` where the format says that every row is an entry.
    profile: Option<RowProfile>,
}

impl Plan {
    pub(super) fn of(
        blocks: &Blocks,
        stated: &Stated,
        proposal: &Proposal,
        options: &ReadOptions,
    ) -> Result<Self, Cause> {
        let is_row = |&index: &usize| blocks.get(index).tag.kind == Kind::Row;
        let indices: Vec<usize> = (0..blocks.len()).filter(is_row).take(SAMPLE).collect();
        let all: Vec<Block<'_>> = indices.iter().map(|&index| blocks.get(index)).collect();
        let is_open = stated.structure == Structure::Unknown && options.separator() != Some("");
        let is_typed = proposal.shape == Shape::Alternating
            || match &proposal.split {
                Split::On(mark) => !matches!(mark.as_str(), "," | ";"),
                other => matches!(other, Split::Once(_) | Split::Script),
            };
        let profile = is_open.then(|| RowProfile::of(&all, is_typed));
        let titles = profile
            .as_ref()
            .map_or(0, |profile| profile.count_titles(&all));
        let header =
            header::find(&all, titles).filter(|_| is_open && !proposal.split.gives_only_words());
        let first = header.map_or(titles, |header| header + 1);
        let names: Vec<&str> = match header {
            Some(header) => all[header].cells().collect(),
            None => stated.names.iter().map(String::as_str).collect(),
        };
        let rows = &all[first..];

        let mut plan = Self {
            cells: Cells::Words,
            columns: rows
                .iter()
                .map(|row| row.width())
                .chain([names.len(), 1])
                .max()
                .unwrap_or(1),
            separator: if let Split::On(separator) = &proposal.split {
                separator.clone()
            } else {
                String::new()
            },
            language: None,
            tidying: Tidying::default(),
            warnings: first_row_warning(&all, header, first).into_iter().collect(),
            convention: stated.convention.or(convention(proposal)),
            first_entry: indices.get(first).copied().unwrap_or(blocks.len()),
            header: header.map(|header| indices[header]),
            names: names.iter().filter(|name| !name.is_empty()).count(),
            profile,
        };
        plan.warnings
            .extend((proposal.frame == Frame::Ranked).then_some(Warning::Ranks));
        if proposal.shape != Shape::EveryCell {
            plan.cells = plan.table(
                &Columns {
                    rows,
                    names: &names,
                    stats: &ColumnStats::all(rows),
                    stated,
                },
                options,
            )?;
        }
        let word = if let Cells::Table { word, .. } = plan.cells {
            word
        } else {
            0
        };
        plan.language = names
            .get(word)
            .copied()
            .and_then(vocabulary::stated_language);
        // Gangplank's own files state their language, and hold their entries exactly.
        let is_exact = plan.language.is_some() || stated.convention == Some(Convention::Hunspell);
        plan.profile.take_if(|_| is_exact);
        plan.tidying = if is_exact {
            Tidying::Exact
        } else {
            tidying(rows.iter().map(|row| row.cell(word)))
        };
        Ok(plan)
    }

    fn table(&self, table: &Columns<'_>, options: &ReadOptions) -> Result<Cells, Cause> {
        let chosen = |column| match column {
            Some(Column::Number(wanted)) if !(1..=self.columns).contains(&wanted) => {
                Err(Cause::NoSuchColumn {
                    wanted,
                    columns: self.columns,
                })
            }
            Some(Column::Number(number)) => Ok(Some(number - 1)),
            _ => Ok(None),
        };
        let hint = chosen(options.hint_column)?;
        let word = chosen(options.word_column)?.unwrap_or_else(|| table.word(hint));
        let hint = hint
            .or_else(|| table.hint(word))
            .filter(|_| options.hint_column != Some(Column::None));

        let mut widths: Vec<usize> = table.rows.iter().map(|row| row.width()).collect();
        widths.sort_unstable();
        let usual_width = widths
            .get(widths.len() / 2)
            .map_or(1, |&width| width.min(2 + word));
        let runs_on = |hint: usize| {
            let is_ragged = table
                .stats
                .get(hint + 1)
                .is_none_or(|next| next.is_text && !next.is_repetitive && next.filled < 1.0);
            let is_last = if table.names.is_empty() {
                hint + 1 >= usual_width && is_ragged
            } else {
                hint + 1 >= table.names.len()
            };
            hint > word && is_last && matches!(self.separator.as_str(), "," | ";" | ":")
        };
        Ok(Cells::Table {
            word,
            hint,
            hint_runs_on: hint.is_some_and(runs_on),
        })
    }

    pub fn names_columns(&self) -> bool {
        self.names > 1
    }

    pub fn role(&self, blocks: &Blocks, index: usize) -> Role {
        let row = blocks.get(index);
        match row.tag.kind {
            Kind::Remark => return Role::Passed,
            Kind::Heading => return Role::Skipped(Reason::Title),
            Kind::Row => {}
            _ => return Role::Skipped(Reason::Prose),
        }
        if index < self.first_entry {
            return if Some(index) == self.header {
                Role::Passed
            } else {
                Role::Skipped(Reason::Title)
            };
        }
        let Some(profile) = &self.profile else {
            return Role::Entries;
        };
        // Each page, and each list pasted under another, may have the header again.
        let repeats_header = self
            .header
            .is_some_and(|header| row.width() > 1 && row.filled().eq(blocks.get(header).filled()));
        let is_next_header = row.tag.starts_table
            && row.width() > 1
            && (is_plain_header(row.filled())
                || row.tag.is_strong
                    && self
                        .header
                        .is_some_and(|header| blocks.get(header).tag.is_strong));
        if repeats_header || is_next_header {
            return Role::Passed;
        }
        let is_apart = || {
            index + 1 == blocks.len()
                || index > 0 && blocks.get(index - 1).tag.line + 1 < row.tag.line
        };
        if profile.stands_out(row, is_apart()) {
            Role::Skipped(Reason::Title)
        } else {
            Role::Entries
        }
    }

    pub(super) fn entry_rows<'a>(&self, blocks: &'a Blocks) -> Vec<Block<'a>> {
        let indices = (0..blocks.len()).filter(|&index| self.role(blocks, index) == Role::Entries);
        indices.map(|index| blocks.get(index)).collect()
    }

    pub fn describe(&self, format: Format) -> Layout {
        let arrangement = match self.cells {
            Cells::Words => Arrangement::ManyALine,
            Cells::Table { .. } if self.columns == 1 => Arrangement::OneALine,
            Cells::Table { word, hint, .. } => Arrangement::Columns {
                word: word + 1,
                hint: hint.map(|hint| hint + 1),
            },
        };
        Layout {
            format,
            convention: self.convention,
            separator: self.separator.clone(),
            has_header: self.header.is_some(),
            arrangement,
        }
    }
}

fn convention(proposal: &Proposal) -> Option<Convention> {
    match (&proposal.split, proposal.frame, proposal.shape) {
        (.., Shape::SideBySide) => Some(Convention::SideBySide),
        (.., Shape::Alternating) => Some(Convention::Alternating),
        (_, Frame::Marked, _) => Some(Convention::Marked),
        (Split::Once(_) | Split::Script | Split::Cards(_), ..) => Some(Convention::Typed),
        _ => None,
    }
}

/// A first row that could be either a header or an entry is reported, whichever it was taken for.
fn first_row_warning(rows: &[Block<'_>], header: Option<usize>, first: usize) -> Option<Warning> {
    let row = *rows.get(header.unwrap_or(first))?;
    let (line, text) = (row.tag.line, excerpt(row.joined(0, ", ").trim()));
    match header {
        Some(_) => (!is_plain_header(row.filled())).then_some(Warning::Header { line, text }),
        None => row
            .lone()
            .is_some_and(header::names_the_words)
            .then_some(Warning::NotHeader { line, text }),
    }
}

fn tidying<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Tidying {
    let words = words.filter(|word| !word.is_empty());
    let is_single = |word: &str| {
        word_count(
            after_marker(word)
                .unwrap_or(word)
                .split('(')
                .next()
                .unwrap_or_default(),
        ) == 1
    };
    Tidying::Tidy {
        among_single_words: share(words.clone(), is_single) >= 0.6,
        has_dashes: share(words, |word| word.starts_with('-')) >= 0.7,
    }
}
