//! Export and import: all of a player's data as one file.

use super::data::SavedData;
use super::format::document::Document;
use super::format::encoding;
use super::format::encoding::Flaw;
use super::format::names::SETTINGS;
use super::merge::import::Import;
use super::statistics::oldest_first;
use super::store::results;
use crate::host::GameKind;

impl SavedData {
    /// All that can be read. What cannot be is told in a notice.
    pub(crate) fn export(&mut self) -> Result<String, String> {
        let settings = Some(self.settings()).filter(|_| self.store.read(SETTINGS).is_ok());
        let mut games = self.unfinished();
        let results = results::read_all(&mut self.store);
        let mut records = self.with_unsaved(results.records);
        games.retain(|game| {
            (self.store.check)(game).is_ok() && !records.iter().any(|record| record.ends(game))
        });
        games.extend(GameKind::ALL.into_iter().filter_map(|kind| self.last_finished(kind)));
        games.extend(GameKind::ALL.into_iter().filter_map(|kind| self.last_match(kind)));
        let is_blank = settings.is_none() && games.is_empty() && records.is_empty();
        if let Some(fault) = self.store.frozen.clone().or(results.fault.filter(|_| is_blank)) {
            return Err(format!("Nothing was exported: {fault}."));
        }
        if !self.store.unreadable.is_empty() {
            self.store.notices.push("The export leaves out what could not be read.".into());
        }
        oldest_first(&mut records);
        let document = Document {
            settings,
            games,
            records,
            unknown_records: results.unknown,
            ..Document::default()
        };
        let json = document.to_json();
        let within_limits =
            encoding::decode(json.as_bytes()).and_then(|_| encoding::json_within(&json));
        if let Err(error) = within_limits.and_then(|_| Document::allows_games(document.games.len()))
        {
            self.store.notices.push(format!("This export cannot be imported, as {error}."));
        }
        Ok(json)
    }

    /// Merges an exported file, and says what was new. A refused file changes nothing.
    pub(crate) fn import(&mut self, file: &[u8]) -> Result<String, String> {
        let refused = |reason: String| format!("Nothing was imported: {reason}.");
        let theirs = self.checked(file).map_err(|error| refused(error.to_string()))?;
        self.must_be_kept()
            .and_then(|()| self.retry())
            .map_err(|fault| refused(fault.to_string()))?;
        let mut import = Import { store: &mut self.store, undo: Vec::new() };
        import.merge(theirs).map_err(|fault| match import.take_back() {
            Ok(()) => refused(fault.to_string()),
            Err(_) => format!("Only part was imported: {fault}."),
        })
    }

    fn checked(&self, file: &[u8]) -> Result<Document, Flaw> {
        let mut document = Document::parse(file)?;
        let faulty_game = (1..).zip(&document.games).find_map(|(number, game)| {
            Some(format!("game {number}: {}", (self.store.check)(game).err()?))
        });
        faulty_game
            .or(document.faulty_record.take())
            .map_or(Ok(document), |why| Err(Flaw::Value(why)))
    }
}
