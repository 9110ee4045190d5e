//! The long part of results: reading files and replaying guesses. It runs as a job, away from the store.

use std::{collections::BTreeMap, path::PathBuf};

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
    progress::Progress,
    store::KeptAttempt,
};

/// One thing that a file held, or why it could not be read. Pasted text has no path.
pub type Received = (Option<PathBuf>, Result<ClassFile, ClassFileError>);

/// The results of attempts that have been replayed already, by their homework's id and their token.
pub type Replayed = HashMap<(i64, i64), (Attempt, Vec<RoundResult>)>;

/// What some files came to.
#[derive(Default)]
pub struct Collected {
    /// By the homework's id.
    pub results: BTreeMap<i64, (Homework, Vec<Attempt>)>,
    pub replayed: Replayed,
    pub skipped: Vec<(Option<PathBuf>, ClassFileError)>,
}

/// Reads these files, and those in the folders among them.
pub fn read_files(paths: &[PathBuf], progress: &Progress) -> Vec<Received> {
    /// A folder, and a folder for each pupil in it.
    const DEEPEST: u8 = 2;

    let files = crate::classwork::files(paths, DEEPEST);
    let share = 0.5 / files.len() as f32;
    let read = |path: PathBuf| {
        progress.advance(share);
        let files = if progress.check().is_ok() {
            ClassFile::all_at(&path)
        } else {
            Vec::new()
        };
        files
            .into_iter()
            .map(move |file| (Some(path.clone()), file))
    };
    files.into_par_iter().flat_map_iter(read).collect()
}

/// Keeps the results whose guesses can have been played.
pub fn check(received: Vec<Received>, progress: &Progress) -> Collected {
    let share = 0.5 / received.len() as f32;
    let replay = |(path, file): Received| {
        progress.advance(share);
        let marked = file.and_then(|file| match file {
            ClassFile::Result { homework, attempt } => {
                let pupil = attempt
                    .mark(&homework.plan)
                    .ok_or(ClassFileError::Damaged)?;
                Ok((homework.id(), homework, attempt, pupil.results))
            }
            ClassFile::Homework { .. } => Err(ClassFileError::NotAResult),
        });
        (path, marked)
    };

    let mut collected = Collected::default();
    for (path, marked) in received.into_par_iter().map(replay).collect::<Vec<_>>() {
        match marked {
            Ok((id, homework, attempt, results)) => {
                let (_, attempts) = collected
                    .results
                    .entry(id)
                    .or_insert((homework, Vec::new()));
                attempts.push(attempt.clone());
                collected
                    .replayed
                    .insert((id, attempt.token), (attempt, results));
            }
            Err(error) => collected.skipped.push((path, error)),
        }
    }
    collected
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
