//! Wraps a line to a width, measured in the columns of a terminal.

use crate::blocks::{Line, Span, measure, split_at_width};

pub fn wrap_all(lines: Vec<Line>, width: usize) -> Vec<Line> {
    lines.into_iter().flat_map(|line| wrap(line, width)).collect()
}

pub fn wrap(line: Line, width: usize) -> Vec<Line> {
    if line.rigid || line.width() <= width {
        return vec![line];
    }
    let fresh = || Line { anchor: line.anchor, part: line.part, ..Line::blank() };
    // An indent must leave room for the text.
    let hang = line.hang.min(width / 2);
    let room = width - hang;
    let (mut wrapped, mut current) = (Vec::new(), fresh());
    for span in &line.spans {
        let mut continues = false;
        for word in words(span, room) {
            let ink = measure::width(word.trim_end());
            if ink > 0 && current.width() + ink > width {
                trim_end(&mut current);
                wrapped.push(std::mem::replace(&mut current, fresh()));
                if hang > 0 {
                    current.spans.push(Span::space(hang));
                }
                continues = false;
            }
            match current.spans.last_mut().filter(|_| continues) {
                Some(last) => last.text.push_str(word),
                None => current.spans.push(Span {
                    text: word.into(),
                    trimmings: (0, 0),
                    ..span.clone()
                }),
            }
            continues = true;
        }
    }
    if current.width() > width {
        trim_end(&mut current);
    }
    wrapped.push(current);
    wrapped
}

/// The pieces between which a span may be broken, each with the space that follows it.
fn words(span: &Span, room: usize) -> Vec<&str> {
    if span.whole && span.width() <= room {
        return vec![&span.text];
    }
    let mut words = Vec::new();
    for mut word in unbreakable_runs(&span.text) {
        while let (start, rest) = split_at_width(word, room)
            && !start.is_empty()
            && !rest.trim().is_empty()
        {
            words.push(start);
            word = rest;
        }
        words.push(word);
    }
    words
}

/// A line may break after a space or, as Chinese has none, beside any of its characters.
fn unbreakable_runs(text: &str) -> Vec<&str> {
    const OPENING: &str = "（「『([";
    const CLOSING: &str = "，。、；：！？）」』,.;:!?)]% ";
    let is_chinese = |c| matches!(c, '\u{3001}'..='\u{301f}' | '\u{3400}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}');
    let (mut runs, mut start) = (Vec::new(), 0);
    for (before, (index, after)) in text.chars().zip(text.char_indices().skip(1)) {
        let is_joined = OPENING.contains(before) || CLOSING.contains(after);
        if before == ' ' || ((is_chinese(before) || is_chinese(after)) && !is_joined) {
            runs.push(&text[start..index]);
            start = index;
        }
    }
    runs.extend((start < text.len()).then(|| &text[start..]));
    runs
}

fn trim_end(line: &mut Line) {
    while let Some(last) = line.spans.last_mut() {
        last.text.truncate(last.text.trim_end().len());
        if !last.text.is_empty() {
            break;
        }
        line.spans.pop();
    }
}
