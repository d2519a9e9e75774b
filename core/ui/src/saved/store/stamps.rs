//! The greatest time stamp that is stored. Whatever is saved next is stamped after it, so the order
//! of games and results is the order in which they were played, whatever the clock has said.

use super::documents::Store;
use super::{playing, results};
use crate::model::Attempt;
use crate::modes;
use crate::saved::format::Document;
use crate::saved::format::names::{self, LATEST};

/// A greater time stamp can only come from an edited file. It is ignored, so that later stamps stay
/// within what the format allows.
const GREATEST_BELIEVED: u64 = 1 << 52;

/// The greatest stored time stamp. Whatever cannot be read is left out, and the store tells the
/// player of that.
pub(crate) fn latest(store: &mut Store) -> u64 {
    greatest(latest_games(store).iter().map(|game| game.at)).max(latest_of_older_records(store))
}

/// Every unfinished game, and the last finished one of each mode.
pub(crate) fn latest_games(store: &mut Store) -> Vec<Attempt> {
    let mut games = playing::list(store);
    for mode in modes::ALL {
        games.extend(store.read(&names::last(mode)).ok().flatten().unwrap_or_default().games);
    }
    games
}

/// The greatest time stamp among the records. An imported record can be later than every mode's
/// last game, so all the records are read once, and the answer is stored.
fn latest_of_older_records(store: &mut Store) -> u64 {
    if let Ok(Some(Document { latest: Some(latest), .. })) = store.read(LATEST) {
        return latest;
    }
    let (records, fault) = results::records(store);
    let latest = greatest(records.all().iter().map(|record| record.at));
    if fault.is_none() && latest > 0 {
        // A failure is ignored, as without this document the next game only starts more slowly.
        let _ = store.replace(LATEST, &Document { latest: Some(latest), ..Document::default() });
    }
    latest
}

fn greatest(stamps: impl Iterator<Item = u64>) -> u64 {
    stamps.filter(|&stamp| stamp <= GREATEST_BELIEVED).max().unwrap_or(0)
}
