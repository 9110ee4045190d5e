//! Built-in languages, the translated interface and other scripts.

use sha2::{Digest, Sha256};

use crate::support::{Cli, feed, text};

const EVERYDAY: [(&str, &str); 8] = [
    ("fr", "fleur"),
    ("it", "gatto"),
    ("pt", "praia"),
    ("nl", "fiets"),
    ("es", "perro"),
    ("de", "nicht"),
    ("pl", "rzeka"),
    ("ru", "книга"),
];

/// The codes that name a folder in this one, other than English.
fn languages_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let codes: Vec<String> = names
        .filter(|name| name.len() == 2 && name != "en")
        .collect();
    assert!(codes.len() >= EVERYDAY.len(), "{codes:?}");
    codes
}

#[test]
fn the_dictionaries_accept_everyday_words() {
    let cli = Cli::new();
    for (code, word) in EVERYDAY {
        let end = cli.end(&format!("q-words --language {code} --seed 1"), &[word]);
        assert_eq!(end["refused"], false, "{word}");
    }
}

#[test]
fn each_language_has_its_dictionary_secrets_and_dailies() {
    let cli = Cli::new();
    let english = cli.secret_of("q-words --date 2027-05-01");
    for (count, code) in (2..).zip(languages_in("words")) {
        let daily = cli.secret_of(&format!("q-words --language {code} --date 2027-05-01"));
        assert_ne!(daily, english);
        let junk = daily.chars().take(1).collect::<String>().repeat(5);
        let states = cli.play(
            &format!("q-words --language {code} --seed 1"),
            &[&junk, &daily],
        );
        assert_eq!(
            [&states[1]["refused"], &states[2]["refused"]],
            [true, false],
            "{code}"
        );
        assert_eq!(
            cli.ask("stats")["games"]["q-words"]["dailies"]["played"],
            count,
            "each counts apart"
        );
    }
}

#[test]
fn the_dailies_of_every_language_never_change() {
    let files = EVERYDAY.iter().flat_map(|(code, _)| {
        ["hangman", "plank", "q-words", "word-mastermind"]
            .map(|game| format!("words/{code}/daily/{game}.txt"))
    });
    let all: Vec<u8> = files
        .flat_map(|path| std::fs::read(path).unwrap())
        .collect();
    assert_eq!(
        data_encoding::HEXLOWER.encode(&Sha256::digest(all)),
        "a19188a67e315f9583ffc0c003382dc9c04b9ea3a6792985cd90cc7c18352f79"
    );
}

#[test]
fn a_players_own_list_uses_its_languages_dictionary() {
    let cli = Cli::new();
    cli.write("fr.txt", "école\nélève\nforêt\n");
    let states = cli.play("q-words --words fr.txt --language fr", &["zzzzz", "aimes"]);
    assert_eq!(
        [&states[1]["refused"], &states[2]["refused"]],
        [true, false]
    );
}

#[test]
fn a_locale_changes_only_the_sentences_and_the_system_changes_nothing() {
    let cli = Cli::new();
    let (args, lines) = ("code-maker --secret RYBR", ["RBGG", "R"]);
    let english = cli.play(args, &lines);
    for code in languages_in("assets/locales") {
        let mut translated = cli.play(&format!("{args} --locale {code}"), &lines);
        for (state, original) in translated.iter_mut().zip(&english) {
            assert_ne!(state["message"], original["message"], "{code}");
            state["message"] = original["message"].clone();
        }
        assert_eq!(translated, english);
        let help = cli.output(&format!("play --locale={code} --help"), &[]);
        assert!(
            !help.contains("Print help") && !help.contains("Play a game"),
            "{help}"
        );
    }
    let mut command = cli.command("lists");
    command.envs([("LANG", "es_ES.UTF-8"), ("LANGUAGE", "es")]);
    assert_eq!(
        feed(command, &[]).stdout,
        cli.output("lists", &[]).as_bytes()
    );
}

#[test]
fn a_locale_may_name_a_region() {
    let cli = Cli::new();
    let play = |code: &str| cli.play(&format!("hangman --secret ship --locale {code}"), &["s"]);
    assert_eq!(
        [play("pt-BR"), play("pt_PT.UTF-8")],
        [play("pt"), play("pt")]
    );
    assert_ne!(play("pt"), play("en"));
    cli.refuses("stats --locale xx-BR", 2, "possible values: en, ");
}

#[test]
fn wrong_usage_is_told_in_the_locale() {
    let cli = Cli::new();
    for (args, sentence) in [
        ("plya", "Meintest du play?"),
        ("play hangman --hart", "„--hart“ ist hier weder"),
        ("play", "Es fehlt noch: <GAME>."),
        ("play hangman --hard --hard", "Gib --hard nur einmal an."),
        (
            "stats --json --csv",
            "--json geht nicht zusammen mit --csv.",
        ),
        ("play hangman --seed", "braucht einen Wert."),
        ("play hangman --seed x", "kann nicht „x“ sein.\n"),
        ("play hangman --hard=x", "kann nicht „x“ sein.\n"),
        ("play schach", "Möglich ist plank, hangman,"),
        ("play hangman --word-column 0", "„0“ sein: eine Spalte ist"),
    ] {
        cli.refuses(&format!("--locale de {args}"), 2, sentence);
    }
}

#[test]
fn hebrew_arabic_and_hindi_have_their_own_rules_for_letters() {
    let cli = Cli::new();
    for (secret, guesses, visible) in [
        ("שָׁלוֹם", &["מ"][..], "___ם"),
        ("أَسَد", &["ا", "د"], "أ_د"),
        ("कमी", &["म"], "_मी"),
        ("कक्षा", &["ष"], "_क्षा"),
    ] {
        let end = cli.end(&format!("hangman --secret {secret}"), guesses);
        assert_eq!(
            (text(&end["visible"]).as_str(), &end["left"]),
            (visible, &7.into())
        );
    }
    assert_eq!(cli.end("q-words --secret कमीज़", &["कमाज़"])["clue"], "+X+");
    cli.refuses("play hangman --language he", 1, "no built-in words");
    let code = cli.output("challenge hangman --secret שלום", &[]);
    assert_eq!(cli.secret_of(&format!("--challenge {code}")), "שלום");
}

#[test]
fn the_coach_finds_hindi_words_by_their_consonants() {
    let cli = Cli::new();
    cli.write("hi.txt", "कक्षा\nकमी\nपक्षी\nपानी\nमाली\n");
    assert_eq!(cli.ask("solve hangman --words hi.txt")["wins"], 5);
}

#[test]
fn chinese_and_korean_are_left_to_parrot_says() {
    let cli = Cli::new();
    cli.write("ko.txt", "사과\n학교\n");
    cli.refuses("play hangman --words ko.txt", 1, "Parrot Says");
    let end = cli.end("parrot-says --words ko.txt --seed 1", &["사과", "학교"]);
    assert_eq!(end["status"], "won");
}

#[test]
fn a_letter_from_another_layout_costs_nothing_but_an_old_round_that_holds_one_replays() {
    let cli = Cli::new();
    let end = cli.end("hangman --secret house", &["у"]);
    assert_eq!((&end["refused"], &end["left"]), (&true.into(), &7.into()));
    assert!(text(&end["message"]).contains("keyboard"));
    let store = rusqlite::Connection::open(cli.path("home/gangplank.db")).unwrap();
    store
        .execute("UPDATE rounds SET guesses = 'У\n'", [])
        .unwrap();
    assert_eq!(cli.end("hangman --resume", &[])["left"], 6);
}

#[test]
fn young_words_come_with_pictures_on_a_sheet() {
    let cli = Cli::new();
    cli.output(
        "sheet clues --level young --language de --count 12 --locale de --out sheet.html",
        &[],
    );
    let page = std::fs::read_to_string(cli.path("sheet.html")).unwrap();
    assert_eq!(page.matches("role=\"img\"").count(), 24);
    assert!(page.contains("<html lang=\"de\">") && page.matches("<svg").count() > 24);
}
