//! Every finished game keeps its moves, and can be opened again.

use crate::harness::*;

const UNTIMED: &str = "b/2/1/6/9/3";

#[test]
fn a_game_of_each_kind_opens_as_it_ended_after_later_games_and_on_another_machine() {
    for (start, moves) in [
        ("1", "1 1/8 8/2 2/q/y"),
        ("2/1/16/5/1", "16 16/1 1/9 3/q/y"),
        (UNTIMED, "567/012/184"),
        ("b/2/8/9/3", "0123/4567/q/y"),
        ("b/l/2", "012"),
        ("b/v/3", "123/567/184"),
        ("v/1", "1 1/1 2/2 1/q/y"),
    ] {
        let machine = Machine::new();
        let ended = machine.player(1).enter(start).enter(moves).wait(1).text();
        let board = |text: &str| {
            Vec::from_iter(
                text.lines()
                    .filter(|it| it.contains(['|', '.']) && it.starts_with(' '))
                    .map(String::from),
            )
        };
        machine.player(2).enter(start).enter(moves.split('/').next().unwrap()).enter("q/y");
        for machine in [machine.imported_copy(), machine] {
            let oldest = machine.records().len().to_string();
            let reopened = machine.player(3).enter("p").enter(&oldest).sees_no("not kept").text();
            assert!(!board(&ended).is_empty(), "{ended}");
            assert_eq!(board(&reopened), board(&ended), "{start}");
        }
    }
}

#[test]
fn a_loss_on_time_keeps_its_moves_too() {
    let machine = practised();
    machine.player(1).start_baseball().enter("567").wait(31).is_at(LOSS);
    machine.player(2).start_baseball().enter("567").quit();
    machine.player(3).enter("p").sees("Out of time").enter("2").sees("567").choose("Review");
}

#[test]
fn the_list_is_newest_first_and_goes_on_past_nine() {
    let machine = Machine::new();
    machine.player(1).enter("p").sees("will be listed here");
    machine.player(1).enter(UNTIMED).enter("567/012/184").wait(1);
    machine.shift_clock(2 * 86_400_000);
    (2..11).for_each(|seed| _ = machine.player(seed).start_game().enter("1 1").quit());
    let mut player = machine.player(1);
    player.enter("b/p").sees("1 to 9 of 10").sees("[1] Match Pair: Classic  2027-03-16");
    player.choose("Older").sees("[1] Baseball: Easy  2027-03-14, 3 innings, 100%");
    player.choose("Baseball").choose("Share").sees("3 innings");
}

#[test]
fn an_older_result_is_listed_and_says_that_its_moves_were_not_kept() {
    let record = r#"{"code":"B000-37G7-GMV6","at":1805000017000,"end":"won","score":3"#;
    for rest in ["}", r#","played":"no moves"}"#, r#","played":"012"}"#] {
        let machine = Machine::new();
        machine.import(document("records", [record, rest].concat())).unwrap();
        machine
            .player(1)
            .enter("p")
            .sees("3 innings")
            .enter("1")
            .sees("moves were not kept")
            .sees_no("Review");
    }
}

#[test]
fn the_moves_of_an_old_document_of_dailies_go_into_the_records_even_if_that_is_cut_short() {
    let played = Machine::new();
    played.player(1).enter("dl/012");
    let (mut record, game) = (played.records().remove(0), played.saved("games").remove(0));
    record.as_object_mut().unwrap().remove("played");
    for changes in 0..8 {
        let machine = Machine::new();
        machine.store("recent/1", document("records", &record));
        machine.store("daily-lock", document("games", &game));
        machine.changes_left.set(changes);
        machine.player(1).enter("p/1").sees("Explain");
        machine.recover();
        machine.player(1).enter("p/1").sees("Explain");
        assert!(!machine.snapshot().contains_key("daily-lock"));
        assert_eq!(machine.records()[0]["played"], "012");
    }
}

#[test]
fn twenty_thousand_records_of_classic_boards_would_fit_a_browser() {
    let machine = Machine::new();
    for seed in 0..5 {
        machine.player(seed).start_game().win().wait(1);
    }
    let bytes: usize = machine.records().iter().map(|it| it.to_string().len() + 2).sum();
    assert!(bytes / 5 * 20_000 < 5_000_000, "{bytes}");
}

#[test]
fn the_plain_console_stops_at_a_past_result_for_its_review() {
    let mut player = plain();
    assert!(player.enter(UNTIMED).enter("567/184").answer("p/1").ends_with("Next: "));
    assert!(player.answer("r").contains("*** Review: Number Baseball ***"));
}
