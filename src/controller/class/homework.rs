//! Homework on its way out to a pupil, and a result on its way back.

use super::{
    outgoing::OutgoingFile,
    setting::{Prepared, lexicon_of},
};
use crate::{
    classwork::{ClassFile, ClassFileError},
    controller::{Event, Failure, Request, VoyageOptions, activity::Activity, context::Context},
    model::voyage::homework::{Accepted, Homework},
    platform::FileName,
    store::Change,
};

#[derive(Clone, Debug)]
pub enum HomeworkCommand {
    /// Makes the file to send, and stores nothing.
    Prepare {
        request: Box<Request>,
        options: VoyageOptions,
        as_new: bool,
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
    /// Starts the homework that was opened, or goes on with it.
    Begin,
    /// The player's result for the homework of this id, or else for the one that they finished last.
    HandIn(Option<i64>),
}

#[derive(Default)]
pub struct HomeworkDesk {
    opened: Option<(Homework, Accepted)>,
    prepared: Option<Prepared>,
    last_asked: Option<(Request, VoyageOptions)>,
}

impl Activity for HomeworkDesk {
    type Command = HomeworkCommand;

    fn run(&mut self, context: &mut Context, command: HomeworkCommand) -> Result<(), Failure> {
        match command {
            HomeworkCommand::Prepare {
                request,
                options,
                as_new,
            } => self.prepare(context, *request, options, as_new),
            HomeworkCommand::PrepareAnew => match self.last_asked.clone() {
                Some((request, options)) => self.prepare(context, request, options, true),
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
            HomeworkCommand::HandIn(id) => hand_in(context, id),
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
        as_new: bool,
    ) -> Result<(), Failure> {
        let prepared = Prepared::of(context, request.clone(), &options, as_new)?;
        let outgoing = OutgoingFile {
            account: Some(prepared.account.clone()),
            ..OutgoingFile::homework(prepared.homework.clone(), prepared.accepted.clone())?
        };

        self.prepared = Some(prepared);
        self.last_asked = Some((request, options));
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
        context.store.change(Change::PutHomework(homework.clone()));

        if let Some(saved) = unfinished {
            context.tell(Event::VoyageReady(Box::new(saved)));
            return Ok(());
        }
        let lexicon = lexicon_of(&homework.plan, accepted);
        context.start_voyage(homework.plan.clone(), lexicon, Some(id))
    }
}

fn send_again(context: &mut Context, id: i64) -> Result<(), Failure> {
    let (homework, accepted) =
        context.must_read(|db, _| Ok((db.homework(id)?, db.accepted_by(id)?)))?;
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
