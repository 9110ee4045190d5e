//! The ways into a round: new, continued or opened again.

use jiff::civil::Date;
use rand::RngExt;

use super::{
    advice::Coaching,
    event::{Ending, RoundEvent},
    round::{CurrentRound, Passage},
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
    },
    model::{Game, Keeper, Language, Round, voyage::VoyageWord},
    store::{RoundKey, SavedRound, SavedVoyage, Totals},
};

pub fn new(context: &mut Context, request: Request) -> Result<CurrentRound, Failure> {
    let intake = Intake::of(context, request)?;
    let setup = secret::deal(context, &intake.request, Purpose::Play)?;
    let request = intake.keep(context);

    let begun = match request.secret {
        Secret::Daily(date) => {
            Daily::read(context, request.game, date, setup.rules.language()).begun
        }
        Secret::Challenge { .. } => context
            .read(|db, player| db.unfinished_challenge(player, &setup))
            .flatten(),
        _ => None,
    };
    if let Some(saved) = begun.and_then(|key| context.store.read(|db| db.round(key))?) {
        return Ok(take_up(context, saved, request));
    }
    let key = RoundKey::new(context.rng().random());
    let mut saved = SavedRound::new(key, &context.player, Round::new(setup)?);
    let setup = saved.round.setup();
    if matches!(request.secret, Secret::Challenge { .. })
        && share::learn(context, setup.rules, &setup.secret)
    {
        saved.is_replay = true;
        context.tell(Event::CodeKnown);
    }
    context.save_round(&saved, 0);
    Ok(take_up(context, saved, request))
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
    match Daily::read(context, game, date, language).finished {
        Some((key, _)) => resume(context, key),
        None => new(
            context,
            Request::daily(game, date, language, context.settings.options(game).hard),
        ),
    }
}

pub fn resume(context: &mut Context, key: RoundKey) -> Result<CurrentRound, Failure> {
    let saved = context
        .must_read(|db, _| db.round(key))?
        .ok_or(Failure::UnreadableRound)?;
    let setup = saved.round.setup();
    let is_listed = setup.keeper != Keeper::Friend && context.library.knows(&setup.list_name);
    let request = Request::like(
        setup,
        ListChoice::from(is_listed.then(|| setup.list_name.clone())),
    );
    Ok(take_up(context, saved, request))
}

/// The round of a voyage's next stop, as far as it has been played.
pub fn in_voyage(
    context: &mut Context,
    sailed: &SavedVoyage,
    stop: &VoyageWord,
) -> Result<CurrentRound, Failure> {
    let voyage = &sailed.voyage;
    let place = voyage.results.len();
    let key = sailed.key.round(place);

    let begun = context.store.read(|db| db.round(key)).flatten();
    let is_new = begun.is_none();
    let mut saved = match begun {
        Some(begun) => begun,
        None => SavedRound::new(
            key,
            &context.player,
            Round::new(voyage.plan.setup(stop, &sailed.lexicon))?,
        ),
    };
    saved.voyage = Some(sailed.key);
    saved.is_withheld = voyage.plan.manner.is_test;
    if is_new {
        context.save_round(&saved, 0);
    }

    let request = Request::like(saved.round.setup(), ListChoice::BuiltIn);
    let passage = Passage {
        manner: voyage.plan.manner,
        is_homework: sailed.homework.is_some(),
        spoilers: Spoilers::of(voyage, place),
    };
    Ok(CurrentRound {
        passage: Some(passage),
        ..take_up(context, saved, request)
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

fn take_up(context: &mut Context, saved: SavedRound, request: Request) -> CurrentRound {
    let (setup, model) = (saved.round.setup(), saved.round.model());
    let any_letters = setup.rules.needs_real_words()
        && setup.lexicon.dictionary.is_none()
        && !context.library.was_told_no_dictionary(&setup.list_name);
    if any_letters {
        context.library.note_told_no_dictionary(&setup.list_name);
    }

    context.tell(match Ending::of(model) {
        Some(ending) => RoundEvent::Reopened(ending),
        None if model.turns().is_empty() => RoundEvent::Began {
            rules: setup.rules,
            width: model.slots().len(),
            any_letters,
        },
        None => RoundEvent::Resumed,
    });
    let mut current = CurrentRound {
        keys: saved.round.keys(),
        totals: Totals::default(),
        day: None,
        saved,
        request,
        coaching: Coaching::default(),
        passage: None,
    };
    current.read_totals(context);
    current
}
