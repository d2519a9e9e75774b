//! How screens are laid out in a terminal's window.

use std::collections::BTreeSet;

use matchpair_ui::blocks::Patch;
use unicode_width::UnicodeWidthStr;

use crate::golden::{entry, sampled_screens, screens, visit};
use crate::harness::*;

fn in_english(lines: &str) -> Player {
    visit(FrontEnd::FullScreen, Language::ENGLISH, lines)
}

/// Every screen but the one that only a browser has.
fn console_screens() -> impl Iterator<Item = (&'static str, &'static str)> {
    screens().filter(|(name, _)| *name != "goodbye")
}

/// The line and the column of each span that `is_wanted`, with its width.
fn places(player: &Player, is_wanted: impl Fn(&Span) -> bool) -> Vec<[usize; 3]> {
    let mut found = Vec::new();
    for (line, spans) in player.view().lines.iter().enumerate() {
        let mut column = 0;
        for span in &spans.spans {
            found.extend(is_wanted(span).then_some([line, column, span.text.width()]));
            column += span.text.width();
        }
    }
    found
}

fn selected(player: &Player) -> Option<Span> {
    player.spans().into_iter().rfind(|span| span.selected && !span.text.trim().is_empty())
}

#[test]
fn each_kind_of_block_at_80x24() {
    let screen = |(name, lines)| {
        entry(name, in_english(lines).in_colour(80, 24).text().trim_start_matches('\n'))
    };
    insta::assert_snapshot!(String::from_iter(sampled_screens().map(screen)));
}

#[test]
fn every_screen_fits_its_window_with_its_prompt_and_keys_in_every_language() {
    for (language, (name, lines)) in
        Language::all().flat_map(|it| console_screens().map(move |screen| (it, screen)))
    {
        let mut player = visit(FrontEnd::FullScreen, language, lines);
        for (width, height) in [(32, 12), (50, 20), (80, 24), (120, 30), (200, 60)] {
            let view = player.in_colour(width, height).view();
            let text = view.text();
            let fits = view.lines.len() <= height && text.lines().all(|line| line.width() <= width);
            assert!(fits && view.caret().is_some(), "{name} at {width}x{height}:\n{text}");
            assert!(
                height < 24 || view.lines.iter().any(|line| line.part == Part::Keys),
                "{name}:\n{text}"
            );
        }
    }
}

#[test]
fn the_board_is_as_large_as_fits_with_its_status_and_prompt_beside_it() {
    for (width, height, least) in [(80, 24, 16), (120, 30, 24)] {
        let mut player = player();
        let pieces =
            places(player.start_game().in_colour(width, height), |span| span.role == Role::Piece);
        let ([top, ..], [bottom, right, _]) = (pieces[0], pieces[pieces.len() - 1]);
        assert!(bottom + 1 - top >= least);
        let (line, column) = player.view().caret().unwrap();
        assert!(line < bottom && column > right);
        assert!(places(&player, |span| span.text.starts_with("Pairs left"))[0][1] > right);
    }
}

#[test]
fn a_result_keeps_the_layout_of_its_game() {
    let is_first_label = |span: &Span| span.text.trim() == "1" && span.patch == Patch::None;
    for (width, height) in [(80, 24), (120, 30)] {
        for (game, end) in
            [("1", "1 1/q/y"), ("b/3/567", "184"), ("b/l/1", "q/y"), ("b/v/3/123/567", "184")]
        {
            let mut player = player();
            let corners = |player: &Player| {
                let tile = places(player, |span| span.patch != Patch::None && span.text.len() > 2);
                (
                    places(player, is_first_label)[0],
                    tile.into_iter().min_by_key(|it| (it[1], it[0])),
                )
            };
            let playing = corners(player.in_colour(width, height).enter(game));
            assert_eq!(corners(player.enter(end).sees("Next:")), playing, "{game}");
        }
    }
}

#[test]
fn the_largest_board_and_the_longest_game_fit_80x24_and_play_at_32x12() {
    let mut pairs = player();
    pairs.set("Board size", "16").start_game().in_colour(80, 24).sees("16 |").sees_no("PgDn");
    let mut baseball = player();
    baseball.baseball_with(&["Easy", "Four digits"]).start_game().enter("0123/g");
    baseball.in_colour(80, 24).sees("20").sees("4th").sees_no("PgDn");

    baseball.in_colour(32, 12).enter("4567").sees(" 4  5  6  7 ").sees("inning 3/21");
    player().in_colour(32, 12).start_game().enter("8 8").sees(" 8 | 5 ").sees("Row (1-8):");
}

#[test]
fn nothing_on_a_tile_is_told_by_colour_alone() {
    let mut player = player();
    player
        .in_colour(80, 24)
        .start_baseball()
        .enter("148/x8/m1")
        .sees("(1)    4    -8-   S   B   B");
    player.quit().enter("/4").start_game().send(Input::Arrow(Direction::Down)).sees(">5<");
    player.enter("1 1").sees("[D]").enter("h/h").sees("*5*");
}

#[test]
fn without_colour_the_board_is_the_plain_consoles_and_nothing_is_a_patch() {
    for (_, lines) in console_screens() {
        assert!(
            places(in_english(lines).resize(120, 30), |span| span.patch != Patch::None).is_empty(),
            "{lines}"
        );
    }
    player().resize(120, 30).start_game().enter("1 1").sees(" 1 |[A] 5  5  5  5  5  5  5 |");
}

#[test]
fn the_numbered_menu_comes_first_with_its_cards_beside_it_or_under_it() {
    let mut player = player();
    let place = |player: &Player, text: &str| places(player, |span| span.text == text)[0];
    let [start, baseball] = ["[1] Start Game", "[B] Number Baseball"];
    player.in_colour(80, 24);
    assert_eq!(place(&player, start)[0], place(&player, baseball)[0]);
    assert!(place(&player, start)[1] < place(&player, baseball)[1]);
    player.in_colour(50, 40);
    assert!(place(&player, start)[0] < place(&player, baseball)[0]);
}

#[test]
fn the_arrows_follow_the_screen() {
    use Direction::*;
    let mut player = player();
    player.in_colour(80, 24);
    let mut after = |direction| selected(player.send(Input::Arrow(direction))).unwrap().text;
    let visited = [Down, Right, Down, Left, Down, Down, Down, Down, Right].map(&mut after);
    let keys = visited.each_ref().map(|text| text.split(' ').next().unwrap());
    assert_eq!(keys, ["[1]", "[B]", "[L]", "[2]", "[3]", "[4]", "[5]", "[?]", "[G]"]);
}

#[test]
fn the_arrows_reach_all_that_the_mouse_does() {
    use Direction::*;
    // On the screens of a setting, the arrows turn the dials instead.
    let has_dials = |lines: &str| ["2/1/3x3", "2/2", "2/3"].contains(&lines.trim());
    for (name, lines) in console_screens().filter(|(_, lines)| !has_dials(lines)) {
        let mut player = in_english(lines);
        let spans = player.in_colour(80, 24).spans().into_iter();
        let clickable = spans.filter(|span| !span.is_for_pointing()).filter_map(|span| span.action);
        let mut unreached = BTreeSet::from_iter(clickable.map(|action| format!("{action:?}")));
        let first = (0..30).find_map(|_| selected(player.send(Input::Arrow(Down))));
        let mut reached = Vec::from_iter(first.and_then(|span| span.action));
        unreached.remove(&format!("{:?}", reached[0]));
        while let Some(from) = reached.pop().filter(|_| !unreached.is_empty()) {
            for direction in [Up, Down, Left, Right] {
                // An arrow scrolls to the end before it leaves what scrolls.
                let to_the_end = Input::Scroll(if direction == Down { isize::MAX } else { 0 });
                player
                    .send(Input::Point(from.clone()))
                    .send(to_the_end)
                    .send(Input::Arrow(direction));
                let to = selected(&player).and_then(|span| span.action);
                reached.extend(to.filter(|to| unreached.remove(&format!("{to:?}"))));
            }
        }
        assert_eq!(unreached, BTreeSet::new(), "{name}");
    }
}

#[test]
fn a_small_window_keeps_the_dailies_in_view_and_gives_four_digits_their_tiles() {
    let mut player = player();
    player.in_colour(60, 20).sees("[DM]").enter("b").sees("[DM]");
    player.enter("l/5").sees("0  1  4  3");
}

#[test]
fn a_table_is_never_parted_from_its_headings() {
    let machine = with_version_1();
    let is_a_row = |line: &str| line.split_whitespace().all(|it| it.parse::<u8>().is_ok());
    let mut rows_seen = 0;
    for height in 12..20 {
        let mut player = machine.player(1);
        player.in_colour(60, height).enter("t/a");
        for _ in 0..12 {
            let text = player.send(Input::Scroll(1)).text();
            let lines = Vec::from_iter(text.lines().map(str::trim));
            for pair in lines.windows(2) {
                let [is_row, has_row_under] =
                    [0, 1].map(|it| !pair[it].is_empty() && is_a_row(pair[it]));
                assert_eq!(pair[0].ends_with("Wins"), has_row_under && !is_row, "{text}");
                rows_seen += usize::from(has_row_under);
            }
        }
    }
    assert!(rows_seen > 0);
}
