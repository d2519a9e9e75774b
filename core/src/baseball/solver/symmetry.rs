//! Pitches that a set of secrets cannot tell apart need only be tried once.
//!
//! A symmetry renames digits and reorders places, and maps the set to itself. They are found from
//! the set rather than from the clues, which also catches those that exchange two clues.
//!
//! Proof: scores are unchanged when pitch and secret are renamed alike. So a symmetry turns any
//! strategy for the set into one of equal cost that opens with the image of its first pitch.
//!
//! Two digits are *twins* if swapping them is a symmetry. Twins give most of the saving, so pitches
//! are generated in their *plainest* form, with the lowest twins, and never listed in full.

use super::space::{Pitch, Secret, Space};

type Digits = [u8; 4];

/// Using only some of the symmetries is slower but still right, so the hunt can be cut short.
const MOST_RENAMINGS_TRIED: u32 = 600;
const NUMBER_WORDS: usize = 10_000usize.div_ceil(64);
const ALL_DIGITS: u16 = (1 << 10) - 1;

#[derive(Clone, Copy)]
struct Symmetry {
    /// Where each place goes.
    places: [u8; 4],
    /// What each digit becomes.
    digits: [u8; 10],
}

const IDENTITY: Symmetry =
    Symmetry { places: [0, 1, 2, 3], digits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

/// One pitch of each kind that `set` can tell apart.
pub(super) fn distinct_pitches(space: &Space, set: &[Secret]) -> Vec<Pitch> {
    let Kinds { shape, symmetries, mut covered } = Kinds::new(space, set);
    let mut distinct = Vec::new();
    shape.each_plain_pitch([0; 4], 0, 0, 0, &mut |digits, pitch| {
        if shape.cover(&symmetries, digits, &mut covered) {
            distinct.push(pitch);
        }
    });
    distinct
}

/// Tells the first pitch of each kind from the rest, in whatever order they come.
pub(super) struct Kinds {
    shape: Shape,
    symmetries: Vec<Symmetry>,
    covered: NumberSet,
}

impl Kinds {
    pub(super) fn new(space: &Space, set: &[Secret]) -> Self {
        let shape = Shape::new(space, set);
        Self { symmetries: shape.symmetries(), shape, covered: NumberSet::default() }
    }

    pub(super) fn is_new(&mut self, space: &Space, pitch: Pitch) -> bool {
        let plainest = self.shape.plainest(space.guess(pitch).padded());
        self.shape.cover(&self.symmetries, plainest, &mut self.covered)
    }
}

/// A bit for each number of 0000 to 9999.
struct NumberSet([u64; NUMBER_WORDS]);

impl Default for NumberSet {
    fn default() -> Self {
        Self([0; NUMBER_WORDS])
    }
}

impl NumberSet {
    fn index([a, b, c, d]: Digits) -> usize {
        usize::from(a * 10 + b) * 100 + usize::from(c * 10 + d)
    }

    fn insert(&mut self, digits: Digits) {
        self.0[Self::index(digits) / 64] |= 1 << (Self::index(digits) % 64);
    }

    fn contains(&self, digits: Digits) -> bool {
        self.0[Self::index(digits) / 64] >> (Self::index(digits) % 64) & 1 == 1
    }
}

struct Shape {
    places: usize,
    /// The digits that pitches may hold.
    allowed: u16,
    secrets: Vec<Digits>,
    members: NumberSet,
    /// How many secrets have each digit at each place.
    counts: [[u16; 4]; 10],
    /// For each digit, the set of digits that it can be swapped with, itself included.
    twins: [u16; 10],
}

impl Shape {
    fn new(space: &Space, set: &[Secret]) -> Self {
        let mut shape = Self {
            places: space.places(),
            allowed: ALL_DIGITS << space.lowest_digit & ALL_DIGITS,
            secrets: Vec::with_capacity(set.len()),
            members: NumberSet::default(),
            counts: [[0; 4]; 10],
            twins: std::array::from_fn(|digit| 1 << digit),
        };
        for &secret in set {
            let mut digits = [0; 4];
            for (place, &digit) in space.guess(space.winning(secret)).digits().iter().enumerate() {
                digits[place] = digit;
                shape.counts[usize::from(digit)][place] += 1;
            }
            shape.secrets.push(digits);
            shape.members.insert(digits);
        }
        // A digit that may not be pitched is like no other.
        shape.counts[..space.lowest_digit.into()].fill([u16::MAX; 4]);
        shape.find_twins();
        shape
    }

    /// Adds a plainest pitch and its images to `covered`, and says whether it was new.
    fn cover(&self, symmetries: &[Symmetry], digits: Digits, covered: &mut NumberSet) -> bool {
        let is_new = !covered.contains(digits);
        if is_new {
            covered.insert(digits);
            symmetries
                .iter()
                .for_each(|symmetry| covered.insert(self.plainest(self.image(symmetry, digits))));
        }
        is_new
    }

    fn find_twins(&mut self) {
        for digit in 1..10 {
            let is_twin = |&other: &usize| {
                let mut swap = IDENTITY;
                swap.digits.swap(digit, other);
                self.counts[digit] == self.counts[other] && self.is_kept_by(&swap)
            };
            if let Some(other) = (0..digit).find(is_twin) {
                let twins = self.twins[other] | 1 << digit;
                bits(twins).for_each(|twin| self.twins[twin] = twins);
            }
        }
    }

    fn image(&self, symmetry: &Symmetry, digits: Digits) -> Digits {
        let mut image = [0; 4];
        for (&place, digit) in symmetry.places.iter().zip(digits).take(self.places) {
            image[usize::from(place)] = symmetry.digits[usize::from(digit)];
        }
        image
    }

    fn is_kept_by(&self, symmetry: &Symmetry) -> bool {
        self.secrets.iter().all(|&secret| self.members.contains(self.image(symmetry, secret)))
    }

    /// The lowest digit that `digit` can be swapped with, outside `used`.
    fn lowest_twin(&self, digit: usize, used: u16) -> usize {
        (self.twins[digit] & !used).trailing_zeros() as usize
    }

    /// The lowest pitch that swapping twins can make of this one.
    fn plainest(&self, mut digits: Digits) -> Digits {
        let mut used = 0;
        for digit in &mut digits[..self.places] {
            *digit = self.lowest_twin(usize::from(*digit), used) as u8;
            used |= 1 << *digit;
        }
        digits
    }

    /// Visits each pitch that is its own [`plainest`](Self::plainest) and starts with `place`
    /// given digits, which are `used`, and which come at `rank` among all such beginnings.
    fn each_plain_pitch(
        &self,
        mut digits: Digits,
        place: usize,
        used: u16,
        rank: Pitch,
        visit: &mut impl FnMut(Digits, Pitch),
    ) {
        for (rank, digit) in (rank * (self.allowed.count_ones() as Pitch - place as Pitch)..)
            .zip(bits(self.allowed & !used))
        {
            if self.lowest_twin(digit, used) == digit {
                digits[place] = digit as u8;
                if place + 1 == self.places {
                    visit(digits, rank);
                } else {
                    self.each_plain_pitch(digits, place + 1, used | 1 << digit, rank, visit);
                }
            }
        }
    }

    /// Symmetries other than the mere swapping of twins.
    fn symmetries(&self) -> Vec<Symmetry> {
        let mut found = Vec::new();
        let mut tries_left = MOST_RENAMINGS_TRIED;
        self.reorder_places(IDENTITY, 0, &mut tries_left, &mut found);
        found.retain(|one| (one.places, one.digits) != (IDENTITY.places, IDENTITY.digits));
        found
    }

    fn reorder_places(
        &self,
        mut symmetry: Symmetry,
        place: usize,
        tries_left: &mut u32,
        found: &mut Vec<Symmetry>,
    ) {
        if place == self.places {
            let moved = |counts: [u16; 4]| symmetry.places.map(|to| counts[usize::from(to)]);
            let targets = self.counts.map(moved);
            // A digit can only become one that occurs as often in the corresponding places.
            let choices = self.counts.map(|counts| {
                (0..10).fold(0, |set, digit| set | u16::from(targets[digit] == counts) << digit)
            });
            if !choices.contains(&0) {
                self.rename_digits(symmetry, &choices, 0, 0, tries_left, found);
            }
            return;
        }
        for other in place..self.places {
            symmetry.places.swap(place, other);
            self.reorder_places(symmetry, place + 1, tries_left, found);
        }
    }

    fn rename_digits(
        &self,
        mut symmetry: Symmetry,
        choices: &[u16; 10],
        digit: usize,
        used: u16,
        tries_left: &mut u32,
        found: &mut Vec<Symmetry>,
    ) {
        if digit == 10 {
            *tries_left -= 1;
            found.extend(self.is_kept_by(&symmetry).then_some(symmetry));
            return;
        }
        // Twins go to twins, in order.
        let eldest = self.lowest_twin(digit, 0);
        let allowed =
            if eldest < digit { self.twins[usize::from(symmetry.digits[eldest])] } else { !0 };
        for target in bits(choices[digit] & allowed & !used) {
            if *tries_left > 0 && self.lowest_twin(target, used) == target {
                symmetry.digits[digit] = target as u8;
                let used = used | 1 << target;
                self.rename_digits(symmetry, choices, digit + 1, used, tries_left, found);
            }
        }
    }
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
