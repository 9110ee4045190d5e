//! A class's markbook, as it is read from the store.

use super::marking::{self, Opened};
use crate::{
    controller::{Failure, context::Context},
    model::class::{Class, Markbook, name_key},
    store::HomeworkSummary,
};

#[derive(Default)]
pub struct Book {
    pub classes: Vec<Class>,
    pub marks: Markbook,
    /// Whether the markbook's class is one of `classes`, rather than whoever has handed in.
    pub has_register: bool,
    pub summaries: Vec<HomeworkSummary>,
    pub has_damaged_homework: bool,
}

impl Book {
    /// The book of the class that is chosen, or else of the first.
    pub(in crate::controller) fn read(
        context: &Context,
        chosen: Option<i64>,
    ) -> Result<Self, Failure> {
        let classes = context.must_read(|db, _| db.classes())?;
        let class = classes
            .iter()
            .find(|class| Some(class.id) == chosen)
            .or(classes.first())
            .cloned();

        let is_for_class = |summary: &HomeworkSummary| {
            summary
                .assignment
                .as_ref()
                .is_none_or(|set| class.as_ref().is_none_or(|class| class.id == set.class))
        };
        let unmarked = context.must_read(|db, player| marking::read(db, player, is_for_class))?;

        let mut book = Self {
            has_register: class.is_some(),
            ..Self::default()
        };
        let mut markings = Vec::new();
        for (summary, opened) in marking::mark(unmarked, context.now().time_zone())
            .into_iter()
            .rev()
        {
            match opened {
                // A pupil's own computer must not show the words of homework that nobody there has done.
                Opened::Marked(marking) if summary.is_set_here || !marking.pupils.is_empty() => {
                    markings.push(*marking);
                }
                Opened::Damaged => book.has_damaged_homework = true,
                _ => {}
            }
            book.summaries.push(summary);
        }

        book.marks = match class {
            Some(class) => {
                let others: Vec<Class> = classes
                    .iter()
                    .filter(|other| other.id != class.id)
                    .cloned()
                    .collect();
                Markbook::of(class, markings, &others)
            }
            None => Markbook::without_register(markings),
        };
        Ok(Self { classes, ..book })
    }

    pub fn summary(&self, id: i64) -> Option<&HomeworkSummary> {
        self.summaries.iter().find(|summary| summary.id == id)
    }
}

pub fn class_named<'a>(classes: &'a [Class], name: &str) -> Option<&'a Class> {
    classes
        .iter()
        .find(|class| name_key(&class.name) == name_key(name))
}
