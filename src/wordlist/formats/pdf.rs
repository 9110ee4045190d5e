//! PDF files with a text layer. The library gives letters and their places, `printer` joins them
//! into pieces of text, and `page` finds the lines and columns that a reader sees in those.

mod page;
mod printer;
mod safety;

use printer::Printer;

use super::guard::guarded;
use crate::{
    progress::Progress,
    wordlist::{
        Cause, Foreign, Format,
        blocks::{Blocks, Document, Stated},
    },
};

pub fn read(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    guarded(Format::Pdf, bytes, progress, |bytes| {
        safety::check_unzipped_size(bytes)?;
        let damaged = |error: &dyn ToString| Cause::damaged(Format::Pdf, &error.to_string());
        let mut file = pdf_extract::Document::load_mem(bytes).map_err(|error| damaged(&error))?;
        if file.is_encrypted() && file.decrypt("").is_err() {
            return Err(Cause::OtherKind(Foreign::Locked));
        }
        safety::disarm(&mut file)?;
        let mut printer = Printer::default();
        let printed = pdf_extract::output_doc(&file, &mut printer);
        printed.map_err(|error| {
            if printer.is_full() {
                Cause::TooMany
            } else {
                damaged(&error)
            }
        })?;
        if printer.pages.is_empty() {
            return Err(Cause::cut_short(Format::Pdf));
        }
        if printer.all_pieces == 0 {
            return Err(Cause::OtherKind(Foreign::Scan));
        }

        let mut blocks = Blocks::default();
        page::into_blocks(printer.pages, &mut blocks)?;
        Ok(Document::whole(
            Format::Pdf,
            blocks,
            Stated {
                reads_down: true,
                ..Stated::default()
            },
        ))
    })
}
