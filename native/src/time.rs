//! The calendar, and a game's clock, which stands still while the process is suspended.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use matchpair_core::Date;
use matchpair_ui::Calendar;

const LONGEST_GAP: Duration = Duration::from_secs(2);

pub(crate) struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn unix_ms(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn today(&self) -> Date {
        date_in(local_zone(), SystemTime::now())
    }
}

/// Finding the system's zone by name lists the whole database, which would double the start-up.
fn local_zone() -> TimeZone {
    let file = std::fs::read("/etc/localtime")
        .ok()
        .filter(|_| cfg!(unix) && std::env::var_os("TZ").is_none());
    file.and_then(|file| TimeZone::tzif("local", &file).ok()).unwrap_or_else(TimeZone::system)
}

fn date_in(zone: TimeZone, time: SystemTime) -> Date {
    // A timestamp stops a day short of the year 10000.
    let local = zone.to_datetime(Timestamp::try_from(time).unwrap_or(Timestamp::MAX));
    Date::new(local.year() as u16, local.month() as u8, local.day() as u8).unwrap_or(Date::EPOCH)
}

pub(crate) struct Clock {
    total: Duration,
    last_read: Instant,
    continued: Arc<AtomicBool>,
}

impl Clock {
    /// Starts at zero.
    pub(crate) fn start() -> std::io::Result<Self> {
        let continued = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&continued))?;
        Ok(Self { total: Duration::ZERO, last_read: Instant::now(), continued })
    }

    pub(crate) fn now(&mut self) -> Duration {
        let now = Instant::now();
        // A running game reads this every second, so little but the suspension is left out. The
        // signal can be handled late, on another thread, so a long gap is taken as one too.
        let gap = now - self.last_read;
        if !self.continued.swap(false, Ordering::SeqCst) && gap < LONGEST_GAP {
            self.total += gap;
        }
        self.last_read = now;
        self.total
    }

    /// Sleeps until the next event, or until `deadline` if there is one.
    pub(crate) fn wait<T>(
        &mut self,
        events: &Receiver<T>,
        deadline: Option<Duration>,
    ) -> Result<T, RecvTimeoutError> {
        match deadline {
            Some(deadline) => events.recv_timeout(deadline.saturating_sub(self.now())),
            None => Ok(events.recv()?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_day_of_the_calendar_has_a_date() {
        let noon_on_9999_12_31 = SystemTime::UNIX_EPOCH + Duration::from_secs(253_402_257_600);
        assert!(date_in(TimeZone::UTC, noon_on_9999_12_31).to_string().starts_with("9999-12-3"));
    }

    #[test]
    fn half_past_midnight_is_the_same_date_in_new_york_after_the_clocks_change_and_in_seoul() {
        let new_york = ("EST5EDT,M3.2.0,M11.1.0", "2027-03-15T04:30:00Z");
        for (zone, time) in [new_york, ("KST-9", "2027-03-14T15:30:00Z")] {
            let date = date_in(
                TimeZone::posix(zone).unwrap(),
                time.parse::<Timestamp>().unwrap().try_into().unwrap(),
            );
            assert_eq!(date.to_string(), "2027-03-15");
        }
    }
}
