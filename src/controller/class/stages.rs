//! The stages of a spelling homework that come before the one that counts.

use rand::seq::SliceRandom;

use super::{setting::lexicon_of, worksheet::Worksheet};
use crate::{
    controller::{Event, Failure, SheetKind, context::Context, deal::puzzle::has_keys},
    model::{
        Game, Rules,
        voyage::{
            Manner, Plan, VoyageWord,
            homework::{Accepted, Homework},
        },
    },
};

fn rules_for(plan: &Plan, game: Game) -> Rules {
    Rules::new(game)
        .with_language(plan.rules.language())
        .with_spelling_rule(plan.rules.spelling_rule())
}

fn words_for(plan: &Plan, game: Game) -> Vec<VoyageWord> {
    let rules = rules_for(plan, game);
    let fitting = plan
        .words
        .iter()
        .filter(|word| rules.fit(&word.secret).is_some() && has_keys(game, &word.secret));
    fitting.cloned().collect()
}

/// The games that can play at least half of its words.
pub fn practice_games(plan: &Plan) -> impl Iterator<Item = Game> {
    Game::ALL
        .into_iter()
        .rev()
        .filter(|&game| 2 * words_for(plan, game).len() >= plan.words.len())
}

/// A test that is half done must be finished before its words are shown again.
fn check_open(context: &Context, homework: &Homework) -> Result<(), Failure> {
    let so_far = context.must_read(|db, player| db.attempt_so_far(player, homework.id()))?;
    let is_allowed = so_far.map_or(homework.plan.manner.has_stages, |attempt| {
        attempt.rounds.len() == homework.plan.words.len()
    });
    if is_allowed {
        Ok(())
    } else {
        Err(Failure::TestUnderWay)
    }
}

pub fn learn(context: &mut Context, homework: &Homework) -> Result<(), Failure> {
    check_open(context, homework)?;
    context.tell(Event::LessonReady(Box::new(Worksheet::of_plan(
        SheetKind::LookCoverWrite,
        &homework.plan,
    ))));
    Ok(())
}

pub fn practise(context: &mut Context, homework: &Homework, game: Game) -> Result<(), Failure> {
    check_open(context, homework)?;
    let whole = &homework.plan;
    let mut words = words_for(whole, game);
    words.shuffle(context.rng());

    let manner = Manner {
        is_test: false,
        ..whole.manner
    };
    let plan = Plan {
        rules: rules_for(whole, game),
        words,
        manner,
        ..whole.clone()
    };
    let lexicon = lexicon_of(&plan, &Accepted::default());
    context.start_voyage(plan, lexicon, None)
}
