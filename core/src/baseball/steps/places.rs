//! Patterns that tell where a digit is, from strikes and balls.

use super::fact::{Fact, Step};
use super::knowledge::Knowledge;
use super::reason::Reason;
use super::sets::DigitSet;

/// A digit has only one place left, or a place only one digit, or a digit no place at all.
pub(super) fn only_one_left(known: &Knowledge) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in (known.all - known.absent).to_vec() {
        let (open, closed): (Vec<usize>, _) =
            (0..known.length).partition(|&place| known.possible[place].has(digit));

        match open[..] {
            [place] if known.present.has(digit) => {
                let reason = Reason::OnePlaceLeft { digit, closed };
                steps.push(known.propose(Fact::At { digit, place }, &[], reason));
            }
            [] => {
                let reason = Reason::NoPlaceLeft { digit, closed };
                steps.push(known.propose(DigitSet::of([digit]).counting(0), &[], reason));
            }
            _ => {}
        }
    }
    for (place, possible) in known.possible.iter().enumerate() {
        if let [digit] = possible.to_vec()[..] {
            let reason = Reason::OneDigitLeft { place };
            steps.push(known.propose(Fact::At { digit, place }, &[], reason));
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

        for (place, digit) in thrown() {
            let (at, not_at) = (Fact::At { digit, place }, Fact::NotAt { digit, place });
            if clue.score.balls == 0 && known.present.has(digit) {
                let reason = Reason::MustStrike { digit, pitch };
                placing.push(known.propose(at, &[index], reason));
            } else if may_strike.len() == strikes && may_strike.has(digit) {
                let reason = Reason::OnlyStrikes { pitch, digits: may_strike.to_vec() };
                placing.push(known.propose(at, &[index], reason));
            } else if struck.len() == strikes && !struck.has(digit) {
                let reason = Reason::StrikesTaken { pitch, digits: struck.to_vec() };
                excluding.push(known.propose(not_at, &[index], reason));
            }
            for other in (0..known.length).filter(|&other| other != place && clue.score.balls == 0)
            {
                let reason = Reason::NoBalls { pitch, digit, place };
                excluding.push(known.propose(
                    Fact::NotAt { digit, place: other },
                    &[index],
                    reason,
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
            let digits = DigitSet::of(gains.iter().map(|&(_, digit)| digit)).to_vec();
            let reason = Reason::MoreStrikes { more: more.pitch, fewer: fewer.pitch, digits };
            steps.extend(gains.iter().map(|&(place, digit)| {
                known.propose(Fact::At { digit, place }, &[first, second], reason.clone())
            }));
        }
    }
    steps
}
