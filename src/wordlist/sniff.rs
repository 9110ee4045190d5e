//! What kind of file some bytes are, by their first few.

use crate::wordlist::Foreign;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Zip,
    Rtf,
    Other(Foreign),
}

const SIGNATURES: &[(&[u8], Kind)] = &[
    (b"PK\x03\x04", Kind::Zip),
    (b"PK\x05\x06", Kind::Zip),
    (b"{\\rtf", Kind::Rtf),
    (b"%PDF-", Kind::Other(Foreign::Pdf)),
    (b"\x89PNG", Kind::Other(Foreign::Picture("PNG"))),
    (b"\xFF\xD8\xFF", Kind::Other(Foreign::Picture("JPEG"))),
    (b"GIF87a", Kind::Other(Foreign::Picture("GIF"))),
    (b"GIF89a", Kind::Other(Foreign::Picture("GIF"))),
    (b"II*\0", Kind::Other(Foreign::Picture("TIFF"))),
    (b"MM\0*", Kind::Other(Foreign::Picture("TIFF"))),
    (b"\x7FELF", Kind::Other(Foreign::Known("exe"))),
    (b"MZ\x90\0", Kind::Other(Foreign::Known("exe"))),
    (b"\xCF\xFA\xED\xFE", Kind::Other(Foreign::Known("exe"))),
    (b"\xD0\xCF\x11\xE0", Kind::Other(Foreign::OldOffice)),
    (b"\x1F\x8B", Kind::Other(Foreign::OtherDocument)),
    (b"7z\xBC\xAF", Kind::Other(Foreign::OtherDocument)),
    (b"Rar!\x1A", Kind::Other(Foreign::OtherDocument)),
    (b"SQLite format 3\0", Kind::Other(Foreign::Known("sqlite"))),
    (b"\xFF\xFE\0\0", Kind::Other(Foreign::Known("UTF-32"))),
    (b"\0\0\xFE\xFF", Kind::Other(Foreign::Known("UTF-32"))),
];

pub fn kind(bytes: &[u8]) -> Kind {
    SIGNATURES
        .iter()
        .find(|(signature, _)| bytes.starts_with(signature))
        .map_or(Kind::Text, |&(_, kind)| kind)
}

/// Whether decoded text is too full of control characters to be anyone's writing.
pub fn is_binary(text: &str) -> bool {
    let odd = |c: &char| c.is_control() && !c.is_whitespace() && !matches!(c, '\x1B' | '\x07');
    let sample = || text.chars().take(4096);
    sample().filter(odd).count() > 2 + sample().count() / 25
}
