//! What a person can work out from clues, on a grid of digits by places.
//!
//! Every pattern here is a way of counting. A clue says how many of a few findings are true: its
//! right digits, its strikes or its balls. Once that many are known to be true, the rest are false.
//! Once only that many are left, they are all true.
//!
//! Locks are graded by what these patterns can prove, so that must never change. The coach, in
//! `insights`, is free to choose among them, order them and add to them.

mod finding;
mod grid;
mod inference;
mod reasoner;
pub(crate) mod tally;

pub use finding::Finding;
pub(crate) use grid::Grid;
pub use inference::{Cited, Count, Technique};
pub(crate) use reasoner::Reasoner;

pub(crate) use inference::{Inference, Pattern};
