//! What the coach says of one pitch, and why.

use matchpair_core::baseball::insights::{self, Insight, Technique};
use matchpair_core::baseball::{Clue, Clues, Inning, Score};

use crate::blocks::{Line, Role};
use crate::words::{decimal, findings, mean, sentence_gap, sentences};

/// The most that a good pitch costs, and the least that a wasted one does, in hundredths of an inning.
const GOOD: u32 = 15;
const WASTED: u32 = 75;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    Best,
    Good,
    Loose,
    Wasted,
}

impl Quality {
    pub(super) const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Loose, Self::Wasted];

    pub(crate) fn of(inning: &Inning) -> Self {
        match inning.given_away {
            0 => Self::Best,
            1..=GOOD => Self::Good,
            WASTED.. => Self::Wasted,
            _ => Self::Loose,
        }
    }

    /// Whether a pitch of this quality is worth trying again.
    pub(crate) fn is_costly(self) -> bool {
        matches!(self, Self::Loose | Self::Wasted)
    }

    pub(super) fn look(self) -> (Role, String) {
        match self {
            Self::Best => (Role::Good, say!(pitch_best)),
            Self::Good => (Role::Good, say!(pitch_good)),
            Self::Loose => (Role::Warning, say!(pitch_loose)),
            Self::Wasted => (Role::Bad, say!(pitch_wasted)),
        }
    }
}

/// The verdict on an `inning` that followed some `clues`. A costly pitch has its reason, and the better
/// pitch too if that is to be `revealed`.
pub(crate) fn of(inning: &Inning, clues: &Clues, revealed: bool) -> Line {
    let (Clue { pitch, .. }, quality) = (inning.clue, Quality::of(inning));
    let reason = match quality {
        Quality::Best => String::new(),
        Quality::Good => say!(review_slightly_better, best = inning.best),
        _ if revealed => {
            sentences([what_was_known(inning, clues), why_the_best_is_better(inning, clues)])
        }
        _ => sentences([
            what_was_known(inning, clues),
            say!(review_could_leave, ours = clues.most_left_by(pitch)),
        ]),
    };
    let line = Line::new(Role::Strong, say!(review_verdict, pitch, quality = quality as usize));
    if reason.is_empty() { line } else { line.with(Role::Text, sentence_gap() + &reason) }
}

fn what_was_known(inning: &Inning, clues: &Clues) -> String {
    let broken = |insight: &Insight| {
        Vec::from_iter(
            insight.finds().into_iter().filter(|found| !found.holds_for(inning.clue.pitch)),
        )
    };
    let Some(earlier) = inning.ruled_out_by else {
        return say!(review_still_fitted, before = inning.before);
    };
    match insights::explain(clues, &[], Technique::Adding)
        .iter()
        .map(broken)
        .find(|facts| !facts.is_empty())
    {
        Some(facts) => say!(review_ignored_fact, fact = findings(&facts)),
        None => say!(review_ruled_out, earlier = clues.list()[earlier - 1].pitch),
    }
}

fn why_the_best_is_better(inning: &Inning, clues: &Clues) -> String {
    let Inning { clue: Clue { pitch, .. }, best, before, .. } = *inning;
    let [ours, theirs] = [pitch, best].map(|pitch| clues.most_left_by(pitch));
    match before {
        1 => say!(review_only_left, best),
        _ if theirs < ours => say!(review_leaves_fewer, best, theirs, before, pitch, ours),
        _ if clues.candidates().contains(&best) && inning.ruled_out_by.is_some() => {
            say!(review_might_have_won, best)
        }
        _ => finer_point(clues, inning),
    }
}

/// Why the best pitch was better, when both leave as many numbers at worst.
fn finer_point(clues: &Clues, inning: &Inning) -> String {
    let (best, pitch) = (inning.best, inning.clue.pitch);
    // How many numbers each score leaves.
    let [theirs, ours] = [best, pitch].map(|pitch| {
        let mut sizes = [[0usize; 5]; 5];
        for Score { strikes, balls } in clues.candidates().iter().map(|&number| pitch.score(number))
        {
            sizes[usize::from(strikes)][usize::from(balls)] += 1;
        }
        Vec::from_iter(sizes.into_iter().flatten().filter(|&size| size > 0))
    });
    let [left_by_best, left_by_ours] =
        [&theirs, &ours].map(|sizes| sizes.iter().map(|size| size * size).sum::<usize>());
    if theirs.len() > ours.len() {
        say!(review_more_scores, best, theirs = theirs.len(), pitch, ours = ours.len())
    } else if left_by_best < left_by_ours {
        let [theirs, ours] = [left_by_best, left_by_ours].map(|total| mean(total, inning.before));
        say!(review_fewer_on_average, best, theirs, pitch, ours)
    } else {
        say!(review_hard_to_see, best, innings = decimal(inning.given_away))
    }
}
