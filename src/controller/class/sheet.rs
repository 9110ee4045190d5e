//! The words of a sheet to print.

use rand::RngExt;

use super::worksheet::{SheetKind, Worksheet};
use crate::{
    builtin,
    controller::{
        Clash, Event, Failure, Request,
        activity::Activity,
        context::Context,
        deal::{intake::Intake, puzzle::Puzzle},
    },
    model::{
        voyage::{self, MOST_WORDS, VoyageWord},
        words::word_search::WordSearch,
    },
};

/// A list of up to so many words is printed whole, in its own order.
const MOST_PRINTED_WHOLE: usize = 60;
/// How many words a longer list gives.
const SAMPLE_SIZE: usize = 20;

#[derive(Clone, Debug)]
pub enum SheetCommand {
    Print(Vec<SheetKind>, SheetWords),
    /// Reads the words of a test aloud, in the order of its key.
    Dictate(SheetWords),
}

#[derive(Clone, Debug)]
pub enum SheetWords {
    List {
        request: Box<Request>,
        count: Option<usize>,
    },
    /// The ids of some homework, of which each has its own sheets.
    Homework(Vec<i64>),
}

#[derive(Default)]
pub struct Sheets;

impl Activity for Sheets {
    type Command = SheetCommand;

    fn run(&mut self, context: &mut Context, command: SheetCommand) -> Result<(), Failure> {
        let event = match command {
            SheetCommand::Print(kinds, words) => Event::SheetsMade(make(context, &kinds, words)?),
            SheetCommand::Dictate(words) => Event::DictationReady(Box::new(
                make(context, &[SheetKind::Test], words)?.remove(0),
            )),
        };
        context.tell(event);
        Ok(())
    }
}

/// It makes at least one.
fn make(
    context: &mut Context,
    kinds: &[SheetKind],
    words: SheetWords,
) -> Result<Vec<Worksheet>, Failure> {
    let mut sheets = Vec::new();
    match words {
        SheetWords::List { request, count } => {
            let seed = request.seed.unwrap_or_else(|| context.rng().random());
            for &kind in kinds {
                sheets.push(with_search(
                    of_list(context, kind, (*request).clone(), count, seed)?,
                    seed,
                ));
            }
        }
        SheetWords::Homework(ids) => {
            for id in ids {
                let homework = context
                    .must_read(|db, _| db.homework(id))?
                    .ok_or(Failure::HomeworkDamaged)?;
                let of_kind = |&kind: &SheetKind| {
                    with_search(
                        Worksheet::of_plan(kind, &homework.plan),
                        homework.salt.into(),
                    )
                };
                sheets.extend(
                    kinds
                        .iter()
                        .map(of_kind)
                        .filter(|sheet| !sheet.words.is_empty()),
                );
            }
        }
    }
    if sheets.is_empty() {
        Err(Failure::NoHints)
    } else {
        Ok(sheets)
    }
}

fn with_search(mut sheet: Worksheet, seed: u64) -> Worksheet {
    if sheet.kind == SheetKind::WordSearch {
        let words: Vec<&str> = sheet
            .words
            .iter()
            .map(|word| word.secret.as_str())
            .collect();
        let rude = builtin::languages().flat_map(builtin::denied);
        sheet.search = Some(WordSearch::new(
            sheet.language,
            &words,
            rude,
            sheet.is_young,
            seed,
        ));
    }
    sheet
}

fn of_list(
    context: &mut Context,
    kind: SheetKind,
    request: Request,
    count: Option<usize>,
    seed: u64,
) -> Result<Worksheet, Failure> {
    if count.is_some_and(|count| !(1..=MOST_WORDS).contains(&count)) {
        return Err(Clash::WordCount.into());
    }

    let intake = Intake::of(context, request)?;
    let puzzle = Puzzle::of(context, &intake.request)?;
    let printable = printable_entries(&puzzle, kind)?;

    let entries = choose_places(seed, printable.len(), count)
        .into_iter()
        .map(|place| puzzle.words().entry(printable[place] as usize));
    let words = entries.map(|entry| VoyageWord {
        secret: entry.text.to_owned(),
        hint: entry.hint.map(str::to_owned),
    });
    Ok(Worksheet::new(
        kind,
        intake.own_name.as_ref().unwrap_or(&puzzle.list.name),
        &puzzle.rules,
        words.collect(),
        context.settings.lower_case,
    ))
}

/// The indices of the entries that can go on a sheet of this kind. There is at least one.
fn printable_entries(puzzle: &Puzzle, kind: SheetKind) -> Result<Vec<u32>, Failure> {
    let mut fitting = puzzle.fitting()?;
    if kind == SheetKind::Clues {
        fitting.retain(|&index| puzzle.words().entry(index as usize).hint.is_some());
    }
    if fitting.is_empty() {
        return Err(Failure::NoHints);
    }
    Ok(fitting)
}

/// Which of so many entries to print, in the list's own order.
fn choose_places(seed: u64, among: usize, count: Option<usize>) -> Vec<usize> {
    let usual = if among <= MOST_PRINTED_WHOLE {
        MOST_PRINTED_WHOLE
    } else {
        SAMPLE_SIZE
    };
    let mut places = voyage::order(seed, among, count.unwrap_or(usual));
    places.sort_unstable();
    places
}
