//! Locks: a few clues, one number that fits, and one answer. Its score is the answers given.

mod coach;
mod game;
mod help;

use std::ops::RangeInclusive;

use matchpair_core::baseball::LockGrade;
use matchpair_core::{GameCode, GameRules, Seed};

use crate::contract::{
    Choice, Counting, Daily, Entrance, Game, Help, Lobby, MenuLink, Mode, ReadRecords,
    ResultAction, Results, Rulebook, SavedAs, Suggestion, Target,
};
use crate::host::GameKind;
use crate::model::{Attempt, End, Records, SOLO, Settings, Variant};
use crate::typing::Key;

const KEY: Key = Key::new("L", "locks");
/// After this many locks in a row are solved without a hint, the next grade is suggested.
const RUN_TO_MOVE_UP: usize = 3;

pub(super) const MODE: Mode = Mode {
    game: GameKind::Baseball,
    saved_as: SavedAs { letter: 'K', kinds: &[SOLO], keyword: "lock", suffix: "" },
    rulebook: |variant| Some(Box::new(grade_of(variant)?)),
    entrance: Entrance::Practice(MenuLink {
        key: KEY,
        label: || say!(locks_name),
        teaser: || say!(locks_teaser),
        lobby,
    }),
    daily: Some(Daily {
        name: || say!(lock_name),
        deal: |date| GameCode::daily_lock(date).into(),
        short_name: || say!(lock_name),
        today_key: Key::new("DL", "daily lock"),
        yesterday_key: Key::new("YL", "yesterday lock"),
        key: Key::new("L", "lock"),
        menu_key: Some(KEY),
        overdue_key: Key::new("Y", "yesterday"),
    }),
    results: Results {
        counting: Counting::Alone(None),
        actions: &[ResultAction::Explanation, ResultAction::Share, ResultAction::Statistics],
        suggestion: Some(suggestion),
    },
};

fn variant(grade: LockGrade) -> Variant {
    Variant::new(SOLO, GameRules::Lock(grade))
}

fn grade_of(variant: Variant) -> Option<LockGrade> {
    if let GameRules::Lock(grade) = variant.rules { Some(grade) } else { None }
}

fn lobby(_: Settings, records: &Records) -> Lobby {
    let choice = |grade: LockGrade| {
        let (label, asks) = (
            say!(lock_grade, grade = grade.number()),
            say!(lock_grade_asks, grade = grade.number()),
        );
        Choice::new(label, asks, Target::Play(variant(grade)))
    };
    let puzzle = Choice::new(say!(puzzle_title), say!(puzzle_teaser), Target::Puzzle);
    let latest = records.first_attempts(|variant| MODE.has(variant)).pop();
    let next = latest.and_then(|latest| next_grade(grade_of(latest.deal.variant)?, records));
    Lobby {
        intro: say!(locks_intro),
        choices: LockGrade::ALL.map(choice).into(),
        lettered: Some((Key::new("P", "puzzle"), puzzle)),
        suggested: next.map(|next| (variant(next), say!(lock_suggested))),
        explained: variant(LockGrade::ALL[0]),
    }
}

fn suggestion(attempt: &Attempt, records: ReadRecords) -> Option<Suggestion> {
    let grade = grade_of(attempt.deal.variant).filter(|_| attempt.end == Some(End::Won))?;
    let next = next_grade(grade, &records())?;
    let remark = say!(lock_move_up, run = RUN_TO_MOVE_UP, grade = next.number());
    Some(Suggestion { remark, next: Some(variant(next)), demotion: None })
}

/// The grade above, if the latest locks of this one were all solved without a hint.
fn next_grade(grade: LockGrade, records: &Records) -> Option<LockGrade> {
    let played = records.first_attempts(|played| played == variant(grade));
    let is_ready = played
        .last_chunk::<RUN_TO_MOVE_UP>()?
        .iter()
        .all(|record| record.won() && !record.assisted);
    LockGrade::new(u32::from(grade.number()) + 1).filter(|_| is_ready)
}

impl Rulebook for LockGrade {
    fn name(&self) -> String {
        say!(lock_of_grade, grade = self.number())
    }

    fn deal(&self, seed: Seed, _: bool) -> Box<dyn Game> {
        Box::new(game::LockGame::new(*self, seed))
    }

    fn is_begun_by_dealing(&self) -> bool {
        true
    }

    fn progress(&self, _: usize) -> String {
        say!(lock_progress)
    }

    fn help(&self) -> Help {
        help::of(*self)
    }

    fn scores(&self, end: End) -> Option<RangeInclusive<usize>> {
        match end {
            End::Won | End::Lost => Some(1..=1),
            End::Quit => Some(0..=0),
            End::Time | End::Draw => None,
        }
    }
}
