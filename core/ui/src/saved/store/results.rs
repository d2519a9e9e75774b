//! Finished games in the store.

use serde_json::value::RawValue;

use super::documents::{Fault, Store};
use crate::host::GameKind;
use crate::saved::days::Days;
use crate::saved::format::document::Document;
use crate::saved::format::names;
use crate::saved::format::names::{ARCHIVE, HAD_A_CLOCK, PLAYING, RECENT};
use crate::saved::record::{Record, merge_copies};
use crate::saved::statistics::first_attempts;

const BUNDLE: usize = 32;

/// All the records that could be read.
#[derive(Default)]
pub(crate) struct Results {
    /// In the order of [`merge_copies`].
    pub(crate) records: Vec<Record>,
    pub(crate) unknown: Vec<Box<RawValue>>,
    /// Why some are missing.
    pub(crate) fault: Option<Fault>,
}

impl Results {
    pub(crate) fn complete(self) -> Result<Self, Fault> {
        self.fault.clone().map_or(Ok(self), Err)
    }

    /// Adds the records of a folder, and names the documents that were taken whole.
    fn gather(&mut self, store: &mut Store, folder: &str) -> Vec<String> {
        let mut names =
            store.list(folder).map_err(|fault| self.fault = Some(fault)).unwrap_or_default();
        names.retain(|name| {
            let read = store.read(name).map_err(|fault| self.fault = Some(fault));
            let Ok(Some(mut document)) = read else { return false };
            self.records.append(&mut document.records);
            self.unknown.append(&mut document.unknown_records);
            if let Some(why) = &document.faulty_record {
                store.notices.push(format!("A faulty result in {name} is left out ({why})."));
            }
            document.faulty_record.is_none()
        });
        names
    }
}

pub(crate) fn read_all(store: &mut Store) -> Results {
    let mut results = Results::default();
    // A record moves through the folders in this order, so one on the move is read at least once.
    for folder in [PLAYING, RECENT, ARCHIVE] {
        results.gather(store, folder);
    }
    merge_copies(&mut results.records);
    results
}

/// Files the finished game and the record that the `playing` document `name` holds. Until that is
/// removed, whoever finds it does all this again, so a kill at any point loses nothing.
pub(crate) fn file_away(
    store: &mut Store,
    name: &str,
    mut finished: Document,
) -> Result<(), Fault> {
    bundle(store)?;
    for record in std::mem::take(&mut finished.records) {
        add(store, record)?;
        add_day(store, &record)?;
    }
    if let Some(game) = finished.games.last() {
        let daily = game.daily().filter(|_| !game.replay).map(|_| names::daily(game.game_kind()));
        for name in daily.into_iter().chain([names::finished(game)]) {
            store.read(&name)?;
            store.write(&name, &finished)?;
        }
        if game.time_left_ms.is_some() && store.read(HAD_A_CLOCK)?.is_none() {
            store.write(HAD_A_CLOCK, &Document::default())?;
        }
    }
    store.remove(name)
}

pub(crate) fn add(store: &mut Store, record: Record) -> Result<(), Fault> {
    let (name, json) = named(RECENT, vec![record], Vec::new());
    store.write_json(&name, &json)
}

/// Replaces a recent record with a copy that knows more.
pub(crate) fn improve(store: &mut Store, record: Record, better: Record) -> Result<(), Fault> {
    add(store, better)?;
    store.remove(&named(RECENT, vec![record], Vec::new()).0)
}

/// Rating a result as assisted, on learning of a hint that another copy of its game was given.
pub(crate) fn mark_assisted(store: &mut Store, record: Record) -> Result<(), Fault> {
    let kind = GameKind::of(record.code.rules);
    store.remove(&names::days(kind))?;
    add(store, Record { assisted: true, ..record })?;
    let Some(mut last) = store.read(&names::last(kind))? else { return Ok(()) };
    last.games.iter_mut().for_each(|game| game.assisted |= record.ends(game));
    store.write(&names::last(kind), &last)
}

/// The name and text of a document of records.
pub(crate) fn named(
    folder: &str,
    records: Vec<Record>,
    unknown_records: Vec<Box<RawValue>>,
) -> (String, String) {
    let json = Document { records, unknown_records, ..Document::default() }.to_json();
    (names::for_content(folder, &json), json)
}

fn bundle(store: &mut Store) -> Result<(), Fault> {
    if store.list(RECENT)?.len() < BUNDLE {
        return Ok(());
    }
    let mut recent = Results::default();
    let names = recent.gather(store, RECENT);
    merge_copies(&mut recent.records);
    let (name, json) = named(ARCHIVE, recent.records, recent.unknown);
    store.write_json(&name, &json)?;
    names.iter().try_for_each(|name| store.remove(name))
}

/// The summary of the dailies. It only repeats the records, and is made from them if it is absent.
pub(crate) fn days(store: &mut Store, kind: GameKind) -> Days {
    match store.read(&names::days(kind)) {
        Ok(Some(Document { days: Some(days), .. })) => days,
        _ => {
            let results = read_all(store);
            summarise(store, &results);
            Days::of(&first_attempts(&results.records, kind))
        }
    }
}

/// Makes the summaries agree with `results`, as far as storage allows.
pub(crate) fn summarise(store: &mut Store, results: &Results) {
    if results.fault.is_some() || results.records.is_empty() {
        return;
    }
    for kind in GameKind::ALL {
        let days = Some(Days::of(&first_attempts(&results.records, kind)).latest());
        if store.read(&names::days(kind)).is_ok_and(|old| old.is_none_or(|old| old.days != days)) {
            // Without it, the next start is only slower.
            let _ = store.write(&names::days(kind), &Document { days, ..Document::default() });
        }
    }
}

fn add_day(store: &mut Store, record: &Record) -> Result<(), Fault> {
    let name = names::days(GameKind::of(record.code.rules));
    let stored = if record.daily.is_some() { store.read(&name)? } else { None };
    let Some(mut days) = stored.and_then(|document| document.days) else { return Ok(()) };
    days.add(record);
    store.write(&name, &Document { days: Some(days.latest()), ..Document::default() })
}

/// Removes every result. Nothing is removed unless all could be read, and so are of this version.
pub(crate) fn reset(store: &mut Store) -> Result<(), Fault> {
    let mut doomed = Vec::from(GameKind::ALL.map(names::days));
    doomed.extend(
        [names::last, names::last_match, names::daily]
            .iter()
            .flat_map(|&name| GameKind::ALL.map(name)),
    );
    for folder in [PLAYING, RECENT, ARCHIVE] {
        doomed.extend(store.list(folder)?);
    }
    let mut present = Vec::new();
    for name in doomed {
        let is_result = |document: Document| document.games.iter().all(|game| game.end.is_some());
        present.extend(store.read(&name)?.is_some_and(is_result).then_some(name));
    }
    present.iter().try_for_each(|name| store.remove(name))
}
