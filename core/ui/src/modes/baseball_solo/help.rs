//! The instruction screen. Its figures come from the rules, so they cannot drift.

use matchpair_core::baseball::{Clock, Grade, Level, Rules};

use crate::blocks::{Block, Column, Line, Role, Table, paragraphs};
use crate::contract::Help;
use crate::parts::baseball::lesson;
use crate::parts::baseball::names::{level_name, limits};
use crate::words::Words;

pub(super) fn of(rules: Rules) -> Help {
    Help { title: say!(baseball_help_title), text: first_page(rules), more: more(rules) }
}

fn first_page(rules: Rules) -> Vec<Block> {
    let aim =
        say!(baseball_help_aim, digits = rules.digits.count(), lowest = u8::from(rules.no_zero));
    let parts = [
        [paragraphs(&aim), lesson::scores(rules.digits)].concat(),
        vec![levels(rules)],
        vec![Block::new(Role::Quiet, say!(help_locks))],
    ];
    parts.join(&Block::Gap)
}

fn more(rules: Rules) -> Vec<Block> {
    let clock = match rules.clock {
        Clock::Game => say!(help_clock_game),
        Clock::Pitch => say!(help_clock_pitch),
        Clock::Off => say!(help_clock_off),
    };
    let heading = Block::new(Role::Heading, say!(help_grades, level = level_name(rules)));
    let rest = format!("\n# {}\n{clock}\n\n{}", say!(caption_clock), say!(baseball_help_coach));
    [vec![heading, grades(rules)], paragraphs(&rest)].concat()
}

fn grades(rules: Rules) -> Block {
    two_columns(Grade::ALL.iter().map(|&grade| [grade.words(), innings(rules, grade)]))
}

fn levels(rules: Rules) -> Block {
    two_columns(
        Level::ALL
            .iter()
            .map(|&level| [level.words(), limits(Rules { level, clock: Clock::Game, ..rules })]),
    )
}

fn two_columns(rows: impl Iterator<Item = [String; 2]>) -> Block {
    let mut table = Table::new(&[Column::left(0, 0), Column::left(2, 0)]);
    rows.for_each(|row| table.row(row.map(Line::text).into()));
    Block::Table(table)
}

/// The innings that earn a grade: `4-5`, or `6`.
fn innings(rules: Rules, grade: Grade) -> String {
    match rules.innings_for(grade).into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    }
}
