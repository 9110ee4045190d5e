//! A teacher's classes.

use rusqlite::params;

use super::{
    db::Db,
    errors::{Outcome, nonsense},
};
use crate::model::class::Class;

impl Db<'_> {
    /// In order of name.
    pub fn classes(&self) -> Outcome<Vec<Class>> {
        let mut classes: Vec<Class> = self.rows("SELECT content FROM classes", [], |row| {
            serde_json::from_str(&row.get::<_, String>(0)?).map_err(|_| nonsense("content"))
        })?;
        classes.sort_by_key(|class| class.name.to_lowercase());
        Ok(classes)
    }

    pub(in crate::store) fn put_class(&self, class: &Class) -> Outcome<()> {
        let content = serde_json::to_string(class).map_err(|_| nonsense("content"))?;
        self.execute(
            "REPLACE INTO classes (id, content) VALUES (?, ?)",
            params![class.id, content],
        )
    }

    /// Deletes a class, with the homework that was set for it.
    pub(in crate::store) fn remove_class(&self, id: i64) -> Outcome<()> {
        for summary in self.all_homework()? {
            if summary
                .assignment
                .is_some_and(|assignment| assignment.class == id)
            {
                self.remove_homework(summary.id)?;
            }
        }
        self.execute("DELETE FROM classes WHERE id = ?", [id])
    }
}
