//! A file's sections, kept as one named set of lists.

use std::collections::{HashMap, HashSet};

use super::{Library, ListInfo, stored_words};
use crate::{
    controller::failure::Failure,
    import::{ReadOptions, Section},
    model::Lexicon,
    store::{Change, Fate, SetList, Store, StoredList},
    untrusted::single_spaced,
};

impl Library {
    /// Each set's name, with its lists in their order.
    pub fn sets(&self) -> impl Iterator<Item = (&str, &[ListInfo])> {
        fn set_of(list: &ListInfo) -> Option<&str> {
            list.member.as_ref().map(|member| member.set.as_str())
        }
        let runs = self
            .lists
            .chunk_by(|one, other| set_of(one) == set_of(other));
        runs.filter_map(|lists| Some((set_of(&lists[0])?, lists)))
    }

    pub fn set(&self, name: &str) -> &[ListInfo] {
        self.sets()
            .find(|&(set, _)| set == name)
            .map_or(&[], |(_, lists)| lists)
    }

    /// The set that was kept from the file at this place. Pasted text has none.
    pub(in crate::controller) fn set_from(&self, source: &str) -> Option<&str> {
        let mut mirrors = self
            .stored
            .iter()
            .filter(|list| !source.is_empty() && list.source == source);
        mirrors.find_map(|list| Some(list.member.as_ref()?.set.as_str()))
    }

    /// Stores sections as a set, or brings up to date the set that their file gave before. Returns its name.
    /// A list that has been edited since is left as it is.
    pub(in crate::controller) fn keep_set(
        &mut self,
        store: &mut Store,
        wanted: &str,
        sections: &[Section],
        source: &str,
        options: &ReadOptions,
    ) -> Result<String, Failure> {
        self.refresh(store);
        let name = self
            .set_from(source)
            .map_or_else(|| self.free_set_name(wanted), str::to_owned);
        let members = self
            .stored
            .iter()
            .filter_map(|list| Some((list.member.as_ref()?, list)));
        let mut earlier: HashMap<&str, &StoredList> = members
            .filter(|(member, _)| member.set == name)
            .map(|(member, list)| (member.section.as_str(), list))
            .collect();

        let overrides = serde_json::to_string(options).unwrap_or_default();
        let mut given = HashSet::new();
        let mut lists = Vec::new();
        for section in sections {
            let mut lexicon = Lexicon::new(section.list.clone());
            let list_name = match earlier.remove(section.name.as_str()) {
                Some(edited) if edited.source != source => continue,
                Some(list) => {
                    lexicon.dictionary =
                        stored_words(store, &list.name).and_then(|stored| stored.dictionary);
                    list.name.clone()
                }
                None => self.member_name(&name, &section.name, &mut given),
            };
            let about = StoredList {
                name: list_name,
                size: section.list.len(),
                source: source.to_owned(),
                overrides: overrides.clone(),
                has_dictionary: lexicon.dictionary.is_some(),
                member: None,
            };
            lists.push(SetList::new(about, &section.name, &lexicon));
        }

        let is_gone = |list: &&StoredList| options.sheets.is_empty() && list.source == source;
        let gone = earlier
            .into_values()
            .filter(is_gone)
            .map(|list| list.name.clone())
            .collect();
        let fate = store.change(Change::PutSet {
            name: name.clone(),
            lists,
            gone,
        });
        self.reload(store);
        if fate == Fate::Refused {
            Err(Failure::NotStored)
        } else {
            Ok(name)
        }
    }

    /// A list is called as its section is, unless another has that name. `given` are the names that are not stored yet.
    fn member_name(&self, set: &str, section: &str, given: &mut HashSet<String>) -> String {
        let mut wanted = section.to_owned();
        loop {
            let name = self.free_name(&wanted);
            if (name == section || wanted != section) && given.insert(name.to_lowercase()) {
                return name;
            }
            wanted = format!("{set} – {wanted}");
        }
    }

    fn has_set(&self, name: &str) -> bool {
        self.sets()
            .any(|(set, _)| set.to_lowercase() == name.to_lowercase())
    }

    fn free_set_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.has_set(&name) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }

    pub(in crate::controller) fn rename_set(
        &mut self,
        store: &mut Store,
        from: String,
        to: &str,
    ) -> Result<(), Failure> {
        let to = single_spaced(to);
        if to.is_empty() || self.has_set(&to) && to.to_lowercase() != from.to_lowercase() {
            return Err(Failure::SetNameTaken);
        }
        store.change(Change::RenameSet { from, to });
        self.refresh(store);
        Ok(())
    }

    /// Has a list change places with the one before it in its set.
    pub(in crate::controller) fn move_up(&mut self, store: &mut Store, name: &str) {
        let Some(member) = self.find(name).and_then(|list| list.member.as_ref()) else {
            return;
        };
        let mut names: Vec<String> = self
            .set(&member.set)
            .iter()
            .map(|list| list.name.clone())
            .collect();
        if let Some(place @ 1..) = names.iter().position(|other| other == name) {
            names.swap(place - 1, place);
            store.change(Change::OrderSet(names));
            self.refresh(store);
        }
    }
}
