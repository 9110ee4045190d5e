//! The hash behind the cache's keys and the samples. It is the same on every machine.

/// Scatters a number over 128 bits, so that sums of them tell sets apart.
pub fn scatter(number: u64) -> u128 {
    // The constants are arbitrary, but other ones would give other samples, and so other hints.
    let fold = |value: u64, by: u64| {
        let product = u128::from(value) * u128::from(by);
        (product >> 64) as u64 ^ product as u64
    };

    let mixed = fold(number ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
    let high = fold(mixed, 0xD6E8_FEB8_6659_FD93);
    let low = fold(mixed ^ number, 0xA076_1D64_78BD_642F);
    u128::from(high) << 64 | u128::from(low)
}
