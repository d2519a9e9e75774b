//! The rules of Match Pair and Number Baseball, with game codes and a coach.
//!
//! | To | See |
//! |---|---|
//! | Play Match Pair, or climb its ladder | [`pairs::Game`], [`pairs::Ladder`] |
//! | Play Number Baseball, or a lock | [`baseball::Game`], [`baseball::Lock`] |
//! | Play either game for two, or have the computer play | [`versus`] |
//! | Find the best pitch | [`solver`] |
//! | Explain what some clues show | [`baseball::insights`] |
//! | Name a game, find a day's puzzles, or read a friend's link | [`GameCode`], [`Link`] |
//!
//! Nothing here reads a clock, a file or a source of entropy: time and seeds are arguments, so a
//! game is the same on every machine.
//!
//! ```
//! use matchpair_core::baseball::{Game, Rules};
//! use matchpair_core::{Outcome, Seeds, solver};
//!
//! // The solver is given the clues, never the secret.
//! let mut game = Game::new(Rules::default(), Seeds::new(7).draw());
//! while game.outcome().is_none() {
//!     game.pitch(solver::solve(game.clues(), Some(game.innings_left())).best)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), matchpair_core::baseball::PitchError>(())
//! ```

pub mod baseball;
mod code;
mod date;
mod link;
mod month;
mod outcome;
pub mod pairs;
mod random;
pub mod solver;
pub mod versus;

pub use code::{CodeError, GameCode, GameRules};
pub use date::{Date, DateError};
pub use link::{Dare, Extra, Finish, Link};
pub use month::Month;
pub use outcome::Outcome;
pub use random::{Seed, Seeds};
