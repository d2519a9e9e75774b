//! Reads the unfinished games, which have a document each.

use super::documents::Store;
use super::fault::Fault;
use super::results;
use crate::model::{Attempt, Deal};
use crate::saved::format::names::{self, PLAYING};

/// The game that is under way with this deal. If a finished game is found in its place, that is
/// moved to where results are kept.
pub(crate) fn read(store: &mut Store, deal: Deal) -> Result<Option<Attempt>, Fault> {
    let name = names::playing(deal);
    let Some(mut document) = store.read_game(&name)? else { return Ok(None) };
    if document.games.iter().any(|game| game.end.is_some()) {
        return results::file_away(store, &name, document).map(|()| None);
    }
    Ok(document.games.pop().filter(|game| game.deal == deal))
}

/// Every game under way. They have not been checked against the rules or the records.
pub(crate) fn list(store: &mut Store) -> Vec<Attempt> {
    let mut games = Vec::new();
    // The store tells the player of whatever cannot be read.
    for name in store.list(PLAYING).unwrap_or_default() {
        let Ok(Some(mut document)) = store.read(&name) else { continue };
        match document.games.pop().filter(|game| names::playing(game.deal) == name) {
            // `read` moves a finished game to where results are kept. If that fails, the next
            // reader tries again.
            Some(game) if game.end.is_some() => _ = read(store, game.deal),
            game => games.extend(game),
        }
    }
    games
}
