//! The words that children still have to learn.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{markbook::Markbook, marking::Verdict, register::Whom};
use crate::model::{Language, voyage::VoyageWord};

#[derive(Clone, Debug)]
pub struct WordToLearn {
    pub word: VoyageWord,
    pub language: Language,
    /// How it was misspelt, each way once.
    pub slips: Vec<String>,
    /// The ids of those who still have it to learn.
    pub children: Vec<i64>,
}

impl Markbook {
    /// The words that were slipped on from the week at this index onward, and have not since been right at a
    /// first try. Those that most children need come first.
    pub fn to_learn(&self, whom: &Whom, first_week: usize) -> Vec<WordToLearn> {
        let children: Vec<i64> = self
            .class
            .children
            .iter()
            .filter(|child| whom.includes(child))
            .map(|child| child.id)
            .collect();
        let markings = self
            .weeks
            .iter()
            .skip(first_week)
            .flat_map(|week| &week.markings);

        let mut words: BTreeMap<String, WordToLearn> = BTreeMap::new();
        for marking in markings.filter(|marking| marking.homework.plan.rules.uses_words()) {
            let language = marking.homework.plan.rules.language();
            let pupils: Vec<_> = children
                .iter()
                .filter_map(|&child| Some((child, marking.result_of(child)?)))
                .collect();

            for (index, word) in marking.homework.plan.words.iter().enumerate() {
                let fresh = || WordToLearn {
                    word: word.clone(),
                    language,
                    slips: Vec::new(),
                    children: Vec::new(),
                };
                let known = words
                    .entry(language.capitals(&word.secret))
                    .or_insert_with(fresh);
                for &(child, pupil) in &pupils {
                    known.note(
                        child,
                        marking.verdict(pupil, index),
                        marking.slips(pupil, index),
                    );
                }
            }
        }

        let mut words: Vec<WordToLearn> = words
            .into_values()
            .filter(|word| !word.children.is_empty())
            .collect();
        words.sort_by_key(|word| Reverse(word.children.len()));
        words
    }
}

impl WordToLearn {
    fn note(&mut self, child: i64, verdict: Option<Verdict>, slips: &[String]) {
        let Some(verdict) = verdict else {
            return;
        };
        self.children.retain(|&other| other != child);
        if verdict != Verdict::FirstTime {
            self.children.push(child);
        }
        for slip in slips {
            if !self.slips.contains(slip) {
                self.slips.push(slip.clone());
            }
        }
    }
}
