//! Turn the tables: the parrot guesses, and the player gives the clues.

use eframe::egui::{
    Align2, CursorIcon, Key, Rect, Sense, StrokeKind, Ui, Vec2, accesskit::Role, vec2,
};

use super::screen::{self, Screen};
use crate::{
    controller::{Command, Event, Parrot, TablesCommand, TurnedTables},
    model::{Clue, GuessKind, Mark, Slot, Turn, graphemes},
    view::gui::{
        art::{picture, symbol, theme},
        round::{board, phrase},
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, say},
};

/// A secret with more places than this gets a taller row to mark them in.
const MOST_PLACES_IN_LOW_ROW: usize = 14;
/// Further than any list of clues is long, so that scrolling by it reaches the top.
const SCROLL_TO_TOP: f32 = 1e6;

#[derive(Default)]
pub struct TablesScreen {
    /// The index of the guess being answered or corrected, and its clue so far.
    draft: Option<(usize, Clue)>,
}

fn blank_clue(tables: &TurnedTables) -> Clue {
    match tables.rules().guess_kind() {
        GuessKind::Letters { .. } => Clue::Places(Vec::new()),
        GuessKind::Words { .. } | GuessKind::Code { .. } => {
            Clue::Marks(vec![Mark::Absent; tables.slots().len()])
        }
        GuessKind::Spelling => Clue::Phrase(false),
    }
}

/// A turn's clue as a draft. A code's keys are edited as marks, so that each stays where it was clicked.
fn as_marks(turn: &Turn) -> Clue {
    let Clue::Counts { black, white } = turn.clue else {
        return turn.clue.clone();
    };
    let mut marks = [
        vec![Mark::Exact; black.into()],
        vec![Mark::Elsewhere; white.into()],
    ]
    .concat();
    marks.resize(turn.guess.len(), Mark::Absent);
    Clue::Marks(marks)
}

/// A draft as the clue that the rules expect: for a code, the counts of its keys.
fn as_given(tables: &TurnedTables, draft: &Clue) -> Clue {
    match draft {
        Clue::Marks(marks) if !tables.rules().uses_words() => {
            let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count() as u8;
            Clue::Counts {
                black: count(Mark::Exact),
                white: count(Mark::Elsewhere),
            }
        }
        _ => draft.clone(),
    }
}

impl Screen for TablesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(tables) = shell.controller.tables() else {
            return shell.ask(Action::Back);
        };

        let is_entered =
            widgets::enter_is_free(ui) && ui.input(|input| input.key_pressed(Key::Enter));
        screen::page(ui, shell, &say!("turn-the-tables"), |ui, shell| {
            parrot(ui, tables);
            widgets::scrolled(ui, "clues", |ui| {
                widgets::panel(ui, |ui| self.question(ui, shell, tables, is_entered));
                for (index, turn) in tables.turns().iter().enumerate().rev() {
                    self.answered(ui, tables, index, turn);
                }
            });
        });
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        if matches!(event, Event::ParrotSpoke)
            && let Some(tables) = shell.controller.tables()
            && self.draft.is_none()
            && matches!(tables.parrot, Parrot::Asks(_))
        {
            self.draft = Some((tables.turns().len(), blank_clue(tables)));
        }
    }

    fn leave(&self) -> Option<Command> {
        Some(TablesCommand::Close.into())
    }
}

impl TablesScreen {
    fn question(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell<'_>,
        tables: &TurnedTables,
        is_entered: bool,
    ) {
        if let Some(fraction) = tables.progress() {
            let is_stopped = widgets::progress(ui, &say!("tables-busy"), fraction);
            return shell.ask_if(is_stopped, TablesCommand::StopThinking);
        }

        let guess = self
            .draft
            .as_ref()
            .and_then(|(index, _)| tables.guess(*index));
        let (Some((index, clue)), Some(guess)) = (&mut self.draft, guess) else {
            let again = Button::new(say!("tables-another"))
                .symbol(symbol::REPEAT)
                .primary();
            return shell.ask_if(again.clicked(ui), Prompt::Tables(tables.rules().game()));
        };

        ui.label(instruction(tables, *index + 1, guess, clue));
        edit_clue(ui, tables, guess, clue);

        let give = Button::new(say!("tables-give"))
            .symbol(symbol::CHECK)
            .primary()
            .shortcut(say!("key-enter"));
        if give.clicked(ui) || is_entered {
            shell.ask(TablesCommand::Answer {
                index: *index,
                clue: as_given(tables, clue),
            });
            self.draft = None;
        }
    }

    fn answered(&mut self, ui: &mut Ui, tables: &TurnedTables, index: usize, turn: &Turn) {
        let is_blamed =
            matches!(&tables.parrot, Parrot::Stuck(conflict) if conflict.turns.contains(&index));

        widgets::strip(ui, |ui| {
            clue_number(ui, tables, index, is_blamed);

            let room = ui.available_rect_before_wrap();
            let id = if is_blamed { "blamed" } else { "correct" };
            let right = widgets::right_aligned(ui, id, |ui| {
                if correct_button(index, is_blamed)
                    .labelled_if(!widgets::is_narrow(ui))
                    .clicked(ui)
                {
                    self.draft = Some((index, as_marks(turn)));
                    ui.scroll_with_delta(Vec2::Y * SCROLL_TO_TOP);
                }
            });

            let room = room.with_max_x(right - theme::GAP);
            board::lone_turn(ui, room, tables.rules(), index, turn);
        });
    }
}

fn instruction(tables: &TurnedTables, number: usize, guess: &str, clue: &Clue) -> String {
    if matches!(clue, Clue::Places(_)) {
        say!("tables-press-places", number, guess)
    } else if tables.rules().uses_words() {
        say!("tables-press-tiles", number)
    } else {
        say!("tables-press-keys", number)
    }
}

fn edit_clue(ui: &mut Ui, tables: &TurnedTables, guess: &str, clue: &mut Clue) {
    let is_long = tables.slots().len() > MOST_PLACES_IN_LOW_ROW;
    let has_two_lines = is_long || !tables.rules().uses_words() && widgets::is_narrow(ui);
    let height = if has_two_lines { 96.0 } else { 64.0 };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));

    match clue {
        Clue::Places(places) => choose_places(ui, rect, tables, guess, places),
        Clue::Marks(marks) => {
            if tables.rules().uses_words() {
                choose_marks(ui, rect, tables, guess, marks);
            } else {
                choose_keys(ui, rect, guess, marks);
            }
            let (_, legend) = ui.allocate_space(vec2(ui.available_width(), theme::LARGE));
            board::legend(ui, legend, tables.rules(), theme::palette(ui).ink);
        }
        _ => {}
    }
}

/// A clue's number, in as much room as the last would need, so that the turns line up.
fn clue_number(ui: &mut Ui, tables: &TurnedTables, index: usize, is_blamed: bool) {
    let font = theme::bold(theme::BODY);
    let last = say!("tables-clue", number = tables.rules().allowance());
    let widest = widgets::width_of(ui, last, font.clone()).ceil();
    let (_, rect) = ui.allocate_space(vec2(widest, theme::CONTROL));

    let palette = theme::palette(ui);
    let ink = if is_blamed {
        palette.warning_ink
    } else {
        palette.ink
    };
    let text = say!("tables-clue", number = index + 1);
    widgets::write(ui.painter(), rect, Align2::LEFT_CENTER, &text, font, ink);
}

fn correct_button(index: usize, is_blamed: bool) -> Button {
    let name = say!("tables-correct-named", number = index + 1);
    let button = Button::new(name).symbol(symbol::PENCIL);
    if is_blamed {
        button.label(say!("tables-check")).swatch(theme::CORAL)
    } else {
        button.label(say!("tables-correct"))
    }
}

fn parrot(ui: &mut Ui, tables: &TurnedTables) {
    let height = (ui.available_height() * 0.2).min(130.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (bird, speech) = rect.split_left_right_at_x(rect.left() + rect.height() * 150.0 / 190.0);

    let pose = if tables.parrot == Parrot::Thinking {
        picture!("scene/parrot")
    } else {
        picture!("scene/parrot-talk")
    };
    pose.paint(ui.painter(), bird, theme::UNTINTED);

    let speech = speech.shrink2(vec2(theme::GAP / 2.0, speech.height() * 0.1));
    ui.painter().rect(
        speech,
        theme::PANEL_RADIUS,
        theme::PARCHMENT.fill,
        (theme::LINE, theme::OUTLINE),
        StrokeKind::Inside,
    );

    let words = speech.shrink2(vec2(theme::PAD, theme::LIP));
    widgets::announce(&widgets::label_at(
        ui,
        words,
        Align2::LEFT_CENTER,
        &wording::round::parrot(tables.rules().game(), &tables.parrot),
        theme::bold(theme::LARGE + 2.0),
        theme::PARCHMENT.ink,
    ));
}

fn choose_places(
    ui: &mut Ui,
    room: Rect,
    tables: &TurnedTables,
    guess: &str,
    places: &mut Vec<(usize, String)>,
) {
    let slots = &tables.slots();
    let letters = phrase::arrange(slots, room, tables.rules().language())
        .into_iter()
        .filter(|&(place, _)| !matches!(slots[place], Slot::Other(_)));

    for (number, (place, rect)) in letters.enumerate() {
        let response = widgets::spot(ui, rect, Sense::click());
        let chosen = places.iter().position(|&(chosen, _)| chosen == place);

        let known = slots[place].text().filter(|&text| text != guess);
        let (text, swatch) = match (chosen, known) {
            (Some(_), _) => (guess, theme::GOLD),
            (None, Some(text)) => (text, theme::palette(ui).button),
            (None, None) => ("", theme::HIDDEN_TILE),
        };
        widgets::tile(ui.painter(), rect, text, swatch, None, 1.0);

        let name = say!("tables-place", number = number + 1, text);
        widgets::present(
            ui,
            &response,
            Role::CheckBox,
            name.trim_end(),
            Some(chosen.is_some()),
        );

        if response.clicked() {
            match chosen {
                Some(index) => _ = places.remove(index),
                None => places.push((place, guess.to_owned())),
            }
        }
    }
    places.sort();
}

fn choose_marks(ui: &mut Ui, room: Rect, tables: &TurnedTables, guess: &str, marks: &mut [Mark]) {
    let slots = vec![Slot::Hidden; marks.len()];
    let cells = phrase::arrange(&slots, room, tables.rules().language());

    for ((place, rect), (letter, mark)) in cells.into_iter().zip(graphemes(guess).zip(marks)) {
        let response = widgets::spot(ui, rect, Sense::click());
        if response.clicked() {
            *mark = match *mark {
                Mark::Absent => Mark::Elsewhere,
                Mark::Elsewhere => Mark::Exact,
                Mark::Exact => Mark::Absent,
            };
        }

        let swatch = theme::mark(*mark);
        widgets::tile(ui.painter(), rect, letter, swatch, Some(*mark), 1.0);

        let name = say!(
            "tables-tile",
            number = place + 1,
            letter,
            mark = wording::rules::mark(*mark)
        );
        widgets::present(ui, &response, Role::Button, &name, None);
    }
}

/// Where the pegs stand, and the line of their keys: beside them, or on a phone under them, to fit a finger.
fn pegs_and_keys(room: Rect, pegs: f32, is_narrow: bool) -> (Rect, Rect) {
    if is_narrow {
        let pitch = (room.height() / 2.0).min(room.width() / pegs);
        let both = Rect::from_center_size(room.center(), vec2(pegs, 2.0) * pitch);
        return both.split_top_bottom_at_fraction(0.5);
    }

    let pitch = (room.height() - theme::GAP).min(room.width() / (pegs * 1.8 + 1.0));
    let both = Rect::from_center_size(room.center(), vec2(pegs * 1.8 + 0.4, 1.0) * pitch);
    (
        both.with_max_x(both.left() + pegs * pitch),
        both.with_min_x(both.right() - pegs * pitch * 0.8),
    )
}

fn choose_keys(ui: &mut Ui, room: Rect, code: &str, marks: &mut [Mark]) {
    let (pegs, keys) = pegs_and_keys(room, marks.len() as f32, widgets::is_narrow(ui));
    let key_pitch = keys.width() / marks.len() as f32;

    let width = (pegs.union(keys).width() + 0.6 * pegs.height()).min(room.width());
    let backing = Rect::from_center_size(room.center(), vec2(width, room.height()));
    ui.painter()
        .rect_filled(backing, theme::PANEL_RADIUS, theme::TIMBER.fill);
    board::lone_code(ui, pegs, code);

    for (place, mark) in marks.iter_mut().enumerate() {
        let centre = keys.left_center() + vec2((place as f32 + 0.5) * key_pitch, 0.0);
        let rect = Rect::from_center_size(centre, Vec2::splat(key_pitch));
        let response = widgets::spot(ui, rect, Sense::click());
        if response.clicked() {
            *mark = match *mark {
                Mark::Absent => Mark::Exact,
                Mark::Exact => Mark::Elsewhere,
                Mark::Elsewhere => Mark::Absent,
            };
        }
        widgets::key_peg(ui.painter(), centre, key_pitch * 0.9, *mark);

        let key = match mark {
            Mark::Exact => say!("legend-black"),
            Mark::Elsewhere => say!("legend-white"),
            Mark::Absent => say!("board-empty"),
        };
        let name = say!("tables-key", number = place + 1, key);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        widgets::present(ui, &response, Role::Button, &name, None);
    }
}
