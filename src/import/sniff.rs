//! What kind of file some bytes are.

use infer::{
    MatcherType,
    archive::{is_msi as is_compound_file, is_pdf, is_rtf, is_zip},
};

use super::Foreign;

/// How many characters a text is judged by.
const SAMPLE: usize = 4096;
/// Even the shortest writing may have this many stray control characters.
const STRAY_CONTROLS: usize = 2;
/// Longer writing may have one more for each so many characters.
const CHARACTERS_PER_CONTROL: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    Text,
    Zip,
    Rtf,
    Pdf,
    OldOffice,
}

/// The kind of file that the first bytes announce. Only the long signatures decide: others are as
/// short as `BM`, with which a word may start.
pub fn signature(bytes: &[u8]) -> Signature {
    if is_zip(bytes) {
        Signature::Zip
    } else if is_rtf(bytes) {
        Signature::Rtf
    } else if is_pdf(bytes) {
        Signature::Pdf
    } else if is_compound_file(bytes) {
        Signature::OldOffice
    } else {
        Signature::Text
    }
}

/// What some bytes are, if their text is too full of control characters to be anyone's writing.
pub fn binary(bytes: &[u8], text: &str) -> Option<Foreign> {
    if is_writing(text) {
        return None;
    }

    Some(match infer::get(bytes) {
        Some(kind) if kind.matcher_type() == MatcherType::Image => {
            Foreign::Picture(kind.extension())
        }
        Some(kind) => Foreign::Known(kind.extension()),
        None => Foreign::Data,
    })
}

fn is_writing(text: &str) -> bool {
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && !matches!(c, '\x1B' | '\x07');
    let sample = || text.chars().take(SAMPLE);
    let allowed = STRAY_CONTROLS + sample().count() / CHARACTERS_PER_CONTROL;
    sample().filter(is_odd).count() <= allowed
}
