//! What a press does to the guess being made. Each kind of guess has its own rules.

use unicode_normalization::char::is_combining_mark;

use super::{
    RoundState,
    holes::EMPTY,
    places,
    press::{Press, digit_of},
    state::Look,
};
use crate::{
    controller::{CurrentRound, RoundCommand},
    model::{Colour, GuessKind, Language, Model, Slot, graphemes},
    platform::Cue,
    untrusted::is_control,
    view::gui::{art::motion::Moment, shell::action::Action},
    wording::{rules::colour_key, say},
};
use unicode_normalization::UnicodeNormalization;

/// The most letters in a phrase or a spelling that is being typed.
const LONGEST_DRAFT: usize = 120;
/// Marks join a letter without making the draft longer, so its bytes have a bound too.
const MOST_DRAFT_BYTES: usize = 8 * LONGEST_DRAFT;

// Not `expect`, since it is small enough where a pointer has 32 bits.
#[allow(clippy::large_enum_variant, reason = "it lasts for one key press")]
pub enum Reply {
    Ignored,
    /// The draft, or the way of typing, has changed.
    Edited,
    Ask(Action),
}

pub fn reply(state: &mut RoundState, press: Press, current: &CurrentRound, now: Moment) -> Reply {
    if matches!(&press, Press::Text(text) if text.contains(is_control)) {
        return Reply::Ignored;
    }
    let rules = current.model().rules();
    let mut draft = Draft {
        state,
        language: rules.language(),
        now,
    };

    match rules.guess_kind() {
        GuessKind::Letters { .. }
            if draft.state.is_typing_phrase && places::fills_in_place(current.model()) =>
        {
            draft.blanks(press, current.model())
        }
        GuessKind::Letters { .. } if draft.state.is_typing_phrase => draft.phrase(press),
        GuessKind::Letters { phrase_cost } => {
            draft.letter(press, current.model(), phrase_cost.is_some())
        }
        GuessKind::Words { .. } => draft.row(press, current.model().slots().len()),
        GuessKind::Code { pegs, colours, .. } => draft.code(press, pegs.into(), colours),
        GuessKind::Spelling => draft.spelling(press, current),
    }
}

fn send(command: RoundCommand) -> Reply {
    Reply::Ask(command.into())
}

/// Whether some text is a point or a vowel sign, which is no guess by itself.
fn is_mark(text: &str) -> bool {
    text.starts_with(is_combining_mark)
}

struct Draft<'a> {
    state: &'a mut RoundState,
    language: Language,
    now: Moment,
}

impl Draft<'_> {
    /// Each letter is a guess at once.
    fn letter(&mut self, press: Press, model: &dyn Model, allows_phrase: bool) -> Reply {
        match press {
            Press::Text(text) if text == " " => Reply::Ignored,
            Press::Text(text) if is_mark(&text) && self.language.is_right_to_left() => {
                Reply::Ignored
            }
            Press::Text(text) => send(RoundCommand::Letter(text)),
            Press::Enter | Press::Phrase if allows_phrase => {
                let reply = self.toggle_phrase();
                if places::fills_in_place(model) {
                    self.state.start_phrase(model);
                }
                reply
            }
            _ => Reply::Ignored,
        }
    }

    /// The phrase's blanks are being filled. Only a whole phrase is sent, as a wrong one is dear.
    fn blanks(&mut self, press: Press, model: &dyn Model) -> Reply {
        let (filled, empty) = self.state.blanks(model);
        match press {
            Press::Text(text) => {
                // What shows already is passed over, so the phrase can be typed whole as well.
                let typed = self.language.symbol(&text);
                let shows = model
                    .slots()
                    .iter()
                    .filter_map(Slot::text)
                    .any(|shown| self.language.symbol(shown).letter == typed.letter);
                let Some(&place) = empty.first().filter(|_| typed.letter.is_some() && !shows)
                else {
                    return Reply::Ignored;
                };
                self.state.set_letter(place, Some(typed.shown.as_str()));
            }
            Press::Backspace if let Some(&place) = filled.last() => {
                self.state.set_letter(place, None);
            }
            Press::Enter if empty.is_empty() => return self.enter(),
            Press::Enter if !filled.is_empty() => {
                self.state.refused = self.now;
                return Reply::Ask(Action::Tell(say!("phrase-unfinished")));
            }
            Press::Enter | Press::Phrase => return self.toggle_phrase(),
            _ => return Reply::Ignored,
        }
        Reply::Edited
    }

    /// A letter game's whole phrase is being spelled.
    fn phrase(&mut self, press: Press) -> Reply {
        match press {
            Press::Text(text) => self.add(&text, LONGEST_DRAFT),
            Press::Backspace => self.erase(),
            Press::Enter if !self.state.draft.trim().is_empty() => self.enter(),
            Press::Enter | Press::Phrase => self.toggle_phrase(),
            _ => Reply::Ignored,
        }
    }

    fn row(&mut self, press: Press, width: usize) -> Reply {
        let end = graphemes(&self.state.draft).count();
        match press {
            Press::Text(text) if is_mark(&text) => return self.join_mark(&text),
            Press::Text(text) if text == " " || text == EMPTY => return self.put(None, width),
            // The rules refuse what is no letter, and so say why.
            Press::Text(text) if self.language.symbol(&text).letter.is_none() => {
                return send(RoundCommand::Word(text));
            }
            Press::Text(text) => {
                return self.put(Some(self.language.symbol(&text).shown.as_str()), width);
            }

            Press::Backspace => match self.state.hole.filter(|&place| place < end) {
                Some(place) if self.state.letter_at(place).is_some() => {
                    self.state.set_letter(place, None);
                }
                _ => {
                    self.state.hole = None;
                    return self.erase();
                }
            },
            Press::Hole(place) => {
                self.state.hole = (self.state.hole != Some(place)).then_some(place);
            }
            Press::Enter => return send(RoundCommand::Word(self.state.draft.replace(EMPTY, ""))),
            _ => return Reply::Ignored,
        }
        Reply::Edited
    }

    /// Puts a letter, or a gap, into the next tile of a row. After a tile that was picked comes the one beside it.
    fn put(&mut self, letter: Option<&str>, width: usize) -> Reply {
        let is_stray_space = letter.is_none()
            && graphemes(&self.state.draft).count() == width
            && self.state.hole.is_none();
        let Some(place) = self.state.next_tile(width).filter(|_| !is_stray_space) else {
            return Reply::Ignored;
        };

        self.state.set_letter(place, letter);
        self.state.hole = self
            .state
            .hole
            .map(|picked| picked + 1)
            .filter(|&next| next < width && self.state.letter_at(next).is_none());
        self.state.typed = self.now;
        Reply::Edited
    }

    fn spelling(&mut self, press: Press, current: &CurrentRound) -> Reply {
        match press {
            Press::Text(text) => self.add_as_typed(&text),
            Press::Backspace => self.erase(),
            Press::Shift => {
                self.state.is_shifted ^= true;
                Reply::Edited
            }
            Press::Enter if self.state.draft.is_empty() && !self.state.is_silent => {
                self.spelling(Press::Say { is_slow: false }, current)
            }
            Press::Enter if self.state.is_copying => self.check_copy(current),
            Press::Enter => self.enter(),
            Press::Say { is_slow } => Reply::Ask(Action::Speak(current.script.utterance(is_slow))),
            Press::Look
                if !current.round().is_over() && (self.state.is_silent || !current.is_test()) =>
            {
                send(RoundCommand::Look)
            }
            _ => Reply::Ignored,
        }
    }

    fn add_as_typed(&mut self, text: &str) -> Reply {
        let longer: String = (self.state.draft.clone() + text).nfc().collect();
        let is_too_long =
            graphemes(&longer).count() > LONGEST_DRAFT || longer.len() > MOST_DRAFT_BYTES;
        if is_too_long || is_mark(&longer) {
            return Reply::Ignored;
        }

        self.state.draft = longer;
        self.state.is_shifted = false;
        self.state.typed = self.now;
        self.state.look = Look::Covered;
        Reply::Edited
    }

    fn check_copy(&mut self, current: &CurrentRound) -> Reply {
        if current.is_spelled_by(&self.state.draft) {
            self.state.is_copying = false;
            self.state.recaps += 1;
            return Reply::Ask(Action::Sound(Cue::Hit));
        }
        self.state.draft.clear();
        self.state.refused = self.now;
        self.state.recaps += 1;
        Reply::Ask(Action::Speak(current.script.utterance(true)))
    }

    fn code(&mut self, press: Press, holes: usize, colours: u8) -> Reply {
        let state = &mut *self.state;
        match press {
            Press::Text(text) if text == " " || is_mark(&text) => return Reply::Ignored,
            Press::Text(text) => {
                // The rules refuse what is no colour, and so say why.
                let Some(colour) = colour_of(&text, colours) else {
                    return send(RoundCommand::Word(text));
                };
                let Some(hole) = state.next_hole(holes) else {
                    return Reply::Ignored;
                };
                state.set_peg(hole, Some(colour));
                state.typed = self.now;
            }
            Press::Backspace if !state.draft.is_empty() => {
                state.set_peg(state.hole.unwrap_or(state.draft.len() - 1), None);
            }
            Press::Enter => return send(RoundCommand::Word(state.draft.replace(EMPTY, ""))),
            // A second press on a peg holds it for the rows to come, or lets it go.
            Press::Hole(hole) if state.hole == Some(hole) => {
                state.hole = None;
                state.held ^= u8::from(state.peg_at(hole).is_some()) << hole;
            }
            Press::CopyRow(code) => {
                state.draft = code;
                state.hole = None;
            }
            Press::Hole(hole) => state.hole = Some(hole),
            Press::Drop(held, hole) => state.drop_peg(held, hole),
            _ => return Reply::Ignored,
        }
        Reply::Edited
    }

    /// Adds one grapheme to a draft that has room for so many.
    fn add(&mut self, text: &str, room: usize) -> Reply {
        if is_mark(text) {
            return self.join_mark(text);
        }
        let longer = self.state.draft.clone() + self.language.symbol(text).shown.as_str();
        if graphemes(&longer).count() > room {
            return Reply::Ignored;
        }

        self.state.draft = longer;
        self.state.typed = self.now;
        self.state.look = Look::Covered;
        Reply::Edited
    }

    /// In Hindi a vowel sign joins the letter before it. In Hebrew and Arabic it is left out.
    fn join_mark(&mut self, mark: &str) -> Reply {
        let draft = &mut self.state.draft;
        if draft.is_empty() || draft.len() > MOST_DRAFT_BYTES || self.language.is_right_to_left() {
            return Reply::Ignored;
        }
        *draft = self.language.capitals(&(draft.clone() + mark));
        Reply::Edited
    }

    fn erase(&mut self) -> Reply {
        let draft = &mut self.state.draft;
        let Some(last) = graphemes(draft).last().map(str::len) else {
            return Reply::Ignored;
        };
        draft.truncate(draft.len() - last);
        Reply::Edited
    }

    fn enter(&self) -> Reply {
        send(RoundCommand::Word(self.state.draft.clone()))
    }

    fn toggle_phrase(&mut self) -> Reply {
        self.state.is_typing_phrase = !self.state.is_typing_phrase;
        self.state.draft.clear();
        Reply::Edited
    }
}

/// A colour is typed by its initial, by its key in the interface's language, or by its place in the tray.
fn colour_of(text: &str, colours: u8) -> Option<Colour> {
    let is_meant = |colour: &Colour| {
        colour.initial().eq_ignore_ascii_case(text)
            || text == digit_of(*colour)
            || text.to_uppercase() == colour_key(*colour)
    };
    Colour::first(colours).find(is_meant)
}
