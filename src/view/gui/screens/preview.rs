//! A file as it has been read, with the means to read it otherwise.

mod overrides;

use eframe::{
    egui,
    egui::{Align, Align2, Context, Layout, Modifiers, Ui, vec2},
};

use super::{
    cells,
    screen::{self, Screen},
};
use crate::{
    controller::{
        Command, Preview, PreviewCommand, ReadOptions, Reading, Report, RoundCommand, RowEdits,
        VoyageCommand, VoyageOptions, Warning,
    },
    model::Game,
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{self, say},
};

#[derive(Default)]
pub struct PreviewScreen {
    shows_skipped: bool,
    /// `None` shows them if there is room, or need.
    shows_menus: Option<bool>,
    game: Option<Game>,
    /// The most columns that any reading has had, so that the menus outlast a failed one.
    columns: usize,
}

impl Screen for PreviewScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(preview) = shell.controller.preview() else {
            return shell.ask(Action::Back);
        };
        let wants_play = widgets::enter_is_free(ui) && !ui.text_edit_focused();
        screen::page(ui, shell, &preview.title, |ui, shell| {
            if let Some(Ok(reading)) = &preview.reading {
                self.columns = self.columns.max(reading.report.columns);
            }
            if preview.can_reread() {
                let has_need =
                    ui.available_height() > 520.0 || matches!(preview.reading, Some(Err(_)));
                let shows_menus = self.shows_menus.unwrap_or(has_need);
                let mut options = widgets::row(ui, |ui| {
                    self.name_and_choices(ui, shell, preview, shows_menus)
                });
                if shows_menus {
                    options = overrides::menus(ui, options, self.columns);
                }
                shell.ask_if(options != preview.options, PreviewCommand::Reread(options));
            }
            match (preview.progress(), &preview.reading) {
                (Some(fraction), _) => {
                    shell.ask_if(
                        widgets::progress(ui, &say!("reading"), fraction),
                        Action::Back,
                    );
                }
                (_, Some(Ok(reading))) => self.reading(ui, shell, preview, reading, wants_play),
                (_, Some(Err(error))) => widgets::panel(ui, |ui| {
                    widgets::warning(ui, &error.to_string());
                    widgets::note(ui, &say!("preview-unharmed"));
                    shell.ask_if(
                        super::lists::open_button().clicked(ui),
                        Action::Browse(FileUse::Words),
                    );
                }),
                (_, None) => {
                    widgets::warning(ui, &crate::controller::Failure::JobFailed.to_string());
                }
            }
        });
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        screen::take_paste(ctx, input, shell)
    }

    fn leave(&self) -> Option<Command> {
        Some(PreviewCommand::Close.into())
    }
}

impl PreviewScreen {
    fn name_and_choices(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        preview: &Preview,
        shows_menus: bool,
    ) -> ReadOptions {
        let mut options = preview.options.clone();
        let parts = preview
            .reading
            .iter()
            .flatten()
            .flat_map(|reading| &reading.report.parts);
        let read: Vec<_> = parts
            .map(|part| (part.is_read, part.name.clone()))
            .collect();
        let width =
            (ui.available_width() - 170.0) / if read.is_empty() { 1.0 } else { 2.0 } - theme::GAP;
        if let Some(name) = cells::name(ui, &preview.name, width) {
            shell.ask(PreviewCommand::Rename(name));
        }
        if !read.is_empty() {
            let mut wanted = read.clone();
            widgets::tick_menu(ui, &say!("preview-parts"), &mut wanted, width);
            if wanted != read {
                options.sheets = wanted
                    .into_iter()
                    .filter_map(|(is_ticked, name)| is_ticked.then_some(name))
                    .collect();
            }
        }
        let swap = Button::new(say!("preview-swap"))
            .label(say!("preview-swap-short"))
            .symbol(symbol::SWAP);
        options.swap ^= swap.chosen(options.swap).widest(120.0).clicked(ui);
        if Button::icon(say!("preview-menus"), symbol::SLIDERS)
            .chosen(shows_menus)
            .clicked(ui)
        {
            self.shows_menus = Some(!shows_menus);
        }
        options
    }

    fn reading(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        preview: &Preview,
        reading: &Reading,
        wants_play: bool,
    ) {
        let Report {
            list,
            encoding,
            layout,
            skipped,
            warnings,
            ..
        } = &reading.report;
        let summary = say!(
            "preview-summary",
            layout,
            encoding,
            language = wording::rules::language(list.language())
        );
        widgets::announce(&widgets::note(ui, &summary));
        let can_draw = list
            .graphemes()
            .iter()
            .take(200)
            .all(|grapheme| widgets::can_draw(ui, grapheme));
        if !can_draw {
            widgets::warning(ui, &widgets::no_font());
        } else if !warnings.is_empty() {
            widgets::warning(
                ui,
                &wording::paragraph(warnings.iter().map(|warning| Some(warning.to_string()))),
            );
        }
        widgets::row(ui, |ui| {
            let (entries, lines) = (
                say!("entries", entries = preview.edits.ticked()),
                say!("preview-skipped", lines = skipped.len()),
            );
            widgets::choice(
                ui,
                &mut self.shows_skipped,
                [(false, entries), (true, lines)],
            );
            if warnings
                .iter()
                .any(|warning| matches!(warning, Warning::Rival(_)))
            {
                let other = ReadOptions {
                    rival: !preview.options.rival,
                    ..preview.options.clone()
                };
                let button = Button::new(say!("preview-rival")).symbol(symbol::REPEAT);
                shell.ask_if(button.clicked(ui), PreviewCommand::Reread(other));
            }
        });

        let room = ui.available_rect_before_wrap();
        let (table, foot) = room.split_top_bottom_at_y(room.bottom() - theme::CONTROL - theme::GAP);
        widgets::card(ui, table);
        widgets::within(
            ui,
            table.shrink2(vec2(theme::GAP, theme::LIP)),
            Layout::top_down(Align::Min),
            |ui| match self.shows_skipped {
                true => table_of(ui, "skipped", skipped.len(), |index| {
                    let skip = &skipped[index];
                    [
                        say!("preview-line", line = skip.line.to_string()),
                        skip.text.clone(),
                        say!("preview-reason", reason = skip.reason),
                    ]
                }),
                false if can_draw => {
                    ui.spacing_mut().item_spacing.y = theme::LINE;
                    widgets::many_rows(ui, "entries", theme::CONTROL, list.len(), |ui, row| {
                        widgets::row(ui, |ui| entry(ui, shell, &preview.edits, row));
                    });
                }
                false => {}
            },
        );
        widgets::within(
            ui,
            foot.with_min_y(foot.top() + theme::GAP),
            Layout::left_to_right(Align::Center),
            |ui| {
                self.games(ui, shell, &reading.fits, wants_play);
            },
        );
    }

    fn games(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        fits: &[(Game, usize)],
        wants_play: bool,
    ) {
        let fitting = || {
            fits.iter()
                .filter(|&&(_, entries)| entries > 0)
                .map(|&(game, _)| game)
        };
        let wanted = self.game.or(shell
            .controller
            .round()
            .map(|play| play.model().rules().game()));
        let mut game = fitting()
            .find(|&game| Some(game) == wanted)
            .or(fitting().next());
        let offered = fits
            .iter()
            .map(|&(game, entries)| (Some(game), say!("preview-fit", game, entries)));
        let shown = game;
        let is_wide = ui.available_width() > 760.0;
        let buttons = if is_wide { 470.0 } else { 360.0 };
        widgets::drop_down(
            ui,
            &say!("menu", name = say!("preview-game")),
            &mut game,
            offered.collect(),
            (ui.available_width() - buttons).min(320.0),
        );
        if game != shown {
            self.game = game;
        }
        let accept = PreviewCommand::Accept {
            unnamed: say!("unnamed-list"),
        };
        if Button::new(say!("preview-keep"))
            .symbol(symbol::CHECK)
            .labelled_if(is_wide)
            .clicked(ui)
        {
            shell.ask(accept.clone());
            shell.ask(Action::Back);
            shell.ask(Place::Lists);
        }
        let play = Button::new(say!("play"))
            .symbol(symbol::PLAY)
            .shortcut(say!("key-enter"))
            .clicked_if(game.is_some(), ui);
        let sail = Button::new(say!("set-sail"))
            .symbol(symbol::SAIL)
            .primary()
            .clicked_if(game.is_some(), ui);
        let plan = Button::icon(say!("lists-voyage"), symbol::MAP).clicked_if(game.is_some(), ui);
        if let Some(game) = game.filter(|_| sail || plan) {
            shell.ask(accept.clone());
            shell.ask(if sail {
                VoyageCommand::StartUsual(game, VoyageOptions::default()).into()
            } else {
                Action::from(Prompt::Voyage(game))
            });
        }
        if let Some(game) = game.filter(|_| play || wants_play && widgets::take_enter(ui)) {
            shell.ask(accept);
            shell.ask(RoundCommand::StartUsual(game));
        }
    }
}

/// Lines of a number, a text and a remark. Only those in view are made.
fn table_of(ui: &mut Ui, name: &str, lines: usize, cells: impl Fn(usize) -> [String; 3]) {
    const HEIGHT: f32 = 32.0;
    let palette = theme::palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::many_rows(ui, name, HEIGHT, lines, |ui, index| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        if index % 2 == 1 {
            ui.painter().rect_filled(rect, theme::GAP, palette.well);
        }
        let [number, text, remark] = cells(index);
        let (first, rest) = rect.split_left_right_at_x(rect.left() + 84.0);
        let (second, third) = rest.split_left_right_at_fraction(0.36);
        widgets::write(
            ui.painter(),
            first.shrink2(vec2(theme::RADIUS, 0.0)),
            Align2::RIGHT_CENTER,
            &number,
            theme::text(theme::SMALL - 1.0),
            palette.soft_ink,
        );
        widgets::write(
            ui.painter(),
            second,
            Align2::LEFT_CENTER,
            &text,
            theme::bold(theme::BODY),
            palette.ink,
        );
        widgets::write(
            ui.painter(),
            third.shrink2(vec2(theme::GAP, 0.0)),
            Align2::LEFT_CENTER,
            &remark,
            theme::text(theme::BODY),
            palette.soft_ink,
        );
        widgets::describe(
            ui,
            rect,
            eframe::egui::accesskit::Role::Label,
            format!("{number}. {text}: {remark}").trim_end_matches(": "),
        );
    });
}

fn entry(ui: &mut Ui, shell: &mut Shell<'_>, mends: &RowEdits, row: usize) {
    let mut is_ticked = mends.is_ticked(row);
    let cells = ui.scope(|ui| {
        if !is_ticked {
            ui.multiply_opacity(0.4);
        }
        cells::row(ui, row, |field| mends.text(row, field))
    });
    for (field, text, response) in cells.inner {
        shell.ask_if(response.changed(), PreviewCommand::Set { row, field, text });
    }
    let name = say!(
        "preview-tick",
        number = row + 1,
        word = mends.text(row, crate::controller::Field::Word)
    );
    if widgets::tick(ui, &name, &mut is_ticked) {
        shell.ask(PreviewCommand::Tick(row, is_ticked));
    }
}
