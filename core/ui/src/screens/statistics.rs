//! The Statistics screen: the daily streaks, and how the player is getting on at the game that they
//! played last. All of the figures are a key away.

use std::rc::Rc;

use matchpair_core::Date;

use super::baseball::practice;
use super::{daily_state, past_games, totals};
use crate::blocks::{Block, Chart, Line, Role, Scene, Span};
use crate::model::{Days, Group, RECENT, Records, groups, is_a_change, mean_skill};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Report, Screen};

/// The chart of skill has a bar for each of this many runs of games, at most.
const MOST_BARS: usize = 4;

/// How much is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Progress,
    Totals,
}

struct Statistics {
    extent: Extent,
    report: Report,
    /// The day for which the daily streaks were counted.
    today: Date,
    /// The records that were counted.
    records: Rc<Records>,
}

pub(super) fn open(extent: Extent, session: &mut Session) -> Box<dyn Screen> {
    session.judge();
    Box::new(counted(extent, session))
}

fn counted(extent: Extent, session: &mut Session) -> Statistics {
    let records = session.saved.records();
    let (mut sections, mut offers) = (Vec::new(), Vec::new());
    if extent == Extent::Progress {
        let played =
            groups(records.first_attempts(|it| !modes::of(it).is_match()), modes::group_of);
        let has_pitches =
            played.first().is_some_and(|it| it.unaided.iter().any(|game| game.lapses.is_some()));
        offers.extend([
            practice::offer().labelled(say!(key_practise)).shown_if(has_pitches),
            past_games::offer(),
            Offer::new(Key::new("A", "all"), say!(key_all_figures), Route::Totals),
        ]);
        sections.extend([daily_streaks(session), progress(played, &records, session)]);
    }
    // What is printed cannot be asked for more, so it has everything.
    if extent == Extent::Totals || !session.host.repaints {
        sections.extend(best_streaks(&records, session));
        sections.push(totals::blocks(&records, session));
    }
    let report = Report::new(say!(statistics_title), sections.join(&Block::Gap), offers);
    Statistics { extent, report, today: session.calendar.today(), records }
}

impl Screen for Statistics {
    fn scene(&self) -> Scene {
        self.report.scene()
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        self.report.submit(line, session)
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        if self.today != session.calendar.today()
            || !Rc::ptr_eq(&self.records, &session.saved.records())
        {
            *self = counted(self.extent, session);
        }
        None
    }
}

fn daily_streaks(session: &mut Session) -> Vec<Block> {
    let (mut large, mut in_words) =
        (Vec::new(), vec![Span::new(Role::Heading, say!(daily_streaks))]);
    for (mode, daily) in modes::with_dailies().rev() {
        let (name, days) = ((daily.short_name)(), daily_state::now(mode, session).streak);
        large.push(Span::figure(days, say!(figure_daily_streak, name, days)));
        in_words.push(Span::new(Role::Text, say!(streak_in_brief, name, days)));
    }
    vec![Block::Figures(large, vec![Line::spaced(in_words).into()])]
}

/// `None` until a daily puzzle has been won.
fn best_streaks(records: &Records, session: &mut Session) -> Option<Vec<Block>> {
    let mut blocks = vec![Block::new(Role::Heading, say!(daily_streaks))];
    for (mode, daily) in modes::with_dailies().rev() {
        let days = Days::of(&records.first_attempts(|variant| mode.has(variant)));
        if let best @ 1.. = days.best_streak(session.calendar.today()) {
            let (name, days) = ((daily.short_name)(), daily_state::now(mode, session).streak);
            blocks.push(Block::text(say!(daily_streak_with_best, name, days, best)));
        }
    }
    (blocks.len() > 1).then_some(blocks)
}

/// How the player is getting on in the first of the groups that they have `played`.
fn progress(mut played: Vec<Group>, records: &Records, session: &Session) -> Vec<Block> {
    let Some(Group { variant, unaided, .. }) = played.first() else {
        return vec![Block::text(say!(no_progress_yet))];
    };
    let (mode, rulebook) = (modes::of(*variant), modes::rulebook(*variant));
    if mode.scoring().is_none() {
        played.retain(|group| mode.has(group.variant));
        return totals::table(mode, played, records, session).unwrap_or_default();
    }
    let won = unaided.iter().filter(|game| game.won()).count();
    let mut blocks = vec![
        Block::new(Role::Heading, say!(game_title, game = mode.game, variant = rulebook.name())),
        Block::new(Role::Quiet, say!(progress_counts, played = unaided.len(), won)),
    ];
    let skills = totals::skills(unaided);
    blocks.extend(chart(&skills));
    blocks.extend([trend(&skills)].into_iter().chain(rulebook.assess(unaided)).map(Block::text));
    blocks
}

/// The mean skill of each run of games, if there are at least two runs.
fn chart(skills: &[u8]) -> Option<Block> {
    let run = skills.len().div_ceil(MOST_BARS).max(1);
    let bar = |(index, skills): (usize, &[u8])| {
        let (first, last) = (index * run + 1, index * run + skills.len());
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        Some((label, mean_skill(skills)?))
    };
    let rows = Vec::from_iter(skills.chunks(run).enumerate().filter_map(bar));
    (rows.len() > 1)
        .then(|| Block::Chart(Chart { headings: [say!(heading_games), say!(heading_skill)], rows }))
}

fn trend(skills: &[u8]) -> String {
    if let more @ 1.. = (2 * RECENT).saturating_sub(skills.len()) {
        return say!(trend_needs_games, more);
    }
    let (earlier, later) = (&skills[..RECENT], &skills[skills.len() - RECENT..]);
    let [first, last] = [earlier, later].map(|skills| mean_skill(skills).unwrap_or(0));
    match is_a_change(earlier, later) {
        true if last > first => say!(trend_up, first, last),
        true => say!(trend_down, first, last),
        false => say!(trend_level, first, last),
    }
}
