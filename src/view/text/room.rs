//! The room, opened from a terminal until the program is stopped.

use std::time::{Duration, Instant};

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{CabinCommand, Controller, RoomCommand, RoomWork, Seat},
    platform::{native, threads},
    view::args::{self, RoomArgs},
    wording::{self, say},
};

/// After so long with nobody there, the likely causes are told.
const LONELY: Duration = Duration::from_mins(1);

pub fn host(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: RoomArgs,
) -> Result<(), Exit> {
    let mut class = None;
    if let Some(name) = args.class {
        terminal.run(controller, CabinCommand::Visit(name))?;
        class = Some(controller.book().marks.class.id);
    }
    let work = RoomWork::File(args::word_file(&args.homework), class);
    let address = args
        .address
        .or_else(|| native::server::addresses().into_iter().next());
    terminal.run(
        controller,
        RoomCommand::Open {
            work,
            address,
            site: native::usual_site(),
        },
    )?;

    if let Some(room) = controller.room() {
        terminal.say(room.url())?;
        terminal.say(say!(
            "labelled",
            label = say!("room-type"),
            text = room.short_url()
        ))?;
        terminal.warn(&say!("terminal-room"));
    }
    follow(controller, terminal);
    Ok(())
}

/// Answers the pupils' devices, and prints a line whenever one has come further.
fn follow(controller: &mut Controller, terminal: &mut Terminal) {
    let mut lonely_since = Some(Instant::now());
    let mut told: Vec<Option<usize>> = Vec::new();

    while let Some(room) = controller.room() {
        told.resize(room.seats().len(), None);
        for (seat, told) in room.seats().iter().zip(&mut told) {
            if seat.is_taken() && told.replace(seat.answered) != Some(seat.answered) {
                // A reader who has gone away must not close the room on a class.
                _ = terminal.say(say!(
                    "labelled",
                    label = seat.name,
                    text = say!("stage-done", done = seat.answered, words = seat.words)
                ));
            }
        }
        _ = terminal.flush();
        if lonely_since
            .take_if(|since| since.elapsed() >= LONELY)
            .is_some()
            && !room.seats().iter().any(Seat::is_taken)
        {
            terminal.warn(&say!("room-nobody"));
        }

        // A call wakes this thread.
        threads::rest(LONELY);
        for event in controller.poll() {
            wording::events::news(&event)
                .iter()
                .for_each(|news| terminal.warn(news));
        }
    }
}
