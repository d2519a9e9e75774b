//! Ten short boards, each of which needs one more piece held in mind. `docs/coach.md` has the figures.

use super::rules::{Letter, Letters, Rules, Size, Trials};

/// Rows, columns, letters and trials.
const BOARDS: [(u8, u8, u8, u8); 10] = [
    (2, 3, 3, 5),
    (3, 4, 4, 4),
    (4, 4, 6, 3),
    (4, 5, 8, 3),
    (4, 5, 10, 2),
    (4, 6, 12, 2),
    (5, 6, 14, 2),
    (6, 6, 16, 2),
    (6, 6, 26, 2),
    (6, 8, 26, 2),
];

/// A step of the ladder, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

impl Rung {
    /// From the lowest up.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=BOARDS.len()).map(Self)
    }

    /// 1 to 10.
    pub fn number(self) -> usize {
        self.0
    }

    /// The fewest pieces that a player must remember to win it two times in three.
    pub fn pieces_held(self) -> usize {
        self.0 - 1
    }

    /// Saved games name a rung by its rules, so these can never change.
    pub fn rules(self) -> Rules {
        let (rows, columns, letters, trials) = BOARDS[self.0 - 1];
        const VALID: &str = "each board is within the rules";
        Rules {
            size: Size::new(rows, columns).expect(VALID),
            trials: Trials::new(trials).expect(VALID),
            letters: Letters::new(Letter::at(0), Letter::at(letters - 1)).expect(VALID),
        }
    }
}

/// How far a player has climbed. Each starts on the lowest rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    rung: Rung,
    has_lost_once: bool,
}

impl Default for Ladder {
    fn default() -> Self {
        Self::on(Rung(1))
    }
}

impl Ladder {
    /// The player's own rung.
    pub fn rung(self) -> Rung {
        self.rung
    }

    /// The ladder after one more game. A win on the player's rung or a higher one leads to the rung
    /// above the one that was won, and a second loss in a row on the player's rung steps down. No other
    /// game changes anything.
    pub fn after(self, played: Rung, is_won: bool) -> Self {
        match (is_won, played == self.rung) {
            (true, _) if played >= self.rung => Self::on(Rung(BOARDS.len().min(played.0 + 1))),
            (false, true) if self.has_lost_once => Self::on(Rung(1.max(played.0 - 1))),
            (false, true) => Self { has_lost_once: true, ..self },
            _ => self,
        }
    }

    fn on(rung: Rung) -> Self {
        Self { rung, has_lost_once: false }
    }
}
