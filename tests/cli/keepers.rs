//! The daily and devious keepers, and challenge codes.

use std::collections::BTreeMap;

use crate::support::{Cli, all_codes, common_words, referee, text};

#[test]
fn the_daily_depends_on_the_date_alone() {
    let cli = Cli::new();
    let pinned = include_str!("../dailies-2027.tsv")
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let mut secrets = Vec::new();
    // This month has a change of the clocks in Europe and in America.
    for line in pinned.filter(|line| line[0].starts_with("2027-03")) {
        secrets.push(cli.secret_of(&format!("q-words --keeper daily --date {}", line[0])));
        assert_eq!(
            secrets.iter().filter(|&secret| secret == line[4]).count(),
            1
        );
    }
    assert_eq!(secrets.len(), 31);
}

#[cfg(unix)]
#[test]
fn the_daily_follows_the_local_date() {
    let cli = Cli::new();
    for (zone, hours) in [("EAST-14", 14), ("WEST+12", -12)] {
        let today = || {
            jiff::tz::offset(hours)
                .to_datetime(jiff::Timestamp::now())
                .date()
        };
        let (before, mut command) = (today(), cli.command("play q-words --keeper daily --json"));
        command.env("TZ", zone);
        let output = String::from_utf8(crate::support::feed(command, &["/giveup"]).stdout).unwrap();
        let secret = text(
            &output
                .lines()
                .last()
                .unwrap()
                .parse::<serde_json::Value>()
                .unwrap()["secret"],
        );
        assert!(
            [before, today()]
                .map(|date| cli.secret_of(&format!("q-words --date {date}")))
                .contains(&secret),
            "{zone}"
        );
    }
}

#[test]
fn the_devious_keeper_keeps_the_largest_group() {
    for (game, mut candidates, guesses) in [
        (
            "q-words",
            common_words(),
            ["TERNS", "AUDIO", "LYMPH", "/giveup"],
        ),
        (
            "code-maker",
            all_codes(4, "ROYGBP"),
            ["RROO", "YYGB", "PRGY", "/giveup"],
        ),
    ] {
        let states = Cli::new().play(&format!("{game} --keeper devious"), &guesses);
        for (guess, state) in guesses.iter().zip(&states[1..4]) {
            let mut groups: BTreeMap<String, Vec<String>> = BTreeMap::new();
            candidates.into_iter().for_each(|word| {
                groups
                    .entry(referee(game, &word, guess))
                    .or_default()
                    .push(word);
            });
            candidates = groups[&text(&state["clue"])].clone();
            assert_eq!(Some(candidates.len()), groups.values().map(Vec::len).max());
        }
        assert!(candidates.contains(&text(&states[4]["secret"])));
    }
}

#[test]
fn the_devious_keeper_dodges_letters() {
    let cli = Cli::new();
    cli.write("list.txt", "cat\ndog\nfog\nlog\n");
    assert_eq!(
        cli.end(
            "hangman --keeper devious --words list.txt",
            &["a", "d", "f"]
        )["left"],
        4
    );
}

#[test]
fn a_challenge_code_carries_the_puzzle_to_someone_without_the_list() {
    let (teacher, pupil) = (Cli::new(), Cli::new());
    assert_eq!(
        teacher.output("challenge q-words --secret cargo", &[]),
        "3FS2DHDYQ0YNE9GE\n"
    );
    assert_eq!(
        pupil.secret_of(r#"--challenge "3fs2 dhdy qoyn e9ge""#),
        "CARGO"
    );
    pupil.refuses("play --challenge 3FS2DHDYQ0YNE9GF", 1, "slip");

    teacher.write("list.txt", "mañana\ttomorrow\n");
    let code = teacher.output(
        "challenge hangman --words list.txt --language es --attempts 3 --with-clue",
        &[],
    );
    let states = pupil.play(&format!("--challenge {code}"), &["n", "/clue"]);
    assert_eq!(
        [&states[1]["visible"], &states[2]["message"]],
        ["____N_", "Clue: tomorrow"]
    );
    assert_eq!(states[2]["left"], 3);
}
