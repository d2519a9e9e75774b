//! The traits by which a game gives hints and reviews. A game need not have either.

use matchpair_core::baseball::Clues;
use matchpair_core::baseball::insights::{Insight, Technique};
use matchpair_core::pairs::Pos;

use crate::blocks::{Block, Layout, Line, Role, Span, insight};
use crate::model::{Attempt, Lapses, Notes};
use crate::typing::Key;
use crate::words::decimal;

/// Gives hints. A coach keeps no state, because the hints already given are saved with the attempt.
pub(crate) trait Coach {
    /// The keys that ask for a hint, given the topic of any that has been `given` since the last
    /// move. Each label says what its key would give.
    fn keys(&self, given: Option<&str>) -> Vec<HintKey>;
    /// The next hint, for a player who has the notes and the earlier hints of `attempt`.
    fn hint(&self, key: Key, attempt: &Attempt) -> Option<Hint>;
    /// The hint that was given on this `topic`, in the present position.
    fn recall(&self, topic: &str) -> Option<Hint>;
}

pub(crate) struct HintKey {
    pub(crate) key: Key,
    pub(crate) label: String,
    pub(crate) is_shown: bool,
}

#[derive(Default)]
pub(crate) struct Hint {
    /// A short key for what the hint said. This is saved in place of the text, so that the hint can
    /// be shown again in any language.
    pub(crate) topic: String,
    pub(crate) text: String,
    /// The step of reasoning that the text tells, if it is one.
    pub(crate) step: Option<Insight>,
    /// The pieces that it points to.
    pub(crate) pieces: Vec<Pos>,
    /// The notes, with its conclusion written in.
    pub(crate) notes: Option<Notes>,
    /// Whether the hint is taken off the screen as soon as the player makes a note. That is so if
    /// it speaks of the notes as they were, or draws a supposition over them.
    pub(crate) is_fleeting: bool,
}

impl Hint {
    pub(crate) fn new(topic: &str, text: String) -> Self {
        Self { topic: topic.into(), text, ..Self::default() }
    }

    pub(crate) fn lines(&self) -> Vec<Line> {
        self.step.as_ref().map_or_else(|| vec![Line::text(&self.text)], insight::lines)
    }
}

/// Looks back over a finished game. Any method may take a moment.
pub(crate) trait Reviewer {
    /// The player's skill and luck. There is none if the game was too short to judge, or its mode
    /// is not rated.
    fn rating(&self) -> Option<Rating> {
        None
    }
    fn review(&self) -> Option<Review> {
        None
    }
    /// For a game that is explained instead of reviewed: its clues, and the hardest technique that
    /// the explanation should use.
    fn puzzle(&self) -> Option<(Clues, Technique)> {
        None
    }
    /// The position before the move at this `index`, if the game is one of pitches.
    fn position(&self, _index: usize) -> Option<Position> {
        None
    }
    /// The details of one move of the review, if there are any.
    fn detail(&self, _asked: Detail) -> Option<Vec<Block>> {
        None
    }
}

/// A finished game, to be stepped through.
#[derive(Default)]
pub(crate) struct Review {
    /// What it opens on.
    pub(crate) summary: Vec<Block>,
    pub(crate) steps: Vec<Step>,
    /// What its words and marks mean.
    pub(crate) glossary: Vec<String>,
}

/// One move of a review.
pub(crate) struct Step {
    pub(crate) is_mistake: bool,
    /// A long game has many steps, so each is described only when it is shown.
    pub(crate) moment: Box<dyn Fn() -> Moment>,
}

pub(crate) struct Moment {
    /// Such as `Inning 4 of 6`.
    pub(crate) name: String,
    pub(crate) layout: Layout,
    /// The board or the clues, as they stood.
    pub(crate) picture: Block,
    /// What the coach says of the move.
    pub(crate) verdict: Line,
    /// Anything more, which is not worth printing for every mistake.
    pub(crate) detail: Option<Line>,
    /// The position before the move, if that can be tried again.
    pub(crate) retry: Option<Position>,
}

/// A position of Number Baseball in which to find a good pitch.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) clues: Clues,
    pub(crate) innings_left: usize,
}

/// Names a move of a review.
#[derive(Clone, Copy)]
pub(crate) struct Detail {
    pub(crate) number: usize,
    /// Between friends, 1 or 2 for one of them, or `None` for both.
    pub(crate) player: Option<usize>,
}

impl Detail {
    /// Reads `3`, or `3 2` for the third move of Player 2.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let mut numbers = line.split_whitespace().map(str::parse);
        Some(Self { number: numbers.next()?.ok()?, player: numbers.next().transpose().ok()? })
    }
}

/// How well a game was played.
#[derive(Clone)]
pub(crate) struct Rating {
    pub(crate) skill: u8,
    /// In hundredths of an inning.
    pub(crate) luck: Option<i32>,
    pub(crate) lapses: Option<Lapses>,
}

impl Rating {
    pub(crate) fn figure(&self) -> Span {
        Span::figure(format!("{}%", self.skill), say!(figure_skill, percent = self.skill))
    }

    pub(crate) fn skill_in_words(&self) -> Block {
        Block::new(Role::Strong, say!(skill, percent = self.skill))
    }

    pub(crate) fn luck_in_words(&self) -> Option<String> {
        /// Less luck than this, either way, is not worth a figure.
        const LITTLE: u32 = 25;
        let luck = self.luck?;
        let innings = decimal(luck.unsigned_abs());
        Some(match luck {
            _ if luck.unsigned_abs() < LITTLE => say!(luck_even),
            0.. => say!(luck_good, innings),
            _ => say!(luck_bad, innings),
        })
    }
}
