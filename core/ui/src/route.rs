//! Navigation as data. A screen answers with a [`Nav`], and never names another screen.

use std::time::Duration;

use matchpair_core::{GameCode, GameRules, baseball};

use crate::host::GameKind;
use crate::saved::game::{Attempt, Deal, Mode};
use crate::words::language::Words;

/// A place to go. `screens::open` makes the screen for it.
#[derive(Clone)]
pub(crate) enum Route {
    Menu(GameKind),
    Settings(GameKind),
    PairsSetting(PairsSetting),
    Presets,
    Features,
    Versus(GameKind),
    Helper {
        no_zero: bool,
    },
    Challenge,
    Help(GameRules),
    MatchHelp(GameRules),
    HelperHelp(baseball::Rules),
    Credits,
    Dailies,
    CodeEntry,
    Statistics(Vec<GameKind>),
    SavedData,
    AskToReset,
    AskToExit,
    Goodbye,

    /// Offers the unfinished game under the current rules, or else deals.
    StartGame(GameKind, Mode),
    Deal(Deal),
    /// Gives up this unfinished game, and deals another.
    Decline(Attempt),
    Resume(Attempt),
    /// The game with this code, resumed if it is unfinished.
    Code(GameCode),
    Daily(GameKind),
    Pause(Duration),
    AskToQuit,

    Result(Attempt),
    Review(Attempt),
    Share(Attempt),
    ShareChallenge(GameCode),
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
    /// Ask again, on a page that has changed.
    Redraw,
    Open(Route),
    Replace(Route),
    /// Close every screen, and open this over the game's menu.
    Jump(GameKind, Route),
    Back,
    /// Go back, and hand this line to the screen beneath.
    Pass(String),
    /// Go back, and tell the screen beneath that its question was answered yes.
    Agree,
    Exit,
}

impl Nav {
    pub(crate) fn refuse(why: impl Words) -> Self {
        Self::Refuse(why.words())
    }
}
