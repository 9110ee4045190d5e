//! What kind of file some bytes are.

use super::Foreign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    Text,
    Zip,
    Rtf,
    Pdf,
    OldOffice,
}

/// Only the long signatures decide. Others are as short as `BM`, with which a word may start.
pub fn signature(bytes: &[u8]) -> Signature {
    use infer::archive::{is_msi as is_compound_file, is_pdf, is_rtf, is_zip};
    match bytes {
        _ if is_zip(bytes) => Signature::Zip,
        _ if is_rtf(bytes) => Signature::Rtf,
        _ if is_pdf(bytes) => Signature::Pdf,
        _ if is_compound_file(bytes) => Signature::OldOffice,
        _ => Signature::Text,
    }
}

/// What some bytes are, if their text is too full of control characters to be anyone's writing.
pub fn binary(bytes: &[u8], text: &str) -> Option<Foreign> {
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && !matches!(c, '\x1B' | '\x07');
    let sample = || text.chars().take(4096);
    (sample().filter(is_odd).count() > 2 + sample().count() / 25).then(|| match infer::get(bytes) {
        Some(kind) if kind.matcher_type() == infer::MatcherType::Image => {
            Foreign::Picture(kind.extension())
        }
        Some(kind) => Foreign::Known(kind.extension()),
        None => Foreign::Data,
    })
}
