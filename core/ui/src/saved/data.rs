//! The saved data as one run sees it: what is stored, and what storage has yet to take.
//!
//! Other windows may have used the same storage since the last input. So every change first reads
//! what is stored, and is merged with that.

use std::cmp::Reverse;
use std::rc::Rc;

use super::format::Document;
use super::format::names::{self, SETTINGS};
use super::merge::attempt::{self, Fate, Update};
use super::store::{Fault, Store, bests, dailies, playing, results, stamps};
use crate::contract::{Mode, Rating};
use crate::host::{GameKind, RuleFlags, Storage};
use crate::model::{Attempt, Days, Record, Records, Settings};
use crate::modes;

/// A change that storage has not taken yet.
enum Unsaved {
    Settings(RuleFlags),
    /// A game, with its record if it is finished.
    Game(Attempt, Option<Record>),
    Discard(Attempt),
    /// A record as it is stored, and as it is once it has been judged.
    Skill(Record, Record),
}

#[derive(Default)]
pub(crate) struct SavedData {
    pub(super) store: Store,
    unsaved: Vec<Unsaved>,
    /// Why storage refused the changes that are `unsaved`.
    fault: Option<Fault>,
    /// The settings as they were last read. This is `None` until they are known to be in storage.
    settings: Option<Settings>,
    /// The results that this run has stored, which may be given their skill.
    finished: Vec<Record>,
    told_of_saving: bool,
    told_of_reading: bool,
}

impl SavedData {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self { store: Store::new(storage), ..Self::default() }
    }

    /// What the player should be told about their data: each failure and each recovery, once.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        let saving = self.store.frozen.clone().or(self.fault.clone());
        // While saving fails, a failure to read is not mentioned as well.
        let reading = self
            .store
            .unreadable
            .first()
            .filter(|_| saving.is_none())
            .map(|(_, fault)| fault.clone());
        let (fails_to_save, fails_to_read) = (saving.is_some(), reading.is_some());
        if fails_to_save != self.told_of_saving {
            let notice = saving.map_or(say!(saving_again), |fault| say!(not_saving, fault));
            self.store.notices.push(notice);
        }
        if fails_to_read != self.told_of_reading && !fails_to_save {
            let notice = reading.map_or(say!(readable_again), |fault| say!(unreadable, fault));
            self.store.notices.push(notice);
        }
        (self.told_of_saving, self.told_of_reading) = (fails_to_save, fails_to_read);
        self.take_damage()
    }

    /// The notices about damaged or skipped data, without those about storage failing.
    pub(crate) fn take_damage(&mut self) -> Vec<String> {
        self.store.notices.dedup();
        std::mem::take(&mut self.store.notices)
    }

    pub(crate) fn settings(&mut self) -> Settings {
        self.settings = self.store.settings().unwrap_or(self.settings);
        let changed = |settings: Settings, change: &Unsaved| match change {
            Unsaved::Settings(change) => settings.with(*change),
            _ => settings,
        };
        self.unsaved.iter().fold(self.settings.unwrap_or_default(), changed)
    }

    pub(crate) fn change_settings(&mut self, change: RuleFlags) {
        self.apply(Unsaved::Settings(change));
    }

    /// The unfinished games, the most recently played first. Resume one through [`Self::resume`].
    pub(crate) fn unfinished(&mut self) -> Vec<Attempt> {
        let mut games = playing::list(&mut self.store);
        for change in &self.unsaved {
            if let Unsaved::Game(game, _) | Unsaved::Discard(game) = change {
                games.retain(|stored| !stored.is_copy_of(game));
            }
        }
        games.extend(self.unsaved_games().filter(|game| game.end.is_none()).cloned());
        games.sort_unstable_by_key(|game| Reverse((game.at, game.deal)));
        games
    }

    /// Checks a game that [`Self::unfinished`] listed, so that it can be played. `None` if it turns
    /// out to be damaged or to have ended.
    pub(crate) fn resume(&mut self, listed: Attempt) -> Option<Attempt> {
        let mut game = if self.is_unsaved(&listed) {
            listed
        } else {
            playing::read(&mut self.store, listed.deal).ok()??
        };
        match attempt::fate(&game, None, &self.records()) {
            Fate::NotStored { played_before: true } => game.replay = true,
            // It was a replay, but the earlier result has since been reset. So it now counts as a
            // first attempt, provided that this can be saved.
            Fate::NotStored { .. } if game.replay && self.store.unreadable.is_empty() => {
                let counted = Document::of_game(Attempt { replay: false, ..game.clone() });
                game.replay = self.store.write(&names::playing(game.deal), &counted).is_err();
            }
            Fate::NotStored { .. } => {}
            _ => {
                self.discard(game);
                return None;
            }
        }
        game.began = Some(game.began());
        Some(game)
    }

    pub(crate) fn update_of(&mut self, ours: &Attempt) -> Update {
        if self.is_unsaved(ours) {
            return Update::None;
        }
        match attempt::look_up(&mut self.store, ours) {
            Ok(Fate::Finished(record)) => Update::Ended(record.end),
            // If the stored copy is behind ours, nothing need be done: our next save brings it up
            // to date.
            Ok(Fate::UnderWay(theirs)) if theirs != *ours && !ours.is_ahead_of(&theirs) => {
                Update::MovedOn(Box::new(Attempt { began: theirs.began.or(ours.began), ..theirs }))
            }
            _ => Update::None,
        }
    }

    /// Saves a game, with its record if it is finished. If the stored copy has had a hint or is a
    /// replay, `game` is marked so too.
    pub(crate) fn save(&mut self, game: &mut Attempt, mut record: Option<Record>) -> Update {
        self.forget_unsaved(game);
        // No record can know of a game that has only just begun, so they need not be read.
        let is_new = game.at == game.began();
        let update = self.store_game(game, &mut record, is_new);
        self.conclude(Unsaved::Game(game.clone(), record), update.as_ref().err());
        update.unwrap_or(Update::None)
    }

    /// Forgets a game that has not begun, or that has a result already.
    pub(crate) fn discard(&mut self, game: Attempt) {
        self.forget_unsaved(&game);
        self.apply(Unsaved::Discard(game));
    }

    pub(crate) fn last_finished(&mut self, mode: &Mode) -> Option<Attempt> {
        let is_wanted = |game: &Attempt| {
            // Older saved data can have a result for a duel that was only set up.
            game.end.is_some() && mode.has(game.deal.variant) && !modes::is_only_set_up(game)
        };
        let unsaved = self.unsaved_games().filter(|game| is_wanted(game)).last().cloned();
        unsaved.or_else(|| {
            self.store.read_game(&names::last(mode)).ok()??.games.pop().filter(is_wanted)
        })
    }

    /// The mode's last finished game. It is quicker than [`Self::last_finished`], as the moves are not
    /// played again to check them.
    pub(crate) fn last_unchecked(&mut self, mode: &Mode) -> Option<Attempt> {
        let is_wanted = |game: &&Attempt| game.end.is_some() && mode.has(game.deal.variant);
        let unsaved = self.unsaved_games().filter(is_wanted).last().cloned();
        unsaved.or_else(|| self.store.read(&names::last(mode)).ok()??.games.pop())
    }

    /// The game that was finished last in any of the `wanted` modes.
    pub(crate) fn latest_finished(&mut self, wanted: impl Fn(&Mode) -> bool) -> Option<Attempt> {
        let modes = modes::ALL.iter().filter(|mode| wanted(mode));
        let latest =
            modes.filter_map(|mode| self.last_unchecked(mode)).max_by_key(|game| game.at)?;
        self.last_finished(modes::of(latest.deal.variant))
    }

    /// Which of the two games was played most recently, if either has been.
    pub(crate) fn last_played(&mut self) -> Option<GameKind> {
        let mut games = stamps::latest_games(&mut self.store);
        games.extend(self.unsaved_games().cloned());
        games.iter().max_by_key(|game| game.at).map(|game| modes::of(game.deal.variant).game)
    }

    pub(crate) fn latest_stamp(&mut self) -> u64 {
        stamps::latest(&mut self.store)
    }

    pub(crate) fn has_had_a_clock(&mut self, mode: &Mode) -> bool {
        matches!(self.store.read(names::HAD_A_CLOCK), Ok(Some(_)))
            || self.last_finished(mode).is_some_and(|game| game.time_left_ms.is_some())
    }

    /// The game that a `record` came from, if its moves were kept.
    pub(crate) fn game_of(&mut self, record: &Record) -> Option<Attempt> {
        let last = self.last_finished(modes::of(record.deal.variant));
        let last = last.filter(|game| (game.deal, game.at) == (record.deal, record.at));
        let game =
            last.or_else(|| record.with_moves().filter(|game| modes::restore(game).is_ok()))?;
        Some(Attempt { assisted: record.assisted, ..game })
    }

    pub(crate) fn add_skill(&mut self, game: &Attempt, rating: &Rating) {
        let judged = |record: &Record| Record {
            skill: Some(rating.skill),
            lapses: rating.lapses.clone(),
            ..record.clone()
        };
        for change in &mut self.unsaved {
            if let Unsaved::Game(_, Some(record)) = change
                && record.ends(game)
            {
                *record = judged(record);
            }
        }
        if let Some(index) = self.finished.iter().position(|record| record.ends(game)) {
            let record = self.finished.swap_remove(index);
            self.apply(Unsaved::Skill(record.clone(), judged(&record)));
        }
    }

    /// Every record that can be read. With many this is slow, so menus and moves do without it.
    pub(crate) fn records(&mut self) -> Rc<Records> {
        let (records, _) = results::records(&mut self.store);
        if self.unsaved.is_empty() {
            records
        } else {
            Rc::new(self.with_unsaved(Rc::unwrap_or_clone(records)))
        }
    }

    /// How the mode's daily puzzles went: from their summary or, if that is absent, the records.
    pub(crate) fn days(&mut self, mode: &Mode) -> Days {
        let Ok(Some(Document { days: Some(mut days), .. })) = self.store.read(&names::days(mode))
        else {
            return dailies::days_in(&self.records(), mode);
        };
        self.unsaved_records()
            .filter(|record| mode.has(record.deal.variant))
            .for_each(|record| days.add(&record));
        days
    }

    /// The score that an `attempt` beat, if it is the personal best under its rules.
    pub(crate) fn best_beaten_by(&mut self, attempt: &Attempt) -> Option<u16> {
        let mut bests = match self.store.read(names::BESTS) {
            Ok(Some(summary)) if self.unsaved.is_empty() => summary.records,
            _ => bests::among(&self.records()),
        };
        bests.retain(|best| {
            modes::group_of(best.deal.variant) == modes::group_of(attempt.deal.variant)
        });
        let [beaten, best] = bests.last_chunk()?;
        best.ends(attempt).then_some(beaten.score)
    }

    /// Forgets every result. Settings and unfinished games stay.
    pub(crate) fn reset(&mut self) -> Result<(), Fault> {
        self.must_be_kept()?;
        // The reset comes before any retry of unsaved changes, because it is how the player makes
        // room in full storage.
        results::reset(&mut self.store)?;
        self.unsaved.retain(|change| !matches!(change, Unsaved::Skill(..)));
        for change in &mut self.unsaved {
            if let Unsaved::Game(game, Some(_)) = change {
                *change = Unsaved::Discard(game.clone());
            }
        }
        self.retry()
    }

    /// Whether anything outlasts this run. A run with a seed keeps its data only in memory.
    pub(crate) fn is_kept(&self) -> bool {
        self.store.is_kept()
    }

    /// Lets other windows use the storage, once an input has been dealt with.
    pub(crate) fn release(&self) {
        self.store.release();
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Offers storage all that it has refused, and says why if some is still unsaved.
    pub(crate) fn retry(&mut self) -> Result<(), Fault> {
        self.fault = None;
        for change in std::mem::take(&mut self.unsaved) {
            self.apply(change);
        }
        self.store.frozen.clone().or(self.fault.clone()).map_or(Ok(()), Err)
    }

    pub(super) fn must_be_kept(&self) -> Result<(), Fault> {
        if self.store.is_kept() { Ok(()) } else { Err(Fault::Seeded) }
    }

    pub(super) fn with_unsaved(&self, records: Records) -> Records {
        Records::new(records.into_vec().into_iter().chain(self.unsaved_records()).collect())
    }

    fn unsaved_records(&self) -> impl Iterator<Item = Record> {
        self.unsaved.iter().filter_map(|change| match change {
            Unsaved::Game(_, record) => record.clone(),
            Unsaved::Skill(_, judged) => Some(judged.clone()),
            _ => None,
        })
    }

    fn unsaved_games(&self) -> impl Iterator<Item = &Attempt> {
        self.unsaved.iter().filter_map(|change| match change {
            Unsaved::Game(game, _) => Some(game),
            _ => None,
        })
    }

    fn is_unsaved(&self, game: &Attempt) -> bool {
        self.unsaved_games().any(|unsaved| unsaved.is_copy_of(game))
    }

    fn forget_unsaved(&mut self, game: &Attempt) {
        self.unsaved
            .retain(|change| !matches!(change, Unsaved::Game(old, _) if old.is_copy_of(game)));
    }

    fn apply(&mut self, mut change: Unsaved) {
        let outcome = self.store_change(&mut change);
        self.conclude(change, outcome.as_ref().err());
    }

    fn conclude(&mut self, change: Unsaved, fault: Option<&Fault>) {
        if fault.is_some() {
            self.unsaved.push(change);
        }
        if fault.is_some() || self.unsaved.is_empty() {
            self.fault = fault.cloned();
        }
    }

    fn store_change(&mut self, change: &mut Unsaved) -> Result<(), Fault> {
        match change {
            Unsaved::Settings(change) => {
                // An earlier change that is still waiting must not undo this one later.
                for earlier in &mut self.unsaved {
                    if let Unsaved::Settings(earlier) = earlier {
                        *earlier = earlier.without(*change);
                    }
                }
                self.store_settings(*change)
            }
            Unsaved::Game(game, record) => {
                if !matches!(self.store_game(game, record, false)?, Update::None) {
                    self.store.notices.push(say!(overtaken));
                }
                Ok(())
            }
            Unsaved::Discard(game) => match playing::read(&mut self.store, game.deal)? {
                Some(stored)
                    if stored.is_copy_of(game) && game.moves.starts_with(&stored.moves) =>
                {
                    self.store.remove(&names::playing(game.deal))
                }
                _ => Ok(()),
            },
            Unsaved::Skill(record, judged) => {
                results::improve(&mut self.store, record.clone(), judged.clone())
            }
        }
    }

    fn store_settings(&mut self, change: RuleFlags) -> Result<(), Fault> {
        let stored = self.store.settings()?;
        let settings = Some(stored.unwrap_or_default().with(change));
        if settings != stored {
            self.store.write(SETTINGS, &Document { settings, ..Document::default() })?;
        }
        self.settings = settings;
        Ok(())
    }

    fn store_game(
        &mut self,
        game: &mut Attempt,
        record: &mut Option<Record>,
        is_new: bool,
    ) -> Result<Update, Fault> {
        // Every version of the program reads the settings as it starts. So they are written before
        // the first game, to show at once which version of the format is here. If they cannot be
        // read, they must already exist.
        if self.settings.is_none() && self.store.read(SETTINGS).is_ok() {
            self.store_settings(RuleFlags::default())?;
        }
        let stored = if is_new {
            attempt::fate(game, playing::read(&mut self.store, game.deal)?, &Records::default())
        } else {
            attempt::look_up(&mut self.store, game)?
        };
        let update = attempt::merge(&mut self.store, stored, game, record)?;
        if let (Update::None, Some(record @ Record { skill: None, .. })) = (&update, record.clone())
        {
            self.finished.push(record);
        }
        Ok(update)
    }
}
