//! What can go wrong with storage.

use crate::saved::format::Flaw;
use crate::words::Words;

/// Why storage could not be used. It never means that a thing is absent.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    /// The host's own reason.
    Storage(String),
    /// Storage holds a document in this later version of the format.
    Newer(u64),
    /// A run with a seed has no storage.
    Seeded,
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Storage(why) => why.clone(),
            &Self::Newer(version) => say!(left_as_it_is, flaw = Flaw::Newer(version)),
            Self::Seeded => say!(seeded_run),
        }
    }
}
