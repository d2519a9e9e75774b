//! Saves an attempt, after comparing it with whatever other windows have stored of the same
//! attempt.

use crate::model::{Attempt, End, Record, Records};
use crate::saved::format::{Document, names};
use crate::saved::store::{Fault, Store, playing, results};

/// What has become of an open game since this run last saved it.
pub(crate) enum Update {
    None,
    MovedOn(Box<Attempt>),
    Ended(End),
}

/// What the store says of one attempt at a game.
pub(crate) enum Fate {
    NotStored {
        /// Whether another attempt at its deal has a record that counts.
        played_before: bool,
    },
    UnderWay(Attempt),
    Finished(Record),
}

/// Finds what has become of `ours`. The records, which are slow to read, are needed only if it is
/// no longer among the unfinished games.
pub(crate) fn look_up(store: &mut Store, ours: &Attempt) -> Result<Fate, Fault> {
    match playing::read(store, ours.deal)? {
        Some(theirs) if theirs.is_copy_of(ours) => Ok(Fate::UnderWay(theirs)),
        other => match results::records(store) {
            (_, Some(fault)) => Err(fault),
            (records, None) => Ok(fate(ours, other, &records)),
        },
    }
}

/// What became of `ours`, given the game that is stored under its name and all the records.
pub(crate) fn fate(ours: &Attempt, stored: Option<Attempt>, records: &Records) -> Fate {
    match (records.ending(ours), stored) {
        (Some(record), _) => Fate::Finished(record),
        (None, Some(theirs)) => Fate::UnderWay(theirs),
        (None, None) => {
            Fate::NotStored { played_before: records.first_attempt(ours.deal).is_some() }
        }
    }
}

/// Stores `game` if its moves carry on from those that are `stored`. Otherwise it returns what
/// another window has done instead. Either way, a hint that one copy has had marks both. A finished
/// game comes with its `record`.
pub(crate) fn merge(
    store: &mut Store,
    stored: Fate,
    game: &mut Attempt,
    record: &mut Option<Record>,
) -> Result<Update, Fault> {
    match stored {
        Fate::NotStored { played_before } => game.replay |= played_before,
        Fate::UnderWay(theirs) if game.moves.starts_with(&theirs.moves) => game.take_over(&theirs),
        Fate::UnderWay(mut theirs) => {
            if game.assisted && !theirs.assisted {
                theirs.assisted = true;
                store.write(&names::playing(game.deal), &Document::of_game(theirs.clone()))?;
            }
            return Ok(Update::MovedOn(Box::new(theirs)));
        }
        Fate::Finished(theirs) => {
            if game.assisted && !theirs.assisted {
                results::mark_assisted(store, theirs.clone())?;
            }
            let is_ours = record.as_ref().is_some_and(|ours| ours.identity() == theirs.identity());
            return Ok(if is_ours { Update::None } else { Update::Ended(theirs.end) });
        }
    }
    let (name, mut document) = (names::playing(game.deal), Document::of_game(game.clone()));
    *record = record.take().and_then(|Record { score, skill, lapses, uncounted, .. }| {
        Some(Record { skill, lapses, uncounted, ..Record::of(game, score.into())? })
    });
    document.records.extend(record.clone());
    // The result takes the game's place in one write, so it is never both finished and unfinished.
    store.write(&name, &document)?;
    if record.is_some() {
        results::file_away(store, &name, document)?;
    }
    Ok(Update::None)
}
