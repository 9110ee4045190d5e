//! How each game is played, in words that both front ends use.

use crate::{
    model::{Game, Mark, Notation, Rules, Slot},
    wording,
};

pub struct Help {
    pub tagline: &'static str,
    pub rules: &'static str,
    /// A worked example: a secret, and guesses to play against it.
    pub secret: &'static str,
    pub guesses: &'static [&'static str],
}

pub fn help(game: Game) -> Help {
    match game {
        Game::Plank => Help {
            tagline: "Spell the pirate phrase before the dog runs out of plank.",
            rules: "Guess the pirate phrase one letter at a time. Each wrong letter sends the dog one step along the \
                    plank. You may try the whole phrase at any time, but a wrong one costs five steps.",
            secret: "land ho",
            guesses: &["a", "e", "o"],
        },
        Game::Hangman => Help {
            tagline: "Pick letters to find the word before the drawing is done.",
            rules: "Guess the word one letter at a time. A right letter shows wherever it stands, and costs nothing. \
                    Each wrong letter adds to the drawing, and you lose when it is complete.",
            secret: "banana",
            guesses: &["a", "t", "n"],
        },
        Game::WordMastermind => Help {
            tagline: "Try any four letters, and let the marks lead you to the word.",
            rules: "Find the four-letter word. A guess is any four letters, a word or not. Each letter is then marked: \
                    in the right place, elsewhere in the word, or absent.",
            secret: "cart",
            guesses: &["taco"],
        },
        Game::QWords => Help {
            tagline: "Real words only. Can you corner the secret in five tries?",
            rules: "Find the word. Every guess must be a real word of the same length. Each letter is then marked: in \
                    the right place, elsewhere, or absent. A letter is marked only as often as the word has it.",
            secret: "those",
            guesses: &["sense"],
        },
        Game::CodeMaker => Help {
            tagline: "Crack the code of coloured pegs from black and white keys.",
            rules: "Find the hidden row of colours. Each guess earns a black key for every peg in the right place, and \
                    a white key for every right colour in the wrong place. The keys do not say which pegs they mean.",
            secret: "RYBR",
            guesses: &["GRGR"],
        },
    }
}

/// What the signs of a game's text notation mean.
pub fn legend(rules: &Rules) -> String {
    let game = rules.game();
    match game.notation() {
        Notation::Stars | Notation::Dashes => format!("{} is a hidden letter", game.blank()),
        Notation::Marks(_) => Mark::BEST_FIRST
            .map(|mark| format!("{} {}", mark.sign(game), &wording::rules::mark(mark)))
            .join("   "),
        Notation::Counts => "Black: right place   White: right colour, wrong place".to_owned(),
    }
}

/// The look of a secret whose words have these lengths, such as `4 5`. Empty if that is no such text.
pub fn shape_of(lengths: &str) -> Vec<Slot> {
    let word = |length: &str| {
        Some(vec![
            Slot::Hidden;
            length
                .parse::<u8>()
                .ok()
                .filter(|&length| length > 0)?
                .into()
        ])
    };
    let words: Option<Vec<_>> = lengths
        .split([' ', ','])
        .filter(|length| !length.is_empty())
        .map(word)
        .collect();
    words.unwrap_or_default().join(&Slot::Other(" ".to_owned()))
}
