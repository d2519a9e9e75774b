//! Patterns that tell where a digit is, from strikes and balls.

use super::fact::{Fact, Step};
use super::knowledge::Knowledge;
use super::sets::DigitSet;
use super::wording::{PLACES, counted, digits, list};

fn propose(known: &Knowledge, fact: Fact, clues: &[usize], reasoning: &str) -> Step {
    let text = format!("{reasoning}, so {fact}.");
    known.propose(fact, clues, text)
}

/// A digit has only one place left, or a place only one digit, or a digit no place at all.
pub(super) fn only_one_left(known: &Knowledge) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in (known.all - known.absent).to_vec() {
        let (open, closed): (Vec<usize>, _) =
            (0..known.length).partition(|&place| known.possible[place].has(digit));
        let closed = list(closed.iter().map(|&place| PLACES[place].into()).collect())
            .replace(" and ", " or ");
        match open[..] {
            [place] if known.present.has(digit) => {
                let reasoning = format!("{digit} is in the number but cannot be {closed}");
                steps.push(propose(known, Fact::At { digit, place }, &[], &reasoning));
            }
            [] => {
                let reasoning = format!("{digit} cannot be {closed}");
                steps.push(propose(known, DigitSet::of([digit]).counting(0), &[], &reasoning));
            }
            _ => {}
        }
    }
    for (place, possible) in known.possible.iter().enumerate() {
        if let [digit] = possible.to_vec()[..] {
            let reasoning = format!("No other digit can be {}", PLACES[place]);
            steps.push(propose(known, Fact::At { digit, place }, &[], &reasoning));
        }
    }
    steps
}

/// What one pitch's strikes and balls leave possible.
pub(super) fn within_a_pitch(known: &Knowledge) -> Vec<Step> {
    let (mut placing, mut excluding) = (Vec::new(), Vec::new());
    for (index, clue) in known.clues.iter().enumerate() {
        let (pitch, strikes) = (clue.pitch, usize::from(clue.score.strikes));
        let thrown = || pitch.digits().iter().copied().enumerate();
        let such = |test: &dyn Fn(usize, u8) -> bool| {
            DigitSet::of(
                thrown().filter(|&(place, digit)| test(place, digit)).map(|(_, digit)| digit),
            )
        };
        let struck = such(&|place, digit| known.placed[place] == Some(digit));
        let may_strike = such(&|place, digit| known.possible[place].has(digit));
        let has_strikes = format!("{pitch} has {}", counted(strikes, "strike"));
        for (place, digit) in thrown() {
            let (at, not_at) = (Fact::At { digit, place }, Fact::NotAt { digit, place });
            if clue.score.balls == 0 && known.present.has(digit) {
                let reasoning = format!("{digit} is in the number and {pitch} has no balls");
                placing.push(propose(known, at, &[index], &reasoning));
            } else if may_strike.len() == strikes && may_strike.has(digit) {
                let reasoning = format!(
                    "{has_strikes}, and only {} can be in the right place",
                    digits(may_strike)
                );
                placing.push(propose(known, at, &[index], &reasoning));
            } else if strikes == 0 {
                excluding.push(propose(known, not_at, &[index], &has_strikes));
            } else if struck.len() == strikes && !struck.has(digit) {
                let reasoning = format!("{has_strikes}, from the {}", digits(struck));
                excluding.push(propose(known, not_at, &[index], &reasoning));
            }
            for other in (0..known.length).filter(|&other| other != place && clue.score.balls == 0)
            {
                let reasoning =
                    format!("{pitch} has no balls: its {digit} can only be {}", PLACES[place]);
                excluding.push(propose(
                    known,
                    Fact::NotAt { digit, place: other },
                    &[index],
                    &reasoning,
                ));
            }
        }
    }
    placing.append(&mut excluding);
    placing
}

/// Where two pitches agree in some places, only the others can explain how their strikes differ.
pub(super) fn comparing(known: &Knowledge) -> Vec<Step> {
    let (clues, mut steps) = (|| known.clues.iter().enumerate(), Vec::new());
    for ((first, more), (second, fewer)) in
        clues().flat_map(|one| clues().map(move |other| (one, other)))
    {
        let thrown = more.pitch.digits().iter().copied().enumerate();
        let may_gain = |&(place, digit): &(usize, u8)| {
            fewer.pitch.digits()[place] != digit && known.possible[place].has(digit)
        };
        let gains: Vec<(usize, u8)> = thrown.filter(may_gain).collect();
        if more.score.strikes.checked_sub(fewer.score.strikes).map(usize::from) == Some(gains.len())
        {
            let reasoning = format!(
                "{} has {} than {}. Only {} can make the difference",
                more.pitch,
                counted(gains.len(), "more strike"),
                fewer.pitch,
                digits(DigitSet::of(gains.iter().map(|&(_, digit)| digit))),
            );
            steps.extend(gains.iter().map(|&(place, digit)| {
                propose(known, Fact::At { digit, place }, &[first, second], &reasoning)
            }));
        }
    }
    steps
}
