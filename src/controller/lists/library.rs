//! The lists on offer, built in and stored, each under a name of its own.

use std::{cell::RefCell, iter};

use super::named::NamedList;
use crate::{
    builtin::{self, Level},
    controller::Failure,
    import::ReadOptions,
    model::{Dictionary, Game, Language, Lexicon, Rules},
    platform::InputFile,
    store::{Change, Fate, PRACTICE, Store, StoredList},
    untrusted::harmless,
};

/// What a daily's round is said to come from. No list may take the name.
pub(in crate::controller) const DAILY: &str = "daily";

/// A file's list, under the name that it will be stored by.
pub struct FileList {
    pub list: NamedList,
    source: String,
    options: ReadOptions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub name: String,
    pub size: usize,
    pub built_in: bool,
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
    /// Whether the list last kept failed to reach the disk.
    pub(in crate::controller) is_unstored: bool,
}

/// The name that a file's list is given.
pub(in crate::controller) fn name_of(file: &InputFile) -> String {
    harmless(&file.name.stem()).trim().to_owned()
}

pub(in crate::controller) fn stored_words(store: &Store, name: &str) -> Option<Lexicon> {
    store.read(|db| db.list(name)).flatten()
}

/// How a list was read from its file.
fn options_of(list: &StoredList) -> ReadOptions {
    serde_json::from_str(&list.overrides).unwrap_or_default()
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
        });
        let built_in = builtin::sizes(self.language).map(|(name, size)| ListInfo {
            name,
            size,
            built_in: true,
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

    /// How to read a file. With no options, one that was opened before is read as it was then.
    pub(in crate::controller) fn options_for(
        &self,
        file: &InputFile,
        options: &ReadOptions,
    ) -> ReadOptions {
        if *options != ReadOptions::default() {
            return options.clone();
        }
        self.read_from(file)
            .map(|(_, earlier)| earlier)
            .min_by_key(|earlier| (earlier.swap, earlier.sheets.len()))
            .unwrap_or_default()
    }

    /// The lists that mirror a file, and how each was read.
    fn read_from(&self, file: &InputFile) -> impl Iterator<Item = (&StoredList, ReadOptions)> {
        let source = file.origin.clone();
        let lists = self.stored.iter().filter(move |list| list.source == source);
        lists.map(|list| (list, options_of(list)))
    }

    /// The name of the list that mirrors these sheets of a file, this way round.
    pub(in crate::controller) fn name_for(
        &self,
        file: &InputFile,
        wanted: &ReadOptions,
    ) -> Option<&str> {
        let mut earlier = self
            .read_from(file)
            .filter(|(_, options)| options.swap == wanted.swap && options.sheets == wanted.sheets);
        earlier.next().map(|(list, _)| list.name.as_str())
    }

    /// Names a file's list. It will take the place of its earlier self, and never of another list.
    pub(in crate::controller) fn name_file(
        &mut self,
        store: &Store,
        mut list: NamedList,
        file: &InputFile,
        options: ReadOptions,
    ) -> FileList {
        self.refresh(store);
        match self.name_for(file, &options) {
            Some(earlier) => {
                earlier.clone_into(&mut list.name);
                list.lexicon.dictionary =
                    stored_words(store, earlier).and_then(|lexicon| lexicon.dictionary);
            }
            None => list.name = self.free_name(&list.name),
        }
        FileList {
            list,
            source: file.origin.clone(),
            options,
        }
    }

    pub(in crate::controller) fn keep_file(
        &mut self,
        store: &mut Store,
        file: FileList,
    ) -> NamedList {
        self.put(store, file.list, file.source, &file.options)
    }

    /// Stores a list that mirrors no file. It replaces nothing.
    pub(in crate::controller) fn keep_new(
        &mut self,
        store: &mut Store,
        mut list: NamedList,
    ) -> NamedList {
        self.refresh(store);
        list.name = self.free_name(&list.name);
        self.put(store, list, String::new(), &ReadOptions::default())
    }

    /// Stores an edited list. It no longer mirrors its file, so opening that file again cannot undo the edits.
    pub(in crate::controller) fn keep_edited(
        &mut self,
        store: &mut Store,
        mut list: NamedList,
        earlier_name: &str,
    ) -> NamedList {
        self.refresh(store);
        if list.name.to_lowercase() != earlier_name.to_lowercase() {
            list.name = self.free_name(&list.name);
        }
        if list.name != earlier_name {
            store.change(Change::RenameList {
                from: earlier_name.to_owned(),
                to: list.name.clone(),
            });
        }

        list.lexicon.dictionary =
            stored_words(store, &list.name).and_then(|lexicon| lexicon.dictionary);
        self.put(store, list, String::new(), &ReadOptions::default())
    }

    pub(in crate::controller) fn set_dictionary(
        &mut self,
        store: &mut Store,
        name: &str,
        dictionary: Option<Dictionary>,
    ) -> Result<(), Failure> {
        let mut list = self.load(store, name)?;
        let stored = self
            .stored(&list.name)
            .ok_or(Failure::DictionaryForBuiltIn)?;
        let options = options_of(stored);

        list.lexicon.dictionary = dictionary;
        self.put(store, list, stored.source.clone(), &options);
        Ok(())
    }

    pub(in crate::controller) fn remove(&mut self, store: &mut Store, name: &str) {
        store.change(Change::RemoveList(name.to_owned()));
        self.reload(store);
    }

    /// This name, or if it is taken, the name with the first number that is free.
    fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| {
            !name.is_empty()
                && !name.eq_ignore_ascii_case(DAILY)
                && !name.eq_ignore_ascii_case(PRACTICE)
                && !self.knows(name)
        };

        // One number more than there are lists, so that they cannot all be taken.
        let numbers = (2..).take(self.lists.len() + 1);
        let numbered = numbers.map(|number: usize| format!("{wanted} {number}").trim().to_owned());
        iter::once(wanted.to_owned())
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    fn put(
        &mut self,
        store: &mut Store,
        list: NamedList,
        source: String,
        options: &ReadOptions,
    ) -> NamedList {
        let about = StoredList {
            name: list.name.clone(),
            size: list.lexicon.list.len(),
            source,
            has_dictionary: list.lexicon.dictionary.is_some(),
            overrides: serde_json::to_string(options).unwrap_or_default(),
        };
        let fate = store.change(Change::list(about, &list.lexicon));
        self.is_unstored = fate != Fate::Safe;

        self.refresh(store);
        self.loaded.replace(Some(list.clone()));
        list
    }
}
