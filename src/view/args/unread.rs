//! What the parser has to say when it reads no arguments: help, the version, or wrong usage.

use std::{
    error::Error,
    fmt,
    io::{self, Write},
    process::ExitCode,
};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::{
    model::Language,
    untrusted::harmless,
    wording::{self, all_of, one_of, say},
};

pub struct Unread(pub(super) clap::Error);

impl Unread {
    pub fn print(&self) -> ExitCode {
        _ = match self.translation() {
            Some(sentences) => writeln!(io::stderr(), "{sentences}"),
            None => self.0.print(),
        };
        ExitCode::from(self.0.exit_code() as u8)
    }

    /// clap speaks only English, so its errors are said again from their parts.
    fn translation(&self) -> Option<String> {
        if wording::locale() == Language::English {
            return None;
        }
        let similar = [
            ContextKind::SuggestedSubcommand,
            ContextKind::SuggestedArg,
            ContextKind::SuggestedValue,
        ]
        .map(|part| self.all(part))
        .concat();
        let choices = self.all(ContextKind::ValidValue);
        let mut lines = vec![self.fault()?];
        if !similar.is_empty() {
            lines.push(say!("usage-similar", similar = one_of(similar)));
        }
        if !choices.is_empty() {
            lines.push(say!("usage-choices", choices = one_of(choices)));
        }
        lines.push(say!("usage-see-help"));
        Some(lines.join("\n"))
    }

    fn fault(&self) -> Option<String> {
        let [argument, value, others, command] = [
            ContextKind::InvalidArg,
            ContextKind::InvalidValue,
            ContextKind::PriorArg,
            ContextKind::InvalidSubcommand,
        ]
        .map(|part| all_of(self.all(part)));
        // The standard library's reasons, such as "invalid digit", are English too.
        let cause = self
            .0
            .source()
            .filter(|cause| cause.is::<super::values::Unfit>());
        Some(match (self.0.kind(), cause) {
            (ErrorKind::UnknownArgument, _) => say!("usage-unknown", argument),
            (ErrorKind::InvalidSubcommand, _) => say!("usage-unknown", argument = command),
            (ErrorKind::MissingRequiredArgument, _) => say!("usage-missing", argument),
            (ErrorKind::ArgumentConflict, _) if argument == others => say!("usage-twice", argument),
            (ErrorKind::ArgumentConflict, _) => say!("usage-conflict", argument, others),
            (ErrorKind::InvalidValue, _) if value.is_empty() => say!("usage-no-value", argument),
            (ErrorKind::ValueValidation, Some(cause)) => {
                say!("usage-unfit", argument, value, cause = cause.to_string())
            }
            (
                ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
                _,
            ) => say!("usage-wrong-value", argument, value),
            (ErrorKind::InvalidUtf8, _) => say!("usage-not-text"),
            _ => return None,
        })
    }

    fn all(&self, part: ContextKind) -> Vec<String> {
        match self.0.get(part) {
            Some(ContextValue::String(text)) => vec![harmless(text)],
            Some(ContextValue::Strings(texts)) => texts.iter().map(|text| harmless(text)).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translation().unwrap_or_else(|| self.0.to_string()))
    }
}
