//! Spaced practice: the date on which each word that a player has spelled is due again.

use std::collections::{BTreeMap, HashSet};

use fsrs::{FSRS, MemoryState};
use jiff::{Span, civil::Date};
use rusqlite::{named_params, params};

use crate::{
    model::{Language, SpellingRule, Status, WordList, as_typed, voyage::VoyageWord},
    store::tables::{
        db::{Db, language_of},
        errors::{Outcome, nonsense},
        rounds::SavedRound,
    },
};

/// What the rounds of a practice voyage are said to come from. No list may take the name.
pub const PRACTICE: &str = "practice";
/// A word comes back when the chance of spelling it has fallen to this.
const RETENTION: f32 = 0.9;
/// The days of stability at which a word is mastered. It takes right answers on two different days.
const MASTERED: f32 = 7.0;
const LONGEST_WAIT_DAYS: f32 = 3650.0;

/// A word in a player's practice.
#[derive(Clone, Debug)]
pub struct PractisedWord {
    pub language: Language,
    pub word: VoyageWord,
    pub needs_capitals: bool,
    pub is_due: bool,
}

impl Db<'_> {
    /// How well a player knew a word, and on which date. `None` if it is new to them.
    fn memory_of(
        &self,
        player: &str,
        language: &str,
        word: &str,
    ) -> Outcome<Option<(MemoryState, Date)>> {
        let sql = "SELECT stability, difficulty, seen_on FROM memories WHERE player = ? AND language = ? AND word = ?";
        let mut found = self.rows(sql, [player, language, word], |row| {
            let memory = MemoryState {
                stability: row.get("stability")?,
                difficulty: row.get("difficulty")?,
            };
            let seen_on: String = row.get("seen_on")?;
            Ok((memory, seen_on.parse().map_err(|_| nonsense("seen_on"))?))
        })?;
        Ok(found.pop())
    }

    /// Sets when the word of a finished round is due again.
    pub(in crate::store) fn remember(&self, saved: &SavedRound, today: Date) -> Outcome<()> {
        let setup = saved.round.setup();
        let model = saved.round.model();
        let language = setup.rules.language().code();
        let word = model.hidden();

        let known = self.memory_of(&saved.player, language, &word)?;
        let days_since = known.map_or(0, |(_, seen_on)| {
            (today.duration_since(seen_on).as_hours() / 24).max(0)
        });
        let next = FSRS::default()
            .next_states(
                known.map(|(memory, _)| memory),
                RETENTION,
                days_since as u32,
            )
            .map_err(|_| nonsense("stability"))?;

        // Hard is a passing grade, so a word that had to be corrected or looked at is graded Again.
        let was_recalled =
            model.status() == Status::Won && model.turns().len() == 1 && !saved.help.looked;
        let (memory, days_to_wait) = if was_recalled {
            (
                next.good.memory,
                next.good.interval.round().clamp(1.0, LONGEST_WAIT_DAYS),
            )
        } else {
            (next.again.memory, 0.0)
        };

        self.execute(
            "INSERT INTO memories (
                player, language, word, written, needs_capitals, hint, list_name, stability, difficulty, seen_on, due_on
            ) VALUES (
                :player, :language, :word, :written, :capitals, :hint, :list, :stability, :difficulty, :today, :due_on
            ) ON CONFLICT DO UPDATE SET
                hint = coalesce(:hint, hint), list_name = iif(:list = :practice, list_name, :list),
                written = :written, needs_capitals = :capitals,
                stability = :stability, difficulty = :difficulty, seen_on = :today, due_on = :due_on",
            named_params! {
                ":player": saved.player,
                ":language": language,
                ":word": word,
                ":written": model.revealed(),
                ":capitals": setup.rules.spelling_rule() == SpellingRule::Capitals,
                ":hint": setup.hint,
                ":list": setup.list_name,
                ":practice": PRACTICE,
                ":stability": memory.stability,
                ":difficulty": memory.difficulty,
                ":today": today.to_string(),
                ":due_on": today.saturating_add(Span::new().days(days_to_wait as i64)).to_string(),
            },
        )
    }

    /// A player's words, the longest overdue first. One that a wrong clock saw in the future is due.
    pub fn practised(&self, player: &str, today: Date) -> Outcome<Vec<PractisedWord>> {
        let sql = "SELECT language, written, hint, needs_capitals, due_on <= ?2 OR seen_on > date(?2, '+1 day') AS is_due
            FROM memories WHERE player = ?1 ORDER BY is_due DESC, due_on, word";
        self.rows(sql, params![player, today.to_string()], |row| {
            Ok(PractisedWord {
                language: language_of(row)?,
                word: VoyageWord {
                    secret: row.get("written")?,
                    hint: row.get("hint")?,
                },
                needs_capitals: row.get("needs_capitals")?,
                is_due: row.get("is_due")?,
            })
        })
    }

    /// The words of a list, in capitals, that a player spelled right when they last met them.
    pub fn recalled(&self, player: &str, list_name: &str) -> Outcome<HashSet<String>> {
        let sql =
            "SELECT word FROM memories WHERE player = ? AND list_name = ? AND due_on > seen_on";
        Ok(HashSet::from_iter(self.rows(
            sql,
            [player, list_name],
            |row| row.get(0),
        )?))
    }

    /// How many words are mastered, by list name.
    pub fn mastered(&self, player: &str) -> Outcome<BTreeMap<String, u32>> {
        let sql = "SELECT list_name, count(*) FROM memories
            WHERE player = ? AND stability >= ? AND due_on > seen_on GROUP BY list_name";
        let counts: Vec<(String, u32)> =
            self.rows(sql, params![player, MASTERED], |row| row.try_into())?;
        Ok(BTreeMap::from_iter(counts))
    }

    /// Takes a word, given in capitals, out of a player's practice and missed words.
    pub(in crate::store) fn strike_out(&self, player: &str, word: &str) -> Outcome<()> {
        self.execute(
            "DELETE FROM memories WHERE player = ? AND word = ?",
            [player, word],
        )?;
        self.execute(
            "DELETE FROM missed WHERE player = ? AND word = ?",
            [player, word],
        )
    }

    /// Brings everyone's practice into line with a list that has changed.
    pub(in crate::store) fn follow_list(
        &self,
        name: &str,
        language: Language,
        list: &WordList,
    ) -> Outcome<()> {
        let sql = "SELECT word FROM memories WHERE list_name = ?1 UNION SELECT word FROM missed WHERE list_name = ?1";
        let mut gone: HashSet<String> =
            HashSet::from_iter(self.rows(sql, [name], |row| row.get(0))?);

        for entry in list.entries() {
            if gone.is_empty() {
                break;
            }
            let word = language.capitals(&as_typed(entry.text));
            if gone.remove(&word) | gone.remove(&language.capitals(entry.text)) {
                let sql =
                    "UPDATE memories SET written = ?, hint = ? WHERE list_name = ? AND word = ?";
                self.execute(sql, params![entry.text, entry.hint, name, word])?;
            }
        }

        self.hand_over(name, language, &mut gone)?;
        for word in gone {
            self.execute(
                "DELETE FROM memories WHERE list_name = ? AND word = ?",
                [name, &word],
            )?;
            self.execute(
                "DELETE FROM missed WHERE list_name = ? AND word = ?",
                [name, &word],
            )?;
        }
        Ok(())
    }

    /// Words that have left a list stay in practice under any other that has them, and are taken out of `gone`.
    fn hand_over(&self, from: &str, language: Language, gone: &mut HashSet<String>) -> Outcome<()> {
        if gone.is_empty() {
            return Ok(());
        }

        let sql = "SELECT name FROM lists WHERE name <> ? AND language = ?";
        for other in self.rows(sql, [from, language.code()], |row| row.get::<_, String>(0))? {
            let Some(lexicon) = self.list(&other)? else {
                continue;
            };
            let words = lexicon
                .list
                .entries()
                .map(|entry| language.capitals(&as_typed(entry.text)));
            for word in words.filter(|word| gone.remove(word)) {
                let sql = "UPDATE memories SET list_name = ? WHERE list_name = ? AND word = ?";
                self.execute(sql, [&other, from, &word])?;
                self.execute(
                    "DELETE FROM missed WHERE list_name = ? AND word = ?",
                    [from, &word],
                )?;
            }
        }
        Ok(())
    }
}
