//! Challenge codes, for players to pass to each other.

use super::{
    Clash, Dealer, Event, Failure, Request,
    context::Context,
    deal::{Purpose, deal},
};
use crate::model::{Game, Rules, Setup, challenge::Challenge};

/// One puzzle's challenge codes.
#[derive(Clone, Debug)]
pub struct Codes {
    pub plain: String,
    /// The longer code, where the secret has a hint.
    pub with_hint: Option<String>,
    pub game: Game,
    pub secret: String,
}

impl Codes {
    pub(super) fn of(rules: Rules, secret: &str, hint: Option<String>) -> Self {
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

pub(super) fn make_challenge(context: &mut Context, request: &Request) -> Result<(), Failure> {
    if request.secret == Dealer::Devious.into() {
        return Err(Clash::DeviousChallenge.into());
    }
    let Setup {
        rules,
        secret,
        hint,
        ..
    } = deal(context, request, Purpose::Look)?;
    context.tell(Event::CodesMade(Codes::of(rules, &secret, hint)));
    Ok(())
}
