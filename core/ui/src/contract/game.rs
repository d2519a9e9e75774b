//! One game, from its deal to its end. A line is read as a move, the move is applied, and what it
//! did is described. A saved game goes through the same [`Game::apply`], so it cannot break a rule.

use std::time::Duration;

use matchpair_core::baseball::Digits;
use matchpair_core::baseball::insights::Insight;

use super::coach::{Coach, Hint, Reviewer};
use crate::blocks::{Block, Remark, Scene, Span};
use crate::model::{End, Move, Notes};

pub(crate) trait Game {
    /// The move that a typed line asks for. `None` if the line is only half an answer, such as a row
    /// without its column. That is remembered, but the game itself never changes.
    fn read(&mut self, line: &str) -> Result<Option<Move>, String>;
    fn apply(&mut self, chosen: Move) -> Result<(), String>;
    /// What the latest move did.
    fn describe(&self) -> Vec<Remark>;
    /// The game's scene, without Help, Quit and the other keys that every game has.
    fn scene(&self, context: Context) -> Scene;
    fn quit(&mut self);
    /// How it ended, with its score, once it has.
    fn outcome(&self) -> Option<(End, usize)>;
    fn ending(&self) -> Ending;

    /// Forgets a half-given answer, such as a row without its column. Returns whether there was
    /// one.
    fn cancel(&mut self) -> bool {
        false
    }
    /// Whether quitting now is not counted. That is so in a match or on the ladder, until a person
    /// has made a move.
    fn can_be_called_off(&self) -> bool {
        false
    }
    /// A sentence that says who would lose by quitting now. It is only needed between two friends.
    fn forfeit(&self) -> Option<String> {
        None
    }
    /// If the player is asked for a number that they can take notes on, what it is called, such as
    /// `Pitch`, and its length.
    fn asked_number(&self) -> Option<(String, Digits)> {
        None
    }

    /// Whether it is the turn of the second of two friends, who keeps separate notes.
    fn is_opponent_noting(&self) -> bool {
        false
    }
    fn time_left(&self) -> Option<Duration> {
        None
    }
    fn pass_time(&mut self, _elapsed: Duration) {}
    /// The computer opponent, but only while it is its turn to move.
    fn computer(&self) -> Option<&dyn Computer> {
        None
    }
    fn coach(&self) -> Option<&dyn Coach> {
        None
    }
    fn reviewer(&self) -> Option<&dyn Reviewer> {
        None
    }
}

pub(crate) trait Computer {
    /// How long it waits before it moves, so that the player can follow.
    fn pace(&self) -> Duration;
    fn choose(&self) -> Option<Move>;
}

/// What a game needs to know, beyond its own state, to describe its scene.
#[derive(Default)]
pub(crate) struct Context<'a> {
    pub(crate) title: Span,

    pub(crate) notes: Notes,
    /// The latest hint, until the next move.
    pub(crate) hint: Option<&'a Hint>,
    /// Whether the player has had a hint, which stops the clock for the rest of the game.
    pub(crate) is_assisted: bool,
    /// Whether the clock waits for a first move, so that there is time for a lesson.
    pub(crate) is_waiting: bool,
    /// Whether the scene stays up until the next input, rather than being printed.
    pub(crate) repaints: bool,
}

impl Context<'_> {
    /// The step of reasoning that the hint tells, if it is one.
    pub(crate) fn step(&self) -> Option<&Insight> {
        self.hint?.step.as_ref()
    }
}

/// What a finished game shows of itself.
#[derive(Default)]
pub(crate) struct Ending {
    /// How the game went, to follow `You win` or `You lose`. It gives nothing of the answer away.
    pub(crate) summary: String,
    pub(crate) facts: Vec<Block>,
    pub(crate) figures: Vec<Span>,
    /// Whether the figures say all that the summary does, so that the page can leave the summary
    /// out.
    pub(crate) figures_tell_all: bool,
    pub(crate) picture: Vec<Block>,
    /// A mark for each turn or pitch, which can be shared without giving the answer away.
    pub(crate) pattern_in_ascii: Vec<String>,
    pub(crate) pattern_in_colour: Vec<String>,
    /// The game as a puzzle that a friend could solve on paper, if it is one. This is shared in place
    /// of how it went.
    pub(crate) as_a_puzzle: Vec<String>,
}
