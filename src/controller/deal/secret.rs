//! Choosing the secret.

use rand::RngExt;

use super::{
    classroom,
    puzzle::{Puzzle, has_keys},
};
use crate::{
    controller::{Clash, Dealer, Failure, Request, Secret, context::Context},
    model::{
        Colour, Game, GuessKind, Keeper, Lexicon, Pool, Setup, round::keeper, scramble,
        voyage::VoyageWord,
    },
    store::Change,
    untrusted::{harmless, single_spaced},
};

/// Why a round is dealt. One that is played uses its word up, and one that is only looked at leaves no trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Look,
}

/// A secret with its hint.
struct Chosen {
    secret: String,
    hint: Option<String>,
    /// What uses the word up. It is stored only once the round is known to be good.
    draw: Option<Change>,
}

impl Chosen {
    fn new(secret: String, hint: Option<String>) -> Self {
        Self {
            secret,
            hint,
            draw: None,
        }
    }
}

pub fn deal(context: &mut Context, request: &Request, purpose: Purpose) -> Result<Setup, Failure> {
    let puzzle = Puzzle::of(context, request)?;
    let Chosen { secret, hint, draw } = choose_secret(context, request, &puzzle, purpose)?;
    let rules = puzzle.rules;
    if matches!(request.secret, Secret::Friend { .. }) && !has_keys(rules.game(), &secret) {
        return Err(Failure::NoKeys(rules.game()));
    }

    let hidden = rules.start(&secret, &Lexicon::default())?.hidden();
    let secret = if rules.uses_words() {
        single_spaced(&secret)
    } else {
        hidden
    };
    let letters = rules.fit(&secret);
    if let Some(length) = request.options.length
        && letters != Some(length)
    {
        return Err(Clash::SecretLength(length).into());
    }

    let setup = Setup {
        rules,
        keeper: request.secret.keeper(),
        lexicon: puzzle.lexicon(letters.as_slice()),
        list_name: puzzle.list.name,
        secret,
        hint,
    };
    let typed = [&setup.secret, setup.hint.as_deref().unwrap_or_default()].join(" ");
    if setup.keeper == Keeper::Friend
        && context.settings.classroom
        && classroom::refuses(&setup, &typed)
    {
        return Err(Failure::NotForClass);
    }

    if let Some(draw) = draw {
        context.store.change(draw);
    }
    Ok(setup)
}

fn choose_secret(
    context: &mut Context,
    request: &Request,
    puzzle: &Puzzle,
    purpose: Purpose,
) -> Result<Chosen, Failure> {
    let chance: u64 = context.rng().random();
    let pick = |count: usize| match (&request.secret, request.seed) {
        (&Secret::Daily(date), _) => keeper::daily(request.game, date, count),
        (_, Some(seed)) => scramble::seeded(seed, count),
        (_, None) => scramble::seeded(chance, count),
    };

    Ok(match (&request.secret, puzzle.rules.guess_kind()) {
        (Secret::Friend { secret, hint } | Secret::Challenge { secret, hint }, _) => {
            let hint = hint.as_deref().and_then(typed_hint);
            Chosen::new(secret.clone(), hint.or_else(|| listed_hint(puzzle, secret)))
        }
        (Secret::Practice, _) => missed_word(context, puzzle, pick)?,
        (Secret::Dealt(Dealer::Preset), GuessKind::Code { pegs, colours, .. }) => {
            let colour = Colour::first(colours).nth(pick(colours.into()));
            Chosen::new(colour.map_or("", Colour::initial).repeat(pegs.into()), None)
        }
        (
            _,
            GuessKind::Code {
                pegs,
                colours,
                repeats,
            },
        ) => {
            let codes = Pool::codes(pegs, colours, repeats);
            Chosen::new(codes.text(pick(codes.len()) as u32), None)
        }
        _ => listed_word(context, request, puzzle, purpose, pick)?,
    })
}

/// A hint that a friend typed, unless it is blank.
fn typed_hint(typed: &str) -> Option<String> {
    let hint = harmless(typed).trim().to_owned();
    (!hint.is_empty()).then_some(hint)
}

/// A word of the list.
fn listed_word(
    context: &mut Context,
    request: &Request,
    puzzle: &Puzzle,
    purpose: Purpose,
    pick: impl Fn(usize) -> usize,
) -> Result<Chosen, Failure> {
    let keeper = request.secret.keeper();
    let fitting = puzzle.fitting()?;

    let avoids_repeats =
        purpose == Purpose::Play && keeper == Keeper::Random && request.seed.is_none();
    let (index, draw) = if avoids_repeats {
        let (index, draw) = draw_in_turn(context, puzzle, fitting, pick);
        (index, Some(draw))
    } else {
        (fitting[pick(fitting.len())], None)
    };

    let VoyageWord { secret, hint } = puzzle.word(index);
    let hint = if keeper == Keeper::Devious {
        None
    } else {
        hint
    };
    Ok(Chosen { secret, hint, draw })
}

/// Draws one of the entries that fit, so that none comes again until all have.
fn draw_in_turn(
    context: &Context,
    puzzle: &Puzzle,
    fitting: Vec<u32>,
    pick: impl Fn(usize) -> usize,
) -> (u32, Change) {
    let drawn = context
        .read(|db, player| db.drawn(player, puzzle.words()))
        .unwrap_or_default();
    let mut fresh = fitting.clone();
    fresh.retain(|entry| !drawn.contains(entry));
    let (entry, put_back) = if fresh.is_empty() {
        (fitting[pick(fitting.len())], fitting)
    } else {
        (fresh[pick(fresh.len())], Vec::new())
    };

    let change = Change::drawn(&context.player, puzzle.words(), entry, put_back);
    (entry, change)
}

/// The words of a list that the player has lost and not won since, each with the game that it was lost in.
pub fn missed_in(context: &mut Context, list_name: &str) -> Vec<(String, Game)> {
    let mut by_list = context
        .read(|db, player| db.missed(player))
        .unwrap_or_default();
    by_list.remove(list_name).unwrap_or_default()
}

fn missed_word(
    context: &mut Context,
    puzzle: &Puzzle,
    pick: impl Fn(usize) -> usize,
) -> Result<Chosen, Failure> {
    let mut missed = missed_in(context, &puzzle.list.name);
    missed.retain(|&(_, game)| game == puzzle.rules.game());
    let (word, _) = missed
        .get(pick(missed.len()))
        .ok_or(Failure::NothingMissed)?;
    Ok(match puzzle.words().find(puzzle.rules.language(), word) {
        Some(entry) => Chosen::new(entry.text.to_owned(), entry.hint.map(str::to_owned)),
        None => Chosen::new(puzzle.rules.language().lower_case(word), None),
    })
}

/// What the list says of a word that was not drawn from it.
fn listed_hint(puzzle: &Puzzle, secret: &str) -> Option<String> {
    let entry = puzzle.words().find(puzzle.rules.language(), secret)?;
    entry.hint.map(str::to_owned)
}
