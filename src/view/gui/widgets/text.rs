//! Text: in the flow of a page, or fitted into a given space.

use std::sync::Arc;

use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Label, Painter, Rect, Response, Ui, Vec2, WidgetInfo,
    accesskit::{Live, Role},
    text::LayoutJob,
};

use super::{access::describe, bidi};
use crate::{view::gui::art::theme, wording::say};

/// The smallest size of text that can still be read.
const SMALLEST: f32 = 11.0;
/// What each try at fitting a text leaves of its size.
const SHRINK: f32 = 0.92;
/// Where Hebrew starts in Unicode. Only in the scripts before it is text shrunk to keep a word whole.
const FIRST_HEBREW: char = '\u{590}';

/// What is said in place of text that no font can draw.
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

/// A sentence in the flow of a page, which may hold a player's own text.
pub fn label(ui: &mut Ui, text: &str) -> Response {
    flowing(ui, text, theme::text(theme::BODY), theme::palette(ui).ink)
}

pub fn note(ui: &mut Ui, text: &str) -> Response {
    let ink = theme::palette(ui).soft_ink;
    flowing(ui, text, theme::text(theme::SMALL), ink)
}

pub fn warning(ui: &mut Ui, text: &str) {
    let ink = theme::palette(ui).warning_ink;
    let response = flowing(ui, text, theme::text(theme::BODY), ink);
    announce(&response);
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

        if font.size <= SMALLEST {
            let row_height = painter.fonts_mut(|fonts| fonts.row_height(&font));
            job.wrap.max_rows = ((room.y / row_height) as usize).max(1);
            return bidi::lay_out(painter.ctx(), job);
        }

        let galley = bidi::lay_out(painter.ctx(), job);
        if galley.size().y <= room.y && !breaks_a_word(&galley) {
            return galley;
        }

        font.size = (font.size * SHRINK).floor().max(SMALLEST);
    }
}

/// Whether a row wraps straight after a letter.
fn breaks_a_word(galley: &Galley) -> bool {
    let all_but_last = galley.rows.iter().rev().skip(1);
    all_but_last
        .filter(|row| !row.ends_with_newline)
        .filter_map(|row| row.glyphs.last())
        .any(|last| last.chr.is_alphabetic() && last.chr < FIRST_HEBREW)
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

/// Paints fitted text as [`write`] does, and names it for screen readers.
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
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.55);

    let bold = theme::bold(theme::BODY + 1.0);
    write(
        painter,
        upper,
        Align2::LEFT_BOTTOM,
        title,
        bold,
        palette.ink,
    );

    let small = theme::text(theme::SMALL);
    write(
        painter,
        lower,
        Align2::LEFT_TOP,
        detail,
        small,
        palette.soft_ink,
    );

    describe(ui, rect, Role::Label, &format!("{title}, {detail}"));
}
