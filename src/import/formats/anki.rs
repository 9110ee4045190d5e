//! Anki packages, old and new: a part for each deck, and a row for each note.

use std::{collections::BTreeMap, io::Read, ops::Range};

use foldhash::HashMap;
use rusqlite::Connection;
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::{archive::Archive, html};
use crate::import::{
    Cause, Format, MOST_BYTES,
    blocks::{Document, Kind, LONGEST_CELL, Part, Stated, Structure, Tag, start_of},
};

/// The names of a package's database, newest first. Beside a newer one, the oldest holds only a
/// note that says to update Anki.
pub const COLLECTIONS: [&str; 3] = [
    "collection.anki21b",
    "collection.anki21",
    "collection.anki2",
];

/// What divides a note's fields, and a deck's name from its parent's.
const UNIT: char = '\x1F';
/// The most fields of a note that are read.
const MOST_FIELDS: usize = 64;
/// The most bytes of a field that are read. It leaves room for the HTML round a cell's text.
const LONGEST_FIELD: usize = 8 * LONGEST_CELL;
/// The bytes of SQLite's header that ask for a write-ahead log, unless both are 1.
const JOURNAL_BYTES: Range<usize> = 18..20;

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
    /// The fields' names, by note type.
    fields: HashMap<i64, Vec<String>>,
}

pub fn read(archive: &mut Archive<'_>, collection: &str) -> Result<Document, Cause> {
    let mut bytes = archive.bytes(collection)?;
    if collection == COLLECTIONS[0] {
        bytes = unpack(&bytes)?;
    }
    let db = open(bytes)?;

    let names = if has_table(&db, "fields")? {
        new_names(&db)?
    } else {
        old_names(&db)?
    };
    if !has_table(&db, "notes")? || !has_table(&db, "cards")? {
        return Err(Cause::ReaderFailed(Format::Anki));
    }

    Ok(Document::new(Format::Anki, read_decks(&db, &names)?))
}

/// A part for each deck, in the order of their names.
fn read_decks(db: &Connection, names: &Names) -> Result<Vec<Part>, Cause> {
    let deck_of = decks_by_note(db)?;
    // Each deck's part, with the note type that its columns are named after.
    let mut decks: BTreeMap<&str, (Part, i64)> = BTreeMap::new();

    let mut statement = db.prepare("SELECT id, mid, flds FROM notes ORDER BY id")?;
    for note in statement.query_map([], |row| row.try_into())? {
        let (id, kind, fields): (i64, i64, String) = note?;
        // Such a note hides parts of a picture, and has no word.
        if fields.contains("::image-occlusion:") {
            continue;
        }
        let name = deck_of
            .get(&id)
            .and_then(|deck| names.decks.get(deck))
            .map_or("", String::as_str);
        let (part, usual_kind) = decks
            .entry(name)
            .or_insert_with(|| (empty_deck(name, names.fields.get(&kind)), kind));

        let mut cells = cells_of(&fields);
        if kind != *usual_kind {
            // Its fields are not the deck's, so its pictures and sounds must not leave gaps.
            cells.retain(|cell| !cell.trim().is_empty());
        }
        let tag = Tag::new(part.blocks.len() + 1, Kind::Row);
        part.blocks.push(tag, cells)?;
    }

    Ok(decks.into_values().map(|(part, _)| part).collect())
}

/// Each note's deck, which is that of its first card. A filtered deck only borrows a card from its own.
fn decks_by_note(db: &Connection) -> Result<HashMap<i64, i64>, Cause> {
    let mut deck_of: HashMap<i64, i64> = HashMap::default();
    let mut statement = db
        .prepare("SELECT nid, iif(odid, odid, did) FROM cards")
        .or_else(|_| db.prepare("SELECT nid, did FROM cards"))?;
    for card in statement.query_map([], |row| row.try_into())? {
        let (note, deck) = card?;
        deck_of.entry(note).or_insert(deck);
    }
    Ok(deck_of)
}

fn cells_of(fields: &str) -> Vec<String> {
    fields
        .split(UNIT)
        .take(MOST_FIELDS)
        .map(|field| html::strip(start_of(field, LONGEST_FIELD)))
        .collect()
}

fn empty_deck(name: &str, fields: Option<&Vec<String>>) -> Part {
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
    let decoder = StreamingDecoder::new(packed).map_err(damaged)?;
    let mut bytes = Vec::new();
    decoder
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;

    if bytes.len() as u64 > MOST_BYTES {
        return Err(Cause::UnzipsTooBig);
    }
    Ok(bytes)
}

fn open(mut bytes: Vec<u8>) -> Result<Connection, Cause> {
    // A database in memory cannot have a write-ahead log.
    bytes
        .get_mut(JOURNAL_BYTES)
        .ok_or(Cause::cut_short(Format::Anki))?
        .fill(1);

    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact("main", &*bytes, bytes.len(), true)?;
    db.create_collation("unicase", str::cmp)?;
    Ok(db)
}

/// Whether there is a real table of this name. A view in its place could run any query, for any time.
fn has_table(db: &Connection, name: &str) -> Result<bool, Cause> {
    Ok(db
        .prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?")?
        .exists([name])?)
}

/// The names in a newer collection, which has tables of them.
fn new_names(db: &Connection) -> Result<Names, Cause> {
    let mut names = Names::default();
    if has_table(db, "decks")? {
        names.decks = db
            .prepare("SELECT id, name FROM decks")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
    }

    let mut statement = db.prepare("SELECT ntid, name FROM fields ORDER BY ntid, ord")?;
    for field in statement.query_map([], |row| row.try_into())? {
        let (kind, name) = field?;
        names.fields.entry(kind).or_default().push(name);
    }
    Ok(names)
}

/// The names in an older collection, which keeps them as JSON, by id.
fn old_names(db: &Connection) -> Result<Names, Cause> {
    if !has_table(db, "col")? {
        return Err(Cause::ReaderFailed(Format::Anki));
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
