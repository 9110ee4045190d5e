//! The rules, word lists and coach of Gangplank's six guessing games.
//!
//! [`Rules`] start a round, which is a [`Model`]. A [`WordList`] comes from a file of almost any
//! shape, and with a dictionary makes a [`Lexicon`]. The coach gives [`advise`] and [`review`] for
//! a [`Position`], which holds all that a player knows and never the secret.
//!
//! ```
//! use gangplank::{Game, Lexicon, Position, Rules, Status, WordList, advise};
//!
//! let lexicon = Lexicon::new(WordList::open("words/themes/animals.txt")?);
//! let secret = lexicon.list().entries().next().unwrap().text;
//! let mut round = Rules::new(Game::Hangman).start(secret, &lexicon)?;
//! while let Some(advice) = advise(&Position::of(&*round, &lexicon)) {
//!     round.try_this(&advice.guess);
//!     println!("{}  {}", round.visible(), advice.reason);
//! }
//! assert_eq!(round.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A browser has no use for what only the terminal and the desktop's launch call.
#![cfg_attr(target_family = "wasm", expect(dead_code, unused_imports))]

mod api;
mod builtin;
mod classwork;
mod coach;
mod controller;
mod import;
mod model;
mod platform;
mod progress;
mod store;
mod system_error;
mod untrusted;
mod view;
mod wording;

pub use crate::{
    api::coach::{Advice, ReviewedMove, advise, review},
    import::ReadError,
    model::{
        Clue, Entry, Game, Guess, Language, Lexicon, Mark, Model, Position, Refusal, Rules,
        SetupError, Slot, Spelt, Status, Turn, WordList,
    },
};

/// Internal: for this crate's own programs, tests and benchmarks. It may change in any release.
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub mod internal {
    #[cfg(feature = "fuzzing")]
    pub use crate::api::fuzzing;
    #[cfg(feature = "terminal")]
    pub use crate::view::text::main as terminal_main;
    pub use crate::view::{
        args::commands,
        gui::{main as window_main, silent_app},
    };
}
