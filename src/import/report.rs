//! A document's entries, and an account of how they were found.

use super::{
    account::{ColumnInfo, ColumnUse, Format, Layout, PartInfo, Skipped, Warning},
    blocks::{Document, Part, Structure},
    doubts,
    error::Cause,
    gather::{Gathered, Gatherer, Rows},
    language,
    layout::{self, Cells, MOST_SECTIONS, Outline, ScoredLayout},
    options::ReadOptions,
    pointing::{LeftOut, SourceLine},
    sections::{self, Named, Outlined, Section},
};
use crate::{
    model::{Language, WordList},
    progress::Progress,
    untrusted::excerpt,
};

/// A part may hold a list if it scores at least this share of the best part's score.
const CLOSE_TO_BEST: f64 = 0.7;
/// By default a part with fewer entries is passed over, if another has more.
const FEWEST_ENTRIES: usize = 3;
/// The most sections that are named in the refusal of one that is not there.
const MOST_NAMED: usize = 20;
/// The most columns that the preview offers.
const MOST_COLUMNS: usize = 50;

#[derive(Clone, Debug)]
pub struct Report {
    pub list: WordList,
    pub encoding: &'static str,
    pub layout: Layout,
    pub columns: Vec<ColumnInfo>,
    /// Those of the whole file. Empty if there is no choice.
    pub sections: Vec<Section>,
    pub skipped: Vec<Skipped>,
    /// The first of the lines that gave no entry, headings and headers too, in their places.
    pub left_out: Vec<LeftOut>,
    /// The line that each of the first entries came from.
    pub entry_lines: Vec<SourceLine>,
    pub warnings: Vec<Warning>,
}

/// A part that has something in it, with its readings.
struct Ranked<'a> {
    part: &'a Part,
    /// Its place among the parts that a reader is shown, counting from 1.
    number: usize,
    reading: ScoredLayout,
    other: Option<ScoredLayout>,
    /// The score of the better of the two.
    score: f64,
}

/// A part as it is read.
struct Applied<'a> {
    ranked: &'a Ranked<'a>,
    rows: Rows,
    /// Where its sections start among the file's.
    first_section: usize,
}

impl Applied<'_> {
    fn sections<'s, T>(&self, all: &'s [T]) -> &'s [T] {
        &all[self.first_section..][..self.rows.outline.paths.len()]
    }

    fn is_read(&self, named: &[Named]) -> bool {
        self.sections(named).iter().any(|section| section.is_read)
    }

    fn wrong_count(&self, found: usize, named: &[Named]) -> Option<Warning> {
        let stated = self.ranked.part.stated.count?;
        let is_whole = self.sections(named).iter().all(|section| section.is_read);
        (is_whole && stated != found).then_some(Warning::WrongCount { stated, found })
    }

    /// The next best reading, if it can be told from this one in words.
    fn rival(&self, format: Format) -> Option<Warning> {
        let rival = self.ranked.other.as_ref()?.describe(format);
        (rival != self.rows.plan.describe(format)).then_some(Warning::Rival(rival))
    }

    /// The language that a file states is that of its words, not of their hints.
    fn stated_language(&self, options: &ReadOptions) -> Option<Language> {
        let stated = self.rows.plan.language.or(self.ranked.part.stated.language);
        if options.swap { None } else { stated }
    }
}

impl Report {
    pub(super) fn of(
        document: &Document,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        let ranked = rank(document, options, progress)?;
        let parts = apply(&ranked, options, progress)?;
        let named = name_sections(document, &parts, options)?;
        let gather = |language| Self::gather(document, &parts, &named, options, language, progress);

        let chosen = options.language.as_deref().and_then(Language::from_code);
        let mut report = gather(chosen)?;
        // Only now is the language known, and Turkish has words that differ by a dot alone.
        if chosen.is_none() && report.list.language() == Language::Turkish && report.has_repeats() {
            report = gather(Some(Language::Turkish))?;
        }

        let describe = |ranked: &Ranked<'_>| PartInfo {
            name: excerpt(&ranked.part.name),
            is_read: parts
                .iter()
                .any(|part| part.ranked.number == ranked.number && part.is_read(&named)),
        };
        let all: Vec<PartInfo> = ranked.iter().map(describe).collect();
        if options.sheets.is_empty() && all.iter().any(|part| !part.is_read) {
            report.warnings.push(Warning::OtherParts(all));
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
        parts: &[Applied<'_>],
        named: &[Named],
        options: &ReadOptions,
        chosen: Option<Language>,
        progress: &Progress,
    ) -> Result<Self, Cause> {
        // The first part that is read stands for them all.
        let first = parts
            .iter()
            .find(|part| part.is_read(named))
            .ok_or(Cause::Empty)?;
        let mut warnings = document.warnings.clone();
        let mut gatherer = Gatherer::new(options, chosen.unwrap_or_default(), named);
        for part in parts {
            let before = gatherer.taken;
            gatherer.part(&part.rows, part.first_section, progress)?;

            warnings.extend(part.wrong_count(gatherer.taken - before, named));
        }
        warnings.extend(first.rows.plan.warnings.iter().cloned());
        warnings.extend(first.rival(document.format));

        let Gathered {
            list,
            mut sections,
            skipped,
            left_out,
            entry_lines,
        } = gatherer.finish(&mut warnings);
        if list.is_empty() {
            return Err(why_empty(&skipped));
        }
        let language = chosen
            .or(first.stated_language(options))
            .unwrap_or_else(|| language::of_list(&list));
        let list = list.with_language(language);
        warnings.extend(doubts::of(&list, &skipped));

        for part in parts {
            let own = &mut sections[part.first_section..][..part.rows.outline.paths.len()];
            let known = chosen.or(part.stated_language(options)).or(own
                .iter()
                .all(|section| section.is_read)
                .then_some(language));
            set_language(own, known);
        }
        sections.retain(|section| !section.list.is_empty());
        // One section leaves nothing to choose.
        if sections.len() == 1 {
            sections.clear();
        }

        Ok(Self {
            list,
            encoding: document.encoding,
            layout: first.rows.plan.describe(document.format),
            columns: columns_of(&first.rows, options),
            sections,
            skipped,
            left_out,
            entry_lines,
            warnings,
        })
    }
}

/// Gives a part's sections one language. A week alone has too few words to tell it by.
fn set_language(sections: &mut [Section], known: Option<Language>) {
    const SAMPLE: usize = 400;
    let language = known.unwrap_or_else(|| {
        let entries = sections.iter().flat_map(|section| section.list.entries());
        language::of_text(
            &entries
                .take(SAMPLE)
                .map(|entry| entry.text)
                .collect::<Vec<_>>()
                .join(" "),
        )
    });
    for section in sections {
        section.list = section.list.clone().with_language(language);
    }
}

fn columns_of(rows: &Rows, options: &ReadOptions) -> Vec<ColumnInfo> {
    let plan = &rows.plan;
    let describe = |column: usize| {
        let used_as = match plan.cells {
            Cells::Table { word, .. } if word == column => ColumnUse::Words,
            _ if plan.section_columns.contains(&column) => ColumnUse::Sections,
            Cells::Table { hint, .. } if hint == Some(column) => ColumnUse::Hints,
            Cells::Words if !options.ignored_columns.contains(&(column + 1)) => ColumnUse::Words,
            _ => ColumnUse::Ignored,
        };
        let name = plan
            .names
            .get(column)
            .filter(|name| !name.is_empty())
            .cloned();
        let example = || excerpt(rows.first().map_or("", |row| row.cell(column)));
        ColumnInfo {
            name: name.unwrap_or_else(example),
            used_as,
        }
    };
    (0..plan.columns.min(MOST_COLUMNS)).map(describe).collect()
}

/// The parts that can be read. If none can, the first one's failure is told.
fn rank<'a>(
    document: &'a Document,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Ranked<'a>>, Cause> {
    let mut ranked = Vec::new();
    let mut failure = None;
    for (number, part) in (1..)
        .zip(&document.parts)
        .filter(|(_, part)| part.blocks.len() > 0)
    {
        progress.check()?;
        match layout::rank(part, options) {
            Ok((best, rival)) => {
                let score = best.score;
                let (reading, other) = match rival {
                    Some(rival) if options.rival => (rival, Some(best)),
                    rival => (best, rival),
                };
                ranked.push(Ranked {
                    part,
                    number,
                    reading,
                    other,
                    score,
                });
            }
            Err(cause) => failure = failure.or(Some(cause)),
        }
    }

    if ranked.is_empty() {
        return Err(failure.unwrap_or(Cause::Empty));
    }
    Ok(ranked)
}

fn least_score(ranked: &[Ranked<'_>]) -> f64 {
    ranked.iter().map(|part| part.score).fold(0.0, f64::max) * CLOSE_TO_BEST
}

/// Cuts up the parts that hold a list, and any other that was asked for.
fn apply<'a>(
    ranked: &'a [Ranked<'a>],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Applied<'a>>, Cause> {
    let least_score = least_score(ranked);
    let usual = first_list(ranked.iter(), least_score);
    let is_wanted = |part: &&Ranked<'_>| {
        part.score >= least_score
            || Some(part.number) == usual.map(|usual| usual.number)
            || options.names(&part.part.name, part.number)
    };

    let mut parts = Vec::new();
    let mut first_section = 0;
    for ranked in ranked.iter().filter(is_wanted) {
        let (blocks, plan) = ranked.reading.apply(ranked.part, options, progress)?;
        let are_cards = ranked.part.stated.structure == Structure::Records;
        let mut rows = Rows::new(blocks, plan, are_cards, options);
        if first_section + rows.outline.paths.len() > MOST_SECTIONS {
            rows.outline = Outline::whole();
        }

        let sections = rows.outline.paths.len();
        parts.push(Applied {
            ranked,
            rows,
            first_section,
        });
        first_section += sections;
    }
    Ok(parts)
}

/// The first part that scores well and has enough entries, or failing that the longest.
fn first_list<'a>(
    mut ranked: impl Iterator<Item = &'a Ranked<'a>> + Clone,
    least_score: f64,
) -> Option<&'a Ranked<'a>> {
    let longest = ranked.clone().max_by_key(|part| part.reading.entries())?;
    let least_entries = longest.reading.entries().min(FEWEST_ENTRIES);
    Some(
        ranked
            .find(|part| part.score >= least_score && part.reading.entries() >= least_entries)
            .unwrap_or(longest),
    )
}

/// Names every section, and marks those to read: by default the first list's, with any decks of its family.
fn name_sections(
    document: &Document,
    parts: &[Applied<'_>],
    options: &ReadOptions,
) -> Result<Vec<Named>, Cause> {
    let ranked = parts.iter().map(|part| part.ranked);
    let least_score = ranked.clone().map(|part| part.score).fold(0.0, f64::max) * CLOSE_TO_BEST;
    let usual = first_list(ranked, least_score).ok_or(Cause::Empty)?;
    let family = |part: &Part| sections::decks_round(&part.name).next().map(str::to_owned);

    let outlined: Vec<Outlined<'_>> = parts
        .iter()
        .map(|Applied { ranked, rows, .. }| Outlined {
            name: &ranked.part.name,
            number: ranked.number,
            paths: &rows.outline.paths,
            is_usual: !options.sheets.is_empty()
                || ranked.number == usual.number
                || document.format == Format::Anki && family(ranked.part) == family(usual.part),
        })
        .collect();
    // A number is a sheet's wherever there is such a sheet, and otherwise a section's.
    let numbers_sheets =
        document.parts.len() > 1 || !usual.part.name.is_empty() && options.names("", 1);
    let named = sections::name_and_choose(&outlined, numbers_sheets, options);

    if named.iter().any(|section| section.is_read) {
        return Ok(named);
    }
    let has_choice = named.len() > 1 || !usual.part.name.is_empty();
    let names = named
        .into_iter()
        .map(|section| section.name)
        .take(if has_choice { MOST_NAMED } else { 0 });
    Err(Cause::NoSuchPart {
        wanted: excerpt(&options.sheets.join(", ")),
        names: names.collect(),
    })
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
