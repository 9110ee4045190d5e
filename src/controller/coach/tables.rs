//! Turn the tables: the player holds the secret and gives the clues, and the parrot guesses.

use crate::{
    coach::{self, Conflict},
    controller::{
        Clash, Event, Failure, Request,
        activity::Activity,
        context::Context,
        deal::puzzle::{Puzzle, check_has_coach, lend_dictionary},
        job::{self, Job},
    },
    model::{Clue, GuessKind, Language, Lexicon, Position, Rules, Slot, Standing, Turn, WordList},
    progress::{Cancelled, Progress},
};

#[derive(Clone, Debug)]
pub enum TablesCommand {
    /// Starts a game. The shape is how the player's secret looks before the first guess.
    Turn {
        request: Box<Request>,
        shape: Vec<Slot>,
    },
    /// The clue for the parrot's guess of this index: its latest, or an earlier one to correct.
    Answer {
        index: usize,
        clue: Clue,
    },
    StopThinking,
    Close,
}

#[derive(Default)]
pub struct TurningTables {
    pub tables: Option<TurnedTables>,
}

impl Activity for TurningTables {
    type Command = TablesCommand;

    fn run(&mut self, context: &mut Context, command: TablesCommand) -> Result<(), Failure> {
        match (command, &mut self.tables) {
            (TablesCommand::Turn { request, shape }, _) => {
                let position = opening(context, &request, shape)?;
                let tables = self.tables.insert(TurnedTables {
                    position,
                    parrot: Parrot::Thinking,
                    job: None,
                });
                tables.think(context);
                context.tell(Event::TablesTurned);
            }
            (TablesCommand::Close, _) => self.tables = None,

            // The rest are for the game in play.
            (_, None) => {}
            (TablesCommand::Answer { index, clue }, Some(tables)) => {
                tables.answer(context, index, clue);
            }
            (TablesCommand::StopThinking, Some(tables)) => tables.stop_thinking(context),
        }
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        match &mut self.tables {
            Some(tables) => tables.poll(context),
            None => Ok(()),
        }
    }
}

pub struct TurnedTables {
    position: Position,
    pub parrot: Parrot,
    job: Option<Job<Parrot>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parrot {
    Thinking,
    Asks(String),
    Found { secret: String, tries: usize },
    Stuck(Conflict),
    Beaten,
    Stopped,
}

fn opening(
    context: &mut Context,
    request: &Request,
    shape: Vec<Slot>,
) -> Result<Position, Failure> {
    check_has_coach(request.game)?;
    let puzzle = Puzzle::of(context, request)?;
    let rules = puzzle.rules;

    let shape = match rules.guess_kind() {
        GuessKind::Code { pegs, .. } => vec![Slot::Hidden; pegs.into()],
        _ => shape,
    };
    if !rules.fits_shape(&shape) {
        return Err(Clash::Length(rules.needs(None)).into());
    }

    let mut lexicon = puzzle.lexicon(&[shape.len()]);
    lend_dictionary(&mut lexicon, &rules, shape.len());
    Ok(Position {
        rules,
        lexicon,
        shape,
        turns: Vec::new(),
        listed: false,
        is_devious: false,
    })
}

impl TurnedTables {
    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    pub fn turns(&self) -> &[Turn] {
        &self.position.turns
    }

    /// The secret as far as the clues have placed its letters.
    pub fn slots(&self) -> Vec<Slot> {
        slots(&self.position)
    }

    /// The guess of this index: an answered one, or the one being asked.
    pub fn guess(&self, index: usize) -> Option<&str> {
        match &self.parrot {
            Parrot::Asks(guess) if index == self.turns().len() => Some(guess),
            _ => self.turns().get(index).map(|turn| turn.guess.as_str()),
        }
    }

    /// Takes a clue. Later ones are kept when one is corrected: each is still a fact about the secret.
    fn answer(&mut self, context: &mut Context, index: usize, clue: Clue) {
        let Some(guess) = self.guess(index) else {
            return;
        };
        let symbols = self.rules().language().spell(guess);
        let turn = Turn::new(self.rules(), &symbols, clue);

        match self.position.turns.get_mut(index) {
            Some(earlier) => *earlier = turn,
            None => self.position.turns.push(turn),
        }
        self.think(context);
    }

    fn think(&mut self, context: &mut Context) {
        let position = self.position.clone();
        self.parrot = Parrot::Thinking;
        self.job = Some(
            context.spawn(move |progress| next_move(position, progress).unwrap_or(Parrot::Stopped)),
        );
    }

    fn stop_thinking(&mut self, context: &mut Context) {
        if self.job.is_some() {
            self.job = None;
            self.announce(context, Parrot::Stopped);
        }
    }

    fn announce(&mut self, context: &mut Context, parrot: Parrot) {
        self.parrot = parrot;
        context.tell(Event::ParrotSpoke);
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    pub(in crate::controller) fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        let answer = job::finish(&mut self.job);
        if answer.is_err() {
            self.announce(context, Parrot::Stopped);
        }
        if let Some(parrot) = answer? {
            self.announce(context, parrot);
        }
        Ok(())
    }
}

fn slots(position: &Position) -> Vec<Slot> {
    let mut slots = position.shape.clone();
    for turn in &position.turns {
        if let Clue::Places(places) = &turn.clue {
            for (place, letter) in places {
                if let Some(slot @ Slot::Hidden) = slots.get_mut(*place) {
                    *slot = Slot::Letter(letter.clone());
                }
            }
        }
    }
    slots
}

/// The list's words, and if asked the dictionary's too. The player's clues tell no accents,
/// so every word is reduced to its plain letters.
fn known_words(position: &Position, lexicon: &Lexicon, with_dictionary: bool) -> Lexicon {
    let language = position.rules.language();
    let mut lines = String::new();
    for entry in lexicon.list.entries() {
        push_plain_line(&mut lines, entry.text, language);
    }

    if with_dictionary && let Some(dictionary) = &lexicon.dictionary {
        for (word, standing) in dictionary.words() {
            if standing != Standing::Shunned {
                push_plain_line(&mut lines, word, language);
            }
        }
    }

    Lexicon {
        list: WordList::from_lines(language, lines),
        dictionary: lexicon.dictionary.clone(),
    }
}

fn push_plain_line(lines: &mut String, word: &str, language: Language) {
    if word.is_ascii() {
        lines.push_str(word);
    } else {
        for symbol in language.spell(word) {
            lines.push_str(symbol.letter.unwrap_or(symbol.shown).as_str());
        }
    }
    lines.push('\n');
}

/// The secret, if a guess has matched it or the clues have placed all its letters.
fn found_secret(position: &Position) -> Option<String> {
    let is_match = |turn: &&Turn| turn.clue.is_whole_match(position.shape.len());
    if let Some(matched) = position.turns.iter().find(is_match) {
        return Some(matched.guess.clone());
    }
    slots(position)
        .iter()
        .map(|slot| slot.text().map(str::to_owned))
        .collect()
}

fn next_move(mut position: Position, progress: &Progress) -> Result<Parrot, Cancelled> {
    let lexicon = position.lexicon.clone();
    let found = found_secret(&position);

    for with_dictionary in [false, true] {
        position.lexicon = known_words(&position, &lexicon, with_dictionary);
        if found.is_none()
            && let Some(advice) = coach::advise(&position, progress)?
        {
            return Ok(Parrot::Asks(advice.guess));
        }
    }

    if let Some(conflict) = coach::conflict(&position)
        && (conflict.is_contradiction || found.is_none())
    {
        return Ok(Parrot::Stuck(conflict));
    }
    Ok(match found {
        Some(secret) => Parrot::Found {
            secret,
            tries: position.turns.len(),
        },
        None => Parrot::Beaten,
    })
}
