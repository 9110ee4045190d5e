//! A round as lines of text, for the terminal and for the window's console style.

use anstyle::{AnsiColor, Style};

use super::{
    drawings,
    notation::{legend, visible},
};
use crate::{
    model::{
        Clue, Colour, GuessKind, Mark, Model, Notation, Rules, Spelt, Status, Turn, graphemes,
    },
    wording::{rules::typed_colour, say},
};

/// A stretch of text, with the mark that may colour it.
pub type Span = (String, Option<Mark>);
pub type Line = Vec<Span>;

fn plain(text: impl Into<String>) -> Line {
    vec![(text.into(), None)]
}

pub fn row(rules: &Rules, index: usize, turn: &Turn) -> Line {
    let mut line = plain(format!("{:>2}. {}  ", index + 1, turn.guess));
    match &turn.clue {
        Clue::Marks(marks) => line.extend(
            marks
                .iter()
                .map(|&mark| (mark.sign(rules.game()).to_string(), Some(mark))),
        ),
        clue => line.push((clue.notation(rules.game()), None)),
    }
    line
}

/// What stands above the rows of a board.
pub fn heading(rules: &Rules) -> Vec<Line> {
    match rules.guess_kind() {
        GuessKind::Letters { .. } => Vec::new(),
        GuessKind::Words { .. } | GuessKind::Spelling => vec![plain(legend(rules))],
        GuessKind::Code {
            colours, repeats, ..
        } => vec![colours_in_play(colours, repeats), plain(legend(rules))],
    }
}

fn colours_in_play(colours: u8, repeats: bool) -> Line {
    let names: Vec<String> = Colour::first(colours).map(typed_colour).collect();
    plain(say!("board-colours", names = names.join(" "), repeats))
}

fn spaced<'a>(letters: impl Iterator<Item = &'a str>) -> String {
    let text = letters.collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        say!("board-none")
    } else {
        text
    }
}

/// A text's letters, each under its place, with a space at each place of the kind `skipped`.
fn lined_up(places: &[Spelt], text: &str, skipped: Spelt) -> String {
    Spelt::spread(places, text, skipped)
        .map(|(_, letter)| if letter.is_empty() { " " } else { letter })
        .collect::<Vec<_>>()
        .join(" ")
}

/// What counts of the word to spell, which is what a try is lined up with.
pub fn marked_word(model: &dyn Model) -> String {
    let rules = model.rules();
    rules
        .spelling_rule()
        .word(rules.language(), &model.revealed())
}

fn spelling_signs(places: &[Spelt]) -> Line {
    let mut line = plain("    ");
    for &place in places {
        let mark = if place == Spelt::Right {
            Mark::Exact
        } else {
            Mark::Elsewhere
        };
        line.push((format!("{} ", place.sign()), Some(mark)));
    }
    line
}

/// Each attempt over its signs, and at the end of a lost round the word under the last.
fn spelling_board(model: &dyn Model) -> Vec<Line> {
    let mut lines = heading(model.rules());
    for (number, turn) in (1..).zip(model.turns()) {
        let Clue::Spelling(places) = &turn.clue else {
            continue;
        };

        let attempt = lined_up(places, &turn.typed, Spelt::Missing);
        lines.push(plain(format!("{number:>2}. {attempt}")));
        lines.push(spelling_signs(places));

        let is_last = number == model.turns().len();
        if is_last && model.status() == Status::Lost {
            let word = lined_up(places, &marked_word(model), Spelt::Extra);
            lines.push(plain(format!("    {word}")));
        }
    }
    lines
}

/// The drawing that a letter game's board starts with. A classroom has no gallows.
pub fn picture(model: &dyn Model, is_classroom: bool) -> Vec<String> {
    match model.rules().game().notation() {
        Notation::Dashes if !is_classroom => drawings::gallows(model),
        Notation::Dashes | Notation::Stars => drawings::plank(model),
        Notation::Marks(_) | Notation::Counts | Notation::Spelling => Vec::new(),
    }
}

/// The picture, the secret as far as it is known, and a line about the guesses.
fn letter_board(model: &dyn Model, is_classroom: bool, guesses: String) -> Vec<Line> {
    let mut lines: Vec<Line> = picture(model, is_classroom)
        .iter()
        .map(|line| plain(line.trim_end()))
        .collect();
    let secret = visible(model.rules(), &model.slots());
    lines.extend([plain(""), plain(secret), plain(""), plain(guesses)]);
    lines
}

fn letters_tried(model: &dyn Model) -> String {
    let letters = spaced(graphemes(&model.letters()));
    say!("board-tried", letters)
}

fn misses(model: &dyn Model) -> String {
    let missed = model.turns().iter().filter(|turn| turn.cost > 0);
    let letters = spaced(missed.map(|turn| turn.guess.as_str()));
    say!("board-incorrect", letters)
}

fn row_board(model: &dyn Model) -> Vec<Line> {
    let mut lines = heading(model.rules());
    for (index, turn) in model.turns().iter().enumerate() {
        lines.push(row(model.rules(), index, turn));
    }
    lines
}

pub fn board(model: &dyn Model, is_classroom: bool) -> Vec<Line> {
    let mut lines = match model.rules().game().notation() {
        Notation::Stars => letter_board(model, is_classroom, letters_tried(model)),
        Notation::Dashes => letter_board(model, is_classroom, misses(model)),
        Notation::Spelling => spelling_board(model),
        Notation::Marks(_) | Notation::Counts => row_board(model),
    };
    lines.push(plain(say!("board-left", left = model.guesses_left())));
    lines
}

fn style_of(mark: Option<Mark>) -> Style {
    match mark {
        Some(Mark::Exact) => AnsiColor::Green.on_default().bold(),
        Some(Mark::Elsewhere) => AnsiColor::Yellow.on_default().bold(),
        Some(Mark::Absent) | None => Style::new(),
    }
}

/// A line as text, with escape codes if `colour`. The signs themselves always tell the marks apart.
pub fn paint(line: &Line, colour: bool) -> String {
    let span = |(text, mark): &Span| {
        let style = if colour {
            style_of(*mark)
        } else {
            Style::new()
        };
        format!("{style}{text}{style:#}")
    };
    line.iter().map(span).collect()
}
