//! Puzzles in all three languages, each changed in some way. None may then be read as other clues
//! than it has. Each test also counts the cases that were read, so that refusing everything fails.

use std::cell::Cell;
use std::fs;
use std::sync::LazyLock;

use matchpair_core::baseball::{Clue, Guess, Length, Score};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::clues::{read, spelt};
use crate::harness::*;

/// The wordings of an out, strikes alone, balls alone, and both. `#` is the strikes and `%` the balls.
type Style = ([&'static str; 4], [&'static str; 6]);

const FIGURES: [&str; 6] = ["0", "1", "2", "3", "4", "5"];
const ENGLISH: [&str; 6] = ["no", "one", "two", "three", "four", "five"];
const STYLES: &[Style] = &[
    (["out", "#S", "%B", "#S %B"], FIGURES),
    (["0A0B", "#A0B", "0A%B", "#A%B"], FIGURES),
    (["no bulls, no cows", "# bulls", "% cows", "# bulls and % cows"], ENGLISH),
    (["아웃", "#스트라이크", "%볼", "#스트라이크 %볼"], FIGURES),
    (
        [
            "Nothing is correct.",
            "# correct and well placed.",
            "% correct but incorrectly placed.",
            "# correct and in place, and % correct but misplaced.",
        ],
        ENGLISH,
    ),
    (
        [
            "all are wrong",
            "# right, in the right spot",
            "% right but not in the right spot",
            "# in the right spot, % in the wrong spot",
        ],
        ENGLISH,
    ),
    (
        [
            "没有一个号码正确",
            "#个号码正确，位置也正确",
            "%个号码正确，但是位置不正确",
            "#个位置正确，%个错位",
        ],
        ["零", "一", "两", "三", "四", "五"],
    ),
    (
        [
            "맞는 숫자가 없다",
            "숫자 # 개가 맞고 위치도 맞다",
            "숫자 % 개가 맞지만 위치가 맞지 않다",
            "# 개는 위치가 맞고 % 개는 위치가 틀림",
        ],
        ["영", "한", "두", "세", "네", "다섯"],
    ),
];

const TALK: &[&str] = &[
    "Have fun!",
    "hmm",
    "Good morning, everyone",
    "lol",
    "My uncle sent this.",
    "🤔",
    "加油",
    "화이팅",
    "https://example.org/a/123",
    "Can you open it?",
];
const ADDITIONS: &[&str] = &[
    "1B",
    "2 strikes",
    "1볼",
    "another is misplaced",
    "五个",
    "0",
    "five",
    "not",
    "不",
    "아님",
    "≠",
    "9876 1S",
    "then 987 gave 1B",
    "98765 nothing is right",
];

#[derive(Clone, Debug)]
struct Puzzle {
    text: String,
    /// Where in the text the first pitch starts.
    first_pitch: usize,
    clues: Vec<Clue>,
}

/// The numbers of each length.
static NUMBERS: LazyLock<Vec<Vec<Guess>>> =
    LazyLock::new(|| Length::ALL.iter().map(|&length| Guess::all(length)).collect());

prop_compose! {
    fn generated_puzzle()(
        (length, secret) in any::<(Index, Index)>(),
        pitches in prop::collection::vec(any::<Index>(), 2..5),
        (wordings, counts) in select(STYLES),
        label in select(&["", "- ", "Clue N: "][..]),
        (joint, end) in (select(&[" ", ": ", "\n"][..]), select(&["\n", "\n\n", " "][..]))
            .prop_filter("a score is not between two pitches on a line", |&it| it != ("\n", " ")),
    ) -> Puzzle {
        let (numbers, mut text, mut clues) = (length.get(&NUMBERS), String::new(), Vec::new());
        for (number, &pitch) in (1..).zip(pitches.iter().map(|pitch| pitch.get(numbers))) {
            let score @ Score { strikes, balls } = pitch.score(*secret.get(numbers));
            let wording = wordings[usize::from(strikes > 0) + 2 * usize::from(balls > 0)]
                .replace('#', counts[usize::from(strikes)])
                .replace('%', counts[usize::from(balls)]);
            text += &format!("{}{pitch}{joint}{wording}{end}", label.replace('N', &number.to_string()));
            clues.push(Clue { pitch, score });
        }
        Puzzle { text, first_pitch: label.len(), clues }
    }
}

/// A generated puzzle or, if `CLUE_FILES` names a folder, one of the real ones there that is read.
fn any_puzzle() -> BoxedStrategy<Puzzle> {
    let Some(folder) = std::env::var_os("CLUE_FILES") else { return generated_puzzle().boxed() };
    let puzzles = fs::read_dir(folder).unwrap().filter_map(|file| {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let clues = read(&text).ok()?;
        let mut figures = text.rmatch_indices(|it: char| it.is_ascii_digit());
        let (first_pitch, _) =
            figures.find(|&(start, _)| read(&text[start..]).as_ref() == Ok(&clues))?;
        // What follows the last clue is left off, as talk there may hold any count.
        let mut ends = text.match_indices('\n').map(|(end, _)| end);
        let end = ends.find(|&end| read(&text[..end]).as_ref() == Ok(&clues));
        Some(Puzzle { text: text[..end.unwrap_or(text.len())].into(), first_pitch, clues })
    });
    // With one clue, nothing shows how long a pitch is, so a part of it can pass for a whole.
    select(Vec::from_iter(puzzles.filter(|it| it.clues.len() > 1))).boxed()
}

/// Cuts a `text` in two, at one of the places between the characters that `may_part`.
fn cut(text: &str, place: Index, may_part: impl Fn(char, char) -> bool) -> (&str, &str) {
    let between = text.chars().zip(text.char_indices().skip(1));
    let places = between
        .filter(|&(before, (_, after))| may_part(before, after))
        .map(|(_, (index, _))| index);
    text.split_at(*place.get(&Vec::from_iter([0, text.len()].into_iter().chain(places))))
}

fn is_between_words(before: char, after: char) -> bool {
    !(before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric())
}

/// Makes a `change` to many puzzles. Any that is then read must pass the check of whether it
/// `is_right`, and at least this `percent` must be read.
#[track_caller]
fn check(
    percent: u32,
    change: impl Fn(&Puzzle, [Index; 3]) -> String,
    is_right: impl Fn(&Puzzle, &str, &[Clue]) -> bool,
) {
    let (cases, were_read) = (Cell::new(0), Cell::new(0));
    let outcome = TestRunner::new(seeded(4000)).run(
        &(any_puzzle(), any::<[Index; 3]>()),
        |(puzzle, picks)| {
            let changed = change(&puzzle, picks);
            cases.set(cases.get() + 1);
            if let Ok(clues) = read(&changed) {
                were_read.set(were_read.get() + 1);
                let is_right = is_right(&puzzle, &changed, &clues);
                prop_assert!(is_right, "{changed:?} is read as {}", spelt(clues));
            }
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(100 * were_read.get() >= percent * cases.get(), "{were_read:?} of {cases:?} were read");
}

fn is_the_same(puzzle: &Puzzle, _: &str, clues: &[Clue]) -> bool {
    clues == puzzle.clues
}

#[test]
fn as_it_stands_every_puzzle_is_read() {
    check(100, |puzzle, _| puzzle.text.clone(), is_the_same);
}

#[test]
fn wrapped_at_any_point_it_gives_the_same_clues_or_is_refused() {
    let wrapped = |text: &str, place| <[&str; 2]>::from(cut(text, place, |_, _| true)).join("\n");
    check(40, |it, [one, other, _]| wrapped(&wrapped(&it.text, one), other), is_the_same);
}

#[test]
fn with_talk_anywhere_it_gives_the_same_clues_or_is_refused() {
    let with_talk = |Puzzle { text, .. }: &Puzzle, [place, talk, gap]: [Index; 3]| {
        let ((before, after), gap) =
            (cut(text, place, |before, _| before.is_whitespace()), gap.get(&[" ", "\n"]));
        format!("{before}{gap}{}{gap}{after}", talk.get(TALK))
    };
    check(40, with_talk, is_the_same);
}

#[test]
fn a_score_a_count_a_negation_or_a_clue_that_is_added_anywhere_changes_the_clues_or_is_refused() {
    let with_more = |puzzle: &Puzzle, [place, addition, stop]: [Index; 3]| {
        // A heading is free to speak of counts, so the changes begin at the first pitch.
        let (heading, rest) = puzzle.text.split_at(puzzle.first_pitch);
        let (before, after) = cut(rest, place, is_between_words);
        format!(
            "{heading}{before}{}{} {after}",
            stop.get(&[" ", ". ", ", ", "! ", " - ", "。", "\n", "\n\n", " ("]),
            addition.get(ADDITIONS)
        )
    };
    // To add a five is only to repeat it, where all five digits are right.
    let has_five = |clue: &Clue| clue.score.strikes + clue.score.balls == 5;
    // And `two digits are not right` says the same as `two digits are right`, of four.
    let has_half = |clue: &Clue| {
        usize::from(clue.score.strikes + clue.score.balls) * 2 == clue.pitch.digits().len()
    };
    check(2, with_more, |puzzle, changed, clues| {
        let is_negated = ["not", "不", "아님"]
            .iter()
            .any(|it| changed.matches(it).count() > puzzle.text.matches(it).count());
        let is_negated = is_negated && puzzle.text.contains("Two digits are right");
        clues != puzzle.clues || clues.iter().any(|it| has_five(it) || (is_negated && has_half(it)))
    });
}

#[test]
fn with_a_letter_lost_or_changed_it_gives_no_other_clues_unless_that_makes_another_word() {
    let with_slip = |Puzzle { text, .. }: &Puzzle, [place, letter, _]: [Index; 3]| {
        let (before, after) = cut(text, place, |_, after| after.is_alphabetic());
        let letter = letter.get(if after.starts_with(|it: char| it.is_ascii()) {
            &["", "e", "n", "t"]
        } else {
            &["", "字", "를", "x"]
        });
        format!("{before}{letter}{}", after.strip_prefix(char::is_alphabetic).unwrap_or(after))
    };
    // A Chinese character or a Korean syllable is a word, so without it the sentence is another one.
    let makes_another_word = |text: &str, changed: &str| {
        let count = |text: &str, word: &str| text.matches(word).count();
        ["不", "没", "错位", "않", "없", "틀"]
            .iter()
            .any(|word| count(changed, word) < count(text, word))
    };
    check(10, with_slip, |puzzle, changed, clues| {
        clues == puzzle.clues || makes_another_word(&puzzle.text, changed)
    });
}
