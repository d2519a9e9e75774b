//! Match Pair's settings: the menu, a question for each value, and the presets.

use matchpair_core::GameRules;
use matchpair_core::pairs::Preset;

use super::help::Topic;
use super::{Nav, Screen, menu};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};
use crate::words::{pairs_rules, preset_name, rules_name};
use crate::{Keypad, Role, typing};

pub(super) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn page(&self, session: &Session, width: usize) -> Page {
        let mut entries = Setting::ALL.map(|one| (one.title(), one.value(session))).to_vec();
        entries.push(("Presets", preset_name(session.settings.pairs).unwrap_or("Custom").into()));
        entries.push(("Return to Main Menu", String::new()));
        menu::page("Settings", &entries, width)
    }

    fn submit(&mut self, line: &str, _: &mut Session) -> Nav {
        menu::choose(line, 5, Topic::Pairs, &mut |number| match number {
            1..=3 => Nav::push(Setting::ALL[number - 1]),
            4 => Nav::push(Presets),
            _ => Nav::Pop,
        })
    }
}

#[derive(Clone, Copy)]
enum Setting {
    Size,
    Trials,
    Letters,
}

impl Setting {
    const ALL: [Self; 3] = [Self::Size, Self::Trials, Self::Letters];

    fn title(self) -> &'static str {
        ["Board size", "Maximum trials", "Range of letters"][self as usize]
    }

    fn value(self, session: &Session) -> String {
        let rules = session.settings.pairs;
        match self {
            Self::Size => rules.size.to_string(),
            Self::Trials => rules.trials.to_string(),
            Self::Letters => rules.letters.to_string(),
        }
    }

    fn change(self, line: &str, session: &mut Session) -> Result<(), String> {
        match self {
            Self::Size => {
                let size = typing::size(line)?;
                session.change_settings(&|settings| settings.pairs.size = size);
            }
            Self::Trials => {
                let trials = typing::trials(line)?;
                session.change_settings(&|settings| settings.pairs.trials = trials);
                if trials.get() == 1 {
                    session.say(Role::Warning, "One trial is pure luck: the first miss loses.");
                }
            }
            Self::Letters => {
                let letters = typing::letters(line)?;
                session.change_settings(&|settings| settings.pairs.letters = letters);
            }
        }
        session.say(Role::Good, &format!("{} is now {}.", self.title(), self.value(session)));
        Ok(())
    }
}

impl Screen for Setting {
    fn page(&self, session: &Session, _: usize) -> Page {
        let (advice, keypad) = match self {
            Self::Size => {
                ("2 to 16 rows and columns, with an even number of pieces: 6 or 4x6.", Keypad::Text)
            }
            Self::Trials => {
                ("1 to 9. A piece that misses this many times loses the game.", Keypad::default())
            }
            Self::Letters => {
                ("Two or more letters of A to Z, like A-L. More are harder.", Keypad::Text)
            }
        };
        Page {
            body: vec![Line::text(advice), Line::blank()],
            prompt: format!("{} ({}): ", self.title(), self.value(session)),
            keys: vec![key("Enter", &format!("Keep {}", self.value(session)))],
            spoken: format!("{}. {advice}", self.title()),
            keypad,
            ..Page::titled(self.title())
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line {
            "" => Nav::Pop,
            "?" => Topic::Pairs.open(),
            _ => self.change(line, session).map_or_else(Nav::Refuse, |()| Nav::Pop),
        }
    }
}

struct Presets;

impl Screen for Presets {
    fn page(&self, _: &Session, width: usize) -> Page {
        let mut entries: Vec<_> =
            Preset::ALL.iter().map(|preset| (preset.name(), pairs_rules(preset.rules()))).collect();
        entries.push(("Return to Settings", String::new()));
        menu::page("Presets", &entries, width)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if line.is_empty() {
            return Nav::Pop;
        }
        menu::choose(line, Preset::ALL.len() + 1, Topic::Pairs, &mut |number| {
            if let Some(rules) = Preset::ALL.get(number - 1).map(|preset| preset.rules()) {
                session.change_settings(&|settings| settings.pairs = rules);
                session.say(
                    Role::Good,
                    &format!("Now playing {}.", rules_name(GameRules::Pairs(rules))),
                );
            }
            Nav::Pop
        })
    }
}
