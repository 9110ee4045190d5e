//! What the targets in `fuzz/` run. Each panics if a parser has broken its promise.

use std::sync::Arc;

use crate::{
    classwork::{self, ClassFile},
    import::{ReadOptions, Source},
    model::round::challenge::Challenge,
    progress::Progress,
};

/// Whatever is read from a word file, or said of it, is safe to print.
///
/// # Panics
/// If it holds a control character.
pub fn word_file(bytes: &[u8]) {
    let source = Source {
        name: None,
        bytes: Arc::new(bytes.to_vec()),
    };
    let shown = match source.read(&ReadOptions::default(), &Progress::default()) {
        Ok(report) => report.list.as_lines().replace(['\n', '\t'], ""),
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains(char::is_control), "{shown:?}");
}

/// Reads homework or a result, and marks it.
pub fn class_file(bytes: &[u8]) {
    // No fuzzer finds a checksum, so the bytes are also tried as the JSON inside a whole file.
    let sealed = classwork::seal(classwork::VERSION, bytes).unwrap_or_default();
    for text in [bytes, sealed.as_bytes()] {
        for file in ClassFile::all_in(text) {
            if let Ok(ClassFile::Result { homework, attempt }) = file {
                attempt.can_be_played(&homework.plan);
            }
        }
    }
}

/// A challenge code that can be read can be written again.
///
/// # Panics
/// If what is written cannot be read.
pub fn challenge_code(text: &str) {
    if let Ok(challenge) = Challenge::from_code(text) {
        assert!(Challenge::from_code(&challenge.code()).is_ok(), "{text:?}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fuzzer starts from these, so they must get past the first checks.
    #[test]
    fn the_seeds_can_be_read() {
        for seed in std::fs::read_dir("fuzz/class_file").unwrap() {
            let json = std::fs::read(seed.unwrap().path()).unwrap();
            let sealed = classwork::seal(classwork::VERSION, &json).unwrap();
            assert!(ClassFile::all_in(sealed.as_bytes())[0].is_ok());
            class_file(&json);
        }
        for seed in std::fs::read_dir("fuzz/challenge_code").unwrap() {
            let code = std::fs::read_to_string(seed.unwrap().path()).unwrap();
            assert!(Challenge::from_code(&code).is_ok());
            challenge_code(&code);
        }
    }
}
