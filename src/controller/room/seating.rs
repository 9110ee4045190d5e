//! Who may sit in a room, who has, and how far each has come. Nothing that a device sends is trusted.

use jiff::{Timestamp, civil::Date};

use crate::{
    classwork::{
        ClassFile,
        room::{Asked, Told},
    },
    controller::{Failure, context::Context},
    model::{
        class::{Assignment, Class, KeptAttempt, MOST_CHILDREN, Marking, Verdict, name_key},
        voyage::{
            LONGEST_NAME,
            homework::{Attempt, Homework},
        },
    },
    store::{Change, Db, Outcome},
    untrusted::single_spaced,
};

pub struct Seat {
    pub name: String,
    pub words: usize,
    pub answered: usize,
    /// How many of those were right at the first try.
    pub right: usize,
    /// When they sat down, or last finished a word.
    pub moved_at: Option<Timestamp>,
    /// The index of their homework among the room's.
    pub work: usize,
    child: Option<i64>,
    identity: Option<i64>,
    /// That of their attempt, once some of it has come. No other attempt is taken.
    token: Option<i64>,
}

struct Work {
    id: i64,
    homework: Homework,
    text: String,
    assignment: Option<Assignment>,
}

pub struct Seating {
    pub seats: Vec<Seat>,
    works: Vec<Work>,
    /// The id of the class. With none, anyone may sit under a name of their own.
    class: Option<i64>,
    /// The identities that have sat down since the class was last stored, each with its child.
    new_devices: Vec<(i64, i64)>,
}

impl Seat {
    fn new(name: String, child: Option<i64>, work: usize, homework: &Homework) -> Self {
        Self {
            name,
            words: homework.plan.words.len(),
            answered: 0,
            right: 0,
            moved_at: None,
            work,
            child,
            identity: None,
            token: None,
        }
    }

    pub fn is_taken(&self) -> bool {
        self.identity.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.answered == self.words
    }

    /// Marks the answers that are new. False, and nothing changes, if one cannot have been played.
    fn take_in(&mut self, attempt: &Attempt, homework: &Homework) -> bool {
        let plan = &homework.plan;
        if !attempt.fits(plan) || self.token.is_some_and(|token| token != attempt.token) {
            return false;
        }
        let new = plan.words.iter().zip(&attempt.rounds).skip(self.answered);
        let Some(results) = new
            .map(|(word, answer)| answer.replay(plan, word))
            .collect::<Option<Vec<_>>>()
        else {
            return false;
        };

        self.token = Some(attempt.token);
        self.answered += results.len();
        self.right += results
            .iter()
            .filter(|result| Verdict::of(&plan.rules, result) == Verdict::FirstTime)
            .count();
        true
    }
}

impl Work {
    fn read(db: &Db<'_>, id: i64) -> Outcome<Option<Self>> {
        let assignment = db
            .all_homework()?
            .into_iter()
            .find(|summary| summary.id == id)
            .and_then(|summary| summary.assignment);
        let (Some(homework), Some(accepted)) = (db.homework(id)?, db.accepted_by(id)?) else {
            return Ok(None);
        };
        let text = ClassFile::Homework {
            homework: homework.clone(),
            accepted,
        }
        .text();
        Ok(text.map(|text| Self {
            id,
            homework,
            text,
            assignment,
        }))
    }
}

impl Seating {
    /// The seats for some homework, as they were when its room last closed.
    pub fn read(context: &Context, ids: &[i64]) -> Result<Self, Failure> {
        let works: Option<Vec<Work>> =
            context.must_read(|db, _| ids.iter().map(|&id| Work::read(db, id)).collect())?;
        let works = works
            .filter(|works| !works.is_empty())
            .ok_or(Failure::HomeworkDamaged)?;

        let wanted = works
            .iter()
            .find_map(|work| Some(work.assignment.as_ref()?.class));
        let class = context
            .must_read(|db, _| db.classes())?
            .into_iter()
            .find(|class| Some(class.id) == wanted);
        let class = class.filter(|class| !class.children.is_empty());
        let results: Vec<Vec<KeptAttempt>> =
            context.must_read(|db, _| works.iter().map(|work| db.results(work.id)).collect())?;
        let seats = match &class {
            Some(class) => seats_of(class, &works, &results)?,
            None => Vec::new(),
        };

        let mut seating = Self {
            class: class.as_ref().map(|class| class.id),
            seats,
            works,
            new_devices: Vec::new(),
        };
        for (work, results) in results.iter().enumerate() {
            let id = seating.works[work].id;
            for (name, identity) in context.must_read(|db, _| db.seats(id))? {
                let child = class
                    .as_ref()
                    .and_then(|class| *class.devices.get(&identity)?);
                seating.restore(work, name, identity, child, results);
            }
        }
        Ok(seating)
    }

    /// A child keeps the name that they sat down under, though a namesake has joined the class since.
    fn restore(
        &mut self,
        work: usize,
        name: String,
        identity: i64,
        child: Option<i64>,
        results: &[KeptAttempt],
    ) {
        let named = self.place_of(&name);
        let renamed = || {
            self.seats
                .iter()
                .position(|seat| child.is_some() && seat.child == child)
        };
        let Some(place) = named
            .or_else(renamed)
            .filter(|&place| self.seats[place].work == work)
        else {
            return;
        };

        let seat = &mut self.seats[place];
        seat.name = name;
        seat.identity = Some(identity);
        if let Some(kept) = results
            .iter()
            .find(|kept| kept.attempt.identity == Some(identity))
        {
            seat.take_in(&kept.attempt, &self.works[work].homework);
        }
    }

    pub fn homework_ids(&self) -> Vec<i64> {
        self.works.iter().map(|work| work.id).collect()
    }

    /// The place of the seat with this name. With no class, a new name gets a seat.
    fn place_of(&mut self, name: &str) -> Option<usize> {
        if self.class.is_some() {
            return self.seats.iter().position(|seat| seat.name == name);
        }

        let name = single_spaced(&name.chars().take(LONGEST_NAME).collect::<String>());
        let key = name_key(&name);
        let known = self
            .seats
            .iter()
            .position(|seat| name_key(&seat.name) == key);
        if known.is_some() || key.is_empty() || self.seats.len() >= MOST_CHILDREN {
            return known;
        }
        self.seats
            .push(Seat::new(name, None, 0, &self.works[0].homework));
        Some(self.seats.len() - 1)
    }

    /// Answers a device, and adds to `changes` what must be stored before it is told.
    pub fn answer(&mut self, asked: Asked, now: Timestamp, changes: &mut Vec<Change>) -> Told {
        match asked {
            Asked::Roll if self.class.is_none() => Told::Roll(Vec::new()),
            Asked::Roll => Told::Roll(
                self.seats
                    .iter()
                    .map(|seat| (seat.name.clone(), seat.is_taken()))
                    .collect(),
            ),
            Asked::Sit { name, identity } => self
                .sit(&name, identity, now, changes)
                .unwrap_or(Told::Taken),
            Asked::Answers { homework, attempt } => self
                .keep(homework, attempt, now, changes)
                .unwrap_or(Told::Refused),
        }
    }

    fn sit(
        &mut self,
        name: &str,
        identity: i64,
        now: Timestamp,
        changes: &mut Vec<Change>,
    ) -> Option<Told> {
        let own = self
            .seats
            .iter()
            .position(|seat| seat.identity == Some(identity));
        if own.is_some_and(|place| name_key(&self.seats[place].name) != name_key(name)) {
            return None;
        }
        let place = own.or_else(|| self.place_of(name))?;
        let seat = &mut self.seats[place];
        if *seat.identity.get_or_insert(identity) != identity {
            return None;
        }

        seat.moved_at = Some(now);
        let work = &self.works[seat.work];
        changes.push(Change::PutSeat {
            homework: work.id,
            name: seat.name.clone(),
            identity: Some(identity),
        });
        self.new_devices
            .extend(seat.child.map(|child| (identity, child)));
        Some(Told::Seated(work.text.clone()))
    }

    fn keep(
        &mut self,
        homework: i64,
        mut attempt: Attempt,
        now: Timestamp,
        changes: &mut Vec<Change>,
    ) -> Option<Told> {
        let place = self
            .seats
            .iter()
            .position(|seat| seat.is_taken() && seat.identity == attempt.identity)?;
        let is_anothers = self
            .seats
            .iter()
            .enumerate()
            .any(|(other, seat)| other != place && seat.token == Some(attempt.token));
        let seat = &mut self.seats[place];
        let work = &self.works[seat.work];

        let before = seat.answered;
        if is_anothers || work.id != homework || !seat.take_in(&attempt, &work.homework) {
            return None;
        }
        if seat.answered > before {
            seat.moved_at = Some(now);
        }

        attempt.pupil.clone_from(&seat.name);
        let kept = attempt.rounds.len();
        changes.push(Change::PutResults(vec![(
            work.homework.clone(),
            vec![attempt],
        )]));
        Some(Told::Kept(kept))
    }

    /// The class as it is to be stored, if some of its children have sat down since it last was.
    pub fn class_with_devices(&mut self, context: &Context) -> Option<Class> {
        if self.new_devices.is_empty() {
            return None;
        }
        let mut class = context
            .read(|db, _| db.classes())?
            .into_iter()
            .find(|class| Some(class.id) == self.class)?;
        class.devices.extend(
            self.new_devices
                .drain(..)
                .map(|(identity, child)| (identity, Some(child))),
        );
        Some(class)
    }

    /// What was played under the name stays in the markbook.
    pub fn free(&mut self, place: usize) -> Option<Change> {
        let seat = self.seats.get_mut(place)?;
        let work = &self.works[seat.work];
        *seat = Seat::new(seat.name.clone(), seat.child, seat.work, &work.homework);
        Some(Change::PutSeat {
            homework: work.id,
            name: seat.name.clone(),
            identity: None,
        })
    }
}

/// A seat for each child whom some of the work is for, in order of name. It is for the first that they have not finished.
fn seats_of(
    class: &Class,
    works: &[Work],
    results: &[Vec<KeptAttempt>],
) -> Result<Vec<Seat>, Failure> {
    let marked = works.iter().zip(results).map(|(work, results)| {
        let mut marking = Marking::of(
            work.homework.clone(),
            work.assignment.clone(),
            Date::MIN,
            results,
        );
        marking.put_to(class);
        marking
    });
    let markings: Vec<Marking> = marked.collect();

    let children = class.children.iter().zip(class.first_names());
    let seats = children.filter_map(|(child, name)| {
        let is_theirs = |&work: &usize| {
            let set = works[work].assignment.as_ref();
            set.is_some_and(|set| set.class == class.id && set.whom.includes(child))
        };
        let is_finished = |&work: &usize| {
            markings[work]
                .result_of(child.id)
                .is_some_and(|pupil| pupil.is_finished)
        };
        let work = (0..works.len()).filter(is_theirs).min_by_key(is_finished)?;
        Some(Seat::new(name, Some(child.id), work, &works[work].homework))
    });

    let mut seats: Vec<Seat> = seats.collect();
    seats.sort_by_cached_key(|seat| name_key(&seat.name));
    if seats.is_empty() {
        return Err(Failure::NobodyToSeat);
    }
    Ok(seats)
}
