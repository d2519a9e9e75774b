//! Merging an exported file into the store: all of it or, if storage fails, none.

use super::attempt;
use super::attempt::Fate;
use crate::host::GameKind;
use crate::saved::format::document::Document;
use crate::saved::format::names;
use crate::saved::format::names::{ARCHIVE, SETTINGS};
use crate::saved::game::Attempt;
use crate::saved::record::{Record, merge_copies, order};
use crate::saved::settings::Settings;
use crate::saved::store::documents::{Fault, Store};
use crate::saved::store::{playing, results};
use crate::words::phrases::count;

/// Reading a document takes several times its size in memory.
const MOST_IN_A_DOCUMENT: usize = 500;

/// An import under way.
pub(crate) struct Import<'a> {
    pub(crate) store: &'a mut Store,
    /// Each document that was changed, as it was before.
    pub(crate) undo: Vec<(String, Option<Document>)>,
}

impl Import<'_> {
    pub(crate) fn merge(&mut self, mut theirs: Document) -> Result<String, Fault> {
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
        for game in playing::list(self.store).into_iter().chain(theirs.games) {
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
        let (name, stored) = (names::playing(&game), playing::read(self.store, &game)?);
        match attempt::fate(&game, None, records) {
            Fate::Finished(record) => {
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
            Fate::NotStored { played_before } if game.began.is_some() => {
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
    pub(crate) fn take_back(&mut self) -> Result<(), Fault> {
        while let Some((name, before)) = self.undo.pop() {
            self.set(&name, before)?;
        }
        Ok(())
    }
}
