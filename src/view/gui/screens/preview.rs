//! A file as it has been read, with the means to read it otherwise.

mod overrides;

use eframe::{
    egui,
    egui::{Align, Align2, Context, Layout, Modifiers, Rect, Ui, accesskit::Role, vec2},
};

use super::{
    cells, lists,
    screen::{self, Screen},
};
use crate::{
    controller::{
        Command, Failure, Field, Preview, PreviewCommand, ReadOptions, Reading, Report,
        RoundCommand, RowEdits, VoyageCommand, VoyageOptions, Warning,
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

/// Above this height there is room for the menus from the start.
const TALL: f32 = 520.0;
/// Above this width, the button that keeps the list has room for its label.
const WIDE: f32 = 760.0;
/// How many of a list's graphemes are looked for in the fonts.
const MOST_GRAPHEMES_CHECKED: usize = 200;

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
        let can_take_enter = widgets::enter_is_free(ui) && !ui.text_edit_focused();

        screen::page(ui, shell, &preview.title, |ui, shell| {
            if let Some(Ok(reading)) = &preview.reading {
                self.columns = self.columns.max(reading.report.columns);
            }
            if preview.can_reread() {
                self.read_options(ui, shell, preview);
            }

            match (preview.progress(), &preview.reading) {
                (Some(fraction), _) => {
                    let is_stopped = widgets::progress(ui, &say!("reading"), fraction);
                    shell.ask_if(is_stopped, Action::Back);
                }
                (_, Some(Ok(reading))) => self.reading(ui, shell, preview, reading, can_take_enter),
                (_, Some(Err(error))) => unreadable(ui, shell, &error.to_string()),
                (_, None) => widgets::warning(ui, &Failure::JobFailed.to_string()),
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
    /// The controls that say how the file is read. A change has it read again.
    fn read_options(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, preview: &Preview) {
        let has_room = ui.available_height() > TALL && !widgets::is_narrow(ui);
        let has_failed = matches!(preview.reading, Some(Err(_)));
        let shows_menus = self.shows_menus.unwrap_or(has_room || has_failed);

        let mut options = widgets::row(ui, |ui| {
            self.name_and_choices(ui, shell, preview, shows_menus)
        });
        if shows_menus {
            options = overrides::menus(ui, options, self.columns);
        }
        shell.ask_if(options != preview.options, PreviewCommand::Reread(options));
    }

    fn name_and_choices(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        preview: &Preview,
        shows_menus: bool,
    ) -> ReadOptions {
        let mut options = preview.options.clone();
        let parts = parts_of(preview);
        let fields = if parts.is_empty() { 1.0 } else { 2.0 };
        let buttons_width = if widgets::is_narrow(ui) {
            2.0 * theme::CONTROL + theme::GAP
        } else {
            132.0 + theme::CONTROL
        };
        let width = (ui.available_width() - buttons_width) / fields - theme::GAP;

        if let Some(name) = cells::name(ui, &preview.name, width) {
            shell.ask(PreviewCommand::Rename(name));
        }

        if !parts.is_empty() {
            let mut wanted = parts.clone();
            widgets::tick_menu(ui, &say!("preview-parts"), &mut wanted, width);
            if wanted != parts {
                options.sheets = wanted
                    .into_iter()
                    .filter_map(|(is_ticked, name)| is_ticked.then_some(name))
                    .collect();
            }
        }

        let swap = Button::new(say!("preview-swap"))
            .label(say!("preview-swap-short"))
            .symbol(symbol::SWAP);
        if swap
            .chosen(options.swap)
            .widest(120.0)
            .labelled_if(!widgets::is_narrow(ui))
            .clicked(ui)
        {
            options.swap = !options.swap;
        }

        let menus = Button::icon(say!("preview-menus"), symbol::SLIDERS).chosen(shows_menus);
        if menus.clicked(ui) {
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
        can_take_enter: bool,
    ) {
        let report = &reading.report;
        summary(ui, report);

        let can_draw = has_fonts_for(ui, report);
        if !can_draw {
            widgets::warning(ui, &widgets::no_font());
        } else if !report.warnings.is_empty() {
            let sentences = report
                .warnings
                .iter()
                .map(|warning| Some(warning.to_string()));
            widgets::warning(ui, &wording::paragraph(sentences));
        }
        widgets::buttons(ui, |ui| self.tabs(ui, shell, preview, report));

        let room = ui.available_rect_before_wrap();
        let foot_lines = if widgets::is_narrow(ui) { 2.0 } else { 1.0 };
        let (table, foot) =
            room.split_top_bottom_at_y(room.bottom() - foot_lines * (theme::CONTROL + theme::GAP));
        widgets::card(ui, table);
        let table = table.shrink2(vec2(theme::GAP, theme::LIP));
        widgets::within(ui, table, Layout::top_down(Align::Min), |ui| {
            if self.shows_skipped {
                skipped_lines(ui, report);
            } else if can_draw {
                entries(ui, shell, &preview.edits, report.list.len());
            }
        });

        let foot = foot.with_min_y(foot.top() + theme::GAP);
        widgets::within(
            ui,
            foot,
            Layout::left_to_right(Align::Min).with_main_wrap(widgets::is_narrow(ui)),
            |ui| {
                let is_wide = ui.available_width() > WIDE;
                let game = self.game_menu(ui, shell, &reading.fits, is_wide);
                keep_button(ui, shell, is_wide);
                play_buttons(ui, shell, game, can_take_enter);
            },
        );
    }

    /// The choice of entries or skipped lines, and the rival reading if there is one.
    fn tabs(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, preview: &Preview, report: &Report) {
        let tabs = [
            (false, say!("entries", entries = preview.edits.ticked())),
            (true, say!("preview-skipped", lines = report.skipped.len())),
        ];
        widgets::choice(ui, &mut self.shows_skipped, tabs);

        let is_rival = |warning: &Warning| matches!(warning, Warning::Rival(_));
        if report.warnings.iter().any(is_rival) {
            let other = ReadOptions {
                rival: !preview.options.rival,
                ..preview.options.clone()
            };
            let button = Button::new(say!("preview-rival")).symbol(symbol::REPEAT);
            shell.ask_if(button.clicked(ui), PreviewCommand::Reread(other));
        }
    }

    /// The menu of games. Returns the one that it shows.
    fn game_menu(
        &mut self,
        ui: &mut Ui,
        shell: &Shell<'_>,
        fits: &[(Game, usize)],
        is_wide: bool,
    ) -> Option<Game> {
        let shown = self.preferred_game(shell, fits);
        let offered = fits
            .iter()
            .map(|&(game, entries)| (Some(game), say!("preview-fit", game, entries)));
        let buttons_width = if widgets::is_narrow(ui) {
            theme::CONTROL + theme::GAP
        } else if is_wide {
            470.0
        } else {
            360.0
        };
        let width = (ui.available_width() - buttons_width).min(320.0);

        let mut game = shown;
        let name = say!("menu", name = say!("preview-game"));
        widgets::drop_down(ui, &name, &mut game, offered.collect(), width);
        if game != shown {
            self.game = game;
        }
        game
    }

    /// The game that was chosen or is being played, if the list suits it, and else the first that it suits.
    fn preferred_game(&self, shell: &Shell<'_>, fits: &[(Game, usize)]) -> Option<Game> {
        let fitting = || {
            fits.iter()
                .filter(|&&(_, entries)| entries > 0)
                .map(|&(game, _)| game)
        };
        let round = shell.controller.round();
        let being_played = round.map(|round| round.model().rules().game());
        let wanted = self.game.or(being_played);

        fitting()
            .find(|&game| Some(game) == wanted)
            .or(fitting().next())
    }
}

fn unreadable(ui: &mut Ui, shell: &mut Shell<'_>, reason: &str) {
    widgets::panel(ui, |ui| {
        widgets::warning(ui, reason);
        widgets::note(ui, &say!("preview-unharmed"));
        let is_clicked = lists::open_button().clicked(ui);
        shell.ask_if(is_clicked, Action::Browse(FileUse::Words));
    });
}

/// The file's parts: whether each is read, and its name.
fn parts_of(preview: &Preview) -> Vec<(bool, String)> {
    let Some(Ok(reading)) = &preview.reading else {
        return Vec::new();
    };
    let parts = reading.report.parts.iter();
    parts
        .map(|part| (part.is_read, part.name.clone()))
        .collect()
}

fn summary(ui: &mut Ui, report: &Report) {
    let summary = say!(
        "preview-summary",
        layout = report.layout,
        encoding = report.encoding,
        language = wording::rules::language(report.list.language())
    );
    widgets::announce(&widgets::note(ui, &summary));
}

fn has_fonts_for(ui: &Ui, report: &Report) -> bool {
    report
        .list
        .graphemes()
        .iter()
        .take(MOST_GRAPHEMES_CHECKED)
        .all(|grapheme| widgets::can_draw(ui, grapheme))
}

fn accept() -> PreviewCommand {
    PreviewCommand::Accept {
        unnamed: say!("unnamed-list"),
    }
}

fn keep_button(ui: &mut Ui, shell: &mut Shell<'_>, is_wide: bool) {
    let keep = Button::new(say!("preview-keep")).symbol(symbol::CHECK);
    if keep.labelled_if(is_wide).clicked(ui) {
        shell.ask(accept());
        shell.ask(Action::Back);
        shell.ask(Place::Lists);
    }
}

/// The buttons that keep the list and play it, as one round or as a voyage.
fn play_buttons(ui: &mut Ui, shell: &mut Shell<'_>, game: Option<Game>, can_take_enter: bool) {
    let starts_round = Button::new(say!("play"))
        .symbol(symbol::PLAY)
        .shortcut(say!("key-enter"))
        .clicked_if(game.is_some(), ui);
    let starts_voyage = Button::new(say!("set-sail"))
        .symbol(symbol::SAIL)
        .primary()
        .clicked_if(game.is_some(), ui);
    let plans_voyage =
        Button::icon(say!("lists-voyage"), symbol::MAP).clicked_if(game.is_some(), ui);
    let Some(game) = game else {
        return;
    };

    if starts_voyage {
        shell.ask(accept());
        shell.ask(VoyageCommand::StartUsual(game, VoyageOptions::default()));
    } else if plans_voyage {
        shell.ask(accept());
        shell.ask(Prompt::Voyage(game));
    }

    let is_entered = !starts_round && can_take_enter && widgets::take_enter(ui);
    if starts_round || is_entered {
        shell.ask(accept());
        shell.ask(RoundCommand::StartUsual(game));
    }
}

fn skipped_lines(ui: &mut Ui, report: &Report) {
    table_of(ui, "skipped", report.skipped.len(), |index| {
        let skip = &report.skipped[index];
        [
            say!("preview-line", line = skip.line.to_string()),
            skip.text.clone(),
            say!("preview-reason", reason = skip.reason),
        ]
    });
}

/// Lines of a number, a text and a remark. Only those in view are made.
fn table_of(ui: &mut Ui, name: &str, lines: usize, cells: impl Fn(usize) -> [String; 3]) {
    const HEIGHT: f32 = 32.0;

    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::many_rows(ui, name, HEIGHT, lines, |ui, index| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        if index % 2 == 1 {
            ui.painter()
                .rect_filled(rect, theme::GAP, theme::palette(ui).well);
        }
        table_line(ui, rect, cells(index));
    });
}

fn table_line(ui: &mut Ui, rect: Rect, [number, text, remark]: [String; 3]) {
    let palette = theme::palette(ui);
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

    let told = format!("{number}. {text}: {remark}");
    widgets::describe(ui, rect, Role::Label, told.trim_end_matches(": "));
}

fn entries(ui: &mut Ui, shell: &mut Shell<'_>, edits: &RowEdits, count: usize) {
    ui.spacing_mut().item_spacing.y = theme::LINE;
    widgets::many_rows(ui, "entries", theme::CONTROL, count, |ui, row| {
        widgets::row(ui, |ui| entry(ui, shell, edits, row));
    });
}

fn entry(ui: &mut Ui, shell: &mut Shell<'_>, edits: &RowEdits, row: usize) {
    let mut is_ticked = edits.is_ticked(row);
    let cells = ui.scope(|ui| {
        if !is_ticked {
            ui.multiply_opacity(0.4);
        }
        cells::row(ui, row, 1, |field| edits.text(row, field))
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
}
