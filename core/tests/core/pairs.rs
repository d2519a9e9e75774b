use std::collections::BTreeMap;

use matchpair_core::Outcome;
use matchpair_core::pairs::*;
use proptest::prelude::*;

use crate::{seed, seeded};

pub(crate) fn every_size() -> Vec<Size> {
    (0..20)
        .flat_map(|rows| (0..20).filter_map(move |columns| Size::new(rows, columns).ok()))
        .collect()
}

pub(crate) fn every_range() -> Vec<Letters> {
    let letters = || ('A'..='Z').map(|letter| Letter::new(letter).unwrap());
    letters().flat_map(|a| letters().filter_map(move |b| Letters::new(a, b).ok())).collect()
}

pub(crate) fn any_rules(least_trials: u8) -> impl Strategy<Value = Rules> {
    (prop::sample::select(every_size()), least_trials..=9, prop::sample::select(every_range()))
        .prop_map(|(size, trials, letters)| Rules {
            size,
            trials: Trials::new(trials).unwrap(),
            letters,
        })
}

pub(crate) fn at(row: u8, column: u8) -> Pos {
    Pos { row, column }
}

/// Deals this board:
/// ```text
/// C D C D
/// D A C D
/// A C C C
/// D A D A
/// ```
pub(crate) fn starter() -> Game {
    Game::new(Preset::Starter.rules(), seed(1))
}

fn letter_counts(mut game: Game) -> BTreeMap<Letter, usize> {
    game.quit();
    let (board, mut counts) = (game.board(), BTreeMap::new());
    for pos in game.rules().size.positions() {
        if let Some(Cell::Up(letter)) = board.cell(pos) {
            *counts.entry(letter).or_default() += 1;
        }
    }
    assert_eq!(counts.values().sum::<usize>(), 2 * game.pairs_left());
    counts
}

#[test]
fn the_board_is_framed_and_indexed_from_one_with_three_characters_a_cell() {
    let mut game = starter();
    for pos in [at(1, 1), at(1, 2), at(3, 3), at(3, 4), at(2, 2)] {
        game.flip(pos).unwrap();
    }
    let expected = [
        "     1  2  3  4",
        "   +------------+",
        " 1 | 4  4  5  5 |",
        " 2 | 5 [A] 5  5 |",
        " 3 | 5  5       |",
        " 4 | 5  5  5  5 |",
        "   +------------+",
    ];
    assert_eq!(game.board().to_string().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn every_deal_under_every_setting_has_even_counts_of_two_or_more_letters_in_range() {
    let (sizes, ranges) = (every_size(), every_range());
    assert_eq!((sizes.len(), ranges.len()), (176, 325));
    let settings =
        sizes.iter().flat_map(|&size| ranges.iter().map(move |&letters| (size, letters)));
    for (number, (size, letters)) in (0..).zip(settings) {
        let counts =
            letter_counts(Game::new(Rules { size, letters, ..Rules::default() }, seed(number)));
        assert!(counts.len() >= 2 && counts.values().all(|count| count % 2 == 0), "{counts:?}");
        let (lowest, highest) = (counts.keys().next().unwrap(), counts.keys().last().unwrap());
        let range = letters.to_string();
        assert!(range[..1] <= *lowest.to_string() && *highest.to_string() <= range[2..]);
    }
}

#[test]
fn a_piece_that_reaches_zero_loses() {
    let mut game = starter();
    for miss in 1..=5 {
        assert_eq!(game.outcome(), None);
        game.flip(at(1, 1)).unwrap();
        assert!(matches!(game.flip(at(1, 2)), Ok(Flip::Miss(..))));
        assert_eq!((game.trials_left(at(1, 1)), game.misses()), (Some(5 - miss), miss.into()));
    }
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(game.flip(at(4, 4)), Err(FlipError::Over));
}

#[test]
fn a_refused_flip_changes_nothing() {
    let mut game = starter();
    for pos in [at(3, 3), at(3, 4), at(1, 1)] {
        game.flip(pos).unwrap();
    }
    let before = game.clone();
    assert_eq!(game.flip(at(1, 1)), Err(FlipError::FaceUp(at(1, 1))));
    assert_eq!(game.flip(at(3, 3)), Err(FlipError::Removed(at(3, 3))));
    assert_eq!(game.flip(at(0, 1)), Err(FlipError::OffBoard(at(0, 1))));
    assert_eq!(game.flip(at(1, 5)), Err(FlipError::OffBoard(at(1, 5))));
    assert_eq!(game, before);
}

#[test]
fn hints_name_only_pieces_that_were_seen() {
    let mut game = starter();
    assert_eq!(game.hint(), Some(Hint::Explore(at(1, 1))));
    for pos in [at(1, 1), at(1, 2), at(1, 3), at(1, 4)] {
        game.flip(pos).unwrap();
    }
    let Some(Hint::Pair(one, other)) = game.hint() else { panic!("both Cs were seen") };
    assert_eq!(
        [(one.piece.pos, one.turn), (other.piece.pos, other.turn)],
        [(at(1, 1), 1), (at(1, 3), 2)]
    );
    game.flip(at(2, 2)).unwrap();
    assert_eq!(game.hint(), Some(Hint::Explore(at(2, 1))));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_two_or_more_trials_perfect_memory_always_wins_with_no_avoidable_miss(
        rules in any_rules(2), number: u64,
    ) {
        let mut game = Game::new(rules, seed(number));
        while let Some(hint) = game.hint() {
            game.flip(hint.piece()).unwrap();
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
        let review = Review::new(&game).unwrap();
        prop_assert_eq!((review.avoidable(), review.skill()), (0, Some(100)));
        prop_assert_eq!((review.perfect_turns, review.perfect_misses), (game.turns(), game.misses()));
    }

    #[test]
    fn any_flips_leave_a_valid_game(
        rules in any_rules(1), number: u64, picks in prop::collection::vec((0..6u8, 0..6u8), 0..120),
    ) {
        let mut game = Game::new(rules, seed(number));
        for (row, column) in picks {
            let before = game.clone();
            if game.flip(at(row, column)).is_err() {
                prop_assert_eq!(&game, &before);
            }
            let spent = rules.size.positions().any(|pos| game.trials_left(pos) == Some(0));
            prop_assert_eq!(game.outcome() == Some(Outcome::Lost), spent);
            prop_assert_eq!(game.outcome() == Some(Outcome::Won), game.pairs_left() == 0);
            prop_assert_eq!(game.hint().is_some(), game.outcome().is_none());
        }
        prop_assert!(letter_counts(game).values().all(|count| count % 2 == 0));
    }
}
