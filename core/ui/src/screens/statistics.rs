use super::daily_state;
use crate::games::mode::{Mode, Scoring};
use crate::host::GameKind;
use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::modes;
use crate::play::days::Days;
use crate::play::record::Record;
use crate::play::records::Records;
use crate::play::statistics::{Group, Streak, groups, win_streak};
use crate::session::Session;
use crate::view::chart::bar_chart;
use crate::view::line::Line;
use crate::view::span::Role;

const RECENT_GAMES: usize = 10;
const MOST_BARS: usize = 8;

/// The figures of one mode.
struct Section {
    game: GameKind,
    scoring: Option<&'static Scoring>,
    daily_name: String,
    daily: Streak,
    groups: Vec<Group>,
}

pub(super) fn open(games: &[GameKind], session: &mut Session) -> Box<dyn Screen> {
    session.judge();
    let records = session.saved.records();
    let of_game = |&game: &GameKind| {
        let sections = modes::of_game(game).filter_map(|mode| Section::of(mode, &records, session));
        (game, sections.filter(|section| !section.groups.is_empty()).collect())
    };
    let games: Vec<(GameKind, Vec<Section>)> = games.iter().map(of_game).collect();
    let text = move |width| {
        let mut lines = Vec::new();
        for (game, sections) in &games {
            if sections.is_empty() {
                lines.extend([Line::text(say!(no_games_yet, game)), Line::blank()]);
            }
            lines.extend(sections.iter().flat_map(|section| section.lines(width)));
        }
        lines.push(Line::new(Role::Quiet, say!(first_attempt_counts)));
        lines
    };
    Report::open(say!(statistics_title), Box::new(text))
}

impl Section {
    fn of(mode: &'static Mode, records: &Records, session: &mut Session) -> Option<Self> {
        if !mode.is_in_statistics {
            return None;
        }
        let attempts = records.first_attempts(&|variant| mode.has(variant));
        let best = Days::of(&attempts).best_streak(session.calendar.today());
        let current = if best > 0 { daily_state::streak(mode, session) } else { 0 };
        Some(Self {
            game: mode.game,
            scoring: mode.score.as_ref(),
            daily_name: match (&mode.door, &mode.daily) {
                (Some(_), Some(daily)) => say!(daily_named, name = (daily.name)()),
                _ => say!(key_daily),
            },
            daily: Streak { current, best },
            groups: groups(&attempts, modes::group_of),
        })
    }

    fn lines(&self, width: usize) -> Vec<Line> {
        let heading =
            |variant| Line::new(Role::Strong, say!(game_title, game = self.game, variant));
        let mut lines = Vec::new();
        if let Streak { current: days, best: best @ 1.. } = self.daily {
            lines.extend([
                heading(self.daily_name.clone()),
                Line::text(say!(daily_streak_with_best, days, best)),
                Line::blank(),
            ]);
        }
        for group in &self.groups {
            lines.push(heading(modes::rulebook(group.variant).name()));
            lines.extend(figures(group, self.scoring, width));
            lines.push(Line::blank());
        }
        lines
    }
}

fn figures(group: &Group, scoring: Option<&Scoring>, width: usize) -> Vec<Line> {
    let wins = |records: &[Record]| records.iter().filter(|record| record.won()).count();
    let (played, won) = (group.unaided.len(), wins(&group.unaided));
    let mut lines = vec![Line::text(match (100 * won + played / 2).checked_div(played) {
        Some(percent) => say!(played_and_won, played, won, percent),
        None => say!(none_played),
    })];
    if !group.assisted.is_empty() {
        lines.push(Line::text(say!(
            assisted_games,
            played = group.assisted.len(),
            won = wins(&group.assisted)
        )));
    }
    if played > 0 {
        let Streak { current, best } = win_streak(&group.unaided);
        lines.push(Line::text(say!(win_streak, current, best)));
    }
    if let Some(skill) = recent_skill(&group.unaided) {
        lines.push(skill);
    }

    let won = group.unaided.iter().filter(|record| record.won());
    let scores: Vec<usize> = won.map(|record| record.score.into()).collect();
    if let Some((scoring, &best)) = scoring.zip(scores.iter().min()) {
        lines.push(Line::text(say!(best_score, score = (scoring.in_words)(best))));
        lines.extend(bar_chart(
            [(scoring.heading)(), say!(heading_wins)],
            &histogram(&scores, best),
            width,
        ));
    }
    lines
}

fn recent_skill(records: &[Record]) -> Option<Line> {
    let mut skills: Vec<u8> = records
        .iter()
        .rev()
        .filter(|record| modes::rulebook(record.deal.variant).is_judged(record))
        .filter_map(|record| record.skill)
        .take(RECENT_GAMES)
        .collect();
    skills.reverse();
    let total = skills.iter().map(|&skill| usize::from(skill)).sum::<usize>();
    let mean = (total + skills.len() / 2).checked_div(skills.len())?;
    let each: Vec<String> = skills.iter().map(u8::to_string).collect();
    let line = Line::text(say!(recent_skill, percent = mean)).hanging(2);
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
