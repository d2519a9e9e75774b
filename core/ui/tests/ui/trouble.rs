//! Storage that fails, and recovers.

use matchpair_core::pairs::Rules;

use crate::harness::*;

#[test]
fn settings_that_cannot_be_read_for_a_moment_are_never_replaced() {
    let machine = Machine::new();
    machine.player(1).pick_preset("Expert");
    machine.fail(|operation, name| operation == Operation::Read && name == "settings");
    let mut player = machine.player(2);
    player.sees("cannot be read: the disk is busy").start_game().quit().enter("");
    player.set("Maximum trials", "7");
    machine.recover();
    player.choose("Settings").sees("Range of letters  A-Z").sees("Maximum trials    7");
    machine.player(3).choose("Settings").sees("Range of letters  A-Z").sees("Maximum trials    7");
}

#[test]
fn a_game_that_cannot_be_read_for_a_moment_is_never_replaced() {
    let (machine, start) = (Machine::new(), Start::Code(first_code(Rules::default()).into()));
    machine.start(start).enter("1 1/1 2/1 3");
    machine.fail(|operation, name| operation == Operation::Read && name.starts_with("playing"));
    let mut player = machine.start(start);
    player.sees("Nothing is being saved").enter("5 5/5 6/5 7/5 8");
    machine.recover();
    player.enter("8 8").sees("now at move 3").sees("| 4  4 [E] 5 ");
}

#[test]
fn each_failure_and_each_recovery_is_told_once() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.start_game();
    for row in [1, 2] {
        machine.changes_left.set(0);
        assert_eq!(
            player
                .answer(&format!("{row} 1/{row} 2"))
                .matches("Nothing is being saved: the disk is full")
                .count(),
            1
        );
        machine.recover();
        assert_eq!(
            player.answer(&format!("{row} 3/{row} 4")).matches("Saving works again").count(),
            1
        );
    }
}

#[test]
fn results_and_menus_warn_and_offer_the_export_for_as_long_as_anything_is_unsaved() {
    let machine = Machine::new();
    let mut player = machine.launch(browser(), 1, Start::LastPlayed);
    machine.changes_left.set(0);
    for _ in 0..3 {
        player.start_game().enter("1 1").quit().sees("not saved").choose("Menu").sees("not saved");
    }
    player.enter("t").sees("3 played").enter("");
    player.choose("Exit").choose("Yes").sees("Goodbye").choose("Export to a file");
    let Some(Effect::Download(json)) = player.app.take_effect() else { panic!("no export") };
    assert!(Machine::new().import(json).unwrap().contains("3 new results"));

    machine.recover();
    assert!(player.app.has_unsaved());
    player.enter("").is_at(MAIN_MENU).sees_no("not saved");
    assert_eq!((player.app.has_unsaved(), machine.records().len()), (false, 3));
}

#[test]
fn leaving_saves_the_move_or_the_result_that_storage_refused() {
    for (line, list) in [("012", "games"), (SECRET, "records")] {
        let machine = Machine::new();
        let mut player = machine.player(1);
        player.baseball_with(&["Off"]).start_game();
        machine.changes_left.set(0);
        player.enter(line).sees("Nothing is being saved");
        machine.recover();
        player.send(Input::Leave);
        let saved = &machine.saved(list)[0];
        assert!(saved["moves"][0] == line || saved["score"] == 1, "{saved}");
    }
}

#[test]
fn a_reset_that_did_not_happen_is_not_claimed() {
    let (read_only, beside_newer) = (with_version_1(), with_version_1());
    read_only.changes_left.set(0);
    let newer = br#"{"format":"matchpair","version":2}"#;
    beside_newer.store("archive/newer", newer);
    for (machine, why) in [(read_only, "the disk is full"), (beside_newer, "newer version")] {
        let before = machine.snapshot();
        let mut player = machine.player(1);
        player.feature("Export").choose("Reset").choose("Yes").sees("could not be reset").sees(why);
        assert_eq!(machine.snapshot(), before);
    }
}

#[test]
fn a_seeded_run_claims_no_import() {
    Machine::new()
        .open(browser(), |setup| setup.storage = None)
        .send(Input::Import(VERSION_1))
        .sees("Nothing was imported: a run with a seed");
}

#[test]
fn one_unreadable_document_leaves_the_rest_to_be_exported_with_a_warning() {
    let machine = with_version_1();
    machine.fail(|_, name| name == "playing/M30C-9QG7-GMVW");
    let transfer = export(Box::new(machine));
    let kept = VERSION_1.lines().filter(|line| !line.contains("M30C-9QG7-GMVW"));
    assert!(crate::transfer::without_moves_in_records(&transfer.result.unwrap()).lines().eq(kept));
    assert!(transfer.notices.concat().contains("leaves out"));
}

#[test]
fn the_whole_records_of_an_archive_that_is_cut_short_still_count() {
    let elsewhere = Machine::new();
    (0..10).for_each(|seed| _ = elsewhere.player(seed).start_game().enter("1 1").quit());
    let machine = Machine::new();
    machine.import(elsewhere.export()).unwrap();
    let (name, text) =
        machine.snapshot().into_iter().find(|(name, _)| name.starts_with("archive")).unwrap();
    let half = &text[..text.len() / 2];
    let whole = half.iter().filter(|&&byte| byte == b'}').count();
    machine.files.borrow_mut().insert(name.clone(), half.into());
    let reset = machine.copy();

    assert_eq!(whole, 4);
    machine.player(1).sees("was damaged").enter("t/a").sees("Played: 4 ");
    machine.player(1).sees_no("was damaged").enter("t/a").sees("Played: 4 ");
    assert_eq!(machine.snapshot()[&format!("damaged/{name}")], half);
    reset.player(1).feature("Export").choose("Reset").enter("y");
    assert_eq!(reset.records().len(), 0);
}

#[test]
fn a_game_shows_that_it_is_unsaved_for_as_long_as_it_is() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.start_game().enter("1 1").sees_no("not saved");
    machine.changes_left.set(0);
    player.enter("1 2/1 3/1 4").sees("Your latest play is not saved.").enter("x");
    assert!(
        matches!(player.app.take_effect(), Some(Effect::Download(json)) if json.contains("1 4"))
    );
    player.enter("q/k").sees("lasts only until you leave").sees_no("is kept");
    machine.recover();
    player.enter("c").is_at(BOARD).sees_no("not saved").enter("q/k").sees("is kept for later");
}
