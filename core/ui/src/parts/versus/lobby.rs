//! The choice of opponents, with the tally against each. A match's kind is its opponent.

use matchpair_core::GameRules;

use crate::contract::{Choice, Counting, Entrance, Lobby, MenuLink, Results, SavedAs, Target};
use crate::host::Opponent;
use crate::model::{End, Record, Records, Settings, Variant};
use crate::typing::Key;
use crate::words::Words;

const KINDS: &[&str] = &[
    Opponent::Friend.keyword(),
    Opponent::Novice.keyword(),
    Opponent::Regular.keyword(),
    Opponent::Perfect.keyword(),
];

pub(crate) const RESULTS: Results =
    Results { counting: Counting::Match(tally), actions: &[], suggestion: None };

pub(crate) const fn saved_as(letter: char, keyword: &'static str) -> SavedAs {
    SavedAs { letter, kinds: KINDS, keyword, suffix: "-match" }
}

pub(crate) const fn entrance(lobby: fn(Settings, &Records) -> Lobby) -> Entrance {
    let (key, label, teaser) =
        (Key::new("V", "versus"), || say!(key_versus), || say!(versus_teaser));
    Entrance::Other(MenuLink { key, label, teaser, lobby })
}

/// The menu of opponents. `describe` says in a few words how each one plays.
pub(crate) fn lobby(
    intro: String,
    rules: GameRules,
    describe: fn(Opponent) -> String,
    records: &Records,
) -> Lobby {
    let choice = |opponent: Opponent| {
        let variant = Variant::new(opponent.keyword(), rules);
        let detail = tally(variant, records).unwrap_or_else(|| describe(opponent));
        let choice = Choice::new(opponent.words(), detail, Target::Play(variant));
        Choice { word: Some(opponent.keyword()), ..choice }
    };
    Lobby {
        intro,
        choices: Opponent::ALL.map(choice).into(),
        suggested: None,
        lettered: None,
        explained: Variant::new(KINDS[0], rules),
    }
}

/// The matches against this opponent under any rules, once there has been one.
fn tally(variant: Variant, records: &Records) -> Option<String> {
    let is_against = |record: &&Record| {
        let Variant { kind, rules } = record.deal.variant;
        (rules.letter(), kind) == (variant.rules.letter(), variant.kind)
    };
    // A match that was finished on two machines is still one match.
    let matches = records.all().chunk_by(Record::shares_attempt).map(|twins| &twins[0]);
    let ends: Vec<End> = matches.filter(is_against).map(|record| record.end).collect();
    let [won, lost, drawn] = [End::Won, End::Lost, End::Draw]
        .map(|end| ends.iter().filter(|&&other| other == end).count());
    if ends.is_empty() {
        None
    } else if variant.kind == Opponent::Friend.keyword() {
        Some(say!(tally_of_friends, won, lost, drawn))
    } else {
        Some(say!(tally, won, lost, drawn))
    }
}
