//! Starts or resumes a game, whether it was asked for at a menu, by a code or as a daily puzzle.

use matchpair_core::baseball::Clock;
use matchpair_core::{Dare, Date, GameCode};

use super::elsewhere::catch_up;
use super::question::{ask, no, yes};
use super::{playing, result};
use crate::blocks::{Role, Scene};
use crate::bookmark::Bookmark;
use crate::contract::{Game, Mode, Suggestion};
use crate::host::RuleFlags;
use crate::model::{Attempt, Deal, Origin, Plan, Variant};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Opened, Screen};
use crate::words::sentences;

/// The latest unfinished game for which `wanted` is true, checked and ready to be played.
fn unfinished(session: &mut Session, wanted: impl Fn(&Attempt) -> bool) -> Option<Attempt> {
    let games = session.saved.unfinished();
    games.into_iter().filter(wanted).find_map(|game| session.saved.resume(game))
}

/// Offers to resume a game of this variant that was begun at a menu, or else deals.
pub(super) fn from_menu(plan: Plan, session: &mut Session) -> Opened {
    match unfinished(session, |game| {
        (game.deal.variant, game.origin) == (plan.variant, Origin::Menu)
    }) {
        Some(attempt) if modes::rulebook(plan.variant).is_begun_by_dealing() => {
            playing::open(attempt, session)
        }
        Some(attempt) if modes::moves_made(&attempt) == 0 => decline(attempt, plan, session),
        Some(attempt) => Ok(Box::new(OfferToResume {
            attempt,
            plan,
            can_be_left: !session.host.takes_only_yes_or_no,
        })),
        None => deal(plan, session),
    }
}

pub(super) fn deal(Plan { variant, opponent_starts }: Plan, session: &mut Session) -> Opened {
    let deal = Deal { variant, seed: session.seeds.draw() };
    playing::open(Attempt { opponent_starts, ..Attempt::new(deal, Origin::Menu) }, session)
}

pub(super) fn deal_untimed(variant: Variant, session: &mut Session) -> Opened {
    session.change_settings(RuleFlags { clock: Some(Clock::Off), ..RuleFlags::default() });
    session.say(Role::Text, say!(clock_turned_off));
    deal(variant.into(), session)
}

pub(super) fn resume(listed: &Attempt, session: &mut Session) -> Opened {
    let game = unfinished(session, |game| game.is_copy_of(listed));
    playing::open(game.ok_or(say!(that_game_ended))?, session)
}

/// The game with this `code` that `began` then or, once that has ended, its result.
pub(super) fn revisit(code: GameCode, began: u64, session: &mut Session) -> Opened {
    let is_it = |game: &Attempt| game.deal.code() == code && game.began() == began;
    if let Some(game) = unfinished(session, is_it) {
        return playing::open(game, session);
    }
    let records = session.saved.records();
    let record = records.all().iter().find(|record| is_it(&record.to_attempt()));
    let record = record.ok_or(say!(screen_is_gone))?;
    result::of_record(record.clone(), origin_of_code(record.deal, session), session)
}

/// Gives up an unfinished game, and starts the `next`. If that loss moves the player down the
/// ladder, the game that starts is the one that they have been moved to.
pub(super) fn decline(mut attempt: Attempt, next: Plan, session: &mut Session) -> Opened {
    let mut game = modes::restore(&attempt)?;
    if is_free_to_decline(&attempt, &*game) {
        session.saved.discard(attempt);
        return deal(next, session);
    }
    game.quit();
    playing::save(&*game, &mut attempt, session);
    match modes::of(attempt.deal.variant).suggest(&attempt, &mut || session.saved.records()) {
        Some(Suggestion { next: Some(lower), demotion: Some(why), .. }) => {
            session.say(Role::Warning, why);
            from_menu(lower.into(), session)
        }
        _ => deal(next, session),
    }
}

fn is_free_to_decline(attempt: &Attempt, game: &dyn Game) -> bool {
    attempt.moves.is_empty() || game.can_be_called_off()
}

/// Opens the puzzle of `date`, or else of today. If that is finished, it opens its result.
pub(super) fn daily(mode: &Mode, date: Option<Date>, session: &mut Session) -> Opened {
    let today = session.calendar.today();
    let date = date.unwrap_or(today);
    let deal = mode.deal_of_day(date);
    if date > today {
        return Err(say!(day_not_yet, date));
    }
    match session.saved.records().first_attempt(deal) {
        Some(record) => result::of_record(record, Origin::Past(date), session),
        None => resume_or_begin(deal, Origin::Past(date).as_of(today), None, session),
    }
}

pub(super) fn by_code(deal: Deal, dare: Option<Dare>, session: &mut Session) -> Opened {
    resume_or_begin(deal, origin_of_code(deal, session), dare, session)
}

/// Whether a code is a daily puzzle's, and so counts as one. A friend further east may even send
/// tomorrow's.
pub(super) fn origin_of_code(deal: Deal, session: &Session) -> Origin {
    let today = session.calendar.today();
    let date = modes::of(deal.variant).day_of(deal, today);
    date.map_or(Origin::Code, |date| Origin::Past(date).as_of(today))
}

fn resume_or_begin(
    deal: Deal,
    origin: Origin,
    dare: Option<Dare>,
    session: &mut Session,
) -> Opened {
    let mut attempt = unfinished(session, |game| game.deal == deal)
        .unwrap_or_else(|| new_attempt(deal, origin, session));
    if attempt.origin == Origin::Code {
        attempt.origin = origin;
    }
    attempt.dare = dare.or(attempt.dare);
    if attempt.replay {
        session.say(Role::Warning, say!(played_before));
    }
    playing::open(attempt, session)
}

fn new_attempt(deal: Deal, origin: Origin, session: &mut Session) -> Attempt {
    let replay = session.saved.records().first_attempt(deal).is_some();
    Attempt { replay, ..Attempt::new(deal, origin) }
}

struct OfferToResume {
    attempt: Attempt,
    /// What to deal if the player declines to resume.
    plan: Plan,
    /// Whether there is a third answer, which goes back.
    can_be_left: bool,
}

impl OfferToResume {
    fn question(&self) -> Box<dyn Screen> {
        let Self { attempt, plan, .. } = self;
        let moves = modes::moves_made(attempt);
        let at_stake =
            modes::restore(attempt).ok().filter(|game| !is_free_to_decline(attempt, &**game));
        let stakes = at_stake.map_or(String::new(), |game| {
            sentences([say!(resume_stakes), game.forfeit().unwrap_or_default()])
        });
        let mut answers = vec![
            yes(Nav::Replace(Route::Resume(attempt.clone()))).into_main(),
            no(Nav::Replace(Route::Decline(attempt.clone(), *plan))),
        ];
        if self.can_be_left {
            answers.push(Offer::new(Key::new("B", "back"), say!(key_back), Nav::Back));
        }
        let detail = sentences([say!(resume_detail, moves), stakes]);
        ask(say!(resume_title), detail, say!(resume_question), answers)
    }
}

impl Screen for OfferToResume {
    fn scene(&self) -> Scene {
        self.question().scene()
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::of_game(&self.attempt))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        self.question().submit(line, session)
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        let update = session.saved.update_of(&self.attempt);
        catch_up(&mut self.attempt, update, session)
    }
}
