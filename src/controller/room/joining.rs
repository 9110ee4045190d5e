//! The room from a pupil's device. Play never waits for it: each answer is stored here first, and sent when it can be.

use std::collections::HashMap;

use crate::{
    classwork::{
        ClassFile,
        room::{Asked, Told},
    },
    controller::{Event, Failure, RoundEvent, activity::Activity, context::Context},
    store::Change,
};

#[derive(Clone, Debug)]
#[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
pub enum JoinCommand {
    /// The page has come from a room.
    Enter,
    /// Asks for the current player's name in it.
    Sit,
    /// What it has answered. `None` if it has closed.
    Heard(Option<String>),
}

/// A player, and the id of some homework of theirs.
type Work = (String, i64);

#[derive(Default)]
pub struct Joining {
    pub is_in_room: bool,
    /// The names, each with whether it is taken. `None` until they have come.
    pub roll: Option<Vec<(String, bool)>>,
    /// How many answers the room has stored. What it has refused is never sent again.
    kept: HashMap<Work, usize>,
    on_its_way: Option<Work>,
}

impl Activity for Joining {
    type Command = JoinCommand;

    fn run(&mut self, context: &mut Context, command: JoinCommand) -> Result<(), Failure> {
        match command {
            JoinCommand::Enter => {
                self.is_in_room = true;
                ask(context, &Asked::Roll);
            }
            JoinCommand::Sit => {
                let identity = context
                    .must_read(|db, player| db.identity_of(player))?
                    .ok_or(Failure::NoName)?;
                ask(
                    context,
                    &Asked::Sit {
                        name: context.player.clone(),
                        identity,
                    },
                );
            }
            JoinCommand::Heard(text) => self.take_in(
                context,
                text.and_then(|text| serde_json::from_str(&text).ok()),
            ),
        }
        self.send_answers(context);
        Ok(())
    }

    fn hear(&mut self, context: &mut Context, event: &Event) -> Result<(), Failure> {
        if matches!(
            event,
            Event::Round(RoundEvent::Ended(_)) | Event::VoyageReady(_)
        ) {
            self.send_answers(context);
        }
        Ok(())
    }
}

fn ask(context: &mut Context, asked: &Asked) {
    context.tell(Event::RoomCalled(
        serde_json::to_string(asked).unwrap_or_default(),
    ));
}

impl Joining {
    fn take_in(&mut self, context: &mut Context, told: Option<Told>) {
        match told {
            Some(Told::Roll(names)) => self.roll = Some(names),
            Some(Told::Seated(text)) => {
                self.kept.clear();
                if let Ok(file) = ClassFile::all_in(text.as_bytes()).remove(0) {
                    context.tell(Event::Seated(Box::new(file)));
                }
            }
            Some(Told::Taken) => {
                context.tell(Event::Failed(Failure::SeatTaken));
                ask(context, &Asked::Roll);
            }
            Some(Told::Kept(answers)) => self.note_kept(context, answers),
            Some(Told::Refused) => self
                .kept
                .extend(self.on_its_way.take().map(|work| (work, usize::MAX))),
            None if self.is_in_room => {
                *self = Self::default();
                context.tell(Event::Failed(Failure::RoomClosed));
            }
            None => {}
        }
    }

    fn note_kept(&mut self, context: &mut Context, answers: usize) {
        let Some((player, homework)) = self.on_its_way.take() else {
            return;
        };
        self.kept.insert((player.clone(), homework), answers);

        let first = context
            .store
            .read(|db| db.first_attempt(&player, homework))
            .flatten();
        if first.is_some_and(|attempt| attempt.rounds.len() == answers) {
            context
                .store
                .change(Change::NoteHandedIn { player, homework });
        }
    }

    /// Sends one attempt that the room lacks some of. On a shared tablet it may be an earlier player's.
    fn send_answers(&mut self, context: &mut Context) {
        if !self.is_in_room || self.on_its_way.is_some() {
            return;
        }

        let unsent = context.store.read(|db| {
            for work in db.not_handed_in()? {
                let kept = self.kept.get(&work).copied().unwrap_or(0);
                if let Some(attempt) = db
                    .attempt_so_far(&work.0, work.1)?
                    .filter(|attempt| attempt.rounds.len() > kept)
                {
                    return Ok(Some((work, attempt)));
                }
            }
            Ok(None)
        });
        if let Some((work, attempt)) = unsent.flatten() {
            ask(
                context,
                &Asked::Answers {
                    homework: work.1,
                    attempt,
                },
            );
            self.on_its_way = Some(work);
        }
    }
}
