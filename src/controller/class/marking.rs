//! The long part of results: reading files and replaying guesses. It runs as a job, away from the store.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::{
    classwork::{ClassFile, ClassFileError},
    model::{
        Language,
        voyage::{
            RoundResult,
            homework::{Attempt, Homework, Marking, Pupil},
        },
    },
    platform::{FileName, InputFile},
    progress::Progress,
    store::KeptAttempt,
};

/// How much of the work is reading files, rather than replaying their guesses.
const READING_SHARE: f32 = 0.5;

/// One thing that a file held, or why it could not be read. Pasted text has no name.
pub type Received = (Option<FileName>, Result<ClassFile, ClassFileError>);

/// The results of attempts that have been replayed already, by their homework's id and their token.
pub type Replayed = HashMap<(i64, i64), (Attempt, Vec<RoundResult>)>;

/// What some files came to.
#[derive(Default)]
pub struct Collected {
    /// By the homework's id.
    pub results: BTreeMap<i64, (Homework, Vec<Attempt>)>,
    pub replayed: Replayed,
    pub skipped: Vec<(Option<FileName>, ClassFileError)>,
}

/// A result whose guesses have been replayed.
struct CheckedResult {
    /// The homework's id.
    id: i64,
    homework: Homework,
    attempt: Attempt,
    results: Vec<RoundResult>,
}

impl Collected {
    fn add(&mut self, checked: CheckedResult) {
        let CheckedResult {
            id,
            homework,
            attempt,
            results,
        } = checked;

        let (_, attempts) = self.results.entry(id).or_insert((homework, Vec::new()));
        attempts.push(attempt.clone());
        self.replayed
            .insert((id, attempt.token), (attempt, results));
    }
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
            Ok(checked) => collected.add(checked),
            Err(error) => collected.skipped.push((name, error)),
        }
    }
    collected
}

fn replay(file: ClassFile) -> Result<CheckedResult, ClassFileError> {
    let ClassFile::Result { homework, attempt } = file else {
        return Err(ClassFileError::NotAResult);
    };
    let pupil = attempt
        .mark(&homework.plan)
        .ok_or(ClassFileError::Damaged)?;
    Ok(CheckedResult {
        id: homework.id(),
        homework,
        attempt,
        results: pupil.results,
    })
}

/// Marks each pupil's attempt at some homework, and puts them in order of name.
pub fn mark(id: i64, homework: Homework, attempts: &[KeptAttempt], replayed: &Replayed) -> Marking {
    let mark_one = |kept: &KeptAttempt| {
        let attempt = &kept.attempt;
        let pupil = match replayed.get(&(id, attempt.token)) {
            Some((same, results)) if same.rounds == attempt.rounds => {
                Some(attempt.with_results(results.clone()))
            }
            _ => attempt.mark(&homework.plan),
        };
        if pupil.is_none() {
            log::warn!("a stored result cannot be replayed, and is left out");
        }
        pupil.map(|pupil| Pupil {
            plays_here: kept.was_played_here,
            ..pupil
        })
    };

    let mut pupils: Vec<Pupil> = attempts.par_iter().filter_map(mark_one).collect();
    pupils.sort_by_cached_key(|pupil| {
        let symbols = Language::English.spell(&pupil.name);
        symbols
            .into_iter()
            .map(|symbol| symbol.letter)
            .collect::<Vec<_>>()
    });
    Marking {
        id,
        homework,
        pupils,
    }
}
