//! Merging an exported file into the store: all of it or, if storage fails, none.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::attempt::{self, Fate};
use crate::model::{Attempt, Record, Records, Settings};
use crate::modes;
use crate::saved::format::names::{self, ARCHIVE, BESTS, LATEST, SETTINGS};
use crate::saved::format::{Document, Flaw};
use crate::saved::store::{Fault, Store, playing, results};
use crate::words::{Words, sentences};

/// Imported records are split into documents of this many, because reading a document takes several
/// times its size in memory.
const MOST_IN_A_DOCUMENT: usize = 500;

pub(crate) enum ImportError {
    File(Flaw),
    Storage(Fault),
    /// Storage failed, and then failed to take back what had been merged.
    Partial(Fault),
}

impl Words for ImportError {
    fn words(&self) -> String {
        match self {
            Self::File(reason) => say!(nothing_imported, reason),
            Self::Storage(reason) => say!(nothing_imported, reason),
            Self::Partial(fault) => say!(part_imported, fault),
        }
    }
}

/// Says what was new in the file.
pub(crate) fn merge(store: &mut Store, theirs: Document) -> Result<String, ImportError> {
    let mut import = Import { store, undo: Vec::new() };
    import.merge(theirs).map_err(|fault| match import.take_back() {
        Ok(()) => ImportError::Storage(fault),
        Err(_) => ImportError::Partial(fault),
    })
}

/// An import under way.
struct Import<'a> {
    store: &'a mut Store,
    /// Each document that was changed, as it was before.
    undo: Vec<(String, Option<Document>)>,
}

impl Import<'_> {
    fn merge(&mut self, theirs: Document) -> Result<String, Fault> {
        let ours = results::read_all(self.store).complete()?;
        // An export of an earlier release has the moves of its latest games apart from their records.
        let mut new = Records::new(theirs.records);
        new.take_moves_of(&theirs.games);
        let mut new = new.into_vec();
        // A copy of one of our records is news only if it tells of a hint, or has the moves.
        new.retain(|record| {
            ours.records.copy_of(record).is_none_or(|ours| {
                (record.assisted && !ours.assisted)
                    || (record.play.is_some() && ours.play.is_none())
            })
        });
        let results = new.iter().filter(|record| ours.records.copy_of(record).is_none()).count();
        let mut unknown = theirs.unknown_records;
        let kept: HashSet<&str> = ours.unknown.iter().map(|raw| raw.get()).collect();
        unknown.retain(|raw| !kept.contains(raw.get()));

        // The records are written first. If the program is killed after that, the worst that is
        // left is an unfinished game which is later found to have ended.
        let has_new_records = !new.is_empty();
        self.add_records(&new, &unknown)?;
        new.extend(ours.records.into_vec());
        let mut records = Records::new(new);

        let took_settings = self.merge_settings(theirs.settings)?;
        let mut games = 0usize;
        for game in playing::list(self.store).into_iter().chain(theirs.games) {
            if game.end.is_some() {
                self.merge_finished(game)?;
            } else if self.merge_unfinished(game, &mut records)? {
                games += 1;
            }
        }
        if has_new_records {
            results::summarise(self.store, &records);
        }
        let summary = if took_settings {
            say!(imported_with_settings, results, games)
        } else {
            say!(imported, results, games)
        };
        let kept = (!unknown.is_empty()).then(|| say!(imported_unknown, results = unknown.len()));
        Ok(sentences([summary, kept.unwrap_or_default()]))
    }

    fn add_records(&mut self, records: &[Record], unknown: &[Box<RawValue>]) -> Result<(), Fault> {
        if !records.is_empty() {
            // These summaries would be out of date. They are made again from the records when next
            // needed.
            self.put(LATEST, None)?;
            self.put(BESTS, None)?;
            for (mode, _) in modes::with_dailies() {
                self.put(&names::days(mode), None)?;
            }
        }
        for some in records.chunks(MOST_IN_A_DOCUMENT) {
            self.put_new(results::named(ARCHIVE, some.into(), Vec::new()))?;
        }
        for some in unknown.chunks(MOST_IN_A_DOCUMENT) {
            self.put_new(results::named(ARCHIVE, Vec::new(), some.into()))?;
        }
        Ok(())
    }

    /// Takes the file's settings only if the rules here are still the defaults. A language that was
    /// chosen here is always kept. Returns whether anything was taken.
    fn merge_settings(&mut self, theirs: Option<Settings>) -> Result<bool, Fault> {
        let ours = self.store.settings()?.unwrap_or_default();
        let theirs = theirs.unwrap_or_default();
        let theirs = Settings { language: ours.language.or(theirs.language), ..theirs };
        let takes =
            ours == Settings { language: ours.language, ..Settings::default() } && theirs != ours;
        if takes {
            self.put(SETTINGS, Some(Document { settings: Some(theirs), ..Document::default() }))?;
        }
        Ok(takes)
    }

    fn merge_finished(&mut self, game: Attempt) -> Result<(), Fault> {
        let name = names::last(modes::of(game.deal.variant));
        let ours = self.store.read(&name)?.unwrap_or_default().games;
        if ours.iter().all(|ours| ours.at < game.at) {
            self.put(&name, Some(Document::of_game(game)))?;
        }
        Ok(())
    }

    /// Merges one unfinished game, from the file or from the store itself, with what is stored. It
    /// is dropped if the `records` show that it has ended. Returns whether it is new here, or
    /// further on.
    fn merge_unfinished(
        &mut self,
        mut game: Attempt,
        records: &mut Records,
    ) -> Result<bool, Fault> {
        let (name, stored) = (names::playing(game.deal), playing::read(self.store, game.deal)?);
        match attempt::fate(&game, None, records) {
            Fate::Finished(record) => {
                if game.assisted && !record.assisted {
                    results::mark_assisted(self.store, record)?;
                    records.mark_assisted(&game);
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
            Some(ours) => {
                game.take_over(&ours);
                game
            }
            None => game,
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

    /// Undoes the changes, latest first, so that the store is sound even if this stops half-way.
    fn take_back(&mut self) -> Result<(), Fault> {
        while let Some((name, before)) = self.undo.pop() {
            self.set(&name, before)?;
        }
        Ok(())
    }
}
