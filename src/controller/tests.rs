//! What the tests of the controller share. Each has a real store.

mod browser;
mod dailies;
mod held_up;
pub mod homework;
mod lists;
mod released;
pub mod room;
mod rounds;
mod spelling;
mod trouble;
mod voyages;

use jiff::civil::date;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::path::Path;
use tempfile::tempdir;

use super::{context::Context, *};
use crate::{
    model::{
        Game, Guess, Keeper, Language, Status, WordList,
        tests::{random_guess, random_list, state},
    },
    platform::{
        InputFile, Spawn,
        native::{files, folder_at},
        threads,
    },
};

fn guess(controller: &mut Controller, text: &str) {
    let command = match Guess::of(text) {
        Guess::Letter(_) => RoundCommand::Letter(text.to_owned()),
        Guess::Word(_) => RoundCommand::Word(text.to_owned()),
    };
    controller.run(command).unwrap();
}

/// It is always noon on 15 December 2026, and chance follows from the seed.
pub fn surroundings(seed: u64) -> Surroundings {
    let noon = date(2026, 12, 15).at(12, 0, 0, 0).in_tz("UTC").unwrap();
    Surroundings {
        clock: Box::new(move || noon.clone()),
        rng: StdRng::seed_from_u64(seed),
        ..Surroundings::real()
    }
}

/// Each has a seed of its own, as two programs on one store would.
pub fn open(folder: Option<&Path>) -> Controller {
    thread_local!(static SEEDS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    Controller::new(
        folder.map(folder_at),
        surroundings(SEEDS.replace(SEEDS.get() + 1)),
    )
}

fn input(path: impl AsRef<Path>) -> InputFile {
    files::read(path.as_ref(), u64::from(u32::MAX))
}

fn stored_round(controller: &mut Controller, key: RoundKey) -> crate::model::Round {
    let saved = controller.context.store.read(|db| db.round(key));
    saved.unwrap().unwrap().round
}

/// Runs a command, and any job that it starts.
fn finish(controller: &mut Controller, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
    let mut events = controller.run(command)?;
    events.extend(controller.wait(|_| {}));
    Ok(events)
}

fn has_news(controller: &mut Controller) -> bool {
    controller
        .poll()
        .iter()
        .any(|event| matches!(event, Event::Store(_)))
}

fn friend(game: Game, secret: &str) -> RoundCommand {
    Request {
        secret: Secret::Friend {
            secret: secret.to_owned(),
            hint: None,
        },
        ..Request::new(game)
    }
    .into()
}

fn win(controller: &mut Controller) {
    let model = controller.round().unwrap().model();
    let (secret, has_rows) = (model.hidden(), model.rules().has_whole_guesses());
    if has_rows {
        guess(controller, &secret);
    } else {
        crate::model::graphemes(&secret).for_each(|letter| guess(controller, letter));
    }
}

fn keep(controller: &mut Controller, name: &str, words: &[&str]) {
    let (name, list) = (
        name.to_owned(),
        WordList::new(Language::English, words.iter().map(|&word| (word, None))),
    );
    let Context { library, store, .. } = &mut controller.context;
    library.keep_edited(store, NamedList::new(&name, list), &name);
    controller.run(ListCommand::Choose(Some(name))).unwrap();
}
