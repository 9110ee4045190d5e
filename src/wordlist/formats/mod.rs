//! One small reader a format, each ending in a [`Grid`].

mod archive;
mod docx;
pub mod html;
mod json;
mod kvtml;
mod rtf;
mod spreadsheet;
mod text;
mod xml;

use super::{
    Cause, ReadOptions,
    decode::decode,
    grid::Grid,
    sniff::{self, Kind},
};
use crate::{
    progress::Progress,
    wordlist::{Format, Warning, decode::Decoded},
};

pub fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Grid, Cause> {
    let as_text = |text: &str, format: Format| {
        let mut grid = text::read(text, options, progress)?;
        grid.format = format;
        Ok(grid)
    };
    match sniff::kind(bytes) {
        Kind::Other(kind) => Err(Cause::OtherKind(kind)),
        Kind::Rtf => as_text(&rtf::text(bytes)?, Format::Rtf),
        Kind::Zip => match archive::open(bytes, progress)? {
            archive::Contents::Word(document) => as_text(&docx::text(&document)?, Format::Word),
            archive::Contents::Excel => spreadsheet::read_xlsx(bytes, progress),
            archive::Contents::OpenSheet(content) => spreadsheet::read_ods(bytes, &content),
        },
        Kind::Text => {
            let Decoded {
                text,
                encoding,
                is_guess,
            } = decode(bytes, options.encoding.as_deref())?;
            let start = text.trim_start();
            let mut grid = if let Some(kind) =
                sniff::binary(bytes, &text).filter(|_| options.encoding.is_none())
            {
                Err(Cause::OtherKind(kind))
            } else if let Some(json) = json::within(&text).filter(|_| options.separator.is_none()) {
                json::read(json)
            } else if options.separator.is_none() && xml::is_markup(start) {
                kvtml::read(start)
            } else {
                text::read(&text, options, progress)
            }?;
            grid.encoding = encoding;
            grid.warnings
                .extend(is_guess.then_some(Warning::CodePage(encoding)));
            Ok(grid)
        }
    }
}
