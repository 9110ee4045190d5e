//! The entries of a reading's rows, with what had to be left out.

use super::{
    Cause, MOST_ENTRIES, PartInfo, ReadOptions, Reason, Skipped, Warning,
    blocks::{Block, Blocks, Kind},
    entry,
    layout::{Cells, Plan, Role},
};
use crate::{
    model::{Fault, Language, ListBuilder, WordList},
    progress::Progress,
    untrusted::excerpt,
};

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// Past so many, repeats are only counted.
const MOST_REPEATS_LISTED: usize = 1000;
/// A text with more headings than this has comments, not sections to choose among.
const MOST_SECTIONS: usize = 200;

pub struct Gatherer<'a> {
    options: &'a ReadOptions,
    builder: ListBuilder,
    pub skipped: Vec<Skipped>,
    /// Those that have entries.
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

    pub fn part(&mut self, rows: &Blocks, plan: &Plan, progress: &Progress) -> Result<(), Cause> {
        const STRIDE: usize = 8192;
        self.builder.reserve(rows.len());
        let mut title = None;
        let mut is_wanted = !self.picks_sections || self.options.reads_all();
        for (index, row) in rows.iter().enumerate() {
            if index % STRIDE == 0 {
                progress.check()?;
                progress.advance(0.5 * STRIDE as f32 / rows.len().max(STRIDE) as f32);
            }
            match plan.role(rows, index) {
                Role::Passed if row.tag.kind == Kind::Remark => title = Some(row),
                Role::Passed => {}
                Role::Skipped(reason) => {
                    let is_name = row.tag.kind == Kind::Heading
                        || reason == Reason::Title
                            && row.lone().is_some_and(|text| text.len() < 40);
                    title = if is_name { Some(row) } else { title };
                    self.skip(row, reason);
                }
                Role::Entries => {
                    if let Some(title) = title.take().filter(|_| self.picks_sections) {
                        is_wanted = self.begin_section(title);
                    }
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

    /// True if it is to be read.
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
        self.skipped
            .push(Skipped::new(row.tag.line, &row.joined(0, " "), reason));
    }

    fn row(&mut self, plan: &Plan, row: Block<'_>) {
        let line = row.tag.line;
        let Cells::Table {
            word,
            hint,
            hint_runs_on,
        } = plan.cells
        else {
            // A number in a cell of its own is the next word's.
            for cell in row
                .filled()
                .filter(|cell| cell.trim_end_matches(['.', ')']).parse::<u32>().is_err())
            {
                plan.tidying
                    .entries(cell, "", |word, hint| self.take(line, word, hint));
            }
            return;
        };
        let runs_on = hint
            .filter(|&hint| hint_runs_on && row.width() > hint + 1)
            .map(|hint| row.joined(hint, &plan.separator));
        let (word, hint) = (
            row.cell(word),
            runs_on
                .as_deref()
                .unwrap_or_else(|| hint.map_or("", |hint| row.cell(hint))),
        );
        let (word, hint) = if self.options.swap {
            (hint, word)
        } else {
            (word, hint)
        };
        if word.is_empty() {
            return self.skip(row, Reason::NoWord);
        }
        plan.tidying
            .entries(word, hint, |word, hint| self.take(line, word, hint));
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
        warnings.extend((self.repeats > 0).then_some(Warning::Repeats(self.repeats)));
        warnings.extend((self.cut_hints > 0).then_some(Warning::HintsCut(self.cut_hints)));
        warnings.extend(self.trimmed.first().map(|&line| Warning::Unreadable {
            words: self.trimmed.len(),
            line,
        }));
        (self.builder.finish(), self.skipped, self.sections)
    }
}
