//! RTF, as version 1.9.1 of its specification describes it.
//!
//! No library serves: `rtf-parser` 0.5 knows neither tables nor deleted text.

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::HashMap;

use super::flow::Flow;
use crate::wordlist::{
    Cause, DEEPEST, Format,
    blocks::{Document, Kind, Stated},
};

/// Groups that hold no text of the document's body.
const UNSEEN: &str = "fonttbl colortbl stylesheet info pict object listtable footnote annotation fldinst nonshppict \
    header headerl headerr headerf footer footerl footerr footerf xe tc nonesttables";

/// What a group inherits from the one around it.
#[derive(Clone, Copy, Default)]
struct Group {
    is_unseen: bool,
    is_font_table: bool,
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
    to_skip: usize,
    kind: Kind,
    /// A list's number or bullet has been met since the last paragraph.
    has_marker: bool,
    in_table: bool,
    /// For each cell of the row, whether it is merged with the one above; and the same for the cell
    /// being described.
    merged: Vec<bool>,
    is_merged: bool,
    /// Bytes wait here, because some code pages take two for a character.
    bytes: Vec<u8>,
    /// And these, because `\u` gives surrogates one at a time.
    units: Vec<u16>,
}

fn code_page(number: i32) -> Option<&'static Encoding> {
    let label = match number {
        932 => "shift_jis".to_owned(),
        936 => "gbk".to_owned(),
        949 => "euc-kr".to_owned(),
        950 => "big5".to_owned(),
        866 => "ibm866".to_owned(),
        10000 => "macintosh".to_owned(),
        65001 => "utf-8".to_owned(),
        _ => format!("windows-{number}"),
    };
    Encoding::for_label(label.as_bytes())
}

fn page_of_charset(charset: i32) -> Option<&'static Encoding> {
    const PAGES: [(i32, i32); 15] = [
        (0, 1252),
        (77, 10000),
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
    code_page(PAGES.into_iter().find(|&(known, _)| known == charset)?.1)
}

pub fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let (mut parser, mut outer) = (
        Parser {
            rest: bytes,
            ..Parser::default()
        },
        Vec::new(),
    );
    while let Some(&byte) = parser.rest.split_off_first() {
        match byte {
            b'{' if outer.len() == DEEPEST => return Err(Cause::TooDeep),
            b'{' => outer.push(parser.group),
            b'}' => {
                parser.flush();
                (parser.group, parser.to_skip) = (outer.pop().unwrap_or_default(), 0);
                if outer.is_empty() {
                    parser.end_paragraph()?;
                    return Ok(Document::whole(
                        Format::Rtf,
                        parser.flow.finish()?,
                        Stated::default(),
                    ));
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
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.iter().take_while(|&&byte| wanted(byte)).count());
        self.rest = rest;
        std::str::from_utf8(taken).unwrap_or_default()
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
        self.units.extend(
            page.decode_without_bom_handling(&self.bytes)
                .0
                .encode_utf16(),
        );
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
        self.flow.text(
            &String::from_utf16_lossy(&self.units),
            self.group.run.is_bold,
        );
        self.units.clear();
    }

    fn control(&mut self) -> Result<(), Cause> {
        let word = self.take_while(|byte| byte.is_ascii_alphabetic());
        if word.is_empty() {
            return self.symbol();
        }
        let number = self
            .take_while(|byte| byte == b'-' || byte.is_ascii_digit())
            .parse()
            .ok();
        self.rest = self.rest.strip_prefix(b" ").unwrap_or(self.rest);
        let character = match (word, number) {
            // Negative numbers are the upper half of the 16-bit range. 0x2028 ends a line.
            ("u", Some(unit)) if unit != 0x2028 => {
                self.unit(unit as u16);
                self.to_skip = self.group.stand_ins.unwrap_or(1);
                return Ok(());
            }
            ("tab", _) => '\t',
            ("lquote", _) => '‘',
            ("rquote", _) => '’',
            ("ldblquote", _) => '“',
            ("rdblquote", _) => '”',
            ("endash", _) => '–',
            ("emdash", _) => '—',
            ("bullet", _) => '•',
            ("enspace" | "emspace" | "qmspace", _) => ' ',
            _ => {
                self.flush();
                self.setting(word, number);
                return if self.group.is_unseen {
                    Ok(())
                } else {
                    self.structure(word, number)
                };
            }
        };
        self.unit(character as u16);
        Ok(())
    }

    fn setting(&mut self, word: &str, number: Option<i32>) {
        let (group, is_on, value) = (&mut self.group, number != Some(0), number.unwrap_or(0));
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
            "mac" => self.code_page = code_page(10000),
            "fcharset" | "cpg" if group.is_font_table => {
                let page = if word == "cpg" {
                    code_page(value)
                } else {
                    page_of_charset(value)
                };
                self.font_pages.extend(group.run.font.zip(page));
            }
            "bin" => {
                self.rest = self
                    .rest
                    .get(value.try_into().unwrap_or(0)..)
                    .unwrap_or_default();
            }
            "listtext" | "pntext" => (group.is_unseen, self.has_marker) = (true, true),
            _ if UNSEEN.split_whitespace().any(|unseen| unseen == word) => {
                (group.is_unseen, group.is_font_table) = (true, word == "fonttbl");
            }
            _ => {}
        }
    }

    fn structure(&mut self, word: &str, number: Option<i32>) -> Result<(), Cause> {
        match word {
            "pard" => (self.in_table, self.kind) = (false, Kind::Paragraph),
            "intbl" => self.in_table = true,
            "outlinelevel" if number.is_some_and(|level| level < 9) => self.kind = Kind::Heading,
            "trowd" => self.merged.clear(),
            "clvmrg" => self.is_merged = true,
            "cellx" => self.merged.push(std::mem::take(&mut self.is_merged)),
            "cell" => {
                self.in_table = true;
                self.end_paragraph()?;
                if self.merged.get(self.flow.column()) == Some(&true) {
                    self.flow.copy_cell_above();
                }
                self.flow.end_cell(1)?;
            }
            "row" => self.flow.end_row(false)?,
            "par" | "line" | "sect" | "page" | "column" | "nestcell" | "u" if self.is_shown() => {
                self.end_paragraph()?;
            }
            _ => {}
        }
        Ok(())
    }

    /// RTF marks each paragraph of a table, and never the table itself.
    fn end_paragraph(&mut self) -> Result<(), Cause> {
        self.flow.keep_in_table(self.in_table);
        let is_item = std::mem::take(&mut self.has_marker) && self.kind != Kind::Heading;
        self.flow.kind = if is_item { Kind::Item } else { self.kind };
        self.flow.end_paragraph()
    }

    fn symbol(&mut self) -> Result<(), Cause> {
        match self.rest.split_off_first() {
            Some(b'\'') => {
                let digits = self
                    .rest
                    .split_off(..2)
                    .and_then(|digits| std::str::from_utf8(digits).ok());
                if let Some(byte) = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
                    self.byte(byte);
                }
            }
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
}
