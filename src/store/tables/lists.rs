//! Imported lists, and which of a list's entries have been dealt.

use foldhash::HashSet;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{
    db::Db,
    errors::Outcome,
    texts::{Text, Texts},
};
use crate::model::{Language, Lexicon, WordList};

/// An imported list, without its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredList {
    pub name: String,
    pub size: usize,
    pub source: String,
    pub overrides: String,
    pub has_dictionary: bool,
    /// Storing a list never changes this.
    #[serde(skip)]
    pub member: Option<Member>,
}

/// Where a list stands in a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub set: String,
    /// The section of the file that it came from.
    pub section: String,
}

impl Db<'_> {
    /// The imported lists, in order of name, and then each set in its own order.
    pub fn lists(&self) -> Outcome<Vec<StoredList>> {
        let sql =
            "SELECT name, size, source, overrides, dictionary NOT NULL, set_name, section FROM lists
                   ORDER BY set_name, place, name";
        self.rows(sql, [], |row| {
            Ok(StoredList {
                name: row.get(0)?,
                size: row.get::<_, u32>(1)? as usize,
                source: row.get(2)?,
                overrides: row.get(3)?,
                has_dictionary: row.get(4)?,
                member: Option::zip(row.get(5)?, row.get(6)?)
                    .map(|(set, section)| Member { set, section }),
            })
        })
    }

    pub fn list(&self, name: &str) -> Outcome<Option<Lexicon>> {
        self.row("SELECT * FROM lists WHERE name = ?", [name], |row| {
            self.lexicon_of(row)
        })
    }

    /// Stores a list, in the place of any list of its name.
    pub(in crate::store) fn put_list(
        &self,
        list: &StoredList,
        language: &str,
        texts: &Texts,
    ) -> Outcome<()> {
        let is_replaced = self.exists("SELECT 1 FROM lists WHERE name = ?", [&list.name])?;
        let (words, dictionary) = self.put_texts(texts)?;
        self.execute(
            "INSERT INTO lists (name, language, size, words, dictionary, source, overrides) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET name = ?1, language = ?2, size = ?3, words = ?4, dictionary = ?5, source = ?6, overrides = ?7",
            params![
                list.name,
                language,
                list.size as u32,
                words,
                dictionary,
                list.source,
                list.overrides
            ],
        )?;

        if is_replaced {
            self.follow_list(
                &list.name,
                Language::from_code(language).unwrap_or_default(),
                texts.words(),
            )?;
            self.remove_unused_texts()?;
        }
        Ok(())
    }

    /// Renames a list. Its rounds, voyages, practice and missed words follow it.
    pub(in crate::store) fn rename_list(&self, from: &str, to: &str) -> Outcome<()> {
        self.execute("UPDATE lists SET name = ?2 WHERE name = ?1", [from, to])?;
        for table in ["rounds", "voyages", "memories", "missed"] {
            let sql = format!("UPDATE OR REPLACE {table} SET list_name = ?2 WHERE list_name = ?1");
            self.execute(&sql, [from, to])?;
        }
        Ok(())
    }

    /// The indices of the entries that a player has been dealt since they last ran out.
    pub fn drawn(&self, player: &str, list: &WordList) -> Outcome<HashSet<u32>> {
        let sql = "SELECT entry FROM drawn WHERE player = ? AND words = ?";
        let words = self.text_id(list.digest())?;
        let entries: Vec<u32> = self.rows(sql, params![player, words], |row| row.get(0))?;
        Ok(HashSet::from_iter(entries))
    }

    /// Notes an entry as dealt, after putting those that had run out back in the deck.
    pub(in crate::store) fn note_drawn(
        &self,
        player: &str,
        list: &Text,
        entry: u32,
        put_back: &[u32],
    ) -> Outcome<()> {
        let words = self.put_text(list)?;
        for entry in put_back {
            let sql = "DELETE FROM drawn WHERE player = ? AND words = ? AND entry = ?";
            self.execute(sql, params![player, words, entry])?;
        }

        let sql = "INSERT OR IGNORE INTO drawn (player, words, entry) VALUES (?, ?, ?)";
        self.execute(sql, params![player, words, entry])
    }
}
