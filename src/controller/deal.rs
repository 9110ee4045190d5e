//! From a request to a round: its rules, its words and its secret.

use jiff::civil::Date;
use rand::RngExt;

use super::{Codes, Controller, Dealer, ListChoice, NamedList, Options, Request, Secret};
use crate::{
    model::{
        Colour, Dictionary, Game, GuessKind, Keeper, Language, Lexicon, Pool, Position, Rules,
        Setup, SetupError, Slot, WordList, graphemes, is_right_to_left, keeper,
    },
    prose::{excerpt, harmless, series},
    wordlist::{
        ReadError,
        built_in::{self, Level},
        language,
    },
};

/// Q-Words' length when neither the player nor their list decides it.
const USUAL_LENGTH: usize = 5;

/// Why a command was not carried out, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct Failure {
    sentence: String,
    /// Whether the options themselves are at fault.
    pub is_usage: bool,
}

impl Failure {
    pub fn usage(sentence: impl ToString) -> Self {
        Self {
            sentence: sentence.to_string(),
            is_usage: true,
        }
    }

    pub fn other(sentence: impl ToString) -> Self {
        Self {
            sentence: sentence.to_string(),
            is_usage: false,
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::usage(error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::other(error)
    }
}

/// Everything about a round but its secret.
pub(super) struct Puzzle {
    rules: Rules,
    list: NamedList,
    length: Option<usize>,
}

impl Puzzle {
    fn fitting(&self) -> Result<Vec<u32>, Failure> {
        let (list, rules) = (&self.list.lexicon.list, &self.rules);
        let fits = |text| {
            rules
                .fit(text)
                .is_some_and(|letters| self.length.is_none_or(|length| letters == length))
        };
        let fitting: Vec<u32> = (0..)
            .zip(list.entries())
            .filter(|(_, entry)| fits(entry.text))
            .map(|(index, _)| index)
            .collect();
        if !fitting.is_empty() {
            return Ok(fitting);
        }
        let name = excerpt(&self.list.name);
        let others = Game::ALL.into_iter().filter(|&game| {
            list.entries()
                .any(|entry| Rules::new(game).fit(entry.text).is_some())
        });
        Err(Failure::other(match series(others, "and") {
            _ if list
                .entries()
                .all(|entry| entry.text.contains(is_right_to_left)) =>
            {
                format!(
                    "The list “{name}” is in a right-to-left script, which Gangplank cannot play properly."
                )
            }
            others => {
                format!(
                    "The list “{name}” has no {} for {}. It fits {others}.",
                    rules.needs(self.length),
                    rules.game()
                )
            }
        }))
    }

    /// Only words of the secret's length can be guesses, so only those are kept with a round.
    fn lexicon(&self, length: Option<usize>) -> Lexicon {
        let Lexicon { list, dictionary } = &self.list.lexicon;
        let dictionary = match dictionary {
            _ if !matches!(self.rules.guess_kind(), GuessKind::Words { .. }) => None,
            Some(dictionary) => Some(Dictionary::new(dictionary.words().filter(|(word, _)| {
                length.is_none_or(|length| graphemes(word).count() == length)
            }))),
            None => {
                (self.rules.language() == Language::English).then(|| built_in::dictionary(length))
            }
        };
        Lexicon {
            list: list.clone(),
            dictionary,
        }
    }
}

fn check_request(request: &Request, rules: &Rules) -> Result<(), Failure> {
    let Request { game, options, .. } = request;
    let brings_words = !matches!(request.list, ListChoice::BuiltIn)
        || request.dictionary.is_some()
        || request.language.is_some();
    let is_default = Options {
        hard: false,
        dealer: Dealer::Random,
        ..*options
    } == Options::default();
    let problem = match request.secret {
        _ if !rules.uses_words() && (brings_words || options.easy || options.length.is_some()) => {
            format!(
                "{game} is played with colours, so it takes no word list, level, language or length."
            )
        }
        _ if options
            .length
            .is_some_and(|length| !game.lengths().contains(&length)) =>
        {
            format!("{game} needs a {}.", rules.needs(None))
        }
        _ if request.dictionary.is_some() && !rules.has_rows() => {
            format!("{game} checks no words, so it takes no dictionary.")
        }
        Secret::Dealt(Dealer::Preset) if rules.uses_words() => {
            "The preset keeper is for Code Maker only.".to_owned()
        }
        Secret::Dealt(Dealer::Preset) if options.no_repeats => {
            "The preset codes are all of one colour, so they need repeats.".to_owned()
        }
        Secret::Daily(_) if brings_words || !is_default || request.seed.is_some() => {
            "A daily is the same for everyone, so it takes no other option than hard mode."
                .to_owned()
        }
        _ => return Ok(()),
    };
    Err(Failure::usage(problem))
}

/// A friend's word in another alphabet brings its own language.
fn language_of_secret(secret: &str) -> Language {
    let is_english = Language::English
        .spell(secret)
        .iter()
        .filter_map(|symbol| symbol.letter)
        .all(|letter| letter.as_str().is_ascii());
    if is_english {
        Language::English
    } else {
        language::of_text(secret)
    }
}

impl Controller {
    pub(super) fn table(&mut self, request: &Request) -> Result<Puzzle, Failure> {
        let (game, options) = (request.game, &request.options);
        let rules = options.rules(game)?;
        check_request(request, &rules)?;

        let mut language = request.language;
        let mut list = match (&request.list, &request.secret) {
            (ListChoice::Given(list), _) => list.clone(),
            // The words missed can be practised even after their list is gone.
            (ListChoice::Named(name), Secret::Practice) => self
                .library
                .load(&mut self.store, name)
                .unwrap_or_else(|_| NamedList::new(name, WordList::default())),
            (ListChoice::Named(name), _) => self.library.load(&mut self.store, name)?,
            (ListChoice::BuiltIn, Secret::Daily(_)) => {
                NamedList::new("daily", built_in::daily(game))
            }
            (ListChoice::BuiltIn, secret) => {
                let name = built_in::name_for(
                    game,
                    if options.easy {
                        Level::Easy
                    } else {
                        Level::Normal
                    },
                )
                .unwrap_or_default();
                let mut list = built_in::named(name).unwrap_or_default();
                if let Secret::Friend { secret, .. } = secret
                    && *language.get_or_insert_with(|| language_of_secret(secret))
                        != Language::English
                {
                    list = WordList::default();
                }
                NamedList::new(name, list)
            }
        };
        let rules = rules.with_language(language.unwrap_or(list.lexicon.list.language()));
        list.lexicon.list = list.lexicon.list.with_language(rules.language());
        if let Some(dictionary) = &request.dictionary {
            list.lexicon = list.lexicon.with_dictionary(dictionary);
        }
        list.lexicon
            .check_script(rules.language())
            .map_err(Failure::other)?;

        let has_usual_length = matches!(request.list, ListChoice::BuiltIn)
            && rules.has_rows()
            && game.lengths().contains(&USUAL_LENGTH);
        Ok(Puzzle {
            rules,
            list,
            length: options.length.or(has_usual_length.then_some(USUAL_LENGTH)),
        })
    }

    /// The rules and words of a request, for work that has no one secret.
    pub(super) fn puzzle(
        &mut self,
        request: &Request,
    ) -> Result<(Rules, Lexicon, Option<usize>), Failure> {
        let table = self.table(request)?;
        if table.rules.uses_words() {
            table.fitting()?;
        }
        Ok((table.rules, table.lexicon(table.length), table.length))
    }

    /// The position at the start of a round in which the player holds a secret of this shape.
    pub(super) fn table_for(
        &mut self,
        request: &Request,
        shape: Vec<Slot>,
    ) -> Result<Position, Failure> {
        let table = self.table(request)?;
        let rules = table.rules;
        let shape = if let GuessKind::Code { pegs, .. } = rules.guess_kind() {
            vec![Slot::Hidden; pegs.into()]
        } else {
            shape
        };
        if !rules.fits_shape(&shape) {
            return Err(Failure::usage(format!(
                "{} needs a {}.",
                rules.game(),
                rules.needs(None)
            )));
        }
        let mut lexicon = table.lexicon(Some(shape.len()));
        if !rules.has_rows() && rules.language() == Language::English {
            lexicon.dictionary = Some(built_in::dictionary(Some(shape.len())));
        }
        Ok(Position {
            rules,
            lexicon,
            shape,
            turns: Vec::new(),
            listed: false,
        })
    }

    /// Chooses the secret. Only a round that is really `played` uses a word up.
    pub(super) fn deal(&mut self, request: &Request, played: bool) -> Result<Setup, Failure> {
        let table = self.table(request)?;
        let (rules, list) = (table.rules, &table.list.lexicon.list);
        let keeper = match request.secret {
            Secret::Dealt(Dealer::Random) | Secret::Practice => Keeper::Random,
            Secret::Dealt(Dealer::Preset) => Keeper::Preset,
            Secret::Dealt(Dealer::Devious) => Keeper::Devious,
            Secret::Friend { .. } => Keeper::Friend,
            Secret::Daily(date) => Keeper::Daily(date),
        };
        let pick = |count| choose(request, keeper.date(), count);
        let listed_hint = |secret: &str| {
            let secret = rules.language().capitals(secret.trim());
            let is_secret = |text: &str| {
                text.len().abs_diff(secret.len()) <= 8 && rules.language().capitals(text) == secret
            };
            list.entries()
                .find(|entry| entry.hint.is_some() && is_secret(entry.text))
                .and_then(|entry| entry.hint)
                .map(str::to_owned)
        };

        let (secret, hint) = match (&request.secret, rules.guess_kind()) {
            (Secret::Friend { secret, hint }, _) => {
                let hint = hint
                    .as_deref()
                    .map(|hint| harmless(hint).trim().to_owned())
                    .filter(|hint| !hint.is_empty());
                (secret.clone(), hint.or_else(|| listed_hint(secret)))
            }
            (Secret::Practice, _) => {
                let missed = self
                    .missed_in(&table.list.name)
                    .into_iter()
                    .filter(|&(_, game)| game == request.game);
                let words: Vec<String> = missed.map(|(word, _)| word).collect();
                let word = words.get(pick(words.len())).ok_or_else(|| {
                    Failure::other("No missed word is left in that list. Well done!")
                })?;
                (word.clone(), listed_hint(word))
            }
            (Secret::Dealt(Dealer::Preset), GuessKind::Code { pegs, colours, .. }) => {
                let colour = Colour::first(colours)
                    .nth(pick(colours.into()))
                    .map_or("", Colour::initial);
                (colour.repeat(pegs.into()), None)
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
                (codes.text(pick(codes.len()) as u32), None)
            }
            _ => {
                let fitting = table.fitting()?;
                let in_turn = played && keeper == Keeper::Random && request.seed.is_none();
                let drawn = in_turn
                    .then(|| self.store.draw(&self.player, list, &fitting, pick))
                    .flatten();
                let entry =
                    list.entry(drawn.unwrap_or_else(|| fitting[pick(fitting.len())]) as usize);
                (
                    entry.text.to_owned(),
                    entry
                        .hint
                        .filter(|_| keeper != Keeper::Devious)
                        .map(str::to_owned),
                )
            }
        };

        let secret = rules.start(&secret, &Lexicon::default())?.hidden();
        if let Some(length) = request
            .options
            .length
            .filter(|&length| rules.fit(&secret) != Some(length))
        {
            return Err(Failure::usage(format!(
                "The secret does not have the {length} letters that were asked for."
            )));
        }
        Ok(Setup {
            rules,
            keeper,
            lexicon: table.lexicon(rules.fit(&secret)),
            list_name: table.list.name,
            secret,
            hint,
        })
    }

    pub fn challenge_codes(&mut self, request: &Request) -> Result<Codes, Failure> {
        if request.secret == Dealer::Devious.into() {
            return Err(Failure::usage(
                "The devious keeper has no fixed secret, so it cannot set a challenge.",
            ));
        }
        let Setup {
            rules,
            secret,
            hint,
            ..
        } = self.deal(request, false)?;
        Ok(Codes::of(rules, &secret, hint))
    }
}

fn choose(request: &Request, date: Option<Date>, count: usize) -> usize {
    match (date, request.seed) {
        (Some(date), _) => keeper::daily(request.game, date, count),
        (None, Some(seed)) => keeper::seeded(seed, count),
        (None, None) => rand::rng().random_range(0..count.max(1)),
    }
}
