//! Which of a file's sections are read, and what each of its columns holds.

use eframe::egui::{Align2, ScrollArea, Ui, vec2};

use crate::{
    controller::{ColumnInfo, ColumnUse, ReadOptions, Section},
    model::is_picture,
    view::gui::{
        art::theme,
        widgets::{self, Button},
    },
    wording::{self, say},
};

/// The least width of a column's menu. More columns than fit at that scroll.
const COLUMN_WIDTH: f32 = 130.0;

/// A line for each section: a box that ticks it, and its name, which chooses it alone.
pub fn sections(ui: &mut Ui, sections: &[Section], options: &mut ReadOptions) {
    ui.spacing_mut().item_spacing = vec2(0.0, theme::LINE);
    let is_every_one_read = sections.iter().all(|section| section.is_read);
    let all = Button::new(say!("preview-all-sections", sections = sections.len()))
        .chosen(is_every_one_read);
    let width = ui.available_width() - theme::GAP / 2.0;
    if all.narrowest(width).widest(width).clicked(ui) {
        options.sheets = vec!["all".to_owned()];
    }

    widgets::many_rows(
        ui,
        "sections",
        theme::CONTROL,
        sections.len(),
        |ui, index| {
            widgets::row(ui, |ui| section(ui, sections, index, options));
        },
    );
}

fn section(ui: &mut Ui, sections: &[Section], index: usize, options: &mut ReadOptions) {
    let Section {
        name,
        list,
        is_read,
    } = &sections[index];
    let mut is_ticked = *is_read;
    if widgets::tick(ui, name, &mut is_ticked) {
        let wanted = sections.iter().filter(|other| {
            if other.name == *name {
                is_ticked
            } else {
                other.is_read
            }
        });
        let names: Vec<String> = wanted.map(|section| section.name.clone()).collect();
        if !names.is_empty() {
            options.sheets = names;
        }
    }

    let width = ui.available_width();
    let told = wording::facts([
        Some(say!("preview-only", name)),
        Some(say!("entries", entries = list.len())),
    ]);
    if Button::new(told)
        .label(name)
        .narrowest(width)
        .widest(width)
        .clicked(ui)
    {
        options.sheets = vec![name.clone()];
    }
}

/// A menu for each column, under its name.
pub fn columns(ui: &mut Ui, columns: &[ColumnInfo], options: &mut ReadOptions) {
    let pitch = (ui.available_width() + theme::GAP) / columns.len() as f32;
    let width = (pitch - theme::GAP)
        .clamp(COLUMN_WIDTH, 2.0 * COLUMN_WIDTH)
        .floor();

    ScrollArea::horizontal().id_salt("columns").show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (index, column) in columns.iter().enumerate() {
                let wanted = ui
                    .vertical(|ui| column_menu(ui, index, column, width))
                    .inner;
                if wanted != column.used_as {
                    options.use_column(index, wanted, columns);
                }
            }
        });
    });
}

fn column_menu(ui: &mut Ui, index: usize, column: &ColumnInfo, width: f32) -> ColumnUse {
    ui.spacing_mut().item_spacing.y = 0.0;
    let number = say!("preview-column", number = index + 1);
    let (_, title) = ui.allocate_space(vec2(width, theme::LARGE));
    let name = if column.name.is_empty() || is_picture(&column.name) {
        &number
    } else {
        &column.name
    };
    widgets::write(
        ui.painter(),
        title,
        Align2::LEFT_CENTER,
        name,
        theme::bold(theme::SMALL),
        theme::palette(ui).soft_ink,
    );

    let uses = [
        (ColumnUse::Words, say!("words")),
        (ColumnUse::Hints, say!("sheet-clues")),
        (ColumnUse::Sections, say!("column-weeks")),
        (ColumnUse::Ignored, say!("column-ignore")),
    ];
    let mut wanted = column.used_as;
    widgets::drop_down(ui, &number, &mut wanted, uses.into(), width);
    wanted
}
