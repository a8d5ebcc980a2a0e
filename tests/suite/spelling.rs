//! A list's language, strict spelling, and practice: missed words and pairs of tiles.

use parlour::catalog::GAMES;
use parlour::game::{Difficulty, Texts, Value};
use parlour::play::Match;
use parlour::session::{Session, Start};
use parlour::stop::Stop;

use crate::harness::{Arcade, Home, deal, finish, kind, settings};
use crate::shortcuts::Shortcuts;

fn with_list(home: &Home, id: &str, list: &str, texts: Texts) -> Match {
    let path = home.write(format!("{:x}.txt", parlour::game::fingerprint(list)), list);
    deal(id, &[&[("words", path.to_str().unwrap())], texts].concat(), 1)
}

fn is_right(list: &str, texts: Texts, answer: &str) -> bool {
    with_list(&Home::new(), "scramble", list, texts).play(answer).is_ok()
}

fn after_guessing(list: &str, letters: &str) -> String {
    let mut game = with_list(&Home::new(), "hangman", list, &[("misses", "26")]);
    letters.split(' ').for_each(|letter| game.play(letter).unwrap());
    game.described().split("  ").next().unwrap().replace(' ', "")
}

#[test]
fn a_letter_of_the_language_is_a_letter_of_its_own_and_an_accent_is_not() {
    assert_eq!(after_guessing("#language: es\ncañón", "n o"), "___ÓN");
    assert_eq!(after_guessing("cañón", "n o"), "__ÑÓN");
    assert_eq!(after_guessing("#language: sv\nögon", "o"), "__O_");
    assert_eq!(after_guessing("#language: pl\nżaba", "z Ż"), "Ż___");
    assert_eq!(after_guessing("#language: tr\nKEDİ", "I İ"), "___İ");
    assert_eq!(after_guessing("#language: el\nσκύλος", "σ"), "Σ____Σ");
    assert_eq!(after_guessing("#language: he\nמים", "מ"), "מ_ם");
    assert_eq!(after_guessing("#language: es\n¿qué?", "e"), "¿__É?");
}

#[test]
fn a_scramble_is_right_as_its_language_spells_it() {
    for (list, right, wrong) in [
        ("#language: de\nStraße", "STRASSE", "STRASE"),
        ("#language: fr\ncœur", "COEUR", "COUR"),
        ("#language: es\naño", "AÑO", "ANO"),
        ("#language: de\nStern", "STERN", "RENTS"),
    ] {
        assert!(is_right(list, &[], right) && !is_right(list, &[], wrong), "{list}");
    }
    assert!(is_right("stern", &[], "rents") && !is_right("stern", &[("language", "de")], "rents"));
}

#[test]
fn the_english_blocklist_keeps_to_english() {
    assert_eq!(crate::words::parse("#language: es\nnegro").len(), 1);
    assert_eq!(crate::words::parse("negro").len(), 0);
}

#[test]
fn with_strict_spelling_accents_count_and_only_the_lists_word_is_right() {
    let strict = &[("spelling", "strict")];
    for (word, near) in [("friend", "finder"), ("café", "cafe")] {
        assert!(is_right(word, &[], near) && is_right(word, strict, word));
        assert!(!is_right(word, strict, near));
    }
}

#[test]
fn a_letter_that_the_keyboard_lacks_is_picked_with_the_arrows_or_typed_as_a_number() {
    let home = Home::new();
    let list = home.write("list", "#language: de\nöl");
    let words = &[("words", list.to_str().unwrap()), ("rounds", "1")];
    Arcade::playing(&home, "hangman", &words[..1]).press("Left Left Enter l").shows("You won");
    Arcade::playing(&home, "scramble", words).press("Right Right Enter l Enter").shows("You won");
    let plain = home.run("play hangman --plain --words list", "2\nl\n").out;
    assert!(plain.contains("2 Ö") && plain.contains("You won"), "{plain}");
}

#[test]
fn the_computer_guesses_from_the_players_list_when_the_player_thinks_of_a_word() {
    let mut game =
        with_list(&Home::new(), "hangman", "#language: ru\nжук\nёж", &[("mode", "think")]);
    crate::harness::play(&mut game, "3");
    assert!("жук".contains(&game.played(1).text));
}

#[test]
fn tiles_pair_each_word_with_its_clue() {
    let list = "perro,dog\ngato,cat\ncan,dog\npez";
    let game = finish(with_list(&Home::new(), "tiles", list, &[]), Difficulty::Optimal);
    let pairs = (0..game.plies())
        .map(|ply| game.narration().sentence(ply))
        .filter(|said| said.contains("paired"));
    let pairs: Vec<String> = pairs.collect();
    assert_eq!((pairs.len(), game.result()), (3, Some(Value::Win)), "no two pairs share a clue");
    assert!(pairs.iter().any(|pair| pair.contains("gato") && pair.contains("cat")), "{pairs:?}");
}

#[test]
fn a_missed_word_is_listed_and_comes_back_until_it_is_got_right() {
    let home = Home::new();
    let words: Vec<String> =
        ('a'..='y').flat_map(|a| ('a'..='y').map(move |b| format!("{a}{b}q"))).collect();
    home.write("list", format!("#language: es\n{}", words.join("\n")));
    let list = home.path("list");
    let given = settings("hangman", &[("words", list.to_str().unwrap()), ("misses", "1")]);
    let mut session = home.session(GAMES);
    session = Session::new(GAMES, session.config, session.storage, None);
    let mut play = |guess: &str| {
        let mut game = session
            .start(&Start::New { kind: kind("hangman"), given: given.clone() }, &Stop::never())
            .unwrap();
        _ = game.play(guess);
        // Only a first miss and a win are kept, so that no other word is missed.
        if guess == "z" || game.result() == Some(Value::Win) {
            session.keep(&game);
        }
        game
    };
    let missed = play("z").narration().facts()[0]["The word was ".len()..][..3].to_lowercase();
    let is_listed = || home.json("stats")["missed"].to_string().contains(&format!("\"{missed}\""));
    assert!(is_listed() && home.run("stats", "").out.contains(&missed));
    // Were it not for the miss, none of the 625 words would be dealt twice so soon.
    assert!((0..60).any(|_| play(&missed).result() == Some(Value::Win)));
    assert!(!is_listed());
}

#[test]
fn the_result_offers_to_practise_the_missed_words() {
    let home = Home::new();
    let list = home.write("list", "friend,a pal\nbecause,why");
    let words = &[("words", list.to_str().unwrap()), ("rounds", "2")];
    let mut arcade = Arcade::playing(&home, "scramble", words);
    arcade.press("> >").shows("practise the missed").press("m").shows("missed before");
    for _ in 0..2 {
        let word = if arcade.screen().contains("a pal") { "friend" } else { "because" };
        arcade.press(word).press("Enter");
    }
    arcade.shows("You won").hides("practise the missed");
    assert!(home.storage().records().missed.is_empty());
}

#[test]
fn a_missed_word_that_leaves_the_list_is_struck_off() {
    let home = Home::new();
    for (word, guess) in [("friend", "z"), ("zebra", "zebra")] {
        home.write("list", word);
        home.run("play hangman --plain --words list --misses 1", guess);
        assert_eq!(home.storage().records().missed.is_empty(), word == guess);
    }
}

#[test]
fn a_short_list_repeats_no_word_in_a_game_and_its_few_tiles_set_no_record() {
    let (home, list) = (Home::new(), "friend\nbecause\nthrough\nschool\npeople");
    home.write("list", list);
    for _ in 0..4 {
        let out = home.run("play scramble --plain --words list", &"/skip\n".repeat(5)).out;
        assert!(
            list.lines().all(|word| out.contains(&format!("skipped {}", word.to_uppercase()))),
            "{out}"
        );
    }
    home.keep(&finish(with_list(&home, "tiles", list, &[]), Difficulty::Optimal));
    assert!(home.storage().records().scores.is_empty());
}
