//! A home folder of a test's own, and the only way to start the real program.
//!
//! Every start is given this folder for its data and its config, on every system. `layering.rs` checks
//! that no other file knows where the program is, so no test can reach a person's own records.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use jiff::ZonedDateTime;
use parlour::catalog::GAMES;
use parlour::config::{Config, Location};
use parlour::play::{Catalog, Match};
use parlour::session::Session;
use parlour::storage::Storage;
use parlour::words::Library;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_parlour");

/// These variables of the test's own are passed on, since programs cannot be found or run without them.
const PASSED_ON: [&str; 5] = ["PATH", "PATHEXT", "SystemRoot", "TEMP", "TMP"];

pub fn christmas() -> ZonedDateTime {
    "2026-12-25T12:00+00:00[UTC]".parse().unwrap()
}

/// A home folder of a test's own.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_config(text: &str) -> Self {
        let home = Self::new();
        home.write(".config/parlour/config.toml", text);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name.replace('/', MAIN_SEPARATOR_STR))
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.path(&format!(".local/share/parlour/{name}")).components().collect()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path: PathBuf = self.0.path().join(name).components().collect();
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// The files in a subfolder of the data folder.
    pub fn stored(&self, folder: &str) -> Vec<PathBuf> {
        std::fs::read_dir(self.data(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect()
    }

    pub fn storage(&self) -> Storage {
        let mut storage = Storage::at(Some(self.data("")));
        storage.now = christmas;
        storage
    }

    pub fn library(&self) -> Library {
        Library::in_data_folder(Some(self.data("")))
    }

    pub fn session(&self, catalog: Catalog) -> Session {
        let location = Location {
            path: Some(self.path(".config/parlour/config.toml")),
            ..Location::default()
        };
        Session::new(
            catalog,
            Config::load(location, catalog, &self.library()).unwrap(),
            self.storage(),
            Some(1),
        )
    }

    /// Stores a match, as another window would.
    pub fn keep(&self, game: &Match) {
        self.session(GAMES).keep(game);
    }

    /// The whole environment of anything that a test starts. In a shell, `$PARLOUR` is the program.
    pub fn variables(&self) -> Vec<(&'static str, OsString)> {
        let mut variables = vec![
            ("PARLOUR", PROGRAM.into()),
            ("PARLOUR_DATA", self.data("").into()),
            ("HOME", self.0.path().into()),
            ("USERPROFILE", self.0.path().into()),
            ("APPDATA", self.path(".config").into()),
        ];
        for name in PASSED_ON {
            variables.extend(std::env::var_os(name).map(|value| (name, value)));
        }
        variables
    }

    /// Any program, which is to run in this home.
    pub fn process(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.env_clear().envs(self.variables()).current_dir(self.0.path());
        command
    }

    /// The real program, with `arguments` split at spaces.
    pub fn parlour(&self, arguments: &str) -> std::process::Command {
        let mut command = self.process(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn command(&self, arguments: &str) -> assert_cmd::Command {
        self.parlour(arguments).into()
    }

    /// The same, on the system of `fake_system.c`. Linking Rust needs the same `cc`.
    #[cfg(target_os = "linux")]
    pub fn command_on_fake_system(&self, arguments: &str) -> assert_cmd::Command {
        let (source, library) =
            (self.write("fake.c", include_str!("fake_system.c")), self.path("fake.so"));
        assert_cmd::Command::new("cc")
            .args(["-shared", "-fPIC", "-o"])
            .args([&library, &source])
            .assert()
            .success();
        let mut command = self.command(arguments);
        command.env("LD_PRELOAD", library);
        command
    }

    /// The real program after a shell's `preamble`, such as `umask 077`. Returns all that it printed.
    #[cfg(unix)]
    pub fn run_after(&self, preamble: &str, arguments: &str, input: &str) -> String {
        let mut shell = assert_cmd::Command::from(self.process("/bin/sh"));
        shell.args(["-c", &format!("{preamble}; exec \"$PARLOUR\" {arguments} 2>&1")]);
        String::from_utf8(shell.write_stdin(input).assert().success().get_output().stdout.clone())
            .unwrap()
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        let output = self.command(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let run = Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        };
        assert!(
            !format!("{}{}", run.out, run.err).contains(|c: char| c.is_control() && c != '\n'),
            "{run:?}"
        );
        run
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let run = self.run(&format!("{arguments} --json"), "");
        assert_eq!(run.status, 0, "{run:?}");
        serde_json::from_str(&run.out).unwrap()
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

#[test]
fn the_data_folder_is_the_one_that_its_variable_names() {
    let home = Home::new();
    home.command("players add Ann").env("PARLOUR_DATA", "elsewhere").assert().success();
    assert!(home.path("elsewhere/players/2/name.txt").exists());
    assert!(!home.data("").exists() && !home.path(".config").exists());
}
