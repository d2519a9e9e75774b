//! How the coach's explanations read, and the screen that goes through one.

use matchpair_core::Seeds;
use matchpair_core::baseball::insights::{self, Technique};
use matchpair_core::baseball::{Clue, Clues, Digits, Game, Lock, Rules};
use matchpair_ui::words::Words;

use crate::harness::*;

pub(crate) const FAMOUS: &str = "682=1S0B 614=0S1B 206=0S2B 738=0S0B 780=0S1B";

fn explained(clues: &Clues) -> Vec<String> {
    insights::explain(clues, &[], Technique::Adding).iter().map(Words::words).collect()
}

fn random_explanations(digits: Digits, count: usize) -> Vec<Vec<String>> {
    let mut seeds = Seeds::new(3);
    (0..count).map(|_| explained(Lock::ungraded(digits, seeds.draw()).clues())).collect()
}

#[test]
fn the_famous_lock_is_told_as_a_person_would_tell_it() {
    let list = typing::Reading::of(FAMOUS, None).unwrap().clues().unwrap();
    let clues = solution::with_clues(Clues::new(Digits::Three), &list, true).unwrap();
    let in_each_language = Language::all().map(|language| {
        let _language = language.activate();
        explained(&clues).join("\n") + "\n\n"
    });
    insta::assert_snapshot!(String::from_iter(in_each_language));
    assert!(explained(&clues).join(" ").split(' ').count() <= 71);
}

#[test]
fn random_locks_average_85_words_or_150_with_four_digits_and_no_step_passes_30() {
    for (digits, most) in [(Digits::Three, 85), (Digits::Four, 150)] {
        let (steps, mut total) = (random_explanations(digits, 300).concat(), 0);
        for step in steps {
            assert!(step.split(' ').count() <= 30, "{step}");
            total += step.split(' ').count();
        }
        assert!(total <= 300 * most, "{}", total / 300);
    }
}

/// Pitches that fit no clue, a rule against 0 and notes that pile up all lead to steps that no lock has.
#[test]
fn no_hint_of_a_game_passes_30_words_however_many_are_asked_for() {
    let mut seeds = Seeds::new(5);
    let mut drawn = |rules| {
        let mut game = Game::new(rules, seeds.draw());
        game.quit();
        game.secret().unwrap()
    };
    for game in 0..150 {
        let rules = Rules { digits: Digits::Four, no_zero: game % 2 == 0, ..Rules::default() };
        let (secret, mut clues, mut known) = (drawn(rules), Clues::before_play(rules), Vec::new());
        for _ in 0..3 + game % 3 {
            let pitch = drawn(rules);
            clues.push(Clue { pitch, score: pitch.score(secret) }).unwrap();
        }
        while let steps @ [.., last] = &insights::next(&clues, &known, Technique::Adding)[..] {
            for text in steps.iter().map(Words::words) {
                assert!(text.split(' ').count() <= 30, "{text}");
            }
            known.extend(last.finds());
        }
    }
    let mut player = Machine::new().player(976_322);
    player.enter("b/2/z/8/6//3/5396/3829/3582");
    for _ in 0..12 {
        let hint = player.answer("w");
        assert!(hint.split(' ').count() <= 30, "{hint}");
    }
}

#[test]
fn korean_and_chinese_take_no_more_columns_than_english_by_a_fifth() {
    let columns = |language: Language| {
        let _language = language.activate();
        let text = random_explanations(Digits::Four, 30).concat().concat();
        text.chars().map(|character| if character.is_ascii() { 1 } else { 2 }).sum::<usize>()
    };
    let english = columns(Language::ENGLISH);
    for language in Language::all() {
        assert!(
            5 * columns(language) <= 6 * english,
            "{}: {} {english}",
            language.tag(),
            columns(language)
        );
    }
}

/// The first grade 3 lock of seed 1, whose answer is 082, after it has been given up.
const EXPLAINED: &str = "b/l/3/q/y/e";

#[test]
fn a_step_lights_its_clues_and_shows_what_is_settled_so_far_going_on_and_going_back() {
    let mut player = player();
    let first = player.enter(EXPLAINED).sees("Step 1 of").text();
    assert_eq!(player.roles(Role::Lit), [" 1 >", " 3 >"]);
    assert_eq!(player.roles(Role::Crossed), ["6", "5", "9", "5"]);
    assert_eq!(player.choose("Previous").text(), first);

    (0..9).for_each(|_| _ = player.click("[N] Next", true));
    assert_eq!(player.roles(Role::Placed), ["0", "8", "2"]);
    assert_eq!(player.roles(Role::Main), ["[Enter] Close"]);
    assert_eq!(player.arrow(Direction::Left, 9).text(), first);
}

#[test]
fn all_steps_lists_them_and_goes_back_to_the_step_that_was_shown() {
    let mut player = player();
    assert!(player.enter(EXPLAINED).answer("n").starts_with("Step 2 of"));
    player.choose("All steps").sees(" 1. ").sees(" 4. ").choose("Back").sees("Step 2 of");
    player.choose("Close").is_at(LOSS);
}

#[test]
fn only_the_last_step_gives_the_number_away_and_a_reload_keeps_the_step() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("b/l/p").enter(FAMOUS).enter("e");
    while player.roles(Role::Main) == ["[N] Next"] {
        assert!(
            player.roles(Role::Placed).len() < 3 && !player.app.take_announcement().contains("042")
        );
        assert_eq!(machine.reload(&player.sees_no("042").app.bookmarks()).text(), player.text());
        player.choose("Next");
    }
    assert_eq!(player.roles(Role::Placed), ["0", "4", "2"]);
}
