//! How the computer plays Number Baseball.

use super::sides::Strength;
use crate::baseball::{Clues, Guess, solver};
use crate::random::{Random, Seed};

const NOVICE_CLUES: usize = 2;

/// The computer's next pitch, from its own `clues`, with so many `innings` left.
pub fn choose_pitch(strength: Strength, clues: &Clues, innings: usize, seed: Seed) -> Guess {
    let thrown = clues.list();
    let heeded = match strength {
        Strength::Novice => &thrown[thrown.len().saturating_sub(NOVICE_CLUES)..],
        Strength::Regular => thrown,
        Strength::Perfect => return solve_in_disguise(clues, innings, seed),
    };
    let mut numbers = clues.numbers();
    numbers.retain(|&number| {
        heeded.iter().all(|clue| clue.allows(number))
            && thrown.iter().all(|clue| clue.pitch != number)
    });
    // Only a game that is already won has none.
    let choice = Random::for_move(seed, thrown.len()).below(numbers.len().max(1));
    numbers.get(choice).copied().unwrap_or(clues.candidates()[0])
}

/// The solver always opens alike, so some secrets are always its worst. Shuffling the digits and
/// places that it sees makes every secret as hard as any other.
fn solve_in_disguise(clues: &Clues, innings: usize, seed: Seed) -> Guess {
    let (places, digits) = clues.shuffle(Random::for_move(seed, 0));
    let (mut places_back, mut digits_back) = (places.clone(), digits.clone());
    places.iter().enumerate().for_each(|(from, &to)| places_back[to] = from);
    (0..).zip(&digits).for_each(|(from, &to)| digits_back[usize::from(to)] = from);

    let best = if clues.list().is_empty() {
        clues.candidates()[0]
    } else {
        solver::solve(&clues.renamed(&places, &digits), Some(innings)).best
    };
    best.renamed(&places_back, &digits_back)
}
