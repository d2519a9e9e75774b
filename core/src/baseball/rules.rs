//! The settings of a game of Number Baseball, and the innings, time and grades that follow from
//! them.

use std::ops::RangeInclusive;
use std::time::Duration;

// Game codes store the order of the variants of `Level`, `Digits` and `Clock`.

/// Sets the innings, the seconds and the grades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// 20 innings.
    Easy,
    /// 10 innings.
    #[default]
    Normal,
    /// 6 innings: just enough for perfect play.
    Hard,
}

impl Level {
    /// From easiest to hardest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
}

/// The length of the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Digits {
    /// 720 secrets.
    #[default]
    Three,
    /// 5040 secrets, with one more inning and twice the time.
    Four,
}

impl Digits {
    /// From shortest to longest.
    pub const ALL: &[Self] = &[Self::Three, Self::Four];

    /// 3 or 4.
    pub fn count(self) -> usize {
        self as usize + 3
    }
}

/// What the level's seconds cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clock {
    /// The whole game.
    #[default]
    Game,
    /// Each pitch afresh.
    Pitch,
    /// Nothing: there is no limit.
    Off,
}

impl Clock {
    /// From strictest to kindest.
    pub const ALL: &[Self] = &[Self::Game, Self::Pitch, Self::Off];
}

/// The mark for a win, by the innings it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The best.
    HighDistinction,
    /// The second best.
    Distinction,
    /// The third best.
    Credit,
    /// Any other win.
    Pass,
}

impl Grade {
    /// From best to worst.
    pub const ALL: &[Self] = &[Self::HighDistinction, Self::Distinction, Self::Credit, Self::Pass];
}

/// All that is chosen before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rules {
    /// The difficulty.
    pub level: Level,
    /// The length of the secret.
    pub digits: Digits,
    /// What the time limit covers.
    pub clock: Clock,
    /// Whether secrets and pitches use only the digits 1 to 9.
    pub no_zero: bool,
}

impl Rules {
    /// These rules with the clock off.
    pub fn untimed(self) -> Self {
        Self { clock: Clock::Off, ..self }
    }

    /// The most pitches that a game may take.
    pub fn innings(self) -> usize {
        self.last_inning(Grade::Pass)
    }

    /// The level's time, whether or not the clock is on.
    pub fn time(self) -> Duration {
        let seconds = if self.level == Level::Easy { 120 } else { 30 };
        Duration::from_secs(if self.digits == Digits::Four { 2 * seconds } else { seconds })
    }

    /// The innings in which a win earns `grade`.
    pub fn innings_for(self, grade: Grade) -> RangeInclusive<usize> {
        let better = (grade as usize).checked_sub(1).map(|index| Grade::ALL[index]);
        better.map_or(0, |better| self.last_inning(better)) + 1..=self.last_inning(grade)
    }

    /// The grade of a win in `inning`, if the game lasts that long.
    pub fn grade(self, inning: usize) -> Option<Grade> {
        Grade::ALL.iter().copied().find(|&grade| self.innings_for(grade).contains(&inning))
    }

    fn last_inning(self, grade: Grade) -> usize {
        let by_grade = match self.level {
            Level::Easy => [5, 8, 13, 20],
            Level::Normal => [3, 5, 7, 10],
            Level::Hard => [3, 4, 5, 6],
        };
        by_grade[grade as usize] + usize::from(self.digits == Digits::Four)
    }
}
