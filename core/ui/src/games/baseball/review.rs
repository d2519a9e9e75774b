//! A finished game in words, and then pitch by pitch.

use matchpair_core::baseball::{Clue, Clues, Game, Guess, Inning, Review, Steps};
use matchpair_core::{Outcome, solver};

use crate::kit::report::Text;
use crate::session::Marks;
use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::view::span::Role;
use crate::view::table::{Column, Table};
use crate::words::phrases::{count, decimal, list};
use crate::words::values::short_score;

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

    fn look(self) -> (Role, String) {
        match self {
            Self::Best => (Role::Good, say!(pitch_best)),
            Self::Good => (Role::Good, say!(pitch_good)),
            Self::Loose => (Role::Warning, say!(pitch_loose)),
            Self::Wasted => (Role::Bad, say!(pitch_wasted)),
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
    let has_costs = width >= ROOMY;
    let gap = if has_costs { 3 } else { 1 };
    let mut table = Table::new(&[
        Column::right(0, 2),
        Column::left(1, 9),
        Column::right(gap, 4),
        Column::left(gap, 7),
        Column::left(gap, 0),
        Column::left(gap, 0),
    ]);
    let mut headings = vec![
        String::new(),
        say!(heading_pitch),
        say!(heading_left),
        say!(heading_was),
        say!(heading_better),
    ];
    if has_costs {
        headings.push(say!(heading_cost));
    }
    table.row(headings.into_iter().map(|text| Line::new(Role::Quiet, text)).collect());
    for (number, inning) in (1usize..).zip(&review.innings) {
        let (role, verdict) = Verdict::of(inning).look();
        let mut cells = vec![
            Line::text(number.to_string()),
            Line::text(format!("{} {}", inning.clue.pitch, short_score(inning.clue.score))),
            Line::text(inning.after.to_string()),
            Line::new(role, verdict + if inning.exact { "" } else { "~" }),
        ];
        if inning.given_away > 0 {
            cells.push(Line::text(inning.best.to_string()));
            if has_costs {
                cells.push(Line::text(decimal(inning.given_away)));
            }
        }
        table.row(cells);
    }
    table.lines(width)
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
