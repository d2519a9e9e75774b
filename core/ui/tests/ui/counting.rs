//! Random histories of rungs, locks and daily puzzles, under a clock that jumps both ways. The
//! model keeps the results in the order in which it saw them, counts from those by itself, and holds
//! the menu, the calendar, the result and an imported copy to its counts.

use matchpair_core::pairs::Rung;
use matchpair_core::{Date, GameCode, GameRules};
use proptest::prelude::*;
use serde_json::Value;

use crate::harness::*;

#[derive(Clone, Copy, Debug)]
struct Puzzle {
    kind: DailyKind,
    deal: fn(Date) -> GameCode,
    /// Its label at a menu.
    name: &'static str,
    /// The lines from the Main Menu to its calendar.
    calendar: &'static str,
}

const PUZZLES: [Puzzle; 2] = [
    Puzzle {
        kind: DailyKind::Baseball,
        deal: GameCode::daily_baseball,
        name: "Baseball",
        calendar: "b/k",
    },
    Puzzle { kind: DailyKind::Lock, deal: GameCode::daily_lock, name: "Lock", calendar: "b/l/k" },
];

#[derive(Clone, Debug)]
enum Step {
    /// This rung, or else the player's own.
    Rung(Option<Rung>),
    /// The puzzle of so many days ago.
    Daily(Puzzle, u8),
    Continue,
    Line(&'static str),
    Win,
    Restart,
    SetClock {
        hours: i64,
    },
    /// Carries on with an imported copy of the data.
    Move,
}

fn step() -> impl Strategy<Value = Step> {
    use prop::sample::select;
    prop_oneof![
        4 => prop::option::weighted(0.4, select(Vec::from_iter(Rung::all().take(4)))).prop_map(Step::Rung),
        6 => (select(&PUZZLES), select(&[0, 0, 1, 2])).prop_map(|(kind, ago)| Step::Daily(kind, ago)),
        2 => Just(Step::Continue),
        4 => select(&["q/y", "q/y", "h", "1 1", "x1"]).prop_map(Step::Line),
        8 => Just(Step::Win),
        1 => Just(Step::Restart),
        4 => select(&[24, 24, 24, 72, -24, -72, 5, -5]).prop_map(|hours| Step::SetClock { hours }),
        1 => Just(Step::Move),
    ]
}

fn code_of(item: &Value) -> GameCode {
    item["code"].as_str().unwrap().parse().unwrap()
}

fn is_of(item: &Value, puzzle: Puzzle, day: u8) -> bool {
    code_of(item) == (puzzle.deal)(march(day))
}

fn is_an_unaided_win(record: &Value) -> bool {
    record["end"] == "won" && record["assisted"].is_null()
}

struct World {
    machine: Machine,
    player: Player,
    runs: u64,
    /// The record of each first attempt, in the order of play.
    results: Vec<Value>,
}

impl World {
    fn today(&self) -> u8 {
        (1..=31).find(|&day| march(day) == self.machine.today.get()).unwrap()
    }

    fn restart(&mut self) {
        self.runs += 1;
        self.player = self.machine.player(self.runs);
    }

    fn take(&mut self, step: &Step) {
        let (today, player) = (self.today(), &mut self.player);
        match (step, player.app.game_under_way()) {
            (&Step::Rung(rung), _) => {
                player.send(Input::Open(Start::Ladder(rung)));
                if player.is_showing(RESUME_IT) {
                    player.enter(if today % 2 == 0 { "y" } else { "n" });
                }
            }
            (&Step::Daily(puzzle, ago), _) => {
                let date = march(today.saturating_sub(ago).max(1));
                player.send(Input::Open(Start::Daily(puzzle.kind, Some(date))));
            }
            (Step::Continue, _) => {
                player.send(Input::Open(Start::Menu(GameKind::Baseball))).enter("c");
            }
            (Step::Line(lines), Some(_)) => _ = player.enter(lines),
            (Step::Win, Some(code)) => {
                for line in winning_lines(code).split('/') {
                    if player.app.is_playing() {
                        player.enter(line);
                    }
                }
            }
            (Step::Line(_) | Step::Win, None) => {}
            (Step::Restart, _) => self.restart(),
            (Step::SetClock { hours }, _) => self.machine.shift_clock(hours * 3_600_000),
            (Step::Move, _) => {
                self.machine = self.machine.imported_copy();
                self.restart();
            }
        }
    }

    /// Takes in a new result, and checks what its screen says.
    fn note_result(&mut self) {
        let mut records = self.machine.records();
        records.retain(|record| record["replay"].is_null());
        let Some(new) = records.get(self.results.len()) else { return };
        assert!(
            self.results.iter().all(|old| old["code"] != new["code"]),
            "{new} is not the latest"
        );
        self.results.push(new.clone());
        for puzzle in PUZZLES {
            if let Some(day) = (1..=31).find(|&day| is_of(new, puzzle, day)) {
                let counts = !new["daily"].is_null();
                assert!(day + 1 == self.today() || counts == (day >= self.today()), "{new}");
                let days = self.streak_with(puzzle, day);
                let streak = format!("Daily streak: {days} day");
                match (counts, days) {
                    (true, 0) => self.player.sees_no("Daily streak"),
                    (true, _) => self.player.sees(&streak),
                    (false, _) => self.player.sees("does not count for your daily"),
                };
            }
        }
        if new["kind"] == "ladder"
            && !self.player.is_showing(RESUME_IT)
            && !self.player.app.is_playing()
        {
            self.player.sees(&format!("[N] Rung {} ", self.rung()));
        }
    }

    fn result(&self, puzzle: Puzzle, day: u8) -> Option<&Value> {
        self.results.iter().find(|record| is_of(record, puzzle, day))
    }

    fn rung(&self) -> usize {
        let (mut rung, mut losses) = (1, 0);
        for record in self.results.iter().filter(|record| record["kind"] == "ladder") {
            let rules = code_of(record).rules;
            let played =
                Rung::all().find(|rung| GameRules::Pairs(rung.rules()) == rules).unwrap().number();
            if record["end"] == "won" && played >= rung {
                (rung, losses) = ((played + 1).min(10), 0);
            } else if record["end"] != "won" && played == rung {
                (rung, losses) = if losses == 1 { ((rung - 1).max(1), 0) } else { (rung, 1) };
            }
        }
        rung
    }

    /// The run of counted wins around a `day` that has just been finished in time, unless a later
    /// day up to today has broken it.
    fn streak_with(&self, puzzle: Puzzle, day: u8) -> usize {
        let counted = |day| self.result(puzzle, day).filter(|record| !record["daily"].is_null());
        let is_won = |&day: &u8| counted(day).is_some_and(is_an_unaided_win);
        let Some(last) = (day..=31).take_while(is_won).last() else { return 0 };
        let is_broken = last < self.today() && counted(last + 1).is_some();
        let run = (1..=last).rev().take_while(is_won).filter(|&day| day <= self.today());
        if is_broken { 0 } else { run.count() }
    }

    /// The longest run of counted wins that no day has broken since. A day breaks nothing while it
    /// can still be won in time.
    fn streak(&self, puzzle: Puzzle) -> usize {
        let (today, unfinished) = (self.today(), self.machine.saved("games"));
        let counted = |day| self.result(puzzle, day).filter(|record| !record["daily"].is_null());
        let is_open = |day: u8| {
            let is_begun = |game: &&Value| {
                is_of(game, puzzle, day)
                    && (day == today || game["origin"] == march(day).to_string())
                    && game["end"].is_null()
                    && game["replay"].is_null()
            };
            let is_unaided =
                unfinished.iter().find(is_begun).map(|game| game["assisted"].is_null());
            day + 1 >= today && is_unaided.unwrap_or(day == today)
        };
        let (mut longest, mut run) = (0, 0);
        for day in (1..=today).rev() {
            match counted(day) {
                Some(record) if is_an_unaided_win(record) => run += 1,
                None if is_open(day) => run = 0,
                _ => break,
            }
            longest = longest.max(run);
        }
        longest
    }

    fn check_screens(&self, machine: &Machine) {
        machine.player(0).enter("l").sees(&format!("Rung {} (your rung", self.rung()));
        for puzzle in PUZZLES {
            let state = |day| match self.result(puzzle, day) {
                Some(record) if record["end"] != "won" => Some("lost"),
                Some(record) if is_an_unaided_win(record) => Some("won"),
                Some(_) => Some("won with hints"),
                None => None,
            };
            let mut player = machine.player(0);
            let card = player.today(puzzle.name);
            let (shown, streak) = card.split_once(", ").unwrap_or((&card, "0-day streak"));
            assert_eq!(
                streak.trim_end_matches(" at risk"),
                format!("{}-day streak", self.streak(puzzle))
            );
            let shown = Some(shown).filter(|shown| !["new", "under way"].contains(shown));
            assert_eq!(shown, state(self.today()));

            let spans = player.enter(puzzle.calendar).spans();
            for day in 1..=self.today() {
                let prefix = format!("{}: ", march(day));
                let shown = spans.iter().find_map(|span| span.name.as_ref()?.strip_prefix(&prefix));
                let is_late = self.result(puzzle, day).is_some_and(|it| it["daily"].is_null());
                assert_eq!(
                    Some(shown.unwrap()).filter(|it| !["new", "under way"].contains(it)),
                    state(day).map(|it| if it == "won" && is_late { "won late" } else { it })
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_screen_and_an_imported_copy_agree_on_rungs_and_streaks(
        steps in prop::collection::vec(step(), 20..70),
    ) {
        let machine = Machine::new();
        // Noon, so that the few minutes that play takes never change the date.
        machine.ms.set(1_805_112_000_000);
        let mut world = World { player: machine.player(1), machine, runs: 1, results: Vec::new() };
        for step in &steps {
            world.take(step);
            world.note_result();
            if matches!(step, Step::SetClock { .. }) {
                world.check_screens(&world.machine.copy());
            }
        }
        let copy = world.machine.imported_copy();
        assert_eq!(copy.export(), world.machine.export());
        world.check_screens(&copy);
        world.check_screens(&world.machine);
    }
}

#[test]
fn a_game_from_the_menu_with_no_move_is_lost_and_not_counted_and_its_code_is_then_a_replay() {
    let machine = Machine::new();
    let code = machine.player(1).start_game().quit().is_at(LOSS).sees("does not count").code();
    machine.imported_copy().player(1).enter("t/a").sees("no games yet");
    machine.play(code).sees("Replay");
    machine.player(2).enter("b/l/1").quit().enter("t/a").sees("Grade 1       1     0");
}
