//! RTF, as version 1.9.1 of its specification describes it.
//!
//! No library serves: `rtf-parser` 0.5 knows neither tables nor deleted text.

use std::mem;

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::HashMap;

use super::flow::Flow;
use crate::import::{
    Cause, DEEPEST, Format,
    blocks::{Document, Kind, Stated},
};

/// Groups that hold no text of the document's body.
const UNSEEN: &str = "fonttbl colortbl stylesheet info pict object listtable footnote annotation fldinst nonshppict \
    header headerl headerr headerf footer footerl footerr footerf xe tc nonesttables shprslt";

/// The number of the Macintosh's Roman code page.
const MAC_ROMAN: i32 = 10000;
/// The Unicode character that ends a line.
const LINE_SEPARATOR: i32 = 0x2028;
/// The outline level of body text. Those below it are headings.
const BODY_LEVEL: i32 = 9;

/// What a group inherits from the one around it.
#[derive(Clone, Copy, Default)]
struct Group {
    is_unseen: bool,
    is_font_table: bool,
    /// Whether it lies in one of [`UNSEEN`], where not even a text box is shown.
    is_barred: bool,
    run: Run,
    /// How many characters after `\u` stand in for it in older programs, if not 1.
    stand_ins: Option<usize>,
}

/// What `\plain` resets.
#[derive(Clone, Copy, Default)]
struct Run {
    font: Option<i32>,
    is_bold: bool,
    is_hidden: bool,
    is_deleted: bool,
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a [u8],
    flow: Flow,
    group: Group,
    code_page: Option<&'static Encoding>,
    usual_font: i32,
    font_pages: HashMap<i32, &'static Encoding>,
    /// How many stand-ins for the last `\u` are still to come.
    to_skip: usize,
    kind: Kind,
    /// A list's number or bullet has been met since the last paragraph.
    has_marker: bool,
    in_table: bool,
    /// Whether each cell of the row is merged with the one above.
    merged: Vec<bool>,
    /// The same for the cell being described.
    is_merged: bool,
    /// Bytes that wait to be decoded, because some code pages take two for a character.
    bytes: Vec<u8>,
    /// UTF-16 that waits to be decoded, because `\u` gives surrogates one at a time.
    units: Vec<u16>,
}

fn code_page(number: i32) -> Option<&'static Encoding> {
    let label = match number {
        932 => "shift_jis".to_owned(),
        936 => "gbk".to_owned(),
        949 => "euc-kr".to_owned(),
        950 => "big5".to_owned(),
        866 => "ibm866".to_owned(),
        MAC_ROMAN => "macintosh".to_owned(),
        65001 => "utf-8".to_owned(),
        _ => format!("windows-{number}"),
    };
    Encoding::for_label(label.as_bytes())
}

fn page_of_charset(charset: i32) -> Option<&'static Encoding> {
    const PAGES: [(i32, i32); 15] = [
        (0, 1252),
        (77, MAC_ROMAN),
        (128, 932),
        (129, 949),
        (134, 936),
        (136, 950),
        (161, 1253),
        (162, 1254),
        (163, 1258),
        (177, 1255),
        (178, 1256),
        (186, 1257),
        (204, 1251),
        (222, 874),
        (238, 1250),
    ];

    let (_, page) = PAGES.into_iter().find(|&(known, _)| known == charset)?;
    code_page(page)
}

/// The character that a control word stands for.
fn character_named(word: &str) -> Option<char> {
    match word {
        "tab" => Some('\t'),
        "lquote" => Some('‘'),
        "rquote" => Some('’'),
        "ldblquote" => Some('“'),
        "rdblquote" => Some('”'),
        "endash" => Some('–'),
        "emdash" => Some('—'),
        "bullet" => Some('•'),
        "enspace" | "emspace" | "qmspace" => Some(' '),
        _ => None,
    }
}

fn starts_unseen_group(word: &str) -> bool {
    UNSEEN.split_whitespace().any(|unseen| unseen == word)
}

pub fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let mut parser = Parser {
        rest: bytes,
        ..Parser::default()
    };
    let mut outer = Vec::new();

    while let Some(&byte) = parser.rest.split_off_first() {
        match byte {
            b'{' if outer.len() == DEEPEST => return Err(Cause::TooDeep),
            b'{' => outer.push(parser.group),
            b'}' => {
                parser.return_to(outer.pop().unwrap_or_default());
                if outer.is_empty() {
                    return parser.finish();
                }
            }
            b'\\' => parser.control()?,
            b'\r' | b'\n' => {}
            _ => parser.byte(byte),
        }
    }
    Err(Cause::cut_short(Format::Rtf))
}

impl<'a> Parser<'a> {
    /// Leaves a group for the one around it.
    fn return_to(&mut self, outer: Group) {
        self.flush();
        self.group = outer;
        self.to_skip = 0;
    }

    fn finish(mut self) -> Result<Document, Cause> {
        self.end_paragraph()?;
        let blocks = self.flow.finish()?;
        Ok(Document::whole(Format::Rtf, blocks, Stated::default()))
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let length = self.rest.iter().take_while(|&&byte| wanted(byte)).count();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        str::from_utf8(taken).unwrap_or_default()
    }

    fn is_shown(&self) -> bool {
        !self.group.is_unseen && !self.group.run.is_hidden && !self.group.run.is_deleted
    }

    fn byte(&mut self, byte: u8) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if self.is_shown() {
            self.bytes.push(byte);
        }
    }

    fn decode_bytes(&mut self) {
        let font = self.group.run.font.unwrap_or(self.usual_font);
        let page = self
            .font_pages
            .get(&font)
            .copied()
            .or(self.code_page)
            .unwrap_or(WINDOWS_1252);

        let (text, _) = page.decode_without_bom_handling(&self.bytes);
        self.units.extend(text.encode_utf16());
        self.bytes.clear();
    }

    fn unit(&mut self, unit: u16) {
        if self.is_shown() {
            self.decode_bytes();
            self.units.push(unit);
        }
    }

    /// Hands on the text so far, before its font or its weight can change.
    fn flush(&mut self) {
        self.decode_bytes();
        let text = String::from_utf16_lossy(&self.units);
        self.flow.text(&text, self.group.run.is_bold);
        self.units.clear();
    }

    /// Reads what follows a backslash.
    fn control(&mut self) -> Result<(), Cause> {
        let word = self.take_while(|byte| byte.is_ascii_alphabetic());
        if word.is_empty() {
            return self.symbol();
        }
        let digits = self.take_while(|byte| byte == b'-' || byte.is_ascii_digit());
        let number: Option<i32> = digits.parse().ok();
        self.rest = self.rest.strip_prefix(b" ").unwrap_or(self.rest);

        if word == "u"
            && let Some(unit) = number
            && unit != LINE_SEPARATOR
        {
            // Negative numbers are the upper half of the 16-bit range.
            self.unit(unit as u16);
            self.to_skip = self.group.stand_ins.unwrap_or(1);
            return Ok(());
        }
        if let Some(character) = character_named(word) {
            self.unit(character as u16);
            return Ok(());
        }

        self.flush();
        self.setting(word, number);
        if self.group.is_unseen {
            return Ok(());
        }
        self.structure(word, number)
    }

    fn setting(&mut self, word: &str, number: Option<i32>) {
        let group = &mut self.group;
        let is_on = number != Some(0);
        let value = number.unwrap_or(0);

        match word {
            "plain" => group.run = Run::default(),
            "f" => group.run.font = Some(value),
            "b" => group.run.is_bold = is_on,
            "v" => group.run.is_hidden = is_on,
            "deleted" => group.run.is_deleted = is_on,
            "mvfrom" | "mvf" => group.run.is_deleted = true,

            "uc" => group.stand_ins = value.try_into().ok(),
            "deff" => self.usual_font = value,
            "ansicpg" => self.code_page = code_page(value),
            "mac" => self.code_page = code_page(MAC_ROMAN),
            "fcharset" if group.is_font_table => self.set_font_page(page_of_charset(value)),
            "cpg" if group.is_font_table => self.set_font_page(code_page(value)),

            "bin" => {
                let length = usize::try_from(value).unwrap_or(0);
                self.rest = self.rest.get(length..).unwrap_or_default();
            }
            // A text box lies within the description of its shape, which is not shown.
            "shptxt" | "dptxbxtext" => group.is_unseen = group.is_barred,
            "listtext" | "pntext" => {
                group.is_unseen = true;
                self.has_marker = true;
            }
            other if starts_unseen_group(other) => {
                group.is_unseen = true;
                group.is_barred = true;
                group.is_font_table = other == "fonttbl";
            }
            _ => {}
        }
    }

    /// Notes the code page of the font being described.
    fn set_font_page(&mut self, page: Option<&'static Encoding>) {
        if let Some(font) = self.group.run.font
            && let Some(page) = page
        {
            self.font_pages.insert(font, page);
        }
    }

    fn structure(&mut self, word: &str, number: Option<i32>) -> Result<(), Cause> {
        match word {
            "pard" => {
                self.in_table = false;
                self.kind = Kind::Paragraph;
            }
            "intbl" => self.in_table = true,
            "outlinelevel" if number.is_some_and(|level| level < BODY_LEVEL) => {
                self.kind = Kind::Heading;
                self.flow.level = number.unwrap_or_default() as u8 % BODY_LEVEL as u8 + 1;
            }
            "trowd" => self.merged.clear(),
            "clvmrg" => self.is_merged = true,
            "cellx" => self.merged.push(mem::take(&mut self.is_merged)),
            "cell" => self.end_cell()?,
            "row" => self.flow.end_row(false)?,
            "par" | "line" | "sect" | "page" | "column" | "nestcell" | "u" if self.is_shown() => {
                self.end_paragraph()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Cause> {
        self.in_table = true;
        self.end_paragraph()?;

        if self.merged.get(self.flow.column()) == Some(&true) {
            self.flow.copy_cell_above();
        }
        self.flow.end_cell(1)
    }

    fn end_paragraph(&mut self) -> Result<(), Cause> {
        // RTF marks each paragraph of a table, and never the table itself.
        self.flow.keep_in_table(self.in_table);

        let is_item = self.has_marker && self.kind != Kind::Heading;
        self.has_marker = false;
        self.flow.kind = if is_item { Kind::Item } else { self.kind };
        self.flow.end_paragraph()
    }

    fn symbol(&mut self) -> Result<(), Cause> {
        match self.rest.split_off_first() {
            Some(b'\'') => self.hex_byte(),
            // A group that a reader may pass over.
            Some(b'*') => self.group.is_unseen = true,
            Some(b'\n' | b'\r') if self.is_shown() => {
                self.flush();
                self.end_paragraph()?;
            }
            Some(b'~') => self.byte(b' '),
            Some(b'_') => self.byte(b'-'),
            Some(&byte @ (b'\\' | b'{' | b'}')) => self.byte(byte),
            _ => {}
        }
        Ok(())
    }

    /// Reads a byte that is written as two hexadecimal digits.
    fn hex_byte(&mut self) {
        let digits = self
            .rest
            .split_off(..2)
            .and_then(|digits| str::from_utf8(digits).ok());
        if let Some(byte) = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            self.byte(byte);
        }
    }
}
