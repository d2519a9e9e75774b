//! Opening screens again, as the browser's Forward button and a reload do.

use crate::golden::screens;
use crate::harness::*;

/// The screen less its message, which tells of the latest input.
fn without_message(player: &mut Player) -> Vec<String> {
    let view = player.send(Input::Tick).view();
    view.lines.iter().filter(|line| line.part != Part::Message).map(|line| line.to_text()).collect()
}

#[test]
fn every_screen_comes_back_after_a_reload_and_nothing_is_played_or_shared_on_the_way() {
    // These lead to the game beneath them, and to the Main Menu.
    let passing = ["resume", "pause", "goodbye"];
    for (name, lines) in screens().filter(|(name, _)| !passing.contains(name)) {
        let machine = with_version_1();
        let mut player = machine.page();
        lines.split_terminator('/').for_each(|line| _ = player.enter(line));
        let (shown, bookmarks) = (without_message(&mut player), player.app.bookmarks());
        assert_eq!(bookmarks.len(), player.app.depth() + 1, "{name}");
        let (records, games) = (machine.records(), machine.saved("games").len());

        let mut reloaded = machine.launch(browser(), 2, Start::LastPlayed);
        reloaded.reopen(&bookmarks);
        assert_eq!(
            (reloaded.app.take_effect(), reloaded.app.bookmarks()),
            (None, bookmarks),
            "{name}"
        );
        assert_eq!(without_message(&mut reloaded), shown, "{name}");
        assert_eq!((machine.records(), machine.saved("games").len()), (records, games), "{name}");
    }
}

#[test]
fn a_game_that_has_since_ended_comes_back_as_its_result() {
    let mut player = Machine::new().page();
    let [at_help, in_game] =
        ["b/l/1/?", ""].map(|lines| player.enter(lines).app.bookmarks().join("\n"));
    player.enter("165/menu").send(Input::Reopen(&in_game)).is_at(WIN);
    player.send(Input::Reopen(&at_help)).is_at(WIN).sees("cannot be opened again");
    player.send(Input::Back).sees("*** Locks ***");
}

#[test]
fn a_bookmark_that_leads_nowhere_stops_at_the_screen_before() {
    for bookmark in
        ["", "nonsense", "line 99", "lobby pairs", "calendar ladder", "game B000-37G7-GMV6 1"]
    {
        let mut player = Machine::new().page();
        player.send(Input::Reopen(&format!("menu Pairs\n{bookmark}\nline 2")));
        player.is_at(MAIN_MENU).sees("cannot be opened again");
        player.send(Input::Reopen(bookmark)).is_at(MAIN_MENU);
    }
}

#[test]
fn the_link_to_a_number_for_a_friend_comes_back_after_a_reload() {
    let mut first = Machine::new().page();
    let bookmarks = first.enter("b/v/5/705").sees("-C-").app.bookmarks().join("\n");
    let mut second = Machine::new().launch(browser(), 2, Start::LastPlayed);
    assert_eq!(second.send(Input::Reopen(&bookmarks)).text(), first.text());
}

#[test]
fn a_result_returns_to_the_calendar_that_it_was_opened_from() {
    let mut player = Machine::new().page();
    player.enter("b/k");
    for day in ["10", "11", "12"] {
        player.enter(day).quit().choose("Calendar").sees("March 2027");
    }
    player.send(Input::Back).is_at(BASEBALL_MENU);
}
