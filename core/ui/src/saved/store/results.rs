//! Stores finished games and their records, and reads the records back.

use std::rc::Rc;

use serde_json::value::RawValue;

use super::documents::Store;
use super::fault::Fault;
use super::found::Found;
use super::{bests, dailies};
use crate::model::{Attempt, Record, Records};
use crate::modes;
use crate::saved::format::Document;
use crate::saved::format::names::{self, ARCHIVE, BESTS, HAD_A_CLOCK, LATEST, PLAYING, RECENT};

/// Once there are this many recent records, they are gathered into one document of the archive.
const BUNDLE: usize = 32;

fn in_folders(store: &mut Store, folders: &[&str]) -> Found {
    let (mut records, mut unknown, mut names, mut fault) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    for folder in folders {
        for name in store.list(folder).map_err(|why| fault = Some(why)).unwrap_or_default() {
            let read = store.read(&name).map_err(|why| fault = Some(why));
            let Ok(Some(mut document)) = read else { continue };
            records.append(&mut document.records);
            unknown.append(&mut document.unknown_records);
            match document.faulty_record {
                Some(flaw) => store.notices.push(say!(faulty_record, flaw, name)),
                None => names.push(name),
            }
        }
    }
    Found { records: Records::new(records), unknown, names, fault }
}

pub(crate) fn read_all(store: &mut Store) -> Found {
    // A record moves through the folders in this order, so one on the move is read at least once.
    let found = in_folders(store, &[PLAYING, RECENT]);
    let archive = archive(store);
    let mut records = Records::new([archive.records.all(), found.records.all()].concat());
    // Until they have been migrated, some records have their moves in another document.
    records.take_moves_of(&old_dailies(store));
    Found {
        records,
        unknown: [found.unknown, archive.unknown.clone()].concat(),
        names: Vec::new(),
        fault: found.fault.or(archive.fault.clone()),
    }
}

/// The archive has nearly all of the records, and seldom changes. So it is read again only when it has.
fn archive(store: &mut Store) -> Rc<Found> {
    let names = store.list(ARCHIVE).ok();
    let known = store.archive.take();
    let is_current =
        |known: &Rc<Found>| known.fault.is_none() && Some(&known.names) == names.as_ref();
    let found = known.filter(is_current).unwrap_or_else(|| Rc::new(in_folders(store, &[ARCHIVE])));
    store.archive = Some(found.clone());
    found
}

fn old_dailies(store: &mut Store) -> Vec<Attempt> {
    let documents = modes::with_dailies()
        .filter_map(|(mode, _)| store.read_game(&names::old_dailies(mode)).ok()?);
    documents.flat_map(|document| document.games).collect()
}

/// Stores the moves of the old documents of dailies with their `records`, and only then removes those
/// documents.
fn migrate_old_dailies(store: &mut Store, records: &Records) -> Result<(), Fault> {
    for (mode, _) in modes::with_dailies() {
        let name = names::old_dailies(mode);
        let Some(document) = store.read_game(&name)? else { continue };
        document
            .games
            .iter()
            .filter_map(|game| records.ending(game))
            .try_for_each(|record| add(store, record))?;
        store.remove(&name)?;
    }
    Ok(())
}

/// All the records, and why any could not be read. Their documents are named for their content, so
/// they are read again only when the list of names has changed.
pub(crate) fn records(store: &mut Store) -> (Rc<Records>, Option<Fault>) {
    let names =
        store.list(RECENT).and_then(|recent| Ok([recent, store.list(ARCHIVE)?].concat())).ok();
    if let Some((_, records)) =
        store.records.as_ref().filter(|(read, _)| Some(read) == names.as_ref())
    {
        return (Rc::clone(records), None);
    }
    store.records = None;
    let Found { records, fault, .. } = read_all(store);
    let records = Rc::new(records);
    if fault.is_none() {
        summarise(store, &records);
        // A failure is ignored, as the old documents are read for as long as they are there.
        let _ = migrate_old_dailies(store, &records);
        store.records = names.map(|names| (names, Rc::clone(&records)));
    }
    (records, fault)
}

/// Makes the summaries that are read in place of all the `records`, as far as storage allows.
pub(crate) fn summarise(store: &mut Store, records: &Records) {
    if !records.all().is_empty() {
        dailies::summarise(store, records);
        // A failure is ignored, as without the summary the end of the next game is only slower.
        let _ = bests::summarise(store, records);
    }
}

/// Moves a finished game from the `playing` document `name` to where results are kept. That
/// document is removed last, and whoever finds it does all this again, so a kill at any point loses
/// nothing.
pub(crate) fn file_away(store: &mut Store, name: &str, result: Document) -> Result<(), Fault> {
    bundle(store)?;
    for record in result.records {
        add(store, record.clone())?;
        dailies::add_day(store, &record)?;
        if record.won() {
            bests::add(store, &record)?;
        }
    }
    if let Some(game) = result.games.last() {
        let mode = modes::of(game.deal.variant);

        store.replace(&names::last(mode), &Document::of_game(game.clone()))?;
        if game.time_left_ms.is_some() && store.read(HAD_A_CLOCK)?.is_none() {
            store.write(HAD_A_CLOCK, &Document::default())?;
        }
    }
    store.remove(name)
}

fn add(store: &mut Store, record: Record) -> Result<(), Fault> {
    let (name, json) = named(RECENT, vec![record], Vec::new());
    store.write_json(&name, &json)
}

/// Replaces a recent record with a `better` copy, such as one that has its skill.
pub(crate) fn improve(store: &mut Store, record: Record, better: Record) -> Result<(), Fault> {
    add(store, better)?;
    store.remove(&named(RECENT, vec![record], Vec::new()).0)
}

/// Marks a result as assisted, on learning of a hint that another copy of its attempt was given.
pub(crate) fn mark_assisted(store: &mut Store, record: Record) -> Result<(), Fault> {
    let mode = modes::of(record.deal.variant);
    store.remove(&names::days(mode))?;
    store.remove(BESTS)?;
    add(store, Record { assisted: true, ..record.clone() })?;
    let Some(mut last) = store.read(&names::last(mode))? else { return Ok(()) };
    last.games.iter_mut().for_each(|game| game.assisted |= record.ends(game));
    store.write(&names::last(mode), &last)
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
    let recent = in_folders(store, &[RECENT]);
    let (name, json) = named(ARCHIVE, recent.records.into_vec(), recent.unknown);
    store.write_json(&name, &json)?;
    recent.names.iter().try_for_each(|name| store.remove(name))
}

/// Removes every result. Each document is read first, and nothing is removed if one cannot be read
/// or is of a newer version.
pub(crate) fn reset(store: &mut Store) -> Result<(), Fault> {
    // Reading a damaged document can add one to the archive, so that comes before the listing.
    read_all(store);
    let mut doomed = vec![LATEST.into(), BESTS.into()];
    for name_of in [names::days, names::last, names::old_dailies] {
        doomed.extend(modes::ALL.iter().map(name_of));
    }
    for folder in [PLAYING, RECENT, ARCHIVE] {
        doomed.extend(store.list(folder)?);
    }
    let mut present = Vec::new();
    for name in doomed {
        if store
            .read(&name)?
            .is_some_and(|document| document.games.iter().all(|game| game.end.is_some()))
        {
            present.push(name);
        }
    }
    present.iter().try_for_each(|name| store.remove(name))
}
