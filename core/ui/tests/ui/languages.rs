//! Every screen in each language, and which language is spoken.

use unicode_width::UnicodeWidthStr;

use crate::golden::{entry, sampled_screens, screens, visit};
use crate::harness::*;

#[test]
fn each_kind_of_block_in_each_translation() {
    for language in Language::all().skip(1) {
        let screen = |(name, lines)| entry(name, &visit(browser(), language, lines).text());
        insta::assert_snapshot!(language.tag(), String::from_iter(sampled_screens().map(screen)));
    }
}

#[test]
fn every_screen_fits_and_no_line_begins_with_a_stop() {
    for (language, (name, lines)) in
        Language::all().flat_map(|one| screens().map(move |screen| (one, screen)))
    {
        let mut player = visit(browser(), language, lines);
        for width in [32, 33, 34, 35, 47, 80] {
            let text = player.send(Input::Resize(width)).text();
            for line in text.lines().filter(|line| !line.starts_with("https:")) {
                let is_stop = |first| "，。、；：！？）」".contains(first);
                assert!(
                    line.width() <= width && !line.trim_start().starts_with(is_stop),
                    "{name}:\n{text}"
                );
            }

            assert!(!text.contains(['{', '}']) && !text.contains("(는)"), "{name}:\n{text}");
        }
        let view = player.resize(80, 24).view();
        assert!(
            view.lines.len() <= 24 && view.lines.iter().any(|line| line.part == Part::Keys),
            "{name}:\n{}",
            view.text()
        );
    }
}

#[test]
fn chinese_has_a_and_b_and_no_baseball() {
    let mut player = visit(browser(), Language::of_locale("zh-CN").unwrap(), "b/2/2/9/3/148");
    player.sees("148：1A2B").sees("A . .    B B .");
    let catalogue = include_str!("../../words/zh.ftl");
    assert_eq!(
        catalogue.matches(['球', '棒', '壘']).count() + catalogue.matches("出局").count(),
        0
    );
}

#[test]
fn a_flag_comes_before_the_saved_choice_and_that_before_the_system() {
    let (machine, korean) = (Machine::new(), Language::of_locale("ko_KR.UTF-8"));
    let in_terminal = |asked| {
        machine.open(FrontEnd::FullScreen, |setup| {
            (setup.flags.language, setup.system_language) = (asked, korean)
        })
    };
    in_terminal(None)
        .sees("메인 메뉴")
        .enter("b/g")
        .sees("English")
        .choose("繁體中文")
        .sees("開始遊戲");
    in_terminal(None).sees("主選單");
    in_terminal(Language::of_locale("en")).is_at(MAIN_MENU);
    // Scripts wait for English, and each app on a thread keeps to its own.
    let (mut chinese, mut script) =
        (in_terminal(None), machine.plain(Start::Menu(GameKind::Pairs)));
    assert!(chinese.answer("99").contains("選單上沒有") && script.answer("2").is_ascii());
}

#[test]
fn damage_to_the_settings_is_told_in_the_systems_language() {
    let machine = Machine::new();
    machine.store("settings", "{");
    let mut player = machine.open(browser(), |it| it.system_language = Language::of_locale("ko"));
    player.sees("손상됐어요: 올바른 JSON이 아니에요");
}

#[test]
fn the_local_words_for_help_hint_and_quit_work() {
    for (tag, [help, hint, quit], seen) in [
        ("ko", ["도움말", "힌트", "그만"], ["하는 법", "단서가 없어요", "그만할까요"]),
        ("zh", ["說明", "提示", "退出"], ["的玩法", "還沒有任何線索", "確定嗎"]),
    ] {
        Machine::new()
            .speaking(Language::of_locale(tag).unwrap(), FrontEnd::FullScreen)
            .enter("b/3")
            .enter(help)
            .sees(seen[0])
            .enter("")
            .enter(hint)
            .sees(seen[1])
            .enter(quit)
            .sees(seen[2]);
    }
}

#[test]
fn saved_data_is_the_same_in_every_language_and_an_import_leaves_the_language_alone() {
    let exported = |language| {
        let machine = Machine::new();
        machine.speaking(language, browser()).enter("b/2/3/9/3/012/h/184//l/1/h");
        export(Box::new(machine)).result.unwrap()
    };
    let english = exported(Language::ENGLISH);
    assert!(Language::all().all(|language| exported(language) == english));

    let machine = Machine::new();
    machine.player(1).enter("g/ko").send(Input::Import(&english));
    machine
        .open(browser(), |setup| setup.system_language = Language::of_locale("en"))
        .enter("b")
        .sees("난이도: 어려움");
}

#[test]
fn a_catalogue_that_is_cut_short_or_of_another_release_is_refused() {
    let (korean, text) =
        (Language::of_locale("ko").unwrap(), include_str!(concat!(env!("OUT_DIR"), "/ko.txt")));
    let loaded = [text.trim_end(), &text.replacen("Edition ", "Edition 1", 1), "", text];
    assert_eq!(loaded.map(|text| korean.load(text.into())), [false, false, false, true]);
}

#[test]
fn a_language_can_be_chosen_by_its_own_name() {
    Machine::new().player(1).enter("g/한국어/g/English").is_at(MAIN_MENU);
}
