//! Asks for one setting of Match Pair. It can be typed, or stepped up and down beside a picture of
//! what it would give.

use matchpair_core::pairs::{Game, Letters, Rules, Size, Trials};
use matchpair_core::{GameRules, Seeds};

use crate::blocks::{
    Block, Board, Layout, Purpose, Role, Scene, Span, Square, Stepper, Tip, letters,
};
use crate::host::{Direction, RuleFlags};
use crate::model::{SOLO, Variant};
use crate::route::{Nav, PairsSetting, Route};
use crate::session::Session;
use crate::typing::{self, Key};
use crate::widgets::{Command, Offer, Screen, offer};
use crate::words::{Words, as_sentence, sentences};

struct Setting {
    setting: PairsSetting,
    saved: Rules,
    /// The rules as they have been stepped, which are saved only when the player says so.
    draft: Rules,
}

/// One number that goes up and down.
struct Dial {
    caption: String,
    value: String,
    /// The key that lowers the value, and the key that raises it.
    keys: [Key; 2],
    /// The rules with the number changed by so much, if they are allowed.
    changed: fn(Rules, i8) -> Option<Rules>,
}

const LESS_OR_MORE: [Key; 2] = [Key::new("-", "less"), Key::new("+", "more")];

pub(crate) fn open(setting: PairsSetting, session: &Session) -> Box<dyn Screen> {
    Box::new(Setting { setting, saved: session.settings.pairs, draft: session.settings.pairs })
}

pub(super) fn title_and_value(setting: PairsSetting, rules: Rules) -> (String, String) {
    match setting {
        PairsSetting::Size => (say!(size_title), rules.size.words()),
        PairsSetting::Trials => (say!(trials_title), rules.trials.words()),
        PairsSetting::Letters => (say!(letters_title), rules.letters.words()),
    }
}

fn resized(rules: Rules, rows: i8, columns: i8) -> Option<Rules> {
    let rows = rules.size.rows().checked_add_signed(rows)?;
    let size = Size::new(rows, rules.size.columns().checked_add_signed(columns)?).ok()?;
    Some(Rules { size, ..rules })
}

fn with_trials(rules: Rules, more: i8) -> Option<Rules> {
    Some(Rules { trials: Trials::new(rules.trials.get().checked_add_signed(more)?).ok()?, ..rules })
}

/// The range grows and shrinks at its end or, once that is Z, grows at its start.
fn with_letters(rules: Rules, more: i8) -> Option<Rules> {
    let (first, last) = (rules.letters.first(), rules.letters.last());
    let letters = match last.shifted(more) {
        Some(last) => Letters::new(first, last),
        None => Letters::new(first.shifted(-more)?, last),
    };
    Some(Rules { letters: letters.ok()?, ..rules })
}

impl Dial {
    /// The nearest rules that are allowed, down (0) or up (1). A board with an odd number of pieces
    /// is stepped over.
    fn turned(&self, rules: Rules, way: usize) -> Option<Rules> {
        let step = [-1, 1][way];
        (self.changed)(rules, step).or_else(|| (self.changed)(rules, 2 * step))
    }

    fn stepper(&self, rules: Rules, has_caption: bool) -> Block {
        let key = |way: usize| {
            let (sign, caption) = (["-", "+"][way], &self.caption);
            let name = if way == 0 { say!(step_down, caption) } else { say!(step_up, caption) };
            let face = Span::new(Role::Choice, format!("[{sign}]")).around(sign);
            Stepper::key(face, self.keys[way].letter, self.turned(rules, way).and(Some(name)))
        };
        let caption = if has_caption { self.caption.clone() } else { String::new() };
        Block::Stepper(Stepper { caption, keys: [0, 1].map(key), value: self.value.clone() })
    }
}

impl Setting {
    fn dials(&self) -> Vec<Dial> {
        let (caption, value) = title_and_value(self.setting, self.draft);
        let only_dial = |changed| vec![Dial { caption, value, keys: LESS_OR_MORE, changed }];
        match self.setting {
            PairsSetting::Size => vec![
                Dial {
                    caption: say!(caption_rows),
                    value: self.draft.size.rows().words(),
                    keys: LESS_OR_MORE,
                    changed: |rules, more| resized(rules, more, 0),
                },
                Dial {
                    caption: say!(caption_columns),
                    value: self.draft.size.columns().words(),
                    keys: [Key::new("<", "narrower"), Key::new(">", "wider")],
                    changed: |rules, more| resized(rules, 0, more),
                },
            ],
            PairsSetting::Trials => only_dial(with_trials),
            PairsSetting::Letters => only_dial(with_letters),
        }
    }

    fn offers(&self) -> Vec<Offer<Self>> {
        let save = Command::run(|it: &mut Self, session| it.save(it.draft, session));
        let (_, value) = title_and_value(self.setting, self.draft);
        let help = Route::Help(Variant::new(SOLO, GameRules::Pairs(self.saved)));
        let mut offers = if self.draft == self.saved {
            vec![Offer::new(Key::enter("keep"), say!(key_keep, value), Nav::Back).into_main()]
        } else {
            vec![
                Offer::new(Key::QUIT, say!(key_cancel), Nav::Back),
                Offer::new(Key::enter("use"), say!(key_use, value), save).into_main(),
            ]
        };
        offers.push(Offer::hidden(Key::HELP, help));
        offers
    }

    fn picture(&self) -> Block {
        if let PairsSetting::Letters = self.setting {
            let letters = String::from_iter(self.draft.letters.all().map(|letter| letter.words()));
            return Block::Letters(letters::Letters::of(letters));
        }
        // The pieces are face down, so any deal will do.
        let board = Game::new(self.draft, Seeds::new(0).draw()).board();
        Block::Board(Board::new(board, Purpose::Preview, &|_, cell| {
            Square::new(None, cell, self.draft)
        }))
    }

    /// The rules with this setting as it was `typed`.
    fn read(&self, typed: &str) -> Result<Rules, String> {
        Ok(match self.setting {
            PairsSetting::Size => Rules { size: typing::size(typed)?, ..self.saved },
            PairsSetting::Trials => Rules { trials: typing::trials(typed)?, ..self.saved },
            PairsSetting::Letters => Rules { letters: typing::letters(typed)?, ..self.saved },
        })
    }

    /// Saves this one setting of the `rules`.
    fn save(&self, rules: Rules, session: &mut Session) -> Nav {
        let mut change = RuleFlags::default();
        match self.setting {
            PairsSetting::Size => change.size = Some(rules.size),
            PairsSetting::Trials => change.trials = Some(rules.trials),
            PairsSetting::Letters => change.letters = Some(rules.letters),
        }
        session.change_settings(change);
        if change.trials.is_some_and(|trials| trials.get() == 1) {
            session.say(Role::Warning, say!(one_trial_warning));
        }
        let (title, value) = title_and_value(self.setting, session.settings.pairs);
        session.say(Role::Good, say!(setting_changed, title, value));
        Nav::Back
    }
}

impl Screen for Setting {
    fn scene(&self) -> Scene {
        let (title, value) = title_and_value(self.setting, self.saved);
        let (advice, touch_tip) = match self.setting {
            PairsSetting::Size => {
                (say!(size_advice), say!(so_many_pairs, count = self.draft.size.pieces() / 2))
            }
            PairsSetting::Trials => (say!(trials_advice), say!(trials_advice)),
            PairsSetting::Letters => (say!(letters_advice), say!(more_letters_are_harder)),
        };
        let dials = self.dials();

        Scene {
            layout: Layout::Board,
            body: vec![
                self.picture().illustration(),
                Block::text(&advice).aside(),
                Block::Gap.aside(),
            ],
            choices: dials.iter().map(|dial| dial.stepper(self.draft, dials.len() > 1)).collect(),
            prompt: say!(setting_prompt, title, value),
            keys: offer::buttons(&self.offers()),
            spoken: sentences([&as_sentence(&title), &advice]),
            tip: Tip::new(advice, touch_tip),
            ..Scene::titled(title)
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        for dial in self.dials() {
            if let Some(way) = dial.keys.iter().position(|key| key.matches(line)) {
                self.draft = dial.turned(self.draft, way).unwrap_or(self.draft);
                let (_, value) = title_and_value(self.setting, self.draft);
                session.narrate(value);
                return Nav::Stay;
            }
        }
        offer::obey(&self.offers(), line, self, session).unwrap_or_else(|| {
            self.read(line).map_or_else(Nav::Refuse, |rules| self.save(rules, session))
        })
    }

    /// Up and Down turn the first dial, and Left and Right the last.
    fn arrow_key(&self, direction: Direction) -> Option<Key> {
        let dials = self.dials();
        Some(match direction {
            Direction::Down => dials.first()?.keys[0],
            Direction::Up => dials.first()?.keys[1],
            Direction::Left => dials.last()?.keys[0],
            Direction::Right => dials.last()?.keys[1],
        })
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        if self.saved != session.settings.pairs {
            (self.saved, self.draft) = (session.settings.pairs, session.settings.pairs);
        }
        None
    }
}
