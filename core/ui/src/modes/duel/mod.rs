//! Number Baseball against a friend or the computer. Its score is the innings pitched.

mod game;

use std::ops::RangeInclusive;

use matchpair_core::baseball::Rules;
use matchpair_core::{GameRules, Seed};

use crate::blocks::Span;
use crate::contract::{Choice, Game, Help, Lobby, Mode, ResultAction, Results, Rulebook, Target};
use crate::host::{GameKind, Opponent};
use crate::model::{End, Records, Settings};
use crate::parts::baseball::lesson;
use crate::parts::versus::lobby;
use crate::parts::versus::sides::{self, Sides};

pub(super) const MODE: Mode = Mode {
    game: GameKind::Baseball,
    saved_as: lobby::saved_as('B', "match-baseball"),
    rulebook: |variant| {
        let opponent = Opponent::from_keyword(variant.kind)?;
        let GameRules::Baseball(rules) = variant.rules else { return None };
        Some(Box::new(MatchRules { rules, opponent }))
    },
    entrance: lobby::entrance(opponents),
    daily: None,
    results: Results { actions: &[ResultAction::Review], ..lobby::RESULTS },
};

fn opponents(settings: Settings, records: &Records) -> Lobby {
    let describe = |opponent| match opponent {
        Opponent::Friend => say!(friend_is),
        Opponent::Novice => say!(heeds_two_clues),
        Opponent::Regular => say!(heeds_every_clue),
        Opponent::Perfect => say!(is_the_coach),
    };
    let mut lobby =
        lobby::lobby(say!(duel_intro), settings.rules(GameKind::Baseball), describe, records);
    for (label, target) in
        [(say!(challenge_title), Target::Challenge), (say!(helper_title), Target::Helper)]
    {
        lobby.choices.push(Choice::new(label, String::new(), target));
    }
    lobby
}

struct MatchRules {
    rules: Rules,
    opponent: Opponent,
}

impl Rulebook for MatchRules {
    fn name(&self) -> String {
        let level = say!(versus_opponent, opponent = self.opponent);
        if self.rules.no_zero { say!(level_without_zero, level) } else { level }
    }

    fn deal(&self, seed: Seed, opponent_starts: bool) -> Box<dyn Game> {
        Box::new(game::Versus::new(self.rules, Sides::new(self.opponent, seed, opponent_starts)))
    }

    fn setup_moves(&self) -> usize {
        2
    }

    fn help(&self) -> Help {
        let rules = self.rules;
        let aim = say!(
            duel_help_aim,
            digits = rules.digits.count(),
            lowest = u8::from(rules.no_zero),
            innings = rules.innings()
        );
        Help::new(say!(duel_help_title), &aim, lesson::scores(rules.digits), &say!(duel_help))
    }

    fn scores(&self, _: End) -> Option<RangeInclusive<usize>> {
        Some(0..=self.rules.innings())
    }

    fn headline(&self, end: End) -> Span {
        sides::headline(self.opponent, end)
    }
}
