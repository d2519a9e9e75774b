//! Which document holds what.
//!
//! There are no locks. Each unfinished game has a document to itself, and a document of records is
//! named for its content and never changed, so two writers cannot drop each other's results.

use matchpair_core::GameCode;

use super::document::Document;
use super::game::SavedGame;
use super::record::Record;
use super::record::merge_copies;
use super::settings::Settings;
use super::store::Shelf;
use crate::host::{GameKind, RuleFlags, Storage};

pub(super) const SETTINGS: &str = "settings";
const PLAYING: &str = "playing";
/// One record to a document, until there are enough to bundle into the archive.
const RECENT: &str = "recent";
pub(super) const ARCHIVE: &str = "archive";
const BUNDLE: usize = 32;

/// What the library needs to know of the games, whose rules are above it.
#[derive(Clone, Copy)]
pub(crate) struct Referee {
    /// Says what is wrong, if the rules would not lead to this game.
    pub(crate) check: fn(&SavedGame) -> Result<(), String>,
    pub(crate) skill: fn(&SavedGame) -> Option<u8>,
}

pub(crate) struct Library {
    pub(crate) shelf: Shelf,
    has_settings: bool,
}

impl Library {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>, referee: Referee) -> Self {
        Self { shelf: Shelf::new(storage, referee.check), has_settings: false }
    }

    /// What the player should be told about their data.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.shelf.notices)
    }

    pub(crate) fn settings(&mut self) -> Settings {
        let settings = self.shelf.get(SETTINGS).and_then(|document| document.settings);
        self.has_settings = settings.is_some();
        settings.unwrap_or_default()
    }

    pub(crate) fn change_settings(&mut self, change: RuleFlags) {
        let settings = self.settings().with(change);
        self.save_settings(settings);
    }

    fn save_settings(&mut self, settings: Settings) {
        self.shelf.put(SETTINGS, settings_json(settings));
        self.has_settings = true;
    }

    pub(crate) fn unfinished(&mut self, code: GameCode) -> Option<SavedGame> {
        self.game(&playing_name(code)).filter(|play| play.code == code && play.end.is_none())
    }

    /// The unfinished games whose codes are `wanted`, the most recently played first.
    pub(crate) fn all_unfinished(&mut self, wanted: &dyn Fn(GameCode) -> bool) -> Vec<SavedGame> {
        let mut plays: Vec<SavedGame> = Vec::new();
        for name in self.shelf.list(PLAYING) {
            let code = name.get(PLAYING.len() + 1..).and_then(|code| code.parse().ok());
            if let Some(play) = code.filter(|&code| wanted(code)).and_then(|c| self.unfinished(c)) {
                let order = |play: &SavedGame| (play.at, play.code);
                plays.insert(plays.partition_point(|later| order(later) > order(&play)), play);
            }
        }
        plays
    }

    pub(crate) fn last_finished(&mut self, kind: GameKind) -> Option<SavedGame> {
        self.game(last_name(kind)).filter(|play| play.end.is_some())
    }

    pub(crate) fn save(&mut self, play: &SavedGame, record: Option<Record>) {
        // Start-up reads only the settings, so they must exist to show the data's version.
        if !self.has_settings {
            let settings = self.settings();
            self.save_settings(settings);
        }
        let (name, json) = game_document(play);
        let Some(record) = record else { return self.shelf.put(&name, json) };
        self.bundle();
        self.add_records(RECENT, &[record]);
        self.shelf.put(&name, json);
        self.discard_unfinished(play.code);
    }

    pub(crate) fn discard_unfinished(&mut self, code: GameCode) {
        self.shelf.remove(&playing_name(code));
    }

    pub(crate) fn add_skill(&mut self, record: Record, skill: u8) {
        self.add_records(RECENT, &[Record { skill: Some(skill), ..record }]);
        self.shelf.remove(&records_document(RECENT, &[record]).0);
    }

    /// Every record, oldest first.
    pub(crate) fn records(&mut self) -> Vec<Record> {
        // In this order, a record that another writer bundles meanwhile is read at least once.
        let mut records = self.records_in(RECENT).1;
        records.append(&mut self.records_in(ARCHIVE).1);
        tidy(records)
    }

    /// Forgets every result. Settings and unfinished games stay.
    pub(crate) fn reset(&mut self) {
        for folder in [RECENT, ARCHIVE] {
            self.shelf.list(folder).iter().for_each(|name| self.shelf.discard(name));
        }
        for kind in GameKind::ALL {
            self.shelf.discard(last_name(kind));
        }
    }

    fn game(&mut self, name: &str) -> Option<SavedGame> {
        self.shelf.get(name)?.games.pop()
    }

    fn add_records(&mut self, folder: &str, records: &[Record]) {
        let (name, json) = records_document(folder, records);
        self.shelf.put(&name, json);
    }

    /// The names of the documents that could be read, and their records.
    fn records_in(&mut self, folder: &str) -> (Vec<String>, Vec<Record>) {
        let (mut names, mut records) = (self.shelf.list(folder), Vec::new());
        names.retain(|name| {
            self.shelf.get(name).map(|found| records.extend(found.records)).is_some()
        });
        (names, records)
    }

    fn bundle(&mut self) {
        if self.shelf.list(RECENT).len() >= BUNDLE {
            let (names, records) = self.records_in(RECENT);
            self.add_records(ARCHIVE, &tidy(records));
            names.iter().for_each(|name| self.shelf.remove(name));
        }
    }
}

/// Sorts records by time, and keeps one of each game: the one with its skill, if there are two.
pub(super) fn tidy(mut records: Vec<Record>) -> Vec<Record> {
    merge_copies(&mut records);
    records.sort_by_key(|record| record.at);
    records
}

fn playing_name(code: GameCode) -> String {
    format!("{PLAYING}/{code}")
}

fn last_name(kind: GameKind) -> &'static str {
    ["last-pairs", "last-baseball"][kind as usize]
}

pub(super) fn settings_json(settings: Settings) -> String {
    Document { settings: Some(settings), ..Document::default() }.to_json()
}

/// The name and text of the document that holds `play`.
pub(super) fn game_document(play: &SavedGame) -> (String, String) {
    let name = match play.end {
        Some(_) => last_name(play.game_kind()).into(),
        None => playing_name(play.code),
    };
    (name, Document { games: vec![play.clone()], ..Document::default() }.to_json())
}

/// The name and text of a document in `folder` that holds `records`.
pub(super) fn records_document(folder: &str, records: &[Record]) -> (String, String) {
    let json = Document { records: records.into(), ..Document::default() }.to_json();
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    (format!("{folder}/{}", json.bytes().fold(0xcbf2_9ce4_8422_2325, fnv)), json)
}
