//! A class's results: taking them in, and opening one homework's without touching the others'.

use super::{
    marking::{self, Collected, Received, Replayed},
    setting::lexicon_of,
};
use crate::{
    classwork::ClassFileError,
    controller::{
        Event, Failure,
        activity::Activity,
        context::Context,
        job::{self, Job},
    },
    model::voyage::homework::{Homework, Marking, Pupil},
    platform::{FileName, InputFile},
    progress::Progress,
    store::{Change, Db, HomeworkSummary, KeptAttempt, Outcome},
};

#[derive(Clone, Debug)]
pub enum ResultsCommand {
    /// Stores the results in these files, and opens their homework.
    Collect(Vec<InputFile>),
    /// The same, for what one file or message was found to hold.
    Receive(Vec<Received>),
    OpenLatest,
    OpenAll,
    /// Opens the homework of this id in place of those that are open.
    Choose(i64),
    /// Finds this pupil's scores over the weeks.
    Follow(Box<Pupil>),
    /// What the class missed in the homework of this id, or what the pupil at this place did.
    PlayMissed(i64, Option<usize>),
    Remove(i64),
    /// Erases all that the pupil of this result handed in.
    RemovePupil {
        homework: i64,
        token: i64,
    },
}

/// One homework, as far as it can be shown.
pub enum Opened {
    Marked(Marking),
    /// The player is in the middle of it, and its results would show them the words.
    Withheld,
    Damaged,
}

/// One pupil's work on one homework. It has several only where namesakes cannot be told apart.
pub struct Week {
    pub title: String,
    pub attempts: Vec<Pupil>,
}

#[derive(Default)]
pub struct Results {
    /// All the homework that is kept, latest first.
    pub homework: Vec<HomeworkSummary>,
    /// Some of it, in the same order.
    pub opened: Vec<(HomeworkSummary, Opened)>,
    /// Those of the files last collected that could not be read.
    pub skipped: Vec<(Option<FileName>, ClassFileError)>,
    /// The weeks of the pupil last followed, latest first.
    pub weeks: Vec<Week>,
    /// The files being read. This outlasts the screen, so that nothing that was dropped on the window is lost by leaving.
    collecting: Vec<Option<Job<Collected>>>,
    marking: Option<Job<Vec<(HomeworkSummary, Opened)>>>,
    following: Option<Job<Vec<Week>>>,
}

/// One homework as the store has it, before it is marked.
enum Unmarked {
    Attempts(Homework, Vec<KeptAttempt>),
    Unavailable(Opened),
}

impl Unmarked {
    fn mark(self, id: i64, replayed: &Replayed) -> Opened {
        match self {
            Self::Attempts(homework, attempts) => {
                Opened::Marked(marking::mark(id, homework, &attempts, replayed))
            }
            Self::Unavailable(opened) => opened,
        }
    }
}

impl Activity for Results {
    type Command = ResultsCommand;

    fn run(&mut self, context: &mut Context, command: ResultsCommand) -> Result<(), Failure> {
        match command {
            ResultsCommand::Collect(files) => self.collect(context, move |progress| {
                marking::read_files(&files, progress)
            }),
            ResultsCommand::Receive(received) => self.collect(context, |_| received),
            ResultsCommand::OpenLatest => self.enter(context, |place| place == 0)?,
            ResultsCommand::OpenAll => self.enter(context, |_| true)?,
            ResultsCommand::Choose(id) => self.open_one(context, id)?,
            ResultsCommand::Follow(pupil) => self.follow(context, &pupil)?,
            ResultsCommand::PlayMissed(id, pupil) => self.play_missed(context, id, pupil)?,
            ResultsCommand::Remove(id) => self.remove(context, id)?,
            ResultsCommand::RemovePupil { homework, token } => {
                context
                    .store
                    .change(Change::RemoveResults { homework, token });
                let reopened = self.open_one(context, homework);
                context.tell_if_failed(reopened);
            }
        }
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        if let Some(first) = self.collecting.first_mut() {
            let finished = job::finish(first);
            self.collecting.retain(Option::is_some);
            if let Some(collected) = finished? {
                self.take_in(context, collected)?;
            }
        }

        if let Some(opened) = job::finish(&mut self.marking)? {
            self.opened = opened;
        }
        if let Some(weeks) = job::finish(&mut self.following)? {
            self.weeks = weeks;
        }
        Ok(())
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
        context.tell(Event::ResultsOpened);
    }

    fn enter(
        &mut self,
        context: &mut Context,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<(), Failure> {
        self.open(context, |place, _| is_wanted(place), Replayed::default())?;
        self.skipped.clear();
        context.tell(Event::ResultsOpened);
        Ok(())
    }

    fn open_one(&mut self, context: &mut Context, id: i64) -> Result<(), Failure> {
        self.open(
            context,
            |_, homework| homework.id == id,
            Replayed::default(),
        )
    }

    /// Lists the homework afresh, and starts to mark that which is wanted, given its place in the list.
    fn open(
        &mut self,
        context: &mut Context,
        is_wanted: impl Fn(usize, &HomeworkSummary) -> bool,
        replayed: Replayed,
    ) -> Result<(), Failure> {
        let (all, wanted) = context.must_read(|db, player| {
            let all = db.all_homework()?;
            let mut wanted = Vec::new();
            for (place, summary) in all.iter().enumerate() {
                if is_wanted(place, summary) {
                    wanted.push((summary.clone(), unmarked(db, player, summary)?));
                }
            }
            Ok((all, wanted))
        })?;

        self.homework = all;
        self.opened.clear();
        self.marking = Some(context.spawn(move |progress| {
            let share = 1.0 / wanted.len() as f32;
            let mark = |(summary, unmarked): (HomeworkSummary, Unmarked)| {
                progress.advance(share);
                let opened = unmarked.mark(summary.id, &replayed);
                (summary, opened)
            };
            wanted.into_iter().map(mark).collect()
        }));
        Ok(())
    }

    fn follow(&mut self, context: &mut Context, pupil: &Pupil) -> Result<(), Failure> {
        let unmarked = context.must_read(|db, _| {
            let mut weeks = Vec::new();
            for summary in &self.homework {
                let attempts = db.results_of(summary.id, pupil)?;
                if !attempts.is_empty()
                    && let Some(homework) = db.homework(summary.id)?
                {
                    weeks.push((homework.plan, attempts));
                }
            }
            Ok(weeks)
        })?;

        self.weeks.clear();
        self.following = Some(context.spawn(move |_| {
            let mut weeks = Vec::new();
            for (plan, attempts) in unmarked {
                let attempts = attempts
                    .iter()
                    .filter_map(|attempt| attempt.mark(&plan))
                    .collect();
                weeks.push(Week {
                    title: plan.title,
                    attempts,
                });
            }
            weeks
        }));
        Ok(())
    }

    /// The marks of the homework that is open.
    pub fn markings(&self) -> impl Iterator<Item = &Marking> {
        self.opened.iter().filter_map(|(_, opened)| match opened {
            Opened::Marked(marking) => Some(marking),
            _ => None,
        })
    }

    fn play_missed(
        &self,
        context: &mut Context,
        id: i64,
        pupil: Option<usize>,
    ) -> Result<(), Failure> {
        let marking = self
            .markings()
            .find(|marking| marking.id == id)
            .ok_or(Failure::NothingMissed)?;
        let accepted = context.store.read(|db| db.accepted_by(id)).flatten();

        let whole = &marking.homework.plan;
        let lexicon = lexicon_of(whole, &accepted.unwrap_or_default());
        context.start_voyage(whole.for_learning(marking.missed(pupil)), lexicon, None)
    }

    /// Removes homework. On a pupil's computer this would reset the first attempt, so only the computer that set it may.
    fn remove(&mut self, context: &mut Context, id: i64) -> Result<(), Failure> {
        let is_set_here = self
            .homework
            .iter()
            .any(|homework| homework.id == id && homework.is_set_here);
        if !is_set_here {
            return Err(Failure::NotSetHere);
        }

        context.store.change(Change::RemoveHomework(id));
        context.tell(Event::HomeworkRemoved(id));

        let reopened = self.open(context, |place, _| place == 0, Replayed::default());
        context.tell_if_failed(reopened);
        Ok(())
    }

    pub fn progress(&self) -> Option<f32> {
        let collecting = self.collecting.iter().flatten().map(Job::fraction).next();
        let marking = self.marking.as_ref().map(Job::fraction);
        let following = self.following.as_ref().map(Job::fraction);
        collecting.or(marking).or(following)
    }

    fn take_in(&mut self, context: &mut Context, collected: Collected) -> Result<(), Failure> {
        let Collected {
            results,
            replayed,
            skipped,
        } = collected;
        self.skipped.extend(skipped);

        let ids: Vec<i64> = results.keys().copied().collect();
        if !ids.is_empty() {
            context
                .store
                .change(Change::PutResults(results.into_values().collect()));
        }
        self.open(context, |_, homework| ids.contains(&homework.id), replayed)
    }
}

fn unmarked(db: &Db<'_>, player: &str, summary: &HomeworkSummary) -> Outcome<Unmarked> {
    let id = summary.id;
    let Some(homework) = db.homework(id)? else {
        return Ok(Unmarked::Unavailable(Opened::Damaged));
    };

    let is_under_way =
        db.unfinished_attempt(player, id)?.is_some() && db.first_attempt(player, id)?.is_none();
    if is_under_way && !summary.is_set_here {
        return Ok(Unmarked::Unavailable(Opened::Withheld));
    }
    Ok(Unmarked::Attempts(homework, db.results(id)?))
}
