//! All of the figures: wins and scores for each set of rules, and a table for the rungs or the grades.

use crate::blocks::{Block, Chart, Column, Line, Role, Span, Table};
use crate::contract::{Mode, Target};
use crate::host::GameKind;
use crate::model::{Group, RECENT, Record, Records, Streak, groups, mean_skill, win_streak};
use crate::modes;
use crate::session::Session;
use crate::words::Words;

const MOST_BARS: usize = 8;

pub(super) fn blocks(records: &Records, session: &Session) -> Vec<Block> {
    let mut sections = Vec::new();
    for game in GameKind::ALL {
        let before = sections.len();
        for mode in modes::of_game(game).filter(|mode| !mode.is_match()) {
            let groups = groups(records.first_attempts(|it| mode.has(it)), modes::group_of);
            if mode.is_practice() && !groups.is_empty() {
                sections.extend(table(mode, groups, records, session));
            } else {
                sections.extend(groups.iter().map(|group| section(mode, group)));
            }
        }
        if sections.len() == before {
            sections.push(vec![Block::text(say!(no_games_yet, game))]);
        }
    }
    sections.push(vec![Block::new(Role::Quiet, say!(first_attempt_counts))]);
    sections.join(&Block::Gap)
}

/// One row for each choice of the mode's own menu that has been played.
pub(super) fn table(
    mode: &'static Mode,
    mut groups: Vec<Group>,
    records: &Records,
    session: &Session,
) -> Option<Vec<Block>> {
    let link = mode.link()?;
    let mut table = Table::new(&[
        Column::left(0, 0),
        Column::right(2, 0),
        Column::right(2, 0),
        Column::right(2, 0),
    ]);
    let headings =
        [String::new(), say!(heading_played), say!(heading_wins), say!(heading_with_hints)];
    table.headings(Role::Quiet, headings);
    for choice in (link.lobby)(session.settings, records).choices {
        let is_it =
            |group: &mut Group| matches!(choice.target, Target::Play(it) if it == group.variant);
        let Some(Group { unaided, assisted, .. }) = groups.extract_if(.., is_it).next() else {
            continue;
        };
        let counts = [unaided.len(), wins(&unaided), assisted.len()].map(|count| count.words());
        table.row([choice.label].into_iter().chain(counts).map(Line::text).collect());
    }
    let heading =
        Block::new(Role::Heading, say!(game_title, game = mode.game, variant = (link.label)()));
    Some(vec![heading, Block::Table(table)])
}

fn wins(records: &[&Record]) -> usize {
    records.iter().filter(|record| record.won()).count()
}

fn section(mode: &Mode, group: &Group) -> Vec<Block> {
    let heading =
        say!(game_title, game = mode.game, variant = modes::rulebook(group.variant).name());
    let mut blocks = [vec![Block::new(Role::Heading, heading)], totals(group)].concat();
    let won = group.unaided.iter().filter(|record| record.won());
    let scores: Vec<usize> = won.map(|record| record.score.into()).collect();
    blocks.extend(recent_skill(&group.unaided).map(Block::from));
    if let Some((scoring, &best)) = mode.scoring().zip(scores.iter().min()) {
        blocks.push(Block::text(say!(best_score, score = (scoring.in_words)(best))));
        let headings = [(scoring.heading)(), say!(heading_wins)];
        blocks.push(Block::Chart(Chart { headings, rows: histogram(&scores, best) }));
    }
    blocks
}

fn totals(Group { unaided, assisted, .. }: &Group) -> Vec<Block> {
    let (played, won) = (unaided.len(), wins(unaided));
    let assisted = (!assisted.is_empty())
        .then(|| Block::text(say!(assisted_games, played = assisted.len(), won = wins(assisted))));
    let Some(percent) = (100 * won + played / 2).checked_div(played) else {
        return [Block::text(say!(none_played))].into_iter().chain(assisted).collect();
    };
    let Streak { current, best } = win_streak(unaided);
    let figures = vec![
        Span::figure(played, say!(figure_played, played)),
        Span::figure(format!("{percent}%"), say!(figure_won, percent)),
        Span::figure(current, say!(figure_in_a_row, current)),
        Span::figure(best, say!(figure_best, best)),
    ];
    let mut blocks = vec![Block::Figures(
        figures,
        vec![Block::text(say!(played_and_won, played, won, percent))],
    )];
    blocks.extend(assisted);
    blocks.push(Block::text(say!(win_streak, current, best)).figure_in_words());
    blocks
}

/// The skill of each of the `games` that went on long enough for it to mean much.
pub(super) fn skills(games: &[&Record]) -> Vec<u8> {
    let Some(rulebook) = games.first().map(|game| modes::rulebook(game.deal.variant)) else {
        return Vec::new();
    };
    games.iter().filter(|game| rulebook.is_judged(game)).filter_map(|game| game.skill).collect()
}

fn recent_skill(games: &[&Record]) -> Option<Line> {
    let skills = skills(games);
    let skills = &skills[skills.len().saturating_sub(RECENT)..];
    let mean = Line::text(say!(recent_skill, percent = mean_skill(skills)?)).hanging(2);
    let each = Vec::from_iter(skills.iter().map(u8::to_string)).join(" ");
    Some(if skills.len() == 1 { mean } else { mean.with(Role::Quiet, format!(" ({each})")) })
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
