//! Sheets to print, each as one HTML file that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::qr::QrCode;
use crate::{
    controller::{SheetKind, Worksheet, drawing},
    model::{
        Language, graphemes, is_letter, is_picture, voyage::VoyageWord,
        words::word_search::WordSearch,
    },
    wording::{all_of, lists, locale, say},
};

const STYLE: &str = include_str!("../../../assets/sheet.css");
const PARROT: &str = include_str!("../../../assets/symbols/parrot.svg");

/// The most blank lines, and the most answers, that are set in one column.
const MOST_LINES_IN_A_COLUMN: usize = 15;
const MOST_ANSWERS_IN_A_COLUMN: usize = 20;

/// The longest side of a word search that is set in full-size letters.
const LONGEST_ROOMY_SIDE: usize = 14;

/// What differs between kinds of sheet.
struct Content {
    task: String,
    body: Markup,
    /// The answers, for the kinds that have any.
    key: Option<Markup>,
}

impl Content {
    fn of(sheet: &Worksheet) -> Self {
        let words = &sheet.words;
        if let Some(search) = &sheet.search {
            return Self {
                task: if sheet.is_young {
                    say!("sheet-search-young")
                } else {
                    say!("sheet-search-task")
                },
                body: word_search(sheet, search, false),
                key: Some(word_search(sheet, search, true)),
            };
        }

        match sheet.kind {
            SheetKind::Test => Self {
                task: say!("sheet-test-task"),
                body: lines(words),
                key: Some(answers(words)),
            },
            SheetKind::Clues => Self {
                task: say!("sheet-clues-task"),
                body: clues(words),
                key: Some(answers(words)),
            },
            SheetKind::LookCoverWrite | SheetKind::WordSearch => Self {
                task: say!("sheet-look-task"),
                body: look_cover_write(sheet),
                key: None,
            },
        }
    }
}

/// Each sheet starts on a page of its own.
pub fn page(sheets: &[Worksheet]) -> String {
    let title = sheets
        .first()
        .map(|first| lists::title(&first.title))
        .unwrap_or_default();
    document(
        &title,
        html! { @for sheet in sheets { section.sheet { (one_sheet(sheet)) } } },
    )
}

fn one_sheet(sheet: &Worksheet) -> Markup {
    let title = lists::title(&sheet.title);
    let Content { task, body, key } = Content::of(sheet);

    html! {
        (heading(&sheet.kind.to_string(), &title))
        p.who { span { (say!("sheet-name")) } span { (say!("sheet-date")) } }
        p.task { (task) }
        (in_language(sheet.language, body))
        @if let Some(key) = key {
            section.key {
                (heading(&say!("sheet-key"), &title))
                (in_language(sheet.language, key))
            }
        }
    }
}

/// A sheet to take home, with a homework's link as a QR code.
pub fn link_sheet(title: &str, code: &QrCode) -> String {
    let title = lists::title(title);
    let content = html! {
        (heading(&say!("homework"), &title))
        p.task { (say!("sheet-scan")) }
        svg.qr viewBox={ "0 0 " (code.side) " " (code.side) } role="img" aria-label=(say!("qr-code")) {
            path d=(code.svg_path()) {}
        }
    };
    document(&title, content)
}

pub fn document(title: &str, content: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale().code()) {
            head {
                meta charset="utf-8";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (content) }
        }
    };
    page.into_string()
}

pub fn heading(kind: &str, title: &str) -> Markup {
    html! {
        header {
            div { p { (kind) } h1 { (title) } }
            (PreEscaped(PARROT))
        }
    }
}

/// Marks the words with their own language and direction, which may not be the page's.
fn in_language(language: Language, words: Markup) -> Markup {
    let direction = if language.is_right_to_left() {
        "rtl"
    } else {
        "ltr"
    };
    html! { div lang=(language.code()) dir=(direction) { (words) } }
}

fn hint(word: &VoyageWord) -> Markup {
    let text = word.hint.as_deref().unwrap_or_default();
    html! { @if is_picture(text) { (picture(word)) } @else { bdi { (text) } } }
}

/// The word's picture, or nothing if its hint is not one.
fn picture(word: &VoyageWord) -> Markup {
    html! {
        @if let Some(emoji) = word.hint.as_deref().filter(|hint| is_picture(hint)) {
            span.picture role="img" aria-label=(emoji) {
                @if let Some((_, svg)) = drawing(emoji) { (PreEscaped(svg)) } @else { (emoji) }
            }
        }
    }
}

fn look_cover_write(sheet: &Worksheet) -> Markup {
    html! {
        table.practice {
            thead { tr {
                th { (say!("sheet-look")) }
                @for number in 1..=3_u8 { th { (say!("sheet-write", number)) } }
                th.tick { "✓" }
            } }
            @for (word, script) in sheet.words.iter().zip(&sheet.scripts) {
                tr {
                    th { (picture(word)) (word.secret) @if let Some(sentence) = &script.sentence { small { (sentence) } } }
                    @for _ in 0..3 { td.ruled { i {} } }
                    td {}
                }
            }
        }
    }
}

fn lines(words: &[VoyageWord]) -> Markup {
    let count = words.len();
    html! {
        ol.lines.many[count > MOST_LINES_IN_A_COLUMN] {
            @for word in words { li { (picture(word)) } }
        }
        p.score { (say!("sheet-score", count)) }
    }
}

fn answers(words: &[VoyageWord]) -> Markup {
    html! {
        ol.answers.many[words.len() > MOST_ANSWERS_IN_A_COLUMN] {
            @for word in words { li { b { (word.secret) } " " (hint(word)) } }
        }
    }
}

fn clues(words: &[VoyageWord]) -> Markup {
    html! {
        ol.clues {
            @for word in words {
                li {
                    p { (hint(word)) }
                    @for part in word.secret.split(' ') { (boxes(part)) }
                }
            }
        }
    }
}

/// An empty box for each letter, and for an apostrophe or a hyphen, which is part of the spelling.
fn boxes(word: &str) -> Markup {
    html! {
        span.boxes {
            @for sign in graphemes(word) {
                @if is_letter(sign) || "'’-".contains(sign) { i {} } @else { b { (sign) } }
            }
        }
    }
}

fn word_search(sheet: &Worksheet, search: &WordSearch, is_key: bool) -> Markup {
    let words_where_held = |held: bool| {
        let placed = sheet.words.iter().zip(&search.places);
        placed
            .filter(move |(_, place)| place.is_empty() != held)
            .map(|(word, _)| word)
    };
    let shown = |cell: usize| {
        let letter = search.cells[cell].as_str();
        if sheet.is_young {
            sheet.language.lower_case(letter)
        } else {
            letter.to_owned()
        }
    };
    let is_found = |cell: usize| is_key && search.places.iter().any(|place| place.contains(&cell));
    let side = search.side;

    html! {
        table.search.dense[side > LONGEST_ROOMY_SIDE] style={ "--side: " (side) } {
            @for row in 0..side {
                tr { @for cell in row * side..(row + 1) * side { td.found[is_found(cell)] { (shown(cell)) } } }
            }
        }
        ul.wanted { @for word in words_where_held(true) { li { (picture(word)) (word.secret) } } }
        @if is_key && search.places.iter().any(Vec::is_empty) {
            p { (say!("sheet-unfit", words = all_of(words_where_held(false).map(|word| &word.secret)))) }
        }
    }
}
