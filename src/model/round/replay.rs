//! A round is its rules, its secret and its guesses. All else is derived by replay.

use super::keeper;
use crate::model::{
    Guess, Keeper, Lexicon, Model, Obstacle, Position, Refusal, Rules, SetupError, Status,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub keeper: Keeper,
    pub lexicon: Lexicon,
    pub list_name: String,
    pub secret: String,
    pub hint: Option<String>,
}

pub struct Round {
    setup: Setup,
    model: Box<dyn Model>,
}

fn play_through(model: &mut dyn Model, guess: Guess<'_>) -> Result<(), Refusal> {
    model.check(guess)?;
    match guess {
        Guess::Letter(letter) => model.try_this(letter),
        Guess::Word(word) => model.try_word(word),
    };
    Ok(())
}

impl Round {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            model: setup.rules.start(&setup.secret, &setup.lexicon)?,
            setup,
        })
    }

    /// Rebuilds a round. A devious keeper's latest secret fits every earlier clue, so it need not
    /// dodge again.
    pub fn replay<'a>(
        setup: Setup,
        guesses: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, SetupError> {
        let mut round = Self::new(setup)?;
        for (index, guess) in guesses.into_iter().enumerate() {
            play_through(round.model.as_mut(), Guess::of(guess)).map_err(|refusal| {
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
        let Setup {
            hint,
            secret,
            rules,
            ..
        } = &self.setup;
        hint.as_ref().map(|hint| {
            if self.is_over() {
                hint.clone()
            } else {
                crate::model::words::blanks::blank_secret(hint, secret, rules.language())
            }
        })
    }

    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.model.turns().iter().map(|turn| turn.guess.as_str())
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
        play_through(self.model.as_mut(), guess)
    }

    fn dodge(&mut self, guess: Guess<'_>) -> Result<(), Refusal> {
        let (position, rules) = (self.position(), self.setup.rules);
        let symbols = if rules.has_rows() {
            rules.spell_row(guess.text(), position.shape.len())?
        } else {
            rules.language().spell(guess.text())
        };
        let salt = self.model.hidden().bytes().fold(0u64, |salt, byte| {
            salt.wrapping_mul(31).wrapping_add(byte.into())
        });
        if let Some(secret) = keeper::dodge(&position, &symbols, salt)
            && let Ok(swapped) = Self::replay(
                Setup {
                    secret,
                    ..self.setup.clone()
                },
                self.guesses(),
            )
        {
            *self = swapped;
        }
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.model.give_up();
    }
}
