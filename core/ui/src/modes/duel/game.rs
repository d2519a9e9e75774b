//! Number Baseball for two. The secrets are its first two moves.

use std::time::Duration;

use matchpair_core::baseball::{Clue, Clues, Digits, Guess, Rules};
use matchpair_core::versus::{self, Duel, Side, Verdict};

use crate::blocks::{Block, Layout, Line, Remark, Role, Row, Scene, Scoreboard, Span, Status, Tip};
use crate::contract::{Computer, Context, Detail, Ending, Game, Review, Reviewer};
use crate::model::{End, Move, Notes};
use crate::parts::baseball::innings::{Innings, Next};
use crate::parts::baseball::notepad::{self, Grid};
use crate::parts::baseball::review;
use crate::parts::versus::sides::{self, Sides};
use crate::typing::answers;
use crate::words::{Words, as_sentence, sentence_gap, sentences};

pub(super) struct Versus {
    rules: Rules,
    sides: Sides,
    secrets: Vec<Guess>,
    /// The duel itself, once both secrets are chosen.
    duel: Option<Duel>,
    /// The side that gave up, perhaps before the secrets were chosen.
    resigned: Option<Side>,
}

impl Versus {
    pub(super) fn new(rules: Rules, sides: Sides) -> Self {
        Self { rules, sides, secrets: Vec::new(), duel: None, resigned: None }
    }

    fn turn(&self) -> Side {
        self.duel.as_ref().map_or_else(|| Side::BOTH[self.secrets.len()], Duel::turn)
    }

    fn verdict(&self) -> Option<Verdict> {
        let by_resigning = self.resigned.map(|side| Verdict::Win(side.other()));
        self.duel.as_ref().and_then(Duel::verdict).or(by_resigning)
    }

    fn clues(&self, side: Side) -> &[Clue] {
        self.duel.as_ref().map_or(&[], |duel| duel.game(side).clues().list())
    }

    fn has_found(&self, side: Side) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.game(side).clues().is_won())
    }

    fn dealt_secret(&self, side: Side) -> Guess {
        versus::dealt_secret(self.rules, self.sides.seed, side)
    }

    fn secret_scene(&self, title: Span) -> Scene {
        let digits = self.rules.digits.count();
        let [name, finder] = [self.turn(), self.turn().other()].map(|side| self.sides.name(side));
        let advice = if self.sides.are_friends() {
            say!(choose_secret_for_friend, name, digits, finder)
        } else {
            say!(choose_secret, digits)
        };
        Scene {
            layout: Layout::Centred,
            head: vec![Line::from(title).into()],
            body: vec![
                Block::centred(Role::Text, &advice),
                Block::Scoreboard(Scoreboard::of_blanks(digits)),
            ],
            prompt: say!(secret_prompt),
            masked: true,
            will_take_notes: true,
            tip: Tip::new(say!(secret_tip), say!(secret_tip_by_touch)),
            spoken: advice,
            keypad: notepad::keypad(Notes::default(), &Clues::before_play(self.rules)),
            ..Scene::default()
        }
    }

    /// Says that a secret was dealt rather than chosen. Between friends it does not give the
    /// number, as the other player is watching.
    fn latest_secret_if_dealt(&self) -> Option<String> {
        let (side, &secret) = Side::BOTH.into_iter().zip(&self.secrets).next_back()?;
        if secret != self.dealt_secret(side) || self.sides.computer(side).is_some() {
            None
        } else if self.sides.are_friends() {
            Some(say!(secret_dealt_to_friend, name = self.sides.name(side)))
        } else {
            Some(say!(secret_dealt, secret))
        }
    }

    fn status(&self) -> Status {
        let mut facts = Vec::new();
        if !self.sides.are_friends() {
            facts.push(Span::new(Role::Quiet, say!(your_number, secret = self.secrets[0])));
        }
        if self.has_found(self.turn().other()) {
            facts.push(Span::new(Role::Warning, say!(one_pitch_to_draw)));
        }
        // The computer pitches at once, so against it the turn is always the player's.
        let (turn, takes_turns) = (Some(self.sides.turn(self.turn())), self.sides.are_friends());
        Status { facts, turn, takes_turns, ..Status::default() }
    }

    fn scoreboard(&self, notes: Notes) -> Scoreboard {
        let sides = Side::BOTH.map(|side| Innings {
            innings: self.rules.innings(),
            next: if self.verdict().is_none() && self.turn() == side {
                Next::Pitch
            } else {
                Next::Nothing
            },
            notes: if side == self.turn() { notes } else { Notes::default() },
            takes_notes: side == self.turn() && self.verdict().is_none(),
            ..Innings::of(self.rules.digits, self.clues(side))
        });
        let row = |index: usize| Row {
            label: Some(Span::new(Role::Quiet, (index + 1).to_string())),
            pitches: sides.iter().map(|side| side.pitch_in(index)).collect(),
            anchor: sides.iter().any(|side| side.is_next(index)),
            ..Row::default()
        };
        let names = Side::BOTH.map(|side| self.sides.name(side)).into();
        Scoreboard { names, rows: (0..self.rules.innings()).map(row).collect() }
    }

    fn summary(&self) -> String {
        let innings = self.clues(Side::One).len();
        match (self.resigned, self.verdict()) {
            (Some(side), _) => self.sides.gave_up(side),
            (_, Some(Verdict::Win(side))) => {
                let [name, other] = [side, side.other()].map(|side| self.sides.name(side));
                say!(duel_found, who = self.sides.who(side), name, other, innings)
            }
            _ if self.has_found(Side::One) => say!(duel_both_found, innings),
            _ => say!(duel_neither_found, innings),
        }
    }
}

impl Game for Versus {
    fn read(&mut self, line: &str) -> Result<Option<Move>, String> {
        let number = match self.duel {
            None if line.is_empty() => self.dealt_secret(self.turn()),
            None => answers::secret(line, self.rules.digits)?,
            Some(_) => answers::pitch(line, self.rules.digits)?,
        };
        Ok(Some(Move::Number(number)))
    }

    fn apply(&mut self, chosen: Move) -> Result<(), String> {
        match (chosen, &mut self.duel) {
            (Move::Number(pitch), Some(duel)) => {
                duel.pitch(pitch).map(drop).map_err(|error| error.words())
            }
            (Move::Number(secret), None) if self.rules.no_zero && secret.digits().contains(&0) => {
                Err(say!(secret_has_zero))
            }
            (Move::Number(secret), None) if secret.digits().len() == self.rules.digits.count() => {
                self.secrets.push(secret);
                if let [one, two] = self.secrets[..] {
                    self.duel = Duel::new(self.rules, [one, two], self.sides.starter);
                }
                Ok(())
            }
            _ => Err(say!(foreign_move)),
        }
    }

    fn describe(&self) -> Vec<Remark> {
        let (side, mut remarks) = (self.turn().other(), Vec::new());
        if let Some(Clue { pitch, score }) = self.clues(side).last() {
            let pitches =
                say!(side_pitches, who = self.sides.who(side), name = self.sides.name(side), pitch);
            let score = Span::new(Role::Text, score.words()).kept_whole();
            remarks.push(Remark::News(Line::of(vec![
                Span::new(Role::Text, pitches + &sentence_gap()),
                score,
            ])));
        } else if let Some(dealt) = self.latest_secret_if_dealt() {
            remarks.push(Remark::News(Line::text(dealt)));
        }
        if self.sides.are_friends() && self.verdict().is_none() {
            remarks.push(self.sides.announce_turn(self.turn()));
        }
        remarks
    }

    fn scene(&self, context: Context) -> Scene {
        let Context { ref title, notes, .. } = context;
        let Some(duel) = &self.duel else { return self.secret_scene(context.title) };
        let clues = duel.game(self.turn()).clues();
        let (innings, inning) = (self.rules.innings(), self.clues(self.turn()).len() + 1);
        Scene {
            spoken: sentences(
                [&title.text, &self.sides.turn(self.turn()).text].map(|text| as_sentence(text)),
            ),
            head: vec![Line::from(title.clone()).into(), Block::Status(self.status())],
            body: vec![notepad::above_the_grid(self.scoreboard(notes), notes)],
            prompt: say!(pitch_prompt, inning, innings),
            tip: Tip::new(say!(pitch_tip), notepad::tip_by_touch(notes, say!(pitch_tip_by_touch))),
            message_lines: 2,
            wrapped_message_lines: 2,
            ..notepad::scene(&context, clues, Grid::Optional)
        }
    }

    fn quit(&mut self) {
        if self.verdict().is_none() {
            let side = *self.resigned.insert(self.sides.quitter(self.turn()));
            if let Some(duel) = &mut self.duel {
                duel.resign(side);
            }
        }
    }

    fn asked_number(&self) -> Option<(String, Digits)> {
        self.duel.is_some().then(|| (say!(key_pitch), self.rules.digits))
    }

    fn is_opponent_noting(&self) -> bool {
        self.sides.are_friends() && self.turn() == Side::Two
    }

    fn can_be_called_off(&self) -> bool {
        self.sides.people().all(|side| self.clues(side).is_empty())
    }

    fn forfeit(&self) -> Option<String> {
        self.sides.forfeit(self.turn())
    }

    fn outcome(&self) -> Option<(End, usize)> {
        Some((sides::end(self.verdict()?), self.clues(Side::One).len()))
    }

    fn ending(&self) -> Ending {
        let held = |(side, secret)| {
            let (who, name) = (self.sides.who(side), self.sides.name(side));
            Block::text(say!(side_held, who, name, secret))
        };
        let innings = self.clues(self.sides.starter).len();
        Ending {
            summary: self.summary(),
            facts: Side::BOTH.into_iter().zip(&self.secrets).map(held).collect(),
            picture: if innings > 0 {
                vec![Block::Scoreboard(self.scoreboard(Notes::default()).with_empty_rows_spare())]
            } else {
                Vec::new()
            },
            ..Ending::default()
        }
    }

    fn computer(&self) -> Option<&dyn Computer> {
        (self.verdict().is_none() && self.sides.computer(self.turn()).is_some()).then_some(self)
    }

    fn reviewer(&self) -> Option<&dyn Reviewer> {
        Some(self)
    }
}

impl Computer for Versus {
    /// A pitch stays on the scoreboard, so there is nothing to wait for.
    fn pace(&self) -> Duration {
        Duration::ZERO
    }

    fn choose(&self) -> Option<Move> {
        let (side, strength) = (self.turn(), self.sides.computer(self.turn())?);
        Some(Move::Number(match self.duel.as_ref().map(|duel| duel.game(side)) {
            Some(game) => {
                versus::choose_pitch(strength, game.clues(), game.innings_left(), self.sides.seed)
            }
            None => self.dealt_secret(side),
        }))
    }
}

impl Reviewer for Versus {
    fn review(&self) -> Option<Review> {
        let (duel, sides, mut both) = (self.duel.as_ref()?, self.sides, Review::default());
        for side in sides.people() {
            let (game, who, name) =
                (duel.game(side), sides.who(side.other()), sides.name(side.other()));
            let player = sides.are_friends().then(|| sides.name(side));
            let secret = say!(review_secret_of, who, name, secret = game.secret()?);
            let Review { summary, steps, mut glossary } = review::of(game, player, secret)?;
            glossary.retain(|entry| !both.glossary.contains(entry));
            both.summary.extend(sides.are_friends().then_some(Block::Gap));
            both.summary.extend(summary);
            both.steps.extend(steps);
            both.glossary.extend(glossary);
        }
        Some(both)
    }

    fn detail(&self, Detail { number, player }: Detail) -> Option<Vec<Block>> {
        let duel = self.duel.as_ref()?;
        let mut blocks = Vec::new();
        for side in
            self.sides.people().filter(|&side| player.is_none_or(|it| it == side as usize + 1))
        {
            let Some(numbers) = review::numbers_left(duel.game(side), number) else { continue };
            if self.sides.are_friends() {
                blocks.extend([Block::Gap, Block::new(Role::Heading, self.sides.name(side))]);
            }
            blocks.extend(numbers);
        }
        (!blocks.is_empty()).then_some(blocks)
    }
}
