//! What a person can work out from clues, on a grid of digits by places.
//!
//! Every pattern counts. A clue says how many of a few findings are true: its right digits, its
//! strikes, its balls. Once so many are known the rest are false, and once only so many are left
//! they are all true.
//!
//! Locks are graded by what these patterns can prove, so that must never change. The coach, in
//! `insights`, is free to choose among them, order them and add to them.

pub(crate) mod finding;
pub(crate) mod grid;
pub(crate) mod inference;
pub(crate) mod reasoner;
pub(crate) mod tally;
