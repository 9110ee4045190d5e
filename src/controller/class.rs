//! Homework going out, and results coming in.

use std::path::PathBuf;

use rand::RngExt;
use rayon::prelude::*;

use super::{
    Event, Failure, Itinerary, Request, VoyageCommand,
    context::Context,
    voyage::{Helm, lexicon_of},
};
use crate::{
    classwork::{self, Flaw, Parcel},
    model::{
        Dictionary, Language, Lexicon, Standing,
        homework::{Homework, Marking},
        voyage::{Manner, Plan},
    },
    wordlist::{LONGEST_HINT, dictionary},
};

#[derive(Clone, Debug)]
pub enum ClassCommand {
    Set(Box<Request>, Itinerary),
    OpenHomework(PathBuf),
    /// Files and folders of results. With none, it shows those that are kept.
    Collect(Vec<PathBuf>),
    /// Homework or a result.
    Paste(String),
    /// Sails the homework that was opened, or goes on with it.
    Begin,
    /// The player's result for the homework of this id, or else for the latest that they finished.
    HandIn(Option<i64>),
    /// What the class missed in the homework of this id, or what one pupil did.
    SailMissed(i64, Option<usize>),
    Remove(i64),
}

/// Homework or a result, ready to be saved or copied.
#[derive(Clone, Debug)]
pub struct Letter {
    pub title: String,
    /// `None` for homework.
    pub pupil: Option<String>,
    pub text: String,
}

#[derive(Default)]
pub struct Class {
    /// The homework that was opened last, and the words that it accepts as guesses.
    pub opened: Option<(Homework, Lexicon)>,
    /// Latest first.
    pub markings: Vec<Marking>,
    /// Of the files that were last collected: the ids of their homework, and those not read.
    pub collected: Vec<i64>,
    pub skipped: Vec<(Option<PathBuf>, Flaw)>,
}

impl Class {
    pub(super) fn run(
        &mut self,
        helm: &mut Helm<'_>,
        command: ClassCommand,
    ) -> Result<(), Failure> {
        let context = &mut *helm.context;
        match command {
            ClassCommand::Set(request, itinerary) => set(context, *request, &itinerary)?,
            ClassCommand::OpenHomework(path) => self
                .open(context, Parcel::all_at(&path))
                .map_err(|flaw| Failure::Parcel(Some(path), flaw))?,
            ClassCommand::Paste(text) => match Parcel::all_in(text.as_bytes()) {
                parcels if has_result(&parcels) => {
                    self.collect(context, parcels.into_iter().map(|parcel| (None, parcel)));
                }
                parcels => self
                    .open(context, parcels)
                    .map_err(|flaw| Failure::Parcel(None, flaw))?,
            },
            ClassCommand::Collect(paths) => {
                let parcels = |path: PathBuf| {
                    Parcel::all_at(&path)
                        .into_iter()
                        .map(move |parcel| (Some(path.clone()), parcel))
                };
                self.collect(
                    context,
                    classwork::files(&paths, 2)
                        .into_par_iter()
                        .flat_map_iter(parcels)
                        .collect::<Vec<_>>()
                        .into_iter(),
                );
            }
            ClassCommand::Begin => self.begin(helm)?,
            ClassCommand::HandIn(id) => hand_in(context, id)?,
            ClassCommand::SailMissed(id, pupil) => {
                let marking = self
                    .markings
                    .iter()
                    .find(|marking| marking.id == id)
                    .ok_or(Failure::NothingMissed)?;
                let mut plan = Plan {
                    stops: marking.missed(pupil),
                    ..marking.homework.plan.clone()
                };
                // It is for learning them, so a test's words get their tries and marks back.
                if plan.manner.is_test {
                    plan.rules = crate::model::Rules::new(plan.rules.game())
                        .with_language(plan.rules.language());
                    plan.manner = Manner {
                        is_test: false,
                        ..plan.manner
                    };
                }
                let lexicon = lexicon(&plan, None);
                helm.set_sail(plan, lexicon, None)?;
            }
            ClassCommand::Remove(id) => {
                context.store.remove_homework(id);
                self.markings.retain(|marking| marking.id != id);
                helm.voyage.take_if(|saved| saved.homework == Some(id));
                context.tell(Event::Removed);
            }
        }
        Ok(())
    }

    /// What some files from outside are for: one may be homework, and several are results.
    pub(super) fn command_for(paths: Vec<PathBuf>) -> ClassCommand {
        match paths.as_slice() {
            [path] if !path.is_dir() && !has_result(&Parcel::all_at(path)) => {
                ClassCommand::OpenHomework(path.clone())
            }
            _ => ClassCommand::Collect(paths),
        }
    }

    fn open(
        &mut self,
        context: &mut Context,
        parcels: Vec<Result<Parcel, Flaw>>,
    ) -> Result<(), Flaw> {
        let Some(Parcel::Homework {
            homework,
            dictionary,
        }) = parcels.into_iter().next().transpose()?
        else {
            return Err(Flaw::NotHomework);
        };
        let lexicon = lexicon(&homework.plan, dictionary);
        self.opened = Some((homework, lexicon));
        context.tell(Event::HomeworkOpened);
        Ok(())
    }

    fn collect(
        &mut self,
        context: &mut Context,
        parcels: impl Iterator<Item = (Option<PathBuf>, Result<Parcel, Flaw>)>,
    ) {
        let mut results = Vec::new();
        self.skipped.clear();
        for (path, parcel) in parcels {
            match parcel {
                Ok(Parcel::Result(result)) => results.push(result),
                other => self
                    .skipped
                    .push((path, other.err().unwrap_or(Flaw::NotAResult))),
            }
        }
        self.collected = results.iter().map(|result| result.homework.id()).collect();
        context.store.put_results(&results);
        let kept = context.store.homework();
        let mark = |(id, homework): (i64, Homework)| {
            let mut pupils: Vec<_> = context
                .store
                .results(&homework)
                .par_iter()
                .filter_map(crate::model::homework::HandIn::mark)
                .collect();
            pupils.sort_by_cached_key(|pupil| {
                Language::English
                    .spell(&pupil.name)
                    .into_iter()
                    .map(|symbol| symbol.letter)
                    .collect::<Vec<_>>()
            });
            Marking {
                id,
                homework,
                pupils,
            }
        };

        self.markings = kept.into_iter().map(mark).collect();
        context.tell(Event::ResultsOpened);
    }

    fn begin(&self, helm: &mut Helm<'_>) -> Result<(), Failure> {
        let Some((homework, lexicon)) = &self.opened else {
            return Ok(());
        };
        let (id, Context { store, player, .. }) = (homework.id(), &mut *helm.context);
        store.put_homework(homework);
        let latest = store
            .attempts(player)
            .into_iter()
            .rfind(|attempt| attempt.0 == id);
        match latest
            .and_then(|(_, key)| store.voyage(key))
            .filter(|saved| !saved.voyage.is_over())
        {
            Some(unfinished) => {
                *helm.voyage = Some(unfinished);
                helm.run(VoyageCommand::SailOn)
            }
            None => helm.set_sail(homework.plan.clone(), lexicon.clone(), Some(id)),
        }
    }
}

fn has_result(parcels: &[Result<Parcel, Flaw>]) -> bool {
    parcels
        .iter()
        .any(|parcel| matches!(parcel, Ok(Parcel::Result(_))))
}

fn built_in_dictionary(plan: &Plan) -> Option<Dictionary> {
    plan.rules
        .needs_real_words()
        .then(|| dictionary::of(plan.rules.language(), &plan.lengths()))?
}

fn lexicon(plan: &Plan, words: Option<Vec<String>>) -> Lexicon {
    let built_in = || built_in_dictionary(plan);
    let given = words
        .map(|words| Dictionary::new(words.iter().map(|word| (word.as_str(), Standing::Plain))));
    Lexicon {
        dictionary: given.or_else(built_in),
        ..lexicon_of(plan)
    }
}

fn set(context: &mut Context, request: Request, itinerary: &Itinerary) -> Result<(), Failure> {
    let (mut plan, lexicon) = Itinerary {
        crews: Vec::new(),
        ..itinerary.clone()
    }
    .plan(context, request)?;
    for hint in plan.stops.iter_mut().filter_map(|stop| stop.hint.as_mut()) {
        *hint = hint.chars().take(LONGEST_HINT).collect();
    }
    let is_own = |dictionary: &Dictionary| {
        plan.rules.needs_real_words() && built_in_dictionary(&plan).as_ref() != Some(dictionary)
    };
    let dictionary = lexicon.dictionary.filter(is_own);
    let dictionary = dictionary.map(|dictionary| {
        dictionary
            .words()
            .map(|(word, _)| word.to_owned())
            .collect()
    });
    let homework = Homework {
        salt: context.rng().random(),
        set_at: context.now().timestamp().as_second(),
        plan,
    };
    let text = Parcel::Homework {
        homework: homework.clone(),
        dictionary,
    }
    .text()
    .ok_or(Failure::HomeworkTooBig)?;
    context.store.put_homework(&homework);
    context.tell(Event::LetterWritten(Letter {
        title: homework.plan.title,
        pupil: None,
        text,
    }));
    Ok(())
}

fn hand_in(context: &mut Context, id: Option<i64>) -> Result<(), Failure> {
    let Context { store, player, .. } = context;
    let (kept, attempts) = (store.homework(), store.attempts(player));
    let wanted = attempts
        .iter()
        .rev()
        .filter(|attempt| id.is_none_or(|id| id == attempt.0));
    let mut homework = wanted.filter_map(|attempt| kept.iter().find(|(id, _)| *id == attempt.0));
    let result = homework
        .find_map(|(_, homework)| store.hand_in(player, homework))
        .ok_or(Failure::NothingToHandIn)?;
    let (title, pupil) = (
        result.homework.plan.title.clone(),
        Some(result.pupil.clone()),
    );
    let text = Parcel::Result(result)
        .text()
        .ok_or(Failure::HomeworkTooBig)?;
    context.tell(Event::LetterWritten(Letter { title, pupil, text }));
    Ok(())
}
