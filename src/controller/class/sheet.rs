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
const WHOLE: usize = 60;
const SAMPLE: usize = 20;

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
    let (list, language) = (puzzle.words(), puzzle.rules.language());
    let mut fitting = puzzle.fitting()?;
    fitting.retain(|&index| kind != SheetKind::Clues || list.entry(index as usize).hint.is_some());
    if fitting.is_empty() {
        return Err(Failure::NoHints);
    }
    let seed = request.seed.unwrap_or_else(|| context.rng().random());
    let mut chosen = voyage::order(
        seed,
        fitting.len(),
        count.unwrap_or(if fitting.len() <= WHOLE {
            WHOLE
        } else {
            SAMPLE
        }),
    );
    chosen.sort_unstable();
    let entries: Vec<_> = chosen
        .into_iter()
        .map(|index| list.entry(fitting[index] as usize))
        .collect();
    let texts: Vec<&str> = entries.iter().map(|entry| entry.text).collect();
    let search = (kind == SheetKind::WordSearch)
        .then(|| WordSearch::new(language, &texts, builtin::denied(language), seed));
    let words = entries.iter().map(|entry| {
        let shown = |hint: &str| {
            if kind == SheetKind::Test {
                hint.to_owned()
            } else {
                crate::model::blank_secret(hint, entry.text, language)
            }
        };
        VoyageWord {
            secret: entry.text.to_owned(),
            hint: entry.hint.map(shown),
        }
    });
    Ok(Worksheet {
        kind,
        title: puzzle.list.name.clone(),
        language,
        words: words.collect(),
        search,
    })
}
