//! The catalogue against the English that `core` has of its own.

use matchpair_core::baseball::{Clue, Clues, Digits, Guess, Steps};
use matchpair_ui::words::Words;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::fuzz::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_player_is_given_the_same_reasons_as_a_program(
        digits in select(Digits::ALL),
        secret: Index,
        pitches in prop::collection::vec(any::<Index>(), 1..7),
    ) {
        let (numbers, mut clues) = (Guess::all(digits), Clues::new(digits));
        for pitch in pitches.iter().map(|pitch| *pitch.get(&numbers)) {
            clues.push(Clue { pitch, score: pitch.score(*secret.get(&numbers)) }).unwrap();
        }
        for step in Steps::new(&clues) {
            prop_assert_eq!(step.words(), step.text);
        }
    }
}
