//! What the commands that play no round print.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{Controller, Event, ListInfo, Report, ShareCommand, Solution},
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
