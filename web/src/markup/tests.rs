use std::time::Duration;

use matchpair_core::Date;
use matchpair_ui::{App, Calendar, FrontEnd, Input, Setup};

use super::node::{Element, Node};
use super::{Markup, spans};

struct March;

impl Calendar for March {
    fn unix_ms(&self) -> u64 {
        1_805_112_000_000
    }

    fn today(&self) -> Date {
        "2027-03-15".parse().unwrap()
    }
}

/// The page after these `lines`, which are parted by `/`, with the sample data.
fn after(lines: &str, is_touch: bool) -> App {
    let front_end = FrontEnd::Browser { address: "https://example.org/".into() };
    let mut app = App::new(Setup::new(front_end, 1, Box::new(March)), Duration::ZERO);
    let sample = Input::Import(include_str!("../../../core/ui/tests/fixtures/version-1.json"));
    let lines = lines.split_terminator('/').map(|line| Input::Line(line.as_bytes()));
    for input in [Input::Touch(is_touch), sample].into_iter().chain(lines).chain([Input::Tick]) {
        app.handle(input, Duration::ZERO);
    }
    app
}

fn attribute<'a>(element: &'a Element, wanted: &str) -> &'a str {
    element.attributes.iter().find(|(name, _)| *name == wanted).map_or("", |(_, value)| value)
}

/// An element is written as `{class:contents}`, but for those that only hold text together.
fn outline(node: &Node) -> String {
    match node {
        Node::Text(text) => text.clone(),
        Node::Leaf(leaf) => outline(&spans::element(leaf).into()),
        Node::Element(element) => {
            let contents = String::from_iter(element.children.iter().map(outline));
            match attribute(element, "class") {
                "" | "line" | "space" | "middle" => contents,
                _ if contents.trim().is_empty() => String::new(),
                class => format!("{{{class}:{contents}}}"),
            }
        }
    }
}

fn drawn(app: &App) -> String {
    let pre = Markup::of(&app.showing().unwrap(), false).into_element();
    let facts = ["data-layout", "--across", "--down", "data-keypad", "data-notes"];
    let facts = facts.map(|name| attribute(&pre, name)).join(" ");
    format!("{}\n{}\n", facts.trim_end(), outline(&pre.into()))
}

#[test]
fn each_kind_of_block() {
    let screens = include_str!("../../../core/ui/tests/fixtures/screens.txt").lines();
    let screens = Vec::from_iter(screens.map(|screen| screen.split_once(':').unwrap()));
    let screen = |name| {
        let (_, lines) = screens.iter().find(|screen| screen.0 == name).unwrap();
        format!("======== {name}: {}", drawn(&after(lines, false)))
    };
    let names = include_str!("../../../core/ui/tests/fixtures/sampled-screens.txt").lines();
    insta::assert_snapshot!(String::from_iter(names.map(screen)));
}

#[test]
fn on_a_phone_the_whole_grid_and_the_keypad_take_turns() {
    for (game, way_back) in
        [("b/l/3", "Answer"), ("b/2/1/6/9/3/012", "Pitch"), ("b/v/3/123", "Pitch")]
    {
        let closed = drawn(&after(game, true));
        assert!(closed.contains(".......... usable") && !closed.contains("{notepad"), "{closed}");
        let open = drawn(&after(&format!("{game}/g"), true));
        assert!(open.contains("none usable") && open.matches("{note:").count() == 40, "{open}");
        assert!(open.contains("Clear") && open.contains(way_back), "{open}");
    }
}

#[test]
fn a_touch_screen_shows_a_prompt_only_for_typing_and_says_nothing_of_keys() {
    let by_keys = drawn(&after("", false));
    assert!(by_keys.contains("Option (1-5)") && by_keys.contains("B opens"));
    let mut app = after("", true);
    assert!(!drawn(&app).contains("Option (1-5)") && !drawn(&app).contains("B opens"));
    app.handle(Input::Char('5'), Duration::ZERO);
    assert!(drawn(&app).contains("Option (1-5): }5"));
    let question = drawn(&after("5", true));
    assert!(question.contains("Leave matchpair?") && !question.contains("(y/n)"));
}

#[test]
fn beside_a_keypad_a_hint_that_asks_first_has_no_warning_in_its_label() {
    let label = |is_touch| drawn(&after("3/5/B000-45HA-BVYF-W4-48F0/567", is_touch));
    assert!(label(true).contains("Hint}") && label(false).contains("Hint ("));
}
