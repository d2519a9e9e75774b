//! Three windows on one storage, and random histories of play, imports, kills, clock changes and
//! failures. What each window shows is all that the model knows.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use matchpair_core::baseball::{self, Clock, Level};
use matchpair_core::pairs::Preset;
use matchpair_core::{GameCode, GameRules, Seeds};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::harness::*;

const WINDOWS: usize = 3;

/// Each with how its title begins.
fn games() -> [(&'static str, Start); 9] {
    let timed = baseball::Rules { level: Level::Hard, clock: Clock::Game, ..Default::default() };
    let daily = |kind, day| Start::Daily(kind, Some(march(day)));
    let code = |rules| Start::Code(GameCode { rules, seed: Seeds::new(1).draw() }.into());
    [
        ("Match Pair: Starter", code(GameRules::Pairs(Preset::Starter.rules()))),
        ("Number Baseball: Hard", code(GameRules::Baseball(timed))),
        ("Number Baseball: Daily", Start::Code(GameCode::daily_baseball(march(15)).into())),
        ("Match Pair: Versus", Start::Versus(GameKind::Pairs, Opponent::Novice)),
        ("Number Baseball: Versus", Start::Versus(GameKind::Baseball, Opponent::Regular)),
        ("Match Pair: Rung", Start::Ladder(None)),
        ("Number Baseball: Grade", Start::Code(typing::link("K000-0QG7-GMVC").unwrap())),
        ("Number Baseball: Grade", daily(DailyKind::Lock, 13)),
        ("Number Baseball: Daily", daily(DailyKind::Baseball, 13)),
    ]
}

#[derive(Clone, Debug)]
enum Step {
    Open(usize),
    Move(u8),
    Line(&'static str),
    Wait(u64),
    Look,
    Leave,
    /// After this many more changes to storage, in the middle of this line.
    Kill(usize, &'static str),
    SetClock(i64),
    /// One in so many of these operations fails.
    Fail(Operation, u32),
    Recover,
    Export,
    Import(Index),
}

fn step() -> impl Strategy<Value = Step> {
    use Operation::*;
    prop_oneof![
        6 => (0..games().len()).prop_map(Step::Open),
        16 => any::<u8>().prop_map(Step::Move),
        5 => select(vec!["h", "q", "y", "y", "p", SECRET]).prop_map(Step::Line),
        2 => (1..25u64).prop_map(Step::Wait),
        1 => Just(Step::Look),
        1 => Just(Step::Leave),
        2 => (0..6usize, select(vec!["y", SECRET, "2 2"])).prop_map(|(after, line)| Step::Kill(after, line)),
        1 => (-600_000..600_000i64).prop_map(Step::SetClock),
        1 => (-3..=3i64).prop_map(|days| Step::SetClock(days * 86_400_000)),
        2 => (select(vec![Read, List, Write, Remove]), 1..4u32).prop_map(|(which, rate)| Step::Fail(which, rate)),
        4 => Just(Step::Recover),
        1 => Just(Step::Export),
        2 => any::<Index>().prop_map(Step::Import),
    ]
}

struct Window {
    player: Player,
    /// Whether its player was last told that nothing is being saved.
    warned: bool,
    /// The game that it was last seen playing.
    game: Option<GameCode>,
}

/// An attempt, by its code and when it began.
type Attempt = (String, u64);

fn attempt(item: &Value) -> Attempt {
    (item["code"].as_str().unwrap().into(), item["began"].as_u64().unwrap())
}

/// What storage holds, as a new window would find it.
#[derive(Default)]
struct Saved {
    unfinished: BTreeMap<Attempt, Value>,
    records: BTreeMap<Attempt, Value>,
}

impl Saved {
    fn on(machine: &Machine) -> Self {
        let mut saved = Self::default();
        for record in machine.copy().records() {
            assert_eq!(saved.records.insert(attempt(&record), record), None, "it counts twice");
        }
        // Straight from the documents, as an export would hide a game that has a record.
        for (_, bytes) in machine.snapshot().iter().filter(|(name, _)| name.starts_with("playing/"))
        {
            let game = serde_json::from_slice::<Value>(bytes).unwrap()["games"][0].take();
            saved.unfinished.extend(game["end"].is_null().then(|| (attempt(&game), game)));
        }
        saved
    }

    fn keeps_all_of(&self, earlier: &Self) {
        let keeps_its_hint =
            |then: &Value, now: &Value| then["assisted"].is_null() || now["assisted"] == true;
        for (attempt, game) in &earlier.unfinished {
            let moves = |game: &Value| game["moves"].as_array().unwrap().clone();
            // A game with no move, or a duel with only its secrets, may be called off.
            let is_duel = game["kind"] == "regular";
            if moves(game).len() <= if is_duel { 2 } else { 0 } {
                continue;
            }
            let now =
                self.unfinished.get(attempt).filter(|now| moves(now).starts_with(&moves(game)));
            let now = now.or(self.records.get(attempt)).unwrap_or_else(|| panic!("lost {game}"));
            assert!(keeps_its_hint(game, now));
        }
        for (attempt, record) in &earlier.records {
            let now = self.records.get(attempt).unwrap_or_else(|| panic!("lost {record}"));
            for field in ["end", "score", "replay", "played"] {
                assert_eq!(now[field], record[field]);
            }
            assert!(keeps_its_hint(record, now));
        }
        assert_eq!(self.records.values().find(|record| !record["played"].is_string()), None);
        let finished = self.unfinished.keys().find(|attempt| self.records.contains_key(*attempt));
        assert_eq!(finished, None, "a finished game is on offer");
    }
}

struct World {
    machine: Machine,
    windows: Vec<Window>,
    exports: Vec<String>,
    saved: Saved,
}

impl World {
    fn launch(machine: &Machine) -> Window {
        let seed = machine.ms.replace(machine.ms.get() + 1);
        Window { player: machine.player(seed), warned: false, game: None }
    }

    fn take(&mut self, index: usize, step: &Step) {
        let (machine, window) = (&self.machine, &mut self.windows[index]);
        let player = &mut window.player;
        match *step {
            Step::Open(game) => {
                if player.send(Input::Open(games()[game].1)).is_showing(RESUME_IT) {
                    player.enter("y");
                }
            }
            Step::Move(n) if player.is_showing(BOARD) => {
                _ = player.enter(&format!("{} {}", n % 4 + 1, n / 64 + 1))
            }
            Step::Move(_) if !player.app.is_playing() => {}
            Step::Move(n) => _ = player.enter(&format!("{}{}9", n % 4, n / 64 + 4)),
            // Elsewhere these lines would wander off through the menus.
            Step::Line(_) | Step::Kill(..) if !player.app.is_playing() => {}
            Step::Line(line) => _ = player.enter(line),
            Step::Wait(seconds) => _ = player.wait(seconds),
            Step::Look => _ = player.send(Input::Look),
            Step::Leave => {
                player.send(Input::Leave);
                *window = Self::launch(machine);
            }
            Step::Kill(after, line) => {
                machine.changes_left.set(after);
                player.enter(line).wait(1);
                machine.changes_left.set(usize::MAX);
                *window = Self::launch(machine);
            }
            Step::SetClock(by) => machine.shift_clock(by),
            Step::Fail(failing, rate) => {
                let count = Cell::new(0u32);
                machine.fail(move |operation, _| {
                    operation == failing && count.replace(count.get() + 1).is_multiple_of(rate)
                });
            }
            Step::Recover => machine.recover(),
            Step::Export => self.exports.push(machine.copy().export()),
            Step::Import(_) if self.exports.is_empty() => {}
            Step::Import(ref which) => {
                _ = player.send(Input::Import(which.get::<String>(&self.exports)))
            }
        }
    }

    fn check(&mut self, index: usize, step: &Step) {
        let saved = Saved::on(&self.machine);
        saved.keeps_all_of(&std::mem::take(&mut self.saved));
        let window = &mut self.windows[index];
        let (told, text) = (window.player.app.take_announcement(), window.player.text());
        window.warned = told.contains("Nothing is being saved")
            || window.warned && !told.contains("works again");
        let playing = games().iter().any(|game| text.contains(game.0));
        window.game = window.player.app.game_under_way().or(window.game);

        // What a window shows after its own move, with no warning, must be what is stored.
        if let (Step::Move(_) | Step::Line(_), Some(code), false) =
            (step, window.game, window.warned)
        {
            let is_it = |attempt: &Attempt| attempt.0 == code.to_string();
            if told.contains("You win") || told.contains("You lose") {
                let is_new = |record: &Value| (record["end"] == "won") == told.contains("You win");
                let recorded =
                    saved.records.iter().any(|(attempt, record)| is_it(attempt) && is_new(record));
                assert!(recorded, "a result is not saved");
            } else if playing && (told.contains(" strike") || told.starts_with("Row ")) {
                let stored = saved.unfinished.iter().find(|(attempt, _)| is_it(attempt));
                let reopened = self.machine.copy().reload(&window.player.app.bookmarks()).text();
                let tells_progress = |line: &&str| {
                    ["(inning ", "Misses", "You: "].iter().any(|it| line.contains(it))
                };
                let progress = |text| Vec::from_iter(str::lines(text).filter(tells_progress));
                assert!(stored.is_some(), "a game is not saved");
                assert_eq!(progress(&reopened), progress(&text), "a move is not saved");
            }
        }
        self.saved = saved;
    }

    /// Whatever has happened, each of the newest results opens with its moves.
    fn check_past_games(&self) {
        for number in 1..=self.saved.records.len().min(9) {
            self.machine.player(1).enter(&format!("p/{number}")).sees("Next:").sees_no("not kept");
        }
    }

    /// However often a code was played, it is in the statistics once.
    fn check_statistics(&self) {
        self.machine.recover();
        let counts = |record: &Value| {
            record["replay"].is_null() && (record["kind"].is_null() || record["kind"] == "ladder")
        };
        let counted = self.saved.records.iter().filter(|(_, record)| counts(record));
        let codes: BTreeSet<_> = counted.map(|(attempt, _)| &attempt.0).collect();
        let text = self.machine.player(1).feature("Statistics").choose("All figures").text();
        let games_in = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
            ["Played:", games, ..] | ["With", "hints:", games, ..] => games.parse().unwrap(),
            ["Grade" | "Rung", _, played, _, hinted] => {
                played.parse::<usize>().unwrap() + hinted.parse::<usize>().unwrap()
            }
            _ => 0,
        };
        let figures = text.lines().map(games_in);
        assert_eq!(figures.sum::<usize>(), codes.len(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_history_loses_nothing_and_counts_nothing_twice(
        steps in prop::collection::vec((0..WINDOWS, step()), 0..120),
    ) {
        let machine = Machine::new();
        let windows = (0..WINDOWS).map(|_| World::launch(&machine)).collect();
        let mut world = World { machine, windows, exports: Vec::new(), saved: Saved::default() };
        for (index, step) in &steps {
            world.take(*index, step);
            world.check(*index, step);
        }
        world.check_statistics();
        world.check_past_games();
    }
}
