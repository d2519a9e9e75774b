use matchpair_core::baseball::{self, Grade, Inning, Review};

use crate::kit::report::Text;
use crate::view::chart::bar;
use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};
use crate::words::decimal;

/// The halvings from the most numbers that an opening leaves.
const LONGEST_BAR: usize = 11;
const BAR: usize = 10;
/// The luck that fills its bar, in hundredths of an inning.
const GREAT_LUCK: usize = 300;

pub(super) fn text(game: &baseball::Game) -> Option<Text> {
    let review = Review::new(game)?;
    let grade = game.grade();
    Some(Box::new(move |width| {
        let mut lines = Vec::new();
        let Some(skill) = review.skill() else {
            lines.push(Line::text("No pitch was thrown, so there is nothing to judge."));
            return lines;
        };
        lines.push(Line::blank());
        lines.extend(table(&review, width >= ROOMY));
        lines.push(Line::blank());
        lines.extend(figures(&review, skill, grade));
        lines.push(Line::blank());
        lines.push(Line::new(Role::Quiet, legend(&review)));
        lines
    }))
}

fn table(review: &Review, roomy: bool) -> Vec<Line> {
    let gap = if roomy { "  " } else { " " };
    let bars = if roomy { "  Numbers left" } else { "" };
    let header = format!("  {gap}Pitch    {gap}  Numbers{gap}Best{gap}Cost{bars}");
    let mut lines = vec![Line::new(Role::Quiet, header)];
    for (number, inning) in (1usize..).zip(&review.innings) {
        let Inning { clue, before, after, best, given_away, .. } = inning;
        let (pitch, best) = (format!("{} {:#}", clue.pitch, clue.score), best.to_string());
        let numbers = format!("{before}>{after}");
        let estimate = if inning.exact { ' ' } else { '~' };
        let row = Line::text(format!(
            "{number:2}{gap}{pitch:9}{gap}{numbers:>9}{gap}{best:4}{}",
            if roomy { " " } else { "" }
        ))
        .with(
            if *given_away == 0 { Role::Good } else { Role::Bad },
            format!("{estimate}{}", decimal(*given_away)),
        );

        // One mark for each halving that is still to do.
        let halvings = after.next_power_of_two().ilog2() as usize;
        let mut extras = if roomy {
            row.with(Role::Text, gap)
        } else {
            lines.push(row);
            Line::text("   ").hanging(3)
        };
        extras.spans.push(Span::new(Role::Bar, "#".repeat(halvings)));
        if let Some(earlier) = inning.ruled_out_by {
            let padding = if roomy { LONGEST_BAR + 2 - halvings } else { 1 };
            extras = extras.with(Role::Text, " ".repeat(padding));
            extras
                .spans
                .push(Span::new(Role::Text, format!("ruled out by inning {earlier}")).kept_whole());
        }
        if roomy || halvings > 0 || inning.ruled_out_by.is_some() {
            lines.push(extras);
        }
    }
    lines
}

fn figures(review: &Review, skill: u8, grade: Option<Grade>) -> Vec<Line> {
    let luck = review.luck.unsigned_abs();
    let sign = if review.luck < 0 { '-' } else { '+' };
    let figure = |name: &str, value: String, bar: Span| {
        let mut line = Line::new(Role::Strong, format!("{name:7}{value:14}"));
        line.spans.push(bar);
        line
    };
    vec![
        Line::new(Role::Strong, format!("Grade: {}", grade.map_or("none", Grade::name))),
        figure("Skill:", format!("{skill}%"), bar(skill.into(), 100, BAR)),
        figure(
            "Luck:",
            format!("{sign}{} innings", decimal(luck)),
            bar(luck as usize, GREAT_LUCK, BAR),
        ),
    ]
}

fn legend(review: &Review) -> String {
    let mut legend = format!(
        "Perfect play averages {} innings. Cost is the expected innings that a pitch gave away: {} in all.",
        decimal(review.par),
        decimal(review.given_away()),
    );
    if review.innings.iter().any(|inning| inning.ruled_out_by.is_some()) {
        legend += " A ruled-out pitch cannot win, but may still teach the most.";
    }
    if review.innings.iter().any(|inning| !inning.exact) {
        legend += " ~ marks an estimate.";
    }
    legend
}
