//! Both games for two sides, and the computer that can take one of them.
//!
//! The computer is given only what a player would have seen, and draws on the seed alone.

mod challenge;
mod duel;
mod pairs_match;
mod picker;
mod pitcher;
mod sides;

pub use challenge::challenge;
pub use duel::{Duel, dealt_secret};
pub use pairs_match::PairsMatch;
pub use picker::choose_piece;
pub use pitcher::choose_pitch;
pub use sides::{Side, Strength, Verdict};
