//! The entries of a grid, and an account of how they were found.

use std::borrow::Cow;

use super::{
    Cause, MOST_ENTRIES, ReadOptions,
    formats::html,
    grid::{Grid, Row},
    language,
    layout::{Cells, Plan},
    save::unguard,
};
use crate::{
    model::{Fault, Language, Lexicon, ListBuilder, WordList, is_right_to_left},
    progress::Progress,
    wordlist::{Layout, Reason, Skipped, Warning},
};

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Debug)]
pub struct Report {
    pub list: WordList,
    pub encoding: &'static str,
    pub layout: Layout,
    pub columns: usize,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Warning>,
}

#[derive(Default)]
struct Gatherer {
    builder: ListBuilder,
    skipped: Vec<Skipped>,
    taken: usize,
    repeats: usize,
    /// The lines where an unreadable character was taken off a word.
    trimmed: Vec<u32>,
}

impl Gatherer {
    fn take(&mut self, line: u32, word: &str, hint: &str) -> Result<(), Cause> {
        // An unreadable character at either end is most often a stray space, so the word is kept.
        let trimmed = if word.is_ascii() {
            word
        } else {
            word.trim_matches(UNREADABLE)
        };
        if trimmed.len() < word.len() {
            self.trimmed.push(line);
        }
        let word = trimmed;
        let outcome = if !word.is_ascii() && word.contains(UNREADABLE) {
            Err(Reason::Garbled)
        } else {
            self.builder.push(word, hint).map_err(Reason::Entry)
        };
        match outcome {
            Ok(()) => self.taken += 1,
            Err(Reason::Entry(Fault::Repeated)) => self.repeats += 1,
            Err(reason) => self.skipped.push(Skipped::new(line, word, reason)),
        }
        if self.taken.max(self.skipped.len()) > MOST_ENTRIES {
            Err(Cause::TooMany)
        } else {
            Ok(())
        }
    }

    fn skip(&mut self, row: Row<'_>, reason: Reason) {
        self.skipped
            .push(Skipped::new(row.line, &row.joined(0, " "), reason));
    }

    fn row(&mut self, grid: &Grid, plan: &Plan, row: Row<'_>) -> Result<(), Cause> {
        fn plain(text: &str, is_html: bool) -> Cow<'_, str> {
            if is_html {
                html::strip(text).into()
            } else {
                unguard(text).into()
            }
        }
        match plan.cells {
            Cells::Words => row
                .filled()
                .try_for_each(|cell| self.take(row.line, &plain(cell, grid.html), "")),
            Cells::Table { word, .. } if row.cell(word).is_empty() => {
                self.skip(row, Reason::NoWord);
                Ok(())
            }
            Cells::Table {
                word,
                hint,
                hint_runs_on,
            } => {
                let hint = match hint {
                    Some(hint) if hint_runs_on && row.width() > hint + 1 => {
                        row.joined(hint, &grid.separator).into()
                    }
                    _ => Cow::from(hint.map_or("", |hint| row.cell(hint))),
                };
                self.take(
                    row.line,
                    &plain(row.cell(word), grid.html),
                    &plain(&hint, grid.html),
                )
            }
        }
    }
}

impl Report {
    pub(super) fn gather(
        mut grid: Grid,
        plan: &Plan,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        const STRIDE: usize = 8192;
        let mut gatherer = Gatherer {
            skipped: std::mem::take(&mut grid.skipped),
            ..Gatherer::default()
        };
        for index in 0..grid.len() {
            if index % STRIDE == 0 {
                progress.check()?;
                progress.advance(0.6 * STRIDE as f32 / grid.len().max(STRIDE) as f32);
            }
            if plan.is_title(&grid, index) {
                gatherer.skip(grid.row(index), Reason::Title);
            } else if !plan.is_header(&grid, index) {
                gatherer.row(&grid, plan, grid.row(index))?;
            }
        }

        let Gatherer {
            builder,
            mut skipped,
            taken,
            repeats,
            trimmed,
        } = gatherer;
        skipped.sort_by_key(|skip| skip.line);
        if taken == 0 {
            let unusable = |skip: &Skipped| Cause::NothingUsable {
                line: skip.line,
                reason: skip.reason,
            };
            return Err(skipped.first().map_or(Cause::Empty, unusable));
        }
        let list = builder.finish();
        let stated = options
            .language
            .as_deref()
            .and_then(Language::from_code)
            .or(plan.language)
            .or(grid.language);
        let list = list
            .clone()
            .with_language(stated.unwrap_or_else(|| language::of_list(&list)));

        let mut warnings = [std::mem::take(&mut grid.warnings), plan.warnings.clone()].concat();
        if let Some(stated) = grid.stated_count.filter(|&stated| stated != taken) {
            warnings.push(Warning::WrongCount {
                stated,
                found: taken,
            });
        }
        if repeats > 0 {
            warnings.push(Warning::Repeats(repeats));
        }
        if let Some(first) = trimmed.first() {
            warnings.push(Warning::Unreadable {
                words: trimmed.len(),
                line: *first,
            });
        }
        warnings.extend(script_warning(&list));
        Ok(Self {
            list,
            encoding: grid.encoding,
            layout: plan.describe(&grid),
            columns: plan.columns,
            skipped,
            warnings,
        })
    }
}

fn script_warning(list: &WordList) -> Option<Warning> {
    if list.as_lines().is_ascii() {
        return None;
    }
    if list
        .graphemes()
        .iter()
        .any(|grapheme| grapheme.starts_with(is_right_to_left))
    {
        return Some(Warning::RightToLeft);
    }
    Lexicon::new(list.clone())
        .check_script(list.language())
        .err()
        .map(Warning::Script)
}
