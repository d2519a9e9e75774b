use matchpair_core::baseball::insights::{self, Finding, Insight, Technique};
use matchpair_core::baseball::{
    Clues, Digits, Game, Guess, Length, Lock, LockGrade, PitchError, Rules,
};
use matchpair_core::{Seeds, solver, versus};
use proptest::prelude::*;

use crate::baseball::clues_of;
use crate::{guess, seed, seeded};

fn typed(secret: &str, pitches: &str) -> Clues {
    clues_of(Clues::new(Digits::Three), guess(secret), pitches.split(' ').map(guess))
}

/// Each step must follow from the clues that it names, the digits that earlier steps have settled
/// and the notes that it recalls, with no help from anything else.
fn check(clues: &Clues, noted: &[Finding], hardest: Technique) -> Vec<Insight> {
    let (told, start) = (insights::explain(clues, noted, hardest), clues.at_the_start());
    let (all, mut found) = (start.candidates(), noted.to_vec());
    for step in &told {
        let context = format!("{step:?} of {:?}", clues.list());
        let hold = |findings: &[Finding], number| findings.iter().all(|it| it.holds_for(number));
        assert!(
            step.recalled().iter().all(|it| found.contains(it)
                || step.assumed().contains(it)
                || step.supposed().contains(it)),
            "{context}"
        );
        let mut in_view = [&found[..], step.assumed()].concat();
        in_view.retain(|finding| !finding.is_note());
        let cited = step.clues();
        let mut fitting = all.iter().copied().filter(|&number| {
            hold(&in_view, number)
                && hold(step.recalled(), number)
                && (step.supposed().is_empty()
                    || step.supposed().iter().any(|it| it.holds_for(number)))
                && cited.iter().all(|&index| clues.list()[index].allows(number))
        });
        if step.supposed().is_empty() {
            assert!(fitting.all(|number| hold(&step.finds(), number)), "{context}");
        } else if step.is_tentative() {
            assert!(
                fitting.all(|number| hold(&step.if_so(), number) || !hold(step.assumed(), number)),
                "{context}"
            );
        } else {
            assert_eq!(fitting.next(), None, "{context}");
        }
        assert!(clues.candidates().iter().all(|&number| hold(&step.finds(), number)), "{context}");
        found.extend(step.finds());
    }
    told
}

fn check_lock(lock: &Lock, hardest: Technique) -> Vec<Insight> {
    let steps = check(lock.clues(), &[], hardest);
    let found = Vec::from_iter(steps.iter().flat_map(Insight::finds));
    for (place, &digit) in (0..).zip(lock.solution().digits()) {
        assert!(found.contains(&Finding::At(digit, place)), "{lock:?}");
    }
    steps
}

#[test]
fn the_steps_of_a_lock_are_sound_place_every_digit_and_keep_to_its_grade() {
    for grade in LockGrade::ALL {
        let hardest = grade.hardest();
        for lock in (0..30).map(|number| Lock::new(grade, seed(number))) {
            for step in check_lock(&lock, hardest) {
                assert!(hardest > Technique::OneClue || step.clues().len() <= 1, "{step:?}");
                assert!(hardest == Technique::Supposing || step.supposed().is_empty(), "{step:?}");
            }
        }
    }
}

#[test]
fn so_are_those_of_a_lock_of_no_grade_where_like_suppositions_are_one_and_long_ones_several() {
    let locks = Digits::ALL
        .iter()
        .flat_map(|&digits| (0..100).map(move |it| Lock::ungraded(digits, seed(it))));
    let steps = Vec::from_iter(locks.flat_map(|lock| check_lock(&lock, Technique::Adding)));
    assert!(steps.iter().any(|step| step.supposed().len() > 1));
    assert!(steps.iter().any(Insight::is_tentative));
}

#[test]
fn hints_that_build_on_each_other_solve_a_lock() {
    for grade in LockGrade::ALL {
        let (lock, mut known) = (Lock::new(grade, seed(7)), Vec::new());
        while let Some(last) = insights::next(lock.clues(), &known, grade.hardest()).pop() {
            assert!(last.finds().iter().any(|found| !known.contains(found)));
            known.extend(last.finds());
        }
        let fits = |number: &Guess| known.iter().all(|found| found.holds_for(*number));
        assert_eq!(
            Vec::from_iter(Guess::all(grade.digits()).into_iter().filter(fits)),
            [lock.solution()]
        );
    }
}

#[test]
fn of_two_equal_hints_the_one_from_the_latest_clue_comes_first() {
    let steps = insights::next(&typed("789", "170 923"), &[], Technique::Adding);
    assert_eq!(steps[0].clues(), [1]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn insights_are_sound_and_settle_all_that_can_be_after_any_notes_and_with_no_zero(
        digits in prop::sample::select(Digits::ALL),
        no_zero: bool,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 2..7),
        notes in prop::collection::vec(any::<prop::sample::Index>(), 0..5),
    ) {
        let start = Clues::before_play(Rules { digits, no_zero, ..Rules::default() });
        let pick = |index: &prop::sample::Index| *index.get(start.candidates());
        let clues = clues_of(start.clone(), pick(&picks[0]), picks[1..].iter().map(pick));
        let certain = certain_findings(&clues);
        let noted = Vec::from_iter(notes.iter().filter(|_| !certain.is_empty()).map(|index| *index.get(&certain)));

        let told = check(&clues, &noted, Technique::Adding);
        let known = Vec::from_iter(told.iter().flat_map(Insight::finds).chain(noted));
        let allowed = start.candidates().iter().filter(|&&number| known.iter().all(|it| it.holds_for(number)));
        for &number in allowed {
            let missed = certain.iter().find(|it| !it.is_note() && !it.holds_for(number));
            prop_assert_eq!(missed, None, "{:?}", clues.list());
        }
    }
}

/// All that a player could rightly note.
fn certain_findings(clues: &Clues) -> Vec<Finding> {
    let mut findings = Vec::new();
    for digit in clues.lowest_digit()..10 {
        findings.extend([Finding::In(digit), Finding::Out(digit)]);
        for place in 0..clues.length().count() as u8 {
            findings.extend([Finding::At(digit, place), Finding::NotAt(digit, place)]);
        }
    }
    findings.retain(|finding| clues.candidates().iter().all(|&number| finding.holds_for(number)));
    findings
}

/// A puzzle of five digits: random pitches, until only the secret fits.
fn five_digit_puzzle(number: u64) -> Clues {
    let (mut clues, mut state) = (Clues::new(Length::Five), number + 1);
    let numbers = Guess::all(Length::Five);
    let mut draw = || {
        state = state * 48_271 % 2_147_483_647;
        numbers[state as usize % numbers.len()]
    };
    let secret = draw();
    while clues.candidates().len() > 1 {
        clues = clues_of(clues, secret, [draw()]);
    }
    clues
}

#[test]
fn five_digits_are_explained_as_soundly_and_as_far() {
    for clues in (0..25).map(five_digit_puzzle) {
        let found =
            Vec::from_iter(check(&clues, &[], Technique::Adding).iter().flat_map(Insight::finds));
        let places = (0..).zip(clues.candidates()[0].digits());
        assert!(
            places.map(|(place, &digit)| Finding::At(digit, place)).all(|it| found.contains(&it))
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn clues_that_repeat_a_digit_are_explained_soundly(
        secret: prop::sample::Index,
        pitches in prop::collection::vec("[0-5]{3}", 1..6),
    ) {
        let pitches = pitches.iter().map(|text| Guess::parse_with_repeats(text, Length::Three).unwrap());
        let clues = clues_of(Clues::new(Length::Three), *secret.get(&Guess::all(Length::Three)), pitches);
        check(&clues, &[], Technique::Adding);
        let [solved, proved] = [solver::solve(&clues, None), solver::prove(&clues, None, &mut |_| ())];
        prop_assert_eq!(solved.exact, proved.exact);
    }
}

#[test]
fn five_digits_get_a_number_that_fits_which_is_exact_only_when_it_is_the_last() {
    let (open, solved) = (Clues::new(Length::Five), five_digit_puzzle(0));
    assert_eq!(
        solver::solve(&open, None),
        solver::Advice { best: open.candidates()[0], exact: None }
    );
    let exact = Some(solver::Value { wins: 1, total: 1 });
    assert_eq!(
        solver::solve(&solved, None),
        solver::Advice { best: solved.candidates()[0], exact }
    );
}

#[test]
fn no_game_takes_five_digits_or_a_repeated_one() {
    let repeated = Guess::parse_with_repeats("993", Length::Three).unwrap();
    let mut game = Game::new(Rules::default(), seed(1));
    assert_eq!(game.pitch(repeated), Err(PitchError::Repeated(9)));
    for secret in [repeated, Guess::parse("01234", Length::Five).unwrap()] {
        assert_eq!(versus::challenge(secret, false, &mut Seeds::new(1)), None);
    }
}
