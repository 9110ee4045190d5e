//! Fuzzes homework and result files. Run it with `scripts/fuzz class_file`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gangplank::internal::fuzzing::class_file(input));
