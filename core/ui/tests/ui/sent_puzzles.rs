//! Whole puzzles as people send them: with headings, labels and talk, and in three languages.

use matchpair_ui::typing::Reading;
use proptest::prelude::*;
use proptest::sample::select;

use crate::clues::{read, spelt};
use crate::explanations::FAMOUS;
use crate::harness::*;

const TWO_CLUES: &str = "714=1S0B 905=0S0B";

#[test]
fn talk_is_passed_over_only_where_it_could_not_be_part_of_a_clue() {
    const ANYWHERE: &[usize] = &[0, 1, 2, 3];
    const OUTSIDE: &[usize] = &[0, 2, 3];
    const APART: &[usize] = &[0, 3];
    let lines = ["714 one is right and well placed", "905 nothing is right", ""];
    for (line, places) in [
        ("Have fun!", ANYWHERE),
        ("|---|---|---|", ANYWHERE),
        ("https://example.org/puzzles/123?id=456", ANYWHERE),
        ("🔒🔒🔒", ANYWHERE),
        ("? ? ?", ANYWHERE),
        ("Who can open lock no. 12? It has 3 digits.", OUTSIDE),
        ("Can you do better than 382?", OUTSIDE),
        ("Puzzle #128: crack the code", OUTSIDE),
        ("Find the correct 3 digit code", OUTSIDE),
        ("All digits are different, and there is only one correct answer.", OUTSIDE),
        ("No digit appears twice.", OUTSIDE),
        ("Answer: 382", OUTSIDE),
        ("請根據以下線索，找出正確的三位數密碼", OUTSIDE),
        ("다음 힌트를 보고 세 자리 비밀번호를 맞혀 보세요", OUTSIDE),
        ("| Guess | Right digits | Right places |", APART),
        ("2026 brain teasers, posted 2026-12-20 at 18:02", APART),
        (
            "Each clue tells you how many digits are right, and how many are in the right place.",
            APART,
        ),
        ("714 is only the beginning", &[]),
        ("For example, if the secret is 123 then 192 scores 1 strike and 1 ball.", &[]),
    ] {
        for place in 0..=lines.len() {
            let text = [&lines[..place], &[line], &lines[place..]].concat().join("\n");
            assert_eq!(
                read(&text).ok().map(spelt).as_deref(),
                places.contains(&place).then_some(TWO_CLUES),
                "{text}"
            );
            if places.contains(&place) {
                assert_eq!(Reading::of(&text, None).unwrap().passed_over(), [line], "{text}");
            }
        }
    }
}

#[test]
fn the_games_own_shared_lock_is_read_in_any_language_from_any_language() {
    for (sender, front_end) in
        Language::all().flat_map(|it| [(it, browser()), (it, FrontEnd::FullScreen)])
    {
        for lock in ["b/l/2", "b/l/4", "dl"] {
            let mut player = Machine::new().speaking(sender, front_end.clone());
            let rows = player.enter(lock).roles(Role::Digit).concat();
            let shared = player.enter("q/y/s").text();
            let clues = Reading::of(&shared, None).unwrap().clues().expect(&shared);
            assert_eq!(String::from_iter(clues.iter().map(|clue| clue.pitch.to_string())), rows);
            crate::harness::player()
                .enter("b/l/p")
                .send(Input::Paste(&shared))
                .sees("1 number fits");
        }
    }
}

const SENTENCES: [(&str, &str); 5] = [
    ("682", "One number is correct and well placed"),
    ("614", "1 digit is right but in the wrong place."),
    ("206", "Two numbers are correct but wrongly placed"),
    ("738", "None of the digits is in the code"),
    ("780", "one is right, but misplaced"),
];

proptest! {
    #![proptest_config(seeded(1000))]

    /// A text field turns a pasted puzzle into one line, and so does a list of arguments.
    #[test]
    fn a_puzzle_is_read_with_any_bullets_and_spacing_on_many_lines_or_one(
        label in select(&["", "- ", "• ", "👉 ", ">>", "N. ", "N) ", "Clue N: ", "Clue N ", "Hint #N - ", "Clue N: Code "][..]),
        gap in select(&["", " ", "-", ",", ", ", "] [", " | ", "\u{fe0f}\u{20e3}"][..]),
        joint in select(&[": ", " - ", " – ", " → ", " = "][..]),
        end in select(&["\n", "\r\n", "\n\n", " "][..]),
        shouts: bool,
    ) {
        let line = |(number, (pitch, sentence)): (u8, (&str, &str))| {
            let pitch = Vec::from_iter(pitch.chars().map(String::from)).join(gap);
            format!("{}{pitch}{joint}{sentence}{end}", label.replace('N', &number.to_string()))
        };
        let text = String::from_iter((1..).zip(SENTENCES).map(line));
        let text = if shouts { text.to_uppercase() } else { text };
        prop_assert_eq!(read(&text).map(spelt), Ok(FAMOUS.into()), "{}", text);
    }
}
