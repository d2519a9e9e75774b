//! Flags and subcommands. Their values are read by the same code as the in-game prompts.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use matchpair_core::baseball::{Clock, Clue, Digits, Guess, Level};
use matchpair_core::internal::Code;
use matchpair_core::pairs::{Letters, Size, Trials};
use matchpair_ui::{GameKind, Opponent, RuleFlags, Start, any_code, typing};

const EXAMPLES: &str = "\
Examples:
  matchpair                            Open the Main Menu
  matchpair --size 4x6 --letters A-L   Other rules, for this run only
  matchpair baseball --level hard      Open Number Baseball
  matchpair baseball --daily           Play today's puzzle
  matchpair --versus novice            Play against the computer
  matchpair solve 012=0S1B 345=1S0B    Find the best pitch for a game on paper
  matchpair export > matchpair.json    Take your records elsewhere

MATCHPAIR_HOME names the data folder. NO_COLOR turns colour off.";

/// Two text games, Match Pair and Number Baseball, with a coach that plays perfectly.
#[derive(Parser)]
#[command(name = "matchpair", version, after_help = EXAMPLES, allow_negative_numbers = true)]
struct Cli {
    /// 2 to 16 rows and columns, like 6 or 4x6
    #[arg(long, value_parser = typing::size)]
    size: Option<Size>,
    /// The misses that lose a piece, 1 to 9
    #[arg(long, value_parser = typing::trials)]
    trials: Option<Trials>,
    /// The range of letters, like A-L
    #[arg(long, value_parser = typing::letters)]
    letters: Option<Letters>,
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Args, Default, PartialEq)]
struct Common {
    /// Play today's puzzle
    #[arg(long)]
    daily: bool,
    /// Play the game with this code
    #[arg(long, value_parser = any_code)]
    code: Option<Code>,
    /// Play a match: friend, novice, regular or perfect
    #[arg(long, value_name = "OPPONENT", value_parser = typing::opponent)]
    versus: Option<Opponent>,
    /// Prompts and answers only, as for a screen reader
    #[arg(long)]
    plain: bool,
    /// Make the run repeatable, and leave saved data alone
    #[arg(long, value_name = "N", value_parser = typing::seed)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Mode {
    /// Play Number Baseball
    #[command(allow_negative_numbers = true)]
    Baseball {
        /// easy, normal or hard
        #[arg(long, value_parser = typing::level)]
        level: Option<Level>,
        /// 3 or 4
        #[arg(long, value_parser = typing::digits)]
        digits: Option<Digits>,
        /// What the time limit covers: game, pitch or off
        #[arg(long, value_parser = typing::clock)]
        clock: Option<Clock>,
        /// Have the coach guess your number, or help with a game on paper
        #[arg(long)]
        helper: bool,
        /// With --helper: use only the digits 1 to 9
        #[arg(long, requires = "helper")]
        no_zero: bool,
        #[command(flatten)]
        common: Common,
    },
    #[command(flatten)]
    Tool(Command),
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find the best pitch in a game of Number Baseball
    #[command(allow_negative_numbers = true)]
    Solve(Position),
    /// Print a game code that deals your secret to a friend
    Challenge {
        /// 3 or 4 different digits
        #[arg(value_parser = typing::secret)]
        secret: Guess,
    },
    /// Print your settings, games and records as JSON
    Export,
    /// Merge an exported file into your saved data
    Import {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

#[derive(Args)]
pub(crate) struct Position {
    /// 3 or 4 [default: the length of the first pitch, or 3]
    #[arg(long, value_parser = typing::digits)]
    pub(crate) digits: Option<Digits>,
    /// Secrets and pitches use only the digits 1 to 9
    #[arg(long)]
    pub(crate) no_zero: bool,
    /// Show what the clues prove, step by step
    #[arg(long)]
    pub(crate) explain: bool,
    /// Search in full, with no allowance and no book
    #[arg(long)]
    pub(crate) prove: bool,
    /// The innings left [default: no cap]
    #[arg(long, value_name = "N", value_parser = typing::innings)]
    pub(crate) innings: Option<NonZeroUsize>,
    /// Print candidates, best, wins, total and exact as JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Each pitch so far with its strikes and balls, like 012=0S1B, 012=0A1B or "012: 1 ball"
    #[arg(value_name = "CLUE")]
    typed_clues: Vec<String>,
    #[arg(skip)]
    pub(crate) clues: Vec<Clue>,
}

pub(crate) struct Launch {
    pub(crate) start: Start,
    pub(crate) flags: RuleFlags,
    pub(crate) plain: bool,
    pub(crate) seed: Option<u64>,
}

pub(crate) enum Request {
    Play(Launch),
    Run(Command),
    /// Help, or the version.
    Print(String),
}

/// The error is a message about usage.
pub(crate) fn parse() -> Result<Request, String> {
    match Cli::try_parse() {
        Ok(cli) => interpret(cli).map_err(|reason| format!("error: {reason}")),
        Err(error) if error.use_stderr() => Err(error.to_string()),
        Err(help) => Ok(Request::Print(help.to_string())),
    }
}

fn interpret(Cli { size, trials, letters, mut common, mode }: Cli) -> Result<Request, String> {
    let mut flags = RuleFlags::default();
    (flags.size, flags.trials, flags.letters) = (size, trials, letters);
    let mut helping = None;
    let kind = match mode {
        None => GameKind::Pairs,
        Some(Mode::Baseball { level, digits, clock, helper, no_zero, common: more }) => {
            if flags != RuleFlags::default() {
                return Err(
                    "baseball takes --level, --digits and --clock, not Match Pair's flags".into()
                );
            }
            (flags.level, flags.digits, flags.clock) = (level, digits, clock);
            common = Common {
                daily: common.daily || more.daily,
                code: more.code.or(common.code),
                versus: more.versus.or(common.versus),
                plain: common.plain || more.plain,
                seed: more.seed.or(common.seed),
            };
            helping = helper.then_some(Start::Helper { no_zero });
            GameKind::Baseball
        }
        Some(Mode::Tool(_)) if flags != RuleFlags::default() || common != Common::default() => {
            return Err("the flags before this command are only for playing".into());
        }
        Some(Mode::Tool(mut command)) => {
            if let Command::Solve(position) = &mut command {
                let typed = position.typed_clues.join(" ");
                position.digits = position.digits.or(typing::clue_length(&typed));
                position.clues = typing::clues(&typed, position.digits.unwrap_or_default())?;
            }
            return Ok(Request::Run(command));
        }
    };
    let dealt = [common.code.map(Start::AnyCode), common.daily.then_some(Start::Daily(kind))];
    let versus = common.versus.map(|opponent| Start::Versus(kind, opponent));
    let start = match dealt.into_iter().chain([versus, helping]).flatten().collect::<Vec<_>>()[..] {
        [] => Start::Menu(kind),
        [Start::AnyCode(_) | Start::Daily(_)] if flags != RuleFlags::default() => {
            return Err(
                "a code or a daily puzzle has its own rules, so leave out the rule flags".into()
            );
        }
        [start] => start,
        _ => return Err("give only one of --code, --daily, --versus and --helper".into()),
    };
    Ok(Request::Play(Launch { start, flags, plain: common.plain, seed: common.seed }))
}

pub(crate) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "matchpair", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
