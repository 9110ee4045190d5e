//! Seeded property tests of the rules.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{round::challenge::Challenge, *};

pub fn random_text(rng: &mut StdRng, alphabet: &str, length: usize) -> String {
    let letters: Vec<char> = alphabet.chars().collect();
    (0..length).map(|_| letters.choose(rng).unwrap()).collect()
}

/// Few letters, so that repeats and near misses are common.
pub fn random_list(rng: &mut StdRng, alphabet: &str, length: usize, size: usize) -> WordList {
    let words: Vec<String> = (0..size)
        .map(|_| random_text(rng, alphabet, length))
        .collect();
    WordList::new(
        Language::English,
        words.iter().map(|word| (word.as_str(), None)),
    )
}

/// A guess of the right kind, in letters that are also colours.
pub fn random_guess(rng: &mut StdRng, rules: &Rules) -> String {
    let is_whole = rules.has_rows() || rules.phrase_cost().is_some() && rng.random_ratio(1, 8);
    random_text(
        rng,
        if rules.has_rows() {
            "ROYGB"
        } else {
            "ROYGBACDEF"
        },
        if is_whole { 4 } else { 1 },
    )
}

fn random_round(rng: &mut StdRng, game: Game, keeper: Keeper) -> Round {
    let list = random_list(rng, "ROYGB", 4, 40);
    let rules = Rules::new(game);
    let rules = rules
        .with_hard_mode()
        .ok()
        .filter(|_| rng.random())
        .unwrap_or(rules);
    let (secret, lexicon) = (list.entry(0).text.to_owned(), Lexicon::new(list));
    Round::new(Setup {
        rules,
        keeper,
        lexicon,
        list_name: String::new(),
        secret,
        hint: None,
    })
    .unwrap()
}

pub fn state(model: &dyn Model) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        *model.rules(),
        model.hidden(),
        model.visible(),
        model.letters(),
        model.guesses_left(),
        model.status(),
        model.turns().to_vec(),
    )
}

#[test]
fn the_scorer_agrees_with_counting_letters() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..5000 {
        let length = rng.random_range(3..=12);
        let [secret, guess] = [(); 2].map(|()| random_text(&mut rng, "ROYG", length));
        let (hidden, tried) = (secret.as_bytes(), guess.as_bytes());
        let unmatched = |word: &[u8], letter, end| {
            (0..end)
                .filter(|&i: &usize| word[i] == letter && hidden[i] != tried[i])
                .count()
        };
        let mark = |i: usize| match tried[i] {
            letter if letter == hidden[i] => Mark::Exact,
            letter if unmatched(tried, letter, i) < unmatched(hidden, letter, length) => {
                Mark::Elsewhere
            }
            _ => Mark::Absent,
        };
        let clue = |game| {
            Clue::of(
                &Rules::new(game),
                &Language::English.spell(&secret),
                &Language::English.spell(&guess),
            )
        };
        assert_eq!(
            clue(Game::QWords),
            Clue::Marks((0..length).map(mark).collect()),
            "{secret} {guess}"
        );

        let black = (0..length).filter(|&i| hidden[i] == tried[i]).count() as u8;
        let shared: usize = "ROYG"
            .chars()
            .map(|c| secret.matches(c).count().min(guess.matches(c).count()))
            .sum();
        assert_eq!(
            clue(Game::CodeMaker),
            Clue::Counts {
                black,
                white: shared as u8 - black
            },
            "{secret} {guess}"
        );
    }
}

#[test]
fn a_refused_guess_changes_nothing() {
    let (mut rng, mut refusals) = (StdRng::seed_from_u64(2), 0);
    for game in Game::ALL.repeat(40) {
        let round = random_round(&mut rng, game, Keeper::Random);
        let mut model = round
            .setup()
            .rules
            .start(&round.setup().secret, &round.setup().lexicon)
            .unwrap();
        for _ in 0..40 {
            let length = rng.random_range(0..6);
            let text = if rng.random() {
                random_guess(&mut rng, model.rules())
            } else {
                random_text(&mut rng, "ROro 1é\u{301}\0ж", length)
            };
            let guess = if rng.random() {
                Guess::Letter(&text)
            } else {
                Guess::Word(&text)
            };
            let (before, turns, verdict) =
                (state(&*model), model.turns().len(), model.check(guess));
            _ = if let Guess::Letter(_) = guess {
                model.try_this(&text)
            } else {
                model.try_word(&text)
            };
            if let Err(refusal) = verdict {
                assert_eq!(state(&*model), before, "{game}: {guess:?}");
                assert!(refusal.to_string().ends_with('.'), "{refusal}");
                refusals += 1;
            } else {
                assert_eq!(model.turns().len(), turns + 1, "{game}: {guess:?}");
            }
        }
    }
    assert!(refusals > 1000);
}

#[test]
fn the_devious_keeper_never_takes_back_a_clue() {
    let (mut rng, mut dodges) = (StdRng::seed_from_u64(3), 0);
    for game in Game::deduced().collect::<Vec<_>>().repeat(30) {
        let mut round = random_round(&mut rng, game, Keeper::Devious);
        for _ in 0..12 {
            let (told, secret) = (round.model().turns().to_vec(), round.model().hidden());
            _ = round.play(Guess::of(&random_guess(
                &mut rng,
                &round.setup().rules.clone(),
            )));
            assert!(round.model().turns().starts_with(&told), "{game}");
            dodges += usize::from(round.model().hidden() != secret);
        }
        let (rules, spell) = (round.setup().rules, |text: &str| {
            Language::English.spell(text)
        });
        for turn in round.model().turns() {
            assert_eq!(
                Clue::of(&rules, &spell(&round.model().hidden()), &spell(&turn.guess)),
                turn.clue
            );
        }
    }
    assert!(dodges > 100);
}

#[test]
fn a_key_never_drops_back() {
    let mut rng = StdRng::seed_from_u64(4);
    for _ in 0..200 {
        let mut round = random_round(&mut rng, Game::WordMastermind, Keeper::Random);
        for _ in 0..7 {
            let before = round.key_marks();
            _ = round.play(Guess::Word(&random_text(&mut rng, "ROYGB", 4)));
            assert!(
                before
                    .iter()
                    .all(|(letter, mark)| round.key_marks()[letter] >= *mark)
            );
        }
    }
}

fn random_challenge(rng: &mut StdRng) -> Challenge {
    let (game, language) = (
        *Game::ALL.choose(rng).unwrap(),
        *Language::ALL.choose(rng).unwrap(),
    );
    let rules = Rules::new(game)
        .with_language(language)
        .with_allowance(rng.random_range(Rules::ALLOWANCES))
        .unwrap();
    let rules = rules
        .with_hard_mode()
        .ok()
        .filter(|_| rng.random())
        .unwrap_or(rules);
    let length = rng.random_range(game.lengths());
    let (rules, secret) = match rules.with_code(length as u8, rng.random_range(3..=10), true) {
        Ok(rules) => (rules, random_text(rng, "ROY", length)),
        Err(_) => (
            rules,
            random_text(
                rng,
                if language == Language::Other {
                    "かなA"
                } else {
                    language.alphabet()
                },
                length,
            ),
        ),
    };
    Challenge {
        rules,
        secret,
        hint: rng
            .random_bool(0.5)
            .then(|| random_text(rng, "aé ж,🦜", 12)),
    }
}

#[test]
fn challenge_codes_come_back_whole_in_any_case_and_spacing() {
    let mut rng = StdRng::seed_from_u64(5);
    for _ in 0..500 {
        let challenge = random_challenge(&mut rng);
        let spaced: String = challenge
            .code()
            .to_lowercase()
            .chars()
            .flat_map(|c| [c, ' '])
            .collect();
        assert_eq!(Challenge::from_code(&spaced), Ok(challenge));
    }
}

#[test]
fn a_five_letter_code_fits_a_blackboard_and_every_slip_is_refused() {
    let mut rng = StdRng::seed_from_u64(6);
    for language in Language::ALL
        .into_iter()
        .filter(|language| !matches!(language, Language::Other | Language::Hindi))
    {
        let rules = Rules::new(Game::QWords).with_language(language);
        let code = Challenge {
            rules,
            secret: random_text(&mut rng, language.alphabet(), 5),
            hint: None,
        }
        .code();
        assert!(code.len() <= 16, "{code}");
        for place in 0..code.len() {
            let (start, end) = (&code[..place], &code[place + 1..]);
            let changed = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .chars()
                .map(|c| format!("{start}{c}{end}"));
            let swapped = end
                .get(..1)
                .map(|next| format!("{start}{next}{}{}", &code[place..=place], &end[1..]));
            for slip in changed
                .chain(swapped)
                .chain([format!("{start}{end}")])
                .filter(|slip| *slip != code)
            {
                assert!(Challenge::from_code(&slip).is_err(), "{slip} for {code}");
            }
        }
    }
}

#[test]
fn turkish_keeps_the_dot_under_a_circumflex() {
    assert_eq!(
        Language::Turkish.symbol("î").letter,
        Language::Turkish.symbol("i").letter
    );
}
