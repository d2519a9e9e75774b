use crate::baseball::game::deal;
use crate::baseball::{Clock, Digits, Guess, Level, Rules};
use crate::code::{GameCode, GameRules};
use crate::random::Seeds;

/// An ordinary game code, for Normal with no clock, that deals `secret`. It is the first of `seeds`
/// to do so, and takes as many tries on average as there are secrets.
pub fn challenge(secret: Guess, seeds: &mut Seeds) -> GameCode {
    let digits = if secret.digits().len() == 3 { Digits::Three } else { Digits::Four };
    let secrets = Guess::all(digits);
    loop {
        let seed = seeds.draw();
        if deal(&secrets, seed) == [secret] {
            return GameCode {
                rules: GameRules::Baseball(Rules {
                    level: Level::Normal,
                    digits,
                    clock: Clock::Off,
                }),
                seed,
            };
        }
    }
}
