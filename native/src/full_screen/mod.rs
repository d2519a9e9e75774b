//! The full-screen console: one loop that waits for an event or the deadline, and then paints.
//!
//! A span that is a `Patch` gets an ink and a ground, which `style.rs` picks
//! by its role. Other text keeps the terminal's own colour, so any theme will do. A test computes
//! the contrast of every pair in `palette.rs`. ratatui's buffer finds the cells that changed. They
//! are written by `output.rs`, as ratatui's own backend has no way to name the 16 colours of a
//! simple terminal, or to draw under Wine.

#[cfg(any(windows, test))]
mod bursts;
mod events;
mod keys;
mod output;
mod paint;
mod palette;
#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod signals;
mod style;
mod terminal;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use crossterm::tty::IsTty;
use events::Message;
use keys::Intent;
use matchpair::terminal::window::Window;
use matchpair_ui::{App, Input, Setup, View};
use paint::Painter;
use palette::Palette;

use crate::time::{Clock, zone_warning};
use crate::{effects, streams, transfer};

const DOUBLE_CLICK: Duration = Duration::from_millis(600);
const WHEEL_LINES: isize = 3;
/// Keys that arrive together are painted after at most this many.
const BATCH: usize = 1024;

pub(crate) fn is_possible() -> bool {
    #[cfg(windows)]
    let ansi = crossterm::ansi_support::supports_ansi;
    #[cfg(not(windows))]
    let ansi = || true;
    // Not `IsTerminal`, which also passes Git Bash's pipes, where no key would arrive.
    io::stdin().is_tty()
        && io::stdout().is_tty()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && ansi()
}

enum Ending {
    Left,
    /// By Ctrl-C or a signal, whose number a shell expects in the exit status.
    Interrupted(i32),
}

pub(crate) fn run(setup: Setup) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(64);
    // Before the terminal is touched, so that no signal can leave it unrestored.
    #[cfg(unix)]
    let signals = signals::catch()?;
    let mut app = App::new(setup, Duration::ZERO);
    let _language = app.language().activate();
    if let Some(warning) = zone_warning() {
        app.handle(Input::Notice(&warning), Duration::ZERO);
    }
    let palette = Palette::detect(output::obeys_escapes());
    let (window, painter) = (Window::new(palette != Palette::None), Painter::new(palette));
    let mut console =
        Console { app, window, clock: Clock::start()?, palette, painter, last_click: None };
    terminal::restore_on_panic();
    let ending = console.take_terminal().and_then(|()| {
        console.paint()?;
        #[cfg(unix)]
        signals::forward(signals, sender.clone());
        events::forward(sender);
        console.converse(&messages)
    });
    terminal::restore();
    let farewell = console.app.has_exited().then(|| console.app.take_announcement());
    console.send(Input::Leave);
    transfer::check_all_is_saved(&console.app)?;
    match ending? {
        Ending::Interrupted(signal) => std::process::exit(128 + signal),
        Ending::Left => farewell.map_or(Ok(()), |text| streams::print(&format!("{text}\n"))),
    }
}

/// A click that a second one would make double.
struct Click {
    row: usize,
    column: usize,
    at: Instant,
    /// What was on the screen then.
    view: View,
}

struct Console {
    app: App,
    window: Window,
    clock: Clock,
    palette: Palette,
    painter: Painter,
    last_click: Option<Click>,
}

impl Console {
    fn converse(&mut self, messages: &Receiver<Message>) -> io::Result<Ending> {
        loop {
            match self.clock.wait(messages, self.app.deadline()) {
                Ok(first) => {
                    for message in std::iter::once(first).chain(messages.try_iter().take(BATCH)) {
                        if let Some(ending) = self.receive(message)? {
                            return Ok(ending);
                        } else if self.app.has_exited() {
                            return Ok(Ending::Left);
                        }
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.send(Input::Tick),
                Err(RecvTimeoutError::Disconnected) => return Ok(Ending::Left),
            }
            self.paint()?;
        }
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::Terminal(Event::Key(key)) => return self.press(key),
            Message::Terminal(Event::Mouse(mouse)) => self.point(mouse),
            Message::Terminal(Event::Paste(text)) => self.send(Input::Paste(&text)),
            Message::Terminal(Event::Resize(..)) => self.fit(),
            Message::Terminal(Event::FocusGained) => self.send(Input::Look),
            Message::Terminal(_) => {}
            Message::Closed => return Ok(Some(Ending::Interrupted(1))),
            #[cfg(unix)]
            Message::Signal(signals::SIGTSTP) => {
                self.send(Input::Cover);
                self.send(Input::Leave);
                terminal::restore();
                signals::set_suspended(true);
                signals::stop_now()?;
            }
            #[cfg(unix)]
            Message::Signal(signals::SIGCONT) => {
                self.send(Input::Cover);
                self.take_terminal()?;
                signals::set_suspended(false);
                self.send(Input::Look);
            }
            #[cfg(unix)]
            Message::Signal(signals::SIGWINCH) => self.fit(),
            #[cfg(unix)]
            Message::Signal(signal) => return Ok(Some(Ending::Interrupted(signal))),
        }
        Ok(None)
    }

    fn press(&mut self, key: KeyEvent) -> io::Result<Option<Ending>> {
        match keys::intent(key) {
            Some(Intent::Input(input)) => self.send(input),
            Some(Intent::Interrupt) => return Ok(Some(Ending::Interrupted(2))),
            Some(Intent::EndOfInput) if self.app.typed().is_empty() => {
                return Ok(Some(Ending::Left));
            }
            Some(Intent::Repaint) => self.fit(),
            Some(Intent::Paste) => self.paste(),
            Some(Intent::Suspend) => {
                self.send(Input::Cover);
                #[cfg(unix)]
                if signals::has_job_control() {
                    terminal::restore();
                    signals::suspend_job()?;
                }
            }
            Some(Intent::EndOfInput) | None => {}
        }
        Ok(None)
    }

    fn point(&mut self, MouseEvent { kind, row, column, .. }: MouseEvent) {
        match kind {
            MouseEventKind::ScrollUp => self.send(Input::Scroll(-WHEEL_LINES)),
            MouseEventKind::ScrollDown => self.send(Input::Scroll(WHEEL_LINES)),
            MouseEventKind::Down(MouseButton::Left) => self.click(row.into(), column.into()),
            MouseEventKind::Down(MouseButton::Right) => self.paste(),
            _ => {}
        }
    }

    /// Elsewhere than on Windows, the terminal itself does the pasting.
    fn paste(&mut self) {
        #[cfg(windows)]
        if let Ok(text) = clipboard_win::get_clipboard_string() {
            self.send(Input::Paste(&text));
        }
    }

    fn click(&mut self, row: usize, column: usize) {
        let (at, view) = (Instant::now(), self.window.view(&self.app));
        let first_half = self.last_click.as_ref().filter(|last| {
            last.row == row && last.column.abs_diff(column) <= 1 && at - last.at < DOUBLE_CLICK
        });
        // The second half of a double click is aimed at what was on the screen for the first half,
        // even if that has since moved.
        let action = first_half.map_or(&view, |first| &first.view).action_at(row, column).cloned();
        let double = first_half.is_some();
        if !double {
            self.last_click = Some(Click { row, column, at, view });
        }
        if let Some(action) = action {
            self.send(Input::Click { action, double });
        }
    }

    fn send(&mut self, input: Input) {
        // Announcements are for the other front ends; only the farewell is printed here.
        self.app.take_announcement();
        self.window.handle(&mut self.app, input, self.clock.now());
        effects::perform(&mut self.app, self.clock.now());
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        terminal::enter()?;
        self.painter = Painter::new(self.palette);
        self.fit();
        Ok(())
    }

    /// Takes the terminal's size, and has the next paint start from a cleared screen.
    fn fit(&mut self) {
        let size =
            crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((80, 24));
        self.window.resize(&mut self.app, width.into(), height.into(), self.clock.now());
        self.painter.resize(width, height);
    }

    fn paint(&mut self) -> io::Result<()> {
        if terminal::is_ours() { self.painter.paint(&self.window.view(&self.app)) } else { Ok(()) }
    }
}
