use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::baseball::*;
use proptest::prelude::*;

use crate::{guess, seed};

const SECOND: Duration = Duration::from_secs(1);

pub(crate) fn secret_of(game: &Game) -> Guess {
    let mut over = game.clone();
    over.quit();
    over.secret().unwrap()
}

#[test]
fn there_are_720_secrets_and_each_can_be_dealt() {
    let mut dealt: Vec<_> =
        (0..9000).map(|n| secret_of(&Game::new(Rules::default(), seed(n)))).collect();
    dealt.sort();
    dealt.dedup();
    assert_eq!(dealt, Guess::all(Digits::Three));
    assert_eq!((dealt.len(), dealt[0].to_string()), (720, "012".into()));
}

#[test]
fn scoring_agrees_with_the_naive_definition_on_all_pairs() {
    let all = Guess::all(Digits::Three);
    for (pitch, secret) in
        all.iter().flat_map(|pitch| all.iter().map(move |secret| (pitch, secret)))
    {
        let mut naive = Score { strikes: 0, balls: 0 };
        for (i, j) in (0..3).flat_map(|i| (0..3).map(move |j| (i, j))) {
            if pitch.digits()[i] == secret.digits()[j] {
                *(if i == j { &mut naive.strikes } else { &mut naive.balls }) += 1;
            }
        }
        assert_eq!(pitch.score(*secret), naive);
    }
}

#[test]
fn scores_are_worded_exactly() {
    let against_123 = |pitch| guess(pitch).score(guess("123")).to_string();
    assert_eq!(against_123("192"), "1 strike, 1 ball");
    assert_eq!(against_123("012"), "0 strikes, 2 balls");
    assert_eq!(against_123("456"), "0 strikes, 0 balls (out)");
}

#[test]
fn each_level_has_its_innings_clock_and_grades_and_four_digits_add_one_and_double() {
    let table = [
        (Level::Easy, 120, [5, 8, 13, 20]),
        (Level::Normal, 30, [3, 5, 7, 10]),
        (Level::Hard, 30, [3, 4, 5, 6]),
    ];
    for (level, seconds, limits) in table {
        for (digits, extra) in [(Digits::Three, 0), (Digits::Four, 1)] {
            let rules = Rules { level, digits, clock: Clock::Game, no_zero: false };
            assert_eq!(
                (rules.innings(), rules.time()),
                (limits[3] + extra, SECOND * (seconds << extra))
            );
            for inning in 1..=25 {
                let expected = limits.iter().position(|limit| inning <= limit + extra);
                assert_eq!(rules.grade(inning), expected.map(|index| Grade::ALL[index]));
            }
        }
    }
}

#[test]
fn the_clock_covers_the_game_or_each_accepted_pitch_or_nothing() {
    let left_after_two_slow_pitches = |clock| {
        let mut game = Game::new(Rules { clock, ..Rules::default() }, seed(1));
        for _ in 0..2 {
            game.pass_time(10 * SECOND);
            let _second_is_refused = game.pitch(guess("012"));
        }
        game.time_left()
    };
    assert_eq!(left_after_two_slow_pitches(Clock::Game), Some(10 * SECOND));
    assert_eq!(left_after_two_slow_pitches(Clock::Pitch), Some(20 * SECOND));
    assert_eq!(left_after_two_slow_pitches(Clock::Off), None);
}

#[test]
fn a_pitch_that_arrives_late_does_not_count() {
    let mut game = Game::new(Rules::default(), seed(1));
    game.pass_time(30 * SECOND);
    assert_eq!(game.pitch(secret_of(&game)), Err(PitchError::Over));
    assert_eq!((game.outcome(), game.grade()), (Some(Outcome::OutOfTime), None));
}

#[test]
fn the_secret_is_withheld_until_the_game_is_over() {
    let game = Game::new(Rules::default(), seed(1));
    assert_eq!((game.secret(), Review::new(&game)), (None, None));
}

#[test]
fn a_clue_that_cannot_hold_is_refused_and_changes_nothing() {
    let clue =
        |pitch, strikes, balls| Clue { pitch: guess(pitch), score: Score { strikes, balls } };
    let mut clues = Clues::new(Digits::Three);
    clues.push(clue("012", 0, 0)).unwrap();
    let before = clues.clone();
    assert_eq!(clues.push(clue("210", 0, 1)), Err(ClueError::Contradiction(clue("210", 0, 1))));
    assert_eq!(clues.push(clue("345", 2, 1)), Err(ClueError::Impossible(clue("345", 2, 1))));
    assert_eq!(clues.push(clue("3456", 0, 0)), Err(ClueError::Impossible(clue("3456", 0, 0))));
    assert_eq!(clues, before);
}

pub(crate) fn clues_of(
    mut clues: Clues,
    secret: Guess,
    pitches: impl IntoIterator<Item = Guess>,
) -> Clues {
    for pitch in pitches.into_iter().filter(|&pitch| pitch != secret) {
        clues.push(Clue { pitch, score: pitch.score(secret) }).unwrap();
    }
    clues
}

/// The clues that some pitches give, against any secret of either length.
pub(crate) fn any_clues(
    digits: Digits,
    pitches: std::ops::Range<usize>,
) -> impl Strategy<Value = Clues> {
    let any = || prop::sample::select(Guess::all(digits));
    (any(), prop::collection::vec(any(), pitches))
        .prop_map(move |(secret, pitches)| clues_of(Clues::new(digits), secret, pitches))
}
