//! One reader a format, each yielding a [`Document`].

mod anki;
mod archive;
mod docx;
mod excel;
mod flow;
mod guard;
mod hidden;
pub mod html;
mod hunspell;
mod json;
mod kvtml;
mod open_document;
mod pdf;
mod rtf;
mod text;
mod xml;

use archive::Archive;

use super::{
    Cause, Foreign, ReadOptions, Warning,
    blocks::Document,
    decode::{Decoded, decode},
    sniff::{self, Signature},
};
use crate::progress::Progress;

pub fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Document, Cause> {
    match sniff::signature(bytes) {
        Signature::Rtf => rtf::read(bytes),
        Signature::Pdf => pdf::read(bytes, progress),
        Signature::OldOffice => excel::read_xls(bytes, progress),
        Signature::Zip => read_zip(bytes, progress),
        Signature::Text => {
            let Decoded {
                text,
                encoding,
                is_guess,
            } = decode(bytes, options.encoding.as_deref())?;
            if let Some(kind) = sniff::binary(bytes, &text).filter(|_| options.encoding.is_none()) {
                return Err(Cause::OtherKind(kind));
            }
            let mut document = if options.separator.is_some() {
                text::read(&text)
            } else {
                read_text(&text)
            }?;
            document.encoding = encoding;
            document
                .warnings
                .extend(is_guess.then_some(Warning::CodePage(encoding)));
            Ok(document)
        }
    }
}

fn read_text(text: &str) -> Result<Document, Cause> {
    let start = text.trim_start();
    if let Some(json) = json::within(text) {
        json::read(json)
    } else if html::is_page(start) {
        html::read(start)
    } else if xml::is_markup(start) {
        kvtml::read(start)
    } else if hunspell::is_dictionary(text) {
        hunspell::read(text)
    } else {
        text::read(text)
    }
}

fn read_zip(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    let mut archive = Archive::open(bytes)?;
    if let Some(collection) = anki::COLLECTIONS.into_iter().find(|name| archive.has(name)) {
        anki::read(&mut archive, collection)
    } else if archive.has(open_document::CONTENT) {
        open_document::read(&mut archive)
    } else if archive.has("xl/workbook.xml") {
        archive.check_size(progress)?;
        excel::read_xlsx(bytes, progress)
    } else if let Some(main) = docx::main_part(&mut archive)? {
        docx::read(&mut archive, &main)
    } else {
        Err(Cause::OtherKind(Foreign::OtherDocument))
    }
}
