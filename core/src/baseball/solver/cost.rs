//! One number that orders strategies: first by secrets lost, then by pitches thrown.

/// The pitches thrown, summed over a set of secrets, plus [`LOSS`] for each secret not won.
pub(super) type Cost = u32;

/// More than the pitches of any strategy worth considering.
pub(super) const LOSS: Cost = 1 << 18;
pub(super) const UNBOUNDED: Cost = Cost::MAX / 2;

/// What is proved of a cost.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    Exact(Cost),
    AtLeast(Cost),
}

impl Bound {
    pub(super) fn least(self) -> Cost {
        let (Self::Exact(cost) | Self::AtLeast(cost)) = self;
        cost
    }

    pub(super) fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

/// The least that `secrets` can cost if the next pitch `hits` one of them or not, and splits the
/// rest into `parts`, and no later pitch makes more than `fanout` parts.
///
/// Proof: a pitch wins at most one secret of its set. So the second inning wins at most `parts`,
/// the third `parts * fanout`, and so on, and each secret not yet won costs one more pitch.
pub(super) fn least(secrets: u32, innings: u32, hits: bool, parts: u32, fanout: u32) -> Cost {
    let mut cost = secrets;
    let mut left = secrets - u32::from(hits);
    let mut winners = parts;
    for _ in 1..innings {
        if left == 0 {
            break;
        }
        cost += left;
        left = left.saturating_sub(winners);
        winners = winners.saturating_mul(fanout);
    }
    cost + left * LOSS
}

/// The least that `secrets` can cost, knowing only that no pitch makes more than `fanout` parts.
///
/// For one or two secrets, or one inning, this is exact: pitch one secret, and then the other.
pub(super) fn least_for_size(secrets: u32, innings: u32, fanout: u32) -> Cost {
    match (secrets, innings) {
        (0, _) => 0,
        (_, 0) => secrets * LOSS,
        _ => least(secrets, innings, true, fanout, fanout),
    }
}

/// The scale of [`typical_costs`].
pub(super) const TYPICAL_UNIT: u32 = 256;

/// What a set of each size up to `largest` usually costs: a fitted `n (0.7 + 0.53 H(n))`, with `H`
/// the harmonic numbers. It is kept in integers so that every machine ranks pitches alike.
pub(super) fn typical_costs(largest: usize) -> Vec<u32> {
    const ONE: u64 = 1 << 24;
    const BASE_PERCENT: u64 = 70;
    const HARMONIC_PERCENT: u64 = 53;
    let mut costs = vec![0, TYPICAL_UNIT];
    let mut harmonic = ONE;
    for size in 2..=largest as u64 {
        harmonic += ONE / size;
        let each = (BASE_PERCENT * ONE + HARMONIC_PERCENT * harmonic) / 100;
        costs.push((size * each * u64::from(TYPICAL_UNIT) / ONE) as u32);
    }
    costs
}
