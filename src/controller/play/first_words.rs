//! First words: a short voyage of pictures, which grows with what the child has spelled right.

use rand::seq::SliceRandom;

use crate::{
    builtin::{self, Level},
    controller::{
        context::Context,
        deal::{options::Options, puzzle::Puzzle, request::Request},
        event::Event,
        failure::Failure,
    },
    model::{
        Game, Language, SpellingRule, graphemes, is_letter,
        voyage::{Manner, Plan, VoyageWord},
    },
    store::Outcome,
};

const WORDS: usize = 5;
const FEWEST_LETTERS: usize = 3;
/// How many words must be known for the next ones to have a letter more.
const KNOWN_PER_LETTER: usize = 8;
/// The keys besides a word's own, at first and at most, and how many known words bring one more.
const FEWEST_MORE_KEYS: usize = 3;
const MOST_MORE_KEYS: usize = 12;
const KNOWN_PER_KEY: usize = 4;

fn known_words(context: &Context, language: Language) -> std::collections::HashSet<String> {
    let list = builtin::name_in(language, builtin::YOUNG);
    context
        .read(|db, player| db.recalled(player, &list))
        .unwrap_or_default()
}

/// How many keys the child is offered besides a word's own.
pub fn more_keys(context: &Context, language: Language) -> usize {
    (FEWEST_MORE_KEYS + known_words(context, language).len() / KNOWN_PER_KEY).min(MOST_MORE_KEYS)
}

fn start(context: &mut Context) -> Result<(), Failure> {
    let request = Request {
        options: Options {
            level: Level::Young,
            ..Options::default()
        },
        ..Request::new(Game::ParrotSays)
    };
    let puzzle = Puzzle::of(context, &request)?;
    let language = puzzle.rules.language();
    let known = known_words(context, language);
    let wanted_letters = FEWEST_LETTERS + known.len() / KNOWN_PER_LETTER;

    let mut words: Vec<VoyageWord> = puzzle
        .fitting()?
        .into_iter()
        .map(|index| puzzle.word(index))
        .collect();
    words.retain(|word| graphemes(&word.secret).all(is_letter));
    words.shuffle(context.rng());
    words.sort_by_cached_key(|word| {
        let letters = graphemes(&word.secret).count();
        (
            known.contains(&language.capitals(&word.secret)),
            letters > wanted_letters,
            letters.abs_diff(wanted_letters),
        )
    });
    words.truncate(WORDS);
    words.sort_by_key(|word| graphemes(&word.secret).count());

    // A miss leads straight to copying the word, which is kinder than trying again blind.
    let plan = Plan {
        title: puzzle.list.name.clone(),
        rules: puzzle
            .rules
            .with_allowance(1)?
            .with_spelling_rule(SpellingRule::AnyCase),
        words,
        crews: Vec::new(),
        manner: Manner {
            is_first_words: true,
            ..Manner::default()
        },
    };
    context.start_voyage(plan, puzzle.lexicon(&[]), None)
}

/// Goes on with the voyage that the child left, if there is one.
pub fn resume_or_start(context: &mut Context) -> Result<(), Failure> {
    let list = builtin::name_in(context.library.language(), builtin::YOUNG);
    let unfinished = context.must_read(|db, player| {
        let mut summaries = db.unfinished_voyages(player, Some(Game::ParrotSays))?;
        summaries.retain(|summary| summary.title == list);
        let voyages: Vec<_> = summaries
            .iter()
            .map(|summary| db.voyage(summary.key))
            .collect::<Outcome<_>>()?;
        Ok(voyages
            .into_iter()
            .flatten()
            .find(|saved| saved.voyage.plan.manner.is_first_words))
    })?;

    match unfinished {
        Some(saved) => {
            context.tell(Event::VoyageReady(Box::new(saved)));
            Ok(())
        }
        None => start(context),
    }
}
