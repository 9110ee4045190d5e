//! What the commands that play no round print.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{Controller, Failure, ListInfo, Report, Request, Solution, Tally, guard},
    model::{Game, Rules, WordList},
    prose::{count, grouped},
    wording,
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
    writeln!(
        report,
        "{}: {layout}; {encoding}; {}.",
        count(list.len(), "entry", "entries"),
        wording::rules::language(list.language())
    )?;
    skipped.iter().take(MOST_SKIPS_TOLD).try_for_each(|skip| {
        writeln!(
            report,
            "Skipped line {} (“{}”): {}.",
            skip.line, skip.text, skip.reason
        )
    })?;
    if skipped.len() > MOST_SKIPS_TOLD {
        writeln!(
            report,
            "In all, {} were skipped. --json lists each one.",
            count(skipped.len(), "line", "lines")
        )?;
    }
    Ok(warnings
        .iter()
        .try_for_each(|warning| writeln!(report, "{warning}"))?)
}

pub fn lists(terminal: &mut Terminal, lists: &[ListInfo]) -> Result<(), Stop> {
    lists.iter().try_for_each(|list| {
        terminal.say(format!(
            "{:<20}\t{}\t{}",
            list.name,
            if list.built_in { "built in" } else { "stored" },
            count(list.size, "entry", "entries")
        ))
    })
}

fn chart(tally: &Tally) -> String {
    tally
        .wins_by_tries
        .iter()
        .map(|(tries, wins)| format!("{wins} in {tries}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn missed_in(controller: &Controller, game: Game) -> Vec<&str> {
    controller
        .logbook()
        .missed
        .values()
        .flatten()
        .filter(|(_, lost_in)| *lost_in == game)
        .map(|(word, _)| word.as_str())
        .collect()
}

pub fn stats(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
    terminal.say("Game                  Played     Won  Hinted  Streak    Best  Wins by tries")?;
    for (game, tally) in &controller.overview().tallies {
        let Tally {
            played,
            won,
            advised,
            streak,
            best_streak,
            ..
        } = tally;
        terminal.say(
            format!(
                "{:<20}{played:>8}{won:>8}{advised:>8}{streak:>8}{best_streak:>8}  {}",
                game.to_string(),
                chart(tally)
            )
            .trim_end(),
        )?;
    }
    controller
        .logbook()
        .missed
        .iter()
        .try_for_each(|(list, words)| {
            terminal.say(format!(
                "Missed in {list}: {}",
                words
                    .iter()
                    .map(|(word, _)| word.as_str())
                    .collect::<Vec<_>>()
                    .join("; ")
            ))
        })
}

pub fn stats_json(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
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

pub fn stats_csv(terminal: &mut Terminal, controller: &Controller) -> Result<(), Stop> {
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

pub fn review(terminal: &mut Terminal, controller: &Controller, as_json: bool) -> Result<(), Stop> {
    let review = controller
        .review()
        .and_then(|review| Some((review.round.setup().rules, review.moves.as_ref()?)));
    let (rules, moves) =
        review.ok_or_else(|| Failure::other("The review could not be finished."))?;
    if as_json {
        let moves = moves.iter().map(|reviewed| {
            json!({
                "guess": reviewed.turn.guess, "clue": reviewed.turn.clue.notation(rules.game()), "before": reviewed.before, "after": reviewed.after,
                "best": reviewed.best, "loss": reviewed.loss, "luck": reviewed.luck,
                "contradicts": reviewed.contradicts.map(|index| index + 1), "comment": &wording::coach::comment(rules.game(), reviewed),
            })
        });
        return terminal.json(&json!({ "moves": moves.collect::<Value>() }));
    }
    if moves.is_empty() {
        return terminal.say("That round had no moves to review.");
    }
    for (index, reviewed) in moves.iter().enumerate() {
        let bar = |left: usize| {
            "#".repeat(
                (f64::ln_1p(left as f64) / f64::ln_1p(moves[0].before.max(1) as f64) * 20.0).ceil()
                    as usize,
            )
        };
        terminal.say(super::render::paint(
            &super::render::row(&rules, index, &reviewed.turn),
            terminal.colour,
        ))?;
        terminal.say(format!(
            "    {:.<20} {} of {} left",
            bar(reviewed.after),
            grouped(reviewed.after),
            grouped(reviewed.before)
        ))?;
        if let Some(best) = &reviewed.best {
            terminal.say(format!(
                "    best {best}, skill {:.0}, luck {:+.2}",
                reviewed.skill(),
                reviewed.luck
            ))?;
        }
        terminal.say(format!(
            "    {}",
            &wording::coach::comment(rules.game(), reviewed)
        ))?;
    }
    Ok(())
}

pub fn solution(
    terminal: &mut Terminal,
    request: &Request,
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
    let unit = if Rules::new(request.game).has_rows() {
        "Guesses"
    } else {
        "Misses"
    };
    let mut openers: Vec<&str> = games
        .iter()
        .filter_map(|(_, guesses)| Some(guesses.first()?.as_str()))
        .collect();
    openers.sort_unstable();
    openers.dedup();
    terminal.say(format!("Opens with {}.", openers.join(", ")))?;
    terminal.say(format!(
        "Won {} of {} ({:.2}%).",
        grouped(wins),
        count(secrets, "secret", "secrets"),
        100.0 * wins as f64 / secrets as f64
    ))?;
    terminal.say(format!(
        "{unit}: {} in all, {:.4} a game, {worst} at worst.",
        grouped(total),
        total as f64 / secrets as f64
    ))?;
    terminal.say(if proven {
        "The search was exhaustive, so this is proven best."
    } else {
        "This is the best found, but not proven best."
    })
}
