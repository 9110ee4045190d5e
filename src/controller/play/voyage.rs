//! The voyages that are made from a player's own record, rather than from a list.

use rand::RngExt;

use crate::{
    controller::{
        Failure, class::setting::lexicon_of, context::Context, deal::plan::MOST_TAKEN_WHOLE,
    },
    model::{
        Game, Rules, SpellingRule,
        voyage::{self, Manner, Plan, homework::Accepted},
    },
    store::{PRACTICE, PractisedWord, SavedVoyage},
};

/// Starts a voyage through the words that are due: one language at a time, the longest overdue first.
pub fn practise(context: &mut Context) -> Result<(), Failure> {
    let today = context.today();
    let mut due = context.must_read(|db, player| db.practised(player, today))?;
    due.retain(|practised| practised.is_due);
    let language = due.first().ok_or(Failure::NothingDue)?.language;
    due.retain(|practised| practised.language == language);

    // A voyage has one rule, so a word whose capital needs the other waits for the next voyage.
    let has_capital =
        |practised: &PractisedWord| practised.word.secret.contains(char::is_uppercase);
    let needs_capitals = due
        .iter()
        .find(|&word| has_capital(word))
        .is_some_and(|word| word.needs_capitals);
    due.retain(|practised| !has_capital(practised) || practised.needs_capitals == needs_capitals);
    let rule = if needs_capitals {
        SpellingRule::Capitals
    } else {
        SpellingRule::AnyCase
    };

    let plan = Plan {
        title: PRACTICE.to_owned(),
        rules: Rules::new(Game::ParrotSays)
            .with_language(language)
            .with_spelling_rule(rule),
        words: due
            .into_iter()
            .take(MOST_TAKEN_WHOLE)
            .map(|practised| practised.word)
            .collect(),
        crews: Vec::new(),
        manner: Manner::default(),
    };
    let lexicon = lexicon_of(&plan, &Accepted::default());
    context.start_voyage(plan, lexicon, None)
}

/// Starts a voyage through the words that another missed, in a new order.
pub fn play_missed(context: &mut Context, earlier: &SavedVoyage) -> Result<(), Failure> {
    // In the middle of a test, the missed words would be its marks.
    if !earlier.voyage.shows_marks() {
        return Ok(());
    }

    let missed = earlier.voyage.missed();
    let order = voyage::order(context.rng().random(), missed.len(), missed.len());
    let words = order
        .into_iter()
        .map(|index| missed[index].clone())
        .collect();

    let plan = earlier.voyage.plan.for_learning(words);
    context.start_voyage(plan, earlier.lexicon.clone(), None)
}
