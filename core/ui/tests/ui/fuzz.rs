//! Random input to every parser and to the whole machine. `scripts/fuzz` runs these for longer.

use matchpair::terminal::window::Window;
use matchpair_core::baseball::Length;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::clues::spelt;
use crate::harness::*;

#[derive(Clone, Debug)]
enum Step {
    Line(String),
    Send(Input<'static>),
    Click(Index, bool),
    Resize(usize, usize),
    Wait(u64),
    /// Moves the wall clock by so many hours, forward or back.
    SetClock(i64),
    Restart,
}

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        "[-0-9 ,x=SBa-f().#:]{0,16}",
        "[0-9]{3,4}=[0-4]S[0-4]B",
        "((clue 1: |#|2\\. |6 8 2 |614 |one |both |all |other |is |not |right |wrong |place |of |but |\n|é)){1,9}",
        "[0-9A-Z]{12}",
        "(?s).{0,12}"
    ]
}

fn step() -> impl Strategy<Value = Step> {
    use Direction::*;
    let keys = vec![
        Input::Enter,
        Input::Backspace,
        Input::Escape,
        Input::Paste("682 1S0B\nq\ny\n614 one is"),
        Input::Cover,
        Input::Leave,
        Input::Look,
        Input::Back,
        Input::Touch(true),
        Input::Touch(false),
        Input::Function(1),
        Input::Function(2),
        Input::Scroll(isize::MAX),
        Input::Scroll(isize::MIN),
        Input::Import(VERSION_1),
        Input::Open(Start::Daily(DailyKind::Baseball, None)),
        Input::Open(Start::Menu(GameKind::Pairs)),
        Input::Reopen("menu Baseball\nlobby lock\npuzzle 682=1S0B 614=0S1B"),
    ];
    let size = prop_oneof![(0..100usize, 0..30usize), (32..100usize, 12..30usize), Just((80, 24))];
    prop_oneof![
        20 => "[1-9]|[1-4] [1-4]|[0-9]{3,4}|[ynynhwqrstabpcdvvuzllkgemof?]|[xm][0-9]|16|1s|0s1b|".prop_map(Step::Line),
        2 => text().prop_map(Step::Line),
        10 => any::<(Index, bool)>().prop_map(|(index, double)| Step::Click(index, double)),
        3 => select(keys).prop_map(Step::Send),
        3 => select(vec![Up, Down, Left, Right]).prop_map(|to| Step::Send(Input::Arrow(to))),
        1 => any::<char>().prop_map(|c| Step::Send(Input::Char(c))),
        1 => size.prop_map(|(width, height)| Step::Resize(width, height)),
        1 => (0..40_000u64).prop_map(Step::Wait),
        1 => (-72..72i64).prop_map(Step::SetClock),
        1 => Just(Step::Restart),
    ]
}

fn columns(line: &str) -> usize {
    line.chars().filter_map(unicode_width::UnicodeWidthChar::width).sum()
}

fn check_view(player: &Player, (width, height): (usize, usize)) {
    let view = player.view();
    let text = view.text();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    assert!(view.lines.len() <= height, "taller than {height}:\n{text}");
    assert!(text.lines().all(|line| columns(line) <= width.max(1)), "wider than {width}:\n{text}");
    assert!(view.caret().is_none_or(|(line, column)| line < height && column <= width));
    assert!(!text.contains("damaged"), "{text}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_inputs_leave_a_valid_state(
        front_end in select(vec![FrontEnd::Plain, FrontEnd::FullScreen, browser()]),
        seed: u32,
        is_touch: bool,
        has_tiles: bool,
        steps in prop::collection::vec(step(), 0..150),
    ) {
        let machine = Machine::new();
        let launch = |run| {
            let mut player = machine.launch(front_end.clone(), u64::from(seed) + run, Start::Menu(GameKind::Pairs));
            player.send(Input::Touch(is_touch));
            player
        };
        let (mut player, mut size) = (launch(0), (80, usize::MAX));
        for (run, step) in (1..).zip(steps) {
            match step {
                Step::Line(line) => drop(player.send(Input::Line(line.as_bytes()))),
                Step::Resize(width, height) => {
                    player.window.get_or_insert_with(|| Window::new(has_tiles));
                    player.resize(width, height);
                    size = (width, height);
                }
                Step::Send(input) => drop(player.send(input)),
                Step::Click(index, double) => {
                    let actions: Vec<_> = player.spans().into_iter().filter_map(|s| s.action).collect();
                    if !actions.is_empty() {
                        player.send(Input::Click { action: index.get(&actions).clone(), double });
                    }
                }
                Step::Wait(ms) => player.now += Duration::from_millis(ms),
                Step::SetClock(hours) => machine.shift_clock(hours * 3_600_000),
                Step::Restart => (player, size) = (launch(run), (80, usize::MAX)),
            }
            check_view(&player, size);
            let printed = player.app.take_announcement();
            let prompts = printed.is_empty() || printed.ends_with(": ") || player.app.has_exited();
            prop_assert!(front_end != FrontEnd::Plain || prompts, "{}", printed);
        }
        let (exported, elsewhere) = (machine.export(), Machine::new());
        elsewhere.import(&exported).unwrap();
        prop_assert_eq!(elsewhere.export(), exported);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_read_back_or_refused_in_printable_words(text in text()) {
        fn check<T: ToString + PartialEq>(text: &str, read: impl Fn(&str) -> Result<T, String>) {
            match read(text) {
                Ok(value) => assert!(read(&value.to_string()) == Ok(value)),
                Err(refusal) => assert!(!refusal.contains(char::is_control)),
            }
        }
        check(&text, typing::size);
        check(&text, typing::trials);
        check(&text, typing::letters);
        check(&text, typing::seed);
        check(&text, typing::innings);
        check(&text, typing::link);
        for &length in Length::ALL {
            check(&text, |text| typing::Reading::of(text, Some(length))?.clues().map(spelt));
        }
    }

    #[test]
    fn an_edited_file_is_refused_whole_or_loads_and_can_be_played(
        edits in prop::collection::vec((any::<Index>(), 0..3usize, "[0-9]{0,2}|[0-9]{19}|[-\\[\\]{}\":,.a-z]|null|."), 1..4),
    ) {
        let mut file = VERSION_1.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(file.len() - removed);
            file.splice(start..start + removed, inserted.bytes());
        }
        let (machine, file) = (Machine::new(), String::from_utf8_lossy(&file));
        if machine.import(&file).is_err() {
            prop_assert!(machine.snapshot().is_empty());
            return Ok(());
        }
        let once = machine.snapshot();
        machine.import(&file).unwrap();
        prop_assert_eq!(machine.snapshot(), once);
        let mut player = machine.player(1);
        for line in "t//r//s//3/4/3/5//8/1/y/q/y//b/t//s//3/y".split('/') {
            check_view(player.enter(line), (80, usize::MAX));
        }
    }
}
