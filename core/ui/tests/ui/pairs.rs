use matchpair_core::pairs::Rules;

use crate::harness::*;

const FRESH_ROW: &str = " 1 | 5  5  5  5  5  5  5  5 |";

#[test]
fn pieces_in_play_those_that_have_missed_and_those_on_their_last_trial_stand_out() {
    let mut player = dealt();
    assert_eq!(player.enter("1 1").roles(Role::FaceUp), ["[A]"]);
    assert_eq!(player.enter("1 2/").roles(Role::Worn), [" 4 ", " 4 "]);
    assert_eq!(player.enter("1 1/1 2/1 1/1 2/1 1/1 2/").roles(Role::LastTrial), [" 1 ", " 1 "]);
}

#[test]
fn a_match_removes_both_pieces_which_stay_in_sight_until_the_next_input() {
    let mut player = dealt();
    player.enter("1 4/1 5").wait(10).sees(" 1 | 5  5  5 [D][D] 5 ").sees("Pairs left: 31");
    player.enter("2 1").sees(" 1 | 5  5  5        5  5  5 |");
}

#[test]
fn both_letters_of_a_miss_stay_until_the_next_input_which_is_also_a_pick() {
    let mut player = dealt();
    player.enter("1 1/1 2").wait(10).sees("|[A][F] 5 ");
    player.enter("1 3").sees("| 4  4 [E] 5 ");
}

#[test]
fn the_plain_console_prints_both_letters_then_the_outcome_then_the_board() {
    let printed = plain().start_game().enter("1 1").answer("1 2");
    let places =
        ["|[A][F] 5 ", "No match", "| 4  4  5 ", "Row (1-8): "].map(|part| printed.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{printed}");
}

#[test]
fn a_pick_is_a_row_and_a_column_together_or_apart() {
    for lines in ["3 4", "3,4", " 3  4 ", "(3, 4)", "3 4\r", "3/4", "３，４"] {
        dealt().enter(lines).sees(" 3 | 5  5  5 [A] 5 ");
    }
    assert!(plain().answer("1/3").ends_with("\nColumn (1-8): "));
}

#[test]
fn each_bad_pick_has_its_own_message_and_costs_nothing() {
    for line in ["0", "-1", "9", "99999999999999999999", "260"] {
        dealt().enter(line).sees("off the board. Type a row from 1 to 8").sees(FRESH_ROW);
        dealt().enter("1").enter(line).sees("column from 1 to 8").sees("Column (1-8): ");
    }
    for line in ["2.5", "x", "1 x"] {
        dealt().enter(line).sees("not a number").sees("1 to 8").sees("Row (1-8): ");
    }
    dealt().enter("34").sees("put a space between: 3 4").sees(FRESH_ROW);
    dealt().enter("1 1/1 1").sees("already face up").sees("|[A] 5 ").sees("Misses: 0");
    dealt().enter("1 4/1 5/1/4").sees("already removed").sees("Row (1-8): ");
}

#[test]
fn quit_asks_and_no_goes_on_exactly_where_the_game_was() {
    for quit in ["q", "Q", "ㅂ", "Ｑ"] {
        let mut player = dealt();
        let before = player.enter("1 1/2").sees("Column (1-8): ").text();
        player.enter(quit).sees("(y/n): ").enter("yes/?/").sees("(y/n): ");
        assert_eq!(player.enter("N").text(), before);
        player.enter("q/Y").is_at(LOSS);
    }
}

#[test]
fn clearing_the_board_wins_and_offers_a_rematch_on_a_new_deal() {
    let code = first_code(Rules::default());
    let mut player = dealt();
    assert_eq!(player.enter(&winning_lines(code)).is_at(WIN).code(), code);
    assert_ne!(player.enter("a").sees(FRESH_ROW).quit().code(), code);
    player.enter("").is_at(MAIN_MENU);
}

#[test]
fn a_zero_loses_and_shows_every_remaining_letter() {
    let mut player = dealt();
    player.enter("1 4/1 5").enter(&["1 1/1 2"; 5].join("/"));
    player.is_at(LOSS).sees(" 1 |[A][F][E]      [A][C][B]|");
}

#[test]
fn enter_turns_a_piece_only_after_an_arrow_has_shown_the_cursor() {
    let mut player = dealt();
    player.send(Input::Enter).type_in(" ").sees(FRESH_ROW);
    player.send(Input::Arrow(Direction::Right)).send(Input::Enter).sees("|[A] 5 ");
    player.send(Input::Arrow(Direction::Right)).type_in(" ").sees("|[A][F] 5 ");
    player.click("Row 1, column 3", false).send(Input::Enter).sees_no("face up");
}

#[test]
fn a_double_click_on_either_piece_is_one_pick() {
    let mut player = dealt();
    player.click("Row 1, column 1", false).click("Row 1, column 1", true).sees_no("already");
    player.click("Row 1, column 2", false).click("Row 1, column 2", true).sees("|[A][F] 5 ");
}

#[test]
fn three_quick_clicks_spend_one_trial_each_and_leave_the_third_up() {
    let mut player = dealt();
    for column in 1..=3 {
        player.click(&format!("Row 1, column {column}"), false);
    }
    player.sees("| 4  4 [E] 5 ").sees("Misses: 1");
}

#[test]
fn the_largest_board_fits_80x24_and_scrolls_to_the_move_in_less() {
    let mut player = player();
    player
        .resize(80, 24)
        .set("Board size", "16")
        .start_game()
        .sees(" 1 |")
        .sees("16 |")
        .sees_no("PgDn");
    player.resize(54, 14).sees_no("16 |").enter("16 16").sees("16 |");
    player.resize(52, 24).sees("Needs 53x12").enter("1 1").resize(80, 24).sees("Misses: 0");
}

#[test]
fn a_hints_piece_is_marked_and_scrolled_to_and_a_miss_names_its_first_letter() {
    let mut player = player();
    player.set("Board size", "16").resize(80, 14).start_game().enter("16 16/16 15");
    player.sees("No match with").sees_no(" 1 |").enter("h/h").sees(" 1 |");
    let spans = player.spans().into_iter();
    let marked = Vec::from_iter(spans.filter(|span| span.is_new).filter_map(|span| span.name));
    assert_eq!(marked, ["Row 1, column 1: 5 trials left"]);
}

#[test]
fn a_result_does_not_keep_the_message_of_the_last_pick_or_share_a_streak_of_another_kind() {
    let mut player = player();
    player.enter("2/1/2/5/1/1 1/1 2/1 1/2 1/1 2/2 2").is_at(WIN).sees_no("A match");
    player.choose("Share").sees("Streak: 1 win");
    for lines in ["l/1/1 1/q/y/s", "k/3/q/y/s", "dm/q/y/s", "1/q/y/s"] {
        crate::harness::player().enter(lines).sees("Game code").sees_no("treak");
    }
}
