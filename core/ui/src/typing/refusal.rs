//! Why a line was refused, and how that is put to the player.

use matchpair_core::baseball::{Guess, GuessError, PitchError};
use matchpair_core::pairs::FlipError;

use crate::blocks::{harmless, split_at_width, width};
use crate::words::{Words, sentences};

const LONGEST_ECHO: usize = 24;

/// Why a line was refused. The game and the screen are left as they were.
#[derive(Debug)]
pub(crate) enum Refusal {
    TooLong,
    NotText,
    /// This and the next have the number of entries on the menu.
    NoOption(usize),
    NotOnMenu(Echo, usize),
    NoPosition,
    NoIndex(Axis),
    OffBoard(Echo, Axis),
    /// A row and a column with no space between.
    RunTogether(char, char, Axis),
    NotAnIndex(Echo, Axis),
    /// A column was refused, after this row had been given.
    InRow(u8, Box<Refusal>),
    NotANumber(Echo),
    Number(GuessError),
    /// The message repeats nothing that was typed, as a secret may be hidden from a friend who is
    /// watching.
    Secret(GuessError),
    Flip(FlipError),
    Answer(GuessError),
    Pitch(PitchError),
    ZeroInSecret,
    /// A saved move that belongs to another game.
    ForeignMove,
    /// The moves of a saved game do not lead to the end that it has.
    WrongEnd,
    ComputersTurn,
    /// A note for a place beyond these.
    NoSuchPlace(usize),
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
            Self::TooLong => say!(line_too_long),
            Self::NotText => say!(line_not_text),
            Self::NoOption(entries) => say!(no_option, entries),
            Self::NotOnMenu(typed, entries) => typed.advise(say!(not_on_menu, typed, entries)),
            Self::NoPosition => say!(no_position),
            Self::NoIndex(axis) => axis.words(),
            Self::OffBoard(typed, axis) => say!(off_board, typed, advice = axis),
            Self::RunTogether(row, column, axis) => say!(run_together, row, column, advice = axis),
            Self::NotAnIndex(typed, axis) => typed.advise(say!(not_an_index, typed, advice = axis)),
            Self::InRow(row, refusal) => say!(refusal_in_row, row, refusal = **refusal),
            Self::NotANumber(typed) => typed.advise(say!(not_a_number, typed)),
            Self::Number(error) => error.words(),
            Self::Secret(GuessError::Length { expected, .. }) => say!(secret_length, expected),
            Self::Secret(GuessError::Repeated(_)) => say!(secret_repeats),
            Self::Secret(_) => say!(secret_not_digits),
            Self::Flip(error) => error.words(),
            Self::Answer(GuessError::Length { expected, found }) => {
                say!(answer_length, expected, found)
            }
            Self::Answer(GuessError::NotDigit) => say!(answer_not_digits),
            Self::Answer(error) => error.words(),
            Self::Pitch(error) => error.words(),
            Self::ZeroInSecret => say!(secret_has_zero),
            Self::ForeignMove => say!(foreign_move),
            Self::WrongEnd => say!(illegal_end),
            Self::NoSuchPlace(places) => say!(no_such_place, places),
            Self::ComputersTurn => say!(computers_turn),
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

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.words()
    }
}

/// The rows or the columns of a board, with how many there are. Its words say what to type.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Axis {
    Rows(u8),
    Columns(u8),
}

impl Words for Axis {
    fn words(&self) -> String {
        match self {
            Self::Rows(rows) => say!(type_a_row, rows),
            Self::Columns(columns) => say!(type_a_column, columns),
        }
    }
}

/// What was typed, made short and harmless. Its words are in quotes.
#[derive(Debug)]
pub(crate) struct Echo(String);

impl Echo {
    pub(crate) fn of(typed: &str) -> Self {
        let typed = harmless(typed);
        if width(&typed) <= LONGEST_ECHO {
            return Self(typed);
        }
        Self(format!("{}...", split_at_width(&typed, LONGEST_ECHO - 3).0))
    }

    /// Adds the likeliest cause to a `refusal`, if what was typed is not ASCII.
    fn advise(&self, refusal: String) -> String {
        if self.0.is_ascii() { refusal } else { sentences([refusal, say!(input_method_on)]) }
    }
}

impl Words for Echo {
    fn words(&self) -> String {
        say!(quoted, text = self.0)
    }
}
