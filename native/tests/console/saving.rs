use std::fs;
use std::time::{Duration, Instant};

use matchpair_core::pairs::{Rules, Size};
use matchpair_core::{GameCode, GameRules, Seeds};

use crate::program::*;

/// Shared with the Windows build's tests.
pub(crate) fn save_and_resume(home: &Home) {
    home.run("--size 4", "1/2 2").prints("Row 2, column 2");
    home.run("--size 4", "1/y").prints("Resume it? (y/n): ").prints(" 2 | 5 [");
    home.run("--size 4", "1/n/1 1/q/y/t").prints("Played: 2  Won: 0");
}

#[test]
fn an_unfinished_game_is_offered_again() {
    save_and_resume(&Home::new());
}

#[test]
fn a_kill_after_a_miss_leaves_the_trials_spent() {
    let (home, arguments) = (Home::new(), format!("--code {PAIRS_CODE}"));
    Dialogue::start(&home, &arguments).send("1 1\n1 2\n").until("No match");
    home.run(&arguments, "").prints(" 1 | 4  4  5 ");
}

#[test]
fn killed_at_200_points_while_saving_it_reopens_with_the_last_move_or_the_one_before() {
    let rules = Rules { size: Size::new(16, 16).unwrap(), ..Rules::default() };
    let arguments = format!(
        "--code {}",
        GameCode { rules: GameRules::Pairs(rules), seed: Seeds::new(1).draw() }
    );
    let (home, picks) = (Home::new(), winning_picks(rules));
    // The delay shrinks after a move that was saved and grows after one that was not, so that the
    // kills keep to the moment of saving on a machine of any speed.
    let (mut saved, mut delay) = (0, Duration::from_micros(500));
    for kill in 0..200u32 {
        let mut game = Dialogue::start(&home, &arguments);
        assert!(!game.until("Row (1-16): ").contains("damaged"));
        game.send(format!("{}\n", picks[saved]));
        let (sent, scatter) = (Instant::now(), kill.wrapping_mul(2_654_435_761) >> 24);
        while sent.elapsed() < delay * scatter / 128 {}
        drop(game);
        let moves = home.saved()["games"][0]["moves"].as_array().unwrap().len();
        assert!(moves == saved || moves == saved + 1, "{moves} moves after {saved}");
        (saved, delay) = (moves, if moves > saved { delay * 4 / 5 } else { delay * 5 / 4 });
    }
    assert!((20..=180).contains(&saved), "{saved} of the kills came after the save");
}

#[test]
fn consoles_that_finish_games_at_once_keep_every_result() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for size in ["2x2", "2x4", "4x2", "4x4"] {
            let home = &home;
            scope.spawn(move || {
                let run = home.run(&format!("--size {size}"), &["1/q/y"; 40].join("/"));
                assert!(!run.prints("You lose").out.contains("Nothing is being saved"));
            });
        }
    });
    assert_eq!(home.records(), 160);
}

/// Two consoles that have each been sent the `lines`, and have come to the `prompt`.
fn two_consoles(home: &Home, arguments: &str, lines: &str, prompt: &str) -> [Dialogue; 2] {
    [(); 2].map(|()| {
        let mut console = Dialogue::start(home, arguments);
        console.send(lines).until(prompt);
        console
    })
}

/// Sends each console its text at the same moment, and gives what each prints before a prompt.
fn race(consoles: &mut [Dialogue; 2], texts: [&str; 2], prompt: &str) -> String {
    consoles.iter_mut().zip(texts).for_each(|(console, text)| _ = console.send(text));
    consoles.iter_mut().map(|console| console.until(prompt)).collect()
}

#[test]
fn of_two_pitches_at_once_one_is_played_and_the_other_console_catches_up() {
    for _ in 0..20 {
        let home = Home::new();
        let mut consoles = two_consoles(&home, "--code B000-45HA-BVYF", "", "1/10): ");
        let printed = race(&mut consoles, ["345\n", "678\n"], "2/10): ");
        assert_eq!(printed.matches("went on elsewhere").count(), 1, "{printed}");
        assert_eq!(home.saved()["games"][0]["moves"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn two_settings_that_are_changed_at_once_are_both_kept() {
    for _ in 0..20 {
        let home = Home::new();
        let mut consoles = two_consoles(&home, "baseball", "2\n", "(1-9): ");
        race(&mut consoles, ["3\n", "8\n"], "(1-9): ");
        let settings = &home.saved()["settings"];
        assert_eq!((&settings["level"], &settings["digits"]), (&"hard".into(), &4.into()));
    }
}

#[test]
fn a_win_and_a_quit_at_once_give_one_result() {
    for _ in 0..20 {
        let home = Home::new();
        let mut consoles = two_consoles(&home, "--code B000-45HA-BVYF", "", "1/10): ");
        consoles[1].send("q\n").until("(y/n): ");
        let printed = race(&mut consoles, ["184\n", "y\n"], "(1-4): ");
        assert_eq!((printed.matches("elsewhere").count(), home.records()), (1, 1), "{printed}");
    }
}

#[test]
fn a_console_that_is_suspended_with_the_lock_does_not_stop_another_from_saving() {
    let home = Home::new();
    let held = fs::File::create(home.path().join(".lock")).unwrap();
    held.lock().unwrap();
    home.run(&format!("--code {BASEBALL_CODE}"), SECRET).prints("You win");
    assert_eq!(home.records(), 1);
}

#[test]
fn a_partial_file_that_a_killed_console_left_is_replaced_by_the_next_save() {
    let home = Home::new();
    // A power cut can leave zeros, which the sweep does not know for ours.
    fs::write(home.path().join("settings.partial"), [0; 8]).unwrap();
    home.run("", "2/2/3");
    assert_eq!((home.files().len(), &home.saved()["settings"]["trials"]), (1, &3.into()));
}

#[test]
fn a_damaged_file_is_kept_under_another_name() {
    let home = Home::new();
    for number in 1..=2 {
        fs::write(home.path().join("settings.json"), format!("{{\"cut {number}")).unwrap();
        home.run("", "").prints(&format!("settings.damaged-{number}"));
    }
    assert_eq!(
        home.files().into_iter().map(|file| file.1).collect::<Vec<_>>(),
        [b"{\"cut 1", b"{\"cut 2"]
    );
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let home = Home::new();
    fs::write(home.path().join("settings.json"), r#"{"format":"matchpair","version":2}"#).unwrap();
    let before = home.files();
    let printed = home.run("", "2/2/3/5/1/q/y").leaves_unsaved();
    assert!(printed.contains("newer version") && printed.contains("You lose"), "{printed}");
    assert_eq!((home.run("export", "").status, home.files()), (1, before));
}

#[test]
fn with_an_unusable_folder_it_plays_on_keeps_saying_so_and_exports_what_is_unsaved() {
    let home = Home::new();
    fs::write(home.path().join("file"), "").unwrap();
    let mut command = home.command(&format!("--code {BASEBALL_CODE}"));
    command.env("MATCHPAIR_HOME", home.path().join("file").join("data"));
    command.current_dir(home.path());
    let printed = feed(command, b"012\n184\nt\nx\n".into()).leaves_unsaved();
    let (_, after_the_win) = printed.split_once("Played: 1").unwrap();
    assert!(after_the_win.contains("is not saved.  [X] Export"), "{printed}");
    assert_eq!(after_the_win.matches("Option (1-4): ").count(), 2, "{printed}");

    let (_, exported) = home.files().pop().unwrap();
    Home::new().import(exported).prints("1 new result");
}

#[test]
fn an_export_imports_elsewhere_and_a_refused_file_changes_nothing() {
    let (here, there, scratch) = (Home::new(), Home::new(), Home::new());
    here.run(&format!("--code {BASEBALL_CODE}"), SECRET);
    let import = |content: &[u8]| {
        fs::write(scratch.path().join("my data.json"), content).unwrap();
        let mut command = there.command("import");
        command.arg(scratch.path().join("my data.json"));
        feed(command, Vec::new())
    };
    let exported = here.run("export", "").out;
    let redirected = format!("\u{feff}{}", exported.replace('\n', "\r\n"));
    import(&redirected.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .prints("1 new result");
    assert_eq!(there.saved(), here.saved());

    let before = there.files();
    import(exported.as_bytes()).prints("0 new results");
    import(&redirected.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>())
        .prints("0 new results");
    let too_large = [vec![0xff, 0xfe], b" \0".repeat(11 << 20)].concat();
    for (file, cause) in [
        (too_large, "20 MB"),
        (vec![b'['; 1 << 20], "not matchpair data"),
        (vec![0xc3; 9], "not text"),
    ] {
        let run = import(&file);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    assert!(there.run("import no-such-file", "").err.contains("cannot read no-such-file"));
    assert_eq!(there.files(), before);
}

#[test]
fn a_failure_names_its_folder_as_it_is_and_its_cause_in_plain_words() {
    let home = Home::new();
    fs::write(home.path().join("홍길동"), "").unwrap();
    let mut command = home.command("");
    command.env("MATCHPAIR_HOME", home.path().join("홍길동"));
    let printed = feed(command, b"1\n".into()).leaves_unsaved();
    assert!(printed.contains("홍길동") && printed.contains("a file is where a folder should be"));
    assert!(!printed.contains("os error"));
}

#[test]
#[cfg(unix)]
fn a_linked_file_stays_a_link() {
    let (home, synced) = (Home::new(), Home::new());
    let [link, file] = [&home, &synced].map(|folder| folder.path().join("settings.json"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    for trials in [3, 7] {
        home.run("", &format!("2/2/{trials}"));
        assert!(
            link.is_symlink()
                && fs::read_to_string(&file).unwrap().contains(&format!(":{trials},"))
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_file_is_imported_within_100_mb() {
    let mut seeds = Seeds::new(1);
    let mut file = String::from(r#"{"format":"matchpair","version":1,"records":["#);
    while file.len() < (20 << 20) - 100 {
        let code = GameCode { rules: GameRules::Pairs(Rules::default()), seed: seeds.draw() };
        file += &format!(r#"{{"code":"{code}","at":1805000000000,"end":"won","score":5}},"#);
    }
    let mut home = Home::new();
    home.program =
        ["sh", "-c", r#"ulimit -d 100000 && exec "$0" "$@""#, PROGRAM].map(String::from).into();
    let file = format!("{}]}}", file.trim_end_matches(','));
    home.import(file).prints("Imported 312910 new");
}

#[test]
fn the_menu_exports_to_a_file_that_it_names_and_imports_the_one_that_is_typed() {
    let (from, to, folder) =
        (Home::new(), Home::new(), tempfile::TempDir::with_prefix("My Files").unwrap());
    from.run(&format!("--code {BASEBALL_CODE}"), SECRET).prints("You win");
    let mut export = from.command("");
    export.current_dir(folder.path());
    let printed = feed(export, "3\n7\n1\n".into()).out;
    let path = printed.lines().find_map(|line| line.strip_prefix("Exported to ")).unwrap();
    let lines = format!("3\n7\n2\nNo Such File\n2\n\"{path}\"\n");
    feed(to.command(""), lines.into())
        .prints("File: ")
        .prints("No Such File: there is no such file")
        .prints("Imported 1 new result");
    assert_eq!(to.saved()["records"], from.saved()["records"]);
}

#[test]
fn what_a_killed_console_left_half_written_is_cleared_and_nothing_else_is() {
    let home = Home::new();
    fs::create_dir(home.path().join("recent")).unwrap();
    for (name, text) in
        [("recent/1.partial", ""), ("last-lock.partial", r#"{"form"#), ("film.partial", "not ours")]
    {
        fs::write(home.path().join(name), text).unwrap();
    }
    home.run("", "").prints("Main Menu");
    assert_eq!(home.files(), [(home.path().join("film.partial"), "not ours".into())]);
}
