//! The settings menu of Match Pair, and its presets.

use matchpair_core::pairs::{Preset, Rules};

use super::setting::title_and_value;
use crate::blocks::Role;
use crate::host::{GameKind, RuleFlags};
use crate::parts::pairs::names::{preset_name, rules_name, spelt_out};
use crate::route::{Nav, PairsSetting, Route};
use crate::session::Session;
use crate::widgets::{Command, Item, Menu};
use crate::words::Words;

pub(crate) fn menu(session: &mut Session) -> Menu {
    let rules = session.settings.pairs;
    let entry = |setting| {
        let (title, value) = title_and_value(setting, rules);
        Item::new(title, Route::PairsSetting(setting)).detailed(value)
    };
    let entries = vec![
        entry(PairsSetting::Size),
        entry(PairsSetting::Trials),
        entry(PairsSetting::Letters),
        Item::new(say!(presets_title), Route::Presets)
            .detailed(preset_name(rules).unwrap_or(say!(preset_custom))),
        Item::new(say!(entry_return_to_main_menu), Nav::Back),
    ];
    Menu::new(say!(settings_title), entries, GameKind::Pairs, session)
}

pub(crate) fn presets(session: &mut Session) -> Menu {
    let entry = |preset: &Preset| {
        let rules @ Rules { size, trials, letters } = preset.rules();
        let change = RuleFlags {
            size: Some(size),
            trials: Some(trials),
            letters: Some(letters),
            ..RuleFlags::default()
        };
        let choose = Command::in_session(move |session| {
            session.change_settings(change);
            session.say(Role::Good, say!(preset_chosen, preset = rules_name(rules)));
            Nav::Back
        });
        Item::new(preset.words(), choose).detailed(spelt_out(rules))
    };
    let mut entries: Vec<_> = Preset::ALL.iter().map(entry).collect();
    entries.push(Item::new(say!(entry_return_to_settings), Nav::Back).into_main());
    Menu::new(say!(presets_title), entries, GameKind::Pairs, session).optional()
}
