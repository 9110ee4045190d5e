//! The ways in which a part's blocks might be a list.

use super::{
    lines::{Frame, Lines, Scope},
    many_words::are_many_words,
    marker::after_marker,
    measure::share,
    proposal::{Proposal, Shape},
    sample::SAMPLE,
    separators,
    split::Split,
};
use crate::wordlist::{
    Column, ReadOptions,
    blocks::{Block, Blocks, Kind, Part, Structure},
    formats::html,
};

/// How likely the cells under a header are to stand by themselves.
const HEADED: f64 = 0.5;

pub fn all(part: &Part, options: &ReadOptions) -> Vec<Proposal> {
    let sample = || part.blocks.iter().take(SAMPLE);
    let has_rows = sample().any(|block| block.tag.kind == Kind::Row);
    let has_text =
        sample().any(|block| matches!(block.tag.kind, Kind::Paragraph | Kind::Item | Kind::Fenced));
    let is_open = part.stated.structure == Structure::Unknown;

    let mut proposals = Vec::new();
    if has_rows {
        let table = Proposal {
            scope: Scope::Tables,
            frame: Frame::Bare,
            split: Split::Whole,
            shape: Shape::Table,
            is_html: false,
            likelihood: 1.0,
        };
        let is_stacked = is_open
            && sample().any(|row| row.filled().filter(|cell| cell.contains('\n')).count() > 1);
        proposals.extend(is_stacked.then(|| Proposal {
            shape: Shape::Stacked,
            ..table.clone()
        }));
        proposals.extend(shapes(&table, is_open, options));
    }
    let scopes = [
        (Scope::Text, has_text || !has_rows),
        (Scope::Cells, has_rows && is_open),
        (Scope::Everything, has_rows && has_text),
    ];
    for (scope, _) in scopes.into_iter().filter(|&(_, is_possible)| is_possible) {
        for proposal in of_lines(part, scope, options) {
            proposals.extend(shapes(&proposal, is_open, options));
        }
    }
    proposals
}

fn of_lines(part: &Part, scope: Scope, options: &ReadOptions) -> Vec<Proposal> {
    let (lines, stated) = (Lines::new(part, scope), &part.stated);
    let bare = lines.clone().sample(Frame::Bare);
    let header = separators::of_header(&bare).filter(|_| scope == Scope::Text);
    let frame = if header.is_some() || stated.structure != Structure::Unknown {
        Frame::Bare
    } else {
        Frame::of(lines.clone())
    };
    let splits = match options
        .separator()
        .or(stated.separator.as_deref())
        .or(header)
    {
        Some(separator) => vec![(Split::on(separator), 1.0)],
        None => separators::rivals(&lines.sample(frame), stated.count.is_some()),
    };
    let scope_likelihood = if scope == Scope::Text {
        1.0
    } else {
        cells_likelihood(&part.blocks)
    };
    let looks_like_html = bare
        .iter()
        .any(|line| line.contains('\t') && html::is_present(line));
    let is_html = stated.is_html.unwrap_or(looks_like_html);
    let proposal = |(split, likelihood): (Split, f64)| {
        // A pair in every cell speaks for itself, unless a header says otherwise.
        let has_pairs =
            matches!(split, Split::Once(_) | Split::Script) && scope_likelihood > HEADED;
        let likelihood = likelihood
            * if has_pairs {
                scope_likelihood.max(0.9)
            } else {
                scope_likelihood
            };
        Proposal {
            scope,
            frame,
            split,
            shape: Shape::Table,
            is_html,
            likelihood,
        }
    };
    splits.into_iter().map(proposal).collect()
}

/// How likely it is that each cell of a part's tables stands by itself.
fn cells_likelihood(blocks: &Blocks) -> f64 {
    let rows: Vec<Block<'_>> = blocks
        .iter()
        .take(SAMPLE)
        .filter(|block| block.tag.kind == Kind::Row)
        .collect();
    let is_one_column = share(&rows, |row| row.lone().is_some()) >= 0.95;
    let is_numbered = share(rows.iter().flat_map(|row| row.filled()), |cell| {
        after_marker(cell).is_some()
    }) >= 0.8;
    let has_header = rows
        .iter()
        .take(5)
        .any(|row| crate::wordlist::vocabulary::is_plain_header(row.filled()));
    match (is_numbered, is_one_column, has_header) {
        (true, ..) => 1.05,
        (_, true, _) => 0.99,
        (.., true) => HEADED,
        _ if are_many_words(&rows, false) => 0.99,
        _ => 0.74,
    }
}

fn shapes(proposal: &Proposal, is_open: bool, options: &ReadOptions) -> Vec<Proposal> {
    let divides =
        proposal.scope == Scope::Tables || matches!(proposal.split, Split::On(_) | Split::Gaps);
    let shapes: &[Shape] = match options.word_column {
        Some(Column::All) => &[Shape::EveryCell],
        None if proposal.split.gives_only_words() && options.hint_column.is_none() => {
            &[Shape::EveryCell]
        }
        None if divides
            && is_open
            && options.hint_column.is_none_or(|hint| hint == Column::None) =>
        {
            &[Shape::Table, Shape::SideBySide, Shape::EveryCell]
        }
        None if is_open && proposal.scope == Scope::Text && proposal.split == Split::Whole => {
            &[Shape::Table, Shape::Alternating]
        }
        _ => &[Shape::Table],
    };
    shapes
        .iter()
        .map(|&shape| Proposal {
            shape,
            ..proposal.clone()
        })
        .collect()
}
