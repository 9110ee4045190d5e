//! How likely a proposal is, once its rows are known.

use super::{
    many_words::{are_many_words, could_be_many_words},
    plan::{Cells, RowPlan},
    proposal::{Proposal, Shape},
    sample::sampled_rows,
    titles::is_series,
};
use crate::import::{ReadOptions, blocks::Blocks};

/// The factor of a shape that the rows say nothing against.
const NEUTRAL: f64 = 1.0;
/// A table whose cells look like many words, which must lose to reading every cell.
const TABLE_OF_MANY_WORDS: f64 = 0.8;
/// Every cell of what looks like a table. It loses to the table, but may be offered beside it.
const EVERY_CELL_OF_TABLE: f64 = 0.78;
/// The same where the columns differ in language or length, which is too unlikely to offer.
const EVERY_CELL_OF_UNLIKE_COLUMNS: f64 = 0.6;
/// Every cell, under a row that names a week or a group over each column. It beats any table.
const COLUMNS_OF_LISTS: f64 = 1.2;
/// Tables side by side, once found. They must beat the first table alone, which fits as well.
const SIDE_BY_SIDE: f64 = 1.1;
/// The same, each under its own header, which leaves little doubt.
const SIDE_BY_SIDE_UNDER_HEADERS: f64 = 1.5;
/// Alternating lines, once found. They must beat a list in which the hints pass for phrases.
const ALTERNATING: f64 = 1.5;
/// Cells of several lines under a header, which says that their lines pair up.
const STACKED_UNDER_HEADER: f64 = 1.1;
/// The same with no header, where each cell is more likely a list of its own.
const STACKED_WITHOUT_HEADER: f64 = 0.7;

/// A proposal's likelihood, now that its rows are known. `None` if they rule it out.
pub fn of(
    proposal: &Proposal,
    rows: &Blocks,
    plan: &RowPlan,
    options: &ReadOptions,
) -> Option<f64> {
    let is_shape_settled = options.word_column.is_some() || proposal.split.gives_only_words();
    let factor = if is_shape_settled {
        NEUTRAL
    } else {
        factor_of_shape(proposal, rows, plan)?
    };
    Some(proposal.likelihood * factor)
}

fn factor_of_shape(proposal: &Proposal, rows: &Blocks, plan: &RowPlan) -> Option<f64> {
    let has_commas = proposal.split.separator() == Some(",");
    let is_many_words =
        || !plan.names_columns() && are_many_words(&plan.entry_rows(rows), has_commas);
    let has_columns = matches!(plan.cells, Cells::Table { .. });

    let has_list_a_column = || {
        sampled_rows(rows).into_iter().any(|row| {
            is_series(row) && row.filled().count() + 1 >= plan.columns && !row.cell(1).is_empty()
        })
    };

    match proposal.shape {
        Shape::EveryCell if has_list_a_column() => Some(COLUMNS_OF_LISTS),
        Shape::Table if has_columns && is_many_words() => Some(TABLE_OF_MANY_WORDS),
        Shape::Table => Some(NEUTRAL),

        Shape::EveryCell if is_many_words() => Some(NEUTRAL),
        Shape::EveryCell if plan.names_columns() || plan.columns <= 1 => None,
        Shape::EveryCell if could_be_many_words(&plan.entry_rows(rows)) => {
            Some(EVERY_CELL_OF_TABLE)
        }
        Shape::EveryCell => Some(EVERY_CELL_OF_UNLIKE_COLUMNS),

        Shape::SideBySide | Shape::Alternating if rows.len() == 0 => None,
        Shape::SideBySide if plan.names_columns() => Some(SIDE_BY_SIDE_UNDER_HEADERS),
        Shape::SideBySide => Some(SIDE_BY_SIDE),
        Shape::Alternating => Some(ALTERNATING),

        Shape::Stacked if plan.names_columns() => Some(STACKED_UNDER_HEADER),
        Shape::Stacked => Some(STACKED_WITHOUT_HEADER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::{Column, blocks::Stated, layout::fixtures::table};

    const WORDS: &[&str] = &["cat|dog|pig", "hen|cow|bird", "ship|sail|rope"];
    const PAIRS: &[&str] = &["cat|a small furry pet", "dog|it barks at night"];
    const HEADED: &[&str] = &[
        "Word|Hint",
        "cat|a small furry pet",
        "dog|it barks at night",
    ];

    fn prior_with(options: &ReadOptions, shape: Shape, lines: &[&str]) -> Option<f64> {
        let rows = table(lines);
        let proposal = Proposal::of_tables(shape);
        let plan = RowPlan::of(&rows, &Stated::default(), &proposal, options).unwrap();
        of(&proposal, &rows, &plan, options)
    }

    fn prior(shape: Shape, lines: &[&str]) -> Option<f64> {
        prior_with(&ReadOptions::default(), shape, lines)
    }

    fn likelihood(shape: Shape, lines: &[&str]) -> f64 {
        prior(shape, lines).unwrap()
    }

    #[test]
    fn many_words_make_a_table_less_likely() {
        assert!(likelihood(Shape::Table, WORDS) < likelihood(Shape::Table, PAIRS));
    }

    #[test]
    fn many_words_make_every_cell_more_likely() {
        assert!(likelihood(Shape::EveryCell, WORDS) > likelihood(Shape::EveryCell, PAIRS));
    }

    #[test]
    fn a_header_or_a_single_column_rules_out_every_cell() {
        assert!(prior(Shape::EveryCell, PAIRS).is_some());
        assert!(prior(Shape::EveryCell, HEADED).is_none());
        assert!(prior(Shape::EveryCell, &["cat", "dog"]).is_none());
    }

    #[test]
    fn a_pattern_that_is_found_beats_the_plain_table() {
        for shape in [Shape::SideBySide, Shape::Alternating] {
            assert!(likelihood(shape, PAIRS) > likelihood(Shape::Table, PAIRS));
            assert!(prior(shape, &[]).is_none());
        }
    }

    #[test]
    fn stacked_cells_beat_the_plain_table_only_under_a_header() {
        assert!(likelihood(Shape::Stacked, HEADED) > likelihood(Shape::Table, HEADED));
        assert!(likelihood(Shape::Stacked, PAIRS) < likelihood(Shape::Table, PAIRS));
    }

    #[test]
    fn a_shape_that_the_player_chose_is_not_ruled_out() {
        let options = ReadOptions {
            word_column: Some(Column::All),
            ..ReadOptions::default()
        };
        assert!(prior_with(&options, Shape::EveryCell, HEADED).is_some());
    }
}
