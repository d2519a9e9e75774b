//! Reads and writes documents in the host's storage. Writes are ordered so that nothing is lost if
//! the program is killed between any two of them.

pub(crate) mod bests;
pub(crate) mod dailies;
mod documents;
mod fault;
pub(crate) mod found;
pub(crate) mod memory;
pub(crate) mod playing;
pub(crate) mod results;
pub(crate) mod stamps;

pub(crate) use documents::Store;
pub(crate) use fault::Fault;
