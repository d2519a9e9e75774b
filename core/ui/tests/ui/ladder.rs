use crate::harness::*;

fn win(player: &mut Player, rung: usize) -> &mut Player {
    player.sees(&format!("Match Pair: Rung {rung}")).win().is_at(WIN).wait(1)
}

#[test]
fn each_win_climbs_to_the_top_and_only_the_higher_rungs_show_skill() {
    let mut player = player();
    player.enter("l").sees("Rung 1 (your rung)");
    for rung in 1..=10 {
        let text = win(player.enter("n"), rung).text();
        assert_eq!(text.contains("Skill"), rung >= 4, "{text}");
        assert_eq!(player.choose("Review").text().contains("Skill"), rung >= 4);
        player.choose("Close");
    }
    player.sees("Rung 10 asks you to remember 9 pieces. You are at the top!");
}

#[test]
fn two_losses_in_a_row_step_down_and_the_rung_travels_by_export() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    win(player.enter("l/5"), 5).sees("Up to rung 6!");
    player.enter("n/1 1").quit().sees("Try again").enter("n").sees("Rung 6");
    player.enter("1 1").quit().sees("Try rung 5").enter("n/1 1").quit().sees("[N] Rung 5");
    machine
        .imported_copy()
        .player(2)
        .enter("l")
        .sees("Rung 5 (your rung, won)")
        .enter("t/a")
        .sees("Rung 6       2     0");
}

#[test]
fn a_rung_is_resumed_apart_from_the_game_of_the_settings() {
    let machine = Machine::new();
    machine.player(1).enter("l/3/1 1");
    machine.player(2).sees("Continue: Rung 3, 1 move in").enter("c").sees("Match Pair: Rung 3");
    machine.player(3).start_game().sees("Match Pair: Classic");
}

#[test]
fn a_classic_win_with_no_hint_points_to_the_ladder() {
    dealt().win().sees("on the ladder").enter("l").sees("[N] Play Rung 1");
    dealt().enter("h").win().is_at(WIN).sees_no("ladder");
}

#[test]
fn a_loss_never_raises_the_rung_and_play_below_it_never_lowers_it() {
    let mut player = player();
    win(player.enter("l/2"), 2).sees("Up to rung 3!").choose("Menu");
    for _ in 0..2 {
        player.enter("10/1 1").quit().sees("Your rung is still 3").choose("Menu");
        player.enter("1/1 1").quit().sees("Your rung is still 3").choose("Menu");
    }
    win(player.enter("1"), 1).sees("Your rung is still 3").sees("[N] Rung 3");
    player.choose("Menu").sees("Rung 3 (your rung)");
}

#[test]
fn declining_to_resume_after_a_loss_deals_the_rung_below_and_says_why() {
    let machine = Machine::new();
    win(machine.player(1).enter("l/4"), 4).enter("n/1 1").quit().enter("n/1 1");
    let mut player = machine.player(2);
    player.enter("l/n").is_at(RESUME_IT).enter("n").is_at(BOARD);
    player.sees("Match Pair: Rung 4").sees("two losses in a row");
    // Another rung that is declined is dealt again, as it was asked for.
    machine.player(3).enter("l/7/1 1");
    machine.player(4).enter("l/7/n").sees("Match Pair: Rung 7");
}

#[test]
fn the_next_rung_is_the_unfinished_one_if_there_is_one() {
    let machine = Machine::new();
    machine.player(2).enter("l/2/1 1/1 2/2 2");
    let mut player = machine.player(1);
    win(player.enter("l/1"), 1).enter("n").is_at(RESUME_IT).sees("3 moves in");
    player.enter("y").sees("Match Pair: Rung 2");
    assert_eq!(machine.saved("games").iter().filter(|game| game["end"].is_null()).count(), 1);
}

#[test]
fn a_result_comes_after_those_stored_though_the_clock_has_gone_back() {
    const DAY_MS: u64 = 86_400_000;
    for keeps_only_records in [false, true] {
        let machine = Machine::new();
        machine.ms.set(machine.ms.get() + DAY_MS);
        win(machine.player(1).enter("l/6"), 6).sees("Up to rung 7!");
        machine.ms.set(machine.ms.get() - DAY_MS);
        if keeps_only_records {
            machine.files.borrow_mut().retain(|name, _| name.starts_with("recent/"));
        }
        machine.player(2).enter("l/n/1 1").quit().sees("Try again");
        machine.player(3).enter("l/n/1 1").quit().sees("Try rung 6");

        let copy = machine.imported_copy();
        assert_eq!(copy.export(), machine.export());
        copy.player(4).enter("l").sees("Rung 6 (your rung, won)").enter("r").sees("Rung 7. Quit");
    }
}

#[test]
fn the_ladder_shows_the_rungs_won_and_the_one_to_play() {
    let mut player = player();
    player.enter("l/1").win().choose("Menu");
    assert_eq!(player.roles(Role::Done), ["[1] Rung 1 (won)"]);
    assert_eq!(player.roles(Role::Chosen), ["[2] Rung 2 (your rung)"]);
    player.choose("Play Rung 2").is_at(BOARD);
}

#[test]
fn a_kept_rung_is_shown_as_under_way_and_its_question_can_be_left() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("l/3").enter("1 1/q").choose("Keep").sees("under way").choose("Rung 3");
    player.is_at(RESUME_IT).choose("Back").sees("under way");
    assert_eq!((machine.records().len(), machine.saved("games").len()), (0, 1));
}

#[test]
fn a_rung_that_is_quit_before_a_pick_is_not_counted() {
    let machine = Machine::new();
    machine.player(1).enter("l/3").quit().sees("not counted").sees_no("under way");
    assert_eq!((machine.records().len(), machine.saved("games").len()), (0, 0));
}

#[test]
fn review_and_share_at_the_menu_are_of_the_latest_game_of_any_mode() {
    let machine = Machine::new();
    machine.player(1).start_game().enter("1 1").quit();
    machine.player(2).enter("l/2/1 1").quit();
    for key in ["r", "s"] {
        machine.player(3).enter(key).sees("Rung 2").sees_no("Classic");
    }
}

#[test]
fn the_top_rung_gets_its_tick_and_leads_no_higher() {
    let mut player = player();
    win(player.enter("l/10"), 10).sees("You are at the top!").sees_no("Up to rung").choose("Menu");
    assert_eq!(player.roles(Role::ChosenAndDone), ["[10] Rung 10 (your rung, won)"]);
}

#[test]
fn a_low_rungs_link_has_no_skill() {
    let code = win(player().enter("l/2"), 2).code();
    Machine::new()
        .play(code)
        .win()
        .wait(1)
        .sees_no("Skill")
        .enter("s")
        .sees("Rung 2")
        .sees_no("Skill");
}
