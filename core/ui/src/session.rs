//! What all screens share: the settings, the saved data, and what there is to tell the player.

use matchpair_core::{Seed, Seeds};

use crate::host::{Abilities, Calendar, Effect, RuleFlags, Setup};
use crate::saved::game::SavedGame;
use crate::saved::library::{Library, Referee};
use crate::saved::record::Record;
use crate::saved::settings::Settings;
use crate::view::line::Line;
use crate::view::span::Role;
use crate::view::text::harmless;

pub(crate) struct Session {
    pub(crate) host: Abilities,
    pub(crate) calendar: Box<dyn Calendar>,
    /// What is saved, under this run's flags.
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    /// What happened during the current input, to be shown under the prompt and announced.
    pub(crate) remarks: Vec<Line>,
    pub(crate) effect: Option<Effect>,
    flags: RuleFlags,
    seeds: Seeds,
    latest_stamp: u64,
    referee: Referee,
    /// Finished games whose skill is judged once their result is on the screen.
    unjudged: Vec<(SavedGame, Record)>,
}

impl Session {
    pub(crate) fn new(setup: Setup, referee: Referee) -> Self {
        let mut library = Library::new(setup.storage, referee);
        Self {
            host: Abilities::of(setup.front_end),
            calendar: setup.calendar,
            settings: library.settings().with(setup.flags),
            library,
            remarks: Vec::new(),
            effect: None,
            flags: setup.flags,
            seeds: Seeds::new(setup.seed),
            latest_stamp: 0,
            referee,
            unjudged: Vec::new(),
        }
    }

    pub(crate) fn say(&mut self, role: Role, text: &str) {
        self.remarks.push(Line::new(role, harmless(text)));
    }

    pub(crate) fn reload_settings(&mut self) {
        self.settings = self.library.settings().with(self.flags);
    }

    /// A setting that the player changes is saved, and no longer follows its flag.
    pub(crate) fn change_settings(&mut self, change: RuleFlags) {
        self.flags = self.flags.without(change);
        self.library.change_settings(change);
        self.reload_settings();
    }

    pub(crate) fn next_seed(&mut self) -> Seed {
        self.seeds.draw()
    }

    /// The time, but never the same twice, as records are ordered by it.
    pub(crate) fn stamp(&mut self) -> u64 {
        self.latest_stamp = self.calendar.unix_ms().max(self.latest_stamp + 1);
        self.latest_stamp
    }

    /// Saves a game as unfinished or, with its `score`, as a result if it has ended.
    pub(crate) fn save(&mut self, game: &mut SavedGame, score: usize) {
        game.at = self.stamp();
        let record = Record::of(game, score);
        self.library.save(game, record);
        self.unjudged.extend(record.map(|record| (game.clone(), record)));
    }

    pub(crate) fn has_unjudged(&self) -> bool {
        !self.unjudged.is_empty()
    }

    pub(crate) fn judge(&mut self) {
        for (game, record) in std::mem::take(&mut self.unjudged) {
            if let Some(skill) = (self.referee.skill)(&game) {
                self.library.add_skill(record, skill);
            }
        }
    }
}
