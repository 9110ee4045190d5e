//! Reading the value of one argument.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::{
    controller::{Column, SheetKind},
    model::{Game, Language},
    wording::{all_of, say},
};

/// What a value should have been, in the locale's words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(String);

pub fn game() -> impl TypedValueParser<Value = Game> {
    let games = Game::ALL.map(|game| PossibleValue::new(game.id()));
    PossibleValuesParser::new(games).try_map(|id| Game::from_id(&id).ok_or(id))
}

pub fn language(code: &str) -> Result<Language, Unfit> {
    Language::from_code(code).ok_or_else(|| {
        let codes = all_of(Language::ALL.map(Language::code));
        Unfit(say!("value-language", codes))
    })
}

pub fn word_column(text: &str) -> Result<Column, Unfit> {
    column(text, "all", Column::All)
}

pub fn hint_column(text: &str) -> Result<Column, Unfit> {
    column(text, "none", Column::None)
}

/// Reads a column's number, counting from 1, or the one `name` that stands for `named`.
fn column(text: &str, name: &str, named: Column) -> Result<Column, Unfit> {
    if text == name {
        return Ok(named);
    }
    match text.parse() {
        Ok(number @ 1..) => Ok(Column::Number(number)),
        _ => Err(Unfit(say!("value-column", name))),
    }
}

pub fn sheet_kind() -> impl TypedValueParser<Value = SheetKind> {
    PossibleValuesParser::new(SheetKind::ALL.map(SheetKind::id)).map(|id| {
        SheetKind::ALL
            .into_iter()
            .find(|kind| kind.id() == id)
            .unwrap_or(SheetKind::Test)
    })
}
