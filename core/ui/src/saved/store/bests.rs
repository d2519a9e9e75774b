//! Keeps a small summary of the personal bests, so that the end of a game need not read every record.

use super::documents::Store;
use super::fault::Fault;
use crate::model::{Record, Records};
use crate::modes;
use crate::saved::format::Document;
use crate::saved::format::names::BESTS;

/// For each group of rules, the best win among the `records` and the one that it beat, oldest first.
pub(crate) fn among(records: &Records) -> Vec<Record> {
    let mut bests: Vec<Record> = Vec::new();
    let wins = records.first_attempts(|variant| modes::of(variant).scoring().is_some());
    for win in wins.into_iter().filter(|it| it.won() && !it.assisted && !it.uncounted) {
        let group = modes::group_of(win.deal.variant);
        let is_rival = |best: &Record| modes::group_of(best.deal.variant) == group;
        let beaten = bests.iter().rfind(|best| is_rival(best)).map(|best| (best.score, best.at));
        if beaten.is_none_or(|(score, _)| win.score < score) {
            bests.retain(|best| !is_rival(best) || Some((best.score, best.at)) == beaten);
            bests.push(Record { play: None, skill: None, lapses: None, ..*win });
        }
    }
    bests
}

/// Makes the summary agree with the `records`, which must be all of them or those of the summary.
pub(crate) fn summarise(store: &mut Store, records: &Records) -> Result<(), Fault> {
    let records = among(records);
    if store.read(BESTS)?.is_none_or(|old| old.records != records) {
        store.write(BESTS, &Document { records, ..Document::default() })?;
    }
    Ok(())
}

/// Adds a `record` to the summary. If there is none, the next reader makes one from the records.
pub(crate) fn add(store: &mut Store, record: &Record) -> Result<(), Fault> {
    let Some(Document { mut records, .. }) = store.read(BESTS)? else { return Ok(()) };
    records.push(record.clone());
    summarise(store, &Records::new(records))
}
