//! The entries of a reading's rows, with what had to be left out.

use std::mem;

use super::{
    Cause, MOST_ENTRIES, PartInfo, ReadOptions, Reason, Skipped, Warning,
    blocks::{Block, Blocks, Kind},
    entry,
    layout::{Cells, Role, RowPlan},
};
use crate::{
    model::{Fault, Language, ListBuilder, WordList},
    progress::Progress,
    untrusted::excerpt,
};

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// The most repeats that are listed as skipped. The rest are only counted.
const MOST_REPEATS_LISTED: usize = 1000;
/// A text with more headings than this has comments, not sections to choose among.
const MOST_SECTIONS: usize = 200;
/// A title that names a section has fewer bytes than this, unless it is marked as a heading.
const SECTION_NAME_LIMIT: usize = 40;
/// How many rows are read between reports of progress.
const STRIDE: usize = 8192;
/// Gathering's share of the progress of reading a file.
const SHARE_OF_PROGRESS: f32 = 0.5;

pub struct Gatherer<'a> {
    options: &'a ReadOptions,
    builder: ListBuilder,
    pub skipped: Vec<Skipped>,
    /// The sections that have entries.
    pub sections: Vec<PartInfo>,
    /// Whether `options.sheets` names sections, as it does in a file of one part.
    picks_sections: bool,
    pub taken: usize,
    pub repeats: usize,
    cut_hints: usize,
    /// The lines where an unreadable character was taken off a word.
    trimmed: Vec<u32>,
}

impl<'a> Gatherer<'a> {
    pub fn new(options: &'a ReadOptions, language: Language, picks_sections: bool) -> Self {
        Self {
            options,
            builder: ListBuilder::new(language),
            skipped: Vec::new(),
            sections: Vec::new(),
            picks_sections,
            taken: 0,
            repeats: 0,
            cut_hints: 0,
            trimmed: Vec::new(),
        }
    }

    pub fn part(
        &mut self,
        rows: &Blocks,
        plan: &RowPlan,
        progress: &Progress,
    ) -> Result<(), Cause> {
        self.builder.reserve(rows.len());
        let mut title = None;
        let mut is_wanted = !self.picks_sections || self.options.reads_all();

        for (index, row) in rows.iter().enumerate() {
            if index % STRIDE == 0 {
                progress.check()?;
                progress.advance(SHARE_OF_PROGRESS * STRIDE as f32 / rows.len().max(STRIDE) as f32);
            }

            match plan.role(rows, index) {
                Role::Passed if row.tag.kind == Kind::Remark => title = Some(row),
                Role::Passed => {}
                Role::Skipped(reason) => {
                    if is_section_name(row, reason) {
                        title = Some(row);
                    }
                    self.skip(row, reason);
                }
                Role::Entries => {
                    if self.picks_sections
                        && let Some(title) = title
                    {
                        is_wanted = self.begin_section(title);
                    }
                    title = None;
                    if is_wanted {
                        self.row(plan, row);
                    }
                }
            }

            if self.taken.max(self.skipped.len()) > MOST_ENTRIES {
                return Err(Cause::TooMany);
            }
        }
        Ok(())
    }

    /// Notes a section, and says whether it is to be read.
    fn begin_section(&mut self, title: Block<'_>) -> bool {
        let name = excerpt(title.joined(0, " ").trim_matches(['#', ' ', ':', '[', ']']));
        let is_read =
            self.options.reads_all() || self.options.names(&name, self.sections.len() + 1);
        if self.sections.len() < MOST_SECTIONS {
            self.sections.push(PartInfo { name, is_read });
        }
        is_read
    }

    fn skip(&mut self, row: Block<'_>, reason: Reason) {
        let text = row.joined(0, " ");
        self.skipped.push(Skipped::new(row.tag.line, &text, reason));
    }

    fn row(&mut self, plan: &RowPlan, row: Block<'_>) {
        let Cells::Table {
            word,
            hint,
            hint_runs_on,
        } = plan.cells
        else {
            return self.row_of_words(plan, row);
        };

        let mut word = row.cell(word);
        let joined;
        let mut hint = match hint {
            Some(column) if hint_runs_on && row.width() > column + 1 => {
                joined = row.joined(column, &plan.separator);
                joined.as_str()
            }
            Some(column) => row.cell(column),
            None => "",
        };
        if self.options.swap {
            mem::swap(&mut word, &mut hint);
        }

        if word.is_empty() {
            return self.skip(row, Reason::NoWord);
        }
        plan.tidying
            .entries(word, hint, |word, hint| self.take(row.tag.line, word, hint));
    }

    fn row_of_words(&mut self, plan: &RowPlan, row: Block<'_>) {
        for cell in row.filled().filter(|cell| !is_numbering(cell)) {
            plan.tidying
                .entries(cell, "", |word, hint| self.take(row.tag.line, word, hint));
        }
    }

    fn take(&mut self, line: u32, mut word: &str, hint: &str) {
        if !word.is_ascii() && word.contains(UNREADABLE) {
            // One at either end is most often a stray space, so the word is kept.
            word = word.trim_matches(UNREADABLE);
            if word.contains(UNREADABLE) {
                return self.skipped.push(Skipped::new(line, word, Reason::Garbled));
            }
            self.trimmed.push(line);
        }

        let (hint, is_cut) = entry::within_limit(hint);
        self.cut_hints += usize::from(is_cut);

        match self.builder.push(word, hint) {
            Ok(()) => self.taken += 1,
            Err(fault) => {
                self.repeats += usize::from(fault == Fault::Repeated);
                if fault != Fault::Repeated || self.repeats <= MOST_REPEATS_LISTED {
                    self.skipped
                        .push(Skipped::new(line, word, Reason::Entry(fault)));
                }
            }
        }
    }

    pub fn finish(self, warnings: &mut Vec<Warning>) -> (WordList, Vec<Skipped>, Vec<PartInfo>) {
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

        (self.builder.finish(), self.skipped, self.sections)
    }
}

/// Whether a skipped row names the entries after it.
fn is_section_name(row: Block<'_>, reason: Reason) -> bool {
    let is_short = |text: &str| text.len() < SECTION_NAME_LIMIT;
    row.tag.kind == Kind::Heading || reason == Reason::Title && row.lone().is_some_and(is_short)
}

/// Whether a cell holds only a number, which is the next word's.
fn is_numbering(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok()
}
