//! The one JSON format, of stored documents and exported files alike.

use matchpair_core::{CodeError, GameCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::encoding::{
    Flaw, {self},
};
use crate::saved::days::Days;
use crate::saved::fields::or_default;
use crate::saved::game::{Attempt, End, Mode};
use crate::saved::record::Record;
use crate::saved::settings::Settings;

const FORMAT: &str = "matchpair";
const VERSION: u64 = 1;
/// Checking a game means replaying it, so a file may not ask for any number.
const MOST_GAMES: usize = 5000;
/// As many as the largest file can hold.
const MOST_RECORDS_EXPECTED: usize = 400_000;

/// Any part of a player's data.
#[derive(Default)]
pub(crate) struct Document {
    pub(crate) settings: Option<Settings>,
    pub(crate) games: Vec<Attempt>,
    pub(crate) records: Vec<Record>,
    /// Records of kinds that only a later version knows, just as they were written.
    pub(crate) unknown_records: Vec<Box<RawValue>>,
    /// What is wrong with the first faulty record. Those are left out, and the others kept.
    pub(crate) faulty_record: Option<String>,
    pub(crate) days: Option<Days>,
}

/// Only `format` and `version` are sure to keep their shape in a newer version, so the rest is
/// read after them.
#[derive(Deserialize)]
struct Outline<'a> {
    format: Option<&'a str>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
    #[serde(borrow)]
    days: Option<&'a RawValue>,
}

impl Document {
    pub(crate) fn of_game(game: Attempt) -> Self {
        Self { games: vec![game], ..Self::default() }
    }

    pub(crate) fn allows_games(count: usize) -> Result<(), Flaw> {
        if count <= MOST_GAMES { Ok(()) } else { Err(Flaw::TooManyGames(MOST_GAMES)) }
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        let text = encoding::decode(bytes)?;
        let outline: Outline =
            serde_json::from_str(encoding::json_within(&text)?).map_err(|error| {
                if error.is_data() { Flaw::Foreign } else { Flaw::Json(error.to_string()) }
            })?;
        if outline.format != Some(FORMAT) {
            return Err(Flaw::Foreign);
        }
        match outline.version.and_then(|raw| raw.get().trim_end_matches(".0").parse().ok()) {
            None => Err(Flaw::Value("\"version\" must be a whole number".into())),
            Some(0) => Err(Flaw::Foreign),
            Some(VERSION) => Self::read(&outline).map_err(Flaw::Value),
            Some(newer) => Err(Flaw::Newer(newer)),
        }
    }

    fn read(outline: &Outline) -> Result<Self, String> {
        let settings = outline.settings.map(value).transpose();
        let settings = settings.map_err(|why| format!("settings: {why}"))?;
        let mut document = Self {
            settings,
            days: outline.days.and_then(|raw| value(raw).ok()),
            ..Self::default()
        };
        let games = list("games", outline.games)?;
        Self::allows_games(games.len()).map_err(|error| error.to_string())?;
        for (number, raw) in (1..).zip(games) {
            match value(raw) {
                Ok(game) => document.games.push(game),
                Err(_) if is_of_unknown_kind(raw) => {}
                Err(why) => return Err(format!("game {number}: {why}")),
            }
        }
        let records = list("records", outline.records)?;
        document.records.reserve_exact(records.len().min(MOST_RECORDS_EXPECTED));
        for (number, raw) in (1..).zip(records) {
            match value(raw).and_then(|record: Record| Ok(record.check().map(|()| record)?)) {
                Ok(record) => document.records.push(record),
                Err(_) if is_of_unknown_kind(raw) => document.unknown_records.push(raw.to_owned()),
                Err(why) => {
                    document.faulty_record.get_or_insert_with(|| format!("record {number}: {why}"));
                }
            }
        }
        Ok(document)
    }

    /// Each game and record is on a line of its own, to be easy on people and on line tools.
    pub(crate) fn to_json(&self) -> String {
        let mut text = format!(r#"{{"format":"{FORMAT}","version":{VERSION}"#);
        if let Some(settings) = &self.settings {
            text += &format!(r#","settings":{}"#, json(settings));
        }
        if let Some(days) = &self.days {
            text += &format!(r#","days":{}"#, json(days));
        }
        write_list(&mut text, "games", self.games.iter().map(json));
        let unknown = self.unknown_records.iter().map(ToString::to_string);
        write_list(&mut text, "records", self.records.iter().map(json).chain(unknown));
        text + "}\n"
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the format has no maps, and its fields cannot fail")
}

fn write_list(text: &mut String, name: &str, mut items: impl Iterator<Item = String>) {
    let Some(first) = items.next() else { return };
    *text += &format!(",\"{name}\":[\n{first}");
    items.for_each(|item| text.extend([",\n", &item]));
    *text += "]";
}

/// Items are read one by one, so that one that cannot be used does not spoil the rest.
fn list<'a>(name: &str, raw: Option<&'a RawValue>) -> Result<Vec<&'a RawValue>, String> {
    let items = raw.map(|raw| serde_json::from_str(raw.get())).transpose();
    items.map(Option::unwrap_or_default).map_err(|_| format!("\"{name}\" must be a list"))
}

/// An error names the field, as a line and column within one item would mislead.
fn value<T: DeserializeOwned>(raw: &RawValue) -> Result<T, String> {
    serde_json::from_str(raw.get()).map_err(|error| {
        let why = error.to_string();
        let why = why.split(" at line ").next().unwrap_or_default();
        let earlier_lines = raw.get().split_inclusive('\n').take(error.line().saturating_sub(1));
        let read = earlier_lines.map(str::len).sum::<usize>() + error.column();
        match raw.get().get(..read).and_then(last_field).filter(|_| !why.starts_with("missing")) {
            Some(field) => format!("{field}: {why}"),
            None => why.into(),
        }
    })
}

/// The name of the last field that the start of an object reaches.
fn last_field(json: &str) -> Option<&str> {
    json.rsplit_once(':')?.0.rsplit('"').nth(1)
}

/// Whether an item that cannot be read has a kind, a code or an end that a later version may add.
fn is_of_unknown_kind(raw: &RawValue) -> bool {
    #[derive(Deserialize)]
    struct Telltales<'a> {
        #[serde(borrow)]
        kind: Option<&'a RawValue>,
        #[serde(default, deserialize_with = "or_default")]
        code: String,
        #[serde(borrow)]
        end: Option<&'a RawValue>,
    }
    let Ok(Telltales { kind, code, end }) = serde_json::from_str(raw.get()) else { return false };
    let is_new_game = code.starts_with(|first: char| first.is_ascii() && !"MBmb".contains(first));
    kind.is_some_and(|kind| value::<Mode>(kind).is_err())
        || end.is_some_and(|end| value::<End>(end).is_err())
        || is_new_game
        || code.parse::<GameCode>() == Err(CodeError::Unknown)
}
