//! The table of games: one row each.

use std::ops::RangeInclusive;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Game {
    /// Drown the Scurvy Dog: pirate hangman, where the whole phrase may be tried.
    Plank,
    /// Hangman.
    Hangman,
    /// Word Mastermind: any four letters are a guess.
    WordMastermind,
    /// Q-Words: only real words are a guess.
    QWords,
    /// Code Maker: coloured pegs.
    CodeMaker,
    /// Parrot Says: spelling a word that is heard.
    ParrotSays,
}

/// How a game is written in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `**E** ****`, beside every letter tried.
    Stars,
    /// `_ A _`, beside the incorrect guesses.
    Dashes,
    /// The signs for exact, elsewhere and absent.
    Marks([char; 3]),
    /// `Black: 1, White: 1`.
    Counts,
    /// A sign under each place of an attempt.
    Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretKind {
    Word,
    Phrase,
    Code,
}

/// One game's row of the table.
pub(in crate::model) struct Row {
    id: &'static str,
    pub allowance: u8,
    pub guess_kind: GuessKind,
    notation: Notation,
    lengths: RangeInclusive<usize>,
    secret: SecretKind,
}

impl Game {
    /// Every game. Challenge codes hold a place in this list, so new ones go at the end.
    pub(crate) const ALL: [Self; 6] = [
        Self::Plank,
        Self::Hangman,
        Self::WordMastermind,
        Self::QWords,
        Self::CodeMaker,
        Self::ParrotSays,
    ];

    /// Whether its secret is worked out from clues. Only then is there a coach, a daily or a devious keeper.
    pub(crate) fn is_deduced(self) -> bool {
        self.row().guess_kind != GuessKind::Spelling
    }

    pub(crate) fn deduced() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|game| game.is_deduced())
    }

    pub(in crate::model) fn row(self) -> Row {
        match self {
            Self::Plank => Row {
                id: "plank",
                allowance: 10,
                guess_kind: GuessKind::Letters {
                    phrase_cost: Some(5),
                },
                notation: Notation::Stars,
                lengths: 2..=80,
                secret: SecretKind::Phrase,
            },
            Self::Hangman => Row {
                id: "hangman",
                allowance: 7,
                guess_kind: GuessKind::Letters { phrase_cost: None },
                notation: Notation::Dashes,
                lengths: 2..=80,
                secret: SecretKind::Word,
            },
            Self::WordMastermind => Row {
                id: "word-mastermind",
                allowance: 7,
                guess_kind: GuessKind::Words {
                    real_only: false,
                    hard: false,
                },
                notation: Notation::Marks(['O', 'X', '-']),
                lengths: 4..=4,
                secret: SecretKind::Word,
            },
            Self::QWords => Row {
                id: "q-words",
                allowance: 5,
                guess_kind: GuessKind::Words {
                    real_only: true,
                    hard: false,
                },
                notation: Notation::Marks(['+', '?', 'X']),
                lengths: 3..=12,
                secret: SecretKind::Word,
            },
            Self::ParrotSays => Row {
                id: "parrot-says",
                allowance: 3,
                guess_kind: GuessKind::Spelling,
                notation: Notation::Spelling,
                lengths: 1..=80,
                secret: SecretKind::Word,
            },
            Self::CodeMaker => Row {
                id: "code-maker",
                allowance: 10,
                guess_kind: GuessKind::Code {
                    pegs: 4,
                    colours: 6,
                    repeats: true,
                },
                notation: Notation::Counts,
                lengths: 3..=6,
                secret: SecretKind::Code,
            },
        }
    }

    /// The name on the command line and in JSON, such as `q-words`.
    #[must_use]
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The game with this [`id`](Self::id).
    #[must_use]
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|game| game.id().eq_ignore_ascii_case(id))
    }

    pub(crate) fn notation(self) -> Notation {
        self.row().notation
    }

    /// How many letters or pegs a secret may have.
    pub(crate) fn lengths(self) -> RangeInclusive<usize> {
        self.row().lengths
    }

    /// What its secrets usually are.
    pub(crate) fn secret_kind(self) -> SecretKind {
        self.row().secret
    }

    /// The sign for a hidden letter.
    pub(crate) fn blank(self) -> &'static str {
        if self.notation() == Notation::Stars {
            "*"
        } else {
            "_"
        }
    }
}

/// What a guess is, with the options that only that kind of game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessKind {
    Letters {
        phrase_cost: Option<u8>,
    },
    Words {
        real_only: bool,
        hard: bool,
    },
    Code {
        pegs: u8,
        colours: u8,
        repeats: bool,
    },
    Spelling,
}
