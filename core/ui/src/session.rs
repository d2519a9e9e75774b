//! What all screens share: the settings, the saved data, and what there is to tell the player.

use matchpair_core::{Dare, Seeds};

use crate::blocks::{Line, Remark, Role, harmless};
use crate::contract::Rating;
use crate::host::{Abilities, Calendar, Effect, RuleFlags, Setup};
use crate::model::{Attempt, Record, Settings};
use crate::modes;
use crate::parts::baseball::guess_my_number::GuessMyNumber;
use crate::saved::data::SavedData;
use crate::saved::merge::attempt::Update;
use crate::words::{Language, Words};

/// A wrong clock must not give a time stamp that the saved format cannot hold. This limit is in the
/// year 10889.
const LATEST_STAMP: u64 = 1 << 48;

pub(crate) struct Session {
    pub(crate) host: Abilities,
    pub(crate) calendar: Box<dyn Calendar>,
    /// The saved settings, with this run's flags applied over them.
    pub(crate) settings: Settings,
    pub(crate) saved: SavedData,
    /// The language of the screens. It is settled at the start, and a change in another window does
    /// not alter it.
    pub(crate) language: Language,
    pub(crate) draws_only_english: bool,
    /// What happened during the current input, to be shown under the prompt and announced.
    pub(crate) remarks: Vec<Remark>,
    pub(crate) effect: Option<Effect>,
    /// The game of Guess my number that the player last went back from, unless it was over.
    pub(crate) guess_my_number: Option<GuessMyNumber>,
    /// The text of the puzzle that was last in Solve a puzzle.
    pub(crate) puzzle: String,
    flags: RuleFlags,
    pub(crate) seeds: Seeds,
    latest_stamp: u64,
    /// Finished games whose skill is judged once their result is on the screen.
    unjudged: Vec<Attempt>,
    /// The game that was judged last, with its rating.
    judged: Option<(Attempt, Option<Rating>)>,
}

impl Session {
    pub(crate) fn new(setup: Setup) -> Self {
        // Settings that cannot be read name no language, so that is told in this one.
        let _language =
            setup.flags.language.or(setup.system_language).unwrap_or_default().activate();
        let mut saved = SavedData::new(setup.storage);
        let settings = saved.settings().with(setup.flags);
        let followed = setup.system_language.map(|system| settings.language.unwrap_or(system));
        Self {
            language: setup.flags.language.or(followed).unwrap_or_default(),
            draws_only_english: setup.draws_only_english,
            host: Abilities::of(setup.front_end),
            calendar: setup.calendar,
            settings,
            saved,
            remarks: Vec::new(),
            effect: None,
            guess_my_number: None,
            puzzle: String::new(),
            flags: setup.flags,
            seeds: Seeds::new(setup.seed),
            latest_stamp: 0,
            unjudged: Vec::new(),
            judged: None,
        }
    }

    pub(crate) fn say(&mut self, role: Role, text: impl Words) {
        self.remarks.push(Remark::News(Line::new(role, harmless(&text.words()))));
    }

    /// Tells what the screen now shows, to a player who cannot see it change.
    pub(crate) fn narrate(&mut self, text: String) {
        self.remarks.push(Remark::Narration(Line::text(text)));
    }

    /// Tells a screen reader what the scene or the prompt now says.
    pub(crate) fn cue(&mut self, text: String) {
        self.remarks.push(Remark::Cue(Line::text(text)));
    }

    pub(crate) fn speak(&mut self, language: Language) {
        self.language = language;
        language.replace_active();
    }

    pub(crate) fn reload_settings(&mut self) {
        self.settings = self.saved.settings().with(self.flags);
    }

    /// Saves a change of settings. A setting that the player changes no longer follows its flag.
    pub(crate) fn change_settings(&mut self, change: RuleFlags) {
        self.flags = self.flags.without(change);
        self.saved.change_settings(change);
        self.reload_settings();
    }

    /// Makes sure that later saves get a later time stamp than anything stored, even if the clock
    /// has gone back. That takes a few reads, so it is done as a game opens and as it ends, and not
    /// for each move.
    pub(crate) fn stamp_after_what_is_stored(&mut self) {
        self.latest_stamp = self.latest_stamp.max(self.saved.latest_stamp());
    }

    /// Saves a game. If it has ended, a record with its `score` is saved too.
    pub(crate) fn save(&mut self, game: &mut Attempt, score: usize) -> Update {
        if game.end.is_some() {
            self.stamp_after_what_is_stored();
        }
        if game.date().is_some() {
            game.origin = game.origin.as_of(self.calendar.today());
        }
        // Results are ordered by their stamps, and attempts told apart, so no two may share one.
        self.latest_stamp = self.calendar.unix_ms().min(LATEST_STAMP).max(self.latest_stamp + 1);
        game.at = self.latest_stamp;
        game.began.get_or_insert(game.at);
        if game.end.is_some() {
            self.unjudged.push(game.clone());
        }
        // Whoever chose a number can open its link too, and find it at the first pitch.
        let uncounted = game.dare == Some(Dare::Chosen) || modes::is_only_dealt(game);
        self.saved.save(game, Record::of(game, score).map(|record| Record { uncounted, ..record }))
    }

    /// Saves all that is left to save, as far as storage allows.
    pub(crate) fn finish(&mut self) {
        self.judge();
        // The host asks afterwards whether anything is still unsaved.
        let _ = self.saved.retry();
    }

    /// All of the player's data as JSON, or a sentence on why not.
    pub(crate) fn export(&mut self) -> Result<String, String> {
        self.judge();
        self.saved.export().map_err(|fault| say!(nothing_exported, fault))
    }

    pub(crate) fn has_unjudged(&self) -> bool {
        !self.unjudged.is_empty()
    }

    pub(crate) fn judge(&mut self) {
        for game in std::mem::take(&mut self.unjudged) {
            if let Some(rating) = self.rating(&game) {
                self.saved.add_skill(&game, &rating);
            }
        }
    }

    pub(crate) fn rating(&mut self, game: &Attempt) -> Option<Rating> {
        let is_it = |(judged, _): &(Attempt, _)| judged.is_copy_of(game) && judged.at == game.at;
        let judged = self.judged.take().filter(is_it);
        self.judged.insert(judged.unwrap_or_else(|| (game.clone(), modes::rating(game)))).1.clone()
    }
}
