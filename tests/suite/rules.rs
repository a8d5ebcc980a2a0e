//! Each game's rules, one at a time.

use parlour::game::{Difficulty, Outcome, Seat, Status};
use parlour::play::Table;

use crate::harness::{Home, Pairs, finish, play, table};

const FRIENDS: Pairs = &[("opponent", "human")];

/// A word game whose only word is `word`.
pub fn with_word(id: &str, word: &str, pairs: Pairs) -> Box<dyn Table> {
    let home = Home::new();
    table(id, &[pairs, &[("words", home.write("list", word).to_str().unwrap())]].concat(), 1)
}

fn refusal(table: &mut Box<dyn Table>, mv: &str) -> String {
    table.play(mv).unwrap_err().0
}

fn won(seat: Seat) -> Status {
    Status::Over(Outcome::Won(seat))
}

/// The places of each pair, from a finished copy of the game.
pub fn pairs_of(table: &(dyn Table + 'static)) -> Vec<[String; 2]> {
    let done = finish(table.copy(), Difficulty::Optimal);
    let moves = done.record().moves;
    let found = (1..moves.len()).filter(|&ply| done.narrate(ply).starts_with("paired"));
    found.map(|ply| [moves[ply - 1].clone(), moves[ply].clone()]).collect()
}

#[test]
fn the_last_stick_loses_unless_the_options_say_that_it_wins() {
    for (rule, winner) in [("loses", Seat::First), ("wins", Seat::Second)] {
        let mut table =
            table("matchsticks", &[("sticks", "5"), ("last_stick", rule), FRIENDS[0]], 1);
        play(&mut table, "4 1");
        assert_eq!(table.status(), won(winner));
    }
}

#[test]
fn an_illegal_take_names_the_limit_that_it_breaks() {
    let mut table = table("matchsticks", &[("sticks", "6"), FRIENDS[0]], 1);
    assert_eq!(refusal(&mut table, "5"), "You can take at most 4 sticks at a time.");
    assert_eq!(refusal(&mut table, "0"), "You must take at least 1 stick.");
    play(&mut table, "4");
    assert_eq!(refusal(&mut table, "3"), "You cannot take 3: only 2 sticks left.");
}

#[test]
fn a_win_on_the_ninth_move_is_not_a_draw() {
    let mut table = table("tictactoe", FRIENDS, 1);
    play(&mut table, "1 2 3 4 5 6 8 7 9");
    assert_eq!(table.status(), won(Seat::First));
}

#[test]
fn in_misere_a_line_loses_and_cells_can_be_named_by_column_and_row() {
    let mut table = table("tictactoe", &[("misere", "true"), FRIENDS[0]], 1);
    play(&mut table, "a1 a2 B1 b2 c1");
    assert_eq!(
        (table.status(), table.record().moves.join(" ")),
        (won(Seat::Second), "1 4 2 5 3".into())
    );
}

#[test]
fn the_player_keeps_the_chosen_mark_whoever_starts() {
    for first in ["you", "computer"] {
        let table = table("tictactoe", &[("mark", "o"), ("first", first)], 1);
        assert_eq!(table.badge(0, table.terms().host).unwrap(), "O");
        assert_eq!(table.is_computer_turn(), first == "computer");
    }
}

#[test]
fn a_repeated_guess_is_free_and_case_does_not_matter() {
    let mut table = with_word("hangman", "apple", &[]);
    play(&mut table, "P z");
    assert!(
        refusal(&mut table, "Z").contains("already")
            && refusal(&mut table, "p").contains("already")
    );
    assert!(table.describe(2).starts_with("_ P P _ _") && table.score(Seat::First) == Some(1));
}

#[test]
fn the_sixth_miss_loses_and_reveals_the_word() {
    let mut table = with_word("hangman", "apple", &[]);
    play(&mut table, "b c d f ample");
    assert_eq!(table.epilogue(), None);
    play(&mut table, "g");
    assert_eq!(
        (table.status(), table.epilogue().unwrap()),
        (Status::Over(Outcome::Failed), "The word was APPLE.".into())
    );
}

#[test]
fn accents_phrases_and_other_scripts_play_properly() {
    for (word, guesses, shown) in [
        ("Crème brûlée", "e u", "_ _ È _ E   _ _ Û _ É E"),
        ("λόγος", "ο Σ", "_ Ό _ Ο Σ"),
        ("Ёж-чай", "е й", "Ё _ - _ _ Й"),
    ] {
        let mut table = with_word("hangman", word, &[]);
        play(&mut table, guesses);
        assert!(table.describe(2).starts_with(shown), "{}", table.describe(2));
        assert_eq!(finish(table, Difficulty::Optimal).status(), won(Seat::First));
    }
}

#[test]
fn a_save_shows_neither_a_dealt_word_nor_a_typed_one() {
    let mut typed = table("hangman", &[("mode", "secret")], 1);
    play(&mut typed, "giraffe");
    for table in
        [typed, with_word("hangman", "giraffe", &[]), with_word("scramble", "giraffe", &[])]
    {
        assert!(
            !table.record().to_string().contains("giraffe")
                && !table.describe(table.plies()).contains("G I R A F F E")
        );
    }
}

#[test]
fn contradictory_answers_and_unknown_words_end_kindly() {
    let ending = |word: &str| {
        let mut table = table("hangman", &[("mode", "think"), ("misses", "2")], 1);
        play(&mut table, &format!("5 no no {word}"));
        (table.status(), table.epilogue().unwrap())
    };
    let (status, words) = ending("aeros");
    assert!(
        status == Status::Over(Outcome::Drawn) && words.contains("I was told nowhere"),
        "{words}"
    );
    assert_eq!(ending("zzxqj"), (won(Seat::First), "ZZXQJ is new to me. Well chosen!".into()));
}

#[test]
fn an_answer_cannot_put_two_letters_in_one_place() {
    let mut table = table("hangman", &[("mode", "think")], 1);
    play(&mut table, "5 2");
    assert!(refusal(&mut table, "2").starts_with("You said that place 2 is"));
}

#[test]
fn a_pair_earns_another_turn_and_a_mismatch_stays_up_until_the_next_flip() {
    let mut table = table("tiles", FRIENDS, 1);
    let pairs = pairs_of(table.as_ref());
    let faces_up = |table: &dyn Table| {
        table
            .describe(table.plies())
            .split_whitespace()
            .filter(|w| w.starts_with(char::is_alphabetic))
            .count()
            - 2
    };
    play(&mut table, &pairs[0].join(" "));
    assert_eq!(table.status(), Status::Turn(Seat::First));
    assert!(refusal(&mut table, &pairs[0][0]).contains("found"));
    play(&mut table, &format!("{} {}", pairs[1][0], pairs[2][0]));
    assert_eq!((table.status(), faces_up(table.as_ref())), (Status::Turn(Seat::Second), 2));
    play(&mut table, &pairs[3][0]);
    assert_eq!(faces_up(table.as_ref()), 1);
}

#[test]
fn any_dictionary_anagram_is_right_and_a_wrong_try_says_why() {
    let mut table = with_word("scramble", "medical", &[("rounds", "2")]);
    for (attempt, why) in [
        ("medic", "Use all 7"),
        ("medicax", "no X"),
        ("medicaa", "only one A"),
        ("lacidem", "not in the dictionary"),
    ] {
        assert!(refusal(&mut table, attempt).contains(why));
    }
    play(&mut table, "DECIMAL medical");
    assert_eq!(table.score(Seat::First), Some(140));
}

#[test]
fn scramble_accepts_a_lists_own_words_with_or_without_accents() {
    let mut table = with_word("scramble", "zorblé", &[("rounds", "2")]);
    play(&mut table, "zorble ZORBLÉ");
    assert_eq!(table.status(), won(Seat::First));
}

#[test]
fn a_scramble_is_never_a_word_and_never_offensive() {
    for word in ["stop", "this", "tea", "grape", "count"] {
        let mut table = with_word("scramble", word, &[("rounds", "30")]);
        for mv in ["/shuffle", "/shuffle", "/shuffle", "/skip"].repeat(30) {
            let line = table.describe(table.plies());
            let letters = line.split_once(": ").unwrap().1.replace(' ', "").to_lowercase();
            assert!(
                table.play(&letters).is_err() && !parlour::words::blocklist::hides_in(&letters),
                "{letters}"
            );
            play(&mut table, mv);
        }
    }
}

#[test]
fn a_bought_letter_costs_points_and_the_clock_ends_a_round() {
    let mut table = with_word("scramble", "medical", &[("seconds", "10")]);
    let seconds = std::time::Duration::from_secs;
    assert!(!table.pass_time(seconds(6)));
    play(&mut table, "/letter /shuffle");
    assert_eq!(table.time_left(), Some(seconds(4)));
    play(&mut table, "medical");
    assert_eq!((table.score(Seat::First), table.time_left()), (Some(50), Some(seconds(10))));
    assert!(table.pass_time(seconds(99)) && table.narrate(3) == "ran out of time on MEDICAL");
}
