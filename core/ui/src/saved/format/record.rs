//! The record of a finished game, as it is stored.

use std::rc::Rc;

use matchpair_core::{Dare, Date};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

use super::fields::{Object, Whole, json};
use super::flaw::Problem;
use super::game::DareText;
use super::identity;
use crate::model::{End, Lapses, Play, Record};
use crate::modes;

/// The order of the fields must not change, as a stored record is named by a hash of its text.
/// The skipped fields are read by [`identity`].
#[serde_as]
#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct StoredRecord {
    #[serde(skip_deserializing)]
    kind: Option<String>,
    #[serde(skip_deserializing)]
    code: String,
    #[serde_as(as = "Option<Whole>")]
    at: Option<u64>,
    #[serde(skip_deserializing)]
    end: Option<End>,
    #[serde_as(as = "Option<Whole>")]
    score: Option<u64>,
    #[serde_as(as = "Option<Whole>")]
    skill: Option<u64>,
    assisted: Option<bool>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    daily: Option<Date>,
    #[serde_as(as = "Option<Whole>")]
    began: Option<u64>,
    replay: Option<bool>,
    uncounted: Option<bool>,
    played: Option<String>,
    opponent_starts: Option<bool>,
    #[serde_as(as = "Option<DareText>")]
    dare: Option<Dare>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    lapses: Option<Lapses>,
}

pub(super) fn read(raw: &RawValue) -> Result<Record, Problem> {
    let object = Object::of(raw)?;
    let (deal, end) = identity::read(&object)?;
    let stored: StoredRecord = object.read()?;
    let StoredRecord { at, score, skill, assisted, daily, began, replay, uncounted, dare, .. } =
        stored;
    let at = at.ok_or(Problem::Missing("at"))?;
    let end = end.ok_or(Problem::Missing("end"))?;
    let score = u16::try_from(score.ok_or(Problem::Missing("score"))?).ok();
    let scores = modes::rulebook(deal.variant).scores(end).ok_or_else(|| Problem::wrong("end"))?;
    let score = score.filter(|&score| scores.contains(&score.into()));
    let score = score.ok_or_else(|| Problem::wrong("score"))?;
    if skill > Some(100) {
        return Err(Problem::wrong("skill"));
    }
    let skill = skill.map(|skill| skill as u8);
    let [assisted, replay, uncounted] = [assisted, replay, uncounted].map(|it| it == Some(true));
    let opponent_starts = stored.opponent_starts == Some(true);
    let play = stored.played.map(|packed| Rc::new(Play { packed, opponent_starts, dare }));
    Ok(Record {
        deal,
        began,
        at,
        end,
        score,
        daily,
        replay,
        skill,
        assisted,
        uncounted,
        play,
        lapses: stored.lapses,
    })
}

pub(super) fn write(record: &Record) -> String {
    let play = record.play.as_deref();
    json(&StoredRecord {
        kind: identity::kind(record.deal),
        code: record.deal.code().to_string(),
        at: Some(record.at),
        end: Some(record.end),
        score: Some(record.score.into()),
        skill: record.skill.map(u64::from),
        assisted: record.assisted.then_some(true),
        daily: record.daily,
        began: record.began,
        replay: record.replay.then_some(true),
        uncounted: record.uncounted.then_some(true),
        played: play.map(|play| play.packed.clone()),
        opponent_starts: play.and_then(|play| play.opponent_starts.then_some(true)),
        dare: play.and_then(|play| play.dare),
        lapses: record.lapses.clone(),
    })
}
