//! The instructions for locks, which show the start of one being solved.

use matchpair_core::baseball::{Digits, LockGrade};

use crate::blocks::Mark;
use crate::contract::Help;
use crate::model::Notes;
use crate::parts::baseball::lesson;

pub(super) fn of(grade: LockGrade) -> Help {
    let mut notes = Notes::default();
    [7, 3, 8].into_iter().for_each(|digit| notes.digits[digit] = Mark::Crossed);
    [2, 0].into_iter().for_each(|digit| notes.digits[digit] = Mark::Marked);
    let clue = |pitch, meaning| lesson::scored(["042", pitch], Digits::Three, notes, meaning);
    let example = vec![
        clue("738", say!(lock_lesson_out)),
        clue("782", say!(lock_lesson_strike)),
        clue("803", say!(lock_lesson_ball)),
    ];
    let advice = say!(locks_help, grade = grade.number());
    Help::new(say!(locks_name), &say!(locks_help_aim), example, &advice)
        .with_more(say!(locks_help_more))
}
