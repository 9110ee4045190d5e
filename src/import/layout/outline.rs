//! The sections of a part: which headings, and which week or group, each of its entries stands under.

use foldhash::HashMap;

use super::{
    labels,
    measure::{has_digit, has_letter, word_count},
    plan::{Cells, Role, RowPlan},
    titles::{is_section, is_sentence},
};
use crate::{
    import::{
        account::Reason,
        blocks::{Block, Blocks, Kind},
        vocabulary::is_form_field,
    },
    untrusted::{excerpt, single_spaced},
};

/// A file with more sections than this has comments, and nothing to choose among.
pub const MOST_SECTIONS: usize = 2000;
/// From so many on, sections of one row each show that the headings are notes on the words.
const MANY_SECTIONS: usize = 8;
/// The most words in a name that is not marked as a heading.
const LONGEST_NAME: usize = 8;
/// The most headings that a section stands under.
const DEEPEST: usize = 8;

pub struct Outline {
    /// Each section's names, from the outermost in. There is at least one section, which may have no name.
    pub paths: Vec<Vec<String>>,
    /// In order of row.
    pub spans: Vec<Span>,
}

/// The rows from `start` to the next span.
pub struct Span {
    pub start: usize,
    /// The section of each column. The last serves for any further ones, so a table has just one.
    sections: Vec<usize>,
}

impl Span {
    pub fn section_of(&self, column: usize) -> usize {
        self.sections[column.min(self.sections.len() - 1)]
    }
}

struct Heading {
    text: String,
    level: u8,
}

/// The state of a walk down the rows.
#[derive(Default)]
struct Walk {
    headings: Vec<Heading>,
    /// Whether the last row that mattered was a heading too.
    is_in_headings: bool,
    /// The names over the columns, where each is a list.
    column_names: Vec<String>,
    /// What the section columns last held. A merged cell has its value only in its first row.
    values: Vec<String>,
    /// The sections under the present headings, by their paths.
    known: HashMap<Vec<String>, usize>,
    /// The headings that `known` is for.
    known_under: Vec<String>,
}

impl Outline {
    pub fn whole() -> Self {
        Self {
            paths: vec![Vec::new()],
            spans: vec![Span {
                start: 0,
                sections: vec![0],
            }],
        }
    }

    pub fn of(rows: &Blocks, plan: &RowPlan, roles: &[Role]) -> Self {
        let mut outline = Self {
            paths: Vec::new(),
            spans: Vec::new(),
        };
        let mut walk = Walk {
            values: vec![String::new(); plan.section_columns.len()],
            ..Walk::default()
        };
        let mut has_changed = true;
        let mut entry_rows = 0;

        for (index, &role) in roles.iter().enumerate() {
            if role != Role::Entries {
                has_changed |= walk.pass(rows.get(index), role, plan);
                continue;
            }

            entry_rows += 1;
            has_changed |=
                !plan.section_columns.is_empty() && walk.follow_values(rows.get(index), plan);
            if has_changed {
                let sections = walk.sections(&mut outline.paths, plan);
                outline.spans.push(Span {
                    start: index,
                    sections,
                });
                has_changed = false;
            }
            if outline.paths.len() > MOST_SECTIONS {
                return Self::whole();
            }
        }

        let sections = outline.paths.len();
        let are_notes =
            sections >= MANY_SECTIONS && entry_rows < 2 * sections && plan.cells != Cells::Words;
        if sections == 0 || are_notes {
            Self::whole()
        } else {
            outline
        }
    }
}

impl Walk {
    /// Takes in a row that holds no entries. True if it names those that follow.
    fn pass(&mut self, row: Block<'_>, role: Role, plan: &RowPlan) -> bool {
        let names_columns =
            plan.cells == Cells::Words && row.tag.kind == Kind::Row && row.lone().is_none();
        if names_columns && role != Role::Skipped(Reason::Pointed) {
            self.column_names = row.cells().take(MOST_SECTIONS).map(name_of).collect();
            return true;
        }
        if !is_heading(row, role) {
            return false;
        }

        self.enter(Heading {
            text: name_of(&row.joined(0, " ")),
            level: row.tag.level,
        });
        true
    }

    fn enter(&mut self, heading: Heading) {
        let kept = self.outer_headings(&heading).min(DEEPEST - 1);
        self.headings.truncate(kept);
        self.headings.push(heading);
        self.is_in_headings = true;
    }

    /// How many of the present headings a new one stands under.
    fn outer_headings(&self, new: &Heading) -> usize {
        let depth = self.headings.len();
        if new.level > 0 {
            return self
                .headings
                .iter()
                .take_while(|outer| (1..new.level).contains(&outer.level))
                .count();
        }

        // With no levels to go by, `Lesson 2` takes the place of `Lesson 1` and all under it.
        if let Some(sibling) = self
            .headings
            .iter()
            .rposition(|outer| outer.level == 0 && series_of(&outer.text) == series_of(&new.text))
        {
            return sibling;
        }
        let Some(innermost) = self.headings.last() else {
            return 0;
        };
        let is_inside = self.is_in_headings
            || innermost.level > 0
            || has_digit(&innermost.text) && !has_digit(&new.text);
        if is_inside { depth } else { depth - 1 }
    }

    /// Notes a row's week and group. True if either is new.
    fn follow_values(&mut self, row: Block<'_>, plan: &RowPlan) -> bool {
        let mut has_changed = false;
        for (value, &column) in self.values.iter_mut().zip(&plan.section_columns) {
            let cell = row.cell(column);
            if !cell.is_empty() && cell != value {
                cell.clone_into(value);
                has_changed = true;
            }
        }
        has_changed
    }

    /// The section of each column from here on. A new one is added to `paths`.
    fn sections(&mut self, paths: &mut Vec<Vec<String>>, plan: &RowPlan) -> Vec<usize> {
        self.is_in_headings = false;
        let mut path: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.text.clone())
            .collect();
        if path != self.known_under {
            self.known.clear();
            self.known_under.clone_from(&path);
        }

        for (value, &column) in self.values.iter().zip(&plan.section_columns) {
            path.push(match plan.names.get(column) {
                Some(name) if !has_letter(value) && !value.is_empty() => {
                    name_of(&format!("{name} {value}"))
                }
                _ => name_of(value),
            });
        }

        // A name that is merged across columns stands over the first of them.
        let mut names = self.column_names.clone();
        names.resize(names.len().max(1), String::new());
        for column in 1..names.len() {
            if names[column].is_empty() {
                let (earlier, later) = names.split_at_mut(column);
                later[0].clone_from(&earlier[column - 1]);
            }
        }

        let section = |name: String| {
            let own: Vec<String> = path
                .iter()
                .cloned()
                .chain([name])
                .filter(|name| !name.is_empty())
                .collect();
            *self.known.entry(own).or_insert_with_key(|own| {
                paths.push(own.clone());
                paths.len() - 1
            })
        };
        names.into_iter().map(section).collect()
    }
}

fn name_of(text: &str) -> String {
    excerpt(&single_spaced(
        text.trim_matches(['#', '*', '_', ' ', '\t', ':', '[', ']']),
    ))
}

/// What the headings of one series share: all that comes before a number, or else the whole text.
fn series_of(heading: &str) -> &str {
    heading
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default()
}

fn is_heading(row: Block<'_>, role: Role) -> bool {
    let could_be_name = |text: &str| {
        let is_note = labels::split(text).is_some() && !is_section(text);
        has_letter(text)
            && word_count(text) <= LONGEST_NAME
            && !is_sentence(text)
            && !is_form_field(text)
            && !is_note
    };
    match role {
        Role::Skipped(Reason::Heading) => true,
        Role::Passed => row.tag.kind == Kind::Remark,
        Role::Skipped(Reason::Title | Reason::Prose) => {
            row.tag.kind == Kind::Heading || row.lone().is_some_and(could_be_name)
        }
        Role::Skipped(_) | Role::Entries => false,
    }
}
