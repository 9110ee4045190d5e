//! `--locale`, which must take effect before the other arguments are read, as their help is in it.

use std::{
    env,
    ffi::{OsStr, OsString},
};

use clap::{
    Arg, ArgAction, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::errors::ArgsError;
use crate::{
    model::Language,
    wording::{self, say},
};

/// Reads a locale's code, with or without a region: `pt` or `pt-BR`.
#[derive(Clone)]
pub struct Code;

impl TypedValueParser for Code {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Language, clap::Error> {
        let named = value.to_str().and_then(named);
        let code = named.map_or(value, |locale| locale.code().as_ref());

        // This gives clap's own error, with the choices, for a code that names no locale.
        PossibleValuesParser::new(codes()).parse_ref(command, arg, code)?;
        Ok(named.unwrap_or_default())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(codes()))
    }
}

fn codes() -> impl Iterator<Item = PossibleValue> {
    wording::locales().map(|locale| locale.code().into())
}

fn named(code: &str) -> Option<Language> {
    Language::from_code(code)
        .filter(|&language| wording::locales().any(|locale| locale == language))
}

fn asked_for(args: &[OsString]) -> Option<Language> {
    let mut args = args
        .iter()
        .filter_map(|arg| arg.to_str())
        .take_while(|&arg| arg != "--");
    let code = match args.find_map(|arg| arg.strip_prefix("--locale"))? {
        "" => args.next()?,
        joined => joined.strip_prefix('=')?,
    };
    named(code)
}

/// Reads this program's arguments, and speaks the locale that they ask for, or else `usual`.
pub fn parse<T: clap::Parser>(usual: Language) -> Result<T, ArgsError> {
    let args: Vec<OsString> = env::args_os().collect();
    wording::set_locale(asked_for(&args).unwrap_or(usual));

    let mut command = T::command();
    if wording::locale() != Language::English {
        command = translated(with_translated_version(command));
    }

    let matches = command.try_get_matches_from(args).map_err(ArgsError)?;
    T::from_arg_matches(&matches).map_err(ArgsError)
}

/// A heading of the help, which clap keeps for the life of the program.
pub(super) fn heading(text: String) -> &'static str {
    text.leak()
}

fn with_translated_version(command: Command) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(say!("arg-version"));
    command.disable_version_flag(true).arg(version)
}

/// Puts the catalogue's words in place of clap's own.
fn translated(command: Command) -> Command {
    let usage = say!("help-usage");
    let template = format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}");
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(say!("arg-help"));

    let options = heading(say!("help-options"));
    let arguments = heading(say!("help-arguments"));
    let headed = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading(arguments),
        None => arg.help_heading(options),
    };

    command
        .help_template(template)
        .subcommand_help_heading(heading(say!("help-commands")))
        .disable_help_flag(true)
        .arg(help)
        .mut_args(headed)
        .mut_subcommands(translated)
}
