//! RTF, as the text that it shows. It covers what TextEdit, WordPad and Word write for a list.
//!
//! No library serves: `rtf-parser` 0.5 knows neither tables nor deleted text.

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::wordlist::{Cause, DEEPEST, Format};

/// Groups that hold no text of the document.
const HIDDEN: &[&str] = &[
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "header",
    "footer",
    "footnote",
    "listtable",
    "object",
];

#[derive(Clone, Copy)]
struct Group {
    hidden: bool,
    /// How many characters after `\u` stand in for it in older programs.
    stand_ins: usize,
}

struct Parser<'a> {
    rest: &'a [u8],
    group: Group,
    code_page: &'static Encoding,
    to_skip: usize,
    in_table: bool,
    /// Bytes wait here, because some code pages take two for a character.
    bytes: Vec<u8>,
    /// UTF-16, because `\u` gives surrogates one at a time.
    units: Vec<u16>,
}

pub fn text(bytes: &[u8]) -> Result<String, Cause> {
    let group = Group {
        hidden: false,
        stand_ins: 1,
    };
    let mut parser = Parser {
        rest: bytes,
        group,
        code_page: WINDOWS_1252,
        to_skip: 0,
        in_table: false,
        bytes: Vec::new(),
        units: Vec::new(),
    };
    let mut outer = Vec::new();
    while let Some(&byte) = parser.rest.split_off_first() {
        match byte {
            b'{' if outer.len() == DEEPEST => return Err(Cause::TooDeep),
            b'{' => outer.push(parser.group),
            b'}' if outer.len() == 1 => {
                parser.flush();
                return Ok(String::from_utf16_lossy(&parser.units).replace('\u{2028}', "\n"));
            }
            b'}' => (parser.group, parser.to_skip) = (outer.pop().unwrap_or(group), 0),
            b'\\' => parser.control(),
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

    fn byte(&mut self, byte: u8) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if !self.group.hidden {
            self.bytes.push(byte);
        }
    }

    fn flush(&mut self) {
        self.units.extend(
            self.code_page
                .decode_without_bom_handling(&self.bytes)
                .0
                .encode_utf16(),
        );
        self.bytes.clear();
    }

    fn unit(&mut self, unit: u16) {
        if !self.group.hidden {
            self.flush();
            self.units.push(unit);
        }
    }

    fn control(&mut self) {
        let word = self.take_while(|byte| byte.is_ascii_alphabetic());
        if word.is_empty() {
            return self.symbol();
        }
        let number: i32 = self
            .take_while(|byte| byte == b'-' || byte.is_ascii_digit())
            .parse()
            .unwrap_or(0);
        self.rest = self.rest.strip_prefix(b" ").unwrap_or(self.rest);
        let character = match word {
            "par" | "line" if self.in_table => ' ',
            "par" | "line" | "row" | "page" => '\n',
            "tab" | "cell" => '\t',
            "lquote" => '‘',
            "rquote" => '’',
            "ldblquote" => '“',
            "rdblquote" => '”',
            "endash" => '–',
            "emdash" => '—',
            "bullet" => '•',
            _ => return self.setting(word, number),
        };
        self.unit(character as u16);
    }

    fn setting(&mut self, word: &str, number: i32) {
        match word {
            "u" => {
                // Negative numbers are the upper half of the 16-bit range.
                self.unit(number as u16);
                self.to_skip = self.group.stand_ins;
            }
            "uc" => self.group.stand_ins = number.try_into().unwrap_or(0),
            "ansicpg" => {
                self.code_page = Encoding::for_label(format!("windows-{number}").as_bytes())
                    .unwrap_or(WINDOWS_1252);
            }
            "intbl" => self.in_table = true,
            "pard" => self.in_table = false,
            "bin" => {
                self.rest = self
                    .rest
                    .get(number.try_into().unwrap_or(0)..)
                    .unwrap_or_default();
            }
            _ => self.group.hidden |= HIDDEN.contains(&word),
        }
    }

    fn symbol(&mut self) {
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
            Some(b'*') => self.group.hidden = true,
            Some(b'\n' | b'\r') => self.unit(if self.in_table { b' ' } else { b'\n' }.into()),
            Some(b'~') => self.byte(b' '),
            Some(b'_') => self.byte(b'-'),
            Some(&byte @ (b'\\' | b'{' | b'}')) => self.byte(byte),
            _ => {}
        }
    }
}
