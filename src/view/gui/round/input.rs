//! Keys, physical and on screen, into drafts and guesses.

use eframe::egui::{Context, Event, ImeEvent, Key, Modifiers, Rect, Vec2, output::IMEOutput};

use unicode_normalization::char::is_combining_mark;

use super::{
    RoundState,
    holes::{EMPTY, Held},
    state::Look,
};
use crate::{
    controller::{CurrentRound, RoundCommand},
    model::{Colour, GuessKind, graphemes, is_block},
    platform::{native::voice::Utterance, sound::Cue},
    untrusted::is_control,
    view::gui::{
        dialogs::Dialog,
        shell::action::{Action, Shell},
        widgets,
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

/// Chinese, Japanese and Korean are typed through an input method. On macOS so is an accent from a dead key.
pub fn allow_input_method(ctx: &Context, current: &CurrentRound, room: Rect) {
    let is_kana = |c| matches!(c, '\u{3041}'..='\u{30FF}');
    let is_needed = cfg!(target_os = "macos")
        || current
            .model()
            .hidden()
            .contains(|c| is_block(c) || is_kana(c));
    if is_needed && current.model().rules().uses_words() {
        let rect = Rect::from_center_size(room.center(), Vec2::splat(1.0));
        ctx.output_mut(|output| {
            _ = output.ime.get_or_insert(IMEOutput {
                rect,
                cursor_rect: rect,
                should_interrupt_composition: false,
                purpose: eframe::egui::IMEPurpose::Normal,
            });
        });
    }
}

impl RoundState {
    /// True if the event was the round's.
    pub fn take_input(
        &mut self,
        ctx: &Context,
        event: &Event,
        held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        let Some(current) = shell.controller.round() else {
            return false;
        };
        let (rules, is_over) = (current.model().rules(), current.round().is_over());
        match event {
            Event::Text(_) if is_shortcut(held) => {}
            // Space presses the control that has the focus.
            Event::Text(text) if text == " " && widgets::focus_takes_enter(ctx) => {}
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !is_over => {
                if widgets::focus_takes_enter(ctx) {
                    ctx.memory_mut(eframe::egui::Memory::stop_text_input);
                }
                graphemes(text).for_each(|grapheme| {
                    self.press(Press::Text(grapheme.to_owned()), current, shell);
                });
            }
            Event::Key {
                key,
                pressed: true,
                repeat,
                ..
            } => match key {
                Key::F1 => shell.ask(Dialog::Help(*rules)),
                Key::F2 => shell.styles.cycle(rules.game()),
                Key::F3 => shell.ask_if(!is_over, RoundCommand::Advise { at_once: false }),
                Key::F4 => shell.ask_if(!is_over, RoundCommand::ShowHint),
                Key::F5 | Key::F6 => self.press(
                    Press::Say {
                        is_slow: *key == Key::F6,
                    },
                    current,
                    shell,
                ),
                Key::F8 => self.recaps += 1,
                Key::F7 => self.press(Press::Look, current, shell),
                Key::Escape if current.progress().is_some() => {
                    shell.ask(RoundCommand::CancelAdvice);
                }
                Key::Escape if self.spelling => {
                    self.press(Press::Phrase, current, shell);
                }
                Key::Backspace => self.press(Press::Backspace, current, shell),
                Key::Enter if widgets::focus_takes_enter(ctx) => return false,
                // A held Enter must not sweep the ending away unseen.
                Key::Enter if *repeat => {}
                Key::Enter if is_over => shell.ask(super::ending::onward(shell)),
                Key::Enter => self.press(Press::Enter, current, shell),
                _ => return false,
            },
            _ => return false,
        }
        true
    }
    pub(super) fn press(&mut self, press: Press, current: &CurrentRound, shell: &mut Shell<'_>) {
        let rules = current.model().rules();
        let is_drafting = rules.has_whole_guesses() || self.spelling;
        match press {
            Press::Say { is_slow } if rules.is_spelling() => {
                return shell.ask(Action::Speak(Utterance::of(
                    current.round().setup(),
                    is_slow,
                )));
            }
            Press::Look if self.is_silent => shell.ask(RoundCommand::Look),
            Press::Hole(place) => self.hole = Some(place).filter(|_| self.hole != Some(place)),
            Press::Drop(held, place) => self.drop_peg(held, place),
            Press::Enter if !rules.uses_words() => {
                return shell.ask(RoundCommand::Word(self.draft.replace(EMPTY, "")));
            }
            Press::Backspace if !rules.uses_words() && !self.draft.is_empty() => {
                self.set_peg(self.hole.unwrap_or(self.draft.len() - 1), None);
            }
            Press::Enter if rules.has_whole_guesses() || !self.draft.trim().is_empty() => {
                return shell.ask(RoundCommand::Word(self.draft.clone()));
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
            // A point or a vowel sign is no guess, and in Hindi it joins the letter before it.
            Press::Text(text)
                if text.starts_with(is_combining_mark)
                    && (is_drafting || rules.language().is_right_to_left()) =>
            {
                if self.draft.is_empty()
                    || rules.language().is_right_to_left()
                    || !rules.uses_words()
                    || self.draft.len() > 8 * LONGEST_DRAFT
                {
                    return;
                }
                self.draft = rules.language().capitals(&(self.draft.clone() + &text));
            }
            Press::Text(text) if !is_drafting => return shell.ask(RoundCommand::Letter(text)),
            Press::Text(text) if let GuessKind::Code { pegs, colours, .. } = rules.guess_kind() => {
                match (colour_of(&text, colours), self.next_hole(pegs.into())) {
                    (None, _) => return shell.ask(RoundCommand::Word(text)),
                    (_, None) => return,
                    (colour, Some(place)) => self.set_peg(place, colour),
                }
                self.typed = shell.clock.now();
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
                    return shell.ask(RoundCommand::Word(text));
                };
                let longer = self.draft.clone() + &shown;
                if graphemes(&longer).count() > room {
                    return;
                }
                self.draft = longer;
                (self.typed, self.look) = (shell.clock.now(), Look::Covered);
            }
            _ => return,
        }
        shell.ask(Action::Sound(Cue::Key));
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
