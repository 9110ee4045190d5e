//! Parrot Says and voyages.

use crate::support::{Cli, text};

#[test]
fn a_voyage_that_cannot_be_sailed_says_why() {
    let cli = Cli::new();
    cli.write("week.txt", "anchor\nparrot\n");
    for (args, code, cause) in [
        ("voyage --count 0", 2, "from 1 to 200"),
        ("voyage --crew Red --crew red", 2, "Two crews"),
        ("voyage --crew Red", 2, "from 2 to 6"),
        ("voyage hangman --test", 2, "Only Parrot Says"),
        ("voyage word-mastermind --words week.txt", 1, "week"),
        ("play parrot-says --keeper daily", 2, "no coach, daily"),
        ("solve parrot-says", 2, "no coach"),
    ] {
        cli.refuses(args, code, cause);
    }
}

#[test]
fn the_seed_alone_decides_the_order() {
    let order = |seed: u32| {
        let states = Cli::new().play(&format!("hangman --seed {seed}"), &["/giveup"]);
        assert!(states[0].get("voyage").is_none());
        let output = Cli::new().output(
            &format!("voyage hangman --count 4 --json --seed {seed}"),
            &["/giveup"; 4],
        );
        let states = output
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        states
            .filter(|state| state["status"] == "lost")
            .map(|state| text(&state["secret"]))
            .collect::<Vec<_>>()
    };
    assert!(order(1).len() == 4 && order(1) == order(1) && order(1) != order(2));
}

/// A script of that name stands in for the voice, and writes down what reaches it.
#[cfg(target_os = "linux")]
#[test]
fn a_word_reaches_the_voice_as_data() {
    use std::os::unix::fs::PermissionsExt;
    let cli = Cli::new();
    cli.write(
        "espeak-ng",
        "#!/bin/sh\necho \"$@\" >>heard\n/bin/cat >>heard\n",
    );
    std::fs::set_permissions(cli.path("espeak-ng"), PermissionsExt::from_mode(0o755)).unwrap();
    for (word, flags) in [
        ("-w oops", ""),
        ("say \"a<b\" $(now)", ""),
        ("unheard", "--json"),
    ] {
        let mut command = cli.command(&format!("play parrot-says --language fr {flags}"));
        command
            .arg(format!("--secret={word}"))
            .env("PATH", cli.path(""));
        assert!(crate::support::feed(command, &[]).status.success());
    }
    let flags = "-v fr -s 145 -b 1 --stdin";
    assert_eq!(
        std::fs::read_to_string(cli.path("heard")).unwrap(),
        format!("{flags}\n-w oops\n{flags}\nsay \"a<b\" $(now)\n")
    );
}

#[test]
fn with_no_voice_that_is_said_once_and_the_game_goes_on() {
    let cli = Cli::new();
    cli.write("week.txt", "anchor\nparrot\n");
    let mut command = cli.command("voyage --words week.txt");
    command.env("PATH", cli.path(""));
    let output = String::from_utf8(
        crate::support::feed(
            command,
            &[
                "", "/giveup", "parrot", "anchor", "", "/giveup", "parrot", "anchor", "n",
            ],
        )
        .stdout,
    )
    .unwrap();
    assert_eq!(
        (
            output.matches("no voice").count(),
            output.matches("Look: ").count()
        ),
        (1, 2),
        "{output}"
    );
}
