//! What players pass to each other: challenge codes, and how their rounds went.

use super::{
    daily,
    recap::{Codes, Recap, Shared},
};
use crate::{
    controller::{
        Clash, Daily, Dealer, Event, Failure, Request,
        activity::Activity,
        context::Context,
        deal::secret::{Purpose, deal},
    },
    model::{Game, Rules, Setup, round::challenge::Challenge},
    store::{Change, RoundKey},
};
use jiff::civil::Date;

#[derive(Clone, Debug)]
pub enum ShareCommand {
    /// A round that is over.
    Round(RoundKey),
    /// The codes for the puzzle that a request comes to.
    Challenge(Box<Request>),
    /// Every daily of this date that is finished.
    Day(Date),
}

#[derive(Default)]
pub struct Sharing;

impl Activity for Sharing {
    type Command = ShareCommand;

    fn run(&mut self, context: &mut Context, command: ShareCommand) -> Result<(), Failure> {
        let event = match command {
            ShareCommand::Round(key) => Event::Shared(Box::new(round(context, key)?)),
            ShareCommand::Day(date) => Event::Shared(Box::new(day(context, date)?)),
            ShareCommand::Challenge(request) => Event::CodesMade(challenge(context, &request)?),
        };
        context.tell(event);
        Ok(())
    }
}

fn round(context: &mut Context, key: RoundKey) -> Result<Shared, Failure> {
    let saved = context.must_read(|db, _| db.round(key))?;
    let saved = saved
        .filter(|saved| saved.round.is_over() && !saved.is_withheld)
        .ok_or(Failure::UnreadableRound)?;

    let setup = saved.round.setup();
    let secret = saved.round.model().hidden();
    let codes = Codes::made_by(context, setup.rules, &secret, setup.hint.clone());
    Ok(Shared::Round(Recap::of(&saved), codes))
}

fn day(context: &mut Context, date: Date) -> Result<Shared, Failure> {
    let language = context.library.language();
    let recap = |game| {
        let (key, _) = Daily::read(context, game, date, language).finished?;
        let saved = context.store.read(|db| db.round(key)).flatten()?;
        Some(Recap::of(&saved))
    };
    let recaps: Vec<Recap> = Game::deduced().filter_map(recap).collect();
    if recaps.is_empty() {
        return Err(Failure::NoDailyFinished(date));
    }

    let streak = if date == context.today() {
        daily::streak(context).days
    } else {
        0
    };
    Ok(Shared::Day {
        date,
        recaps,
        streak,
    })
}

/// Notes that the player knows this puzzle's code. True if they did already.
pub(in crate::controller) fn note_code(context: &mut Context, rules: Rules, secret: &str) -> bool {
    let code = code_of(rules, secret, None);
    let was_known = context.read(|db, player| db.knows_code(player, &code)) == Some(true);
    if !was_known {
        context.enrol();
        let player = context.player.clone();
        context.store.change(Change::NoteCode { player, code });
    }
    was_known
}

fn code_of(rules: Rules, secret: &str, hint: Option<String>) -> String {
    let challenge = Challenge {
        rules,
        secret: secret.to_owned(),
        hint,
    };
    challenge.code()
}

impl Codes {
    fn made_by(context: &mut Context, rules: Rules, secret: &str, hint: Option<String>) -> Self {
        note_code(context, rules, secret);
        Self {
            plain: code_of(rules, secret, None),
            with_hint: hint.map(|hint| code_of(rules, secret, Some(hint))),
            game: rules.game(),
            secret: rules.shown(secret),
        }
    }
}

fn challenge(context: &mut Context, request: &Request) -> Result<Codes, Failure> {
    if request.secret == Dealer::Devious.into() {
        return Err(Clash::DeviousChallenge.into());
    }

    let Setup {
        rules,
        secret,
        hint,
        ..
    } = deal(context, request, Purpose::Look)?;
    Ok(Codes::made_by(context, rules, &secret, hint))
}
