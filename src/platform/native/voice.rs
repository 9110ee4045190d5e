//! The system's voice. The words reach it on standard input, so they are never taken for a command.

#[cfg(windows)]
use std::os::windows::process::CommandExt;
use std::{
    io::{self, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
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

/// How often a program that is speaking is checked on, and so how soon a new word cuts it short.
const POLL_PAUSE: Duration = Duration::from_millis(20);
/// The flag that keeps Windows from giving a program a console window.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Speaks from a thread of its own. A new word cuts the last one short.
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
        let sender = queue.get_or_insert_with(|| self.start_thread());
        _ = sender.send(utterance);
    }

    fn start_thread(&self) -> Sender<Utterance> {
        let (sender, utterances) = mpsc::channel::<Utterance>();
        let lacking = Arc::clone(&self.lacking);
        _ = thread::Builder::new().spawn(move || serve(&utterances, &lacking));
        sender
    }

    /// Whether a word of this language has been tried and could not be spoken.
    pub fn lacks(&self, language: Language) -> bool {
        self.lacking
            .lock()
            .is_ok_and(|lacking| lacking.contains(&language))
    }
}

/// Speaks each utterance as it comes, and notes the languages that could not be spoken.
fn serve(utterances: &Receiver<Utterance>, lacking: &Mutex<Vec<Language>>) {
    let mut next = utterances.recv().ok();
    while let Some(utterance) = next {
        let mut interruption = None;
        let was_spoken = speak(&utterance, |pause| match utterances.recv_timeout(pause) {
            Ok(newer) => {
                interruption = Some(newer);
                true
            }
            Err(RecvTimeoutError::Disconnected) => true,
            Err(RecvTimeoutError::Timeout) => false,
        });
        if !was_spoken
            && let Ok(mut lacking) = lacking.lock()
            && !lacking.contains(&utterance.language)
        {
            lacking.push(utterance.language);
        }

        next = interruption.or_else(|| utterances.recv().ok());
    }
}

/// Speaks, and returns once it has been said. False if no voice could say it.
#[cfg(feature = "terminal")]
pub fn speak_whole(utterance: &Utterance) -> bool {
    speak(utterance, |pause| {
        thread::sleep(pause);
        false
    })
}

/// Speaks, and returns once it has been said, or `is_interrupted` within the pause that it is given.
/// False if no voice could say it.
fn speak(utterance: &Utterance, mut is_interrupted: impl FnMut(Duration) -> bool) -> bool {
    if utterance.language == Language::Other {
        return false;
    }

    for program in programs(utterance) {
        let Ok(child) = start(program, &utterance.text) else {
            continue;
        };
        let was_spoken = wait_for(child, &mut is_interrupted);
        if was_spoken {
            return true;
        }
    }
    false
}

/// Waits for a program to end, or ends it at an interruption. False if it failed.
fn wait_for(mut child: Child, is_interrupted: &mut impl FnMut(Duration) -> bool) -> bool {
    loop {
        match child.try_wait() {
            Ok(Some(status)) => return status.success(),
            Ok(None) => {}
            Err(_) => return false,
        }

        if is_interrupted(POLL_PAUSE) {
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

/// The programs that may be able to say it, in the order in which to try them.
fn programs(utterance: &Utterance) -> Vec<Command> {
    let code = utterance.language.code();
    let is_slow = utterance.is_slow;

    if cfg!(windows) {
        vec![windows_speech(code, is_slow)]
    } else if cfg!(target_os = "macos") {
        macos_say(code, is_slow).into_iter().collect()
    } else {
        vec![espeak(code, is_slow), speech_dispatcher(code, is_slow)]
    }
}

fn windows_speech(code: &str, is_slow: bool) -> Command {
    let rate = if is_slow { "-6" } else { "-1" };
    let mut shell = Command::new("powershell");
    shell.args(["-NoProfile", "-NonInteractive", "-Command", WINDOWS_VOICE]);
    shell.env("VOICE_LANGUAGE", code).env("VOICE_RATE", rate);
    #[cfg(windows)]
    shell.creation_flags(CREATE_NO_WINDOW);
    shell
}

/// The program `say`, with the first voice for this language. `None` if it has none.
fn macos_say(code: &str, is_slow: bool) -> Option<Command> {
    let listing = Command::new("say").args(["-v", "?"]).output().ok()?;
    let listing = String::from_utf8_lossy(&listing.stdout);
    let locale = format!(" {code}_");
    let (voice, _) = listing
        .lines()
        .find_map(|line| line.split_once(locale.as_str()))?;

    let words_a_minute = if is_slow { "100" } else { "160" };
    let mut say = Command::new("say");
    say.args(["-v", voice.trim(), "-r", words_a_minute, "-f", "-"]);
    Some(say)
}

fn espeak(code: &str, is_slow: bool) -> Command {
    let words_a_minute = if is_slow { "90" } else { "145" };
    let mut program = Command::new("espeak-ng");
    program.args(["-v", code, "-s", words_a_minute, "-b", "1", "--stdin"]);
    program
}

fn speech_dispatcher(code: &str, is_slow: bool) -> Command {
    let rate = if is_slow { "-60" } else { "-10" };
    let mut program = Command::new("spd-say");
    program.args(["-l", code, "-r", rate, "--wait", "--pipe-mode"]);
    program
}
