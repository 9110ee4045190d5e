//! Words read aloud one by one: shown, for a child to learn, or unseen, for a class that writes on paper.

use eframe::egui::{self, Align, Align2, Context, Key, Layout, Modifiers, Rect, Ui, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{Event, Worksheet},
    view::{
        gui::{
            art::{Picture, symbol, theme},
            shell::{action::Action, context::Shell},
            widgets::{self, Button},
        },
        shared::sheet,
    },
    wording::{self, say},
};

/// The most words in a column of the answers.
const ANSWERS_IN_A_COLUMN: usize = 10;

#[derive(Default)]
pub struct RecitalScreen {
    sheet: Option<Worksheet>,
    is_dictation: bool,
    place: usize,
    is_revealed: bool,
}

impl Screen for RecitalScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(sheet) = &self.sheet else {
            return shell.ask(Action::Back);
        };
        let title = if self.is_dictation {
            wording::lists::title(&sheet.title)
        } else {
            say!("stage-learn")
        };

        screen::page(ui, shell, &title, |ui, shell| {
            let room = ui.available_rect_before_wrap();
            let (board, foot) = room.split_top_bottom_at_y(room.bottom() - theme::BAR);
            widgets::within(ui, foot, Layout::left_to_right(Align::Center), |ui| {
                self.buttons(ui, shell);
            });
            self.board(ui, board, shell);
        });
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        if let Event::LessonReady(sheet) | Event::DictationReady(sheet) = event {
            *self = Self {
                sheet: Some((**sheet).clone()),
                is_dictation: matches!(event, Event::DictationReady(_)),
                ..Self::default()
            };
            self.turn_to(0, shell);
        }
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        match input {
            egui::Event::Key {
                key: Key::ArrowRight | Key::PageDown,
                pressed: true,
                ..
            } => self.turn_to(self.place + 1, shell),
            egui::Event::Key {
                key: Key::ArrowLeft | Key::PageUp,
                pressed: true,
                ..
            } => self.turn_to(self.place.saturating_sub(1), shell),
            egui::Event::Key {
                key: Key::Space,
                pressed: true,
                ..
            } if !widgets::focus_takes_enter(ctx) => self.turn_to(self.place, shell),
            _ => return false,
        }
        true
    }
}

impl RecitalScreen {
    fn turn_to(&mut self, place: usize, shell: &mut Shell<'_>) {
        if let Some(script) = self
            .sheet
            .as_ref()
            .and_then(|sheet| sheet.scripts.get(place))
        {
            self.place = place;
            self.is_revealed = false;
            shell.ask(Action::Speak(script.utterance(false)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(sheet) = &self.sheet else {
            return;
        };
        let is_last = self.place + 1 == sheet.words.len();
        let has_labels = !widgets::is_narrow(ui);
        if self.is_dictation && Button::icon(say!("dictate-key"), symbol::PRINTER).clicked(ui) {
            shell.ask(Action::Print {
                title: sheet.title.clone(),
                page: sheet::page(std::slice::from_ref(sheet)),
            });
        }

        if Button::new(say!("recital-previous"))
            .symbol(symbol::LEFT)
            .labelled_if(has_labels)
            .clicked_if(self.place > 0, ui)
        {
            self.turn_to(self.place - 1, shell);
        }
        if Button::new(say!("recital-again"))
            .symbol(symbol::SOUND)
            .clicked(ui)
        {
            self.turn_to(self.place, shell);
        }

        widgets::right_aligned(ui, "onward", |ui| {
            let onward = |name, symbol| Button::new(name).symbol(symbol).primary().narrowest(120.0);
            if !is_last {
                if onward(say!("recital-next"), symbol::RIGHT).clicked(ui) {
                    self.turn_to(self.place + 1, shell);
                }
            } else if self.is_dictation && !self.is_revealed {
                self.is_revealed = onward(say!("dictate-reveal"), symbol::EYE).clicked(ui);
            } else {
                shell.ask_if(
                    onward(say!("paper-done"), symbol::CHECK).clicked(ui),
                    Action::Back,
                );
            }
        });
    }

    fn board(&self, ui: &mut Ui, rect: Rect, shell: &Shell<'_>) {
        let Some(sheet) = &self.sheet else {
            return;
        };
        ui.painter().rect(
            rect,
            theme::PANEL_RADIUS,
            theme::SLATE.fill,
            (theme::GAP, theme::TIMBER.fill),
            egui::StrokeKind::Inside,
        );
        let inner = rect.shrink(theme::PAD * 1.5);
        if self.is_revealed {
            return answers(ui, inner, sheet);
        }

        let chalk = |ui: &mut Ui, rect: Rect, text: &str, font| {
            widgets::label_at(
                ui,
                rect,
                Align2::CENTER_CENTER,
                text,
                font,
                theme::SLATE.ink,
            )
        };
        let (middle, foot) = inner.split_top_bottom_at_fraction(0.88);
        let count = say!(
            "voyage-stop",
            is_word = true,
            number = self.place + 1,
            stops = sheet.words.len()
        );
        widgets::announce(&chalk(ui, foot, &count, theme::bold(theme::LARGE)));

        if self.is_dictation {
            chalk(
                ui,
                middle,
                &(self.place + 1).to_string(),
                theme::bold((middle.height() * 0.6).min(260.0)),
            );
            if shell.controller.settings().mute || !shell.desktop.has_voice(sheet.language) {
                chalk(
                    ui,
                    middle.with_min_y(middle.bottom() - theme::BAR),
                    &say!("dictate-silent"),
                    theme::text(theme::BODY),
                );
            }
            return;
        }

        let word = &sheet.words[self.place];
        let (top, rest) = middle.split_top_bottom_at_fraction(0.3);
        let (word_room, sentence_room) = rest.split_top_bottom_at_fraction(0.5);
        if let Some(picture) = word.hint.as_deref().and_then(Picture::of_hint) {
            picture.stamp(ui.painter(), top.center(), top.height(), theme::UNTINTED);
        }
        widgets::announce(&chalk(ui, word_room, &word.secret, theme::primer(80.0)));
        let hint = word
            .hint
            .as_deref()
            .filter(|hint| hint.contains(char::is_alphabetic));
        if let Some(sentence) = sheet.scripts[self.place].sentence.as_deref().or(hint) {
            chalk(ui, sentence_room, sentence, theme::text(theme::TITLE - 2.0));
        }
    }
}

fn answers(ui: &mut Ui, room: Rect, sheet: &Worksheet) {
    let columns = sheet.words.len().div_ceil(ANSWERS_IN_A_COLUMN).clamp(2, 5);
    let rows = sheet.words.len().div_ceil(columns);
    let pitch = (room.height() / rows as f32).min(80.0);

    let places: Vec<Rect> = widgets::side_by_side(room, columns, theme::PAD).collect();
    for (index, word) in sheet.words.iter().enumerate() {
        let column = places[index / rows];
        let rect = Rect::from_min_size(
            column.min + vec2(0.0, pitch * (index % rows) as f32),
            vec2(column.width(), pitch),
        );
        widgets::label_at(
            ui,
            rect,
            Align2::LEFT_CENTER,
            &format!("{}. {}", index + 1, word.secret),
            theme::primer(pitch * 0.6),
            theme::SLATE.ink,
        );
    }
}
