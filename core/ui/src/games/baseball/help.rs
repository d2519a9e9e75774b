//! The instruction screen. Its text is in `help.txt`, and its figures come from the rules.

use matchpair_core::baseball::{Clock, Digits, Grade, Guess, Level, Rules};

use super::settings::limits;
use crate::kit::report::paragraphs;
use crate::view::line::Line;
use crate::view::page::ROOMY;

pub(super) fn lines(rules: Rules, width: usize) -> Vec<Line> {
    let levels = Level::ALL.iter().map(|&level| Rules { level, clock: Clock::Game, ..rules });
    let table =
        if width >= ROOMY { wide_table(levels) } else { levels.flat_map(narrow_rows).collect() };
    let text = include_str!("help.txt")
        .replace("{digits}", &rules.digits.count().to_string())
        .replace("{example}", &example(rules.digits))
        .replace("{levels}", &table.join("\n"));
    paragraphs(text.trim_end())
}

fn example(digits: Digits) -> String {
    let [secret, pitch] =
        ["1234", "1928"].map(|text| Guess::parse(&text[..digits.count()], digits).ok());
    secret.zip(pitch).map_or(String::new(), |(secret, pitch)| {
        format!("Against {secret}, the pitch {pitch} scores {}.", pitch.score(secret))
    })
}

fn wide_table(levels: impl Iterator<Item = Rules>) -> Vec<String> {
    let row = |level: &str, limits: &str, cell: &dyn Fn(Grade) -> String| {
        let cells =
            Grade::ALL.iter().map(|&grade| format!("{:1$}", cell(grade), grade.name().len() + 2));
        format!("{level:8}{limits:19}{}", cells.collect::<String>().trim_end())
    };
    let level =
        |rules: Rules| row(rules.level.name(), &limits(rules), &|grade| innings(rules, grade));
    [row("", "", &|grade| grade.name().into())].into_iter().chain(levels.map(level)).collect()
}

fn narrow_rows(rules: Rules) -> Vec<String> {
    let grade = |&grade: &Grade| format!("  {:18}{}", grade.name(), innings(rules, grade));
    let mut rows = vec![format!("{}: {}", rules.level.name(), limits(rules))];
    rows.extend(Grade::ALL.iter().map(grade));
    rows
}

/// The innings that earn a grade: `4-5`, or `6`.
fn innings(rules: Rules, grade: Grade) -> String {
    match rules.innings_for(grade).into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    }
}
