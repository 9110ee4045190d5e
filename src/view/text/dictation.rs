//! Giving a player the word to spell: aloud, by its hint, or by a look.

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{CurrentRound, RoundEvent},
    view::voice::{self, Utterance},
    wording::{self, say},
};

/// What a round opens with.
pub fn begin(terminal: &mut Terminal, current: &CurrentRound, is_muted: bool) -> Result<(), Stop> {
    if current.manner.shows_hints
        && let Some(clue) = current.round().clue()
    {
        terminal.say(RoundEvent::HintShown(Some(clue)))?;
    }
    if current.model().rules().is_spelling() {
        say(terminal, current, false, is_muted)
    } else {
        Ok(())
    }
}

pub fn say(
    terminal: &mut Terminal,
    current: &CurrentRound,
    is_slow: bool,
    is_muted: bool,
) -> Result<(), Stop> {
    let utterance = Utterance::of(current.round().setup(), is_slow);
    if !is_muted && terminal.voiceless != Some(utterance.language) {
        terminal.flush()?;
        // What is typed meanwhile waits in the terminal.
        if voice::speak(&utterance, |pause| {
            std::thread::sleep(pause);
            false
        }) {
            return Ok(());
        }
        terminal.voiceless = Some(utterance.language);
        terminal.say(wording::round::no_voice(utterance.language))?;
    }
    match current.round().clue() {
        Some(_) if current.manner.shows_hints => Ok(()),
        Some(clue) => terminal.say(RoundEvent::HintShown(Some(clue))),
        None => look(terminal, current, true),
    }
}

/// Look, cover, write. It is for when the word cannot be heard.
pub fn look(terminal: &mut Terminal, current: &CurrentRound, is_muted: bool) -> Result<(), Stop> {
    if !is_muted && terminal.voiceless.is_none() {
        return say(terminal, current, true, false);
    }
    terminal.ask(&say!("terminal-look", word = current.model().hidden()))?;
    // Up a line, and clear it.
    terminal.say(if terminal.colour {
        "\x1b[1A\x1b[2K"
    } else {
        ""
    })
}
