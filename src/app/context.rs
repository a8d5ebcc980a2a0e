//! What every screen can reach: the session, and the ways of telling the player things.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::civil::Date;

use crate::bot::Fault;
use crate::game::{DIFFICULTY, Setting, Settings};
use crate::play::GameKind;
use crate::session::Session;
use crate::storage::{Notice, Profile};
use crate::ui::{Action, Depth, Glyphs, Mode, TextOrder};
use crate::words::reading::Directives;
use crate::words::{SPELLING, WORDS};

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub depth: Depth,
    pub glyphs: Glyphs,
    pub text_order: TextOrder,
}

impl Display {
    pub fn detect() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        Self {
            depth: Depth::detect(variable),
            glyphs: Glyphs::detect(variable),
            text_order: TextOrder::detect(variable),
        }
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
            choices: session.recall_choices(),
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
        self.session.config.given_with(kind.info, &self.chosen(kind))
    }

    pub fn chosen(&self, kind: &GameKind) -> Settings {
        self.choices.get(kind.info.id).cloned().unwrap_or_default()
    }

    /// Remembers what has been chosen on a game's set-up screen, for this run and for later ones.
    pub fn choose(&mut self, kind: &GameKind, changes: &Settings) {
        let chosen = self.chosen(kind);
        for setting in kind.info.all_settings() {
            let value = changes.get(setting);
            if value.is_some() && value != chosen.get(setting) {
                self.session.remember_choice(kind, setting, value);
            }
        }
        self.choices.insert(kind.info.id, chosen.with(changes));
    }

    /// Chooses a word list, or with an empty path the built-in words. A list that says how strictly it
    /// is spelled has its way, until the player changes that again.
    pub fn choose_list(&mut self, kind: &GameKind, path: &Path) {
        self.choose(kind, &Settings::only(&WORDS, path.display().to_string()));
        if Directives::of_file(path).strictness.is_some() {
            self.forget_choice_in(kind, &SPELLING);
        }
    }

    /// Makes the games that had a word list do without it.
    pub fn forget_list(&mut self, path: &Path) {
        for kind in self.session.catalog.iter() {
            if Path::new(&self.chosen(kind).text(&WORDS)) == path {
                self.forget_choice_in(kind, &WORDS);
            }
        }
    }

    /// Drops what the set-up screens hold for a setting, so that a newer value shows through.
    pub fn forget_choice(&mut self, setting: &'static Setting) {
        for kind in self.session.catalog.iter() {
            self.forget_choice_in(kind, setting);
        }
        if *setting == DIFFICULTY {
            self.has_set_difficulty = true;
        }
    }

    pub fn forget_choice_in(&mut self, kind: &GameKind, setting: &'static Setting) {
        if let Some(chosen) = self.choices.get_mut(kind.info.id)
            && chosen.get(setting).is_some()
        {
            chosen.remove(setting);
            self.session.remember_choice(kind, setting, None);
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
            self.choices.insert(kind.info.id, self.chosen(kind).with(&step.changes));
        }
    }

    pub fn switch_to(&mut self, player: Profile) {
        self.session.switch_to(player);
        self.forget_player();
    }

    /// Drops what belonged to the person who was playing until now, and takes up the new player's choices.
    pub fn forget_player(&mut self) {
        self.choices = self.session.recall_choices();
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
