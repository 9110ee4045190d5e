//! Who is playing.

use super::{Event, Failure, Settings, context::Context};
use crate::{model::voyage::LONGEST_NAME, untrusted::harmless};

const MOST_AT_ONCE: usize = 200;

/// An empty name is someone playing alone.
#[derive(Clone, Debug)]
pub enum PlayerCommand {
    /// For this run only.
    Visit(String),
    /// For the next time that the window opens, too.
    Switch(String),
    /// Names on lines of their own, or between commas.
    AddAll(String),
    Rename {
        from: String,
        to: String,
    },
    Remove(String),
}

pub(super) fn run(context: &mut Context, command: PlayerCommand) -> Result<(), Failure> {
    match command {
        PlayerCommand::Visit(name) => seat(context, &name),
        PlayerCommand::Switch(name) => switch(context, &name),
        PlayerCommand::AddAll(text) => {
            // On a register, a comma is inside a name: "Smith, Jo".
            let marks: &[char] = if text.trim().contains(['\n', '\r']) {
                &['\n', '\r']
            } else {
                &[',', ';', '\t']
            };
            let names: Vec<String> = text
                .split(marks)
                .map(tidy)
                .filter(|name| !name.is_empty())
                .take(MOST_AT_ONCE + 1)
                .collect();
            if names.len() > MOST_AT_ONCE {
                return Err(Failure::TooManyNames(MOST_AT_ONCE));
            }
            names
                .iter()
                .for_each(|name| _ = context.store.add_player(name));
            context.tell(Event::PlayersEdited);
        }
        PlayerCommand::Rename { from, to } => {
            let to = tidy(&to);
            if to.is_empty()
                || context
                    .store
                    .players()
                    .iter()
                    .any(|other| *other != from && other.to_lowercase() == to.to_lowercase())
            {
                return Err(Failure::NameTaken);
            }
            context.store.rename_player(&from, &to);
            replace(context, &from, &to);
        }
        PlayerCommand::Remove(name) => {
            context.store.remove_player(&name);
            replace(context, &name, "");
        }
    }
    Ok(())
}

fn tidy(name: &str) -> String {
    let name: String = name.trim().chars().take(LONGEST_NAME).collect();
    harmless(&name)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn switch(context: &mut Context, name: &str) {
    seat(context, name);
    context.configure(Settings {
        player: context.player.clone(),
        ..context.settings.clone()
    });
}

/// Leaves no mention of a name that has gone.
fn replace(context: &mut Context, gone: &str, by: &str) {
    if context.player == gone {
        seat(context, by);
    }
    if context.settings.player == gone {
        context.configure(Settings {
            player: by.to_owned(),
            ..context.settings.clone()
        });
    }
    context.tell(Event::PlayersEdited);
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
