//! Matches, and a number for a friend.

use matchpair_core::Seeds;
use matchpair_core::pairs::Preset;
use matchpair_core::versus::Side;

use crate::harness::*;

const VERSUS_MENU: Screen = Screen("*** Versus ***", "Option (1-");

fn duel(machine: &Machine, opponent: Opponent) -> Player {
    machine.start(Start::Versus(GameKind::Baseball, opponent))
}

#[test]
fn friends_take_turns_at_match_pair_and_a_rematch_swaps_who_starts() {
    let mut player = player();
    player
        .choose("Versus")
        .choose("Friend")
        .sees("Player 1's turn")
        .enter("1 4/1 5")
        .sees("Player 1: 1  Player 2: 0");
    player
        .sees("Player 1's turn")
        .enter("h")
        .sees("no hints")
        .enter("1 1/1 2")
        .sees("Player 2's turn");
    player
        .enter(&["1 1/1 2"; 4].join("/"))
        .is_at(Screen("Player 2 wins! Player 1 used a piece's last trial", "Next"));
    player
        .choose("Rematch")
        .sees("Player 2's turn")
        .enter("1 1")
        .quit()
        .is_at(Screen("Player 1 wins", "Next"));
    player.choose("Menu").is_at(VERSUS_MENU).sees("Player 1 has 1, Player 2 has 1");
    player.choose("Return").sees_no("Review").choose("Statistics").enter("a").sees("no games yet");
}

#[test]
fn help_gives_the_rules_of_what_is_being_played() {
    for (game, way, rule) in [
        (GameKind::Pairs, &["Versus"][..], "the other player's turn"),
        (GameKind::Pairs, &["Versus", "Novice"], "the other player's turn"),
        (GameKind::Baseball, &["Versus", "Friend"], "It is a draw"),
        (GameKind::Baseball, &["Versus", "Guess my number"], "a game on paper"),
    ] {
        let mut player = Machine::new().start(Start::Menu(game));
        way.iter().for_each(|entry| _ = player.choose(entry));
        player.choose("Help").sees(rule).sees_no("streak");
    }
}

#[test]
fn the_computer_picks_at_a_pace_and_leaves_each_miss_up() {
    let mut player = novice_to_pick(&Machine::new());
    player.enter("5 5").sees("It is the computer's turn");
    assert_eq!(player.app.deadline(), Some(Duration::from_secs(2)));
    player.wait(1).sees("|[A][F]").wait(1).sees("Computer: Row ").sees_no("[A][F]");
    let text = player.wait(1).sees("No match").sees("Your turn").text();
    assert_eq!(text.split_once("Computer: Row ").unwrap().1.matches("column").count(), 2, "{text}");
    assert_eq!((player.app.deadline(), player.wait(60).text().matches("[").count()), (None, 2 + 2));
}

/// Turns the pieces of a Starter board in order, in the plain console, and gives what is printed at the end.
fn picking_in_order(opponent: Opponent) -> (Player, String) {
    let machine = Machine::new();
    machine.player(1).pick_preset("Starter");
    let (mut player, mut told) =
        (machine.plain(Start::Versus(GameKind::Pairs, opponent)), String::new());
    let mut picks = std::iter::repeat_with(|| Preset::Starter.rules().size.positions()).flatten();
    while let Some(pos) = picks.next().filter(|_| player.app.is_playing()) {
        told = player.answer(&format!("{} {}", pos.row, pos.column));
        assert_eq!(told.ends_with("Row (1-4): "), player.app.is_playing(), "{told}");
    }
    (player, told)
}

#[test]
fn match_pair_is_played_to_its_end_in_the_plain_console_against_each_computer() {
    for opponent in [Opponent::Novice, Opponent::Regular, Opponent::Perfect] {
        let (mut player, told) = picking_in_order(opponent);
        let ends = ["You win", "You lose", "A draw"].iter().filter(|end| told.contains(*end));
        assert_eq!(ends.count(), 1);
        assert!(player.answer("a").contains("Computer: Row "));
    }
}

#[test]
fn a_duel_masks_the_secrets_and_gives_both_the_same_number_of_pitches() {
    for (pitches, end) in
        [("456/987", "Player 1 wins"), ("456/123", "A draw"), ("789/123", "Player 2 wins")]
    {
        let mut player = duel(&Machine::new(), Opponent::Friend);
        player.type_in("123").sees("Your secret: ***").send(Input::Enter).sees("Player 2, choose");
        player.enter("455").sees("repeated").enter("456").sees_no("123").sees_no("456");
        player
            .enter(pitches)
            .is_at(Screen(end, "Next"))
            .choose("Review")
            .sees("Player 1 The number was 456. It was Player 2's");
    }
}

#[test]
fn the_computer_duels_in_the_plain_console_and_repeats_under_a_seed() {
    let transcript = || {
        let mut player = Machine::new().plain(Start::Versus(GameKind::Baseball, Opponent::Perfect));
        assert!(player.app.take_announcement().ends_with("Your secret: "));
        ["", "567", SECRET, "r", "a", "123"].map(|line| player.answer(line))
    };
    let [_, first, last, review, _, rematch] = transcript();
    assert!(first.contains("567: 0 strikes, 0 balls (out)\nComputer pitches "), "{first}");
    assert!(
        last.contains("You win! You found the computer's number in 2 innings")
            && review.contains("Skill: 100%"),
        "{last}"
    );
    assert!(rematch.contains("Computer pitches ") && rematch.ends_with("Pitch (inning 1/10): "));
    assert_eq!(transcript(), transcript());
}

#[test]
fn a_match_resumes_travels_by_export_and_keeps_its_own_tally() {
    let (here, there) = (Machine::new(), Machine::new());
    let before = duel(&here, Opponent::Regular).enter("123/567/x5").text();
    there.import(here.export()).unwrap();
    let mut player = there.player(2);
    player
        .enter("b")
        .sees("Continue: Versus")
        .start_game()
        .is_at(SCOREBOARD)
        .sees_no("Versus")
        .send(Input::Back);
    let after = player.choose("Versus").choose("Regular").is_at(RESUME_IT).choose("Yes").text();
    assert!(before.lines().take(15).eq(after.lines().take(15)), "{before}{after}");
    player.enter(SECRET).is_at(WIN).wait(1);
    here.import(there.export()).unwrap();
    let mut player = here.player(3);
    player
        .enter("b/t/a")
        .sees("no games yet")
        .enter("//v")
        .sees("1 won, 0 lost, 0 drawn")
        .choose("Review")
        .sees("was 184");
    player.enter("").choose("Regular").sees("Your secret: ");
}

#[test]
fn a_number_for_a_friend_gives_a_link_that_deals_it() {
    let mut player = Machine::new().launch(browser(), 1, Start::Menu(GameKind::Baseball));
    let code = player
        .choose("Versus")
        .choose("A number for")
        .enter("11")
        .sees("3 or 4")
        .enter("7310")
        .shared_link()
        .code;
    assert!(
        matches!(player.app.take_effect(), Some(Effect::Share(text)) if text.contains(&format!("#{code}-C-")))
    );
    Machine::new().play(code).sees("No clock").enter("7310").is_at(WIN);
}

/// After a miss of the player's, with Novice about to pick.
fn novice_to_pick(machine: &Machine) -> Player {
    let mut player = machine.start(Start::Versus(GameKind::Pairs, Opponent::Novice));
    player.enter("1 1/1 2").sees("Computer's turn");
    player
}

#[test]
fn a_reload_on_the_computers_turn_changes_nothing_that_follows() {
    let mut watched = novice_to_pick(&Machine::new());
    let machine = Machine::new();
    let mut reloaded = machine.reload(&novice_to_pick(&machine).app.bookmarks());
    reloaded.sees("|[A][F]");
    for seconds in [2, 1] {
        assert_eq!(
            reloaded.wait(seconds).text(),
            watched.wait(seconds).sees("Computer: Row").text()
        );
    }
}

#[test]
fn the_computer_waits_while_it_cannot_be_watched() {
    type Change = fn(&mut Player) -> &mut Player;
    let ways: [[Change; 2]; 2] = [
        [|player| player.send(Input::Cover), |player| player.send(Input::Look)],
        [|player| player.resize(10, 24), |player| player.resize(80, 24)],
    ];
    for [away, back] in ways {
        let mut player = novice_to_pick(&Machine::new());
        assert_eq!(away(&mut player).app.deadline(), None);
        back(player.wait(60).pause(5000)).wait(1).sees("|[A][F]").wait(1).sees("Computer: Row");
    }
}

#[test]
fn a_tall_board_shows_the_turn_from_the_start_and_fits_80x24() {
    for size in ["14", "15x16", "16"] {
        let mut player = player();
        player.resize(80, 24).set("Board size", size).choose("Versus").choose("Friend");
        player.sees("Player 1's turn").sees("Player 2: 0").sees_no("PgDn");
    }
}

#[test]
fn a_short_terminal_scrolls_to_the_piece_that_lost() {
    let mut player = player();
    player.set("Board size", "16").set("Maximum trials", "1").resize(60, 14).start_game();
    player.enter("16 1/16 2").is_at(LOSS).sees("16 |[");
}

#[test]
fn a_refused_secret_is_never_shown_or_called_a_pitch_and_a_dealt_one_is_announced() {
    for (typed, why) in [
        ("18a", "0 to 9 only"),
        ("18", "has 3 digits"),
        ("188", "repeated"),
        ("x18", "0 to 9 only"),
    ] {
        let told = duel(&Machine::new(), Opponent::Novice).answer(typed);
        assert!(
            told.contains(why) && !told.contains(['1', '8']) && !told.contains("pitch"),
            "{told}"
        );
    }
    let secret =
        matchpair_core::versus::dealt_secret(Default::default(), Seeds::new(1).draw(), Side::One)
            .to_string();
    duel(&Machine::new(), Opponent::Novice)
        .enter("")
        .sees(&format!("Your random number is {secret}."));
    duel(&Machine::new(), Opponent::Friend)
        .enter("")
        .sees("Player 1 has a random number")
        .sees_no(&secret);
}

#[test]
fn a_duel_that_is_quit_or_declined_before_a_pitch_is_neither_counted_nor_offered() {
    for lines in ["q/y", "123/q/y"] {
        let machine = Machine::new();
        duel(&machine, Opponent::Novice)
            .enter(lines)
            .is_at(VERSUS_MENU)
            .sees("not counted")
            .sees_no("Review")
            .sees_no("lost");
        assert_eq!((machine.records().len(), machine.saved("games").len()), (0, 0));
    }
    let machine = Machine::new();
    duel(&machine, Opponent::Novice).enter("123");
    let mut script =
        machine.launch(FrontEnd::Plain, 2, Start::Versus(GameKind::Baseball, Opponent::Novice));
    assert!(script.answer("q").contains("not be counted"));
    assert!(script.answer("y").ends_with("Option (1-7): ") && machine.records().is_empty());
}

#[test]
fn a_lost_match_says_whose_number_who_loses_and_the_players_score_first() {
    let mut player = duel(&Machine::new(), Opponent::Perfect);
    for line in ["123", "567", "568", "569", "576", "578", "579"] {
        if player.app.is_playing() {
            player.enter(line);
        }
    }
    player
        .is_at(LOSS)
        .choose("Review")
        .sees("The computer found your number in")
        .sees("184. It was the computer's");

    let mut friends = Machine::new().start(Start::Versus(GameKind::Pairs, Opponent::Friend));
    friends.enter("1 1/1 2/1 3/q").sees("quitting now means that Player 1 wins");

    let (_, told) = picking_in_order(Opponent::Perfect);
    assert!(told.contains("You lose. 0 pairs to 8."), "{told}");
}

#[test]
fn a_rematch_at_the_menu_asks_about_an_unfinished_match() {
    let mut player = player();
    player
        .choose("Versus")
        .choose("Friend")
        .enter("1 1")
        .quit()
        .choose("Menu")
        .choose("Friend")
        .enter("1 1");
    player
        .send(Input::Back)
        .choose("Rematch")
        .is_at(RESUME_IT)
        .choose("No")
        .sees("Player 2's turn");
}

#[test]
fn friends_in_a_duel_keep_notes_of_their_own_through_a_restart() {
    let machine = Machine::new();
    machine.player(1).enter("b/v/1/123/456/789/x 1/012/x 789 @2/345/m 4").sees("(4)").sees("-1-");
    let mut player = machine.player(2);
    player.enter("b/c").sees("Player 2's turn").sees("-1-").enter("678");
    player.sees("Player 1's turn").sees_no("-1-").sees("2nd").sees("-7--8--9-");
}

#[test]
fn a_duel_has_lamps_on_the_narrowest_screen() {
    let mut player = player();
    player.enter("b/v/1/123/456/465").resize(32, 24).sees("465  SBB");
    assert_eq!(player.roles(Role::Ball), ["B", "B"]);
}

#[test]
fn a_match_that_ends_early_says_why_whoever_wins() {
    for (lines, headline, reason) in [
        ("1 1/1 2/1 1/1 2", "Player 1 wins", "Player 2 used a piece's last trial"),
        ("1 1/1 2/1 3/q/y", "Player 1 wins", "Player 2 gave up"),
        ("1 1/q/y", "Player 2 wins", "Player 1 gave up"),
    ] {
        let mut player = player();
        player.set("Maximum trials", "2").choose("Versus").choose("Friend").enter(lines);
        player.sees(headline).sees(reason);
        assert!(matches!(&player.scene().head[0], Block::Headline(it) if !it.is_told_by_figures));
    }
}

#[test]
fn the_line_that_names_the_computers_pick_outlasts_a_tap_and_a_reload() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("v/2/1 1/1 2").wait(2).sees("Computer: Row").enter("3 3");
    player.sees("Computer: Row").sees("It is the computer's turn");
    machine.player(2).enter("c").sees("Computer: Row");
}

#[test]
fn a_match_that_is_quit_or_declined_when_only_the_other_side_has_moved_is_not_counted() {
    for first in ["v/2/1 1", "b/v/2/123/567"] {
        let machine = Machine::new();
        let mut player = machine.player(1);
        // The computer starts a rematch.
        let rematch = if first.starts_with('b') { "a/123" } else { "a" };
        player.enter(first).quit().enter(rematch).wait(2).quit().sees("not counted");
        player.enter(rematch).wait(2).send(Input::Back).sees("under way").choose("Novice");
        player.is_at(RESUME_IT).sees_no("loss").choose("No");
        assert_eq!(machine.records().len(), 1);
    }
}

#[test]
fn a_match_between_friends_can_be_kept_as_soon_as_either_has_moved() {
    for (game, moves) in [(GameKind::Pairs, "1 4/1 5/1 1/1 2"), (GameKind::Baseball, "123/456/789")]
    {
        let mut player = Machine::new().start(Start::Versus(game, Opponent::Friend));
        player.enter(moves).enter("q").sees("quitting now means that Player 1 wins");
        player.choose("Keep for later").sees("under way");
    }
}

#[test]
fn the_review_of_a_duel_steps_through_both_players_and_lists_the_numbers_of_either() {
    let mut player = duel(&Machine::new(), Opponent::Friend);
    player.enter("123/456/789/132").quit().enter("r");
    player.enter("1").sees("Player 1, Inning 1").enter("2").sees("Player 2, Inning 1");
    player.enter("r 1 2").sees("Player 2").sees_no("Player 1");
}
