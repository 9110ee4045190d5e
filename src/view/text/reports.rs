//! What the commands that play no round print.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{Controller, ListInfo, LogbookCommand, Report, Review, Solution, Tally, guard},
    model::{Game, Rules, WordList},
    view::text::render,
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

fn chart(tally: &Tally) -> String {
    tally
        .wins_by_tries
        .iter()
        .map(|(tries, wins)| say!("stats-wins-in", wins = wins.to_string(), tries))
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
    let line = |game: String, figures: [String; 5], chart: String| {
        let figures = figures.map(|figure| format!(" {figure:>7}")).concat();
        format!("{game:<20}{figures}  {chart}")
            .trim_end()
            .to_owned()
    };
    let names = [
        say!("figure-played"),
        say!("figure-won"),
        say!("figure-advised"),
        say!("figure-streak"),
        say!("figure-best"),
    ];
    terminal.say(line(say!("game"), names, say!("figure-wins-by-tries")))?;
    for (game, tally) in &controller.overview().tallies {
        let figures = [
            tally.played,
            tally.won,
            tally.advised,
            tally.streak,
            tally.best_streak,
        ];
        terminal.say(line(
            game.to_string(),
            figures.map(|figure| figure.to_string()),
            chart(tally),
        ))?;
    }
    for (list, words) in controller.pages().iter().flat_map(|pages| &pages.missed) {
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
        let figures = json!({
            "played": played, "won": won, "streak": streak, "best_streak": best_streak,
            "hinted_wins": advised, "wins_by_tries": wins_by_tries, "missed": missed_in(controller, game),
        });
        (game.id().to_owned(), figures)
    };
    terminal.json(
        &json!({ "games": controller.overview().tallies.iter().map(game).collect::<Map<_, _>>() }),
    )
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

pub fn review(terminal: &mut Terminal, review: &Review, as_json: bool) -> Result<(), Stop> {
    let (rules, verdicts) = (
        review.round.setup().rules,
        review.verdicts.as_deref().unwrap_or_default(),
    );
    let comment = |verdict| wording::coach::comment(rules.game(), verdict);
    if as_json {
        let moves = verdicts.iter().map(|verdict| {
            json!({
                "guess": verdict.turn.guess,
                "clue": verdict.turn.clue.notation(rules.game()),
                "before": verdict.before,
                "after": verdict.after,
                "best": verdict.best,
                "loss": verdict.loss,
                "luck": verdict.luck,
                "contradicts": verdict.contradicts.map(|index| index + 1),
                "comment": comment(verdict),
            })
        });
        return terminal.json(&json!({ "moves": moves.collect::<Value>() }));
    }
    let Some(first) = verdicts.first() else {
        return terminal.say(say!("review-no-moves"));
    };
    for (index, verdict) in verdicts.iter().enumerate() {
        terminal.say(render::paint(
            &render::row(&rules, index, &verdict.turn),
            terminal.colour,
        ))?;
        // Each move divides the field, so the scale is logarithmic.
        let share = (verdict.after as f64).ln_1p() / (first.before.max(1) as f64).ln_1p();
        let bar = "#".repeat((share * 20.0).ceil() as usize);
        let left = say!(
            "review-left",
            after = verdict.after,
            before = verdict.before
        );
        terminal.say(format!("    {bar:.<20} {left}"))?;
        if let Some(best) = &verdict.best {
            let (skill, luck) = (
                format!("{:.0}", verdict.skill()),
                format!("{:+.2}", verdict.luck),
            );
            terminal.say(format!("    {}", say!("review-figures", best, skill, luck)))?;
        }
        terminal.say(format!("    {}", comment(verdict)))?;
    }
    Ok(())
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
