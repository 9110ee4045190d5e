//! The system's voice. The words reach it on standard input, so they are never taken for a command.

use std::{
    io::{self, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use crate::{model::Language, platform::Utterance};

const WINDOWS_VOICE: &str = "$ErrorActionPreference = 'Stop'; \
    Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $installed = $voice.GetInstalledVoices() | Where-Object { $_.Enabled -and \
        $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:VOICE_LANGUAGE }; \
    if (-not $installed) { exit 1 }; \
    $voice.SelectVoice(@($installed)[0].VoiceInfo.Name); \
    $voice.Rate = [int]$env:VOICE_RATE; \
    $voice.Speak((New-Object System.IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd());";

/// It speaks from a thread of its own, and a new word cuts the last one short.
#[derive(Default)]
pub struct Voice {
    queue: Mutex<Option<Sender<Utterance>>>,
    lacking: Arc<Mutex<Vec<Language>>>,
}

impl Voice {
    pub fn say(&self, utterance: Utterance) {
        let Ok(mut queue) = self.queue.lock() else {
            return;
        };
        let sender = queue.get_or_insert_with(|| {
            let (sender, utterances) = mpsc::channel::<Utterance>();
            let lacking = Arc::clone(&self.lacking);
            _ = thread::Builder::new().spawn(move || {
                let mut next = None;
                while let Some(utterance) = next.take().or_else(|| utterances.recv().ok()) {
                    let is_interrupted = |pause| match utterances.recv_timeout(pause) {
                        Ok(newer) => next.replace(newer).is_none(),
                        Err(end) => end == RecvTimeoutError::Disconnected,
                    };
                    if !speak(&utterance, is_interrupted)
                        && let Ok(mut lacking) = lacking.lock()
                    {
                        lacking.push(utterance.language);
                    }
                }
            });
            sender
        });
        _ = sender.send(utterance);
    }

    /// Whether a word of this language has been tried and could not be spoken.
    pub fn lacks(&self, language: Language) -> bool {
        self.lacking
            .lock()
            .is_ok_and(|lacking| lacking.contains(&language))
    }
}

/// Returns once it has been said. False if no voice could say it.
#[cfg(feature = "terminal")]
pub fn speak_whole(utterance: &Utterance) -> bool {
    speak(utterance, |pause| {
        thread::sleep(pause);
        false
    })
}

/// Returns once it has been said, or `is_interrupted` within the pause that it is given. False if no
/// voice could say it.
fn speak(utterance: &Utterance, mut is_interrupted: impl FnMut(Duration) -> bool) -> bool {
    let mut finish = |mut child: Child| loop {
        match child.try_wait() {
            Ok(None) if is_interrupted(Duration::from_millis(20)) => {
                _ = (child.kill(), child.wait());
                return true;
            }
            Ok(None) => {}
            ended => {
                return ended.is_ok_and(|status| status.is_some_and(|status| status.success()));
            }
        }
    };
    utterance.language != Language::Other
        && programs(utterance)
            .into_iter()
            .any(|program| start(program, &utterance.text).is_ok_and(&mut finish))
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

/// In the order in which to try them.
fn programs(
    &Utterance {
        language, is_slow, ..
    }: &Utterance,
) -> Vec<Command> {
    let code = language.code();
    let pace = |usual, slow| if is_slow { slow } else { usual };
    let program = |name: &str, args: &[&str]| {
        let mut program = Command::new(name);
        program.args(args);
        program
    };
    if cfg!(windows) {
        let mut shell = program(
            "powershell",
            &["-NoProfile", "-NonInteractive", "-Command", WINDOWS_VOICE],
        );
        shell
            .env("VOICE_LANGUAGE", code)
            .env("VOICE_RATE", pace("-1", "-6"));
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut shell, 0x0800_0000); // No console window.
        vec![shell]
    } else if cfg!(target_os = "macos") {
        let listing = program("say", &["-v", "?"])
            .output()
            .map(|output| output.stdout)
            .unwrap_or_default();
        let listing = String::from_utf8_lossy(&listing);
        let voice = listing
            .lines()
            .find_map(|line| Some(line.split_once(&format!(" {code}_"))?.0.trim()));
        voice
            .map(|voice| program("say", &["-v", voice, "-r", pace("160", "100"), "-f", "-"]))
            .into_iter()
            .collect()
    } else {
        vec![
            program(
                "espeak-ng",
                &["-v", code, "-s", pace("145", "90"), "-b", "1", "--stdin"],
            ),
            program(
                "spd-say",
                &[
                    "-l",
                    code,
                    "-r",
                    pace("-10", "-60"),
                    "--wait",
                    "--pipe-mode",
                ],
            ),
        ]
    }
}
