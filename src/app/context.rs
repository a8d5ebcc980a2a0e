//! What every screen can reach: the session, and the ways of telling the player things.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::game::{Setting, Settings};
use crate::play::GameKind;
use crate::session::Session;
use crate::ui::{Action, Depth, Glyphs, Mode};

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub depth: Depth,
    pub glyphs: Glyphs,
}

impl Display {
    pub fn detect() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        Self { depth: Depth::detect(variable), glyphs: Glyphs::detect(variable) }
    }
}

/// What stays on the terminal after the arcade has closed.
#[derive(Debug, Default)]
pub struct Parting {
    /// The daily challenge's result.
    pub card: Option<String>,
    /// What last went wrong with a bot, for its author to have beside the editor.
    pub fault: Option<String>,
    /// Trouble with files, which the player may want to act on.
    pub notices: Vec<String>,
}

pub struct Context {
    pub session: Session,
    /// Shown over whatever screen is on top, until the next key.
    pub notices: Vec<String>,
    /// Whether an input has been refused, which rings the bell.
    pub refused: bool,
    /// Whether the coach is on for regular games.
    pub coach: bool,
    /// What was last chosen on each game's set-up screen.
    pub choices: BTreeMap<&'static str, Settings>,
    pub parting: Parting,
    pub display: Display,
}

impl Context {
    pub fn new(mut session: Session, display: Display) -> Self {
        let notices = std::mem::take(&mut session.config.warnings);
        let coach = session.config.general().coach;
        let (refused, choices, parting) = Default::default();
        Self { session, notices, refused, coach, choices, parting, display }
    }

    /// An action's key, for use in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.session.config.keymap.name(action, Mode::Commands)
    }

    /// The config, with what has been chosen on a game's set-up screen laid over it.
    pub fn given(&self, kind: &GameKind) -> Settings {
        let chosen = self.choices.get(kind.info.id).cloned().unwrap_or_default();
        self.session.config.given(kind.info).with(&chosen)
    }

    /// Drops what the set-up screens hold for a setting, so that a newer value shows through.
    pub fn forget_choice(&mut self, setting: &Setting) {
        self.choices.values_mut().for_each(|choices| choices.remove(setting));
    }

    /// Takes over storage's notices. Returns whether there were any.
    pub fn collect_notices(&mut self) -> bool {
        let notices = self.session.take_notices();
        self.notices.extend_from_slice(&notices);
        self.parting.notices.extend_from_slice(&notices);
        !notices.is_empty()
    }

    /// Leaves a day's card on the terminal after quitting, if that day is complete.
    pub fn leave_card(&mut self, date: Date) {
        self.parting.card =
            self.session.card(date, self.display.glyphs).or(self.parting.card.take());
    }
}
