//! Which language the program speaks.

use crate::program::Home;
use crate::terminal::Terminal;

#[test]
fn the_full_screen_follows_the_system_and_then_the_saved_choice() {
    let home = Home::new();
    Terminal::start(&home, "LANG=zh_CN.UTF-8").sees("主選單").enter("g/2").sees("메인 메뉴");
    Terminal::start(&home, "LANG=zh_CN.UTF-8 baseball").sees("| [3] 게임 시작               |");
}

#[test]
fn a_person_gets_their_language_and_what_scripts_use_stays_english_unless_asked() {
    let home = Home::new();
    Terminal::start(&home, "LANG=ko_KR.UTF-8 --lang zh")
        .sees("主選單")
        .enter("g/2")
        .sees("메인 메뉴");
    home.run("", "").prints("Option (1-5):");
    for (arguments, expected) in [
        ("--plain", "선택 (1-5):"),
        ("--seed 1", "Option (1-5):"),
        ("solve 012=0S1B", "Best pitch"),
        ("baseball --plain --lang=ko", "선택 (1-4):"),
        ("--lang ko solve --explain 123=0S0B", "123에는 맞는 숫자가 없어요."),
        ("solve --json --lang zh 012=0A1B", r#""clues":["012=0S1B"]"#),
        ("--size 3 --lang zh", "牌數是奇數"),
        ("--lang ko solve --help", "사용법: matchpair solve"),
        ("--lang zh help", "顯示版本"),
        ("--lang ko --colour", "오류: 알 수 없는 인수예요: --colour"),
        ("--lang zh challenge", "缺少必要的值：<SECRET>"),
        ("--lang zh --size 3x3", "--size <SIZE> 不能是「3x3」"),
        ("--lang fr", "The languages are en, ko, zh."),
    ] {
        Terminal::start(&home, &format!("LANG=ko_KR.UTF-8 {arguments}")).sees(expected);
    }
}

#[test]
fn the_first_variable_that_is_set_decides_and_a_terminal_gets_only_what_it_can_draw() {
    let (fresh, chose_korean) = (Home::new(), Home::new());
    chose_korean.run("", "g/2");
    for (home, variables, expected) in [
        (&fresh, "LC_ALL=C LANG=ko_KR.UTF-8", "Main Menu"),
        (&fresh, "LC_ALL=C.UTF-8 LANGUAGE=ko", "Main Menu"),
        (&fresh, "LC_MESSAGES=fr_FR.UTF-8 LANG=ko_KR.UTF-8", "Main Menu"),
        (&fresh, "LC_ALL= LANG=ko_KR.utf8", "메인 메뉴"),
        (&fresh, "LANGUAGE=fr:zh_TW LANG=ko_KR.UTF-8", "主選單"),
        (&fresh, "LANG=ko_KR.eucKR", "Main Menu"),
        (&fresh, "LC_CTYPE=zh_TW.Big5 LANG=zh_TW.UTF-8", "Main Menu"),
        (&fresh, "TERM=linux LANG=ko_KR.UTF-8", "Main Menu"),
        (&chose_korean, "TERM=linux LANG=ko_KR.UTF-8", "Main Menu"),
        (&chose_korean, "LC_ALL=C", "Main Menu"),
        (&chose_korean, "LC_ALL=C.UTF-8", "메인 메뉴"),
    ] {
        Terminal::start(home, variables).sees(expected);
    }
}
