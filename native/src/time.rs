//! The calendar, and a steady clock that stands still while the process is suspended.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use matchpair_core::Date;
use matchpair_ui::Calendar;

pub(crate) struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn unix_ms(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn today(&self) -> Date {
        let today = jiff::ZonedDateTime::now().date();
        Date::new(today.year() as u16, today.month() as u8, today.day() as u8)
            .unwrap_or(Date::EPOCH)
    }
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
        // A running game reads this every second, so little but the suspension is left out.
        if !self.continued.swap(false, Ordering::SeqCst) {
            self.total += now - self.last_read;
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
