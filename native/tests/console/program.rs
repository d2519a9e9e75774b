//! Runs the program through pipes, with a data folder of its own.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use matchpair_core::{Seeds, pairs};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_matchpair");
/// The first secret of `--seed 1`, and the code of that game.
pub(crate) const SECRET: &str = "184";
pub(crate) const BASEBALL_CODE: &str = "B000-37G7-GMV6";
/// The first Classic deal of `--seed 1`, which begins `A F E D D`.
pub(crate) const PAIRS_CODE: &str = "M8YG-AQG7-GMVK";

pub(crate) struct Home {
    folder: TempDir,
    /// The program, after whatever runs it.
    pub(crate) program: Vec<String>,
}

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), program: vec![PROGRAM.into()] }
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]).args(arguments.split_whitespace());
        command.env("MATCHPAIR_HOME", self.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `lines` are parted by `/`.
    pub(crate) fn run(&self, arguments: &str, lines: &str) -> Run {
        let input = if lines.is_empty() { String::new() } else { lines.replace('/', "\n") + "\n" };
        feed(self.command(arguments), input.into())
    }

    pub(crate) fn import(&self, file: impl Into<Vec<u8>>) -> Run {
        feed(self.command("import -"), file.into())
    }

    pub(crate) fn saved(&self) -> serde_json::Value {
        let run = self.run("export", "");
        assert_eq!((run.status, &*run.err), (0, ""));
        serde_json::from_str(&run.out).unwrap()
    }

    pub(crate) fn records(&self) -> usize {
        self.saved()["records"].as_array().map_or(0, Vec::len)
    }

    /// Every file but the lock, with its content.
    pub(crate) fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let (mut files, mut folders) = (Vec::new(), vec![self.path().to_path_buf()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                match fs::read(&path) {
                    Ok(_) if path.ends_with(".lock") => {}
                    Ok(content) => files.push((path, content)),
                    Err(_) => folders.push(path),
                }
            }
        }
        files.sort();
        files
    }

    /// Leaves the game of `BASEBALL_CODE` unfinished, so that a test need not wait out the clock.
    pub(crate) fn leave_time(&self, ms: u64) {
        let game = serde_json::json!({
            "code": BASEBALL_CODE, "origin": "code", "at": 1, "moves": ["567"],
            "time_left_ms": ms, "notes": "..........",
        });
        let file = serde_json::json!({ "format": "matchpair", "version": 1, "games": [game] });
        assert_eq!(self.import(file.to_string()).status, 0);
    }
}

pub(crate) fn feed(mut command: Command, input: Vec<u8>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The program may rightly leave before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

impl Run {
    #[track_caller]
    pub(crate) fn prints(&self, expected: &str) -> &Self {
        assert!(self.out.contains(expected), "no {expected:?} in\n{}{}", self.out, self.err);
        assert_eq!((self.status, &*self.err), (0, ""));
        self
    }

    #[track_caller]
    pub(crate) fn prints_in_order<'a>(&self, texts: impl IntoIterator<Item = &'a str>) {
        let mut rest = &*self.prints("").out;
        for text in texts {
            rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in\n{rest}")).1;
        }
    }

    /// What it printed, before it left saying that not all was saved.
    #[track_caller]
    pub(crate) fn leaves_unsaved(self) -> String {
        assert_eq!(
            (self.status, &*self.err),
            (1, "matchpair: some of this run could not be saved\n")
        );
        self.out
    }
}

/// A plain console that is answered a line at a time.
pub(crate) struct Dialogue(pub(crate) Child);

impl Dialogue {
    pub(crate) fn start(home: &Home, arguments: &str) -> Self {
        Self(home.command(arguments).spawn().unwrap())
    }

    pub(crate) fn send(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.stdin.as_mut().unwrap().write_all(text.as_ref()).unwrap();
        self
    }

    /// What is printed up to the end of `expected`.
    pub(crate) fn until(&mut self, expected: &str) -> String {
        let (mut printed, mut byte) = (String::new(), [0]);
        while !printed.ends_with(expected) {
            let read = self.0.stdout.as_mut().unwrap().read_exact(&mut byte);
            assert!(read.is_ok(), "no {expected:?} in\n{printed}");
            printed.push(byte[0].into());
        }
        printed
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The picks that win the first deal of `--seed 1`.
pub(crate) fn winning_picks(rules: pairs::Rules) -> Vec<String> {
    let (mut game, mut picks) = (pairs::Game::new(rules, Seeds::new(1).draw()), Vec::new());
    while let Some(pos) = game.hint().map(pairs::Hint::piece) {
        game.flip(pos).unwrap();
        picks.push(format!("{} {}", pos.row, pos.column));
    }
    picks
}

/// A figure from `/proc/<pid>/status`, such as `VmHWM` in kilobytes.
#[cfg(target_os = "linux")]
pub(crate) fn status_figure(status: impl AsRef<Path>, name: &str) -> u64 {
    let status = fs::read_to_string(status).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}
