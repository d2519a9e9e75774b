//! Shows a result as a few lines and a link that spoil nothing, for the player to send to a friend.

use matchpair_core::Link;

use super::{daily_state, friend, titles};
use crate::blocks::{Block, Line, Role, Style, harmless};
use crate::host::Effect;
use crate::model::{Attempt, groups, win_streak};
use crate::modes;
use crate::route::Nav;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Opened, Report, Screen};

pub(super) fn open(attempt: &Attempt, session: &mut Session) -> Opened {
    let game = modes::restore(attempt)?;
    let (ending, score) = (game.ending(), game.outcome().map_or(0, |(_, score)| score));
    let link = Link { code: attempt.deal.code(), extra: friend::extra(attempt, score) };
    // A friend who sent the puzzle has it already, and wants to hear how it went.
    if !ending.as_a_puzzle.is_empty() && attempt.dare.is_none() {
        let mut texts = vec![titles::title(attempt)];
        // Friends compare how they did at a daily puzzle.
        texts.extend(attempt.date().map(|_| titles::how_it_went(attempt, &ending.summary)));
        texts.extend(ending.as_a_puzzle);
        // A link already ends in the code, so the code is given only where there is no link.
        if session.host.address.is_none() {
            texts.extend(codes(link, session));
        }
        return Ok(with_address(texts, link, session));
    }
    let mut texts = vec![titles::title(attempt), titles::how_it_went(attempt, &ending.summary)];
    if let Some(rating) = session.rating(attempt) {
        texts.push(say!(skill, percent = rating.skill));
    }
    if let Some(streak) = streak(attempt, session) {
        texts.push(streak);
    }
    texts.extend(if session.host.shares {
        ending.pattern_in_colour
    } else {
        ending.pattern_in_ascii
    });
    Ok(of(texts, link, session))
}

/// Shows the lines with a game's code, and hands them to a host that can share.
pub(super) fn of(texts: Vec<String>, link: Link, session: &mut Session) -> Box<dyn Screen> {
    with_address([texts, codes(link, session)].concat(), link, session)
}

fn codes(link: Link, session: &Session) -> Vec<String> {
    match session.host.address {
        Some(_) => vec![say!(game_code, code = link.code)],
        None => vec![say!(where_to_enter_a_code), say!(game_code, code = link.to_string())],
    }
}

fn with_address(mut texts: Vec<String>, link: Link, session: &mut Session) -> Box<dyn Screen> {
    let mut lines =
        Vec::from_iter(texts.iter().map(|text| Block::Text(Style::Quote, Line::text(text))));
    if let Some(address) = &session.host.address {
        let link = harmless(&format!("{address}#{link}"));
        lines.push(Block::Text(Style::Link, Line::new(Role::Link, &link)));
        texts.push(link);
    }
    let text = texts.join("\n");
    session.effect = session.host.shares.then(|| Effect::Share(text.clone()));
    to_be_copied(say!(share_title), lines, text)
}

/// Shows all of the player's data and copies it, so that it can be selected if copying is refused.
pub(super) fn export(session: &mut Session) -> Opened {
    let json = session.export()?.replace('\n', " ");
    let lines = vec![Block::Text(Style::Quote, Line::text(harmless(&json)))];
    session.effect = Some(Effect::Copy(json.clone()));
    Ok(to_be_copied(say!(key_copy_export), lines, json))
}

/// Shows some `lines`, with a key that copies their `text`. A phone's share sheet may have none.
fn to_be_copied(title: String, lines: Vec<Block>, text: String) -> Box<dyn Screen> {
    let copy = Command::in_session(move |session| {
        session.effect = Some(Effect::Copy(text.clone()));
        Nav::Stay
    });
    let copy = Offer::new(Key::new("C", "copy"), say!(key_copy), copy).into_main();
    let mut report = Report::new(title, lines, vec![copy]);
    report.is_to_be_copied = true;
    Box::new(report)
}

/// The streak that the game was part of, if it was part of one.
fn streak(attempt: &Attempt, session: &mut Session) -> Option<String> {
    let (mode, group) = (modes::of(attempt.deal.variant), modes::group_of(attempt.deal.variant));
    if attempt.daily().is_some() {
        let days = daily_state::now(mode, session).streak_with(attempt)?;
        return Some(say!(daily_streak, days));
    } else if attempt.date().is_some() || !mode.is_main() {
        return None;
    }
    let records = session.saved.records();
    let played = records.first_attempts(|variant| modes::group_of(variant) == group);
    let unaided = groups(played, modes::group_of).pop()?.unaided;
    let wins = win_streak(&unaided).current;
    unaided
        .iter()
        .rev()
        .take(wins)
        .any(|record| record.ends(attempt))
        .then(|| say!(share_streak, wins))
}
