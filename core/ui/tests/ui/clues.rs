//! Reading clues as people write them.

use matchpair_core::baseball::{Clue, Digits, Guess, Score};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::harness::*;

pub(crate) fn read(text: &str) -> Result<Vec<Clue>, String> {
    typing::Reading::of(text, None)?.clues()
}

pub(crate) fn spelt(clues: Vec<Clue>) -> String {
    Vec::from_iter(clues.iter().map(Clue::to_string)).join(" ")
}

#[test]
fn each_example_is_read_as_it_is_meant_or_refused_with_its_cause() {
    let (mut expected, mut wrong) = ("", Vec::new());
    for line in include_str!("../fixtures/clues.txt").lines() {
        let Some(text) = line.strip_prefix("    ") else {
            expected = line;
            continue;
        };
        let found = read(&text.replace('⏎', "\n").replace('␍', "\r")).map(spelt);
        let is_right = match (expected.split_once(' '), &found) {
            (Some(("reads", meant)), Ok(clues)) => clues == meant,
            (Some(("refuses", cause)), Err(refusal)) => match cause.strip_prefix('…') {
                Some(anywhere) => refusal.contains(anywhere),
                None => refusal.starts_with(cause),
            },
            _ => false,
        };
        wrong.extend((!is_right).then(|| format!("{expected}: {text} gives {found:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_syllable_that_is_stored_as_its_letters_is_read_and_a_text_past_the_limit_is_not() {
    assert_eq!(read("275 \u{110b}\u{1161}\u{110b}\u{116e}\u{11ba}"), read("275=0S0B"));
    assert!(read(&"012=1B\n".repeat(10_000)).unwrap_err().contains("64 KB"));
}

/// The tokens of a score, of which `#` and `%` stand for its strikes and its balls.
const NOTATIONS: &[&[&str]] = &[
    &["#", "S", "%", "B"],
    &["#", "A", "%", "B"],
    &["#", "H", "%", "B"],
    &["#", "B", "%", "C"],
    &["S", "#", "B", "%"],
    &["%", "balls,", "#", "strikes"],
    &["#", "bulls and", "%", "cows"],
    &["#", "EAT", "%", "BITE"],
    &["#", "스트라이크", "%", "볼"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    LineNumber,
    Pitch,
    Strikes,
    Balls,
    Word,
}

/// The index of its clue, its role, its text and the text that follows it.
type Token = (usize, Role, String, &'static str);

fn text(tokens: &[Token]) -> String {
    tokens.iter().flat_map(|(_, _, text, after)| [&**text, after]).collect()
}

prop_compose! {
    /// Some clues, and the tokens of one way to write them.
    fn any_list()(
        digits in select(Digits::ALL),
        picks in prop::collection::vec(any::<(Index, Index)>(), 1..6),
        notation in select(NOTATIONS),
        numbering in prop::option::of((1..4usize, select(&[". ", ") ", ": ", " "][..]))),
        gap in select(&["", " "][..]),
        out in select(&["", "out", "0", "아웃"][..]),
    ) -> (Vec<Clue>, Vec<Token>) {
        let (numbers, mut clues, mut tokens) = (Guess::all(digits), Vec::new(), Vec::new());
        for (index, (pitch, secret)) in picks.iter().enumerate() {
            let pitch = *pitch.get(&numbers);
            let score = pitch.score(*secret.get(&numbers));
            clues.push(Clue { pitch, score });
            let mut add = |role, text: String, after| tokens.push((index, role, text, after));
            if let Some((first, marker)) = numbering {
                add(Role::LineNumber, (first + index).to_string(), marker);
            }
            add(Role::Pitch, pitch.to_string(), " ");
            let words = if score.is_out() && !out.is_empty() { &[out] } else { notation };
            for (place, &word) in words.iter().enumerate() {
                let after = if place + 1 == words.len() { "\n" } else { gap };
                match word {
                    "#" => add(Role::Strikes, score.strikes.to_string(), after),
                    "%" => add(Role::Balls, score.balls.to_string(), after),
                    word => add(Role::Word, word.into(), after),
                }
            }
        }
        (clues, tokens)
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_list_in_any_notation_reads_back_as_itself((clues, tokens) in any_list()) {
        prop_assert_eq!(read(&text(&tokens)), Ok(clues));
    }

    #[test]
    fn with_one_token_changed_it_is_read_rightly_or_refused(
        (mut meant, mut tokens) in any_list(),
        place: Index,
        new in select(&["0", "1", "2", "3", "S", "B", "ball", "out", "no", "x", "12"][..]),
    ) {
        let place = place.index(tokens.len());
        let (clue, role, ..) = tokens[place];
        let Score { strikes, balls } = &mut meant[clue].score;
        // Another count is another clue. So is another unit, which the model cannot follow.
        match (role, if new == "no" { Ok(0) } else { new.parse() }) {
            (Role::Strikes, Ok(count)) => *strikes = count,
            (Role::Balls, Ok(count)) => *balls = count,
            (Role::Word, _) if ["S", "B", "ball", "out"].contains(&new) => return Ok(()),
            _ => {}
        }
        tokens[place].2 = format!(" {new} ");
        let changed = text(&tokens);
        let digits = Digits::ALL[meant[0].pitch.digits().len() - 3];
        let reading = typing::Reading::of(&changed, Some(digits.into())).unwrap();
        // A first or last line that has lost its pitch may have nothing left that looks like a clue.
        if role == Role::Pitch && !reading.passed_over().is_empty() {
            meant.remove(clue);
        }
        let read = reading.clues();
        // Only a changed count leaves a text that must still be read.
        let may_be_refused = !matches!(role, Role::Strikes | Role::Balls) || !["0", "1", "2"].contains(&new);
        prop_assert!(read == Ok(meant) || (may_be_refused && read.is_err()), "{changed} is read as {read:?}");
    }
}
