//! Links between two machines that share nothing else.

use matchpair_core::{Dare, Extra, Finish, Link, Outcome};

use crate::harness::*;

const UNTIMED: &str = "b/2/6/9/3";

fn shared_link(player: &mut Player) -> String {
    let Some(Effect::Share(text)) = player.app.take_effect() else { panic!("{}", player.text()) };
    text.lines().last().unwrap().into()
}

fn following(link: &str, machine: &Machine) -> Player {
    machine.launch(browser(), 2, Start::Code(typing::link(link).unwrap()))
}

#[test]
fn a_challenge_says_so_and_is_answered_with_a_number_and_a_result() {
    let link = shared_link(Machine::new().page().enter("b/v/5/705"));
    let mut friend = following(&link, &Machine::new());
    friend.sees("A friend chose this number").enter("123/705").is_at(WIN);
    assert_eq!(friend.roles(Role::Main), ["[O] Send one back"]);
    let reply = shared_link(friend.choose("Send result"));
    following(&reply, &Machine::new()).sees("Your friend found the number").sees("2 innings");

    let one_back = shared_link(friend.enter("").choose("Send one back").enter("9182"));
    following(&one_back, &Machine::new()).sees("A friend chose").enter("9182").is_at(WIN);
}

#[test]
fn a_result_goes_there_and_back_in_both_games_and_a_lock() {
    let small_board = "2/1/2/5/1/1 1/1 2/1 1/2 1/1 2/2 2".to_owned();
    for (played, to_beat, answer, [ours, theirs]) in [
        (format!("{UNTIMED}/567/012/184"), "3 innings", "184", ["You beat", "did better"]),
        (small_board, "1 miss", "q/y", ["did better", "You beat"]),
        ("b/l/1/165".into(), "Solved", "165", ["did equally well", "the same as yours"]),
        ("b/l/1/h/165".into(), "Solved (with hints)", "165", ["You beat", "did better"]),
    ] {
        let sender = Machine::new();
        let link = shared_link(sender.page().enter(&played).choose("Share"));
        let mut friend = following(&link, &Machine::new());
        let is_lock = to_beat.starts_with("Solved");
        let stakes =
            if is_lock { "friend solved this".into() } else { format!("to beat: {to_beat}") };
        friend.sees(&stakes).sees_no("184").sees_no("165");
        let reply =
            shared_link(friend.enter(answer).sees(ours).sees(to_beat).choose("Send result"));
        following(&reply, &sender).sees(theirs).sees(to_beat);
    }
}

#[test]
fn what_there_is_to_beat_outlasts_the_run() {
    let link = shared_link(Machine::new().page().enter(UNTIMED).enter("567/184/s"));
    let machine = Machine::new();
    following(&link, &machine).enter("012");
    let mut friend = machine.page();
    friend.enter("b/c").sees("to beat: 2 innings").enter("345/184");
    assert_eq!(friend.figures(), ["You 3 innings", "Friend 2 innings"]);
}

#[test]
fn a_game_that_both_have_played_is_compared_at_once() {
    let machine = Machine::new();
    machine.page().enter(UNTIMED).enter("184");
    let senders = Machine::new();
    let link = shared_link(senders.page().enter(UNTIMED).enter("567/184/s"));
    let reply = shared_link(following(&link, &machine).sees("You beat").choose("Send result"));
    following(&reply, &senders).sees("Your friend did better").choose("Play it").is_at(SCOREBOARD);
}

#[test]
fn a_damaged_or_impossible_extra_part_is_ignored_with_a_notice() {
    let link = shared_link(Machine::new().page().enter(UNTIMED).enter("567/184/s"));
    let no_pitch = Finish { outcome: Outcome::Won, score: 0, assisted: false, replay: false };
    let forged =
        Link { extra: Extra::Dare(Dare::Played(no_pitch)), ..typing::link(&link).unwrap() };
    for link in [
        link.replace("-W2-", "-W1-"),
        link.replace("-W2-", "-W2:"),
        link[..link.len() - 2].into(),
        forged.to_string(),
    ] {
        following(&link, &Machine::new())
            .sees("was damaged")
            .sees_no("to beat")
            .enter("184")
            .is_at(WIN);
    }
}

#[test]
fn the_console_takes_a_link_wherever_it_takes_a_code_and_gives_one_back() {
    let sender = Machine::new();
    let link = shared_link(sender.page().enter(UNTIMED).enter("567/184/s"));
    let mut friend = Machine::new().launch(FrontEnd::Plain, 2, Start::Menu(GameKind::Pairs));
    friend.enter("3/5").app.take_announcement();
    let opened = friend.send(Input::Line(format!("({link}).").as_bytes())).app.take_announcement();
    assert!(opened.contains("to beat: 2 innings"), "{opened}");
    assert!(friend.answer("184").contains("You beat your friend!"));
    let shared = friend.answer("s");
    let reply = shared.lines().find(|line| line.starts_with("Game code: ")).unwrap();
    sender.player(3).enter("3/5").enter(reply).sees("Your friend did better");
}

#[test]
fn a_sound_link_is_read_up_to_its_check_whatever_follows() {
    for code in ["B000-37G7-GMV6", "B000-37G7-GMV6-W4-FF82", "B000-37G7-GMV6-T10HR-W4-2F06"] {
        let sound = typing::link(code).unwrap();
        assert_eq!(sound.to_string(), code);
        for end in
            ["", "?utm_source=x", "%20", "”", "에서", " please", " ok: bye", "&a=b-c", "#top"]
        {
            for start in ["https://example.org/#", "https://example.org/%23", "“", "Game code: "]
            {
                let text = format!("{start}{code}{end}");
                assert_eq!(typing::link(&text), Ok(sound), "{text}");
            }
        }
    }
    assert_eq!(
        typing::link("#B000-37G7-GMV6-W4-FF82please"),
        typing::link("B000-37G7-GMV6-W4-FF82")
    );
}

#[test]
fn the_verdict_on_a_reply_is_between_this_device_and_its_sender_whoever_else_has_that_result() {
    let reader = Machine::new();
    following("K000-127R-6QX8", &reader).quit();
    let mut reading = following("K000-127R-6QX8-W1-L1-70B9", &reader);
    reading.sees("Your friend did better").sees("was answering: Lost");
    assert_eq!(reading.figures(), ["You Gave up", "Friend Solved"]);
}

#[test]
fn a_reply_that_is_sent_on_gives_its_senders_result_to_beat() {
    let [a, b, third] = [(); 3].map(|()| Machine::new());
    let link = shared_link(a.page().enter(UNTIMED).enter("012/345/567/184/s"));
    let reply = shared_link(following(&link, &b).enter("012/345/567/678/789/184").choose("Send"));
    let mut first = following(&reply, &a);
    assert_eq!(first.sees("You beat").figures(), ["You 4 innings", "Friend 6 innings"]);

    let mut onlooker = following(&reply, &third);
    assert_eq!(onlooker.sees("was answering: 4 innings").figures(), ["Friend 6 innings"]);
    assert_eq!(onlooker.roles(Role::Main), ["[P] Play it"]);
    onlooker.enter("p").sees("to beat: 6 innings").enter("012/345/567/678/184").sees("You beat");
    following(&reply, &third).sees("You beat");
}

#[test]
fn the_result_of_a_friends_number_can_be_sent_after_leaving_it() {
    let (machine, link) = (Machine::new(), shared_link(Machine::new().page().enter("b/v/5/705")));
    following(&link, &machine).enter("123/705").choose("Menu").sees("Your result");
    let mut later = machine.page();
    let reply = shared_link(later.enter("b").click("[F]", false).is_at(WIN).choose("Send result"));
    assert!(reply.contains("-W2-C-"), "{reply}");
    assert_eq!(shared_link(following(&link, &machine).choose("Send result")), reply);
    following(&reply, &machine).sees("the same as yours");
    machine.page().enter("b/l/1/165").choose("Menu").enter("").sees_no("Your result");
}

#[test]
fn a_rungs_link_is_named_for_it_and_is_a_replay_for_whoever_played_it() {
    let (climber, friend) = (Machine::new(), Machine::new());
    let link = shared_link(climber.page().enter("l/1/1 1").quit().choose("Share"));
    let win = winning_lines(typing::link(&link).unwrap().code);
    let mut guest = following(&link, &friend);
    let reply = shared_link(guest.sees("Match Pair: Rung 1").enter(&win).choose("Send result"));

    let mut back = following(&reply, &climber);
    back.sees("Match Pair: Rung 1").sees("Gave up").sees("1 miss").choose("Play it");
    back.sees("Rung 1, Replay").enter(&win).sees("Your rung is still 1").sees("Friend");
    climber.play(typing::link(&link).unwrap().code).sees("Rung 1, Replay");
    assert_eq!(climber.records().iter().filter(|record| record["replay"].is_null()).count(), 1);
}

#[test]
fn a_dailys_link_is_named_for_its_day_on_a_later_one() {
    let (sender, friend) = (Machine::new(), Machine::new());
    let link = shared_link(sender.page().enter("b/d/012").quit().choose("Share"));
    [&sender, &friend].iter().for_each(|machine| machine.today.set(march(16)));
    let reply =
        shared_link(following(&link, &friend).sees("Daily 2027-03-15").quit().choose("Send"));
    following(&reply, &sender).sees("Number Baseball: Daily 2027-03-15");
}

#[test]
fn a_link_that_this_device_made_names_no_friend() {
    let machine = Machine::new();
    let reply = shared_link(following("B000-45HA-BVYF-W4-48F0", &machine).enter("567/184/s"));
    let replay = shared_link(following("B000-45HA-BVYF", &machine).enter("184/s"));
    for link in [reply, replay] {
        let mut player = following(&link, &machine);
        player.sees("This link's result is the same as yours.").sees_no("riend");
        assert!(!player.app.take_announcement().contains("riend"));
        player.enter("p").is_at(SCOREBOARD).sees_no("riend");
    }
}

#[test]
fn a_chosen_number_is_left_out_of_wins_bests_and_skill() {
    let machine = Machine::new();
    following("B000-45HA-BVYF-C-A732", &machine)
        .enter("184")
        .wait(1)
        .enter("t/a")
        .sees("no games yet");
    following("B000-45HA-BVYF-C-A732", &machine).sees("You have played this one.");
}

#[test]
fn a_hint_warns_in_a_game_with_a_result_to_beat() {
    following("B000-45HA-BVYF-W4-48F0", &Machine::new())
        .click("[H] Hint (ranks lower)", false)
        .sees("ranks below any win without one");
}
