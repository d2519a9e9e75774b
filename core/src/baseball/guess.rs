//! The numbers that are pitched and guessed at, and how one scores against another.

use std::fmt::{self, Write};

use super::rules::Digits;

/// Three or four different digits: a secret, or a pitch at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess {
    digits: [u8; 4],
    length: Digits,
}

/// Why a text is not a [`Guess`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    /// Something other than 0 to 9 is in it.
    #[error("A pitch is made of the digits 0 to 9 only.")]
    NotDigit,
    /// It is too short or too long.
    #[error("A pitch has {expected} digits, not {found}.")]
    Length {
        /// The length of the secret.
        expected: usize,
        /// The length of the text.
        found: usize,
    },
    /// This digit occurs twice.
    #[error("The digit {0} is repeated; all digits must differ.")]
    Repeated(u8),
}

impl Guess {
    /// Reads bare digits, such as `012`.
    pub fn parse(text: &str, length: Digits) -> Result<Self, GuessError> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(GuessError::NotDigit);
        } else if text.len() != length.count() {
            return Err(GuessError::Length { expected: length.count(), found: text.len() });
        }
        let mut digits = [0; 4];
        for (place, digit) in text.bytes().map(|byte| byte - b'0').enumerate() {
            if digits[..place].contains(&digit) {
                return Err(GuessError::Repeated(digit));
            }
            digits[place] = digit;
        }
        Ok(Self { digits, length })
    }

    /// Every guess of this length, in numerical order.
    pub fn all(length: Digits) -> Vec<Self> {
        let mut guesses = vec![Self { digits: [0; 4], length }];
        for place in 0..length.count() {
            let mut longer = Vec::with_capacity(guesses.len() * (10 - place));
            for mut guess in guesses {
                let used = guess.digits[..place].iter().fold(0u16, |set, digit| set | 1 << digit);
                for digit in (0..10).filter(|digit| used >> digit & 1 == 0) {
                    guess.digits[place] = digit;
                    longer.push(guess);
                }
            }
            guesses = longer;
        }
        guesses
    }

    /// The digits, from left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.count()]
    }

    /// How many digits it has.
    pub fn length(self) -> Digits {
        self.length
    }

    /// The digits, with a 0 after them if there are only three.
    pub(crate) fn padded(self) -> [u8; 4] {
        self.digits
    }

    /// Moves each place to the one that `places` gives, and renames each digit by `digits`.
    pub(crate) fn renamed(self, places: &[usize], digits: &[u8]) -> Self {
        let mut renamed = self;
        for (&place, &digit) in places.iter().zip(self.digits()) {
            renamed.digits[place] = digits[usize::from(digit)];
        }
        renamed
    }

    /// What this pitch scores against `secret`.
    pub fn score(self, secret: Self) -> Score {
        let pairs = self.digits().iter().zip(secret.digits());
        let strikes = pairs.filter(|(ours, theirs)| ours == theirs).count() as u8;
        let shared = (self.digit_set() & secret.digit_set()).count_ones() as u8;
        Score { strikes, balls: shared - strikes }
    }

    /// Bit `d` is set for each digit `d`.
    pub(crate) fn digit_set(self) -> u16 {
        self.digits().iter().fold(0, |set, digit| set | 1 << digit)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| f.write_char(char::from(b'0' + digit)))
    }
}

/// The answer to a pitch. Displays as `1 strike, 2 balls`, or with `{:#}` as `1S2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Right digits in the right place.
    pub strikes: u8,
    /// Right digits in the wrong place.
    pub balls: u8,
}

impl Score {
    pub(crate) fn right_digits(self) -> usize {
        usize::from(self.strikes) + usize::from(self.balls)
    }

    /// Whether no digit was right.
    pub fn is_out(self) -> bool {
        self.strikes == 0 && self.balls == 0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { strikes, balls } = *self;
        if f.alternate() {
            return write!(f, "{strikes}S{balls}B");
        }
        let plural = |count| if count == 1 { "" } else { "s" };
        let out = if self.is_out() { " (out)" } else { "" };
        write!(f, "{strikes} strike{}, {balls} ball{}{out}", plural(strikes), plural(balls))
    }
}
