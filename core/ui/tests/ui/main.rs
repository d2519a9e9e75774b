//! The state machine, driven as a host would drive it.

mod baseball;
mod clues;
mod coach;
mod daily;
mod first_minute;
mod friends;
mod fuzz;
mod golden;
mod harness;
mod helper;
mod ladder;
mod languages;
mod locks;
mod machine;
mod menus;
mod model;
mod no_zero;
mod pairs;
mod records;
mod saving;
mod stray_input;
mod structure;
mod transfer;
mod trouble;
mod versus;
mod windows;
