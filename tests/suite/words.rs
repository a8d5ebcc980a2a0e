//! The built-in answers, and word lists as people save them.

use std::collections::BTreeSet;

use parlour::game::{Chance, SettingKind};
use parlour::words::WordDealer;
use parlour::words::{CATEGORY, Reason, Source, WordList, answers, dictionary, reading};

use parlour::stop::Stop;

use crate::harness::{Home, settings};

/// What is no word list at all gives an empty one.
pub fn parse(bytes: impl AsRef<[u8]>) -> WordList {
    let reading =
        reading::read(bytes.as_ref(), Default::default(), &Default::default(), &Stop::never());
    reading.map(|reading| reading.list).unwrap_or_default()
}

fn read(bytes: &[u8]) -> Vec<(String, String)> {
    let list = parse(bytes);
    (0..list.len())
        .map(|index| (list.word(index).to_owned(), list.written_clue(index).to_owned()))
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
        assert_eq!(parse(text).warnings(), [""; 0], "{text}");
    }
    assert_eq!(parse("#columns: word, clue\napple,fruit\nanswer,meaning\ncat,pet").len(), 3);
    let proverb = parse("#separator: none\nEasy come, easy go\n¿Qué tal?");
    assert!(proverb.words().eq(["easy come, easy go", "¿qué tal?"]));
}

#[test]
fn a_reading_that_may_be_wrong_is_warned_of_with_its_remedy() {
    for (text, remedy) in [
        (&b"Easy come, easy go\nWaste not, want not"[..], "--separator"),
        (b"apple - fruit\npear\nplum", "--separator"),
        (b"apple,red,round fruit\npear,green", "dropped"),
        (b"\xff\xe1\xeb\xee\xea\xee\n\xe3\xf0\xf3\xf8\xe0", "--encoding"),
        (b"a1\nb2\nc3\npear", "Most lines were skipped"),
        ("año\nniño".as_bytes(), "Spanish"),
        (b"apple,fruit\nplum,fruit\nkiwi\tfruit", "has a tab"),
        (b"Red, round fruit\tapple", "--word-column"),
        (b"#columns: foo, wrod\nfruit,apple", "--word-column"),
        (b"respuesta,answer\nperro,dog", "not as a header"),
        (b"Values\napple\npear\nplum", "not as a header"),
        (b"Deutsch;Englisch\nHund;dog\nKatze;Cat", "not as a header"),
        (b"#langauge: es\npera", "#language:"),
        (b"#spelling: strikt\npera", "strict or loose"),
    ] {
        let warnings = parse(text).warnings();
        assert!(warnings.iter().any(|warning| warning.contains(remedy)), "{remedy}: {warnings:?}");
    }
    assert_eq!(parse("word,clue\napple,a fruit\nice cream,a pudding").warnings(), [""; 0]);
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

#[test]
fn a_table_gives_the_same_entries_in_every_form() {
    let expected = [("kettle", "it boils"), ("meadow", "a field")]
        .map(|(word, clue)| (word.to_owned(), clue.to_owned()));
    for text in [
        "kettle - it boils\nmeadow - a field",
        "kettle///it boils\nmeadow///a field",
        "1. kettle: it boils\n2. meadow: a field",
        "kettle (it boils)\nmeadow (a field)",
        "Clue;Word\nit boils;kettle\na field;meadow",
        "id,week,term,pos,definition\n1,1,kettle,n,it boils\n2,1,meadow,n,a field",
        "# Week 3\n\nSome prose, at first.\n\n| Word | Meaning |\n|--|:-:|\n| **kettle** | it boils |\n\n\
         Word | Meaning\n--|--\nmeadow | a `field`",
        r#"[{"id": 1, "word": "kettle", "meaning": ["it boils"]}, {"meaning": "a field", "word": "meadow"}]"#,
        r#"{"name": "Week 3", "words": [["kettle", "it boils"], ["meadow", "a field"]]}"#,
        "english word\tshort definition\nkettle\tit boils\nmeadow\ta field",
        r#"{"kettle": {"meaning": "it boils"}, "meadow": {"meaning": "a field"}}"#,
        r#"{"kettle": "it boils", "meadow": "a field"}"#,
        "{\"word\": \"kettle\", \"hint\": \"it boils\"}\n{\"word\": \"meadow\", \"hint\": \"a field\"}",
        "#html:true\nkettle [sound:k.mp3]\tit boils [sound:b.mp3]\nmeadow\ta field",
    ] {
        assert_eq!(read(text.as_bytes()), expected, "{text}");
        assert_eq!(parse(text).warnings(), [""; 0], "{text}");
    }
}

#[test]
fn one_cell_that_says_answer_is_no_header_and_the_blocklist_does_not_judge_clues() {
    assert_eq!(read(b"la respuesta;answer\nla ventana;window")[0].0, "la respuesta");
    assert_eq!(read(b"answer,respuesta\nwindow,ventana")[0].0, "answer");
    assert_eq!(read(b"question,answer\nit boils,kettle"), [("kettle".into(), "it boils".into())]);
    assert_eq!(read(b"cabbage,Kraut"), [("cabbage".into(), "Kraut".into())]);
}

#[test]
fn a_repeated_word_keeps_both_clues_and_a_noun_its_capital() {
    let list = parse("die Bank, -en\tbench\ndie Bank\tbank\ndie Bank\tbench\nROSE\tflower");
    assert_eq!([list.describe(0), list.describe(1)], ["die Bank  (bench; bank)", "rose  (flower)"]);
    assert!(list.words().eq(["die bank", "rose"]));
}

#[test]
fn one_character_is_kept_if_it_has_a_clue_and_is_otherwise_passed_over_quietly() {
    let list = parse("猫,cat\n朋友,friend");
    assert!(list.words().eq(["猫", "朋友"]) && list.warnings().is_empty());
    let list = parse("a\nbig\nI\nwe");
    assert!(list.words().eq(["big", "we"]) && list.warnings().is_empty());
}

#[test]
fn a_declared_language_guides_the_encoding() {
    for (code, encoding, words) in [
        ("pl", encoding_rs::WINDOWS_1250, ["nóż", "wąż", "śnieg"]),
        ("tr", encoding_rs::WINDOWS_1254, ["kuş", "ağaç", "ışık"]),
        ("el", encoding_rs::WINDOWS_1253, ["γάτα", "ψάρι", "φως"]),
        ("uk", encoding_rs::WINDOWS_1251, ["їжак", "кіт", "ґанок"]),
        ("he", encoding_rs::WINDOWS_1255, ["כלב", "חתול", "מים"]),
    ] {
        let text = format!("#language: {code}\n{}", words.join("\n"));
        assert!(parse(encoding.encode(&text).0).words().eq(words), "{code}");
    }
}

#[test]
fn a_language_in_the_header_guides_the_encoding_of_words_and_of_clues() {
    for (name, encoding, words) in [
        ("Polski", encoding_rs::WINDOWS_1250, ["żółw", "gęś", "koń"]),
        ("Turkish", encoding_rs::WINDOWS_1254, ["kuş", "ağaç", "ışık"]),
    ] {
        let [first, second, third] = words;
        let text = format!("{name};English\n{first};one\n{second};two\n{third};three\n");
        assert!(parse(encoding.encode(&text).0).words().eq(words), "{name}");

        let text = format!("English;{name}\none;{first}\ntwo;{second}\nthree;{third}\n");
        let entries = parse(encoding.encode(&text).0).all_entries();
        assert!(entries.iter().map(|entry| &entry.clue).eq(words), "{name}");
    }
}

#[test]
fn a_large_file_that_is_no_list_is_refused_with_its_cause() {
    let home = Home::new();
    for (text, cause) in [
        (",".repeat(2 << 20), "no letters"),
        ("1,2\n".repeat(1 << 19), "no letters"),
        (format!("pear{}", ",".repeat(2 << 20)), "line 1 is longer"),
        (format!("pear\n{}", "1,2\n".repeat(1 << 17)), "entries are no words"),
        (r#"[{"word": "pear"}"#.to_owned(), "looks like JSON"),
    ] {
        home.write("list", text);
        let run = home.run("words check list", "");
        assert!(run.status == 2 && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

#[test]
fn a_line_that_only_resembles_markdown_json_or_a_header_costs_no_word() {
    for (text, words) in [
        ("cat|pet\ndog|barks\n---|---\nfish|swims", &["cat", "dog", "fish"][..]),
        ("word|clue|x\n----|----\ncat|pet", &["cat"]),
        ("[[wiki]]\ncat\ndog", &["cat", "dog"]),
        ("the word,la palabra\nthe cat,el gato", &["the word", "the cat"]),
        ("Quiz,2026,\nword,clue\ncat,pet\nword,clue\ndog,barks", &["cat", "dog"]),
    ] {
        assert_eq!(parse(text).words().collect::<Vec<_>>(), words, "{text}");
    }
    assert!(parse("front,back\nup,down").warnings()[0].contains("taken for a header"));
    assert_eq!(parse("week,semana\nday,día").len(), 2);
}

#[test]
fn the_words_after_thousands_of_stray_quotes_are_still_read() {
    let text = format!("{}{}dog,barks", "cat,pet\n".repeat(300), "a\",\"b\n".repeat(40_000));
    assert!(parse(text).words().eq(["cat", "dog"]));
}
