//! The settings, and the store as a whole.

use crate::{
    controller::{
        Event, Failure, Library, Settings, activity::Activity, context::Context, lists::choice,
    },
    platform::{FileName, InputFile, OutputFile, Unreadable},
    store::{BackupError, Earlier},
};

#[derive(Clone, Debug)]
pub enum DataCommand {
    Configure(Box<Settings>),
    BackUp,
    Restore(InputFile),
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
            DataCommand::BackUp => back_up(context)?,
            DataCommand::Restore(file) => restore(context, &file)?,
            DataCommand::Flush => context.store.flush(),
        }
        Ok(())
    }
}

fn back_up(context: &mut Context) -> Result<(), Failure> {
    let bytes = context
        .store
        .back_up()
        .map_err(|_| Failure::StoreUnreadable)?;
    offer_backup(context, &format!("gangplank-{}", context.today()), bytes);
    Ok(())
}

/// Gives a view a backup to save, and returns its name.
fn offer_backup(context: &mut Context, title: &str, bytes: Vec<u8>) -> FileName {
    let file = OutputFile {
        is_private: true,
        ..OutputFile::new(title, "db", bytes)
    };
    let name = FileName(file.name.clone());
    context.tell(Event::BackedUp(file));
    name
}

fn restore(context: &mut Context, file: &InputFile) -> Result<(), Failure> {
    let restored = match &file.bytes {
        Ok(backup) => context.store.restore(backup),
        Err(Unreadable::System(cause)) => Err(BackupError::Unreadable(cause.clone())),
        Err(_) => Err(BackupError::NotABackup),
    };
    let earlier = restored.map_err(|error| Failure::Backup(file.name.clone(), error))?;

    context.settings = Settings::read(&context.store);
    context.player.clone_from(&context.settings.player);
    context.is_enrolled = context.player.is_empty();
    let language = context.library.language();
    context.library = Library::new(&context.store);
    choice::take_up_language(context, language);

    // Whatever was in play belongs to the store that is gone.
    context.tell(Event::PlayerChanged);
    let earlier = match earlier {
        Earlier::KeptAs(name) => name,
        Earlier::ToSave(bytes) => offer_backup(context, "gangplank-before-restore", bytes),
    };
    context.tell(Event::Restored { earlier });
    Ok(())
}
