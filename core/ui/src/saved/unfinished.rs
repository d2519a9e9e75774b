//! Unfinished games in the store, which other windows may be playing too.

use super::document::Document;
use super::game::{Attempt, End};
use super::names::{
    PLAYING, {self},
};
use super::record::Record;
use super::results;
use super::store::{Fault, Store};

/// What has become of an open game since this run last saved it.
pub(crate) enum Standing {
    Same,
    Changed(Attempt),
    /// With no end, it was declined before its first move.
    Ended(Option<End>),
}

/// What the store says of one attempt at a game.
pub(super) enum Stored {
    Nothing {
        /// Whether another attempt at its code has a result.
        played_before: bool,
    },
    Unfinished(Attempt),
    Finished(Record),
}

/// The game that is under way with the code of `like`.
pub(super) fn read(store: &mut Store, like: &Attempt) -> Result<Option<Attempt>, Fault> {
    let name = names::playing(like);
    let Some(mut document) = store.read_game(&name)? else { return Ok(None) };
    if document.games.iter().any(|game| game.end.is_some()) {
        return results::file_away(store, &name, document).map(|()| None);
    }
    Ok(document.games.pop().filter(|game| (game.kind, game.code) == (like.kind, like.code)))
}

/// Every game under way. They have not been checked against the rules or the records.
pub(super) fn list(store: &mut Store) -> Vec<Attempt> {
    let mut games = Vec::new();
    // The store tells the player of whatever cannot be read.
    for name in store.list(PLAYING).unwrap_or_default() {
        let Ok(Some(mut document)) = store.read(&name) else { continue };
        match document.games.pop().filter(|game| names::playing(game) == name) {
            Some(game) if game.end.is_some() => drop(read(store, &game)),
            game => games.extend(game),
        }
    }
    games
}

/// The records are read only if the game is not where it should be.
pub(super) fn look_up(store: &mut Store, ours: &Attempt) -> Result<Stored, Fault> {
    match read(store, ours)? {
        Some(theirs) if theirs.is_attempt(ours) => Ok(Stored::Unfinished(theirs)),
        other => Ok(judge(ours, other, &results::read_all(store).complete()?.records)),
    }
}

/// What became of `ours`, given the game that is stored under its name and all the records.
pub(super) fn judge(ours: &Attempt, stored: Option<Attempt>, records: &[Record]) -> Stored {
    let mut of_code = records.iter().filter(|record| record.is_of(ours));
    match (of_code.clone().find(|record| record.ends(ours)), stored) {
        (Some(&record), _) => Stored::Finished(record),
        (None, Some(theirs)) => Stored::Unfinished(theirs),
        (None, None) => Stored::Nothing { played_before: of_code.next().is_some() },
    }
}

/// Stores `game` if it carries on from what is `stored`, or else says what has overtaken it. Either
/// way a hint is never forgotten. A finished game comes with its `record`.
pub(super) fn merge(
    store: &mut Store,
    stored: Stored,
    game: &mut Attempt,
    record: &mut Option<Record>,
) -> Result<Standing, Fault> {
    match stored {
        Stored::Nothing { played_before } => game.replay |= played_before,
        Stored::Unfinished(theirs) if game.moves.starts_with(&theirs.moves) => {
            game.take_over(&theirs)
        }
        Stored::Unfinished(mut theirs) => {
            if game.assisted && !theirs.assisted {
                theirs.assisted = true;
                store.write(&names::playing(game), &Document::of_game(theirs.clone()))?;
            }
            return Ok(Standing::Changed(theirs));
        }
        Stored::Finished(theirs) => {
            if game.assisted && !theirs.assisted {
                results::mark_assisted(store, theirs)?;
            }
            let is_ours = record.is_some_and(|ours| ours.identity() == theirs.identity());
            return Ok(if is_ours { Standing::Same } else { Standing::Ended(Some(theirs.end)) });
        }
    }
    let (name, mut document) = (names::playing(game), Document::of_game(game.clone()));
    *record = record
        .and_then(|old| Some(Record { skill: old.skill, ..Record::of(game, old.score.into())? }));
    document.records.extend(*record);
    // The result takes the game's place in one write, so it is never both finished and unfinished.
    store.write(&name, &document)?;
    if record.is_some() {
        results::file_away(store, &name, document)?;
    }
    Ok(Standing::Same)
}
