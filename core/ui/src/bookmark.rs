//! How to open a screen again, after the browser's Forward button or a reload.
//!
//! The page keeps a bookmark for each open screen in the browser's history, as a line of text.
//! Following one never makes a move or deals a game.

use std::fmt;

use crate::host::GameKind;
use crate::model::Attempt;
use crate::modes;
use crate::route::Route;

/// Stands for the end of a line within a bookmark, which is one line itself.
const LINE_END: &str = "\u{1e}";

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is only one for each open screen")]
pub(crate) enum Bookmark {
    /// Most screens are opened again by typing the same line on the screen beneath.
    Line(String),
    /// The explanation that this line opens, at the step with this number.
    Step(String, usize),
    /// Where a route leads, and any line to type there to put the screen back as the player had it.
    Route(Route, String),
}

impl Bookmark {
    pub(crate) fn of_game(attempt: &Attempt) -> Self {
        Route::Revisit(attempt.deal.code(), attempt.began()).into()
    }

    /// The bookmark of the screen that `route` opens, for those screens that can be reached in more
    /// than one way. Any other is bookmarked by the line that was typed to open it.
    pub(crate) fn of_route(route: &Route) -> Option<Self> {
        matches!(route, Route::Menu(_) | Route::Lobby(_) | Route::ShareChallenge(_))
            .then(|| route.clone().into())
    }

    /// Whether this bookmark and `route` open the same screen, though perhaps at another month of
    /// it.
    pub(crate) fn is_of(&self, route: &Route) -> bool {
        match (self, route) {
            (Self::Route(Route::Calendar(..), _), Route::Calendar(..)) => true,
            (Self::Route(Route::Lobby(ours), _), Route::Lobby(mode)) => {
                ours.saved_as.keyword == mode.saved_as.keyword
            }
            _ => false,
        }
    }

    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mode = |keyword| modes::ALL.iter().find(|mode| mode.saved_as.keyword == keyword);
        let (kind, rest) = text.split_once(' ')?;
        Some(match (kind, rest.split_once(' ')) {
            ("line", _) => Self::Line(rest.into()),
            ("step", Some((number, line))) => Self::Step(line.into(), number.parse().ok()?),
            ("menu", _) if rest == "Pairs" => Route::Menu(GameKind::Pairs).into(),
            ("menu", _) if rest == "Baseball" => Route::Menu(GameKind::Baseball).into(),
            ("lobby", _) => Route::Lobby(mode(rest).filter(|it| !it.is_main())?).into(),
            ("calendar", Some((keyword, date))) => {
                let mode = mode(keyword).filter(|it| it.daily.is_some())?;
                Route::Calendar(mode, Some(date.parse().ok()?)).into()
            }
            ("game", Some((code, began))) => {
                Route::Revisit(code.parse().ok()?, began.parse().ok()?).into()
            }
            ("link", _) => Route::Link(rest.parse().ok()?).into(),
            ("challenge", _) => Route::ShareChallenge(rest.parse().ok()?).into(),
            ("helper", Some((no_zero, clues))) => {
                Self::Route(Route::Helper { no_zero: no_zero.parse().ok()? }, clues.into())
            }
            ("puzzle", _) => {
                let (tapped, text) = rest.split_once(LINE_END).unwrap_or(("", rest));
                Self::Route(Route::Puzzle(Some(text.replace(LINE_END, "\n"))), tapped.into())
            }
            _ => return None,
        })
    }
}

impl From<Route> for Bookmark {
    fn from(route: Route) -> Self {
        Self::Route(route, String::new())
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (route, line) = match self {
            Self::Line(line) => return write!(f, "line {line}"),
            Self::Step(line, number) => return write!(f, "step {number} {line}"),
            Self::Route(route, line) => (route, line),
        };
        match route {
            Route::Menu(game) => write!(f, "menu {game:?}"),
            Route::Lobby(mode) => write!(f, "lobby {}", mode.saved_as.keyword),
            Route::Calendar(mode, Some(date)) => {
                write!(f, "calendar {} {date}", mode.saved_as.keyword)
            }
            Route::Revisit(code, began) => write!(f, "game {code} {began}"),
            Route::Link(link) => write!(f, "link {link}"),
            Route::ShareChallenge(link) => write!(f, "challenge {link}"),
            Route::Helper { no_zero } => write!(f, "helper {no_zero} {line}"),
            Route::Puzzle(Some(text)) => {
                write!(f, "puzzle {line}{LINE_END}{}", text.replace('\n', LINE_END))
            }
            // An empty bookmark opens nothing. The other routes could make a move or deal a game.
            _ => Ok(()),
        }
    }
}
