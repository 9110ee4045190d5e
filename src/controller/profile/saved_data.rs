//! The settings, and the store as a whole.

use std::path::{Path, PathBuf};

use crate::{
    controller::{
        Event, Failure, Library, Settings, activity::Activity, context::Context, lists::choice,
    },
    store::BackupError,
};

#[derive(Clone, Debug)]
pub enum DataCommand {
    Configure(Box<Settings>),
    /// Saves what a view has written.
    Write {
        path: PathBuf,
        text: String,
        replace: bool,
    },
    BackUp {
        path: PathBuf,
        replace: bool,
    },
    Restore(PathBuf),
    /// Tries at once to save any work that waits.
    Flush,
}

#[derive(Default)]
pub struct SavedData;

impl Activity for SavedData {
    type Command = DataCommand;

    fn run(&mut self, context: &mut Context, command: DataCommand) -> Result<(), Failure> {
        match command {
            DataCommand::Configure(settings) => context.configure(*settings),
            DataCommand::Write {
                path,
                text,
                replace,
            } => write(context, path, text, replace)?,
            DataCommand::BackUp { path, replace } => back_up(context, path, replace)?,
            DataCommand::Restore(path) => restore(context, path)?,
            DataCommand::Flush => context.store.flush(),
        }
        Ok(())
    }
}

fn write(context: &mut Context, path: PathBuf, text: String, replace: bool) -> Result<(), Failure> {
    let outcome = crate::import::save::save_with(&path, replace, |file| {
        std::io::Write::write_all(file, text.as_bytes())
    });
    context.tell_saved(path, outcome, |path| {
        DataCommand::Write {
            path,
            text,
            replace: true,
        }
        .into()
    })
}

fn back_up(context: &mut Context, path: PathBuf, replace: bool) -> Result<(), Failure> {
    let bytes = context
        .store
        .back_up()
        .map_err(|error| Failure::Backup(path.clone(), error))?;
    let outcome = crate::import::save::save_with(&path, replace, |file| {
        crate::platform::make_private(file)?;
        std::io::Write::write_all(file, &bytes)
    });
    context.tell_saved(path, outcome, |path| {
        DataCommand::BackUp {
            path,
            replace: true,
        }
        .into()
    })
}

fn restore(context: &mut Context, path: PathBuf) -> Result<(), Failure> {
    let restored = read_backup(&path).and_then(|backup| context.store.restore(&backup));
    let earlier = restored.map_err(|error| Failure::Backup(path, error))?;

    context.settings = Settings::read(&context.store);
    context.player.clone_from(&context.settings.player);
    context.is_enrolled = context.player.is_empty();
    let language = context.library.language();
    context.library = Library::new(&context.store);
    choice::take_up_language(context, language);

    // Whatever was in play belongs to the store that is gone.
    context.tell(Event::PlayerChanged);
    context.tell(Event::Restored { earlier });
    Ok(())
}

fn read_backup(path: &Path) -> Result<Vec<u8>, BackupError> {
    let unreadable = |error: std::io::Error| BackupError::Unreadable(error.into());
    if !std::fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(BackupError::NotABackup);
    }
    std::fs::read(path).map_err(unreadable)
}
