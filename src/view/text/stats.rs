//! The logbook's figures, as a table, JSON or CSV.

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Controller, Totals, csv_writer, guard},
    model::{Game, Rules},
    wording::{self, say},
};
use serde_json::{Map, json};
use std::io::{self, Write};

/// Programs read it, so it is the same in every locale.
fn chart(tally: &Totals) -> String {
    tally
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
    match (json, csv) {
        (true, _) => stats_json(terminal, controller),
        (_, true) => stats_csv(terminal, controller),
        _ => stats_table(terminal, controller),
    }
}

fn stats_table(terminal: &mut Terminal, controller: &Controller) -> Result<(), Exit> {
    let pages = controller.pages();
    let names = [
        say!("figure-played"),
        say!("figure-won"),
        say!("figure-advised"),
        say!("figure-streak"),
        say!("figure-best"),
    ];
    let widths = names.clone().map(|name| name.chars().count().max(7));
    let line = |game: String, figures: [String; 5], chart: String| {
        let figures = figures
            .iter()
            .zip(widths)
            .map(|(figure, width)| format!(" {figure:>width$}"));
        format!(
            "{game:<26}{}  {chart}",
            figures.collect::<Vec<_>>().concat()
        )
        .trim_end()
        .to_owned()
    };
    for (kind, title) in [say!("logbook-free-play"), say!("logbook-dailies")]
        .into_iter()
        .enumerate()
    {
        terminal.say(line(title, names.clone(), say!("figure-wins")))?;
        for (&game, both) in pages
            .figures
            .iter()
            .filter(|(game, _)| kind == 0 || game.is_deduced())
        {
            let Totals {
                played,
                won,
                advised,
                streak,
                best_streak,
                wins: wins_by_score,
            } = &both[kind];
            let figures = [played, won, advised, streak, best_streak].map(ToString::to_string);
            let chart = wins_by_score
                .iter()
                .map(|(&score, &wins)| Some(wording::round::wins(game, wins, score)));
            terminal.say(line(game.to_string(), figures, wording::facts(chart)))?;
        }
        terminal.say("")?;
    }
    terminal.say(wording::daily::record(controller.overview().streak))?;
    for (list, words) in &pages.missed {
        let words: Vec<&str> = words.iter().map(|(word, _)| word.as_str()).collect();
        terminal.say(say!("stats-missed", list, words = words.join("; ")))?;
    }
    Ok(())
}

fn stats_json(terminal: &mut Terminal, controller: &Controller) -> Result<(), Exit> {
    let game = |(&game, tally): (&Game, &Totals)| {
        let Totals {
            played,
            won,
            advised,
            streak,
            best_streak,
            wins: wins_by_tries,
        } = tally;
        let part = |figures: &Totals| {
            let chart = if Rules::new(game).has_whole_guesses() {
                "wins_by_tries"
            } else {
                "wins_by_misses"
            };
            json!({
                "played": figures.played, "won": figures.won, "streak": figures.streak,
                "best_streak": figures.best_streak, "hinted_wins": figures.advised, chart: figures.wins,
            })
        };
        let [free_play, dailies] = controller.pages().figures[&game].each_ref().map(part);
        let figures = json!({
            "played": played, "won": won, "streak": streak, "best_streak": best_streak,
            "hinted_wins": advised, "wins_by_tries": wins_by_tries, "missed": missed_in(controller, game),
            "free_play": free_play, "dailies": dailies,
        });
        (game.id().to_owned(), figures)
    };
    let overview = controller.overview();
    terminal.json(&json!({
        "games": overview.totals.iter().map(game).collect::<Map<_, _>>(),
        "day_streak": overview.streak.days,
        "best_day_streak": overview.streak.best,
    }))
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
    for (&game, tally) in &controller.overview().totals {
        let Totals {
            played,
            won,
            advised,
            streak,
            best_streak,
            ..
        } = tally;
        let missed = missed_in(controller, game).join(" / ");
        let row = (
            guard(controller.player()),
            game.id(),
            played,
            won,
            streak,
            best_streak,
            advised,
            chart(tally),
            guard(&missed),
        );
        writer.serialize(row).map_err(io::Error::from)?;
    }
    Ok(terminal.out.write_all(
        &writer
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?,
    )?)
}
