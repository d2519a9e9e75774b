//! A pseudo-terminal, and the screen that a terminal would show for it.

use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::program::Home;

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Output {
    pub(crate) parser: vt100::Parser,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<(Mutex<Output>, Condvar)>,
    modes_at_start: String,
}

pub(crate) fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

/// Any `arguments` such as `TERM=dumb` set variables, as they do in a shell.
pub(crate) fn command(home: &Home, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(&home.program[0]);
    command.args(&home.program[1..]);
    command.env("MATCHPAIR_HOME", home.path());
    command.env("TERM", "xterm-256color");
    for name in
        "NO_COLOR COLORTERM LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES LANG RUST_BACKTRACE".split(' ')
    {
        command.env_remove(name);
    }
    for word in arguments.split_whitespace() {
        match word.split_once('=').filter(|_| word.starts_with(char::is_uppercase)) {
            Some((name, value)) => command.env(name, value),
            None => command.arg(word),
        }
    }
    command
}

impl Terminal {
    pub(crate) fn start(home: &Home, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_at_start = modes(&*pair.master);
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let output = Arc::new((Mutex::new(Output { parser, bytes: Vec::new() }), Condvar::new()));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut output = shared.0.lock().unwrap();
                output.parser.process(&buffer[..length]);
                output.bytes.extend(&buffer[..length]);
                shared.1.notify_all();
            }
        });
        let writer = pair.master.take_writer().unwrap();
        let child = pair.slave.spawn_command(command(home, arguments)).unwrap();
        Self { master: pair.master, writer, child, output, modes_at_start }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// `lines` are parted by `/`.
    pub(crate) fn enter(&mut self, lines: &str) -> &mut Self {
        self.press(&(lines.replace('/', "\r") + "\r"))
    }

    /// Types each of the `lines` once the last has been taken, as Windows takes lines that arrive
    /// together for a paste.
    pub(crate) fn enter_slowly(&mut self, lines: &[impl AsRef<str>]) -> &mut Self {
        for line in lines.iter().map(AsRef::as_ref) {
            let echo = format!("): {line}");
            self.press(line).sees(&echo).press("\r").no_longer_sees(&echo);
        }
        self
    }

    /// Clicks at a row and a column, counted from 0.
    pub(crate) fn click(&mut self, row: u16, column: u16) -> &mut Self {
        let (row, column) = (row + 1, column + 1);
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    /// The row and column, counted from 0, at which `text` starts.
    pub(crate) fn find(&mut self, text: &str) -> (u16, u16) {
        self.sees(text).look(|output| {
            let mut rows = (0..).zip(output.parser.screen().rows(0, u16::MAX));
            rows.find_map(|(row, line)| Some((row, line.find(text)? as u16))).unwrap()
        })
    }

    /// Waits until Enter can no longer be taken for a doubled or held key.
    pub(crate) fn settle(&mut self) -> &mut Self {
        std::thread::sleep(Duration::from_millis(800));
        self
    }

    #[track_caller]
    pub(crate) fn until(
        &mut self,
        what: &str,
        holds: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Self {
        let (output, changed) = &*self.output;
        let waiting = |output: &mut Output| !holds(output.parser.screen());
        let (output, wait) =
            changed.wait_timeout_while(output.lock().unwrap(), PATIENCE, waiting).unwrap();
        assert!(!wait.timed_out(), "no {what:?} in\n{}", output.parser.screen().contents());
        drop(output);
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, expected: &str) -> &mut Self {
        self.until(expected, |screen| screen.contents().contains(expected))
    }

    #[track_caller]
    pub(crate) fn no_longer_sees(&mut self, text: &str) -> &mut Self {
        self.until(&format!("end of {text}"), |screen| !screen.contents().contains(text))
    }

    /// Waits until the terminal's modes have been changed, after which it echoes nothing itself.
    pub(crate) fn wait_for_raw_mode(&self) {
        let start = Instant::now();
        while modes(&*self.master) == self.modes_at_start {
            assert!(start.elapsed() < PATIENCE, "the terminal's modes were never changed");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub(crate) fn look<T>(&self, at: impl FnOnce(&mut Output) -> T) -> T {
        at(&mut self.output.0.lock().unwrap())
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, columns].map(|side| side.try_into().unwrap());
        self.look(|output| output.parser.screen_mut().set_size(height, width));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub(crate) fn status(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub(crate) fn is_restored(&mut self) -> &mut Self {
        self.until("restored screen", |screen| {
            let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || mouse)
        });
        assert_eq!(modes(&*self.master), self.modes_at_start);
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).status();
        }
    }
}
