//! What to keep when two copies meet. There are no locks, so every change looks before it writes.

pub(crate) mod attempt;
pub(crate) mod import;
