//! Moving between screens. A screen answers each line with a [`Nav`], which may name a [`Route`] to
//! go to. As these are plain data, no screen has to import another.

use std::time::Duration;

use matchpair_core::baseball::Clues;
use matchpair_core::{Dare, Date, GameCode, Link};

use crate::blocks::Block;
use crate::contract::{Detail, Mode, Position};
use crate::host::GameKind;
use crate::model::{Attempt, Deal, Plan, Variant};

/// A place to go. `screens::open` makes the screen for it.
#[derive(Clone)]
pub(crate) enum Route {
    Menu(GameKind),
    Settings(GameKind),
    PairsSetting(PairsSetting),
    Presets,
    Features,
    Languages,
    /// The mode's own menu, such as the rungs of the ladder.
    Lobby(&'static Mode),
    Helper {
        no_zero: bool,
    },
    /// Guess my number, with the clues that it had when the player last went back from it.
    HelperAsLeft,
    Challenge,
    /// Solve a puzzle, with this text or else with the one that it last had.
    Puzzle(Option<String>),
    /// Why just one number fits these clues.
    Explanation(Clues),
    Help(Variant),
    /// Something to read, under its title.
    Report(String, Vec<Block>),
    Dailies,
    /// The calendar of a mode's daily puzzles, at the month of this day or else of today.
    Calendar(&'static Mode, Option<Date>),
    Unfinished,
    /// The finished games, but for the newest so many.
    PastGames(usize),
    CodeEntry,
    Statistics,
    /// All of the figures, of which Statistics shows a few.
    Totals,
    SavedData,
    Import,
    ExportAsText,
    AskToReset,
    AskToExit,
    Goodbye,

    /// Offers the unfinished game of this variant, or else deals.
    StartGame(Plan),
    Deal(Plan),
    /// Deals a game with no clock, and turns the clock off for later games too.
    DealUntimed(Variant),
    /// Gives up this unfinished game, and deals another.
    Decline(Attempt, Plan),
    Resume(Attempt),
    /// The game with this code that began at this time or, once that has ended, its result.
    Revisit(GameCode, u64),
    /// This very deal, resumed if it is unfinished, with any friend's result to beat.
    Code(Deal, Option<Dare>),
    /// Wherever a code leads, with what a friend added to it.
    Link(Link),
    /// The mode's puzzle of this day, or else of today.
    Daily(&'static Mode, Option<Date>),
    Pause(Duration),
    /// The question whether to quit, with any sentence on what else that would lose, or for whom.
    AskToQuit(Option<String>),
    AskToCallOff,
    /// The question whether to take a hint, with a sentence on what that would spoil.
    AskToHint(String),

    Result(Attempt),
    Review(Attempt),
    ReviewDetail(Attempt, Detail),
    Retry(Position),
    Practice,
    Share(Attempt),
    /// The Share screen for some lines and a link, where there is no game to describe.
    ShareLink(Vec<String>, Link),
    /// The link to a number that the player has chosen for a friend.
    ShareChallenge(Link),
}

#[derive(Clone, Copy)]
pub(crate) enum PairsSetting {
    Size,
    Trials,
    Letters,
}

#[derive(Clone)]
pub(crate) enum Nav {
    /// Ask again.
    Stay,
    /// Ask again, after saying why.
    Refuse(String),
    /// Ask again, on a scene that has changed.
    Redraw,
    Open(Route),
    Replace(Route),
    /// Close every screen, and open this over the game's menu.
    Jump(GameKind, Route),
    Back,
    /// Go back, and submit this line to the screen beneath.
    Pass(String),
    /// Go back, and tell the game beneath what the player has decided.
    Decide(Decision),
    Exit,
}

/// What the player can decide at a question that a game has opened.
#[derive(Clone, Copy)]
pub(crate) enum Decision {
    Quit,
    KeepForLater,
    TakeHint,
}
