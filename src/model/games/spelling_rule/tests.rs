//! Each rule of marking, in more than one language.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::model::{
    Clue, Game, Guess, Language, Lexicon, Model, Rules, Slip, Spelt, Status, WordList, graphemes,
    tests::random_text,
};

/// A round for the first word of a list.
fn round(language: Language, list: &[&str]) -> Box<dyn Model> {
    let words = WordList::new(language, list.iter().map(|&word| (word, None)));
    let rules = Rules::new(Game::ParrotSays)
        .with_language(language)
        .for_list(&words);
    rules.start(list[0], &Lexicon::default()).unwrap()
}

#[test]
fn only_what_a_teacher_would_mark_counts() {
    for (language, list, attempt, is_right) in [
        (
            Language::English,
            &["Good morning!", "cat"][..],
            "Good morning",
            true,
        ),
        (Language::Spanish, &["¿dónde estás?"], "dónde estás", true),
        (Language::German, &["„ja, bitte“"], "ja bitte", true),
        (
            Language::English,
            &["'Stop,' he said"],
            "Stop he said",
            true,
        ),
        (
            Language::Dutch,
            &["zeg ‘tot ziens’ tegen oma's kat"],
            "zeg tot ziens tegen oma's kat",
            true,
        ),
        (Language::English, &["rock 'n' roll"], "rock n roll", false),
        (Language::English, &["isn't"], "isnt", false),
        (Language::French, &["arc-en-ciel"], "arc en ciel", false),
        (Language::French, &["sœur"], "soeur", true),
        (Language::French, &["oeuf"], "œuf", true),
        (Language::French, &["tænia"], "taenia", true),
        (Language::Russian, &["молоко́"], "молоко", true),
        (Language::Russian, &["еще"], "ещё", true),
        (Language::Russian, &["ёлка"], "елка", false),
        (Language::English, &["April", "spring"], "april", false),
        (Language::German, &["der Baum", "grün"], "der baum", false),
        (Language::German, &["der Baum", "grün"], "DER BAUM", true),
        (Language::English, &["Spring", "Autumn"], "spring", true),
        (Language::Italian, &["Gatto", "Cane"], "gatto", true),
        (Language::Dutch, &["fiets"], "Fiets", true),
    ] {
        assert_eq!(
            round(language, list).try_word(attempt),
            is_right,
            "{attempt} for {list:?}"
        );
    }
}

#[test]
fn a_slip_of_one_kind_is_named() {
    for (language, list, attempt, slip) in [
        (
            Language::French,
            &["fenêtre"][..],
            "fenetre",
            Some(Slip::Accent),
        ),
        (Language::Spanish, &["árbol"], "arbol", Some(Slip::Accent)),
        (
            Language::English,
            &["March", "mild"],
            "march",
            Some(Slip::Capital),
        ),
        (
            Language::German,
            &["Hund", "bellen"],
            "hund",
            Some(Slip::Capital),
        ),
        (Language::German, &["Hund", "bellen"], "hunt", None),
    ] {
        let mut round = round(language, list);
        round.try_word(attempt);
        assert_eq!(
            (round.turns()[0].slip, round.turns()[0].typed.as_str()),
            (slip, attempt)
        );
    }
}

#[test]
fn the_same_wrong_try_again_costs_nothing() {
    for (language, word, attempt) in [
        (Language::English, "whale", "wale"),
        (Language::Polish, "góra", "gura"),
    ] {
        let mut round = round(language, &[word]);
        round.try_word(attempt);
        assert!(round.check(Guess::Word(attempt)).is_err());
        round.try_word(attempt);
        assert_eq!(round.guesses_left(), 2);
    }
}

fn random_word(rng: &mut StdRng, language: Language) -> String {
    let capitals = if language == Language::Other {
        "ÞÐAŊ"
    } else {
        language.alphabet()
    };
    let letters = language.lower_case(capitals).repeat(2) + capitals;
    let signs = if language.is_right_to_left() {
        "-' ,?"
    } else {
        "-'’ .,?!¿«éœ"
    };
    let mut word = random_text(rng, &letters, 2);
    for _ in 0..rng.random_range(0..6) {
        let alphabet = *[signs, &letters, &letters].choose(rng).unwrap();
        word += &random_text(rng, alphabet, 1);
    }
    word
}

#[test]
fn a_word_as_listed_wins_and_the_marks_of_a_try_rebuild_both() {
    let mut rng = StdRng::seed_from_u64(23);
    for language in Language::ALL.repeat(40) {
        let word = random_word(&mut rng, language);
        let list = [word.trim(), *["small", "Big"].choose(&mut rng).unwrap()];
        assert!(
            round(language, &list).try_word(&word),
            "{word:?} in {language:?}"
        );

        let mut round = round(language, &list);
        round.try_word(&random_word(&mut rng, language));
        let turn = &round.turns()[0];
        let Clue::Spelling(places) = &turn.clue else {
            panic!("no spelling")
        };
        let counted = round
            .rules()
            .spelling_rule()
            .word(language, &round.revealed());
        for (text, skipped) in [(&turn.typed, Spelt::Missing), (&counted, Spelt::Extra)] {
            assert_eq!(
                places.iter().filter(|&&place| place != skipped).count(),
                graphemes(text).count()
            );
            assert_eq!(
                Spelt::spread(places, text, skipped)
                    .map(|(_, letter)| letter)
                    .collect::<String>(),
                *text
            );
        }
        assert_eq!(
            round.status() == Status::Won,
            places.iter().all(|&place| place == Spelt::Right)
        );
    }
}
