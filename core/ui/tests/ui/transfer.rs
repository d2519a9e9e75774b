use matchpair_core::{GameCode, GameRules, Seeds, baseball};

use crate::harness::*;

pub(crate) fn many_records(count: usize) -> String {
    let mut seeds = Seeds::new(9);
    let record = |at| {
        let code =
            GameCode { rules: GameRules::Baseball(baseball::Rules::default()), seed: seeds.draw() };
        format!(r#"{{"code":"{code}","at":{at},"end":"won","score":5,"skill":100}}"#)
    };
    let records: Vec<_> = (1_700_000_000_000u64..).take(count).map(record).collect();
    document("records", records.join(","))
}

/// An `export` without the moves that its records have taken from its games.
pub(crate) fn without_moves_in_records(export: &str) -> String {
    let line = |line: &str| match line.split_once(r#","played":""#) {
        Some((before, rest)) => [before, rest.split_once('"').unwrap().1].concat(),
        None => line.into(),
    };
    export.split_inclusive('\n').map(line).collect()
}

#[test]
fn the_version_1_sample_loads_whole() {
    let machine = with_version_1();
    assert_eq!(without_moves_in_records(&machine.export()), VERSION_1);
    machine.player(9).start_game().enter("y").sees("Starter").sees("| 4  4 [C] 5 |");
    machine.player(9).start_baseball().enter("y").sees("Hard").sees("Time left: 18 s").sees("-5-");
    machine.start(Start::Daily(DailyKind::Pairs, None)).sees(" 2 | 5 [");
}

#[test]
fn importing_merges_and_importing_twice_changes_nothing() {
    let machine = Machine::new();
    machine.player(77).set("Maximum trials", "7").start_game().quit();
    assert_eq!(
        machine.import(VERSION_1).unwrap(),
        "Imported 6 new results and 3 unfinished games."
    );
    let once = machine.snapshot();
    assert_eq!(
        machine.import(VERSION_1).unwrap(),
        "Imported 0 new results and 0 unfinished games."
    );
    assert_eq!((machine.snapshot(), machine.records().len()), (once, 7));
    machine.player(1).enter("2").sees("trials    7");
}

#[test]
fn an_old_export_neither_rewinds_a_game_nor_revives_a_finished_one() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.start_game().enter("1 1");
    let old = machine.export();
    for lines in ["1 2", "q/y"] {
        player.enter(lines);
        let before = machine.snapshot();
        machine.import(&old).unwrap();
        assert_eq!(machine.snapshot(), before);
    }
}

#[test]
fn a_file_saved_again_on_windows_loads() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    for file in [VERSION_1.replace("\":1,", "\":1.0,"), windows] {
        let machine = Machine::new();
        machine.import(file).unwrap();
        assert_eq!(without_moves_in_records(&machine.export()), VERSION_1);
    }
}

#[test]
fn a_refused_file_names_the_cause_and_changes_nothing() {
    let edited = |from: &str, to: &str| VERSION_1.replacen(from, to, 1);
    for (file, cause) in [
        (String::new(), "empty"),
        ("{\0\"\0".into(), "byte-order mark"),
        ("[1]".into(), "not matchpair data"),
        ("[section]".into(), "not matchpair data"),
        ("[1,2".into(), "not matchpair data"),
        ("{\"version\":1}".into(), "not matchpair data"),
        (VERSION_1[..500].into(), "line "),
        (" ".repeat(MAX_FILE_BYTES + 1), "20 MB"),
        (format!("[{}0]", "0,".repeat(2_000_001)), "too many values"),
        (edited("\"1 2\"", &("[".repeat(99_999) + &"]".repeat(99_999))), "\"moves\""),
        (edited("\"version\":1", "\"version\":2"), "newer version"),
        (edited("\"version\":1", "\"version\":\"1\""), "\"version\" must be a whole number"),
        (edited("{", "// mine\n{"), "not valid JSON (see line 1, column 1"),
        (edited("\"1 2\"", "\"1 1\""), "already face up"),
        (edited("\"end\":\"won\"", "\"end\":\"lost\""), "do not lead to its end"),
        (edited("\"score\":2", "\"score\":60000"), "score"),
        (edited("\"score\":2", "\"score\":\"2\""), "score"),
        (edited("\"at\":1805000052000,", ""), "game 1: \"at\" is missing"),
        (edited("\"hard\"", "\"\\u001b[2J\""), "level"),
    ] {
        let machine = Machine::new();
        let refusal = machine.import(file).unwrap_err();
        assert!(refusal.contains(cause) && !refusal.contains('\u{1b}'), "{cause}: {refusal}");
        assert!(machine.snapshot().is_empty());
    }
}

#[test]
fn an_import_that_cannot_be_stored_says_so() {
    let machine = Machine::new();
    machine.changes_left.set(0);
    assert_eq!(machine.import(VERSION_1).unwrap_err(), "Nothing was imported: the disk is full.");
}

#[test]
fn ten_thousand_records_fit_the_smallest_local_storage() {
    let machine = Machine::new();
    machine.import(many_records(10_000)).unwrap();
    // Safari counts two bytes a character against 5 MB.
    assert!(2 * machine.snapshot().values().map(Vec::len).sum::<usize>() < 2_000_000);
    assert_eq!(machine.records().len(), 10_000);
}

#[test]
fn an_import_that_fills_the_storage_half_way_is_taken_back() {
    let machine = Machine::new();
    machine.room.set(3);
    assert!(machine.import(many_records(5000)).unwrap_err().contains("the disk is full"));
    assert!(machine.snapshot().is_empty());
}

#[test]
fn a_record_of_an_unknown_kind_is_skipped_and_kept_through_import_bundling_and_export() {
    for strange in [
        r#"{"kind":"chess","code":"B000-37G7-GMV6","at":1,"end":"won","score":5}"#,
        r#"{"code":"Z000-37G7-GMV6","at":1,"end":"won","score":5}"#,
        r#"{"code":"B000-37G7-GMV6","at":1,"end":"adjourned","score":5}"#,
    ] {
        let file = many_records(30).replace("[", &format!("[{strange},"));
        let (imported, stored) = (Machine::new(), Machine::new());
        assert!(imported.import(&file).unwrap().contains("30 new results"));
        stored.store("recent/1", file);
        for machine in [imported, stored] {
            let mut player = machine.player(2);
            for _ in 0..33 {
                player.start_game().quit().enter("");
            }
            player.enter("b/t/a").sees("Played: 30").sees_no("damaged");
            assert_eq!(machine.export().matches(strange).count(), 1);
        }
    }
}

#[test]
fn a_faulty_stored_record_is_left_out_and_left_alone_and_the_others_count() {
    let machine = Machine::new();
    let file = many_records(31).replacen("\"score\":5", "\"score\":500", 1);
    machine.store("archive/1", file.clone());
    machine.player(1).sees("A faulty result").enter("b/t/a").sees("Played: 30");
    assert_eq!(machine.snapshot()["archive/1"], file.as_bytes());
}

#[test]
fn an_export_that_could_not_be_imported_comes_with_a_warning() {
    let machine = Machine::new();
    let padding = "x".repeat(MAX_FILE_BYTES / 2);
    for name in ["archive/1", "archive/2"] {
        let file = document("records", format!(r#"{{"kind":"{name}","a":"{padding}"}}"#));
        machine.store(name, file);
    }
    let notices = export(Box::new(machine)).notices;
    assert_eq!(notices, ["This export cannot be imported, as it is larger than 20 MB."]);
}

#[test]
fn a_setting_that_is_absent_from_a_file_keeps_its_value() {
    let machine = Machine::new();
    machine.import(r#"{"format":"matchpair","version":1,"settings":{"size":"4x4"}}"#).unwrap();
    machine.player(1).choose("Settings").sees("4x4").sees("Maximum trials    5").sees("A-F");
}

#[test]
fn many_records_of_an_unknown_kind_are_kept_once_however_often_they_are_imported() {
    let (machine, file) = (Machine::new(), many_records(40_000).replace("won", "adjourned"));
    assert!(machine.import(&file).unwrap().contains("Kept 40000 results"));
    assert!(!machine.import(&file).unwrap().contains("Kept"));
}

#[test]
fn only_a_field_that_holds_a_number_is_told_to_be_one() {
    let game = r#""code":"B000-37G7-GMV6","origin":"code","at":1"#;
    let fields = "past dare moves notes places opponent_notes opponent_places hints assisted replay \
        opponent_starts began time_left_ms";
    for field in fields.split(' ') {
        let file = document("games", format!(r#"{{{game},"{field}":"2026/11/03"}}"#));
        let refusal = Machine::new().import(file).unwrap_err();
        assert!(refusal.contains(&format!("\"{field}\" must be")), "{refusal}");
        let is_number = ["began", "time_left_ms"].contains(&field);
        assert_eq!(refusal.contains("whole number"), is_number, "{refusal}");
        assert_eq!(refusal.contains("a date"), field == "past", "{refusal}");
    }
}

#[test]
fn a_lock_that_was_only_opened_here_is_not_offered_once_its_win_is_imported() {
    let (here, elsewhere) = (Machine::new(), Machine::new());
    here.player(1).enter("dl");
    elsewhere.ms.set(here.ms.get());
    elsewhere.player(1).enter("dl").enter(&winning_lines(GameCode::daily_lock(march(15))));
    here.import(elsewhere.export()).unwrap();
    here.player(1).sees_no("Continue").sees_today("Lock", "won, 1-day streak");
}

#[test]
fn an_export_of_any_length_is_on_the_page_to_copy_and_is_imported_by_a_paste() {
    let machine = Machine::new();
    (0..40).for_each(|seed| _ = machine.player(seed).start_game().enter("1 1").quit());
    let mut player = machine.phone();
    player.feature("Export").enter("c");
    let Some(Effect::Copy(copied)) = player.app.take_effect() else { panic!() };
    assert!(
        matches!(&player.scene().body[..], [Block::Text(_, shown)] if shown.to_text() == copied)
    );
    let long = copied + &" ".repeat(MAX_PASTE_BYTES);
    for (lines, input) in [
        ("3/7", Input::Paste(&long)),
        ("3/7/2", Input::Paste(&long)),
        ("3/7/2", Input::Typed(&long)),
    ] {
        Machine::new().phone().enter(lines).send(input).sees("Imported 40 new results");
    }
    let full = Machine::new();
    full.room.set(0);
    let huge = long + &" ".repeat(10_000_000);
    full.phone().send(Input::Import(&huge)).sees("too large for a browser");
}
