use crate::program::*;

#[test]
fn rule_flags_set_the_rules() {
    let home = Home::new();
    home.run("--size 4x6 --trials 3 --letters c-h", "1").prints("4x6, C-H, 3 trials");
    home.run("baseball --level hard --digits 4 --clock off", "3")
        .prints("Pitch (inning 1/7): ")
        .prints("No clock");
    home.run("--seed 1 baseball --plain", &format!("3/{SECRET}")).prints(BASEBALL_CODE);
}

#[test]
fn rule_flags_hold_for_that_run_only() {
    let home = Home::new();
    home.run("--size 4 --letters A-C", "2/2/7");
    home.run("", "2").prints("8x8").prints("A-F").prints("Maximum trials    7");
}

#[test]
fn a_seeded_run_is_repeatable_and_leaves_saved_data_alone() {
    let home = Home::new();
    let lines = "1/1 1/1 2/q/y/1/q/y/2/4/1";
    let first = home.run("--seed 1", lines);
    assert_eq!(home.files(), []);
    home.run("", "2/4/4/5/1/1 1");
    let before = home.files();
    assert_eq!(home.run("--seed 1", lines).prints(PAIRS_CODE).out, first.out);
    assert_eq!(home.files(), before);
}

#[test]
fn a_bad_flag_exits_with_status_2_and_says_what_is_allowed() {
    for (arguments, allowed) in [
        ("--size 3x3", "odd number"),
        ("--size 17", "2 to 16"),
        ("--trials -1", "1 to 9"),
        ("--letters Z-A", "A-Z"),
        ("--seed x", "whole number"),
        ("--seed \x1b[2J", "whole number"),
        ("--code M8YG-AQG7-GMVX", "typo"),
        ("--daily --size 4", "own rules"),
        ("--versus cat", "friend, novice, regular or perfect"),
        ("baseball --helper --daily", "only one of"),
        ("challenge 112", "repeated"),
        ("--colour", "--help"),
        ("baseball --level expert", "easy, normal or hard"),
        ("baseball --digits 5", "3 or 4"),
        ("baseball --clock on", "game, pitch or off"),
        ("solve --innings 0", "1 or more"),
        ("solve 012", "012=0S1B"),
        ("solve --digits 3 0123=0S1B", "3 digits"),
        ("--seed 1 export", "only for playing"),
        ("baseball --lock 6", "from 1 to 5, or daily"),
        ("baseball --lock 1 --level hard", "its own rules"),
        ("baseball --lock 1 --daily", "only one of"),
        ("--ladder 0", "from 1 to 10"),
        ("--ladder 3 baseball", "is for Match Pair"),
        ("--date 2024-02-29", "goes with --daily"),
        ("baseball --lock 2 --date 2024-02-29", "goes with --daily"),
        ("--daily --date 2023-02-29", "a day that exists"),
        ("--daily --date 9999-01-01", "has not come yet"),
    ] {
        let run = Home::new().run(arguments, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.err.contains(allowed) && !run.err.contains('\x1b'), "{arguments}: {}", run.err);
    }
}

#[test]
fn version_help_and_completions_are_printed() {
    let home = Home::new();
    home.run("--version", "").prints(concat!("matchpair ", env!("CARGO_PKG_VERSION")));
    home.run("--help", "").prints("Examples:");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        home.run(&format!("completions {shell}"), "").prints("baseball").prints("trials");
    }
}

#[test]
fn the_daily_follows_the_local_date() {
    let daily = |zone: &str| {
        let mut command = Home::new().command("--daily --seed 1");
        command.env("TZ", zone);
        feed(command, Vec::new()).prints("Match Pair: Daily 20").out.clone()
    };
    // These zones are 26 hours apart.
    assert_ne!(daily("<+14>-14"), daily("<-12>12"));
}

#[test]
#[cfg(unix)]
fn a_zone_that_is_not_understood_is_named() {
    let mut command = Home::new().command("--daily --seed 1");
    command.env("TZ", "AEST-10AEDT");
    let run = feed(command, Vec::new());
    assert!(run.err.contains("\"AEST-10AEDT\", was not understood"), "{}", run.err);
    assert!(run.status == 0 && run.out.contains("Row (1-8): "));
}
