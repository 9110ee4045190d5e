//! The ways in which a part's blocks might be a list.

use std::borrow::Cow;

use super::{
    labels::Labels,
    lines::{Frame, Lines, Scope},
    many_words::are_many_words,
    marker::after_marker,
    measure::share,
    proposal::{Proposal, STATED, Shape},
    sample::{SAMPLE, sampled_rows},
    separators,
    split::Split,
};
use crate::import::{
    Column, ReadOptions,
    blocks::{Block, Blocks, Kind, Part, Structure},
    formats::html,
    vocabulary::is_plain_header,
};

// How likely it is that each cell of a table stands by itself. The table as it is has 1.
/// Cells with a number each, which must beat the table.
const NUMBERED_CELLS: f64 = 1.05;
/// Cells in one column, or many words. They yield to the table only where it does as well.
const LISTED_CELLS: f64 = 0.99;
/// The least for cells that each hold a word and its hint, which speaks for itself.
const PAIRED_CELLS: f64 = 0.9;
/// Any other cells. They are not even offered beside a table that does as well.
const OTHER_CELLS: f64 = 0.74;
/// Cells under a header, which says that they are a table.
const HEADED_CELLS: f64 = 0.5;

/// The share of cells with a number or a bullet that makes them items, apart from a few titles.
const NUMBERED_SHARE: f64 = 0.8;
/// The share of rows with one cell that makes one column, apart from the odd note.
const ONE_COLUMN_SHARE: f64 = 0.95;
/// A header is looked for among so many rows, as titles may stand above it.
const HEADER_ROWS: usize = 5;

/// Every proposal for a part, the plainer ones first.
pub fn all(part: &Part, options: &ReadOptions) -> Vec<Proposal> {
    let sample = || part.blocks.iter().take(SAMPLE);
    let has_rows = sample().any(|block| block.tag.kind == Kind::Row);
    let has_text =
        sample().any(|block| matches!(block.tag.kind, Kind::Paragraph | Kind::Item | Kind::Fenced));
    let is_open = part.stated.structure == Structure::Unknown;

    let mut proposals = Vec::new();
    if has_rows {
        if is_open && sample().any(is_stacked) {
            proposals.push(Proposal::of_tables(Shape::Stacked));
        }
        let table = Proposal::of_tables(Shape::Table);
        proposals.extend(in_each_shape(&table, is_open, options));
    }

    let scopes = [
        (Scope::Text, has_text || !has_rows),
        (Scope::Cells, has_rows && is_open),
        (Scope::Everything, has_rows && has_text),
    ];
    for (scope, _) in scopes.into_iter().filter(|&(_, is_possible)| is_possible) {
        for proposal in of_lines(part, scope, options) {
            proposals.extend(in_each_shape(&proposal, is_open, options));
        }
    }
    proposals
}

/// Whether several cells of a row have several lines.
fn is_stacked(row: Block<'_>) -> bool {
    row.filled().filter(|cell| cell.contains('\n')).count() > 1
}

/// A proposal for each way in which the lines of a scope may be split.
fn of_lines(part: &Part, scope: Scope, options: &ReadOptions) -> Vec<Proposal> {
    let stated = &part.stated;
    let lines = Lines::new(part, scope);
    let bare = lines.clone().sample(Frame::Bare);
    let is_html = stated.is_html.unwrap_or_else(|| look_like_html(&bare));

    let header_separator = if scope == Scope::Text {
        separators::of_header(&bare)
    } else {
        None
    };
    let is_table = header_separator.is_some() || stated.structure != Structure::Unknown;
    let labels = if is_table || options.separator.is_some() {
        Labels::NONE
    } else {
        Labels::of(&bare)
    };
    let lines = lines.with_labels(&labels);
    let frame = if is_table {
        Frame::Bare
    } else {
        Frame::of(lines.clone())
    };

    let known_separator = options
        .separator()
        .or(stated.separator.as_deref())
        .or(header_separator);
    let splits = match known_separator {
        Some(separator) => vec![(Split::on(separator), STATED)],
        None => separators::rivals(&lines.sample(frame), stated.count.is_some()),
    };

    let scope_likelihood = if scope == Scope::Text {
        STATED
    } else {
        cells_likelihood(&part.blocks)
    };
    let proposal = |(split, likelihood): (Split, f64)| Proposal {
        likelihood: likelihood * raised_for_pairs(scope_likelihood, &split),
        scope,
        frame,
        labels: labels.clone(),
        split,
        shape: Shape::Table,
        is_html,
    };
    splits.into_iter().map(proposal).collect()
}

/// Whether the lines have markup, as flash cards and Markdown may.
fn look_like_html(lines: &[Cow<'_, str>]) -> bool {
    lines.iter().any(|line| html::is_present(line))
}

/// A scope's likelihood, raised if the split finds a pair in each cell and there is no header.
fn raised_for_pairs(scope_likelihood: f64, split: &Split) -> f64 {
    let finds_pairs = matches!(split, Split::Once(_) | Split::Script);
    if finds_pairs && scope_likelihood > HEADED_CELLS {
        scope_likelihood.max(PAIRED_CELLS)
    } else {
        scope_likelihood
    }
}

/// How likely it is that each cell of a part's tables stands by itself.
fn cells_likelihood(blocks: &Blocks) -> f64 {
    let rows = sampled_rows(blocks);
    let cells = rows.iter().flat_map(|row| row.filled());
    let is_numbered = share(cells, |cell| after_marker(cell).is_some()) >= NUMBERED_SHARE;
    let is_one_column = share(&rows, |row| row.lone().is_some()) >= ONE_COLUMN_SHARE;
    let has_header = rows
        .iter()
        .take(HEADER_ROWS)
        .any(|row| is_plain_header(row.filled()));

    if is_numbered {
        NUMBERED_CELLS
    } else if is_one_column {
        LISTED_CELLS
    } else if has_header {
        HEADED_CELLS
    } else if are_many_words(&rows, false) {
        LISTED_CELLS
    } else {
        OTHER_CELLS
    }
}

fn in_each_shape(proposal: &Proposal, is_open: bool, options: &ReadOptions) -> Vec<Proposal> {
    possible_shapes(proposal, is_open, options)
        .iter()
        .map(|&shape| Proposal {
            shape,
            frame: frame_for(shape, proposal.frame),
            ..proposal.clone()
        })
        .collect()
}

/// The hint under a numbered word has no number, and must count all the same.
fn frame_for(shape: Shape, frame: Frame) -> Frame {
    match (shape, frame) {
        (Shape::Alternating, Frame::Marked | Frame::MarkedWords) => Frame::Loose,
        _ => frame,
    }
}

fn possible_shapes(proposal: &Proposal, is_open: bool, options: &ReadOptions) -> &'static [Shape] {
    match options.word_column {
        Some(Column::All) => return &[Shape::EveryCell],
        Some(_) => return &[Shape::Table],
        None => {}
    }
    if proposal.split.gives_only_words() && options.hint_column.is_none() {
        return &[Shape::EveryCell];
    }

    let has_columns =
        proposal.scope == Scope::Tables || matches!(proposal.split, Split::On(_) | Split::Gaps);
    let is_hint_chosen = options.hint_column.is_some_and(|hint| hint != Column::None);
    let is_whole_lines = proposal.scope == Scope::Text && proposal.split == Split::Whole;
    if is_open && has_columns && !is_hint_chosen {
        &[Shape::Table, Shape::SideBySide, Shape::EveryCell]
    } else if is_open && is_whole_lines {
        &[Shape::Table, Shape::Alternating]
    } else {
        &[Shape::Table]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::{part, table, text};

    fn cells(lines: &[&str]) -> f64 {
        cells_likelihood(&table(lines))
    }

    fn proposals(blocks: Blocks) -> Vec<Proposal> {
        all(&part(blocks), &ReadOptions::default())
    }

    const PAIRS: &[&str] = &["cat|dog", "pig|hen"];

    #[test]
    fn numbered_cells_beat_their_table() {
        assert!(cells(&["1. cat|2. dog", "3. pig|4. hen"]) > STATED);
        assert!(cells(PAIRS) < STATED);
    }

    #[test]
    fn cells_in_one_column_or_in_many_are_likelier_than_in_two() {
        assert!(cells(&["cat", "pig"]) > cells(PAIRS));
        assert!(cells(&["cat|dog|cow", "pig|hen|owl"]) > cells(PAIRS));
    }

    #[test]
    fn cells_under_a_header_are_less_likely() {
        assert!(cells(&["Word|Hint", "pig|hen"]) < cells(PAIRS));
    }

    #[test]
    fn a_pair_in_each_cell_is_likelier_except_under_a_header() {
        let gain = |scope: f64| {
            raised_for_pairs(scope, &Split::Script) - raised_for_pairs(scope, &Split::Whole)
        };
        assert!(gain(OTHER_CELLS) > 0.0);
        assert!(gain(HEADED_CELLS) <= 0.0);
    }

    #[test]
    fn a_header_leaves_no_rival_to_its_separator() {
        let has_rival = |first: &str| {
            let found = proposals(text(&[first, "cat;a pet,furry"]));
            found
                .iter()
                .any(|proposal| proposal.split != Split::on(";"))
        };
        assert!(has_rival("dog;pal"));
        assert!(!has_rival("Word;Hint"));
    }

    #[test]
    fn stacking_needs_two_cells_of_several_lines() {
        let may_be_stacked = |row: &str| {
            let found = proposals(table(&[row]));
            found
                .iter()
                .any(|proposal| proposal.shape == Shape::Stacked)
        };
        assert!(may_be_stacked("cat\ndog|pet\npal"));
        assert!(!may_be_stacked("cat\ndog|pet"));
    }

    #[test]
    fn a_chosen_column_of_hints_makes_it_a_table() {
        let proposal = Proposal::of_tables(Shape::Table);
        let chosen = ReadOptions {
            hint_column: Some(Column::Number(2)),
            ..ReadOptions::default()
        };
        assert!(possible_shapes(&proposal, true, &ReadOptions::default()).len() > 1);
        assert_eq!(possible_shapes(&proposal, true, &chosen), [Shape::Table]);
    }
}
