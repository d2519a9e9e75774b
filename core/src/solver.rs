//! The Number Baseball solver. It sees only the clues, so it knows what the player knows.
//!
//! The best pitch first wins on the most candidates within the innings left, and then needs the
//! fewest pitches in total. Three digits are always solved exactly. Four digits are solved exactly
//! from a book of early positions, or where a fixed amount of work allows, so the advice is the same
//! on every machine.
//!
//! ```
//! use matchpair_core::baseball::{Clues, Digits};
//! use matchpair_core::solver::{Value, prove, solve};
//!
//! let advice = solve(&Clues::new(Digits::Three), Some(6));
//! assert_eq!(advice.exact, Some(Value { wins: 720, total: 3576 }));
//! ```

pub use crate::baseball::solver::{Advice, Value, prove, solve};
