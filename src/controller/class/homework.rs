//! Homework on its way out to a pupil, and a result on its way back.

use super::{
    outgoing::OutgoingFile,
    setting::{Prepared, Terms, lexicon_of},
    stages,
};
use crate::{
    classwork::{ClassFile, ClassFileError},
    controller::{Event, Failure, Request, VoyageOptions, activity::Activity, context::Context},
    model::{
        Game,
        voyage::homework::{Accepted, Homework},
    },
    platform::FileName,
    store::{Change, Holding},
};

#[derive(Clone, Debug)]
pub enum HomeworkCommand {
    /// Makes the file to send, and stores nothing.
    Prepare {
        request: Box<Request>,
        options: VoyageOptions,
        terms: Terms,
    },
    /// Prepares the last request again, as new work though the same was set before.
    PrepareAnew,
    /// Stores the homework that was prepared.
    Keep,
    SendAgain(i64),
    /// Opens the first thing that a file held. Pasted text has no name.
    Open(Option<FileName>, Vec<Result<ClassFile, ClassFileError>>),
    /// Makes the homework that was opened ready to send on.
    Forward,
    /// Gives the player the homework that was opened. It starts at once, unless it has stages.
    Take,
    /// Opens one of the player's own again.
    Reopen(i64),
    Learn,
    Practise(Game),
    /// Starts the stage that counts, or goes on with it.
    Begin,
    /// The player's result for the homework of this id, or else for the one that they finished last.
    HandIn(Option<i64>),
    /// The same, as far as it has come. With no id it is the latest that was begun.
    HandInUnfinished(Option<i64>),
    /// The player has sent their finished result for the homework of this id.
    NoteHandedIn(i64),
}

#[derive(Default)]
pub struct HomeworkDesk {
    opened: Option<(Homework, Accepted)>,
    prepared: Option<Prepared>,
    last_asked: Option<(Request, VoyageOptions, Terms)>,
}

impl Activity for HomeworkDesk {
    type Command = HomeworkCommand;

    fn run(&mut self, context: &mut Context, command: HomeworkCommand) -> Result<(), Failure> {
        match command {
            HomeworkCommand::Prepare {
                request,
                options,
                terms,
            } => self.prepare(context, *request, options, terms),
            HomeworkCommand::PrepareAnew => match self.last_asked.clone() {
                Some((request, options, terms)) => self.prepare(
                    context,
                    request,
                    options,
                    Terms {
                        as_new: true,
                        ..terms
                    },
                ),
                None => Ok(()),
            },
            HomeworkCommand::Keep => {
                if let Some(prepared) = self.prepared.take() {
                    prepared.keep(context);
                }
                Ok(())
            }
            HomeworkCommand::SendAgain(id) => send_again(context, id),
            HomeworkCommand::Open(name, files) => self.open(context, name, files),
            HomeworkCommand::Forward => self.forward(context),
            HomeworkCommand::Begin => self.begin(context),
            HomeworkCommand::Take => self.take(context),
            HomeworkCommand::Reopen(id) => self.reopen(context, id),
            HomeworkCommand::Learn => self
                .opened()
                .map_or(Ok(()), |homework| stages::learn(context, homework)),
            HomeworkCommand::Practise(game) => self
                .opened()
                .map_or(Ok(()), |homework| stages::practise(context, homework, game)),
            HomeworkCommand::HandIn(id) => hand_in(context, id),
            HomeworkCommand::HandInUnfinished(id) => hand_in_unfinished(context, id),
            HomeworkCommand::NoteHandedIn(homework) => {
                context.store.change(Change::NoteHandedIn {
                    player: context.player.clone(),
                    homework,
                });
                Ok(())
            }
        }
    }

    /// In a room the stage that counts starts at once, unless it has been done.
    fn hear(&mut self, context: &mut Context, event: &Event) -> Result<(), Failure> {
        let Event::Seated(file) = event else {
            return Ok(());
        };
        let ClassFile::Homework { homework, accepted } = (**file).clone() else {
            return Ok(());
        };

        let id = homework.id();
        self.opened = Some((homework, accepted));
        if context
            .must_read(|db, player| db.first_attempt(player, id))?
            .is_some()
        {
            self.reopen(context, id)
        } else {
            self.begin(context)
        }
    }
}

impl HomeworkDesk {
    /// The homework that a pupil opened last.
    pub fn opened(&self) -> Option<&Homework> {
        self.opened.as_ref().map(|(homework, _)| homework)
    }

    fn prepare(
        &mut self,
        context: &mut Context,
        request: Request,
        options: VoyageOptions,
        terms: Terms,
    ) -> Result<(), Failure> {
        let prepared = Prepared::of(context, request.clone(), &options, terms.clone())?;
        let outgoing = OutgoingFile {
            account: Some(prepared.account.clone()),
            ..OutgoingFile::homework(prepared.homework.clone(), prepared.accepted.clone())?
        };

        self.prepared = Some(prepared);
        self.last_asked = Some((request, options, terms));
        context.tell(Event::FileWritten(Box::new(outgoing)));
        Ok(())
    }

    fn open(
        &mut self,
        context: &mut Context,
        name: Option<FileName>,
        files: Vec<Result<ClassFile, ClassFileError>>,
    ) -> Result<(), Failure> {
        match files.into_iter().next() {
            Some(Ok(ClassFile::Homework { homework, accepted })) => {
                self.opened = Some((homework, accepted));
            }
            Some(Err(error)) => return Err(Failure::ClassFile(name, error)),
            _ => return Err(Failure::ClassFile(name, ClassFileError::NotHomework)),
        }
        context.tell(Event::HomeworkOpened);
        Ok(())
    }

    fn forward(&self, context: &mut Context) -> Result<(), Failure> {
        if let Some((homework, accepted)) = self.opened.clone() {
            let outgoing = OutgoingFile::homework(homework, accepted)?;
            context.tell(Event::FileWritten(Box::new(outgoing)));
        }
        Ok(())
    }

    /// Stores the homework that was opened as the player's.
    fn store(&self, context: &mut Context) {
        if let Some((homework, accepted)) = self.opened.clone() {
            context.enrol();
            context.store.change(Change::TakeHomework {
                player: context.player.clone(),
                homework,
                accepted,
            });
        }
    }

    fn take(&self, context: &mut Context) -> Result<(), Failure> {
        if !self
            .opened()
            .is_some_and(|homework| homework.plan.manner.has_stages)
        {
            return self.begin(context);
        }
        self.store(context);
        context.tell(Event::HomeworkShown);
        Ok(())
    }

    fn reopen(&mut self, context: &mut Context, id: i64) -> Result<(), Failure> {
        let (homework, accepted) =
            context.must_read(|db, _| Ok((db.homework(id)?, db.accepted_by(id)?)))?;
        self.opened = Some((
            homework.ok_or(Failure::HomeworkDamaged)?,
            accepted.unwrap_or_default(),
        ));
        context.tell(Event::HomeworkShown);
        Ok(())
    }

    fn begin(&self, context: &mut Context) -> Result<(), Failure> {
        let Some((homework, accepted)) = &self.opened else {
            return Ok(());
        };
        let id = homework.id();

        // Without knowing whether an attempt is under way, starting one could make it the second.
        let unfinished =
            context.must_read(|db, player| match db.unfinished_attempt(player, id)? {
                Some(key) => db.voyage(key),
                None => Ok(None),
            })?;
        self.store(context);

        if let Some(saved) = unfinished {
            context.tell(Event::VoyageReady(Box::new(saved)));
            return Ok(());
        }
        let lexicon = lexicon_of(&homework.plan, accepted);
        context.start_voyage(homework.plan.clone(), lexicon, Some(id))
    }
}

fn send_again(context: &mut Context, id: i64) -> Result<(), Failure> {
    let (homework, accepted) = context.must_read(|db, _| {
        let can_be_sent = db
            .all_homework()?
            .iter()
            .any(|summary| summary.id == id && summary.can_be_sent);
        Ok((
            db.homework(id)?,
            db.accepted_by(id)?.filter(|_| can_be_sent),
        ))
    })?;
    let homework = homework.ok_or(Failure::HomeworkDamaged)?;
    let accepted = accepted.ok_or(Failure::NotSetHere)?;

    let outgoing = OutgoingFile::homework(homework, accepted)?;
    context.tell(Event::FileWritten(Box::new(outgoing)));
    Ok(())
}

fn hand_in(context: &mut Context, wanted: Option<i64>) -> Result<(), Failure> {
    let found = context.must_read(|db, player| {
        let ids = match wanted {
            Some(id) => vec![id],
            None => db.finished_homework(player)?,
        };
        for id in ids {
            if let Some(attempt) = db.first_attempt(player, id)? {
                return Ok(Some((db.homework(id)?, attempt)));
            }
        }
        Ok(None)
    })?;
    let (homework, attempt) = found.ok_or(Failure::NothingToHandIn)?;
    let homework = homework.ok_or(Failure::HomeworkDamaged)?;

    let outgoing = OutgoingFile::of(&ClassFile::Result { homework, attempt })?;
    context.tell(Event::FileWritten(Box::new(outgoing)));
    Ok(())
}

fn hand_in_unfinished(context: &mut Context, wanted: Option<i64>) -> Result<(), Failure> {
    let found = context.must_read(|db, player| {
        let mut begun = db.holdings(player)?;
        begun.retain(|held| held.answered.is_some() && wanted.is_none_or(|id| id == held.id));
        match begun.into_iter().min_by_key(Holding::is_finished) {
            Some(held) => Ok(db
                .attempt_so_far(player, held.id)?
                .map(|attempt| (held.homework, attempt))),
            None => Ok(None),
        }
    })?;
    let (homework, attempt) = found.ok_or(Failure::NothingToHandIn)?;

    let outgoing = OutgoingFile::of(&ClassFile::Result { homework, attempt })?;
    context.tell(Event::FileWritten(Box::new(outgoing)));
    Ok(())
}
