//! The secret of a letter game, laid out in lines that break between words.

use std::mem;

use eframe::egui::{Align2, Color32, Rect, Ui, Vec2, accesskit::Role, pos2, vec2};

use super::View;
use crate::{
    model::{Clue, Language, Model, Slot, Status, graphemes},
    view::gui::{art::theme, widgets},
    wording::say,
};

/// A line's height, as a share of a letter's width.
const HEIGHT: f32 = 1.2;
/// The width of a space or a punctuation mark, in letters.
const NARROW: f32 = 0.5;
const WIDEST_LETTER: f32 = 54.0;
/// Rather than letters narrower than this, a long word is broken.
const NARROWEST_LETTER: f32 = 18.0;
/// The seconds that a letter takes to come in.
const ARRIVAL_SECONDS: f32 = 0.3;
/// The seconds over which the starts of several letters are spread, at most.
const SPREAD_SECONDS: f32 = 0.6;
/// The seconds between one found letter and the next, if there are few enough.
const STAGGER_SECONDS: f32 = 0.08;
/// The seconds after a loss before the missed letters start to come in.
const LOSS_DELAY: f32 = 0.4;

/// A slot's width, in letters.
fn width(slot: &Slot) -> f32 {
    match slot {
        Slot::Other(text) if !text.starts_with(char::is_numeric) => NARROW,
        _ => 1.0,
    }
}

fn is_space(slot: &Slot) -> bool {
    slot.text() == Some(" ")
}

#[derive(Default)]
struct Line {
    /// The indices of its slots.
    places: Vec<usize>,
    /// Its width, in letters.
    width: f32,
}

impl Line {
    fn drop_final_space(&mut self, slots: &[Slot]) {
        let last = self.places.last();
        if last.is_some_and(|&place| is_space(&slots[place])) {
            self.places.pop();
            self.width -= NARROW;
        }
    }
}

/// Breaks the slots into lines of `room` letters.
fn lines(slots: &[Slot], room: f32) -> Vec<Line> {
    let places: Vec<usize> = (0..slots.len()).collect();
    let inked_width = |place: usize| -> f32 {
        let slot = &slots[place];
        if is_space(slot) { 0.0 } else { width(slot) }
    };

    let mut lines: Vec<Line> = Vec::new();
    let mut line = Line::default();
    for word in places.split_inclusive(|&place| is_space(&slots[place])) {
        let word_width: f32 = word.iter().copied().map(inked_width).sum();
        for (index, &place) in word.iter().enumerate() {
            // A word's first letter asks for room for all of it.
            let needed = if index == 0 {
                word_width
            } else {
                inked_width(place)
            };
            let overflows = line.width > 0.0 && needed > 0.0 && line.width + needed > room;
            if overflows {
                lines.push(mem::take(&mut line));
            }

            line.places.push(place);
            line.width += width(&slots[place]);
        }
    }
    lines.push(line);

    for line in &mut lines {
        line.drop_final_space(slots);
    }
    lines
}

/// The greatest width of letter at which the slots fit `room`, and their lines at that width.
fn fit(slots: &[Slot], room: Vec2) -> (f32, Vec<Line>) {
    let longest_word = slots
        .split(is_space)
        .map(|word| word.iter().map(width).sum::<f32>())
        .fold(1.0, f32::max);
    let mut letter = (room.x / longest_word)
        .clamp(NARROWEST_LETTER, WIDEST_LETTER)
        .floor();

    loop {
        let lines = lines(slots, room.x / letter);
        let fits = lines.len() as f32 * letter * HEIGHT <= room.y;
        if fits || letter <= theme::GAP {
            return (letter, lines);
        }
        letter -= 1.0;
    }
}

/// Each slot's place, as large as fits, centred in `room`. A space at a line's end has none.
pub fn arrange(slots: &[Slot], room: Rect, language: Language) -> Vec<(usize, Rect)> {
    let (letter, lines) = fit(slots, room.size());

    let mut places = Vec::new();
    let mut top = room.center().y - lines.len() as f32 * letter * HEIGHT / 2.0;
    for line in lines {
        let mut left = room.center().x - line.width * letter / 2.0;
        for place in line.places {
            let size = vec2(width(&slots[place]), HEIGHT) * letter;
            let rect = Rect::from_min_size(pos2(left, top), size).shrink(letter * 0.05);
            places.push((place, widgets::mirrored(rect, room, language)));
            left += size.x;
        }
        top += letter * HEIGHT;
    }
    places
}

/// One letter's place, for a style to paint.
pub struct Letter<'a> {
    pub rect: Rect,
    /// The letter, or nothing while it is hidden.
    pub text: &'a str,
    pub lettering: widgets::Lettering<'a>,
    /// Whether it has not been found: the round was lost, or it is only typed so far.
    pub missed: bool,
    /// How far it has come in, from 0 to 1.
    pub arrived: f32,
}

/// Lays out the phrase. `paint` paints each letter, and what is no letter is written in `ink`.
pub fn show(
    ui: &mut Ui,
    room: Rect,
    view: &View<'_>,
    ink: Color32,
    paint: impl Fn(&Ui, Letter<'_>),
) {
    let slots = view.model.slots();
    let secret = view.model.hidden();
    let secret: Vec<&str> = graphemes(&secret).collect();
    let newest = newest_places(view.model, slots.len());
    let is_filling = view.state.is_typing_phrase && super::places::fills_in_place(view.model);
    let is_lost = view.model.status() == Status::Lost;
    let shake = Vec2::X * view.clock.wobble(view.state.refused, 0.35, 3.0) * theme::GAP;

    let mut number = 0usize;
    for (place, rect) in arrange(&slots, room, view.model.rules().language()) {
        let (text, missed) = match &slots[place] {
            Slot::Other(text) => {
                let centre = rect.center() + shake;
                let font = theme::bold(rect.height() * 0.65);
                ui.painter()
                    .text(centre, Align2::CENTER_CENTER, text, font, ink);
                continue;
            }
            Slot::Letter(text) => (text.as_str(), false),
            Slot::Hidden if is_lost => (secret.get(place).copied().unwrap_or_default(), true),
            Slot::Hidden if is_filling && let Some(typed) = view.state.letter_at(place) => {
                (typed, true)
            }
            Slot::Hidden => ("", false),
        };

        let arrived = if missed && is_lost {
            missed_arrival(view, place, slots.len())
        } else {
            found_arrival(view, place, &newest)
        };
        let letter = Letter {
            rect: rect.translate(shake),
            text,
            lettering: widgets::Lettering::of(ui, text, view.has_capital_at(place)),
            missed,
            arrived,
        };
        paint(ui, letter);

        number += 1;
        let ends_word = slots.get(place + 1).is_some_and(is_space);
        widgets::describe(ui, rect, Role::Image, &name(number, text, ends_word));
    }
}

/// The places that the latest turn revealed, of `count` in all.
fn newest_places(model: &dyn Model, count: usize) -> Vec<usize> {
    match model.turns().last().map(|turn| &turn.clue) {
        Some(Clue::Places(places)) => places.iter().map(|&(place, _)| place).collect(),
        Some(Clue::Phrase(true)) => (0..count).collect(),
        _ => Vec::new(),
    }
}

/// How far a found letter has come in. The newest come one after another.
fn found_arrival(view: &View<'_>, place: usize, newest: &[usize]) -> f32 {
    let Some(order) = newest.iter().position(|&found| found == place) else {
        return 1.0;
    };

    let stagger = STAGGER_SECONDS.min(SPREAD_SECONDS / newest.len() as f32);
    let delay = stagger * order as f32;
    view.clock
        .progress(view.state.played, delay, ARRIVAL_SECONDS)
}

/// How far a missed letter has come in, as they sweep along the `count` places.
fn missed_arrival(view: &View<'_>, place: usize, count: usize) -> f32 {
    let delay = LOSS_DELAY + SPREAD_SECONDS * place as f32 / count as f32;
    view.clock.progress(view.state.paid, delay, ARRIVAL_SECONDS)
}

/// What a screen reader calls a letter's place.
fn name(number: usize, text: &str, ends_word: bool) -> String {
    let letter = if text.is_empty() {
        say!("phrase-hidden")
    } else {
        text.to_owned()
    };
    say!("phrase-letter", number, letter, ends_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::shared::notation::shape_of;

    #[test]
    fn hebrew_starts_at_the_right() {
        let room = Rect::from_min_size(pos2(0.0, 0.0), vec2(400.0, 80.0));
        let lefts = |language| {
            arrange(&shape_of("2 3"), room, language)
                .into_iter()
                .map(|(_, tile)| tile.left())
        };
        assert!(lefts(Language::English).is_sorted() && lefts(Language::Hebrew).rev().is_sorted());
    }

    #[test]
    fn lines_break_between_words_and_inside_one_only_if_it_is_too_long() {
        let broken = |lengths, room| {
            lines(&shape_of(lengths), room)
                .into_iter()
                .map(|line| line.places.len())
                .collect::<Vec<_>>()
        };
        assert_eq!(broken("4 5", 9.5), [10]);
        assert_eq!(broken("4 5", 9.0), [4, 5]);
        assert_eq!(broken("2 12", 8.0), [2, 8, 4]);
    }
}
