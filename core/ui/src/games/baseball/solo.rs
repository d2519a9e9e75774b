use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::baseball::{
    Clock, Review, Score, {self},
};

use super::coach::{Coach, Hint};
use super::scoreboard::Scoreboard;
use super::{advice, lesson, notepad, review};
use crate::games::game::{Ending, Game, Played, foreign};
use crate::saved::game::{Attempt, End, Move, Notes, milliseconds};
use crate::session::Rating;
use crate::typing::answers;
use crate::typing::key::Key;
use crate::typing::refusal::Refusal;
use crate::view::banner::{SMALL_CARD, trophy};
use crate::view::keypad::{Keypad, Mark};
use crate::view::line::{Line, Shown};
use crate::view::page::{Page, ROOMY};
use crate::view::prose::Text;
use crate::view::span::{Role, Span};
use crate::words::language::Words;
use crate::words::phrases::{clock_reading, count};

const AIM: &str = "Pitch a number. A strike is a digit in its place; a ball, in another.";
const NOTES_BY_KEYS: &str = "X 45 crosses digits out; M 1 marks.";
const HURRY: Duration = Duration::from_secs(10);

pub(super) struct Solo {
    game: baseball::Game,
    notes: [Mark; 10],
    coach: Coach,
}

impl Solo {
    pub(super) fn new(game: baseball::Game) -> Self {
        Self { game, notes: [Mark::None; 10], coach: Coach::default() }
    }

    fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard {
            notes: self.notes,
            ..Scoreboard::of(self.game.rules().digits, self.game.clues().list())
        }
    }

    fn clock(&self) -> Span {
        match self.game.time_left() {
            Some(left) => {
                let role = if left <= HURRY { Role::Warning } else { Role::Text };
                Span::new(role, clock_reading(left))
            }
            None if self.game.rules().clock == Clock::Off => Span::new(Role::Quiet, "No clock"),
            None => Span::new(Role::Quiet, "Clock stopped"),
        }
    }
}

impl Game for Solo {
    fn save(&self, saved: &mut Attempt) {
        saved.moves =
            self.game.clues().list().iter().map(|clue| Move::Number(clue.pitch)).collect();
        saved.time_left_ms = self.game.time_left().map(milliseconds);
        saved.notes = Some(Notes(self.notes));
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Number(pitch) = saved else { return Err(foreign(saved)) };
        self.game.pitch(pitch).map(drop).map_err(|error| error.words())
    }

    fn resume(&mut self, saved: &Attempt) {
        if saved.assisted {
            self.game.stop_clock();
        } else if let Some(left) = saved.time_left_ms.map(Duration::from_millis) {
            self.game.pass_time(self.game.rules().time().saturating_sub(left));
        }
        self.notes = saved.notes.map_or(self.notes, |notes| notes.0);
    }

    fn page(&self, title: String, width: usize) -> Page {
        let (game, rules) = (&self.game, self.game.rules());
        let secret = format!("{} different digits; 0 may lead.", rules.digits.count());
        let innings = format!("Innings left: {}", game.innings_left());
        let mut head = vec![Line::new(Role::Strong, title)];
        let status = vec![Span::new(Role::Text, &*innings), self.clock()];
        match width >= "Innings left: 10  Time left: 120 s".len() || rules.clock == Clock::Off {
            true => head.push(Line::spaced(status)),
            // Left to wrap, these would take one line or two as their figures shrank.
            false => head.extend(status.into_iter().map(|figure| Line::of(vec![figure]))),
        }
        let hint = self.coach.shown.as_ref();
        let lit = hint.map_or(&[][..], |hint| &hint.innings);
        let scoreboard =
            Scoreboard { innings: rules.innings(), is_live: true, lit, ..self.scoreboard() };
        let mut body = vec![Line::centred(Role::Quiet, &*secret)];
        body.extend(scoreboard.lines(width));
        let is_empty = self.score() == 0;
        if is_empty {
            body.push(Line {
                shown: Shown::InPrint,
                ..Line::text(format!("{AIM} {NOTES_BY_KEYS}"))
            });
        }
        let how = format!("Type a pitch, then Enter. {NOTES_BY_KEYS}");
        Page {
            head,
            body,
            notepad: notepad::lines(self.notes, width),
            prompt: format!("Pitch (inning {}/{}):", self.score() + 1, rules.innings()),
            tip: match is_empty {
                true if width >= ROOMY => format!("{AIM}\n{how}"),
                true => AIM.into(),
                false => how,
            },
            touch_tip: if is_empty { AIM } else { "Tap the digits of a pitch below, then OK." }
                .into(),
            notice: hint.map(|hint| Line::text(&*hint.text)),
            message_lines: 3,
            spoken: format!("Number Baseball. {secret} {innings}. {}.", self.clock().text),
            keypad: Some(Keypad::Digits(self.notes)),
            ..Page::default()
        }
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        if let Some(summary) = notepad::apply(line, &mut self.notes) {
            let shown = if self.coach.shown.is_some() { Shown::Told } else { Shown::Always };
            remarks.push(Line { shown, ..Line::text(summary) });
            return Ok(Played::Note);
        }
        let pitch = answers::pitch(line, self.game.rules().digits)?;
        let score = self.game.pitch(pitch).map_err(Refusal::Pitch)?;
        self.coach.shown = None;
        remarks.push(Line::text(format!("{pitch}: {score}")));
        Ok(Played::Move)
    }

    fn hint_keys(&self) -> Vec<(Key, String)> {
        let next = if self.coach.shown.is_some() { say!(key_next_step) } else { String::new() };
        vec![(Key::HINT, say!(key_hint)), (Key::new("W", "next step"), next)]
    }

    fn hint(&mut self, key: Key, remarks: &mut Vec<Line>) {
        self.game.stop_clock();
        let hint = match key == Key::HINT && self.coach.shown.is_some() {
            true => Hint {
                text: advice::answer(self.game.clues(), self.game.innings_left()),
                innings: Vec::new(),
            },
            false => self.coach.step(self.game.clues(), self.notes),
        };
        remarks.push(Line { shown: Shown::Told, ..Line::text(&*hint.text) });
        self.coach.shown = Some(hint);
    }

    fn quit(&mut self) {
        self.game.quit();
    }

    fn pass_time(&mut self, elapsed: Duration) {
        self.game.pass_time(elapsed);
    }

    fn time_left(&self) -> Option<Duration> {
        self.game.time_left()
    }

    fn lesson(&self, width: usize) -> Option<Vec<Line>> {
        let rules = self.game.rules();
        (self.score() == 0 && self.time_left() == Some(rules.time()))
            .then(|| lesson::lines(rules.digits, width))
    }

    fn end(&self) -> Option<End> {
        self.game.outcome().map(End::from)
    }

    fn score(&self) -> usize {
        self.game.clues().list().len()
    }

    fn summary(&self) -> String {
        let innings = count(self.score(), "inning");
        match self.game.outcome() {
            Some(Outcome::Won) => format!("Found in {innings}"),
            Some(Outcome::Quit) => format!("Quit after {innings}"),
            Some(Outcome::OutOfTime) => format!("Ran out of time after {innings}"),
            _ => "Ran out of innings".into(),
        }
    }

    fn ending(&self, width: usize) -> Ending {
        let (game, secret) =
            (&self.game, self.game.secret().map_or(String::new(), |secret| secret.to_string()));
        let mut ending = Ending {
            facts: vec![Line::text(format!("The number was {secret}"))],
            ..Ending::default()
        };
        if let Some(grade) = game.grade() {
            ending.banner = trophy(&secret, SMALL_CARD, say!(cheer_home_run), width);
            ending.facts.push(Line::new(Role::Good, format!("Grade: {}", grade.name())));
        } else if game.outcome() == Some(Outcome::OutOfTime) {
            let kinder =
                if game.rules().clock == Clock::Game { "per pitch, or off" } else { "off" };
            let advice =
                format!("Too brisk? N plays with no clock. Select Difficulty can set it {kinder}.");
            ending.facts.push(Line::text(advice));
        }
        if self.score() > 0 {
            ending.picture = self.scoreboard().lines(width);
        }
        ending
    }

    fn pattern(&self, coloured: bool) -> Vec<String> {
        let scores = self.game.clues().list().iter().map(|clue| clue.score);
        if !coloured {
            let line = scores.map(|score| format!("{score:#}")).collect::<Vec<_>>().join(" ");
            return Vec::from_iter((!line.is_empty()).then_some(line));
        }
        let marks = |score: Score| {
            let [strikes, balls] = [score.strikes, score.balls].map(usize::from);
            let misses = self.game.rules().digits.count() - strikes - balls;
            ["🟩".repeat(strikes), "🟡".repeat(balls), "➖".repeat(misses)].concat()
        };
        scores.map(marks).collect()
    }

    fn rating(&self) -> Option<Rating> {
        review::rating(&self.game, &Review::new(&self.game)?)
    }

    fn review(&self) -> Option<Text> {
        review::text(&self.game)
    }
}
