//! The file's lines in their order: the entries, and between them what was left out.

use eframe::egui::{Align2, Ui, vec2};

use crate::{
    controller::{
        Correction, Field, LeftOut, LineUse, PreviewCommand, Report, RowEdits, SourceLine,
    },
    view::gui::{
        art::{symbol, theme},
        screens::cells,
        shell::{action::Prompt, click_guard::ClickGuard, context::Shell},
        widgets::{self, Button},
    },
    wording::say,
};

/// The buttons after each line.
const CONTROLS: u8 = 2;

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, report: &Report, edits: &RowEdits) {
    let left_out = &report.left_out;
    let places: Vec<usize> = left_out
        .iter()
        .enumerate()
        .map(|(index, line)| index + line.entries_before)
        .collect();

    ui.spacing_mut().item_spacing.y = theme::LINE;
    widgets::many_rows(
        ui,
        "lines",
        theme::CONTROL,
        report.list.len() + left_out.len(),
        |ui, place| {
            widgets::row(ui, |ui| match places.binary_search(&place) {
                Ok(index) => greyed(ui, shell, &left_out[index]),
                Err(before) => entry(
                    ui,
                    shell,
                    edits,
                    place - before,
                    report.entry_lines.get(place - before),
                ),
            });
        },
    );
}

fn entry(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    edits: &RowEdits,
    row: usize,
    line: Option<&SourceLine>,
) {
    let mut is_ticked = edits.is_ticked(row);
    let cells = ui.scope(|ui| {
        if !is_ticked {
            ui.multiply_opacity(0.4);
        }
        cells::row(ui, row, CONTROLS, |field| edits.text(row, field))
    });
    for (field, text, response) in cells.inner {
        shell.ask_if(response.changed(), PreviewCommand::Set { row, field, text });
    }

    let name = say!(
        "preview-tick",
        number = row + 1,
        word = edits.text(row, Field::Word)
    );
    if widgets::tick(ui, &name, &mut is_ticked) {
        shell.ask(PreviewCommand::Tick(row, is_ticked));
    }
    if let Some(line) = line {
        point_button(ui, shell, line);
    }
}

fn greyed(ui: &mut Ui, shell: &mut Shell<'_>, LeftOut { skipped, line, .. }: &LeftOut) {
    let palette = theme::palette(ui);
    let width = ui.available_width() - f32::from(CONTROLS) * (theme::CONTROL + theme::GAP);
    let (_, rect) = ui.allocate_space(vec2(width, theme::CONTROL));
    let (text, reason) = rect
        .shrink2(vec2(theme::GAP, 0.0))
        .split_left_right_at_fraction(0.5);

    widgets::write(
        ui.painter(),
        text,
        Align2::LEFT_CENTER,
        &skipped.text,
        theme::bold(theme::BODY),
        palette.soft_ink,
    );
    let why = say!("preview-reason", reason = skipped.reason);
    widgets::write(
        ui.painter(),
        reason,
        Align2::RIGHT_CENTER,
        &why,
        theme::text(theme::SMALL - 1.0),
        palette.soft_ink,
    );
    widgets::readable(
        ui,
        rect,
        &say!("labelled", label = skipped.text, text = why),
    );

    // What cannot be an entry would only be left out again.
    let bring_back = Button::icon(
        say!("preview-bring-back", text = skipped.text),
        symbol::PLUS,
    );
    if bring_back.clicked_if(skipped.reason.can_be_overruled(), ui) {
        shell.ask(PreviewCommand::Correct(Correction {
            line: line.clone(),
            is: LineUse::Word,
            with_all_like_it: false,
        }));
        ClickGuard::cover_this_click(ui);
    }
    point_button(ui, shell, line);
}

fn point_button(ui: &mut Ui, shell: &mut Shell<'_>, line: &SourceLine) {
    if Button::icon(say!("preview-point", text = line.text), symbol::DOTS).clicked(ui) {
        shell.ask(Prompt::Line(line.clone()));
    }
}
