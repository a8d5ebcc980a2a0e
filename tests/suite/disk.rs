//! A disk that is full, slow or odd, and what a kill or a power cut leaves on it.

use std::fs;

use parlour::catalog::GAMES;

use crate::harness::{Arcade, Home};
use crate::storage::win;

#[test]
fn an_unwritable_folder_gives_one_notice_and_play_goes_on() {
    let home = Home::new();
    home.write(".local", "a file where the folder should be");
    let mut arcade = Arcade::open(&home);
    arcade.press("1 Enter").rush("4").shows("Cannot save").press("4").hides("Cannot save");
    arcade
        .press("Esc c")
        .shows("leave 10?")
        .press("4 4 1")
        .shows("Computer won")
        .press("Esc 8")
        .shows("L Matchsticks");
    let [last_message] = arcade.app.finish().notices.try_into().unwrap();
    let ending = "move that file away. The game was lost.";
    assert!(last_message.to_string().ends_with(ending), "{last_message}");
}

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let home = Home::new();
    home.keep(&win());
    home.run("play matchsticks --plain --sticks 10", "4\n");
    let files = [home.data("records.toml"), home.stored("saves").remove(0)];
    let before = files.each_ref().map(|file| fs::read(file).unwrap());
    let printed = home.run_after("ulimit -f 0", "play matchsticks --plain --continue", "4\n");
    assert!(printed.contains("You won!") && printed.matches("Play goes on").count() == 1);
    assert!(printed.ends_with("last moves were lost; an earlier save is kept.\n"), "{printed}");
    assert_eq!(files.map(|file| fs::read(file).unwrap()), before);
}

#[test]
fn what_the_disk_refused_is_written_at_the_next_key_or_on_the_way_out() {
    for last_keys in ["Down", ""] {
        let home = Home::new();
        let obstacle = home.write(".local", "");
        let mut arcade = Arcade::open(&home);
        arcade.press("1 Enter 4 4 4 4 1 o 4 4 4 4 Esc 2 Enter 5 Esc 6 5 > > > > > Esc Esc");
        fs::remove_file(obstacle).unwrap();
        arcade.press(last_keys);
        assert_eq!(home.stored("games").len(), if last_keys.is_empty() { 0 } else { 3 });
        if !last_keys.is_empty() {
            arcade.shows("nothing was lost");
        }
        assert!(arcade.app.finish().notices.is_empty());

        let records = home.storage().records();
        assert_eq!((records.total("matchsticks").won, records.total("matchsticks").lost), (1, 1));
        assert!(records.daily.round(crate::harness::christmas().date(), "scramble").is_some());
        Arcade::open(&home).press("c").shows("You played the centre");
    }
}

#[test]
fn plain_play_offers_to_continue_only_a_game_that_was_saved() {
    let ending = |limit| Home::new().run_after(limit, "play matchsticks --plain", "4\n");
    assert!(ending("true").ends_with("--continue\n"));
    let refused = ending("ulimit -f 0");
    assert!(refused.contains("This game could not be saved.\n") && !refused.contains("--continue"));
    assert!(refused.ends_with("The game was lost.\n"), "{refused}");
}

#[cfg(target_os = "linux")]
#[test]
fn moves_are_not_flushed_one_by_one_and_a_file_system_that_cannot_flush_still_saves() {
    let home = Home::new();
    let flushes = |arguments: &str, moves: usize| {
        let output = home
            .command_on_fake_system(arguments)
            .write_stdin("1\n".repeat(moves))
            .output()
            .unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(log.lines().all(|line| line == "flush"), "{log}");
        log.lines().count()
    };
    assert_eq!(
        flushes("play matchsticks --plain --sticks 201", 30),
        2,
        "the save and its folder, on the way out"
    );
    assert!(home.run("play matchsticks --plain --continue", "").out.contains("51 sticks left"));
    assert_eq!(
        flushes("play matchsticks --plain --continue", 30),
        5,
        "the game and the records, and a folder for each rename"
    );
    assert_eq!(home.json("stats")["games"]["matchsticks"]["played"], 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_is_kept_on_a_share_that_refuses_to_flush_as_macos_reports_it() {
    let home = Home::new();
    let mut command = home.command_on_fake_system("play matchsticks --plain --sticks 1");
    let output = command.env("FLUSH_ERROR", "45").write_stdin("1\n").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().lines().all(|line| line == "flush"));
    assert_eq!(home.json("stats")["games"]["matchsticks"]["played"], 1);
}

#[test]
fn a_save_that_a_power_cut_tore_gives_way_to_the_last_one_that_reached_the_disk() {
    let home = Home::new();
    home.run("play matchsticks --plain", "4\n");
    Arcade::open(&home).press("c 4 4");
    home.write(home.stored("saves").remove(0), "");
    Arcade::open(&home).press("c").shows("An earlier copy takes its place").shows("leave 15?");
}

#[test]
fn the_next_start_removes_what_kills_left_and_holds_the_past_games_to_their_cap() {
    let home = Home::new();
    home.keep(&win());
    let counted = home.stored("games").remove(0);
    for number in 0..120 {
        home.write(home.data(&format!("games/tiles.{number}.toml")), "");
    }
    let drafts = ["", "saves/", "games/", "dealt/"]
        .map(|folder| home.write(home.data(&format!("{folder}.tmpAb3xYz")), ""));
    let others = home.write(home.data("saves/.tmp-notes"), "not ours");
    home.session(GAMES);
    assert!(!drafts.iter().any(|draft| draft.exists()) && others.exists() && counted.exists());
    assert_eq!(home.stored("games").len(), 100);
}

#[test]
fn trouble_with_another_file_is_told_once_and_does_not_count_as_a_failed_save() {
    let home = Home::new();
    home.write(home.data("dealt"), "a file where the folder should be");
    home.write(home.data("records.toml"), "format = 99");
    home.keep(&win());
    let run = home.run("play hangman --plain", "a\ne\ni\n");
    assert!(run.out.ends_with("--continue\n") && !run.err.contains("works again"), "{run:?}");
    assert_eq!(run.err.matches("Cannot save").count(), 1);
}

#[test]
fn a_save_that_could_not_be_read_is_kept_up_again_once_it_can() {
    let home = Home::new();
    home.run("play matchsticks --plain", "4\n");
    let path = home.stored("saves").remove(0);
    let sound = fs::read(&path).unwrap();
    let mut arcade = Arcade::open(&home);
    home.write(&path, "format = 9");
    arcade.press("c").shows("left as it is");
    home.write(&path, &sound);
    arcade.press("c 4");
    assert_ne!(fs::read(&path).unwrap(), sound);
}

#[test]
fn another_programs_config_is_passed_over_even_where_its_full_path_cannot_be_opened() {
    let (home, folder) = (Home::new(), "n".repeat(200));
    let descend = format!("mkdir {folder} && cd -P {folder} && ").repeat(25);
    let script = format!("{descend} echo [package] > config.toml && exec \"$PARLOUR\" config show");
    let output = home.process("bash").args(["-c", &script]).output().unwrap();
    assert!(output.stdout.starts_with(b"# The defaults"), "{output:?}");
}
