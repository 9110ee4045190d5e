//! No answer leaks, no mark misleads, and a refused command stores nothing.

use std::{fmt::Write as _, fs, process::Output};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::{Cli, common_words, feed, text};

fn all_said(done: &Output) -> String {
    String::from_utf8_lossy(&[&done.stdout[..], &done.stderr[..]].concat()).into_owned()
}

/// The secrets of a voyage, in the order of play.
fn order_of(cli: &Cli, voyage: &str) -> Vec<String> {
    let states = cli.output(&format!("{voyage} --player Scout --json"), &["/giveup"; 40]);
    let states = states.lines().map(|line| line.parse::<Value>().unwrap());
    states
        .filter(|state| !state["secret"].is_null())
        .map(|state| text(&state["secret"]))
        .collect()
}

/// Sets homework from `week.txt`. Returns a pupil's computer that has the file, and the words in order.
fn set(teacher: &Cli, options: &str) -> (Cli, Vec<String>) {
    teacher.output(
        &format!("homework {options} --words week.txt --language en --out set --replace"),
        &[],
    );
    let [scout, pupil] = [Cli::new(), Cli::new()];
    for cli in [&scout, &pupil] {
        cli.write("set", fs::read(teacher.path("set")).unwrap());
    }
    (pupil, order_of(&scout, "voyage --homework set"))
}

/// With no voice to be found.
fn run_silent(cli: &Cli, args: &str, lines: &[&str]) -> String {
    let mut command = cli.command(args);
    command.env("PATH", "");
    all_said(&feed(command, lines))
}

#[test]
fn nothing_about_an_unfinished_voyage_names_a_later_word() {
    let mut rng = StdRng::seed_from_u64(20);
    let common = common_words();
    let games = [
        "plank",
        "hangman",
        "word-mastermind",
        "q-words",
        "parrot-says",
        "parrot-says --test",
    ];
    for (options, is_homework) in games
        .into_iter()
        .flat_map(|game| [(game, true), (game, false)])
    {
        // Real words, which the coach knows from its dictionary too, and made-up ones that only the list has.
        let length = if options == "word-mastermind" { 4 } else { 5 };
        let mut words: Vec<String> = common
            .sample(&mut rng, 8)
            .map(|word| word[..length].to_owned())
            .collect();
        words
            .iter_mut()
            .take(3)
            .for_each(|word| word.replace_range(..2, "QZ"));
        let teacher = Cli::new();
        teacher.write("week.txt", words.join("\n"));

        let (pupil, order, start) = if is_homework {
            let (pupil, order) = set(&teacher, options);
            (pupil, order, "voyage --homework set".to_owned())
        } else {
            let start = format!("voyage {options} --words week.txt --language en --seed 5");
            let order = order_of(&teacher, &start);
            (teacher, order, start)
        };

        let played = rng.random_range(1..4);
        let opener = if options.ends_with("an") || options == "plank" {
            "e"
        } else {
            &"SLATE"[..length]
        };
        let mut lines = [opener, "/hint", "/clue", "/giveup"].repeat(played);
        if options.ends_with("test") {
            lines = vec!["wrong"; played];
        }
        let mut shown = all_said(&pupil.run(&format!("{start} --player A --json"), &lines));
        let game = options.split(' ').next().unwrap();
        for args in [
            "voyage --resume",
            &format!("review {game}"),
            &format!("review {game} --json"),
            "stats",
            "stats --json",
            "stats --csv",
            "results",
            "results --json",
            "hand-in --out early",
            "lists",
        ] {
            let asked = ["/hint", "/hint", "/hint", "/clue", "/help"];
            _ = write!(
                shown,
                "{}",
                run_silent(&pupil, &format!("{args} --player A"), &asked)
            );
        }
        if is_homework {
            shown += &String::from_utf8_lossy(&fs::read(pupil.path("home/gangplank.db")).unwrap())
                .replace(char::is_lowercase, " ");
        }

        // Secrets are shown in capitals, and the word in play may be named by the coach.
        let leaked: Vec<_> = order[played + 1..]
            .iter()
            .filter(|word| shown.contains(*word))
            .collect();
        assert!(
            leaked.is_empty(),
            "{options}, homework {is_homework}: {leaked:?}"
        );
        assert!(
            shown.contains(&order[0]),
            "{options}: the check sees nothing"
        );
    }
}

#[test]
fn a_silent_test_gives_the_clue_and_shows_only_a_word_with_none_when_asked() {
    let teacher = Cli::new();
    teacher.write(
        "week.txt",
        "Word\tHint\nzeppelin\tIt flies over a quagmire\nquagmire\t\n",
    );
    let told = all_said(&teacher.run(
        "homework parrot-says --words week.txt --test --out told",
        &[],
    ));
    assert!(told.contains("no clue: quagmire."), "{told}");

    for seed in 0..4 {
        let (pupil, order) = set(&teacher, &format!("parrot-says --test --seed {seed}"));
        let sail = "voyage --homework set --player A";
        for word in &order {
            let unasked = run_silent(&pupil, sail, &[]).to_uppercase();
            assert!(!unasked.contains(word), "{unasked}");
            let asked = run_silent(&pupil, sail, &["/look"]).to_uppercase();
            assert_eq!(asked.contains(word), word == "QUAGMIRE", "{asked}");
            assert_eq!(
                asked.contains("IT FLIES OVER"),
                word == "ZEPPELIN",
                "{asked}"
            );
            assert!(
                order[1] == *word || !asked.to_uppercase().contains(&order[1]),
                "{asked}"
            );
            pupil.output(&format!("{sail} --json"), &[word]);
        }

        pupil.output("hand-in --player A --out result", &[]);
        teacher.write("result", fs::read(pupil.path("result")).unwrap());
        let rounds = &teacher.ask("results result")["homework"][0]["pupils"][0]["rounds"];
        for round in rounds.as_array().unwrap() {
            assert_eq!(round["helped"], round["word"] == "QUAGMIRE");
        }
        let table = teacher.output("results result", &[]);
        assert!(
            table.contains("1 of 2, 1 with help")
                && table.contains("quagmire, right, after a look"),
            "{table}"
        );
    }
}

#[test]
fn a_word_won_with_a_hint_is_helped_and_the_lists_other_words_are_guesses() {
    let teacher = Cli::new();
    let words = ["ZORBO", "QUIBB", "FLARN", "SNERG"];
    teacher.write("week.txt", words.join("\n"));
    let (pupil, order) = set(&teacher, "q-words --count 2");
    let other = words
        .iter()
        .find(|word| !order.contains(&word.to_string()))
        .unwrap();
    pupil.output(
        "voyage --homework set --player A --json",
        &["/hint", &order[0], "xxxxx", other, &order[1]],
    );

    let csv = pupil.output("results --csv", &[]);
    assert_eq!(
        csv.lines().collect::<Vec<_>>(),
        [
            "\u{FEFF}\"homework\",\"pupil\",\"attempts\",\"word\",\"won\",\"guesses\",\"helped\""
                .to_owned(),
            format!(r#""week","A",1,"{0}",1,"{0}",1"#, order[0]),
            format!(r#""week","A",1,"{0}",1,"{other} / {0}",0"#, order[1]),
        ]
    );
}

#[test]
fn the_homework_finished_last_is_handed_in() {
    let teacher = Cli::new();
    teacher.write("week.txt", "mast\nkeel\n");
    let (pupil, begun_first) = set(&teacher, "parrot-says");
    teacher.write("week.txt", "hull\n");
    let (other, _) = set(&teacher, "parrot-says");
    pupil.write("later", fs::read(other.path("set")).unwrap());

    for (file, word) in [
        ("set", &*begun_first[0]),
        ("later", "hull"),
        ("set", &begun_first[1]),
    ] {
        pupil.output(
            &format!("voyage --homework {file} --player A --json"),
            &[word],
        );
    }
    pupil.output("hand-in --player A --out result", &[]);
    assert_eq!(
        pupil.ask("results result")["homework"][0]["pupils"][0]["won"],
        2
    );
}

#[test]
fn setting_homework_says_what_it_took_and_setting_it_again_changes_nothing() {
    let cli = Cli::new();
    let words = common_words()[..31].join("\n") + "\nship ahoy";
    cli.write("week.txt", words);
    let set = |options: &str| {
        all_said(&cli.run(&format!("homework q-words --words week.txt {options}"), &[]))
    };

    let told = set("--out first");
    for part in ["10 of 32", "1 word does not fit Q-Words", "more than 30"] {
        assert!(told.contains(part), "{told}");
    }
    assert!(set("--out second").contains("--new"));
    set("--out third --new");
    let [first, second, third] =
        ["first", "second", "third"].map(|name| fs::read(cli.path(name)).unwrap());
    assert!(first == second && first != third);
    assert_eq!(cli.ask("results")["homework"].as_array().unwrap().len(), 2);
}

#[test]
fn a_second_child_of_one_name_is_asked_and_has_their_own_attempt() {
    let teacher = Cli::new();
    teacher.write("week.txt", "at\n");
    let (home, _) = set(&teacher, "hangman");
    home.output("voyage --homework set", &["Sam", "a", "t"]);
    let said = home.output("voyage --homework set", &["sam", "", "n", "/giveup"]);
    assert!(
        said.contains("Is that you") && said.contains("you are sam 2"),
        "{said}"
    );

    let pupils = home.ask("results")["homework"][0]["pupils"].clone();
    let standing = |pupil: &Value| json!([pupil["name"], pupil["won"], pupil["attempts"]]);
    assert_eq!(
        [standing(&pupils[0]), standing(&pupils[1])],
        [json!(["Sam", 1, 1]), json!(["sam 2", 0, 1])]
    );
}

#[test]
fn a_refused_command_stores_nothing() {
    let cli = Cli::new();
    cli.write("mine.txt", "cargo\nplank\n");
    cli.output("lists", &[]);
    let before = fs::read(cli.path("home/gangplank.db")).unwrap();
    for (args, code, cause) in [
        (
            r#"play q-words --words mine.txt --secret "a b""#,
            2,
            "must be",
        ),
        ("voyage word-mastermind --words mine.txt", 1, "has no"),
        ("sheet clues --words mine.txt --out sheet", 1, "has a hint"),
        (
            "homework hangman --words mine.txt --out mine.txt",
            1,
            "there already",
        ),
        (
            "homework hangman --words mine.txt --out missing/set",
            1,
            "no such folder",
        ),
        ("results mine.txt", 1, "None of those files"),
    ] {
        cli.refuses(&format!("{args} --player New"), code, cause);
        assert!(
            fs::read(cli.path("home/gangplank.db")).unwrap() == before,
            "{args}"
        );
    }
}

/// The store and the homework were written by the release that had version 3 of the store.
#[test]
fn a_class_kept_by_an_earlier_release_has_the_same_marks_and_its_test_goes_on_veiled() {
    let cli = Cli::new();
    fs::create_dir(cli.path("home")).unwrap();
    cli.write(
        "home/gangplank.db",
        include_bytes!("../stores/v3-class.sqlite3"),
    );
    cli.write("test", include_bytes!("../classwork/test-1.gangplank"));

    let round = |word, guesses: &[&str], helped| json!({"word": word, "won": !guesses.is_empty(), "guesses": guesses, "helped": helped});
    assert_eq!(
        cli.ask("results")["homework"]
            .as_array()
            .unwrap()
            .iter()
            .find(|homework| homework["title"] == "fives")
            .unwrap()["pupils"],
        json!([
            {"name": "Bo", "won": 1, "first_time": 1, "finished": true, "attempts": 1, "rounds": [round("CARGO", &["STORM", "CARGO"], false), round("PLANK", &[], false)]},
            {"name": "Zoé", "won": 2, "first_time": 1, "finished": true, "attempts": 1, "rounds": [round("CARGO", &["CARGO"], true), round("PLANK", &["PLANK"], false)]},
        ])
    );
    let stored =
        String::from_utf8_lossy(&fs::read(cli.path("home/gangplank.db")).unwrap()).into_owned();
    let in_plain = ["ZEPPELIN", "QUAGMIRE", "JUXTAPOSE"]
        .into_iter()
        .filter(|word| stored.contains(word));
    assert_eq!(in_plain.count(), 1, "only the word that was played");

    cli.output("voyage --homework test --player Bo --json", &["x", "x"]);
    let figures = &cli.ask("stats --player Bo")["games"];
    assert_eq!(
        [
            &figures["parrot-says"]["played"],
            &figures["q-words"]["won"]
        ],
        [3, 1]
    );
    cli.output("hand-in --player Bo --out result", &[]);
    assert_eq!(
        cli.ask("results result")["homework"][0]["pupils"][0]["attempts"],
        1
    );
}
