//! Giving a player the word to spell: aloud, by its hint, or by a look.

use crate::{
    controller::{CurrentRound, RoundEvent, Settings},
    platform::native::voice,
    view::text::terminal::{Exit, Terminal},
    wording::{self, say},
};

/// Opens a round with its hint, if that is shown, and says the word to spell.
pub fn begin(
    terminal: &mut Terminal,
    current: &CurrentRound,
    settings: &Settings,
) -> Result<(), Exit> {
    if current.shows_hint()
        && let Some(hint) = current.hint()
    {
        terminal.say(RoundEvent::HintShown(Some(hint)))?;
    }
    if current.model().rules().is_spelling() {
        say(terminal, current, false, settings)
    } else {
        Ok(())
    }
}

/// Says the word. False if it could not be heard.
fn speak(
    terminal: &mut Terminal,
    current: &CurrentRound,
    is_slow: bool,
    settings: &Settings,
) -> Result<bool, Exit> {
    if settings.mute {
        return Ok(false);
    }
    let utterance = settings.in_chosen_voice(current.script.utterance(is_slow));
    terminal.flush()?;

    // What is typed meanwhile waits in the terminal.
    let was_spoken = voice::speak_whole(&utterance);
    if !was_spoken && terminal.voiceless.replace(utterance.language) != Some(utterance.language) {
        terminal.say(wording::round::no_voice(utterance.language))?;
    }
    Ok(was_spoken)
}

pub fn say(
    terminal: &mut Terminal,
    current: &CurrentRound,
    is_slow: bool,
    settings: &Settings,
) -> Result<(), Exit> {
    if speak(terminal, current, is_slow, settings)? {
        Ok(())
    } else if current.may_show_word() {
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

/// Shows the word until Enter is pressed.
pub fn show_word(terminal: &mut Terminal, current: &CurrentRound) -> Result<(), Exit> {
    terminal.ask(&say!("terminal-look", word = current.model().revealed()))?;
    // Up a line, and clear it.
    terminal.say(if terminal.colour {
        "\x1b[1A\x1b[2K"
    } else {
        ""
    })
}

/// Has a missed word typed once as it should be. That is not scored.
pub fn copy(
    terminal: &mut Terminal,
    current: &CurrentRound,
    settings: &Settings,
) -> Result<(), Exit> {
    speak(terminal, current, true, settings)?;
    let prompt = say!("terminal-copy", word = current.model().revealed());
    while !current.is_spelled_by(&terminal.ask(&prompt)?) {}
    Ok(())
}
