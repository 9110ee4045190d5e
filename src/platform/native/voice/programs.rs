//! Linux's voices, which are programs. The words reach one on standard input, so they are never taken for a command.

use std::{
    io::{self, Write},
    process::{Child, Command, Stdio},
};

use crate::{
    model::Language,
    platform::{Utterance, Voice},
};

/// A program is started for each word, so nothing is kept.
#[derive(Default)]
pub struct Engine(());

/// What the programs call a language. Our Portuguese words are Brazil's.
fn code_of(language: Language) -> &'static str {
    match language {
        Language::Portuguese => "pt-br",
        Language::Norwegian => "nb",
        _ => language.code(),
    }
}

/// The voices of espeak-ng.
pub fn voices(language: Language) -> Vec<Voice> {
    let usual = code_of(language);
    let listing = Command::new("espeak-ng")
        .arg(format!("--voices={}", &usual[..2]))
        .stdin(Stdio::null())
        .output();
    let listing =
        String::from_utf8_lossy(&listing.map(|done| done.stdout).unwrap_or_default()).into_owned();

    let voice = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        // The others need MBROLA, or are only variants of a voice.
        [_, id, _, name, file, ..] if !file.starts_with("mb/") && !file.starts_with("!v/") => {
            Some(Voice {
                id: id.to_owned(),
                name: name.replace('_', " "),
            })
        }
        _ => None,
    };
    let mut voices: Vec<Voice> = listing.lines().skip(1).filter_map(voice).collect();
    voices.sort_by_key(|voice| voice.id != usual);
    voices
}

impl Engine {
    /// Speaks until it has been said, or `is_interrupted` after a pause. False if no voice could say it.
    #[expect(clippy::unused_self, reason = "the other systems' engine has state")]
    pub fn speak(
        &mut self,
        utterance: &Utterance,
        mut is_interrupted: impl FnMut() -> bool,
    ) -> bool {
        if utterance.language == Language::Other {
            return false;
        }
        let usual = code_of(utterance.language);
        let chosen = utterance
            .voice
            .as_deref()
            .map(|voice| espeak(voice, utterance.is_slow));
        let others = [
            espeak(usual, utterance.is_slow),
            speech_dispatcher(usual, utterance.is_slow),
        ];

        let mut programs = chosen.into_iter().chain(others);
        programs.any(|program| {
            start(program, &utterance.text).is_ok_and(|child| wait_for(child, &mut is_interrupted))
        })
    }
}

/// Waits for a program to end, or ends it at an interruption. False if it failed.
fn wait_for(mut child: Child, is_interrupted: &mut impl FnMut() -> bool) -> bool {
    loop {
        match child.try_wait() {
            Ok(Some(status)) => return status.success(),
            Ok(None) => {}
            Err(_) => return false,
        }
        if is_interrupted() {
            _ = child.kill();
            _ = child.wait();
            return true;
        }
    }
}

fn start(mut program: Command, text: &str) -> io::Result<Child> {
    let mut child = program
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;

    // These voices read `[[…]]`, and a line that starts with `!-!`, as orders.
    let text = text.replace('[', "(").replace("!-!", " ");
    if let Some(mut input) = child.stdin.take() {
        _ = writeln!(input, "{text}");
    }
    Ok(child)
}

fn espeak(voice: &str, is_slow: bool) -> Command {
    let words_a_minute = if is_slow { "90" } else { "145" };
    let mut program = Command::new("espeak-ng");
    program.args(["-v", voice, "-s", words_a_minute, "-b", "1", "--stdin"]);
    program
}

fn speech_dispatcher(code: &str, is_slow: bool) -> Command {
    let rate = if is_slow { "-60" } else { "-10" };
    let mut program = Command::new("spd-say");
    program.args(["-l", code, "-r", rate, "--wait", "--pipe-mode"]);
    program
}
