//! How each game is played.

use super::say;
use crate::model::Game;

pub fn tagline(game: Game) -> String {
    match game {
        Game::Plank => say!("tagline-plank"),
        Game::Hangman => say!("tagline-hangman"),
        Game::WordMastermind => say!("tagline-word-mastermind"),
        Game::QWords => say!("tagline-q-words"),
        Game::CodeMaker => say!("tagline-code-maker"),
        Game::ParrotSays => say!("tagline-parrot-says"),
    }
}

pub fn rules(game: Game) -> String {
    match game {
        Game::Plank => say!("rules-plank"),
        Game::Hangman => say!("rules-hangman"),
        Game::WordMastermind => say!("rules-word-mastermind"),
        Game::QWords => say!("rules-q-words"),
        Game::CodeMaker => say!("rules-code-maker"),
        Game::ParrotSays => say!("rules-parrot-says"),
    }
}

/// A worked example: a secret, then guesses to play against it. Each language brings its own.
pub fn example(game: Game) -> (String, Vec<String>) {
    let example = match game {
        Game::Plank => say!("example-plank"),
        Game::Hangman => say!("example-hangman"),
        Game::WordMastermind => say!("example-word-mastermind"),
        Game::QWords => say!("example-q-words"),
        Game::ParrotSays => say!("example-parrot-says"),
        Game::CodeMaker => "RYBR, GRGR".to_owned(),
    };

    let mut parts = example.split(", ").map(str::to_owned);
    let secret = parts.next().unwrap_or_default();
    (secret, parts.collect())
}
