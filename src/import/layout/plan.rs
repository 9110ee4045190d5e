//! What each of a reading's rows is: a title, the header, or entries in these cells.

use super::{
    columns::Columns,
    header,
    lines::Frame,
    marker::after_marker,
    measure::{before_bracket, median, share, word_count},
    proposal::{Proposal, Shape},
    sample::SAMPLE,
    section_columns,
    split::Split,
    stats::ColumnStats,
    titles::{RowProfile, is_gap},
};
use crate::{
    import::{
        Arrangement, Cause, Column, Convention, Format, Layout, LineUse, ReadOptions, Reason,
        Warning,
        blocks::{Block, Blocks, Kind, Stated, Structure},
        entry::{Tidying, without_picture},
        vocabulary::{self, is_plain_header},
    },
    model::Language,
    untrusted::excerpt,
};

/// The share of single words among which `grey, gray` is two words rather than a phrase.
const SINGLE_WORDS_SHARE: f64 = 0.6;
/// The share of words after a dash that makes it a bullet, rather than the mark of a suffix.
const DASHED_SHARE: f64 = 0.7;
/// The cells that a word and its hint take.
const PAIR_WIDTH: usize = 2;

/// Which cells of a row hold its entries.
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

impl From<LineUse> for Role {
    fn from(said: LineUse) -> Self {
        match said {
            LineUse::Word => Self::Entries,
            LineUse::Heading => Self::Skipped(Reason::Heading),
            LineUse::Nothing => Self::Skipped(Reason::Pointed),
        }
    }
}

/// How to take the entries from a reading's rows.
pub struct RowPlan {
    pub cells: Cells,
    pub columns: usize,
    /// What the columns are called, as far as they have names.
    pub names: Vec<String>,
    /// The columns that divide the rows into sections.
    pub section_columns: Vec<usize>,
    pub separator: String,
    pub language: Option<Language>,
    pub tidying: Tidying,
    pub warnings: Vec<Warning>,
    convention: Option<Convention>,
    /// The index of the first entry's block. The rows before it are titles, or the header.
    first_entry: usize,
    /// The index of the header's block.
    header: Option<usize>,

    /// What the entries are like. `None` where the format says that every row is one.
    profile: Option<RowProfile>,
}

/// What stands above the entries, among the sampled rows.
#[derive(Default)]
struct Preamble {
    profile: Option<RowProfile>,
    header: Option<usize>,
    first_entry: usize,
}

impl Preamble {
    fn of(rows: &[Block<'_>], proposal: &Proposal) -> Self {
        let profile = RowProfile::of(rows, is_typed(proposal));
        let titles = profile.count_titles(rows);
        let header = if proposal.split.gives_only_words() {
            None
        } else {
            header::find(rows, titles)
        };

        Self {
            profile: Some(profile),
            header,
            first_entry: header.map_or(titles, |header| header + 1),
        }
    }

    fn names<'a>(&self, rows: &[Block<'a>], stated: &'a Stated) -> Vec<&'a str> {
        match self.header {
            Some(header) => rows[header].cells().collect(),
            None => stated.names.iter().map(String::as_str).collect(),
        }
    }

    /// A warning of a first row that could be a header or an entry, whichever it was taken for.
    fn warning(&self, rows: &[Block<'_>]) -> Option<Warning> {
        let row = *rows.get(self.header.unwrap_or(self.first_entry))?;
        let line = row.tag.line;
        let text = excerpt(row.joined(0, ", ").trim_matches([',', ' ']));

        if self.header.is_some() {
            let is_doubtful = !is_plain_header(row.filled());
            is_doubtful.then_some(Warning::Header { line, text })
        } else {
            let is_doubtful = row.lone().is_some_and(header::names_the_words);
            is_doubtful.then_some(Warning::NotHeader { line, text })
        }
    }
}

impl RowPlan {
    pub(super) fn of(
        blocks: &Blocks,
        stated: &Stated,
        proposal: &Proposal,
        options: &ReadOptions,
    ) -> Result<Self, Cause> {
        let is_row = |&index: &usize| blocks.get(index).tag.kind == Kind::Row;
        let indices: Vec<usize> = (0..blocks.len()).filter(is_row).take(SAMPLE).collect();
        let sample: Vec<Block<'_>> = indices.iter().map(|&index| blocks.get(index)).collect();

        let is_open = stated.structure == Structure::Unknown && options.separator() != Some("");
        let preamble = if is_open {
            Preamble::of(&sample, proposal)
        } else {
            Preamble::default()
        };
        let rows = &sample[preamble.first_entry..];
        let names = preamble.names(&sample, stated);

        let widest_row = rows.iter().map(|row| row.width()).max().unwrap_or(1);
        let columns = widest_row.max(names.len());
        let separator = proposal.split.separator().unwrap_or_default();
        let mut section_columns = match &options.section_columns {
            Some(numbers) => indices_of(numbers).collect(),
            None => section_columns::named(&names, rows),
        };
        let mut stated = stated.clone();
        stated
            .unused_columns
            .extend(indices_of(&options.ignored_columns).chain(section_columns.iter().copied()));

        let cells = if proposal.shape == Shape::EveryCell {
            Cells::Words
        } else {
            let stats = ColumnStats::all(rows);
            let table = Columns {
                rows,
                names: &names,
                stats: &stats,
                stated: &stated,
            };
            cells_of_table(&table, columns, separator, options)?
        };

        let word = match cells {
            Cells::Table { word, .. } => word,
            Cells::Words => 0,
        };
        if section_columns.is_empty() && options.section_columns.is_none() && cells != Cells::Words
        {
            section_columns.extend(section_columns::in_runs(rows, columns, word));
        }
        section_columns.retain(|&column| cells == Cells::Words || column != word);

        let language = names
            .get(word)
            .copied()
            .and_then(vocabulary::stated_language);
        // Gangplank's own files state their language, and hold their entries exactly.
        let is_exact = language.is_some() || stated.convention == Some(Convention::Hunspell);
        let tidying = if is_exact {
            Tidying::Exact
        } else {
            tidying(rows.iter().map(|row| row.cell(word)))
        };

        let mut warnings: Vec<Warning> = preamble.warning(&sample).into_iter().collect();
        if proposal.frame == Frame::Ranked {
            warnings.push(Warning::Ranks);
        }

        Ok(Self {
            cells,
            columns,
            names: names.iter().map(|&name| excerpt(name)).collect(),
            section_columns,
            separator: separator.to_owned(),
            language,
            tidying,
            warnings,
            convention: stated.convention.or(convention(proposal)),
            first_entry: indices
                .get(preamble.first_entry)
                .copied()
                .unwrap_or(blocks.len()),
            header: preamble.header.map(|header| indices[header]),

            profile: if is_exact { None } else { preamble.profile },
        })
    }

    pub fn names_columns(&self) -> bool {
        self.names.iter().filter(|name| !name.is_empty()).count() > 1
    }

    pub fn role(&self, blocks: &Blocks, index: usize) -> Role {
        let row = blocks.get(index);
        match row.tag.kind {
            Kind::Remark => return Role::Passed,
            Kind::Heading => return Role::Skipped(Reason::Title),
            Kind::Detail => return Role::Skipped(Reason::Detail),
            Kind::Row => {}
            _ => return Role::Skipped(Reason::Prose),
        }

        if Some(index) == self.header {
            return Role::Passed;
        }
        if index < self.first_entry {
            return Role::Skipped(Reason::Title);
        }

        let Some(profile) = &self.profile else {
            return Role::Entries;
        };
        if self.is_later_header(blocks, row) {
            Role::Passed
        } else if profile.stands_out(row, is_apart(blocks, index, row))
            || index > 0 && profile.is_subtitle(row, blocks.get(index - 1))
        {
            Role::Skipped(Reason::Title)
        } else {
            Role::Entries
        }
    }

    /// Whether a row is a header again, as each page and each list pasted under another may have.
    fn is_later_header(&self, blocks: &Blocks, row: Block<'_>) -> bool {
        if row.width() <= 1 {
            return false;
        }

        let header = self.header.map(|header| blocks.get(header));
        let repeats_header = header.is_some_and(|header| row.filled().eq(header.filled()));
        let is_bold_as_header =
            row.tag.is_strong && header.is_some_and(|header| header.tag.is_strong);
        let heads_next_table =
            row.tag.starts_table && (is_plain_header(row.filled()) || is_bold_as_header);
        repeats_header || heads_next_table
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

/// The indices of columns that a player has numbered from 1.
fn indices_of(numbers: &[usize]) -> impl Iterator<Item = usize> {
    numbers.iter().filter_map(|number| number.checked_sub(1))
}

/// Whether the row at this index is the last, or comes after a blank line.
fn is_apart(blocks: &Blocks, index: usize, row: Block<'_>) -> bool {
    index + 1 == blocks.len() || index > 0 && is_gap(blocks.get(index - 1), row)
}

/// Whether pairs were typed with a mark between them, where a table would have a column.
fn is_typed(proposal: &Proposal) -> bool {
    let has_typed_mark = match &proposal.split {
        Split::On(mark) => !matches!(mark.as_str(), "," | ";"),
        other => matches!(other, Split::Once(_) | Split::Script),
    };
    has_typed_mark || proposal.shape == Shape::Alternating
}

/// The columns of words and hints: those that the player chose, or else the likeliest.
fn cells_of_table(
    table: &Columns<'_>,
    columns: usize,
    separator: &str,
    options: &ReadOptions,
) -> Result<Cells, Cause> {
    let chosen_hint = chosen_index(options.hint_column, columns)?;
    let chosen_word = chosen_index(options.word_column, columns)?;

    let word = chosen_word.unwrap_or_else(|| table.word(chosen_hint));
    let hint = if options.hint_column == Some(Column::None) {
        None
    } else {
        chosen_hint.or_else(|| table.hint(word))
    };

    let is_punctuation = matches!(separator, "," | ";" | ":");
    let hint_runs_on =
        is_punctuation && hint.is_some_and(|hint| hint > word && is_last_column(table, word, hint));
    Ok(Cells::Table {
        word,
        hint,
        hint_runs_on,
    })
}

/// The index of a column that the player chose by its number.
fn chosen_index(column: Option<Column>, columns: usize) -> Result<Option<usize>, Cause> {
    let Some(Column::Number(wanted)) = column else {
        return Ok(None);
    };
    if (1..=columns).contains(&wanted) {
        Ok(Some(wanted - 1))
    } else {
        Err(Cause::NoSuchColumn { wanted, columns })
    }
}

/// Whether the hints are the last true column, though some rows may have cells after them.
fn is_last_column(table: &Columns<'_>, word: usize, hint: usize) -> bool {
    if !table.names.is_empty() {
        return hint + 1 >= table.names.len();
    }

    let mut widths: Vec<usize> = table.rows.iter().map(|row| row.width()).collect();
    let usual_width = median(&mut widths).map_or(1, |width| width.min(word + PAIR_WIDTH));
    let is_ragged = table
        .stats
        .get(hint + 1)
        .is_none_or(|next| next.is_text && !next.is_repetitive && next.filled < 1.0);
    hint + 1 >= usual_width && is_ragged
}

fn convention(proposal: &Proposal) -> Option<Convention> {
    match (&proposal.split, proposal.frame, proposal.shape) {
        (.., Shape::SideBySide) => Some(Convention::SideBySide),
        (.., Shape::Alternating) => Some(Convention::Alternating),
        (_, Frame::Marked | Frame::MarkedWords, _) => Some(Convention::Marked),
        (Split::Once(_) | Split::Script | Split::Cards(_), ..) => Some(Convention::Typed),
        _ => None,
    }
}

fn tidying<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Tidying {
    let words = words.filter(|word| !word.is_empty());
    let mut pictures = words.clone().filter_map(|word| without_picture(word).1);
    let first_picture = pictures.next();

    Tidying::Tidy {
        has_pictures: pictures.any(|picture| Some(picture) != first_picture),
        among_single_words: share(words.clone(), is_single_word) >= SINGLE_WORDS_SHARE,
        has_dashes: share(words, |word| word.starts_with('-')) >= DASHED_SHARE,
    }
}

fn is_single_word(entry: &str) -> bool {
    let (item, _) = without_picture(after_marker(entry).unwrap_or(entry));
    word_count(before_bracket(item)) == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::table;

    fn plan_of(blocks: &Blocks, separator: &str) -> RowPlan {
        let proposal = Proposal {
            split: Split::on(separator),
            ..Proposal::of_tables(Shape::Table)
        };
        RowPlan::of(
            blocks,
            &Stated::default(),
            &proposal,
            &ReadOptions::default(),
        )
        .unwrap()
    }

    fn role_of_last(lines: &[&str]) -> Role {
        let blocks = table(lines);
        plan_of(&blocks, ",").role(&blocks, blocks.len() - 1)
    }

    fn runs_on(lines: &[&str], separator: &str) -> bool {
        let cells = plan_of(&table(lines), separator).cells;
        matches!(
            cells,
            Cells::Table {
                hint_runs_on: true,
                ..
            }
        )
    }

    #[test]
    fn a_header_that_comes_again_is_passed() {
        assert_eq!(
            role_of_last(&["Word|Hint", "cat|pet", "Word|Hint"]),
            Role::Passed
        );
        assert_eq!(
            role_of_last(&["Word|Hint", "cat|pet", "Term|Clue"]),
            Role::Entries
        );
    }

    #[test]
    fn a_new_table_may_have_a_header_of_its_own() {
        assert_eq!(
            role_of_last(&["Word|Hint", "cat|pet", "^Term|Clue"]),
            Role::Passed
        );
        assert_eq!(
            role_of_last(&["*Word|Hint", "cat|pet", "^*dog|pal"]),
            Role::Passed
        );
        assert_eq!(
            role_of_last(&["Word|Hint", "cat|pet", "^*dog|pal"]),
            Role::Entries
        );
    }

    #[test]
    fn a_hint_runs_on_over_ragged_commas_only() {
        let ragged = ["cat|pet|furry", "dog|pal", "pig|hog"];
        assert!(runs_on(&ragged, ","));
        assert!(!runs_on(&ragged, "\t"));
        assert!(!runs_on(
            &["cat|pet|furry", "dog|pal|loud", "pig|hog|pink"],
            ","
        ));
    }

    #[test]
    fn a_hint_runs_on_only_from_the_last_named_column() {
        assert!(runs_on(&["Word|Hint", "cat|pet|furry"], ","));
        assert!(!runs_on(&["Word|Hint|Note", "cat|pet|furry"], ","));
    }

    #[test]
    fn a_stated_language_keeps_the_entries_exact() {
        let under = |header: &str| plan_of(&table(&[header, "chat|cat"]), ",").tidying;
        assert_eq!(under("Word (fr)|Hint"), Tidying::Exact);
        assert_ne!(under("Word|Hint"), Tidying::Exact);
    }

    #[test]
    fn only_a_doubtful_header_is_reported() {
        let is_reported = |header: &str| {
            !plan_of(&table(&[header, "cat|pet"]), ",")
                .warnings
                .is_empty()
        };
        assert!(is_reported("*dog|pal"));
        assert!(!is_reported("*Word|Hint"));
    }

    #[test]
    fn tidying_goes_by_most_of_the_words() {
        let of = |words: [&str; 3]| tidying(words.into_iter());
        let tidy = |among_single_words, has_dashes| Tidying::Tidy {
            among_single_words,
            has_dashes,
            has_pictures: false,
        };
        assert_eq!(of(["-cat", "dog", "a pig"]), tidy(true, false));
        assert_eq!(of(["-cat", "a dog", "a pig"]), tidy(false, false));
        assert_eq!(of(["-cat", "-dog", "-a pig"]), tidy(true, true));
    }
}
