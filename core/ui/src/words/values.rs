//! The words for figures, and for the values of `core`, whose own `Display` is always English.

use matchpair_core::baseball::{Clue, Grade, Guess, Level, Score};
use matchpair_core::pairs::{Letter, Letters, Pos, Preset, Size, Trials};
use matchpair_core::{Date, GameCode};

use super::language::Words;
use super::phrases::{as_sentence, sentences};

macro_rules! same_in_every_language {
    ($($type:ty),+) => {
        $(impl Words for $type {
            fn words(&self) -> String {
                self.to_string()
            }
        })+
    };
}

same_in_every_language!(u8, u16, u32, u64, usize, char, str, String);
same_in_every_language!(Date, GameCode, Guess, Letter, Letters, Size, Trials);

impl<T: Words + ?Sized> Words for &T {
    fn words(&self) -> String {
        (**self).words()
    }
}

impl Words for Pos {
    fn words(&self) -> String {
        say!(position, row = self.row, column = self.column)
    }
}

impl Words for Score {
    fn words(&self) -> String {
        let Self { strikes, balls } = self;
        if self.is_out() { say!(score_out) } else { say!(score, strikes, balls) }
    }
}

/// `1S2B`.
pub(crate) fn short_score(Score { strikes, balls }: Score) -> String {
    say!(score_short, strikes, balls)
}

impl Words for Clue {
    fn words(&self) -> String {
        format!("{}={}", self.pitch, short_score(self.score))
    }
}

/// `012: 0 strikes, 1 ball.` and so on, for a screen reader.
pub(crate) fn clues_in_words(clues: &[Clue]) -> String {
    sentences(
        clues.iter().map(|&Clue { pitch, score }| as_sentence(&say!(pitch_scored, pitch, score))),
    )
}

impl Words for Level {
    fn words(&self) -> String {
        match self {
            Self::Easy => say!(level_easy),
            Self::Normal => say!(level_normal),
            Self::Hard => say!(level_hard),
        }
    }
}

impl Words for Grade {
    fn words(&self) -> String {
        match self {
            Self::HighDistinction => say!(grade_high_distinction),
            Self::Distinction => say!(grade_distinction),
            Self::Credit => say!(grade_credit),
            Self::Pass => say!(grade_pass),
        }
    }
}

impl Words for Preset {
    fn words(&self) -> String {
        match self {
            Self::Starter => say!(preset_starter),
            Self::Classic => say!(preset_classic),
            Self::Tricky => say!(preset_tricky),
            Self::Expert => say!(preset_expert),
        }
    }
}
