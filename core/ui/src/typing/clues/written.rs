//! A clue as it was written, and the short notations, such as `1S2B`. What a `B` means can depend on
//! the rest of the text.

use matchpair_core::baseball::{Clue, Guess, Length, Score};

use super::refusal::Refusal;
use super::scan::{Gap, Word};
use super::vocabulary::Idea::{And, Count, Counts};
use super::vocabulary::Unit;
use super::vocabulary::Unit::{B, Ball, Bull, Cow, HomeRun, O, Out, Strike};

pub(super) struct Written {
    /// The clue, if a `B` that stands alone is balls.
    pub(super) clue: Clue,
    /// What it counted. A sentence that says nothing of the digits that are not in place has none.
    units: Vec<Unit>,
}

/// What a whole list of clues shows of how each is meant.
pub(super) struct Notation {
    has_bulls: bool,
    has_balls: bool,
    /// Whether an `O` stands beside strikes or balls, which shows that it counts outs.
    has_outs: bool,
    tells_of_misplaced: bool,
}

fn count(word: &Word) -> Option<u8> {
    if let &[Count(count @ ..=5)] = word.ideas? { Some(count) } else { None }
}

pub(super) fn unit(word: &Word) -> Option<Unit> {
    match (word.text, word.ideas?) {
        ("a" | "s", _) => Some(Strike),
        ("out" | "nothing" | "none", _) => Some(Out),
        (_, &[Counts(unit)]) => Some(unit),
        _ => None,
    }
}

/// Whether two `words` are such as `1S` or `two balls`.
pub(super) fn is_a_count_of_a_unit(words: &[Word]) -> bool {
    count(&words[0]).is_some() && unit(&words[1]).is_some_and(|unit| unit != Out)
}

/// Reads the score of a `pitch` from all of the `words`. `None` if they are not in a short notation.
pub(super) fn short(pitch: Guess, words: &[Word]) -> Option<Result<Written, Refusal>> {
    if let Some(score) = lamps(words) {
        return Some(Ok(Written::of(pitch, score)));
    }
    let is_part = |word: &&Word| count(word).is_some() || unit(word).is_some();
    let adds_nothing = |word: &Word| matches!(word.ideas, Some([] | [And]));
    // In `2 is strike`, the figure is a digit. A count of outs on a line of its own has lost its pitch.
    let is_unclear = words
        .windows(3)
        .any(|it| count(&it[0]).is_some() && !is_part(&&it[1]) && unit(&it[2]).is_some())
        || words.iter().skip(1).skip_while(|it| it.gap < Gap::Line).any(|it| unit(it) == Some(Out));
    let is_short = !is_unclear && words.iter().all(|word| is_part(&word) || adds_nothing(word));
    is_short.then(|| {
        Written::new(pitch, &counted(pitch, &Vec::from_iter(words.iter().filter(is_part)))?)
    })
}

/// Pairs each unit with its count. Only an out or a home run can come without one.
fn counted(pitch: Guess, mut words: &[&Word]) -> Result<Vec<(Unit, Option<u8>)>, Refusal> {
    let is_zero = |word: &&Word| count(word) == Some(0) && !["no", "노"].contains(&word.text);
    // Bare numbers are ambiguous, unless they are all zero.
    if matches!(words.len(), 1 | 2) && words.iter().all(is_zero) {
        return Ok(vec![(Out, None)]);
    }
    let units_lead =
        matches!(words, [first, second, ..] if unit(first).is_some() && count(second).is_some());
    let mut counts = Vec::new();
    while let [first, rest @ ..] = words {
        let (next_unit, next_count) =
            rest.first().map_or((None, None), |next| (unit(next), count(next)));
        let is_an_article =
            first.text == "a" && rest.first().is_some_and(|next| next.text.len() > 1);
        let (unit, count) = match (count(first), unit(first), next_unit) {
            (_, Some(unit), _) if units_lead && next_count.is_some() => (unit, next_count),
            (_, Some(unit @ (Out | HomeRun)), _) => (unit, None),
            (Some(count), _, Some(unit)) if !units_lead => (unit, Some(count)),
            (.., Some(unit)) if is_an_article => (unit, Some(1)),
            (_, Some(O), _) => return Err(Refusal::OutOrPeg(pitch)),
            (Some(_), ..) if first.text != "no" => return Err(Refusal::BareScore(pitch)),
            _ => return Err(Refusal::NoScore(pitch)),
        };
        counts.push((unit, count));
        words = &rest[usize::from(count.is_some())..];
    }
    Some(counts).filter(|counts| !counts.is_empty()).ok_or(Refusal::NoScore(pitch))
}

/// The score of a whole row of the scoreboard's lamps, such as `s . .  b b .`.
fn lamps(words: &[Word]) -> Option<Score> {
    let lamps = Vec::from_iter(words.iter().map(|word| word.text));
    let row = lamps.strip_suffix(&["out"]).unwrap_or(&lamps);
    let (strikes, balls) = row.split_at(Length::of(row.len() / 2)?.count());
    let lit = |lamps: &[&str], lit: &str| {
        let is_whole =
            lamps.len() == strikes.len() && lamps.iter().all(|&it| it == lit || it == ".");
        is_whole.then(|| lamps.iter().filter(|&&lamp| lamp == lit).count() as u8)
    };
    let score = Score { strikes: lit(strikes, "s")?, balls: lit(balls, "b")? };
    (row.len() == lamps.len() || score.is_out()).then_some(score)
}

impl Written {
    pub(super) fn of(pitch: Guess, score: Score) -> Self {
        Self { clue: Clue { pitch, score }, units: vec![Strike, Ball] }
    }

    /// A clue such as `one is in the right place`. It has no balls only if other clues show that
    /// the puzzle tells of those whenever there are any.
    pub(super) fn of_strikes_alone(pitch: Guess, strikes: u8) -> Self {
        Self { units: Vec::new(), ..Self::of(pitch, Score { strikes, balls: 0 }) }
    }

    fn new(pitch: Guess, counts: &[(Unit, Option<u8>)]) -> Result<Self, Refusal> {
        let (length, units) =
            (pitch.digits().len() as u8, Vec::from_iter(counts.iter().map(|it| it.0)));
        let [mut strikes, mut balls, mut misses] = [None; 3];
        for &(unit, count) in counts {
            let slot = match unit {
                B if units.contains(&Cow) || units.contains(&Bull) => &mut strikes,
                Strike | Bull | HomeRun => &mut strikes,
                Ball | Cow | B => &mut balls,
                // Some count an out for each digit that is neither. With no count, all are out.
                Out | O => &mut misses,
            };
            if slot.replace(count.unwrap_or(length)).is_some()
                || (unit == HomeRun && count.is_some())
            {
                return Err(Refusal::MixedScore(pitch));
            }
        }
        let score = Score { strikes: strikes.unwrap_or(0), balls: balls.unwrap_or(0) };
        match misses.filter(|misses| score.strikes + score.balls + misses != length) {
            Some(_) if units.len() == 1 => Err(Refusal::OnlyOuts(pitch)),
            Some(_) => Err(Refusal::MixedScore(pitch)),
            None => Ok(Self { clue: Clue { pitch, score }, units }),
        }
    }

    fn has(&self, units: [Unit; 2]) -> bool {
        self.units.iter().any(|unit| units.contains(unit))
    }

    /// What it means in its `list`, and a line that would mean the same and say the same of a list.
    pub(super) fn in_list(&self, list: &Notation) -> Result<(Clue, String), Refusal> {
        let Clue { pitch, score: Score { mut strikes, mut balls } } = self.clue;
        let has_lone_b = self.has([B; 2]) && !self.has([Bull, Cow]) && !self.has([Strike, Ball]);
        if has_lone_b && list.has_bulls && list.has_balls {
            return Err(Refusal::BullsOrBalls(pitch));
        } else if self.has([O; 2]) && !list.has_outs {
            return Err(Refusal::OutOrPeg(pitch));
        } else if self.units.is_empty() && !list.tells_of_misplaced {
            return Err(Refusal::OpenScore(pitch));
        } else if has_lone_b && list.has_bulls {
            (strikes, balls) = (balls, strikes);
        }
        let clue = Clue { pitch, score: Score { strikes, balls } };
        clue.doubtful_digit().map_or(Ok(()), |digit| Err(Refusal::RepeatInClue(pitch, digit)))?;
        let line = match self.units[..] {
            _ if self.has([Bull, Cow]) || (has_lone_b && list.has_bulls) => {
                format!("{pitch} {strikes} bulls {balls} cows")
            }
            _ if has_lone_b => format!("{pitch} {balls}B"),
            [Out] => format!("{pitch} out"),
            _ => clue.to_string(),
        };
        Ok((clue, line))
    }
}

impl Notation {
    /// That of a `list`, whose heading may have named the game among its `words`.
    pub(super) fn of(list: &[&Written], words: &[Word]) -> Self {
        Self {
            has_bulls: list.iter().any(|it| it.has([Bull, Cow]))
                || words.iter().any(|it| it.means(Counts(Bull))),
            has_balls: list.iter().any(|it| it.has([Strike, Ball])),
            has_outs: list.iter().any(|it| it.has([O; 2]) && it.units.len() > 1),
            tells_of_misplaced: list.iter().any(|it| it.clue.score.balls > 0),
        }
    }
}
