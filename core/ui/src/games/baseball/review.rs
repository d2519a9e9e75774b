//! A finished game in words, and then pitch by pitch.

use matchpair_core::baseball::{Clue, Clues, Game, Guess, Inning, Review, Steps};
use matchpair_core::{Outcome, solver};

use crate::kit::report::Text;
use crate::session::Marks;
use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::view::span::Role;
use crate::words::phrases::{count, decimal, list};

/// A game that was cut short before this many pitches says little, as any opening is perfect.
pub(super) const FEWEST_JUDGED: usize = 3;
/// The most that a good pitch costs, and the least that a wasted one does, in hundredths of an inning.
const GOOD: u32 = 15;
const WASTED: u32 = 75;
/// Luck within this many hundredths of an inning is not worth a remark.
const EVEN_LUCK: i32 = 25;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Best,
    Good,
    Loose,
    Wasted,
}

impl Verdict {
    const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Loose, Self::Wasted];

    fn of(inning: &Inning) -> Self {
        match inning.given_away {
            0 => Self::Best,
            1..=GOOD => Self::Good,
            WASTED.. => Self::Wasted,
            _ => Self::Loose,
        }
    }

    fn look(self) -> (Role, &'static str) {
        match self {
            Self::Best => (Role::Good, "best"),
            Self::Good => (Role::Good, "good"),
            Self::Loose => (Role::Warning, "loose"),
            Self::Wasted => (Role::Bad, "wasted"),
        }
    }
}

pub(super) fn marks(game: &Game, review: &Review) -> Option<Marks> {
    let was_cut_short = matches!(game.outcome(), Some(Outcome::Quit | Outcome::OutOfTime));
    let skill =
        review.skill().filter(|_| !was_cut_short || review.innings.len() >= FEWEST_JUDGED)?;
    Some(Marks { skill, luck: Some(review.luck) })
}

pub(super) fn text(game: &Game) -> Option<Text> {
    let (review, secret) = (Review::new(game)?, game.secret()?);
    let mut words = vec![Line::text(format!("The number was {secret}."))];
    if review.innings.is_empty() {
        words.push(Line::text("No pitch was thrown, so there is nothing to judge."));
        return Some(Box::new(move |_| words.clone()));
    }
    words.extend(standing(game, &review));
    words.extend([Line::blank(), Line::text(tally(&review))]);
    words.extend(worst_pitch(game, &review).map(Line::text));
    let coach = Line::text(own_line(game, secret));
    Some(Box::new(move |width| {
        let rest = [Line::blank(), coach.clone(), Line::new(Role::Quiet, legend(&review))];
        [&words[..], &[Line::blank()], &table(&review, width), &rest].concat()
    }))
}

fn standing(game: &Game, review: &Review) -> Vec<Line> {
    let Some(marks) = marks(game, review) else {
        return vec![Line::text("The game was too short to judge your skill.")];
    };
    let remark = match review.luck {
        EVEN_LUCK.. => " The scores fell kindly for you.",
        luck if luck <= -EVEN_LUCK => " The scores fell badly for you.",
        _ => "",
    };
    vec![marks.line().with(Role::Text, format!(".{remark}"))]
}

fn tally(review: &Review) -> String {
    let of =
        |verdict| review.innings.iter().filter(|inning| Verdict::of(inning) == verdict).count();
    let counts = Verdict::ALL.into_iter().filter(|&verdict| of(verdict) > 0);
    format!(
        "Your pitches: {}.",
        list(counts.map(|verdict| format!("{} {}", of(verdict), verdict.look().1)))
    )
}

/// What was known before the pitch that cost most, and what the better one would have done.
fn worst_pitch(game: &Game, review: &Review) -> Option<String> {
    let (index, inning) =
        review.innings.iter().enumerate().rev().max_by_key(|(_, inning)| inning.given_away)?;
    let Inning { clue: Clue { pitch, .. }, best, before, .. } = *inning;
    if inning.given_away <= GOOD {
        return None;
    }
    let mut clues = Clues::new(game.rules().digits);
    game.clues().list()[..index].iter().try_for_each(|&clue| clues.push(clue)).ok()?;
    let ignored = Steps::new(&clues).find(|step| !step.fact.holds_for(pitch));
    let known = match (ignored, inning.ruled_out_by) {
        (Some(step), _) => format!("The clues already showed that {}.", step.fact),
        (None, Some(earlier)) => {
            format!("Inning {earlier} had shown that it could not be the number.")
        }
        (None, None) => format!("It was one of {before} numbers that still fitted."),
    };
    let [ours, theirs] = [pitch, best].map(|pitch| clues.most_left_by(pitch));
    let better = match before {
        1 => format!("Only {best} was left."),
        _ if theirs < ours => format!(
            "At worst {best} leaves {} of {before}, and {pitch} leaves {ours}.",
            count(theirs, "number")
        ),
        _ if clues.candidates().contains(&best) && inning.ruled_out_by.is_some() => {
            format!("{best} teaches as much, and might have won.")
        }
        _ => format!("{best} splits the {before} numbers into groups that are easier to finish."),
    };
    Some(format!("{pitch} in inning {} cost the most. {known} {better}", index + 1))
}

/// The coach's play against the same secret, from the player's own opening.
fn own_line(game: &Game, secret: Guess) -> String {
    let (mut clues, innings) = (Clues::new(game.rules().digits), game.rules().innings());
    let mut pitch = game.clues().list()[0].pitch;
    while clues.push(Clue { pitch, score: pitch.score(secret) }).is_ok()
        && !clues.is_won()
        && clues.list().len() < innings
    {
        pitch = solver::solve(&clues, Some(innings - clues.list().len())).best;
    }
    let pitches: Vec<String> = clues.list().iter().map(|clue| clue.pitch.to_string()).collect();
    format!(
        "From your opening, the coach takes {}: {}.",
        count(pitches.len(), "inning"),
        pitches.join(", ")
    )
}

fn table(review: &Review, width: usize) -> Vec<Line> {
    let gap = if width >= ROOMY { "   " } else { " " };
    let cost_heading = if width >= ROOMY { "Cost" } else { "" };
    let headings = format!("   Pitch    {gap}Left{gap}Was    {gap}Better{gap}{cost_heading}");
    let mut lines = vec![Line::new(Role::Quiet, headings.trim_end())];
    for (number, inning) in (1usize..).zip(&review.innings) {
        let (role, verdict) = Verdict::of(inning).look();
        let pitch = format!("{} {:#}", inning.clue.pitch, inning.clue.score);
        let verdict = format!("{verdict}{}", if inning.exact { "" } else { "~" });
        let mut line = Line::text(format!("{number:2} {pitch:9}{gap}{:4}{gap}", inning.after))
            .with(role, format!("{verdict:7}"));
        if inning.given_away > 0 {
            let cost = if width >= ROOMY {
                format!("{gap}{}", decimal(inning.given_away))
            } else {
                String::new()
            };
            line = line.with(Role::Text, format!("{gap}{:6}{cost}", inning.best.to_string()));
        }
        lines.push(line);
    }
    lines
}

fn legend(review: &Review) -> String {
    let estimates =
        if review.innings.iter().all(|inning| inning.exact) { "" } else { " ~ marks an estimate." };
    format!(
        "Left is how many numbers still fitted after a pitch. Perfect play averages {} innings, and your pitches cost {} more.{estimates}",
        decimal(review.par),
        decimal(review.given_away()),
    )
}
