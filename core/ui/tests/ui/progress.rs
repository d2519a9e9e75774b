//! What Statistics says of simulated players, whose habits are known.

use matchpair_core::baseball::{Clue, Clues, Digits, Guess, Oversight};
use matchpair_core::pairs::{self, Piece, Pos};
use matchpair_core::{GameCode, GameRules, Seeds, solver};
use serde_json::json;

use crate::harness::*;

/// A small generator, so that each run is the same.
struct Chance(u64);

impl Chance {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn among<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Plays so many games of Number Baseball. `choose` is given the number of the game and its clues.
fn pitching(games: usize, mut choose: impl FnMut(usize, &Clues) -> Guess) -> Player {
    let mut player = player();
    player.baseball_with(&["Easy", "Off"]);
    for game in 0..games {
        let secret = winning_lines(player.start_game().app.game_under_way().unwrap());
        let (secret, mut clues) =
            (Guess::parse(&secret, Digits::Three).unwrap(), Clues::new(Digits::Three));
        while player.app.is_playing() {
            let pitch = choose(game, &clues);
            clues.push(Clue { pitch, score: pitch.score(secret) }).unwrap();
            player.enter(&pitch.to_string());
        }
        player.wait(1).enter("q");
    }
    player.enter("t");
    player
}

#[test]
fn one_who_improves_is_told_so() {
    let (mut chance, all) = (Chance(1), Guess::all(Digits::Three));
    let mut player = pitching(24, |game, clues| {
        if chance.below(24) >= game + 10 {
            chance.among(&all)
        } else {
            solver::solve(clues, None).best
        }
    });
    player.sees("You have improved").sees("The coach takes 4.97").sees("19-24");
    player.sees("You made no costly pitch in your last 10 games").in_colour(80, 24).sees_no("PgDn");
}

#[test]
fn one_who_does_not_is_told_of_a_change_in_under_one_run_in_ten() {
    let (mut chance, mut seeds) = (Chance(2), Seeds::new(2));
    let is_told_of_a_change = |_: &usize| {
        let record = |at| {
            let code =
                GameCode { rules: GameRules::Baseball(Default::default()), seed: seeds.draw() };
            // Most games are nearly perfect, and a few are much worse.
            let skill = 100 - chance.below(8) * chance.below(8);
            json!({ "code": code.to_string(), "at": at, "end": "won", "score": 5, "skill": skill })
                .to_string()
        };
        let machine = Machine::new();
        let records = Vec::from_iter((1..=30).map(record));
        machine.import(document("records", records.join(","))).unwrap();
        !machine.player(1).enter("t").sees("first ten").text().contains("No clear change")
    };
    assert!((0..200).filter(is_told_of_a_change).count() < 20);
}

#[test]
fn one_who_never_compares_two_clues_is_told_just_that() {
    let (mut chance, all) = (Chance(3), Guess::all(Digits::Three));
    let mut player = pitching(10, |_, clues| {
        loop {
            let pitch = chance.among(&all);
            if Oversight::of(pitch, clues) != Some(Oversight::OneClue)
                && clues.list().iter().all(|it| it.pitch != pitch)
            {
                break pitch;
            }
        }
    });
    player.sees("it took comparing two clues").sees_no("one clue showed");
    pitching(10, |_, _| chance.among(&all)).sees("one clue showed it alone");
}

#[test]
fn with_too_few_games_it_says_how_many_more_are_needed() {
    pitching(3, |_, clues| clues.candidates()[0])
        .sees("Play 17 more games")
        .sees("needs about 2 more games");
}

/// The next pick of a player who remembers just the last `span` turns.
fn remembering(span: usize, game: &pairs::Game, chance: &mut Chance) -> Pos {
    let (turns, up) = game.turned().as_chunks::<2>();
    let is_there =
        |pos: &Pos| game.trials_left(*pos).is_some() && up.iter().all(|it| it.pos != *pos);
    let known = Vec::from_iter(
        turns[turns.len().saturating_sub(span)..]
            .concat()
            .into_iter()
            .filter(|it| is_there(&it.pos)),
    );
    let partner =
        |piece: &Piece| known.iter().find(|it| it.letter == piece.letter && it.pos != piece.pos);
    let positions = game.rules().size.positions().filter(is_there);
    let others = Vec::from_iter(positions.filter(|&pos| known.iter().all(|it| it.pos != pos)));
    match up.first() {
        Some(up) if let Some(partner) = partner(up) => partner.pos,
        _ if others.is_empty() => known[0].pos,
        _ => chance.among(&others),
    }
}

#[test]
fn one_who_remembers_so_many_turns_back_is_given_that_to_within_one() {
    for (preset, span) in
        [("Classic", 1), ("Classic", 3), ("Classic", 6), ("Tricky", 2), ("Tricky", 9)]
    {
        let (mut player, mut chance) = (player(), Chance(span as u64));
        player.pick_preset(preset);
        for _ in 0..10 {
            let GameCode { rules: GameRules::Pairs(rules), seed } =
                player.start_game().app.game_under_way().unwrap()
            else {
                panic!()
            };
            let mut game = pairs::Game::new(rules, seed);
            while game.outcome().is_none() {
                let pos = remembering(span, &game, &mut chance);
                game.flip(pos).unwrap();
                player.enter(&format!("{} {}", pos.row, pos.column));
            }
            player.enter("q");
        }
        let text = player.enter("t").text();
        let told = text
            .split_once("for about ")
            .and_then(|(_, rest)| rest.split(' ').next()?.parse::<usize>().ok());
        assert!(told.is_some_and(|told| told.abs_diff(span) <= 1), "{span}:\n{text}");
    }
}

#[test]
fn a_result_mentions_a_personal_best_only_when_an_earlier_win_is_beaten() {
    let mut player = player();
    player.baseball_with(&["Easy", "Off"]);
    for (wasted, is_best) in [(3, false), (3, false), (1, true), (2, false)] {
        let secret = winning_lines(player.start_game().app.game_under_way().unwrap());
        let others =
            ["012", "345", "678", "901"].into_iter().filter(|it| *it != secret).take(wasted);
        player.enter(&Vec::from_iter(others).join("/")).enter(&secret);
        assert_eq!(player.text().contains("personal best! Before, it was 4 innings"), is_best);
        player.sees_no("it was 2").enter("q");
    }
}

#[test]
fn after_a_lock_it_leads_with_each_grade_and_the_rest_is_a_key_away() {
    let mut player = dealt();
    player.enter("1 1").quit().enter("q/b/l/1/012/t").sees("Grade 1").sees_no("Classic");
    player
        .choose("All figures")
        .sees("Classic")
        .choose("Back")
        .choose("Past games")
        .sees("1 to 2 of 2");
}
