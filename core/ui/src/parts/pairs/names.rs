//! What a set of rules is called.

use matchpair_core::pairs::{Preset, Rules};

use crate::words::Words;

/// The preset's name, or else the rules themselves.
pub(crate) fn rules_name(rules: Rules) -> String {
    preset_name(rules).unwrap_or_else(|| spelt_out(rules))
}

pub(crate) fn preset_name(rules: Rules) -> Option<String> {
    Preset::ALL.iter().find(|preset| preset.rules() == rules).map(|preset| preset.words())
}

/// `8x8, A-F, 5 trials`.
pub(crate) fn spelt_out(rules: Rules) -> String {
    say!(pairs_rules, size = rules.size, letters = rules.letters, trials = rules.trials)
}
