//! A page of the calendar.

use crate::date::Date;

/// One month of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    year: u16,
    number: u8,
}

impl Month {
    /// The month that `date` is in.
    pub fn of(date: Date) -> Self {
        let (year, number, _) = date.parts();
        Self { year, number }
    }

    /// Its year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// From 1 for January.
    pub fn number(self) -> u8 {
        self.number
    }

    /// `None` if it has no such day.
    pub fn day(self, day: u8) -> Option<Date> {
        Date::new(self.year, self.number, day).ok()
    }

    /// Its days in order.
    pub fn days(self) -> impl Iterator<Item = Date> {
        (1..).map_while(move |day| self.day(day))
    }

    /// How many days of its first week, which begins on a Monday, belong to the month before.
    pub fn first_weekday(self) -> usize {
        self.day(1).map_or(0, Date::weekday)
    }

    /// `None` for the first month that has dates.
    pub fn previous(self) -> Option<Self> {
        self.day(1)?.previous().map(Self::of)
    }

    /// `None` for the last.
    pub fn next(self) -> Option<Self> {
        self.days().last()?.next().map(Self::of)
    }
}
