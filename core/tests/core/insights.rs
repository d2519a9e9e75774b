use matchpair_core::baseball::{Clue, Clues, Digits, Guess, Step, Steps};
use matchpair_core::internal::{
    Finding, Insight, Lock, LockGrade, Pattern, insights, next_insight,
};
use proptest::prelude::*;

use crate::{guess, seed, seeded};

fn clues_of(secret: Guess, pitches: impl IntoIterator<Item = Guess>) -> Clues {
    let mut clues =
        Clues::new(if secret.digits().len() == 3 { Digits::Three } else { Digits::Four });
    for pitch in pitches.into_iter().filter(|&pitch| pitch != secret) {
        // A repeated pitch is refused, and adds nothing.
        let _ = clues.push(Clue { pitch, score: pitch.score(secret) });
    }
    clues
}

fn typed(secret: &str, pitches: &str) -> Clues {
    clues_of(guess(secret), pitches.split(' ').map(guess))
}

/// Each insight must follow from the clues and the facts that it names, with no help from others.
fn check(clues: &Clues) -> Vec<Insight> {
    let (told, all) = (insights(clues, &[]), Guess::all(clues.digits()));
    for insight in &told {
        let cited = insight.clues();
        let fits = |number: &&Guess| {
            insight.known.iter().all(|known| known.holds_for(**number))
                && cited.iter().all(|&index| clues.list()[index].allows(**number))
        };
        let is_true = |number: &Guess| insight.finds().all(|found| found.holds_for(*number));
        assert!(all.iter().filter(fits).all(is_true), "{insight:?} of {:?}", clues.list());
        assert!(clues.candidates().iter().all(is_true), "{insight:?} of {:?}", clues.list());
    }
    told
}

fn mean_length(deal: impl Fn(u64) -> Lock, length: fn(&Insight) -> usize) -> f64 {
    let lengths =
        (0..100).map(|number| insights(&deal(number).clues, &[]).iter().map(length).sum::<usize>());
    lengths.sum::<usize>() as f64 / 100.0
}

#[test]
fn the_famous_lock_takes_at_most_seven_insights() {
    assert!(check(&typed("042", "682 614 206 738 780")).len() <= 7);
}

#[test]
fn random_locks_take_at_most_eight_insights_on_average_or_twelve_with_four_digits() {
    assert!(mean_length(|number| Lock::ungraded(Digits::Three, seed(number)), |_| 1) <= 8.0);
    assert!(mean_length(|number| Lock::ungraded(Digits::Four, seed(number)), |_| 1) <= 12.0);
}

#[test]
fn explanations_lengthen_from_grade_to_grade() {
    let sentences = |insight: &Insight| {
        let each = insight.parts.iter().map(|part| match &part.pattern {
            Pattern::Supposing { chain, .. } | Pattern::TwoCases { chain, .. } => 2 + chain.len(),
            _ => 1,
        });
        each.sum()
    };
    let means =
        LockGrade::ALL.map(|grade| mean_length(|number| Lock::new(grade, seed(number)), sentences));
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}

#[test]
fn the_insights_of_a_lock_are_sound_and_place_every_digit() {
    for grade in LockGrade::ALL {
        for lock in (0..12).map(|number| Lock::new(grade, seed(number))) {
            let found: Vec<Finding> = check(&lock.clues).iter().flat_map(Insight::finds).collect();
            for (place, &digit) in (0..).zip(lock.secret.digits()) {
                assert!(found.contains(&Finding::At(digit, place)), "{lock:?}");
            }
        }
    }
}

#[test]
fn hints_that_build_on_each_other_solve_a_lock() {
    for grade in LockGrade::ALL {
        let (lock, mut known) = (Lock::new(grade, seed(7)), Vec::new());
        while let Some(insight) = next_insight(&lock.clues, &known) {
            assert!(insight.finds().any(|found| !known.contains(&found)));
            known.extend(insight.finds());
        }
        let fits = |number: &Guess| known.iter().all(|found| found.holds_for(*number));
        assert_eq!(
            Vec::from_iter(Guess::all(grade.digits()).into_iter().filter(fits)),
            [lock.secret]
        );
    }
}

#[test]
fn of_two_equal_hints_the_one_from_the_latest_clue_comes_first() {
    assert_eq!(next_insight(&typed("789", "012 345"), &[]).unwrap().clues().last(), Some(&1));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn insights_are_sound_in_any_position_and_cover_no_step_twice(
        digits in prop::sample::select(Digits::ALL),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 2..7),
    ) {
        let all = Guess::all(digits);
        let clues = clues_of(*picks[0].get(&all), picks[1..].iter().map(|pick| *pick.get(&all)));
        let steps: Vec<Step> = Steps::new(&clues).collect();
        let mut covered = Insight::covering(&check(&clues), &steps, digits.count()).concat();
        covered.sort_unstable();
        prop_assert!(covered.is_sorted_by(|one, next| one < next));
        prop_assert!(covered.iter().all(|&index| index < steps.len()));
    }
}
