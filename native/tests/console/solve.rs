use serde_json::{Value, json};

use crate::program::{Home, feed};

fn solve(arguments: &str) -> Value {
    serde_json::from_str(
        &Home::new().run(&format!("solve --json {arguments}"), "").prints("}\n").out,
    )
    .unwrap()
}

#[test]
fn the_json_has_candidates_best_wins_total_and_exact() {
    let whole = json!({
        "clues": [], "candidates": 720, "best": "012", "wins": 720, "total": 3575, "exact": true,
    });
    assert_eq!(solve(""), whole);
    assert_eq!(solve("--innings 5")["wins"], 563);
    assert_eq!(solve("012=0s1b,345=0S1B")["total"], 343);
    let estimate = json!({
        "clues": [], "candidates": 5040, "best": "0123", "wins": null, "total": null,
        "exact": false,
    });
    assert_eq!(solve("--digits 4 --innings 6"), estimate);
}

#[test]
fn words_name_the_pitch_and_label_an_estimate() {
    Home::new().run("solve 012=1S2B", "").prints("Candidates: 3 (021 102 210)\nBest pitch: ");
    Home::new().run("solve --innings 5 0123=0S1B", "").prints("(an estimate)");
}

#[test]
fn contradicting_clues_get_status_1_and_the_first_that_cannot_hold() {
    let run = Home::new().run("solve 012=0S0B 345=0S1B 021=1S0B 120=1S0B", "");
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(
        run.err.contains("clue 3: 021=1S0B cannot be true") && !run.err.contains("120"),
        "{}",
        run.err
    );
}

#[test]
fn clues_are_read_as_people_write_them_and_an_ambiguous_one_is_refused_with_the_reason() {
    assert_eq!(solve("123: 1 strike, 1 ball 456 아웃"), solve("123=1S1B 456=0S0B"));
    let run = Home::new().run("solve 123=1 2", "");
    assert!(run.status == 2 && run.err.contains("not clear which"), "{}", run.err);
}

#[test]
fn the_length_comes_from_the_first_pitch_and_a_win_is_told() {
    assert_eq!(solve("0123=0S4B")["candidates"], 9);
    assert_eq!(solve("345=3S")["won"], true);
    Home::new().run("solve 012=0S0B 345=3S", "").prints("Already won: the number is 345");
}

#[test]
fn no_zero_holds_for_secrets_and_pitches() {
    assert_eq!(solve("--no-zero --prove")["total"], 2337);
    assert!(!solve("--no-zero 123=0S0B 456=0S0B")["best"].as_str().unwrap().contains('0'));
    assert!(Home::new().run("solve --no-zero 012=1S", "").err.contains("no zero"));
}

#[test]
fn explain_gives_the_chain_in_words_or_as_json() {
    Home::new()
        .run("solve --explain 456=0S0B 147=0S1B", "")
        .prints(" 1. 456 has no right digit. 4, 5");
    let out = |digit| json!({ "is": "out", "digit": digit });
    let text = "456 has no right digit. 4, 5 and 6 are out.";
    assert_eq!(
        solve("--explain 456=0S0B 147=0S1B")["insights"][0],
        json!({ "clues": [1], "settles": [out(4), out(5), out(6)], "text": text })
    );
}

#[test]
fn the_clues_are_printed_back_as_they_were_read() {
    Home::new()
        .run("solve 1234=1B1C 5678=2B", "")
        .prints("Clue 2: 5678 scored 2 strikes, 0 balls\n");
    assert_eq!(solve("1234=1B1C 5678=2B")["clues"], json!(["1234=1S1B", "5678=2S0B"]));
}

#[test]
fn the_famous_lock_is_told_in_a_few_insights_that_name_their_clues_and_place_each_digit() {
    let clues = "682=1S0B 614=0S1B 206=0S2B 738=0S0B 780=0S1B";
    let text = Home::new().run(&format!("solve --explain {clues}"), "").out;
    let json = solve(&format!("--explain {clues}"));
    let insights = json["insights"].as_array().unwrap();
    assert!((1..=7).contains(&insights.len()), "{text}");
    for (number, insight) in (1..).zip(insights) {
        assert!(text.contains(&format!("{number}. {}", insight["text"].as_str().unwrap())));
    }
    assert_eq!(insights[0]["clues"], json!([4]));
    let settled = Vec::from_iter(insights.iter().flat_map(|it| it["settles"].as_array().unwrap()));
    for (place, digit) in [(1, 0), (2, 4), (3, 2)] {
        assert!(
            settled.contains(&&json!({ "is": "at", "digit": digit, "place": place })),
            "{json}"
        );
    }
}

#[test]
fn a_dash_reads_the_clues_from_standard_input_and_otherwise_that_is_left_alone() {
    let clues = |arguments: &str, piped: &str| {
        let run = feed(Home::new().command(&format!("solve --json {arguments}")), piped.into());
        serde_json::from_str::<Value>(&run.prints("}").out).unwrap()["clues"].take()
    };
    let both = json!(["012=0S1B", "345=1S0B"]);
    assert_eq!(clues("-", "\u{feff}1. 012 1 ball\r\n2. 345 1 strike\r\n"), both);
    assert_eq!(clues("012=0S1B -", "345=1S0B"), both);
    assert_eq!(clues("- 345=1S0B", "012=0S1B\n"), both);
    assert_eq!(clues("012 - 1 ball 345=1S0B", "678=0S0B"), both);
    assert_eq!(clues("", "678=0S0B"), json!([]));
    let from_powershell =
        "\u{feff}012=0S1B\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    feed(Home::new().command("solve -"), from_powershell).prints("012 scored 0 strikes, 1 ball");
    let run = feed(Home::new().command("solve -"), vec![0xff, b'0', 0]);
    assert!(run.status == 2 && run.err.contains("not UTF-8"), "{}", run.err);
}

#[test]
fn up_to_64_kb_of_clues_are_solved_and_a_hundred_are_explained() {
    let run = |flags, count| {
        feed(Home::new().command(&format!("solve {flags} -")), "012=1B\n".repeat(count).into())
    };
    run("", 9000).prints("Candidates: 252");
    run("--explain", 100).prints("Clue 100");
    let refused = run("--explain", 101);
    assert!(refused.status == 1 && refused.err.contains("At most 100"), "{}", refused.err);
    let refused = run("", 3_000_000);
    assert!(refused.status == 2 && refused.err.contains("64 KB"), "{}", refused.err);
}

#[test]
fn what_is_passed_over_is_named_on_standard_error_and_in_the_json() {
    let text =
        "Who can open lock no. 12?\n714 有一個數字對，位置也對\n905 맞는 숫자 없음\nHave fun!\n";
    let run = feed(Home::new().command("solve --json -"), text.into());
    assert_eq!(run.err, "Passed over: Who can open lock no. 12?\nPassed over: Have fun!\n");
    let json: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(json["clues"], json!(["714=1S0B", "905=0S0B"]));
    assert_eq!(json["passed_over"], json!(["Who can open lock no. 12?", "Have fun!"]));
}

#[test]
fn five_digits_get_their_count_and_a_number_that_is_exact_only_when_it_is_the_last() {
    let open = solve("01234=0S0B");
    assert_eq!(
        [&open["candidates"], &open["best"], &open["exact"]],
        [&json!(120), &json!("56789"), &json!(false)]
    );
    Home::new()
        .run("solve --digits 5", "")
        .prints("Candidates: 30240\nOne number that fits is 01234.");
    assert_eq!(solve("01234=0S0B 56780=4S0B")["exact"], true);
}

#[test]
fn numbers_with_a_repeat_are_named_if_only_they_fit() {
    let run = Home::new().run("solve 714=1S0B 725=0S1B 306=0S0B 891=0S0B 950=1S0B", "");
    assert!(run.status == 1 && run.err.contains("but 454 and 554 would"), "{}", run.err);
}
