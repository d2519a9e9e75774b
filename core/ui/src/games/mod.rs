//! What modes are made of: the traits that they implement, and the parts that several of them use.

pub(crate) mod baseball;
pub(crate) mod coach;
pub(crate) mod game;
pub(crate) mod mode;
pub(crate) mod pairs;
pub(crate) mod versus;
