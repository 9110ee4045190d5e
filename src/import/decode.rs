//! Bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Cause;

/// What the preview offers. The command line takes any label of the WHATWG Encoding Standard.
pub const ENCODINGS: [&str; 12] = [
    "UTF-8",
    "UTF-16LE",
    "UTF-16BE",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "windows-1258",
    "KOI8-R",
    "macintosh",
];

pub struct Decoded<'a> {
    /// Every line ends in `\n`.
    pub text: Cow<'a, str>,
    pub encoding: &'static str,
    /// Whether this is an old code page that nothing but the spelling pointed to.
    pub is_guess: bool,
}

/// A byte-order mark outranks both the label and the guess.
pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Decoded<'a>, Cause> {
    let expected = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Cause::UnknownEncoding(label.to_owned()))?,
        None => guess(bytes),
    };
    let (text, encoding, _) = expected.decode(bytes);

    Ok(Decoded {
        text: plain_line_ends(text),
        encoding: encoding.name(),
        is_guess: label.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding),
    })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow on all but ASCII, and this much after the first other byte settles it.
    const ENOUGH: usize = 256 << 10;

    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENOUGH);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

fn plain_line_ends(mut text: Cow<'_, str>) -> Cow<'_, str> {
    const RARE: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains('\r') {
        // Three characters end a line where Windows text has been converted twice.
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .into();
    }
    if !text.is_ascii() && text.contains(RARE) {
        text = text.replace(RARE, "\n").into();
    }
    text
}
