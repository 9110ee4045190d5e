//! How a word file was read, and why one could not be read or saved.

use std::io::ErrorKind;

use super::{all_of, displays, facts, say};
use crate::{
    import::{
        Arrangement, Cause, Convention, DEEPEST, Foreign, Format, LONGEST_HINT, Layout, MOST_BYTES,
        MOST_ENTRIES, PartInfo, ReadError, Reason, Warning,
    },
    model::{Fault, LONGEST_ENTRY},
    platform::SaveError,
    untrusted::{excerpt, harmless},
};

/// The most sheets or decks that a warning names, so that it stays readable.
const MOST_PARTS_NAMED: usize = 20;

displays! {
    ReadError => read_error,
    SaveError => save_error,
    Layout => layout,
    Fault => fault,
    Reason => reason,
    Warning => warning,
}

fn read_error(error: &ReadError) -> String {
    let name = error
        .name
        .as_deref()
        .map_or_else(|| say!("read-pasted"), harmless);
    let mebibytes = MOST_BYTES >> 20;

    match &error.cause {
        Cause::System(cause) => say!("read-system", name, cause),
        Cause::Folder => say!("read-folder", name),
        Cause::Device => say!("read-device", name),
        Cause::TooBig => say!("read-too-big", name, mebibytes),
        Cause::UnzipsTooBig => say!("read-unzips-too-big", name, mebibytes),
        Cause::TooMany => say!("read-too-many", name, most = MOST_ENTRIES),
        Cause::TooDeep => say!("read-too-deep", name, most = DEEPEST),
        Cause::OtherKind(kind) => foreign(&name, *kind),
        Cause::Damaged { format, detail } => {
            let detail = detail.clone().unwrap_or_else(|| say!("read-ends-early"));
            damaged(&name, *format, &detail)
        }
        Cause::ReaderFailed(format) => damaged(&name, *format, &say!("read-baffling")),
        Cause::NoSuchPart { wanted, names } => {
            say!(
                "read-no-part",
                name,
                wanted,
                count = names.len(),
                names = quoted(names)
            )
        }
        Cause::UnknownEncoding(label) => {
            say!("read-unknown-encoding", name, label = excerpt(label))
        }
        Cause::NoSuchColumn { wanted, columns } => say!("read-no-column", name, wanted, columns),
        Cause::Empty => say!("read-empty", name),
        Cause::NothingUsable { line, reason } => {
            say!("read-nothing-usable", name, line = line.to_string(), reason)
        }
        Cause::Cancelled => say!("read-cancelled", name),
    }
}

fn damaged(name: &str, format: Format, detail: &str) -> String {
    say!("read-damaged", name, format = format_id(format), detail)
}

fn foreign(name: &str, kind: Foreign) -> String {
    let (kind, extension) = match kind {
        Foreign::Scan => return say!("read-scan", name),
        Foreign::Locked => return say!("read-locked", name),
        Foreign::OldWord => return say!("read-old-word", name),
        Foreign::Picture(extension) => ("picture", extension),
        Foreign::Known(extension) => ("known", extension),
        Foreign::OtherDocument => ("document", ""),
        Foreign::OtherXml => ("xml", ""),
        Foreign::Data => {
            // UTF-16 without a byte-order mark looks like this.
            let refusal = say!("read-other-kind", name, kind = "data", extension = "");
            return format!("{refusal} {}", say!("read-choose-encoding"));
        }
    };
    say!(
        "read-other-kind",
        name,
        kind,
        extension = extension.to_uppercase()
    )
}

fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    all_of(names.into_iter().map(|name| say!("quoted", name)))
}

fn save_error(error: &SaveError) -> String {
    match error {
        SaveError::Exists(path) => say!("save-exists", path),
        SaveError::Failed(path, cause) if cause.kind == ErrorKind::NotFound => {
            say!("save-no-folder", path)
        }
        SaveError::Failed(path, cause) => say!("save-failed", path, cause),
    }
}

fn format_id(format: Format) -> &'static str {
    match format {
        Format::Text => "text",
        Format::Json => "json",
        Format::Kvtml => "kvtml",
        Format::Rtf => "rtf",
        Format::Word => "word",
        Format::Excel => "excel",
        Format::OpenSheet => "open-sheet",
        Format::OpenText => "open-text",
        Format::Html => "html",
        Format::Anki => "anki",
        Format::Pdf => "pdf",
        Format::Slides => "slides",
        Format::Office => "office",
    }
}

/// How a file is laid out, as a list of facts rather than a sentence.
fn layout(layout: &Layout) -> String {
    let format = (layout.format != Format::Text)
        .then(|| say!("layout-format", format = format_id(layout.format)));
    facts([
        format,
        layout.convention.map(convention),
        separator(&layout.separator),
        layout.has_header.then(|| say!("layout-header")),
        Some(arrangement(&layout.arrangement)),
    ])
}

fn convention(convention: Convention) -> String {
    match convention {
        Convention::Typed => say!("layout-typed"),
        Convention::AnkiExport => say!("layout-anki"),
        Convention::Marked => say!("layout-marked"),
        Convention::Hunspell => say!("layout-hunspell"),
        Convention::Alternating => say!("layout-alternating"),
        Convention::SideBySide => say!("layout-side-by-side"),
        Convention::CountFirst => say!("layout-count"),
    }
}

fn separator(separator: &str) -> Option<String> {
    match separator {
        "" => None,
        "\t" => Some(say!("layout-tabs")),
        "," => Some(say!("layout-commas")),
        ";" => Some(say!("layout-semicolons")),
        other => Some(say!("layout-separator", separator = excerpt(other))),
    }
}

fn arrangement(arrangement: &Arrangement) -> String {
    match arrangement {
        Arrangement::OneALine => say!("layout-one"),
        Arrangement::ManyALine => say!("layout-many"),
        Arrangement::Columns { word, hint: None } => say!("layout-words", word),
        Arrangement::Columns {
            word,
            hint: Some(hint),
        } => say!("layout-pairs", word, hint),
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::TooFewLetters => say!("skip-short"),
        Fault::TooLong => say!("skip-long", most = LONGEST_ENTRY),
        Fault::Repeated => say!("skip-repeated"),
    }
}

fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Entry(why) => fault(why),
        Reason::Title => say!("skip-title"),
        Reason::Prose => say!("skip-prose"),
        Reason::Detail => say!("skip-detail"),
        Reason::Heading => say!("skip-heading"),
        Reason::Pointed => say!("skip-pointed"),
        Reason::NoWord => say!("skip-no-word"),
        Reason::Garbled => say!("skip-garbled"),
    }
}

fn warning(warning: &Warning) -> String {
    match warning {
        Warning::CodePage(encoding) => say!("warn-code-page", encoding),
        Warning::Rival(layout) => say!("warn-rival", layout),
        Warning::Header { line, text } => say!("warn-header", line = line.to_string(), text),
        Warning::UnevenCells(line) => say!("warn-uneven-cells", line = line.to_string()),
        Warning::MostLeftOut { left_out, kept } => say!("warn-most-left-out", left_out, kept),
        Warning::UnlikeWords => say!("warn-unlike-words"),
        Warning::Hidden => say!("warn-hidden"),
        Warning::StraySentence(text) => say!("warn-stray-sentence", text),
        Warning::UnlikeTheRest(text) => say!("warn-unlike-the-rest", text),
        Warning::Ranks => say!("warn-ranks"),
        Warning::NotHeader { line, text } => say!("warn-not-header", line = line.to_string(), text),
        Warning::HintsCut(hints) => say!("warn-hints-cut", hints, most = LONGEST_HINT),
        Warning::OtherParts(parts) => other_parts(parts),
        Warning::WrongCount { stated, found } => {
            say!("warn-count", stated = stated.to_string(), found)
        }
        Warning::Repeats(repeats) => say!("warn-repeats", repeats),
        Warning::Unreadable { words, line } => {
            say!("warn-unreadable", words, line = line.to_string())
        }
        Warning::RightToLeft => say!("warn-right-to-left"),
        Warning::Script(error) => error.to_string(),
    }
}

fn other_parts(parts: &[PartInfo]) -> String {
    let named = |is_read: bool| {
        let those = parts.iter().filter(|part| part.is_read == is_read);
        quoted(those.take(MOST_PARTS_NAMED).map(|part| &part.name))
    };
    say!(
        "warn-other-parts",
        read = named(true),
        others = named(false)
    )
}
