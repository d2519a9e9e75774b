//! The parts of Match Pair that any mode may use.

pub(crate) mod ending;
pub(crate) mod habits;
mod hints;
pub(crate) mod lesson;
pub(crate) mod names;
pub(crate) mod picker;
mod review;
pub(crate) mod solo;
