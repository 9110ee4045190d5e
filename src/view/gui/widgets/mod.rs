//! The window's own controls. Each takes its place, names itself for screen readers, then paints.

mod access;
mod bidi;
mod button;
mod chart;
mod form;
mod keys;
mod page;
mod piece;
mod qr;
mod slab;
mod table;
mod text;

pub use access::{describe, explained, present, readable, spot, tip};
pub use bidi::mirrored;
pub use button::Button;
pub use chart::{Bar, chart};
pub use form::{
    LONGEST_FIELD, choice, drop_down, field, meter, progress, setting, stepper, switch, tick,
};
pub use keys::{enter_is_free, focus_takes_enter, take_enter};
pub use page::{
    bar, buttons, card, is_narrow, many_rows, page, panel, right_aligned, row, scroll_by_keys,
    scrolled, side_by_side, strip, two_line_strip, within,
};
pub use piece::{
    Lettering, as_written, engrave, key_peg, key_pegs, lettered, mark_symbol, peg, set_lettering,
    small_letters, tile,
};
pub use qr::qr_code;
pub use slab::pressable;
pub use table::{Table, TableLine};
pub use text::{
    announce, can_draw, fitted, heading, label, label_at, no_font, note, one_line, titled, warning,
    width_of, write,
};
