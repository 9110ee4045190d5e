//! The names of games, languages, colours and marks, and why a guess or a round is refused.

use fluent_bundle::FluentValue;

use super::{Argument, all_of, displays, locale, say};
use crate::model::{
    Colour, Game, Language, Mark, Need, Obstacle, Quantity, Refusal, Rules, SecretKind, SetupError,
    Spelt, graphemes, is_letter,
};

displays! {
    Game => game,
    Colour => colour,
    Refusal => refusal,
    SetupError => setup_error,
}

fn game(game: &Game) -> String {
    match game {
        Game::Plank => say!("game-plank"),
        Game::Hangman => say!("game-hangman"),
        Game::WordMastermind => say!("game-word-mastermind"),
        Game::QWords => say!("game-q-words"),
        Game::CodeMaker => say!("game-code-maker"),
        Game::ParrotSays => say!("game-parrot-says"),
    }
}

pub fn language(language: Language) -> String {
    let name_of = |language: Language| say!("language", code = language.code());
    let name = name_of(language);

    // A language that the catalogue does not name yet goes by its own name.
    let is_unnamed = language != Language::Other && name == name_of(Language::Other);
    if is_unnamed {
        language.own_name().to_owned()
    } else {
        name
    }
}

fn colour(colour: &Colour) -> String {
    say!("colour", initial = colour.initial())
}

/// A colour's name, with the letter that types it in the interface's language.
pub fn typed_colour(colour: Colour) -> String {
    match locale() {
        Language::English => colour.to_string(),
        _ => format!("{} ({colour})", colour_key(colour)),
    }
}

/// The first letter of a colour's name that stands for no other colour. The English initials are always
/// accepted, so they are taken already.
pub fn colour_key(wanted: Colour) -> String {
    let mut keys: Vec<String> = Vec::new();
    for colour in Colour::first(wanted.index() as u8 + 1) {
        let name = colour.to_string().to_uppercase();
        let is_free = |letter: &&str| {
            Colour::from_initial(letter).is_none_or(|owner| owner == colour)
                && !keys.iter().any(|key| key == letter)
        };
        keys.push(
            graphemes(&name)
                .filter(|letter| is_letter(letter))
                .find(is_free)
                .unwrap_or(colour.initial())
                .to_owned(),
        );
    }
    keys.pop().unwrap_or_default()
}

/// A code as it was typed in the interface's language, by names or by keys, in the notation that the rules read.
pub fn in_initials(typed: &str) -> String {
    let colours = || Colour::first(u8::MAX);
    let initial = |letter: &str| {
        colours()
            .find(|&colour| colour_key(colour) == letter.to_uppercase())
            .map_or(letter.to_owned(), |colour| colour.initial().to_owned())
    };
    let read = |word: &str| match colours()
        .find(|colour| colour.to_string().to_lowercase() == word.to_lowercase())
    {
        Some(named) => named.initial().to_owned(),
        None if Colour::parse_code(word, u8::MAX).is_ok() => word.to_owned(),
        None => Some(graphemes(word).map(initial).collect::<String>())
            .filter(|code| Colour::parse_code(code, u8::MAX).is_ok())
            .unwrap_or_else(|| word.to_owned()),
    };
    typed
        .split([' ', ','])
        .map(read)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Exact => say!("mark-exact"),
        Mark::Elsewhere => say!("mark-elsewhere"),
        Mark::Absent => say!("mark-absent"),
    }
}

pub fn spelt(place: Spelt) -> String {
    match place {
        Spelt::Right => say!("spelt-right"),
        Spelt::Wrong => say!("spelt-wrong"),
        Spelt::Extra => say!("spelt-extra"),
        Spelt::Missing => say!("spelt-missing"),
    }
}

/// The kind chooses among a message's variants, so that each language can make its own agree.
impl Argument for SecretKind {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Self::Word => "word",
            Self::Phrase => "phrase",
            Self::Code => "code",
        }
        .into()
    }
}

/// A guess, a secret or one place of them as a person would say it: pegs go by their colours' names.
pub fn spoken(game: Game, capitals: &str) -> String {
    if game.secret_kind() != SecretKind::Code {
        return capitals.to_owned();
    }
    let colours = graphemes(capitals).filter_map(Colour::from_initial);
    colours
        .map(|colour| colour.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A secret of a plan, as its game shows it.
pub fn secret(rules: &Rules, written: &str) -> String {
    spoken(rules.game(), &rules.shown(written))
}

fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::RoundOver => say!("refusal-round-over"),
        Refusal::Empty => say!("refusal-empty"),
        Refusal::NotALetter { what } => match what.as_str() {
            Refusal::SPACE => say!("refusal-space"),
            Refusal::UNSEEN_KEY => say!("refusal-unseen-key"),
            what => say!("refusal-not-a-letter", what),
        },
        Refusal::NotOnKeyboard { letter } => say!("refusal-off-keyboard", letter),
        Refusal::NotForClass => say!("not-for-class"),
        Refusal::OneLetterOnly => say!("refusal-one-letter"),
        Refusal::PhraseTooShort => say!("refusal-short-phrase"),
        Refusal::AlreadyTried { guess } => say!("refusal-tried", guess),
        Refusal::WrongLength {
            needed,
            given,
            unit,
        } => {
            let is_short = given < needed;
            say!("refusal-length", is_short, needed, given, unit)
        }
        Refusal::UnknownWord { word } => say!("refusal-unknown-word", word),
        Refusal::UnknownColour { text, colours } => {
            let colours = all_of(Colour::first(*colours).map(typed_colour));
            say!("refusal-unknown-colour", text, colours)
        }
        Refusal::RepeatedColour { name } => {
            let colour = spoken(Game::CodeMaker, name.get(..1).unwrap_or_default());
            say!("refusal-repeated-colour", colour)
        }
        Refusal::MustStay { letter, place } => say!("refusal-must-stay", place, letter),
        Refusal::MustUse { letter, times } => {
            say!("refusal-must-use", letter, times)
        }
    }
}

fn setup_error(error: &SetupError) -> String {
    match &error.0 {
        Obstacle::OutOfRange {
            quantity,
            least,
            most,
            value,
        } => {
            let quantity = quantity_variant(*quantity);
            say!("setup-range", quantity, least, most, value)
        }
        Obstacle::NoHardMode(game) => say!("setup-no-hard-mode", game),
        Obstacle::NoPegs(game) => say!("setup-no-pegs", game),
        Obstacle::TooFewColours { pegs, colours } => say!("setup-few-colours", pegs, colours),
        Obstacle::BadCode(refusal) => say!("setup-bad-code", refusal),
        Obstacle::RightToLeft => say!("setup-right-to-left"),
        Obstacle::SecretTooLong { most } => say!("setup-long-secret", most),
        Obstacle::SecretDoesNotFit(need) => misfit(*need),
        Obstacle::TooManyLetters { letters, most } => {
            say!("setup-many-letters", letters, most)
        }
        Obstacle::BadGuess { number, refusal } => say!("setup-bad-guess", number, refusal),
        Obstacle::MistypedChallenge => say!("setup-mistyped-code"),
        Obstacle::NewerChallenge => say!("setup-newer-code"),
    }
}

/// The catalogue's name for a quantity.
fn quantity_variant(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Attempts => "attempts",
        Quantity::Pegs => "pegs",
        Quantity::Colours => "colours",
    }
}

fn misfit(need: Need) -> String {
    let Need {
        game,
        single_word,
        least,
        most,
    } = need;
    let is_exact = least == most;
    say!("setup-misfit", game, single_word, is_exact, least, most)
}
