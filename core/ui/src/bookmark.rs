//! How to open a screen again, after the browser's Forward button or a reload.
//!
//! The page keeps a bookmark for each open screen in the browser's history, as a line of text.
//! Following one never makes a move or deals a game.

use std::fmt;

use matchpair_core::{Date, GameCode, Link};

use crate::host::GameKind;
use crate::model::Attempt;
use crate::modes;
use crate::route::Route;

/// Stands for the end of a line within a bookmark, which is one line itself.
const LINE_END: &str = "\u{1e}";

#[derive(Clone)]
pub(crate) enum Bookmark {
    /// Most screens are opened again by typing the same line on the screen beneath.
    Line(String),
    /// The explanation that this line opens, at the step with this number.
    Step(String, usize),
    Menu(GameKind),
    /// The menu of the mode with this keyword.
    Lobby(String),
    /// The calendar of the mode with this keyword, at the month of this day.
    Calendar(String, Date),
    /// The game with this code that began at this time or, once that has ended, its result.
    Game(GameCode, u64),
    /// The comparison that this link leads to.
    Link(Link),
    /// The link to a number for a friend, ready to be sent.
    Challenge(Link),
    /// Guess my number, and the line that gives it its clues again.
    Helper {
        no_zero: bool,
        clues: String,
    },
    /// Solve a puzzle, with the text that has been entered there, and the line for any count that has
    /// been tapped since.
    Puzzle {
        text: String,
        tapped: String,
    },
}

impl Bookmark {
    pub(crate) fn of_game(attempt: &Attempt) -> Self {
        Self::Game(attempt.deal.code(), attempt.began())
    }

    /// The bookmark of the screen that `route` opens, for those screens that can be reached in more
    /// than one way. Any other is bookmarked by the line that was typed to open it.
    pub(crate) fn of_route(route: &Route) -> Option<Self> {
        match route {
            Route::Menu(game) => Some(Self::Menu(*game)),
            Route::Lobby(mode) => Some(Self::Lobby(mode.saved_as.keyword.into())),
            Route::ShareChallenge(link) => Some(Self::Challenge(*link)),
            _ => None,
        }
    }

    /// Whether this bookmark and `route` open the same screen, though perhaps at another month of
    /// it.
    pub(crate) fn is_of(&self, route: &Route) -> bool {
        match (self, route) {
            (Self::Calendar(..), Route::Calendar(..)) => true,
            (Self::Lobby(keyword), Route::Lobby(mode)) => keyword == mode.saved_as.keyword,
            _ => false,
        }
    }

    /// The route to the bookmarked screen. A `Line` has none, as only the screen beneath knows
    /// where the line leads.
    pub(crate) fn route(&self) -> Option<Route> {
        let mode = |keyword: &str| modes::ALL.iter().find(|mode| mode.saved_as.keyword == keyword);
        match self {
            Self::Line(_) | Self::Step(..) => None,
            Self::Menu(game) => Some(Route::Menu(*game)),
            Self::Lobby(keyword) => mode(keyword).filter(|it| !it.is_main()).map(Route::Lobby),
            Self::Calendar(keyword, date) => {
                Some(Route::Calendar(mode(keyword).filter(|it| it.daily.is_some())?, Some(*date)))
            }
            Self::Game(code, began) => Some(Route::Revisit(*code, *began)),
            Self::Link(link) => Some(Route::Link(*link)),
            Self::Challenge(link) => Some(Route::ShareChallenge(*link)),
            Self::Helper { no_zero, .. } => Some(Route::Helper { no_zero: *no_zero }),
            Self::Puzzle { text, .. } => Some(Route::Puzzle(Some(text.clone()))),
        }
    }

    /// The line to type into the screen once it is open, to put it back as the player had it.
    pub(crate) fn retelling(&self) -> Option<String> {
        match self {
            Self::Helper { clues: line, .. } | Self::Puzzle { tapped: line, .. } => {
                Some(line.clone()).filter(|line| !line.is_empty())
            }
            Self::Step(_, number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str) -> Option<Self> {
        Some(match text.split_once(' ')? {
            ("line", line) => Self::Line(line.into()),
            ("menu", "Pairs") => Self::Menu(GameKind::Pairs),
            ("menu", "Baseball") => Self::Menu(GameKind::Baseball),
            ("lobby", keyword) => Self::Lobby(keyword.into()),
            ("calendar", calendar) => {
                let (keyword, date) = calendar.split_once(' ')?;
                Self::Calendar(keyword.into(), date.parse().ok()?)
            }
            ("game", game) => {
                let (code, began) = game.split_once(' ')?;
                Self::Game(code.parse().ok()?, began.parse().ok()?)
            }
            ("link", link) => Self::Link(link.parse().ok()?),
            ("challenge", link) => Self::Challenge(link.parse().ok()?),
            ("helper", helper) => {
                let (no_zero, clues) = helper.split_once(' ')?;
                Self::Helper { no_zero: no_zero.parse().ok()?, clues: clues.into() }
            }
            ("puzzle", puzzle) => {
                let (tapped, text) = puzzle.split_once(LINE_END).unwrap_or(("", puzzle));
                Self::Puzzle { text: text.replace(LINE_END, "\n"), tapped: tapped.into() }
            }
            ("step", step) => {
                let (number, line) = step.split_once(' ')?;
                Self::Step(line.into(), number.parse().ok()?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Menu(game) => write!(f, "menu {game:?}"),
            Self::Lobby(keyword) => write!(f, "lobby {keyword}"),
            Self::Calendar(keyword, date) => write!(f, "calendar {keyword} {date}"),
            Self::Game(code, began) => write!(f, "game {code} {began}"),
            Self::Link(link) => write!(f, "link {link}"),
            Self::Challenge(link) => write!(f, "challenge {link}"),
            Self::Helper { no_zero, clues } => write!(f, "helper {no_zero} {clues}"),
            Self::Puzzle { text, tapped } => {
                write!(f, "puzzle {tapped}{LINE_END}{}", text.replace('\n', LINE_END))
            }
            Self::Step(line, number) => write!(f, "step {number} {line}"),
        }
    }
}
