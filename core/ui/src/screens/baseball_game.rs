use std::time::Duration;

use matchpair_core::baseball::{self, Clock};

use super::help::Topic;
use super::{Nav, Screen, notepad, pause, start};
use crate::play::{Game, Label, Play};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, ROOMY, key};
use crate::words::clock_reading;
use crate::{Keypad, Mark, Role, Span, advice, typing};

/// A scoreboard taller than this takes two columns where there is room.
const SCOREBOARD_LINES: usize = 11;
const HURRY: Duration = Duration::from_secs(10);

pub(super) struct BaseballGame {
    label: Label,
    game: baseball::Game,
    notes: [Mark; 10],
    /// Whether the deduction has been given for this inning, so that the pitch comes next.
    hinted: bool,
}

impl BaseballGame {
    pub(super) fn new(label: Label, game: baseball::Game, notes: [Mark; 10]) -> Self {
        Self { label, game, notes, hinted: false }
    }

    fn to_play(&self) -> Play {
        Play { label: self.label, game: Game::Baseball(self.game.clone(), self.notes) }
    }

    fn pitch(&mut self, line: &str, session: &mut Session) -> Result<Nav, String> {
        let pitch = typing::answers::pitch(line, self.game.rules().digits)?;
        let score = self.game.pitch(pitch).map_err(|error| error.to_string())?;
        self.hinted = false;
        session.say(Role::Text, &format!("{pitch}: {score}"));
        Ok(start::after_move(self.to_play(), session))
    }

    fn hint(&mut self, session: &mut Session) -> Nav {
        self.label.assisted = true;
        self.game.stop_clock();
        session.save(self.to_play());
        let clues = self.game.clues();
        let words = if std::mem::replace(&mut self.hinted, true) {
            advice::answer(clues, self.game.innings_left())
        } else {
            advice::deductions(clues) + " H again gives the best pitch."
        };
        session.say(Role::Strong, &words);
        Nav::Stay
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

/// Every inning so far, in `least_lines` lines at least.
pub(super) fn scoreboard(game: &baseball::Game, least_lines: usize, width: usize) -> Vec<Line> {
    let clues = game.clues().list();
    let gap = if width >= ROOMY { "  " } else { " " };
    let height = if width >= ROOMY { SCOREBOARD_LINES } else { usize::MAX };
    let mut lines: Vec<Line> = Vec::new();
    for index in 0..clues.len().max(least_lines.min(height)) {
        if index < height {
            lines.push(Line::blank());
        }
        let line = &mut lines[index % height];
        let indent = if index < height { 0 } else { 38 - line.width() };
        line.spans.push(Span::new(Role::Quiet, format!("{:1$}", index + 1, indent + 2)));
        if let Some(clue) = clues.get(index) {
            let role = if clue.score.is_out() { Role::Quiet } else { Role::Text };
            line.spans.push(Span::new(Role::Strong, format!("{gap}{}", clue.pitch)));
            line.spans.push(Span::new(role, format!("{gap}{}", clue.score)));
            line.anchor = index + 1 == clues.len();
        } else {
            let unthrown = ".".repeat(game.rules().digits.count());
            line.spans.push(Span::new(Role::Frame, format!("{gap}{unthrown}")));
        }
    }
    lines
}

impl Screen for BaseballGame {
    fn page(&self, session: &Session, width: usize) -> Page {
        let (game, rules) = (&self.game, self.game.rules());
        let secret = format!("{} different digits; 0 may lead.", rules.digits.count());
        let innings = format!("Innings left: {}", game.innings_left());
        let mut head = vec![
            Line::new(Role::Strong, format!("Number Baseball: {}", self.label.variant())),
            Line::new(Role::Quiet, &*secret),
        ];
        let status = vec![Span::new(Role::Text, &*innings), self.clock()];
        if width < ROOMY {
            // Left to wrap, these would take one line or two as their figures shrank.
            head.extend(status.into_iter().map(|figure| Line::of(vec![figure])));
        } else {
            head.push(Line::spaced(status));
            head.extend((!session.is_plain()).then(Line::blank));
        }
        // The notepad comes first, so that it stays put as the scoreboard grows.
        let mut body = Vec::new();
        if !session.is_plain() || game.clues().list().is_empty() || self.notes != [Mark::None; 10] {
            body = notepad::lines(self.notes);
        }
        let empty_lines = if width >= ROOMY && !session.is_plain() { rules.innings() } else { 0 };
        let scoreboard = scoreboard(game, empty_lines, width);
        body.extend((!scoreboard.is_empty()).then(Line::blank));
        body.extend(scoreboard);

        let mut keys = vec![key("H", "Hint"), key("?", "Help"), key("Q", "Quit")];
        keys.extend(game.time_left().map(|_| key("P", "Pause")));
        Page {
            head,
            body,
            prompt: format!(
                "Pitch (inning {}/{}): ",
                game.clues().list().len() + 1,
                rules.innings()
            ),
            keys,
            tip: "Type a pitch, then Enter.",
            message_lines: 3,
            spoken: format!("Number Baseball. {secret} {innings}. {}.", self.clock().text),
            keypad: Keypad::Digits(self.notes),
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if let Some(summary) = notepad::apply(line, &mut self.notes) {
            session.say(Role::Text, &summary);
            session.save(self.to_play());
            return Nav::Stay;
        }
        match line {
            "q" => start::confirm_quit(self.to_play()),
            "?" => Topic::Baseball(self.game.rules().digits).open(),
            "h" => self.hint(session),
            "p" => (self.game.time_left())
                .map_or_else(|| Nav::Refuse("No clock is running.".into()), pause),
            _ => self.pitch(line, session).unwrap_or_else(Nav::Refuse),
        }
    }

    fn escape(&mut self, session: &mut Session) -> Nav {
        self.submit("q", session)
    }

    fn pass_time(&mut self, elapsed: Duration, session: &mut Session) -> Option<Nav> {
        self.game.pass_time(elapsed);
        self.game.outcome().map(|_| start::after_move(self.to_play(), session))
    }

    fn time_left(&self) -> Option<Duration> {
        self.game.time_left()
    }

    fn play(&self) -> Option<Play> {
        Some(self.to_play())
    }
}
