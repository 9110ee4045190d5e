//! The gallows and the plank, drawn in characters, for any allowance.

use crate::{
    model::{Model, Status},
    view::notation::stage,
};

pub fn gallows(model: &dyn Model) -> Vec<String> {
    let stage = stage(model, 7);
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

pub fn plank(model: &dyn Model) -> Vec<String> {
    const STEPS: usize = 10;
    let stage = if model.status() == Status::Won {
        0
    } else {
        stage(model, STEPS)
    };
    let dog = match (model.status(), stage) {
        (Status::Lost, _) => ["", "", ""],
        (Status::Won, _) => ["  _/^\\_", "\\U(^.^)U/", "  _/ \\_"],
        (_, 0..4) => ["  _/^\\_", " U(#.o)U", " ~/| |\\"],
        (_, 4..8) => ["  _/^\\_", " U(#.O)U", " _/| |\\"],
        _ => ["  _/^\\_ !", "\\U(#oO)U/", "  _| |_"],
    };
    let gap = " ".repeat(stage * 2);
    let (splash, sea) = match model.status() {
        Status::Lost => ("\\ U(#.o)U /", "~~[_____]~~~~"),
        _ => ("", "~~~~~/|~~~~~~"),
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
