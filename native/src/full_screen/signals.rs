//! Unix signals and job control.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process;
pub(super) use signal_hook::consts::{SIGCONT, SIGTSTP};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::Message;

pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
}

pub(super) fn forward(mut signals: Signals, sender: &SyncSender<Message>) {
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| on_signal.send(Message::Signal(signal)))
    });
    // A closed window does not always send SIGHUP, and crossterm would then spin for ever.
    thread::spawn(move || {
        if wait_for_hang_up() {
            let _ = on_hang_up.send(Message::Closed);
        }
    });
}

/// False at once on a system that cannot poll a terminal.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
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
