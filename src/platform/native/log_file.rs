//! `gangplank.log` in the data folder: the errors that play goes on through, for a bug report.
//!
//! No message may hold a child's name or spelling. Libraries make no such promise, so theirs are left out.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use log::{LevelFilter, Log, Metadata, Record};

use super::folder::{make_private, usual_path};

/// Past this size the log starts afresh.
const MOST_BYTES: u64 = 256 << 10;

struct LogFile(PathBuf);

/// Sends warnings and errors to the log. The file is made only when there is something to put in it.
pub fn start_log() {
    let Some(folder) = usual_path() else {
        return;
    };
    let file = Box::leak(Box::new(LogFile(folder.join("gangplank.log"))));
    if log::set_logger(file).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}

impl LogFile {
    fn append(&self, line: &str) -> io::Result<()> {
        if fs::metadata(&self.0).is_ok_and(|file| file.len() > MOST_BYTES) {
            fs::remove_file(&self.0)?;
        }
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        make_private(&file)?;
        file.write_all(line.as_bytes())
    }
}

impl Log for LogFile {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record<'_>) {
        if !self.enabled(record.metadata()) {
            return;
        }

        let now = jiff::Timestamp::now();
        let version = env!("CARGO_PKG_VERSION");
        let line = format!(
            "{now:.0} {version} {}: {}\n",
            record.target(),
            record.args()
        );
        // There is nowhere left to tell of a log that cannot be written.
        _ = self.append(&line);
    }

    fn flush(&self) {}
}
