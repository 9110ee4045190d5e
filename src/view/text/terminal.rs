//! Standard input and output, with the ways in which they can end.

use std::{
    fmt::Display,
    io::{self, BufRead, BufWriter, IsTerminal, Read, StdoutLock, Write},
    time::{Duration, Instant},
};

use crate::{
    controller::{Command, Controller, Event, Failure},
    model::Language,
    view::shared::complaint::Complaint,
    wording::{self, say},
};

/// No guess is this long. The rest of such a line is dropped rather than held in memory.
const LONGEST_LINE: u64 = 4096;

/// Why a command did not run to its end.
pub enum Exit {
    /// The input ended, or the player left.
    Quit,
    Output(io::Error),
    Failed(Complaint),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Failure> for Exit {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure.into())
    }
}

impl From<Complaint> for Exit {
    fn from(complaint: Complaint) -> Self {
        Self::Failed(complaint)
    }
}

pub struct Terminal {
    pub out: BufWriter<StdoutLock<'static>>,
    pub colour: bool,
    /// The language that has been found to have no voice.
    pub voiceless: Option<Language>,
}

impl Terminal {
    pub fn new() -> Self {
        let stdout = io::stdout();
        // Asking also turns escape codes on in a Windows console.
        let colour = stdout.is_terminal()
            && anstream::AutoStream::auto(io::stdout()).current_choice()
                == anstream::ColorChoice::AlwaysAnsi;
        Self {
            out: BufWriter::with_capacity(1 << 16, stdout.lock()),
            colour,
            voiceless: None,
        }
    }

    pub fn say(&mut self, line: impl Display) -> Result<(), Exit> {
        Ok(writeln!(self.out, "{line}")?)
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Exit> {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.say("")
    }

    pub fn flush(&mut self) -> Result<(), Exit> {
        Ok(self.out.flush()?)
    }

    pub fn warn(&mut self, sentence: &str) {
        _ = self.out.flush();
        _ = writeln!(io::stderr(), "{sentence}");
    }

    /// The next line, trimmed.
    pub fn read(&mut self) -> Result<String, Exit> {
        self.flush()?;

        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        let read = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) {
            return Err(Exit::Quit);
        }

        let is_cut_short = !line.ends_with(b"\n") && line.len() as u64 == LONGEST_LINE;
        if is_cut_short {
            _ = input.skip_until(b'\n');
        }

        let text = String::from_utf8_lossy(&line);
        Ok(text.trim_start_matches('\u{FEFF}').trim().to_owned())
    }

    pub fn ask(&mut self, prompt: &str) -> Result<String, Exit> {
        write!(self.out, "{prompt} ")?;
        let line = self.read();
        // A terminal echoes the line's end, and a pipe does not.
        if line.is_err() || !io::stdin().is_terminal() {
            self.say("")?;
        }

        let line = line?;
        if line.eq_ignore_ascii_case("/quit") {
            Err(Exit::Quit)
        } else {
            Ok(line)
        }
    }

    /// Asks a person whether to try again. Q, the end of input and a pipe all mean no.
    pub fn wants_retry(&mut self, question: &str) -> bool {
        if !io::stdin().is_terminal() {
            return false;
        }
        self.warn(question);
        self.read()
            .is_ok_and(|line| !line.eq_ignore_ascii_case("q"))
    }

    /// Runs a command and any background work that it starts, and passes on the news.
    pub fn run(
        &mut self,
        controller: &mut Controller,
        command: impl Into<Command>,
    ) -> Result<Vec<Event>, Exit> {
        let (mut events, mut failure) = match controller.run(command) {
            Ok(events) => (events, None),
            Err(failure) => (Vec::new(), Some(failure)),
        };
        events.extend(self.wait(controller));

        for event in &events {
            match event {
                Event::Failed(late) => failure = Some(late.clone()),
                _ => wording::events::news(event)
                    .iter()
                    .for_each(|news| self.warn(news)),
            }
        }

        match failure {
            Some(failure) => Err(failure.into()),
            None => Ok(events),
        }
    }

    /// Waits for background work. Work that is soon over shows no progress.
    fn wait(&mut self, controller: &mut Controller) -> Vec<Event> {
        const PROGRESS_DELAY: Duration = Duration::from_millis(300);

        let start = Instant::now();
        let mut bar = None;
        controller.wait(|fraction| {
            _ = self.out.flush();
            if start.elapsed() > PROGRESS_DELAY {
                bar.get_or_insert_with(progress_bar)
                    .set_position((fraction * 100.0) as u64);
            }
        })
    }
}

/// A bar that is drawn only in a terminal, and goes when it is dropped.
fn progress_bar() -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{bar:20} {percent:>3}% {msg}");
    let bar = indicatif::ProgressBar::new(100).with_message(say!("terminal-thinking"));
    bar.with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()))
}
