//! Ways to sit down at the arcade: at a table, at the whole app, and at the real program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::ZonedDateTime;
use parlour::app::{App, Display, Opening, Request};
use parlour::catalog::GAMES;
use parlour::config::{Config, Location};
use parlour::game::{Dealer, Difficulty, MatchConfig, Player, Settings};
use parlour::play::{Catalog, GameKind, Table, cabinet};
use parlour::session::Session;
use parlour::storage::Storage;
use parlour::ui::{Depth, Event, Key};
use tempfile::TempDir;

pub type Pairs<'a> = &'a [(&'a str, &'a str)];

/// The arcade's games, and the example's.
pub fn six_games() -> Catalog {
    Catalog([GAMES.0, &[cabinet::<crate::doubler::Doubler>()]].concat().leak())
}

pub fn game(id: &str) -> &'static dyn GameKind {
    six_games().find(id).unwrap()
}

pub fn values(pairs: Pairs) -> Settings {
    Settings::default().with(pairs)
}

pub fn table(id: &str, pairs: Pairs, seed: u64) -> Box<dyn Table> {
    let (cabinet, mut dealer) = (game(id), Dealer::new(seed));
    let terms = MatchConfig::arrange(
        cabinet.info(),
        cabinet.complete(&values(pairs)),
        0,
        &mut dealer.chance,
    );
    cabinet.open(terms, &mut dealer).unwrap()
}

/// Plays moves, and lets the computer answer each.
pub fn play(table: &mut Box<dyn Table>, moves: &str) {
    for mv in moves.split_whitespace() {
        table.play(mv).unwrap();
        while table.is_computer_turn() {
            table.reply();
        }
    }
}

/// Makes one move, with a computer standing in for a person.
pub fn step(table: &mut Box<dyn Table>, stand_in: Difficulty) {
    let players = table.terms().players.clone();
    table
        .terms_mut()
        .players
        .iter_mut()
        .filter(|p| p.is_human())
        .for_each(|p| *p = Player::Computer(stand_in));
    table.reply();
    table.terms_mut().players = players;
}

pub fn finish(mut table: Box<dyn Table>, stand_in: Difficulty) -> Box<dyn Table> {
    while table.status().turn().is_some() {
        step(&mut table, stand_in);
        assert!(table.plies() < 20_000, "the game does not end");
    }
    table
}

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
        self.0.path().join(name)
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.path(".local/share/parlour").join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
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

    pub fn store(&self) -> Storage {
        let mut store = Storage::at(Some(self.data("")));
        store.now = christmas;
        store
    }

    pub fn session(&self, catalog: Catalog) -> Session {
        let location = Location {
            path: Some(self.path(".config/parlour/config.toml")),
            ..Location::default()
        };
        Session::new(catalog, Config::load(location, catalog).unwrap(), self.store(), Some(1))
    }

    /// The real program, with `arguments` split at spaces.
    pub fn command(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_parlour"));
        command
            .args(arguments.split_whitespace())
            .env_clear()
            .env("HOME", self.0.path())
            .current_dir(self.0.path());
        command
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

/// The whole app, with no terminal.
pub struct Arcade {
    pub app: App,
    pub bells: usize,
}

impl Arcade {
    pub const COLOUR: Display = Display { depth: Depth::True, unicode: true };

    pub fn open(home: &Home) -> Self {
        Self::with(home.session(GAMES), Self::COLOUR, Opening::Menu)
    }

    pub fn playing(home: &Home, id: &str, pairs: Pairs) -> Self {
        Self::with(home.session(six_games()), Self::COLOUR, Opening::Play(table(id, pairs, 1)))
    }

    pub fn with(session: Session, display: Display, opening: Opening) -> Self {
        Self { app: App::new(session, display, opening, (80, 24)), bells: 0 }
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.bells += usize::from(self.app.handle(event) == Some(Request::Ring));
        self.app.persist();
        self
    }

    /// Presses keys by name, with no time between them. Any other word is typed.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let keys = Key::named(word)
                .map_or_else(|| word.chars().map(Key::Char).collect(), |key| vec![key]);
            keys.into_iter().for_each(|key| _ = self.send(&Event::Key(key)));
        }
        self
    }

    /// Presses keys, and after each waits for the computer and the animations.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            self.rush(word);
            for _ in 0..1000 {
                let Some(time) = self.app.next_change() else { break };
                self.wait(time);
            }
        }
        self
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.app.advance(time);
        self.app.persist();
        self
    }

    pub fn screen(&mut self) -> String {
        let buffer = &self.app.draw().buffer;
        let rows = buffer.content.chunks(buffer.area.width.into());
        let line = |row: &[_]| {
            row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>().trim_end().to_owned()
        };
        rows.map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// Clicks the first place where `text` shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place =
            |(y, line): (i32, &str)| Some((line[..line.find(text)?].chars().count() as i32, y));
        let (x, y) = (0..).zip(screen.lines()).find_map(place).unwrap();
        self.send(&Event::Click { x, y })
    }
}

/// A terminal emulator of 80x24.
pub fn emulator() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}
