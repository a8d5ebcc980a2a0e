//! Several people at one computer, each with their own saves and records.

use serde_json::json;

use crate::harness::{Arcade, Home};

const QUICK: &str = "play matchsticks --sticks 2 --plain";

fn counts(home: &Home, player: &str) -> [serde_json::Value; 2] {
    ["won", "lost"]
        .map(|key| home.json(&format!("stats {player}"))["games"]["matchsticks"][key].take())
}

#[test]
fn each_player_has_their_own_records_and_saves_and_the_first_keeps_all_that_was_stored() {
    let home = Home::new();
    home.run(QUICK, "1\n");
    let ann = home.run(&format!("--player Ann {QUICK}"), "2\n");
    assert!(ann.err.contains("new player") && ann.out.contains("Ann took"), "{ann:?}");
    assert_eq!([counts(&home, ""), counts(&home, "--player ANN")], [[1, 0], [0, 1]]);

    assert!(
        home.run("play tiles --plain --player Ann", "1\n").out.contains("--continue --player=Ann")
    );
    assert_eq!(home.run("play tiles --plain --continue", "").status, 2);
    assert_eq!(home.run("play tiles --plain --continue --player Ann", "").status, 0);
    assert_eq!(counts(&home, "--player Nobody"), [0, 0]);
    assert_eq!(home.json("players"), json!({"players": ["Player 1", "Ann"]}));
}

#[test]
fn a_game_between_two_players_counts_for_both() {
    let home = Home::with_config("name = 'Ann'");
    home.run("players add Bob", "");
    home.run(&format!("{QUICK} --opponent human --friend bob"), "2\n");
    home.run(&format!("{QUICK} --opponent human --friend Ann --player Bob"), "1\n1\n");
    home.run(&format!("{QUICK} --opponent human --friend Guest"), "1\n1\n");
    assert_eq!([counts(&home, "--player Ann"), counts(&home, "--player Bob")], [[1, 2], [2, 0]]);
    assert_eq!(home.json("players"), json!({"players": ["Ann", "Bob"]}));
    for (player, wins) in [("Ann", 1), ("Bob", 2)] {
        let scores = home.json(&format!("stats --player {player}"))["high_scores"].take();
        assert!(
            scores
                .as_array()
                .unwrap()
                .iter()
                .map(|score| score["name"].as_str().unwrap().replace("bob", "Bob"))
                .eq(vec![player; wins])
        );
    }
    assert!(home.run("--plain --player Bob", "9 name Ann\n").out.contains("is not an option"));
}

#[test]
fn a_player_is_renamed_with_their_records_and_removed_without_their_files_being_lost() {
    let home = Home::new();
    home.run(&format!("{QUICK} --player Ann"), "1\n");
    assert_eq!(home.json("players rename ann Anna"), json!({"players": ["Player 1", "Anna"]}));
    assert_eq!(counts(&home, "--player Anna"), [1, 0]);
    for refused in ["add ANNA", "remove Bob", "add 123456789012345678901"] {
        assert_eq!(home.run(&format!("players {refused}"), "").status, 2, "{refused}");
    }
    home.run("players remove Anna", "");
    home.run("players add Anna", "");
    assert!(
        counts(&home, "--player Anna") == [0, 0] && home.data("removed/2/records.toml").exists()
    );
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let home = Home::new();
    let names = ["../../x", "/tmp/x", ".", "CON", "a\\b"];
    names.iter().for_each(|name| {
        assert_eq!(home.run(&format!("{QUICK} --player {name}"), "1\n").status, 0)
    });
    assert_eq!(home.json("players")["players"].as_array().unwrap()[1..], names);
    assert!(home.stored("players").iter().all(|folder| folder.file_name().unwrap().len() == 1));
    assert_eq!(std::fs::read_dir(home.path(".local/share")).unwrap().count(), 1);
}

#[test]
fn players_are_added_chosen_renamed_and_removed_on_the_menu() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    arcade.press("1 Enter 1 Esc").shows("Continue").hides("Player 1");
    arcade.press("n Enter Ann Enter").shows("Player: Ann").hides("Continue");
    arcade.press("n Right a Enter").shows("Anna").press("Up Enter").shows("Continue");
    arcade.press("n Del").shows("cannot be removed");
    arcade.press("Down Del").shows("again to remove Anna").press("Del Esc").hides("Player:");
    assert_eq!(home.json("players"), json!({"players": ["Player 1"]}));
}

#[test]
fn the_arrows_choose_a_friend_among_the_players() {
    let home = Home::with_config("[matchsticks]\nopponent = 'human'");
    home.run("players add Bob", "");
    Arcade::open(&home).press("1 End Up Right Enter").shows("Player 1 0–0 Bob");
}

#[test]
fn one_name_that_is_added_in_many_windows_at_once_makes_one_player() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for arguments in ["players add Ann", "--plain --player Ann"].repeat(4) {
            scope.spawn(|| home.run(arguments, ""));
        }
    });
    assert_eq!(home.json("players"), json!({"players": ["Player 1", "Ann"]}));
}

#[test]
fn a_game_that_is_open_when_its_player_is_removed_goes_with_their_files_and_can_be_put_back() {
    let home = Home::with_config("[matchsticks]\nsticks = 7");
    let mut arcade = Arcade::open(&home);
    arcade.press("n Ann Enter 1 Enter 1");
    home.run("players remove Ann", "");
    arcade.press("Tab").shows("has been removed").press("Tab Enter").shows("Ann won");
    drop(arcade.app.finish());
    assert_eq!(home.json("players"), json!({"players": ["Player 1"]}));

    std::fs::rename(home.data("removed/2"), home.data("players/2")).unwrap();
    assert_eq!(counts(&home, "--player Ann"), [1, 0]);
}

#[test]
fn a_saved_game_still_counts_for_a_friend_who_has_been_renamed() {
    // An earlier release's save knows the friend only by name.
    for is_old_save in [false, true] {
        let home = Home::new();
        home.run("players add Bob", "");
        home.run(&format!("{QUICK} --opponent human --friend Bob"), "1\n");
        let path = home.stored("saves").remove(0);
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(text.contains("guest_number = 2\n"));
        if is_old_save {
            home.write(&path, text.replace("guest_number = 2\n", ""));
        }
        home.run("players rename Bob Robert", "");
        home.run("players add Bob", "");
        home.run("play matchsticks --plain --continue", "1\n");
        assert_eq!(
            [counts(&home, "--player Robert"), counts(&home, "--player Bob")],
            [[0, 1], [0, 0]]
        );
    }
}

#[test]
fn a_player_whose_name_is_garbled_is_listed_with_a_remedy_that_works() {
    for garbled in [&b""[..], b"\0\0\0\x07", b"far too long to be anybody's name"] {
        let home = Home::new();
        home.run(&format!("{QUICK} --player Ann"), "1\n");
        home.write(home.data("players/2/name.txt"), garbled);
        // The length of the path before it decides where the sentence is wrapped.
        let screen = Arcade::open(&home).screen().replace('│', " ");
        let words: Vec<&str> = screen.split_whitespace().collect();
        assert!(words.join(" ").contains("Their games are kept"), "{screen}");
        let told = home.run("players", "").err;
        assert!(told.contains("`parlour players rename \"Player 2\" NAME`"), "{told}");

        home.command("players rename").args(["Player 2", "Ann"]).assert().success();
        assert_eq!(counts(&home, "--player Ann"), [1, 0]);
        assert_eq!(home.run("players", "").err, "");
    }
}
