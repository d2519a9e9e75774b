//! The instruction screens. Their text is in `text/`, and their figures come from the rules.

use matchpair_core::baseball::{Clock, Digits, Grade, Guess, Level, Rules};

use super::Nav;
use super::report::Report;
use crate::Role;
use crate::view::line::Line;
use crate::view::page::ROOMY;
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
                lines(include_str!("../../text/pairs.txt"), &|_| String::new(), Vec::new())
            }),
            Self::Baseball(digits) => {
                Report::open("How to Play Baseball", move |width| baseball(digits, width))
            }
        }
    }
}

fn baseball(digits: Digits, width: usize) -> Vec<Line> {
    let examples = if digits == Digits::Three { ["123", "192"] } else { ["1234", "1928"] };
    let [secret, pitch] = examples.map(|text| Guess::parse(text, digits).ok());
    let example = secret.zip(pitch).map_or(String::new(), |(secret, pitch)| {
        format!("Against {secret}, the pitch {pitch} scores {}.", pitch.score(secret))
    });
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
    let expand =
        |name: &str| if name == "digits" { digits.count().to_string() } else { example.clone() };
    lines(include_str!("../../text/baseball.txt"), &expand, table)
}

fn table_row(level: &str, limits: &str, by_grade: Vec<String>) -> String {
    let mut row = format!("{level:8}{limits:19}");
    for (cell, grade) in by_grade.iter().zip(Grade::ALL) {
        row += &format!("{cell:0$}", grade.name().len() + 2);
    }
    row.trim_ascii_end().into()
}

fn narrow_level(rules: Rules) -> Vec<Line> {
    let grade =
        |&grade: &Grade| Line::text(format!("  {:18}{}", grade.name(), inning_range(rules, grade)));
    let mut lines = vec![Line::text(format!("{}: {}", rules.level.name(), baseball_limits(rules)))];
    lines.extend(Grade::ALL.iter().map(grade));
    lines
}

/// `text` has a paragraph to a line, `# ` before a heading, and names in braces for `expand` to
/// replace. The line `{levels}` stands for `table`.
fn lines(text: &str, expand: &dyn Fn(&str) -> String, mut table: Vec<Line>) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        if line == "{levels}" {
            lines.append(&mut table);
        } else if let Some(heading) = line.strip_prefix("# ") {
            lines.extend((!lines.is_empty()).then(Line::blank));
            lines.push(Line::new(Role::Strong, heading));
        } else {
            let mut paragraph = Line::blank();
            for (index, part) in line.split(['{', '}']).enumerate() {
                paragraph = paragraph
                    .with(Role::Text, if index % 2 == 0 { part.into() } else { expand(part) });
            }
            lines.push(Line::text(paragraph.to_text()));
        }
    }
    lines
}
