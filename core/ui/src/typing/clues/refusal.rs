//! Why a clue was not read, and how that is put to the player.

use matchpair_core::baseball::{Guess, GuessError};

use crate::typing::echo::Echo;
use crate::words::Words;

/// The reader tries many readings of a text, so this is worded only for the one that it keeps.
pub(super) enum Refusal {
    NoScore(Guess),
    BareScore(Guess),
    MixedScore(Guess),
    OnlyOuts(Guess),
    BullsOrBalls(Guess),
    CluePitch(Echo, GuessError),
    /// A pitch of a length that no puzzle here can have.
    ClueLength(Echo),
    /// This digit is repeated, and the score could count it once or each time.
    RepeatInClue(Guess, u8),
    UnknownWord(Guess, Echo),
    /// A word of a score that no clue has used.
    LeftOver(Guess, Echo),
    OpenScore(Guess),
    /// This figure could be a digit of the pitch, or a count.
    DigitOrCount(Guess, u8),
    OutOrPeg(Guess),
    UnknownSign(Guess, Echo),
    /// The first figure of each line could be its number, or part of its pitch.
    NumberedOrLonger,
    /// Words of a score, with no pitch that they surely belong to.
    ScoreWithoutPitch(Echo),
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::ClueLength(pitch) => say!(clue_too_many_digits, pitch),
            Self::RepeatInClue(pitch, digit) => say!(clue_with_repeat, pitch, digit),
            Self::NoScore(pitch) => say!(clue_without_score, pitch),
            Self::BareScore(pitch) => say!(clue_with_bare_score, pitch),
            Self::MixedScore(pitch) => say!(clue_with_mixed_score, pitch),
            Self::OnlyOuts(pitch) => say!(clue_with_only_outs, pitch),
            Self::BullsOrBalls(pitch) => say!(clue_with_bulls_or_balls, pitch),
            Self::CluePitch(pitch, why) => say!(clue_with_bad_pitch, pitch, why),
            Self::UnknownWord(pitch, word) => say!(clue_with_unknown_word, pitch, word),
            Self::LeftOver(pitch, word) => say!(clue_with_word_left_over, pitch, word),
            Self::OpenScore(pitch) => say!(clue_with_open_score, pitch),
            Self::DigitOrCount(pitch, figure) => say!(clue_with_digit_or_count, pitch, figure),
            Self::OutOrPeg(pitch) => say!(clue_with_out_or_peg, pitch),
            Self::UnknownSign(pitch, sign) => say!(clue_with_unknown_sign, pitch, sign),
            Self::NumberedOrLonger => say!(clues_numbered_or_longer),
            Self::ScoreWithoutPitch(typed) => say!(score_without_pitch, typed),
        }
    }
}
