//! All the guessing about layout, as general evidence.
//!
//! For text, `lines` finds which lines belong to the list and `shape` how they divide. For every
//! format, `plan` then finds the titles, the header and the columns, using `headings` and `stats`.

mod headings;
mod lines;
mod plan;
mod shape;
mod stats;

pub use headings::{Heading, heading};
pub use lines::{Line, Lines};
pub use plan::{Cells, Plan, plan};
pub use shape::{Shape, Split};

/// The share of the items that pass a test; 0 if there are none.
fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    let (passed, all) = items.into_iter().fold((0u32, 0u32), |(passed, all), item| {
        (passed + u32::from(test(item)), all + 1)
    });
    f64::from(passed) / f64::from(all.max(1))
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
