use matchpair_core::baseball::{Clue, Clues, Lock, LockGrade, PitchError};
use matchpair_core::{Date, GameCode, GameRules, Outcome, Seed, Seeds};

use crate::{guess, seed};

fn written(lock: &Lock) -> String {
    let clues: Vec<String> = lock.clues().list().iter().map(Clue::to_string).collect();
    format!("{} {}", lock.solution(), clues.join(" "))
}

fn daily(date: Date) -> (LockGrade, Seed) {
    let GameCode { rules: GameRules::Lock(grade), seed } = GameCode::daily_lock(date) else {
        panic!("{date}")
    };
    (grade, seed)
}

/// The first 200 of each grade from one stream of seeds, and then four weeks of dailies.
fn pinned() -> Vec<String> {
    let mut seeds = Seeds::new(1);
    let practice = (0..1000).map(|index| {
        let (grade, seed) = (LockGrade::ALL[index % 5], seeds.draw());
        format!("{} {}", grade.number(), written(&Lock::new(grade, seed)))
    });
    let dates = std::iter::successors(Date::new(2026, 12, 14).ok(), |date| date.next());
    let dailies = dates.take(28).map(|date| {
        let (grade, seed) = daily(date);
        format!("{date} {} {}", grade.number(), written(&Lock::new(grade, seed)))
    });
    practice.chain(dailies).collect()
}

#[test]
fn a_seed_or_a_date_deals_the_same_lock_for_ever() {
    let expected: Vec<&str> = include_str!("../fixtures/golden-locks.txt").lines().collect();
    assert_eq!(expected.len(), 1028);
    for (dealt, expected) in pinned().iter().zip(expected) {
        assert_eq!(dealt, expected);
    }
}

#[test]
fn one_number_fits_a_lock_and_none_of_its_six_or_fewer_clues_is_spare() {
    for grade in LockGrade::ALL {
        for lock in (0..20).map(|number| Lock::new(grade, seed(number))) {
            let all = lock.clues().list();
            assert_eq!(lock.clues().candidates(), [lock.solution()]);
            assert_eq!(lock.solution().digits().len(), grade.digits().count());
            assert!(all.len() <= 6 && !lock.clues().is_won());
            for spare in all {
                let mut rest = Clues::new(grade.digits());
                all.iter().filter(|&clue| clue != spare).for_each(|&clue| rest.push(clue).unwrap());
                assert!(rest.candidates().len() > 1, "{spare} in {}", written(&lock));
            }
        }
    }
}

#[test]
fn the_daily_lock_climbs_from_monday_to_sunday() {
    let grade = |day| daily(Date::new(2026, 12, day).unwrap()).0.number();
    assert_eq!([21, 22, 23, 24, 25, 26, 27, 28].map(grade), [1, 2, 2, 3, 3, 4, 5, 1]);
}

#[test]
fn one_answer_ends_a_lock_and_one_of_another_length_is_only_refused() {
    let dealt = Lock::new(LockGrade::ALL[0], seed(1));
    let wrong = dealt.clues().list()[0].pitch;
    for (answer, outcome) in [(dealt.solution(), Outcome::Won), (wrong, Outcome::Lost)] {
        let mut lock = dealt.clone();
        assert_eq!(lock.answer(guess("1234")), Err(PitchError::Length(guess("1234"))));
        assert_eq!(lock, dealt);
        assert_eq!(lock.answer(answer), Ok(outcome));
        assert_eq!(lock.answer(dealt.solution()), Err(PitchError::Over));
    }
}
