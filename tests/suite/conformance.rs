//! What every game must do, checked on seeded random games of every catalog entry and preset.

use parlour::game::{Difficulty, SavedGame, Seats};
use parlour::play::{Review, Table};

use crate::harness::{Arcade, Home, finish, six_games, step, table};

/// A new table for each game, preset, opponent and seed.
pub fn tables(seeds: u64) -> Vec<Box<dyn Table>> {
    let mut tables = Vec::new();
    for info in six_games().iter().map(|cabinet| cabinet.info()) {
        let alone = (info.seats != Seats::Two).then_some("none");
        for opponent in ["computer", "human"].into_iter().chain(alone) {
            for preset in info.presets.iter().map(|preset| preset.values).chain([&[][..]]) {
                let pairs = [
                    &[("opponent", opponent), ("first", "toss"), ("difficulty", "weighted")],
                    preset,
                ]
                .concat();
                tables.extend((0..seeds).map(|seed| table(info.id, &pairs, seed)));
            }
        }
    }
    tables
}

#[test]
fn games_end_and_then_take_no_more_moves() {
    for table in tables(4) {
        let mut table = finish(table, Difficulty::Random);
        let record = table.record();
        assert!(record.finished && table.headline().is_some());
        assert!(record.moves.iter().all(|mv| table.play(mv).is_err()));
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for mut table in tables(1) {
        while table.status().turn().is_some() {
            let before = table.record();
            for nonsense in ["9999", "-1", "1:0", "%", "\u{1b}[2J"] {
                let reason = table.play(nonsense).unwrap_err().0;
                assert!(reason.ends_with('.') && !reason.contains('\u{1b}'), "{reason}");
                assert_eq!(table.record(), before);
            }
            step(&mut table, Difficulty::Random);
        }
    }
}

#[test]
fn any_game_saved_and_loaded_is_the_same_game() {
    for mut table in tables(2) {
        while table.status().turn().is_some() {
            table.pass_time(std::time::Duration::from_millis(7));
            step(&mut table, Difficulty::Weighted);
            let mut loaded = six_games()
                .restore(&SavedGame::parse(&table.record().to_string()).unwrap())
                .unwrap();
            assert_eq!(loaded.record(), table.record());
            assert_eq!(loaded.describe(loaded.plies()), table.describe(table.plies()));
            let mut original = table.copy();
            [&mut loaded, &mut original].into_iter().for_each(|table| table.reply());
            assert_eq!(loaded.record(), original.record(), "the computer goes on as it would have");
        }
    }
}

#[test]
fn undo_returns_to_a_persons_turn_and_redo_returns_to_the_end() {
    for table in tables(2) {
        let mut table = finish(table, Difficulty::Weighted);
        let moves = table.record().moves;
        while table.undo().is_ok() {
            assert!(
                table.terms().assisted && table.terms().is_human(table.status().turn().unwrap())
            );
        }
        let mut table = six_games().restore(&table.record()).unwrap();
        while table.redo().is_ok() {}
        assert_eq!(table.record().moves, moves);
    }
}

#[test]
fn a_seed_reproduces_a_game_and_hints_do_not_change_it() {
    for (plain, mut hinted) in tables(1).into_iter().zip(tables(1)) {
        assert!(!hinted.hint().is_empty() && hinted.terms().assisted);
        let (plain, hinted) = (
            finish(plain, Difficulty::Random).record(),
            finish(hinted, Difficulty::Random).record(),
        );
        assert_eq!((plain.deal, plain.moves), (hinted.deal, hinted.moves));
    }
}

#[test]
fn every_game_has_a_review_and_every_fault_has_a_better_move() {
    for table in tables(1) {
        let mut table = finish(table, Difficulty::Random);
        let review = Review::of(table.as_mut());
        assert_eq!(review.remarks.len(), table.plies());
        assert!(
            review.remarks.iter().all(|remark| remark.fault.is_some() == remark.better.is_some())
        );
    }
}

#[test]
fn a_sixth_game_gets_the_menu_set_up_hints_saves_review_and_records() {
    let home = Home::with_config("[doubler]\ntarget = 5");
    let open =
        || Arcade::with(home.session(six_games()), Arcade::COLOUR, parlour::app::Opening::Menu);
    open()
        .shows("Doubler")
        .press("6")
        .shows("Target")
        .press("Enter Tab Tab")
        .shows("Add: makes it 3")
        .press("1");
    open().press("c 1").shows("You won!").press("r").shows("No move was wrong");
    assert_eq!(home.store().records().total("doubler").won, 1);
}

#[test]
fn a_sixth_game_shows_the_coachs_marks() {
    let home = Home::with_config("[doubler]\ntarget = 5");
    Arcade::with(home.session(six_games()), Arcade::COLOUR, parlour::app::Opening::Menu)
        .press("6 Enter")
        .hides("W  add")
        .press("ctrl-o")
        .shows("W  add")
        .shows("L  double");
}
