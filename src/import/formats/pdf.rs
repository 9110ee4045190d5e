//! PDF files with a text layer. The library gives letters and their places, `printer` joins them
//! into pieces of text, and `page` and `tables` find the lines and columns that a reader sees in those.

mod page;
mod printer;
mod tables;

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, TransformExt,
    hayro_syntax::{LoadPdfError, Pdf},
    interpret_page,
    kurbo::Rect,
};
use memchr::memmem;

use super::guard::guarded;
use crate::{
    import::{
        account::Format,
        blocks::{Document, Stated},
        error::{Cause, Foreign},
        limits::MOST_BYTES,
    },
    progress::Progress,
};
use page::Page;
use printer::Printer;

pub fn read(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    guarded(Format::Pdf, bytes, progress, |bytes| {
        check_unzipped_size(bytes)?;
        let file = Pdf::new(bytes.to_vec()).map_err(|error| match error {
            LoadPdfError::Decryption(_) => Cause::OtherKind(Foreign::Locked),
            LoadPdfError::Invalid => Cause::ReaderFailed(Format::Pdf),
        })?;

        let blocks = tables::into_blocks(pages_of(&file)?)?;
        let stated = Stated {
            reads_down: true,
            ..Stated::default()
        };
        Ok(Document::whole(Format::Pdf, blocks, stated))
    })
}

/// Checks that the streams which are not pictures fit the limit, by unzipping them into nothing.
/// Memory that overflows would end the whole program, where a panic ends only its thread.
fn check_unzipped_size(bytes: &[u8]) -> Result<(), Cause> {
    const STREAM: &[u8] = b"stream";
    /// How many bytes before a stream are searched for the sign that it is a picture.
    const LONGEST_HEADER: usize = 1000;

    let mut room = MOST_BYTES;
    let mut last: usize = 0;
    for start in memmem::find_iter(bytes, STREAM) {
        let header = &bytes[last.max(start.saturating_sub(LONGEST_HEADER))..start];
        last = start;
        if memmem::find(header, b"/Image").is_some() {
            continue;
        }

        let data = bytes[start + STREAM.len()..].trim_ascii_start();
        let mut unzipped = ZlibDecoder::new(data).take(room + 1);
        _ = io::copy(&mut unzipped, &mut io::sink());
        room = unzipped.limit().checked_sub(1).ok_or(Cause::UnzipsTooBig)?;
    }
    Ok(())
}

fn pages_of(file: &Pdf) -> Result<Vec<Page>, Cause> {
    let cache = InterpreterCache::new();
    let mut printer = Printer::default();
    let mut pages = Vec::new();
    for page in file.pages().iter() {
        let (width, height) = page.render_dimensions();
        let paper = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(false).to_kurbo();
        let mut context = Context::new(
            upright,
            paper,
            &cache,
            file.xref(),
            InterpreterSettings::default(),
        );

        interpret_page(page, &mut context, &mut printer);
        if printer.is_full() {
            return Err(Cause::TooMany);
        }
        pages.push(printer.end_page(paper));
    }

    if pages.is_empty() {
        return Err(Cause::cut_short(Format::Pdf));
    }
    if pages.iter().all(|page| page.lines.is_empty()) {
        return Err(Cause::OtherKind(Foreign::Scan));
    }
    Ok(pages)
}
