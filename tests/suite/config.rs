//! The config file, as people write it, and as the settings screen rewrites it.

use std::fs;
use std::path::Path;

use parlour::catalog::GAMES;
use parlour::config::{Config, GENERAL, STARTER};

use crate::harness::{Arcade, Home};

const USERS: &str = ".config/parlour/config.toml";

fn parse(text: &str) -> Result<Config, String> {
    Config::parse(text, Path::new("my.toml"), GAMES, &Default::default())
        .map_err(|error| error.to_string())
}

#[test]
fn the_shipped_file_states_every_default() {
    let shipped = parse(STARTER).unwrap();
    assert!(shipped.warnings.is_empty());
    assert_eq!(shipped.as_json(GAMES), Config::default().as_json(GAMES));
    let tables =
        GAMES.iter().map(|kind| (format!("\n[{}]", kind.info.id), kind.info.table_settings()));
    for (heading, settings) in tables.chain([(String::new(), GENERAL.to_vec())]) {
        let section = STARTER.split_once(&heading).unwrap().1.split("\n[").next().unwrap();
        for setting in settings {
            let line = section.lines().find(|line| {
                line.trim_start_matches("# ").starts_with(&format!("{} = ", setting.key))
            });
            assert!(line.is_some_and(|line| line.contains(" # ")), "{heading} {}", setting.key);
        }
    }
}

#[test]
fn what_config_show_prints_is_itself_the_same_config() {
    let home = Home::with_config(
        "name = 'Zoë \"Z\"'\n[matchsticks]\nsticks = [1, 2]\nmax_take = 'any'\ndifficulty = 'easy'",
    );
    let shown = home.json("config show");
    home.write(USERS, home.run("config show", "").out);
    assert_eq!(home.json("config show"), shown);
    assert_eq!(shown["matchsticks"]["sticks"], serde_json::json!([1, 2]));
}

#[test]
fn a_file_as_people_save_it_gives_the_same_settings() {
    let clean = "difficulty = \"weighted\"\n[matchsticks]\nsticks = 15\nmax_take = 3\n[tictactoe]\nmisere = true\n";
    let loose = "Difficulty = \"Medium \"\n[Matchsticks]\nsticks = \"15\"\nmax-take = 3\n[tic-tac-toe]\nmisere = \"yes\"";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::with_config(clean);
    let expected = home.json("config show");
    for bytes in [
        loose.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        utf16,
    ] {
        home.write(USERS, &bytes as &Vec<u8>);
        assert_eq!(home.json("config show"), expected);
    }
}

#[test]
fn a_bad_value_gives_the_file_the_line_the_key_and_what_is_allowed() {
    for (text, message) in [
        (
            "\n[matchsticks]\nsticks = 0",
            "my.toml, line 3: sticks cannot be \"0\"; use a whole number from 1 to 999",
        ),
        ("difficulty = 'optimul'", "(did you mean \"optimal\"?)"),
        ("difficulty = optimal", "line 1: cannot read \"difficulty = optimal\""),
        ("bell =\u{a0}true", "no-break space"),
        ("name = “Ann”", "Use straight quotes"),
        ("[tictactoe]\n\nline = 5", "line 3: line cannot be 5 on a 3x3 board"),
        ("[matchsticks]\nmax_take = 2\nmax-take = 3", "line 3: max_take is also set on line 2"),
        ("[hangman]\nwords = \"C:\\temp\"", "write C:/temp"),
        ("[hangman]\nwords = 'gone.txt'", "which does not exist"),
        ("[keys]\nhint = 'u'", "line 2: the key \"u\" for hint clashes with undo"),
        ("[keys]\nup = '8'", "clashes with its fixed meaning"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_misspelt_or_misplaced_key_is_never_silently_ignored() {
    for (text, advice) in [
        ("[matchsticks]\nstiks = 5", "did you mean \"sticks\"?"),
        ("[hangmen]", "did you mean \"hangman\"?"),
        ("sticks = 5", "under [matchsticks]?"),
        ("[tiles]\ntheme = 'dark'", "at the top"),
        ("[keys]\nhnit = 'g'", "did you mean \"hint\"?"),
    ] {
        assert!(parse(text).unwrap().warnings[0].contains(advice));
    }
    Arcade::open(&Home::with_config("[tiles]\npears = 4")).shows("did you mean");
}

#[test]
fn the_file_is_the_flags_then_the_variables_then_the_local_one_then_the_users() {
    let sticks = |count: u32| format!("[matchsticks]\nsticks = {count}");
    let home = Home::with_config(&sticks(4));
    let in_force = |command: &mut assert_cmd::Command| {
        serde_json::from_slice::<serde_json::Value>(&command.output().unwrap().stdout).unwrap()["matchsticks"]["sticks"].clone()
    };
    home.write("config.toml", "title = 'another program'");
    assert_eq!(in_force(&mut home.command("config show --json")), 4);
    home.write("config.toml", "dificulty = 'random'");
    assert!(home.run("config show", "").err.contains("did you mean difficulty"));
    for (count, name) in (1..).zip(["flag.toml", "variable.toml", "config.toml"]) {
        home.write(name, sticks(count));
    }
    assert_eq!(in_force(&mut home.command("config show --json")), 3);
    assert_eq!(
        in_force(home.command("config show --json").env("PARLOUR_CONFIG", "variable.toml")),
        2
    );
    assert_eq!(
        in_force(
            home.command("config show --json --config flag.toml")
                .env("PARLOUR_CONFIG", "variable.toml")
        ),
        1
    );
    assert!(home.run("play matchsticks --plain --sticks 9", "").out.contains("9 sticks left"));
}

#[test]
fn paths_are_taken_from_the_config_file_or_from_home() {
    let home = Home::with_config("[hangman]\nwords = 'near.txt'\n[scramble]\nwords = '~/far.txt'");
    let lists = [home.write(".config/parlour/near.txt", "near"), home.write("far.txt", "far")];
    let shown = home.json("config show");
    assert_eq!(
        ["hangman", "scramble"]
            .map(|game| Path::new(shown[game]["words"].as_str().unwrap()).to_owned()),
        lists
    );
}

#[test]
fn init_writes_the_starter_file_once_and_path_names_it() {
    let home = Home::new();
    assert_eq!(home.run("config init", "").out, home.run("config path", "").out);
    assert_eq!(fs::read_to_string(home.path(USERS)).unwrap(), STARTER);
    home.write(USERS, "broken");
    assert_eq!([home.run("config init", "").status, home.run("config path", "").status], [2, 0]);
    assert_eq!(fs::read_to_string(home.path(USERS)).unwrap(), "broken");
}

#[cfg(unix)]
#[test]
fn the_settings_screen_keeps_comments_order_line_endings_and_a_symlink() {
    let home = Home::with_config("");
    let real = home.write(
        "dotfiles/p.toml",
        "# mine\r\ndifficulty = 'hard' # why not\r\n\r\n[Matchsticks]\r\n# few\r\nmax-take = 2\r\n",
    );
    fs::remove_file(home.path(USERS)).unwrap();
    std::os::unix::fs::symlink(&real, home.path(USERS)).unwrap();
    let mut arcade = Arcade::open(&home);
    arcade
        .press("9 Left")
        .shows("parlour/config.toml")
        .click("Sticks")
        .press("15 Enter Down Right");
    let expected = "# mine\r\ndifficulty = \"weighted\" # why not\r\n\r\n[Matchsticks]\r\n# few\r\nmax-take = 3\r\nsticks = 15\r\n";
    assert_eq!(fs::read_to_string(real).unwrap(), expected);
    assert!(home.path(USERS).is_symlink());
    arcade.press("Esc 1 Enter").shows("15 sticks, take up to 3").shows("(weighted, medium)");
}

#[test]
fn a_read_only_config_is_left_alone_and_the_change_holds_until_quitting() {
    let home = Home::with_config("difficulty = 'optimal'");
    let mut permissions = fs::metadata(home.path(USERS)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path(USERS), permissions).unwrap();
    Arcade::open(&home)
        .press("9 Right")
        .shows("Not saved")
        .press("Esc 1 Enter")
        .shows("(random, easy)");
    assert_eq!(fs::read_to_string(home.path(USERS)).unwrap(), "difficulty = 'optimal'");
}

#[test]
fn the_settings_screen_never_writes_a_config_that_would_not_load() {
    let home = Home::new();
    Arcade::open(&home)
        .press("9")
        .click("In a row")
        .press("Right")
        .shows("cannot be 4 on a 3x3 board")
        .press("Up Right");
    assert_eq!(home.json("config show")["tictactoe"]["board"], "4x3");
}

#[cfg(unix)]
#[test]
fn init_obeys_the_umask() {
    use std::os::unix::fs::PermissionsExt;

    for (umask, mode) in [("umask 022", 0o644), ("umask 002", 0o664), ("umask 077", 0o600)] {
        let home = Home::new();
        home.run_after(umask, "config init", "");
        assert_eq!(fs::metadata(home.path(USERS)).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_user_with_no_home_and_no_entry_in_passwd_is_told_to_name_a_file() {
    let home = Home::new();
    let output = home.command_on_fake_system("config path").env_remove("HOME").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("no home folder; name a file with --config")
    );
}
