//! The console style: the text game, inside the window.

use eframe::egui::{
    Align, Label, Layout, RichText, ScrollArea, StrokeKind, TextFormat, Ui, text::LayoutJob, vec2,
};

use crate::view::{
    gui::{
        round::{View, picture, status},
        theme, widgets,
    },
    text::render,
};

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let body = ui.max_rect();
    ui.painter().rect_filled(body, 0.0, theme::SEA.fill);
    let screen = body.shrink2(vec2(
        ((body.width() - theme::COLUMN * 0.85) / 2.0).max(theme::GAP),
        theme::GAP,
    ));
    ui.painter().rect(
        screen,
        theme::PANEL_RADIUS,
        theme::CONSOLE.fill,
        (theme::LINE, theme::NAVY_BUTTON.fill),
        StrokeKind::Inside,
    );
    let inner = screen.shrink2(vec2(theme::PAD, theme::GAP));
    let size = (inner.height() / 18.5)
        .min(inner.width() / 40.0)
        .clamp(12.0, 24.0);
    let (lines, foot) = inner.split_top_bottom_at_y(inner.bottom() - size * 3.9);
    let (message, prompt) = foot.split_top_bottom_at_fraction(0.66);

    widgets::within(ui, lines, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let board = render::board(view.model, view.is_classroom);
        let line = |ui: &mut Ui, spans: &render::Line| {
            // A blank line is only space, with nothing for a screen reader to stop at.
            if spans.iter().all(|(text, _)| text.trim().is_empty()) {
                return ui.add_space(size);
            }
            let mut job = LayoutJob::default();
            for (text, mark) in spans {
                job.append(
                    text,
                    0.0,
                    TextFormat::simple(theme::fixed(size), theme::console_mark(*mark).ink),
                );
            }
            ui.add(Label::new(job).wrap());
        };
        // The legend stays put while the rows scroll under it.
        let (legend, rest) = board.split_at(render::heading(view.model.rules()).len());
        legend.iter().for_each(|spans| line(ui, spans));
        let area = ScrollArea::vertical()
            .id_salt(view.live.heard)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(true);
        let (drawing, rest) = rest.split_at(render::picture(view.model, view.is_classroom).len());
        area.show(ui, |ui| {
            characters(ui, drawing, size, view);
            rest.iter().for_each(|spans| line(ui, spans));
        });
    });

    picture::show(
        ui,
        lines.with_min_x(lines.right() - lines.width() * 0.25),
        eframe::egui::Align2::RIGHT_BOTTOM,
        view,
    );
    let sentence = status::sentence(view);
    widgets::write(
        ui.painter(),
        message,
        eframe::egui::Align2::LEFT_BOTTOM,
        &sentence,
        theme::fixed(size),
        theme::PROMPT.ink,
    );
    status::describe(ui, message, view);
    if !view.current.round().is_over() {
        let typed = RichText::new(
            view.live
                .uncovered(view.current)
                .unwrap_or_else(|| format!("> {}_", view.live.draft)),
        )
        .font(theme::fixed(size))
        .color(theme::CONSOLE.ink);
        widgets::within(ui, prompt, Layout::top_down(Align::Min), |ui| {
            ui.add(Label::new(typed).truncate())
        });
    }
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
    let galley =
        ui.painter()
            .layout_no_wrap(text.join("\n"), theme::fixed(size), theme::CONSOLE.ink);
    let (_, rect) = ui.allocate_space(galley.size());
    ui.painter().galley(rect.min, galley, theme::CONSOLE.ink);
    let percent = crate::view::notation::stage(view.model, 100);
    let name = crate::wording::say!("console-picture", percent);
    widgets::describe(ui, rect, eframe::egui::accesskit::Role::Image, &name);
}
