//! Playing in a terminal, for people.

use std::path::PathBuf;

use super::{
    args::RoundArgs,
    render,
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Command, Controller, CurrentRound, Ending, Message},
    model::{Game, Rules},
    prose::excerpt,
    view::help::{help, legend},
};

const COMMANDS: &str =
    "Commands: /clue (the list's hint), /hint (the coach's), /giveup, /help and /quit.";

/// A line that starts with a slash.
pub enum Slash {
    Run(Command),
    Help,
    Quit,
    Unknown(String),
}

impl Slash {
    pub fn of(line: &str, advice_at_once: bool) -> Option<Self> {
        Some(match line.strip_prefix('/')?.to_lowercase().as_str() {
            "clue" => Self::Run(Command::ShowHint),
            "hint" => Self::Run(Command::Advise {
                at_once: advice_at_once,
            }),
            "giveup" => Self::Run(Command::GiveUp),
            "help" => Self::Help,
            "quit" => Self::Quit,
            _ => Self::Unknown(format!("“{}” is not a command. {COMMANDS}", excerpt(line))),
        })
    }
}

pub fn help_text(rules: &Rules) -> String {
    format!(
        "{}\n{}\n{COMMANDS}",
        help(rules.game()).rules,
        legend(rules)
    )
}

pub fn welcome(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Stop> {
    terminal.say("Welcome aboard Gangplank!\n")?;
    for (index, game) in Game::ALL.into_iter().enumerate() {
        terminal.say(format!(
            "  {}. {:<22}{}",
            index + 1,
            game.to_string(),
            help(game).tagline
        ))?;
    }
    terminal.say("")?;
    let game = loop {
        let answer = terminal.ask(&format!("Which game (1 to {})?", Game::ALL.len()))?;
        let is_meant = |&(index, game): &(usize, Game)| {
            [
                (index + 1).to_string(),
                game.to_string(),
                game.id().to_owned(),
            ]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&answer))
        };
        match Game::ALL.into_iter().enumerate().find(is_meant) {
            Some((_, game)) => break game,
            None => terminal.say(format!(
                "“{}” is not one of the games. Type its number.",
                excerpt(&answer)
            ))?,
        }
    };
    loop {
        let answer = if Rules::new(game).uses_words() {
            terminal.ask("Which word file (Enter for the built-in words)?")?
        } else {
            String::new()
        };
        // Dragging a file into a terminal puts quotation marks round its path.
        let words = Some(answer.trim_matches(['"', '\'']))
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let request = RoundArgs::with_words(words).request(Some(game), controller, true);
        match request.and_then(|request| controller.run(Command::Start(request))) {
            Ok(()) => return play(controller, terminal),
            Err(failure) if answer.is_empty() => return Err(failure.into()),
            Err(failure) => terminal.warn(&failure.to_string()),
        }
    }
}

pub fn play(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Stop> {
    if let Some(play) = controller.play() {
        terminal.say(format!("\n{}\n{COMMANDS}\n", play.model().rules().game()))?;
    }
    loop {
        terminal.pass_on_notices(controller);
        let Some(play) = controller.play() else {
            return Ok(());
        };
        show(terminal, play)?;
        let command = if play.round().is_over() {
            ask_again(terminal)?
        } else {
            ask_move(terminal, play.model().rules())?
        };
        controller.run(command)?;
        terminal.wait(controller);
    }
}

fn show(terminal: &mut Terminal, play: &CurrentRound) -> Result<(), Stop> {
    let ending = Ending::of(play.model());
    if !matches!(play.message, Message::Ended(_)) {
        terminal.say(&play.message)?;
    }
    if ending.is_some()
        || matches!(
            play.message,
            Message::Start { .. } | Message::Resumed | Message::Played(..)
        )
    {
        terminal.say("")?;
        render::board(play.model())
            .iter()
            .try_for_each(|line| terminal.say(render::paint(line, terminal.colour)))?;
    }
    if let Some(ending) = ending {
        terminal.say(format!("\n{}", Message::Ended(ending)))?;
        play.meanings()
            .iter()
            .try_for_each(|meaning| terminal.say(format!("  - {meaning}")))?;
        terminal.say(format!("{}.", render::tally(&play.tally)))?;
    }
    Ok(())
}

fn ask_again(terminal: &mut Terminal) -> Result<Command, Stop> {
    loop {
        match terminal.ask("Play again (Y/n)?")?.to_lowercase().as_str() {
            "" | "y" | "yes" | "aye" => return Ok(Command::Again),
            "n" | "no" | "nay" | "q" => return Err(Stop::Quit),
            _ => terminal.say("Please answer Y or N.")?,
        }
    }
}

fn ask_move(terminal: &mut Terminal, rules: &Rules) -> Result<Command, Stop> {
    type Kind = fn(String) -> Command;
    let mut question: Option<(&str, Kind)> = match rules.phrase_cost() {
        Some(_) => None,
        None if rules.has_rows() => Some(("Your guess:", Command::Word)),
        None => Some(("Your letter:", Command::Letter)),
    };
    loop {
        let line = terminal.ask(question.map_or(
            "Guess a letter (L) or the whole word (W)?",
            |(prompt, _)| prompt,
        ))?;
        match (Slash::of(&line, false), question) {
            (Some(Slash::Run(command)), _) => return Ok(command),
            (Some(Slash::Quit), _) => return Err(Stop::Quit),
            (Some(Slash::Help), _) => terminal.say(help_text(rules))?,
            (Some(Slash::Unknown(sentence)), _) => terminal.say(sentence)?,
            (None, Some((_, kind))) => return Ok(kind(line)),
            (None, None) => match line.to_lowercase().as_str() {
                "l" | "letter" => question = Some(("Your letter:", Command::Letter)),
                "w" | "word" => question = Some(("The whole word or phrase:", Command::Word)),
                _ => terminal.say("First type L for a letter, or W for the whole word.")?,
            },
        }
    }
}
