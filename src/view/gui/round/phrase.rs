//! The secret of a letter game, laid out in lines that break between words.

use eframe::egui::{Align2, Rect, Ui, Vec2, accesskit::Role, vec2};

use super::View;
use crate::{
    model::{Clue, Language, Slot, Status, graphemes},
    view::gui::{theme, widgets},
    wording::say,
};

/// Of a letter's width.
const HEIGHT: f32 = 1.2;
const NARROW: f32 = 0.5;
const WIDEST_LETTER: f32 = 54.0;
/// Rather than letters narrower than this, a long word is broken.
const NARROWEST_LETTER: f32 = 18.0;

fn width(slot: &Slot) -> f32 {
    match slot {
        Slot::Other(text) if !text.starts_with(char::is_numeric) => NARROW,
        _ => 1.0,
    }
}

/// For each line, its slots' indices and its width in letters.
fn lines(slots: &[Slot], room: f32) -> Vec<(Vec<usize>, f32)> {
    let places: Vec<usize> = (0..slots.len()).collect();
    let mut lines = vec![(Vec::new(), 0.0)];
    for word in places.split_inclusive(|&place| slots[place].text() == Some(" ")) {
        let inked = |place: &usize| {
            if slots[*place].text() == Some(" ") {
                0.0
            } else {
                width(&slots[*place])
            }
        };
        for (index, place) in word.iter().enumerate() {
            let needed = if index == 0 {
                word.iter().map(inked).sum()
            } else {
                inked(place)
            };
            if lines
                .last()
                .is_some_and(|(_, used)| *used > 0.0 && needed > 0.0 && used + needed > room)
            {
                lines.push((Vec::new(), 0.0));
            }
            if let Some((line, used)) = lines.last_mut() {
                line.push(*place);
                *used += width(&slots[*place]);
            }
        }
    }
    for (line, used) in &mut lines {
        *used -= line
            .pop_if(|place| slots[*place].text() == Some(" "))
            .map_or(0.0, |_| NARROW);
    }
    lines
}

/// Each slot's place, as large as fits, centred in `room`. A space at a line's end has none.
pub fn arrange(slots: &[Slot], room: Rect, language: Language) -> Vec<(usize, Rect)> {
    let longest = slots
        .split(|slot| slot.text() == Some(" "))
        .map(|word| word.iter().map(width).sum())
        .fold(1.0, f32::max);
    let mut letter = (room.width() / longest)
        .clamp(NARROWEST_LETTER, WIDEST_LETTER)
        .floor();
    let lines = loop {
        let lines = lines(slots, room.width() / letter);
        if lines.len() as f32 * letter * HEIGHT <= room.height() || letter <= theme::GAP {
            break lines;
        }
        letter -= 1.0;
    };
    let mut places = Vec::new();
    let mut top = room.center().y - lines.len() as f32 * letter * HEIGHT / 2.0;
    for (line, used) in lines {
        let mut left = room.center().x - used * letter / 2.0;
        for place in line {
            let size = vec2(width(&slots[place]), HEIGHT) * letter;
            places.push((
                place,
                widgets::mirrored(
                    Rect::from_min_size((left, top).into(), size).shrink(letter * 0.05),
                    room,
                    language,
                ),
            ));
            left += size.x;
        }
        top += letter * HEIGHT;
    }
    places
}

/// One letter's place, for a style to paint.
pub struct Letter<'a> {
    pub rect: Rect,
    /// Empty while it is hidden.
    pub text: &'a str,
    /// Shown only because the round was lost.
    pub missed: bool,
    /// From 0 to 1 while it comes in.
    pub arrived: f32,
}

pub fn show(
    ui: &mut Ui,
    room: Rect,
    view: &View<'_>,
    ink: eframe::egui::Color32,
    paint: impl Fn(&Ui, Letter<'_>),
) {
    let (slots, secret, live) = (view.model.slots(), view.model.hidden(), view.live);
    let secret: Vec<&str> = graphemes(&secret).collect();
    let newest: Vec<usize> = match view.model.turns().last().map(|turn| &turn.clue) {
        Some(Clue::Places(places)) => places.iter().map(|&(place, _)| place).collect(),
        Some(Clue::Phrase(true)) => (0..slots.len()).collect(),
        _ => Vec::new(),
    };
    let shake = Vec2::X * view.clock.wobble(live.refused, 0.35, 3.0) * theme::GAP;
    let mut number = 0usize;
    for (place, rect) in arrange(&slots, room, view.model.rules().language()) {
        let (text, missed) = match &slots[place] {
            Slot::Other(text) => {
                ui.painter().text(
                    rect.center() + shake,
                    Align2::CENTER_CENTER,
                    text,
                    theme::bold(rect.height() * 0.65),
                    ink,
                );
                continue;
            }
            Slot::Letter(text) => (text.as_str(), false),
            Slot::Hidden if view.model.status() == Status::Lost => {
                (secret.get(place).copied().unwrap_or_default(), true)
            }
            Slot::Hidden => ("", false),
        };
        let arrived = match newest.iter().position(|&found| found == place) {
            _ if missed => view.clock.progress(
                live.paid,
                0.4 + 0.6 * place as f32 / slots.len() as f32,
                0.3,
            ),
            Some(order) => view.clock.progress(
                live.played,
                (0.08_f32).min(0.6 / newest.len() as f32) * order as f32,
                0.3,
            ),
            None => 1.0,
        };
        paint(
            ui,
            Letter {
                rect: rect.translate(shake),
                text,
                missed,
                arrived,
            },
        );
        number += 1;
        let ends_word = slots
            .get(place + 1)
            .is_some_and(|slot| slot.text() == Some(" "));
        let letter = if text.is_empty() {
            say!("phrase-hidden")
        } else {
            text.to_owned()
        };
        let name = say!("phrase-letter", number, letter, ends_word);
        widgets::describe(ui, rect, Role::Image, &name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::notation::shape_of;

    #[test]
    fn hebrew_starts_at_the_right() {
        let room = Rect::from_min_size(eframe::egui::Pos2::ZERO, vec2(400.0, 80.0));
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
                .map(|(line, _)| line.len())
                .collect::<Vec<_>>()
        };
        assert_eq!(broken("4 5", 9.5), [10]);
        assert_eq!(broken("4 5", 9.0), [4, 5]);
        assert_eq!(broken("2 12", 8.0), [2, 8, 4]);
    }
}
