//! Generated texts, some of which look like one score and mean another. Each is read rightly or refused.

use matchpair_core::baseball::{Clue, Digits, Guess, Score};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::clues::read;
use crate::harness::*;

/// Every way that this generator has to word a score. Some of them say too little, but none says
/// anything untrue of the `secret`.
fn wordings(pitch: Guess, secret: Guess, in_figures: bool) -> Vec<String> {
    let Score { strikes, balls } = pitch.score(secret);
    let spelt = ["no", "one", "two", "three", "four"];
    let count = |it: u8| if in_figures { it.to_string() } else { spelt[usize::from(it)].into() };
    let are = |it: u8| format!("{} {}", count(it), if it == 1 { "is" } else { "are" });
    let mut all = vec![
        format!("{strikes}S{balls}B"),
        format!("{} strikes and {} balls", count(strikes), count(balls)),
        format!("!= {}S{balls}B", strikes + 1),
        format!("<{}S {balls}B", strikes + 1),
        format!("{}+ strikes, {balls} balls", strikes.saturating_sub(1)),
        format!("≤ {} right and well placed", are(strikes + 1)),
    ];
    if strikes + balls > 0 {
        all.push("O".repeat((strikes + balls).into()));
    }
    if strikes > 0 && balls > 0 {
        let right = count(strikes + balls);
        all.push(format!("{} of the {right} right digits is well placed", count(strikes)));
        all.push(format!("{} of the correct numbers are misplaced", count(balls)));
        all.push(format!("{right} are right, {} of them well placed", count(strikes)));
        all.push(format!("{} right and in place,\nand {} misplaced", are(strikes), are(balls)));
    } else if strikes > 0 {
        all.push(format!("{} right and well placed", are(strikes)));
    } else if balls > 0 {
        all.push(format!("{} right but misplaced", are(balls)));
    }
    for (digit, theirs) in pitch.digits().iter().zip(secret.digits()) {
        let state = match secret.digits().contains(digit) {
            true if digit == theirs => "correct and well placed",
            true => "right but in the wrong place",
            false => "wrong",
        };
        all.extend(["", "digit ", "the "].map(|lead| format!("{lead}{digit} is {state}")));
    }
    all
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_text_is_read_as_what_it_was_made_from_or_is_refused(
        digits in select(Digits::ALL),
        secret: Index,
        picks in prop::collection::vec(any::<(Index, Index)>(), 1..4),
        (label, gap) in (select(&["", "N. ", "- ", "Clue N: "][..]), select(&["", " "][..])),
        joint in select(&[" ", ": ", " - ", "\n"][..]),
        in_figures: bool,
    ) {
        let numbers = Guess::all(digits);
        let (secret, mut text, mut meant) = (*secret.get(&numbers), String::new(), Vec::new());
        let mut has_a_bad_wording = false;
        for (number, (pitch, wording)) in (1..).zip(picks) {
            let pitch = *pitch.get(&numbers);
            let spaced = Vec::from_iter(pitch.digits().iter().map(u8::to_string)).join(gap);
            let wording = wording.get(&wordings(pitch, secret, in_figures)).clone();
            has_a_bad_wording |= read(&format!("{pitch}: {wording}")).is_err();
            text += &format!("{}{spaced}{joint}{wording}\n", label.replace('N', &number.to_string()));
            meant.push(Clue { pitch, score: pitch.score(secret) });
        }
        let read = typing::Reading::of(&text, Some(digits.into())).unwrap().clues();
        prop_assert!(read == Ok(meant) || (has_a_bad_wording && read.is_err()), "{text}: {read:?}");
    }
}
