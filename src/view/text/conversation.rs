//! Playing in a terminal, for people.

use super::{
    dictation, reports,
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{
        Controller, CurrentRound, Ending, Event, ListChoice, Request, RoundCommand, RoundEvent,
        Settings,
    },
    model::{Game, Rules, is_picture},
    untrusted::excerpt,
    view::{
        args::word_file,
        shared::{notation::legend, render, share::Block},
    },
    wording,
    wording::{daily, dotted, help, say},
};

/// A line that starts with a slash.
pub enum Slash {
    Run(RoundCommand),
    Say { is_slow: bool },
    Look,
    Help,
    Quit,
    Unknown(String),
}

impl Slash {
    pub fn of(line: &str, advice_at_once: bool) -> Option<Self> {
        Some(match line.strip_prefix('/')?.to_lowercase().as_str() {
            "clue" => Self::Run(RoundCommand::ShowHint),
            "hint" => Self::Run(RoundCommand::Advise {
                at_once: advice_at_once,
            }),
            "giveup" => Self::Run(RoundCommand::GiveUp),
            "help" => Self::Help,
            "say" => Self::Say { is_slow: false },
            "slow" => Self::Say { is_slow: true },
            "look" => Self::Look,
            "quit" => Self::Quit,
            _ => Self::Unknown(say!("terminal-unknown-command", line = excerpt(line))),
        })
    }
}

fn commands(rules: &Rules) -> String {
    if rules.is_spelling() {
        say!("terminal-commands-spelling")
    } else {
        say!("terminal-commands")
    }
}

pub fn help_text(rules: &Rules) -> String {
    [help::rules(rules.game()), legend(rules), commands(rules)].join("\n")
}

/// The last thing that happened in the round. It sums up what came before it.
pub fn latest(events: &[Event]) -> Option<&RoundEvent> {
    events.iter().rev().find_map(|event| match event {
        Event::Round(event) => Some(event),
        _ => None,
    })
}

/// Asks for a game and a word file, and plays.
pub fn welcome(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Exit> {
    let game = ask_game(terminal)?;
    loop {
        let answer = if Rules::new(game).uses_words() {
            terminal.ask(&say!("terminal-which-file"))?
        } else {
            String::new()
        };

        // Dragging a file into a terminal puts quotation marks round its path.
        let list = match answer.trim_matches(['"', '\'']) {
            "" => ListChoice::BuiltIn,
            path => ListChoice::File(word_file(path.as_ref()), Box::default()),
        };
        let request = Request {
            list,
            ..Request::new(game)
        };

        match terminal.run(controller, RoundCommand::from(request)) {
            Err(Exit::Failed(complaint)) if !answer.is_empty() => {
                terminal.warn(&complaint.sentence);
            }
            events => return play(controller, terminal, events?),
        }
    }
}

fn ask_game(terminal: &mut Terminal) -> Result<Game, Exit> {
    terminal.say(say!("terminal-welcome") + "\n")?;
    for (number, game) in (1..).zip(Game::ALL) {
        terminal.say(format!("  {number}. {game:<25} {}", help::tagline(game)))?;
    }
    terminal.say("")?;

    loop {
        let answer = terminal.ask(&say!("terminal-which-game", games = Game::ALL.len()))?;
        let is_meant = |&(number, game): &(usize, Game)| {
            let names = [number.to_string(), game.to_string(), game.id().to_owned()];
            names
                .iter()
                .any(|name| name.to_lowercase() == answer.to_lowercase())
        };
        match (1..).zip(Game::ALL).find(is_meant) {
            Some((_, game)) => return Ok(game),
            None => terminal.say(say!("terminal-no-such-game", answer = excerpt(&answer)))?,
        }
    }
}

/// Plays rounds until the player leaves. `events` are those that opened the first.
pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
) -> Result<(), Exit> {
    introduce(controller, terminal)?;
    loop {
        play_round(controller, terminal, events)?;

        let next = sum_up(controller, terminal)?;
        let question = match next {
            Some(game) => say!("terminal-next-daily", game),
            None => say!("terminal-again"),
        };
        agree(terminal, &question)?;

        events = terminal.run(controller, RoundCommand::Again)?;
        if next.is_some() {
            introduce(controller, terminal)?;
        }
    }
}

/// Prints the grid to share, and after the day's last daily all of them. Returns the next daily.
fn sum_up(controller: &mut Controller, terminal: &mut Terminal) -> Result<Option<Game>, Exit> {
    let Some(current) = controller.round() else {
        return Ok(None);
    };
    let recap = current.recap();
    let day = current.day;

    terminal.say("")?;
    match day.filter(|day| day.next.is_none()) {
        Some(day) => reports::day(controller, terminal, day.date)?,
        None => terminal.say(Block::of(&recap).text())?,
    }
    terminal.say("")?;

    if let Some(day) = day {
        terminal.say(dotted([
            daily::streak(day.streak.days),
            Some(daily::countdown(controller.until_tomorrow())),
        ]))?;
    }
    Ok(day.and_then(|day| day.next))
}

pub fn introduce(controller: &Controller, terminal: &mut Terminal) -> Result<(), Exit> {
    let Some(current) = controller.round() else {
        return Ok(());
    };
    let rules = current.model().rules();
    terminal.say(format!("\n{}\n{}\n", rules.game(), commands(rules)))
}

/// Plays the round that `events` opened to its end.
pub fn play_round(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
) -> Result<(), Exit> {
    while let Some(current) = controller.round() {
        let is_over = current.round().is_over();
        let settings = controller.settings();
        let hides_marks = is_over && current.is_test();

        if !hides_marks && let Some(event) = latest(&events) {
            show(terminal, current, event, controller.is_classroom())?;
            if event.opens_round() && !is_over {
                dictation::begin(terminal, current, settings)?;
            }
        }
        if current.wants_copy() {
            dictation::copy(terminal, current, settings)?;
        }
        if is_over {
            break;
        }

        let command = ask_move(terminal, current, settings)?;
        events = terminal.run(controller, command)?;
    }
    Ok(())
}

fn show(
    terminal: &mut Terminal,
    current: &CurrentRound,
    event: &RoundEvent,
    is_classroom: bool,
) -> Result<(), Exit> {
    if *event == RoundEvent::WordShown {
        return dictation::show_word(terminal, current);
    }

    let ending = Ending::of(current.model());
    if !matches!(event, RoundEvent::Ended(_) | RoundEvent::Reopened(_)) {
        terminal.say(event)?;
    }

    if ending.is_some() || event.opens_round() || matches!(event, RoundEvent::Played { .. }) {
        terminal.say("")?;
        for line in render::board(current.model(), is_classroom) {
            terminal.say(render::paint(&line, terminal.colour))?;
        }
    }

    if event.opens_round()
        && !current.model().rules().is_spelling()
        && let Some(hint) = &current.round().setup().hint
        && is_picture(hint)
    {
        terminal.say(say!("round-hint", hint))?;
    }

    if let Some(ending) = ending {
        terminal.say(format!("\n{ending}"))?;
        for meaning in current.meanings() {
            terminal.say(format!("  - {meaning}"))?;
        }
        terminal.say(format!("{}.", current.totals))?;
    }
    Ok(())
}

/// Asks whether to go on. No ends the program.
pub fn agree(terminal: &mut Terminal, question: &str) -> Result<(), Exit> {
    if yes_or_no(terminal, question, Some(true))? {
        Ok(())
    } else {
        Err(Exit::Quit)
    }
}

/// Asks until the answer is yes or no. `usual` is what Enter alone means, if it means anything.
pub fn yes_or_no(
    terminal: &mut Terminal,
    question: &str,
    usual: Option<bool>,
) -> Result<bool, Exit> {
    loop {
        match (terminal.ask(question)?.to_lowercase().as_str(), usual) {
            ("", Some(usual)) => return Ok(usual),
            ("y" | "yes" | "aye", _) => return Ok(true),
            ("n" | "no" | "nay", _) => return Ok(false),
            ("q", _) => return Err(Exit::Quit),
            _ => terminal.say(say!("terminal-yes-or-no"))?,
        }
    }
}

#[derive(Clone, Copy)]
enum Question {
    Which,
    Letter,
    Phrase,
    Row,
}

impl Question {
    fn first(rules: &Rules) -> Self {
        if rules.phrase_cost().is_some() {
            Self::Which
        } else if rules.has_whole_guesses() {
            Self::Row
        } else {
            Self::Letter
        }
    }

    fn prompt(self) -> String {
        match self {
            Self::Which => say!("terminal-letter-or-word"),
            Self::Letter => say!("terminal-your-letter"),
            Self::Phrase => say!("terminal-your-phrase"),
            Self::Row => say!("terminal-your-guess"),
        }
    }
}

fn ask_move(
    terminal: &mut Terminal,
    current: &CurrentRound,
    settings: &Settings,
) -> Result<RoundCommand, Exit> {
    let rules = current.model().rules();
    let mut question = Question::first(rules);

    loop {
        let line = terminal.ask(&question.prompt())?;
        match (Slash::of(&line, false), question) {
            (Some(Slash::Run(command)), _) => return Ok(command),
            (Some(Slash::Quit), _) => return Err(Exit::Quit),
            (Some(Slash::Say { is_slow }), _) if rules.is_spelling() => {
                dictation::say(terminal, current, is_slow, settings)?;
            }
            (Some(Slash::Look), _) if rules.is_spelling() => return Ok(RoundCommand::Look),
            (Some(Slash::Help | Slash::Say { .. } | Slash::Look), _) => {
                terminal.say(help_text(rules))?;
            }
            (Some(Slash::Unknown(sentence)), _) => terminal.say(sentence)?,

            (None, Question::Letter) => return Ok(RoundCommand::Letter(line)),
            (None, Question::Row) if !rules.uses_words() => {
                return Ok(RoundCommand::Word(wording::rules::in_initials(&line)));
            }
            (None, Question::Phrase | Question::Row) => return Ok(RoundCommand::Word(line)),
            (None, Question::Which) => match line.to_lowercase().as_str() {
                "l" | "letter" => question = Question::Letter,
                "w" | "word" => question = Question::Phrase,
                _ => terminal.say(say!("terminal-l-or-w"))?,
            },
        }
    }
}
