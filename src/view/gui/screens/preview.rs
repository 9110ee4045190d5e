//! A file as it has been read, with the means to read it otherwise.

use eframe::{
    egui,
    egui::{Align, Align2, Context, Layout, Modifiers, Ui, vec2},
};

use crate::{
    controller::{Column, Command, ENCODINGS, ReadOptions, Reading, Report},
    model::Game,
    view::gui::{
        action::{Action, FileUse, Link},
        art::symbol,
        screens::{PreviewCommand, RoundCommand, Screen},
        theme,
        widgets::{self, Button},
    },
    wording,
    wording::{grouped, say},
};

/// Each one's name in the options, with its name in the menu.
fn separators() -> [(&'static str, String); 8] {
    [
        ("tab", say!("separator-tab")),
        (",", say!("separator-comma")),
        (";", say!("separator-semicolon")),
        ("|", say!("separator-bar")),
        (":", say!("separator-colon")),
        (" - ", say!("separator-dash")),
        ("space", say!("separator-space")),
        ("none", say!("separator-none")),
    ]
}

#[derive(Default)]
pub struct PreviewScreen {
    shows_skipped: bool,
    game: Option<Game>,
    /// The most columns that any reading has had, so that the menus outlast a failed one.
    columns: usize,
}

impl Screen for PreviewScreen {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let Some(preview) = link.controller.preview() else {
            return link.ask(Action::Back);
        };
        let wants_play = widgets::enter_is_free(ui);
        super::page(ui, link, &preview.name, |ui, link| {
            if let Some(Ok(reading)) = &preview.reading {
                self.columns = self.columns.max(reading.report.columns);
            }
            if preview.can_reread() {
                let options = overrides(ui, preview.options.clone(), self.columns);
                link.ask_if(options != preview.options, PreviewCommand::Reread(options));
            }
            match (preview.progress(), &preview.reading) {
                (Some(fraction), _) => {
                    link.ask_if(
                        widgets::progress(ui, &say!("reading"), fraction),
                        Action::Back,
                    );
                }
                (_, Some(Ok(reading))) => self.reading(ui, link, reading, wants_play),
                (_, Some(Err(error))) => widgets::panel(ui, |ui| {
                    widgets::warning(ui, &error.to_string());
                    widgets::note(ui, &say!("preview-unharmed"));
                    link.ask_if(
                        super::lists::open_button().clicked(ui),
                        Action::Browse(FileUse::Words),
                    );
                }),
                (_, None) => {}
            }
        });
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        link: &mut Link<'_>,
    ) -> bool {
        super::take_paste(ctx, input, link)
    }

    fn leave(&self) -> Option<Command> {
        Some(PreviewCommand::Close.into())
    }
}

impl PreviewScreen {
    fn reading(&mut self, ui: &mut Ui, link: &mut Link<'_>, reading: &Reading, wants_play: bool) {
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
        if !can_draw || !warnings.is_empty() {
            widgets::warning(
                ui,
                &if can_draw {
                    wording::paragraph(warnings.iter().map(|warning| Some(warning.to_string())))
                } else {
                    widgets::no_font()
                },
            );
        }
        widgets::row(ui, |ui| {
            let (entries, lines) = (
                say!("entries", entries = list.len()),
                say!("preview-skipped", lines = skipped.len()),
            );
            widgets::choice(
                ui,
                &mut self.shows_skipped,
                [(false, entries), (true, lines)],
            );
        });

        let room = ui.available_rect_before_wrap();
        let lines = if room.width() >= 1000.0 { 1.0 } else { 2.0 };
        let (table, foot) =
            room.split_top_bottom_at_y(room.bottom() - lines * (theme::CONTROL + theme::GAP));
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
                false if can_draw => table_of(ui, "entries", list.len(), |index| {
                    let entry = list.entry(index);
                    [
                        grouped(index + 1),
                        entry.text.to_owned(),
                        entry.hint.unwrap_or_default().to_owned(),
                    ]
                }),
                false => {}
            },
        );
        let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
        widgets::within(ui, foot.with_min_y(foot.top() + theme::GAP), layout, |ui| {
            self.games(ui, link, &reading.fits, wants_play);
        });
    }

    fn games(
        &mut self,
        ui: &mut Ui,
        link: &mut Link<'_>,
        fits: &[(Game, usize)],
        wants_play: bool,
    ) {
        let fitting = || {
            fits.iter()
                .filter(|&&(_, entries)| entries > 0)
                .map(|&(game, _)| game)
        };
        let wanted = self.game.or(link
            .controller
            .round()
            .map(|play| play.model().rules().game()));
        let game = fitting()
            .find(|&game| Some(game) == wanted)
            .or(fitting().next());
        for &(offered, entries) in fits {
            let name = say!("preview-fit", game = offered, entries);
            if Button::new(&name)
                .chosen(game == Some(offered))
                .clicked_if(entries > 0, ui)
            {
                self.game = Some(offered);
            }
        }
        let play = Button::new(say!("play"))
            .symbol(symbol::PLAY)
            .primary()
            .shortcut(say!("key-enter"))
            .narrowest(110.0)
            .clicked_if(game.is_some(), ui);
        if let Some(game) = game.filter(|_| play || wants_play && widgets::take_enter(ui)) {
            link.ask(PreviewCommand::Accept);
            link.ask(RoundCommand::StartUsual(game));
        }
    }
}

fn menu<T>(values: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    [(None, say!("automatic"))]
        .into_iter()
        .chain(values.into_iter().map(|(value, name)| (Some(value), name)))
        .collect()
}

fn overrides(ui: &mut Ui, mut options: ReadOptions, columns: usize) -> ReadOptions {
    fn labelled<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, values: Vec<(T, String)>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::note(ui, name);
        widgets::drop_down(ui, &say!("menu", name), value, values, ui.available_width());
    }
    let numbered = || {
        (1..=columns.clamp(2, 50))
            .map(|number| (Column::Number(number), say!("preview-column", number)))
    };
    ui.columns_const(|[encoding, separator, words, hints, language]| {
        labelled(
            encoding,
            &say!("preview-encoding"),
            &mut options.encoding,
            menu(ENCODINGS.map(|name| (name.to_owned(), name.to_owned()))),
        );
        labelled(
            separator,
            &say!("preview-separator"),
            &mut options.separator,
            menu(separators().map(|(text, name)| (text.to_owned(), name))),
        );
        labelled(
            words,
            &say!("words"),
            &mut options.word_column,
            menu(numbered().chain([(Column::All, say!("preview-every-cell"))])),
        );
        labelled(
            hints,
            &say!("preview-hints"),
            &mut options.hint_column,
            menu(numbered().chain([(Column::None, say!("preview-no-hints"))])),
        );
        labelled(
            language,
            &say!("language-menu"),
            &mut options.language,
            super::languages(say!("automatic"), |language| language.code().to_owned()),
        );
    });
    options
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
