//! A newcomer's first games: warnings, steps up and down, dead games, and the names of cells.

use parlour::game::{Difficulty, Value};
use parlour::play::Ladder;
use parlour::play::purposes::practice;
use parlour::session::{Command, Controller};

use crate::harness::{Arcade, Home, deal, finish, play};
use crate::shortcuts::Shortcuts;

#[test]
fn a_seat_that_loses_to_perfect_play_is_told_so_before_its_first_move() {
    let start = || {
        let mut arcade = Arcade::open(&Home::new());
        arcade.press("Enter Enter").shows("The computer wins if you start");
        arcade
    };
    start().press("o").shows("Computer took").hides("The computer wins if");
    start().press("e").shows("weighted, medium").hides("The computer wins if");
    start().press("1").hides("The computer wins if").press("e").shows("optimal, hard");
    Arcade::open(&Home::new()).press("2 Enter").shows("a draw is the best").hides("swap");
}

#[test]
fn a_solo_game_says_what_makes_it_easier() {
    let mut arcade = Arcade::open(&Home::new());
    arcade.shows("random (easy)").press("3").shows("easier, change Words");
    arcade.press("Esc Right Down").shows("change its option Pairs");
}

#[test]
fn a_run_of_wins_or_losses_brings_the_offer_of_the_next_step() {
    let home = Home::new();
    let mut arcade =
        Arcade::playing(&home, "matchsticks", &[("sticks", "2"), ("difficulty", "random")]);
    arcade.press("1 Enter 1").hides("harder").press("Enter 1").shows("harder opponent (medium)");
    arcade.press("+ 1").shows("weighted, medium").shows("You won").hides("harder");

    let mut arcade = Arcade::playing(&home, "scramble", &[("rounds", "1")]);
    arcade.press("> Enter >").hides("easier").press("Enter >").shows("easier game");
    arcade.press("e").shows("easy words");
}

#[test]
fn the_named_steps_of_a_game_lie_between_random_and_optimal() {
    let around = |texts| {
        let ladder = Ladder::of(&deal("four", texts, 1)).unwrap();
        [ladder.easier(), ladder.harder()].map(|step| step.map(|step| step.name.clone()))
    };
    assert_eq!(
        around(&[("difficulty", "weighted")]),
        [Some("beginner".into()), Some("club".into())]
    );
    assert_eq!(around(&[]), [Some("casual".into()), None]);
}

#[test]
fn a_game_that_nobody_can_win_says_so_and_can_be_ended() {
    let mut arcade = Arcade::playing(&Home::new(), "tictactoe", &[("opponent", "human")]);
    arcade.press("5 1 3 7 4 6").hides("Nobody").press("2 8").shows("Nobody can win now");
    arcade.press("Tab").shows("Nobody can win any more").press(">").shows("A draw.");
}

#[test]
fn a_game_is_dead_only_if_no_way_of_playing_on_wins_it() {
    let mut dead = 0;
    for (id, board) in [("tictactoe", "3x3"), ("tictactoe", "4x4"), ("four", "")] {
        for seed in 0..60 {
            let texts = [("board", board), ("difficulty", "weighted"), ("lookahead", "3")];
            let whole = finish(deal(id, &texts, seed), Difficulty::Weighted);
            for ply in (0..whole.plies()).filter(|&ply| whole.position_at(ply).is_dead()) {
                let mut controller = Controller::new(practice::both_sides(&whole, ply), false);
                controller.command(Command::EndInDraw).unwrap();
                let results = [controller.game().result(), whole.result()];
                assert_eq!(results, [Some(Value::Draw); 2]);
                dead += 1;
            }
        }
    }
    assert!(dead > 100);
}

#[test]
fn a_cell_has_the_name_that_is_on_the_board_and_it_can_be_typed() {
    let friends = &[("board", "5x5"), ("opponent", "human")];
    Arcade::playing(&Home::new(), "tictactoe", friends)
        .press("d5 a1")
        .shows("played d5")
        .shows("played a1");
    let mut arcade = Arcade::playing(&Home::new(), "tictactoe", &friends[..1]);
    arcade.shows("Press - for an").press("e2").shows("You played e2").shows("optimal");

    let home = Home::new();
    let analysis = "analyze tictactoe ...../oo.o./...../...../xxx..";
    assert!(home.run(analysis, "").out.contains("d5  win"));
    let best = home.json(analysis)["moves"][0].take();
    assert_eq!((best["move"].as_str(), best["name"].as_str()), (Some("24"), Some("d5")));

    let mut game = deal("tictactoe", friends, 1);
    play(&mut game, "a5 a2 b5 b2 c5 d2");
    let hint = game.tell();
    assert!(hint.starts_with("d5: "), "{hint}");
}
