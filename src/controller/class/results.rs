//! Results: taking them in, and removing them.

use super::marking::{self, Collected, Opened, Received};
use crate::{
    classwork::ClassFileError,
    controller::{
        Event, Failure,
        activity::Activity,
        context::Context,
        job::{self, Job},
    },
    model::class::{Class, Marking},
    platform::{FileName, InputFile},
    progress::Progress,
    store::{Change, HomeworkSummary},
};

#[derive(Clone, Debug)]
pub enum ResultsCommand {
    /// Stores the results in these files, and opens their homework.
    Collect(Vec<InputFile>),
    /// The same, for what one file or message was found to hold.
    Receive(Vec<Received>),
    OpenAll,
    Remove(i64),
    RemoveResult {
        homework: i64,
        token: i64,
    },
    /// Erases all that was handed in from the device of this result.
    RemovePupil {
        homework: i64,
        token: i64,
    },
}

#[derive(Default)]
pub struct Results {
    /// The latest first.
    pub opened: Vec<(HomeworkSummary, Opened)>,
    pub classes: Vec<Class>,
    /// Those of the files last collected that could not be read.
    pub skipped: Vec<(Option<FileName>, ClassFileError)>,
    /// The files being read. This outlasts the screen, so that nothing that was dropped on the window is lost by leaving.
    collecting: Vec<Option<Job<Collected>>>,
}

impl Activity for Results {
    type Command = ResultsCommand;

    fn run(&mut self, context: &mut Context, command: ResultsCommand) -> Result<(), Failure> {
        match command {
            ResultsCommand::Collect(files) => self.collect(context, move |progress| {
                marking::read_files(&files, progress)
            }),
            ResultsCommand::Receive(received) => self.collect(context, |_| received),
            ResultsCommand::OpenAll => self.open(context, |_| true)?,
            ResultsCommand::Remove(id) => remove(context, id)?,
            ResultsCommand::RemoveResult { homework, token } => {
                _ = context
                    .store
                    .change(Change::RemoveResult { homework, token });
            }
            ResultsCommand::RemovePupil { homework, token } => {
                _ = context
                    .store
                    .change(Change::RemoveResults { homework, token });
            }
        }
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        let Some(first) = self.collecting.first_mut() else {
            return Ok(());
        };
        let finished = job::finish(first);
        self.collecting.retain(Option::is_some);
        finished?.map_or(Ok(()), |collected| self.take_in(context, collected))
    }
}

impl Results {
    /// Starts to take in the results that `receive` reads.
    fn collect(
        &mut self,
        context: &mut Context,
        receive: impl FnOnce(&Progress) -> Vec<Received> + Send + 'static,
    ) {
        self.skipped.clear();
        let job = context.spawn(move |progress| marking::check(receive(progress), progress));
        self.collecting.push(Some(job));
        context.tell(Event::Collecting);
    }

    fn take_in(
        &mut self,
        context: &mut Context,
        Collected { results, skipped }: Collected,
    ) -> Result<(), Failure> {
        self.skipped.extend(skipped);
        let ids: Vec<i64> = results.keys().copied().collect();
        if !ids.is_empty() {
            context
                .store
                .change(Change::PutResults(results.into_values().collect()));
        }

        self.open(context, |homework| ids.contains(&homework.id))?;
        context.tell(Event::Collected(
            self.opened
                .iter()
                .map(|(summary, _)| summary.clone())
                .collect(),
        ));
        Ok(())
    }

    fn open(
        &mut self,
        context: &Context,
        is_wanted: impl Fn(&HomeworkSummary) -> bool,
    ) -> Result<(), Failure> {
        let (classes, unmarked) = context
            .must_read(|db, player| Ok((db.classes()?, marking::read(db, player, &is_wanted)?)))?;
        self.classes = classes;

        let mut opened = marking::mark(unmarked, context.now().time_zone());
        for (_, opened) in &mut opened {
            if let Opened::Marked(marking) = opened {
                let class = self.class_of(marking).cloned().unwrap_or_default();
                marking.put_to(&class);
            }
        }
        self.opened = opened;
        Ok(())
    }

    pub fn class_of(&self, marking: &Marking) -> Option<&Class> {
        let id = marking.assignment.as_ref()?.class;
        self.classes.iter().find(|class| class.id == id)
    }

    /// The marks of the homework that is open.
    pub fn markings(&self) -> impl Iterator<Item = &Marking> {
        self.opened.iter().filter_map(|(_, opened)| match opened {
            Opened::Marked(marking) => Some(&**marking),
            _ => None,
        })
    }

    pub fn progress(&self) -> Option<f32> {
        self.collecting.iter().flatten().map(Job::fraction).next()
    }
}

/// Removes homework. On a pupil's computer this would reset the first attempt, so there it is refused.
fn remove(context: &mut Context, id: i64) -> Result<(), Failure> {
    let all = context.must_read(|db, _| db.all_homework())?;
    if !all
        .iter()
        .any(|homework| homework.id == id && homework.is_teachers)
    {
        return Err(Failure::NotSetHere);
    }

    context.store.change(Change::RemoveHomework(id));
    context.tell(Event::HomeworkRemoved(id));
    Ok(())
}
