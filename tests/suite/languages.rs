//! The built-in words of each language, and lists in scripts other than English's.

use std::collections::BTreeSet;

use parlour::game::{Difficulty, SettingKind, Texts, Value};
use parlour::words::{CATEGORY, LANGUAGES, letters};

use crate::harness::{Arcade, Home, deal, finish, variant};
use crate::shortcuts::Shortcuts;

fn playing(home: &Home, id: &str, list: &str, texts: Texts) -> Arcade {
    let path = home.write("list", list);
    Arcade::playing(home, id, &[&[("words", path.to_str().unwrap())], texts].concat())
}

#[test]
fn each_language_has_300_words_of_its_own_letters_in_every_category() {
    let SettingKind::Choice([_mixed, categories @ ..]) = CATEGORY.kind else { panic!("no choice") };
    for language in &LANGUAGES[1..] {
        let code = ("language", language.code);
        let variant = variant("hangman", &[code]);
        let list = variant.own_words().unwrap();
        assert!(list.words().collect::<BTreeSet<_>>().len() >= 300, "{}", language.name);
        for index in 0..list.len() {
            let word = list.word(index);
            assert!(
                letters::is_playable(word) && word.chars().all(|c| c == 'ς' || language.uses(c)),
                "{word}"
            );
            assert_eq!(
                list.clue(index),
                list.written_clue(index),
                "{word} is in its category's name"
            );
        }

        let clue_of = |category| {
            let game = deal("hangman", &[code, ("category", category)], 1);
            game.described().lines().nth(1).unwrap().to_owned()
        };
        assert_eq!(
            categories.iter().copied().map(clue_of).collect::<BTreeSet<_>>().len(),
            categories.len()
        );
        assert_eq!(
            finish(deal("scramble", &[code], 1), Difficulty::Optimal).result(),
            Some(Value::Win)
        );
    }
}

#[test]
fn tiles_pair_a_languages_words_with_their_english_meanings() {
    let variant = variant("tiles", &[("language", "de")]);
    let list = variant.own_words().unwrap();
    assert_eq!(list.describe(list.find("hund").unwrap()), "Hund  (dog)");
    let out = Home::new().run("play tiles --plain --language de", "").out;
    assert!(out.contains("German words, 8 pairs") && out.contains("English meaning"), "{out}");
}

#[test]
fn a_clue_never_shows_its_word() {
    for id in ["hangman", "scramble"] {
        playing(&Home::new(), id, "kettle,Put the kettle on.", &[]).shows("Put the ___ on.");
    }
}

#[test]
fn nothing_in_hangman_depends_on_the_hidden_letters() {
    let korean: Vec<String> = ('가'..).step_by(97).take(80).map(|c| format!("{c}나")).collect();
    for (list, spelling) in [
        (korean.join("\n"), "loose"),
        (korean.join("\n"), "strict"),
        ("café\ncave\nжуки".into(), "strict"),
        ("पानी\nरोटी\nआलू".into(), "loose"),
    ] {
        let home = Home::new();
        let path = home.write("list", &list);
        let texts = [("words", path.to_str().unwrap()), ("spelling", spelling)];
        let mut deals = BTreeSet::new();
        let mut pictures = BTreeSet::new();
        for seed in 1..8 {
            let game = deal("hangman", &texts, seed);
            deals.insert(game.saved().deal);
            let described = game.described();
            let route = parlour::app::Route::Play(game.into());
            let arcade =
                Arcade::with(home.session(parlour::catalog::GAMES), Arcade::COLOUR, Some(route));
            pictures.insert((described, arcade.screen()));
        }
        assert!(deals.len() > 1 && pictures.len() == 1, "{pictures:#?}");
    }
}

#[test]
fn a_game_that_does_not_suit_a_script_says_so_and_offers_one_that_does() {
    let home = Home::new();
    let list = home.write("list", "猫,cat\n水,water\n山,mountain");
    let run = home.run("play scramble --plain --words list", "");
    assert!(run.status == 2 && run.err.contains("Try Match the Tiles"), "{run:?}");

    home.write(".config/parlour/config.toml", format!("[hangman]\nwords = {list:?}"));
    let mut arcade = Arcade::open(&home);
    arcade.press("3").shows("Hangman does not suit").press("Down Enter").shows("3 words");
    arcade.press("Enter").shows("Match the Tiles").shows("own words");
}

#[test]
fn vowel_signs_are_typed_key_by_key_and_count() {
    let one_round = &[("rounds", "1")];
    playing(&Home::new(), "scramble", "पानी,water", one_round)
        .type_text("पानी")
        .press("Enter")
        .shows("You won");
    playing(&Home::new(), "scramble", "น้ำแข็ง,ice", one_round)
        .type_text("น้ำแข็ง")
        .press("Enter")
        .shows("You won");
    playing(&Home::new(), "scramble", "पानी,water", one_round)
        .type_text("पन")
        .press("Enter")
        .shows("is not the word");
}

#[test]
fn the_ukrainian_apostrophe_is_shown_and_can_be_typed_in_any_form() {
    let home = Home::new();
    home.write("list", "#language: uk\nмʼяч");
    for typed in ["м'яч", "мʼяч", "м’яч"] {
        let out = home.run("play hangman --plain --words list", typed).out;
        assert!(out.contains("_ ' _ _  (3 letters)") && out.contains("You won"), "{out}");
        let mut arcade =
            playing(&Home::new(), "scramble", "#language: uk\nмʼяч", &[("rounds", "1")]);
        arcade.type_text(typed).press("Enter").shows("You won");
    }
}

#[test]
fn hebrew_runs_from_right_to_left_and_keeps_its_geresh() {
    let home = Home::new();
    let mut arcade = playing(&home, "hangman", "#language: he\nג׳ירפה,חיה גבוהה", &[]);
    arcade.type_text("גר").shows("ההובג היח");
    let screen = arcade.screen();
    let word = screen.lines().find(|line| line.contains('׳')).unwrap();
    assert!(word.find('ר') < word.find("׳ג"), "{screen}");
}

#[test]
fn greek_capitals_have_no_accent() {
    let home = Home::new();
    home.write("list", "#language: el\nλόγος");
    let ending =
        |flags: &str| home.run(&format!("play hangman --plain --words list {flags}"), "λόγος").out;
    assert!(ending("").contains("was ΛΟΓΟΣ."));
    assert!(ending("--spelling strict").contains("was λόγος."));
}
