//! The entries of a reading's rows, with what had to be left out.

use std::mem;

use foldhash::HashMap;

use super::{
    account::{Reason, Skipped, Warning},
    blocks::{Block, Blocks, Kind},
    entry,
    error::Cause,
    layout::{Cells, Outline, Role, RowPlan, labels, word_and_hint},
    limits::MOST_ENTRIES,
    options::ReadOptions,
    pointing::{self, LeftOut, SourceLine},
    sections::{Named, Section},
};
use crate::{
    model::{Fault, Language, ListBuilder, WordList},
    progress::Progress,
};

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// The most repeats that are listed as skipped. The rest are only counted.
const MOST_REPEATS_LISTED: usize = 1000;
/// The most entries, and the most lines left out, that the preview can point at.
const MOST_POINTED_AT: usize = 5000;
/// The most labelled lines under a word that are searched for its meaning.
const MOST_DETAILS: usize = 10;
/// How many rows are read between reports of progress.
const STRIDE: usize = 8192;
/// Gathering's share of the progress of reading a file.
const SHARE_OF_PROGRESS: f32 = 0.5;

/// A part, cut into rows whose roles and sections are known.
pub struct Rows {
    pub blocks: Blocks,
    pub plan: RowPlan,
    pub outline: Outline,
    roles: Vec<Role>,
    /// Whether a word's cell may run on into blocks that are no part of it, as on a flash card.
    are_cards: bool,
}

impl Rows {
    pub fn new(blocks: Blocks, plan: RowPlan, are_cards: bool, options: &ReadOptions) -> Self {
        let mut roles: Vec<Role> = (0..blocks.len())
            .map(|index| plan.role(&blocks, index))
            .collect();
        if !options.corrections.is_empty() {
            let labels = repeated_starts(&blocks);
            for (role, row) in roles.iter_mut().zip(blocks.iter()) {
                *role =
                    pointing::corrected_use(&SourceLine::of(row, &labels), &options.corrections)
                        .map_or(*role, Role::from);
            }
        }

        let outline = Outline::of(&blocks, &plan, &roles);
        Self {
            blocks,
            plan,
            outline,
            roles,
            are_cards,
        }
    }

    /// The first row of entries.
    pub fn first(&self) -> Option<Block<'_>> {
        Some(
            self.blocks
                .get(self.roles.iter().position(|&role| role == Role::Entries)?),
        )
    }

    /// What a labelled line under this row says that its word means.
    fn meaning_under(&self, index: usize) -> Option<&str> {
        let details = (index + 1..self.roles.len())
            .take(MOST_DETAILS)
            .take_while(|&next| self.roles[next] == Role::Skipped(Reason::Detail));
        details
            .map(|next| self.blocks.get(next).cell(0))
            .find_map(labels::meaning_in)
    }
}

/// The first cells that several of the early rows share.
fn repeated_starts(blocks: &Blocks) -> Vec<&str> {
    let mut uses: HashMap<&str, usize> = HashMap::default();
    for row in blocks
        .iter()
        .take(MOST_POINTED_AT)
        .filter(|row| row.width() > 1)
    {
        *uses.entry(row.cell(0)).or_default() += 1;
    }
    uses.into_iter()
        .filter(|&(_, uses)| uses > 1)
        .map(|(start, _)| start)
        .collect()
}

/// What the rows came to.
#[derive(Default)]
pub struct Gathered {
    pub list: WordList,
    pub sections: Vec<Section>,
    pub skipped: Vec<Skipped>,
    pub left_out: Vec<LeftOut>,
    pub entry_lines: Vec<SourceLine>,
}

pub struct Gatherer<'a> {
    options: &'a ReadOptions,
    builder: ListBuilder,
    /// Each section's own list is built only if there are several.
    sections: Vec<(&'a Named, Option<ListBuilder>)>,
    gathered: Gathered,
    /// The labels of the part in hand.
    labels: Vec<&'a str>,
    /// How many of the lines left out come before the latest entry.
    settled: usize,
    pub taken: usize,
    repeats: usize,
    cut_hints: usize,
    /// The lines where an unreadable character was taken off a word.
    trimmed: Vec<u32>,
}

impl<'a> Gatherer<'a> {
    pub fn new(options: &'a ReadOptions, language: Language, sections: &'a [Named]) -> Self {
        let builder = || (sections.len() > 1).then(|| ListBuilder::new(language));
        Self {
            options,
            builder: ListBuilder::new(language),
            sections: sections
                .iter()
                .map(|section| (section, builder()))
                .collect(),
            gathered: Gathered::default(),
            labels: Vec::new(),
            settled: 0,
            taken: 0,
            repeats: 0,
            cut_hints: 0,
            trimmed: Vec::new(),
        }
    }

    /// Gathers a part whose sections start at this index among the file's.
    pub fn part(
        &mut self,
        rows: &'a Rows,
        first_section: usize,
        progress: &Progress,
    ) -> Result<(), Cause> {
        let own = &self.sections[first_section..][..rows.outline.paths.len()];
        let is_read = own.iter().any(|(section, _)| section.is_read);
        if is_read {
            self.builder.reserve(rows.blocks.len());
            self.labels = repeated_starts(&rows.blocks);
        }

        let spans = &rows.outline.spans;
        let mut span = 0;
        for (index, (row, &role)) in rows.blocks.iter().zip(&rows.roles).enumerate() {
            if index % STRIDE == 0 {
                progress.check()?;
                progress.advance(
                    SHARE_OF_PROGRESS * STRIDE as f32 / rows.blocks.len().max(STRIDE) as f32,
                );
            }
            if spans.get(span + 1).is_some_and(|next| next.start == index) {
                span += 1;
            }

            match role {
                Role::Entries => self.row(rows, index, |column| {
                    first_section + spans[span].section_of(column)
                }),
                Role::Passed if is_read => {
                    self.show_left_out(row, &row.joined(0, " "), Reason::Title);
                }
                Role::Skipped(reason) if is_read => self.skip(row, &row.joined(0, " "), reason),
                Role::Passed | Role::Skipped(_) => {}
            }
            if self.taken.max(self.gathered.skipped.len()) > MOST_ENTRIES {
                return Err(Cause::TooMany);
            }
        }
        Ok(())
    }

    fn skip(&mut self, row: Block<'_>, text: &str, reason: Reason) {
        self.gathered
            .skipped
            .push(Skipped::new(row.tag.line, text, reason));
        self.show_left_out(row, text, reason);
    }

    fn show_left_out(&mut self, row: Block<'_>, text: &str, reason: Reason) {
        if self.gathered.left_out.len() < MOST_POINTED_AT {
            self.gathered.left_out.push(LeftOut {
                entries_before: self.taken,
                skipped: Skipped::new(row.tag.line, text, reason),
                line: SourceLine::of(row, &self.labels),
            });
        }
    }

    fn row(&mut self, rows: &Rows, index: usize, section_of: impl Fn(usize) -> usize) {
        let row = rows.blocks.get(index);
        let plan = &rows.plan;

        // A line that a player has brought back was never cut into cells.
        if row.tag.kind != Kind::Row {
            let (word, hint) = word_and_hint(row.cell(0).trim_start_matches('#'));
            return self.pair(plan, row, section_of(0), word, hint);
        }

        let Cells::Table {
            word,
            hint,
            hint_runs_on,
        } = plan.cells
        else {
            let is_used = |column: usize| {
                !plan.section_columns.contains(&column)
                    && !self.options.ignored_columns.contains(&(column + 1))
            };
            for (column, cell) in row.cells().enumerate() {
                if !cell.is_empty() && !is_numbering(cell) && is_used(column) {
                    plan.tidying.entries(cell, "", |word, hint| {
                        self.take(row, section_of(column), word, hint);
                    });
                }
            }
            return;
        };

        let mut word = row.cell(word);
        if rows.are_cards {
            word = word.lines().next().unwrap_or_default();
        }
        let joined;
        let mut hint = match hint {
            Some(column) if hint_runs_on && row.width() > column + 1 => {
                joined = row.joined(column, &plan.separator);
                joined.as_str()
            }
            Some(column) => row.cell(column),
            None => "",
        };
        if hint.is_empty() {
            hint = rows.meaning_under(index).unwrap_or_default();
        }
        self.pair(plan, row, section_of(0), word, hint);
    }

    fn pair<'t>(
        &mut self,
        plan: &RowPlan,
        row: Block<'_>,
        section: usize,
        mut word: &'t str,
        mut hint: &'t str,
    ) {
        if self.options.swap {
            mem::swap(&mut word, &mut hint);
        }
        if !word.is_empty() {
            plan.tidying
                .entries(word, hint, |word, hint| self.take(row, section, word, hint));
        } else if self.sections[section].0.is_read {
            self.skip(row, &row.joined(0, " "), Reason::NoWord);
        }
    }

    fn take(&mut self, row: Block<'_>, section: usize, word: &str, hint: &str) {
        // One at either end is most often a stray space, so the word is kept.
        let readable = if word.is_ascii() {
            word
        } else {
            word.trim_matches(UNREADABLE)
        };
        let is_garbled = !readable.is_ascii() && readable.contains(UNREADABLE);
        let (hint, is_cut) = entry::within_limit(hint);

        let (section, builder) = &mut self.sections[section];
        if let Some(builder) = builder
            && !is_garbled
        {
            _ = builder.push(readable, hint);
        }
        if !section.is_read {
            // The headings since the last entry were this section's.
            return self.gathered.left_out.truncate(self.settled);
        }

        if is_garbled {
            self.skip(row, readable, Reason::Garbled);
        } else {
            self.trimmed
                .extend((readable.len() < word.len()).then_some(row.tag.line));
            self.cut_hints += usize::from(is_cut);
            self.add(row, readable, hint);
        }
        self.settled = self.gathered.left_out.len();
    }

    fn add(&mut self, row: Block<'_>, word: &str, hint: &str) {
        match self.builder.push(word, hint) {
            Ok(()) => {
                self.taken += 1;
                if self.taken <= MOST_POINTED_AT {
                    self.gathered
                        .entry_lines
                        .push(SourceLine::of(row, &self.labels));
                }
            }
            Err(fault) => {
                self.repeats += usize::from(fault == Fault::Repeated);
                if fault != Fault::Repeated || self.repeats <= MOST_REPEATS_LISTED {
                    self.skip(row, word, Reason::Entry(fault));
                }
            }
        }
    }

    pub fn finish(self, warnings: &mut Vec<Warning>) -> Gathered {
        if self.repeats > 0 {
            warnings.push(Warning::Repeats(self.repeats));
        }
        if self.cut_hints > 0 {
            warnings.push(Warning::HintsCut(self.cut_hints));
        }
        if let Some(&line) = self.trimmed.first() {
            let words = self.trimmed.len();
            warnings.push(Warning::Unreadable { words, line });
        }

        let list = self.builder.finish();
        let section = |(named, builder): (&Named, Option<ListBuilder>)| Section {
            name: named.name.clone(),
            list: builder.map_or_else(|| list.clone(), ListBuilder::finish),
            is_read: named.is_read,
        };
        let sections = self.sections.into_iter().map(section).collect();
        Gathered {
            list,
            sections,
            ..self.gathered
        }
    }
}

/// Whether a cell holds only a number, which is the next word's.
fn is_numbering(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok()
}
