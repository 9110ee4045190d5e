//! The ways into a round: new, continued or opened again.

use jiff::civil::Date;
use rand::RngExt;

use super::{
    advice::Coaching,
    event::{Ending, RoundEvent},
    round::{CurrentRound, VoyageTerms},
    share,
    spoilers::Spoilers,
};
use crate::{
    controller::{
        Daily, Day, Event, Failure, ListChoice, Request, Secret,
        context::Context,
        deal::{
            intake::Intake,
            secret::{self, Purpose},
        },
        play::{first_words, script::Script},
    },
    model::{Game, Keeper, Language, Round, Setup, voyage::VoyageWord},
    store::{RoundKey, SavedRound, SavedVoyage, Totals},
};

pub fn new(context: &mut Context, request: Request) -> Result<CurrentRound, Failure> {
    let intake = Intake::of(context, request)?;
    let setup = secret::deal(context, &intake.request, Purpose::Play)?;
    let request = intake.keep(context);

    if let Some(saved) = begun_round(context, &request, &setup) {
        return Ok(open_round(context, saved, request));
    }

    let key = RoundKey::new(context.rng().random());
    let mut saved = SavedRound::new(key, &context.player, Round::new(setup)?);
    if matches!(request.secret, Secret::Challenge { .. }) {
        let setup = saved.round.setup();
        let was_known = share::note_code(context, setup.rules, &setup.secret);
        if was_known {
            saved.is_replay = true;
            context.tell(Event::CodeKnown);
        }
    }

    context.save_round(&saved, 0);
    Ok(open_round(context, saved, request))
}

/// The round of this daily or challenge that the player left half played.
fn begun_round(context: &Context, request: &Request, setup: &Setup) -> Option<SavedRound> {
    let key = match request.secret {
        Secret::Daily(date) => {
            Daily::read(context, request.game, date, setup.rules.language()).begun
        }
        Secret::Challenge { .. } => context
            .read(|db, player| db.unfinished_challenge(player, setup))
            .flatten(),
        _ => None,
    };
    let key = key?;
    context.store.read(|db| db.round(key)).flatten()
}

pub fn usual(context: &mut Context, game: Game) -> Result<CurrentRound, Failure> {
    new(context, Request::usual(game, &context.settings))
}

pub fn daily(
    context: &mut Context,
    game: Game,
    date: Date,
    language: Language,
) -> Result<CurrentRound, Failure> {
    if let Some((key, _)) = Daily::read(context, game, date, language).finished {
        return resume(context, key);
    }
    let hard = context.settings.options(game).hard;
    new(context, Request::daily(game, date, language, hard))
}

pub fn resume(context: &mut Context, key: RoundKey) -> Result<CurrentRound, Failure> {
    let saved = context
        .must_read(|db, _| db.round(key))?
        .ok_or(Failure::UnreadableRound)?;

    let setup = saved.round.setup();
    let is_listed = setup.keeper != Keeper::Friend && context.library.knows(&setup.list_name);
    let list = if is_listed {
        ListChoice::Named(setup.list_name.clone())
    } else {
        ListChoice::BuiltIn
    };
    let request = Request::like(setup, list);
    Ok(open_round(context, saved, request))
}

/// The round of a voyage's next word, as far as it has been played.
pub fn in_voyage(
    context: &mut Context,
    saved_voyage: &SavedVoyage,
    word: &VoyageWord,
) -> Result<CurrentRound, Failure> {
    let voyage = &saved_voyage.voyage;
    let place = voyage.results.len();
    let key = saved_voyage.key.round(place);

    let begun = context.store.read(|db| db.round(key)).flatten();
    let is_new = begun.is_none();
    let mut saved = match begun {
        Some(begun) => begun,
        None => SavedRound::new(
            key,
            &context.player,
            Round::new(voyage.plan.setup(word, &saved_voyage.lexicon))?,
        ),
    };
    saved.voyage = Some(saved_voyage.key);
    saved.is_withheld = voyage.plan.manner.is_test;
    if is_new {
        context.save_round(&saved, 0);
    }

    let request = Request::like(saved.round.setup(), ListChoice::BuiltIn);
    let terms = VoyageTerms {
        manner: voyage.plan.manner,
        is_homework: saved_voyage.homework.is_some(),
        spoilers: Spoilers::of(voyage, place),
    };
    let first_keys = if voyage.plan.manner.is_first_words {
        saved.round.few_keys(first_words::more_keys(
            context,
            voyage.plan.rules.language(),
        ))
    } else {
        Vec::new()
    };
    Ok(CurrentRound {
        terms: Some(terms),
        first_keys,
        ..open_round(context, saved, request)
    })
}

pub fn again(context: &mut Context, last: &CurrentRound) -> Result<CurrentRound, Failure> {
    if let Some(Day {
        date,
        language,
        next: Some(game),
        ..
    }) = last.day
    {
        return daily(context, game, date, language);
    }

    let mut request = last.request.next();
    if request.secret == Secret::Practice {
        // A word is practised in the game that it was lost in, and this game's go first.
        let missed = secret::missed_in(context, &last.round().setup().list_name);
        let games = missed.into_iter().map(|(_, game)| game);
        request.game = games
            .min_by_key(|&game| game != request.game)
            .unwrap_or(request.game);
    }
    new(context, request)
}

/// Makes a new or saved round the one in play, and tells how it opens.
fn open_round(context: &mut Context, saved: SavedRound, request: Request) -> CurrentRound {
    tell_opening(context, &saved.round);

    let setup = saved.round.setup();
    let script = if setup.rules.is_spelling() {
        Script::of(
            &setup.rules,
            &setup.secret,
            setup.hint.as_deref(),
            setup.keeper == Keeper::Friend,
        )
    } else {
        Script::default()
    };

    let mut current = CurrentRound {
        keys: saved.round.keys(),
        first_keys: Vec::new(),
        script,
        in_small_letters: saved.round.in_small_letters(),
        totals: Totals::default(),
        day: None,
        saved,
        request,
        coaching: Coaching::default(),
        terms: None,
    };
    current.read_totals(context);
    current
}

fn tell_opening(context: &mut Context, round: &Round) {
    let setup = round.setup();
    let lacks_dictionary = setup.rules.needs_real_words() && setup.lexicon.dictionary.is_none();
    let any_letters = lacks_dictionary && !context.library.was_told_no_dictionary(&setup.list_name);
    if any_letters {
        context.library.note_told_no_dictionary(&setup.list_name);
    }

    let model = round.model();
    let event = match Ending::of(model) {
        Some(ending) => RoundEvent::Reopened(ending),
        None if model.turns().is_empty() => RoundEvent::Began {
            rules: setup.rules,
            width: model.slots().len(),
            any_letters,
        },
        None => RoundEvent::Resumed,
    };
    context.tell(event);
}
