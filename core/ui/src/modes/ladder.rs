//! The ladder: Match Pair on ten boards, each harder than the last. The player's rung is worked out
//! from the records, so it goes wherever they do.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use matchpair_core::pairs::{Ladder, Preset, Rung};
use matchpair_core::{GameRules, Seed};

use crate::contract::{
    Choice, Entrance, Game, Help, Lobby, MenuLink, Mode, ReadRecords, ResultAction, Results,
    Rulebook, SavedAs, Suggestion, Target,
};
use crate::host::GameKind;
use crate::model::{Attempt, End, Record, Records, SOLO, Settings, Variant};
use crate::parts::pairs::lesson;
use crate::parts::pairs::names::spelt_out;
use crate::parts::pairs::solo::{BY_MISSES, Solo};
use crate::typing::Key;
use crate::words::sentences;

const KIND: &str = "ladder";

pub(super) const MODE: Mode = Mode {
    game: GameKind::Pairs,
    saved_as: SavedAs { letter: 'M', kinds: &[KIND], keyword: "ladder", suffix: "-ladder" },
    rulebook: |variant| Some(Box::new(rung_of(variant)?)),
    entrance: Entrance::Practice(MenuLink {
        key: Key::new("L", "ladder"),
        label: || say!(ladder_name),
        teaser: || say!(ladder_teaser),
        lobby,
    }),
    daily: None,
    results: Results {
        counting: BY_MISSES,
        actions: &[ResultAction::Review, ResultAction::Share, ResultAction::Statistics],
        suggestion: Some(suggestion),
    },
};

fn variant(rung: Rung) -> Variant {
    Variant::new(KIND, GameRules::Pairs(rung.rules()))
}

fn rung_of(played: Variant) -> Option<Rung> {
    Rung::all().find(|&rung| variant(rung) == played)
}

/// The player's rung after these first attempts, which are oldest first.
fn rung_after(games: &[&Record]) -> Rung {
    let played = games.iter().filter_map(|game| Some((rung_of(game.deal.variant)?, game.won())));
    played.fold(Ladder::default(), |ladder, (rung, is_won)| ladder.after(rung, is_won)).rung()
}

/// The variant of a `rung` or, with none, of the rung that the player has reached.
pub(crate) fn rung(rung: Option<Rung>, records: &Records) -> Variant {
    variant(rung.unwrap_or_else(|| rung_after(&games_in(records))))
}

fn games_in(records: &Records) -> Vec<&Record> {
    records.first_attempts(|variant| MODE.has(variant))
}

fn lobby(_: Settings, records: &Records) -> Lobby {
    let games = games_in(records);
    let choice = |rung: Rung| {
        let detail = say!(rung_detail, size = rung.rules().size, pieces = rung.pieces_held());
        Choice {
            is_won: games.iter().any(|game| game.won() && game.deal.variant == variant(rung)),
            ..Choice::new(rung.name(), detail, Target::Play(variant(rung)))
        }
    };
    let current = variant(rung_after(&games));
    Lobby {
        intro: say!(ladder_intro),
        choices: Rung::all().map(choice).collect(),
        suggested: Some((current, say!(rung_suggested))),
        lettered: None,
        explained: current,
    }
}

fn suggestion(attempt: &Attempt, records: ReadRecords) -> Option<Suggestion> {
    let is_won = attempt.end == Some(End::Won);
    let Some(played) = rung_of(attempt.deal.variant) else {
        let is_classic =
            attempt.deal.variant == Variant::new(SOLO, GameRules::Pairs(Preset::Classic.rules()));
        let invitation = Suggestion { remark: say!(ladder_invitation), next: None, demotion: None };
        return (is_classic && is_won && !attempt.assisted).then_some(invitation);
    };
    let records = records();
    let mut games = games_in(&records);
    let next = rung_after(&games);
    games.retain(|game| !game.ends(attempt));
    let before = rung_after(&games);
    let step = match next.cmp(&before) {
        _ if is_won && played == next && !attempt.replay => say!(rung_top),
        Ordering::Greater => say!(rung_up, rung = next.number()),
        Ordering::Less => say!(rung_down, rung = next.number()),
        Ordering::Equal if played != next || attempt.replay => {
            say!(rung_unchanged, rung = next.number())
        }
        Ordering::Equal => say!(rung_stay),
    };
    let asks = say!(rung_asks, rung = played.number(), pieces = played.pieces_held());
    Some(Suggestion {
        remark: sentences([&asks, &step]),
        next: Some(variant(next)),
        demotion: (next < before).then_some(step),
    })
}

impl Rulebook for Rung {
    fn name(&self) -> String {
        say!(rung_name, rung = self.number())
    }

    fn deal(&self, seed: Seed, _: bool) -> Box<dyn Game> {
        Box::new(Solo::of_rung(*self, seed))
    }

    fn help(&self) -> Help {
        let ladder = say!(ladder_help, rung = self.number(), rules = spelt_out(self.rules()));
        Help::new(say!(ladder_name), &say!(pairs_help_aim), lesson::turns(), &ladder)
            .with_more(say!(pairs_help_more))
    }

    fn assess(&self, games: &[&Record]) -> Vec<String> {
        self.rules().assess(games)
    }

    fn scores(&self, end: End) -> Option<RangeInclusive<usize>> {
        self.rules().scores(end)
    }
}
