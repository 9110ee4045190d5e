//! The five games' rules, by worked example.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;

use crate::support::{Cli, all_codes, referee};

/// Plays steps of the form `guess > field=value; field=value`. A guess must be played unless its
/// step says `refused=true`.
#[track_caller]
fn script(args: &str, steps: &[&str]) {
    let steps: Vec<(&str, &str)> = steps
        .iter()
        .map(|step| step.split_once(" > ").unwrap_or((step, "")))
        .collect();
    let states = Cli::new().play(args, &steps.iter().map(|step| step.0).collect::<Vec<_>>());
    assert_eq!(states.len(), steps.len() + 1);
    for ((guess, expected), state) in steps.into_iter().zip(&states[1..]) {
        assert_eq!(
            state["refused"],
            expected.contains("refused=true"),
            "{guess}: {state}"
        );
        assert_eq!(state["secret"].is_null(), state["status"] == "playing");
        assert_ne!(state["message"], "");
        for (field, value) in expected.split("; ").filter_map(|pair| pair.split_once('=')) {
            assert_eq!(
                state[field],
                value.parse::<Value>().unwrap_or_else(|_| value.into()),
                "{guess}: {state}"
            );
        }
    }
}

#[test]
fn word_mastermind() {
    let steps = [
        "pile > clue=----",
        "rave > clue=X---",
        "morn > clue=-OX-",
        "HOUR > clue=-OOO",
        "your > clue=OOOO; status=won",
    ];
    script("word-mastermind --secret your", &steps);
    script(
        "word-mastermind --secret cart",
        &["cccc > clue=O---", "atta > clue=XX--"],
    );
    for bad in ["je1i", "jed", "jedis", "", "j di"] {
        script(
            "word-mastermind --secret jedi",
            &[
                &format!("{bad} > refused=true; left=7"),
                " Jedi  > status=won",
            ],
        );
    }
    let misses = ["time > status=playing"; 6];
    script(
        "word-mastermind --secret skip",
        &[&misses[..], &["time > status=lost; left=0; secret=SKIP"]].concat(),
    );
}

#[test]
fn q_words() {
    script("q-words --secret those", &["geese > clue=XXX++"]);
    script("q-words --secret dread", &["added > clue=??X?+"]);
    script(
        "q-words --secret float",
        &[
            "zzzzz > refused=true",
            "boat > refused=true; left=5",
            "balsa > clue=X??XX; left=4",
        ],
    );
    script(
        "q-words --secret shark",
        &[
            "house",
            "house",
            "house",
            "house",
            "house > status=lost; left=0",
        ],
    );
    script(
        "q-words --secret shark",
        &["house", "house", "house", "house", "shark > status=won"],
    );
    script("q-words --secret animal", &["manual > clue=???X++"]);
    script("q-words --secret zorbl", &["zorbl > status=won"]);
    script(
        "q-words --secret potku --language fi",
        &["pöllö > clue=+XXXX"],
    );
}

#[test]
fn hard_mode_names_what_is_missing() {
    script(
        "q-words --secret cynic --hard",
        &[
            "cecum > clue=+X?XX",
            "candy > refused=true; left=4; message=Hard mode: the guess must use C twice.",
            "occur > refused=true; left=4; message=Hard mode: letter 1 must stay C.",
            "conic > clue=+X+++",
        ],
    );
}

#[test]
fn hangman() {
    script(
        "hangman --secret banana",
        &[
            "a > visible=_A_A_A; left=7",
            "z > left=6",
            "Z > refused=true",
            "A > refused=true",
            "1 > refused=true",
            "banana > refused=true; left=6",
            "n > letters=AZN",
            "b > status=won; visible=BANANA",
        ],
    );
    script(
        "hangman --secret cat",
        &[
            "b",
            "d",
            "e",
            "f",
            "g",
            "h > status=playing",
            "i > status=lost; secret=CAT",
        ],
    );
    script(
        r#"hangman --secret "R2-D2, go!""#,
        &["r > visible=R2-_2, __!", "d", "g", "o > status=won"],
    );
}

#[test]
fn scurvy_dog() {
    script(
        r#"plank --secret "ahead ship""#,
        &[
            "e > visible=**E** ****; letters=E; left=10",
            "z > left=9; letters=EZ",
        ],
    );
    script(
        r#"plank --secret "me hearties""#,
        &[
            "z",
            "ahoy there > left=4",
            "Ahoy there > refused=true",
            "avast > status=lost; left=0",
        ],
    );
    script(
        r#"plank --secret "Well, shiver me timbers!""#,
        &["well  shiver me TIMBERS > status=won; visible=WELL, SHIVER ME TIMBERS!"],
    );
    script(
        "plank --secret ahoy",
        &[
            "b",
            "c",
            "d",
            "e",
            "f",
            "g",
            "i",
            "j",
            "k > status=playing",
            "l > status=lost",
        ],
    );
}

#[test]
fn code_maker() {
    for (code, rows, status) in [
        (
            "RYBR",
            "GRGR11 GBOY02 GBRY03 GPRY02 GBRG02 GPRY02 YGYR11 YROG02 YYYR20 PYPR20",
            "lost",
        ),
        ("GOGR", "PPGR20 BOGR30 BBGR20 GOGR40", "won"),
        ("PYYY", "GGRO00 PPPP10 YPBB02 PYYY40", "won"),
        ("PPPP", "GRBY00 OOOP10 PPPP40", "won"),
        (
            "RRRR",
            "GRGR20 GBOY00 PPGG00 GPRY10 PPYR10 RGOO10 OPPP00 RRPP20 PPRR20 RRRO30",
            "lost",
        ),
    ] {
        let steps: Vec<_> = rows
            .split(' ')
            .map(|row| {
                format!(
                    "{} > clue=Black: {}, White: {}",
                    &row[..4],
                    &row[4..5],
                    &row[5..]
                )
            })
            .collect();
        script(
            &format!("code-maker --secret {code}"),
            &format!("{}; status={status}", steps.join("\n"))
                .lines()
                .collect::<Vec<_>>(),
        );
    }
    script(
        r#"code-maker --secret "Red Yellow Blue Red""#,
        &[
            "red red red > refused=true",
            "RRRT > refused=true; left=10",
            "green RED g r > clue=Black: 1, White: 1",
        ],
    );
    script(
        "code-maker --secret RGBY --no-repeats",
        &["RRGB > refused=true; left=10"],
    );
}

#[test]
fn each_language_has_its_own_letters() {
    for (language, secret, steps) in [
        ("en", "café", "e ___É"),
        ("fr", "me\u{300}re", "e _È_E"),
        ("es", "mañana", "n ____N_,ñ __Ñ_N_"),
        ("de", "größe", "o _____,ö __Ö__,ß __Öẞ_"),
        ("tr", "çiçek", "ı _____,i _İ___,c _İ___,Ç ÇİÇ__"),
        ("ru", "чайник", "и ____И_,Й __Й_И_"),
        ("ru", "ёлка", "е Ё___"),
        ("el", "σεισμός", "σ Σ__Σ__Σ"),
    ] {
        script(
            &format!("hangman --secret {secret} --language {language}"),
            &steps
                .replace(' ', " > visible=")
                .split(',')
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn random_rounds_agree_with_the_referee() {
    let (cli, mut rng) = (Cli::new(), StdRng::seed_from_u64(1));
    for (game, rows) in [
        ("word-mastermind", all_codes(4, "ABC")),
        ("code-maker", all_codes(4, "ROYG")),
    ] {
        for _ in 0..20 {
            let rows: Vec<&str> = rows.sample(&mut rng, 7).map(String::as_str).collect();
            let clues = cli
                .play(&format!("{game} --secret {}", rows[0]), &rows[1..])
                .into_iter()
                .map(|state| state["clue"].clone());
            assert_eq!(
                clues.skip(1).collect::<Vec<_>>(),
                rows[1..]
                    .iter()
                    .map(|guess| referee(game, rows[0], guess))
                    .collect::<Vec<_>>()
            );
        }
    }
}

fn secrets(cli: &Cli, args: &str, seeds: u32) -> BTreeSet<String> {
    (0..seeds)
        .map(|seed| cli.secret_of(&format!("{args} --seed {seed}")))
        .collect()
}

#[test]
fn secrets_vary_and_seeds_repeat() {
    let cli = Cli::new();
    for game in [
        "plank",
        "hangman",
        "word-mastermind",
        "q-words",
        "code-maker",
    ] {
        assert!(secrets(&cli, game, 25).len() >= 15, "{game}");
        assert_eq!(secrets(&cli, game, 2), secrets(&Cli::new(), game, 2));
    }
    assert!(
        secrets(&cli, "code-maker --keeper preset", 60)
            .iter()
            .eq(["BBBB", "GGGG", "OOOO", "PPPP", "RRRR", "YYYY"])
    );
}

#[test]
fn a_word_file_supplies_the_secrets_and_keeps_the_dictionary() {
    let cli = Cli::new();
    cli.write(
        "pirate.txt",
        "3\r\nahoy there\r\nme hearties\r\nwell, shiver me timbers\r\n",
    );
    assert!(secrets(&cli, "plank --words pirate.txt", 30).iter().eq([
        "AHOY THERE",
        "ME HEARTIES",
        "WELL, SHIVER ME TIMBERS"
    ]));
    cli.write("week.txt", "plank\tA board\n");
    let states = cli.play("q-words --words week.txt", &["house", "/clue", "plank"]);
    assert_eq!(
        [
            &states[1]["clue"],
            &states[2]["message"],
            &states[3]["status"]
        ],
        ["XXXXX", "Clue: A board", "won"]
    );
}

#[test]
fn unusable_input_names_its_cause_and_stores_nothing() {
    let cli = Cli::new();
    cli.write("empty.txt", "");
    cli.write("long.txt", "anchor\nparrot\n");
    cli.refuses("play hangman --words nowhere.txt", 1, "nowhere.txt");
    cli.refuses("play hangman --words empty.txt", 1, "no words");
    cli.refuses(
        "play hangman --words long.txt --keeper daily",
        2,
        "same for everyone",
    );
    assert!(!cli.output("lists", &[]).contains("stored"));
    cli.refuses(
        "play word-mastermind --words long.txt",
        1,
        "It fits Drown the Scurvy Dog, Hangman, Q-Words and Parrot Says",
    );
    cli.refuses("play hangman --secret 1234", 2, "letters");
    cli.refuses("play hangman --attempts 31", 2, "1 to 30");
    cli.refuses(
        "play code-maker --pegs 6 --colours 4 --no-repeats",
        2,
        "at least 6 colours",
    );
    cli.refuses(
        "guess hangman --length 5 --list nosuch",
        1,
        "no list called",
    );
}

#[test]
fn text_games_read_like_a_conversation() {
    let cli = Cli::new();
    cli.write("one.txt", "at");
    for (args, lines, said) in [
        (
            r#"play plank --secret "ahead ship""#,
            &["l", "e", "w", "ahead ship", "n"][..],
            &["***** ****", "**E** ****", "again"][..],
        ),
        (
            "play word-mastermind --secret your",
            &["rave", "your", "n"],
            &["X---", "OOOO", "2 tries", "Won 1 of 1"],
        ),
        (
            "play hangman --secret cat",
            &["e"],
            &["_ _ _", "Incorrect guesses: E"],
        ),
        (
            "",
            &["2", "one.txt", "a", "t", "n"],
            &["You won in 2 tries"],
        ),
    ] {
        let output = cli.output(args, lines);
        assert!(
            said.iter().all(|text| output.contains(text)) && !output.contains('\x1b'),
            "{output}"
        );
    }
}
