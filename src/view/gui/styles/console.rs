//! The console style: the text game, inside the window.

use eframe::egui::{
    Align, Align2, Label, Layout, Rect, RichText, ScrollArea, StrokeKind, TextFormat, Ui,
    accesskit::Role, text::LayoutJob, vec2,
};

use crate::{
    view::{
        gui::{
            art::theme,
            round::{View, picture, status},
            widgets,
        },
        shared::{notation, render},
    },
    wording::say,
};

/// The screen's width and height, in font sizes. The font is the largest that gives it both.
const WIDTH_IN_EMS: f32 = 40.0;
const HEIGHT_IN_EMS: f32 = 18.5;
const SMALLEST_FONT: f32 = 12.0;
const LARGEST_FONT: f32 = 24.0;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let inner = screen(ui);
    let size = (inner.height() / HEIGHT_IN_EMS)
        .min(inner.width() / WIDTH_IN_EMS)
        .clamp(SMALLEST_FONT, LARGEST_FONT);
    let foot_lines = if widgets::is_narrow(ui) { 5.4 } else { 3.9 };
    let (lines, foot) = inner.split_top_bottom_at_y(inner.bottom() - size * foot_lines);
    let (message_room, prompt_room) = foot.split_top_bottom_at_fraction(0.66);

    widgets::within(ui, lines, Layout::top_down(Align::Min), |ui| {
        board(ui, size, view);
    });

    let picture_room = lines.with_min_x(lines.right() - lines.width() * 0.25);
    picture::show(ui, picture_room, Align2::RIGHT_BOTTOM, view);

    message(ui, message_room, size, view);
    if view.state.takes_keys(view.current) {
        prompt(ui, prompt_room, size, view);
    }
}

/// Paints the empty screen, and returns the room for its text.
fn screen(ui: &Ui) -> Rect {
    let body = ui.max_rect();
    ui.painter().rect_filled(body, 0.0, theme::SEA.fill);

    let margin = ((body.width() - theme::COLUMN * 0.85) / 2.0).max(theme::GAP);
    let screen = body.shrink2(vec2(margin, theme::GAP));
    ui.painter().rect(
        screen,
        theme::PANEL_RADIUS,
        theme::CONSOLE.fill,
        (theme::LINE, theme::NAVY_BUTTON.fill),
        StrokeKind::Inside,
    );
    screen.shrink2(vec2(theme::PAD, theme::GAP))
}

/// The lines that the terminal would print.
fn board(ui: &mut Ui, size: f32, view: &View<'_>) {
    let lines = render::board(view.model, view.is_classroom);
    let (legend, rest) = lines.split_at(render::heading(view.model.rules()).len());
    let (drawing, rows) = rest.split_at(render::picture(view.model, view.is_classroom).len());

    // The legend stays put while the rows scroll under it.
    ui.spacing_mut().item_spacing.y = 0.0;
    for spans in legend {
        line(ui, spans, size);
    }

    let area = ScrollArea::vertical()
        .id_salt(view.state.events_heard)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .stick_to_bottom(true);
    area.show(ui, |ui| {
        characters(ui, drawing, size, view);
        for spans in rows {
            line(ui, spans, size);
        }
    });
}

fn line(ui: &mut Ui, spans: &[render::Span], size: f32) {
    // A blank line is only space, with nothing for a screen reader to stop at.
    if spans.iter().all(|(text, _)| text.trim().is_empty()) {
        ui.add_space(size);
        return;
    }

    let mut job = LayoutJob::default();
    for (text, mark) in spans {
        let format = TextFormat::simple(theme::fixed(size), theme::console_mark(*mark).ink);
        job.append(text, 0.0, format);
    }
    ui.add(Label::new(job).wrap());
}

/// A picture made of characters, which a screen reader would spell out, under a description.
fn characters(ui: &mut Ui, lines: &[render::Line], size: f32, view: &View<'_>) {
    if lines.is_empty() {
        return;
    }

    let text: Vec<&str> = lines
        .iter()
        .flatten()
        .map(|(text, _)| text.as_str())
        .collect();
    let ink = theme::CONSOLE.ink;
    let galley = ui
        .painter()
        .layout_no_wrap(text.join("\n"), theme::fixed(size), ink);
    let (_, rect) = ui.allocate_space(galley.size());
    ui.painter().galley(rect.min, galley, ink);

    let percent = notation::stage(view.model, 100);
    widgets::describe(ui, rect, Role::Image, &say!("console-picture", percent));
}

fn message(ui: &mut Ui, rect: Rect, size: f32, view: &View<'_>) {
    widgets::write(
        ui.painter(),
        rect,
        Align2::LEFT_BOTTOM,
        &status::sentence(view),
        theme::fixed(size),
        theme::PROMPT.ink,
    );
    status::describe(ui, rect, view);
}

/// What is being typed, or the word to spell while that is to be looked at.
fn prompt(ui: &mut Ui, rect: Rect, size: f32, view: &View<'_>) {
    let uncovered = view.state.uncovered(view.current);
    let text = uncovered.unwrap_or_else(|| format!("> {}_", view.state.draft));
    let text = RichText::new(text)
        .font(theme::fixed(size))
        .color(theme::CONSOLE.ink);

    widgets::within(ui, rect, Layout::top_down(Align::Min), |ui| {
        ui.add(Label::new(text).truncate())
    });
}
