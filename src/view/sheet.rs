//! Sheets to print, each as one HTML file that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    controller::{SheetKind, Worksheet},
    model::{graphemes, is_letter, voyage::Stop, word_search::WordSearch},
    view::pictures,
    wording::{all_of, say},
};

const STYLE: &str = include_str!("../../assets/sheet.css");
const PARROT: &str = include_str!("../../assets/symbols/parrot.svg");

pub fn page(sheet: &Worksheet) -> String {
    let (words, title) = (&sheet.words, crate::wording::lists::title(&sheet.title));
    let (task, body, key) = match (sheet.kind, &sheet.search) {
        (_, Some(search)) => (
            say!("sheet-search-task"),
            word_search(words, search, false),
            Some(word_search(words, search, true)),
        ),
        (SheetKind::Test, _) => (say!("sheet-test-task"), lines(words), Some(answers(words))),
        (SheetKind::Clues, _) => (say!("sheet-clues-task"), clues(words), Some(answers(words))),
        _ => (say!("sheet-look-task"), look_cover_write(words), None),
    };
    let of_words = |words: Markup| html! { div lang=(sheet.language.code()) dir=(if sheet.language.is_right_to_left() { "rtl" } else { "ltr" }) { (words) } };
    let heading = |kind: String| html! { header { div { p { (kind) } h1 { (title) } } (PreEscaped(PARROT)) } };
    html! {
        (DOCTYPE)
        html lang=(crate::wording::locale().code()) {
            head {
                meta charset="utf-8";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                (heading(sheet.kind.to_string()))
                p.who { span { (say!("sheet-name")) } span { (say!("sheet-date")) } }
                p.task { (task) }
                (of_words(body))
                @if let Some(key) = key {
                    section.key { (heading(say!("sheet-key"))) (of_words(key)) }
                }
            }
        }
    }
    .into_string()
}

fn hint(word: &Stop) -> Markup {
    let text = word.hint.as_deref().unwrap_or_default();
    html! { @if pictures::is_picture(text) { (picture(word)) } @else { bdi { (text) } } }
}

/// Nothing, unless the word's hint is a picture.
fn picture(word: &Stop) -> Markup {
    html! {
        @if let Some(emoji) = word.hint.as_deref().filter(|hint| pictures::is_picture(hint)) {
            span.picture role="img" aria-label=(emoji) {
                @if let Some((_, svg)) = pictures::drawing(emoji) { (PreEscaped(svg)) } @else { (emoji) }
            }
        }
    }
}

fn look_cover_write(words: &[Stop]) -> Markup {
    html! {
        table.practice {
            thead { tr {
                th { (say!("sheet-look")) }
                @for number in 1..=3_u8 { th { (say!("sheet-write", number)) } }
                th.tick { "✓" }
            } }
            @for word in words { tr { th { (picture(word)) (word.secret) } td {} td {} td {} td {} } }
        }
    }
}

fn lines(words: &[Stop]) -> Markup {
    let count = words.len();
    html! {
        ol.lines.many[count > 15] { @for word in words { li { (picture(word)) } } }
        p.score { (say!("sheet-score", count)) }
    }
}

fn answers(words: &[Stop]) -> Markup {
    html! {
        ol.answers.many[words.len() > 20] {
            @for word in words { li { b { (word.secret) } " " (hint(word)) } }
        }
    }
}

fn clues(words: &[Stop]) -> Markup {
    html! {
        ol.clues {
            @for word in words {
                li {
                    p { (hint(word)) }
                    @for part in word.secret.split(' ') {
                        span.boxes { @for sign in graphemes(part) { @if is_letter(sign) { i {} } @else { b { (sign) } } } }
                    }
                }
            }
        }
    }
}

fn word_search(words: &[Stop], search: &WordSearch, is_key: bool) -> Markup {
    let those = |held| {
        words
            .iter()
            .zip(&search.holds)
            .filter(move |(_, holds)| **holds == held)
            .map(|(word, _)| word)
    };
    html! {
        table.search.dense[search.side > 14] {
            @for row in search.cells.chunks(search.side) {
                tr { @for &(letter, is_part) in row { td.found[is_key && is_part] { (letter.as_str()) } } }
            }
        }
        ul.wanted { @for word in those(true) { li { (picture(word)) (word.secret) } } }
        @if is_key && search.holds.contains(&false) {
            p { (say!("sheet-unfit", words = all_of(those(false).map(|word| &word.secret)))) }
        }
    }
}
