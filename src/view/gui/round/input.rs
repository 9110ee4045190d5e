//! Keys, physical and on screen, into drafts and guesses.

use eframe::egui::{Context, Event, ImeEvent, Key, Modifiers};

use super::{
    Live,
    holes::{EMPTY, Held},
    live::Look,
};
use crate::{
    controller::CurrentRound,
    model::{Colour, GuessKind, graphemes},
    untrusted::is_control,
    view::{
        gui::{
            action::{Action, Link},
            dialogs::Dialog,
            round::RoundCommand,
            sound::Cue,
            widgets,
        },
        voice::Utterance,
    },
};

const LONGEST_DRAFT: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// One grapheme.
    Text(String),
    Backspace,
    Enter,
    /// Starts or stops spelling the whole phrase.
    Phrase,
    Say {
        is_slow: bool,
    },
    Look,
    Hole(usize),
    Drop(Held, usize),
}

/// `AltGr`, which types letters, arrives as Ctrl with Alt on Windows and as Alt on macOS.
fn is_shortcut(held: Modifiers) -> bool {
    held.mac_cmd || held.ctrl && !held.alt || held.alt && !held.ctrl && !cfg!(target_os = "macos")
}

impl Live {
    /// True if the event was the round's.
    pub fn take_input(
        &mut self,
        ctx: &Context,
        event: &Event,
        held: Modifiers,
        link: &mut Link<'_>,
    ) -> bool {
        let Some(current) = link.controller.round() else {
            return false;
        };
        let (rules, is_over) = (current.model().rules(), current.round().is_over());
        match event {
            Event::Text(_) if is_shortcut(held) => {}
            // Space presses the control that has the focus.
            Event::Text(text) if text == " " && widgets::focus_takes_enter(ctx) => {}
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !is_over => {
                ctx.memory_mut(eframe::egui::Memory::stop_text_input);
                graphemes(text).for_each(|grapheme| {
                    self.press(Press::Text(grapheme.to_owned()), current, link);
                });
            }
            Event::Key {
                key,
                pressed: true,
                repeat,
                ..
            } => match key {
                Key::F1 => link.ask(Dialog::Help(*rules)),
                Key::F2 => link.styles.cycle(rules.game()),
                Key::F3 => link.ask_if(!is_over, RoundCommand::Advise { at_once: false }),
                Key::F4 => link.ask_if(!is_over, RoundCommand::ShowHint),
                Key::F5 | Key::F6 => self.press(
                    Press::Say {
                        is_slow: *key == Key::F6,
                    },
                    current,
                    link,
                ),
                Key::F7 => self.press(Press::Look, current, link),
                Key::Escape if current.progress().is_some() => link.ask(RoundCommand::CancelAdvice),
                Key::Escape if self.spelling => {
                    self.press(Press::Phrase, current, link);
                }
                Key::Backspace => self.press(Press::Backspace, current, link),
                Key::Enter if widgets::focus_takes_enter(ctx) => return false,
                // A held Enter must not sweep the ending away unseen.
                Key::Enter if *repeat => {}
                Key::Enter if is_over => link.ask(super::ending::onward(link)),
                Key::Enter => self.press(Press::Enter, current, link),
                _ => return false,
            },
            _ => return false,
        }
        true
    }
    pub(super) fn press(&mut self, press: Press, current: &CurrentRound, link: &mut Link<'_>) {
        let rules = current.model().rules();
        let is_drafting = rules.has_whole_guesses() || self.spelling;
        match press {
            Press::Say { is_slow } if rules.is_spelling() => {
                return link.ask(Action::Speak(Utterance::of(
                    current.round().setup(),
                    is_slow,
                )));
            }
            Press::Look if self.is_silent => (self.look, self.draft) = (Look::Asked, String::new()),
            Press::Hole(place) => self.hole = Some(place).filter(|_| self.hole != Some(place)),
            Press::Drop(held, place) => self.drop_peg(held, place),
            Press::Enter if !rules.uses_words() => {
                return link.ask(RoundCommand::Word(self.draft.replace(EMPTY, "")));
            }
            Press::Backspace if !rules.uses_words() && !self.draft.is_empty() => {
                self.set_peg(self.hole.unwrap_or(self.draft.len() - 1), None);
            }
            Press::Enter if rules.has_whole_guesses() || !self.draft.trim().is_empty() => {
                return link.ask(RoundCommand::Word(self.draft.clone()));
            }
            Press::Enter | Press::Phrase if rules.phrase_cost().is_some() => {
                (self.spelling, self.draft) = (!self.spelling, String::new());
            }
            Press::Backspace if !self.draft.is_empty() => {
                self.draft
                    .truncate(self.draft.len() - graphemes(&self.draft).last().map_or(0, str::len));
            }
            Press::Text(text)
                if text.contains(is_control)
                    || text == " " && !self.spelling && !rules.is_spelling() =>
            {
                return;
            }
            Press::Text(text) if !is_drafting => return link.ask(RoundCommand::Letter(text)),
            Press::Text(text) if let GuessKind::Code { pegs, colours, .. } = rules.guess_kind() => {
                match (colour_of(&text, colours), self.next_hole(pegs.into())) {
                    (None, _) => return link.ask(RoundCommand::Word(text)),
                    (_, None) => return,
                    (colour, Some(place)) => self.set_peg(place, colour),
                }
                self.typed = link.clock.now();
            }
            Press::Text(text) => {
                let symbol = rules.language().symbol(&text);
                let (shown, room) = if rules.has_rows() {
                    (
                        symbol.letter.map(|_| symbol.shown.to_string()),
                        current.model().slots().len(),
                    )
                } else {
                    (Some(symbol.shown.to_string()), LONGEST_DRAFT)
                };
                // The rules refuse it, and so say why.
                let Some(shown) = shown else {
                    return link.ask(RoundCommand::Word(text));
                };
                if graphemes(&self.draft).count() >= room {
                    return;
                }
                self.draft.push_str(&shown);
                (self.typed, self.look) = (link.clock.now(), Look::Covered);
            }
            _ => return,
        }
        link.ask(Action::Sound(Cue::Key));
    }
}

/// A colour is typed by its initial, or by its place in the tray.
fn colour_of(text: &str, colours: u8) -> Option<Colour> {
    let is_meant = |colour: &Colour| {
        colour.initial().eq_ignore_ascii_case(text)
            || text == ((colour.index() + 1) % 10).to_string()
    };
    Colour::first(colours).find(is_meant)
}
