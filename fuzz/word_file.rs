//! Fuzzes the word-file readers. Run it with `scripts/fuzz word_file`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gangplank::internal::fuzzing::word_file(input));
