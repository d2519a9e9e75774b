//! Keeps a small summary of the daily puzzles. Menus read this, because reading every record would be slow.

use super::documents::Store;
use super::fault::Fault;
use crate::contract::Mode;
use crate::model::{Days, Record, Records};
use crate::modes;
use crate::saved::format::{Document, names};

pub(crate) fn days_in(records: &Records, mode: &Mode) -> Days {
    Days::of(&records.first_attempts(|variant| mode.has(variant)))
}

/// Makes the summaries agree with all the `records`, as far as storage allows.
pub(crate) fn summarise(store: &mut Store, records: &Records) {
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
