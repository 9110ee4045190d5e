//! What a player does with the lists on offer: choosing, removing, saving, and giving a dictionary.

use crate::{
    controller::{
        Event, Failure, Settings,
        activity::Activity,
        context::Context,
        job::{self, Job},
    },
    import::{ReadError, ReadOptions, Source, save},
    model::{Dictionary, Game, Language},
    platform::{InputFile, OutputFile},
    store::Change,
};

#[derive(Clone, Debug)]
pub enum ListCommand {
    /// Chooses the list to play. `None` goes back to each game's built-in list.
    Choose(Option<String>),
    /// The language of the built-in words and the dailies, for this run only.
    VisitLanguage(Language),
    /// Goes back to the language that was last chosen. The one given is the system's, for a first start.
    TakeUpLanguage(Language),
    /// The language for good, and back to each game's built-in list.
    ChooseLanguage(Language),

    Remove(String),
    RenameSet {
        from: String,
        to: String,
    },
    /// Moves a list one place up in its set.
    MoveUp(String),
    RemoveSet(String),
    Export(String),
    /// Gives the chosen list a dictionary. `None` takes its dictionary off.
    AttachDictionary(Option<InputFile>),
    StopAttaching,
}

#[derive(Default)]
pub struct Lists {
    attaching: Option<Job<Result<Attachment, ReadError>>>,
}

/// A dictionary, or the lack of one, for the list of this name.
struct Attachment {
    list: String,
    dictionary: Option<Dictionary>,
}

pub fn choose(context: &mut Context, list: Option<String>) -> Result<(), Failure> {
    let list = match list {
        Some(name) => Some(context.library.load(&context.store, &name)?.name),
        None => None,
    };

    let mut settings = Settings {
        list: list.clone(),
        ..context.settings.clone()
    };
    forget_unplayable_lengths(context, &mut settings);

    context.tell(Event::ListChosen(list));
    context.configure(settings);
    Ok(())
}

/// Forgets each length that was remembered for another list, and that the chosen one lacks.
fn forget_unplayable_lengths(context: &Context, settings: &mut Settings) {
    let Context { library, store, .. } = context;
    let list = settings.list.as_deref();
    for game in Game::ALL {
        if let Some(options) = settings.games.get_mut(game.id())
            && let Some(length) = options.length
            && !library
                .lengths(store, game, options.level, list)
                .contains(&length)
        {
            options.length = None;
        }
    }
}

fn keep_language(context: &mut Context, language: Language) {
    context.library.set_language(&context.store, language);
    context.configure(Settings {
        language: Some(language.code().to_owned()),
        ..context.settings.clone()
    });
    context.tell(Event::LanguageChanged);
}

pub(in crate::controller) fn take_up_language(context: &mut Context, system: Language) {
    let chosen = context
        .settings
        .language
        .as_deref()
        .and_then(Language::from_code);
    if let Some(language) = chosen {
        keep_language(context, language);
    } else if context.store.read(|db| db.settings()).is_some() {
        keep_language(context, system);
    } else {
        // The store cannot be read, and may hold a choice.
        context.library.set_language(&context.store, system);
    }
}

impl Activity for Lists {
    type Command = ListCommand;

    fn run(&mut self, context: &mut Context, command: ListCommand) -> Result<(), Failure> {
        match command {
            ListCommand::Choose(name) => choose(context, name),
            ListCommand::VisitLanguage(language) => {
                context.library.set_language(&context.store, language);
                context.tell(Event::LanguageChanged);
                Ok(())
            }
            ListCommand::TakeUpLanguage(system) => {
                take_up_language(context, system);
                Ok(())
            }
            ListCommand::ChooseLanguage(language) => {
                keep_language(context, language);
                choose(context, None)
            }

            ListCommand::Remove(name) => {
                context.library.remove(&mut context.store, &name);
                let chosen = context.settings.list.clone();
                let rechosen = choose(context, chosen.filter(|chosen| *chosen != name));
                context.tell_if_failed(rechosen);
                Ok(())
            }
            ListCommand::RenameSet { from, to } => {
                context.library.rename_set(&mut context.store, from, &to)
            }
            ListCommand::MoveUp(name) => {
                context.library.move_up(&mut context.store, &name);
                Ok(())
            }
            ListCommand::RemoveSet(name) => {
                context.store.change(Change::RemoveSet(name));
                context.library.reload(&context.store);
                let chosen = context.settings.list.clone();
                let rechosen = choose(
                    context,
                    chosen.filter(|chosen| context.library.knows(chosen)),
                );
                context.tell_if_failed(rechosen);
                Ok(())
            }
            ListCommand::Export(name) => {
                let list = context.library.load(&context.store, &name)?.lexicon.list;
                let file = OutputFile::new(&name, "csv", save::csv_of(&list));
                context.tell(Event::ListExported(file));
                Ok(())
            }
            ListCommand::AttachDictionary(file) => self.attach(context, file),
            ListCommand::StopAttaching => {
                self.attaching = None;
                Ok(())
            }
        }
    }

    /// Attaches a dictionary that has been read. The list is loaded only now, as it may have been edited or removed meanwhile.
    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        let finished = job::finish(&mut self.attaching)?;
        let Some(Attachment { list, dictionary }) = finished.transpose()? else {
            return Ok(());
        };

        let words = dictionary.as_ref().map(|dictionary| dictionary.0.len());
        context
            .library
            .set_dictionary(&mut context.store, &list, dictionary)?;
        if let Some(words) = words {
            context.tell(Event::DictionaryAttached { list, words });
        }
        Ok(())
    }
}

impl Lists {
    fn attach(&mut self, context: &mut Context, file: Option<InputFile>) -> Result<(), Failure> {
        let chosen = context
            .settings
            .list
            .as_deref()
            .ok_or(Failure::NoListChosen)?;
        let list = context
            .library
            .stored(chosen)
            .ok_or(Failure::DictionaryForBuiltIn)?
            .name
            .clone();

        self.attaching = Some(context.spawn(move |progress| {
            let read = |file: InputFile| Source::of(&file)?.read(&ReadOptions::default(), progress);
            let report = file.map(read).transpose()?;
            Ok(Attachment {
                list,
                dictionary: report.map(|report| Dictionary::of(&report.list)),
            })
        }));
        Ok(())
    }

    pub fn progress(&self) -> Option<f32> {
        self.attaching.as_ref().map(Job::fraction)
    }
}
