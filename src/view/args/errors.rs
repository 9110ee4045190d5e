//! What the parser has to say when it reads no arguments: help, the version, or wrong usage.

use std::{
    error::Error,
    fmt,
    io::{self, Write},
    process::ExitCode,
};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::Unfit;
use crate::{
    model::Language,
    untrusted::harmless,
    wording::{self, all_of, one_of, say},
};

pub struct ArgsError(pub(super) clap::Error);

impl ArgsError {
    pub fn print(&self) -> ExitCode {
        _ = match self.translation() {
            Some(sentences) => writeln!(io::stderr(), "{sentences}"),
            None => self.0.print(),
        };
        ExitCode::from(self.0.exit_code() as u8)
    }

    /// The error in the locale's words, said again from its parts, as clap speaks only English.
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

    /// What was wrong. `None` for what is no fault, such as a request for help.
    fn fault(&self) -> Option<String> {
        let argument = all_of(self.all(ContextKind::InvalidArg));
        let value = all_of(self.all(ContextKind::InvalidValue));
        let others = all_of(self.all(ContextKind::PriorArg));
        let command = all_of(self.all(ContextKind::InvalidSubcommand));

        Some(match self.0.kind() {
            ErrorKind::UnknownArgument => say!("usage-unknown", argument),
            ErrorKind::InvalidSubcommand => say!("usage-unknown", argument = command),
            ErrorKind::MissingRequiredArgument => say!("usage-missing", argument),
            ErrorKind::ArgumentConflict if argument == others => say!("usage-twice", argument),
            ErrorKind::ArgumentConflict => say!("usage-conflict", argument, others),
            ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", argument),
            ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
                say!("usage-wrong-value", argument, value)
            }
            ErrorKind::ValueValidation => match self.translated_cause() {
                Some(cause) => say!("usage-unfit", argument, value, cause),
                None => say!("usage-wrong-value", argument, value),
            },
            ErrorKind::InvalidUtf8 => say!("usage-not-text"),
            _ => return None,
        })
    }

    /// Why a value was refused, if that is in the locale's words. The standard library's reasons,
    /// such as "invalid digit", are English.
    fn translated_cause(&self) -> Option<String> {
        let cause = self.0.source()?;
        cause.is::<Unfit>().then(|| cause.to_string())
    }

    fn all(&self, part: ContextKind) -> Vec<String> {
        match self.0.get(part) {
            Some(ContextValue::String(text)) => vec![harmless(text)],
            Some(ContextValue::Strings(texts)) => texts.iter().map(|text| harmless(text)).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for ArgsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translation().unwrap_or_else(|| self.0.to_string()))
    }
}
