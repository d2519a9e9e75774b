//! The attempts that are under way.

use super::documents::{Fault, Store};
use super::results;
use crate::saved::format::names;
use crate::saved::format::names::PLAYING;
use crate::saved::game::Attempt;

/// The game that is under way with the code of `like`.
pub(crate) fn read(store: &mut Store, like: &Attempt) -> Result<Option<Attempt>, Fault> {
    let name = names::playing(like);
    let Some(mut document) = store.read_game(&name)? else { return Ok(None) };
    if document.games.iter().any(|game| game.end.is_some()) {
        return results::file_away(store, &name, document).map(|()| None);
    }
    Ok(document.games.pop().filter(|game| (game.kind, game.code) == (like.kind, like.code)))
}

/// Every game under way. They have not been checked against the rules or the records.
pub(crate) fn list(store: &mut Store) -> Vec<Attempt> {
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
