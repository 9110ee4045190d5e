//! What the commands that play no round print.

use std::io::{self, Write};

use jiff::civil::Date;
use serde::{Serialize, Serializer};

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Controller, Event, ListInfo, Report, ShareCommand, Solution},
    model::{Game, Rules, WordList},
    view::shared::share,
    wording::{self, say},
};

/// The most skipped lines that are told. More would push the rest of the report off the screen.
const MOST_SKIPS_TOLD: usize = 100;

#[derive(Serialize)]
struct WordsJson<'a> {
    encoding: &'a str,
    layout: String,
    language: &'a str,
    #[serde(serialize_with = "entries")]
    entries: &'a WordList,
    sections: Vec<SectionJson<'a>>,
    skipped: Vec<SkipJson<'a>>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    text: &'a str,
    hint: Option<&'a str>,
}

#[derive(Serialize)]
struct SectionJson<'a> {
    name: &'a str,
    entries: usize,
}

#[derive(Serialize)]
struct SkipJson<'a> {
    line: u32,
    text: &'a str,
    reason: String,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    secrets: usize,
    wins: usize,
    total: usize,
    worst: usize,
    proven: bool,
    #[serde(serialize_with = "games_by_secret")]
    games: &'a [(String, Vec<String>)],
}

/// Writes a list's entries as it goes, since there may be millions.
fn entries<S: Serializer>(list: &&WordList, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(list.entries().map(|entry| EntryJson {
        text: entry.text,
        hint: entry.hint,
    }))
}

fn games_by_secret<S: Serializer>(
    games: &&[(String, Vec<String>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(games.iter().map(|(secret, guesses)| (secret, guesses)))
}

pub fn words(terminal: &mut Terminal, report: &Report, as_json: bool) -> Result<(), Exit> {
    if as_json {
        return terminal.json(&words_json(report));
    }

    terminal.out.write_all(report.list.as_lines().as_bytes())?;
    terminal.flush()?;

    let mut stderr = io::BufWriter::new(io::stderr().lock());
    write_reading(&mut stderr, report)?;
    Ok(())
}

fn words_json(report: &Report) -> WordsJson<'_> {
    let skipped = report.skipped.iter().map(|skip| SkipJson {
        line: skip.line,
        text: &skip.text,
        reason: skip.reason.to_string(),
    });
    WordsJson {
        encoding: report.encoding,
        layout: report.layout.to_string(),
        language: report.list.language().code(),
        entries: &report.list,
        sections: report
            .sections
            .iter()
            .map(|section| SectionJson {
                name: &section.name,
                entries: section.list.len(),
            })
            .collect(),
        skipped: skipped.collect(),
        warnings: report.warnings.iter().map(ToString::to_string).collect(),
    }
}

/// Tells how a file was read: a summary, the lines skipped and the warnings.
fn write_reading(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let summary = say!(
        "words-summary",
        entries = report.list.len(),
        layout = report.layout,
        encoding = report.encoding,
        language = wording::rules::language(report.list.language())
    );
    writeln!(out, "{summary}")?;
    if !report.sections.is_empty() {
        let names = report
            .sections
            .iter()
            .take(MOST_SKIPS_TOLD)
            .map(|section| say!("quoted", name = section.name));
        writeln!(
            out,
            "{}",
            say!(
                "labelled",
                label = say!("preview-parts"),
                text = wording::all_of(names)
            )
        )?;
    }

    for skip in report.skipped.iter().take(MOST_SKIPS_TOLD) {
        let sentence = say!(
            "words-skipped",
            line = skip.line.to_string(),
            text = skip.text,
            reason = skip.reason
        );
        writeln!(out, "{sentence}")?;
    }
    if report.skipped.len() > MOST_SKIPS_TOLD {
        let sentence = say!("words-skipped-in-all", lines = report.skipped.len());
        writeln!(out, "{sentence}")?;
    }

    for warning in &report.warnings {
        writeln!(out, "{warning}")?;
    }
    Ok(())
}

pub fn lists(terminal: &mut Terminal, lists: &[ListInfo]) -> Result<(), Exit> {
    for list in lists {
        let kind = say!("lists-kind", built_in = list.built_in);
        let size = say!("entries", entries = list.size);
        terminal.say(format!("{:<20}\t{kind}\t{size}", list.name))?;
    }
    Ok(())
}

/// A date's finished dailies, as one text to share.
pub fn day(controller: &mut Controller, terminal: &mut Terminal, date: Date) -> Result<(), Exit> {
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
) -> Result<(), Exit> {
    let &Solution {
        ref games,
        wins,
        total,
        worst,
        proven,
    } = solution;
    let secrets = games.len();
    if as_json {
        return terminal.json(&SolutionJson {
            secrets,
            wins,
            total,
            worst,
            proven,
            games,
        });
    }

    let openers = openers(games).join(", ");
    let percent = format!("{:.2}", 100.0 * wins as f64 / secrets as f64);
    let mean = format!("{:.4}", total as f64 / secrets as f64);
    let has_rows = Rules::new(game).has_rows();

    terminal.say(say!("solve-openers", openers))?;
    terminal.say(say!("solve-wins", wins, secrets, percent))?;
    terminal.say(say!("solve-total", has_rows, total, mean, worst))?;
    terminal.say(say!("solve-proven", proven))
}

/// The different first guesses of some games, in order.
fn openers(games: &[(String, Vec<String>)]) -> Vec<&str> {
    let mut openers: Vec<&str> = games
        .iter()
        .filter_map(|(_, guesses)| Some(guesses.first()?.as_str()))
        .collect();
    openers.sort_unstable();
    openers.dedup();
    openers
}
