//! What a game must provide to be played, saved, reviewed and shared by the common screens.

use std::time::Duration;

use matchpair_core::{Date, GameCode, GameRules, Seed};

use super::sides::Sides;
use crate::host::Opponent;
use crate::kit::menu::{Entry, Menu};
use crate::saved::game::{Attempt, End, Move};
use crate::saved::record::Record;
use crate::session::{Rating, Session};
use crate::typing::key::Key;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::view::prose::Text;

/// A game's rules, and all that follows from them before a deal.
pub(crate) trait Rulebook {
    fn name(&self) -> &'static str;
    /// The preset or level, as players know it.
    fn variant(&self) -> String;
    /// What a record's score counts.
    fn score_unit(&self) -> &'static str;
    fn daily(&self, date: Date) -> GameCode;
    fn deal(&self, seed: Seed) -> Box<dyn Game>;
    fn deal_match(&self, sides: Sides) -> Box<dyn Game>;
    /// The rules of a match, in a sentence or two.
    fn versus_rules(&self) -> &'static str;
    /// How an opponent plays, in a few words.
    fn describe(&self, opponent: Opponent) -> &'static str;
    fn reviews_matches(&self) -> bool {
        false
    }
    /// More entries for the Versus menu.
    fn other_ways_to_play(&self) -> Vec<Entry> {
        Vec::new()
    }
    fn menu(&self, session: &mut Session) -> Menu;
    fn settings(&self, session: &mut Session) -> Menu;
    /// A title and the instructions.
    fn help(&self) -> (&'static str, Text);
    fn match_help(&self) -> (&'static str, Text);
    /// The same rules with no clock, if they have one.
    fn without_clock(&self) -> Option<GameRules> {
        None
    }
    /// Whether a result is of a game that went on long enough for its skill to mean much.
    fn is_judged(&self, _record: &Record) -> bool {
        true
    }
}

/// A game's part of its result screen.
#[derive(Default)]
pub(crate) struct Ending {
    pub(crate) banner: Vec<Line>,
    pub(crate) facts: Vec<Line>,
    pub(crate) picture: Vec<Line>,
}

/// How much a line changed.
pub(crate) enum Played {
    /// Nothing that is saved.
    Nothing,
    /// Something that is saved, but is not a move.
    Note,
    Move,
}

/// One game, from its deal to its review.
pub(crate) trait Game {
    /// Writes its moves, its end, and whatever else it needs to go on.
    fn save(&self, saved: &mut Attempt);
    /// Makes a saved move again.
    fn replay(&mut self, saved: Move) -> Result<(), String>;
    /// Takes up what was saved beside the moves.
    fn resume(&mut self, _saved: &Attempt) {}

    /// The page, less the keys that all games have.
    fn page(&self, title: String, width: usize) -> Page;
    /// Applies a tidy line, and adds what happened to `remarks`. A refusal changes nothing.
    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String>;
    /// The keys that give hints, each with its label. A key with no label is obeyed but not shown.
    fn hint_keys(&self) -> Vec<(Key, String)> {
        Vec::new()
    }
    /// Gives the hint of one of those keys.
    fn hint(&mut self, _key: Key, _remarks: &mut Vec<Line>) {}
    /// How long the computer waits before its move, if it is to make one.
    fn pace(&self) -> Option<Duration> {
        None
    }
    /// Makes that move, if there is one.
    fn move_by_itself(&mut self, _remarks: &mut Vec<Line>) -> Option<Played> {
        None
    }
    fn quit(&mut self);
    /// Drops half an answer, and says whether there was one.
    fn cancel(&mut self) -> bool {
        false
    }
    /// Puts away what would stay up until the next input.
    fn settle(&mut self) {}
    fn pass_time(&mut self, _elapsed: Duration) {}
    fn time_left(&self) -> Option<Duration> {
        None
    }
    /// What to read before a clock starts, if it has yet to.
    fn lesson(&self, _width: usize) -> Option<Vec<Line>> {
        None
    }

    fn end(&self) -> Option<End>;
    fn score(&self) -> usize;
    /// How it went, to follow `You win` or `You lose`. It gives nothing of the answer away.
    fn summary(&self) -> String;
    fn ending(&self, width: usize) -> Ending;
    /// The shape of the play, to share without spoiling it: in ASCII, or else in coloured marks.
    fn pattern(&self, _coloured: bool) -> Vec<String> {
        Vec::new()
    }
    /// `None` if it was too short to judge. This may take the coach a moment.
    fn rating(&self) -> Option<Rating> {
        None
    }
    /// `None` until it is over, or if it has none.
    fn review(&self) -> Option<Text> {
        None
    }
}

/// The refusal of a saved move that belongs to another game.
pub(super) fn foreign(saved: Move) -> String {
    format!("{saved} is not a move of this game")
}
