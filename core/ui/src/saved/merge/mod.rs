//! Decides what to keep when two windows or machines have each changed the same data.

pub(crate) mod attempt;
pub(crate) mod import;
