//! A file as it has been read, with the means to read it otherwise.

mod choices;
mod lines;
mod overrides;

use eframe::{
    egui,
    egui::{Align, Context, Layout, Modifiers, Rect, Ui},
};

use super::{
    cells, lists,
    screen::{self, Screen},
};
use crate::{
    controller::{
        Command, Failure, Preview, PreviewCommand, ReadOptions, Reading, Report, RoundCommand,
        RowEdits, VoyageCommand, VoyageOptions, Warning,
    },
    model::{Game, class::Whom},
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, say},
};
use eframe::egui::ScrollArea;

/// The share of the width that the sections take, beside the lines.
const SECTIONS_SHARE: f32 = 0.3;
/// The height past which the warnings scroll.
const WARNINGS_HEIGHT: f32 = 46.0;
/// Above this width, the button that keeps the list has room for its label.
const WIDE: f32 = 760.0;
/// How many of a list's graphemes are looked for in the fonts.
const MOST_GRAPHEMES_CHECKED: usize = 200;

#[derive(Default)]
pub struct PreviewScreen {
    /// `None` shows them only if the file could not be read, or its encoding was guessed.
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
                self.columns = self.columns.max(reading.report.columns.len());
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
        let are_needed = match &preview.reading {
            Some(Ok(reading)) => reading
                .report
                .warnings
                .iter()
                .any(|warning| matches!(warning, Warning::CodePage(_) | Warning::RightToLeft)),
            Some(Err(_)) => true,
            None => false,
        };
        // Once they have been needed they stay, so that a menu does not vanish as it is used.
        if are_needed {
            self.shows_menus.get_or_insert(true);
        }
        let shows_menus = self.shows_menus == Some(true);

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
        let buttons_width = if widgets::is_narrow(ui) {
            2.0 * theme::CONTROL + theme::GAP
        } else {
            132.0 + theme::CONTROL
        };
        let width = ui.available_width() - buttons_width - theme::GAP;

        if let Some(name) = cells::name(ui, &preview.name, width) {
            shell.ask(PreviewCommand::Rename(name));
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
        let mut options = preview.options.clone();
        summary(ui, report, &preview.edits);
        let can_draw = has_fonts_for(ui, report);
        if can_draw {
            warnings(ui, report, &mut options);
        } else {
            widgets::warning(ui, &widgets::no_font());
        }
        if report.columns.len() > 1 {
            choices::columns(ui, &report.columns, &mut options);
        }

        let room = ui.available_rect_before_wrap();
        let foot_lines = if widgets::is_narrow(ui) { 2.0 } else { 1.0 };
        let (table, foot) =
            room.split_top_bottom_at_y(room.bottom() - foot_lines * (theme::CONTROL + theme::GAP));
        let table = beside_sections(ui, table, report, &mut options);
        shell.ask_if(options != preview.options, PreviewCommand::Reread(options));
        on_card(ui, table, |ui| {
            if can_draw {
                lines::show(ui, shell, report, &preview.edits);
            }
        });

        let foot = foot.with_min_y(foot.top() + theme::GAP);
        widgets::within(
            ui,
            foot,
            Layout::left_to_right(Align::Min).with_main_wrap(widgets::is_narrow(ui)),
            |ui| {
                let is_wide = ui.available_width() > WIDE;
                let lists = preview.sections_to_keep().count();
                let game = self.game_menu(ui, shell, &reading.fits, is_wide);
                keep_button(ui, shell, is_wide);
                play_buttons(ui, shell, game, can_take_enter, lists);
            },
        );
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
            500.0
        } else {
            400.0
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

fn summary(ui: &mut Ui, report: &Report, edits: &RowEdits) {
    let skipped = report.skipped.len();
    let counts = wording::facts([
        Some(say!("entries", entries = edits.ticked())),
        (skipped > 0).then(|| say!("preview-skipped", lines = skipped)),
    ]);
    let reading = say!(
        "preview-summary",
        layout = report.layout,
        encoding = report.encoding,
        language = wording::rules::language(report.list.language())
    );
    widgets::announce(&widgets::note(
        ui,
        &wording::dotted([Some(counts), Some(reading)]),
    ));
}

/// What the list's owner should check, and the way to the other reading if there is one.
fn warnings(ui: &mut Ui, report: &Report, options: &mut ReadOptions) {
    // The sections show the other sheets.
    let is_told = |warning: &&Warning| {
        !matches!(warning, Warning::OtherParts(_)) || report.sections.is_empty()
    };
    let sentences = wording::paragraph(
        report
            .warnings
            .iter()
            .filter(is_told)
            .map(|warning| Some(warning.to_string())),
    );
    if !sentences.is_empty() {
        ScrollArea::vertical()
            .id_salt("warnings")
            .max_height(WARNINGS_HEIGHT)
            .min_scrolled_height(0.0)
            .show(ui, |ui| widgets::warning(ui, &sentences));
    }

    let has_rival = report
        .warnings
        .iter()
        .any(|warning| matches!(warning, Warning::Rival(_)));
    if has_rival
        && Button::new(say!("preview-rival"))
            .symbol(symbol::REPEAT)
            .clicked(ui)
    {
        options.rival = !options.rival;
    }
}

fn on_card(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui)) {
    widgets::card(ui, rect);
    widgets::within(
        ui,
        rect.shrink(theme::GAP * 0.75),
        Layout::top_down(Align::Min),
        content,
    );
}

/// Shows the sections, if the file has any, and returns the room that is left for its lines.
fn beside_sections(ui: &mut Ui, room: Rect, report: &Report, options: &mut ReadOptions) -> Rect {
    if report.sections.is_empty() {
        return room;
    }

    let (sections, lines) = if widgets::is_narrow(ui) {
        let (above, below) = room.split_top_bottom_at_fraction(0.45);
        (above, below.with_min_y(below.top() + theme::GAP))
    } else {
        let (left, right) = room.split_left_right_at_fraction(SECTIONS_SHARE);
        (left, right.with_min_x(right.left() + theme::GAP))
    };
    on_card(ui, sections, |ui| {
        choices::sections(ui, &report.sections, options);
    });
    lines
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
        shell.ask(Action::ShowLists);
    }
}

/// The buttons that keep the list and play it, as one round or as a voyage. A file of several `lists` is kept as those first.
fn play_buttons(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    game: Option<Game>,
    can_take_enter: bool,
    lists: usize,
) {
    let starts_round = Button::new(say!("play"))
        .symbol(symbol::PLAY)
        .shortcut(say!("key-enter"))
        .clicked_if(game.is_some(), ui);

    let sail = Button::new(say!("set-sail")).symbol(symbol::SAIL);
    let (starts_voyage, plans_voyage) = if lists > 1 {
        let starts_voyage = sail.labelled_if(false).clicked_if(game.is_some(), ui);
        keep_each_button(ui, shell, lists);
        (starts_voyage, false)
    } else {
        let plan = Button::icon(say!("lists-voyage"), symbol::MAP);
        (
            sail.primary().clicked_if(game.is_some(), ui),
            plan.clicked_if(game.is_some(), ui),
        )
    };

    let Some(game) = game else {
        return;
    };

    if starts_voyage {
        shell.ask(accept());
        shell.ask(VoyageCommand::StartUsual(game, VoyageOptions::default()));
    } else if plans_voyage {
        shell.ask(accept());
        shell.ask(Prompt::Lesson(game, Whom::Class));
    }

    let is_entered = !starts_round && can_take_enter && widgets::take_enter(ui);
    if starts_round || is_entered {
        shell.ask(accept());
        shell.ask(RoundCommand::StartUsual(game));
    }
}

fn keep_each_button(ui: &mut Ui, shell: &mut Shell<'_>, lists: usize) {
    let keep = Button::new(say!("preview-keep-each", lists)).primary();
    if keep.widest(ui.available_width()).clicked(ui) {
        shell.ask(PreviewCommand::AcceptEach {
            unnamed: say!("unnamed-list"),
        });
        shell.ask(Action::Back);
        shell.ask(Action::ShowLists);
    }
}
