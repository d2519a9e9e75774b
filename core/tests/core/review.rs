use matchpair_core::baseball::{self, Digits, Guess, Level, Rules};
use matchpair_core::{Outcome, pairs, solver};
use proptest::prelude::*;

use crate::baseball::secret_of;
use crate::pairs::{at, starter};
use crate::{guess, seed, seeded};

fn played_perfectly(rules: Rules, number: u64) -> baseball::Review {
    let mut game = baseball::Game::new(rules, seed(number));
    while game.outcome().is_none() {
        game.pitch(solver::solve(game.clues(), Some(game.innings_left())).best).unwrap();
    }
    baseball::Review::new(&game).unwrap()
}

#[test]
fn perfect_play_has_full_skill_whatever_the_secret_and_the_rest_is_luck() {
    for (level, digits, games) in [
        (Level::Hard, Digits::Three, 40),
        (Level::Easy, Digits::Three, 20),
        (Level::Hard, Digits::Four, 6),
    ] {
        for number in 0..games {
            let review = played_perfectly(Rules { level, digits, ..Rules::default() }, number);
            assert_eq!((review.skill(), review.given_away()), (Some(100), 0));
            assert_eq!(review.par, if digits == Digits::Three { 497 } else { 521 });
            assert_eq!(review.luck, review.par as i32 - 100 * review.innings.len() as i32);
        }
    }
}

#[test]
fn a_pitch_that_teaches_nothing_gives_away_one_inning_and_names_the_clue_against_it() {
    let mut game = baseball::Game::new(Rules::default(), seed(1));
    let secret = secret_of(&game);
    let outs: Vec<_> =
        Guess::all(Digits::Three).into_iter().filter(|p| p.score(secret).is_out()).collect();
    let reversed: String = outs[0].to_string().chars().rev().collect();
    for pitch in [outs[0], guess(&reversed), secret] {
        game.pitch(pitch).unwrap();
    }
    let review = baseball::Review::new(&game).unwrap();
    let wasted = review.innings[1];
    assert_eq!((wasted.before, wasted.after, wasted.given_away), (210, 210, 100));
    assert_eq!((wasted.ruled_out_by, review.innings[2].ruled_out_by), (Some(1), None));
    assert_eq!((review.skill(), review.luck), (Some(66), 497 + 100 - 300));
}

#[test]
fn a_miss_is_blind_only_when_both_pieces_are_new_and_no_partner_was_seen() {
    let mut game = starter();
    let turns = [
        [at(1, 1), at(1, 2)], // C and D, both new
        [at(2, 2), at(1, 4)], // A and D: a seen D does not count against the second piece
        [at(1, 3), at(3, 1)], // C, whose partner was seen
        [at(1, 2), at(1, 4)], // a match
        [at(2, 1), at(2, 2)], // D, whose seen partners are gone, then a piece known to be A
    ];
    for pos in turns.into_iter().flatten() {
        game.flip(pos).unwrap();
    }
    game.quit();
    let review = pairs::Review::new(&game).unwrap();
    let forgotten =
        |miss: &pairs::Miss| (miss.turn, miss.forgotten.map(|seen| (seen.piece.pos, seen.turn)));
    let found: Vec<_> = review.misses.iter().map(forgotten).collect();
    assert_eq!(found, [(1, None), (2, None), (3, Some((at(1, 1), 1))), (5, Some((at(2, 2), 2)))]);
    assert_eq!((review.blind(), review.avoidable(), review.skill()), (2, 2, Some(60)));
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn any_game_can_be_reviewed(number: u64, four: bool, picks in prop::collection::vec(0..720usize, 0..9)) {
        let digits = if four { Digits::Four } else { Digits::Three };
        let mut game = baseball::Game::new(Rules { level: Level::Hard, digits, ..Rules::default() }, seed(number));
        let thrown = picks.iter().filter(|&&pick| game.pitch(Guess::all(digits)[pick]).is_ok()).count();
        game.quit();
        let review = baseball::Review::new(&game).unwrap();
        prop_assert_eq!((review.innings.len(), review.skill().is_some()), (thrown, thrown > 0));
        prop_assert!(review.innings.iter().all(|inning| inning.given_away <= 100 && (four || inning.exact)));
        prop_assert!(game.outcome() != Some(Outcome::Lost) || review.given_away() > 0);
    }
}
