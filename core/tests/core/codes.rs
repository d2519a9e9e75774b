use matchpair_core::baseball::{self, Clock, Digits, Level, Lock, LockGrade};
use matchpair_core::{CodeError, Date, GameCode, GameRules, pairs};
use proptest::prelude::*;
use proptest::sample::select;

use crate::baseball::secret_of;
use crate::pairs::any_rules;
use crate::{seed, seeded};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn any_code() -> impl Strategy<Value = GameCode> {
    let baseball =
        (select(Level::ALL), select(Digits::ALL), select(Clock::ALL), any::<bool>()).prop_map(
            |(level, digits, clock, no_zero)| baseball::Rules { level, digits, clock, no_zero },
        );
    let rules = prop_oneof![
        any_rules(1).prop_map(GameRules::Pairs),
        baseball.prop_map(GameRules::Baseball),
        select(&LockGrade::ALL[..]).prop_map(GameRules::Lock)
    ];
    (rules, any::<u64>()).prop_map(|(rules, number)| GameCode { rules, seed: seed(number) })
}

/// The letters in reading order, or the secret.
fn answer(code: GameCode) -> String {
    match code.rules {
        GameRules::Baseball(rules) => secret_of(&baseball::Game::new(rules, code.seed)).to_string(),
        GameRules::Lock(grade) => Lock::new(grade, code.seed).solution().to_string(),
        GameRules::Pairs(rules) => {
            let mut game = pairs::Game::new(rules, code.seed);
            game.quit();
            game.board().to_string().replace(|c: char| !c.is_ascii_uppercase(), "")
        }
    }
}

/// The page's tests hold WebAssembly to the same file. It must never change.
#[test]
fn a_thousand_golden_codes_deal_their_golden_games() {
    // Written by release 3f3598b.
    let golden = include_str!("../fixtures/golden-codes.txt");
    assert_eq!(golden.lines().count(), 1000);
    for line in golden.lines() {
        let (text, expected) = line.split_once(' ').unwrap();
        let code: GameCode = text.parse().unwrap();
        assert_eq!((code.to_string(), answer(code)), (text.into(), expected.into()));
    }
}

#[test]
fn seeds_and_dates_give_their_golden_codes() {
    let classic = GameCode { rules: GameRules::Pairs(pairs::Rules::default()), seed: seed(1) };
    assert_eq!(classic.to_string(), "M8YG-AQG7-GMVK");
    let date = Date::new(2027, 3, 15).unwrap();
    assert_eq!(GameCode::daily_pairs(date).to_string(), "M8YG-AHJF-WP8G");
    assert_eq!(GameCode::daily_baseball(date).to_string(), "B000-41JF-WP86");
}

#[test]
fn neighbouring_dates_are_one_day_apart() {
    let days = (1999..=2101).flat_map(|year| {
        (0..=13).flat_map(move |month| (0..=32).map(move |day| (year, month, day)))
    });
    let dates: Vec<_> =
        days.filter_map(|(year, month, day)| Date::new(year, month, day).ok()).collect();
    assert_eq!(dates.len(), 103 * 365 + 25);
    for &[date, next] in dates.array_windows() {
        assert_eq!((date.next(), next.previous()), (Some(next), Some(date)));
        assert_eq!(next.day_number(), date.day_number() + 1);
    }
    assert_eq!(Date::new(1, 1, 1).unwrap().previous(), None);
    assert_eq!(Date::new(9999, 12, 31).unwrap().next(), None);
    assert!(dates.iter().all(|date| date.to_string().parse() == Ok(*date)));
}

#[test]
fn a_faulty_code_says_what_is_wrong() {
    let fault = |text: &str| text.parse::<GameCode>().unwrap_err();
    assert_eq!(fault("M8YG-AQG7"), CodeError::Length(8));
    assert_eq!(fault("M8Y*-AQG7-GMVK"), CodeError::Character(4));
    assert_eq!(fault("M8YG-AQG7-GMVX"), CodeError::Typo);
    assert_eq!(fault("0000-0000-0000"), CodeError::Unknown);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_survives_case_spaces_and_look_alikes(code in any_code()) {
        let text = code.to_string();
        let sloppy = format!(" {} ", text.to_lowercase().replace('-', "  ").replace('0', "O").replace('1', "l"));
        prop_assert_eq!((text.parse(), sloppy.parse()), (Ok(code), Ok(code)));
    }

    #[test]
    fn no_wrong_character_and_no_swap_makes_another_game(code in any_code()) {
        let right: Vec<char> = code.to_string().replace('-', "").chars().collect();
        for place in 0..right.len() {
            let replaced = ALPHABET.chars().map(|c| { let mut typo = right.clone(); typo[place] = c; typo });
            let swapped = (0..place).map(|other| { let mut typo = right.clone(); typo.swap(place, other); typo });
            for typo in replaced.chain(swapped).filter(|typo| *typo != right) {
                prop_assert_eq!(String::from_iter(typo).parse::<GameCode>(), Err(CodeError::Typo));
            }
        }
    }
}
