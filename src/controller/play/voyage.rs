//! The voyages that are made from a player's own record, rather than from a list.

use rand::RngExt;

use crate::{
    controller::{
        Failure, class::setting::lexicon_of, context::Context, deal::plan::MOST_TAKEN_WHOLE,
    },
    model::{
        Game, Rules,
        voyage::{self, Manner, Plan, homework::Accepted},
    },
    store::{PRACTICE, SavedVoyage},
};

/// Starts a voyage through the words that are due: one language at a time, the longest overdue first.
pub fn practise(context: &mut Context) -> Result<(), Failure> {
    let now = context.now().timestamp();
    let mut due = context.must_read(|db, player| db.due(player, now))?;
    let &(language, _) = due.first().ok_or(Failure::NothingDue)?;
    due.retain(|&(other, _)| other == language);

    let plan = Plan {
        title: PRACTICE.to_owned(),
        rules: Rules::new(Game::ParrotSays).with_language(language),
        words: due
            .into_iter()
            .take(MOST_TAKEN_WHOLE)
            .map(|(_, word)| word)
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
