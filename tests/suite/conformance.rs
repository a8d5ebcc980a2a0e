//! What every game must do, checked on seeded random games of every catalog entry and preset.

use parlour::game::{Difficulty, SavedGame, Seats};
use parlour::play::{Advice, Match};
use parlour::stop::Stop;

use crate::harness::{Arcade, Home, all_games, deal, finish, review, step};
use crate::shortcuts::Shortcuts;

/// A new match for each game, preset, opponent and seed.
pub fn matches(seeds: u64) -> Vec<Match> {
    let mut matches = Vec::new();
    for info in all_games().iter().map(|kind| kind.info) {
        let alone = (info.seats != Seats::Two).then_some("none");
        for opponent in ["computer", "human"].into_iter().chain(alone) {
            for preset in info.presets.iter().map(|preset| preset.values).chain([&[][..]]) {
                let pairs = [
                    &[("opponent", opponent), ("first", "toss"), ("difficulty", "weighted")],
                    preset,
                ]
                .concat();
                matches.extend((0..seeds).map(|seed| deal(info.id, &pairs, seed)));
            }
        }
    }
    matches
}

#[test]
fn games_end_and_then_take_no_more_moves() {
    for game in matches(4) {
        let mut game = finish(game, Difficulty::Random);
        let record = game.saved();
        assert!(record.finished && game.narration().headline().is_some());
        assert!(record.moves.iter().all(|mv| game.play(mv).is_err()));
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for mut game in matches(1) {
        while game.turn().is_some() {
            let before = game.saved();
            for nonsense in ["9999", "-1", "1:0", "%", "\u{1b}[2J"] {
                let reason = game.play(nonsense).unwrap_err().0;
                assert!(reason.ends_with('.') && !reason.contains('\u{1b}'), "{reason}");
                assert_eq!(game.saved(), before);
            }
            step(&mut game, Difficulty::Random);
        }
    }
}

#[test]
fn any_game_saved_and_loaded_is_the_same_game() {
    for mut game in matches(2) {
        while game.turn().is_some() {
            game.pass_time(std::time::Duration::from_millis(7));
            step(&mut game, Difficulty::Weighted);
            let mut loaded =
                all_games().restore(&SavedGame::parse(&game.saved().to_string()).unwrap()).unwrap();
            assert_eq!(loaded.saved(), game.saved());
            assert_eq!(loaded.described(), game.described());
            let mut original = game.clone();
            [&mut loaded, &mut original]
                .into_iter()
                .for_each(|game| game.reply(&Stop::never()).unwrap());
            assert_eq!(loaded.saved(), original.saved(), "the computer goes on as it would have");
        }
    }
}

#[test]
fn undo_returns_to_a_persons_turn_and_redo_returns_to_the_end() {
    for game in matches(2) {
        let mut game = finish(game, Difficulty::Weighted);
        let moves = game.saved().moves;
        while game.undo().is_ok() {
            assert!(game.is_assisted() && game.roster().is_human(game.status().turn().unwrap()));
        }
        let mut game = all_games().restore(&game.saved()).unwrap();
        while game.redo().is_ok() {}
        assert_eq!(game.saved().moves, moves);
    }
}

#[test]
fn a_seed_reproduces_a_game_and_hints_do_not_change_it() {
    for (plain, mut hinted) in matches(1).into_iter().zip(matches(1)) {
        assert!(!hinted.nudge().is_empty() && hinted.is_assisted());
        let (plain, hinted) =
            (finish(plain, Difficulty::Random).saved(), finish(hinted, Difficulty::Random).saved());
        assert_eq!((plain.deal, plain.moves), (hinted.deal, hinted.moves));
    }
}

/// Lets the computer reply, and returns how much it searched: a search asks whether to stop at
/// regular steps.
fn effort_of_reply(game: &mut Match) -> usize {
    let questions = std::cell::Cell::new(0);
    let count_and_go_on = || {
        questions.set(questions.get() + 1);
        false
    };
    game.reply(&Stop::when(&count_and_go_on)).unwrap();
    questions.get()
}

/// On a board too large to solve, `optimal` has a budget of nodes, so its move can depend on what is
/// in its table. A hint that left anything there would save it work, and could change the game.
#[test]
fn hints_and_the_coach_leave_the_table_of_a_searching_opponent_alone() {
    let mut plain = deal("tictactoe", &[("board", "5x5"), ("line", "4")], 1);
    let mut helped = plain.clone();
    let mut all_effort = 0;
    while plain.turn().is_some() {
        helped.nudge();
        helped.tell();
        while !Advice::on(&mut helped).coach(&Stop::never()).unwrap() {}
        step(&mut plain, Difficulty::Weighted);
        step(&mut helped, Difficulty::Weighted);

        let effort = effort_of_reply(&mut plain);
        assert_eq!(effort_of_reply(&mut helped), effort);
        assert_eq!(plain.saved().moves, helped.saved().moves);
        all_effort += effort;
    }
    assert!(all_effort > 0);
}

/// `reply` and `play_as` give a fault for an illegal move, so every game above checks this too.
#[test]
fn every_move_of_every_difficulty_is_legal() {
    for difficulty in Difficulty::ALL {
        for mut game in matches(1) {
            while game.turn().is_some() && game.plies() < 12 {
                game.play_as(difficulty, &Stop::never()).unwrap();
            }
            assert!(game.plies() > 0);
        }
    }
}

#[test]
fn every_game_has_a_review_and_every_fault_has_a_better_move() {
    for game in matches(1) {
        let game = finish(game, Difficulty::Random);
        let review = review(game.clone());
        assert_eq!(review.judgements.iter().flatten().count(), game.plies());
        assert!(
            review
                .judgements
                .iter()
                .flatten()
                .all(|remark| remark.mistake.is_some() == remark.better.is_some())
        );
    }
}

#[test]
fn a_new_game_gets_the_menu_set_up_hints_saves_review_and_records() {
    let home = Home::with_config("[doubler]\ntarget = 5");
    let open = || Arcade::with(home.session(all_games()), Arcade::COLOUR, None);
    open()
        .press("Left")
        .shows("Doubler")
        .press("Enter")
        .shows("Target")
        .press("Enter Tab Tab")
        .shows("Add: makes it 3")
        .press("1");
    open().press("c 1").shows("You won!").press("r").shows("No move was wrong");
    assert_eq!(home.storage().records().total("doubler").won, 1);
}

#[test]
fn a_new_game_shows_the_coachs_marks() {
    let home = Home::with_config("[doubler]\ntarget = 5");
    Arcade::with(home.session(all_games()), Arcade::COLOUR, None)
        .press("Left Enter Enter")
        .hides("W  add")
        .press("ctrl-o")
        .shows("W  add")
        .shows("L  double");
}
