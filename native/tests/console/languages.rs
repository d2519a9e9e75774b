//! Which language the program speaks.

use crate::program::Home;
use crate::terminal::{Terminal, command};

fn in_terminal(home: &Home, locale: &str, arguments: &str) -> Terminal {
    let mut command = command(home, arguments);
    command.env("LANG", locale);
    Terminal::running(command)
}

/// Elsewhere the system's language does not come from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_full_screen_follows_the_system_and_then_the_saved_choice() {
    let home = Home::new();
    in_terminal(&home, "zh_CN.UTF-8", "").sees("主選單").enter("g/2").sees("메인 메뉴");
    in_terminal(&home, "zh_CN.UTF-8", "baseball").sees("| [3] 게임 시작               |");
}

#[test]
fn what_scripts_use_stays_english_unless_asked() {
    let home = Home::new();
    in_terminal(&home, "ko_KR.UTF-8", "--lang zh").sees("主選單").enter("g/2").sees("메인 메뉴");
    for (arguments, expected) in [
        ("--plain", "Option (1-5):"),
        ("--seed 1", "Option (1-5):"),
        ("solve 012=0S1B", "Best pitch"),
        ("baseball --plain --lang=ko", "선택 (1-4):"),
        ("--lang ko solve --explain 123=0S0B", "123은 아웃이니까 1, 2, 3은 정답에 없어요."),
        ("solve --json --lang zh 012=0A1B", r#""clues":["012=0S1B"]"#),
        ("--size 3 --lang zh", "牌數是奇數"),
        ("--lang fr", "The languages are en, ko, zh."),
    ] {
        in_terminal(&home, "ko_KR.UTF-8", arguments).sees(expected);
    }
}
