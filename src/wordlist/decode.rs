//! Bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1253, WINDOWS_1254,
};

use super::{Cause, language};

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

/// The text, with every line end as `\n`, and the name of its encoding.
pub fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
) -> Result<(Cow<'a, str>, &'static str), Cause> {
    let encoding = match label {
        Some(label) => {
            named(label, bytes).ok_or_else(|| Cause::UnknownEncoding(label.to_owned()))?
        }
        None => guess(bytes),
    };
    let (mut text, malformed) = encoding.decode_with_bom_removal(bytes);
    if malformed && encoding == UTF_8 && label.is_none() {
        // Lines pasted in from an older file keep that file's bytes.
        let mend = |chunk: std::str::Utf8Chunk<'a>| {
            [
                chunk.valid().into(),
                WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0,
            ]
        };
        text = bytes
            .strip_prefix(b"\xEF\xBB\xBF")
            .unwrap_or(bytes)
            .utf8_chunks()
            .flat_map(mend)
            .collect::<String>()
            .into();
    }
    if text.contains('\r') {
        // Three characters end a line where Windows text has been converted twice.
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .into();
    }
    if !text.is_ascii() && text.contains(['\u{85}', '\u{2028}', '\u{2029}']) {
        text = text
            .replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n")
            .into();
    }
    Ok((text, encoding.name()))
}

fn named(label: &str, bytes: &[u8]) -> Option<&'static Encoding> {
    let label = label.to_ascii_lowercase();
    if matches!(label.as_str(), "utf-16" | "utf16") {
        return Some(if guess(bytes) == UTF_16BE {
            UTF_16BE
        } else {
            UTF_16LE
        });
    }
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(&label).or_else(|| known(&label.replace(['-', '_'], "")))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // UTF-16 goes before UTF-8, because without a mark it can be valid UTF-8 too.
    Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf_16(bytes))
        .unwrap_or_else(|| {
            if mostly_utf_8(bytes) {
                UTF_8
            } else {
                code_page(bytes)
            }
        })
}

/// In UTF-16, every other byte of an alphabet's text is one that other text never holds.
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
        |these: usize, other: usize| these > 1 && these > 3 * other && these * 8 >= sample.len();
    let (even, odd) = (low(0), low(1));
    dominates(odd, even)
        .then_some(UTF_16LE)
        .or(dominates(even, odd).then_some(UTF_16BE))
}

/// One stray byte should not turn every accent into two wrong letters.
fn mostly_utf_8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        (
            good + chunk.valid().chars().filter(|c| !c.is_ascii()).count(),
            bad + usize::from(!chunk.invalid().is_empty()),
        )
    });
    good >= 2 * bad
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let accented = bytes
        .split(|&byte| byte == b'\n' || byte == b'\r')
        .filter(|line| !line.is_ascii());
    let sample: Vec<u8> = accented
        .flat_map(|line| line.iter().copied().chain([b'\n']))
        .take(1 << 16)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);

    // The detector is made for prose. A short list is better judged by which reading spells a language.
    let reading = |encoding: &'static Encoding| {
        encoding
            .decode_without_bom_handling(&sample[..sample.len().min(4096)])
            .0
    };
    let fitness = |encoding: &'static Encoding| {
        let text = reading(encoding);
        let likelihood = language::likelihood(&text)? - 10.0 * stray_capitals(&text) as f64;
        Some((
            encoding,
            likelihood + if encoding == detected { 2.0 } else { 0.0 },
        ))
    };
    // Old Mac text is rare, and Windows text read as it can pass for a language, so it needs a reason.
    let is_plain_western =
        fitness(WINDOWS_1252).is_some() && stray_capitals(&reading(WINDOWS_1252)) == 0;
    let rivals = [
        MACINTOSH,
        WINDOWS_1254,
        WINDOWS_1253,
        WINDOWS_1251,
        WINDOWS_1250,
        WINDOWS_1252,
        detected,
    ];
    let rivals = rivals.into_iter().skip(is_plain_western.into());
    let sure = sample.len() > 1000
        && language::is_other_script(&detected.decode_without_bom_handling(&sample).0);
    let best = rivals
        .filter(|_| !sure)
        .filter_map(fitness)
        .max_by(|one, other| one.1.total_cmp(&other.1));
    best.map_or(detected, |(encoding, _)| encoding)
}

/// Accented capitals straight after a small letter, as in `cafÈ`: the mark of a wrong code page.
fn stray_capitals(text: &str) -> usize {
    text.chars()
        .zip(text.chars().skip(1))
        .filter(|(one, next)| one.is_lowercase() && next.is_uppercase() && !next.is_ascii())
        .count()
}
