//! Practise my mistakes: positions from recent games in which the player made a costly pitch.

use matchpair_core::Seeds;

use super::retry;
use crate::blocks::Block;
use crate::contract::Position;
use crate::model::{Lapse, Record};
use crate::modes;
use crate::route::Route;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Report, Screen};

const MOST_DEALT: usize = 5;
const RECENT_GAMES: usize = 20;

pub(crate) fn offer() -> Offer {
    Offer::new(Key::new("M", "mistakes"), say!(practise_mistakes), Route::Practice)
}

/// Deals the latest mistakes, each with its digits and places shuffled.
pub(crate) fn open(session: &mut Session) -> Box<dyn Screen> {
    session.judge();
    let (records, unfinished) = (session.saved.records(), session.saved.unfinished());
    // A game that is being played again has the same secret, which its old clues would give away.
    let is_over = |record: &&Record| unfinished.iter().all(|game| game.deal != record.deal);
    let judged = records.history().into_iter().filter(|it| it.lapses.is_some()).filter(is_over);
    // These seeds are not the run's own, so that practice does not change what is dealt next.
    let mut seeds = Seeds::new(session.calendar.unix_ms());
    let disguised = |it: Position| Position { clues: it.clues.disguised(seeds.draw()), ..it };
    let recent = judged.rev().take(RECENT_GAMES).filter_map(mistakes).flatten();
    let positions = Vec::from_iter(recent.take(MOST_DEALT).map(disguised));
    if positions.is_empty() {
        return Report::open(say!(practise_mistakes), vec![Block::text(say!(no_mistakes_yet))]);
    }
    retry::open(positions)
}

fn mistakes(record: &Record) -> Option<Vec<Position>> {
    let game = modes::restore(&record.with_moves()?).ok()?;
    let costly = record.lapses.as_ref()?.0.iter().enumerate().filter(|(_, it)| **it != Lapse::None);
    let positions = costly.filter_map(|(index, _)| game.reviewer()?.position(index));
    Some(positions.filter(|position| !position.clues.is_won()).collect())
}
