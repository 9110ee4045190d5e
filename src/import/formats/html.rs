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
use crate::import::{
    Cause, Format,
    blocks::{Document, Kind, Stated, start_of},
};
use encoding_rs::Encoding;

/// What is not shown, and what stands round a page's content.
const UNSEEN: &str = "title script style template noscript svg nav footer aside button select textarea iframe rt del";
/// Elements that start and end a line.
const BLOCKS: &str = "p div li ul ol section article main header blockquote pre caption figcaption hr form details summary body";
/// Elements that end at the next of their kind, with no need of an end tag.
const SELF_ENDING: &str = "p li td th tr dt dd";
/// Elements that hold nothing, and have no end tag.
const VOID: &str = "br hr img input meta link source wbr area col embed";

/// How many bytes are searched for the tags of a page.
const SAMPLE: usize = 4096;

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

    let first_line = start.lines().next().unwrap_or_default();
    let has_records = first_line.contains('\t') && !first_line.contains("<html");

    let start = start_of(start, SAMPLE).to_ascii_lowercase();
    start.starts_with('<')
        && !has_records
        && !start.contains("<kvtml")
        && TAGS.iter().any(|tag| start.contains(tag))
}

/// Whether text that does not say so is HTML all the same.
pub fn is_present(text: &str) -> bool {
    const SIGNS: [&str; 8] = [
        "<br>", "<br/>", "<br />", "</b>", "</i>", "</div>", "</span>", "&nbsp;",
    ];

    SIGNS.iter().any(|sign| text.contains(sign))
}

/// Hands each token to a function, and tells the tokenizer where raw text starts.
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
    let is_beside_content = matches!(attribute(tag, "role"), Some("navigation" | "contentinfo"));
    let is_footnote_mark =
        &*tag.name == "sup" && attribute(tag, "class").is_some_and(|class| class.contains("ref"));
    let is_hidden = attribute(tag, "hidden").is_some()
        || is_styled_away
        || is_beside_content
        || is_footnote_mark;
    (is_hidden || is_among(UNSEEN, &tag.name)) && !tag.self_closing && !is_among(VOID, &tag.name)
}

/// Follows the tokens into and out of the elements that a reader is not shown.
#[derive(Default)]
struct Visibility {
    hidden: Option<Hidden>,
}

/// The element that hides the tokens in hand.
struct Hidden {
    name: String,
    /// How many elements of that name are open.
    open: usize,
}

impl Visibility {
    /// Takes the next token, and says whether a reader is shown it.
    fn advance(&mut self, token: &Token) -> bool {
        let Token::TagToken(tag) = token else {
            return self.hidden.is_none();
        };
        let opens = tag.kind == TagKind::StartTag;

        if let Some(hidden) = &mut self.hidden {
            if hidden.name != *tag.name {
                return false;
            }
            let starts_sibling = opens && is_among(SELF_ENDING, &hidden.name);
            if !starts_sibling {
                if opens {
                    hidden.open += 1;
                } else {
                    hidden.open -= 1;
                }
                if hidden.open == 0 {
                    self.hidden = None;
                }
                return false;
            }
        }

        let hides = opens && is_unseen(tag);
        self.hidden = hides.then(|| Hidden {
            name: tag.name.to_string(),
            open: 1,
        });
        !hides
    }
}

/// Calls `visit` with each token that a reader is shown.
fn walk(html: &str, mut visit: impl FnMut(&Token)) {
    let mut visibility = Visibility::default();
    let visit_shown = |token: &Token| {
        let is_shown = visibility.advance(token);
        if is_shown {
            visit(token);
        }
    };

    let tokenizer = Tokenizer::new(Sink(RefCell::new(visit_shown)), TokenizerOpts::default());
    let input = BufferQueue::default();
    input.push_back(StrTendril::from(html));
    _ = tokenizer.feed(&input);
    tokenizer.end();
}

/// The text that a card's HTML shows, with a line for each block, and less Anki's marks for sound and speech.
pub fn strip(html: &str) -> String {
    if html.contains(['<', '&']) {
        without_sounds(&shown_text(html))
    } else {
        without_sounds(html)
    }
}

fn shown_text(html: &str) -> String {
    let divides_words = |tag: &Tag| is_among(BLOCKS, &tag.name) || is_among("br td tr", &tag.name);

    let mut text = String::new();
    walk(html, |token| match token {
        Token::CharacterTokens(run) => text.push_str(run),
        Token::TagToken(tag) if divides_words(tag) => text.push('\n'),
        _ => {}
    });
    text
}

fn without_sounds(text: &str) -> String {
    const MARKS: [&str; 3] = ["sound:", "anki:", "/anki:"];

    let mut parts = text.split('[');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if MARKS.iter().any(|mark| part.starts_with(mark)) {
            kept.extend(part.split_once(']').map(|(_, rest)| rest));
        } else {
            kept.extend(["[", part]);
        }
    }
    kept
}

/// The encoding that a page declares at its start.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE)]).to_ascii_lowercase();
    if !is_page(start.trim_start()) {
        return None;
    }

    let mut tags = start
        .split("<meta")
        .skip(1)
        .filter_map(|rest| rest.split('>').next());
    let (_, label) = tags.find_map(|tag| tag.split_once("charset="))?;
    let label = label
        .trim_start_matches(['"', '\''])
        .split(['"', '\'', ' ', ';', '/'])
        .next()?;
    // A page that could be read this far is not in UTF-16, whatever it says.
    Some(
        Encoding::for_label_no_replacement(label.as_bytes())?
            .output_encoding()
            .name(),
    )
}

#[derive(Default)]
struct Page {
    flow: Flow,
    /// How many bold elements are open.
    bold: usize,
    is_preformatted: bool,
    is_raised: bool,
    follows_space: bool,
    /// How many columns the open cell takes.
    span: usize,
    /// For each column, how many more rows the cell above reaches down.
    reach: Vec<usize>,
}

pub fn read(html: &str) -> Result<Document, Cause> {
    let mut page = Page::default();
    // The walk does not stop, so the tokens after a failure are passed over.
    let mut outcome: Result<(), Cause> = Ok(());
    walk(html, |token| {
        if outcome.is_ok() {
            outcome = page.token(token);
        }
    });
    outcome?;

    let stated = Stated {
        is_html: Some(false),
        ..Stated::default()
    };
    Ok(Document::whole(Format::Html, page.flow.finish()?, stated))
}

impl Page {
    fn token(&mut self, token: &Token) -> Result<(), Cause> {
        match token {
            Token::CharacterTokens(run) => self.text(run),
            Token::TagToken(tag) => self.tag(tag),
            _ => Ok(()),
        }
    }

    fn text(&mut self, run: &str) -> Result<(), Cause> {
        // A footnote's mark is raised. So are the letters of `1er`, which stay.
        if self.is_raised && (run.contains('[') || !run.contains(char::is_alphabetic)) {
            return Ok(());
        }

        for c in run.chars() {
            let is_space = c.is_ascii_whitespace() && !self.is_preformatted;
            if is_space {
                // A run of spaces shows as one.
                if !self.follows_space {
                    self.flow.text(" ", true);
                }
            } else if c == '\n' {
                self.flow.line_break()?;
            } else {
                self.flow.text(c.encode_utf8(&mut [0; 4]), self.bold > 0);
            }
            self.follows_space = is_space;
        }
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Result<(), Cause> {
        let opens = tag.kind == TagKind::StartTag;
        match &*tag.name {
            "b" | "strong" if opens => self.bold += 1,
            "b" | "strong" => self.bold = self.bold.saturating_sub(1),
            "sup" => self.is_raised = opens,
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
                self.flow.level = tag.name[1..].parse().unwrap_or_default();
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

    /// Starts a cell. A list of definitions is a table of two columns, with a row for each term.
    fn open_cell(&mut self, tag: &Tag) -> Result<(), Cause> {
        if &*tag.name == "dt" {
            self.end_row()?;
        } else {
            self.end_cell()?;
        }
        self.fill_from_above();

        let number = |name| {
            attribute(tag, name)
                .and_then(|value| value.parse().ok())
                .unwrap_or(1usize)
        };
        let column = self.flow.column();
        self.reach.resize(self.reach.len().max(column + 1), 0);
        self.reach[column] = number("rowspan").saturating_sub(1);
        self.span = number("colspan");

        self.bold = usize::from(&*tag.name == "th");
        self.flow.open_cell();
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Cause> {
        self.bold = 0;
        self.flow.end_cell(self.span)
    }

    /// Adds the next cells, for as long as they are those of rows above that reach down.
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
