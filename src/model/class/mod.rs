//! A class through a term: who is in it, what each has handed in, and what that comes to.

mod markbook;
mod marking;
mod register;
#[cfg(test)]
mod tests;
mod to_learn;

pub use markbook::{Cell, Markbook, Record, Score, Trend, Week};
pub use marking::{Assignment, KeptAttempt, Marking, Pupil, Verdict, Whose};
pub use register::{Child, Class, Enrolment, MOST_CHILDREN, Whom, name_key};
