//! The player's settings, as they are stored.

use matchpair_core::baseball::Digits;
use matchpair_core::pairs::{Letter, Letters, RulesError, Size, Trials};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_with::{serde_as, skip_serializing_none};

use super::fields::{Object, Whole, json};
use super::flaw::Problem;
use crate::host::RuleFlags;
use crate::model::Settings;
use crate::typing::{CLOCKS, LEVELS, by_keyword};
use crate::words::Language;

#[serde_as]
#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct StoredSettings {
    size: Option<String>,
    #[serde_as(as = "Option<Whole>")]
    trials: Option<u64>,
    letters: Option<String>,
    level: Option<String>,
    #[serde_as(as = "Option<Whole>")]
    digits: Option<u64>,
    clock: Option<String>,
    no_zero: Option<bool>,
    /// The language's tag. It is read apart, and never refused, as a later version may have more.
    #[serde(skip_deserializing)]
    language: Option<String>,
}

/// A setting that is absent has its default.
pub(super) fn read(raw: &RawValue) -> Result<Settings, Problem> {
    let object = Object::of(raw)?;
    let stored: StoredSettings = object.read()?;
    let size = checked("size", stored.size.as_deref(), read_size)?;
    let trials = checked("trials", stored.trials, |count| count.try_into().ok().map(Trials::new))?;
    let letters = checked("letters", stored.letters.as_deref(), read_letters)?;
    let digits = |count| Digits::ALL.iter().copied().find(|digits| digits.count() as u64 == count);
    let language = object.field::<String>("language").unwrap_or_default();
    Ok(Settings::default().with(RuleFlags {
        size: size.transpose().map_err(Problem::Rules)?,
        trials: trials.transpose().map_err(Problem::Rules)?,
        letters: letters.transpose().map_err(Problem::Rules)?,
        level: checked("level", stored.level, |word| by_keyword(LEVELS, &word))?,
        digits: checked("digits", stored.digits, digits)?,
        clock: checked("clock", stored.clock, |word| by_keyword(CLOCKS, &word))?,
        no_zero: stored.no_zero,
        language: language.as_deref().and_then(Language::of_locale),
    }))
}

pub(super) fn write(Settings { pairs, baseball, language }: Settings) -> String {
    json(&StoredSettings {
        size: Some(pairs.size.to_string()),
        trials: Some(pairs.trials.get().into()),
        letters: Some(pairs.letters.to_string()),
        level: keyword(LEVELS, baseball.level),
        digits: Some(baseball.digits.count() as u64),
        clock: keyword(CLOCKS, baseball.clock),
        no_zero: baseball.no_zero.then_some(true),
        language: language.map(|language| language.tag().into()),
    })
}

/// Converts the `value` of an optional field with `check`. If that fails, the error names the
/// `field`.
fn checked<T, V>(
    field: &str,
    value: Option<T>,
    check: impl FnOnce(T) -> Option<V>,
) -> Result<Option<V>, Problem> {
    value.map(|value| check(value).ok_or_else(|| Problem::wrong(field))).transpose()
}

fn read_size(text: &str) -> Option<Result<Size, RulesError>> {
    let (rows, columns) = text.split_once('x')?;
    Some(Size::new(rows.parse().ok()?, columns.parse().ok()?))
}

fn read_letters(text: &str) -> Option<Result<Letters, RulesError>> {
    let (first, last) = text.split_once('-')?;
    Some(Letters::new(Letter::new(first.parse().ok()?)?, Letter::new(last.parse().ok()?)?))
}

fn keyword<T: PartialEq>(table: [(&str, T); 3], value: T) -> Option<String> {
    table.iter().find(|entry| entry.1 == value).map(|entry| entry.0.into())
}
