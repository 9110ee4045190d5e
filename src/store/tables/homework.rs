//! Homework that was set, begun or collected here.

use rusqlite::params;

use super::{
    db::{Db, scrambled_json, unscrambled_json},
    errors::Outcome,
};
use crate::model::{
    Game,
    class::Assignment,
    voyage::homework::{Accepted, Homework},
};

/// Homework as a list of it shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeworkSummary {
    pub id: i64,
    pub title: String,
    /// `None` if it was too damaged to tell.
    pub game: Option<Game>,
    /// In Unix seconds.
    pub set_at: i64,
    pub is_set_here: bool,
    /// Whether it was set here, or at least nobody here has it to do. A late result brings back removed homework so.
    pub is_teachers: bool,
    /// Whether all that its file held is kept. A release before version 4 of the store kept less.
    pub can_be_sent: bool,
    pub assignment: Option<Assignment>,
}

impl Db<'_> {
    /// Stores homework, or mends a damaged copy of it. Returns its id.
    pub(in crate::store) fn put_homework(&self, homework: &Homework) -> Outcome<i64> {
        let id = homework.id();
        let plan = &homework.plan;
        self.execute(
            "INSERT INTO homework (id, content, title, game, set_at) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET content = ?2, title = ?3, game = ?4, set_at = ?5",
            params![
                id,
                scrambled_json(homework, id)?,
                plan.title,
                plan.rules.game().id(),
                homework.set_at
            ],
        )?;
        Ok(id)
    }

    pub(in crate::store) fn set_homework(
        &self,
        homework: &Homework,
        accepted: &Accepted,
        assignment: Option<&Assignment>,
    ) -> Outcome<()> {
        let id = self.put_homework(homework)?;
        let assignment = assignment.and_then(|assignment| serde_json::to_string(assignment).ok());
        let sql = "UPDATE homework SET is_set_here = 1, accepted = ?, assignment = coalesce(?, assignment) WHERE id = ?";
        self.execute(sql, params![scrambled_json(accepted, id)?, assignment, id])
    }

    /// All the homework, latest first.
    pub fn all_homework(&self) -> Outcome<Vec<HomeworkSummary>> {
        let sql = "SELECT id, title, game, set_at, is_set_here, assignment, is_set_here AND accepted NOT NULL AS can_be_sent,
                   is_set_here OR id NOT IN (SELECT homework FROM holdings UNION SELECT homework FROM voyages WHERE homework NOT NULL) AS is_teachers
                   FROM homework ORDER BY set_at DESC, id";
        self.rows(sql, [], |row| {
            Ok(HomeworkSummary {
                id: row.get("id")?,
                title: row.get("title")?,
                game: Game::from_id(&row.get::<_, String>("game")?),
                set_at: row.get("set_at")?,
                is_set_here: row.get("is_set_here")?,
                is_teachers: row.get("is_teachers")?,
                can_be_sent: row.get("can_be_sent")?,
                assignment: row
                    .get::<_, Option<String>>("assignment")?
                    .and_then(|json| serde_json::from_str(&json).ok()),
            })
        })
    }

    /// The homework with this id. `None` if it is gone or damaged.
    pub fn homework(&self, id: i64) -> Outcome<Option<Homework>> {
        let sql = "SELECT content FROM homework WHERE id = ?";
        let mut found: Vec<Homework> =
            self.rows(sql, [id], |row| unscrambled_json(row.get(0)?, id))?;
        Ok(found.pop().filter(|homework| homework.id() == id))
    }

    /// The words that some homework accepts as guesses.
    pub fn accepted_by(&self, id: i64) -> Outcome<Option<Accepted>> {
        let sql = "SELECT accepted FROM homework WHERE id = ? AND accepted NOT NULL";
        let mut found: Vec<Accepted> =
            self.rows(sql, [id], |row| unscrambled_json(row.get(0)?, id))?;
        Ok(found.pop())
    }
}
