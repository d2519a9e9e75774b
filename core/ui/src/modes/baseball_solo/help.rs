//! The instruction screen. Its figures come from the rules, so they cannot drift.

use matchpair_core::baseball::{Clock, Grade, Level, Rules};

use crate::games::baseball::lesson::scores_explained;
use crate::games::baseball::names::limits;
use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::view::prose::paragraphs;
use crate::view::table::{Column, Table};
use crate::words::language::Words;

pub(super) fn lines(rules: Rules, width: usize) -> Vec<Line> {
    let aim = say!(
        baseball_help_aim,
        digits = rules.digits.count(),
        scores = scores_explained(rules.digits)
    );
    let levels = Level::ALL.iter().map(|&level| Rules { level, clock: Clock::Game, ..rules });
    let table = wide_table(levels.clone());
    let grades = if width >= ROOMY && table.width() <= width {
        table.lines(width)
    } else {
        levels.flat_map(|rules| narrow_rows(rules, width)).collect()
    };
    let clock = match rules.clock {
        Clock::Game => say!(help_clock_game),
        Clock::Pitch => say!(help_clock_pitch),
        Clock::Off => say!(help_clock_off),
    };
    let rest = format!("\n{clock}\n\n{}", say!(baseball_help_coach));
    [paragraphs(&aim), grades, paragraphs(&rest)].concat()
}

fn wide_table(levels: impl Iterator<Item = Rules>) -> Table {
    let mut table = Table::new(&[&[Column::left(0, 0)][..], &[Column::left(2, 0); 5]].concat());
    let grades = Grade::ALL.iter().map(|grade| Line::text(grade.words()));
    table.row([Line::blank(), Line::blank()].into_iter().chain(grades).collect());
    for rules in levels {
        let innings = Grade::ALL.iter().map(|&grade| innings(rules, grade));
        let cells = [rules.level.words(), limits(rules)].into_iter().chain(innings);
        table.row(cells.map(Line::text).collect());
    }
    table
}

fn narrow_rows(rules: Rules, width: usize) -> Vec<Line> {
    let mut table = Table::new(&[Column::left(2, 0), Column::left(2, 0)]);
    for &grade in Grade::ALL {
        table.row(vec![Line::text(grade.words()), Line::text(innings(rules, grade))]);
    }
    let level = Line::text(say!(level_with_limits, level = rules.level, limits = limits(rules)));
    [vec![level], table.lines(width)].concat()
}

/// The innings that earn a grade: `4-5`, or `6`.
fn innings(rules: Rules, grade: Grade) -> String {
    match rules.innings_for(grade).into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    }
}
