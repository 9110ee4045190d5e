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
        Language, blank_secret,
        voyage::{self, MOST_WORDS, VoyageWord},
        words::word_search::WordSearch,
    },
};

/// A list of up to so many words is printed whole, in its own order.
const MOST_PRINTED_WHOLE: usize = 60;
/// How many words a longer list gives.
const SAMPLE_SIZE: usize = 20;

#[derive(Clone, Debug)]
pub struct SheetCommand {
    pub kind: SheetKind,
    pub request: Box<Request>,
    pub count: Option<usize>,
}

#[derive(Default)]
pub struct Sheets;

impl Activity for Sheets {
    type Command = SheetCommand;

    fn run(&mut self, context: &mut Context, command: SheetCommand) -> Result<(), Failure> {
        let sheet = make(context, command)?;
        context.tell(Event::SheetMade(Box::new(sheet)));
        Ok(())
    }
}

fn make(context: &mut Context, command: SheetCommand) -> Result<Worksheet, Failure> {
    let SheetCommand {
        kind,
        request,
        count,
    } = command;
    if count.is_some_and(|count| !(1..=MOST_WORDS).contains(&count)) {
        return Err(Clash::WordCount.into());
    }

    let request = Intake::of(context, *request)?.request;
    let puzzle = Puzzle::of(context, &request)?;
    let language = puzzle.rules.language();
    let printable = printable_entries(&puzzle, kind)?;

    let seed = request.seed.unwrap_or_else(|| context.rng().random());
    let entries: Vec<_> = choose_places(seed, printable.len(), count)
        .into_iter()
        .map(|place| puzzle.words().entry(printable[place] as usize))
        .collect();

    let texts: Vec<&str> = entries.iter().map(|entry| entry.text).collect();
    let has_pictures = entries
        .iter()
        .all(|entry| entry.hint.and_then(builtin::drawing).is_some());
    let is_young = has_pictures || context.settings.lower_case;
    let rude = builtin::languages().flat_map(builtin::denied);
    let search = (kind == SheetKind::WordSearch)
        .then(|| WordSearch::new(language, &texts, rude, is_young, seed));
    let words = entries.iter().map(|entry| VoyageWord {
        secret: entry.text.to_owned(),
        hint: entry
            .hint
            .map(|hint| printed_hint(kind, hint, entry.text, language)),
    });

    Ok(Worksheet {
        kind,
        title: puzzle.list.name.clone(),
        language,
        words: words.collect(),
        search,
        is_young,
    })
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

/// A hint as it is printed. Only on a test's key may it spell its word.
fn printed_hint(kind: SheetKind, hint: &str, word: &str, language: Language) -> String {
    if kind == SheetKind::Test {
        hint.to_owned()
    } else {
        blank_secret(hint, word, language)
    }
}
