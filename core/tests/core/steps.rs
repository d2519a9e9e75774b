use matchpair_core::baseball::{Clues, Digits, Fact, Guess, Step, Steps};
use proptest::prelude::*;

use crate::baseball::any_clues;
use crate::seeded;
use crate::solver::clues;

/// Whether `fact` is true of every number that fits these clues and steps.
fn follows(fact: &Fact, all: &Clues, clues: &[usize], chain: &[Step], steps: &[usize]) -> bool {
    let fits = |&number: &Guess| {
        clues.iter().all(|&clue| all.list()[clue].allows(number))
            && steps.iter().all(|&step| chain[step].fact.holds_for(number))
    };
    Guess::all(all.digits()).into_iter().filter(fits).all(|number| fact.holds_for(number))
}

/// Whether a step says outright that `digit` is not at `place`.
fn rules_out(fact: &Fact, digit: u8, place: usize) -> bool {
    match *fact {
        Fact::Count { ref digits, count } => count == 0 && digits.contains(&digit),
        Fact::At { digit: other, place: elsewhere } => (other == digit) != (elsewhere == place),
        _ => *fact == Fact::NotAt { digit, place },
    }
}

fn check(clues: &Clues) {
    let chain: Vec<Step> = Steps::new(clues).collect();
    for (index, step) in chain.iter().enumerate() {
        assert!(step.steps.iter().all(|&earlier| earlier < index), "{step:?}");
        assert!(follows(&step.fact, clues, &step.clues, &chain, &step.steps), "{step:?}");
        for spare in &step.clues {
            let others: Vec<usize> =
                step.clues.iter().copied().filter(|clue| clue != spare).collect();
            assert!(!follows(&step.fact, clues, &others, &chain, &step.steps), "{step:?}");
        }
    }
    for (digit, place) in
        (0..10).flat_map(|digit| (0..clues.digits().count()).map(move |place| (digit, place)))
    {
        let is_possible = clues.candidates().iter().any(|number| number.digits()[place] == digit);
        assert_ne!(
            is_possible,
            chain.iter().any(|step| rules_out(&step.fact, digit, place)),
            "{digit} at {place}"
        );
    }
}

#[test]
fn counting_gives_its_reason() {
    let first = |history: &[_]| Steps::new(&clues(history)).next().unwrap().text;
    assert_eq!(
        first(&[("123", 0, 1), ("456", 0, 2)]),
        "123 has one right digit and 456 has two right digits. That makes all three digits, so 0, 7, 8 and 9 are not in the number."
    );
    assert_eq!(
        first(&[("123", 0, 1), ("456", 1, 0)]),
        "123 has one right digit and 456 has one right digit. That makes two of the three digits, so exactly one of 0, 7, 8 and 9 is in the number."
    );
}

#[test]
fn similar_pitches_are_compared() {
    let step = Steps::new(&clues(&[("123", 1, 1), ("124", 1, 0)])).next().unwrap();
    assert_eq!((step.fact, step.clues), (Fact::Count { digits: vec![3], count: 1 }, vec![0, 1]));
    assert!(step.text.contains("Only 3 can make the difference"), "{}", step.text);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn three_digit_chains_are_sound_lean_and_complete(clues in any_clues(Digits::Three, 0..9)) {
        check(&clues);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn four_digit_chains_are_sound_lean_and_complete(clues in any_clues(Digits::Four, 1..9)) {
        check(&clues);
    }
}
