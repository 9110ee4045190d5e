//! A round as lines of text, for the terminal and for the window's console style.

use super::pictures;
use crate::{
    model::{
        Clue, Colour, GuessKind, Mark, Model, Notation, Rules, Spelt, Status, Turn, graphemes,
    },
    view::notation::{legend, visible},
    wording::say,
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

fn colours(rules: &Rules) -> Option<String> {
    let GuessKind::Code {
        colours, repeats, ..
    } = rules.guess_kind()
    else {
        return None;
    };
    let names: Vec<String> = Colour::first(colours)
        .map(crate::wording::rules::typed_colour)
        .collect();
    Some(say!("board-colours", names = names.join(" "), repeats))
}

/// What stands above the rows of a board.
pub fn heading(rules: &Rules) -> Vec<Line> {
    colours(rules)
        .into_iter()
        .chain(rules.has_whole_guesses().then(|| legend(rules)))
        .map(plain)
        .collect()
}

fn spaced<'a>(letters: impl Iterator<Item = &'a str>) -> String {
    let text = letters.collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        say!("board-none")
    } else {
        text
    }
}

/// Each attempt over its signs, and at the end of a lost round the word under the last.
fn spellings(model: &dyn Model) -> Vec<Line> {
    let spread = |places: &[Spelt], text: &str, skipped| {
        Spelt::spread(places, text, skipped)
            .map(|(_, letter)| if letter.is_empty() { " " } else { letter })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut lines = Vec::new();
    for (number, turn) in (1..).zip(model.turns()) {
        let Clue::Spelling(places) = &turn.clue else {
            continue;
        };
        lines.push(plain(format!(
            "{number:>2}. {}",
            spread(places, &turn.guess, Spelt::Missing)
        )));
        let sign = |&place: &Spelt| {
            (
                format!("{} ", place.sign()),
                Some(if place == Spelt::Right {
                    Mark::Exact
                } else {
                    Mark::Elsewhere
                }),
            )
        };
        lines.push(
            plain("    ")
                .into_iter()
                .chain(places.iter().map(sign))
                .collect(),
        );
        if number == model.turns().len() && model.status() == Status::Lost {
            lines.push(plain(format!(
                "    {}",
                spread(places, &model.hidden(), Spelt::Extra)
            )));
        }
    }
    lines
}

/// The drawing that a letter game's board starts with. A classroom has no gallows.
pub fn picture(model: &dyn Model, is_classroom: bool) -> Vec<String> {
    match model.rules().game().notation() {
        Notation::Dashes if !is_classroom => pictures::gallows(model),
        Notation::Dashes | Notation::Stars => pictures::plank(model),
        _ => Vec::new(),
    }
}

pub fn board(model: &dyn Model, is_classroom: bool) -> Vec<Line> {
    let rules = model.rules();
    let letter_lines = |letters: String| {
        let picture = picture(model, is_classroom)
            .into_iter()
            .map(|line| plain(line.trim_end()));
        picture
            .chain([
                plain(""),
                plain(visible(rules, &model.slots())),
                plain(""),
                plain(letters),
            ])
            .collect()
    };
    let mut lines: Vec<Line> = match rules.game().notation() {
        Notation::Stars => letter_lines(say!(
            "board-tried",
            letters = spaced(graphemes(&model.letters()))
        )),
        Notation::Dashes => {
            let misses = model
                .turns()
                .iter()
                .filter(|turn| turn.cost > 0)
                .map(|turn| turn.guess.as_str());
            letter_lines(say!("board-incorrect", letters = spaced(misses)))
        }
        Notation::Spelling => heading(rules).into_iter().chain(spellings(model)).collect(),
        Notation::Marks(_) | Notation::Counts => {
            let rows = model
                .turns()
                .iter()
                .enumerate()
                .map(|(index, turn)| row(rules, index, turn));
            heading(rules).into_iter().chain(rows).collect()
        }
    };
    lines.push(plain(say!("board-left", left = model.guesses_left())));
    lines
}

/// With escape codes if `colour`. The signs themselves always tell the marks apart.
pub fn paint(line: &Line, colour: bool) -> String {
    let span = |(text, mark): &Span| {
        let style = match mark.filter(|_| colour) {
            Some(Mark::Exact) => anstyle::AnsiColor::Green.on_default().bold(),
            Some(Mark::Elsewhere) => anstyle::AnsiColor::Yellow.on_default().bold(),
            Some(Mark::Absent) | None => anstyle::Style::new(),
        };
        format!("{style}{text}{style:#}")
    };
    line.iter().map(span).collect()
}
