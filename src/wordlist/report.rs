//! A document's entries, and an account of how they were found.

use super::{
    Cause, Layout, PartInfo, ReadOptions, Skipped, Warning,
    blocks::{Document, Part},
    gather::Gatherer,
    language,
    layout::{self, Reading},
};
use crate::{
    model::{Language, Lexicon, WordList, is_right_to_left},
    progress::Progress,
    untrusted::excerpt,
};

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
    /// Among the parts that a reader is shown, counting from 1.
    number: usize,
    best: Reading,
    rival: Option<Reading>,
}

impl Report {
    pub(super) fn of(
        document: &Document,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        let ranked = rank(document, options, progress)?;
        let chosen = choose(&ranked, options, document.parts.len() > 1)?;
        let stated = options.language.as_deref().and_then(Language::from_code);
        let mut report = Self::gather(document, &chosen, options, stated, progress)?;
        // Only now is the language known, and Turkish has words that differ by a dot alone.
        let has_repeats = report
            .warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Repeats(_)));
        if stated.is_none() && report.list.language() == Language::Turkish && has_repeats {
            report = Self::gather(
                document,
                &chosen,
                options,
                Some(Language::Turkish),
                progress,
            )?;
        }
        if document.parts.len() > 1 && ranked.len() > 1 {
            let is_read = |part: &Ranked<'_>| chosen.iter().any(|read| read.number == part.number);
            report.parts = ranked
                .iter()
                .map(|part| PartInfo {
                    name: excerpt(&part.part.name),
                    is_read: is_read(part),
                })
                .collect();
            report.warnings.extend(
                options
                    .sheets
                    .is_empty()
                    .then(|| Warning::OtherParts(report.parts.clone())),
            );
        }
        Ok(report)
    }

    fn gather(
        document: &Document,
        chosen: &[&Ranked<'_>],
        options: &ReadOptions,
        mut language: Option<Language>,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        // A lone sheet may be asked for by its name, and then is read whole.
        let picks_sections = matches!(document.parts.as_slice(), [only] if only.name.is_empty() || !options.names(&only.name, 1));
        let mut gatherer = Gatherer::new(options, language.unwrap_or_default(), picks_sections);
        let (mut warnings, mut first) = (document.warnings.clone(), None);
        for &Ranked {
            part, best, rival, ..
        } in chosen
        {
            let (taken, other) = match rival {
                Some(rival) if options.rival => (rival, Some(best)),
                _ => (best, rival.as_ref()),
            };
            let (rows, plan) = taken.apply(part, options, progress)?;
            gatherer.part(&rows, &plan, progress)?;
            language = language.or(plan
                .language
                .or(part.stated.language)
                .filter(|_| !options.swap));
            let found = gatherer.taken;
            warnings.extend(
                part.stated
                    .count
                    .filter(|&stated| stated != found)
                    .map(|stated| Warning::WrongCount { stated, found }),
            );
            if first.is_none() {
                warnings.extend(plan.warnings.iter().cloned());
                warnings.extend(other.map(|other| Warning::Rival(other.describe(document.format))));
                first = Some((plan.describe(document.format), plan.columns));
            }
        }

        let (list, skipped, mut parts) = gatherer.finish(&mut warnings);
        if picks_sections && !options.reads_all() && !parts.iter().any(|section| section.is_read) {
            return Err(no_such_part(
                options,
                parts.iter().map(|section| section.name.clone()),
            ));
        }
        let (Some((layout, columns)), false) = (first, list.is_empty()) else {
            return Err(skipped
                .first()
                .map_or(Cause::Empty, |skip| Cause::NothingUsable {
                    line: skip.line,
                    reason: skip.reason,
                }));
        };
        let list = list
            .clone()
            .with_language(language.unwrap_or_else(|| language::of_list(&list)));
        warnings.extend(script_warning(&list));
        parts.truncate(if parts.len() > 1 { usize::MAX } else { 0 });
        Ok(Self {
            list,
            encoding: document.encoding,
            layout,
            columns,
            parts,
            skipped,
            warnings,
        })
    }
}

fn rank<'a>(
    document: &'a Document,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Ranked<'a>>, Cause> {
    let (mut ranked, mut failure) = (Vec::new(), None);
    for (number, part) in (1..)
        .zip(&document.parts)
        .filter(|(_, part)| part.blocks.len() > 0)
    {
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
        Err(failure.unwrap_or(Cause::Empty))
    } else {
        Ok(ranked)
    }
}

/// By default, the first part that holds a list.
fn choose<'a>(
    ranked: &'a [Ranked<'a>],
    options: &ReadOptions,
    has_sheets: bool,
) -> Result<Vec<&'a Ranked<'a>>, Cause> {
    let best = ranked
        .iter()
        .map(|part| part.best.score)
        .fold(0.0, f64::max);
    let longest = ranked
        .iter()
        .map(|part| part.best.entries())
        .max()
        .unwrap_or(0);
    let holds_a_list =
        |part: &&Ranked<'_>| part.best.score >= best * 0.7 && part.best.entries() >= longest.min(3);
    let lists = || ranked.iter().filter(holds_a_list);
    let chosen: Vec<&Ranked<'_>> = match options.sheets.as_slice() {
        _ if !has_sheets => ranked.iter().collect(),
        [] => lists()
            .next()
            .or(ranked.iter().max_by_key(|part| part.best.entries()))
            .into_iter()
            .collect(),
        _ if options.reads_all() => ranked
            .iter()
            .filter(|part| part.best.score >= best * 0.7)
            .collect(),
        _ => ranked
            .iter()
            .filter(|part| options.names(&part.part.name, part.number))
            .collect(),
    };
    if chosen.is_empty() {
        Err(no_such_part(
            options,
            ranked.iter().map(|part| excerpt(&part.part.name)),
        ))
    } else {
        Ok(chosen)
    }
}

fn no_such_part(options: &ReadOptions, names: impl Iterator<Item = String>) -> Cause {
    Cause::NoSuchPart {
        wanted: excerpt(&options.sheets.join(", ")),
        names: names.take(20).collect(),
    }
}

fn script_warning(list: &WordList) -> Option<Warning> {
    if list.as_lines().is_ascii() {
        return None;
    }
    if list
        .graphemes()
        .iter()
        .any(|grapheme| grapheme.starts_with(is_right_to_left))
        && !list.language().is_right_to_left()
    {
        return Some(Warning::RightToLeft);
    }
    Lexicon::new(list.clone())
        .check_script(list.language())
        .err()
        .map(Warning::Script)
}
