//! The coach against published records. The referee replays every strategy.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Cli, all_codes, common_words, referee, text};

/// The total of a strategy that wins every game, and whose next guess depends only on its clues.
fn honest_total(game: &str, solution: &Value, secrets: &[String]) -> usize {
    let mut chosen = BTreeMap::new();
    let mut total = 0;
    for secret in secrets {
        let guesses: Vec<String> = solution["games"][secret]
            .as_array()
            .unwrap()
            .iter()
            .map(text)
            .collect();
        let mut seen = String::new();
        for guess in &guesses {
            assert_eq!(chosen.entry(seen.clone()).or_insert(guess.clone()), guess);
            seen += &referee(game, secret, guess);
        }
        assert_eq!(guesses.last(), Some(secret));
        total += guesses.len();
    }
    assert_eq!(
        [&solution["total"], &solution["wins"]],
        [total, secrets.len()]
    );
    total
}

#[test]
fn mastermind_is_solved_at_the_published_optimum() {
    for (pegs, total) in [(3, 854), (4, 5625)] {
        let solution = Cli::new().ask(&format!("solve code-maker --pegs {pegs} --exact"));
        assert_eq!(
            honest_total("code-maker", &solution, &all_codes(pegs, "ROYGBP")),
            total
        );
        assert_eq!(solution["proven"], true);
    }
}

#[test]
fn a_bounded_search_wins_every_built_in_word_and_claims_no_proof() {
    let (solution, words) = (Cli::new().ask("solve q-words"), common_words());
    assert!(honest_total("q-words", &solution, &words) < words.len() * 7 / 2);
    assert_eq!(solution["proven"], false);
}

#[test]
fn a_review_measures_each_guess() {
    let cli = Cli::new();
    cli.write("list.txt", "bat\ncat\nhat\nmat\n");
    cli.write("guesses.txt", "chm\n");
    let review =
        cli.ask("review q-words --words list.txt --dictionary guesses.txt --secret hat bat hat");
    let figures = |reviewed: &Value| {
        json!([
            reviewed["before"],
            reviewed["after"],
            reviewed["best"],
            reviewed["loss"],
            reviewed["luck"]
        ])
    };
    // CHM finds each word in two guesses. BAT and then CHM takes 1, 3, 3 and 3, or one by one 1, 2, 3 and 4.
    assert_eq!(
        figures(&review["moves"][0]),
        json!([4, 3, "CHM", 0.5, -0.5])
    );
    assert_eq!(figures(&review["moves"][1]), json!([3, 1, "HAT", 0.0, 1.0]));
}

#[test]
fn a_past_round_is_reviewed_and_a_contradiction_pointed_out() {
    let cli = Cli::new();
    cli.play("code-maker --secret GGBB", &["RROO", "RRRR", "GGBB"]);
    assert!(
        cli.output("review code-maker", &[])
            .contains("clue 1 had ruled this guess out")
    );
}

#[test]
fn a_hint_does_not_know_the_secret() {
    let (cli, words) = (Cli::new(), ["light", "might", "fight"]);
    for (game, secrets, guess) in [
        ("q-words", words, "crane"),
        ("hangman", words, "t"),
        ("code-maker", ["RRGG", "GGRR", "RGRG"], "BBBB"),
    ] {
        let hints = secrets.map(|secret| {
            text(&cli.end(&format!("{game} --secret {secret}"), &[guess, "/hint"])["hint"])
        });
        assert!(
            hints.iter().all(|hint| *hint == hints[0]),
            "{game}: {hints:?}"
        );
    }
}

#[test]
fn with_no_candidate_left_the_coach_says_so() {
    let state = Cli::new().end("word-mastermind --secret qqqq", &["qqqa", "/hint"]);
    assert!(
        state["hint"].is_null() && text(&state["message"]).contains("No word"),
        "{state}"
    );
}

#[test]
fn the_parrot_names_contradicting_clues_and_takes_a_correction() {
    let output = Cli::new().output(
        "guess code-maker --pegs 3 --colours 2",
        &["2 1", "1", "3 0"],
    );
    assert!(
        output.contains("Clue 1 cannot be right") && output.contains("I found it in 1 try"),
        "{output}"
    );
}
