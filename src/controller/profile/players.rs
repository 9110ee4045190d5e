//! Who is playing. Each player has a name of their own on one computer, so a second Sam is Sam 2.

use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

use crate::{
    controller::{Event, Failure, Settings, activity::Activity, context::Context},
    model::voyage::LONGEST_NAME,
    store::Change,
    untrusted::{harmless, single_spaced},
};

/// The most names on one register. A longer text is refused whole.
const MOST_AT_ONCE: usize = 200;

/// A change of player, or to the players. An empty name is someone playing alone.
#[derive(Clone, Debug)]
pub enum PlayerCommand {
    /// Switches player for this run only. A new name is stored with the first thing that they play.
    Visit(String),
    /// Switches player for the next time that the window opens, too.
    Switch(String),
    /// Names on lines of their own, or between commas.
    AddAll(String),
    Rename {
        from: String,
        to: String,
    },
    Remove(String),
}

#[derive(Default)]
pub struct Players;

impl Activity for Players {
    type Command = PlayerCommand;

    fn run(&mut self, context: &mut Context, command: PlayerCommand) -> Result<(), Failure> {
        match command {
            PlayerCommand::Visit(name) => switch_to(context, &name),
            PlayerCommand::Switch(name) => {
                switch_to(context, &name);
                context.enrol();
                remember_player(context, context.player.clone());
            }
            PlayerCommand::AddAll(register) => add_all(context, &register)?,
            PlayerCommand::Rename { from, to } => rename(context, from, tidy(&to))?,
            PlayerCommand::Remove(name) => {
                context.store.change(Change::RemovePlayer(name.clone()));
                replace_name(context, &name, "");
            }
        }
        Ok(())
    }
}

/// A name without its case. Turkish has a dotted and a dotless I in both cases, so all four are one.
fn folded(name: &str) -> String {
    let composed: String = single_spaced(name).nfc().collect();
    composed.to_uppercase().replace('İ', "I")
}

/// The player whose name this is, whatever its case.
pub fn namesake<'a>(players: &'a [String], name: &str) -> Option<&'a str> {
    let wanted = folded(name);
    let exact = players.iter().find(|known| *known == name);
    let found = exact.or_else(|| players.iter().find(|known| folded(known) == wanted));
    found.map(String::as_str)
}

/// This name, or if a player has it, the name with the first number that is free.
pub fn free_name(players: &[String], name: &str) -> String {
    let name = tidy(name);
    let mut names = (1..=players.len() + 1).map(|number| numbered(&name, number));
    names
        .find(|name| namesake(players, name).is_none())
        .unwrap_or(name)
}

fn numbered(name: &str, number: usize) -> String {
    match number {
        1 => name.to_owned(),
        _ => format!("{name} {number}"),
    }
}

fn tidy(name: &str) -> String {
    let name: String = name.trim().chars().take(LONGEST_NAME).collect();
    single_spaced(&name)
}

fn names_in(register: &str) -> Vec<String> {
    // On a register of several lines, a comma is inside a name: "Smith, Jo".
    let separators: &[char] = if register.trim().contains(['\n', '\r']) {
        &['\n', '\r']
    } else {
        &[',', ';', '\t']
    };
    let names = register
        .split(separators)
        .map(tidy)
        .filter(|name| !name.is_empty());
    names.take(MOST_AT_ONCE + 1).collect()
}

/// Adds the players on a register. Two of one name are two players, and pasting it again adds nobody.
fn add_all(context: &mut Context, register: &str) -> Result<(), Failure> {
    let names = names_in(register);
    if names.len() > MOST_AT_ONCE {
        return Err(Failure::TooManyNames(MOST_AT_ONCE));
    }
    let known = context.must_read(|db, _| db.players())?;

    let mut listed = Vec::new();
    for name in names {
        listed.push(free_name(&listed, &name));
    }
    listed.retain(|name| namesake(&known, name).is_none());

    let players = listed
        .into_iter()
        .map(|name| (name, context.rng().random()))
        .collect();
    context.store.change(Change::AddPlayers(players));
    Ok(())
}

fn rename(context: &mut Context, from: String, to: String) -> Result<(), Failure> {
    let mut others = context.must_read(|db, _| db.players())?;
    others.retain(|other| *other != from);
    if to.is_empty() || namesake(&others, &to).is_some() {
        return Err(Failure::NameTaken);
    }

    context.store.change(Change::RenamePlayer {
        from: from.clone(),
        to: to.clone(),
    });
    replace_name(context, &from, &to);
    Ok(())
}

/// Puts `by` in place of a name that has gone, as the current player and as the remembered one.
fn replace_name(context: &mut Context, gone: &str, by: &str) {
    if context.player == gone {
        switch_to(context, by);
    }
    if context.settings.player == gone {
        remember_player(context, by.to_owned());
    }
}

fn remember_player(context: &mut Context, player: String) {
    context.configure(Settings {
        player,
        ..context.settings.clone()
    });
}

fn switch_to(context: &mut Context, name: &str) {
    let name = harmless(name);
    let name = name.trim();
    let players = context.read(|db, _| db.players()).unwrap_or_default();
    let known = namesake(&players, name);

    context.is_enrolled = name.is_empty() || known.is_some();
    let name = known.unwrap_or(name);
    if name != context.player {
        name.clone_into(&mut context.player);
        context.tell(Event::PlayerChanged);
    }
}
