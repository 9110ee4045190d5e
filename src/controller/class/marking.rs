//! Reading results: from files, as a job away from the store, and from the store to be marked.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use rayon::prelude::{IntoParallelIterator, IntoParallelRefIterator, ParallelIterator};

use crate::{
    classwork::{ClassFile, ClassFileError},
    model::{
        class::{KeptAttempt, Marking},
        voyage::homework::{Attempt, Homework},
    },
    platform::{FileName, InputFile},
    progress::Progress,
    store::{Db, HomeworkSummary, Outcome},
};

/// How much of the work is reading files, rather than replaying their guesses.
const READING_SHARE: f32 = 0.5;

/// One thing that a file held, or why it could not be read. Pasted text has no name.
pub type Received = (Option<FileName>, Result<ClassFile, ClassFileError>);

/// What some files came to.
#[derive(Default)]
pub struct Collected {
    /// By the homework's id.
    pub results: BTreeMap<i64, (Homework, Vec<Attempt>)>,
    pub skipped: Vec<(Option<FileName>, ClassFileError)>,
}

/// One homework, as far as it can be shown.
pub enum Opened {
    Marked(Box<Marking>),
    /// The player has still to do it, and its results would show them the words.
    Withheld,
    Damaged,
}

/// One homework as the store has it, before it is marked.
pub enum Unmarked {
    Attempts(Box<Homework>, Vec<KeptAttempt>),
    Unavailable(Opened),
}

/// Reads what each file holds.
pub fn read_files(files: &[InputFile], progress: &Progress) -> Vec<Received> {
    let share = READING_SHARE / files.len() as f32;
    let read = |file: &InputFile| {
        progress.advance(share);
        let name = file.name.clone();
        ClassFile::all_of(file)
            .into_iter()
            .map(move |held| (Some(name.clone()), held))
    };
    files.par_iter().flat_map_iter(read).collect()
}

/// Keeps the results whose guesses can have been played.
pub fn check(received: Vec<Received>, progress: &Progress) -> Collected {
    let share = (1.0 - READING_SHARE) / received.len() as f32;
    let replay_one = |(name, file): Received| {
        progress.advance(share);
        (name, file.and_then(replay))
    };
    let outcomes: Vec<_> = received.into_par_iter().map(replay_one).collect();

    let mut collected = Collected::default();
    for (name, outcome) in outcomes {
        match outcome {
            Ok((id, homework, attempt)) => collected
                .results
                .entry(id)
                .or_insert((homework, Vec::new()))
                .1
                .push(attempt),
            Err(error) => collected.skipped.push((name, error)),
        }
    }
    collected
}

/// A result whose guesses can have been played, after its homework's id.
fn replay(file: ClassFile) -> Result<(i64, Homework, Attempt), ClassFileError> {
    match file {
        ClassFile::Result { homework, attempt } if attempt.can_be_played(&homework.plan) => {
            Ok((homework.id(), homework, attempt))
        }
        ClassFile::Result { .. } => Err(ClassFileError::Damaged),
        ClassFile::Homework { .. } => Err(ClassFileError::NotAResult),
    }
}

/// Reads the homework that is wanted, with its attempts, the latest first.
pub fn read(
    db: &Db<'_>,
    player: &str,
    is_wanted: impl Fn(&HomeworkSummary) -> bool,
) -> Outcome<Vec<(HomeworkSummary, Unmarked)>> {
    let wanted = db.all_homework()?.into_iter().filter(is_wanted);
    wanted
        .map(|summary| Ok((summary.clone(), unmarked(db, player, &summary)?)))
        .collect()
}

fn unmarked(db: &Db<'_>, player: &str, summary: &HomeworkSummary) -> Outcome<Unmarked> {
    let id = summary.id;
    let Some(homework) = db.homework(id)? else {
        return Ok(Unmarked::Unavailable(Opened::Damaged));
    };

    if !summary.is_set_here && db.holds(player, id)? && db.first_attempt(player, id)?.is_none() {
        return Ok(Unmarked::Unavailable(Opened::Withheld));
    }
    Ok(Unmarked::Attempts(Box::new(homework), db.results(id)?))
}

pub fn mark(
    all: Vec<(HomeworkSummary, Unmarked)>,
    zone: &TimeZone,
) -> Vec<(HomeworkSummary, Opened)> {
    let mark_one = |(summary, unmarked): (HomeworkSummary, Unmarked)| {
        let opened = match unmarked {
            Unmarked::Attempts(homework, attempts) => {
                let set_on = zone
                    .to_datetime(Timestamp::from_second(homework.set_at).unwrap_or_default())
                    .date();
                Opened::Marked(Box::new(Marking::of(
                    *homework,
                    summary.assignment.clone(),
                    set_on,
                    &attempts,
                )))
            }
            Unmarked::Unavailable(opened) => opened,
        };
        (summary, opened)
    };
    all.into_par_iter().map(mark_one).collect()
}
