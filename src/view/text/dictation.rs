//! Giving a player the word to spell: aloud, by its hint, or by a look.

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{CurrentRound, RoundEvent},
    platform::native::voice,
    view::shared::speech,
    wording::{self, say},
};

/// Opens a round with its hint, if that is shown, and says the word to spell.
pub fn begin(terminal: &mut Terminal, current: &CurrentRound, is_muted: bool) -> Result<(), Exit> {
    if current.shows_hint()
        && let Some(hint) = current.hint()
    {
        terminal.say(RoundEvent::HintShown(Some(hint)))?;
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
) -> Result<(), Exit> {
    let utterance = speech::utterance(current.round().setup(), is_slow);
    if !is_muted && terminal.voiceless != Some(utterance.language) {
        terminal.flush()?;
        // What is typed meanwhile waits in the terminal.
        if voice::speak_whole(&utterance) {
            return Ok(());
        }
        terminal.voiceless = Some(utterance.language);
        terminal.say(wording::round::no_voice(utterance.language))?;
    }

    if current.may_show_word() {
        show_word(terminal, current)
    } else if !current.has_clue() {
        terminal.say(say!("round-look-offer"))?;
        terminal.say(say!("terminal-look-offer"))
    } else if current.shows_hint() {
        Ok(())
    } else {
        terminal.say(RoundEvent::HintShown(current.hint()))
    }
}

pub fn is_silent(terminal: &Terminal, is_muted: bool) -> bool {
    is_muted || terminal.voiceless.is_some()
}

/// Shows the word until Enter is pressed, for when it cannot be heard.
pub fn show_word(terminal: &mut Terminal, current: &CurrentRound) -> Result<(), Exit> {
    terminal.ask(&say!("terminal-look", word = current.model().hidden()))?;
    // Up a line, and clear it.
    terminal.say(if terminal.colour {
        "\x1b[1A\x1b[2K"
    } else {
        ""
    })
}
