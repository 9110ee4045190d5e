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

pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Decoded<'a>, Cause> {
    let (encoding, is_guess) = match label {
        Some(label) => (
            named(label, bytes).ok_or_else(|| Cause::UnknownEncoding(label.to_owned()))?,
            false,
        ),
        None => {
            unicode(bytes).map_or_else(|| (code_page(bytes), true), |encoding| (encoding, false))
        }
    };
    let text = plain_line_ends(encoding.decode_with_bom_removal(bytes).0);
    Ok(Decoded {
        text,
        encoding: encoding.name(),
        is_guess,
    })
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

fn named(label: &str, bytes: &[u8]) -> Option<&'static Encoding> {
    let label = label.to_ascii_lowercase();
    if matches!(label.as_str(), "utf-16" | "utf16") {
        return unicode(bytes)
            .filter(|&encoding| encoding == UTF_16BE)
            .or(Some(UTF_16LE));
    }
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(&label).or_else(|| known(&label.replace(['-', '_'], "")))
}

fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    // UTF-16 goes before UTF-8, because without a mark it can be valid UTF-8 too.
    marked
        .or_else(|| unmarked_utf_16(bytes))
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
}

/// In UTF-16, every other byte of an alphabet's text is one that other text never holds. No library
/// looks for this.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let low = |start| {
        sample
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte < 7)
            .count()
    };
    let dominates =
        |these: usize, others: usize| these > 1 && these > 3 * others && these * 8 >= sample.len();
    let (even, odd) = (low(0), low(1));
    dominates(odd, even)
        .then_some(UTF_16LE)
        .or(dominates(even, odd).then_some(UTF_16BE))
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    const ENOUGH: usize = 1 << 20;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENOUGH);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
