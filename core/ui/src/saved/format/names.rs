//! Which document holds what. These names are part of the format.

use crate::contract::Mode;
use crate::model::Deal;
use crate::modes;

pub(crate) const SETTINGS: &str = "settings";
/// An empty document, which exists once a timed game has been finished.
pub(crate) const HAD_A_CLOCK: &str = "had-a-clock";
/// The greatest time stamp among the records, as of when it was written.
pub(crate) const LATEST: &str = "latest";
/// Copies of the records that are personal bests.
pub(crate) const BESTS: &str = "bests";
/// A document for each unfinished game.
pub(crate) const PLAYING: &str = "playing";
/// One record to a document, until there are enough to bundle into the archive.
pub(crate) const RECENT: &str = "recent";
pub(crate) const ARCHIVE: &str = "archive";

pub(crate) fn playing(deal: Deal) -> String {
    format!("{PLAYING}/{}{}", deal.code(), modes::of(deal.variant).saved_as.suffix)
}

/// The mode's last finished game.
pub(crate) fn last(mode: &Mode) -> String {
    format!("last-{}", mode.saved_as.keyword)
}

/// Where releases before 0.4.0 kept the moves of the mode's latest finished daily puzzles.
pub(crate) fn old_dailies(mode: &Mode) -> String {
    format!("daily-{}", mode.saved_as.keyword)
}

/// A summary of the mode's latest daily results.
pub(crate) fn days(mode: &Mode) -> String {
    format!("days-{}", mode.saved_as.keyword)
}

/// The name of a document of records, which is a hash of its text. Such a document is never
/// changed, so two windows cannot overwrite each other's records.
pub(crate) fn for_content(folder: &str, json: &str) -> String {
    const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    let hash =
        json.bytes().fold(FNV_START, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{folder}/{hash}")
}
