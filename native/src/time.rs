//! The calendar, and a game's clock, which stands still while the process is suspended.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use matchpair_core::Date;
use matchpair_ui::{Calendar, say};

/// A wait that overruns by more than this was a suspension.
const LONGEST_OVERRUN: Duration = Duration::from_secs(1);

pub(crate) struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn unix_ms(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn today(&self) -> Date {
        date_in(local_zone(), SystemTime::now())
    }

    fn date_of(&self, unix_ms: u64) -> Date {
        SystemTime::UNIX_EPOCH
            .checked_add(Duration::from_millis(unix_ms))
            .map_or(Date::EPOCH, |time| date_in(local_zone(), time))
    }

    fn until_tomorrow(&self) -> Option<Duration> {
        until_midnight(local_zone(), Timestamp::try_from(SystemTime::now()).ok()?)
    }
}

/// Finding the system's zone by name lists the whole database, which would double the start-up.
fn local_zone() -> TimeZone {
    let file = std::fs::read("/etc/localtime")
        .ok()
        .filter(|_| cfg!(unix) && std::env::var_os("TZ").is_none());
    file.and_then(|file| TimeZone::tzif("local", &file).ok()).unwrap_or_else(TimeZone::system)
}

/// What to tell the player if `TZ` names no zone, since the daily puzzle then follows UTC.
pub(crate) fn zone_warning() -> Option<String> {
    let zone = std::env::var_os("TZ")?.display().to_string();
    TimeZone::try_system().is_err().then(|| say!(console_unknown_zone, zone))
}

fn date_in(zone: TimeZone, time: SystemTime) -> Date {
    // A timestamp stops a day short of the year 10000, so the rest is added to the local time.
    let stamp = Timestamp::try_from(time).unwrap_or(Timestamp::MAX);
    let local = zone
        .to_datetime(stamp)
        .saturating_add(time.duration_since(stamp.try_into().unwrap_or(time)).unwrap_or_default());
    Date::new(local.year() as u16, local.month() as u8, local.day() as u8).unwrap_or(Date::EPOCH)
}

fn until_midnight(zone: TimeZone, now: Timestamp) -> Option<Duration> {
    let tomorrow = zone.to_datetime(now).date().tomorrow().ok()?;
    now.duration_until(zone.to_timestamp(tomorrow.into()).ok()?).try_into().ok()
}

pub(crate) struct Clock {
    total: Duration,
    last_read: Instant,
    /// How long the host has meant to wait since then; `None` if for as long as it takes.
    asked: Option<Duration>,
    continued: Arc<AtomicBool>,
}

impl Clock {
    /// Starts at zero.
    pub(crate) fn start() -> std::io::Result<Self> {
        let continued = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&continued))?;
        Ok(Self { total: Duration::ZERO, last_read: Instant::now(), asked: None, continued })
    }

    pub(crate) fn now(&mut self) -> Duration {
        let now = Instant::now();
        let was_stopped = self.continued.swap(false, Ordering::SeqCst);
        self.total += counted(now - self.last_read, self.asked, was_stopped);
        (self.last_read, self.asked) = (now, Some(Duration::ZERO));
        self.total
    }

    /// Sleeps until the next event, or until `deadline` if there is one.
    pub(crate) fn wait<T>(
        &mut self,
        events: &Receiver<T>,
        deadline: Option<Duration>,
    ) -> Result<T, RecvTimeoutError> {
        self.asked = deadline.map(|deadline| deadline.saturating_sub(self.now()));
        match self.asked {
            Some(wait) => events.recv_timeout(wait),
            None => Ok(events.recv()?),
        }
    }
}

/// How much of a `gap` between two readings was play. The signal that tells of a stop can be handled
/// late, on another thread, so a gap far longer than was `asked` for is taken as one too.
fn counted(gap: Duration, asked: Option<Duration>, was_stopped: bool) -> Duration {
    match asked {
        Some(asked) if was_stopped || gap > asked + LONGEST_OVERRUN => Duration::ZERO,
        _ => gap,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_a_suspension_only_if_it_is_far_longer_than_the_wait_asked_for() {
        let ms = Duration::from_millis;
        assert_eq!(counted(ms(2001), Some(ms(2000)), false), ms(2001));
        assert_eq!(counted(ms(3200), Some(ms(1000)), false), ms(0));
        assert_eq!(counted(ms(900), Some(ms(1000)), true), ms(0));
        assert_eq!(counted(ms(60_000), None, false), ms(60_000));
    }

    #[test]
    fn the_day_on_which_the_clocks_go_forward_has_23_hours() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let wait = until_midnight(new_york, "2027-03-14T05:00:00Z".parse().unwrap());
        assert_eq!(wait, Some(Duration::from_hours(23)));
    }

    #[test]
    fn the_date_is_local_also_after_the_clocks_change_and_on_the_last_day_of_the_calendar() {
        for (zone, unix_seconds, date) in [
            // Half past midnight, in New York and in Seoul.
            ("EST5EDT,M3.2.0,M11.1.0", 1_805_085_000, "2027-03-15"),
            ("KST-9", 1_805_038_200, "2027-03-15"),
            ("UTC0", 253_402_257_600, "9999-12-31"),
        ] {
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(unix_seconds);
            assert_eq!(date_in(TimeZone::posix(zone).unwrap(), time).to_string(), date);
        }
    }
}
