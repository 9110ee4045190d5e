//! Fuzzes challenge codes. Run it with `scripts/fuzz challenge_code`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| gangplank::internal::fuzzing::challenge_code(input));
