//! A file as it has been read, with the means to read it otherwise.

use eframe::egui::{Align, Align2, Layout, Ui, vec2};

use crate::{
    controller::{Column, Command, ENCODINGS, ReadOptions, Reading, Report},
    model::Game,
    prose::{count, grouped},
    view::gui::{
        action::{Action, Link, Purpose},
        art::symbol,
        theme,
        widgets::{self, Button},
    },
    wording,
};

const GUESSED: &str = "Automatic";
const SEPARATORS: [(&str, &str); 8] = [
    ("tab", "Tab"),
    (",", "Comma"),
    (";", "Semicolon"),
    ("|", "Bar"),
    (":", "Colon"),
    (" - ", "Dash"),
    ("space", "Space"),
    ("none", "None"),
];

#[derive(Default)]
pub struct PreviewScreen {
    shows_skipped: bool,
    game: Option<Game>,
    /// The most columns that any reading has had, so that the menus outlast a failed one.
    columns: usize,
}

impl PreviewScreen {
    pub fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let library = link.controller.library();
        let Some(preview) = library.preview() else {
            return link.ask(Action::Back);
        };
        let wants_play = widgets::enter_is_free(ui);
        super::page(ui, link, &preview.name(), |ui, link| {
            if let Some(Ok(reading)) = &preview.reading {
                self.columns = self.columns.max(reading.report.columns);
            }
            if preview.can_reread() {
                let options = overrides(ui, preview.options.clone(), self.columns);
                link.ask_if(options != preview.options, Command::Reread(options));
            }
            match (library.progress(), &preview.reading) {
                (Some(fraction), _) => {
                    link.ask_if(widgets::progress(ui, "Reading", fraction), Command::Cancel);
                }
                (_, Some(Ok(reading))) => self.reading(ui, link, reading, wants_play),
                (_, Some(Err(sentence))) => widgets::panel(ui, |ui| {
                    widgets::warning(ui, sentence);
                    widgets::note(ui, "Your lists and your round are as they were.");
                    link.ask_if(
                        super::lists::open_button().clicked(ui),
                        Action::Browse(Purpose::Words),
                    );
                }),
                (_, None) => {}
            }
        });
    }

    fn reading(&mut self, ui: &mut Ui, link: &mut Link<'_>, reading: &Reading, wants_play: bool) {
        let Report {
            list,
            encoding,
            layout,
            skipped,
            warnings,
            ..
        } = &reading.report;
        let summary = format!(
            "Read as {layout}; {encoding}; {}.",
            wording::rules::language(list.language())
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
                    widgets::NO_FONT.to_owned()
                },
            );
        }
        widgets::row(ui, |ui| {
            let (entries, lines) = (
                count(list.len(), "entry", "entries"),
                format!("{} skipped", count(skipped.len(), "line", "lines")),
            );
            widgets::choice(
                ui,
                &mut self.shows_skipped,
                &[(false, &entries), (true, &lines)],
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
                        format!("Line {}", skip.line),
                        skip.text.clone(),
                        format!("Skipped: {}", skip.reason),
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
            .play()
            .map(|play| play.model().rules().game()));
        let game = fitting()
            .find(|&game| Some(game) == wanted)
            .or(fitting().next());
        for &(offered, entries) in fits {
            let name = format!("{offered}: {} fit", grouped(entries));
            if Button::new(&name)
                .chosen(game == Some(offered))
                .clicked_if(entries > 0, ui)
            {
                self.game = Some(offered);
            }
        }
        let play = Button::new("Play")
            .symbol(symbol::PLAY)
            .primary()
            .shortcut("Enter")
            .narrowest(110.0)
            .clicked_if(game.is_some(), ui);
        if let Some(game) = game.filter(|_| play || wants_play && widgets::take_enter(ui)) {
            link.ask(Command::AcceptPreview);
            link.ask(Action::Play(game));
        }
    }
}

fn menu<T>(values: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    [(None, GUESSED.to_owned())]
        .into_iter()
        .chain(values.into_iter().map(|(value, name)| (Some(value), name)))
        .collect()
}

fn overrides(ui: &mut Ui, mut options: ReadOptions, columns: usize) -> ReadOptions {
    fn labelled<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, values: Vec<(T, String)>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::note(ui, name);
        widgets::drop_down(
            ui,
            &format!("{name} menu"),
            value,
            values,
            ui.available_width(),
        );
    }
    let numbered = || {
        (1..=columns.clamp(2, 50))
            .map(|number| (Column::Number(number), format!("Column {number}")))
    };
    ui.columns_const(|[encoding, separator, words, hints, language]| {
        labelled(
            encoding,
            "Encoding",
            &mut options.encoding,
            menu(ENCODINGS.map(|name| (name.to_owned(), name.to_owned()))),
        );
        labelled(
            separator,
            "Separator",
            &mut options.separator,
            menu(SEPARATORS.map(|(text, name)| (text.to_owned(), name.to_owned()))),
        );
        labelled(
            words,
            "Words",
            &mut options.word_column,
            menu(numbered().chain([(Column::All, "Every cell".to_owned())])),
        );
        labelled(
            hints,
            "Hints",
            &mut options.hint_column,
            menu(numbered().chain([(Column::None, "No hints".to_owned())])),
        );
        labelled(
            language,
            "Language",
            &mut options.language,
            super::languages(GUESSED, |language| language.code().to_owned()),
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
