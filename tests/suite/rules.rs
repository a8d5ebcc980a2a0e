//! Each game's rules, one at a time.

use parlour::game::{Difficulty, Outcome, Seat, Status, Texts};
use parlour::play::Match;

use crate::harness::{Home, deal, finish, play};
use crate::shortcuts::Shortcuts;

const FRIENDS: Texts = &[("opponent", "human")];

/// A word game whose only word is `word`.
pub fn with_word(id: &str, word: &str, pairs: Texts) -> Match {
    let home = Home::new();
    deal(id, &[pairs, &[("words", home.write("list", word).to_str().unwrap())]].concat(), 1)
}

fn refusal(game: &mut Match, mv: &str) -> String {
    game.play(mv).unwrap_err().0
}

fn won(seat: Seat) -> Status {
    Status::Over(Outcome::Won(seat))
}

/// The places of each pair, from a finished copy of the game.
pub fn pairs_of(game: &Match) -> Vec<[String; 2]> {
    let done = finish(game.clone(), Difficulty::Optimal);
    let moves = done.saved().moves;
    let found = (1..moves.len()).filter(|&ply| done.played(ply).narration.starts_with("paired"));
    found.map(|ply| [moves[ply - 1].clone(), moves[ply].clone()]).collect()
}

#[test]
fn the_last_stick_loses_unless_the_options_say_that_it_wins() {
    for (rule, winner) in [("loses", Seat::First), ("wins", Seat::Second)] {
        let mut game = deal("matchsticks", &[("sticks", "5"), ("last_stick", rule), FRIENDS[0]], 1);
        play(&mut game, "4 1");
        assert_eq!(game.status(), won(winner));
    }
}

#[test]
fn an_illegal_take_names_the_limit_that_it_breaks() {
    let mut game = deal("matchsticks", &[("sticks", "6"), FRIENDS[0]], 1);
    assert_eq!(refusal(&mut game, "5"), "You can take at most 4 sticks at a time.");
    assert_eq!(refusal(&mut game, "0"), "You must take at least 1 stick.");
    play(&mut game, "4");
    assert_eq!(refusal(&mut game, "3"), "You cannot take 3: only 2 sticks left.");
}

#[test]
fn a_win_on_the_ninth_move_is_not_a_draw() {
    let mut game = deal("tictactoe", FRIENDS, 1);
    play(&mut game, "1 2 3 4 5 6 8 7 9");
    assert_eq!(game.status(), won(Seat::First));
}

#[test]
fn in_misere_a_line_loses_and_cells_can_be_named_by_column_and_row() {
    let mut game = deal("tictactoe", &[("misere", "true"), FRIENDS[0]], 1);
    play(&mut game, "a1 a2 B1 b2 c1");
    assert_eq!(
        (game.status(), game.saved().moves.join(" ")),
        (won(Seat::Second), "1 4 2 5 3".into())
    );
}

#[test]
fn the_player_keeps_the_chosen_mark_whoever_starts() {
    for first in ["you", "computer"] {
        let game = deal("tictactoe", &[("mark", "o"), ("first", first)], 1);
        assert_eq!(game.position_at(0).badge(game.roster().host).as_deref(), Some("O"));
        assert_eq!(game.is_program_turn(), first == "computer");
    }
}

#[test]
fn a_repeated_guess_is_free_and_case_does_not_matter() {
    let mut game = with_word("hangman", "apple", &[]);
    play(&mut game, "P z");
    assert!(
        refusal(&mut game, "Z").contains("already") && refusal(&mut game, "p").contains("already")
    );
    assert!(
        game.position_at(2).describe().starts_with("_ P P _ _")
            && game.score(Seat::First) == Some(1)
    );
}

#[test]
fn the_sixth_miss_loses_and_reveals_the_word() {
    let mut game = with_word("hangman", "apple", &[]);
    play(&mut game, "b c d f ample");
    assert_eq!(game.position().epilogue(), None);
    play(&mut game, "g");
    assert_eq!(
        (game.status(), game.position().epilogue().unwrap()),
        (Status::Over(Outcome::Failed), "The word was APPLE.".into())
    );
}

#[test]
fn accents_phrases_and_other_scripts_play_properly() {
    for (word, guesses, shown) in [
        ("Crème brûlée", "e u", "_ _ È _ E   _ _ Û _ É E"),
        ("λόγος", "ο Σ", "_ Ο _ Ο Σ"),
        ("Ёж-чай", "е й", "Ё _ - _ _ Й"),
    ] {
        let mut game = with_word("hangman", word, &[]);
        play(&mut game, guesses);
        assert!(
            game.position_at(2).describe().starts_with(shown),
            "{}",
            game.position_at(2).describe()
        );
        assert_eq!(finish(game, Difficulty::Optimal).status(), won(Seat::First));
    }
}

#[test]
fn a_save_shows_neither_a_dealt_word_nor_a_typed_one() {
    let mut typed = deal("hangman", &[("mode", "secret")], 1);
    play(&mut typed, "giraffe");
    for game in [typed, with_word("hangman", "giraffe", &[]), with_word("scramble", "giraffe", &[])]
    {
        assert!(
            !game.saved().to_string().contains("giraffe")
                && !game.described().contains("G I R A F F E")
        );
    }
}

#[test]
fn contradictory_answers_and_unknown_words_end_kindly() {
    let ending = |word: &str| {
        let mut game = deal("hangman", &[("mode", "think"), ("misses", "2")], 1);
        play(&mut game, &format!("5 no no {word}"));
        (game.status(), game.position().epilogue().unwrap())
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
    let mut game = deal("hangman", &[("mode", "think")], 1);
    play(&mut game, "5 2");
    assert!(refusal(&mut game, "2").starts_with("You said that place 2 is"));
}

#[test]
fn a_pair_earns_another_turn_and_a_mismatch_stays_up_until_the_next_flip() {
    let mut game = deal("tiles", FRIENDS, 1);
    let pairs = pairs_of(&game);
    let faces_up = |game: &Match| {
        game.described().split_whitespace().filter(|w| w.starts_with(char::is_alphabetic)).count()
            - 2
    };
    play(&mut game, &pairs[0].join(" "));
    assert_eq!(game.status(), Status::Turn(Seat::First));
    assert!(refusal(&mut game, &pairs[0][0]).contains("found"));
    play(&mut game, &format!("{} {}", pairs[1][0], pairs[2][0]));
    assert_eq!((game.status(), faces_up(&game)), (Status::Turn(Seat::Second), 2));
    play(&mut game, &pairs[3][0]);
    assert_eq!(faces_up(&game), 1);
}

#[test]
fn any_dictionary_anagram_is_right_and_a_wrong_try_says_why() {
    let mut game = with_word("scramble", "medical", &[("rounds", "2")]);
    for (attempt, why) in [
        ("medic", "Use all 7"),
        ("medicax", "no X"),
        ("medicaa", "only one A"),
        ("lacidem", "not in the dictionary"),
    ] {
        assert!(refusal(&mut game, attempt).contains(why));
    }
    play(&mut game, "DECIMAL medical");
    assert_eq!(game.score(Seat::First), Some(140));
}

#[test]
fn scramble_accepts_a_lists_own_words_with_or_without_accents() {
    let mut game = with_word("scramble", "zorblé", &[("rounds", "2")]);
    play(&mut game, "zorble ZORBLÉ");
    assert_eq!(game.status(), won(Seat::First));
}

#[test]
fn a_scramble_is_never_a_word_and_never_offensive() {
    for word in ["stop", "this", "tea", "grape", "count"] {
        let mut game = with_word("scramble", word, &[("rounds", "30")]);
        for mv in ["/shuffle", "/shuffle", "/shuffle", "/skip"].repeat(30) {
            let line = game.described();
            let letters = line.split_once(": ").unwrap().1.replace(' ', "").to_lowercase();
            assert!(
                game.play(&letters).is_err() && !parlour::words::blocklist::hides_in(&letters),
                "{letters}"
            );
            play(&mut game, mv);
        }
    }
}

#[test]
fn a_bought_letter_costs_points_and_the_clock_ends_a_round() {
    let mut game = with_word("scramble", "medical", &[("seconds", "10")]);
    let seconds = std::time::Duration::from_secs;
    assert!(!game.pass_time(seconds(6)));
    play(&mut game, "/letter /shuffle");
    assert_eq!(game.time_left(), Some(seconds(4)));
    play(&mut game, "medical");
    assert_eq!((game.score(Seat::First), game.time_left()), (Some(50), Some(seconds(10))));
    assert!(
        game.pass_time(seconds(99)) && game.played(3).narration == "ran out of time on MEDICAL"
    );
}
