//! Words spelt out on playing pieces.

use super::line::{Line, Outputs, Part, only};
use super::span::{Role, Span};
use super::text::width;

/// The letters of a title take this many colours in turn.
const COLOURS: u8 = 5;
pub(crate) const SMALL_CARD: &[&str] = &[".---.", "| * |", "'---'"];
pub(crate) const LARGE_CARD: &[&str] = &[".-----.", "|     |", "|  *  |", "|     |", "'-----'"];

/// Playing pieces that spell `text`: in one row if that fits the `room`, or else a word to a row.
pub(crate) fn cards(text: &str, card: &[&str], role: Role, room: usize) -> Vec<Line> {
    let in_one_row = row_of_cards(&Vec::from_iter(text.chars()), card, role);
    if in_one_row[0].width() <= room {
        return in_one_row;
    }
    let most = (room + 1) / (width(card[0]) + 1);
    let words: Vec<Vec<char>> = text.split(' ').map(|word| word.chars().collect()).collect();
    let rows = words.iter().flat_map(|word| word.chunks(most));
    rows.flat_map(|letters| row_of_cards(letters, card, role)).collect()
}

/// Each letter takes the place of the `*` on its piece.
fn row_of_cards(letters: &[char], card: &[&str], role: Role) -> Vec<Line> {
    let row = |pattern: &&str| {
        let mut spans = Vec::new();
        for (index, &letter) in letters.iter().enumerate() {
            let (gap, face) = (if index == 0 { "" } else { " " }, Span::new(role, letter));
            let face =
                Span { tint: (role == Role::Emblem).then_some(index as u8 % COLOURS), ..face };
            match pattern.split_once(if face.width() > 1 { "* " } else { "*" }) {
                _ if letter == ' ' => spans.push(Span::new(Role::Text, "   ")),
                Some((left, right)) => spans.extend([
                    Span::new(Role::Art, format!("{gap}{left}")),
                    face,
                    Span::new(Role::Art, right),
                ]),
                None => spans.push(Span::new(Role::Art, format!("{gap}{pattern}"))),
            }
        }
        Line::rigid(spans).in_part(Part::Tiles)
    };
    card.iter().map(row).collect()
}

/// A winner's banner: `word` on pieces.
pub(crate) fn trophy(word: &str, card: &[&str], room: usize) -> Vec<Line> {
    only(Outputs::SCREENS, cards(word, card, Role::Trophy, room))
}
