//! The markbook. The screens, the reports and the workbook all show this one calculation.

use foldhash::HashMap;
use jiff::{ToSpan, civil::Date};

use super::{
    marking::{Marking, Matcher, Pupil, Whose},
    register::{Child, Class, Whom, name_key},
};

/// How many of the latest weeks are set against as many before them, to find a trend.
const TREND_WEEKS: usize = 3;

/// The change, in points of a percentage, that makes a trend.
const TREND_POINTS: i32 = 5;

#[derive(Default)]
pub struct Markbook {
    pub class: Class,
    /// The earliest first.
    pub weeks: Vec<Week>,
    /// One for each of the class's children, in the same order.
    pub records: Vec<Record>,
    /// The class's as a whole.
    pub total: Record,
}

/// The homework of one week of the calendar.
pub struct Week {
    /// That of the first of it to be set, so that more homework does not move it.
    pub date: Date,
    pub markings: Vec<Marking>,
}

#[derive(Default)]
pub struct Record {
    /// One for each week.
    pub cells: Vec<Cell>,
    /// Over the finished work. `None` if there is none.
    pub average: Option<Score>,
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    NotSet,
    Waiting,
    Marked(Score),
}

/// The words that were right at the first try with no help, of all that were set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub words: usize,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

impl Score {
    pub fn of(marking: &Marking, pupil: &Pupil) -> Self {
        Self {
            right: pupil.first_time,
            words: marking.homework.plan.words.len(),
            is_finished: pupil.is_finished,
        }
    }

    fn sum(scores: impl Iterator<Item = Self>) -> Option<Self> {
        scores.reduce(|sum, score| Self {
            right: sum.right + score.right,
            words: sum.words + score.words,
            is_finished: sum.is_finished && score.is_finished,
        })
    }

    pub fn share(self) -> f32 {
        self.right as f32 / self.words.max(1) as f32
    }

    pub fn percent(self) -> i32 {
        ((200 * self.right + self.words) / (2 * self.words.max(1))) as i32
    }
}

impl Cell {
    pub fn score(self) -> Option<Score> {
        if let Self::Marked(score) = self {
            Some(score)
        } else {
            None
        }
    }

    /// Its score, if that says how well the child spells. Unfinished work says only how far they came.
    pub fn finished_score(self) -> Option<Score> {
        self.score().filter(|score| score.is_finished)
    }
}

impl Record {
    fn of(cells: Vec<Cell>) -> Self {
        let scores: Vec<Score> = cells
            .iter()
            .filter_map(|cell| cell.finished_score())
            .collect();
        Self {
            average: Score::sum(scores.iter().copied()),
            trend: trend_of(&scores),
            cells,
        }
    }
}

fn trend_of(scores: &[Score]) -> Option<Trend> {
    let span = (scores.len() / 2).min(TREND_WEEKS);
    let latest = scores.iter().rev().copied();
    let later = Score::sum(latest.clone().take(span))?;
    let earlier = Score::sum(latest.skip(span).take(span))?;

    Some(match later.percent() - earlier.percent() {
        TREND_POINTS.. => Trend::Rising,
        change if change <= -TREND_POINTS => Trend::Falling,
        _ => Trend::Steady,
    })
}

fn monday_of(date: Date) -> Date {
    date.saturating_sub(date.weekday().to_monday_zero_offset().days())
}

impl Week {
    /// A child who has done one group's work, and has then moved to another, does not owe that one's too.
    fn excuse_those_who_moved(&mut self) {
        let group_of = |marking: &Marking| match &marking.assignment.as_ref()?.whom {
            Whom::Group(group) => Some(group.clone()),
            Whom::Class | Whom::Child(_) => None,
        };

        let mut done: HashMap<i64, Vec<String>> = HashMap::default();
        for marking in &self.markings {
            for child in marking
                .pupils
                .iter()
                .filter_map(|pupil| pupil.whose.child())
            {
                done.entry(child).or_default().extend(group_of(marking));
            }
        }
        for marking in &mut self.markings {
            if let Some(group) = group_of(marking) {
                let has_done_anothers = |child: &i64| {
                    done.get(child)
                        .is_some_and(|groups| groups.iter().any(|other| *other != group))
                };
                marking.waiting.retain(|child| !has_done_anothers(child));
            }
        }
    }

    fn cell_of(&self, child: i64) -> Cell {
        let scores = self
            .markings
            .iter()
            .filter_map(|marking| Some(Score::of(marking, marking.result_of(child)?)));
        let finished = Score::sum(scores.clone().filter(|score| score.is_finished));
        match finished.or_else(|| Score::sum(scores)) {
            Some(score) => Cell::Marked(score),
            None if self
                .markings
                .iter()
                .any(|marking| marking.waiting.contains(&child)) =>
            {
                Cell::Waiting
            }
            None => Cell::NotSet,
        }
    }
}

impl Markbook {
    /// `markings` are the class's own, and those of no class. The latter are shown if a result in them may be
    /// one of its children's, or if the teacher has no `others` that they could be for.
    pub fn of(class: Class, mut markings: Vec<Marking>, others: &[Class]) -> Self {
        let mut matcher = Matcher::new(&class, others);
        markings.iter_mut().for_each(|marking| matcher.put(marking));
        let may_be_ours = |pupil: &Pupil| match pupil.whose {
            Whose::Unknown => !class.called(&pupil.typed_name).is_empty(),
            whose => whose.child().is_some(),
        };
        markings.retain(|marking| {
            others.is_empty()
                || marking.assignment.is_some()
                || marking.pupils.iter().any(may_be_ours)
        });
        markings.sort_by_cached_key(|marking| {
            (
                monday_of(marking.date),
                marking.homework.set_at,
                marking.date,
                marking.homework.plan.title.clone(),
            )
        });

        let mut weeks: Vec<Week> = Vec::new();
        for marking in markings {
            match weeks.last_mut() {
                Some(week) if monday_of(week.date) == monday_of(marking.date) => {
                    week.markings.push(marking);
                }
                _ => weeks.push(Week {
                    date: marking.date,
                    markings: vec![marking],
                }),
            }
        }

        weeks.iter_mut().for_each(Week::excuse_those_who_moved);

        let record_of =
            |child: &Child| Record::of(weeks.iter().map(|week| week.cell_of(child.id)).collect());
        let records: Vec<Record> = class.children.iter().map(record_of).collect();
        let class_cell = |week: usize| {
            Score::sum(
                records
                    .iter()
                    .filter_map(|record| record.cells[week].finished_score()),
            )
            .map_or(Cell::NotSet, Cell::Marked)
        };
        let total = Record::of((0..weeks.len()).map(class_cell).collect());

        Self {
            class,
            weeks,
            records,
            total,
        }
    }

    /// Before there is a register, whoever has handed in is the class.
    pub fn without_register(markings: Vec<Marking>) -> Self {
        let mut pupils: Vec<&Pupil> = markings
            .iter()
            .flat_map(|marking| &marking.pupils)
            .collect();
        pupils.sort_by_cached_key(|pupil| (name_key(&pupil.name), pupil.identity.is_none()));

        let mut class = Class::default();
        for pupil in pupils {
            // A result that carries no identity goes by its name.
            let is_known = class.devices.contains_key(&pupil.device());
            let last = class.children.last().filter(|last| {
                pupil.identity.is_none() && name_key(&last.name) == name_key(&pupil.name)
            });
            if let Some(last) = last {
                class.devices.entry(pupil.device()).or_insert(Some(last.id));
            } else if !is_known {
                class.devices.insert(pupil.device(), Some(pupil.device()));
                class.children.push(Child::new(
                    pupil.device(),
                    pupil.name.clone(),
                    String::new(),
                    Date::MIN,
                ));
            }
        }
        Self::of(class, markings, &[])
    }

    pub fn markings(&self) -> impl DoubleEndedIterator<Item = &Marking> {
        self.weeks.iter().flat_map(|week| &week.markings)
    }

    pub fn marking(&self, id: i64) -> Option<&Marking> {
        self.markings().find(|marking| marking.id == id)
    }

    pub fn children(&self) -> impl Iterator<Item = (&Child, &Record)> {
        self.class.children.iter().zip(&self.records)
    }

    /// Every result, with its homework.
    pub fn results(&self) -> impl Iterator<Item = (&Marking, &Pupil)> {
        self.markings()
            .flat_map(|marking| marking.pupils.iter().map(move |pupil| (marking, pupil)))
    }

    /// A result from each device whose name fits nobody, or more than one.
    pub fn unknown(&self) -> Vec<&Pupil> {
        let mut pupils: Vec<&Pupil> = self
            .results()
            .map(|(_, pupil)| pupil)
            .filter(|pupil| pupil.whose == Whose::Unknown)
            .collect();
        pupils.sort_by_key(|pupil| (&pupil.name, pupil.device()));
        pupils.dedup_by_key(|pupil| pupil.device());
        pupils
    }

    /// The class, with every match by name written down. A change of the register then undoes none.
    pub fn settled_class(&self) -> Class {
        let mut class = self.class.clone();
        for (_, pupil) in self.results().filter(|(_, pupil)| !pupil.is_on_paper) {
            if let Some(child) = pupil.whose.child()
                && class.said_of(pupil.token, pupil.device()).is_none()
            {
                class.devices.insert(pupil.device(), Some(child));
            }
        }
        class
    }

    /// Whether a result bears the name of its child, and of no other.
    pub fn is_under_own_name(&self, pupil: &Pupil) -> bool {
        matches!(self.class.called(&pupil.typed_name)[..], [child] if Some(child.id) == pupil.whose.child())
    }

    /// The tokens and devices that become a child's when this result does. Work that was done under
    /// a classmate's name moves alone, as that classmate's other weeks are still their own.
    pub fn matches_with(&self, token: i64, child: Option<i64>) -> Vec<i64> {
        let pupils = || self.results().map(|(_, pupil)| pupil);
        let Some(pupil) = pupils().find(|pupil| pupil.token == token) else {
            return Vec::new();
        };
        if child.is_some() && self.is_under_own_name(pupil) {
            return vec![token];
        }

        let alike = pupils().filter(|other| {
            other.device() == pupil.device() && other.whose.child() == pupil.whose.child()
        });
        alike
            .map(|other| other.token)
            .chain([pupil.device()])
            .collect()
    }
}
