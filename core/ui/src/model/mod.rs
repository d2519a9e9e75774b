//! What is played, and what is remembered of it, as plain values. No mode is known here.

mod attempt;
mod days;
mod deal;
mod lapses;
mod notes;
mod play;
mod record;
mod records;
mod settings;
mod statistics;

pub(crate) use attempt::{Attempt, End, GivenHint, Move, Origin, Stake, milliseconds};
pub(crate) use days::{DayResult, Days};
pub(crate) use deal::{Deal, Plan, SOLO, Variant};
pub(crate) use lapses::{Lapse, Lapses};
pub(crate) use notes::{Marks, Notes, UNMARKED};
pub(crate) use play::Play;
pub(crate) use record::Record;
pub(crate) use records::Records;
pub(crate) use settings::Settings;
pub(crate) use statistics::{
    FEWEST_FOR_A_HABIT, Group, RECENT, Streak, groups, is_a_change, latest, mean_skill, win_streak,
};
