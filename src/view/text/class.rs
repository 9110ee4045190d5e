//! Homework, results and sheets, from a terminal.

use serde_json::{Value, json};

use super::{
    cabin,
    saving::save,
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{
        Account, Command, Controller, Event, HomeworkCommand, HomeworkSummary, Opened, Results,
        ResultsCommand, Terms,
    },
    model::{
        class::{Assignment, Marking, Pupil, Verdict},
        voyage::{Plan, RoundResult, VoyageWord},
    },
    platform::{
        InputFile, OutputFile,
        native::{self},
    },
    view::{
        args::{self, HomeworkArgs, OutArgs, SendArgs, WhomArgs},
        shared::{complaint::Complaint, letter, results, sheet},
    },
    wording::{self, class, say},
};

/// How many of the class's missed words are named.
const MOST_HARD_WORDS: usize = 10;

/// Runs a command that makes homework, a result or a sheet, and writes that to a file.
pub fn write(
    controller: &mut Controller,
    terminal: &mut Terminal,
    command: impl Into<Command>,
    out: OutArgs,
) -> Result<(), Exit> {
    let mut outgoing = None;
    let text = match terminal.run(controller, command)?.pop() {
        Some(Event::FileWritten(written)) => {
            let title = Some(written.title.clone()).filter(|title| !title.is_empty());
            terminal.warn(&wording::facts([title, written.pupil.clone()]));
            letter::text(outgoing.insert(written))
        }
        Some(Event::SheetsMade(sheets)) => sheet::page(&sheets),
        _ => return Ok(()),
    };
    save(terminal, &OutputFile::new("", "", text), &out)?;

    if let Some(account) = outgoing
        .as_ref()
        .and_then(|outgoing| outgoing.account.as_ref())
    {
        tell_account(controller, terminal, account);
    }
    if let Some(id) = outgoing.and_then(|outgoing| outgoing.finishes) {
        terminal.run(controller, HomeworkCommand::NoteHandedIn(id))?;
    }
    Ok(())
}

pub fn hand_in(
    controller: &mut Controller,
    terminal: &mut Terminal,
    unfinished: bool,
    out: OutArgs,
) -> Result<(), Exit> {
    let command = if unfinished {
        HomeworkCommand::HandInUnfinished(None)
    } else {
        HomeworkCommand::HandIn(None)
    };
    write(controller, terminal, command, out)
}

/// Prints a homework's link, or writes its page.
pub fn send(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: SendArgs,
) -> Result<(), Exit> {
    terminal.run(
        controller,
        Command::open_homework(&args::word_file(&args.homework)),
    )?;
    let Some(Event::FileWritten(outgoing)) =
        terminal.run(controller, HomeworkCommand::Forward)?.pop()
    else {
        return Ok(());
    };

    if let Some(site) = &args.link {
        terminal.say(outgoing.link(site)?)?;
    }
    if let Some(out) = args.page {
        let page = outgoing.page(native::usual_site().as_deref())?;
        save(
            terminal,
            &page,
            &OutArgs {
                out,
                replace: args.replace,
            },
        )?;
        terminal.warn(&say!("send-page-about"));
    }
    Ok(())
}

/// Sets homework. It is stored only once its file is written.
pub fn set(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: HomeworkArgs,
) -> Result<(), Exit> {
    let mut assignment = None;
    if let Some(class) = args.class {
        let whom = cabin::whom(
            controller,
            terminal,
            WhomArgs {
                class,
                group: args.group,
                pupil: None,
            },
        )?;
        assignment = Some(Assignment {
            class: controller.book().marks.class.id,
            whom,
        });
    }
    let mut options = args.voyage.options(Vec::new());
    options.manner.has_stages = args.stages;

    let prepare = HomeworkCommand::Prepare {
        request: Box::new(args.round.request(Some(args.game), controller.today())?),
        options,
        terms: Terms {
            assignment,
            due: args.due,
            as_new: args.new,
        },
    };
    write(controller, terminal, prepare, args.out)?;
    terminal.run(controller, HomeworkCommand::Keep).map(drop)
}

fn tell_account(controller: &Controller, terminal: &mut Terminal, account: &Account) {
    for sentence in [class::selection(account), class::without_clues(account)]
        .iter()
        .flatten()
    {
        terminal.warn(sentence);
    }
    if let Some(date) = account
        .set_before
        .and_then(|moment| controller.date_at(moment))
    {
        terminal.warn(&class::set_before(date));
        terminal.warn(&say!("terminal-homework-new"));
    }
}

/// Reports on the homework that these files belong to, or with no files on all that is kept.
pub fn results(
    controller: &mut Controller,
    terminal: &mut Terminal,
    files: Option<Vec<InputFile>>,
    as_json: bool,
    as_csv: bool,
) -> Result<(), Exit> {
    let has_files = files.is_some();
    let command = files.map_or(ResultsCommand::OpenAll, ResultsCommand::Collect);
    terminal.run(controller, command)?;

    let results = controller.results();
    warn_of_unshown(terminal, results);
    if as_json {
        terminal.json(&report_json(results))?;
    } else {
        for (path, error) in &results.skipped {
            terminal.warn(&class::skipped(path.as_ref(), error));
        }
        if as_csv {
            terminal.say(results::csv(results.markings()).trim_end())?;
        } else if results.opened.is_empty() && !has_files {
            terminal.say(say!("results-none"))?;
        } else {
            results
                .markings()
                .try_for_each(|marking| table(terminal, marking, &waiting(results, marking)))?;
        }
    }

    if has_files && results.opened.is_empty() {
        return Err(Complaint::new(say!("failure-nothing-read")).into());
    }
    Ok(())
}

fn warn_of_unshown(terminal: &mut Terminal, results: &Results) {
    for (summary, opened) in &results.opened {
        let text = match opened {
            Opened::Marked(_) => continue,
            Opened::Withheld => say!("results-withheld"),
            Opened::Damaged => say!("results-unreadable"),
        };
        terminal.warn(&say!("labelled", label = summary.title, text));
    }
}

fn report_json(results: &Results) -> Value {
    let homework = results
        .opened
        .iter()
        .filter_map(|(summary, opened)| homework_json(results, summary, opened));
    let skipped = results.skipped.iter().map(|(file, error)| {
        json!({"file": file.as_ref().map(|file| &file.0), "reason": error.to_string()})
    });
    json!({"homework": homework.collect::<Value>(), "skipped": skipped.collect::<Value>()})
}

fn waiting(results: &Results, marking: &Marking) -> Vec<String> {
    results
        .class_of(marking)
        .map(|class| wording::cabin::waiting(class, marking))
        .unwrap_or_default()
}

fn homework_json(results: &Results, summary: &HomeworkSummary, opened: &Opened) -> Option<Value> {
    let mut homework = json!({"title": summary.title, "game": summary.game?.id(), "due": null, "waiting": [], "pupils": []});
    match opened {
        Opened::Marked(marking) => {
            homework["due"] = json!(marking.homework.due);
            homework["waiting"] = json!(waiting(results, marking));
            homework["pupils"] = marking
                .pupils
                .iter()
                .map(|pupil| pupil_json(&marking.homework.plan, pupil))
                .collect();
        }
        Opened::Withheld => {}
        Opened::Damaged => return None,
    }
    Some(homework)
}

fn pupil_json(plan: &Plan, pupil: &Pupil) -> Value {
    let capitals = |text: &String| plan.rules.language().capitals(text);
    let round = |(word, result): (&VoyageWord, &RoundResult)| {
        json!({
            "word": capitals(&word.secret),
            "won": result.won,
            "guesses": result.guesses.iter().map(capitals).collect::<Value>(),
            "helped": result.help.is_any(),
        })
    };
    let rounds: Value = plan.words.iter().zip(&pupil.results).map(round).collect();
    json!({
        "name": pupil.name,
        "won": pupil.won(),
        "first_time": pupil.first_time,
        "finished": pupil.is_finished,
        "attempts": pupil.attempts,
        "rounds": rounds,
    })
}

fn table(terminal: &mut Terminal, marking: &Marking, waiting: &[String]) -> Result<(), Exit> {
    let plan = &marking.homework.plan;
    let game = plan.rules.game();
    let title = Some(plan.title.clone()).filter(|title| !title.is_empty());
    terminal.say(wording::facts([
        title,
        Some(game.to_string()),
        marking.homework.due.map(wording::cabin::due),
    ]))?;

    for pupil in &marking.pupils {
        terminal.say(format!(
            "  {:<24} {}",
            class::name(pupil),
            class::standing(pupil, plan.words.len())
        ))?;
        for (word, result) in plan.words.iter().zip(&pupil.results) {
            if Verdict::of(&plan.rules, result) != Verdict::FirstTime {
                terminal.say(format!(
                    "      {}",
                    class::answer(&plan.rules, &word.secret, result)
                ))?;
            }
        }
    }

    if !waiting.is_empty() {
        terminal.say(say!("week-waiting", names = waiting.join(", ")))?;
    }

    let missed = marking.hardest().into_iter().take(MOST_HARD_WORDS);
    let hardest: Vec<String> = missed
        .map(|word| wording::rules::secret(&plan.rules, &word.secret))
        .collect();
    if !hardest.is_empty() {
        terminal.say(say!("results-hardest", words = hardest.join(", ")))?;
    }
    Ok(())
}
