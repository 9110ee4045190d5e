//! One reader a format, each yielding a [`Document`].

#[cfg(feature = "documents")]
mod anki;
#[cfg(feature = "documents")]
mod archive;
#[cfg(feature = "documents")]
mod docx;
#[cfg(feature = "documents")]
mod excel;
mod flow;
#[cfg(feature = "documents")]
mod guard;
#[cfg(feature = "documents")]
mod hidden;
pub mod html;
mod hunspell;
mod json;
mod kvtml;
#[cfg(feature = "documents")]
mod open_document;
#[cfg(feature = "documents")]
mod pdf;
#[cfg(feature = "documents")]
mod rtf;
#[cfg(feature = "documents")]
mod slides;
#[cfg(feature = "documents")]
mod sparse;
mod text;
mod xml;

#[cfg(feature = "documents")]
use archive::Archive;

use super::{
    Cause, Foreign, ReadOptions, Warning,
    blocks::Document,
    decode::decode,
    sniff::{self, Signature},
};
use crate::progress::Progress;

#[cfg_attr(not(feature = "documents"), expect(unused_variables))]
pub fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Document, Cause> {
    match sniff::signature(bytes) {
        Signature::Text => read_encoded_text(bytes, options),
        #[cfg(feature = "documents")]
        Signature::Rtf => rtf::read(bytes),
        #[cfg(feature = "documents")]
        Signature::Pdf => pdf::read(bytes, progress),
        #[cfg(feature = "documents")]
        Signature::OldOffice => excel::read_xls(bytes, progress),
        #[cfg(feature = "documents")]
        Signature::Zip => read_zip(bytes, progress),
        #[cfg(not(feature = "documents"))]
        _ => Err(Cause::OtherKind(Foreign::OtherDocument)),
    }
}

fn read_encoded_text(bytes: &[u8], options: &ReadOptions) -> Result<Document, Cause> {
    let decoded = decode(
        bytes,
        options
            .encoding
            .as_deref()
            .or_else(|| html::declared_encoding(bytes)),
    )?;
    if options.encoding.is_none()
        && let Some(kind) = sniff::binary(bytes, &decoded.text)
    {
        return Err(Cause::OtherKind(kind));
    }

    let mut document = match options.separator {
        Some(_) => text::read(&decoded.text)?,
        None => read_text(&decoded.text)?,
    };
    document.encoding = decoded.encoding;
    if decoded.is_guess {
        document.warnings.push(Warning::CodePage(decoded.encoding));
    }
    Ok(document)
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

#[cfg(feature = "documents")]
fn read_zip(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    let mut archive = Archive::open(bytes)?;
    if let Some(collection) = anki::COLLECTIONS.into_iter().find(|name| archive.has(name)) {
        anki::read(&mut archive, collection)
    } else if archive.has(open_document::CONTENT) {
        open_document::read(&mut archive)
    } else if archive.has("xl/workbook.xml") {
        archive.check_size(progress)?;
        excel::read_xlsx(bytes, progress)
    } else if archive.has(slides::PRESENTATION) {
        slides::read_pptx(&mut archive)
    } else if let Some(main) = docx::main_part(&mut archive)? {
        docx::read(&mut archive, &main)
    } else {
        Err(Cause::OtherKind(Foreign::OtherDocument))
    }
}
