//! One homework with its results, each marked and put to a child.

use foldhash::HashMap;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::register::{Class, Whom, name_key};
use crate::model::{
    Rules, graphemes,
    voyage::{
        LONGEST_NAME, RoundResult, VoyageWord,
        homework::{Answer, Attempt, Homework},
    },
};

/// For whom homework was set. It stays on the teacher's computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub class: i64,
    pub whom: Whom,
}

/// A pupil's first attempt, and how it came.
pub struct KeptAttempt {
    pub attempt: Attempt,
    pub was_played_here: bool,
    /// The teacher entered it, and its token is the child's id.
    pub is_on_paper: bool,
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub id: i64,
    pub homework: Homework,
    pub assignment: Option<Assignment>,
    /// When it is due, or else when it was set.
    pub date: Date,
    /// In the order in which they came, until they are put to a class, and then by name.
    pub pupils: Vec<Pupil>,
    /// The ids of the children who have sent nothing.
    pub waiting: Vec<i64>,
    set_on: Date,
}

/// One result, marked.
#[derive(Clone, Debug)]
pub struct Pupil {
    /// The register's, once it is known whose it is.
    pub name: String,
    pub typed_name: String,
    pub whose: Whose,
    pub identity: Option<i64>,
    pub token: i64,
    /// Whether they are a player on this computer, rather than someone who handed in.
    pub plays_here: bool,
    pub is_on_paper: bool,
    pub attempts: u32,
    /// One for each word that was reached.
    pub results: Vec<RoundResult>,
    pub is_finished: bool,
    /// The score: how many words were right at the first try, with no help.
    pub first_time: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The name fits nobody, or more than one.
    Unknown,
    Outsider,
    Child(i64),
    /// The child has another result, which counts.
    Again(i64),
}

/// How a word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    FirstTime,
    Corrected,
    Helped,
    Missed,
}

impl Verdict {
    /// Only a spelling can be right at the first try. In the other games any win without help scores.
    pub fn of(rules: &Rules, result: &RoundResult) -> Self {
        if !result.won {
            Self::Missed
        } else if result.help.is_any() {
            Self::Helped
        } else if rules.is_spelling() && result.guesses.len() > 1 {
            Self::Corrected
        } else {
            Self::FirstTime
        }
    }
}

impl Whose {
    pub fn child(self) -> Option<i64> {
        match self {
            Self::Child(id) | Self::Again(id) => Some(id),
            Self::Unknown | Self::Outsider => None,
        }
    }
}

impl Pupil {
    pub fn won(&self) -> usize {
        self.results.iter().filter(|result| result.won).count()
    }

    /// How many of the words won were won with help.
    pub fn helped(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.won && result.help.is_any())
            .count()
    }

    /// What a teacher's word on whose it is is remembered by.
    pub fn device(&self) -> i64 {
        self.identity.unwrap_or(self.token)
    }
}

/// Puts results to the children of a class, and looks each name up only once.
pub(super) struct Matcher<'a> {
    class: &'a Class,
    /// The teacher's other classes.
    others: &'a [Class],
    by_name: HashMap<String, Whose>,
    /// Each child's label, and its place in the order of names.
    labels: HashMap<i64, (String, String)>,
}

impl<'a> Matcher<'a> {
    pub fn new(class: &'a Class, others: &'a [Class]) -> Self {
        let labels = class
            .children
            .iter()
            .map(|child| (child.id, (class.label(child), name_key(&child.name))))
            .collect();
        Self {
            class,
            others,
            by_name: HashMap::default(),
            labels,
        }
    }

    /// Work that was set for no class may be from any.
    fn whose(&mut self, pupil: &Pupil, is_for_class: bool) -> Whose {
        let known = if pupil.is_on_paper {
            Some(Some(pupil.token))
        } else {
            self.class.said_of(pupil.token, pupil.device()).copied()
        };
        if let Some(child) = known {
            return child
                .filter(|id| self.labels.contains_key(id))
                .map_or(Whose::Outsider, Whose::Child);
        }

        for other in self.others.iter().filter(|_| !is_for_class) {
            match other.said_of(pupil.token, pupil.device()) {
                Some(Some(_)) => return Whose::Outsider,
                None if !other.called(&pupil.typed_name).is_empty() => return Whose::Unknown,
                _ => {}
            }
        }

        *self
            .by_name
            .entry(pupil.typed_name.clone())
            .or_insert_with(|| match self.class.called(&pupil.typed_name)[..] {
                [child] => Whose::Child(child.id),
                _ => Whose::Unknown,
            })
    }

    pub fn put(&mut self, marking: &mut Marking) {
        // Of two results from one child, a finished one counts, and otherwise the one that came first.
        marking.pupils.sort_by_key(|pupil| !pupil.is_finished);
        let mut counted = Vec::new();
        for pupil in &mut marking.pupils {
            pupil.whose = self.whose(pupil, marking.assignment.is_some());
            if let Whose::Child(id) = pupil.whose {
                pupil.name.clone_from(&self.labels[&id].0);
                if counted.contains(&id) {
                    pupil.whose = Whose::Again(id);
                }
                counted.push(id);
            }
        }
        marking
            .pupils
            .sort_by_cached_key(|pupil| match pupil.whose.child() {
                Some(id) => self.labels[&id].1.clone(),
                None => name_key(&pupil.name),
            });

        let last_day = marking.date.max(marking.set_on);
        let was_set_for = |child| {
            marking
                .assignment
                .as_ref()
                .is_some_and(|set| set.whom.included(child, last_day))
        };
        let waiting = self
            .class
            .children
            .iter()
            .filter(|child| was_set_for(child) && !counted.contains(&child.id));
        marking.waiting = waiting.map(|child| child.id).collect();
    }
}

impl Marking {
    /// Marks each attempt by replaying its guesses. One that cannot have been played is left out.
    pub fn of(
        homework: Homework,
        assignment: Option<Assignment>,
        set_on: Date,
        attempts: &[KeptAttempt],
    ) -> Self {
        let plan = &homework.plan;
        // Most of a class gives the same answer, so each is replayed once.
        let mut replayed: HashMap<(usize, &Answer), Option<RoundResult>> = HashMap::default();

        let mut pupils = Vec::new();
        for KeptAttempt {
            attempt,
            was_played_here,
            is_on_paper,
        } in attempts.iter().filter(|kept| kept.attempt.fits(plan))
        {
            let answers = attempt.rounds.iter().enumerate();
            let results = answers.map(|(index, answer)| {
                replayed
                    .entry((index, answer))
                    .or_insert_with(|| answer.replay(plan, &plan.words[index]))
                    .clone()
            });
            let Some(results) = results.collect::<Option<Vec<_>>>() else {
                continue;
            };

            let name: String = graphemes(&attempt.pupil).take(LONGEST_NAME).collect();
            pupils.push(Pupil {
                typed_name: name.clone(),
                name,
                whose: Whose::Unknown,
                identity: attempt.identity,
                token: attempt.token,
                plays_here: *was_played_here,
                is_on_paper: *is_on_paper,
                attempts: attempt.attempts,
                is_finished: results.len() == plan.words.len(),
                first_time: results
                    .iter()
                    .filter(|result| Verdict::of(&plan.rules, result) == Verdict::FirstTime)
                    .count(),
                results,
            });
        }

        Self {
            id: homework.id(),
            date: homework.due.unwrap_or(set_on),
            homework,
            assignment,
            pupils,
            waiting: Vec::new(),
            set_on,
        }
    }

    pub fn put_to(&mut self, class: &Class) {
        Matcher::new(class, &[]).put(self);
    }

    /// The results that count.
    pub fn counted(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils
            .iter()
            .filter(|pupil| matches!(pupil.whose, Whose::Child(_) | Whose::Unknown))
    }

    /// How many results there should be. One whose name is still asked about is most likely a waiting child's.
    pub fn expected(&self) -> usize {
        let unknown = self
            .counted()
            .filter(|pupil| pupil.whose == Whose::Unknown)
            .count();
        self.counted().count() + self.waiting.len().saturating_sub(unknown)
    }

    pub fn result_of(&self, child: i64) -> Option<&Pupil> {
        self.pupils
            .iter()
            .find(|pupil| pupil.whose == Whose::Child(child))
    }

    /// `None` if the pupil did not reach the word at this index.
    pub fn verdict(&self, pupil: &Pupil, index: usize) -> Option<Verdict> {
        Some(Verdict::of(
            &self.homework.plan.rules,
            pupil.results.get(index)?,
        ))
    }

    /// The wrong spellings that a pupil gave for the word at this index.
    pub fn slips<'a>(&self, pupil: &'a Pupil, index: usize) -> &'a [String] {
        match pupil.results.get(index) {
            Some(result) if self.homework.plan.rules.is_spelling() => {
                &result.guesses[..result.guesses.len() - usize::from(result.won)]
            }
            _ => &[],
        }
    }

    /// How many pupils got the word at this index right first time.
    pub fn right(&self, index: usize) -> usize {
        self.counted()
            .filter(|pupil| self.verdict(pupil, index) == Some(Verdict::FirstTime))
            .count()
    }

    /// The words that someone did not get right first time, the hardest first.
    pub fn hardest(&self) -> Vec<&VoyageWord> {
        let slipped = |index| {
            self.counted()
                .filter(|pupil| {
                    self.verdict(pupil, index)
                        .is_some_and(|verdict| verdict != Verdict::FirstTime)
                })
                .count()
        };
        let mut words: Vec<(usize, &VoyageWord)> = self
            .homework
            .plan
            .words
            .iter()
            .enumerate()
            .map(|(index, word)| (slipped(index), word))
            .collect();
        words.retain(|&(pupils, _)| pupils > 0);
        words.sort_by_key(|&(pupils, _)| std::cmp::Reverse(pupils));
        words.into_iter().map(|(_, word)| word).collect()
    }
}
