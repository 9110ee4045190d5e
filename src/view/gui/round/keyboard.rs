//! The on-screen keyboard, and Code Maker's tray of colours.

use eframe::egui::{Align2, Rect, Response, Sense, Ui, Vec2, accesskit::Role, pos2, vec2};

use super::{
    RoundState, holes, layouts, places,
    press::{Press, digit_of},
};
use crate::{
    controller::{CurrentRound, KeyOrder},
    model::{Colour, Glyph, GuessKind, Mark, SpellingRule},
    view::gui::{
        art::{Picture, symbol, theme},
        widgets,
        widgets::Lettering,
    },
    wording::{self, say},
};

/// The gap between keys.
const KEY_GAP: f32 = 5.0;
/// The colours whose names are all shown, or none.
const USUAL_COLOURS: u8 = 6;

#[derive(Clone, Copy)]
enum Key {
    Letter(Glyph),
    /// A letter of a spelling, which is small unless Shift is down.
    Cased {
        capital: Glyph,
        typed: Glyph,
    },
    Shift {
        is_down: bool,
    },
    Peg(Colour),
    Enter,
    Backspace,
    Space,
    Phrase,
    Say {
        is_slow: bool,
    },
    Look,
}

impl Key {
    /// Its width, in letter keys.
    fn width(self, among_pegs: bool) -> f32 {
        match self {
            Self::Letter(_) | Self::Cased { .. } | Self::Peg(_) | Self::Shift { .. } => 1.0,
            Self::Enter | Self::Backspace if among_pegs => 1.0,
            Self::Enter | Self::Backspace | Self::Space => 1.5,
            Self::Phrase => 3.0,
            Self::Say { .. } | Self::Look => 3.5,
        }
    }

    fn press(self) -> Press {
        match self {
            Self::Letter(letter) | Self::Cased { typed: letter, .. } => {
                Press::Text(letter.to_string())
            }
            Self::Shift { .. } => Press::Shift,
            Self::Peg(colour) => Press::Text(colour.initial().to_owned()),
            Self::Space => Press::Text(" ".to_owned()),
            Self::Enter => Press::Enter,
            Self::Backspace => Press::Backspace,
            Self::Phrase => Press::Phrase,
            Self::Say { is_slow } => Press::Say { is_slow },
            Self::Look => Press::Look,
        }
    }
}

pub struct Keyboard {
    rows: Vec<Vec<Key>>,
    /// From one letter key to the next.
    pitch: Vec2,
    /// Whether a line above the keys shows the phrase being spelled.
    has_phrase_line: bool,
}

fn has_pegs(row: &[Key]) -> bool {
    row.iter().any(|key| matches!(key, Key::Peg(_)))
}

fn width(row: &[Key]) -> f32 {
    row.iter().map(|key| key.width(has_pegs(row))).sum()
}

/// The distance from one letter key to the next, such that all the rows fit `room`.
fn key_pitch(rows: &[Vec<Key>], room: Vec2, tallest: f32) -> Vec2 {
    let is_one_row = rows.len() == 1;
    let widest_row = rows.iter().map(|row| width(row)).fold(1.0, f32::max);
    let share_of_height = if is_one_row {
        0.14
    } else {
        0.085_f32.min(0.42 / rows.len() as f32)
    };
    let mut fitting = vec2((room.x - theme::PAD) / widest_row, room.y * share_of_height);
    if room.x < theme::NARROW {
        // A finger needs all the width, and a control's height unless that would leave the board too little.
        fitting.x = (room.x - theme::LIP) / widest_row;
        fitting.y = fitting
            .y
            .max(tallest.min(room.y * 0.46 / rows.len() as f32));
    }

    let stretch = if is_one_row { 2.0 } else { 1.3 };
    let largest_key = vec2(
        tallest.max(theme::KEY * stretch),
        if is_one_row {
            tallest
        } else {
            tallest.min(theme::BAR)
        },
    );
    fitting.min(largest_key + Vec2::splat(KEY_GAP)).floor()
}

/// The colours, in two rows if one would make them too narrow for a finger.
fn tray(colours: u8, width: f32) -> Vec<Vec<Key>> {
    let pegs: Vec<Key> = Colour::first(colours).map(Key::Peg).collect();
    let fits_one_row = (f32::from(colours) + 2.0) * theme::CONTROL <= width;
    let length = if fits_one_row {
        pegs.len()
    } else {
        (pegs.len() + 2).div_ceil(2)
    };
    pegs.chunks(length).map(<[Key]>::to_vec).collect()
}

/// Gives the letters their case, and adds Shift and the ways to get the word.
fn add_spelling_keys(rows: &mut Vec<Vec<Key>>, current: &CurrentRound, state: &RoundState) {
    let rules = current.model().rules();
    for key in rows.iter_mut().flatten() {
        if let Key::Letter(capital) = *key {
            let small = rules
                .language()
                .lower_case(capital.as_str())
                .chars()
                .collect();
            *key = Key::Cased {
                capital,
                typed: if state.is_shifted { capital } else { small },
            };
        }
    }
    if rules.spelling_rule() == SpellingRule::Capitals
        && let Some(row) = rows.iter_mut().nth_back(1)
    {
        row.insert(
            0,
            Key::Shift {
                is_down: state.is_shifted,
            },
        );
    }

    let mut helpers = Vec::new();
    if !state.is_silent {
        helpers.extend([Key::Say { is_slow: false }, Key::Say { is_slow: true }]);
    }
    if current.may_look() && (state.is_silent || !current.is_test()) {
        helpers.push(Key::Look);
    }
    if !helpers.is_empty() {
        rows.insert(0, helpers);
    }
}

impl Keyboard {
    pub fn new(current: &CurrentRound, order: KeyOrder, state: &RoundState, room: Vec2) -> Self {
        let rules = current.model().rules();
        let (mut rows, tallest): (Vec<Vec<Key>>, f32) =
            if let GuessKind::Code { colours, .. } = rules.guess_kind() {
                (tray(colours, room.x), theme::KEY * 1.5)
            } else {
                let letters = layouts::rows(&current.keys, order, rules.language())
                    .into_iter()
                    .map(|row| row.into_iter().map(Key::Letter).collect())
                    .collect();
                (letters, theme::KEY)
            };

        if let Some(last) = rows.last_mut() {
            if rules.has_whole_guesses() || state.is_typing_phrase {
                last.insert(0, Key::Backspace);
                if state.is_typing_phrase || rules.is_spelling() {
                    last.push(Key::Space);
                }
                last.push(Key::Enter);
            } else if rules.phrase_cost().is_some() {
                last.push(Key::Phrase);
            }
        }

        if rules.is_spelling() {
            add_spelling_keys(&mut rows, current, state);
        }

        Self {
            pitch: key_pitch(&rows, room, tallest),
            rows,
            has_phrase_line: state.is_typing_phrase,
        }
    }

    pub fn height(&self) -> f32 {
        (self.rows.len() + usize::from(self.has_phrase_line)) as f32 * self.pitch.y
            + theme::GAP
            + KEY_GAP
    }

    pub fn show(&self, ui: &mut Ui, current: &CurrentRound, state: &RoundState) -> Option<Press> {
        let marks = current.round().key_marks();
        let has_rows = current.model().rules().has_rows();
        let middle = ui.max_rect().center().x;
        let mut top = ui.max_rect().top() + KEY_GAP;
        let mut pressed = None;

        if self.has_phrase_line {
            let is_untouched = places::fills_in_place(current.model())
                && state.blanks(current.model()).0.is_empty();
            let typed = if is_untouched { "" } else { &state.draft };
            let is_cancelled = self.show_phrase_line(ui, top, current, typed);
            if is_cancelled {
                pressed = Some(Press::Phrase);
            }
            top += self.pitch.y;
        }

        for row in &self.rows {
            let mut left = (middle - width(row) * self.pitch.x / 2.0).round();
            for &key in row {
                let size = self.pitch * vec2(key.width(has_pegs(row)), 1.0);
                let rect = Rect::from_min_size(pos2(left, top), size);
                left += size.x;

                let mark = match key {
                    Key::Letter(letter) => marks.get(&letter).copied(),
                    _ => None,
                };
                let clicked = show_key(ui, rect, key, mark, has_rows);
                if clicked && pressed.is_none() {
                    pressed = Some(key.press());
                }
            }
            top += self.pitch.y;
        }
        pressed
    }

    /// Shows the phrase being spelled, and returns whether the key that cancels it was clicked.
    fn show_phrase_line(&self, ui: &mut Ui, top: f32, current: &CurrentRound, draft: &str) -> bool {
        let centre = pos2(ui.max_rect().center().x, top + self.pitch.y / 2.0);
        let line_width = ui.max_rect().width().min(theme::COLUMN * 0.75) - theme::PAD;
        let line = Rect::from_center_size(centre, vec2(line_width, self.pitch.y));
        let (text, cancel) =
            line.split_left_right_at_x(line.right() - self.pitch.x.max(theme::CONTROL));

        draft_line(ui, text.shrink(KEY_GAP / 2.0), current, draft);
        command_key(
            ui,
            cancel,
            &say!("key-letters"),
            Some(symbol::CROSS),
            theme::NAVY_BUTTON,
        )
    }
}

/// Shows a key of any kind, and returns whether it was clicked.
fn show_key(ui: &mut Ui, rect: Rect, key: Key, mark: Option<Mark>, has_rows: bool) -> bool {
    match key {
        Key::Letter(letter) => letter_key(ui, rect, letter, letter.as_str().into(), mark, has_rows),
        Key::Cased { capital, typed } => letter_key(
            ui,
            rect,
            capital,
            Lettering::Written(typed.as_str()),
            None,
            false,
        ),
        Key::Shift { is_down } => {
            let swatch = if is_down {
                theme::PARCHMENT
            } else {
                theme::NAVY_BUTTON
            };
            command_key(ui, rect, &say!("key-shift"), Some(symbol::SHIFT), swatch)
        }
        Key::Peg(colour) => peg_key(ui, rect, colour),
        Key::Enter => command_key(
            ui,
            rect,
            &say!("key-enter"),
            Some(symbol::ENTER),
            theme::GOLD,
        ),
        Key::Backspace => command_key(
            ui,
            rect,
            &say!("key-backspace"),
            Some(symbol::BACKSPACE),
            theme::NAVY_BUTTON,
        ),
        Key::Space => {
            let symbol = widgets::is_narrow(ui).then_some(symbol::SPACE);
            command_key(ui, rect, &say!("key-space"), symbol, theme::NAVY_BUTTON)
        }
        Key::Phrase => command_key(ui, rect, &say!("key-phrase"), None, theme::GOLD),
        Key::Say { is_slow: false } => helper_key(ui, rect, &say!("key-say"), symbol::SOUND),
        Key::Say { is_slow: true } => helper_key(ui, rect, &say!("key-say-slowly"), symbol::SNAIL),
        Key::Look => helper_key(ui, rect, &say!("key-look"), symbol::EYE),
    }
}

/// Paints a key, and returns its face. The gap round it is part of the key, so no press falls between two.
fn key_face(ui: &Ui, response: &Response, swatch: theme::Swatch) -> Rect {
    let gap = vec2(KEY_GAP.min(response.rect.width() * 0.1), KEY_GAP);
    widgets::pressable(
        ui,
        &response
            .clone()
            .with_new_rect(response.rect.shrink2(gap / 2.0)),
        swatch,
    )
}

fn draft_line(ui: &mut Ui, rect: Rect, current: &CurrentRound, draft: &str) {
    let cost = current.model().rules().phrase_cost().unwrap_or_default();
    let prompt = say!("keyboard-spell", cost);
    let (shown, font) = if draft.is_empty() {
        (prompt, theme::text(theme::BODY))
    } else {
        (draft.to_owned(), theme::bold(theme::LARGE))
    };

    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::PARCHMENT.fill);
    widgets::write(
        ui.painter(),
        rect.shrink2(vec2(theme::GAP, 0.0)),
        Align2::CENTER_CENTER,
        &shown,
        font,
        theme::PARCHMENT.ink,
    );

    let label = widgets::describe(ui, rect, Role::Label, shown.trim_end_matches('_'));
    widgets::announce(&label);
}

fn letter_key(
    ui: &mut Ui,
    rect: Rect,
    letter: Glyph,
    shown: Lettering<'_>,
    mark: Option<Mark>,
    has_rows: bool,
) -> bool {
    let response = widgets::spot(ui, rect, Sense::click());
    let swatch = match mark {
        None => theme::PARCHMENT,
        Some(Mark::Absent) => theme::SPENT_KEY,
        Some(mark) => theme::mark(mark),
    };
    let face = key_face(ui, &response, swatch);
    widgets::engrave(ui.painter(), face, shown, swatch.ink, mark);

    let name = match mark {
        None => say!("key-letter", letter = letter.as_str()),
        Some(Mark::Exact) if !has_rows => say!("key-found", letter = letter.as_str()),
        Some(mark) => say!(
            "key-marked",
            letter = letter.as_str(),
            mark = wording::rules::mark(mark)
        ),
    };
    widgets::present(ui, &response, Role::Button, &name, None);
    response.clicked()
}

fn peg_key(ui: &mut Ui, rect: Rect, colour: Colour) -> bool {
    let response = widgets::spot(ui, rect, Sense::click_and_drag());
    holes::offer(&response, colour, None);
    let face = key_face(ui, &response, theme::NAVY_BUTTON);

    let (above, name) = face.split_top_bottom_at_y(face.bottom() - theme::BODY - theme::LINE);
    widgets::peg(
        ui.painter(),
        above.center() + vec2(0.0, theme::LINE),
        above.size().min_elem() * 0.42,
        colour,
    );

    let at_size = |text, size| {
        ui.painter()
            .layout_no_wrap(text, theme::bold(size), theme::NAVY_BUTTON.ink)
    };
    let fits = |&size: &f32| {
        Colour::first(USUAL_COLOURS)
            .chain([colour])
            .all(|colour| at_size(colour.to_string(), size).size().x <= name.width())
    };
    // Where the names do not fit, the keys that type the colours stand for them.
    let label = match [theme::SMALL - 1.0, theme::SMALL - 3.0]
        .into_iter()
        .find(fits)
    {
        Some(size) => at_size(colour.to_string(), size),
        None => at_size(digit_of(colour), theme::SMALL - 1.0),
    };
    ui.painter().galley(
        name.center() - label.size() / 2.0,
        label,
        theme::NAVY_BUTTON.ink,
    );

    widgets::present(ui, &response, Role::Button, &colour.to_string(), None);
    response.clicked()
}

fn command_key(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    symbol: Option<Picture>,
    swatch: theme::Swatch,
) -> bool {
    let response = widgets::spot(ui, rect, Sense::click());
    let face = key_face(ui, &response, swatch);

    match symbol {
        Some(symbol) => symbol.stamp(
            ui.painter(),
            face.center(),
            (face.height() * 0.7).min(theme::TITLE),
            swatch.ink,
        ),
        None => {
            _ = widgets::write(
                ui.painter(),
                face,
                Align2::CENTER_CENTER,
                name,
                theme::bold(theme::BODY),
                swatch.ink,
            );
        }
    }

    widgets::present(ui, &response, Role::Button, name, None);
    response.clicked()
}

/// A key with a picture as well as a name, for a child who cannot yet read that.
fn helper_key(ui: &mut Ui, rect: Rect, name: &str, symbol: Picture) -> bool {
    let response = widgets::spot(ui, rect, Sense::click());
    let swatch = theme::CORAL;
    let face = key_face(ui, &response, swatch);

    // On a phone the name needs the key's whole width.
    let inside = face.shrink2(vec2(theme::LIP, 0.0));
    let (picture, words) = if widgets::is_narrow(ui) {
        inside.split_top_bottom_at_y(face.bottom() - theme::BODY)
    } else {
        inside.split_left_right_at_x(face.left() + face.height() * 0.9 + theme::LIP)
    };
    let size = picture.height().min(face.height() * 0.7);
    symbol.stamp(ui.painter(), picture.center(), size, swatch.ink);
    widgets::write(
        ui.painter(),
        words,
        Align2::CENTER_CENTER,
        name,
        theme::bold(theme::BODY),
        swatch.ink,
    );

    widgets::present(ui, &response, Role::Button, name, None);
    response.clicked()
}
