//! Number Baseball for one.

use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::baseball::{self, Clock, Clue, Digits, Score};

use crate::blocks::{Block, Line, Remark, Role, Scene, Span, Status, Tip};
use crate::contract::{Coach, Context, Ending, Game, Reviewer};
use crate::model::{End, Move};
use crate::parts::baseball::innings::{Innings, Next};
use crate::parts::baseball::notepad::{self, Grid};
use crate::parts::baseball::{lesson, reveal};
use crate::typing::answers;
use crate::words::{Words, as_sentence, clock_reading, sentences, short_score};

const HURRY: Duration = Duration::from_secs(10);

pub(super) struct Solo(pub(super) baseball::Game);

impl Solo {
    fn clues(&self) -> &[Clue] {
        self.0.clues().list()
    }

    fn innings(&self) -> Innings<'_> {
        Innings {
            innings: self.0.rules().innings(),
            ..Innings::of(self.0.rules().digits, self.clues())
        }
    }

    fn clock(&self, is_assisted: bool) -> Span {
        match self.0.time_left() {
            None => Span::new(Role::Quiet, say!(no_clock)),
            Some(_) if is_assisted => Span::new(Role::Quiet, say!(clock_stopped)),
            Some(left) => Span::new(
                if left <= HURRY { Role::Warning } else { Role::Strong },
                clock_reading(left),
            ),
        }
    }

    fn status(&self, facts: [Span; 2]) -> Status {
        let longest = [say!(innings_left, innings = 10u8), clock_reading(Duration::from_secs(120))];
        let longest = longest.into_iter().filter(|_| self.0.time_left().is_some());
        let longest = longest.map(|fact| Span::new(Role::Text, fact)).collect();
        Status { facts: facts.into(), longest, ..Status::default() }
    }

    /// The scoreboard, the notes and the tips. Before a first timed game, the lesson is shown in
    /// their place.
    fn play(&self, context: &Context, secret: &str) -> Scene {
        let innings = self.innings().noted(context.notes).showing(context.step());
        let scoreboard = Innings { next: Next::Pitch, ..innings }.scoreboard();
        let mut body = vec![
            Block::centred(Role::Quiet, secret),
            notepad::above_the_grid(scoreboard, context.notes),
        ];
        let (aim, how) = (say!(baseball_aim), sentences([say!(pitch_tip), say!(notes_tip)]));
        let by_touch = |usual| notepad::tip_by_touch(context.notes, usual);
        let tip = if self.clues().is_empty() {
            body.push(Block::text(sentences([&aim, &say!(notes_tip)])).aside());
            Tip::new(format!("{aim}\n{how}"), by_touch(aim.clone())).in_brief(aim)
        } else {
            Tip::new(how, by_touch(say!(pitch_tip_by_touch)))
        };
        Scene { body, tip, ..notepad::scene(context, self.0.clues(), Grid::Optional) }
    }

    fn summary(&self) -> String {
        let innings = self.clues().len();
        match self.0.outcome() {
            Some(Outcome::Won) => say!(baseball_found, innings),
            Some(Outcome::Quit) => say!(baseball_quit, innings),
            Some(Outcome::OutOfTime) => say!(baseball_out_of_time, innings),
            _ => say!(baseball_out_of_innings),
        }
    }

    fn coloured(&self, score: Score) -> String {
        let [strikes, balls] = [score.strikes, score.balls].map(usize::from);
        let misses = self.0.rules().digits.count() - strikes - balls;
        ["🟡".repeat(strikes), "🟩".repeat(balls), "➖".repeat(misses)].concat()
    }
}

impl Game for Solo {
    fn read(&mut self, line: &str) -> Result<Option<Move>, String> {
        Ok(Some(Move::Number(answers::pitch(line, self.0.rules().digits)?)))
    }

    fn apply(&mut self, chosen: Move) -> Result<(), String> {
        let Move::Number(pitch) = chosen else { return Err(say!(foreign_move)) };
        self.0.pitch(pitch).map(drop).map_err(|error| error.words())
    }

    fn describe(&self) -> Vec<Remark> {
        let line =
            |&Clue { pitch, score }| Remark::News(Line::text(say!(pitch_scored, pitch, score)));
        Vec::from_iter(self.clues().last().map(line))
    }

    fn scene(&self, context: Context) -> Scene {
        let rules = self.0.rules();
        let secret = say!(
            secret_rule,
            digits = rules.digits.count(),
            lowest = self.0.clues().lowest_digit()
        );
        let figures = [
            Span::new(Role::Quiet, say!(innings_left, innings = self.0.innings_left())),
            self.clock(context.is_assisted),
        ];
        let mut scene = if context.is_waiting {
            lesson::scene(rules.digits)
        } else {
            self.play(&context, &secret)
        };
        let [innings, clock] = figures.each_ref().map(|figure| as_sentence(&figure.text));
        scene.head = vec![Line::from(context.title).into(), Block::Status(self.status(figures))];
        scene.prompt =
            say!(pitch_prompt, inning = self.clues().len() + 1, innings = rules.innings());
        scene.spoken =
            sentences([as_sentence(&say!(baseball_name)), secret, innings, clock, scene.spoken]);
        scene.keypad = notepad::keypad(context.notes, self.0.clues());
        scene
    }

    fn quit(&mut self) {
        self.0.quit();
    }

    fn outcome(&self) -> Option<(End, usize)> {
        Some((self.0.outcome()?.into(), self.clues().len()))
    }

    fn ending(&self) -> Ending {
        let (grade, innings) = (self.0.grade(), self.clues().len());
        let mut facts = self
            .0
            .secret()
            .map_or(Vec::new(), |secret| reveal::blocks(secret, grade.is_some(), false));
        if let Some(grade) = grade {
            facts.push(Block::new(Role::Strong, say!(grade, grade)));
        } else if self.0.outcome() == Some(Outcome::OutOfTime) {
            let (advice, by_touch) = match self.0.rules().clock {
                Clock::Game => (say!(too_fast_per_game), say!(try_clock_per_pitch)),
                _ => (say!(too_fast_per_pitch), say!(try_no_clock)),
            };
            facts.push(Block::Advice(Line::text(advice), Some(Line::text(by_touch))));
        }
        let scores = || self.clues().iter().map(|clue| clue.score);
        let in_ascii =
            scores().map(short_score).reduce(|earlier, next| say!(short_scores, earlier, next));
        Ending {
            summary: self.summary(),
            facts,
            figures: vec![Span::figure(innings, say!(so_many_innings, count = innings))],
            figures_tell_all: grade.is_some(),
            picture: if self.clues().is_empty() {
                Vec::new()
            } else {
                vec![Block::Scoreboard(self.innings().scoreboard().with_empty_rows_spare())]
            },
            pattern_in_ascii: Vec::from_iter(in_ascii),
            pattern_in_colour: scores().map(|score| self.coloured(score)).collect(),
            ..Ending::default()
        }
    }

    fn asked_number(&self) -> Option<(String, Digits)> {
        Some((say!(key_pitch), self.0.rules().digits))
    }

    fn time_left(&self) -> Option<Duration> {
        self.0.time_left()
    }

    fn pass_time(&mut self, elapsed: Duration) {
        self.0.pass_time(elapsed);
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.0)
    }

    fn reviewer(&self) -> Option<&dyn Reviewer> {
        Some(&self.0)
    }
}
