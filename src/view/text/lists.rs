//! Storing a word file's lists from a terminal.

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Controller, Event, Failure, ListCommand, PreviewCommand, ReadOptions},
    platform::InputFile,
    wording::say,
};

/// Stores a file's list, or with `each` a list for each of its sections.
pub fn keep(
    controller: &mut Controller,
    terminal: &mut Terminal,
    file: InputFile,
    options: ReadOptions,
    each: bool,
) -> Result<(), Exit> {
    terminal.run(controller, PreviewCommand::Open(file, options.into()))?;
    let preview = controller.preview().ok_or(Failure::JobFailed)?;
    match preview.reading.as_ref().ok_or(Failure::JobFailed)? {
        Ok(reading) => reading
            .report
            .warnings
            .iter()
            .for_each(|warning| terminal.warn(&warning.to_string())),
        Err(error) => return Err(Failure::from(error.clone()).into()),
    }

    let unnamed = say!("unnamed-list");
    let has_several = each && preview.sections_to_keep().count() > 1;
    let command = if has_several {
        PreviewCommand::AcceptEach { unnamed }
    } else {
        PreviewCommand::Accept { unnamed }
    };

    // The window goes on with the list that it was using.
    let in_use = controller.settings().list.clone();
    for event in terminal.run(controller, command)? {
        match event {
            Event::SetKept { name, lists } => terminal.say(say!("set-kept", name, lists))?,
            Event::ListChosen(Some(name)) => terminal.say(say!("list-kept", name))?,
            _ => {}
        }
    }
    terminal
        .run(controller, ListCommand::Choose(in_use))
        .map(drop)
}
