//! Keys, physical and on screen, into drafts and guesses.

use eframe::egui::{
    Context, Event, IMEPurpose, ImeEvent, Key, Memory, Modifiers, Rect, Vec2, output::IMEOutput,
};

use super::{
    RoundState, ending,
    press::Press,
    typing::{self, Reply},
};
use crate::{
    controller::{CurrentRound, RoundCommand},
    model::{graphemes, is_block},
    platform::Cue,
    view::gui::{
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets,
    },
};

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
                purpose: IMEPurpose::Normal,
            });
        });
    }
}

impl RoundState {
    /// Acts on a key or on typed text, and returns whether the event was the round's.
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
        let rules = current.model().rules();
        let is_over = !self.takes_keys(current);

        match event {
            Event::Text(_) if is_shortcut(held) => {}
            // Space presses the control that has the focus.
            Event::Text(text) if text == " " && widgets::focus_takes_enter(ctx) => {}
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !is_over => {
                if widgets::focus_takes_enter(ctx) {
                    ctx.memory_mut(Memory::stop_text_input);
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
                Key::F1 => shell.ask(Prompt::Help(*rules)),
                Key::F2 => shell.styles.cycle(rules.game()),
                Key::F3 => shell.ask_if(
                    !current.round().is_over(),
                    RoundCommand::Advise { at_once: false },
                ),
                Key::F4 => shell.ask_if(!current.round().is_over(), RoundCommand::ShowHint),
                Key::F5 => self.press(Press::Say { is_slow: false }, current, shell),
                Key::F6 => self.press(Press::Say { is_slow: true }, current, shell),
                Key::F7 => self.press(Press::Look, current, shell),
                Key::F8 => self.recaps += 1,

                Key::Escape if current.progress().is_some() => {
                    shell.ask(RoundCommand::CancelAdvice);
                }
                Key::Escape if self.is_typing_phrase => {
                    self.press(Press::Phrase, current, shell);
                }
                Key::Backspace => self.press(Press::Backspace, current, shell),

                Key::Enter if widgets::focus_takes_enter(ctx) => return false,
                // A held Enter must not sweep the ending away unseen.
                Key::Enter if *repeat => {}
                Key::Enter if is_over => shell.ask(ending::onward(shell)),
                Key::Enter => self.press(Press::Enter, current, shell),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    pub(super) fn press(&mut self, press: Press, current: &CurrentRound, shell: &mut Shell<'_>) {
        match typing::reply(self, press, current, shell.clock.now()) {
            Reply::Ignored => {}
            Reply::Edited => shell.ask(Action::Sound(Cue::Key)),
            Reply::Ask(action) => shell.ask(action),
        }
    }
}
