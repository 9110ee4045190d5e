//! The words behind lists, rounds and voyages. Each text is stored once, and never changed.

use rusqlite::{Row, params};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    db::{Db, language_of},
    errors::{Outcome, nonsense},
};
use crate::model::{Dictionary, Language, Lexicon, WordList, scramble::veil};

/// A list or a dictionary, on its way into the store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    digest: [u8; 32],
    /// Empty once the store is known to have them.
    #[serde(serialize_with = "write_lines", deserialize_with = "read_lines")]
    words: WordList,
    #[serde(rename = "is_veiled")]
    is_scrambled: bool,
}

/// The texts that a list, round or voyage refers to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Texts {
    list: Text,
    dictionary: Option<Text>,
}

fn write_lines<S: Serializer>(words: &WordList, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(words.as_lines())
}

fn read_lines<'a, D: Deserializer<'a>>(input: D) -> Result<WordList, D::Error> {
    let lines = String::deserialize(input)?;
    Ok(WordList::from_lines(Language::default(), lines))
}

impl Text {
    pub fn of(words: &WordList) -> Self {
        Self {
            digest: words.digest(),
            words: words.clone(),
            is_scrambled: false,
        }
    }

    /// Leaves the words out if the store has them, so that a held-up move does not carry its whole list.
    pub fn shorten(&mut self, db: &Db<'_>) -> Outcome<()> {
        if db.text_id(self.digest)?.is_some() {
            self.words = WordList::default();
        }
        Ok(())
    }
}

impl Texts {
    pub fn of(lexicon: &Lexicon) -> Self {
        let dictionary = lexicon.dictionary.as_ref();
        Self {
            list: Text::of(&lexicon.list),
            dictionary: dictionary.map(|dictionary| Text::of(&dictionary.0)),
        }
    }

    pub fn words(&self) -> &WordList {
        &self.list.words
    }

    /// Has the list stored scrambled, as it holds the words to come.
    pub fn scrambled_if(mut self, is_scrambled: bool) -> Self {
        self.list.is_scrambled = is_scrambled;
        self
    }

    pub fn shorten(&mut self, db: &Db<'_>) -> Outcome<()> {
        self.list.shorten(db)?;
        if let Some(dictionary) = &mut self.dictionary {
            dictionary.shorten(db)?;
        }
        Ok(())
    }
}

impl Db<'_> {
    pub(in crate::store) fn text_id(&self, digest: [u8; 32]) -> Outcome<Option<i64>> {
        self.row("SELECT id FROM texts WHERE digest = ?", [digest], |row| {
            row.get(0)
        })
    }

    /// Stores a text if it is new, and returns its id.
    pub(in crate::store) fn put_text(&self, text: &Text) -> Outcome<i64> {
        // A shortened text whose words have since been removed is stored as the empty one.
        for digest in [text.digest, text.words.digest()] {
            if let Some(id) = self.text_id(digest)? {
                return Ok(id);
            }
        }

        let lines = text.words.as_lines();
        let plain_lines = if text.is_scrambled { "" } else { lines };
        let sql = "INSERT INTO texts (digest, lines) VALUES (?, ?)";
        self.execute(sql, params![text.words.digest(), plain_lines])?;

        let id = self.sql.last_insert_rowid();
        if text.is_scrambled {
            self.veil_text(id, lines)?;
        }
        Ok(id)
    }

    /// Replaces a stored text with its scrambled form.
    pub(in crate::store) fn veil_text(&self, id: i64, lines: &str) -> Outcome<()> {
        let mut bytes = lines.as_bytes().to_vec();
        veil(&mut bytes, id.cast_unsigned());
        self.execute(
            "UPDATE texts SET lines = '', veiled = ? WHERE id = ?",
            params![bytes, id],
        )
    }

    /// Stores both texts, and returns the values of the columns `words` and `dictionary`.
    pub(in crate::store) fn put_texts(&self, texts: &Texts) -> Outcome<(i64, Option<i64>)> {
        let list = self.put_text(&texts.list)?;
        let dictionary = texts.dictionary.as_ref().map(|text| self.put_text(text));
        Ok((list, dictionary.transpose()?))
    }

    fn text(&self, id: i64, language: Language) -> Outcome<WordList> {
        let sql = "SELECT lines, veiled FROM texts WHERE id = ?";
        let found: Option<(String, Option<Vec<u8>>)> = self.row(sql, [id], |row| row.try_into())?;

        let lines = match found.ok_or_else(|| nonsense("words"))? {
            (lines, None) => lines,
            (_, Some(mut bytes)) => {
                veil(&mut bytes, id.cast_unsigned());
                String::from_utf8(bytes).map_err(|_| nonsense("veiled"))?
            }
        };
        Ok(WordList::from_lines(language, lines))
    }

    /// The words of a row that has the columns `language`, `words` and `dictionary`.
    pub(in crate::store) fn lexicon_of(&self, row: &Row<'_>) -> Outcome<Lexicon> {
        let list = self.text(row.get("words")?, language_of(row)?)?;
        let dictionary = match row.get("dictionary")? {
            Some(id) => Some(Dictionary(self.text(id, Language::default())?)),
            None => None,
        };
        Ok(Lexicon { list, dictionary })
    }

    /// Erases the texts that no list, round or voyage refers to.
    pub(in crate::store) fn remove_unused_texts(&self) -> Outcome<()> {
        const USED: &str = "SELECT id FROM (
            SELECT words AS id FROM lists UNION SELECT dictionary FROM lists
            UNION SELECT words FROM rounds UNION SELECT dictionary FROM rounds
            UNION SELECT words FROM voyages UNION SELECT dictionary FROM voyages
        ) WHERE id NOT NULL";

        let sql = format!("SELECT id FROM texts WHERE id NOT IN ({USED})");
        for id in self.rows(&sql, [], |row| row.get::<_, i64>(0))? {
            self.execute("DELETE FROM drawn WHERE words = ?", [id])?;
            self.execute("DELETE FROM texts WHERE id = ?", [id])?;
        }
        Ok(())
    }
}
