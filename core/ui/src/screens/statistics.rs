use crate::games::{daily, rulebook};
use crate::host::GameKind;
use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::saved::days::Days;
use crate::saved::record::Record;
use crate::saved::statistics::{Group, Streak, first_attempts, groups, win_streak};
use crate::session::Session;
use crate::view::chart::bar_chart;
use crate::view::line::Line;
use crate::view::span::Role;
use crate::words::phrases::{count, plural};

const RECENT_GAMES: usize = 10;
const MOST_BARS: usize = 8;

pub(super) fn open(kinds: &[GameKind], session: &mut Session) -> Box<dyn Screen> {
    session.judge();
    let (records, today) = (session.saved.records(), session.calendar.today());
    let section = |&kind: &GameKind| {
        let attempts = first_attempts(&records, kind);
        let daily = Streak {
            current: daily::streak(kind, session),
            best: Days::of(&attempts).best_streak(today),
        };
        (rulebook(session.settings.rules(kind)).name(), daily, groups(&attempts))
    };
    let sections: Vec<_> = kinds.iter().map(section).collect();
    Report::open(
        "Statistics",
        Box::new(move |width| {
            let mut lines = Vec::new();
            for (name, daily, groups) in &sections {
                if groups.is_empty() {
                    lines.extend([Line::text(format!("{}: no games yet.", name)), Line::blank()]);
                }
                if daily.best > 0 {
                    lines.push(Line::new(Role::Strong, format!("{}: Daily", name)));
                    let streak = format!(
                        "Daily streak: {} (best {})",
                        count(daily.current, "day"),
                        daily.best
                    );
                    lines.extend([Line::text(streak), Line::blank()]);
                }
                for group in groups {
                    lines.push(Line::new(
                        Role::Strong,
                        format!("{}: {}", name, rulebook(group.rules).variant()),
                    ));
                    lines.extend(figures(group, width));
                    lines.push(Line::blank());
                }
            }
            lines.push(Line::new(Role::Quiet, "Only the first attempt at a code counts."));
            lines
        }),
    )
}

fn figures(group: &Group, width: usize) -> Vec<Line> {
    let wins = |records: &[Record]| records.iter().filter(|record| record.won()).count();
    let (played, won) = (group.unaided.len(), wins(&group.unaided));
    let share = (100 * won + played / 2)
        .checked_div(played)
        .map_or(String::new(), |share| format!(" ({share}%)"));
    let mut lines = vec![Line::text(format!("Played: {played}  Won: {won}{share}"))];
    if !group.assisted.is_empty() {
        let (played, won) = (group.assisted.len(), wins(&group.assisted));
        lines.push(Line::text(format!("Assisted: {played} played, {won} won")));
    }
    if played > 0 {
        let streak = win_streak(&group.unaided);
        lines.push(Line::text(format!("Streak: {} (best {})", streak.current, streak.best)));
    }
    lines.extend(recent_skill(&group.unaided));

    let scores: Vec<usize> = (group.unaided.iter().filter(|record| record.won()))
        .map(|record| record.score.into())
        .collect();
    let Some(&best) = scores.iter().min() else { return lines };
    let rulebook = rulebook(group.rules);
    let unit = rulebook.score_unit();
    lines.push(Line::text(format!("Best: {}", count(best, unit))));
    let units = plural(unit);
    let heading = units[..1].to_ascii_uppercase() + &units[1..];
    lines.extend(bar_chart([heading, say!(heading_wins)], &histogram(&scores, best), width));
    lines
}

fn recent_skill(records: &[Record]) -> Option<Line> {
    let mut skills: Vec<u8> = records
        .iter()
        .rev()
        .filter(|record| rulebook(record.code.rules).is_judged(record))
        .filter_map(|record| record.skill)
        .take(RECENT_GAMES)
        .collect();
    skills.reverse();
    let total = skills.iter().map(|&skill| usize::from(skill)).sum::<usize>();
    let mean = (total + skills.len() / 2).checked_div(skills.len())?;
    let each: Vec<String> = skills.iter().map(u8::to_string).collect();
    let line = Line::text(format!("Recent skill: {mean}%")).hanging(2);
    Some(if each.len() > 1 {
        line.with(Role::Quiet, format!(" ({})", each.join(" ")))
    } else {
        line
    })
}

/// Counts in equal ranges, from the `least` score to the greatest.
fn histogram(scores: &[usize], least: usize) -> Vec<(String, usize)> {
    let greatest = scores.iter().copied().max().unwrap_or(least);
    let step = (greatest - least + 1).div_ceil(MOST_BARS);
    let row = |first: usize| {
        let last = first + step - 1;
        let label = if step == 1 { format!("{first:3}") } else { format!("{first:3}-{last}") };
        (label, scores.iter().filter(|score| (first..=last).contains(score)).count())
    };
    (least..=greatest).step_by(step).map(row).collect()
}
