//! The coach's insights, in words.

use matchpair_core::baseball::Score;
use matchpair_core::baseball::insights::{Count, Counted, Finding, Insight, Reason, Sentence};

use super::language::Words;
use super::phrases::{alternative_digits, alternatives, joined_clauses, list, sentences};

impl Words for Insight {
    fn words(&self) -> String {
        sentences(reasoning_and_conclusion(self))
    }
}

/// An insight in two parts, so that its conclusion can be made to stand out.
pub(crate) fn reasoning_and_conclusion(insight: &Insight) -> [String; 2] {
    if let [Sentence { reason: Reason::Suppose, .. }] = insight.sentences() {
        return [String::new(), say!(suppose, supposed = supposed(insight))];
    }
    let mut said = Vec::new();
    for (index, sentence) in insight.sentences().iter().enumerate() {
        let (reason, news) = (reason(sentence), sentence.news());
        said.push(match (sentence.reason, &news[..]) {
            (Reason::Suppose, _) => say!(suppose, supposed = supposed(insight)),
            _ if news.is_empty() || index + 1 == insight.sentences().len() => {
                say!(stated, clause = reason)
            }
            (Reason::OnlyLeft(_) | Reason::OnlyOtherLeft(_), &[Finding::NotAt(digit, place)])
                if sentence.digits == [digit] =>
            {
                say!(so_not_at, reason, place = Place(place))
            }
            _ => say!(so_found, reason, found = findings(&news)),
        });
    }
    let found = findings(insight.conclusion());
    let conclusion = match insight.supposed() {
        [] => say!(stated, clause = found),
        _ if insight.is_tentative() => say!(if_so, found),
        _ => say!(so_after_all, found),
    };
    [sentences(said), conclusion]
}

/// `2 is out`, or `1 or 3 is in`.
pub(crate) fn supposed(insight: &Insight) -> String {
    match insight.supposed() {
        one @ [_] => findings(one),
        all => say!(
            digits_in,
            digits = alternative_digits(all.iter().map(|it| it.digit())),
            count = 1u8
        ),
    }
}

/// The reason of a sentence, as a clause without what follows from it.
fn reason(sentence: &Sentence) -> String {
    let all = Vec::from_iter(sentence.clues.iter().map(|cited| cited.clue.pitch.words()));
    let (pitches, clues) = (list(&all), all.len());
    let [one, other] = [all.first(), all.last()].map(|pitch| pitch.map_or("", String::as_str));
    let (digits, count) = (list(&sentence.digits), sentence.digits.len());
    let first = sentence.clues.first().map(|cited| cited.clue);
    let length = first.map_or(0, |clue| clue.pitch.digits().len() as u8);
    let Score { strikes, balls } = first.map_or(Score { strikes: 0, balls: 0 }, |clue| clue.score);
    let scored = |counted| match counted {
        Counted::RightDigits => strikes + balls,
        Counted::Strikes => strikes,
        Counted::Balls => balls,
    };
    let clause = match sentence.reason {
        Reason::NoMore(counted) => {
            let thing = things(counted, 1);
            match (scored(counted), count) {
                (0, _) => say!(has_none, pitches, clues, thing),
                (_, 0) => say!(has_no_other, pitch = one, thing),
                _ => say!(has_none_but, pitch = one, things = things(counted, count as u8), digits),
            }
        }
        Reason::OnlyLeft(counted) => {
            say!(only_left, digits, count, pitch = one, things = things(counted, count as u8))
        }
        Reason::OnlyOtherLeft(counted) => {
            say!(only_other_left, digits, pitch = one, things = things(counted, count as u8))
        }
        Reason::LastPlace(place) => {
            let wrong = list(&sentence.not_balls);
            return say!(
                last_place,
                place = Place(place),
                wrong,
                pitch = one,
                balls,
                ball = digits
            );
        }
        Reason::MustBeStrike => say!(must_be_strike, pitch = one, balls, digit = digits),
        Reason::StrikeOrBall => say!(strike_or_ball, digit = digits, one, other),
        Reason::StrikeInTwoPlaces => say!(strike_in_two_places, digit = digits, one, other),
        Reason::PlaceTaken(place) => say!(place_taken, number = place + 1),
        Reason::PlacesTaken => say!(places_taken),
        Reason::PlacesLeft(places) => say!(places_left, digit = digits, places),
        Reason::OnlyDigitFor(place) => say!(only_digit_for, place = Place(place)),
        Reason::AllFound(length) => say!(all_found, length = spelt(length)),
        Reason::NoDigitLeft => say!(no_digit_left),
        Reason::RestFound(right) if right == length => {
            say!(hold_all, pitches, clues, length = spelt(length))
        }
        Reason::RestFound(right) | Reason::RestNeeded(right) => {
            let hold =
                say!(hold_some, pitches, clues, right = spelt(right), length = spelt(length));
            match sentence.reason {
                Reason::RestFound(_) => say!(rest_found, hold, digits, count),
                _ => say!(rest_needed, hold, digits, count),
            }
        }
        Reason::Swap => {
            let is_new = |digit: &u8| first.is_some_and(|clue| clue.pitch.digits().contains(digit));
            let (new, old): (Vec<u8>, Vec<u8>) = sentence.digits.iter().copied().partition(is_new);
            let gain = amount(Counted::RightDigits, new.len() as u8);
            say!(swap, before = other, after = one, old = list(&old), new = list(&new), gain)
        }
        Reason::AllowsOnly(counted, room) => {
            say!(allows_only, one, other, amount = amount(counted, room), digits)
        }
        Reason::AllowsNoMore(counted, room) => {
            say!(allows_no_more, one, other, amount = amount(counted, room), digits)
        }
        Reason::Trying => say!(by_trying, pitches),
        Reason::Suppose => String::new(),
        Reason::TooMany(of) | Reason::TooFew(of) => {
            let counted = of.counted().unwrap_or(Counted::RightDigits);
            let (pitch, has) = (one, scored(counted));
            match (sentence.reason, of.counted()) {
                (_, None) => clash(sentence.reason, of, pitch, &amount(counted, has)),
                (Reason::TooFew(_), _) => {
                    say!(clash_too_few, pitch, has, things = things(counted, has))
                }
                _ if has == 0 && count > 0 => {
                    say!(clash_has_none, digits, pitch, thing = things(counted, 1))
                }
                _ => say!(clash_too_many, digits, count, pitch, things = things(counted, 2)),
            }
        }
    };
    if sentence.not_balls.is_empty() {
        return clause;
    }
    let (digits, count) = (list(&sentence.not_balls), sentence.not_balls.len());
    sentences([say!(not_balls, digits, count, pitch = one), clause])
}

/// Words a clash that is not about a clue's own digits. If it is about the digits that a `pitch`
/// lacks, `amount` is what that pitch scored.
fn clash(reason: Reason, of: Count, pitch: &str, amount: &str) -> String {
    match (of, matches!(reason, Reason::TooMany(_))) {
        (Count::Others(_), true) => say!(clash_too_many_others, pitch, amount),
        (Count::Others(_), false) => say!(clash_too_few_others, pitch, amount),
        (Count::Place(place), true) => say!(clash_two_digits, place = Place(place)),
        (Count::Place(place), false) => say!(clash_no_digit, place = Place(place)),
        (Count::Digit(digit), true) => say!(clash_both_ways, digit),
        (Count::Digit(digit), false) => say!(clash_no_place, digit),
        (_, true) => say!(clash_too_long),
        (_, false) => say!(clash_too_short),
    }
}

/// `strike` or `strikes`.
fn things(counted: Counted, count: u8) -> String {
    match counted {
        Counted::RightDigits => say!(right_digits, count),
        Counted::Strikes => say!(strikes, count),
        Counted::Balls => say!(balls, count),
    }
}

/// `two strikes`.
fn amount(counted: Counted, count: u8) -> String {
    say!(amount, spelt = spelt(count), things = things(counted, count.max(1)))
}

/// `2 is third, and 7 and 8 are out`.
pub(crate) fn findings(findings: &[Finding]) -> String {
    if let &[Finding::In(digit), Finding::NotAt(same, place)] = findings
        && digit == same
    {
        return say!(digit_elsewhere, digit, place = Place(place));
    }
    let (mut clauses, mut narrowed) = (Vec::new(), Vec::new());
    for alike in findings.chunk_by(|one, next| {
        matches!((one, next), (Finding::NotAt(..), Finding::NotAt(..)))
            && one.digit() == next.digit()
    }) {
        match alike[0] {
            Finding::At(digit, place) => clauses.push(say!(digit_at, digit, place = Place(place))),
            // The coach says that a digit is elsewhere as two findings.
            Finding::In(_) | Finding::Out(_) | Finding::Elsewhere(..) => {}

            Finding::OnlyAt(digit, place) => {
                narrowed.push(say!(digit_only_at, digit, place = Place(place)))
            }
            Finding::NotAt(digit, _) => {
                let places = alike.iter().filter_map(|&found| {
                    if let Finding::NotAt(_, place) = found { Some(Place(place)) } else { None }
                });
                narrowed.push(say!(digit_not_at, digit, places = alternatives(places)));
            }
        }
    }
    let [present, absent] = [Finding::In, Finding::Out].map(|kind| {
        let digits = findings.iter().map(|finding| finding.digit());
        Vec::from_iter(
            digits.zip(findings).filter(|&(digit, &it)| it == kind(digit)).map(|it| it.0),
        )
    });
    if !present.is_empty() {
        clauses.push(say!(digits_in, digits = list(&present), count = present.len()));
    }
    if !absent.is_empty() {
        clauses.push(say!(digits_out, digits = list(&absent), count = absent.len()));
    }
    clauses.append(&mut narrowed);
    joined_clauses(clauses)
}

/// A place in the number, counted from 0.
pub(crate) struct Place(pub(crate) u8);

impl Words for Place {
    fn words(&self) -> String {
        say!(place, number = self.0 + 1)
    }
}

fn spelt(count: u8) -> String {
    say!(spelt_count, count)
}
