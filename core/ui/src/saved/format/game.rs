//! A game with all its moves, as it is stored.

use matchpair_core::baseball::{Digits, Guess};
use matchpair_core::pairs::Pos;
use matchpair_core::{Dare, Date};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_with::{DisplayFromStr, serde_as, serde_conv, skip_serializing_none};

use super::fields::{Object, Whole, json, valid};
use super::flaw::Problem;
use super::identity;
use crate::blocks::Mark;
use crate::model::{Attempt, End, GivenHint, Marks, Move, Notes, Origin, UNMARKED};

/// The skipped fields are read by [`identity`].
#[serde_as]
#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct StoredGame {
    #[serde(skip_deserializing)]
    kind: Option<String>,
    #[serde(skip_deserializing)]
    code: String,
    #[serde_as(as = "Option<OriginText>")]
    origin: Option<Origin>,
    #[serde_as(as = "Option<DareText>")]
    dare: Option<Dare>,
    #[serde_as(as = "Option<Whole>")]
    at: Option<u64>,
    #[serde_as(as = "Option<Vec<MoveText>>")]
    moves: Option<Vec<Move>>,
    #[serde_as(as = "Option<Whole>")]
    time_left_ms: Option<u64>,
    #[serde_as(as = "Option<MarksText>")]
    notes: Option<Marks>,
    #[serde_as(as = "Option<Vec<MarksText>>")]
    places: Option<Vec<Marks>>,
    #[serde_as(as = "Option<MarksText>")]
    opponent_notes: Option<Marks>,
    #[serde_as(as = "Option<Vec<MarksText>>")]
    opponent_places: Option<Vec<Marks>>,
    #[serde_as(as = "Option<Vec<HintText>>")]
    hints: Option<Vec<GivenHint>>,
    #[serde(skip_deserializing)]
    end: Option<End>,
    assisted: Option<bool>,
    /// The date of a past daily puzzle, whose `origin` is `code`. Version 1 of the format has no
    /// origin for one.
    #[serde_as(as = "Option<DisplayFromStr>")]
    past: Option<Date>,
    #[serde_as(as = "Option<Whole>")]
    began: Option<u64>,
    replay: Option<bool>,
    opponent_starts: Option<bool>,
    grid_hidden: Option<bool>,
    opponent_grid_hidden: Option<bool>,
}

serde_conv!(OriginText, Origin, write_origin, |text: String| valid(read_origin(&text)));
serde_conv!(pub(super) DareText, Dare, Dare::to_string, |text: String| valid(Dare::read(&text)));
serde_conv!(MoveText, Move, write_move, |text: String| valid(read_move(&text)));
serde_conv!(MarksText, Marks, Mark::spell, |text: String| valid(Mark::read(&text)));
serde_conv!(HintText, GivenHint, write_hint, |text: String| valid(read_hint(&text)));

/// Reads a game, but does not yet check its moves against the rules.
pub(super) fn read(raw: &RawValue) -> Result<Attempt, Problem> {
    let object = Object::of(raw)?;
    let (deal, end) = identity::read(&object)?;
    let game: StoredGame = object.read()?;
    let origin = game.origin.ok_or(Problem::Missing("origin"))?;
    Ok(Attempt {
        deal,
        end,
        opponent_starts: game.opponent_starts == Some(true),
        origin: game.past.map_or(origin, Origin::Past),
        dare: game.dare,
        began: game.began,
        at: game.at.ok_or(Problem::Missing("at"))?,
        moves: game.moves.unwrap_or_default(),
        time_left_ms: game.time_left_ms,
        notes: read_notes(game.notes, game.places, game.grid_hidden, "places")?,
        opponent_notes: read_notes(
            game.opponent_notes,
            game.opponent_places,
            game.opponent_grid_hidden,
            "opponent_places",
        )?,
        hints: game.hints.unwrap_or_default(),
        assisted: game.assisted == Some(true),
        replay: game.replay == Some(true),
    })
}

pub(super) fn write(attempt: &Attempt) -> String {
    let places = |notes: Notes| notes.grid().map(|rows| rows.to_vec());
    let is_hidden = |notes: Notes| (notes.grid().is_some() && !notes.shows_grid).then_some(true);
    json(&StoredGame {
        kind: identity::kind(attempt.deal),
        code: attempt.deal.code().to_string(),
        origin: Some(attempt.origin),
        dare: attempt.dare,
        at: Some(attempt.at),
        moves: Some(attempt.moves.clone()),
        time_left_ms: attempt.time_left_ms,
        notes: attempt.notes.map(|notes| notes.digits),
        places: attempt.notes.and_then(places),
        opponent_notes: attempt.opponent_notes.map(|notes| notes.digits),
        opponent_places: attempt.opponent_notes.and_then(places),
        hints: (!attempt.hints.is_empty()).then(|| attempt.hints.clone()),
        end: attempt.end,
        assisted: attempt.assisted.then_some(true),
        past: if let Origin::Past(date) = attempt.origin { Some(date) } else { None },
        began: attempt.began,
        replay: attempt.replay.then_some(true),
        opponent_starts: attempt.opponent_starts.then_some(true),
        grid_hidden: attempt.notes.and_then(is_hidden),
        opponent_grid_hidden: attempt.opponent_notes.and_then(is_hidden),
    })
}

/// Makes notes from their stored fields. An error names the `field` that held the `rows`.
fn read_notes(
    digits: Option<Marks>,
    rows: Option<Vec<Marks>>,
    is_hidden: Option<bool>,
    field: &str,
) -> Result<Option<Notes>, Problem> {
    let places = rows.filter(|rows| !rows.is_empty()).map(<[Marks; 4]>::try_from);
    let places = places.transpose().map_err(|_| Problem::wrong(field))?;
    Ok((digits.is_some() || places.is_some()).then(|| Notes {
        shows_grid: places.is_some() && is_hidden != Some(true),
        ..Notes::of_a_game(digits.unwrap_or(UNMARKED), places.unwrap_or([UNMARKED; 4]))
    }))
}

fn read_origin(text: &str) -> Option<Origin> {
    match text {
        "menu" => Some(Origin::Menu),
        "code" => Some(Origin::Code),
        date => date.parse().ok().map(Origin::Daily),
    }
}

fn write_origin(origin: &Origin) -> String {
    match origin {
        Origin::Menu => "menu".into(),
        Origin::Code | Origin::Past(_) => "code".into(),
        Origin::Daily(date) => date.to_string(),
    }
}

fn read_move(text: &str) -> Option<Move> {
    match text.split_once(' ') {
        Some((row, column)) => {
            Some(Move::Pick(Pos { row: row.parse().ok()?, column: column.parse().ok()? }))
        }
        None => {
            Digits::ALL.iter().find_map(|&digits| Guess::parse(text, digits).ok()).map(Move::Number)
        }
    }
}

fn write_move(chosen: &Move) -> String {
    match chosen {
        Move::Pick(Pos { row, column }) => format!("{row} {column}"),
        Move::Number(number) => number.to_string(),
    }
}

fn read_hint(text: &str) -> Option<GivenHint> {
    let (after, topic) = text.split_once(' ')?;
    Some(GivenHint { after: after.parse().ok()?, topic: topic.into() })
}

fn write_hint(hint: &GivenHint) -> String {
    format!("{} {}", hint.after, hint.topic)
}
