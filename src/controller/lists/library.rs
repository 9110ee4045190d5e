//! The lists on offer, built in and stored, each under a name of its own.

mod keeping;
mod sets;

use std::cell::RefCell;

pub use keeping::{FileList, Kept};

use super::named::NamedList;
use crate::{
    builtin::{self, Level},
    controller::Failure,
    model::{Game, Language, Lexicon, Rules},
    platform::InputFile,
    store::{Member, Store, StoredList},
    untrusted::harmless,
};

/// What a daily's round is said to come from. No list may take the name.
pub(in crate::controller) const DAILY: &str = "daily";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub name: String,
    pub size: usize,
    pub built_in: bool,
    pub member: Option<Member>,
}

#[derive(Default)]
pub struct Library {
    /// The language of the built-in words on offer.
    language: Language,
    lists: Vec<ListInfo>,
    stored: Vec<StoredList>,
    /// The list last used, as a long one takes a while to load.
    loaded: RefCell<Option<NamedList>>,
    /// The list whose lack of a dictionary was last told.
    told_no_dictionary: Option<String>,
}

/// The name that a file's list is given.
pub(in crate::controller) fn name_of(file: &InputFile) -> String {
    harmless(&file.name.stem()).trim().to_owned()
}

pub(in crate::controller) fn stored_words(store: &Store, name: &str) -> Option<Lexicon> {
    store.read(|db| db.list(name)).flatten()
}

impl Library {
    pub(in crate::controller) fn new(store: &Store) -> Self {
        let mut library = Self::default();
        library.refresh(store);
        library
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Offers this language's built-in words, if it has any.
    pub(in crate::controller) fn set_language(&mut self, store: &Store, language: Language) {
        if language != self.language && builtin::has_words(language) {
            self.language = language;
            self.refresh(store);
        }
    }

    /// Whether there is a list of this name, on offer or built in for another language.
    pub(in crate::controller) fn knows(&self, name: &str) -> bool {
        self.find(name).is_some() || builtin::parts_of(name).is_some()
    }

    /// The lists on offer, the player's own first.
    pub fn lists(&self) -> &[ListInfo] {
        &self.lists
    }

    /// The list on offer by this name, whatever its case.
    pub fn find(&self, name: &str) -> Option<&ListInfo> {
        let name = name.to_lowercase();
        self.lists
            .iter()
            .find(|list| list.name.to_lowercase() == name)
    }

    pub fn has_dictionary(&self, name: &str) -> bool {
        self.stored(name).is_some_and(|list| list.has_dictionary)
    }

    /// The lengths that a row game can be played at, with the chosen list or its built-in one.
    pub(in crate::controller) fn lengths(
        &self,
        store: &Store,
        game: Game,
        level: Level,
        chosen: Option<&str>,
    ) -> Vec<usize> {
        if !Rules::new(game).has_rows() {
            return game.lengths().collect();
        }

        let list = match chosen {
            Some(name) => self.load(store, name).ok().map(|list| list.lexicon.list),
            None => builtin::default_for(game, level, self.language),
        };
        let is_playable =
            |&length: &usize| list.as_ref().is_none_or(|list| list.has_word_of(length));
        game.lengths().filter(is_playable).collect()
    }

    pub(in crate::controller) fn stored(&self, name: &str) -> Option<&StoredList> {
        self.stored.iter().find(|list| list.name == name)
    }

    /// Whether the player has just been told that this list has no dictionary.
    pub(in crate::controller) fn was_told_no_dictionary(&self, name: &str) -> bool {
        self.told_no_dictionary.as_deref() == Some(name)
    }

    pub(in crate::controller) fn note_told_no_dictionary(&mut self, name: &str) {
        self.told_no_dictionary = Some(name.to_owned());
    }

    /// Forgets what it has read, as another program may have changed any list.
    pub(in crate::controller) fn reload(&mut self, store: &Store) {
        self.loaded.take();
        self.refresh(store);
    }

    pub(in crate::controller) fn refresh(&mut self, store: &Store) {
        if let Some(stored) = store.read(|db| db.lists()) {
            self.stored = stored;
        }

        let stored = self.stored.iter().map(|list| ListInfo {
            name: list.name.clone(),
            size: list.size,
            built_in: false,
            member: list.member.clone(),
        });
        let built_in = builtin::sizes(self.language).map(|(name, size)| ListInfo {
            name,
            size,
            built_in: true,
            member: None,
        });
        self.lists = stored.chain(built_in).collect();
    }

    pub(in crate::controller) fn load(
        &self,
        store: &Store,
        name: &str,
    ) -> Result<NamedList, Failure> {
        let name = self.find(name).map_or(name, |list| &list.name).to_owned();
        if let Some(loaded) = self.loaded.borrow().as_ref()
            && loaded.name == name
        {
            return Ok(loaded.clone());
        }

        let lexicon =
            stored_words(store, &name).or_else(|| builtin::named(&name).map(Lexicon::new));
        let Some(lexicon) = lexicon else {
            return Err(Failure::NoSuchList(name));
        };

        let list = NamedList { name, lexicon };
        self.loaded.replace(Some(list.clone()));
        Ok(list)
    }
}
