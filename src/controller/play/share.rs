//! What players pass to each other: challenge codes, and how their rounds went.

use super::{
    daily,
    recap::{Codes, Recap, Shared},
};
use crate::{
    controller::{
        Clash, CurrentRound, Daily, Dealer, Event, Failure, Request,
        context::Context,
        deal::secret::{Purpose, deal},
    },
    model::{Game, Rules, Setup, round::challenge::Challenge},
    store::Change,
};
use jiff::civil::Date;

#[derive(Clone, Debug)]
pub enum ShareCommand {
    /// The round in play, once it is over.
    Round,
    /// Every daily of this date that is finished.
    Day(Date),
}

pub(in crate::controller) fn run(
    context: &mut Context,
    current: Option<&CurrentRound>,
    command: ShareCommand,
) -> Result<(), Failure> {
    let shared = match (
        command,
        current.filter(|current| current.round().is_over() && !current.is_test()),
    ) {
        (ShareCommand::Day(date), _) => day(context, date)?,
        (ShareCommand::Round, Some(current)) => {
            let setup = current.round().setup();
            let codes = Codes::made_by(
                context,
                setup.rules,
                &current.model().hidden(),
                setup.hint.clone(),
            );
            Shared::Round(current.recap(), codes)
        }
        (ShareCommand::Round, None) => return Ok(()),
    };
    context.tell(Event::Shared(Box::new(shared)));
    Ok(())
}

fn day(context: &mut Context, date: Date) -> Result<Shared, Failure> {
    let language = context.library.language();
    let recap = |game| {
        let (key, _) = Daily::read(context, game, date, language).finished?;
        Some(Recap::of(&context.store.read(|db| db.round(key))??))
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
pub(in crate::controller) fn learn(context: &mut Context, rules: Rules, secret: &str) -> bool {
    let code = Challenge {
        rules,
        secret: secret.to_owned(),
        hint: None,
    }
    .code();

    let was_known = context.read(|db, player| db.knows_code(player, &code)) == Some(true);
    if !was_known {
        context.enrol();
        let player = context.player.clone();
        context.store.change(Change::NoteCode { player, code });
    }
    was_known
}

impl Codes {
    fn made_by(context: &mut Context, rules: Rules, secret: &str, hint: Option<String>) -> Self {
        learn(context, rules, secret);
        let code = |hint| {
            Challenge {
                rules,
                secret: secret.to_owned(),
                hint,
            }
            .code()
        };
        Self {
            plain: code(None),
            with_hint: hint.map(Some).map(code),
            game: rules.game(),
            secret: secret.to_owned(),
        }
    }
}

pub(in crate::controller) fn make_challenge(
    context: &mut Context,
    request: &Request,
) -> Result<(), Failure> {
    if request.secret == Dealer::Devious.into() {
        return Err(Clash::DeviousChallenge.into());
    }
    let Setup {
        rules,
        secret,
        hint,
        ..
    } = deal(context, request, Purpose::Look)?;
    let codes = Codes::made_by(context, rules, &secret, hint);
    context.tell(Event::CodesMade(codes));
    Ok(())
}
