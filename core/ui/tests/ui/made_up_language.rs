//! Plays the games in a made-up language, in which each English letter is a double-width syllable.
//! Any English that is left did not come from the catalogue.

use matchpair_ui::words::Language;
use matchpair_ui::{FrontEnd, Input};
use unicode_width::UnicodeWidthStr;

use crate::golden::screens;
use crate::harness::{Player, browser, with_version_1};

const ADDRESS: &str = "https://example.org/";
/// Lines that are refused at most prompts, each for its own reason. None has two letters in a row.
const WRONG_LINES: [&str; 8] = ["99", "1 99", "112", "1a3", "123=1 2", "h", "u", "한"];

/// It takes the place of Korean, on this thread.
fn made_up() -> Language {
    let (edition, english) =
        include_str!(concat!(env!("OUT_DIR"), "/en.txt")).split_once('\n').unwrap();
    let mut is_in_key = false;
    let syllable = |letter: char| {
        is_in_key = letter == '|' || (is_in_key && letter != '=');
        if letter.is_ascii_alphabetic() && !is_in_key {
            char::from_u32(u32::from('가') + 28 * u32::from(letter)).unwrap()
        } else {
            letter
        }
    };
    let language = Language::of_locale("ko").unwrap();
    assert!(
        language.load(format!("{edition}\n{}", String::from_iter(english.chars().map(syllable))))
    );
    language
}

/// A player whose every screen is checked.
struct Reader {
    player: Player,
    width: usize,
}

impl Reader {
    fn new(front_end: FrontEnd, width: usize) -> Self {
        let player = with_version_1().speaking(made_up(), front_end);
        let mut reader = Self { player, width };
        reader.send(Input::Resize(width));
        reader
    }

    /// Checks all that is then shown, named for a screen reader, or announced.
    fn send(&mut self, input: Input) {
        // A random tap may choose another language.
        if self.player.send(input).app.language() != made_up() {
            self.player.send(Input::Language(made_up())).app.take_announcement();
        }
        let view = self.player.view();
        // An export is the same in every language.
        if view.text().contains(r#"{"format":"matchpair""#) {
            return;
        }
        let (shown, spans) = (view.text(), self.player.spans());
        let names = Vec::from_iter(spans.into_iter().filter_map(|span| span.name)).join("\n");
        for text in [&shown, &names, &self.player.app.take_announcement()] {
            assert_eq!(english_in(text), None, "in\n{text}");
        }
        let width = self.width;
        for line in shown.lines().filter(|line| !line.starts_with(ADDRESS)) {
            assert!(line.width() <= width, "wider than {width}:\n{shown}");
        }
    }
}

/// The first word that has two Latin letters in a row, and is no link, code, licence or language.
fn english_in(text: &str) -> Option<&str> {
    let is_code = |word: &str| word.trim_end_matches('.').parse::<matchpair_core::Link>().is_ok();
    let has_latin =
        |word: &str| word.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic));
    text.split_whitespace().find(|&word| {
        has_latin(word)
            && !is_code(word)
            && !word.starts_with(ADDRESS)
            // A refusal quotes this word, which the player typed.
            && !word.contains("corect")
            && !["MIT", "English", "[DL]", "[DB]", "[DM]"].contains(&word)
    })
}

#[test]
fn the_check_finds_english() {
    assert_eq!(english_in("가 [H] 1S2B M8YG-AQG7-GMVK Hint"), Some("Hint"));
}

#[test]
fn every_screen_and_its_refusals_fit_with_no_english() {
    for (front_end, width) in [(browser(), 32), (browser(), 80), (FrontEnd::Plain, 80)] {
        for (_, lines) in screens() {
            let mut reader = Reader::new(front_end.clone(), width);
            for line in lines.split_terminator('/') {
                reader.send(Input::Line(line.as_bytes()));
            }
            reader.send(Input::Tick);
            reader.send(Input::Touch(true));
            for line in WRONG_LINES {
                reader.send(Input::Line(line.as_bytes()));
            }
        }
    }
}

#[test]
fn so_does_whatever_random_taps_lead_to() {
    for width in [32, 80] {
        let (mut reader, mut chance) = (Reader::new(browser(), width), 1usize);
        for _ in 0..1500 {
            chance = (chance * 75 + 74) % 65537;
            let actions: Vec<_> =
                reader.player.spans().into_iter().filter_map(|span| span.action).collect();
            let pitch = format!("{:03}", chance % 1000);
            reader.send(match actions.get(chance % (2 * actions.len() + 1)) {
                Some(action) => Input::Click { action: action.clone(), double: false },
                None => Input::Line(pitch.as_bytes()),
            });
        }
    }
}
