//! Naming a player's lists and storing them, so that none takes the place of another by chance.

use std::iter;

use super::{DAILY, Library, stored_words};
use crate::{
    controller::{Failure, NamedList},
    import::ReadOptions,
    model::Dictionary,
    platform::InputFile,
    store::{Change, Fate, PRACTICE, Store, StoredList},
};
use std::cmp::Reverse;

/// A file's list, under the name that it will be stored by.
pub struct FileList {
    pub list: NamedList,
    source: String,
    options: ReadOptions,
}

/// A list under the name that it was given.
pub struct Kept {
    pub list: NamedList,
    /// Whether it will outlive the program.
    pub is_safe: bool,
}

/// How a list was read from its file.
fn options_of(list: &StoredList) -> ReadOptions {
    serde_json::from_str(&list.overrides).unwrap_or_default()
}

impl Library {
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
            .min_by_key(|earlier| {
                (
                    earlier.swap,
                    earlier.sheets.len(),
                    Reverse(earlier.corrections.len()),
                )
            })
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
        let mut earlier = self.read_from(file).filter(|(list, options)| {
            list.member.is_none() && options.swap == wanted.swap && options.sheets == wanted.sheets
        });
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

    pub(in crate::controller) fn keep_file(&mut self, store: &mut Store, file: FileList) -> Kept {
        self.put(store, file.list, file.source, &file.options)
    }

    /// Stores a list that mirrors no file. It replaces nothing.
    pub(in crate::controller) fn keep_new(
        &mut self,
        store: &mut Store,
        mut list: NamedList,
    ) -> Kept {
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
    ) -> Kept {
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
    pub(super) fn free_name(&self, wanted: &str) -> String {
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
    ) -> Kept {
        let about = StoredList {
            name: list.name.clone(),
            size: list.lexicon.list.len(),
            source,
            has_dictionary: list.lexicon.dictionary.is_some(),
            overrides: serde_json::to_string(options).unwrap_or_default(),
            member: None,
        };
        let fate = store.change(Change::list(about, &list.lexicon));

        self.refresh(store);
        self.loaded.replace(Some(list.clone()));
        Kept {
            list,
            is_safe: fate == Fate::Safe,
        }
    }
}
