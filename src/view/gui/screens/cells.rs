//! The fields of a list that both the editor and the preview let a player type in.

use eframe::egui::{Align2, Id, Response, TextBuffer, TextEdit, Ui, vec2};

use crate::{
    controller::Field,
    model::{Language, is_picture, is_right_to_left},
    view::gui::{
        art::{Picture, theme},
        widgets,
    },
    wording::{self, grouped, say},
};

const LONGEST_NAME: usize = 60;
/// The share of a row's width that its word takes.
const WORD_SHARE: f32 = 0.38;

pub fn id(row: usize, field: Field) -> Id {
    Id::unique(("cell", row, field))
}

/// The field for the list's name. Returns the new name, if it was changed.
pub fn name(ui: &mut Ui, name: &str, width: f32) -> Option<String> {
    let mut name = name.to_owned();
    let edit = TextEdit::singleline(&mut name)
        .hint_text(say!("list-name-hint"))
        .char_limit(LONGEST_NAME);
    widgets::field(ui, &say!("list-name"), edit, width)
        .changed()
        .then_some(name)
}

/// A row's number, word and hint, leaving room for so many controls after them.
pub fn row<'a>(
    ui: &mut Ui,
    row: usize,
    controls: u8,
    text: impl Fn(Field) -> &'a str,
) -> [(Field, String, Response); 2] {
    let number = row + 1;
    let number_width = if widgets::is_narrow(ui) {
        theme::LARGE
    } else {
        theme::BAR
    };
    let (_, rect) = ui.allocate_space(vec2(number_width, theme::CONTROL));
    widgets::write(
        ui.painter(),
        rect,
        Align2::RIGHT_CENTER,
        &grouped(number),
        theme::text(theme::SMALL),
        theme::palette(ui).soft_ink,
    );

    let width =
        ui.available_width() - f32::from(controls) * (theme::CONTROL + theme::GAP) - theme::GAP;
    let word_share = if widgets::is_narrow(ui) {
        0.5
    } else {
        WORD_SHARE
    };

    let word = Cell {
        row,
        field: Field::Word,
        name: say!("cell-word", number),
        prompt: say!("cell-word-hint"),
        width: width * word_share,
    };
    let hint = Cell {
        row,
        field: Field::Hint,
        name: say!("cell-hint", number),
        prompt: say!("cell-hint-hint"),
        width: width * (1.0 - word_share),
    };
    [
        word.show(ui, text(Field::Word)),
        hint.show(ui, text(Field::Hint)),
    ]
}

/// One field of a row.
struct Cell {
    row: usize,
    field: Field,
    /// What a screen reader calls it.
    name: String,
    /// What it shows while it is empty.
    prompt: String,
    width: f32,
}

impl Cell {
    /// Shows the field, and returns it with its text after this frame's typing.
    fn show(self, ui: &mut Ui, text: &str) -> (Field, String, Response) {
        let id = id(self.row, self.field);
        let picture = if self.field == Field::Hint && is_picture(text) {
            Picture::of_hint(text)
        } else {
            None
        };

        // A field shows what was typed, in that order, while it is edited, so that its cursor stays true.
        let reads_differently = picture.is_some() || text.contains(is_right_to_left);
        let is_read = reads_differently && !ui.memory(|memory| memory.has_focus(id));
        // The system may have no font for an emoji, so its drawing stands in for it.
        let mut as_read = |ui: &Ui, text: &dyn TextBuffer, _| {
            let shown = if picture.is_some() {
                " "
            } else {
                text.as_str()
            };
            widgets::one_line(ui, shown)
        };

        let mut text = text.to_owned();
        let mut edit = TextEdit::singleline(&mut text)
            .id(id)
            .hint_text(self.prompt)
            .char_limit(self.field.longest());
        if is_read {
            edit = edit.layouter(&mut as_read);
        }
        let response = widgets::field(ui, &self.name, edit, self.width);

        if let Some(picture) = picture {
            let centre = response.rect.left_center() + vec2(theme::BAR, 0.0);
            picture.stamp(ui.painter(), centre, theme::TITLE, theme::UNTINTED);
        }
        (self.field, text, response)
    }
}

/// The languages as a menu, after the choice that leaves it to be guessed.
pub fn languages<T>(guessed: String, value: impl Fn(Language) -> T) -> Vec<(Option<T>, String)> {
    let mut languages = Language::ALL;
    languages.sort_by_key(|&language| language == Language::Other);
    let named =
        languages.map(|language| (Some(value(language)), wording::rules::language(language)));
    [(None, guessed)].into_iter().chain(named).collect()
}
