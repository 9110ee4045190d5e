//! Both programs' arguments. The comments on the fields are their help text.

use std::path::PathBuf;

use clap::{
    Args, CommandFactory, Parser, Subcommand, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use jiff::civil::Date;

use crate::{
    controller::{
        Column, Controller, Dealer, Failure, ListChoice, Options, ReadOptions, Request, Secret,
        today,
    },
    model::{Game, Language},
    prose::series,
};

/// Five guessing games in the terminal. With no command, it asks what to play.
#[derive(Debug, Parser)]
#[command(
    name = "gangplank-cli",
    version,
    after_help = "Saved games live in GANGPLANK_HOME, or else in the platform's data folder."
)]
pub struct Cli {
    /// Whose logbook to use
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Debug, Subcommand)]
pub enum Action {
    /// Play a game
    Play {
        #[arg(value_parser = game_parser(), required_unless_present = "challenge")]
        game: Option<Game>,
        #[command(flatten)]
        round: RoundArgs,
        /// Continue this game's latest unfinished round, if there is one
        #[arg(long, requires = "game")]
        resume: bool,
        /// Play one round with no prompts, printing a line of JSON for each line read
        #[arg(long)]
        json: bool,
    },
    /// Show how a word file is read
    Words {
        file: PathBuf,
        #[command(flatten)]
        list: ListArgs,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Name the built-in and stored lists
    Lists,
    /// Show the logbook's figures
    Stats {
        /// Print JSON
        #[arg(long, conflicts_with = "csv")]
        json: bool,
        /// Print CSV
        #[arg(long)]
        csv: bool,
    },
    /// Print a challenge code, so that others can play the same puzzle
    Challenge {
        #[arg(value_parser = game_parser())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        /// Put the list's hint into the code too
        #[arg(long)]
        with_clue: bool,
    },
    /// Hold the secret yourself, while the parrot guesses
    Guess {
        #[arg(value_parser = game_parser())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
    },
    /// Review the latest finished round, or the guesses given
    Review {
        #[arg(value_parser = game_parser())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        /// The guesses, in the order played
        #[arg(value_name = "GUESS", requires = "secret")]
        guesses: Vec<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the coach play every possible secret
    Solve {
        #[arg(value_parser = game_parser())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        /// The first guess
        #[arg(long, value_name = "GUESS")]
        opener: Option<String>,
        /// Search until the result is proven best
        #[arg(long)]
        exact: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

/// Five guessing games in a window.
#[derive(Debug, Default, Parser)]
#[command(
    name = "gangplank",
    version,
    after_help = "Every game also plays in a terminal: see gangplank-cli."
)]
pub struct WindowArgs {
    /// A word file to open
    #[arg(conflicts_with_all = ["words", "list"])]
    pub word_file: Option<PathBuf>,
    /// Start this game at once
    #[arg(long, value_parser = game_parser())]
    pub game: Option<Game>,
    /// How rounds are drawn
    #[arg(long)]
    pub style: Option<Style>,
    /// Whose logbook to use
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub round: RoundArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    Plank,
    Classic,
    Console,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "List options")]
pub struct ListArgs {
    /// The list's language, such as fr, or "other"
    #[arg(long, value_name = "CODE", value_parser = parse_language)]
    language: Option<Language>,
    /// The file's encoding, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// What divides the columns: the text itself, or tab, space or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,
    /// The column of the words, counting from 1, or "all"
    #[arg(long, value_name = "N", value_parser = |text: &str| parse_column(text, "all", Column::All))]
    word_column: Option<Column>,
    /// The column of the hints, counting from 1, or "none"
    #[arg(long, value_name = "N", value_parser = |text: &str| parse_column(text, "none", Column::None))]
    hint_column: Option<Column>,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Round options")]
pub struct RoundArgs {
    /// Draw the secret from this word file
    #[arg(long, value_name = "FILE", conflicts_with = "list")]
    pub words: Option<PathBuf>,
    /// Draw the secret from a built-in or stored list
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// How common the built-in secrets are
    #[arg(long, conflicts_with_all = ["words", "list"])]
    level: Option<Level>,
    /// The valid guesses, in place of the built-in dictionary
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// A friend's secret; with no TEXT it is asked for, unseen
    #[arg(long, value_name = "TEXT", num_args = 0..=1, conflicts_with_all = ["keeper", "date", "seed"])]
    #[expect(
        clippy::option_option,
        reason = "clap's way to say that the value is optional"
    )]
    secret: Option<Option<String>>,
    /// A hint to go with the friend's secret
    #[arg(long, value_name = "TEXT", requires = "secret")]
    pub clue: Option<String>,
    /// Make the draw repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who chooses the secret
    #[arg(long)]
    keeper: Option<KeeperName>,
    /// The date of the daily to play
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Play the puzzle in a challenge code
    #[arg(long, value_name = "CODE")]
    pub challenge: Option<String>,
    /// The allowance, from 1 to 30
    #[arg(long, value_name = "N")]
    attempts: Option<u8>,
    /// The number of letters in the secret
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Every guess must use what has been revealed
    #[arg(long)]
    hard: bool,
    /// Code Maker's pegs, from 3 to 6
    #[arg(long, value_name = "N")]
    pegs: Option<u8>,
    /// Code Maker's colours, from 2 to 10
    #[arg(long, value_name = "N", alias = "colors")]
    colours: Option<u8>,
    /// No colour twice in a code
    #[arg(long)]
    no_repeats: bool,
    #[command(flatten)]
    pub reading: ListArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Level {
    Easy,
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum KeeperName {
    Random,
    Preset,
    Daily,
    Devious,
}

/// Both programs' command lines, for their manual pages and completions.
#[must_use]
pub fn commands() -> [clap::Command; 2] {
    [WindowArgs::command(), Cli::command()]
}

fn game_parser() -> impl TypedValueParser<Value = Game> {
    let games = Game::ALL.map(|game| PossibleValue::new(game.id()));
    PossibleValuesParser::new(games).try_map(|id| Game::from_id(&id).ok_or("no such game"))
}

fn parse_language(code: &str) -> Result<Language, String> {
    Language::from_code(code).ok_or_else(|| {
        format!(
            "the languages are {}",
            series(Language::ALL.map(Language::code), "and")
        )
    })
}

fn parse_column(text: &str, name: &str, named: Column) -> Result<Column, String> {
    match text.parse() {
        Ok(number @ 1..) => Ok(Column::Number(number)),
        _ if text == name => Ok(named),
        _ => Err(format!("a column is a number from 1, or “{name}”")),
    }
}

impl ListArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            language: self.language.map(|language| language.code().to_owned()),
            encoding: self.encoding.clone(),
            separator: self.separator.clone(),
            word_column: self.word_column,
            hint_column: self.hint_column,
        }
    }
}

impl RoundArgs {
    /// With `keep`, a word file is imported into the store too.
    pub fn request(
        &self,
        game: Option<Game>,
        controller: &mut Controller,
        keep: bool,
    ) -> Result<Request, Failure> {
        if let Some(code) = &self.challenge {
            return self.challenge_request(code, game);
        }
        let game = game.ok_or_else(|| Failure::usage("Those options need a game: add --game."))?;
        let reading = self.reading.options();
        if self.words.is_none()
            && (ReadOptions {
                language: None,
                ..reading.clone()
            }) != ReadOptions::default()
        {
            return Err(Failure::usage(
                "An encoding, a separator or a column needs a word file: add --words.",
            ));
        }
        let secret = self.secret()?;
        let Self {
            attempts,
            length,
            hard,
            pegs,
            colours,
            no_repeats,
            seed,
            ..
        } = *self;
        let options = Options {
            attempts,
            length,
            hard,
            pegs,
            colours,
            no_repeats,
            easy: self.level == Some(Level::Easy),
            dealer: Dealer::Random,
        };

        let list = match (&self.words, &self.list) {
            (Some(path), _) => ListChoice::Given(controller.list_from_file(path, &reading)?),
            (_, Some(name)) => ListChoice::Named(name.clone()),
            _ => ListChoice::BuiltIn,
        };
        let dictionary = self
            .dictionary
            .as_deref()
            .map(|path| Controller::read_file(path, &ReadOptions::default()))
            .transpose()?;
        let (language, dictionary) = (self.reading.language, dictionary.map(|report| report.list));
        let mut request = Request {
            game,
            options,
            list,
            secret,
            language,
            dictionary,
            seed,
        };
        if let Some(path) = self.words.as_deref().filter(|_| keep) {
            controller.import(&mut request, path, &reading)?;
        }
        Ok(request)
    }

    pub fn with_words(words: Option<PathBuf>) -> Self {
        Self {
            words,
            ..Self::default()
        }
    }

    /// Whether nothing is given but a word file and how to read it.
    pub fn is_only_a_file(&self) -> bool {
        *self
            == Self {
                words: self.words.clone(),
                reading: self.reading.clone(),
                ..Self::default()
            }
    }

    pub fn request_without_secret(
        &self,
        game: Game,
        controller: &mut Controller,
    ) -> Result<Request, Failure> {
        if self.secret.is_some()
            || self.challenge.is_some()
            || self.date.is_some()
            || self.keeper.is_some()
            || self.seed.is_some()
        {
            return Err(Failure::usage(
                "This command has no one secret, so it takes no --secret, --challenge, --keeper, --date or --seed.",
            ));
        }
        self.request(Some(game), controller, false)
    }

    fn challenge_request(&self, code: &str, game: Option<Game>) -> Result<Request, Failure> {
        if (Self {
            challenge: None,
            ..self.clone()
        }) != Self::default()
        {
            return Err(Failure::usage(
                "A challenge code carries its own rules, so it takes no other round option.",
            ));
        }
        let request = Request::challenge(code).map_err(Failure::other)?;
        match game.filter(|&game| game != request.game) {
            Some(game) => Err(Failure::usage(format!(
                "That challenge code is for {} ({}), not {game}.",
                request.game,
                request.game.id()
            ))),
            None => Ok(request),
        }
    }

    fn secret(&self) -> Result<Secret, Failure> {
        let ask = || {
            rpassword::prompt_password("The secret (it will not show): ").map_err(|_| {
                Failure::usage(
                    "There is no terminal to ask for the secret on: give it after --secret.",
                )
            })
        };
        Ok(match (&self.secret, self.keeper, self.date) {
            (Some(secret), ..) => Secret::Friend {
                secret: secret.clone().map_or_else(ask, Ok)?,
                hint: self.clue.clone(),
            },
            (_, None | Some(KeeperName::Daily), Some(date)) => Secret::Daily(date),
            (_, _, Some(_)) => return Err(Failure::usage("Only the daily keeper takes a date.")),
            (_, Some(KeeperName::Daily), _) => Secret::Daily(today()),
            (_, Some(KeeperName::Preset), _) => Dealer::Preset.into(),
            (_, Some(KeeperName::Devious), _) => Dealer::Devious.into(),
            (_, None | Some(KeeperName::Random), _) => Dealer::Random.into(),
        })
    }
}
