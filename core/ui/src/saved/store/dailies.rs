//! Keeps a small summary of the daily puzzles, and the latest few with their moves. Menus read
//! these, because reading every record would be slow.

use super::documents::Store;
use super::fault::Fault;
use crate::contract::mode::Mode;
use crate::model::attempt::Attempt;
use crate::model::days::Days;
use crate::model::record::Record;
use crate::model::records::Records;
use crate::modes;
use crate::saved::format::document::Document;
use crate::saved::format::names;

/// Three are kept so that today's can always be shown again, even if yesterday's and tomorrow's
/// were finished after it.
const GAMES_KEPT: usize = 3;

pub(crate) fn days_in(records: &Records, mode: &Mode) -> Days {
    Days::of(&records.first_attempts(|variant| mode.has(variant)))
}

/// Makes the summaries agree with all the `records`, as far as storage allows.
pub(crate) fn summarise(store: &mut Store, records: &Records) {
    if records.all().is_empty() {
        return;
    }
    for (mode, _) in modes::with_dailies() {
        let days = Some(days_in(records, mode).latest());
        if store.read(&names::days(mode)).is_ok_and(|old| old.is_none_or(|old| old.days != days)) {
            // A failure is ignored, as without the summary the next start is only slower.
            let _ = store.write(&names::days(mode), &Document { days, ..Document::default() });
        }
    }
}

/// Adds a daily result to its mode's summary. If there is no summary, the next reader makes one
/// from the records.
pub(crate) fn add_day(store: &mut Store, record: &Record) -> Result<(), Fault> {
    if record.daily.is_none() {
        return Ok(());
    }
    let name = names::days(modes::of(record.deal.variant));
    let Some(mut days) = store.read(&name)?.and_then(|document| document.days) else {
        return Ok(());
    };
    days.add(record);
    store.write(&name, &Document { days: Some(days.latest()), ..Document::default() })
}

/// The document of the mode's latest finished dailies, with `game` among them.
pub(crate) fn with_game(store: &mut Store, game: &Attempt) -> Result<(String, Document), Fault> {
    let name = names::daily(modes::of(game.deal.variant));
    let mut games = store.read(&name)?.unwrap_or_default().games;
    // Of two attempts at one puzzle, as an import can bring, the earlier is the one that counts.
    games.retain(|kept| kept.deal != game.deal || kept.at <= game.at);
    if games.iter().all(|kept| kept.deal != game.deal) {
        games.insert(games.partition_point(|kept| kept.at <= game.at), game.clone());
    }
    games.drain(..games.len().saturating_sub(GAMES_KEPT));
    Ok((name, Document { games, ..Document::default() }))
}

pub(crate) fn games(store: &mut Store, mode: &Mode) -> Vec<Attempt> {
    store.read_game(&names::daily(mode)).ok().flatten().unwrap_or_default().games
}
