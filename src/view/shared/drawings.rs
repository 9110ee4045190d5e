//! The gallows and the plank, drawn in characters, for any allowance.

use super::notation::stage;
use crate::model::{Model, Status};

/// The rope, the head, the body, two arms and two results.
const GALLOWS_PARTS: usize = 7;

/// The steps along the plank, and the characters that each one moves the dog.
const STEPS: usize = 10;
const STEP_WIDTH: usize = 2;

/// The steps at which the dog's face changes.
const WORRIED: usize = 4;
const FRIGHTENED: usize = 8;

pub fn gallows(model: &dyn Model) -> Vec<String> {
    let stage = stage(model, GALLOWS_PARTS);
    let part = |number: usize, sign: char| if stage >= number { sign } else { ' ' };
    vec![
        "  +-----+".to_owned(),
        format!("  |/    {}", part(1, '|')),
        format!("  |     {}", part(2, 'O')),
        format!("  |    {}{}{}", part(4, '/'), part(3, '|'), part(5, '\\')),
        format!("  |    {} {}", part(6, '/'), part(7, '\\')),
        "==+========".to_owned(),
    ]
}

/// The dog's three lines, which are empty once it is in the sea.
fn dog(status: Status, stage: usize) -> [&'static str; 3] {
    match (status, stage) {
        (Status::Lost, _) => ["", "", ""],
        (Status::Won, _) => ["  _/^\\_", "\\U(^.^)U/", "  _/ \\_"],
        (Status::Playing, 0..WORRIED) => ["  _/^\\_", " U(#.o)U", " ~/| |\\"],
        (Status::Playing, WORRIED..FRIGHTENED) => ["  _/^\\_", " U(#.O)U", " _/| |\\"],
        (Status::Playing, _) => ["  _/^\\_ !", "\\U(#oO)U/", "  _| |_"],
    }
}

pub fn plank(model: &dyn Model) -> Vec<String> {
    let stage = if model.status() == Status::Won {
        0
    } else {
        stage(model, STEPS)
    };
    let dog = dog(model.status(), stage);
    let gap = " ".repeat(stage * STEP_WIDTH);
    let (splash, sea) = match model.status() {
        Status::Lost => ("\\ U(#.o)U /", "~~[_____]~~~~"),
        Status::Playing | Status::Won => ("", "~~~~~/|~~~~~~"),
    };

    vec![
        format!(" |>x< {gap}{}", dog[0]),
        format!(" |    {gap}{}", dog[1]),
        format!(" |    {gap}{}", dog[2]),
        "_|________======================".to_owned(),
        format!("  o  o  /{:22}{splash}", ""),
        format!("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~{sea}"),
    ]
}
