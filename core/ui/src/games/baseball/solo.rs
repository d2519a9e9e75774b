use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::baseball::{self, Clock, Review};

use super::scoreboard::scoreboard;
use super::{advice, notepad, review};
use crate::games::game::{Game, Played, foreign};
use crate::kit::report::Text;
use crate::saved::game::{End, Move, Notes, SavedGame, milliseconds};
use crate::typing::answers;
use crate::view::keypad::{Keypad, Mark};
use crate::view::line::{Line, Shown, shown};
use crate::view::page::{Page, ROOMY};
use crate::view::span::{Role, Span};
use crate::words::{clock_reading, count};

const HURRY: Duration = Duration::from_secs(10);

pub(super) struct Solo {
    game: baseball::Game,
    notes: [Mark; 10],
    /// Whether the deduction has been given for this inning, so that the pitch comes next.
    hinted: bool,
}

impl Solo {
    pub(super) fn new(game: baseball::Game) -> Self {
        Self { game, notes: [Mark::None; 10], hinted: false }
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
    fn save(&self, saved: &mut SavedGame) {
        saved.moves =
            self.game.clues().list().iter().map(|clue| Move::Number(clue.pitch)).collect();
        saved.time_left_ms = self.game.time_left().map(milliseconds);
        saved.notes = Some(Notes(self.notes));
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Number(pitch) = saved else { return Err(foreign(saved)) };
        self.game.pitch(pitch).map(drop).map_err(|error| error.to_string())
    }

    fn resume(&mut self, saved: &SavedGame) {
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
        let mut head = vec![Line::new(Role::Strong, title), Line::new(Role::Quiet, &*secret)];
        let status = vec![Span::new(Role::Text, &*innings), self.clock()];
        if width < ROOMY {
            // Left to wrap, these would take one line or two as their figures shrank.
            head.extend(status.into_iter().map(|figure| Line::of(vec![figure])));
        } else {
            head.extend([Line::spaced(status), Line { shown: Shown::OnScreen, ..Line::blank() }]);
        }
        // The notepad comes first, so that it stays put as the scoreboard grows.
        let worth_printing = self.score() == 0 || self.notes != [Mark::None; 10];
        let mut body = shown(
            if worth_printing { Shown::Always } else { Shown::OnScreen },
            notepad::lines(self.notes),
        );
        let rows = if width >= ROOMY { rules.innings() } else { 0 };
        for (place, rows) in [(Shown::OnScreen, rows), (Shown::InPrint, 0)] {
            let lines = scoreboard(game, rows, width);
            body.extend(shown(
                place,
                (!lines.is_empty()).then(Line::blank).into_iter().chain(lines).collect(),
            ));
        }
        Page {
            head,
            body,
            prompt: format!("Pitch (inning {}/{}): ", self.score() + 1, rules.innings()),
            tip: "Type a pitch, then Enter.",
            message_lines: 3,
            spoken: format!("Number Baseball. {secret} {innings}. {}.", self.clock().text),
            keypad: Keypad::Digits(self.notes),
            ..Page::default()
        }
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        if let Some(summary) = notepad::apply(line, &mut self.notes) {
            remarks.push(Line::text(summary));
            return Ok(Played::Note);
        }
        let pitch = answers::pitch(line, self.game.rules().digits)?;
        let score = self.game.pitch(pitch).map_err(|error| error.to_string())?;
        self.hinted = false;
        remarks.push(Line::text(format!("{pitch}: {score}")));
        Ok(Played::Move)
    }

    fn hint(&mut self) -> String {
        self.game.stop_clock();
        match std::mem::replace(&mut self.hinted, true) {
            false => advice::deductions(self.game.clues()) + " H again gives the best pitch.",
            true => advice::answer(self.game.clues(), self.game.innings_left()),
        }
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

    fn ending(&self, width: usize) -> (Vec<Line>, Vec<Line>) {
        let (game, mut facts) = (&self.game, Vec::new());
        facts.extend(game.secret().map(|secret| Line::text(format!("The number was {secret}"))));
        facts.extend(
            game.grade().map(|grade| Line::new(Role::Good, format!("Grade: {}", grade.name()))),
        );
        if game.outcome() == Some(Outcome::OutOfTime) {
            facts.push(Line::text(
                "Too brisk? Select Difficulty can set the clock per pitch, or off.",
            ));
        }
        (facts, scoreboard(game, 0, width))
    }

    fn pattern(&self) -> String {
        let scores = self.game.clues().list().iter().map(|clue| format!("{:#}", clue.score));
        scores.collect::<Vec<_>>().join(" ")
    }

    fn skill(&self) -> Option<u8> {
        Review::new(&self.game)?.skill()
    }

    fn review(&self) -> Option<Text> {
        review::text(&self.game)
    }
}
