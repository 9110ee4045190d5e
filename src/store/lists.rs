//! Imported lists, the texts behind them, and which entries have been dealt.

use foldhash::HashSet;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Outcome, Store};
use crate::{
    model::{Dictionary, Language, Lexicon, WordList},
    store::unknown,
};

/// An imported list, without its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredList {
    pub name: String,
    pub size: usize,
    pub source: String,
    pub overrides: String,
    pub has_dictionary: bool,
}

fn put_text(db: &Connection, list: &WordList) -> Outcome<i64> {
    let known = db
        .query_row(
            "SELECT id FROM texts WHERE digest = ?",
            [list.digest()],
            |row| row.get(0),
        )
        .optional()?;
    known.map_or_else(
        || {
            db.query_row(
                "INSERT INTO texts (digest, lines) VALUES (?, ?) RETURNING id",
                params![list.digest(), list.as_lines()],
                |row| row.get(0),
            )
        },
        Ok,
    )
}

pub(super) fn put_lexicon(db: &Connection, lexicon: &Lexicon) -> Outcome<(i64, Option<i64>)> {
    Ok((
        put_text(db, &lexicon.list)?,
        lexicon
            .dictionary
            .as_ref()
            .map(|dictionary| put_text(db, &dictionary.0))
            .transpose()?,
    ))
}

/// From a row with the columns `language`, `words` and `dictionary`.
pub(super) fn get_lexicon(db: &Connection, row: &rusqlite::Row<'_>) -> Outcome<Lexicon> {
    let text = |id: i64, language| {
        db.query_row("SELECT lines FROM texts WHERE id = ?", [id], |row| {
            Ok(WordList::from_lines(language, row.get::<_, String>(0)?))
        })
    };
    let language = Language::from_code(&row.get::<_, String>("language")?)
        .ok_or_else(|| unknown("language"))?;
    let dictionary = row
        .get::<_, Option<i64>>("dictionary")?
        .map(|id| text(id, Language::default()))
        .transpose()?;
    Ok(Lexicon {
        list: text(row.get("words")?, language)?,
        dictionary: dictionary.map(Dictionary),
    })
}

/// Removes a list's row, and returns the texts that it referred to.
fn take_list(db: &Connection, name: &str) -> Outcome<Vec<i64>> {
    let sql = "DELETE FROM lists WHERE name = ? RETURNING words, dictionary";
    let texts = db
        .query_row(sql, [name], |row| {
            Ok([row.get::<_, Option<i64>>(0)?, row.get(1)?])
        })
        .optional()?;
    Ok(texts.into_iter().flatten().flatten().collect())
}

/// Frees the room of those texts that no list or round refers to.
fn forget_unused(db: &Connection, texts: &[i64]) -> Outcome<()> {
    let mut used = db.prepare(
"SELECT 1 FROM lists WHERE ?1 IN (words, dictionary) UNION ALL SELECT 1 FROM rounds WHERE ?1 IN (words, dictionary)
         UNION ALL SELECT 1 FROM voyages WHERE ?1 IN (words, dictionary)",
)?;
    for text in texts {
        if !used.exists([text])? {
            db.execute("DELETE FROM drawn WHERE words = ?", [text])?;
            db.execute("DELETE FROM texts WHERE id = ?", [text])?;
        }
    }
    Ok(())
}

impl Store {
    pub fn lists(&mut self) -> Vec<StoredList> {
        let listed = |row: &rusqlite::Row<'_>| {
            Ok(StoredList {
                name: row.get(0)?,
                size: row.get::<_, u32>(1)? as usize,
                source: row.get(2)?,
                overrides: row.get(3)?,
                has_dictionary: row.get(4)?,
            })
        };
        let all = self.read(|db| {
            db.prepare("SELECT name, size, source, overrides, dictionary NOT NULL FROM lists ORDER BY name")?
                .query_map([], listed)?
                .collect()
        });
        all.unwrap_or_default()
    }

    pub fn list(&mut self, name: &str) -> Option<Lexicon> {
        self.read(|db| {
            db.query_row("SELECT * FROM lists WHERE name = ?", [name], |row| {
                get_lexicon(db, row)
            })
            .optional()
        })?
    }

    /// Whether it is now on disk.
    pub fn put_list(&mut self, about: &StoredList, lexicon: &Lexicon) -> bool {
        let written = self.write(|db| {
            let (words, dictionary) = put_lexicon(db, lexicon)?;
            let language = lexicon.list.language().code();
            let values = params![
                about.name,
                language,
                about.size as u32,
                words,
                dictionary,
                about.source,
                about.overrides
            ];
            let earlier = take_list(db, &about.name)?;
            db.execute(
                "INSERT INTO lists (name, language, size, words, dictionary, source, overrides)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                values,
            )?;
            forget_unused(db, &earlier)
        });
        written.is_some() && self.folder.is_some()
    }

    /// Its rounds and missed words follow it.
    pub fn rename_list(&mut self, from: &str, to: &str) {
        self.write(|db| {
            db.execute("UPDATE lists SET name = ?2 WHERE name = ?1", [from, to])?;
            db.execute(
                "UPDATE rounds SET list_name = ?2 WHERE list_name = ?1",
                [from, to],
            )?;
            db.execute(
                "UPDATE memories SET list_name = ?2 WHERE list_name = ?1",
                [from, to],
            )?;
            db.execute(
                "UPDATE voyages SET list_name = ?2 WHERE list_name = ?1",
                [from, to],
            )?;
            db.execute(
                "UPDATE OR REPLACE missed SET list_name = ?2 WHERE list_name = ?1",
                [from, to],
            )
        });
    }

    /// Deals one of the `fitting` entries that the player has not had since they last ran out.
    /// `pick` chooses among so many.
    pub fn draw(
        &mut self,
        player: &str,
        list: &WordList,
        fitting: &[u32],
        pick: impl Fn(usize) -> usize,
    ) -> Option<u32> {
        self.write(|db| {
            let words = put_text(db, list)?;
            let mut dealt = db.prepare("SELECT entry FROM drawn WHERE player = ? AND words = ?")?;
            let dealt: HashSet<u32> = dealt
                .query_map(params![player, words], |row| row.get(0))?
                .collect::<Outcome<_>>()?;
            let mut fresh: Vec<u32> = fitting
                .iter()
                .copied()
                .filter(|entry| !dealt.contains(entry))
                .collect();
            if fresh.is_empty() {
                let mut forget =
                    db.prepare("DELETE FROM drawn WHERE player = ? AND words = ? AND entry = ?")?;
                fitting.iter().try_for_each(|entry| {
                    forget.execute(params![player, words, entry]).map(drop)
                })?;
                fresh = fitting.to_vec();
            }
            let entry = fresh[pick(fresh.len())];
            db.execute(
                "INSERT INTO drawn (player, words, entry) VALUES (?, ?, ?)",
                params![player, words, entry],
            )?;
            Ok(entry)
        })
    }
}
