//! Unix signals and job control.

use std::sync::mpsc::SyncSender;
use std::{io, thread};

use rustix::process;
pub(super) use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::events::Message;

pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])
}

pub(super) fn forward(mut signals: Signals, sender: SyncSender<Message>) {
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Message::Signal(signal)))
    });
}

/// Without a shell above it, a stopped process would have nobody to continue it.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Does what the terminal does for Ctrl-Z outside raw mode.
pub(super) fn suspend_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

pub(super) fn stop_now() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
