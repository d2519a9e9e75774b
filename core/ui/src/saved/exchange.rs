//! Export and import: all of a player's data as one file.

use super::document::Document;
use super::encoding::{
    FormatError, {self},
};
use super::game::Attempt;
use super::library::Library;
use super::names::{
    ARCHIVE, SETTINGS, {self},
};
use super::record::{Record, merge_copies, order};
use super::results;
use super::settings::Settings;
use super::statistics::oldest_first;
use super::store::{Fault, Store};
use super::unfinished::{
    Stored, {self},
};
use crate::host::GameKind;
use crate::words::phrases::count;

/// Reading a document takes several times its size in memory.
const MOST_IN_A_DOCUMENT: usize = 500;

impl Library {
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

    fn checked(&self, file: &[u8]) -> Result<Document, FormatError> {
        let mut document = Document::parse(file)?;
        let faulty_game = (1..).zip(&document.games).find_map(|(number, game)| {
            Some(format!("game {number}: {}", (self.store.check)(game).err()?))
        });
        faulty_game
            .or(document.faulty_record.take())
            .map_or(Ok(document), |why| Err(FormatError::Value(why)))
    }
}

/// An import under way.
struct Import<'a> {
    store: &'a mut Store,
    /// Each document that was changed, as it was before.
    undo: Vec<(String, Option<Document>)>,
}

impl Import<'_> {
    fn merge(&mut self, mut theirs: Document) -> Result<String, Fault> {
        let mut ours = results::read_all(self.store).complete()?;
        let mut new = std::mem::take(&mut theirs.records);
        merge_copies(&mut new);
        let mut improved = 0;
        new.retain(|record| match ours.records.binary_search_by_key(&order(record), order) {
            Ok(index) if ours.records[index].assisted >= record.assisted => false,
            found => {
                improved += usize::from(found.is_ok());
                true
            }
        });
        theirs
            .unknown_records
            .retain(|one| ours.unknown.iter().all(|kept| kept.get() != one.get()));
        let (new_results, unknown) = (new.len() - improved, theirs.unknown_records.len());

        // Records first: a kill after them leaves at worst a game that is found to have ended.
        if !new.is_empty() {
            GameKind::ALL.into_iter().try_for_each(|kind| self.put(&names::days(kind), None))?;
        }
        for some in new.chunks(MOST_IN_A_DOCUMENT) {
            self.put_new(results::named(ARCHIVE, some.into(), Vec::new()))?;
        }
        for some in theirs.unknown_records.chunks(MOST_IN_A_DOCUMENT) {
            self.put_new(results::named(ARCHIVE, Vec::new(), some.into()))?;
        }
        new.append(&mut ours.records);
        ours.records = new;
        merge_copies(&mut ours.records);

        let took_settings = self.merge_settings(theirs.settings)?;
        let mut new_games = 0;
        for game in unfinished::list(self.store).into_iter().chain(theirs.games) {
            new_games += usize::from(self.merge_game(game, &mut ours.records)?);
        }
        if new_results + improved > 0 {
            results::summarise(self.store, &ours);
        }
        let mut summary = format!(
            "Imported {} and {}",
            count(new_results, "new result"),
            count(new_games, "unfinished game")
        );
        summary += if took_settings { ", with the settings." } else { "." };
        if unknown > 0 {
            summary +=
                &format!(" Kept {} that only a later version can read.", count(unknown, "result"));
        }
        Ok(summary)
    }

    /// Settings that the player has changed here are theirs to keep.
    fn merge_settings(&mut self, theirs: Option<Settings>) -> Result<bool, Fault> {
        let ours = self.store.read(SETTINGS)?.and_then(|document| document.settings);
        let is_default =
            |settings: Option<Settings>| settings.unwrap_or_default() == Settings::default();
        let takes = is_default(ours) && !is_default(theirs);
        if takes {
            self.put(SETTINGS, Some(Document { settings: theirs, ..Document::default() }))?;
        }
        Ok(takes)
    }

    /// Sets a game, of the file or of the store itself, against the store and all the `records`.
    /// Returns whether that made an unfinished game new or further on.
    fn merge_game(&mut self, mut game: Attempt, records: &mut Vec<Record>) -> Result<bool, Fault> {
        if game.end.is_some() {
            let name = names::finished(&game);
            if self
                .store
                .read(&name)?
                .is_none_or(|ours| ours.games.iter().all(|ours| ours.at < game.at))
            {
                self.put(&name, Some(Document::of_game(game)))?;
            }
            return Ok(false);
        }
        let (name, stored) = (names::playing(&game), unfinished::read(self.store, &game)?);
        match unfinished::judge(&game, None, records) {
            Stored::Finished(record) => {
                if game.assisted && !record.assisted {
                    results::mark_assisted(self.store, record)?;
                    records.push(Record { assisted: true, ..record });
                    merge_copies(records);
                }
                if stored == Some(game) {
                    self.put(&name, None)?;
                }
                return Ok(false);
            }
            Stored::Nothing { played_before } if game.began.is_some() => {
                game.replay |= played_before
            }
            _ => {}
        }
        let is_further = stored.as_ref().is_none_or(|ours| ours.moves.len() < game.moves.len());
        let merged = match stored.clone() {
            Some(ours) if !is_further => Attempt {
                assisted: ours.assisted || game.assisted,
                replay: ours.replay || game.replay,
                ..ours
            },
            ours => {
                ours.inspect(|ours| game.take_over(ours));
                game
            }
        };
        if stored.as_ref() != Some(&merged) {
            self.put(&name, Some(Document::of_game(merged)))?;
        }
        Ok(is_further)
    }

    /// Replaces or removes a document.
    fn put(&mut self, name: &str, document: Option<Document>) -> Result<(), Fault> {
        let before = self.store.read(name)?;
        self.set(name, document)?;
        self.undo.push((name.into(), before));
        Ok(())
    }

    fn put_new(&mut self, (name, json): (String, String)) -> Result<(), Fault> {
        self.store.write_json(&name, &json)?;
        self.undo.push((name, None));
        Ok(())
    }

    fn set(&mut self, name: &str, document: Option<Document>) -> Result<(), Fault> {
        match document {
            Some(document) => self.store.write(name, &document),
            None => self.store.remove(name),
        }
    }

    /// Undoes the changes, latest first, so that stopping half-way is as safe as a kill.
    fn take_back(&mut self) -> Result<(), Fault> {
        while let Some((name, before)) = self.undo.pop() {
            self.set(&name, before)?;
        }
        Ok(())
    }
}
