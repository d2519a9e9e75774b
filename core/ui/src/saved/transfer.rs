//! Export and import: all of a player's data as one file.

use super::document::Document;
use super::library::Library;
use super::library::{ARCHIVE, SETTINGS, game_document, records_document, settings_json, tidy};
use super::store::checked;
use crate::play::{Play, Record, Settings};
use crate::view::text::harmless;
use crate::words::count;
use crate::{GameKind, Storage};

/// Reading a document takes several times its size in memory.
const MOST_IN_A_DOCUMENT: usize = 500;

/// How an export or an import went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The exported JSON or a summary of the import; or else why nothing was done.
    pub result: Result<String, String>,
    /// Anything else that the player should be told, such as damage found on the way.
    pub notices: Vec<String>,
}

/// Gathers everything in `storage` into one JSON text.
pub fn export(storage: Box<dyn Storage>) -> Transfer {
    let mut library = Library::new(Some(storage));
    let json = library.export();
    let result = match &library.shelf.trouble {
        Some(reason) => Err(format!("Nothing was exported: {reason}.")),
        None => Ok(json),
    };
    conclude(library, result)
}

/// Merges an exported `file` into `storage`. A refused file changes nothing.
pub fn import(storage: Box<dyn Storage>, file: &[u8]) -> Transfer {
    let mut library = Library::new(Some(storage));
    let result = library.import(file);
    conclude(library, result)
}

fn conclude(mut library: Library, result: Result<String, String>) -> Transfer {
    let trouble = library.shelf.trouble.take();
    let mut notices = library.take_notices();
    // A failure already gives this reason.
    notices.retain(|notice| result.is_ok() || trouble.as_ref().is_none_or(|t| !notice.contains(t)));
    Transfer { result, notices: notices.iter().map(|notice| harmless(notice)).collect() }
}

impl Library {
    pub(crate) fn export(&mut self) -> String {
        let mut games = self.all_unfinished(&|_| true);
        games.extend(GameKind::ALL.into_iter().filter_map(|kind| self.last_finished(kind)));
        let (settings, games) = (Some(self.settings()), games.iter().map(Play::saved).collect());
        Document { settings, games, records: self.records(), ..Document::default() }.to_json()
    }

    pub(crate) fn import(&mut self, file: &[u8]) -> Result<String, String> {
        let refused = |reason: String| format!("Nothing was imported: {reason}.");
        let theirs = checked(file).map_err(|error| refused(error.to_string()))?;
        let ours = self.records();
        let mut records = tidy(theirs.records);
        records.retain(|record| {
            ours.binary_search_by_key(&(record.at, record.identity()), |ours| {
                (ours.at, ours.identity())
            })
            .is_err()
        });

        let mut documents = Vec::new();
        let mut unfinished = 0;
        let mut games: Vec<Play> = Vec::new();
        for play in theirs.games.iter().flat_map(Play::restore) {
            // Of two games for one document, the later must win, as on a second import.
            match games.iter_mut().find(|other| shares_document(other, &play)) {
                Some(other) if other.label.at < play.label.at => *other = play,
                Some(_) => {}
                None => games.push(play),
            }
        }
        for play in games.iter().filter(|play| self.is_news(play, [&ours, &records])) {
            unfinished += usize::from(play.outcome().is_none());
            documents.push(game_document(play));
        }
        // Settings that the player has changed here are theirs to keep.
        let untouched = self.settings() == Settings::default();
        let settings = theirs.settings.filter(|&theirs| untouched && theirs != Settings::default());
        documents.extend(settings.map(|settings| (SETTINGS.into(), settings_json(settings))));
        let summary = format!(
            "Imported {} and {}{}.",
            count(records.len(), "new result"),
            count(unfinished, "unfinished game"),
            if settings.is_some() { ", with the settings" } else { "" },
        );
        documents
            .extend(records.chunks(MOST_IN_A_DOCUMENT).map(|some| records_document(ARCHIVE, some)));
        self.shelf.put_all(documents).map_err(refused)?;
        Ok(summary)
    }

    /// Whether `play` is further on than anything known here.
    fn is_news(&mut self, play: &Play, records: [&[Record]; 2]) -> bool {
        let label = play.label;
        if play.outcome().is_some() {
            return self.last_finished(label.kind()).is_none_or(|ours| ours.label.at < label.at);
        }
        let ends_it = |record: &Record| record.code == label.code && record.at >= label.at;
        !records.iter().any(|records| records.iter().any(ends_it))
            && self.unfinished(label.code).is_none_or(|ours| ours.moves() < play.moves())
    }
}

fn shares_document(one: &Play, other: &Play) -> bool {
    match (one.outcome(), other.outcome()) {
        (None, None) => one.label.code == other.label.code,
        (Some(_), Some(_)) => one.label.kind() == other.label.kind(),
        _ => false,
    }
}
