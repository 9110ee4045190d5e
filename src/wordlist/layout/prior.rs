//! How likely a proposal is, once its rows are known.

use super::{
    many_words::are_many_words,
    plan::{Cells, Plan},
    proposal::{Proposal, Shape},
    split::Split,
};
use crate::wordlist::{ReadOptions, blocks::Blocks};

impl Proposal {
    /// Its likelihood, now that its rows are known. `None` if they rule it out.
    pub fn prior(&self, rows: &Blocks, plan: &Plan, options: &ReadOptions) -> Option<f64> {
        let entries = plan.entry_rows(rows);
        let is_many_words =
            || !plan.names_columns() && are_many_words(&entries, self.split == Split::on(","));
        let factor = match self.shape {
            _ if options.word_column.is_some() || self.split.gives_only_words() => 1.0,
            Shape::Table if matches!(plan.cells, Cells::Table { .. }) && is_many_words() => 0.8,
            Shape::Table => 1.0,
            Shape::EveryCell if is_many_words() => 1.0,
            Shape::EveryCell if plan.names_columns() || plan.columns < 2 => return None,
            Shape::EveryCell => 0.78,
            Shape::SideBySide | Shape::Alternating if rows.len() == 0 => return None,
            Shape::SideBySide => 1.1,
            Shape::Alternating => 1.5,
            Shape::Stacked => {
                if plan.names_columns() {
                    1.1
                } else {
                    0.7
                }
            }
        };
        Some(self.likelihood * factor)
    }
}
