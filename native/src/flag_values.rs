//! The values of flags that no prompt asks for.

use matchpair_core::Date;
use matchpair_core::baseball::LockGrade;
use matchpair_core::pairs::Rung;
use matchpair_ui::words::Language;
use matchpair_ui::{Calendar, say};

use crate::time::SystemCalendar;

#[derive(Clone, Copy)]
pub(crate) enum LockChoice {
    Grade(LockGrade),
    Daily,
}

pub(crate) fn lock(text: &str) -> Result<LockChoice, String> {
    match text.trim().parse().ok().and_then(LockGrade::new) {
        Some(grade) => Ok(LockChoice::Grade(grade)),
        None if text.trim().eq_ignore_ascii_case("daily") => Ok(LockChoice::Daily),
        None => Err(say!(console_bad_lock, grades = LockGrade::ALL.len())),
    }
}

pub(crate) fn rung(text: &str) -> Result<Rung, String> {
    let rung = Rung::all().find(|rung| text.trim().parse() == Ok(rung.number()));
    rung.ok_or_else(|| say!(console_bad_rung, rungs = Rung::all().count()))
}

pub(crate) fn past_date(text: &str) -> Result<Date, String> {
    let date: Date = text.trim().parse().map_err(|_| say!(console_bad_date))?;
    if date > SystemCalendar.today() {
        Err(say!(console_future_date, date = date.to_string()))
    } else {
        Ok(date)
    }
}

pub(crate) fn language(text: &str) -> Result<Language, String> {
    Language::of_locale(text).ok_or_else(|| say!(console_bad_lang, tags = language_tags()))
}

pub(crate) fn language_tags() -> String {
    Vec::from_iter(Language::all().map(Language::tag)).join(", ")
}
