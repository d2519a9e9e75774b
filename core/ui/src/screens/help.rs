//! The instruction screens. Their text is in `text/`, and their figures come from the rules.

use matchpair_core::baseball::{Clock, Digits, Grade, Guess, Level, Rules};

use super::Nav;
use super::report::Report;
use crate::Role;
use crate::page::{Line, ROOMY};
use crate::words::{baseball_limits, inning_range};

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Pairs,
    Baseball(Digits),
}

impl Topic {
    pub(super) fn open(self) -> Nav {
        match self {
            Self::Pairs => Report::open("How to Play Match Pair", |_| {
                lines(include_str!("../../text/pairs.txt"), &[])
            }),
            Self::Baseball(digits) => {
                Report::open("How to Play Baseball", move |width| baseball(digits, width))
            }
        }
    }
}

fn baseball(digits: Digits, width: usize) -> Vec<Line> {
    let example = |text: &str| Guess::parse(&text[..digits.count()], digits);
    let mut text =
        include_str!("../../text/baseball.txt").replace("{digits}", &digits.count().to_string());
    if let (Ok(secret), Ok(pitch)) = (example("1234"), example("1928")) {
        text = text.replace("{secret}", &secret.to_string()).replace("{pitch}", &pitch.to_string());
        text = text.replace("{score}", &pitch.score(secret).to_string());
    }
    let levels = Level::ALL.iter().map(|&level| Rules { level, digits, clock: Clock::Game });
    let table: Vec<Line> = if width >= ROOMY {
        let names = Grade::ALL.iter().map(|grade| grade.name().to_string()).collect();
        let header = table_row("", "", names);
        let row = |rules: Rules| {
            let ranges = Grade::ALL.iter().map(|&grade| inning_range(rules, grade)).collect();
            Line::text(table_row(rules.level.name(), &baseball_limits(rules), ranges))
        };
        [Line::new(Role::Quiet, header)].into_iter().chain(levels.map(row)).collect()
    } else {
        levels.flat_map(narrow_level).collect()
    };
    lines(&text, &table)
}

fn table_row(level: &str, limits: &str, by_grade: Vec<String>) -> String {
    let mut row = format!("{level:8}{limits:19}");
    for (cell, grade) in by_grade.iter().zip(Grade::ALL) {
        row += &format!("{cell:0$}", grade.name().len() + 2);
    }
    row.trim_end().into()
}

fn narrow_level(rules: Rules) -> Vec<Line> {
    let grade =
        |&grade: &Grade| Line::text(format!("  {:18}{}", grade.name(), inning_range(rules, grade)));
    let mut lines = vec![Line::text(format!("{}: {}", rules.level.name(), baseball_limits(rules)))];
    lines.extend(Grade::ALL.iter().map(grade));
    lines
}

/// A paragraph to a line, `# ` before a heading, and `{levels}` where the table goes.
fn lines(text: &str, levels: &[Line]) -> Vec<Line> {
    let lines_of = |line: &str| match line.strip_prefix("# ") {
        Some(heading) => vec![Line::new(Role::Strong, heading)],
        None if line == "{levels}" => levels.to_vec(),
        None => vec![Line::text(line)],
    };
    text.lines().flat_map(lines_of).collect()
}
