//! The extra part of a link.

use matchpair_core::{Dare, Extra, Finish, Link, Outcome};

const CODE: &str = "B000-37G7-GMV6";
const WIN: Finish = Finish { outcome: Outcome::Won, score: 4, assisted: false, replay: false };
const LOSS: Finish =
    Finish { outcome: Outcome::OutOfTime, score: 10, assisted: true, replay: true };

fn links() -> [Link; 4] {
    [
        Extra::Dare(Dare::Chosen),
        Extra::Dare(Dare::Played(WIN)),
        Extra::Reply(WIN, Dare::Chosen),
        Extra::Reply(LOSS, Dare::Played(WIN)),
    ]
    .map(|extra| Link { code: CODE.parse().unwrap(), extra })
}

#[test]
fn links_are_written_the_same_for_ever_and_read_back_in_either_case() {
    let texts = links().map(|link| link.to_string());
    assert_eq!(
        texts.each_ref().map(|text| &text[CODE.len()..]),
        ["-C-C753", "-W4-FF82", "-W4-C-2EE0", "-T10HR-W4-2F06"]
    );
    assert_eq!(texts.map(|text| text.to_lowercase().parse()), links().map(Ok));
}

#[test]
fn any_cut_or_edit_of_the_extra_part_is_noticed_and_the_code_is_kept() {
    for link in links() {
        let (text, damaged) = (link.to_string(), Ok(Link { extra: Extra::Damaged, ..link }));
        for index in CODE.len() + 1..text.len() {
            assert_eq!(text[..index].parse(), damaged, "{}", &text[..index]);
            for character in ('0'..='9').chain('A'..='Z').chain(['-', ' ', '%', '볼']) {
                let edited = format!("{}{character}{}", &text[..index], &text[index + 1..]);
                assert!(edited == text || edited.parse() == damaged, "{edited}");
            }
        }
        let moved: Link = text.replace(CODE, "M8YG-AQG7-GMVK").parse().unwrap();
        assert_eq!(moved.extra, Extra::Damaged);
    }
}

#[test]
fn a_win_with_no_help_beats_a_quicker_one_with_and_all_losses_are_level() {
    let quick = Finish { score: 1, ..WIN };
    let best_first =
        [quick, WIN, Finish { replay: true, ..quick }, Finish { assisted: true, ..WIN }, LOSS];
    assert!(best_first.is_sorted_by(|one, next| one.rank() > next.rank()));
    assert_eq!(LOSS.rank(), Finish { outcome: Outcome::Quit, ..WIN }.rank());
}
