//! Match Pair against a friend or the computer. Its score is the pairs found.

mod game;

use std::ops::RangeInclusive;

use matchpair_core::pairs::Rules;
use matchpair_core::versus::Strength;
use matchpair_core::{GameRules, Seed};

use crate::blocks::Span;
use crate::contract::{Game, Help, Lobby, Mode, Rulebook};
use crate::host::{GameKind, Opponent};
use crate::model::{End, Records, Settings};
use crate::parts::pairs::lesson;
use crate::parts::versus::lobby;
use crate::parts::versus::sides::{self, Sides};

pub(super) const MODE: Mode = Mode {
    game: GameKind::Pairs,
    saved_as: lobby::saved_as('M', "match-pairs"),
    rulebook: |variant| {
        let opponent = Opponent::from_keyword(variant.kind)?;
        let GameRules::Pairs(rules) = variant.rules else { return None };
        Some(Box::new(MatchRules { rules, opponent }))
    },
    entrance: lobby::entrance(opponents),
    daily: None,
    results: lobby::RESULTS,
};

fn opponents(settings: Settings, records: &Records) -> Lobby {
    let describe = |opponent| match opponent {
        Opponent::Friend => say!(friend_is),
        Opponent::Novice => say!(remembers_pieces, count = Strength::Novice.span()),
        Opponent::Regular => say!(remembers_pieces, count = Strength::Regular.span()),
        Opponent::Perfect => say!(forgets_nothing),
    };
    lobby::lobby(say!(pairs_match_intro), settings.rules(GameKind::Pairs), describe, records)
}

struct MatchRules {
    rules: Rules,
    opponent: Opponent,
}

impl Rulebook for MatchRules {
    fn name(&self) -> String {
        say!(versus_opponent, opponent = self.opponent)
    }

    fn deal(&self, seed: Seed, opponent_starts: bool) -> Box<dyn Game> {
        Box::new(game::Versus::new(self.rules, Sides::new(self.opponent, seed, opponent_starts)))
    }

    fn help(&self) -> Help {
        Help::new(
            say!(pairs_match_help_title),
            &say!(pairs_match_intro),
            lesson::turns(),
            &say!(pairs_match_help),
        )
    }

    fn scores(&self, _: End) -> Option<RangeInclusive<usize>> {
        Some(0..=self.rules.size.pieces() / 2)
    }

    fn headline(&self, end: End) -> Span {
        sides::headline(self.opponent, end)
    }
}
