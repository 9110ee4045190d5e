//! Sets of lists: a term's weeks and groups, kept together and in order.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{db::Db, errors::Outcome, lists::StoredList, texts::Texts};
use crate::model::Lexicon;

/// A list on its way into a set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetList {
    list: StoredList,
    section: String,
    language: String,
    texts: Texts,
}

impl SetList {
    pub fn new(list: StoredList, section: &str, lexicon: &Lexicon) -> Self {
        Self {
            list,
            section: section.to_owned(),
            language: lexicon.list.language().code().to_owned(),
            texts: Texts::of(lexicon),
        }
    }
}

impl Db<'_> {
    /// Stores lists in a set. Those that it has already keep their places, and the others come last.
    /// `gone` are the lists that their file no longer holds. Their rounds and practice stay.
    pub(in crate::store) fn put_set(
        &self,
        set: &str,
        lists: &[SetList],
        gone: &[String],
    ) -> Outcome<()> {
        for SetList {
            list,
            section,
            language,
            texts,
        } in lists
        {
            self.put_list(list, language, texts)?;
            self.execute(
                "UPDATE lists SET set_name = ?2, section = ?3,
                     place = coalesce(place, (SELECT coalesce(max(place), 0) + 1 FROM lists WHERE set_name = ?2))
                 WHERE name = ?1",
                [&list.name, set, section],
            )?;
        }
        gone.iter()
            .try_for_each(|name| self.execute("DELETE FROM lists WHERE name = ?", [name]))
    }

    pub(in crate::store) fn rename_set(&self, from: &str, to: &str) -> Outcome<()> {
        self.execute(
            "UPDATE lists SET set_name = ?2 WHERE set_name = ?1",
            [from, to],
        )
    }

    /// Puts the lists of a set in this order.
    pub(in crate::store) fn order_set(&self, names: &[String]) -> Outcome<()> {
        let mut places = (1_u32..).zip(names);
        places.try_for_each(|(place, name)| {
            self.execute(
                "UPDATE lists SET place = ? WHERE name = ?",
                params![place, name],
            )
        })
    }

    pub(in crate::store) fn remove_set(&self, set: &str) -> Outcome<()> {
        let names: Vec<String> =
            self.rows("SELECT name FROM lists WHERE set_name = ?", [set], |row| {
                row.get(0)
            })?;
        names.iter().try_for_each(|name| self.remove_list(name))
    }
}
