//! Number Baseball for two. The secrets are its first two moves.

use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::baseball::{Clue, Guess, Rules};
use matchpair_core::versus::{
    Duel, Side, Verdict, {self},
};

use super::scoreboard::{GAP, Scoreboard};
use super::{notepad, review};
use crate::games::game::{Ending, Game, Played, foreign};
use crate::games::sides::{
    Sides, {self},
};
use crate::saved::game::{Attempt, End, Move, Notes};
use crate::typing::answers;
use crate::typing::refusal::Refusal;
use crate::view::banner::{SMALL_CARD, trophy};
use crate::view::keypad::{Keypad, Mark};
use crate::view::line::{Line, Part, Shown, shown};
use crate::view::page::{Page, ROOMY};
use crate::view::prose::Text;
use crate::view::span::{Role, Span};
use crate::view::table::{Column, Table, side_by_side};
use crate::words::language::Words;
use crate::words::phrases::count;
use crate::words::values::short_score;

pub(super) struct Versus {
    rules: Rules,
    sides: Sides,
    moves: Vec<Guess>,
    /// `None` until both secrets are chosen.
    duel: Option<Duel>,
    /// The side that gave up, perhaps before the first pitch.
    resigned: Option<Side>,
    /// Two people cannot share one notepad, so it is offered only against the computer.
    notes: [Mark; 10],
}

impl Versus {
    pub(super) fn new(rules: Rules, sides: Sides) -> Self {
        Self {
            rules,
            sides,
            moves: Vec::new(),
            duel: None,
            resigned: None,
            notes: [Mark::None; 10],
        }
    }

    fn turn(&self) -> Side {
        self.duel.as_ref().map_or_else(|| Side::BOTH[self.moves.len()], Duel::turn)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.duel
            .as_ref()
            .and_then(Duel::verdict)
            .or(self.resigned.map(|side| Verdict::Win(side.other())))
    }

    fn clues(&self, side: Side) -> &[Clue] {
        self.duel.as_ref().map_or(&[], |duel| duel.game(side).clues().list())
    }

    /// Makes a move, and says what it did.
    fn throw(&mut self, number: Guess) -> Result<Option<Line>, String> {
        let name = self.sides.name(self.turn());
        let remark = match &mut self.duel {
            Some(duel) => {
                let score = duel.pitch(number).map_err(Refusal::Pitch)?;
                let verb = if name == "You" { "pitch" } else { "pitches" };
                let pitch = Span::new(Role::Text, format!("{name} {verb} {number}: "));
                Some(Line::of(vec![pitch, Span::new(Role::Text, score.to_string()).kept_whole()]))
            }
            None if number.digits().len() == self.rules.digits.count() => None,
            None => return Err(foreign(Move::Number(number))),
        };
        self.moves.push(number);
        if let [one, two] = self.moves[..] {
            self.duel = Duel::new(self.rules, [one, two], self.sides.starter);
        }
        Ok(remark)
    }

    fn secret_page(&self, title: String) -> Page {
        let digits = self.rules.digits.count();
        let (finder, who) = match self.sides.are_friends() {
            true => (
                self.sides.name(self.turn().other()),
                format!("{}, choose", self.sides.name(self.turn())),
            ),
            false => ("the computer", "Choose".into()),
        };
        let advice = format!("{who} {digits} different digits for {finder} to find.");
        Page {
            head: vec![Line::new(Role::Strong, title)],
            body: vec![Line::centred(Role::Text, &*advice)],
            prompt: "Your secret:".into(),
            masked: true,
            tip: "An empty line deals you one.".into(),
            touch_tip: "OK on its own deals you one.".into(),
            spoken: advice,
            keypad: Some(Keypad::default()),
            ..Page::default()
        }
    }

    /// Both sides' pitching, with so many rows.
    fn scoreboards(&self, innings: usize, width: usize) -> Vec<Line> {
        let board = |side| {
            let is_live = self.verdict().is_none() && self.turn() == side;
            let notes = if side == Side::One { self.notes } else { [Mark::None; 10] };
            Scoreboard {
                innings,
                is_live,
                notes,
                ..Scoreboard::of(self.rules.digits, self.clues(side))
            }
        };
        let column = |side| board(side).named(self.sides.name(side), (width - GAP) / 2);
        let [one, two] = Side::BOTH;
        let mut in_words = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&side| !self.clues(side).is_empty()) {
            in_words.push(Line::text(self.sides.name(side)));
            in_words.extend(board(side).in_words());
        }
        let on_screen = if width >= ROOMY {
            side_by_side(column(one), column(two), GAP)
        } else {
            self.narrow_scoreboards(innings, width)
        };
        [shown(Shown::OnScreen, on_screen), shown(Shown::InPrint, in_words)].concat()
    }

    fn narrow_scoreboards(&self, innings: usize, width: usize) -> Vec<Line> {
        let mut table =
            Table::new(&[Column::right(0, 2), Column::left(2, 12), Column::left(1, 13)]);
        let [one, two] = Side::BOTH.map(|side| Line::new(Role::Strong, self.sides.name(side)));
        table.row_as(Part::Headings, vec![Line::blank(), one, two]);
        for index in 0..innings {
            let [one, two] = Side::BOTH.map(|side| self.narrow_cell(side, index));
            table
                .row_as(Part::Row, vec![Line::new(Role::Quiet, (index + 1).to_string()), one, two]);
        }
        table.lines(width)
    }

    fn narrow_cell(&self, side: Side, index: usize) -> Line {
        let is_next =
            self.verdict().is_none() && self.turn() == side && self.clues(side).len() == index;
        match self.clues(side).get(index) {
            Some(&Clue { pitch, score }) => {
                let lamps = if score.is_out() {
                    Span::new(Role::Out, say!(lamp_out))
                } else {
                    Span::new(Role::Text, short_score(score))
                };
                let lamps = Span { name: Some(score.words()), ..lamps };
                Line::of(vec![Span::new(Role::Strong, format!("{pitch} ")), lamps])
            }
            None if is_next => Line {
                anchor: true,
                ..Line::new(Role::Blanks, "_".repeat(self.rules.digits.count()))
            },
            None => Line::blank(),
        }
    }
}

impl Game for Versus {
    fn save(&self, saved: &mut Attempt) {
        saved.moves = self.moves.iter().copied().map(Move::Number).collect();
        saved.notes = Some(Notes(self.notes));
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Number(number) = saved else { return Err(foreign(saved)) };
        self.throw(number).map(drop)
    }

    fn resume(&mut self, saved: &Attempt) {
        self.notes = saved.notes.map_or(self.notes, |notes| notes.0);
    }

    fn page(&self, title: String, width: usize) -> Page {
        let Some(duel) = &self.duel else { return self.secret_page(title) };
        let (turn, innings) = (self.sides.turn(duel.turn()), self.rules.innings());
        let spoken = format!("{title}. {}.", turn.text);
        let mut status = vec![turn];
        status.extend(
            (!self.sides.are_friends())
                .then(|| Span::new(Role::Quiet, format!("Your number: {}", self.moves[0]))),
        );
        let is_last_chance = duel.game(duel.turn().other()).outcome() == Some(Outcome::Won);
        status.extend(is_last_chance.then(|| Span::new(Role::Warning, "One pitch to draw!")));
        Page {
            head: vec![Line::new(Role::Strong, title), Line::spaced(status)],
            body: self.scoreboards(innings, width),
            notepad: if self.sides.are_friends() {
                Vec::new()
            } else {
                notepad::lines(self.notes, width)
            },
            prompt: format!("Pitch (inning {}/{innings}):", self.clues(duel.turn()).len() + 1),
            tip: "Type a pitch, then Enter.".into(),
            touch_tip: "Tap the digits of a pitch below, then OK.".into(),
            message_lines: if width >= ROOMY { 2 } else { 4 },
            spoken,
            keypad: Some(Keypad::Digits(self.notes)),
            ..Page::default()
        }
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        if !self.sides.are_friends()
            && let Some(summary) = notepad::apply(line, &mut self.notes)
        {
            remarks.push(Line::text(summary));
            return Ok(Played::Note);
        }
        let number = match line.is_empty() && self.duel.is_none() {
            true => versus::dealt_secret(self.rules.digits, self.sides.seed, self.turn()),
            false => answers::pitch(line, self.rules.digits)?,
        };
        remarks.extend(self.throw(number)?);
        if self.sides.are_friends() && self.end().is_none() {
            remarks.push(Line {
                shown: Shown::Told,
                ..Line::text(self.sides.turn(self.turn()).text + ".")
            });
        }
        Ok(Played::Move)
    }

    /// A pitch stays on the scoreboard, so there is nothing to wait for.
    fn pace(&self) -> Option<Duration> {
        self.sides.computer(self.turn()).filter(|_| self.end().is_none()).map(|_| Duration::ZERO)
    }

    fn move_by_itself(&mut self, remarks: &mut Vec<Line>) -> Option<Played> {
        let (side, seed) = (self.turn(), self.sides.seed);
        let number = match self.duel.as_ref().map(|duel| duel.game(side)) {
            Some(game) => versus::choose_pitch(
                self.sides.computer(side)?,
                game.clues(),
                game.innings_left(),
                seed,
            ),
            None => versus::dealt_secret(self.rules.digits, seed, side),
        };
        remarks.extend(self.throw(number).ok()?);
        Some(Played::Move)
    }

    fn quit(&mut self) {
        let side = *self.resigned.insert(self.sides.quitter(self.turn()));
        self.duel.iter_mut().for_each(|duel| duel.resign(side));
    }

    fn end(&self) -> Option<End> {
        self.verdict().map(sides::end)
    }

    fn score(&self) -> usize {
        self.clues(Side::One).len()
    }

    fn summary(&self) -> String {
        let innings = count(self.score(), "inning");
        let was_found =
            self.duel.as_ref().is_some_and(|duel| duel.game(Side::One).clues().is_won());
        match (self.resigned, self.verdict()) {
            (Some(side), _) => format!("{} gave up", self.sides.name(side)),
            (_, Some(Verdict::Win(side))) => {
                format!("{} found it in {innings}", self.sides.name(side))
            }
            _ if was_found => format!("Both found it in {innings}"),
            _ => format!("Neither found it in {innings}"),
        }
    }

    fn ending(&self, width: usize) -> Ending {
        let held = |(side, secret): (Side, &Guess)| {
            Line::text(format!("{} held {secret}", self.sides.name(side)))
        };
        let mut ending = Ending {
            facts: Side::BOTH.into_iter().zip(&self.moves).map(held).collect(),
            ..Ending::default()
        };
        let innings = Side::BOTH.map(|side| self.clues(side).len()).into_iter().fold(0, usize::max);
        if innings > 0 {
            ending.picture = self.scoreboards(innings, width);
        }
        if self.sides.has_cause_to_cheer(self.verdict()) {
            ending.banner = trophy(&say!(match_trophy), SMALL_CARD, say!(cheer_home_run), width);
        }
        ending
    }

    fn review(&self) -> Option<Text> {
        let (duel, sides) = (self.duel.as_ref()?, self.sides);
        let people = Side::BOTH.into_iter().filter(|&side| sides.computer(side).is_none());
        let reviews: Vec<_> = people
            .map(|side| Some((side, review::text(duel.game(side))?)))
            .collect::<Option<_>>()?;
        Some(Box::new(move |width| {
            let section = |(side, text): &(Side, Text)| {
                let heading = [Line::blank(), Line::new(Role::Strong, sides.name(*side))];
                [if sides.are_friends() { &heading[..] } else { &[] }, &text(width)].concat()
            };
            reviews.iter().flat_map(section).collect()
        }))
    }
}
