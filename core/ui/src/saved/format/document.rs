//! The one JSON format, of stored documents and exported files alike.

use serde_json::Deserializer;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::fields::{Object, json, whole};
use super::flaw::{Flaw, Problem};
use super::{game, limits, record, settings};
use crate::model::{Attempt, Days, Record, Settings};
use crate::modes;

const FORMAT: &str = "matchpair";
const VERSION: u64 = 1;
/// Each game is checked by playing it again, so the number in a file is limited.
const MOST_GAMES: usize = 5000;
/// As many records as the largest file can hold. No more room than this is reserved for them.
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
    pub(crate) faulty_record: Option<Flaw>,
    pub(crate) days: Option<Days>,
    pub(crate) latest: Option<u64>,
}

impl Document {
    pub(crate) fn of_game(game: Attempt) -> Self {
        Self { games: vec![game], ..Self::default() }
    }

    pub(crate) fn allows_games(count: usize) -> Result<(), Flaw> {
        if count <= MOST_GAMES { Ok(()) } else { Err(Flaw::TooManyGames(MOST_GAMES)) }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Flaw> {
        let text = limits::json_within(text)?;
        let object: Object =
            serde_json::from_str(text).map_err(|error| match error.classify() {
                Category::Data => Flaw::Foreign,
                Category::Eof => Flaw::CutShort { line: error.line() },
                Category::Syntax | Category::Io => {
                    Flaw::Syntax { line: error.line(), column: error.column() }
                }
            })?;
        // Only these two fields are sure to keep their shape in a later version, so they come first.
        if object.field::<String>("format").unwrap_or_default().as_deref() != Some(FORMAT) {
            return Err(Flaw::Foreign);
        }
        let version = object.field("version").map_err(Flaw::Outline)?;
        match whole(version.ok_or(Flaw::Outline(Problem::Missing("version")))?) {
            None => Err(Flaw::Outline(Problem::wrong("version"))),
            Some(0) => Err(Flaw::Foreign),
            Some(VERSION) => Self::read(&object),
            Some(newer) => Err(Flaw::Newer(newer)),
        }
    }

    fn read(object: &Object) -> Result<Self, Flaw> {
        let settings = object.raw("settings").map_err(Flaw::Outline)?;
        let mut document = Self {
            settings: settings.map(settings::read).transpose().map_err(Flaw::Settings)?,
            // A summary that cannot be read is made again from the records.
            days: object.field("days").unwrap_or_default(),
            latest: object.field("latest").unwrap_or_default().and_then(whole),
            ..Self::default()
        };
        let games = read_list(object, "games")?;
        Self::allows_games(games.len())?;
        for (number, raw) in (1..).zip(games) {
            match game::read(raw) {
                Ok(game) => document.games.push(game),
                Err(Problem::Unknown) => {}
                Err(problem) => return Err(Flaw::Game(number, problem)),
            }
        }
        let records = read_list(object, "records")?;
        document.records.reserve_exact(records.len().min(MOST_RECORDS_EXPECTED));
        for (number, raw) in (1..).zip(records) {
            if let Err(problem) = document.add_record(raw) {
                document.faulty_record.get_or_insert(Flaw::Record(number, problem));
            }
        }
        Ok(document)
    }

    /// The records of a damaged `text` that can still be read, as each has a line of its own.
    pub(crate) fn whole_records_in(text: &str) -> Self {
        let mut document = Self::default();
        for line in text.lines() {
            if let Some(Ok(raw)) = Deserializer::from_str(line).into_iter().next() {
                document.add_record(raw).ok();
            }
        }
        document
    }

    fn add_record(&mut self, raw: &RawValue) -> Result<(), Problem> {
        match record::read(raw) {
            Ok(record) => self.records.push(record),
            Err(Problem::Unknown) => self.unknown_records.push(raw.to_owned()),
            Err(problem) => return Err(problem),
        }
        Ok(())
    }

    /// Plays each game through the rules.
    pub(crate) fn check_games(&self) -> Result<(), Flaw> {
        for (number, game) in (1..).zip(&self.games) {
            modes::restore(game).map_err(|why| Flaw::Game(number, Problem::Illegal(why)))?;
        }
        Ok(())
    }

    /// Each game and record is on a line of its own, so that the file is easy to read and to
    /// compare.
    pub(crate) fn to_json(&self) -> String {
        let mut text = format!(r#"{{"format":"{FORMAT}","version":{VERSION}"#);
        if let Some(settings) = self.settings {
            text += &format!(r#","settings":{}"#, settings::write(settings));
        }
        if let Some(days) = &self.days {
            text += &format!(r#","days":{}"#, json(days));
        }
        if let Some(latest) = self.latest {
            text += &format!(r#","latest":{latest}"#);
        }
        write_list(&mut text, "games", self.games.iter().map(game::write));
        let unknown = self.unknown_records.iter().map(ToString::to_string);
        write_list(&mut text, "records", self.records.iter().map(record::write).chain(unknown));
        text + "}\n"
    }
}

/// Splits a JSON list into its items without parsing them, so that a faulty one does not spoil the
/// rest.
fn read_list<'a>(object: &Object<'a>, name: &str) -> Result<Vec<&'a RawValue>, Flaw> {
    object.field(name).map(Option::unwrap_or_default).map_err(Flaw::Outline)
}

fn write_list(text: &mut String, name: &str, mut items: impl Iterator<Item = String>) {
    let Some(first) = items.next() else { return };
    *text += &format!(",\"{name}\":[\n{first}");
    items.for_each(|item| text.extend([",\n", &item]));
    *text += "]";
}
