//! From arguments to what the controller takes.

use jiff::civil::Date;
use std::path::Path;

use super::{
    RoundArgs,
    round::{KeeperName, Level, ListArgs},
};
use crate::{
    controller::{
        self, ANY_FILES, Dealer, ListChoice, Options, ReadOptions, Request, Secret, WORD_FILE,
        WordSource,
    },
    model::Game,
    platform::{InputFile, native::files},
    view::shared::complaint::Complaint,
    wording::say,
};

impl ListArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            language: self.language.map(|language| language.code().to_owned()),
            encoding: self.encoding.clone(),
            separator: self.separator.clone(),
            word_column: self.word_column,
            hint_column: self.hint_column,
            sheets: self.sheets.clone(),
            swap: self.swap,
            rival: self.other_reading,
            ..ReadOptions::default()
        }
    }
}

impl RoundArgs {
    pub fn request(&self, game: Option<Game>, today: Date) -> Result<Request, Complaint> {
        self.check()?;
        if let Some(code) = &self.challenge {
            return challenge(code, game);
        }
        let game = game.ok_or_else(|| Complaint::usage(say!("usage-needs-game")))?;

        Ok(Request {
            game,
            options: self.game_options(),
            list: self.list_choice(),
            secret: self.secret(today)?,
            language: self.reading.language,
            dictionary: self
                .dictionary
                .as_deref()
                .map(word_file)
                .map(WordSource::File),
            seed: self.seed,
        })
    }

    fn game_options(&self) -> Options {
        let level = match self.level {
            Some(Level::Young) => controller::Level::Young,
            Some(Level::Easy) => controller::Level::Easy,
            Some(Level::Normal) | None => controller::Level::Normal,
        };
        Options {
            attempts: self.attempts,
            length: self.length,
            hard: self.hard,
            pegs: self.pegs,
            colours: self.colours,
            no_repeats: self.no_repeats,
            level,
            dealer: Dealer::Random,
        }
    }

    fn list_choice(&self) -> ListChoice {
        match &self.words {
            Some(path) => ListChoice::File(word_file(path), self.reading.options().into()),
            None => self.list.clone().into(),
        }
    }

    fn secret(&self, today: Date) -> Result<Secret, Complaint> {
        if let Some(given) = &self.secret {
            let secret = match given {
                Some(secret) => secret.clone(),
                None => ask_for_secret()?,
            };
            let hint = self.hint.clone();
            return Ok(Secret::Friend { secret, hint });
        }

        Ok(match (self.date, self.keeper) {
            (Some(date), _) => Secret::Daily(date),
            (_, Some(KeeperName::Daily)) => Secret::Daily(today),
            (_, Some(KeeperName::Preset)) => Dealer::Preset.into(),
            (_, Some(KeeperName::Devious)) => Dealer::Devious.into(),
            (_, Some(KeeperName::Random) | None) => Dealer::Random.into(),
        })
    }
}

fn ask_for_secret() -> Result<String, Complaint> {
    let typed = rpassword::prompt_password(say!("ask-secret") + " ");
    typed.map_err(|_| Complaint::usage(say!("usage-no-terminal")))
}

fn challenge(code: &str, game: Option<Game>) -> Result<Request, Complaint> {
    let request = Request::challenge(code)?;
    if let Some(game) = game
        && game != request.game
    {
        let actual = request.game;
        let sentence = say!("usage-challenge-game", actual, id = actual.id(), game);
        return Err(Complaint::usage(sentence));
    }
    Ok(request)
}

/// Reads the word file or dictionary at a path that was typed.
pub fn word_file(path: &Path) -> InputFile {
    files::read(path, WORD_FILE.most_bytes)
}

/// The files at these paths, and in the folders among them. `None` if no path was given.
pub fn result_files(paths: &[std::path::PathBuf]) -> Option<Vec<InputFile>> {
    (!paths.is_empty()).then(|| files::read_all(paths, ANY_FILES).files)
}
