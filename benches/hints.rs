//! How long a hint takes, over every position of many games that the coach plays itself.
//!
//! `cargo bench --bench hints [-- NAME]` runs the cases whose name contains NAME.

mod support;

use gangplank::{Game, Language, Lexicon, Position, Rules, Status, WordList, advise};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use support::Times;

const COLOURS: &str = "ROYGBPCMWT";

/// Words that can be pronounced, so that they crowd together as real ones do.
fn big_list(length: usize, rng: &mut StdRng) -> Lexicon {
    let mut words = std::collections::BTreeSet::new();
    while words.len() < 200_000 {
        let letters = |place: usize| {
            if place % 3 == 1 {
                "aeiouy"
            } else {
                "bcdfghklmnprstvwaeio"
            }
        };
        words.insert(
            (0..length)
                .filter_map(|place| letters(place).chars().choose(rng))
                .collect::<String>(),
        );
    }
    let list = WordList::new(
        Language::English,
        words.iter().map(|word| (word.as_str(), None)),
    );
    Lexicon::new(list.clone()).with_dictionary(&list)
}

fn measure(
    name: &str,
    rules: &Rules,
    lexicon: &Lexicon,
    mut secret: impl FnMut() -> String,
    games: usize,
) {
    let mut times = Times::default();
    for mut round in std::iter::repeat_with(|| rules.start(&secret(), lexicon))
        .flatten()
        .take(games)
    {
        while round.status() == Status::Playing {
            let advice = times
                .time(|| advise(&Position::of(&*round, lexicon)))
                .expect("the secret is in the list");
            let before = round.turns().len();
            _ = if advice.guess.len() == 1 {
                round.try_this(&advice.guess)
            } else {
                round.try_word(&advice.guess)
            };
            assert!(round.turns().len() > before, "{} was refused", advice.guess);
        }
    }
    times.report(name);
}

fn main() -> Result<(), gangplank::SetupError> {
    let wanted = std::env::args()
        .skip(1)
        .find(|arg| !arg.starts_with('-'))
        .unwrap_or_default();
    let rng = &mut StdRng::seed_from_u64(1);
    for (name, game, big) in [
        ("built-in plank", Game::Plank, None),
        ("built-in hangman", Game::Hangman, None),
        ("built-in word-mastermind", Game::WordMastermind, None),
        ("built-in q-words", Game::QWords, None),
        ("200,000 words of 5 letters, q-words", Game::QWords, Some(5)),
        ("200,000 words of 8 letters, q-words", Game::QWords, Some(8)),
        (
            "200,000 words of 8 letters, hangman",
            Game::Hangman,
            Some(8),
        ),
    ] {
        if name.contains(&wanted) {
            let lexicon =
                big.map_or_else(|| Lexicon::built_in(game), |length| big_list(length, rng));
            let words: Vec<&str> = lexicon.list().entries().map(|entry| entry.text).collect();
            let secret = || words[rng.random_range(0..words.len())].to_owned();
            measure(
                name,
                &Rules::new(game),
                &lexicon,
                secret,
                if big.is_some() { 10 } else { 200 },
            );
        }
    }
    for (name, pegs, colours, games) in [
        ("built-in code-maker", 4, 6, 200),
        ("6 pegs of 10 colours", 6, 10, 10),
    ] {
        if name.contains(&wanted) {
            let rules = Rules::new(Game::CodeMaker).with_code(pegs, colours, true)?;
            let secret = || {
                (0..pegs)
                    .filter_map(|_| COLOURS.chars().take(colours.into()).choose(rng))
                    .collect()
            };
            measure(
                name,
                &rules,
                &Lexicon::built_in(Game::CodeMaker),
                secret,
                games,
            );
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("peak memory: {}", peak.trim()));
    Ok(())
}
