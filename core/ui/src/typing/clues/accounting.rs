//! Gives each pitch its score, and then accounts for the words that are left.

use std::ops::Range;

use matchpair_core::baseball::{Guess, Length, Score};

use super::refusal::Refusal;
use super::scan::{Gap, Word};
use super::sentence;
use super::talk::{Zone, is_talk, may_lead_to_a_pitch};
use super::vocabulary::Idea::{And, Chatter, Hedge, In, Label, Of, Pitch};
use super::vocabulary::meant_by;
use super::written::{self, Written, is_a_count_of_a_unit};
use crate::typing::echo::Echo;
use crate::typing::tidy::is_wordlike;

/// No score has more words than this.
const LONGEST_SCORE: usize = 48;

/// The words that make one clue, or that were perhaps meant to.
pub(super) struct Stretch {
    pub(super) words: Range<usize>,
    /// The index of its pitch among the words.
    pub(super) pitch: Option<usize>,
    pub(super) score: Result<Written, Refusal>,
}

/// The `words` of a `text`, read with every score on one side of its pitch.
#[derive(Clone, Copy)]
struct Ledger<'a> {
    text: &'a str,
    words: &'a [Word<'a>],
    is_score_first: bool,
}

/// The stretches of a text, in order. Scores are taken to follow their pitches, unless the other way
/// leaves no doubt, or reads more clues that are on one line.
pub(super) fn stretches(text: &str, words: &[Word], length: Option<Length>) -> Vec<Stretch> {
    let is_on_one_line =
        |it: &&Stretch| words[it.words.clone()].iter().skip(1).all(|word| word.gap < Gap::Line);
    let merit = |stretches: &[Stretch]| {
        let read = || stretches.iter().filter(|it| it.score.is_ok());
        (read().count() == stretches.len(), read().filter(is_on_one_line).count())
    };
    let read = |is_score_first| Ledger { text, words, is_score_first }.stretches(length);
    let usual = read(false);
    let other = (!merit(&usual).0).then(|| read(true));
    other.filter(|other| !other.is_empty() && merit(other) > merit(&usual)).unwrap_or(usual)
}

pub(super) fn pitch(word: &Word, length: Option<Length>) -> Result<Guess, Refusal> {
    let digits = word.digits();
    let own = Length::of(digits.len()).ok_or_else(|| Refusal::ClueLength(Echo::of(&digits)))?;
    Guess::parse_with_repeats(&digits, length.unwrap_or(own))
        .map_err(|error| Refusal::CluePitch(Echo::of(&digits), error))
}

impl Ledger<'_> {
    fn stretches(self, length: Option<Length>) -> Vec<Stretch> {
        let mut stretches = self.clues();
        let first = stretches.first().and_then(|clue| Some(self.words[clue.pitch?].digits().len()));
        let doubtful = self.doubtful(&stretches, length.map(Length::count).or(first));
        for index in doubtful.iter().cloned().flatten().filter(|&index| self.is_a_pitch(index)) {
            let score = self.score(index, index..index);
            let next = stretches.partition_point(|stretch| stretch.words.start < index);
            stretches.insert(next, Stretch { words: index..index + 1, pitch: Some(index), score });
        }
        for words in doubtful {
            let parts = Vec::from_iter(words);
            for part in parts.split(|&index| self.is_a_pitch(index)).filter(|part| !part.is_empty())
            {
                self.blame(&mut stretches, part[0]..part[0] + part.len());
            }
        }
        stretches
    }

    /// The sentences, or parts of one, that the `clues` leave and that are not harmless.
    fn doubtful(self, clues: &[Stretch], digits: Option<usize>) -> Vec<Range<usize>> {
        let (mut zone, mut start, mut doubtful) = (Zone::Before, 0, Vec::new());
        for clue in clues.iter().map(Some).chain([None]) {
            let end = clue.map_or(self.words.len(), |clue| clue.words.start);
            let lead =
                (start..=end).rfind(|&index| self.is_a_break(index, Gap::Turn)).unwrap_or(start);
            if clue.is_none() && zone == Zone::Between {
                zone = Zone::Following;
            }
            for sentence in self.words[start..lead].chunk_by(|_, next| next.gap < Gap::Sentence) {
                if !is_talk(sentence, &mut zone, digits) {
                    doubtful.push(start..start + sentence.len());
                }
                start += sentence.len();
            }
            if !self.words[lead..end].iter().all(may_lead_to_a_pitch) {
                doubtful.push(lead..end);
            }
            (start, zone) = (clue.map_or(end, |clue| clue.words.end), Zone::Between);
        }
        doubtful
    }

    fn is_a_break(self, index: usize, least: Gap) -> bool {
        self.words.get(index).is_none_or(|word| word.gap >= least)
    }

    fn is_a_pitch(self, index: usize) -> bool {
        self.words.get(index).is_some_and(|word| word.means(Pitch))
    }

    /// Every pitch that has a score.
    fn clues(self) -> Vec<Stretch> {
        let mut clues: Vec<Stretch> = Vec::new();
        // From the last, as in `275, 804 and 936: nothing is right` the earlier ones take its score.
        for index in (0..self.words.len()).rev().filter(|&index| self.is_a_pitch(index)) {
            let free = clues.last().map_or(self.words.len(), |later| later.words.start);
            let shared = || {
                let joints = self.words.get(index + 1..free).filter(|it| !it.is_empty())?;
                let is_a_list = self.is_a_pitch(free)
                    && joints.iter().all(|it| it.means(And) && it.text != ".");
                clues
                    .last()?
                    .score
                    .as_ref()
                    .ok()
                    .filter(|it| is_a_list && it.clue.score.is_out())?;
                Some((
                    index..free,
                    Written::of(
                        pitch(&self.words[index], None).ok()?,
                        Score { strikes: 0, balls: 0 },
                    ),
                ))
            };
            if let Some((words, score)) = self.scored(index, free).or_else(shared) {
                clues.push(Stretch { words, pitch: Some(index), score: Ok(score) });
            }
        }
        clues.reverse();
        clues
    }

    /// The pitch at `index` with the longest score beside it, which ends by `free`.
    fn scored(self, index: usize, free: usize) -> Option<(Range<usize>, Written)> {
        let can_be_in_a_score = |&index: &usize| {
            let word = &self.words[index];
            !word.is(|idea| matches!(idea, Pitch | Hedge | Chatter))
                && word.ideas.or_else(|| meant_by(word.text)).is_some()
        };
        let is_an_edge = |index: usize| self.is_a_break(index, Gap::Turn) || self.is_a_pitch(index);
        let read = |words: Range<usize>| Some((words.clone(), self.score(index, words).ok()?));
        let before = || (0..index).rev().take(LONGEST_SCORE).take_while(can_be_in_a_score);
        if self.is_score_first {
            let starts = before()
                .filter(|&start| start == 0 || is_an_edge(start) || self.is_a_pitch(start - 1));
            return starts.filter_map(|start| read(start..index + 1)).last();
        }
        // What is before a pitch on a later line may be its own: a score if it ends that line, or a number.
        let ends_its_line = |end: usize| {
            self.is_a_pitch(end)
                && !self.is_a_break(end, Gap::Line)
                && (self.is_a_break(end + 1, Gap::Line) || self.is_a_break(end - 1, Gap::Line))
        };
        let spans_lines = |end: usize| (index + 1..end).any(|it| self.is_a_break(it, Gap::Line));
        let ends = (index + 1..free)
            .take(LONGEST_SCORE)
            .take_while(can_be_in_a_score)
            .map(|last| last + 1);
        let ends = ends.filter(|&end| {
            (is_an_edge(end) || self.is_a_remark(end)) && !(ends_its_line(end) && spans_lines(end))
        });
        let ends = Vec::from_iter(ends);
        ends.iter().rev().find_map(|&end| read(index..end)).or_else(|| {
            // As in `Nothing in 804 is correct`.
            let is_inside = index > 0 && self.words[index - 1].is(|idea| matches!(idea, In | Of));
            let start =
                before().find(|&start| self.is_a_break(start, Gap::Line)).filter(|_| is_inside)?;
            read(start..*ends.first()?)
        })
    }

    /// Whether the word at `index` is unknown, and follows a score that has both of its counts.
    fn is_a_remark(self, index: usize) -> bool {
        let is_unknown = self.words[index].ideas.is_none() && self.words[index].text != "?";
        is_unknown
            && self.words[..index]
                .last_chunk::<4>()
                .is_some_and(|last| last.chunks(2).all(is_a_count_of_a_unit))
    }

    /// Reads these `words` as the score of the pitch at `index`.
    fn score(self, index: usize, words: Range<usize>) -> Result<Written, Refusal> {
        let pitch = pitch(&self.words[index], None)?;
        let words = self.words[words].iter().filter(|word| !word.means(Pitch));
        let words = words.skip_while(|word| word.means(Label) || word.text == ",");
        let words = Vec::from_iter(
            words.map(|word| Word { ideas: word.ideas.or_else(|| meant_by(word.text)), ..*word }),
        );
        let is_foreign = |word: &&Word| word.is(|idea| matches!(idea, Hedge | Label | Chatter));
        let foreign =
            words.iter().find(|word| word.ideas.is_none()).or(words.iter().find(is_foreign));
        match (foreign, written::short(pitch, &words)) {
            (Some(word), _) => Err(self.refusal(pitch, word)),
            (None, Some(short)) => short,
            (None, None) => sentence::score(pitch, &words),
        }
    }

    /// Makes some `words` that were left over part of the stretch that they most likely belong to,
    /// which is then doubtful.
    fn blame(self, stretches: &mut Vec<Stretch>, words: Range<usize>) {
        let next = stretches.partition_point(|stretch| stretch.words.start < words.start);
        let is_its_score =
            !self.is_score_first && words.start > 0 && self.is_a_pitch(words.start - 1);
        let leads_to_next = stretches.get(next).is_some_and(|it| it.words.start == words.end)
            && !self.is_a_break(words.end, Gap::Sentence);
        if !is_its_score
            && self.words[words.clone()].iter().all(may_lead_to_a_pitch)
            && leads_to_next
        {
            return;
        }
        let is_with_next = (leads_to_next && !is_its_score)
            || (self.is_score_first && self.is_a_break(words.start, Gap::Sentence));
        let owner = if is_with_next { Some(next) } else { next.checked_sub(1) };
        let Some(owner) = owner.and_then(|index| stretches.get_mut(index)) else {
            let text = &self.text[self.words[words.start].start..self.words[words.end - 1].end()];
            let score = Err(Refusal::ScoreWithoutPitch(Echo::of(text)));
            return stretches.insert(next, Stretch { words, pitch: None, score });
        };
        owner.words = owner.words.start.min(words.start)..owner.words.end.max(words.end);
        let left = || self.words[words.clone()].iter().filter(|word| !may_lead_to_a_pitch(word));
        let to_blame =
            left().find(|word| matches!(word.ideas, None | Some([Hedge]))).or(left().next());
        let left_over =
            |pitch| Err(self.refusal(pitch, to_blame.unwrap_or(&self.words[words.start])));
        match (&owner.score, owner.pitch) {
            (Ok(read), _) => owner.score = left_over(read.clue.pitch),
            (&Err(Refusal::NoScore(pitch)), Some(index)) => {
                owner.score = self.score(index, words.clone()).and(left_over(pitch))
            }
            _ => {}
        }
    }

    /// Refuses a clue because of a `word`, or all that it is a part of, such as the `2B` of its `2`.
    fn refusal(self, pitch: Guess, word: &Word) -> Refusal {
        let is_joined = |it: char| {
            word.text.starts_with(is_wordlike)
                && is_wordlike(it)
                && !('\u{3400}'..='\u{9fff}').contains(&it)
        };
        let start = self.text[..word.start].trim_end_matches(is_joined).len();
        let end = self.text.len() - self.text[word.end()..].trim_start_matches(is_joined).len();
        let echo = Echo::of(&self.text[start..end].replace('\n', " "));
        match word.ideas {
            _ if !word.text.starts_with(is_wordlike) => Refusal::UnknownSign(pitch, echo),
            None | Some([Hedge]) => Refusal::UnknownWord(pitch, echo),
            Some(_) => Refusal::LeftOver(pitch, echo),
        }
    }
}
