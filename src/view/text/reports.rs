//! What the commands that play no round print.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Map, json};

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{
        Controller, Event, Figures, ListInfo, LogbookCommand, Report, ShareCommand, Solution,
        Tally, guard,
    },
    model::{Game, Rules, WordList},
    view::share,
    wording,
    wording::say,
};

/// More would push the rest of the report off the screen.
const MOST_SKIPS_TOLD: usize = 100;

/// Written as it goes, since a list may have millions.
fn entries<S: Serializer>(list: &&WordList, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Entry<'a> {
        text: &'a str,
        hint: Option<&'a str>,
    }
    serializer.collect_seq(list.entries().map(|entry| Entry {
        text: entry.text,
        hint: entry.hint,
    }))
}

pub fn words(terminal: &mut Terminal, report: &Report, as_json: bool) -> Result<(), Stop> {
    #[derive(Serialize)]
    struct Skip<'a> {
        line: u32,
        text: &'a str,
        reason: String,
    }
    #[derive(Serialize)]
    struct Words<'a> {
        encoding: &'a str,
        layout: String,
        language: &'a str,
        #[serde(serialize_with = "entries")]
        entries: &'a WordList,
        skipped: Vec<Skip<'a>>,
        warnings: Vec<String>,
    }
    let Report {
        list,
        encoding,
        layout,
        skipped,
        warnings,
        ..
    } = report;
    if as_json {
        let skipped = skipped
            .iter()
            .map(|skip| Skip {
                line: skip.line,
                text: &skip.text,
                reason: skip.reason.to_string(),
            })
            .collect();
        return terminal.json(&Words {
            encoding,
            layout: layout.to_string(),
            language: list.language().code(),
            entries: list,
            skipped,
            warnings: warnings.iter().map(ToString::to_string).collect(),
        });
    }
    terminal.out.write_all(list.as_lines().as_bytes())?;
    terminal.flush()?;
    let mut report = io::BufWriter::new(io::stderr().lock());
    let language = wording::rules::language(list.language());
    writeln!(
        report,
        "{}",
        say!(
            "words-summary",
            entries = list.len(),
            layout,
            encoding,
            language
        )
    )?;
    for skip in skipped.iter().take(MOST_SKIPS_TOLD) {
        writeln!(
            report,
            "{}",
            say!(
                "words-skipped",
                line = skip.line.to_string(),
                text = skip.text,
                reason = skip.reason
            )
        )?;
    }
    if skipped.len() > MOST_SKIPS_TOLD {
        writeln!(
            report,
            "{}",
            say!("words-skipped-in-all", lines = skipped.len())
        )?;
    }
    Ok(warnings
        .iter()
        .try_for_each(|warning| writeln!(report, "{warning}"))?)
}

pub fn lists(terminal: &mut Terminal, lists: &[ListInfo]) -> Result<(), Stop> {
    for list in lists {
        let kind = say!("lists-kind", built_in = list.built_in);
        let size = say!("entries", entries = list.size);
        terminal.say(format!("{:<20}\t{kind}\t{size}", list.name))?;
    }
    Ok(())
}

/// A date's finished dailies, as one text to share.
pub fn day(
    controller: &mut Controller,
    terminal: &mut Terminal,
    date: jiff::civil::Date,
) -> Result<(), Stop> {
    match terminal.run(controller, ShareCommand::Day(date))?.last() {
        Some(Event::Shared(shared)) => terminal.say(share::text(shared)),
        _ => Ok(()),
    }
}

/// Programs read it, so it is the same in every locale.
fn chart(tally: &Tally) -> String {
    tally
        .wins_by_tries
        .iter()
        .map(|(tries, wins)| format!("{wins} in {tries}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn missed_in(controller: &Controller, game: Game) -> Vec<&str> {
    let missed = controller
        .pages()
        .into_iter()
        .flat_map(|pages| pages.missed.values().flatten());
    missed
        .filter(|&&(_, lost_in)| lost_in == game)
        .map(|(word, _)| word.as_str())
        .collect()
}

pub fn stats(
    terminal: &mut Terminal,
    controller: &mut Controller,
    json: bool,
    csv: bool,
) -> Result<(), Stop> {
    let month = controller.today();
    terminal.run(controller, LogbookCommand::Open { month, page: 0 })?;
    match (json, csv) {
        (true, _) => stats_json(terminal, controller),
        (_, true) => stats_csv(terminal, controller),
        _ => stats_table(terminal, controller),
    }
}

fn stats_table(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
    let Some(pages) = controller.pages() else {
        return Ok(());
    };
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
            let Figures {
                played,
                won,
                advised,
                streak,
                best_streak,
                wins_by_score,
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

fn stats_json(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
    let game = |(&game, tally): (&Game, &Tally)| {
        let Tally {
            played,
            won,
            advised,
            streak,
            best_streak,
            wins_by_tries,
        } = tally;
        let part = |figures: &Figures| {
            let chart = if Rules::new(game).has_whole_guesses() {
                "wins_by_tries"
            } else {
                "wins_by_misses"
            };
            json!({
                "played": figures.played, "won": figures.won, "streak": figures.streak,
                "best_streak": figures.best_streak, "hinted_wins": figures.advised, chart: figures.wins_by_score,
            })
        };
        let [free_play, dailies] = controller
            .pages()
            .map(|pages| pages.figures[&game].each_ref().map(part))
            .unwrap_or_default();
        let figures = json!({
            "played": played, "won": won, "streak": streak, "best_streak": best_streak,
            "hinted_wins": advised, "wins_by_tries": wins_by_tries, "missed": missed_in(controller, game),
            "free_play": free_play, "dailies": dailies,
        });
        (game.id().to_owned(), figures)
    };
    let overview = controller.overview();
    terminal.json(&json!({
        "games": overview.tallies.iter().map(game).collect::<Map<_, _>>(),
        "day_streak": overview.streak.days,
        "best_day_streak": overview.streak.best,
    }))
}

fn stats_csv(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
    let mut writer = csv::Writer::from_writer(Vec::new());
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
    for (&game, tally) in &controller.overview().tallies {
        let Tally {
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

pub fn solution(
    terminal: &mut Terminal,
    game: Game,
    solution: &Solution,
    as_json: bool,
) -> Result<(), Stop> {
    #[derive(Serialize)]
    struct Solved<'a> {
        secrets: usize,
        wins: usize,
        total: usize,
        worst: usize,
        proven: bool,
        #[serde(serialize_with = "games_by_secret")]
        games: &'a [(String, Vec<String>)],
    }
    fn games_by_secret<S: Serializer>(
        games: &&[(String, Vec<String>)],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(games.iter().map(|(secret, guesses)| (secret, guesses)))
    }
    let &Solution {
        ref games,
        wins,
        total,
        worst,
        proven,
    } = solution;
    let secrets = games.len();
    if as_json {
        return terminal.json(&Solved {
            secrets,
            wins,
            total,
            worst,
            proven,
            games,
        });
    }

    let mut openers: Vec<&str> = games
        .iter()
        .filter_map(|(_, guesses)| Some(guesses.first()?.as_str()))
        .collect();
    openers.sort_unstable();
    openers.dedup();
    let percent = format!("{:.2}", 100.0 * wins as f64 / secrets as f64);
    let mean = format!("{:.4}", total as f64 / secrets as f64);
    terminal.say(say!("solve-openers", openers = openers.join(", ")))?;
    terminal.say(say!("solve-wins", wins, secrets, percent))?;
    terminal.say(say!(
        "solve-total",
        has_rows = Rules::new(game).has_rows(),
        total,
        mean,
        worst
    ))?;
    terminal.say(say!("solve-proven", proven))
}
