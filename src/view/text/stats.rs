//! The logbook's figures, as a table, JSON or CSV.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Controller, Totals, csv_writer, guard},
    model::{Game, Rules},
    wording::{self, say},
};

/// The least width of a column of figures, in characters.
const NARROWEST_COLUMN: usize = 7;

/// The wins by their tries. Programs read it, so it is the same in every locale.
fn chart(totals: &Totals) -> String {
    totals
        .wins
        .iter()
        .map(|(tries, wins)| format!("{wins} in {tries}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn missed_in(controller: &Controller, game: Game) -> Vec<&str> {
    let missed = controller.pages().missed.values().flatten();
    missed
        .filter(|&&(_, lost_in)| lost_in == game)
        .map(|(word, _)| word.as_str())
        .collect()
}

pub fn stats(
    terminal: &mut Terminal,
    controller: &Controller,
    json: bool,
    csv: bool,
) -> Result<(), Exit> {
    if json {
        stats_json(terminal, controller)
    } else if csv {
        stats_csv(terminal, controller)
    } else {
        stats_table(terminal, controller)
    }
}

fn stats_table(terminal: &mut Terminal, controller: &Controller) -> Result<(), Exit> {
    let pages = controller.pages();

    let free_play = pages
        .figures
        .iter()
        .map(|(&game, [free_play, _])| (game, free_play));
    print_section(terminal, &say!("logbook-free-play"), free_play)?;

    let dailies = pages
        .figures
        .iter()
        .filter(|(game, _)| game.is_deduced())
        .map(|(&game, [_, dailies])| (game, dailies));
    print_section(terminal, &say!("logbook-dailies"), dailies)?;

    terminal.say(wording::daily::record(controller.overview().streak))?;
    for (list, words) in &pages.missed {
        let words: Vec<&str> = words.iter().map(|(word, _)| word.as_str()).collect();
        terminal.say(say!("stats-missed", list, words = words.join("; ")))?;
    }
    Ok(())
}

/// Prints a heading, a line for each game, and a blank line.
fn print_section<'a>(
    terminal: &mut Terminal,
    title: &str,
    games: impl Iterator<Item = (Game, &'a Totals)>,
) -> Result<(), Exit> {
    let names = [
        say!("figure-played"),
        say!("figure-won"),
        say!("figure-advised"),
        say!("figure-streak"),
        say!("figure-best"),
    ];
    let widths = names
        .each_ref()
        .map(|name| name.chars().count().max(NARROWEST_COLUMN));
    terminal.say(table_line(title, &names, &widths, &say!("figure-wins")))?;

    for (game, totals) in games {
        let figures = [
            totals.played,
            totals.won,
            totals.advised,
            totals.streak,
            totals.best_streak,
        ]
        .map(|figure| figure.to_string());
        let bars = totals
            .wins
            .iter()
            .map(|(&score, &wins)| Some(wording::round::wins(game, wins, score)));
        let chart = wording::facts(bars);
        terminal.say(table_line(&game.to_string(), &figures, &widths, &chart))?;
    }
    terminal.say("")
}

fn table_line(label: &str, figures: &[String], widths: &[usize], chart: &str) -> String {
    let cells: Vec<String> = figures
        .iter()
        .zip(widths)
        .map(|(figure, &width)| format!(" {figure:>width$}"))
        .collect();
    let line = format!("{label:<26}{}  {chart}", cells.concat());
    line.trim_end().to_owned()
}

fn stats_json(terminal: &mut Terminal, controller: &Controller) -> Result<(), Exit> {
    let overview = controller.overview();
    let games: Map<String, Value> = overview
        .totals
        .iter()
        .map(|(&game, totals)| (game.id().to_owned(), game_json(controller, game, totals)))
        .collect();

    terminal.json(&json!({
        "games": games,
        "day_streak": overview.streak.days,
        "best_day_streak": overview.streak.best,
    }))
}

fn game_json(controller: &Controller, game: Game, totals: &Totals) -> Value {
    let [free_play, dailies] = &controller.pages().figures[&game];

    let mut all = totals_json(totals, "wins_by_tries");
    all["missed"] = json!(missed_in(controller, game));
    all["free_play"] = section_json(game, free_play);
    all["dailies"] = section_json(game, dailies);
    all
}

/// A game's figures in free play, or in its dailies.
fn section_json(game: Game, totals: &Totals) -> Value {
    let chart = if Rules::new(game).has_whole_guesses() {
        "wins_by_tries"
    } else {
        "wins_by_misses"
    };
    totals_json(totals, chart)
}

/// `chart` is the name of the field that counts the wins.
fn totals_json(totals: &Totals, chart: &str) -> Value {
    json!({
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "hinted_wins": totals.advised,
        chart: totals.wins,
    })
}

fn stats_csv(terminal: &mut Terminal, controller: &Controller) -> Result<(), Exit> {
    let mut writer = csv_writer(Vec::new(), csv::Terminator::Any(b'\n'));
    let header = [
        "player",
        "game",
        "played",
        "won",
        "streak",
        "best_streak",
        "hinted_wins",
        "wins_by_tries",
        "missed",
    ];
    writer.write_record(header).map_err(io::Error::from)?;

    for (&game, totals) in &controller.overview().totals {
        let missed = missed_in(controller, game).join(" / ");
        let row = (
            guard(controller.player()),
            game.id(),
            totals.played,
            totals.won,
            totals.streak,
            totals.best_streak,
            totals.advised,
            chart(totals),
            guard(&missed),
        );
        writer.serialize(row).map_err(io::Error::from)?;
    }

    let bytes = writer
        .into_inner()
        .map_err(csv::IntoInnerError::into_error)?;
    Ok(terminal.out.write_all(&bytes)?)
}
