//! Changes to a class: who is in it, in which group, and whose each device is.

use rand::RngExt;

use super::book::{self, Book};
use crate::{
    controller::{Failure, context::Context},
    import::Source,
    model::class::{Class, MOST_CHILDREN, Pupil},
    platform::InputFile,
    store::Change,
    untrusted::single_spaced,
};

#[derive(Clone, Debug)]
pub enum RegisterCommand {
    /// Makes the class of this name if there is none, and adds a register to it.
    Enrol {
        class: String,
        register: Option<Register>,
    },
    /// Adds a register to the class in hand.
    Add(Register),
    Rename(String),
    Edit {
        child: i64,
        name: String,
        group: String,
    },
    /// Says whose a result is. `None` is someone from outside the class.
    Match {
        token: i64,
        child: Option<i64>,
    },
    /// Erases a child, with all their results.
    EraseChild(i64),
    /// Erases the class, with its homework and its children's results.
    EraseClass,
}

#[derive(Clone, Debug)]
pub enum Register {
    File(InputFile),
    Typed(String),
}

/// Returns the id of a class that is to be taken up.
pub fn run(
    context: &mut Context,
    book: &Book,
    command: RegisterCommand,
) -> Result<Option<i64>, Failure> {
    let mut class = book.marks.settled_class();
    let mut changes = Vec::new();

    match command {
        RegisterCommand::Enrol { class, register } => {
            return enrol(context, book, &class, register).map(Some);
        }
        RegisterCommand::Add(register) => {
            return enrol(context, book, &class.name, Some(register)).map(Some);
        }
        RegisterCommand::Rename(name) => {
            class.name = tidy_name(&name)?;
            if book::class_named(&book.classes, &name).is_some_and(|other| other.id != class.id) {
                return Err(Failure::ClassNameTaken);
            }
        }
        RegisterCommand::Edit { child, name, group } => {
            let group = class
                .group_named(&group)
                .map_or_else(|| single_spaced(&group), str::to_owned);
            if let Some(child) = class.children.iter_mut().find(|known| known.id == child) {
                child.name = tidy_name(&name)?;
                child.move_to(group, context.today());
            }
        }
        RegisterCommand::Match { token, child } => class.devices.extend(
            book.marks
                .matches_with(token, child)
                .into_iter()
                .map(|key| (key, child)),
        ),
        RegisterCommand::EraseChild(id) => {
            changes = erasures(book, |pupil| pupil.whose.child() == Some(id));
            let devices = class
                .devices
                .iter()
                .filter(|&(_, &child)| child == Some(id));
            changes.extend(devices.map(|(&device, _)| Change::ForgetDevice {
                identity: device,
                class: class.id,
            }));
            class.erase(id);
        }
        RegisterCommand::EraseClass => {
            changes = erasures(book, |pupil| pupil.whose.child().is_some());
            changes.extend(class.devices.keys().map(|&device| Change::ForgetDevice {
                identity: device,
                class: class.id,
            }));
            changes.push(Change::RemoveClass(class.id));
        }
    }

    let is_erased = matches!(changes.last(), Some(Change::RemoveClass(_)));
    if book.has_register && !is_erased {
        changes.push(Change::PutClass(class));
    }
    context.store.change(Change::Together(changes));
    Ok(None)
}

fn tidy_name(typed: &str) -> Result<String, Failure> {
    Some(single_spaced(typed))
        .filter(|name| !name.is_empty())
        .ok_or(Failure::NoName)
}

/// What erases these results. Those of a player on this computer go with the player, unless that is
/// the unnamed one, who is whoever owns the computer.
fn erasures(book: &Book, is_erased: impl Fn(&Pupil) -> bool) -> Vec<Change> {
    let erased = book.marks.results().filter(|(_, pupil)| {
        is_erased(pupil) && !(pupil.plays_here && pupil.typed_name.is_empty())
    });
    let changes = erased.map(|(marking, pupil)| {
        if pupil.plays_here {
            Change::RemovePlayer(pupil.typed_name.clone())
        } else {
            Change::RemoveResult {
                homework: marking.id,
                token: pupil.token,
            }
        }
    });
    changes.collect()
}

fn enrol(
    context: &mut Context,
    book: &Book,
    name: &str,
    register: Option<Register>,
) -> Result<i64, Failure> {
    let mut class = match book::class_named(&book.classes, name) {
        Some(known) => Book::read(context, Some(known.id))?.marks.settled_class(),
        None => Class {
            id: context.rng().random(),
            name: tidy_name(name)?,
            ..Class::default()
        },
    };

    if let Some(register) = register {
        let source = match register {
            Register::File(file) => Source::of(&file)?,
            Register::Typed(text) => Source::pasted(text),
        };
        let children = source.read_register(&class.groups())?;
        if children.is_empty() {
            return Err(Failure::NoNames);
        }

        class.enrol(children, context.today(), || context.rng().random());
        if class.children.len() > MOST_CHILDREN {
            return Err(Failure::TooManyNames(MOST_CHILDREN));
        }
    }

    let id = class.id;
    context.store.change(Change::PutClass(class));
    Ok(id)
}
