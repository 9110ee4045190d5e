//! All that the window holds of a round: the guess being typed, and what happened when.

use crate::{
    controller::{CurrentRound, RoundEvent},
    platform::Cue,
    view::gui::art::motion::Moment,
};

/// Whether the word to spell is on show. The player looks at it, and typing covers it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    /// Nothing has been typed or asked for yet.
    #[default]
    Fresh,
    Asked,
    Covered,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct RoundState {
    pub draft: String,
    /// A bit for each hole whose peg stays for the next row.
    pub held: u8,
    /// The hole or the tile that was chosen for the next peg or letter.
    pub hole: Option<usize>,
    /// The hole that a peg was last put into or taken from.
    pub last_changed_hole: usize,
    /// Whether keys spell the whole phrase, rather than each being a guess.
    pub is_typing_phrase: bool,
    /// The latest event, which the message line tells.
    pub latest: Option<RoundEvent>,
    /// How many events have come, so that two equal ones are announced as two.
    pub events_heard: u32,
    /// How often the whole round has been asked for since the latest event.
    pub recaps: u32,
    pub hint_shown: bool,
    /// Whether the word to spell cannot be heard.
    pub is_silent: bool,
    pub look: Look,
    /// Whether the next letter from the keys on screen is a capital.
    pub is_shifted: bool,
    /// Whether a missed word is being typed once more, which is not scored.
    pub is_copying: bool,

    // When each thing last happened. Animations are timed from these.
    pub typed: Moment,
    pub played: Moment,
    pub refused: Moment,
    /// When the message last changed in the course of the round.
    pub said: Moment,
    /// When a move last used up allowance or ended the round.
    pub paid: Moment,
    /// The allowance that was left before that move.
    pub left_before: u8,
}

impl RoundState {
    /// The word to spell, while it is to be looked at. With no sound and no clue, a round that is not marked starts so.
    pub fn uncovered(&self, current: &CurrentRound) -> Option<String> {
        let is_shown = match self.look {
            Look::Fresh => {
                self.is_silent && current.may_show_word() && current.model().turns().is_empty()
            }
            Look::Asked => true,
            Look::Covered => false,
        };
        (is_shown && !current.round().is_over()).then(|| current.model().revealed())
    }

    /// Whether the keys are wanted, rather than the ending.
    pub fn takes_keys(&self, current: &CurrentRound) -> bool {
        !current.round().is_over() || self.is_copying
    }

    /// Starts an event's animations, and returns its sound.
    pub fn hear(&mut self, event: &RoundEvent, current: &CurrentRound, now: Moment) -> Option<Cue> {
        if *event == RoundEvent::WordShown {
            self.look = Look::Asked;
            self.draft.clear();
            self.recaps += 1;
            return None;
        }

        self.latest = Some(event.clone());
        self.events_heard += 1;
        self.recaps = 0;

        let left = current.model().guesses_left();
        let is_over = current.round().is_over();
        if event.opens_round() {
            self.left_before = left;
            return None;
        }
        if current.is_test() && is_over {
            return None;
        }

        self.is_copying = matches!(event, RoundEvent::Ended(_)) && current.wants_copy();
        self.animate(event, left, is_over, now);
        cue_of(event, is_over)
    }

    /// Notes when each thing that moves was set off. `left` is the allowance after the event.
    fn animate(&mut self, event: &RoundEvent, left: u8, is_over: bool, now: Moment) {
        self.said = now;
        match event {
            RoundEvent::Refused(_) => self.refused = now,
            RoundEvent::HintShown(hint) => self.hint_shown = hint.is_some(),
            RoundEvent::Played {
                turn, left_before, ..
            } => {
                self.clear_draft();
                self.keep_held(&turn.guess);
                self.played = now;
                self.hole = None;
                if turn.cost > 0 || is_over {
                    self.paid = now;
                    self.left_before = *left_before;
                }
            }
            RoundEvent::Ended(ending) if ending.gave_up => {
                self.clear_draft();
                self.paid = now;
                self.left_before = left;
            }
            _ => {}
        }
    }

    fn clear_draft(&mut self) {
        self.draft.clear();
        self.is_typing_phrase = false;
    }
}

/// An event's sound. The last move has none of its own, as the ending follows.
fn cue_of(event: &RoundEvent, is_over: bool) -> Option<Cue> {
    match event {
        RoundEvent::Played { turn, .. } if !is_over => {
            let was_hit = turn.clue.revealed().0 > 0;
            Some(if was_hit { Cue::Hit } else { Cue::Miss })
        }
        RoundEvent::Ended(ending) => Some(if ending.won { Cue::Win } else { Cue::Splash }),
        _ => None,
    }
}
