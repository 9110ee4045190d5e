//! A document's entries, and an account of how they were found.

use super::{
    Cause, Layout, PartInfo, ReadOptions, Skipped, Warning,
    blocks::{Document, Part},
    gather::Gatherer,
    language,
    layout::{self, ScoredLayout},
};
use crate::{
    model::{Language, Lexicon, WordList, is_right_to_left},
    progress::Progress,
    untrusted::excerpt,
};

/// A part may hold a list if it scores at least this share of the best part's score.
const CLOSE_TO_BEST: f64 = 0.7;
/// By default a part with fewer entries is passed over, if another has more.
const FEWEST_ENTRIES: usize = 3;
/// The most parts that are named in the refusal of one that is not there.
const MOST_PARTS_NAMED: usize = 20;

#[derive(Clone, Debug)]
pub struct Report {
    pub list: WordList,
    pub encoding: &'static str,
    pub layout: Layout,
    pub columns: usize,
    /// The sheets or decks, or in a file of one part its sections. Empty if there is no choice.
    pub parts: Vec<PartInfo>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Warning>,
}

/// A part that has something in it, with its readings.
struct Ranked<'a> {
    part: &'a Part,
    /// Its place among the parts that a reader is shown, counting from 1.
    number: usize,
    best: ScoredLayout,
    rival: Option<ScoredLayout>,
}

impl Ranked<'_> {
    /// The reading to take, and the other one if there are two.
    fn readings(&self, options: &ReadOptions) -> (&ScoredLayout, Option<&ScoredLayout>) {
        match &self.rival {
            Some(rival) if options.rival => (rival, Some(&self.best)),
            rival => (&self.best, rival.as_ref()),
        }
    }
}

impl Report {
    pub(super) fn of(
        document: &Document,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        let has_sheets = document.parts.len() > 1;
        let ranked = rank(document, options, progress)?;
        let chosen = choose(&ranked, options, has_sheets)?;

        let gather = |language| Self::gather(document, &chosen, options, language, progress);
        let stated = options.language.as_deref().and_then(Language::from_code);
        let mut report = gather(stated)?;
        // Only now is the language known, and Turkish has words that differ by a dot alone.
        if stated.is_none() && report.list.language() == Language::Turkish && report.has_repeats() {
            report = gather(Some(Language::Turkish))?;
        }

        if has_sheets && ranked.len() > 1 {
            report.parts = describe_parts(&ranked, &chosen);
            if options.sheets.is_empty() {
                report
                    .warnings
                    .push(Warning::OtherParts(report.parts.clone()));
            }
        }
        Ok(report)
    }

    fn has_repeats(&self) -> bool {
        self.warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Repeats(_)))
    }

    fn gather(
        document: &Document,
        chosen: &[&Ranked<'_>],
        options: &ReadOptions,
        mut language: Option<Language>,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        let picks_sections = picks_sections(document, options);
        let mut gatherer = Gatherer::new(options, language.unwrap_or_default(), picks_sections);
        let mut warnings = document.warnings.clone();
        let mut first = None;

        for ranked in chosen {
            let part = ranked.part;
            let (reading, other) = ranked.readings(options);
            let (rows, plan) = reading.apply(part, options, progress)?;
            gatherer.part(&rows, &plan, progress)?;

            // The language that a file states is that of its words, not of their hints.
            if !options.swap {
                language = language.or(plan.language).or(part.stated.language);
            }

            let found = gatherer.taken;
            if let Some(stated) = part.stated.count
                && stated != found
            {
                warnings.push(Warning::WrongCount { stated, found });
            }

            // The first part's layout stands for them all.
            if first.is_none() {
                warnings.extend(plan.warnings.iter().cloned());
                if let Some(other) = other {
                    warnings.push(Warning::Rival(other.describe(document.format)));
                }
                first = Some((plan.describe(document.format), plan.columns));
            }
        }

        let (list, skipped, mut sections) = gatherer.finish(&mut warnings);
        if picks_sections {
            check_sections(&sections, options)?;
        }
        let (layout, columns) = match first {
            Some(first) if !list.is_empty() => first,
            _ => return Err(why_empty(&skipped)),
        };

        let language = language.unwrap_or_else(|| language::of_list(&list));
        let list = list.with_language(language);
        warnings.extend(script_warning(&list));

        // One section leaves nothing to choose.
        if sections.len() == 1 {
            sections.clear();
        }
        Ok(Self {
            list,
            encoding: document.encoding,
            layout,
            columns,
            parts: sections,
            skipped,
            warnings,
        })
    }
}

/// The parts that can be read. If none can, the first one's failure is told.
fn rank<'a>(
    document: &'a Document,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Ranked<'a>>, Cause> {
    let mut ranked = Vec::new();
    let mut failure = None;

    let numbered = (1..).zip(&document.parts);
    for (number, part) in numbered.filter(|(_, part)| part.blocks.len() > 0) {
        progress.check()?;
        match layout::rank(part, options) {
            Ok((best, rival)) => ranked.push(Ranked {
                part,
                number,
                best,
                rival,
            }),
            Err(cause) => failure = failure.or(Some(cause)),
        }
    }

    if ranked.is_empty() {
        return Err(failure.unwrap_or(Cause::Empty));
    }
    Ok(ranked)
}

/// The parts to read: those asked for, or by default the first that holds a list.
fn choose<'a>(
    ranked: &'a [Ranked<'a>],
    options: &ReadOptions,
    has_sheets: bool,
) -> Result<Vec<&'a Ranked<'a>>, Cause> {
    let best_score = ranked
        .iter()
        .map(|part| part.best.score)
        .fold(0.0, f64::max);
    let least_score = best_score * CLOSE_TO_BEST;

    let chosen: Vec<&Ranked<'_>> = if !has_sheets {
        ranked.iter().collect()
    } else if options.sheets.is_empty() {
        first_list(ranked, least_score).into_iter().collect()
    } else if options.reads_all() {
        ranked
            .iter()
            .filter(|part| part.best.score >= least_score)
            .collect()
    } else {
        ranked
            .iter()
            .filter(|part| options.names(&part.part.name, part.number))
            .collect()
    };

    if chosen.is_empty() {
        let names = ranked.iter().map(|part| excerpt(&part.part.name));
        return Err(no_such_part(options, names));
    }
    Ok(chosen)
}

/// The first part that scores well and has enough entries, or failing that the longest.
fn first_list<'a>(ranked: &'a [Ranked<'a>], least_score: f64) -> Option<&'a Ranked<'a>> {
    let longest = ranked.iter().max_by_key(|part| part.best.entries())?;
    let least_entries = longest.best.entries().min(FEWEST_ENTRIES);

    let first = ranked
        .iter()
        .find(|part| part.best.score >= least_score && part.best.entries() >= least_entries);
    Some(first.unwrap_or(longest))
}

fn describe_parts(ranked: &[Ranked<'_>], chosen: &[&Ranked<'_>]) -> Vec<PartInfo> {
    let describe = |part: &Ranked<'_>| PartInfo {
        name: excerpt(&part.part.name),
        is_read: chosen.iter().any(|read| read.number == part.number),
    };
    ranked.iter().map(describe).collect()
}

/// Whether `options.sheets` names sections, as it does in a file of one part. A lone sheet may be
/// asked for by its name, and then is read whole.
fn picks_sections(document: &Document, options: &ReadOptions) -> bool {
    match document.parts.as_slice() {
        [only] => only.name.is_empty() || !options.names(&only.name, 1),
        _ => false,
    }
}

/// Refuses a choice of sections that names none of these.
fn check_sections(sections: &[PartInfo], options: &ReadOptions) -> Result<(), Cause> {
    if options.reads_all() || sections.iter().any(|section| section.is_read) {
        return Ok(());
    }

    let names = sections.iter().map(|section| section.name.clone());
    Err(no_such_part(options, names))
}

fn why_empty(skipped: &[Skipped]) -> Cause {
    match skipped.first() {
        Some(first) => Cause::NothingUsable {
            line: first.line,
            reason: first.reason,
        },
        None => Cause::Empty,
    }
}

fn no_such_part(options: &ReadOptions, names: impl Iterator<Item = String>) -> Cause {
    Cause::NoSuchPart {
        wanted: excerpt(&options.sheets.join(", ")),
        names: names.take(MOST_PARTS_NAMED).collect(),
    }
}

fn script_warning(list: &WordList) -> Option<Warning> {
    if list.as_lines().is_ascii() {
        return None;
    }

    let has_right_to_left = list
        .graphemes()
        .iter()
        .any(|grapheme| grapheme.starts_with(is_right_to_left));
    if has_right_to_left && !list.language().is_right_to_left() {
        return Some(Warning::RightToLeft);
    }

    Lexicon::new(list.clone())
        .check_script(list.language())
        .err()
        .map(Warning::Script)
}
