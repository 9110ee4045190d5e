//! Homework, results and sheets.

use serde_json::json;

use crate::support::Cli;

/// Both were written by the first release of their format, and must open in every later one.
const HOMEWORK: &str = include_str!("../classwork/homework-1.gangplank");
const RESULT: &str = include_str!("../classwork/result-1.gangplank");

#[test]
fn released_homework_is_sailed_and_the_first_attempt_is_handed_in_beside_a_released_result() {
    let cli = Cli::new();
    cli.write("set.gangplank", HOMEWORK);
    cli.refuses("hand-in --out mine.gangplank", 1, "nothing to hand in");
    for lines in [["=élève", "couldn’t"], ["élève", "couldn't"]] {
        cli.output(
            "voyage --homework set.gangplank --player Åsa --json",
            &lines,
        );
    }
    cli.output("hand-in --player Åsa --out mine.gangplank", &[]);
    cli.refuses(
        "hand-in --player Åsa --out set.gangplank",
        1,
        "add --replace",
    );

    let teacher = Cli::new();
    teacher.write(
        "hers.gangplank",
        std::fs::read(cli.path("mine.gangplank")).unwrap(),
    );
    teacher.write("namesake.gangplank", [HOMEWORK, RESULT].concat());
    teacher.write("copy.gangplank", RESULT.replace('\n', "\r\n> "));
    teacher.write("cut.gangplank", &RESULT[..90]);
    let report =
        teacher.ask("results cut.gangplank hers.gangplank namesake.gangplank copy.gangplank");
    let mut pupils = report["homework"][0]["pupils"].as_array().unwrap().clone();
    pupils.sort_by_key(|pupil| pupil["attempts"].as_u64());
    let round = |word: &str, guess: &str| json!({"word": word, "won": word == guess, "guesses": [guess], "helped": false});
    assert_eq!(
        json!(pupils),
        json!([
            {"name": "Åsa", "won": 1, "first_time": 1, "finished": true, "attempts": 1, "rounds": [round("ÉLÈVE", "ÉLÈVE"), round("COULDN'T", "COULDNT")]},
            {"name": "Åsa", "won": 1, "first_time": 1, "finished": true, "attempts": 2, "rounds": [round("ÉLÈVE", "=ÉLÈVE"), round("COULDN'T", "COULDN'T")]},
        ])
    );
    assert_eq!(report["skipped"][0]["file"], "cut.gangplank");
    assert_eq!(Cli::new().ask("results")["homework"], json!([]));
    assert_eq!(
        teacher.ask("results namesake.gangplank")["homework"][0]["title"],
        "week 3"
    );
    assert!(
        teacher
            .output("results --csv", &[])
            .contains(r#""Åsa",2,"ÉLÈVE",0,"'=ÉLÈVE""#)
    );
    assert_eq!(
        cli.ask("results")["homework"][0]["pupils"][0]["attempts"],
        2
    );
    teacher.refuses("voyage --homework copy.gangplank", 1, "not the homework");
}

#[test]
fn homework_carries_its_own_dictionary() {
    let (teacher, pupil) = (Cli::new(), Cli::new());
    teacher.write("mer.txt", "océan\n");
    teacher.write("mots.txt", "vague\nmarée\n");
    teacher.output(
        "homework q-words --words mer.txt --dictionary mots.txt --language fr --out set.gangplank",
        &[],
    );
    pupil.write(
        "set.gangplank",
        std::fs::read(teacher.path("set.gangplank")).unwrap(),
    );
    let output = pupil.output(
        "voyage --homework set.gangplank --json",
        &["crane", "vague"],
    );
    assert_eq!(
        output
            .lines()
            .map(|line| line.contains("\"refused\":true"))
            .collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn a_sheet_keeps_text_as_text_and_its_answers_on_their_own_page() {
    let cli = Cli::new();
    cli.write(
        "list.tsv",
        "Word\tHint\nanchor\tAn anchor <script>holds\nantidisestablishmentarianism\tA long word\n",
    );
    for (kind, is_given) in [
        ("look-cover-write", true),
        ("test", false),
        ("word-search", true),
        ("clues", false),
    ] {
        cli.output(
            &format!("sheet {kind} --words list.tsv --out sheet.html --replace"),
            &[],
        );
        let page = std::fs::read_to_string(cli.path("sheet.html")).unwrap();
        let pupils_part = page.split("<section class=").nth(1).unwrap();
        assert!(
            page.contains("anchor") && !page.contains("<script"),
            "{kind}"
        );
        assert_eq!(pupils_part.contains("anchor"), is_given, "{kind}");
        assert!(!page.contains("did not fit"), "{kind}");
    }
}

#[test]
fn a_sheet_has_its_files_name_though_a_stored_list_has_it_too() {
    let cli = Cli::new();
    cli.write("Birds.txt", "gull\ntern\n");
    cli.write("Birds.csv", "Word\nwren\nrook\n");
    cli.output("keep Birds.txt", &[]);

    cli.output("sheet test --words Birds.csv --out sheet.html", &[]);
    let page = std::fs::read_to_string(cli.path("sheet.html")).unwrap();
    assert!(page.contains("<h1>Birds</h1>") && page.contains("wren"));
}

#[test]
fn homework_and_a_result_of_version_2_open_whole() {
    let cli = Cli::new();
    cli.write("set", include_str!("../classwork/homework-2.gangplank"));
    cli.write("hers", include_str!("../classwork/result-2.gangplank"));

    let pupil = &cli.ask("results hers")["homework"][0]["pupils"][0];
    assert_eq!(json!([pupil["name"], pupil["won"]]), json!(["Åsa", 3]));
    assert_eq!(
        pupil["rounds"][0],
        json!({"word": "RUDDER", "won": true, "guesses": ["R", "U", "D", "E"], "helped": true})
    );

    let played = cli.output(
        "voyage --homework set --player Bo --json",
        &["r", "u", "d", "e"],
    );
    assert!(played.contains(r#""secret":"RUDDER""#), "{played}");
}
