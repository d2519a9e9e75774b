//! Export and import: all of a player's data as one file.

use super::data::SavedData;
use super::format::{Document, Flaw, limits, names};
use super::merge::import::{self, ImportError};
use super::store::{Fault, results};
use crate::modes;

impl SavedData {
    /// All the saved data, as one JSON text. Whatever cannot be read is left out, with a notice.
    pub(crate) fn export(&mut self) -> Result<String, Fault> {
        let settings = self.store.read(names::SETTINGS).is_ok().then(|| self.settings());
        let mut games = self.unfinished();
        let found = results::read_all(&mut self.store);
        let records = self.with_unsaved(found.records);
        games.retain(|game| modes::restore(game).is_ok() && records.ending(game).is_none());
        games.extend(modes::ALL.iter().filter_map(|mode| self.last_finished(mode)));
        let records = Vec::from_iter(records.history().into_iter().cloned());
        let is_blank = settings.is_none() && games.is_empty() && records.is_empty();
        if let Some(fault) = self.store.frozen.clone().or(found.fault.filter(|_| is_blank)) {
            return Err(fault);
        }
        if !self.store.unreadable.is_empty() {
            self.store.notices.push(say!(export_incomplete));
        }
        let document = Document {
            settings,
            games,
            records,
            unknown_records: found.unknown,
            ..Document::default()
        };
        let json = document.to_json();
        let within_limits = limits::json_within(&json);
        if let Err(flaw) = within_limits.and(Document::allows_games(document.games.len())) {
            self.store.notices.push(say!(export_too_large, flaw));
        }
        Ok(json)
    }

    /// Merges an exported file, and says what was new. One that is refused changes nothing.
    pub(crate) fn import(&mut self, file: &str) -> Result<String, ImportError> {
        let theirs = flawless(file).map_err(ImportError::File)?;
        self.must_be_kept().and_then(|()| self.retry()).map_err(ImportError::Storage)?;
        import::merge(&mut self.store, theirs)
    }
}

fn flawless(file: &str) -> Result<Document, Flaw> {
    let mut document = Document::parse(file)?;
    document.check_games()?;
    document.faulty_record.take().map_or(Ok(document), Err)
}
