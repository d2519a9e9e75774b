//! What a player's games of Match Pair show of their memory.

use matchpair_core::pairs::{Game, Recall, Review, Rules};

use crate::model::{Move, RECENT, Record, latest};
use crate::words::mean;

/// With fewer tests of memory than this, a span would be a guess.
const FEWEST_TESTS: usize = 30;
/// A limit is claimed only if this many pieces beyond it were tested.
const FEWEST_BEYOND: usize = 3;
/// Old pieces are seldom tested, so a span takes more games than a mean does.
const GAMES_FOR_A_SPAN: usize = 20;

pub(crate) fn assess(rules: Rules, games: &[&Record]) -> Vec<String> {
    against_the_coach(rules, games).into_iter().chain([habit(rules, games)]).collect()
}

/// The coach's misses are counted on the very same boards.
fn against_the_coach(rules: Rules, games: &[&Record]) -> Option<String> {
    let wins = Some(latest(games, RECENT, Record::won)).filter(|wins| !wins.is_empty())?;
    let perfect = |win: &&Record| {
        let mut game = Game::new(rules, win.deal.seed);
        game.quit();
        Review::new(&game).map_or(0, |review| review.perfect_misses)
    };
    let ours = mean(wins.iter().map(|win| usize::from(win.score)).sum(), wins.len());
    Some(say!(
        misses_against_the_coach,
        wins = wins.len(),
        ours,
        coach = mean(wins.iter().map(perfect).sum(), wins.len())
    ))
}

fn habit(rules: Rules, games: &[&Record]) -> String {
    let kept = latest(games, GAMES_FOR_A_SPAN, |game| game.play.is_some());
    let tests = Vec::from_iter(kept.iter().filter_map(|game| tests_in(rules, game)).flatten());
    if tests.len() < FEWEST_TESTS {
        let in_a_game = (tests.len() / kept.len().max(1)).max(rules.size.pieces() / 4);
        return say!(habit_needs_games, more = (FEWEST_TESTS - tests.len()).div_ceil(in_a_game));
    }
    let span = Recall::span(&tests);
    let (within, beyond): (Vec<Recall>, Vec<Recall>) =
        tests.iter().partition(|test| test.age <= span);
    let hits = |tests: &[Recall]| tests.iter().filter(|test| test.is_remembered).count();
    let (near_hits, near, far_hits, far) =
        (hits(&within), within.len(), hits(&beyond), beyond.len());
    match span {
        0 => say!(habit_no_span, far_hits, far),
        _ if far < FEWEST_BEYOND => say!(habit_span_at_least, span, near_hits, near),
        _ => say!(habit_span, span, near_hits, near, far_hits, far),
    }
}

fn tests_in(rules: Rules, record: &Record) -> Option<Vec<Recall>> {
    let mut game = Game::new(rules, record.deal.seed);
    for chosen in record.with_moves()?.moves {
        let Move::Pick(pos) = chosen else { return None };
        game.flip(pos).ok()?;
    }
    Some(Recall::all_in(game.turned()))
}
