//! Web pages, and the HTML inside flash cards.
//!
//! It takes the tokens as they come. A whole tree would need many times the page's size in memory.

use std::cell::RefCell;

use html5ever::{
    tendril::StrTendril,
    tokenizer::{
        BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
        states::RawKind,
    },
};

use super::flow::Flow;
use crate::wordlist::{
    Cause, Format,
    blocks::{Document, Kind, Stated, start_of},
};

/// What is not shown, and what stands round a page's content.
const UNSEEN: &str = "title script style template noscript svg nav footer aside button select textarea iframe rt del";
const BLOCKS: &str = "p div li ul ol section article main header blockquote pre caption figcaption hr form details summary body";
/// These end at the next of their kind, with no need of an end tag.
const SELF_ENDING: &str = "p li td th tr dt dd";
const VOID: &str = "br hr img input meta link source wbr area col embed";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

pub fn is_page(start: &str) -> bool {
    const TAGS: [&str; 11] = [
        "<!doctype html",
        "<html",
        "<body",
        "<table",
        "<ul",
        "<ol",
        "<dl",
        "<div",
        "<p>",
        "<h1",
        "<h2",
    ];
    let (start, has_records) = (
        start_of(start, 4096).to_ascii_lowercase(),
        start
            .lines()
            .next()
            .is_some_and(|line| line.contains('\t') && !line.contains("<html")),
    );
    start.starts_with('<')
        && !has_records
        && !start.contains("<kvtml")
        && TAGS.iter().any(|tag| start.contains(tag))
}

/// Whether text that does not say so is HTML all the same.
pub fn is_present(text: &str) -> bool {
    [
        "<br>", "<br/>", "<br />", "</b>", "</i>", "</div>", "</span>", "&nbsp;",
    ]
    .iter()
    .any(|tag| text.contains(tag))
}

struct Sink<F>(RefCell<F>);

impl<F: FnMut(&Token)> TokenSink for Sink<F> {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        self.0.borrow_mut()(&token);
        match &token {
            Token::TagToken(tag) if tag.kind == TagKind::StartTag && !tag.self_closing => {
                match &*tag.name {
                    "script" => TokenSinkResult::RawData(RawKind::ScriptData),
                    "style" | "title" | "textarea" => TokenSinkResult::RawData(RawKind::Rawtext),
                    _ => TokenSinkResult::Continue,
                }
            }
            _ => TokenSinkResult::Continue,
        }
    }
}

fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    tag.attrs
        .iter()
        .find(|found| &*found.name.local == name)
        .map(|found| &*found.value)
}

fn is_unseen(tag: &Tag) -> bool {
    let style = attribute(tag, "style").unwrap_or_default().replace(' ', "");
    let is_styled_away = style.contains("display:none") || style.contains("visibility:hidden");
    let is_furniture = matches!(attribute(tag, "role"), Some("navigation" | "contentinfo"));
    let is_hidden = attribute(tag, "hidden").is_some() || is_styled_away || is_furniture;
    (is_hidden || is_among(UNSEEN, &tag.name)) && !tag.self_closing && !is_among(VOID, &tag.name)
}

/// Calls `visit` with each token that a reader is shown.
fn walk(html: &str, mut visit: impl FnMut(&Token)) {
    // The name of the element that hides, and how many of that name are open.
    let mut hiding: Option<(String, usize)> = None;
    let shown = |token: &Token| {
        let Token::TagToken(tag) = token else {
            return hiding.iter().next().map_or_else(|| visit(token), drop);
        };
        if let Some((name, open)) = &mut hiding {
            let is_same = *name == *tag.name;
            if !(is_same && tag.kind == TagKind::StartTag && is_among(SELF_ENDING, name)) {
                *open = if tag.kind == TagKind::StartTag {
                    *open + usize::from(is_same)
                } else {
                    *open - usize::from(is_same)
                };
                hiding.take_if(|(_, open)| *open == 0);
                return;
            }
        }
        hiding =
            (tag.kind == TagKind::StartTag && is_unseen(tag)).then(|| (tag.name.to_string(), 1));
        if hiding.is_none() {
            visit(token);
        }
    };
    let (tokenizer, input) = (
        Tokenizer::new(Sink(RefCell::new(shown)), TokenizerOpts::default()),
        BufferQueue::default(),
    );
    input.push_back(StrTendril::from(html));
    _ = tokenizer.feed(&input);
    tokenizer.end();
}

/// The text that a card's HTML shows, less Anki's `[sound:…]` marks.
pub fn strip(html: &str) -> String {
    let mut text = String::new();
    if html.contains(['<', '&']) {
        walk(html, |token| match token {
            Token::CharacterTokens(run) => text.push_str(run),
            Token::TagToken(tag)
                if is_among(BLOCKS, &tag.name) || is_among("br td tr", &tag.name) =>
            {
                text.push(' ');
            }
            _ => {}
        });
    } else {
        text.push_str(html);
    }
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        text + part.split_once(']').map_or("", |(_, rest)| rest)
    })
}

#[derive(Default)]
struct Page {
    flow: Flow,
    bold: usize,
    is_preformatted: bool,
    follows_space: bool,
    /// How many columns the open cell takes.
    span: usize,
    /// For each column, how many more rows the cell above reaches down.
    reach: Vec<usize>,
}

pub fn read(html: &str) -> Result<Document, Cause> {
    let (mut page, mut outcome) = (Page::default(), Ok(()));
    walk(html, |token| match token {
        Token::CharacterTokens(run) if outcome.is_ok() => outcome = page.text(run),
        Token::TagToken(tag) if outcome.is_ok() => outcome = page.tag(tag),
        _ => {}
    });
    outcome?;
    Ok(Document::whole(
        Format::Html,
        page.flow.finish()?,
        Stated {
            is_html: Some(false),
            ..Stated::default()
        },
    ))
}

impl Page {
    fn text(&mut self, run: &str) -> Result<(), Cause> {
        for c in run.chars() {
            let is_space = c.is_ascii_whitespace() && !self.is_preformatted;
            match c {
                _ if is_space && self.follows_space => {}
                _ if is_space => self.flow.text(" ", true),
                '\n' => self.flow.line_break()?,
                _ => self.flow.text(c.encode_utf8(&mut [0; 4]), self.bold > 0),
            }
            self.follows_space = is_space;
        }
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Result<(), Cause> {
        let opens = tag.kind == TagKind::StartTag;
        match &*tag.name {
            "b" | "strong" => {
                self.bold = if opens {
                    self.bold + 1
                } else {
                    self.bold.saturating_sub(1)
                }
            }
            "br" => self.flow.line_break()?,
            "table" | "dl" if opens => self.flow.open_table()?,
            "table" | "dl" => {
                self.end_row()?;
                self.reach.clear();
                self.flow.close_table()?;
            }
            "tr" => self.end_row()?,
            "td" | "th" | "dt" | "dd" if opens => self.open_cell(tag)?,
            "td" | "th" | "dt" | "dd" => self.end_cell()?,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.block(opens.then_some(Kind::Heading))?;
            }
            "li" => self.block(opens.then_some(Kind::Item))?,
            name if is_among(BLOCKS, name) => {
                self.is_preformatted = name == "pre" && opens;
                self.flow.settle()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn block(&mut self, kind: Option<Kind>) -> Result<(), Cause> {
        self.flow.settle()?;
        self.flow.kind = kind.unwrap_or_default();
        Ok(())
    }

    /// A list of definitions is a table of two columns.
    fn open_cell(&mut self, tag: &Tag) -> Result<(), Cause> {
        if &*tag.name == "dt" {
            self.end_row()
        } else {
            self.end_cell()
        }?;
        self.fill_from_above();
        let number = |name| {
            attribute(tag, name)
                .and_then(|value| value.parse().ok())
                .unwrap_or(1usize)
        };
        let column = self.flow.column();
        self.reach.resize(self.reach.len().max(column + 1), 0);
        (self.span, self.reach[column]) = (number("colspan"), number("rowspan").saturating_sub(1));
        self.bold = usize::from(&*tag.name == "th");
        self.flow.open_cell();
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Cause> {
        self.bold = 0;
        self.flow.end_cell(self.span)
    }

    fn fill_from_above(&mut self) {
        while let Some(rows @ 1..) = self.reach.get_mut(self.flow.column()) {
            let column = self.flow.column();
            *rows -= 1;
            self.flow.copy_cell_above();
            if self.flow.column() == column {
                break;
            }
        }
    }

    fn end_row(&mut self) -> Result<(), Cause> {
        self.end_cell()?;
        if self.flow.column() > 0 {
            self.fill_from_above();
        }
        self.flow.end_row(false)
    }
}
