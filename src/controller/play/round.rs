//! The round in play. Every move is stored before its result is told.

use super::{
    advice::Coaching,
    event::{Ending, RoundEvent},
    spoilers::Spoilers,
};
use crate::{
    builtin,
    controller::{
        Day, Failure, Recap, Request, Secret, context::Context, deal::classroom,
        play::script::Script,
    },
    model::{
        Glyph, Guess, Language, Model, Refusal, Round, Status,
        voyage::{Help, Manner, VoyageWord},
    },
    store::{Change, Fate, RoundKey, SavedRound, SavedVoyage, Scope, Totals},
};

pub struct CurrentRound {
    pub(super) saved: SavedRound,
    /// What the rounds after this one will be like.
    pub(super) request: Request,
    pub(super) coaching: Coaching,
    pub keys: Vec<Glyph>,
    /// The few keys of a child's first words. Any other round has none.
    pub first_keys: Vec<String>,
    /// What is said of a word to spell.
    pub script: Script,
    /// The secret as Small letters shows it.
    pub in_small_letters: String,
    pub totals: Totals,
    /// What comes after it, once it is a finished daily.
    pub day: Option<Day>,
    /// `None` for a round that is no part of a voyage.
    pub(super) terms: Option<VoyageTerms>,
}

/// What a round's voyage asks of it.
pub struct VoyageTerms {
    pub(super) manner: Manner,
    pub(super) is_homework: bool,
    pub(super) spoilers: Option<Spoilers>,
}

impl CurrentRound {
    pub fn key(&self) -> RoundKey {
        self.saved.key
    }

    pub fn round(&self) -> &Round {
        &self.saved.round
    }

    pub fn model(&self) -> &dyn Model {
        self.saved.round.model()
    }

    /// The place of its word in this voyage, if it belongs to it.
    pub fn place_in(&self, saved: &SavedVoyage) -> Option<usize> {
        (0..saved.voyage.plan.words.len()).find(|&place| saved.key.round(place) == self.key())
    }

    pub fn is_practice(&self) -> bool {
        self.request.secret == Secret::Practice
    }

    pub fn is_test(&self) -> bool {
        self.manner().is_test
    }

    /// Whether its hint shows from the start.
    pub fn shows_hint(&self) -> bool {
        self.manner().shows_hints || self.script.has_foreign_hint
    }

    /// How its voyage is shown. A round alone has the usual manner.
    pub fn manner(&self) -> Manner {
        self.terms
            .as_ref()
            .map(|terms| terms.manner)
            .unwrap_or_default()
    }

    /// Whether a try spells its word. Nothing is played.
    pub fn is_spelled_by(&self, attempt: &str) -> bool {
        let setup = self.round().setup();
        setup.rules.is_spelling_of(&setup.secret, attempt)
    }

    /// Whether its word was missed, and is to be copied once before the player goes on.
    pub fn wants_copy(&self) -> bool {
        self.model().rules().is_spelling()
            && self.model().status() == Status::Lost
            && !self.is_test()
    }

    /// The list's hint as the player may see it. In a test it spells none of the words to come.
    pub fn hint(&self) -> Option<String> {
        let hint = self.round().shown_hint()?;
        if self.is_test()
            && let Some(spoilers) = self.spoilers()
        {
            return Some(spoilers.blank_in(&hint));
        }
        Some(hint)
    }

    fn spoilers(&self) -> Option<&Spoilers> {
        self.terms.as_ref()?.spoilers.as_ref()
    }

    /// Whether the word can be told from its hint, where it cannot be heard.
    pub fn has_clue(&self) -> bool {
        let setup = self.round().setup();
        let word = VoyageWord {
            secret: setup.secret.clone(),
            hint: setup.hint.clone(),
        };
        word.has_clue(setup.rules.language())
    }

    /// Whether the player may ask to see the word to spell.
    pub fn may_look(&self) -> bool {
        let is_spelling = self.model().rules().is_spelling() && !self.round().is_over();
        is_spelling && !(self.is_test() && self.has_clue())
    }

    /// Whether a word that can be neither heard nor told from a clue may show unasked. Marked work never does.
    pub fn may_show_word(&self) -> bool {
        let is_homework = self.terms.as_ref().is_some_and(|terms| terms.is_homework);
        !is_homework && !self.is_test() && !self.has_clue()
    }

    pub(super) fn look(&mut self, context: &mut Context) {
        if self.may_look() {
            self.saved.help.looked = true;
            self.store_help(context);
            context.tell(RoundEvent::WordShown);
        } else {
            context.tell(RoundEvent::HintShown(self.hint()));
        }
    }

    /// What the secret means, once the round is over. The list's hint goes before the dictionary.
    pub fn meanings(&self) -> Vec<&str> {
        if !self.round().is_over() || self.is_test() {
            return Vec::new();
        }

        let setup = self.round().setup();
        let is_english = setup.rules.uses_words() && setup.rules.language() == Language::English;
        match &setup.hint {
            Some(hint) => vec![hint],
            None if is_english => builtin::meanings(&setup.secret),
            None => Vec::new(),
        }
    }

    pub fn help(&self) -> Help {
        self.saved.help
    }

    fn store_help(&self, context: &mut Context) {
        let change = Change::NoteHelp(self.key(), self.saved.help);
        context.store.change(change);
    }

    pub fn recap(&self) -> Recap {
        Recap::of(&self.saved)
    }

    /// Asks the coach for its next step, or straight for its guess.
    pub(super) fn advise(&mut self, context: &mut Context, at_once: bool) {
        let spoilers = self
            .terms
            .as_ref()
            .and_then(|terms| terms.spoilers.as_ref());
        self.coaching
            .ask(context, &self.saved.round, spoilers, at_once);
    }

    /// Has the rounds to come use a newly chosen list. This one stays as it is.
    pub(super) fn follow_list(&mut self, context: &Context, name: Option<&str>) {
        let rules = *self.model().rules();
        if !rules.uses_words() || self.is_practice() {
            return;
        }

        let request = &mut self.request;
        request.list = name.map(str::to_owned).into();
        request.language = None;
        request.dictionary = None;

        let lengths =
            context
                .library
                .lengths(&context.store, request.game, request.options.level, name);
        request
            .options
            .length
            .take_if(|length| rules.has_rows() && !lengths.contains(length));
    }

    /// Reads what is shown at its end.
    pub(super) fn read_totals(&mut self, context: &mut Context) {
        let game = self.request.game;
        self.totals = context
            .store
            .read(|db| db.totals(&self.saved.player, game, Scope::All))
            .unwrap_or_default();
        self.day = self.day_after(context);
    }

    /// What comes after it, if it is a finished daily.
    fn day_after(&self, context: &Context) -> Option<Day> {
        let date = self.round().setup().keeper.date()?;
        if !self.round().is_over() {
            return None;
        }

        let rules = self.model().rules();
        let language = if rules.uses_words() {
            rules.language()
        } else {
            context.library.language()
        };
        Some(Day::after(context, self.request.game, date, language))
    }

    pub fn progress(&self) -> Option<f32> {
        self.coaching.progress()
    }

    pub(in crate::controller) fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        let was_advised = self.coaching.poll(context)?;
        if was_advised {
            self.saved.help.advised = true;
            self.store_help(context);
        }
        Ok(())
    }

    /// Plays a guess, or with none gives up, and tells what came of it.
    pub(super) fn make_move(&mut self, context: &mut Context, guess: Option<Guess<'_>>) {
        let outcome = self.store_move(context, guess);
        if self.round().is_over() {
            self.read_totals(context);
        }
        // A devious keeper may have changed it.
        self.in_small_letters = self.round().in_small_letters();
        let left_before = match outcome {
            Ok(left_before) => left_before,
            Err(refusal) => return context.tell(RoundEvent::Refused(refusal)),
        };

        let model = self.model();
        if guess.is_some()
            && let Some(turn) = model.turns().last()
        {
            context.tell(RoundEvent::Played {
                rules: *model.rules(),
                turn: turn.clone(),
                left_before,
            });
        }
        if let Some(ending) = Ending::of(model) {
            context.tell(RoundEvent::Ended(ending));
        }
    }

    /// Plays and stores a move, and returns the allowance that was left before it. If another program
    /// moved first, the move is made again on top of that.
    fn store_move(
        &mut self,
        context: &mut Context,
        guess: Option<Guess<'_>>,
    ) -> Result<u8, Refusal> {
        loop {
            let seen = self.model().turns().len();
            let left_before = self.model().guesses_left();
            self.play_move(context, guess)?;

            let fate = context.save_round(&self.saved, seen);
            if fate != Fate::Overtaken {
                return Ok(left_before);
            }
            match context.store.read(|db| db.round(self.saved.key)).flatten() {
                Some(latest) => self.saved = latest,
                // The round has been removed or cannot be read, and no failure of the store stops a game.
                None => return Ok(left_before),
            }
        }
    }

    fn play_move(&mut self, context: &Context, guess: Option<Guess<'_>>) -> Result<(), Refusal> {
        if let Some(Guess::Word(word)) = guess
            && (context.settings.classroom || self.manner().classroom)
            && classroom::refuses(self.round().setup(), word)
        {
            return Err(Refusal::NotForClass);
        }
        match guess {
            Some(guess) => self.saved.round.play(guess)?,
            None if self.round().is_over() => return Err(Refusal::RoundOver),
            None => self.saved.round.give_up(),
        }

        self.coaching = Coaching::default();
        let is_todays_daily = self.round().setup().keeper.date() == Some(context.today());
        self.saved.on_time |= is_todays_daily;
        Ok(())
    }
}
