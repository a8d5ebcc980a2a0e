//! The built-in answers, and word lists as people save them.

use std::collections::BTreeSet;

use parlour::files::Text;
use parlour::game::{Chance, SettingKind};
use parlour::words::WordDealer;
use parlour::words::{CATEGORY, Reason, Source, WordList, answers, dictionary};

use parlour::stop::Stop;

use crate::harness::{Home, settings};

pub fn parse(bytes: impl AsRef<[u8]>) -> WordList {
    let text = Text::decode(bytes.as_ref()).unwrap_or_else(|_| Text::decode(b"").unwrap());
    parlour::words::parse(&text, Default::default(), &Stop::never()).unwrap()
}

fn read(bytes: &[u8]) -> Vec<(String, String)> {
    let list = parse(bytes);
    (0..list.len())
        .map(|index| (list.word(index).to_owned(), list.clue(index).to_owned()))
        .collect()
}

#[test]
fn there_are_enough_answers_each_in_one_place_and_in_the_dictionary() {
    let all: Vec<&str> = answers::ALL.iter().map(|answer| answer.word).collect();
    assert!(all.len() >= 2000 && all.iter().collect::<BTreeSet<_>>().len() == all.len());
    assert!(all.iter().all(|word| dictionary::anagrams(word).contains(word)));
    let SettingKind::Choice([_mixed, categories @ ..]) = CATEGORY.kind else {
        panic!("not a choice")
    };
    let expected: BTreeSet<_> = categories
        .iter()
        .flat_map(|&name| answers::Level::ALL.map(|level| (name, level)))
        .collect();
    assert_eq!(
        answers::ALL.iter().map(|answer| (answer.category, answer.level)).collect::<BTreeSet<_>>(),
        expected
    );
}

#[test]
fn no_word_repeats_until_its_category_is_used_up() {
    let fruit: BTreeSet<_> = answers::ALL
        .iter()
        .filter(|answer| answer.category == "fruit")
        .map(|answer| answer.word.to_owned())
        .collect();
    let source: Source = settings("hangman", &[("category", "fruit"), ("level", "easy")]).typed();
    let (mut chance, mut dealer) = (Chance::new(1), WordDealer::default());
    for _ in 0..2 {
        let drawn: Vec<String> = fruit
            .iter()
            .map(|_| {
                source.draw(&mut chance, &mut dealer, |answer| Some(answer.level)).unwrap().text
            })
            .collect();
        assert!(
            drawn.iter().map(|word| answers::level_of(word)).is_sorted(),
            "the chosen level comes first"
        );
        assert_eq!(BTreeSet::from_iter(drawn), fruit);
    }
}

#[test]
fn no_word_repeats_from_one_run_to_the_next() {
    let home = Home::new();
    home.write("list", "aa\nbb\ncc\ndd\nee\nff");
    let word = || {
        // A word that was missed would come back.
        _ = std::fs::remove_file(home.data("records.toml"));
        home.run("play hangman --plain --words list --misses 1", "z\n")
            .out
            .split_once("word was ")
            .unwrap()
            .1[..2]
            .to_owned()
    };
    assert_eq!((0..6).map(|_| word()).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn a_list_gives_the_same_words_however_it_was_typed() {
    let expected =
        ["apple", "café", "ice cream", "yo-yo"].map(|word| (word.to_owned(), String::new()));
    for text in [
        "apple\ncafé\nice cream\nyo-yo".as_bytes(),
        b"APPLE\r\nCAF\xc9\r\n\r\n  Ice   Cream \r\nyo\x96yo\r\napple\r\n",
        "\u{feff}# my words\rapple # a fruit\rcafe\u{301}\rice\u{a0}cream\ryo-yo\r".as_bytes(),
        "```text\napple\ncafé\nice cream\nyo-yo\n```".as_bytes(),
        "Spelling list for week 3\napple\ncafé\nice cream\nyo-yo".as_bytes(),
        "Good things\n===========\n1. apple\n2. café\n- ice cream\n* yo-yo".as_bytes(),
        "Word\n\"apple\",,\n\"café\",,\n,,\nice cream,,\nyo-yo,,".as_bytes(),
    ] {
        assert_eq!(read(text), expected, "{}", String::from_utf8_lossy(text));
    }
}

#[test]
fn a_spreadsheet_gives_words_with_their_clues() {
    let expected = [("apple", "red, or green"), ("pear", "a \"pair\"")]
        .map(|(word, clue)| (word.to_owned(), clue.to_owned()));
    for text in [
        "apple,\"red, or green\"\npear,\"a \"\"pair\"\"\"",
        "sep=;\nWord;Clue\napple;red, or green\npear;a \"pair\"",
        "Fruit quiz\t\n\nNo\tHint\tWord\n1\t\"red,\nor green\"\tApple\n2\ta \"pair\"\tPear",
    ] {
        assert_eq!(read(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn a_phrase_on_the_first_line_is_not_a_title_and_a_line_of_words_is_not_a_clue() {
    assert_eq!(read(b"ice cream\napple\npear").len(), 3);
    assert_eq!(read(b"New York\nParis\nRome").len(), 3);
    assert_eq!(read(b"apple, pear, plum").len(), 3);
}

#[test]
fn each_skipped_line_has_its_reason() {
    let blocked = include_str!("../../assets/words/blocklist.txt").lines().next().unwrap();
    let blocked: String =
        blocked.bytes().map(|byte| char::from((byte - b'a' + 13) % 26 + b'a')).collect();
    let list = parse(format!(
        "word,clue\npear\nr2d2\nPear\na\nwh@t\nb\u{1b}c\n{}\n{blocked}",
        "z".repeat(33)
    ));
    let reasons = [
        Reason::Header,
        Reason::Digit,
        Reason::Duplicate,
        Reason::TooShort,
        Reason::Symbol,
        Reason::Control,
        Reason::TooLong,
        Reason::Blocked,
    ];
    assert!(
        list.skipped
            .iter()
            .map(|skip| (skip.line, skip.reason))
            .eq([1, 3, 4, 5, 6, 7, 8, 9].into_iter().zip(reasons))
    );
}

#[test]
fn a_stray_quote_costs_only_its_own_line() {
    let list = parse("apple,\"red, round\"\n\n\"pear\nplum,5\" long\n\"fig\nlime");
    assert_eq!(list.words().collect::<Vec<_>>(), ["apple", "plum", "lime"]);
    assert_eq!((list.clue(0), list.clue(1)), ("red, round", "5\" long"));
    assert_eq!(list.skipped.iter().map(|skip| skip.line).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn a_list_is_read_as_its_own_lines_say() {
    let apple = [("apple".to_owned(), "red, round fruit".to_owned())];
    for text in [
        "#separator: \" - \"\napple - red, round fruit",
        "#separator: ;\napple;red, round fruit",
        "#separator: \" - \"\n#columns: clue - word\nred, round fruit - apple",
        "#separator: pipe\n#columns: clue, word\nred, round fruit|apple",
        "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n\
         Basic\tUnit 1\t<b>apple</b>\tred,&nbsp;round fruit\tfood",
    ] {
        assert_eq!(read(text.as_bytes()), apple, "{text}");
        assert_eq!(parse(text).warnings, [""; 0], "{text}");
    }
    assert_eq!(parse("#columns: word, clue\napple,fruit\nanswer,meaning\ncat,pet").len(), 3);
    let proverb = parse("#separator: none\nEasy come, easy go\n¿Qué tal?");
    assert!(proverb.words().eq(["easy come, easy go", "¿qué tal?"]));
}

#[test]
fn a_reading_that_may_be_wrong_is_warned_of_with_its_remedy() {
    for (text, remedy) in [
        (&b"Easy come, easy go\nWaste not, want not"[..], "#separator: none"),
        (b"apple - fruit\npear - fruit", "#separator: \" - \""),
        (b"apple,red,round fruit\npear,green", "dropped"),
        (b"\xff\xe1\xeb\xee\xea\xee\n\xe3\xf0\xf3\xf8\xe0", "UTF-8"),
        (b"a1\nb2\nc3\npear", "Most lines were skipped"),
        ("año\nniño".as_bytes(), "#language: es"),
        (b"apple,fruit\nplum,fruit\nkiwi\tfruit", "has a tab"),
        (b"Red, round fruit\tapple", "#columns: clue, word"),
        (b"#columns: clue, wrod\nfruit,apple", "#columns: clue, word"),
        (b"respuesta,answer\nperro,dog", "taken for a header"),
        (b"Values\napple\npear\nplum", "if it is a heading"),
        (b"Deutsch;Englisch\nHund;dog\nKatze;Cat", "if it is a heading"),
        (b"#langauge: es\npera", "#language:"),
    ] {
        let warnings = parse(text).warnings;
        assert!(warnings.iter().any(|warning| warning.contains(remedy)), "{remedy}: {warnings:?}");
    }
    assert_eq!(parse("word,clue\napple,a fruit\nice cream,a pudding").warnings, [""; 0]);
}

#[test]
fn words_check_and_the_set_up_screen_show_how_a_list_was_read() {
    let home = Home::new();
    let list = home.write("list", "apple,a fruit\npear,another\nwh@t");
    let checked = home.run("words check list", "").out;
    assert!(checked.contains("separator comma") && checked.contains("@"), "{checked}");
    assert_eq!(home.json("words check list")["clues"]["pear"], "another");
    home.write(".config/parlour/config.toml", format!("[hangman]\nwords = {list:?}"));
    crate::harness::Arcade::open(&home).press("3").shows("apple").shows("1 line was skipped");
}
