//! What kind of file some bytes are, by their first few.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Zip,
    Rtf,
    Other(&'static str),
}

const SIGNATURES: &[(&[u8], Kind)] = &[
    (b"PK\x03\x04", Kind::Zip),
    (b"PK\x05\x06", Kind::Zip),
    (b"{\\rtf", Kind::Rtf),
    (b"%PDF-", Kind::Other("a PDF document")),
    (b"\x89PNG", Kind::Other("a PNG image")),
    (b"\xFF\xD8\xFF", Kind::Other("a JPEG image")),
    (b"GIF87a", Kind::Other("a GIF image")),
    (b"GIF89a", Kind::Other("a GIF image")),
    (b"II*\0", Kind::Other("a TIFF image")),
    (b"MM\0*", Kind::Other("a TIFF image")),
    (b"\x7FELF", Kind::Other("a program")),
    (b"MZ\x90\0", Kind::Other("a program")),
    (b"\xCF\xFA\xED\xFE", Kind::Other("a program")),
    (
        b"\xD0\xCF\x11\xE0",
        Kind::Other("an old or password-protected Word or Excel file"),
    ),
    (b"\x1F\x8B", Kind::Other("a compressed archive")),
    (b"7z\xBC\xAF", Kind::Other("a compressed archive")),
    (b"Rar!\x1A", Kind::Other("a compressed archive")),
    (b"SQLite format 3\0", Kind::Other("a database")),
    (b"\xFF\xFE\0\0", Kind::Other("UTF-32 text")),
    (b"\0\0\xFE\xFF", Kind::Other("UTF-32 text")),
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
