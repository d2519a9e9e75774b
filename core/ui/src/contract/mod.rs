//! What a way to play must provide: a [`Mode`] to describe it, a [`Game`] to play it, and
//! perhaps a coach. The shared screens and the saved data know modes only through these.

pub(crate) mod coach;
mod game;
mod help;
mod mode;

pub(crate) use coach::{
    Coach, Detail, Hint, HintKey, Moment, Position, Rating, Review, Reviewer, Step,
};
pub(crate) use game::{Computer, Context, Ending, Game};
pub(crate) use help::Help;
pub(crate) use mode::{
    Choice, Counting, Daily, Entrance, Lobby, MenuLink, Mode, ReadRecords, ResultAction, Results,
    Rulebook, SavedAs, Scoring, Suggestion, Target, win_or_loss,
};
