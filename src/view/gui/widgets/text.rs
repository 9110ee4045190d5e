//! Text: in the flow of a page, or fitted into a given space.

use std::sync::Arc;

use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Label, Painter, Rect, Response, Ui, Vec2, WidgetInfo,
    accesskit::{Live, Role},
    text::LayoutJob,
};

use super::{access::describe, bidi};
use crate::{view::gui::theme, wording::say};

const SMALLEST: f32 = 11.0;

pub fn no_font() -> String {
    say!("no-font")
}

pub fn can_draw(ui: &Ui, text: &str) -> bool {
    text.is_ascii() || ui.fonts_mut(|fonts| fonts.has_glyphs(&theme::bold(theme::BODY), text))
}

/// Text that wraps in the flow of a page.
fn flowing(ui: &mut Ui, text: &str, font: FontId, ink: Color32) -> Response {
    let job = LayoutJob::simple(text.to_owned(), font, ink, ui.available_width());
    let response = ui.add(Label::new(bidi::lay_out(ui, job)));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    flowing(ui, text, theme::bold(theme::LARGE), theme::palette(ui).ink)
}

/// For a sentence that may hold a player's own text.
pub fn label(ui: &mut Ui, text: &str) -> Response {
    flowing(ui, text, theme::text(theme::BODY), theme::palette(ui).ink)
}

pub fn note(ui: &mut Ui, text: &str) -> Response {
    flowing(
        ui,
        text,
        theme::text(theme::SMALL),
        theme::palette(ui).soft_ink,
    )
}

pub fn warning(ui: &mut Ui, text: &str) {
    announce(&flowing(
        ui,
        text,
        theme::text(theme::BODY),
        theme::palette(ui).warning_ink,
    ));
}

pub fn one_line(ui: &Ui, text: &str) -> Arc<Galley> {
    let job = LayoutJob::simple_singleline(
        text.to_owned(),
        theme::text(theme::BODY),
        theme::palette(ui).ink,
    );
    bidi::lay_out(ui, job)
}

/// How wide the text is on one line.
pub fn width_of(ui: &Ui, text: String, font: FontId) -> f32 {
    let galley = ui.painter().layout_no_wrap(text, font, theme::UNTINTED);
    galley.size().x
}

/// Has a screen reader say this text whenever it changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Wraps the text, and shrinks it until it fits. At the smallest readable size its end is cut.
pub fn fitted(
    painter: &Painter,
    text: &str,
    mut font: FontId,
    room: Vec2,
    align: Align,
) -> Arc<Galley> {
    loop {
        let mut job = LayoutJob::simple(
            text.to_owned(),
            font.clone(),
            Color32::PLACEHOLDER,
            room.x.max(1.0),
        );
        job.halign = align;
        let is_last = font.size <= SMALLEST;
        if is_last {
            job.wrap.max_rows =
                ((room.y / painter.fonts_mut(|fonts| fonts.row_height(&font))) as usize).max(1);
        }
        let galley = bidi::lay_out(painter.ctx(), job);
        let breaks_a_word = || {
            let ends = galley
                .rows
                .iter()
                .rev()
                .skip(1)
                .filter(|row| !row.ends_with_newline);
            ends.filter_map(|row| row.glyphs.last())
                .any(|last| last.chr.is_alphabetic() && last.chr < '\u{590}')
        };
        if is_last || galley.size().y <= room.y && !breaks_a_word() {
            return galley;
        }
        font.size = (font.size * 0.92).floor().max(SMALLEST);
    }
}

/// Paints fitted text in a rectangle, and returns the part that it takes.
pub fn write(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) -> Rect {
    let galley = fitted(painter, text, font, rect.size(), align.x());
    let taken = align.align_size_within_rect(galley.size(), rect);
    painter.galley(taken.min - galley.rect.min.to_vec2(), galley, ink);
    taken
}

/// As [`write`], and named for screen readers.
pub fn label_at(
    ui: &mut Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) -> Response {
    write(ui.painter(), rect, align, text, font, ink);
    describe(ui, rect, Role::Label, text)
}

/// A name, with a smaller line under it.
pub fn titled(ui: &mut Ui, rect: Rect, title: &str, detail: &str) {
    let (palette, (upper, lower)) = (theme::palette(ui), rect.split_top_bottom_at_fraction(0.55));
    write(
        ui.painter(),
        upper,
        Align2::LEFT_BOTTOM,
        title,
        theme::bold(theme::BODY + 1.0),
        palette.ink,
    );
    write(
        ui.painter(),
        lower,
        Align2::LEFT_TOP,
        detail,
        theme::text(theme::SMALL),
        palette.soft_ink,
    );
    describe(ui, rect, Role::Label, &format!("{title}, {detail}"));
}
