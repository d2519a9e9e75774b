//! One lock being played. The player gets one answer, which ends the game.

use matchpair_core::Seed;
use matchpair_core::baseball::{Clue, Digits, Lock, LockGrade, Score};

use crate::blocks::{Block, Line, Remark, Role, Scene, Style, Tip};
use crate::contract::{Coach, Context, Ending, Game, Reviewer};
use crate::model::{End, Move};
use crate::parts::baseball::entered::broken_clue;
use crate::parts::baseball::innings::{Innings, Next};
use crate::parts::baseball::notepad::{self, Grid};
use crate::parts::baseball::reveal;
use crate::typing::answers;
use crate::words::{Words, as_sentence, clues_in_words, sentences};

pub(super) struct LockGame {
    pub(super) grade: LockGrade,
    pub(super) lock: Lock,
}

impl LockGame {
    pub(super) fn new(grade: LockGrade, seed: Seed) -> Self {
        Self { grade, lock: Lock::new(grade, seed) }
    }

    fn innings(&self) -> Innings<'_> {
        Innings::of(self.lock.clues().length(), self.lock.clues().list())
    }

    /// The clues as sentences, in the style of printed lock puzzles, so that a friend need not know
    /// what a strike is.
    fn as_a_puzzle(&self) -> Vec<String> {
        let in_words =
            |&Clue { pitch, score: Score { strikes, balls } }: &Clue| match (strikes, balls) {
                (0, 0) => say!(shared_clue_out, pitch),
                (_, 0) => say!(shared_clue_strikes, pitch, strikes),
                (0, _) => say!(shared_clue_balls, pitch, balls),
                _ => say!(shared_clue_both, pitch, strikes, balls),
            };
        let question = say!(shared_lock, digits = self.lock.clues().length().count());
        [question].into_iter().chain(self.lock.clues().list().iter().map(in_words)).collect()
    }
}

impl Game for LockGame {
    fn read(&mut self, line: &str) -> Result<Option<Move>, String> {
        Ok(Some(Move::Number(answers::answer(line, self.grade.digits())?)))
    }

    fn apply(&mut self, chosen: Move) -> Result<(), String> {
        let Move::Number(answer) = chosen else { return Err(say!(foreign_move)) };
        self.lock.answer(answer).map(drop).map_err(|error| error.words())
    }

    fn describe(&self) -> Vec<Remark> {
        Vec::new()
    }

    fn scene(&self, context: Context) -> Scene {
        let digits = self.lock.clues().length();
        let aim = say!(lock_aim, digits = digits.count());
        let innings = self.innings().noted(context.notes).showing(context.step());
        let body = vec![
            Block::Text(Style::Optional, Line::new(Role::Quiet, &aim)),
            Block::Scoreboard(Innings { next: Next::Answer, ..innings }.scoreboard()),
            Block::text(say!(lock_has_one_try)).aside(),
        ];
        let under_legend = |tip: &str| format!("{}\n{tip}", say!(lock_legend));
        let by_touch = under_legend(&notepad::tip_by_touch(context.notes, say!(lock_tip_by_touch)));
        let tip = Tip::new(under_legend(&say!(lock_tip)), by_touch).in_brief(under_legend(&aim));
        Scene {
            spoken: sentences([
                as_sentence(&context.title.text),
                aim,
                clues_in_words(self.lock.clues().list()),
                say!(lock_has_one_try),
            ]),
            body,
            prompt: say!(lock_prompt),
            tip,
            head: vec![Line::from(context.title.clone()).into()],
            ..notepad::scene(&context, self.lock.clues(), Grid::Always)
        }
    }

    fn asked_number(&self) -> Option<(String, Digits)> {
        Some((say!(key_answer), self.grade.digits()))
    }

    fn quit(&mut self) {
        self.lock.quit();
    }

    fn outcome(&self) -> Option<(End, usize)> {
        Some((self.lock.outcome()?.into(), self.lock.given().is_some().into()))
    }

    fn ending(&self) -> Ending {
        let clues = self.lock.clues().list();
        let (lit, breach) = self.lock.given().and_then(|answer| broken_clue(clues, answer)).unzip();
        let end = self.outcome().map(|(end, _)| end);
        let summary = match end {
            Some(End::Won) => say!(lock_opened),
            Some(End::Lost) => say!(lock_stayed_shut),
            _ => say!(lock_given_up),
        };
        let mut facts = reveal::blocks(self.lock.solution(), end == Some(End::Won), true);
        facts.extend(breach.map(Block::text));
        facts.push(Block::text(say!(lock_explanation_tip)).aside());
        let (lit, next) = (Vec::from_iter(lit), Next::Solution(self.lock.solution()));
        let mut scoreboard = Innings { lit, next, ..self.innings() }.scoreboard();
        scoreboard.rows[clues.len()].is_spare = true;
        let picture = vec![Block::Scoreboard(scoreboard).illustration()];
        Ending { summary, facts, picture, as_a_puzzle: self.as_a_puzzle(), ..Ending::default() }
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn reviewer(&self) -> Option<&dyn Reviewer> {
        // The explanation gives the answer away.
        self.outcome().and(Some(self))
    }
}
