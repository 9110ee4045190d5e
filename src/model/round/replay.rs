//! A round is its rules, its secret and its guesses. All else is derived by replay.

use super::keeper;
use crate::model::{
    Guess, Keeper, Lexicon, Model, Obstacle, Position, Refusal, Rules, SetupError, Status,
    blank_secret,
};

/// Spreads a secret's bytes over its salt. Another number would change which secrets a devious keeper picks.
const SALT_MULTIPLIER: u64 = 31;

/// All that is settled before the first guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub keeper: Keeper,
    pub lexicon: Lexicon,
    pub list_name: String,
    /// As its list writes it.
    pub secret: String,
    pub hint: Option<String>,
}

pub struct Round {
    setup: Setup,
    model: Box<dyn Model>,
}

fn check_and_play(model: &mut dyn Model, guess: Guess<'_>) -> Result<(), Refusal> {
    model.check(guess)?;
    match guess {
        Guess::Letter(letter) => model.try_this(letter),
        Guess::Word(word) => model.try_word(word),
    };
    Ok(())
}

/// A number that follows from the secret alone.
fn salt_of(secret: &str) -> u64 {
    secret.bytes().fold(0_u64, |salt, byte| {
        salt.wrapping_mul(SALT_MULTIPLIER)
            .wrapping_add(u64::from(byte))
    })
}

impl Round {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let model = setup.rules.start(&setup.secret, &setup.lexicon)?;
        Ok(Self { setup, model })
    }

    /// Rebuilds a round. A devious keeper's latest secret fits every earlier clue, so it need not
    /// dodge again.
    pub fn replay<'a>(
        setup: Setup,
        guesses: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, SetupError> {
        let mut round = Self::new(setup)?;
        for (index, guess) in guesses.into_iter().enumerate() {
            check_and_play(round.model.as_mut(), Guess::of(guess)).map_err(|refusal| {
                Obstacle::BadGuess {
                    number: index + 1,
                    refusal,
                }
            })?;
        }
        Ok(round)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn model(&self) -> &dyn Model {
        self.model.as_ref()
    }

    /// The hint as a player may see it: while the round is on, it does not spell the secret.
    pub fn shown_hint(&self) -> Option<String> {
        let setup = &self.setup;
        let hint = setup.hint.as_ref()?;
        if self.is_over() {
            Some(hint.clone())
        } else {
            Some(blank_secret(hint, &setup.secret, setup.rules.language()))
        }
    }

    /// The secret for a child who reads small letters. It keeps the capitals that belong to it.
    pub fn in_small_letters(&self) -> String {
        let language = self.setup.rules.language();
        let secret = &self.setup.secret;
        let list = &self.setup.lexicon.list;
        let is_abbreviation =
            || list.has_small_starts() && list.entries().any(|entry| entry.text == secret);
        if *secret == language.capitals(secret) && !is_abbreviation() {
            language.lower_case(secret)
        } else {
            secret.clone()
        }
    }

    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.model.turns().iter().map(|turn| turn.typed.as_str())
    }

    pub fn is_over(&self) -> bool {
        self.model.status() != Status::Playing
    }

    pub fn position(&self) -> Position {
        Position {
            listed: self.setup.keeper != Keeper::Friend,
            is_devious: self.setup.keeper == Keeper::Devious,
            ..Position::of(self.model(), &self.setup.lexicon)
        }
    }

    pub fn play(&mut self, guess: Guess<'_>) -> Result<(), Refusal> {
        self.check_keys(guess)?;
        if self.setup.keeper == Keeper::Devious {
            self.model.check(guess)?;
            self.dodge(guess)?;
        }
        check_and_play(self.model.as_mut(), guess)
    }

    /// Lets a devious keeper change the secret before this guess is marked.
    fn dodge(&mut self, guess: Guess<'_>) -> Result<(), Refusal> {
        let position = self.position();
        let rules = self.setup.rules;
        let symbols = if rules.has_rows() {
            rules.spell_row(guess.text(), position.shape.len())?
        } else {
            rules.language().spell(guess.text())
        };

        let salt = salt_of(&self.model.hidden());
        let Some(secret) = keeper::dodge(&position, &symbols, salt) else {
            return Ok(());
        };

        let listed = self.setup.lexicon.list.find(rules.language(), &secret);
        let secret = listed.map(|entry| entry.text.to_owned()).unwrap_or(secret);
        let setup = Setup {
            secret,
            ..self.setup.clone()
        };
        if let Ok(swapped) = Self::replay(setup, self.guesses()) {
            *self = swapped;
        }
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.model.give_up();
    }
}
