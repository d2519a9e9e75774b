//! What can go wrong with storage, and what else the player is told of their data.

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

pub(crate) enum Notice {
    NotSaving(Fault),
    SavingAgain,
    Unreadable(Fault),
    ReadableAgain,
    /// A document was moved to this place.
    SetAside(Flaw, String),
    /// The document with this name has a record that does not count.
    FaultyRecord(Flaw, String),
    /// Unsaved moves were dropped, as another window had played on.
    Overtaken,
    ExportIncomplete,
    ExportTooLarge(Flaw),
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::NotSaving(fault) => say!(not_saving, fault),
            Self::SavingAgain => say!(saving_again),
            Self::Unreadable(fault) => say!(unreadable, fault),
            Self::ReadableAgain => say!(readable_again),
            Self::SetAside(flaw, place) => say!(set_aside, flaw, place),
            Self::FaultyRecord(flaw, name) => say!(faulty_record, flaw, name),
            Self::Overtaken => say!(overtaken),
            Self::ExportIncomplete => say!(export_incomplete),
            Self::ExportTooLarge(flaw) => say!(export_too_large, flaw),
        }
    }
}
