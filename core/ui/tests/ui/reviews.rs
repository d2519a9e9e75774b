//! A review is stepped through, and a mistake can be tried again.

use crate::harness::*;

/// The fourth pitch is weak. The third has the digits of the first, and the fifth has a 5, which the first had shown to be out.
const THREE_MISTAKES: &str = "b/2/1/6/9/3/567/012/576/345/154/184";

#[test]
fn it_opens_on_a_summary_and_shows_each_pitch_with_only_the_clues_until_then() {
    let mut player = player();
    player
        .enter(THREE_MISTAKES)
        .enter("r")
        .sees("Skill: ")
        .sees("the coach takes")
        .sees_no("Perfect play");
    player.choose("Next").sees("Inning 1 of 6").sees("567 is a best pitch").sees_no("012");
    player.send(Input::Arrow(Direction::Right)).sees("Inning 2 of 6").sees("012");
    player.enter("6").sees("Inning 6 of 6").choose("Previous").sees("Inning 5 of 6");
    player.choose("Help").sees("Perfect play").choose("Back").sees("Inning 5 of 6");
}

#[test]
fn a_key_goes_from_mistake_to_mistake_and_each_has_its_reason() {
    let mut player = player();
    player
        .enter(THREE_MISTAKES)
        .enter("r/m")
        .sees("576 wastes an inning. The clues already showed that");
    player
        .enter("m/m")
        .sees("154")
        .sees("already showed that 5 is out")
        .enter("m")
        .sees("Inning 3");
    let printed = plain().enter(THREE_MISTAKES).answer("r");
    assert_eq!(printed.matches("already showed").count(), 3, "{printed}");
    assert!(printed.contains("Perfect play") && printed.ends_with("Option (1-4): "));
}

#[test]
fn a_review_of_ordinary_length_needs_no_scrolling_at_80x24() {
    for game in [THREE_MISTAKES, "1/1 1/1 2/1 3/1 1/2 1/2 2/q/y"] {
        let mut player = player();
        player.in_colour(80, 24).enter(game).enter("r");
        (0..7).for_each(|_| _ = player.sees_no("PgDn").enter("n"));
    }
}

#[test]
fn a_turn_of_match_pair_shows_what_had_been_seen_and_lights_the_forgotten_partner() {
    let mut player = dealt();
    player.enter("1 1/1 2/1 6/1 3").quit().enter("r/m").sees("Turn 2 of 2");
    player.sees(" 1 |*A* F [E] .  . [A] .  . |").sees("another A at row 1, column 1");
    assert_eq!(player.roles(Role::Revealed), [" F "]);
}

#[test]
fn a_pitch_that_is_tried_again_is_rated_and_the_best_is_shown_after_two_tries_or_on_asking() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter(THREE_MISTAKES).wait(1).enter("r/5");
    let (saved, verdict) = (machine.snapshot(), player.scene().hint[0].to_text());
    let best = verdict.split("pitching ").nth(1).map_or("184", |rest| &rest[..3]).to_owned();
    player.choose("Try again").sees_no("154").enter("675").sees("Try another").sees_no(&best);
    player.enter("x5/567").sees_no("Try another").sees("at most");
    assert_eq!(player.roles(Role::Crossed), ["5"; 3]);
    player.choose("Done").choose("Try again").enter(&best).sees("is a best pitch");
    player.choose("Best pitch").sees("Best pitch: ").enter("55").sees("3 digits");
    assert_eq!(machine.snapshot(), saved);
}

#[test]
fn a_clue_is_named_by_its_pitch_as_the_page_gives_it_no_number() {
    player().enter(THREE_MISTAKES).enter("r/5/t/012").sees("The score of 012 had shown");
}

#[test]
fn the_notes_of_a_second_try_are_cleared_and_undone_as_in_a_game() {
    let mut player = player();
    player.enter(THREE_MISTAKES).enter("r/5/t/x5/x7/u");
    assert_eq!(player.roles(Role::Crossed), ["5"; 3]);
    assert_eq!(player.enter("c").roles(Role::Crossed), [""; 0]);
    assert_eq!(player.enter("u").roles(Role::Crossed), ["5"; 3]);
}

#[test]
fn practice_deals_at_most_five_mistakes_in_disguise_and_none_of_a_game_under_way() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("b/m").sees("nothing to practise");
    let code = machine.player(1).enter(THREE_MISTAKES).wait(1).code();
    player
        .enter("/m")
        .sees("1 of 3")
        .choose("Next")
        .sees("OUT")
        .sees_no("567")
        .choose("Next")
        .choose("Done");
    machine.player(5).feature("Play a game code").enter(&code.to_string()).enter("012");
    player.enter("m").sees("nothing to practise");
    machine.player(2).start_baseball().enter("567/576/657/675/756/765/012/021/817").wait(1);
    player.enter("/m").sees("1 of 5");
}
