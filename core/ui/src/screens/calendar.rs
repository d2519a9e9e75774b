//! A calendar of one mode's daily puzzles. It shows how each day went, and opens any day up to
//! today.

use std::rc::Rc;

use matchpair_core::{Date, Month};

use crate::blocks::{Block, Role, Scene, Segment, Segments, Span, Stepper, Tip, calendar, choice};
use crate::bookmark::Bookmark;
use crate::contract::{Daily, Mode};
use crate::model::{Attempt, DayResult, Records};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Screen, offer};
use crate::words::{Words, as_sentence, sentences, series};

pub(super) const KEY: Key = Key::new("K", "calendar");

struct Calendar {
    shown: MonthShown,
    today: Date,
    records: Rc<Records>,
    under_way: Vec<Attempt>,
}

/// The kind of puzzle and the month that the calendar shows.
#[derive(Clone, Copy)]
struct MonthShown {
    mode: &'static Mode,
    month: Month,
}

pub(super) fn offer(mode: &'static Mode) -> Offer {
    Offer::new(KEY, say!(key_calendar), Route::Calendar(mode, None))
}

/// Opens at the month of `date`, or else of today.
pub(super) fn open(
    mode: &'static Mode,
    date: Option<Date>,
    session: &mut Session,
) -> Box<dyn Screen> {
    let today = session.calendar.today();
    let shown = MonthShown { mode, month: Month::of(date.unwrap_or(today).min(today)) };
    let mut calendar = Calendar { shown, today, records: Rc::default(), under_way: Vec::new() };
    calendar.refresh(session);
    Box::new(calendar)
}

impl Calendar {
    /// The two keys that turn the calendar, to the month before and the month after. Each comes
    /// with its label and, if there is one, its month.
    fn turns(&self) -> [(Key, String, Option<Month>); 2] {
        let later = self.shown.month.next().filter(|&next| next <= Month::of(self.today));
        [
            (Key::new("P", "previous"), say!(key_month_before), self.shown.month.previous()),
            (Key::NEXT, say!(key_month_after), later),
        ]
    }

    /// Only the plain console lists the keys that turn pages, as a screen has controls for them above
    /// the days.
    fn offers(&self) -> Vec<Offer<Self>> {
        let turn = |key, label, shown| {
            let show = Command::run(move |it: &mut Self, _| {
                it.shown = shown;
                Nav::Redraw
            });
            Offer::new(key, label, show).spare_unless(false)
        };
        let months = self.turns().into_iter().filter_map(|(key, label, month)| {
            Some(turn(key, label, MonthShown { month: month?, ..self.shown }))
        });
        let kinds = modes::with_dailies().map(|(mode, daily)| {
            turn(daily.key, (daily.name)(), MonthShown { mode, ..self.shown })
        });
        offer::back().into_iter().chain(months).chain(kinds).collect()
    }

    fn kinds(&self) -> Segments {
        let kind = |(mode, daily): (&Mode, &Daily)| {
            let is_on = mode.saved_as.keyword == self.shown.mode.saved_as.keyword;
            Segment::new(choice(daily.key.letter, &(daily.short_name)()), is_on)
        };
        Segments {
            caption: String::new(),
            choices: modes::with_dailies().rev().map(kind).collect(),
        }
    }

    fn months(&self, name: String) -> Stepper {
        let key = |(key, label, month): (Key, String, Option<Month>), sign| {
            Stepper::key(choice(key.letter, sign), key.letter, month.and(Some(label)))
        };
        let [earlier, later] = self.turns();
        Stepper { caption: String::new(), keys: [key(earlier, "<"), key(later, ">")], value: name }
    }

    fn cell(&self, day: u8, date: Date) -> Span {
        let number = format!("{day:2}");
        if date > self.today {
            return Span::new(Role::Quiet, format!(" {number} "));
        }
        let deal = self.shown.mode.deal_of_day(date);
        let record = self.records.first_attempt(deal);
        let is_late = record.as_ref().is_some_and(|record| record.daily.is_none());
        let is_begun = self.under_way.iter().any(|attempt| attempt.deal == deal);
        // The page has a mark of its own for each role.
        let (role, [open, close], state) = match record.as_ref().map(DayResult::of) {
            Some(DayResult::Won) if is_late => (Role::Quiet, ['+', '+'], say!(daily_won_late)),
            Some(it @ DayResult::Won) => (Role::Good, ['[', ']'], it.words()),
            Some(it @ DayResult::Assisted) => (Role::Warning, ['(', ')'], it.words()),
            Some(it @ DayResult::Lost) => (Role::Bad, ['-', '-'], it.words()),
            None if is_begun => (Role::Strong, ['<', '>'], say!(daily_unfinished)),
            None => (Role::Note, [' ', ' '], say!(daily_new)),
        };
        let button = Span::button(role, format!("{open}{number}{close}"), day.to_string());
        let name = Some(say!(calendar_day, date, state));
        Span { name, is_new: date == self.today, ..button.around(&number) }
    }

    fn days(&self) -> calendar::Month {
        let days = (1..).zip(self.shown.month.days()).map(|(day, date)| self.cell(day, date));
        calendar::Month { first_weekday: self.shown.month.first_weekday(), days: days.collect() }
    }
}

impl Screen for Calendar {
    fn scene(&self) -> Scene {
        let MonthShown { mode, month } = self.shown;
        let name = mode.daily.as_ref().map_or(String::new(), |daily| (daily.name)());
        let month = say!(calendar_month, month = month.number(), year = month.year());
        let heading = series([&name, &month]);
        let mut scene = Scene::titled(say!(key_calendar));
        scene.body = vec![
            Block::centred(Role::Strong, &heading).aside(),
            Block::Segments(self.kinds()),
            Block::Stepper(self.months(month)),
            Block::Calendar(self.days()),
            Block::Gap,
            Block::CalendarLegend,
        ];
        scene.prompt = say!(calendar_prompt);
        scene.tip = Tip::for_keys(say!(calendar_tip));
        scene.keys = offer::buttons(&self.offers());
        scene.spoken = sentences([scene.spoken, as_sentence(&heading)]);
        scene
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Route::Calendar(self.shown.mode, self.shown.month.day(1)).into())
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        let MonthShown { mode, month } = self.shown;
        let date = line.parse().ok().and_then(|day| month.day(day)).or(line.parse().ok());
        match (offer::obey(&self.offers(), line, self, session), date) {
            (Some(nav), _) => nav,
            (None, Some(date)) => Nav::Open(Route::Daily(mode, Some(date))),
            (None, None) => Nav::Refuse(say!(calendar_refusal, days = month.days().count())),
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        (self.today, self.records) = (session.calendar.today(), session.saved.records());
        self.under_way = session.saved.unfinished();
        // Opening yesterday's puzzle was enough to keep it in time.
        let yesterday = self.today.previous();
        self.under_way
            .retain(|it| modes::is_under_way(it) || (it.daily() == yesterday && !it.replay));
        None
    }
}
