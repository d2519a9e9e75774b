use super::Nav;
use super::report::Report;
use super::result::summary;
use crate::play::{Game, Play};
use crate::session::Session;
use crate::view::line::Line;
use crate::{Effect, FrontEnd, Role, Span};

/// Shows a few lines that spoil nothing, and in a browser offers them to the share sheet too.
pub(super) fn open(play: &Play, session: &mut Session) -> Nav {
    let label = play.label;
    let mut lines = vec![
        Line::text(format!("{}: {}", label.kind().name(), label.variant())),
        Line::text(summary(play)),
    ];
    lines.extend(pattern(&play.game).map(Line::text));
    lines.push(Line::text(format!("Game code: {}", label.code)));
    if let FrontEnd::Browser { address } = &session.front_end {
        let link = crate::view::text::harmless(&format!("{address}#{}", label.code));
        lines.push(Line::rigid(vec![Span::new(Role::Link, link)]));
        let text: Vec<String> = lines.iter().map(Line::to_text).collect();
        session.effect = Some(Effect::Share(text.join("\n")));
    }
    Report::open_selectable("Share", lines)
}

/// The shape of the play: scores without their pitches, or matches and misses without places.
fn pattern(game: &Game) -> Option<String> {
    const MOST_TURNS: usize = 80;
    let pattern: String = match game {
        Game::Pairs(game) if game.turns() > MOST_TURNS => return None,
        Game::Pairs(game) => (game.turned().as_chunks().0.iter())
            .map(|[first, second]| if first.letter == second.letter { '#' } else { '.' })
            .collect(),
        Game::Baseball(game, _) => {
            let scores: Vec<_> =
                game.clues().list().iter().map(|clue| format!("{:#}", clue.score)).collect();
            scores.join(" ")
        }
    };
    (!pattern.is_empty()).then_some(pattern)
}
