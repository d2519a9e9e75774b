//! What a player's games of Number Baseball show of how they play.

use matchpair_core::baseball::{Clues, Oversight, Rules};
use matchpair_core::solver;

use crate::model::{FEWEST_FOR_A_HABIT, Lapse, RECENT, Record, latest};
use crate::words::{mean, sentences};

/// One kind of oversight is named only if it is this common, and is most of them.
const FEWEST_OF_A_KIND: usize = 3;

pub(crate) fn assess(rules: Rules, games: &[&Record]) -> Vec<String> {
    against_the_coach(rules, games).into_iter().chain([habit(games)]).collect()
}

fn against_the_coach(rules: Rules, games: &[&Record]) -> Option<String> {
    let wins = Some(latest(games, RECENT, Record::won)).filter(|wins| !wins.is_empty())?;
    let ours = mean(wins.iter().map(|win| usize::from(win.score)).sum(), wins.len());
    let coach = solver::solve(&Clues::before_play(rules), None).exact?;
    Some(say!(
        innings_against_the_coach,
        wins = wins.len(),
        ours,
        coach = mean(coach.total, coach.wins)
    ))
}

fn habit(games: &[&Record]) -> String {
    let judged = latest(games, RECENT, |game| game.lapses.is_some());
    if let more @ 1.. = FEWEST_FOR_A_HABIT.saturating_sub(judged.len()) {
        return say!(habit_needs_games, more);
    }
    let lapses = Vec::from_iter(judged.iter().flat_map(|game| &game.lapses).flat_map(|it| &it.0));
    let count = |wanted| lapses.iter().filter(|&&&lapse| lapse == Lapse::Costly(wanted)).count();
    let [other, alone, together] =
        [None, Some(Oversight::OneClue), Some(Oversight::CluesTogether)].map(count);
    let (games, ignoring, costly) = (judged.len(), alone + together, other + alone + together);
    let kind = match alone.cmp(&together) {
        _ if alone.max(together) < FEWEST_OF_A_KIND => String::new(),
        std::cmp::Ordering::Greater => say!(habit_one_clue, count = alone),
        std::cmp::Ordering::Less => say!(habit_clues_together, count = together),
        std::cmp::Ordering::Equal => String::new(),
    };
    if costly == 0 {
        say!(habit_nothing_costly, games)
    } else {
        sentences([say!(habit_ignoring, games, ignoring, costly), kind])
    }
}
