//! Export and import: all of a player's data as one file.

use super::document::Document;
use super::game::SavedGame;
use super::library::Library;
use super::library::{ARCHIVE, SETTINGS, game_document, records_document, settings_json, tidy};
use super::record::Record;
use super::settings::Settings;
use crate::host::GameKind;
use crate::words::count;

/// Reading a document takes several times its size in memory.
const MOST_IN_A_DOCUMENT: usize = 500;

impl Library {
    pub(crate) fn export(&mut self) -> String {
        let mut games = self.all_unfinished(&|_| true);
        games.extend(GameKind::ALL.into_iter().filter_map(|kind| self.last_finished(kind)));
        let (settings, games) = (Some(self.settings()), games);
        Document { settings, games, records: self.records(), ..Document::default() }.to_json()
    }

    pub(crate) fn import(&mut self, file: &[u8]) -> Result<String, String> {
        let refused = |reason: String| format!("Nothing was imported: {reason}.");
        let theirs = self.shelf.checked(file).map_err(|error| refused(error.to_string()))?;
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
        let mut games: Vec<SavedGame> = Vec::new();
        for play in theirs.games {
            // Of two games for one document, the later must win, as on a second import.
            match games.iter_mut().find(|other| shares_document(other, &play)) {
                Some(other) if other.at < play.at => *other = play,
                Some(_) => {}
                None => games.push(play),
            }
        }
        for play in games.iter().filter(|play| self.is_news(play, [&ours, &records])) {
            unfinished += usize::from(play.end.is_none());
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
    fn is_news(&mut self, play: &SavedGame, records: [&[Record]; 2]) -> bool {
        let label = play;
        if play.end.is_some() {
            return self.last_finished(label.game_kind()).is_none_or(|ours| ours.at < label.at);
        }
        let ends_it = |record: &Record| record.code == label.code && record.at >= label.at;
        !records.iter().any(|records| records.iter().any(ends_it))
            && self.unfinished(label.code).is_none_or(|ours| ours.moves.len() < play.moves.len())
    }
}

fn shares_document(one: &SavedGame, other: &SavedGame) -> bool {
    match (one.end, other.end) {
        (None, None) => one.code == other.code,
        (Some(_), Some(_)) => one.game_kind() == other.game_kind(),
        _ => false,
    }
}
