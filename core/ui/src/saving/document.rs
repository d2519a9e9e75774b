//! The one JSON format, of stored documents and exported files alike.

use std::time::Duration;

use matchpair_core::{GameRules, Outcome, baseball, pairs};
use serde::{Deserialize, Serialize};

use super::encoding::{self, FormatError};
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
#[derive(Debug, Default, PartialEq, Eq)]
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
        if !text.starts_with('{') {
            return Err(if text.is_empty() { FormatError::Empty } else { FormatError::Foreign });
        }
        let faulty = |error: serde_json::Error| FormatError::Json(brief(&error.to_string()));
        // Only the header is sure to keep its shape in a newer version.
        let header: Header = serde_json::from_str(text).map_err(faulty)?;
        if header.format != FORMAT || header.version == 0 {
            return Err(FormatError::Foreign);
        } else if header.version > VERSION {
            return Err(FormatError::Newer(header.version));
        }
        let json: DocumentJson = serde_json::from_str(text).map_err(faulty)?;
        json.check().map_err(|reason| FormatError::Value(brief(reason.trim_end_matches('.'))))
    }

    pub(super) fn to_json(&self) -> String {
        let json = DocumentJson {
            format: FORMAT.into(),
            version: VERSION,
            settings: self.settings.map(SettingsJson::from),
            games: self.games.iter().map(GameJson::from).collect(),
            records: self.records.iter().map(RecordJson::from).collect(),
        };
        serde_json::to_string(&json).expect("strings and whole numbers always serialise")
    }
}

/// A reason can quote the file, which may hold anything.
fn brief(reason: &str) -> String {
    let mut reason = typing::harmless(reason);
    if reason.len() > 160 {
        reason.replace_range(80..reason.len() - 60, "...");
    }
    reason
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct DocumentJson {
    format: String,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<SettingsJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<GameJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    records: Vec<RecordJson>,
}

impl DocumentJson {
    fn check(self) -> Result<Document, String> {
        if self.games.len() > MOST_GAMES {
            return Err(format!("more than {MOST_GAMES} unfinished games"));
        }
        let mut document = Document::default();
        if let Some(settings) = self.settings {
            document.settings = Some(settings.check().map_err(|why| format!("settings: {why}"))?);
        }
        for (number, game) in (1..).zip(&self.games) {
            document.games.push(game.replay().map_err(|why| format!("game {number}: {why}"))?);
        }
        for (number, record) in (1..).zip(&self.records) {
            document.records.push(record.check().map_err(|why| format!("record {number}: {why}"))?);
        }
        Ok(document)
    }
}

#[derive(Serialize, Deserialize)]
struct SettingsJson {
    size: String,
    trials: u64,
    letters: String,
    level: String,
    digits: u64,
    clock: String,
}

impl From<Settings> for SettingsJson {
    fn from(Settings { pairs, baseball }: Settings) -> Self {
        Self {
            size: pairs.size.to_string(),
            trials: pairs.trials.get().into(),
            letters: pairs.letters.to_string(),
            level: baseball.level.name().to_ascii_lowercase(),
            digits: baseball.digits.count() as u64,
            clock: clock_keyword(baseball.clock).into(),
        }
    }
}

impl SettingsJson {
    fn check(&self) -> Result<Settings, String> {
        let pairs = pairs::Rules {
            size: typing::size(&self.size)?,
            trials: typing::trials(&self.trials.to_string())?,
            letters: typing::letters(&self.letters)?,
        };
        let baseball = baseball::Rules {
            level: typing::level(&self.level)?,
            digits: typing::digits(&self.digits.to_string())?,
            clock: typing::clock(&self.clock)?,
        };
        Ok(Settings { pairs, baseball })
    }
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    code: String,
    origin: String,
    at: u64,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<String>,
}

impl From<&Play> for GameJson {
    fn from(play: &Play) -> Self {
        let (moves, time_left, notes) = match &play.game {
            Game::Pairs(game) => {
                let pick = |piece: &pairs::Piece| format!("{} {}", piece.pos.row, piece.pos.column);
                (game.turned().iter().map(pick).collect(), None, None)
            }
            Game::Baseball(game, notes) => (
                game.clues().list().iter().map(|clue| clue.pitch.to_string()).collect(),
                game.time_left(),
                Some(notes.iter().map(|&mark| mark.symbol()).collect()),
            ),
        };
        Self {
            code: play.label.code.to_string(),
            origin: match play.label.origin {
                Origin::Menu => "menu".into(),
                Origin::Code => "code".into(),
                Origin::Daily(date) => date.to_string(),
            },
            at: play.label.at,
            moves,
            assisted: play.label.assisted,
            // Rounded up, as zero would end the game.
            time_left_ms: time_left.map(|left| left.as_nanos().div_ceil(1_000_000) as u64),
            notes,
            end: play.outcome().map(outcome_name),
        }
    }
}

impl GameJson {
    fn replay(&self) -> Result<Play, String> {
        let origin = match &*self.origin {
            "menu" => Origin::Menu,
            "code" => Origin::Code,
            date => {
                Origin::Daily(date.parse().map_err(|_| "its origin is not menu, code or a date")?)
            }
        };
        let mut play = Play::new(typing::code(&self.code)?, origin);
        (play.label.at, play.label.assisted) = (self.at, self.assisted);
        match &mut play.game {
            Game::Pairs(game) => self.replay_picks(game)?,
            Game::Baseball(game, notes) => {
                self.replay_pitches(game)?;
                for (note, symbol) in
                    notes.iter_mut().zip(self.notes.iter().flat_map(|n| n.chars()))
                {
                    let mark = [Mark::None, Mark::Crossed, Mark::Marked]
                        .into_iter()
                        .find(|mark| mark.symbol() == symbol);
                    *note = mark.ok_or("its notes are not made of . x and m")?;
                }
            }
        }
        let end = self.end.as_deref().map(outcome_named).transpose()?;
        if end == Some(Outcome::Quit) {
            play.quit();
        }
        if play.outcome() == end {
            Ok(play)
        } else {
            Err("its moves do not lead to its end".into())
        }
    }

    fn replay_picks(&self, game: &mut pairs::Game) -> Result<(), String> {
        for pick in &self.moves {
            let pos = typing::position(pick, game.rules().size).ok_or("a move is off the board")?;
            game.flip(pos).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn replay_pitches(&self, game: &mut baseball::Game) -> Result<(), String> {
        for pitch in &self.moves {
            game.pitch(typing::pitch(pitch, game.rules().digits)?).map_err(|e| e.to_string())?;
        }
        if self.assisted {
            game.stop_clock();
        } else if let Some(left) = self.time_left_ms {
            game.pass_time(game.rules().time().saturating_sub(Duration::from_millis(left)));
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct RecordJson {
    code: String,
    at: u64,
    end: String,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<u64>,
    #[serde(default, skip_serializing_if = "is_false")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
}

impl From<&Record> for RecordJson {
    fn from(record: &Record) -> Self {
        Self {
            code: record.code.to_string(),
            at: record.at,
            end: outcome_name(record.outcome),
            score: record.score.into(),
            skill: record.skill.map(u64::from),
            assisted: record.assisted,
            daily: record.daily.map(|date| date.to_string()),
        }
    }
}

impl RecordJson {
    fn check(&self) -> Result<Record, String> {
        let code = typing::code(&self.code)?;
        let outcome = outcome_named(&self.end)?;
        let scores = match code.rules {
            GameRules::Pairs(rules) => 0..=rules.size.pieces() * usize::from(rules.trials.get()),
            GameRules::Baseball(rules) => usize::from(outcome == Outcome::Won)..=rules.innings(),
        };
        let score = u16::try_from(self.score).ok().filter(|&score| scores.contains(&score.into()));
        if self.skill > Some(100) {
            return Err("its skill is over 100".into());
        }
        let daily = self.daily.as_deref().map(str::parse).transpose();
        Ok(Record {
            at: self.at,
            code,
            outcome,
            score: score.ok_or("its score is impossible")?,
            assisted: self.assisted,
            daily: daily.map_err(|_| "its daily is not a date like 2027-03-15")?,
            skill: self.skill.map(|skill| skill as u8),
        })
    }
}

fn outcome_name(outcome: Outcome) -> String {
    OUTCOMES[outcome as usize].1.into()
}

fn outcome_named(name: &str) -> Result<Outcome, &'static str> {
    let found = OUTCOMES.iter().find(|(_, known)| *known == name);
    found.map(|&(outcome, _)| outcome).ok_or("its end is not won, lost, time or quit")
}

fn is_false(flag: &bool) -> bool {
    !flag
}
