//! Anki packages, old and new: a part for each deck, and a row for each note.

use std::{collections::BTreeMap, io::Read};

use foldhash::HashMap;
use rusqlite::Connection;
use serde_json::Value;

use super::{archive::Archive, html};
use crate::wordlist::{
    Cause, Format, MOST_BYTES,
    blocks::{Document, Kind, LONGEST_CELL, Part, Stated, Structure, Tag, start_of},
};

/// Newest first. Beside a newer one, the oldest holds only a note that says to update Anki.
pub const COLLECTIONS: [&str; 3] = [
    "collection.anki21b",
    "collection.anki21",
    "collection.anki2",
];

/// It divides a note's fields, and a deck's name from its parent's.
const UNIT: char = '\x1F';

fn damaged(error: impl ToString) -> Cause {
    Cause::damaged(Format::Anki, &error)
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        damaged(error)
    }
}

#[derive(Default)]
struct Names {
    decks: HashMap<i64, String>,
    /// By note type.
    fields: HashMap<i64, Vec<String>>,
}

pub fn read(archive: &mut Archive<'_>, collection: &str) -> Result<Document, Cause> {
    let mut bytes = archive.bytes(collection)?;
    if collection == COLLECTIONS[0] {
        bytes = unpack(&bytes)?;
    }
    let db = open(bytes)?;
    let names = if has_table(&db, "fields")? {
        new_names(&db)
    } else {
        old_names(&db)
    }?;
    if !has_table(&db, "notes")? || !has_table(&db, "cards")? {
        return Err(Cause::Baffling(Format::Anki));
    }

    let mut deck_of: HashMap<i64, i64> = HashMap::default();
    for card in db
        .prepare("SELECT nid, did FROM cards")?
        .query_map([], |row| row.try_into())?
    {
        let (note, deck) = card?;
        deck_of.entry(note).or_insert(deck);
    }
    // Each deck's part, with the note type that its columns are named after.
    let mut decks: BTreeMap<&str, (Part, i64)> = BTreeMap::new();
    let mut statement = db.prepare("SELECT id, mid, flds FROM notes ORDER BY id")?;
    for note in statement.query_map([], |row| row.try_into())? {
        let (id, kind, fields): (i64, i64, String) = note?;
        let name = deck_of
            .get(&id)
            .and_then(|deck| names.decks.get(deck))
            .map_or("", String::as_str);
        let (part, usual_kind) = decks
            .entry(name)
            .or_insert_with(|| (deck(name, names.fields.get(&kind)), kind));
        let mut cells: Vec<String> = fields
            .split(UNIT)
            .take(64)
            .map(|field| html::strip(start_of(field, 8 * LONGEST_CELL)))
            .collect();
        if kind != *usual_kind {
            // Its fields are not the deck's, so its pictures and sounds must not leave gaps.
            cells.retain(|cell| !cell.trim().is_empty());
        }
        part.blocks
            .push(Tag::new(part.blocks.len() + 1, Kind::Row), cells)?;
    }
    Ok(Document::new(
        Format::Anki,
        decks.into_values().map(|(part, _)| part).collect(),
    ))
}

fn deck(name: &str, fields: Option<&Vec<String>>) -> Part {
    let stated = Stated {
        structure: Structure::Records,
        names: fields.cloned().unwrap_or_default(),
        is_html: Some(false),
        ..Stated::default()
    };
    Part {
        name: name.replace(UNIT, "::"),
        stated,
        ..Part::default()
    }
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    let (decoder, mut bytes) = (
        ruzstd::decoding::StreamingDecoder::new(packed).map_err(damaged)?,
        Vec::new(),
    );
    decoder
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    if bytes.len() as u64 > MOST_BYTES {
        Err(Cause::UnzipsTooBig)
    } else {
        Ok(bytes)
    }
}

fn open(mut bytes: Vec<u8>) -> Result<Connection, Cause> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    bytes
        .get_mut(18..20)
        .ok_or(Cause::cut_short(Format::Anki))?
        .fill(1);
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact("main", &*bytes, bytes.len(), true)?;
    db.create_collation("unicase", str::cmp)?;
    Ok(db)
}

/// A view in its place could run any query, for any time.
fn has_table(db: &Connection, name: &str) -> Result<bool, Cause> {
    Ok(db
        .prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?")?
        .exists([name])?)
}

fn new_names(db: &Connection) -> Result<Names, Cause> {
    let mut names = Names::default();
    if has_table(db, "decks")? {
        names.decks = db
            .prepare("SELECT id, name FROM decks")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
    }
    for field in db
        .prepare("SELECT ntid, name FROM fields ORDER BY ntid, ord")?
        .query_map([], |row| row.try_into())?
    {
        let (kind, name) = field?;
        names.fields.entry(kind).or_default().push(name);
    }
    Ok(names)
}

/// Older collections keep them as JSON, by id.
fn old_names(db: &Connection) -> Result<Names, Cause> {
    if !has_table(db, "col")? {
        return Err(Cause::Baffling(Format::Anki));
    }
    let (decks, kinds): (String, String) =
        db.query_row("SELECT decks, models FROM col", [], |row| row.try_into())?;
    let by_id = |json: &str| serde_json::from_str::<BTreeMap<i64, Value>>(json).map_err(damaged);
    let name = |named: &Value| named["name"].as_str().unwrap_or_default().to_owned();
    let fields = |kind: &Value| {
        kind["flds"]
            .as_array()
            .into_iter()
            .flatten()
            .map(name)
            .collect()
    };
    Ok(Names {
        decks: by_id(&decks)?
            .iter()
            .map(|(&id, deck)| (id, name(deck)))
            .collect(),
        fields: by_id(&kinds)?
            .iter()
            .map(|(&id, kind)| (id, fields(kind)))
            .collect(),
    })
}
