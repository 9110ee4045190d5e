//! Writing a file where `--out` says.

use super::terminal::{Exit, Terminal};
use crate::{
    platform::{OutputFile, SaveError, native::files},
    view::{args::OutArgs, shared::complaint::Complaint},
    wording::say,
};

pub fn save(terminal: &mut Terminal, file: &OutputFile, to: &OutArgs) -> Result<(), Exit> {
    let sentence = match files::save(file, &to.out, to.replace) {
        Ok(path) => {
            terminal.warn(&say!("news-saved", path));
            return Ok(());
        }
        Err(SaveError::Exists(path)) => say!("terminal-file-exists", path),
        Err(error) => error.to_string(),
    };
    Err(Complaint::new(sentence).into())
}
