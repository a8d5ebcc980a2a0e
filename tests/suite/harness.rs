//! Ways to sit down at the arcade: at one match, at the whole app, and at the real program.

use std::time::Duration;

use parlour::app::{App, Display, Route};
use parlour::arena::Tally;
use parlour::catalog::GAMES;
use parlour::game::{Chance, Difficulty, Player, Settings, Texts};
use parlour::play::purposes::course::ChosenPuzzle;
use parlour::play::purposes::puzzle::{self, Slot};
use parlour::play::purposes::{NewMatch, regular};
use parlour::play::{Catalog, GameKind, Match, Review, Selfplay, Variant};
use parlour::session::{Session, Start};
use parlour::stop::Stop;
use parlour::ui::{Depth, Event, Glyphs, Key, TextOrder};
use parlour::words::{ListCache, WordDealer};
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::prelude::*;

pub use crate::home::{Home, christmas};

/// The arcade's games, and the example's.
pub fn all_games() -> Catalog {
    Catalog([GAMES.0, &[GameKind::other_game::<crate::doubler::Doubler>()]].concat().leak())
}

pub fn kind(id: &str) -> &'static GameKind {
    all_games().find(id).unwrap()
}

pub fn settings(id: &str, texts: Texts) -> Settings {
    kind(id).info.read(texts)
}

/// The variant that some settings ask for, with any word list read.
pub fn variant(id: &str, texts: Texts) -> Variant {
    let mut variant = kind(id).variant(&settings(id, texts)).unwrap();
    kind(id).game.read_list(&mut variant, &mut ListCache::default(), &Stop::never()).unwrap();
    variant
}

pub fn deal(id: &str, texts: Texts, seed: u64) -> Match {
    deal_from(id, texts, &mut Chance::new(seed), &mut WordDealer::default())
}

pub fn deal_from(id: &str, texts: Texts, chance: &mut Chance, words: &mut WordDealer) -> Match {
    let new =
        NewMatch { kind: kind(id), variant: variant(id, texts), played_before: 0, chance, words };
    regular::deal(new, None).unwrap()
}

pub fn deal_puzzle(id: &str, level: u32, seed: u64) -> Match {
    puzzle::deal(kind(id), ChosenPuzzle { level, seed }, Slot::Course, "", &Stop::never()).unwrap()
}

pub fn selfplay(id: &str, texts: Texts, players: &[Difficulty], games: u64) -> Tally {
    let players = players.iter().copied().map(Player::Computer).collect();
    let variants = vec![variant(id, texts)];
    kind(id)
        .game
        .selfplay(Selfplay {
            players,
            variants,
            games,
            seed: 1,
            progress: &mut |_| {},
            stop: &Stop::never(),
        })
        .unwrap()
}

/// Plays moves, and lets the computer answer each.
pub fn play(game: &mut Match, moves: &str) {
    for mv in moves.split_whitespace() {
        game.play(mv).unwrap();
        while game.is_program_turn() {
            game.reply(&Stop::never()).unwrap();
        }
    }
}

/// Makes one move, with a computer standing in for a person.
pub fn step(game: &mut Match, stand_in: Difficulty) {
    let stop = Stop::never();
    if game.is_human_turn_at(game.plies()) {
        game.play_as(stand_in, &stop)
    } else {
        game.reply(&stop)
    }
    .unwrap();
}

pub fn finish(mut game: Match, stand_in: Difficulty) -> Match {
    while game.turn().is_some() {
        step(&mut game, stand_in);
        assert!(game.plies() < 20_000, "the game does not end");
    }
    game
}

pub fn review(mut game: Match) -> Review {
    Review::complete(&mut game).unwrap()
}

/// The whole app, on ratatui's terminal for tests.
pub struct Arcade {
    pub app: App,
    pub terminal: Terminal<TestBackend>,
    pub bells: usize,
    /// Whether all work is interrupted, as it is while a player keeps typing.
    pub is_hurried: bool,
}

impl Arcade {
    pub const COLOUR: Display =
        Display { depth: Depth::True, glyphs: Glyphs::Unicode, text_order: TextOrder::ByArcade };

    pub fn open(home: &Home) -> Self {
        Self::with(home.session(GAMES), Self::COLOUR, None)
    }

    pub fn playing(home: &Home, id: &str, texts: Texts) -> Self {
        let route = Route::Play(Start::Ready(deal(id, texts, 1).into()));
        Self::with(home.session(all_games()), Self::COLOUR, Some(route))
    }

    pub fn with(session: Session, display: Display, first: Option<Route>) -> Self {
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut arcade =
            Self { app: App::new(session, display, first), terminal, bells: 0, is_hurried: false };
        arcade.settle();
        arcade
    }

    /// What the event loop does between one event and the next.
    pub fn settle(&mut self) -> &mut Self {
        if self.is_hurried && self.app.is_busy() {
            self.app.work(&Stop::when(&|| true));
        }
        while self.app.is_busy() && !self.is_hurried {
            self.app.work(&Stop::never());
        }
        self.bells += usize::from(self.app.take_bell());
        self.terminal.draw(|frame| self.app.render(frame)).unwrap();
        if self.app.persist() { self.settle() } else { self }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.backend_mut().resize(columns, rows);
        self.settle()
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.settle()
    }

    /// Presses keys by name, with no time between them. Any other word is typed.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let keys = Key::named(word)
                .map_or_else(|| word.chars().map(Key::char).collect(), |key| vec![key]);
            keys.into_iter().for_each(|key| _ = self.send(Event::Key(key)));
        }
        self
    }

    /// Types text, in which a space or a name such as "up" is only text.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            assert_eq!(self.app.handle(Event::Key(Key::char(c))), None, "{c} in {text}");
            self.settle();
        }
        self
    }

    /// Goes up until a row with this text has the marker beside it.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..80 {
            let has_focus = |line: &str| line.contains('▶') && line.contains(label);
            if self.screen().lines().any(has_focus) {
                return self;
            }
            self.press("Up");
        }
        panic!("no field {label} in\n{}", self.screen());
    }

    /// Presses keys, and after each waits for the computer and the animations.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            self.rush(word);
            for _ in 0..1000 {
                let Some(time) = self.app.next_change() else { break };
                self.wait(time.max(Duration::from_millis(200)));
            }
        }
        self
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.app.advance(time);
        self.settle()
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    pub fn screen(&self) -> String {
        let rows = self.buffer().content.chunks(self.buffer().area.width.into());
        let line = |row: &[Cell]| {
            // What lies behind the second half of a wide character is not seen.
            let mut is_covered = false;
            let mut is_seen = |cell: &&Cell| {
                !std::mem::replace(&mut is_covered, parlour::ui::width(cell.symbol()) > 1)
            };
            row.iter()
                .filter(&mut is_seen)
                .map(Cell::symbol)
                .collect::<String>()
                .trim_end()
                .to_owned()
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

    /// The first place where `text` shows.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Position {
        let screen = self.shows(text).screen();
        let place = |(y, line): (u16, &str)| {
            Some(Position::new(parlour::ui::width(&line[..line.find(text)?]), y))
        };
        (0..).zip(screen.lines()).find_map(place).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.send(Event::Click(place))
    }
}
