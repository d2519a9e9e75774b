//! What the player has noted of a secret number.

use matchpair_core::baseball::insights::Finding;

use crate::blocks::Mark;

/// A mark for each of the ten digits.
pub(crate) type Marks = [Mark; 10];
pub(crate) const UNMARKED: Marks = [Mark::None; 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Which digits are in the number, and which are out.
    pub(crate) digits: Marks,
    /// For each place, the digits that are not there, and the one that is.
    pub(crate) places: [Marks; 5],
    pub(crate) shows_grid: bool,
}

impl Default for Notes {
    fn default() -> Self {
        Self { digits: UNMARKED, places: [UNMARKED; 5], shows_grid: false }
    }
}

impl Notes {
    /// The mark on a digit. A digit that is marked at some place counts as marked.
    pub(crate) fn of(&self, digit: u8) -> Mark {
        let mark = self.digits[usize::from(digit)];
        let is_placed = self.places.iter().any(|row| row[usize::from(digit)] == Mark::Marked);
        if mark == Mark::None && is_placed { Mark::Marked } else { mark }
    }

    /// The mark on a digit at one place. It counts as crossed out there if the digit is out or is
    /// placed elsewhere, or if another digit has that place.
    pub(crate) fn at(&self, digit: u8, place: u8) -> Mark {
        let (digit, row) = (usize::from(digit), self.places[usize::from(place)]);
        let is_placed = self.places.iter().any(|other| other[digit] == Mark::Marked);
        let is_ruled_out =
            self.digits[digit] == Mark::Crossed || is_placed || row.contains(&Mark::Marked);
        if row[digit] == Mark::None && is_ruled_out { Mark::Crossed } else { row[digit] }
    }

    /// The digit that is marked at a place, if just one is and it is not crossed out.
    pub(crate) fn placed(&self, place: usize) -> Option<u8> {
        let mut marked = (0..).zip(self.places[place]).filter(|&(_, mark)| mark == Mark::Marked);
        let (digit, _) = marked.next().filter(|_| marked.next().is_none())?;
        (self.of(digit) == Mark::Marked).then_some(digit)
    }

    pub(crate) fn has_marks_of(&self, other: Self) -> bool {
        (self.digits, self.places) == (other.digits, other.places)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.has_marks_of(Self::default())
    }

    /// The notes as claims about a secret of `length` digits, for the coach to check.
    pub(crate) fn findings(&self, length: u8) -> Vec<Finding> {
        let mut findings = Vec::new();
        for digit in 0..10 {
            let mut claim = |marks: &Marks, crossed, marked| match marks[usize::from(digit)] {
                Mark::None => {}
                Mark::Crossed => findings.push(crossed),
                Mark::Marked => findings.push(marked),
            };
            claim(&self.digits, Finding::Out(digit), Finding::In(digit));
            for (place, row) in (0..length).zip(&self.places) {
                claim(row, Finding::NotAt(digit, place), Finding::At(digit, place));
            }
        }
        findings
    }

    /// Notes a `finding`, and removes any note that contradicts it.
    pub(crate) fn write(&mut self, finding: Finding, length: u8) {
        let digit = finding.digit();
        let column = usize::from(digit);
        match finding {
            Finding::In(_) => self.digits[column] = Mark::Marked,
            Finding::Out(_) => {
                self.digits[column] = Mark::Crossed;
                self.places.iter_mut().for_each(|row| row[column] = Mark::None);
            }
            Finding::NotAt(_, place) => self.places[usize::from(place)][column] = Mark::Crossed,
            Finding::At(_, place) => {
                self.write(Finding::In(digit), length);
                self.places.iter_mut().for_each(|row| row[column] = Mark::None);
                self.places[usize::from(place)] = UNMARKED;
                self.places[usize::from(place)][column] = Mark::Marked;
            }
            Finding::Elsewhere(_, place) => {
                self.write(Finding::In(digit), length);
                self.write(Finding::NotAt(digit, place), length);
            }
            Finding::OnlyAt(_, place) => {
                (0..length)
                    .filter(|&other| other != place)
                    .for_each(|other| self.write(Finding::NotAt(digit, other), length));
            }
        }
    }

    /// Removes the mark behind one of the [`findings`](Self::findings).
    pub(crate) fn erase(&mut self, note: Finding) {
        let marks = match note {
            Finding::At(_, place) | Finding::NotAt(_, place) => {
                &mut self.places[usize::from(place)]
            }
            _ => &mut self.digits,
        };
        marks[usize::from(note.digit())] = Mark::None;
    }

    /// The marks of each place, for saving. `None` if there are none and the grid is hidden.
    pub(crate) fn grid(&self) -> Option<[Marks; 4]> {
        (self.shows_grid || self.places != [UNMARKED; 5]).then(|| self.places_of_a_game())
    }

    /// Only the explanation of a puzzle uses the fifth place, and its notes are never saved.
    pub(crate) fn places_of_a_game(&self) -> [Marks; 4] {
        std::array::from_fn(|place| self.places[place])
    }

    pub(crate) fn of_a_game(digits: Marks, [first, second, third, fourth]: [Marks; 4]) -> Self {
        Self { digits, places: [first, second, third, fourth, UNMARKED], shows_grid: false }
    }
}
