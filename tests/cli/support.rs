//! Runs `gangplank-cli` in a scratch folder, and referees its clues.

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub struct Cli(TempDir);

impl Cli {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Arguments are divided by spaces, except between double quotes.
    pub fn command(&self, args: &str) -> Command {
        let parts = args.split('"').enumerate();
        let args = parts.flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_gangplank-cli"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env("GANGPLANK_HOME", "home");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, lines: &[&str]) -> Output {
        feed(self.command(args), lines)
    }

    pub fn output(&self, args: &str, lines: &[&str]) -> String {
        let done = self.run(args, lines);
        assert!(
            done.status.success(),
            "{args}: {}",
            String::from_utf8_lossy(&done.stderr)
        );
        String::from_utf8(done.stdout).unwrap()
    }

    pub fn ask(&self, args: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{args} --json"), &[])).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, args: &str, code: i32, cause: &str) {
        let done = self.run(args, &[]);
        let said = String::from_utf8(done.stderr).unwrap();
        assert!(
            done.status.code() == Some(code) && said.contains(cause),
            "{args}: {}: {said}",
            done.status
        );
    }

    /// The opening state, then one for each line.
    pub fn play(&self, args: &str, lines: &[&str]) -> Vec<Value> {
        self.output(&format!("play {args} --json"), lines)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn end(&self, args: &str, lines: &[&str]) -> Value {
        self.play(args, lines).pop().unwrap()
    }

    pub fn secret_of(&self, args: &str) -> String {
        text(&self.end(args, &["/giveup"])["secret"])
    }
}

pub fn feed(mut command: Command, lines: &[&str]) -> Output {
    let mut child = command.spawn().unwrap();
    // The program may end before it has read everything.
    _ = child.stdin.take().unwrap().write_all(
        lines
            .iter()
            .flat_map(|line| [line, "\n"])
            .collect::<String>()
            .as_bytes(),
    );
    child.wait_with_output().unwrap()
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// A row's clue, worked out apart from the product's code.
pub fn referee(game: &str, secret: &str, guess: &str) -> String {
    let pairs = || secret.chars().zip(guess.chars());
    let mut spare: Vec<char> = pairs()
        .filter(|(hidden, tried)| hidden != tried)
        .map(|(hidden, _)| hidden)
        .collect();
    let mark = |(hidden, tried)| match spare.iter().position(|&letter| letter == tried) {
        _ if hidden == tried => '+',
        Some(place) => {
            spare.remove(place);
            '?'
        }
        None => 'X',
    };
    let marks: String = pairs().map(mark).collect();
    match game {
        "code-maker" => format!(
            "Black: {}, White: {}",
            marks.matches('+').count(),
            marks.matches('?').count()
        ),
        "word-mastermind" => marks.replace('X', "-").replace('?', "X").replace('+', "O"),
        _ => marks,
    }
}

pub fn all_codes(pegs: usize, colours: &str) -> Vec<String> {
    (0..pegs).fold(vec![String::new()], |starts, _| {
        starts
            .iter()
            .flat_map(|start| {
                colours
                    .chars()
                    .map(move |colour| format!("{start}{colour}"))
            })
            .collect()
    })
}

/// The built-in secrets of five letters.
pub fn common_words() -> Vec<String> {
    include_str!("../../words/secrets-normal.txt")
        .lines()
        .filter(|word| word.len() == 5)
        .map(str::to_uppercase)
        .collect()
}
