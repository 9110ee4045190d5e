//! Setting homework: a plan becomes a file to send, with an account of what went into it.

use foldhash::HashSet;
use rand::RngExt;

use super::outgoing::Account;
use crate::{
    builtin::dictionary,
    controller::{
        Failure, Request, VoyageOptions,
        context::Context,
        deal::{
            intake::Intake,
            plan::{MOST_TAKEN_WHOLE, Planned},
        },
    },
    import::LONGEST_HINT,
    model::{
        Dictionary, Lexicon, Standing, WordList,
        class::Assignment,
        graphemes,
        voyage::{
            Manner, Plan, VoyageWord,
            homework::{Accepted, Homework},
        },
    },
    store::Change,
};
use jiff::civil::Date;

/// For whom homework is set, and for when.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub assignment: Option<Assignment>,
    pub due: Option<Date>,
    /// Whether it is new work, though the same was set before.
    pub as_new: bool,
}

/// Homework that is ready to send, and not yet stored.
pub struct Prepared {
    pub homework: Homework,
    pub accepted: Accepted,
    pub account: Account,
    assignment: Option<Assignment>,
    intake: Intake,
}

impl Prepared {
    /// Prepares homework. The same request again gives the same homework, unless it is wanted `as_new`.
    pub fn of(
        context: &mut Context,
        request: Request,
        options: &VoyageOptions,
        terms: Terms,
    ) -> Result<Self, Failure> {
        let alone = VoyageOptions {
            crews: Vec::new(),
            manner: Manner {
                // A test comes unseen, unless it is asked to come after learning.
                has_stages: !request.game.is_deduced()
                    && (options.manner.has_stages || !options.manner.is_test),
                small_letters: context.settings.lower_case,
                classroom: context.settings.classroom,
                ..options.manner
            },
            ..options.clone()
        };
        let mut planned = alone.plan(context, request)?;
        shorten_hints(&mut planned.plan);

        let earlier = if terms.as_new {
            None
        } else {
            set_before(context, &planned, &terms)?
        };
        let set_before = earlier.as_ref().map(|earlier| earlier.set_at);
        let homework = earlier.unwrap_or_else(|| Homework {
            salt: context.rng().random(),
            set_at: context.now().timestamp().as_second(),
            due: terms.due,
            plan: planned.plan.clone(),
        });

        let plan = &homework.plan;
        let account = Account {
            game: plan.rules.game(),
            taken: plan.words.len(),
            listed: planned.lexicon.list.len(),
            fitting: planned.fitting.len(),
            usual_most: options.count.is_none().then_some(MOST_TAKEN_WHOLE),
            without_clues: without_clues(plan),
            set_before,
        };
        let accepted = accepted_by(plan, &planned.lexicon);
        Ok(Self {
            homework,
            accepted,
            account,
            assignment: terms.assignment,
            intake: planned.intake,
        })
    }

    pub fn keep(self, context: &mut Context) {
        self.intake.keep(context);
        context.store.change(Change::SetHomework(
            self.homework,
            self.accepted,
            self.assignment,
        ));
    }
}

fn shorten_hints(plan: &mut Plan) {
    for word in &mut plan.words {
        word.hint = word.hint.as_deref().map(shortened);
    }
}

fn shortened(hint: &str) -> String {
    hint.chars().take(LONGEST_HINT).collect()
}

/// The latest homework set here that this request could have drawn.
fn set_before(
    context: &mut Context,
    planned: &Planned,
    terms: &Terms,
) -> Result<Option<Homework>, Failure> {
    context.must_read(|db, _| {
        let mut candidates = db.all_homework()?;
        candidates.retain(|earlier| {
            earlier.is_set_here
                && earlier.title == planned.plan.title
                && earlier.assignment == terms.assignment
        });
        for earlier in candidates {
            if let Some(homework) = db.homework(earlier.id)?
                && homework.due == terms.due
                && could_have_drawn(planned, &homework.plan)
            {
                return Ok(Some(homework));
            }
        }
        Ok(None)
    })
}

fn could_have_drawn(planned: &Planned, earlier: &Plan) -> bool {
    let plan = &planned.plan;
    if planned.intake.request.seed.is_some() {
        return earlier == plan;
    }

    let is_alike = earlier.rules == plan.rules
        && earlier.manner == plan.manner
        && earlier.words.len() == plan.words.len();
    if !is_alike {
        return false;
    }
    if !plan.rules.uses_words() {
        return true;
    }

    let mut missing: HashSet<(String, Option<String>)> = earlier
        .words
        .iter()
        .map(|word| (word.secret.clone(), word.hint.clone()))
        .collect();
    for &index in &planned.fitting {
        let VoyageWord { secret, hint } = planned.puzzle.word(index);
        missing.remove(&(secret, hint.as_deref().map(shortened)));
    }
    missing.is_empty()
}

pub fn without_clues(plan: &Plan) -> Vec<String> {
    if !plan.manner.is_test {
        return Vec::new();
    }
    let words = plan
        .words
        .iter()
        .filter(|word| !word.has_clue(plan.rules.language()));
    words.map(|word| word.secret.clone()).collect()
}

fn built_in_dictionary(plan: &Plan) -> Option<Dictionary> {
    if !plan.rules.needs_real_words() {
        return None;
    }
    dictionary::of(plan.rules.language(), &plan.lengths())
}

/// What a pupil's program needs, besides the plan, to accept the guesses that the teacher's would.
fn accepted_by(plan: &Plan, lexicon: &Lexicon) -> Accepted {
    let Some(dictionary) = &lexicon.dictionary else {
        return Accepted::default();
    };
    if !plan.rules.needs_real_words() {
        return Accepted::default();
    }

    let words = || dictionary.words().map(|(word, _)| word);
    let is_built_in = built_in_dictionary(plan).as_ref() == Some(dictionary);

    let language = plan.rules.language();
    let secrets = plan.words.iter().map(|word| word.secret.as_str());
    let known: HashSet<String> = words()
        .chain(secrets)
        .map(|word| language.capitals(word))
        .collect();
    let lengths = plan.lengths();
    let is_other = |word: &&str| {
        lengths.contains(&graphemes(word).count()) && !known.contains(&language.capitals(word))
    };
    let listed = lexicon.list.entries().map(|entry| entry.text);

    Accepted {
        dictionary: (!is_built_in).then(|| words().map(str::to_owned).collect()),
        other_words: listed.filter(is_other).map(str::to_owned).collect(),
    }
}

/// The words that a plan is played with, where it comes from no list on this computer.
pub fn lexicon_of(plan: &Plan, accepted: &Accepted) -> Lexicon {
    let secrets = plan.words.iter().map(|word| &word.secret);
    let mut words: Vec<&String> = secrets.chain(&accepted.other_words).collect();
    // The list must not give away the order of play.
    words.sort_by_cached_key(|word| word.to_uppercase());
    let list = WordList::new(
        plan.rules.language(),
        words.into_iter().map(|word| (word.as_str(), None)),
    );

    let dictionary = match &accepted.dictionary {
        Some(given) => {
            let words = given.iter().map(|word| (word.as_str(), Standing::Plain));
            Some(Dictionary::new(words))
        }
        None => built_in_dictionary(plan),
    };
    Lexicon { list, dictionary }
}
