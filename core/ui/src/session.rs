//! What all screens share: the settings, the saved data, and what there is to tell the player.

use matchpair_core::{GameCode, GameRules, Seeds};

use crate::play::{Origin, Play, Record, Settings};
use crate::saved::library::Library;
use crate::view::line::Line;
use crate::view::text::harmless;
use crate::{Calendar, Effect, FrontEnd, Role, RuleFlags, Storage};

pub(crate) struct Session {
    pub(crate) front_end: FrontEnd,
    pub(crate) calendar: Box<dyn Calendar>,
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    /// What happened during the current input, to be shown under the prompt and announced.
    pub(crate) remarks: Vec<Line>,
    pub(crate) effect: Option<Effect>,
    seeds: Seeds,
    latest_stamp: u64,
    /// Finished games whose skill is judged once their result is on the screen.
    unjudged: Vec<Play>,
}

impl Session {
    pub(crate) fn new(
        front_end: FrontEnd,
        seed: u64,
        calendar: Box<dyn Calendar>,
        storage: Option<Box<dyn Storage>>,
        flags: RuleFlags,
    ) -> Self {
        let mut library = Library::new(storage);
        let settings = library.settings().with(flags);
        Self {
            front_end,
            calendar,
            settings,
            library,
            remarks: Vec::new(),
            effect: None,
            seeds: Seeds::new(seed),
            latest_stamp: 0,
            unjudged: Vec::new(),
        }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.front_end == FrontEnd::Plain
    }

    pub(crate) fn is_browser(&self) -> bool {
        matches!(self.front_end, FrontEnd::Browser { .. })
    }

    pub(crate) fn say(&mut self, role: Role, text: &str) {
        self.remarks.push(Line::new(role, harmless(text)));
    }

    /// Changes the saved settings in the same way, so that this run's flags are not saved too.
    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        let mut saved = self.library.settings();
        change(&mut saved);
        self.library.save_settings(saved);
    }

    pub(crate) fn deal(&mut self, rules: GameRules) -> Play {
        Play::new(GameCode { rules, seed: self.seeds.draw() }, Origin::Menu)
    }

    /// Saves a game as unfinished, or as a result if it has ended.
    pub(crate) fn save(&mut self, mut play: Play) {
        // Records are ordered by their stamps, so no two may share one.
        self.latest_stamp = self.calendar.unix_ms().max(self.latest_stamp + 1);
        play.label.at = self.latest_stamp;
        self.library.save_play(&play);
        if play.outcome().is_some() {
            self.unjudged.push(play);
        }
    }

    pub(crate) fn has_unjudged(&self) -> bool {
        !self.unjudged.is_empty()
    }

    pub(crate) fn judge(&mut self) {
        for play in std::mem::take(&mut self.unjudged) {
            if let (Some(record), Some(skill)) = (play.record(), play.skill()) {
                self.library.add_skill(record, skill);
            }
        }
    }

    /// Every record, oldest first, with its skill.
    pub(crate) fn judged_records(&mut self) -> Vec<Record> {
        self.judge();
        self.library.records()
    }
}
