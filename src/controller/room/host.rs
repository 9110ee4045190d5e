//! The room on the teacher's computer. Nothing is acknowledged until it is stored.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::seating::{Seat, Seating};
use crate::{
    classwork::{ClassFile, ClassFileError, page, room::Told},
    controller::{
        Event, Failure, Request, VoyageOptions,
        activity::Activity,
        class::setting::{Prepared, Terms},
        context::Context,
    },
    model::class::{Assignment, Whom},
    platform::{self, Door, InputFile, SiteFiles},
    store::{Change, Fate},
};

#[derive(Clone, Debug)]
pub enum RoomCommand {
    /// `address` is `None` if this computer is on no network.
    Open {
        work: RoomWork,
        address: Option<String>,
        site: Option<Arc<dyn SiteFiles>>,
    },
    /// Lets another device take the name at this place.
    Free(usize),
    Close,
}

/// What is played in a room.
#[derive(Clone, Debug)]
pub enum RoomWork {
    /// The ids of homework that has been set. Each child gets the first that is for them.
    Set(Vec<i64>),
    /// Homework that is set as the room opens.
    New(Box<Request>, VoyageOptions, Terms),
    /// A homework's file, perhaps for the class of this id.
    File(InputFile, Option<i64>),
}

const LONELY_AFTER: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub struct Host {
    pub room: Option<OpenRoom>,
}

pub struct OpenRoom {
    pub address: String,
    pub opened_at: Timestamp,
    /// Whether any device has called, if only for the names.
    is_reached: bool,
    door: Box<dyn Door>,
    seating: Seating,
}

impl Activity for Host {
    type Command = RoomCommand;

    fn run(&mut self, context: &mut Context, command: RoomCommand) -> Result<(), Failure> {
        match command {
            RoomCommand::Open {
                work,
                address,
                site,
            } => {
                self.room = Some(OpenRoom::open(
                    context,
                    work,
                    address.ok_or(Failure::NoNetwork)?,
                    site.as_deref(),
                )?);
                context.tell(Event::RoomOpened);
            }
            RoomCommand::Free(place) => {
                if let Some(change) = self.room.as_mut().and_then(|room| room.seating.free(place)) {
                    context.store.change(change);
                }
            }
            RoomCommand::Close => self.room = None,
        }
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        if let Some(room) = &mut self.room {
            room.answer_calls(context);
        }
        Ok(())
    }
}

impl OpenRoom {
    fn open(
        context: &mut Context,
        work: RoomWork,
        address: String,
        site: Option<&dyn SiteFiles>,
    ) -> Result<Self, Failure> {
        if !context.store.is_lasting() {
            return Err(Failure::RoomUnsaved);
        }
        let files = site.and_then(page::for_room).ok_or(Failure::NoSiteFiles)?;
        let door = platform::open_door(&address, files)
            .map_err(|error| Failure::CannotListen(address.clone(), error.into()))?;

        let ids = stored(context, work)?;
        Ok(Self {
            address,
            opened_at: context.now().timestamp(),
            is_reached: false,
            door,
            seating: Seating::read(context, &ids)?,
        })
    }

    /// All that has come is stored in one go, as each write waits for the disk.
    fn answer_calls(&mut self, context: &mut Context) {
        let calls = self.door.calls();
        if calls.is_empty() {
            return;
        }

        self.is_reached = true;
        let now = context.now().timestamp();
        let mut changes = Vec::new();
        let mut answer = |body: &[u8]| {
            serde_json::from_slice(body).map_or(Told::Refused, |asked| {
                self.seating.answer(asked, now, &mut changes)
            })
        };
        let answers: Vec<Told> = calls.iter().map(|call| answer(&call.body)).collect();
        changes.extend(
            self.seating
                .class_with_devices(context)
                .map(Change::PutClass),
        );

        // A call that is dropped is sent again.
        if changes.is_empty() || context.store.change(Change::Together(changes)) == Fate::Safe {
            for (call, told) in calls.into_iter().zip(answers) {
                (call.reply)(serde_json::to_vec(&told).unwrap_or_default());
            }
        }
    }

    /// Whether it has been open so long with no caller that something may be in the way.
    pub fn is_lonely(&self, now: Timestamp) -> bool {
        !self.is_reached && now.duration_since(self.opened_at) >= LONELY_AFTER
    }

    pub fn url(&self) -> &str {
        self.door.url()
    }

    pub fn short_url(&self) -> &str {
        self.door.short_url()
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seating.seats
    }

    /// The same work, to open at another address.
    pub fn work(&self) -> RoomWork {
        RoomWork::Set(self.seating.homework_ids())
    }
}

/// Stores the work if it is new, and returns the ids of its homework.
fn stored(context: &mut Context, work: RoomWork) -> Result<Vec<i64>, Failure> {
    match work {
        RoomWork::Set(ids) => Ok(ids),
        RoomWork::New(request, options, terms) => {
            let prepared = Prepared::of(context, *request, &options, terms)?;
            let id = prepared.homework.id();
            prepared.keep(context);
            Ok(vec![id])
        }
        RoomWork::File(file, class) => {
            let unreadable = |error| Failure::ClassFile(Some(file.name.clone()), error);
            let ClassFile::Homework { homework, accepted } =
                ClassFile::all_of(&file).remove(0).map_err(unreadable)?
            else {
                return Err(unreadable(ClassFileError::NotHomework));
            };

            let id = homework.id();
            let all = context.must_read(|db, _| db.all_homework())?;
            let known = all.into_iter().find(|summary| summary.id == id);
            // A pupil who could make it theirs could see its words, and take back a first attempt.
            if known.as_ref().is_some_and(|summary| !summary.is_teachers) {
                return Err(Failure::NotSetHere);
            }

            // Homework that was set for a group of this class stays that group's.
            let earlier = known.and_then(|summary| summary.assignment);
            let new_class =
                class.filter(|&class| earlier.is_none_or(|earlier| earlier.class != class));
            context.store.change(Change::SetHomework(
                homework,
                accepted,
                new_class.map(|class| Assignment {
                    class,
                    whom: Whom::Class,
                }),
            ));
            Ok(vec![id])
        }
    }
}
