//! The fields of a list that both the editor and the preview let a player type in.

use eframe::egui::{Align2, Id, Response, TextBuffer, TextEdit, Ui, vec2};

use crate::{
    controller::Field,
    model::is_right_to_left,
    view::{
        gui::{art::Picture, theme, widgets},
        pictures::is_picture,
    },
    wording::{grouped, say},
};

pub fn id(row: usize, field: Field) -> Id {
    Id::unique(("cell", row, field))
}

/// The new name, if it was changed.
pub fn name(ui: &mut Ui, name: &str, width: f32) -> Option<String> {
    let mut name = name.to_owned();
    let edit = TextEdit::singleline(&mut name)
        .hint_text(say!("list-name-hint"))
        .char_limit(60);
    widgets::field(ui, &say!("list-name"), edit, width)
        .changed()
        .then_some(name)
}

/// A row's number, word and hint, leaving room for one control after them.
pub fn row<'a>(
    ui: &mut Ui,
    row: usize,
    text: impl Fn(Field) -> &'a str,
) -> [(Field, String, Response); 2] {
    let number = row + 1;
    let (_, rect) = ui.allocate_space(vec2(theme::BAR, theme::CONTROL));
    widgets::write(
        ui.painter(),
        rect,
        Align2::RIGHT_CENTER,
        &grouped(number),
        theme::text(theme::SMALL),
        theme::palette(ui).soft_ink,
    );
    let width = ui.available_width() - theme::CONTROL - 2.0 * theme::GAP;
    [
        (
            Field::Word,
            say!("cell-word", number),
            say!("cell-word-hint"),
            0.38,
        ),
        (
            Field::Hint,
            say!("cell-hint", number),
            say!("cell-hint-hint"),
            0.62,
        ),
    ]
    .map(|(field, name, prompt, share)| {
        let mut text = text(field).to_owned();
        let picture = (field == Field::Hint && is_picture(&text))
            .then(|| Picture::of_hint(&text))
            .flatten();
        // A field shows what was typed, in that order, while it is edited, so that its cursor stays true.
        let is_read = (picture.is_some() || text.contains(is_right_to_left))
            && !ui.memory(|memory| memory.has_focus(id(row, field)));
        // The system may have no font for an emoji, so its drawing stands in for it.
        let mut as_read = |ui: &Ui, text: &dyn TextBuffer, _| {
            widgets::one_line(ui, picture.map_or(text.as_str(), |_| " "))
        };
        let edit = TextEdit::singleline(&mut text);
        let edit = if is_read {
            edit.layouter(&mut as_read)
        } else {
            edit
        }
        .id(id(row, field))
        .hint_text(prompt)
        .char_limit(field.longest());
        let response = widgets::field(ui, &name, edit, width * share);
        if let Some(picture) = picture {
            let centre = response.rect.left_center() + vec2(theme::BAR, 0.0);
            picture.stamp(ui.painter(), centre, theme::TITLE, theme::UNTINTED);
        }
        (field, text, response)
    })
}
