//! Who is playing.

use super::{Event, Settings, context::Context};
use crate::untrusted::harmless;

/// An empty name is someone playing alone.
#[derive(Clone, Debug)]
pub enum PlayerCommand {
    /// For this run only.
    Visit(String),
    /// For the next time that the window opens, too.
    Switch(String),
}

pub(super) fn run(context: &mut Context, command: PlayerCommand) {
    match command {
        PlayerCommand::Visit(name) => seat(context, &name),
        PlayerCommand::Switch(name) => {
            seat(context, &name);
            context.configure(Settings {
                player: context.player.clone(),
                ..context.settings.clone()
            });
        }
    }
}

fn seat(context: &mut Context, name: &str) {
    let name = match harmless(name).trim() {
        "" => String::new(),
        name => context.store.add_player(name),
    };
    if name != context.player {
        context.player = name;
        context.tell(Event::PlayerChanged);
    }
}
