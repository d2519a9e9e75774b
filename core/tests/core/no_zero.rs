//! Games whose digits are 1 to 9.

use matchpair_core::baseball::{Digits, Game, Guess, Level, PitchError, Review, Rules};
use matchpair_core::versus::{self, Duel, Side, Strength, choose_pitch};
use matchpair_core::{GameCode, GameRules, Seeds};

use crate::guess;

fn without_zero(digits: Digits) -> Rules {
    Rules { level: Level::Easy, digits, no_zero: true, ..Rules::default() }
}

fn secret_of(code: GameCode) -> Guess {
    let GameRules::Baseball(rules) = code.rules else { panic!("{code}") };
    crate::baseball::secret_of(&Game::new(rules, code.seed))
}

#[test]
fn its_codes_deal_the_same_secrets_for_ever() {
    let mut seeds = Seeds::new(1);
    let dealt = [Digits::Three, Digits::Four].repeat(3).into_iter().map(|digits| {
        let code =
            GameCode { rules: GameRules::Baseball(without_zero(digits)), seed: seeds.draw() };
        assert_eq!(code.to_string().parse(), Ok(code));
        format!("{code} {}", secret_of(code))
    });
    assert_eq!(
        Vec::from_iter(dealt).join(", "),
        "B000-97G7-GMVT 972, B000-AV3Z-R4D0 3657, B000-9BTN-X90D 691, \
         B000-AJWT-NPPG 5842, B000-931G-VX4J 582, B000-AKJ0-8T5G 6532"
    );
}

#[test]
fn a_pitch_or_a_secret_with_a_zero_is_refused() {
    let (rules, mut seeds) = (without_zero(Digits::Three), Seeds::new(1));
    let mut game = Game::new(rules, seeds.draw());
    assert_eq!(game.pitch(guess("102")), Err(PitchError::Zero(guess("102"))));
    assert_eq!(game.innings_left(), 20);
    assert!(Duel::new(rules, [guess("123"), guess("120")], Side::One).is_none());
    assert_eq!(versus::challenge(guess("705"), true, &mut seeds), None);
    assert_eq!(
        versus::challenge(guess("7951"), true, &mut seeds).map(secret_of),
        Some(guess("7951"))
    );
}

#[test]
fn par_is_that_of_nine_digits() {
    // 2337 / 504, and 14,914 / 3024.
    for (digits, opening, par) in [(Digits::Three, "987", 464), (Digits::Four, "9876", 493)] {
        let mut game = Game::new(without_zero(digits), Seeds::new(1).draw());
        game.pitch(guess(opening)).unwrap();
        game.quit();
        assert_eq!(Review::new(&game).unwrap().par, par);
    }
}

#[test]
fn no_opponent_holds_or_pitches_a_zero() {
    let (rules, mut seeds) = (without_zero(Digits::Three), Seeds::new(1));
    for strength in [Strength::Novice, Strength::Regular, Strength::Perfect].repeat(20) {
        let seed = seeds.draw();
        let secrets = Side::BOTH.map(|side| versus::dealt_secret(rules, seed, side));
        let mut duel = Duel::new(rules, secrets, Side::One).unwrap();
        while duel.verdict().is_none() {
            let game = duel.game(duel.turn());
            let pitch = choose_pitch(strength, game.clues(), game.innings_left(), seed);
            assert!(duel.pitch(pitch).is_ok(), "{pitch}");
        }
    }
}
