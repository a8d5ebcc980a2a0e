//! What every screen can reach: the session, and the ways of telling the player things.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::bot::Fault;
use crate::game::{DIFFICULTY, Setting, Settings};
use crate::play::GameKind;
use crate::session::Session;
use crate::storage::{Notice, Profile};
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

/// What is printed on the terminal after the arcade has closed.
#[derive(Debug, Default)]
pub struct ExitMessages {
    /// The result of the daily challenge, ready to paste.
    pub card: Option<String>,
    /// What last went wrong with a bot, for its author to have beside the editor.
    pub fault: Option<Fault>,
    /// Trouble with files, which the player may want to act on.
    pub notices: Vec<Notice>,
}

pub struct Context {
    pub session: Session,
    pub display: Display,
    /// These are shown over whatever screen is on top, until the next key.
    pub notices: Vec<String>,
    /// Whether an input has just been refused, which rings the bell.
    pub has_refused_input: bool,
    /// Whether the next regular game begins with the coach on.
    pub is_coach_wanted: bool,
    /// What was last chosen on each game's set-up screen, by the game's id.
    choices: BTreeMap<&'static str, Settings>,
    /// Whether the difficulty has been set for all games, since the arcade started.
    has_set_difficulty: bool,
    pub exit_messages: ExitMessages,
}

impl Context {
    pub fn new(mut session: Session, display: Display) -> Self {
        Self {
            display,
            notices: std::mem::take(&mut session.config.warnings),
            has_refused_input: false,
            is_coach_wanted: session.config.general().coach,
            choices: BTreeMap::new(),
            has_set_difficulty: false,
            exit_messages: ExitMessages::default(),
            session,
        }
    }

    /// The name of an action's key, for use in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.session.config.keymap.name(action, Mode::Commands)
    }

    /// The config, with what has been chosen on a game's set-up screen laid over it.
    pub fn given(&self, kind: &GameKind) -> Settings {
        let from_config = self.session.config.given(kind.info);
        match self.choices.get(kind.info.id) {
            Some(chosen) => from_config.with(chosen),
            None => from_config,
        }
    }

    /// Remembers what has been chosen on a game's set-up screen, until the arcade is closed.
    pub fn choose(&mut self, kind: &GameKind, changes: &Settings) {
        let chosen = self.choices.remove(kind.info.id).unwrap_or_default();
        self.choices.insert(kind.info.id, chosen.with(changes));
    }

    /// Drops what the set-up screens hold for a setting, so that a newer value shows through.
    pub fn forget_choice(&mut self, setting: &Setting) {
        for chosen in self.choices.values_mut() {
            chosen.remove(setting);
        }
        if *setting == DIFFICULTY {
            self.has_set_difficulty = true;
        }
    }

    /// Chooses the step at which the player last played a game, unless a strength has been chosen since.
    pub fn recall_step(&mut self, kind: &GameKind) {
        let is_chosen =
            self.choices.get(kind.info.id).is_some_and(|chosen| chosen.get(&DIFFICULTY).is_some());
        if !is_chosen
            && !self.has_set_difficulty
            && let Some(step) = self.session.last_step(kind)
        {
            self.choose(kind, &step.changes);
        }
    }

    pub fn switch_to(&mut self, player: Profile) {
        self.session.switch_to(player);
        self.forget_player();
    }

    /// Drops what belonged to the person who was playing until now.
    pub fn forget_player(&mut self) {
        self.choices.clear();
        self.exit_messages.card = None;
    }

    /// Takes over storage's notices, to show them. Returns whether there were any.
    pub fn collect_notices(&mut self) -> bool {
        let notices = self.session.take_notices();
        let has_any = !notices.is_empty();
        for notice in notices {
            self.notices.push(notice.to_string());
            if notice.outlasts_the_arcade() {
                self.exit_messages.notices.push(notice);
            }
        }
        has_any
    }

    /// Leaves a day's card on the terminal after quitting, if that day is complete.
    pub fn leave_card(&mut self, date: Date) {
        if let Some(card) = self.session.card(date, self.display.glyphs) {
            self.exit_messages.card = Some(card);
        }
    }

    /// Makes the last try at saving, and returns what is to stay on the terminal.
    pub fn close(mut self) -> ExitMessages {
        self.exit_messages.notices.extend(self.session.close());
        self.exit_messages
    }
}
