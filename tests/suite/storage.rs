//! Saves and records: nothing is lost, and nothing counts twice.

use std::fs;

use parlour::catalog::GAMES;
use parlour::game::Difficulty;
use parlour::play::Match;
use parlour::storage::Kept;

use crate::harness::{Arcade, Home, deal, finish, play};
use crate::shortcuts::Shortcuts;

pub fn win() -> Match {
    finish(deal("matchsticks", &[("sticks", "7"), ("name", "Ann")], 1), Difficulty::Optimal)
}

#[test]
fn each_unfinished_game_is_offered_again_where_it_stood() {
    let home = Home::new();
    let sticks = Arcade::open(&home).press("1 Enter 3").screen();
    Arcade::open(&home).press("2 Enter 5 Esc").shows("paused");
    let mut arcade = Arcade::open(&home);
    arcade.press("c").shows("2 unfinished games").click("Matchsticks");
    assert_eq!(arcade.screen(), sticks);
    arcade.press("u").shows("take 1 and leave 20?");
}

#[test]
fn a_game_that_ends_as_the_program_dies_counts_exactly_once() {
    let (home, game) = (Home::new(), win());
    let name = format!("matchsticks.{}.toml", game.config().id);
    let mut unfinished = Match::new(game.config().clone()).unwrap();
    unfinished.play(&game.played(0).text).unwrap();
    // The first start finds it not yet counted, and the second finds it counted but not yet moved.
    for _ in 0..2 {
        home.write(home.data("finished").join(&name), game.saved().to_string());
        home.write(home.data("saves").join(&name), unfinished.saved().to_string());
        assert_eq!(home.session(GAMES).storage.records().total("matchsticks").won, 1);
        assert_eq!(
            [home.stored("saves").len(), home.stored("finished").len(), home.stored("games").len()],
            [0, 0, 1]
        );
    }
}

#[test]
fn undoing_a_finished_game_does_not_count_it_again() {
    let home = Home::new();
    Arcade::playing(&home, "matchsticks", &[("sticks", "5")])
        .press("3")
        .shows("Computer")
        .press("1 u u 4")
        .shows("You won!");
    let counts = home.storage().records().total("matchsticks");
    assert_eq!((counts.played, counts.lost), (1, 1));
}

#[test]
fn an_assisted_game_is_counted_but_sets_no_record() {
    for (help, records) in [("Tab", 0), ("ctrl-o", 0), ("1 u", 0), ("Left", 1)] {
        let home = Home::new();
        Arcade::playing(&home, "matchsticks", &[("sticks", "5")])
            .press(help)
            .press("4")
            .shows("You won!");
        let kept = home.storage().records();
        assert_eq!(
            (
                kept.total("matchsticks").won,
                kept.total("matchsticks").best_streak,
                kept.scores.len()
            ),
            (1, records, records as usize)
        );
    }
}

#[test]
fn a_better_score_is_a_personal_best_with_its_name_and_date() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    let games = [Difficulty::Random, Difficulty::Optimal]
        .map(|player| finish(deal("tiles", &[("name", "Ann")], 1), player));
    assert_eq!(
        games.each_ref().map(|game| session.keep(game)),
        [None, Some("A new personal best!".into())].map(|achievement| Kept::Stored { achievement })
    );
    let best = &session.storage.records().scores[0];
    assert_eq!(
        (best.name.as_str(), best.date.to_string(), Some(best.score)),
        ("Ann", "2026-12-25".into(), games[1].score(parlour::game::Seat::First))
    );
}

#[test]
fn the_store_stops_growing_after_a_hundred_games() {
    let (home, game) = (Home::new(), win());
    let size_after = |games| {
        for _ in 0..games {
            home.keep(&game.with_fresh_id());
        }
        (home.stored("games").len(), fs::metadata(home.data("records.toml")).unwrap().len())
    };
    let full = size_after(101);
    assert_eq!((full.0, size_after(20)), (100, full));
    assert_eq!(home.storage().records().total("matchsticks").played, 121);
    Arcade::open(&home).press("8 Up Enter").shows("Review");
}

#[test]
fn many_arcades_at_once_all_keep_their_results() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                (0..4).for_each(|_| {
                    assert_eq!(home.run("play matchsticks --plain --sticks 5", "4\n").err, "")
                })
            });
        }
    });
    assert_eq!(home.json("stats")["games"]["matchsticks"]["won"], 24);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told_where() {
    let home = Home::new();
    let mut illegal = deal("matchsticks", &[], 1);
    play(&mut illegal, "3");
    let save = illegal.saved().to_string().replace("\"3\"", "\"9\"");
    home.write(home.data("records.toml"), "format = 1\ngames = 7");
    home.write(home.data("saves/matchsticks.x.toml"), &save);
    let mut arcade = Arcade::open(&home);
    arcade.shows("set aside").press("Left").hides("set aside").press("c").shows("set aside");
    let notices = arcade.app.finish().notices;
    let kept: Vec<String> = notices
        .iter()
        .map(|notice| {
            fs::read_to_string(notice.to_string().rsplit_once("now ").unwrap().1).unwrap()
        })
        .collect();
    assert_eq!(kept, ["format = 1\ngames = 7", save.as_str()]);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched_and_the_game_is_counted_later() {
    let (home, newer) = (Home::new(), "format = 99\nshape = 'unknown'");
    let files = ["records.toml", "saves/matchsticks.puzzle-matchsticks.toml"]
        .map(|name| home.write(home.data(name), newer));
    Arcade::open(&home).shows("newer").press("7 Enter Tab Tab Enter").shows("Solved");
    home.keep(&win());
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == newer));
    fs::remove_file(&files[0]).unwrap();
    assert_eq!(home.session(GAMES).storage.records().total("matchsticks").won, 1);
}

#[test]
fn a_game_outlives_its_word_list() {
    let home = Home::new();
    let list = home.write("list.txt", "zorble");
    home.run("play scramble --plain --words list.txt --rounds 1", "/shuffle\n");
    fs::remove_file(list).unwrap();
    assert!(home.run("play scramble --plain --continue", "zorble\n").out.contains("You won!"));
}

#[test]
fn a_game_outlives_a_change_to_its_word_list() {
    let home = Home::new();
    home.write("list.txt", "zorble");
    home.run("play scramble --plain --words list.txt --rounds 1 --opponent computer", "/shuffle\n");
    home.write("list.txt", "blorze");
    assert!(home.run("play scramble --plain --continue", "zorble\n").out.contains("You won!"));
}

#[test]
fn a_game_is_saved_once_a_person_has_put_something_into_it() {
    let saves_after = |keys: &str| {
        let home = Home::with_config("[matchsticks]\nsticks = 7\n[tictactoe]\nfirst = 'computer'");
        Arcade::open(&home).press(keys);
        home.stored("saves").len()
    };
    assert_eq!(["2 Enter Left Esc", "1 Enter 2 1 r Enter Esc"].map(saves_after), [0, 0]);
    assert_eq!(
        ["2 Enter Tab", "1 Enter 2 1 r Enter 1", "6 Enter ctrl-o"].map(saves_after),
        [1, 1, 1]
    );
}

#[test]
fn an_only_save_can_be_deleted() {
    let home = Home::new();
    Arcade::open(&home)
        .press("1 Enter 1 Esc")
        .click("Continue")
        .press("Del")
        .shows("again")
        .press("Del Esc")
        .hides("paused");
    assert!(home.stored("saves").is_empty());
}

#[test]
fn a_save_with_an_absurd_clock_can_be_played_and_saved() {
    let mut record = deal("tiles", &[], 1).saved();
    record.clock = i64::MAX as u64;
    let mut game = GAMES.restore(&record).unwrap();
    game.pass_time(std::time::Duration::from_secs(1));
    assert!(parlour::game::SavedGame::parse(&game.saved().to_string()).is_ok());
}
