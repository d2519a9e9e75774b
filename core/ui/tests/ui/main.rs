//! The state machine, driven as a host would drive it.

mod baseball;
mod coach;
mod fuzz;
mod golden;
mod harness;
mod menus;
mod pairs;
mod records;
mod saving;
mod transfer;
