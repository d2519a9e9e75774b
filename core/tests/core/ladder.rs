use matchpair_core::Outcome;
use matchpair_core::pairs::{Game, Rung};
use matchpair_core::versus::choose_piece;

use crate::seed;

fn is_mostly_won(rung: Rung, span: usize) -> bool {
    let is_won = |&number: &u64| {
        let mut game = Game::new(rung.rules(), seed(number));
        while game.outcome().is_none() {
            game.flip(choose_piece(span, &game.board(), game.turned(), seed(number)).unwrap())
                .unwrap();
        }
        game.outcome() == Some(Outcome::Won)
    };
    (0..900).filter(is_won).count() >= 600
}

#[test]
fn each_rung_needs_one_more_piece_held_to_be_won_two_times_in_three() {
    for (held, rung) in Rung::all().enumerate() {
        assert_eq!(rung.pieces_held(), held);
        assert!(is_mostly_won(rung, held), "{rung:?}");
        assert!(held == 0 || !is_mostly_won(rung, held - 1), "{rung:?}");
    }
}

#[test]
fn the_rules_that_name_a_rung_in_saved_games_never_change() {
    let rules = Rung::all()
        .map(Rung::rules)
        .map(|rules| format!("{} {} {}", rules.size, rules.letters, rules.trials));
    assert_eq!(
        Vec::from_iter(rules).join("; "),
        "2x3 A-C 5; 3x4 A-D 4; 4x4 A-F 3; 4x5 A-H 3; 4x5 A-J 2; 4x6 A-L 2; 5x6 A-N 2; 6x6 A-P 2; 6x6 A-Z 2; 6x8 A-Z 2"
    );
}
