//! A round of First words. Nothing in it has to be read: the parrot says what to do, and a hand points.

pub mod scenery;

use eframe::egui::{Context, Event, Key, Rect, Sense, Ui, Vec2, accesskit::Role, vec2};

use crate::{
    controller::{CurrentRound, RoundCommand, RoundEvent, VoyageCommand},
    model::{Status, graphemes},
    platform::Cue,
    view::gui::{
        art::{motion::Moment, symbol, theme},
        shell::{action::Action, context::Shell},
        widgets::{self, Lettering::Written},
    },
    wording::{first_words::Line, say},
};

const LARGEST_KEY: f32 = 96.0;
const LARGEST_TILE: f32 = 104.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Step {
    #[default]
    Spelling,
    /// The word was missed, and shows faintly for the child to copy.
    Copying,
    Done,
}

#[derive(Default)]
pub struct FirstWords {
    step: Step,
    /// The letters so far.
    typed: Vec<String>,
    /// What the parrot said last, for a screen reader and for whoever sits beside the child.
    said: String,
    said_at: Moment,
    typed_at: Moment,
    refused_at: Moment,
    done_at: Moment,
}

impl FirstWords {
    fn say(&mut self, line: Line<'_>, current: &CurrentRound, shell: &mut Shell<'_>) {
        let utterance = line.utterance(current.model().rules().language());
        self.said.clone_from(&utterance.text);
        self.said_at = shell.clock.now();
        shell.ask(Action::Speak(utterance));
    }

    pub fn hear(&mut self, event: &RoundEvent, current: &CurrentRound, shell: &mut Shell<'_>) {
        let word = &current.model().revealed();
        let number = shell
            .controller
            .place_in_voyage()
            .map_or(0, |(_, index)| index);
        match event {
            RoundEvent::Began { .. } | RoundEvent::Resumed => self.say(
                Line::Task {
                    word,
                    is_first: number == 0,
                },
                current,
                shell,
            ),
            RoundEvent::Ended(ending) | RoundEvent::Reopened(ending) if ending.won => {
                self.finish(Line::Praise { word, number }, current, shell);
            }
            RoundEvent::Ended(_) | RoundEvent::Reopened(_) => {
                self.step = Step::Copying;
                self.typed.clear();
                self.refused_at = shell.clock.now();
                self.say(Line::SpelledOut(word), current, shell);
            }
            RoundEvent::Refused(_) => {
                self.typed.clear();
                self.refused_at = shell.clock.now();
                self.say(Line::Word(word), current, shell);
            }
            _ => {}
        }
    }

    fn finish(&mut self, praise: Line<'_>, current: &CurrentRound, shell: &mut Shell<'_>) {
        self.step = Step::Done;
        self.done_at = shell.clock.now();
        shell.ask(Action::Sound(Cue::Win));
        self.say(praise, current, shell);
    }

    /// The key that the copy needs next.
    fn wanted_key(&self, current: &CurrentRound) -> Option<String> {
        let word = current.model().revealed();
        let letter = graphemes(&word)
            .nth(self.typed.len())
            .filter(|_| self.step == Step::Copying)?;
        Some(current.model().rules().language().lower_case(letter))
    }

    /// The last letter of a word sends it, so that there is no Enter to find.
    fn press(&mut self, key: &str, current: &CurrentRound, shell: &mut Shell<'_>) {
        if self.step == Step::Done {
            return;
        }
        if let Some(wanted) = self.wanted_key(current)
            && wanted != key
        {
            self.refused_at = shell.clock.now();
            return self.say(Line::Find(&wanted), current, shell);
        }

        let word = current.model().revealed();
        self.typed.push(key.to_owned());
        self.typed_at = shell.clock.now();
        if self.typed.len() < graphemes(&word).count() {
            self.say(Line::Letter(key), current, shell);
        } else if self.step == Step::Copying {
            self.finish(Line::Copied(&word), current, shell);
        } else {
            shell.ask(RoundCommand::Word(self.typed.concat()));
        }
    }

    fn erase(&mut self, shell: &mut Shell<'_>) {
        if self.step == Step::Spelling && self.typed.pop().is_some() {
            shell.ask(Action::Sound(Cue::Key));
        }
    }

    pub fn take_input(
        &mut self,
        ctx: &Context,
        input: &Event,
        current: &CurrentRound,
        shell: &mut Shell<'_>,
    ) -> bool {
        match input {
            Event::Text(text) if text != " " => {
                let key = current.model().rules().language().lower_case(text);
                if current.first_keys.contains(&key) {
                    self.press(&key, current, shell);
                } else {
                    self.refused_at = shell.clock.now();
                }
            }
            Event::Key {
                key: Key::Backspace,
                pressed: true,
                ..
            } => self.erase(shell),
            Event::Key {
                key: Key::Enter,
                pressed: true,
                repeat: false,
                ..
            } if !widgets::focus_takes_enter(ctx) => {
                if self.step == Step::Done {
                    shell.ask(VoyageCommand::ShowChart);
                } else {
                    self.say(Line::Word(&current.model().revealed()), current, shell);
                }
            }
            _ => return false,
        }
        true
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        current: &CurrentRound,
        can_speak: bool,
    ) {
        let room = scenery::beach(ui, shell);
        let (above, below) = room.split_top_bottom_at_fraction(0.4);
        let (word, keys) = below.split_top_bottom_at_y(
            below.top() + (below.height() * 0.32).min(LARGEST_TILE + theme::PAD),
        );

        let card = scenery::picture_card(
            ui,
            above,
            current,
            shell.clock.progress(self.said_at, 0.0, 0.9),
        );
        if card.clicked() {
            self.say(Line::Word(&current.model().revealed()), current, shell);
        }
        self.tiles(ui, word, shell, current, can_speak);

        if self.step == Step::Done {
            let has_star = current.model().status() == Status::Won;
            scenery::reward(
                ui,
                card.rect,
                has_star,
                shell.clock.eased(self.done_at, 0.0, 0.9),
            );
            let is_pressed = scenery::ship_button(ui, keys, shell.clock);
            shell.ask_if(is_pressed, VoyageCommand::ShowChart);
        } else {
            self.keys(ui, keys, shell, current);
        }

        let caption = Rect::from_min_size(room.min, Vec2::splat(1.0));
        widgets::announce(&widgets::describe(ui, caption, Role::Label, &self.said));
    }

    /// A place for each letter. With no voice the word shows faintly from the start, as a picture can be misnamed.
    fn tiles(
        &self,
        ui: &mut Ui,
        room: Rect,
        shell: &Shell<'_>,
        current: &CurrentRound,
        can_speak: bool,
    ) {
        let word = current.model().revealed();
        let letters: Vec<&str> = graphemes(&word).collect();
        let pitch = (room.width() / letters.len() as f32)
            .min(room.height() - theme::GAP)
            .min(LARGEST_TILE);
        let shake = Vec2::X * shell.clock.wobble(self.refused_at, 0.4, 3.0) * theme::GAP;
        let line = Rect::from_center_size(
            room.center() + shake,
            vec2(pitch * letters.len() as f32, pitch * 0.95),
        );
        let shows_word = self.step == Step::Copying || !can_speak;

        for (place, rect) in widgets::side_by_side(line, letters.len(), pitch * 0.08).enumerate() {
            let wanted = letters[place];
            let Some(typed) = self.typed.get(place) else {
                scenery::empty_tile(
                    ui,
                    rect,
                    if shows_word { wanted } else { "" },
                    place == self.typed.len(),
                );
                continue;
            };
            // The word's own capital comes by itself.
            let is_wanted = current.model().rules().language().lower_case(wanted) == *typed;
            let swatch = if self.step == Step::Done {
                theme::mark(crate::model::Mark::Exact)
            } else {
                theme::PARCHMENT
            };
            let grown = if place + 1 == self.typed.len() {
                1.0 - shell.clock.progress(self.typed_at, 0.0, 0.25)
            } else {
                0.0
            };
            let shown = Written(if is_wanted { wanted } else { typed });
            widgets::tile(
                ui.painter(),
                rect.expand(grown * theme::GAP),
                shown,
                swatch,
                None,
                1.0,
            );
        }
        widgets::describe(
            ui,
            line,
            Role::Label,
            &say!("spelling-draft", draft = self.typed.concat()),
        );
    }

    fn keys(&mut self, ui: &mut Ui, room: Rect, shell: &mut Shell<'_>, current: &CurrentRound) {
        let keys = &current.first_keys;
        let wanted = self.wanted_key(current);
        let places = key_places(room, keys.len() + 1);

        for (key, &rect) in keys.iter().zip(&places) {
            let response = widgets::spot(ui, rect, Sense::click());
            let swatch = if wanted.as_ref() == Some(key) {
                theme::GOLD
            } else {
                theme::NAVY_BUTTON
            };
            let face = widgets::pressable(ui, &response, swatch);
            widgets::engrave(
                ui.painter(),
                face.expand(face.width() * 0.08),
                Written(key),
                swatch.ink,
                None,
            );
            let letter = current.model().rules().language().capitals(key);
            widgets::present(
                ui,
                &response,
                Role::Button,
                &say!("key-letter", letter),
                None,
            );
            if response.clicked() {
                self.press(key, current, shell);
            }
        }

        if self.step == Step::Spelling && !self.typed.is_empty() {
            let response = widgets::spot(ui, places[keys.len()], Sense::click());
            let face = widgets::pressable(ui, &response, theme::CORAL);
            symbol::BACKSPACE.stamp(
                ui.painter(),
                face.center(),
                face.width() * 0.55,
                theme::CORAL.ink,
            );
            widgets::present(ui, &response, Role::Button, &say!("key-backspace"), None);
            if response.clicked() {
                self.erase(shell);
            }
        }
        if let Some(index) = keys.iter().position(|key| Some(key) == wanted.as_ref()) {
            scenery::hand(ui, places[index].lerp_inside(vec2(0.72, 0.72)), shell.clock);
        }
    }
}

/// So many square keys, in the rows that let them be largest.
fn key_places(room: Rect, count: usize) -> Vec<Rect> {
    let pitch_with = |rows: usize| {
        (room.width() / count.div_ceil(rows) as f32)
            .min(room.height() / rows as f32)
            .min(LARGEST_KEY)
    };
    let rows = (1..=4)
        .rev()
        .max_by(|&one, &other| pitch_with(one).total_cmp(&pitch_with(other)))
        .unwrap_or(1);
    let pitch = pitch_with(rows);
    let across = count.div_ceil(rows);

    let corner = room.center() - vec2(across as f32, count.div_ceil(across) as f32) * pitch / 2.0;
    let place =
        |index: usize| corner + vec2((index % across) as f32, (index / across) as f32) * pitch;
    (0..count)
        .map(|index| Rect::from_min_size(place(index), Vec2::splat(pitch)).shrink(pitch * 0.05))
        .collect()
}
