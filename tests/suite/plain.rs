//! Plain play as the whole arcade, and in sentences alone.

use crate::harness::Home;

#[track_caller]
fn says(home: &Home, arguments: &str, input: &str, phrases: &[&str]) -> String {
    let run = home.run(&format!("{arguments} --seed 1"), &input.replace(';', "\n"));
    let mut rest = run.out.as_str();
    for phrase in phrases {
        rest = rest
            .split_once(phrase)
            .unwrap_or_else(|| panic!("no {phrase:?} in its place in\n{}", run.out))
            .1;
    }
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

#[test]
fn the_menu_leads_to_games_lessons_stats_settings_players_and_saves() {
    let home = Home::new();
    let input = "pong;1 sticks 2;1;/again;2;/review;/menu;7;1;/menu;8;9 difficulty easy;n Ann;four;4;/menu;c;/quit";
    let phrases = [
        "New here?",
        "not on the menu",
        "You won!",
        "Computer won.",
        "1. You took",
        "0 of 6 lessons",
        "So leave exactly 1",
        "played",
        "Difficulty is now random",
        "Ann is playing",
        "Ann played column 4",
        "1 unfinished game",
        "Drop a disc",
        "--player=Ann",
    ];
    says(&home, "--plain", input, &phrases);
    assert_eq!(home.json("config show")["difficulty"], "random");
}

#[test]
fn a_script_may_follow_a_game_with_a_command_but_any_other_line_ends_it() {
    let game = "play matchsticks --sticks 2 --plain";
    says(
        &Home::new(),
        game,
        "2;/review;/again;1",
        &["Computer won", "threw away the win", "You won!"],
    );
    assert!(says(&Home::new(), game, "1;y;1;/again", &[]).ends_with("You won!\n"));
}

#[test]
fn the_puzzle_command_goes_through_the_lessons() {
    let home = Home::new();
    says(&home, "puzzle tictactoe --plain", "1;2;3;4;5;6;7;8;9", &["Win from here", "rating is"]);
    assert!(home.run("puzzle four --plain --lesson 3", "").err.contains("lesson 3 is not open"));
    assert_eq!(home.run("puzzle hangman", "").status, 2);
}

#[test]
fn a_lost_seat_and_a_dead_game_come_with_their_commands() {
    says(
        &Home::new(),
        "play matchsticks --plain",
        "/other",
        &["wins if you start", "/easier", "Computer took"],
    );
    let moves = "5;1;3;7;4;6;2;8;/draw";
    says(
        &Home::new(),
        "play tictactoe --opponent human --plain",
        moves,
        &["Nobody can win", "A draw."],
    );
}

#[test]
fn the_coach_speaks_in_every_game_and_makes_it_assisted() {
    let home = Home::new();
    says(
        &home,
        "play matchsticks --sticks 3 --plain --coach",
        "2",
        &["Coach: Wins: take 2. Loses: take 1 and take 3."],
    );
    assert_eq!(home.json("stats")["recent"][0]["assisted"], true);
    says(&home, "play hangman --plain", "/coach", &["Coach: Of the words that fit", "%"]);
    says(&home, "play tiles --plain --coach", "1;2;3", &["Coach: Tile 1 has shown"]);
    says(&home, "play scramble --plain --coach", "", &["Coach: An answer begins with"]);
}

#[test]
fn sentences_leave_every_grid_out_and_the_board_command_gives_both() {
    let home = Home::new();
    home.write("list", "tree");
    for (game, input, sentence) in [
        ("tictactoe --board 5x5 --opponent human", "c3;a1;d4", "X has c3 and d4. O has a1."),
        ("tictactoe --opponent human", "centre", "X has the centre (5)."),
        ("four --opponent human", "4;4;1", "Column 1: Red. Column 4: Red, Yellow."),
        ("hangman --words list", "t;e", "4 letters: T, blank, E, E."),
        ("tiles", "3", "Face down: 1, 2 and 4 to 16."),
    ] {
        let out = says(&home, &format!("play {game} --sentences"), input, &[sentence]);
        assert!(!out.contains("  ") && !out.contains('_'), "{out}");
        says(&home, &format!("play {game} --plain"), &format!("{input};/board"), &["  ", sentence]);
    }
}

#[test]
fn continue_lists_every_save_and_says_when_a_number_is_none_of_them() {
    let home = Home::new();
    for sticks in 30..41 {
        home.run(&format!("play matchsticks --plain --sticks {sticks}"), "1\n");
    }
    let listed = ["11 unfinished games", "\n10 Matchsticks", "\n11 Matchsticks"];
    let refused = ["\"12\" is not a number from 1 to 11", "\n11 Matchsticks", "Your turn"];
    says(&home, "--plain", "c;12;c;11", &[listed, refused].concat());
}

#[test]
fn continue_says_which_save_is_a_lesson() {
    let home = Home::new();
    home.run("play matchsticks --plain", "1\n");
    home.run("puzzle four --plain", "/hint\n");
    says(&home, "--plain", "c", &["7 columns of 6, lesson 1, 0 moves made"]);
}

#[test]
fn commands_do_not_depend_on_the_words_that_offer_them() {
    let home = Home::new();
    says(&home, "play scramble --plain", "shuffle;skip", &["You shuffled", "You skipped"]);
    assert!(!says(&home, "play scramble --plain", "letter;timeout", &[]).contains("You "));
}
