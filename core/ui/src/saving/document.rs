//! The one JSON format, of stored documents and exported files alike.

use std::time::Duration;

use matchpair_core::{GameRules, Outcome, baseball, pairs};

use super::encoding::{self, FormatError};
use super::json::{Json, Writer, wrong};
use crate::play::{Game, Origin, Play, Record, Settings};
use crate::words::clock_keyword;
use crate::{Mark, typing};

const FORMAT: &str = "matchpair";
const VERSION: u64 = 1;
/// Replaying a game takes memory, so a file may not ask for any number.
const MOST_GAMES: usize = 5000;
const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Won, "won"),
    (Outcome::Lost, "lost"),
    (Outcome::OutOfTime, "time"),
    (Outcome::Quit, "quit"),
];

/// Any part of a player's data, checked.
#[derive(Default)]
pub(super) struct Document {
    pub(super) settings: Option<Settings>,
    /// Unfinished games, and the last finished one of each kind.
    pub(super) games: Vec<Play>,
    pub(super) records: Vec<Record>,
}

impl Document {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, FormatError> {
        let text = encoding::decode(bytes)?;
        let text = encoding::trim(&text);
        if text.is_empty() {
            return Err(FormatError::Empty);
        }
        let json = Json::parse(text).map_err(FormatError::Json)?;
        // Only these two fields are sure to keep their shape in a newer version.
        if json.text("format").ok() != Some(FORMAT) {
            return Err(FormatError::Foreign);
        }
        match json.count("version").map_err(FormatError::Value)? {
            0 => Err(FormatError::Foreign),
            VERSION => Self::read(&json).map_err(FormatError::Value),
            newer => Err(FormatError::Newer(newer)),
        }
    }

    fn read(json: &Json) -> Result<Self, String> {
        let located =
            |what: &str, index: usize, why: String| format!("{what} {}: {why}", index + 1);
        let settings = json.field("settings").map(read_settings).transpose()?;
        let mut document = Self { settings, ..Self::default() };
        let games = json.list("games")?;
        if games.len() > MOST_GAMES {
            return Err(format!("more than {MOST_GAMES} games"));
        }
        for (index, game) in games.iter().enumerate() {
            document.games.push(replay(game).map_err(|why| located("game", index, why))?);
        }
        for (index, record) in json.list("records")?.iter().enumerate() {
            document
                .records
                .push(read_record(record).map_err(|why| located("record", index, why))?);
        }
        Ok(document)
    }
}

/// The text of a document, with each game and record on a line of its own.
pub(super) fn write(settings: Option<Settings>, games: &[Play], records: &[Record]) -> String {
    let mut out = Writer::default();
    out.open("", "{");
    out.text("format", &FORMAT);
    out.plain("version", &VERSION);
    if let Some(settings) = settings {
        write_settings(&mut out, settings);
    }
    if !games.is_empty() {
        out.open("games", "[");
        games.iter().for_each(|game| write_game(&mut out, game));
        out.close("]");
    }
    if !records.is_empty() {
        out.open("records", "[");
        records.iter().for_each(|record| write_record(&mut out, record));
        out.close("]");
    }
    out.close("}\n");
    out.0
}

fn write_settings(out: &mut Writer, Settings { pairs, baseball }: Settings) {
    out.open("settings", "{");
    out.text("size", &pairs.size);
    out.plain("trials", &pairs.trials);
    out.text("letters", &pairs.letters);
    out.text("level", &baseball.level.name().to_ascii_lowercase());
    out.plain("digits", &baseball.digits.count());
    out.text("clock", &clock_keyword(baseball.clock));
    out.close("}");
}

fn read_settings(json: &Json) -> Result<Settings, String> {
    let pairs = pairs::Rules {
        size: typing::size(json.text("size")?)?,
        trials: typing::trials(&json.count("trials")?.to_string())?,
        letters: typing::letters(json.text("letters")?)?,
    };
    let baseball = baseball::Rules {
        level: typing::level(json.text("level")?)?,
        digits: typing::digits(&json.count("digits")?.to_string())?,
        clock: typing::clock(json.text("clock")?)?,
    };
    Ok(Settings { pairs, baseball })
}

fn write_game(out: &mut Writer, play: &Play) {
    out.open("", "\n{");
    out.text("code", &play.label.code);
    match &play.label.origin {
        Origin::Menu => out.text("origin", &"menu"),
        Origin::Code => out.text("origin", &"code"),
        Origin::Daily(date) => out.text("origin", date),
    }
    out.plain("at", &play.label.at);
    out.open("moves", "[");
    match &play.game {
        Game::Pairs(game) => {
            for pairs::Piece { pos, .. } in game.turned() {
                out.text("", &format_args!("{} {}", pos.row, pos.column));
            }
            out.close("]");
        }
        Game::Baseball(game, notes) => {
            game.clues().list().iter().for_each(|clue| out.text("", &clue.pitch));
            out.close("]");
            if let Some(left) = game.time_left() {
                // Rounded up, as zero would end the game.
                let ms = left.as_secs() * 1000 + u64::from(left.subsec_nanos().div_ceil(1_000_000));
                out.plain("time_left_ms", &ms);
            }
            out.text("notes", &Mark::spell(notes));
        }
    }
    if play.label.assisted {
        out.plain("assisted", &"true");
    }
    if let Some(outcome) = play.outcome() {
        out.text("end", &OUTCOMES[outcome as usize].1);
    }
    out.close("}");
}

fn replay(json: &Json) -> Result<Play, String> {
    let origin = match json.text("origin")? {
        "menu" => Origin::Menu,
        "code" => Origin::Code,
        date => Origin::Daily(date.parse().map_err(|_| wrong("origin", "menu, code or a date"))?),
    };
    let mut play = Play::new(typing::code(json.text("code")?)?, origin);
    (play.label.at, play.label.assisted) = (json.count("at")?, json.flag("assisted")?);
    for item in json.list("moves")? {
        replay_move(&mut play.game, item.as_text().unwrap_or_default())?;
    }
    if let Game::Baseball(game, notes) = &mut play.game {
        if play.label.assisted {
            game.stop_clock();
        } else if game.time_left().is_some() {
            let left = Duration::from_millis(json.count("time_left_ms")?);
            game.pass_time(game.rules().time().saturating_sub(left));
        }
        *notes =
            Mark::read(json.text("notes")?).ok_or_else(|| wrong("notes", "ten of . x and m"))?;
    }
    let end = json.field("end").map(|_| read_outcome(json)).transpose()?;
    if end == Some(Outcome::Quit) {
        play.quit();
    }
    if play.outcome() == end { Ok(play) } else { Err("its moves do not lead to its end".into()) }
}

fn replay_move(game: &mut Game, text: &str) -> Result<(), String> {
    match game {
        Game::Pairs(game) => {
            let pos =
                typing::position(text, game.rules().size).ok_or("a move is not on the board")?;
            game.flip(pos).map(drop).map_err(|error| error.to_string())
        }
        Game::Baseball(game, _) => {
            let pitch = typing::pitch(text, game.rules().digits)?;
            game.pitch(pitch).map(drop).map_err(|error| error.to_string())
        }
    }
}

fn write_record(out: &mut Writer, record: &Record) {
    out.open("", "\n{");
    out.text("code", &record.code);
    out.plain("at", &record.at);
    out.text("end", &OUTCOMES[record.outcome as usize].1);
    out.plain("score", &usize::from(record.score));
    if let Some(skill) = &record.skill {
        out.plain("skill", skill);
    }
    if record.assisted {
        out.plain("assisted", &"true");
    }
    if let Some(date) = &record.daily {
        out.text("daily", date);
    }
    out.close("}");
}

fn read_record(json: &Json) -> Result<Record, String> {
    let (code, outcome) = (typing::code(json.text("code")?)?, read_outcome(json)?);
    let (least, most) = match code.rules {
        GameRules::Pairs(rules) => (0, rules.size.pieces() * usize::from(rules.trials.get())),
        GameRules::Baseball(rules) => (u64::from(outcome == Outcome::Won), rules.innings()),
    };
    let score = json.count("score")?;
    if score < least || score > most as u64 {
        return Err(wrong("score", "possible under the rules"));
    }
    let (at, assisted) = (json.count("at")?, json.flag("assisted")?);
    let mut record =
        Record { at, code, outcome, score: score as u16, assisted, daily: None, skill: None };
    if json.field("daily").is_some() {
        record.daily = Some(json.text("daily")?.parse().map_err(|_| wrong("daily", "a date"))?);
    }
    if json.field("skill").is_some() {
        let skill @ ..=100 = json.count("skill")? else { return Err(wrong("skill", "0 to 100")) };
        record.skill = Some(skill as u8);
    }
    Ok(record)
}

fn read_outcome(json: &Json) -> Result<Outcome, String> {
    let name = json.text("end")?;
    let found = OUTCOMES.iter().find(|(_, known)| *known == name);
    found.map(|&(outcome, _)| outcome).ok_or_else(|| wrong("end", "won, lost, time or quit"))
}
