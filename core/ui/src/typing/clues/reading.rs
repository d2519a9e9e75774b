//! What was made of a text: its clues, what looks like one and was not read, and what was passed over.

use matchpair_core::baseball::{Clue, Guess, Length};

use super::accounting::{self, Stretch};
use super::labels::without_labels;
use super::refusal::Refusal;
use super::scan::{self, FEWEST_DIGITS, Gap, Word};
use super::written::Notation;
use crate::blocks::harmless;
use crate::host::MAX_PASTE_BYTES;
use crate::words::Words;

/// A longer text of clues is refused.
pub const MAX_CLUE_BYTES: usize = MAX_PASTE_BYTES;

/// What was made of a text of clues.
#[derive(Clone, Default)]
pub struct Reading {
    pub(crate) entries: Vec<WrittenClue>,
    passed_over: Vec<String>,
    length: Option<Length>,
}

/// A clue, or something that looks like one.
#[derive(Clone)]
pub(crate) struct WrittenClue {
    /// One line that would be read as this entry.
    pub(crate) text: String,
    /// Its pitch, if that much was read.
    pub(crate) pitch: Option<Guess>,
    /// The clue, or why it was not read.
    pub(crate) clue: Result<Clue, String>,
    /// Whether it is a pitch alone.
    pub(crate) lacks_score: bool,
    /// The number of the line of the text on which it begins.
    line: usize,
}

impl Reading {
    /// Reads clues such as `012=0S1B`, `012 1볼` or `0 1 2 - one digit is right but misplaced`, amid
    /// any other text. Their pitches must have the `length`, or else that of the first. Only a text
    /// that is too long is refused whole.
    pub fn of(text: &str, length: Option<Length>) -> Result<Self, String> {
        if text.len() > MAX_CLUE_BYTES {
            return Err(say!(clues_too_long));
        }
        let text = text.replace("\r\n", "\n");
        let mut as_sent = Vec::from_iter(text.split(['\n', '\r']));
        let text = Vec::from_iter(as_sent.iter().map(|line| scan::cleared(line))).join("\n");
        let words = without_labels(&text, scan::words(&text));
        let stretches = accounting::stretches(&text, &words, length);

        let pitch_of = |stretch: &Stretch| stretch.pitch.map(|index| &words[index]);
        let read = || stretches.iter().filter(|stretch| stretch.score.is_ok());
        let length = length.or_else(|| {
            read().chain(&stretches).find_map(|it| Length::of(pitch_of(it)?.digits().len()))
        });
        let notation = Notation::of(&Vec::from_iter(read().flat_map(|it| &it.score)), &words);
        let may_be_numbered =
            looks_numbered(&Vec::from_iter(stretches.iter().filter_map(pitch_of)), &text);
        let line_ends = Vec::from_iter(text.match_indices('\n').map(|(end, _)| end));
        let line_at = |place: usize| line_ends.partition_point(|&end| end < place);

        let mut entries = Vec::new();
        for stretch in stretches.iter() {
            let (start, end) =
                (words[stretch.words.start].start, words[stretch.words.end - 1].end());
            let used = words[stretch.words.clone()].iter().filter(|word| word.ideas != Some(&[]));
            used.for_each(|word| as_sent[line_at(word.start)..=line_at(word.end())].fill(""));
            let pitch = pitch_of(stretch).map(|word| accounting::pitch(word, length));
            let read = match (&stretch.score, &pitch) {
                _ if may_be_numbered => Err(Refusal::NumberedOrLonger.words()),
                (_, Some(Err(refusal))) | (Err(refusal), _) => Err(refusal.words()),
                (Ok(written), _) => written.in_list(&notation).map_err(|refusal| refusal.words()),
            };
            entries.push(WrittenClue {
                text: read
                    .as_ref()
                    .map_or_else(|_| text[start..end].replace('\n', " "), |it| it.1.clone()),
                pitch: pitch.and_then(Result::ok),
                clue: read.map(|(clue, _)| clue),
                lacks_score: matches!(stretch.score, Err(Refusal::NoScore(_))),
                line: line_at(start) + 1,
            });
        }
        let unused = as_sent.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
        Ok(Self { entries, passed_over: unused.map(harmless).collect(), length })
    }

    /// The clues, unless something that looks like one was not read, or a text that is not blank
    /// has none. The error then names the cause.
    pub fn clues(&self) -> Result<Vec<Clue>, String> {
        let lines = || self.entries.iter().map(|entry| entry.line);
        let has_several_lines = lines().max() > Some(1) || !self.passed_over.is_empty();
        let clue = |WrittenClue { clue, line, .. }: &WrittenClue| match clue {
            Err(refusal) if has_several_lines => Err(say!(refusal_in_line, number = line, refusal)),
            _ => clue.clone(),
        };
        if self.entries.is_empty() && !self.passed_over.is_empty() {
            return Err(say!(no_clue_found));
        }
        self.entries.iter().map(clue).collect()
    }

    /// The lines that are plainly no clues, made safe to print.
    pub fn passed_over(&self) -> &[String] {
        &self.passed_over
    }

    /// The length of the pitches, if it was given or there are any.
    pub fn length(&self) -> Option<Length> {
        self.length
    }
}

/// Whether three or more `pitches` of a `text` could each be the number of a line and then a shorter
/// pitch.
fn looks_numbered(pitches: &[&Word], text: &str) -> bool {
    let first_figure = |pitch: &Word| {
        let (digits, line) = (pitch.digits(), text[..pitch.start].rsplit('\n').next()?);
        let has_no_number =
            pitch.gap >= Gap::Line && !line.contains(|it: char| it.is_ascii_digit());
        (has_no_number && digits.len() > FEWEST_DIGITS && digits != pitch.text)
            .then(|| digits.as_bytes()[0])
    };
    let counts_up = |two: &[&Word]| {
        first_figure(two[0]).is_some_and(|first| first_figure(two[1]) == Some(first + 1))
    };
    pitches.len() >= 3 && pitches.windows(2).all(counts_up)
}
