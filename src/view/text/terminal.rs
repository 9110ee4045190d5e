//! Standard input and output, with the ways in which they can end.

use std::{
    fmt::Display,
    io::{self, BufRead, BufWriter, IsTerminal, Read, StdoutLock, Write},
};

use crate::controller::{Controller, Failure};

/// No guess is this long. The rest of such a line is dropped rather than held in memory.
const LONGEST_LINE: u64 = 4096;

/// Why a command did not run to its end.
pub enum Stop {
    /// The input ended, or the player left.
    Quit,
    Output(io::Error),
    Failed(Failure),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub struct Terminal {
    pub out: BufWriter<StdoutLock<'static>>,
    pub colour: bool,
    progress_ticks: u32,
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
            progress_ticks: 0,
        }
    }

    pub fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        Ok(writeln!(self.out, "{line}")?)
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Stop> {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.say("")
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        Ok(self.out.flush()?)
    }

    pub fn warn(&mut self, sentence: &str) {
        _ = self.out.flush();
        _ = writeln!(io::stderr(), "{sentence}");
    }

    pub fn pass_on_notices(&mut self, controller: &mut Controller) {
        controller
            .take_notices()
            .iter()
            .for_each(|notice| self.warn(notice));
    }

    /// The next line, trimmed.
    pub fn read(&mut self) -> Result<String, Stop> {
        self.flush()?;
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        if !matches!(
            input
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line),
            Ok(1..)
        ) {
            return Err(Stop::Quit);
        }
        if !line.ends_with(b"\n") && line.len() as u64 == LONGEST_LINE {
            _ = input.skip_until(b'\n');
        }
        Ok(String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .trim()
            .to_owned())
    }

    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        write!(self.out, "{prompt} ")?;
        let line = self.read();
        // A terminal echoes the line's end, and a pipe does not.
        if line.is_err() || !io::stdin().is_terminal() {
            self.say("")?;
        }
        line.and_then(|line| {
            if line.eq_ignore_ascii_case("/quit") {
                Err(Stop::Quit)
            } else {
                Ok(line)
            }
        })
    }

    /// Waits for the controller's background work, showing its progress if it takes long.
    pub fn wait(&mut self, controller: &mut Controller) {
        _ = self.out.flush();
        controller.wait(|fraction| self.show_progress(fraction));
        self.clear_progress();
    }

    pub fn show_progress(&mut self, fraction: f32) {
        self.progress_ticks += u32::from(io::stderr().is_terminal());
        if self.progress_ticks > 3 {
            _ = write!(
                io::stderr(),
                "\rThinking… {:3.0}% (Ctrl+C stops)",
                fraction * 100.0
            );
        }
    }

    pub fn clear_progress(&mut self) {
        if std::mem::take(&mut self.progress_ticks) > 3 {
            _ = write!(io::stderr(), "\r{:32}\r", "");
        }
    }
}
