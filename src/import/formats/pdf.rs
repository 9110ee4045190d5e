//! PDF files with a text layer. The library gives letters and their places, `printer` joins them
//! into pieces of text, and `page` finds the lines and columns that a reader sees in those.

mod page;
mod printer;
mod safety;

use page::Page;
use printer::Printer;

use super::guard::guarded;
use crate::{
    import::{
        Cause, Foreign, Format,
        blocks::{Document, Stated},
    },
    progress::Progress,
};

pub fn read(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    guarded(Format::Pdf, bytes, progress, |bytes| {
        let pages = pages_of(&open(bytes)?)?;
        let blocks = page::into_blocks(pages)?;
        let stated = Stated {
            reads_down: true,
            ..Stated::default()
        };
        Ok(Document::whole(Format::Pdf, blocks, stated))
    })
}

fn damaged(error: impl ToString) -> Cause {
    Cause::damaged(Format::Pdf, &error)
}

/// The file, made safe for the library to draw.
fn open(bytes: &[u8]) -> Result<pdf_extract::Document, Cause> {
    safety::check_unzipped_size(bytes)?;
    let mut file = pdf_extract::Document::load_mem(bytes).map_err(damaged)?;

    if file.is_encrypted() {
        file.decrypt("")
            .map_err(|_| Cause::OtherKind(Foreign::Locked))?;
    }

    safety::make_safe(&mut file)?;
    Ok(file)
}

fn pages_of(file: &pdf_extract::Document) -> Result<Vec<Page>, Cause> {
    let mut printer = Printer::default();
    let printed = pdf_extract::output_doc(file, &mut printer);
    if let Err(error) = printed {
        return Err(if printer.is_full() {
            Cause::TooMany
        } else {
            damaged(error)
        });
    }

    if printer.pages.is_empty() {
        return Err(Cause::cut_short(Format::Pdf));
    }
    if printer.all_pieces == 0 {
        return Err(Cause::OtherKind(Foreign::Scan));
    }
    Ok(printer.pages)
}
