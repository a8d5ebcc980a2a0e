//! What every screen can reach: the session, the look, and the ways of telling the player things.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::play::Play;
use super::screen::{Screen, Transition};
use crate::config::{ASCII, COACH, THEME};
use crate::error::Result;
use crate::game::{Setting, Settings};
use crate::play::Table;
use crate::prose::capitalised;
use crate::session::Session;
use crate::ui::{Action, Depth, Look, Mode, Theme};

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub depth: Depth,
    pub unicode: bool,
}

impl Display {
    pub fn detect() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let unicode = locale
            .map_or(cfg!(windows), |name| name.to_lowercase().replace('-', "").contains("utf8"));
        Self { depth: Depth::detect(variable), unicode }
    }
}

/// What stays on the terminal after the arcade has closed.
#[derive(Debug, Default)]
pub struct Parting {
    /// The daily challenge's result.
    pub card: Option<String>,
    /// Trouble with files, which the player may want to act on.
    pub notices: Vec<String>,
}

pub struct Context {
    pub session: Session,
    display: Display,
    /// Shown over whatever screen is on top, until the next key.
    pub notices: Vec<String>,
    /// Whether the last input was refused, which rings the bell.
    pub refused: bool,
    /// Whether the coach is on for regular games.
    pub coach: bool,
    /// What was last chosen on each game's set-up screen.
    pub choices: BTreeMap<&'static str, Settings>,
    pub parting: Parting,
}

impl Context {
    pub fn new(mut session: Session, display: Display) -> Self {
        let notices = std::mem::take(&mut session.config.warnings);
        let coach = session.config.is_on(&COACH);
        Self {
            session,
            display,
            notices,
            refused: false,
            coach,
            choices: BTreeMap::new(),
            parting: Parting::default(),
        }
    }

    pub fn look(&self) -> Look {
        let config = &self.session.config;
        Look {
            theme: Theme::new(config.get(&THEME), self.display.depth),
            ascii: config.is_on(&ASCII) || !self.display.unicode,
        }
    }

    /// An action's key, for use in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.session.config.keymap.name(action, Mode::Commands)
    }

    /// Drops what the set-up screens hold for a setting, so that a newer value shows through.
    pub fn forget_choice(&mut self, setting: &Setting) {
        for choices in self.choices.values_mut() {
            choices.remove(setting.key);
        }
    }

    /// Takes over the store's notices. Returns whether there were any.
    pub fn collect_notices(&mut self) -> bool {
        let notices = self.session.store.take_notices();
        self.notices.extend_from_slice(&notices);
        self.parting.notices.extend_from_slice(&notices);
        !notices.is_empty()
    }

    /// Leaves a day's card on the terminal after quitting, if that day is complete.
    pub fn leave_card(&mut self, date: Date) {
        self.parting.card = self.session.card(date).or(self.parting.card.take());
    }

    /// Goes to a game by way of `transition`, or says why it could not be started.
    pub fn play(
        &mut self,
        table: Result<Box<dyn Table>>,
        transition: fn(Box<dyn Screen>) -> Transition,
    ) -> Transition {
        match table {
            Ok(table) => transition(Box::new(Play::new(table, self))),
            Err(error) => {
                self.notices.push(capitalised(&error.to_string()));
                self.refused = true;
                Transition::Stay
            }
        }
    }
}
