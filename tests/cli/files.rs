//! Word files as people save them.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Cli, text};

fn folder(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("tests/files")
        .join(name)
}

fn samples(name: &str) -> Vec<PathBuf> {
    let paths: Vec<_> = folder(name)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(paths.len() >= 2);
    paths
}

fn entries(pairs: &[(&str, Option<&str>)]) -> Value {
    pairs
        .iter()
        .map(|(text, hint)| json!({"text": text, "hint": hint}))
        .collect()
}

fn read(content: impl AsRef<[u8]>, flags: &str) -> Value {
    let cli = Cli::new();
    cli.write("list.txt", content);
    cli.ask(&format!("words list.txt {flags}"))
}

#[test]
fn every_shape_gives_the_same_entries() {
    let hinted = [
        ("anchor", Some("Holds a ship still")),
        ("crow's nest", Some("A lookout, high up")),
        ("parrot", Some("A talking bird")),
        ("café", Some("A place for coffee")),
        ("treasure map", Some("X marks the spot")),
        ("rudder", Some("Steers the ship")),
    ];
    let bare = [
        "anchor", "parrot", "café", "rudder", "island", "compass", "barrel", "cannon",
    ]
    .map(|word| (word, None));
    for (folder, expected) in [
        ("with-hints", entries(&hinted)),
        ("words-only", entries(&bare)),
    ] {
        for path in samples(folder) {
            assert_eq!(
                read(std::fs::read(&path).unwrap(), "")["entries"],
                expected,
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn language_and_code_page_are_told_from_the_content() {
    for path in samples("languages") {
        let report = read(std::fs::read(&path).unwrap(), "");
        let told = format!(
            "{}.{}.txt",
            text(&report["language"]),
            text(&report["encoding"]).to_lowercase()
        );
        assert_eq!(path.file_name().unwrap(), &*told);
    }
}

#[test]
fn utf_16_without_a_mark_needs_its_encoding_chosen() {
    let bytes: Vec<u8> = "anchor\nparrot\n"
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    let cli = Cli::new();
    cli.write("list.txt", &bytes);
    cli.refuses("words list.txt", 1, "--encoding");
    assert_eq!(
        read(bytes, "--encoding utf-16be")["entries"],
        entries(&[("anchor", None), ("parrot", None)])
    );
}

#[test]
fn untidy_lists_are_tidied_and_phrases_stay_whole() {
    let utf_16: Vec<u8> = "\u{feff}anchor\nparrot\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let two = &["anchor", "parrot"][..];
    for (content, words) in [
        ("\u{feff}anchor\r\nparrot\r\n".as_bytes(), two),
        (&utf_16, two),
        (
            "# week 1\n\n anchor \nparrot\u{a0}\n  \nPARROT".as_bytes(),
            two,
        ),
        (
            b"Spelling list, week 3\n\n1. anchor\n2. parrot\n3. compass\n",
            &["anchor", "parrot", "compass"],
        ),
        (b"anchor,100\nparrot,200\n", two),
        (
            b"jack-in-the-box\nyo-ho-ho\nman-of-war\n",
            &["jack-in-the-box", "yo-ho-ho", "man-of-war"],
        ),
        (
            b"ahoy there\nme hearties\nland ho\n",
            &["ahoy there", "me hearties", "land ho"],
        ),
        (
            "e\u{301}le\u{300}ve\nfore\u{302}t".as_bytes(),
            &["élève", "forêt"],
        ),
    ] {
        assert_eq!(
            read(content, "")["entries"],
            entries(&words.iter().map(|&word| (word, None)).collect::<Vec<_>>())
        );
    }
}

#[test]
fn an_emoji_beside_a_word_is_its_picture() {
    let report = read("cat 🐱\n🐶 dog\nhen🐔\nsea lion\nsun ☀️ 😎\n", "");
    assert_eq!(
        report["entries"],
        entries(&[
            ("cat", Some("🐱")),
            ("dog", Some("🐶")),
            ("hen", Some("🐔")),
            ("sea lion", None),
            ("sun", Some("☀️"))
        ])
    );
    assert_eq!(report["warnings"], json!([]));

    assert_eq!(
        read("Word,Hint\nhola 👋,hello\n", "")["entries"],
        entries(&[("hola", Some("hello"))])
    );
    assert_eq!(
        read("🔹 mast\n🔹 sail\n", "")["entries"],
        entries(&[("mast", None), ("sail", None)])
    );
}

#[test]
fn a_note_needs_no_space_before_it() {
    assert_eq!(
        read("mast\nsail(a big cloth)\nrope（thick）\nslow(ly)\n", "")["entries"],
        entries(&[
            ("mast", None),
            ("sail", Some("a big cloth")),
            ("rope", Some("thick")),
            ("slow", None),
            ("slowly", None)
        ])
    );
}

#[test]
fn brackets_before_a_word_are_a_note_or_a_beginning() {
    assert_eq!(
        read("Word,Hint\n(to) row,rudern\n(un)tie,\n(tall) ship,\n", "")["entries"],
        entries(&[
            ("row", Some("rudern (to)")),
            ("tie", None),
            ("untie", None),
            ("ship", Some("tall"))
        ])
    );
}

#[test]
fn the_line_under_each_numbered_word_is_its_hint() {
    let wanted = [
        ("keel", Some("the spine of a ship")),
        ("stern", Some("rear")),
        ("galley", None),
        ("sea dog", Some("an old sailor")),
        ("mast", Some("it holds the sails")),
        ("brig", Some("a prison, below deck")),
    ];
    for colon in ["", ":"] {
        let lines = (1..).zip(wanted).map(|(number, (word, hint))| {
            format!("{number}. {word}{colon}\n{}", hint.unwrap_or_default())
        });
        let list = lines.collect::<Vec<_>>().join("\n");
        assert_eq!(read(list, "")["entries"], entries(&wanted), "{colon:?}");
    }
}

#[test]
fn synonyms_under_a_word_are_its_hint() {
    let wanted = [
        ("big", Some("large, huge, vast")),
        ("small", Some("tiny, little, wee")),
        ("quick", Some("fast, rapid, swift")),
        ("cold", Some("chilly, icy, cool")),
    ];
    for (before, between) in [("", "\n"), ("", "\n=\n"), ("Q: ", "\nA: ")] {
        let cards = wanted.map(|(word, hint)| format!("{before}{word}{between}{}", hint.unwrap()));
        assert_eq!(
            read(cards.join("\n"), "")["entries"],
            entries(&wanted),
            "{between:?}"
        );
    }
}

#[test]
fn a_hint_that_runs_on_begins_no_section() {
    let list = "1. keel\nthe spine of\na ship\n2. stern\nthe back\n3. bow\nthe front\n\
        4. mast\na tall pole\n5. brig\na prison\n6. hold\nwhere cargo goes\n";
    let report = read(list, "");
    assert_eq!(report["entries"].as_array().unwrap().len(), 6);
    assert_eq!(report["sections"], json!([]));
    assert_eq!(report["skipped"][0]["text"], "a ship");
}

#[test]
fn a_table_with_most_of_its_rows_still_to_fill_gives_its_words() {
    let unfilled = "der,,\ndie,,\ndas,,\n".repeat(4);
    let table = format!(
        "der or die,word,sample\nder,Mast,Er ist hoch.\ndas,Segel,Es ist weiß.\n{unfilled}"
    );
    assert_eq!(
        read(table, "")["entries"],
        entries(&[
            ("Mast", Some("Er ist hoch.")),
            ("Segel", Some("Es ist weiß."))
        ])
    );
}

#[test]
fn every_guess_can_be_overridden() {
    let report = read(
        b"chat~cat~pet\nf\xeate~party~fun\n",
        "--separator ~ --word-column 2 --hint-column 1 --encoding cp1251 --language uk",
    );
    assert_eq!(
        report["entries"],
        entries(&[("cat", Some("chat")), ("party", Some("fкte"))])
    );
    assert_eq!(
        [&report["language"], &report["encoding"]],
        ["uk", "windows-1251"]
    );
}

#[test]
fn a_file_is_read_again_as_it_was_corrected() {
    let cli = Cli::new();
    cli.write("list.txt", "chat\tcat\n");
    assert_eq!(
        cli.secret_of("hangman --words list.txt --word-column 2"),
        "CAT"
    );
    assert_eq!(cli.secret_of("hangman --words list.txt"), "CAT");
}

#[test]
fn problems_are_reported_with_their_line() {
    let report = read("9\nahoy there\n???\nme hearties\n", "");
    assert_eq!(
        report["entries"],
        entries(&[("ahoy there", None), ("me hearties", None)])
    );
    assert_eq!(
        report["skipped"],
        json!([{"line": 3, "text": "???", "reason": "it has fewer than 2 letters"}])
    );
    assert_eq!(
        report["warnings"],
        json!(["The first line says 9, but the list has 2 entries."])
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    let cli = Cli::new();
    for (name, cause) in [
        ("picture.png", "PNG"),
        ("old-word.doc", ".docx"),
        ("scanned.pdf", "scan"),
        ("password.pdf", "password"),
        ("password.xlsx", "password"),
    ] {
        cli.write(
            "list.txt",
            std::fs::read(folder("refused").join(name)).unwrap(),
        );
        cli.refuses("words list.txt", 1, cause);
    }
    cli.write("cut.json", r#"["anchor", "parr"#);
    cli.refuses("words cut.json", 1, "cut short");
    cli.refuses("words .", 1, "folder");
}

#[test]
fn each_kind_of_handout_gives_the_entries_that_a_reader_sees() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder("kinds").join("expected.json")).unwrap())
            .unwrap();
    for path in samples("kinds")
        .iter()
        .filter(|path| !path.ends_with("expected.json"))
    {
        let case = &expected[path.file_name().unwrap().to_str().unwrap()];
        let flags: Vec<_> = case["options"]
            .as_array()
            .into_iter()
            .flatten()
            .map(text)
            .collect();
        let report = read(std::fs::read(path).unwrap(), &flags.join(" "));
        let found: Value = report["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| json!([entry["text"], entry["hint"]]))
            .collect();
        assert_eq!(found, case["entries"], "{}", path.display());
        if let Some(sections) = case["sections"].as_u64() {
            assert_eq!(
                report["sections"].as_array().unwrap().len() as u64,
                sections,
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn one_list_is_the_same_in_every_format() {
    let [plain, table] = ["list.csv", "list.md"]
        .map(|name| std::fs::read_to_string(folder("one-list").join(name)).unwrap());
    let expected = &read(&plain, "")["entries"];
    assert_eq!(expected.as_array().unwrap().len(), 6);
    for path in samples("one-list") {
        assert_eq!(
            &read(std::fs::read(&path).unwrap(), "")["entries"],
            expected,
            "{}",
            path.display()
        );
    }
    assert_eq!(
        &read(format!("Week 3\n\n{table}\n\n"), "")["entries"],
        expected
    );
    assert_eq!(&read(plain.replace('\n', "\n,\n"), "")["entries"], expected);
    assert_eq!(
        &read(plain.replace("Word,Hint", "WORD,HINT"), "")["entries"],
        expected
    );
}

#[test]
fn a_file_cut_short_is_refused() {
    let cli = Cli::new();
    for name in [
        "list.xls",
        "list.xlsx",
        "list.odt",
        "list.ods",
        "list.docx",
        "list.pdf",
        "list-old.apkg",
        "list-new.apkg",
    ] {
        let whole = std::fs::read(folder("one-list").join(name)).unwrap();
        for quarters in 1..4 {
            cli.write("cut", &whole[..whole.len() * quarters / 4]);
            cli.refuses("words cut", 1, "damaged");
        }
    }
}

#[test]
fn a_sheet_is_chosen_by_name_or_number_and_the_others_are_named() {
    let book = std::fs::read(folder("kinds").join("two-weeks.xlsx")).unwrap();
    let [first, second, all] = ["", "--sheet 2", "--sheet all"].map(|flags| read(&book, flags));
    assert!(first["warnings"].to_string().contains("Week 2"));
    let both = [&first, &second].map(|report| report["entries"].as_array().unwrap().clone());
    assert_eq!(all["entries"], json!(both.concat()));
}

#[test]
fn a_long_table_is_found_after_a_page_of_contents() {
    let rows: String = ('a'..='z')
        .flat_map(|one| ['a', 'e', 'o'].map(|other| format!("wor{one}{other}\tmeaning {one}\n")))
        .collect();
    let contents = "Animals\nColours\nClothes\nFamily\nFood\nMonths\nNature\nPlaces\nPeople\nSeasons\nTimes\nWeather\n";
    assert_eq!(
        read(format!("{contents}Word\tMeaning\n{rows}"), "")["entries"],
        read(&rows, "")["entries"]
    );
}
