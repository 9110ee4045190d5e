//! Every write, as a value. One that is held up waits in a file as JSON, so later releases must read this form.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use super::tables::{
    db::Db,
    errors::Outcome,
    keys::{RoundKey, VoyageKey},
    lists::StoredList,
    rounds::SavedRound,
    saving::RoundRow,
    sets::SetList,
    texts::{Text, Texts},
    voyages::{SavedVoyage, VoyageRow},
};
use crate::model::{
    Lexicon, WordList,
    class::{Assignment, Class},
    voyage::{
        Help,
        homework::{Accepted, Attempt, Homework},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    SaveRound(Box<RoundRow>),
    NoteHelp(RoundKey, Help),
    /// An entry was dealt. `put_back` is empty unless all that fit had been, and may now come again.
    NoteDrawn {
        player: String,
        list: Text,
        entry: u32,
        put_back: Vec<u32>,
    },
    /// The player has made or played this challenge code.
    NoteCode {
        player: String,
        code: String,
    },
    /// A word, in capitals, leaves practice.
    StrikeOut {
        player: String,
        word: String,
    },
    DiscardRound(RoundKey),
    PutVoyage(Box<VoyageRow>),
    DiscardVoyage(VoyageKey),
    PutList {
        list: StoredList,
        language: String,
        texts: Box<Texts>,
    },
    RenameList {
        from: String,
        to: String,
    },
    RemoveList(String),
    /// `gone` are the set's lists that its file no longer holds.
    PutSet {
        name: String,
        lists: Vec<SetList>,
        gone: Vec<String>,
    },
    RenameSet {
        from: String,
        to: String,
    },
    /// The names of a set's lists, in their new order.
    OrderSet(Vec<String>),
    RemoveSet(String),
    /// Homework that is set on this computer.
    SetHomework(Homework, Accepted, Option<Assignment>),
    /// Homework that a player of this computer has been given.
    TakeHomework {
        player: String,
        homework: Homework,
        accepted: Accepted,
    },
    NoteHandedIn {
        player: String,
        homework: i64,
    },
    /// Marks that the teacher enters, for the homework of this id.
    PutPaperMarks(i64, Attempt),
    PutClass(Class),
    RemoveClass(i64),
    /// A name in a room is taken by this identity, or with none is freed.
    PutSeat {
        homework: i64,
        name: String,
        identity: Option<i64>,
    },
    /// Frees the names that a device has in the rooms of one class.
    ForgetDevice {
        identity: i64,
        class: i64,
    },
    /// All of them, or none.
    Together(Vec<Self>),
    PutResults(Vec<(Homework, Vec<Attempt>)>),
    RemoveHomework(i64),
    RemoveResult {
        homework: i64,
        token: i64,
    },
    /// All that the pupil of this result handed in.
    RemoveResults {
        homework: i64,
        token: i64,
    },
    /// Names, each with its identity. A name that is there already is left as it is.
    AddPlayers(Vec<(String, i64)>),
    RenamePlayer {
        from: String,
        to: String,
    },
    RemovePlayer(String),
    PutSettings(Vec<(String, String)>),
}

/// What came of applying a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Applied,
    /// Another program had moved in the round first, so nothing was written.
    Overtaken,
}

impl Change {
    /// A round that had `seen` guesses before its latest move.
    pub fn round(saved: &SavedRound, seen: usize, now: &ZonedDateTime) -> Self {
        Self::SaveRound(Box::new(RoundRow::of(saved, seen, now)))
    }

    pub fn voyage(player: &str, saved: &SavedVoyage) -> Self {
        Self::PutVoyage(Box::new(VoyageRow::of(player, saved)))
    }

    pub fn list(list: StoredList, lexicon: &Lexicon) -> Self {
        Self::PutList {
            list,
            language: lexicon.list.language().code().to_owned(),
            texts: Box::new(Texts::of(lexicon)),
        }
    }

    pub fn drawn(player: &str, list: &WordList, entry: u32, put_back: Vec<u32>) -> Self {
        Self::NoteDrawn {
            player: player.to_owned(),
            list: Text::of(list),
            entry,
            put_back,
        }
    }

    /// Whether it is worth asking a player before it is lost.
    pub(in crate::store) fn is_work(&self) -> bool {
        match self {
            Self::SaveRound(round) => round.has_moves(),
            Self::NoteDrawn { .. } | Self::NoteCode { .. } | Self::PutSettings(_) => false,
            _ => true,
        }
    }

    /// Leaves out the words that the store has already. A list keeps its own, as it is nothing without them.
    pub(in crate::store) fn shorten(&mut self, db: &Db<'_>) -> Outcome<()> {
        match self {
            Self::SaveRound(round) => round.texts.shorten(db),
            Self::PutVoyage(voyage) => voyage.texts.shorten(db),
            Self::NoteDrawn { list, .. } => list.shorten(db),
            _ => Ok(()),
        }
    }

    pub(in crate::store) fn apply(&self, db: &Db<'_>) -> Outcome<Effect> {
        match self {
            Self::SaveRound(round) if db.is_overtaken(round)? => return Ok(Effect::Overtaken),
            Self::SaveRound(round) => db.save_round(round)?,
            Self::NoteHelp(key, help) => db.note_help(*key, *help)?,
            Self::NoteDrawn {
                player,
                list,
                entry,
                put_back,
            } => db.note_drawn(player, list, *entry, put_back)?,
            Self::NoteCode { player, code } => db.note_code(player, code)?,
            Self::StrikeOut { player, word } => db.strike_out(player, word)?,
            Self::DiscardRound(key) => db.discard_round(*key)?,
            Self::PutVoyage(voyage) => db.put_voyage(voyage)?,
            Self::DiscardVoyage(key) => db.discard_voyage(*key)?,
            Self::PutList {
                list,
                language,
                texts,
            } => db.put_list(list, language, texts)?,
            Self::RenameList { from, to } => db.rename_list(from, to)?,
            Self::RemoveList(name) => db.remove_list(name)?,
            Self::PutSet { name, lists, gone } => db.put_set(name, lists, gone)?,
            Self::RenameSet { from, to } => db.rename_set(from, to)?,
            Self::OrderSet(names) => db.order_set(names)?,
            Self::RemoveSet(name) => db.remove_set(name)?,
            Self::SetHomework(homework, accepted, assignment) => {
                db.set_homework(homework, accepted, assignment.as_ref())?;
            }
            Self::TakeHomework {
                player,
                homework,
                accepted,
            } => db.take_homework(player, homework, accepted)?,
            Self::NoteHandedIn { player, homework } => db.note_handed_in(player, *homework)?,
            Self::PutPaperMarks(homework, marks) => db.put_result(*homework, marks, true)?,
            Self::PutClass(class) => db.put_class(class)?,
            Self::RemoveClass(id) => db.remove_class(*id)?,
            Self::PutSeat {
                homework,
                name,
                identity,
            } => db.put_seat(*homework, name, *identity)?,
            Self::ForgetDevice { identity, class } => db.forget_device(*identity, *class)?,
            Self::Together(changes) => changes
                .iter()
                .try_for_each(|change| change.apply(db).map(drop))?,
            Self::PutResults(results) => {
                for (homework, attempts) in results {
                    db.put_results(homework, attempts)?;
                }
            }
            Self::RemoveHomework(id) => db.remove_homework(*id)?,
            Self::RemoveResult { homework, token } => db.remove_result(*homework, *token)?,
            Self::RemoveResults { homework, token } => db.remove_results(*homework, *token)?,
            Self::AddPlayers(players) => {
                for (name, identity) in players {
                    db.add_player(name, *identity)?;
                }
            }
            Self::RenamePlayer { from, to } => db.rename_player(from, to)?,
            Self::RemovePlayer(name) => db.remove_player(name)?,
            Self::PutSettings(changed) => db.put_settings(changed)?,
        }
        Ok(Effect::Applied)
    }
}
