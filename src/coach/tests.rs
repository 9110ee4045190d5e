//! The fast code against slow and plain code.

use std::{collections::BTreeMap, iter};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    Merit, Verdict, advise,
    boards::kernel::{Cell, ClueTable, Counter, Scan, Weights, first_bits},
    problem::Problem,
    review,
    search::{effort::Effort, race::race},
    solve,
    vocabulary::Vocabulary,
};
use crate::{
    model::{
        Clue, Demands, Game, Language, Lexicon, Mark, Pool, Position, Rules, Status, Symbol, Turn,
        WordList,
        tests::{random_list, random_text},
        text_of,
    },
    progress::{Cancelled, Progress},
};

fn check_kernel<T: Cell>(weights: Weights, words: &[String]) {
    let rules = Rules::new(if weights.counts_only {
        Game::CodeMaker
    } else {
        Game::QWords
    });
    let letters: Vec<u16> = words.concat().chars().map(|c| c as u16 % 251 + 1).collect();
    let table = ClueTable::<T>::new(weights, &letters, &letters);
    let spelled: Vec<_> = words
        .iter()
        .map(|word| Language::Other.spell(word))
        .collect();

    let weigh = |(place, mark): (usize, &Mark)| match mark {
        Mark::Exact => weights.exact(place),
        Mark::Elsewhere => weights.elsewhere(place),
        Mark::Absent => 0,
    };
    for (secret, guess) in
        (0..words.len()).flat_map(|secret| (0..words.len()).map(move |guess| (secret, guess)))
    {
        let expected = match Clue::of(&rules, &spelled[secret], &spelled[guess]) {
            Clue::Marks(marks) => marks.iter().enumerate().map(weigh).sum(),
            Clue::Counts { black, white } => u32::from(black) * weights.exact(0) + u32::from(white),
            other => panic!("{other:?}"),
        };
        assert_eq!(
            table.clue(secret as u32, guess as u32),
            expected,
            "{} {}",
            words[secret],
            words[guess]
        );
    }

    for size in [3, 40, words.len() as u32] {
        let secrets: Vec<u32> = (0..size).collect();
        let mut seen = 0;
        let scan = Scan {
            secrets: &secrets,
            allowed: &first_bits(words.len()),
            group_capacity: u16::MAX,
            limit: u32::MAX,
        };

        scan.run(&table, &mut Counter::new(weights), |guess, crowding| {
            let mut groups: BTreeMap<u32, u32> = BTreeMap::new();
            secrets
                .iter()
                .for_each(|&secret| *groups.entry(table.clue(secret, guess)).or_default() += 1);
            assert_eq!(crowding.excess, size - groups.len() as u32);
            assert_eq!(
                crowding.pairs,
                groups
                    .values()
                    .map(|size| size * (size - 1) / 2)
                    .sum::<u32>()
            );
            seen += 1;
            u32::MAX
        });
        assert_eq!(seen, words.len());
    }
}

#[test]
fn the_kernel_equals_the_models_clue_function() {
    let mut rng = StdRng::seed_from_u64(1);
    for width in 3..=12 {
        for (alphabet, count) in [("ABC", 210), ("ЖЙИЯЩЫ", 70), ("ΣΩΔΛかなカ", 70)] {
            let words: Vec<String> = (0..count)
                .map(|_| random_text(&mut rng, alphabet, width))
                .collect();
            let weights = Weights {
                width,
                counts_only: false,
            };
            match width {
                ..=5 => check_kernel::<u8>(weights, &words),
                6..=10 => check_kernel::<u16>(weights, &words),
                _ => check_kernel::<u32>(weights, &words),
            }
            if width <= 6 {
                check_kernel::<u8>(
                    Weights {
                        width,
                        counts_only: true,
                    },
                    &words,
                );
            }
        }
    }
}

/// The fewest losses, then the fewest guesses or misses, by trying everything.
fn brute_force(
    rules: &Rules,
    secrets: &[&Vec<Symbol>],
    guesses: &[Vec<Symbol>],
    turns: &[Turn],
) -> (usize, usize) {
    let is_spelled = |secret: &Vec<Symbol>| {
        secret
            .iter()
            .all(|symbol| turns.iter().any(|turn| turn.guess == symbol.shown.as_str()))
    };
    if turns
        .last()
        .is_some_and(|turn| turn.clue.is_whole_match(secrets[0].len()))
        || is_spelled(secrets[0])
    {
        return (0, 0);
    }
    if rules.left_after(turns) == 0 {
        return (secrets.len(), 0);
    }

    let is_allowed = |guess: &&Vec<Symbol>| {
        let is_new = turns.iter().all(|turn| turn.guess != text_of(guess));
        is_new && (!rules.is_hard() || Demands::of(rules.language(), turns).check(guess).is_ok())
    };
    let cost = |guess: &Vec<Symbol>| {
        let mut groups: BTreeMap<Clue, Vec<&Vec<Symbol>>> = BTreeMap::new();
        secrets.iter().for_each(|&secret| {
            groups
                .entry(Clue::of(rules, secret, guess))
                .or_default()
                .push(secret);
        });
        groups
            .into_iter()
            .fold((0, 0), |(losses, total), (clue, group)| {
                let turn = Turn::new(rules, guess, clue);
                let paid = if rules.has_rows() {
                    group.len()
                } else {
                    group.len() * usize::from(turn.cost)
                };
                let later = brute_force(rules, &group, guesses, &[turns, &[turn]].concat());
                (losses + later.0, total + paid + later.1)
            })
    };

    guesses.iter().filter(is_allowed).map(cost).min().unwrap()
}

fn check_exact(rules: &Rules, lexicon: &Lexicon, secrets: &[String], guesses: &[String]) {
    let spell = |words: &[String]| {
        words
            .iter()
            .map(|word| Language::English.spell(word))
            .collect::<Vec<_>>()
    };
    let expected = brute_force(
        rules,
        &spell(secrets).iter().collect::<Vec<_>>(),
        &spell(guesses),
        &[],
    );

    let solution = solve(rules, lexicon, None, None, true, &Progress::default()).unwrap();
    assert_eq!(
        (secrets.len() - solution.wins, solution.total),
        expected,
        "{rules:?} {secrets:?} {guesses:?}"
    );
    assert!(solution.proven);
}

fn texts(list: &WordList) -> Vec<String> {
    list.entries().map(|entry| entry.text.to_owned()).collect()
}

#[test]
fn the_exact_search_equals_brute_force_on_words() {
    let mut rng = StdRng::seed_from_u64(2);
    for round in 0..80 {
        let alphabet = if round % 4 < 2 {
            "ABCD"
        } else {
            "ABCDEFGHIJKL"
        };
        let list = random_list(&mut rng, alphabet, 3, 11);
        let others = random_list(&mut rng, alphabet, 3, 4);
        let rules = Rules::new(Game::QWords)
            .with_allowance(rng.random_range(1..=4))
            .unwrap();
        let rules = if round % 2 == 0 {
            rules
        } else {
            rules.with_hard_mode().unwrap()
        };

        check_exact(
            &rules,
            &Lexicon::new(list.clone()).with_dictionary(&others),
            &texts(&list),
            &[texts(&list), texts(&others)].concat(),
        );
    }
}

#[test]
fn the_exact_search_equals_brute_force_on_letters() {
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..40 {
        let list = random_list(&mut rng, "ABCDEF", 3, 14);
        let rules = Rules::new(Game::Hangman)
            .with_allowance(rng.random_range(1..=4))
            .unwrap();
        check_exact(
            &rules,
            &Lexicon::new(list.clone()),
            &texts(&list),
            &["A", "B", "C", "D", "E", "F"].map(String::from),
        );
    }
}

#[test]
fn the_exact_search_equals_brute_force_on_codes() {
    for (pegs, colours, repeats, allowance) in [
        (3, 2, true, 4),
        (4, 2, true, 4),
        (3, 3, true, 3),
        (3, 3, false, 5),
        (3, 4, false, 3),
    ] {
        let rules = Rules::new(Game::CodeMaker)
            .with_code(pegs, colours, repeats)
            .unwrap()
            .with_allowance(allowance)
            .unwrap();
        let pool = Pool::codes(pegs, colours, repeats);
        let codes: Vec<String> = pool.all().into_iter().map(|code| pool.text(code)).collect();
        check_exact(&rules, &Lexicon::default(), &codes, &codes);
    }
}

/// The secrets that are lost by a player who follows every hint.
fn lost_by_hints(rules: &Rules, lexicon: &Lexicon) -> usize {
    let is_lost = |secret: &String| {
        let mut round = rules.start(secret, lexicon).unwrap();
        while round.status() == Status::Playing {
            let Some(advice) = crate::advise(&Position::of(&*round, lexicon)) else {
                break;
            };
            if rules.has_rows() {
                round.try_word(&advice.guess)
            } else {
                round.try_this(&advice.guess)
            };
        }
        round.status() != Status::Won
    };
    texts(lexicon.list()).into_iter().filter(is_lost).count()
}

#[test]
fn hints_win_whenever_brute_force_can_in_both_modes() {
    let mut rng = StdRng::seed_from_u64(6);
    let mut winnable = [0; 2];
    for round in 0..160 {
        // Rhymes are what a greedy coach loses on.
        let rhyme = |_| random_text(&mut rng, "ABCDEFGH", 1) + &random_text(&mut rng, "AB", 2);
        let words: Vec<String> = (0..13).map(rhyme).collect();
        let list = WordList::new(
            Language::English,
            words.iter().map(|word| (word.as_str(), None)),
        );
        let others = random_list(&mut rng, "ABCDEFGH", 3, 7);
        let rules = Rules::new(Game::QWords)
            .with_allowance(3 + round / 2 % 2)
            .unwrap();
        let rules = if round % 2 == 0 {
            rules
        } else {
            rules.with_hard_mode().unwrap()
        };

        let spelled: Vec<_> = [texts(&list), texts(&others)]
            .concat()
            .iter()
            .map(|word| Language::English.spell(word))
            .collect();
        let secrets: Vec<_> = spelled[..list.len()].iter().collect();
        if can_always_win(&rules, &secrets, &spelled, &[]) {
            winnable[usize::from(rules.is_hard())] += 1;
            let lexicon = Lexicon::new(list).with_dictionary(&others);
            assert_eq!(
                lost_by_hints(&rules, &lexicon),
                0,
                "{rules:?} {words:?} {:?}",
                texts(&others)
            );
        }
    }

    assert!(
        winnable.iter().all(|&count| (20..80).contains(&count)),
        "{winnable:?}"
    );
}

fn can_always_win(
    rules: &Rules,
    secrets: &[&Vec<Symbol>],
    guesses: &[Vec<Symbol>],
    turns: &[Turn],
) -> bool {
    let binding: &[Turn] = if rules.is_hard() { turns } else { &[] };
    let demands = Demands::of(rules.language(), binding);

    let wins_after = |guess: &Vec<Symbol>| {
        let mut groups: BTreeMap<Clue, Vec<&Vec<Symbol>>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            groups
                .entry(Clue::of(rules, secret, guess))
                .or_default()
                .push(secret);
        }
        groups.into_iter().all(|(clue, group)| {
            can_always_win(
                rules,
                &group,
                guesses,
                &[turns, &[Turn::new(rules, guess, clue)]].concat(),
            )
        })
    };

    rules.left_after(turns) > 0
        && guesses
            .iter()
            .filter(|guess| demands.check(guess).is_ok())
            .any(wins_after)
}

#[test]
fn hard_mode_hints_steer_round_the_rhymes_of_the_built_in_list() {
    let rules = Rules::new(Game::QWords)
        .with_allowance(6)
        .unwrap()
        .with_hard_mode()
        .unwrap();
    let lexicon = Lexicon::built_in(Game::QWords);

    let mut known: BTreeMap<Vec<Clue>, String> = BTreeMap::new();
    for secret in [
        "light", "fight", "tight", "might", "wound", "hound", "batch", "watch",
    ] {
        let mut round = rules.start(secret, &lexicon).unwrap();
        while round.status() == Status::Playing {
            let clues = round.turns().iter().map(|turn| turn.clue.clone()).collect();
            let hint = known.entry(clues).or_insert_with(|| {
                crate::advise(&Position::of(&*round, &lexicon))
                    .unwrap()
                    .guess
            });
            round.try_word(hint);
        }
        assert_eq!(round.status(), Status::Won, "{secret}");
    }
}

#[test]
fn a_race_wins_every_round_of_dense_families_where_the_ranking_loses() {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let mut rng = StdRng::seed_from_u64(4);
    let rhyme = |_| random_text(&mut rng, ALPHABET, 1) + &random_text(&mut rng, "AE", 4);
    let words: Vec<String> = (0..120).map(rhyme).collect();
    let list = WordList::new(
        Language::English,
        words.iter().map(|word| (word.as_str(), None)),
    );
    let lexicon = Lexicon::new(list).with_dictionary(&random_list(&mut rng, ALPHABET, 5, 300));
    let rules = Rules::new(Game::QWords).with_allowance(4).unwrap();

    let position = Position::of(&*rules.start(&words[0], &lexicon).unwrap(), &lexicon);
    let vocabulary = Vocabulary::new(&position, iter::empty());
    let problem = Problem::new(&vocabulary, &vocabulary.secrets(), &[], None, Effort::QUICK);
    let progress = Progress::default();
    let root = problem.root(Effort::QUICK, &progress);
    assert!(root.best(0.0).unwrap().unwrap().loses_a_round());

    let line = race(&root, None, 10_000_000, 0.0).unwrap().unwrap();
    assert_eq!(line.paths.len(), lexicon.list().len());
    for (secret, guesses) in line.paths {
        let mut round = rules.start(&problem.board.text(secret), &lexicon).unwrap();
        for guess in guesses {
            round.try_word(&problem.board.text(guess));
        }
        assert_eq!(round.status(), Status::Won);
    }
}

#[test]
fn twins_are_both_candidates_where_clues_show_accents() {
    let lexicon = Lexicon::new(WordList::new(
        Language::French,
        ["pêche", "péché"].map(|word| (word, None)),
    ));
    let rules = Rules::new(Game::Hangman).with_language(Language::French);
    for secret in ["pêche", "péché"] {
        let mut round = rules.start(secret, &lexicon).unwrap();
        assert_eq!(
            crate::advise(&Position::of(&*round, &lexicon))
                .unwrap()
                .candidates,
            2
        );
        round.try_this("e");
        assert_eq!(
            crate::advise(&Position::of(&*round, &lexicon))
                .unwrap()
                .candidates,
            1
        );
    }
}

fn reviewed(lexicon: &Lexicon, attempts: u8, secret: &str, guesses: &[&str]) -> Vec<Verdict> {
    let rules = Rules::new(Game::QWords).with_allowance(attempts).unwrap();
    let mut round = rules.start(secret, lexicon).unwrap();
    guesses.iter().for_each(|guess| _ = round.try_word(guess));
    review(&Position::of(&*round, lexicon), &Progress::default()).unwrap()
}

fn rhymes_with(others: &[&'static str]) -> Lexicon {
    let list = |words: &[&'static str]| {
        WordList::new(Language::English, words.iter().map(|&word| (word, None)))
    };
    Lexicon::new(list(&["bat", "cat", "hat", "mat", "rat", "bus"])).with_dictionary(&list(others))
}

#[test]
fn a_secret_outside_the_list_falls_back_on_the_dictionary() {
    let lexicon = rhymes_with(&["dog", "dig", "fog"]);
    let moves = reviewed(&lexicon, 6, "dig", &["bat", "dog", "dig"]);
    assert_eq!(
        moves
            .iter()
            .map(|verdict| (verdict.before, verdict.after))
            .collect::<Vec<_>>(),
        [(9, 3), (3, 1), (1, 1)]
    );
    assert_eq!(moves[1].remaining, ["DIG"]);

    let mut round = Rules::new(Game::QWords).start("dig", &lexicon).unwrap();
    round.try_word("bat");
    let advice = advise(&Position::of(&*round, &lexicon), &Progress::default())
        .unwrap()
        .unwrap();
    assert_eq!((advice.candidates, advice.is_sure), (3, false));
}

#[test]
fn a_last_guess_that_cannot_win_has_no_skill() {
    let [verdict] = &reviewed(&rhymes_with(&["dog"]), 1, "cat", &["dog"])[..] else {
        panic!()
    };
    assert_eq!((verdict.skill as u8, verdict.merit), (0, Merit::Hopeless));
}

#[test]
fn an_obscure_word_is_a_footnote_and_a_good_probe_is_sound() {
    let lexicon = rhymes_with(&["chm", "zzz"]);
    let moves = reviewed(&lexicon, 9, "rat", &["zzz", "bat", "chm", "rat"]);
    let first = &moves[0];
    assert_eq!(
        (first.best.as_deref(), first.obscure_gain.is_some()),
        (Some("CHM"), true)
    );
    assert!(texts(lexicon.list()).contains(&first.recommended.as_ref().unwrap().to_lowercase()));
    assert_eq!(
        (moves[2].contradicts, moves[2].merit),
        (Some(1), Merit::Probe)
    );
}

fn opening(game: Game, secret: &str, lexicon: &Lexicon) -> Position {
    Position::of(&*Rules::new(game).start(secret, lexicon).unwrap(), lexicon)
}

#[test]
fn any_number_of_threads_gives_the_same_answers() {
    let lexicon = Lexicon::new(random_list(
        &mut StdRng::seed_from_u64(4),
        "ABCDEFGHIJ",
        5,
        600,
    ));

    let answers = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| {
                [Game::QWords, Game::Hangman].map(|game| {
                    let solution = solve(
                        &Rules::new(game),
                        &lexicon,
                        None,
                        None,
                        false,
                        &Progress::default(),
                    );
                    (
                        solution.unwrap(),
                        crate::advise(&opening(game, "abcde", &lexicon)).unwrap(),
                    )
                })
            })
    };

    assert_eq!(answers(1), answers(5));
}

#[test]
fn a_sampled_list_is_still_counted_whole_and_its_commonest_letter_found() {
    let lexicon = Lexicon::new(random_list(
        &mut StdRng::seed_from_u64(5),
        "ABCDEFGHIJKQQQQ",
        7,
        9000,
    ));
    let advice = crate::advise(&opening(Game::Hangman, "abcdefg", &lexicon)).unwrap();
    assert!(advice.candidates > 8000);
    assert_eq!(
        (advice.candidates, advice.guess.as_str()),
        (lexicon.list().len(), "Q")
    );
}

#[test]
fn a_cancelled_job_gives_no_answer() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(
        advise(
            &opening(Game::CodeMaker, "RYBR", &Lexicon::default()),
            &progress
        ),
        Err(Cancelled)
    );
}

#[test]
fn a_nudge_hides_its_letter_among_others_in_any_script() {
    let lexicon = Lexicon::new(WordList::new(
        Language::Other,
        ["さかな", "さくら", "みかん"].map(|word| (word, None)),
    ));
    let round = Rules::new(Game::Hangman)
        .with_language(Language::Other)
        .start("さかな", &lexicon)
        .unwrap();
    let advice = crate::advise(&Position::of(&*round, &lexicon)).unwrap();
    assert!(
        advice.nudge.contains(&advice.guess) && advice.nudge.contains(" or "),
        "{}",
        advice.nudge
    );
}
