//! The one shape of everything that the controller does.

use super::{Event, Failure, context::Context};

/// Something that a player does, with its own state and commands.
pub trait Activity: Default {
    type Command;

    /// Carries out a command. One that fails has changed nothing, unless the failure is
    /// [`Failure::NotStored`]: that change is in memory alone, and the window must not close on it.
    fn run(&mut self, context: &mut Context, command: Self::Command) -> Result<(), Failure>;

    /// Takes in the answers of its jobs that have ended.
    fn poll(&mut self, _context: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    /// Follows what any activity has told, before a view hears of it.
    fn hear(&mut self, _context: &mut Context, _event: &Event) -> Result<(), Failure> {
        Ok(())
    }
}
