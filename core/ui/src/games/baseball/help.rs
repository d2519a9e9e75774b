//! The instruction screens. Their text is in the `.txt` files, and their figures come from the rules.

use matchpair_core::baseball::{Clock, Clue, Grade, Level, Rules};

use super::lesson;
use super::settings::limits;
use crate::kit::report::{Text, paragraphs};
use crate::view::line::Line;
use crate::view::page::ROOMY;

pub(super) fn lines(rules: Rules, width: usize) -> Vec<Line> {
    let levels = Level::ALL.iter().map(|&level| Rules { level, clock: Clock::Game, ..rules });
    let table =
        if width >= ROOMY { wide_table(levels) } else { levels.flat_map(narrow_rows).collect() };
    let text = include_str!("help.txt")
        .replace("{clock}", clock(rules.clock))
        .replace("{levels}", &table.join("\n"));
    fill_in(&text, rules)
}

pub(super) fn duel(rules: Rules) -> Text {
    Box::new(move |_| fill_in(include_str!("duel_help.txt"), rules))
}

pub(crate) fn helper(rules: Rules) -> Text {
    Box::new(move |_| fill_in(include_str!("helper_help.txt"), rules))
}

fn fill_in(text: &str, rules: Rules) -> Vec<Line> {
    let (secret, [Clue { pitch, score }, _]) = lesson::example(rules.digits);
    let scores = format!(
        "A strike is a right digit in the right place, a ball a right digit in the wrong place, \
         and neither is an out. Against {secret}, the pitch {pitch} scores {score}."
    );
    let text = text
        .replace("{digits}", &rules.digits.count().to_string())
        .replace("{innings}", &rules.innings().to_string())
        .replace("{scores}", &scores);
    paragraphs(text.trim_end())
}

fn clock(clock: Clock) -> &'static str {
    match clock {
        Clock::Game => {
            "# The clock covers the whole game\nP pauses it. Select Difficulty can make it per pitch, or turn it off."
        }
        Clock::Pitch => {
            "# The clock starts afresh with each pitch\nP pauses it. Select Difficulty can turn it off."
        }
        Clock::Off => "# The clock is off\nSelect Difficulty can turn it on.",
    }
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
