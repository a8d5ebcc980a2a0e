//! Four in a Row as a player meets it.

use std::collections::BTreeSet;

use parlour::catalog::GAMES;
use parlour::game::{Difficulty, Value};
use parlour::session::Start;
use parlour::stop::Stop;
use ratatui::style::{Color, Modifier};

use crate::harness::{Arcade, Home, christmas, deal, finish, kind, play, review};
use crate::shortcuts::Shortcuts;

#[test]
fn a_line_wins_in_each_direction_and_a_full_column_is_refused() {
    for (moves, line) in [
        ("1 2 1 2 1 2 1", "four up column 1"),
        ("4 4 5 5 6 6 7", "four across row 1"),
        ("1 2 2 3 3 4 3 4 4 7 4", "a diagonal from column 1 to 4"),
        ("7 6 6 5 5 4 5 4 4 1 4", "a diagonal from column 4 to 7"),
    ] {
        let mut game = deal("four", &[("opponent", "human")], 1);
        play(&mut game, moves);
        assert_eq!(game.result(), Some(Value::Win));
        assert!(
            game.narration().sentence(game.plies() - 1).ends_with(&format!("completing {line}."))
        );
    }
    let mut game = deal("four", &[("opponent", "human")], 1);
    play(&mut game, "1 1 1 1 1 1");
    assert_eq!(game.play("1").unwrap_err().0, "Column 1 is full. Choose another.");
}

#[test]
fn optimal_wins_going_first_makes_no_mistake_going_second_and_varies_its_play() {
    let mut games = BTreeSet::new();
    for (seed, rival) in (0..12).zip(Difficulty::ALL.into_iter().cycle()) {
        let first = finish(deal("four", &[("first", "computer")], seed), rival);
        assert_eq!(first.result(), Some(Value::Loss));
        games.insert(first.saved().moves);
        let remarks = review(finish(deal("four", &[], seed), rival)).judgements;
        assert!(remarks.iter().flatten().skip(1).step_by(2).all(|remark| remark.mistake.is_none()));
    }
    assert_eq!(games.len(), 12);
}

#[test]
fn each_named_step_beats_the_one_below() {
    let home = Home::new();
    for pair in ["random", "beginner", "casual", "club", "expert"].windows(2) {
        let run =
            |a, b| home.json(&format!("selfplay four --players {a},{b} --games 100 --seed 1"));
        let (low_first, high_first) = (run(pair[0], pair[1]), run(pair[1], pair[0]));
        let sum =
            |a: &str, b: &str| high_first[a].as_u64().unwrap() + low_first[b].as_u64().unwrap();
        assert!(
            sum("first_wins", "second_wins") > sum("second_wins", "first_wins") + 8,
            "{pair:?}"
        );
    }
}

#[test]
fn a_matrix_is_read_from_the_top_row_down_and_must_fit() {
    let (home, upper_rows) = (Home::new(), "0,0,0,0,0,0,0/".repeat(5));
    let report = home
        .json(&format!("analyze four . --difficulty weighted --weights {upper_rows}9,0,0,0,0,0,1"));
    let weight = |mv: &str| {
        report["moves"].as_array().unwrap().iter().find(|m| m["move"] == mv).unwrap()["weight"]
            .clone()
    };
    assert_eq!([weight("1"), weight("4"), weight("7")], [9, 0, 1]);
    assert!(home.run("play four --weights 1,2/3,4", "").err.contains("give 6 rows of 7 numbers"));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (position, cause) in [
        ("48", "1 to 7"),
        ("1111111", "column 1 is full before move 7"),
        ("12121212", "over before move 8"),
    ] {
        let run = Home::new().run(&format!("analyze four {position}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
    assert_eq!(Home::new().json("analyze four 1212121")["value"], "loss");
}

#[test]
fn the_bonus_round_neither_completes_a_day_nor_is_needed_for_one() {
    let (home, date) = (Home::new(), christmas().date());
    let mut session = home.session(GAMES);
    let mut card_after = |id| {
        let round = session.start(&Start::Daily { kind: kind(id), date }, &Stop::never()).unwrap();
        session.keep(&finish(round, Difficulty::Optimal));
        session.card(date, parlour::ui::Glyphs::Ascii)
    };
    assert_eq!(
        ["matchsticks", "tictactoe", "hangman", "tiles"].map(&mut card_after),
        [const { None }; 4]
    );
    let card = card_after("scramble").unwrap();
    assert!(card.contains("Streak: 1 day") && !card.contains("bonus"), "{card}");
    assert!(card_after("four").unwrap().contains("bonus [*]"));
}

#[test]
fn discs_fall_and_the_last_move_and_the_winning_line_need_no_colour() {
    let home = Home::new();
    let mut arcade = Arcade::playing(&home, "four", &[("opponent", "human")]);
    let top_of_red =
        |arcade: &Arcade| arcade.buffer().content.iter().position(|cell| cell.fg == Color::Red);
    let high = top_of_red(arcade.rush("4")).unwrap();
    assert!(top_of_red(arcade.press("Left Right")).unwrap() > high + 80 * 10);
    arcade.shows("[").hides("◆");
    arcade.press("4 5 5 6 6 7").shows("Player 1 won!");
    assert_eq!(arcade.screen().matches('◆').count(), 8);
    let is_faint = |color| {
        let under_banner = arcade.buffer().content.iter().skip(80 * 6);
        let discs = under_banner.filter(|cell| cell.fg == color);
        discs.map(|cell| cell.modifier.contains(Modifier::DIM)).collect::<BTreeSet<_>>()
    };
    assert_eq!([is_faint(Color::Red), is_faint(Color::Yellow)], [[false].into(), [true].into()]);
}
