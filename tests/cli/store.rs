//! Rounds and statistics survive kills, rivals and damage.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use rusqlite::Connection;
use serde_json::Value;

use crate::support::{Cli, text};

const STORE: &str = "home/gangplank.db";

fn win(cli: &Cli, flags: &str) {
    assert_eq!(
        cli.end(&format!("hangman --secret at {flags}"), &["a", "t"])["status"],
        "won"
    );
}

fn figures(cli: &Cli, flags: &str) -> [Value; 4] {
    let stats = cli.ask(&format!("stats {flags}"));
    ["played", "won", "streak", "best_streak"].map(|name| stats["games"]["hangman"][name].clone())
}

/// Sends every guess, kills the program `delay` after it has printed `lines`, and returns all that it printed.
fn kill(cli: &Cli, args: &str, guesses: &[&str], lines: usize, delay: Duration) -> Vec<Value> {
    let mut child = cli.command(&format!("play {args} --json")).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{}", guesses.join("\n")).unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map_while(|line| line.ok()?.parse::<Value>().ok());
    let mut states: Vec<Value> = output.by_ref().take(lines).collect();
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    states.extend(output);
    states
}

#[test]
fn every_answered_guess_survives_200_kills() {
    let (cli, mut rng) = (Cli::new(), StdRng::seed_from_u64(1));
    let guesses = [
        "E", "Z", "I", "T", "Q", "S", "C", "X", "P", "O", "F", "G", "H",
    ];
    let (mut wins, mut resumed) = (0, 0);
    for moment in 0..200 {
        let (lines, delay) = (
            rng.random_range(0..=guesses.len()),
            Duration::from_micros(rng.random_range(0..3000)),
        );
        let player = format!("--player p{moment}");
        let answered = kill(
            &cli,
            &format!(r#"plank --secret "pieces of eight" {player}"#),
            &guesses,
            lines,
            delay,
        );
        let won = cli.ask(&format!("stats {player}"))["games"]["plank"]["won"]
            .as_u64()
            .unwrap();
        wins += won;
        if let Some(last) = answered.last().filter(|_| won == 0) {
            let kept = text(&cli.end(&format!("plank --resume {player}"), &[])["letters"]);
            assert!(
                kept.starts_with(&text(&last["letters"])) && guesses.concat().starts_with(&kept),
                "{kept} after {last}"
            );
            resumed += 1;
        }
    }
    let db = Connection::open(cli.path(STORE)).unwrap();
    assert_eq!(
        db.query_one("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
    assert_eq!(
        db.query_one(
            "SELECT count(*) FROM rounds WHERE status = 'won'",
            [],
            |row| row.get(0)
        ),
        Ok(wins as i64)
    );
    assert!(resumed > 0 && !cli.path("home/damaged-1.db").exists());
}

#[test]
fn a_resumed_round_keeps_its_rules_and_outlives_its_file() {
    let cli = Cli::new();
    kill(
        &cli,
        "q-words --secret cynic --hard",
        &["cecum"],
        2,
        Duration::ZERO,
    );
    cli.write("list.txt", "anchor\n");
    kill(
        &cli,
        "hangman --words list.txt",
        &["a", "n"],
        3,
        Duration::ZERO,
    );
    fs::remove_file(cli.path("list.txt")).unwrap();
    assert_eq!(cli.end("q-words --resume", &["candy"])["refused"], true);
    assert_eq!(
        cli.end("hangman --resume", &["c", "h", "o", "r"])["status"],
        "won"
    );
    assert_eq!(cli.secret_of("hangman --list list"), "ANCHOR");
}

#[test]
fn an_unfinished_secret_cannot_be_read_at_a_glance() {
    let cli = Cli::new();
    cli.play("hangman --secret zorblatt --clue quuxling", &["z"]);
    let stored = String::from_utf8_lossy(&fs::read(cli.path(STORE)).unwrap()).to_lowercase();
    assert!(
        stored.contains("hangman") && !stored.contains("zorblatt") && !stored.contains("quuxling")
    );
}

#[test]
fn statistics_count_each_players_finished_rounds() {
    let cli = Cli::new();
    win(&cli, "");
    win(&cli, "");
    cli.secret_of("hangman");
    win(&cli, "");
    cli.play("hangman", &["e"]);
    win(&cli, "--player =1+1");
    assert_eq!(figures(&cli, ""), [4, 3, 1, 2]);
    assert_eq!(figures(&cli, "--player =1+1"), [1, 1, 1, 1]);
    let csv = cli.output("stats --csv --player =1+1", &[]);
    assert!(
        csv.contains("\"'=1+1\",\"hangman\",1,")
            && csv
                .split(['\n', ',', '"'])
                .all(|cell| !cell.starts_with('=')),
        "{csv}"
    );
}

#[test]
fn programs_running_together_lose_nothing() {
    let cli = Cli::new();
    thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| (0..8).for_each(|_| win(&cli, ""))));
    });
    assert_eq!(figures(&cli, ""), [64; 4]);
}

#[test]
fn no_word_repeats_until_all_are_played() {
    let (cli, words) = (
        Cli::new(),
        [
            "ANCHOR", "CANNON", "COMPASS", "GALLEY", "ISLAND", "PARROT", "RUDDER", "TREASURE",
        ],
    );
    cli.write("list.txt", words.join("\n"));
    for _ in 0..2 {
        let mut secrets = words.map(|_| cli.secret_of("hangman --words list.txt"));
        secrets.sort();
        assert_eq!(secrets, words);
    }
}

#[track_caller]
fn plays_on_and_warns(done: std::process::Output, warning: &str) {
    let [output, said] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        done.status.success() && output.contains("\"won\"") && said.contains(warning),
        "{output}{said}"
    );
}

fn one_round(cli: &Cli) -> std::process::Output {
    cli.run("play hangman --json --secret at", &["a", "t"])
}

#[test]
fn a_damaged_store_is_set_aside() {
    let (cli, damage) = (Cli::new(), "not a database ".repeat(500));
    win(&cli, "");
    cli.write(STORE, &damage);
    plays_on_and_warns(one_round(&cli), "damaged");
    assert_eq!(
        fs::read_to_string(cli.path("home/damaged-1.db")).unwrap(),
        damage
    );
    assert_eq!(figures(&cli, ""), [1; 4]);
}

#[test]
fn a_newer_store_is_left_untouched() {
    let cli = Cli::new();
    win(&cli, "");
    Connection::open(cli.path(STORE))
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    let before = fs::read(cli.path(STORE)).unwrap();
    plays_on_and_warns(one_round(&cli), "newer");
    assert_eq!(fs::read(cli.path(STORE)).unwrap(), before);
}

#[test]
fn play_goes_on_where_no_folder_can_be_made() {
    let cli = Cli::new();
    cli.write("home", "a file where the folder should be");
    plays_on_and_warns(one_round(&cli), "nothing will be saved");
}

/// A limit on the size of files makes writes fail as a full disk does.
#[cfg(unix)]
#[test]
fn play_goes_on_when_the_disk_is_full() {
    use std::process::{Command, Stdio};
    let cli = Cli::new();
    win(&cli, "");
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 1; exec "$0" play hangman --json --secret at"#,
        env!("CARGO_BIN_EXE_gangplank-cli"),
    ]);
    command
        .env("GANGPLANK_HOME", cli.path("home"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    plays_on_and_warns(
        crate::support::feed(command, &["a", "t"]),
        "could not be saved, and is lost",
    );
    assert_eq!(figures(&cli, ""), [1; 4]);
}

#[cfg(target_os = "linux")]
#[test]
fn moves_made_on_a_full_disk_are_written_when_there_is_room() {
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Resource};

    let cli = Cli::new();
    win(&cli, "");
    let script = r#"trap '' XFSZ; ulimit -S -f 1; exec "$0" play hangman --json --secret cat"#;
    let mut command = Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_gangplank-cli")])
        .env("GANGPLANK_HOME", cli.path("home"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "c\nx").unwrap();
    assert_eq!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .take(3)
            .count(),
        3
    );
    assert_eq!(
        cli.end("hangman --resume --secret other", &[])["letters"],
        ""
    );

    let roomy = rustix::process::getrlimit(Resource::Fsize);
    rustix::process::prlimit(Some(Pid::from_child(&child)), Resource::Fsize, roomy).unwrap();
    drop(child.stdin.take());
    child.wait().unwrap();
    assert_eq!(cli.end("hangman --resume", &[])["letters"], "CX");
}

#[test]
fn every_answered_word_of_a_voyage_survives_a_kill() {
    let (cli, mut rng) = (Cli::new(), StdRng::seed_from_u64(2));
    cli.write("list.txt", "stop\npost\ntops\nspot\n");
    for moment in 0..25 {
        let player = format!("--player p{moment} --json");
        let mut child = cli
            .command(&format!("voyage hangman --words list.txt {player}"))
            .spawn()
            .unwrap();
        write!(
            child.stdin.as_ref().unwrap(),
            "{}",
            "s\nt\no\np\n".repeat(3)
        )
        .unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(|line| line.ok()?.parse::<Value>().ok());
        let mut states: Vec<Value> = output.by_ref().take(rng.random_range(1..15)).collect();
        child.kill().unwrap();
        child.wait().unwrap();
        states.extend(output);
        let resumed = cli.output(&format!("voyage --resume {player}"), &[]);
        let first: Value = resumed.lines().next().unwrap().parse().unwrap();
        let reached = |state: &Value| {
            (
                state["voyage"]["round"].as_u64(),
                text(&state["letters"]).len(),
            )
        };
        assert!(
            reached(&first) >= reached(states.last().unwrap()),
            "{first} after {states:?}"
        );
    }
}
