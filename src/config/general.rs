//! The settings at the top of the config, which belong to no game.

use serde::{Deserialize, Serialize};

use crate::game::{DIFFICULTY, Difficulty, FRIEND, NAME, Setting, SettingKind};
use crate::ui::Theme;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct General {
    pub difficulty: Difficulty,
    pub theme: Theme,
    pub animations: bool,
    pub bell: bool,
    pub mouse: bool,
    pub ascii: bool,
    pub sentences: bool,
    pub coach: bool,
    pub name: String,
    pub friend: String,
}

impl Default for General {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            theme: Theme::default(),
            animations: true,
            bell: true,
            mouse: true,
            ascii: false,
            sentences: false,
            coach: false,
            name: String::new(),
            friend: String::new(),
        }
    }
}

const fn switch(key: &'static str, label: &'static str, help: &'static str) -> Setting {
    Setting { key, label, help, kind: SettingKind::Switch }
}

pub const COACH: Setting =
    switch("coach", "Coach", "Rate every move on the board; such games set no record");

pub const SENTENCES: Setting = switch(
    "sentences",
    "Sentences",
    "In plain play, give positions as sentences, and leave grids out",
);

/// One for each field of [`General`].
pub const GENERAL: [&Setting; 10] = [
    &DIFFICULTY,
    &Setting {
        key: "theme",
        label: "Theme",
        help: "The colours; \"terminal\" follows your terminal's own",
        kind: SettingKind::Choice(&["terminal", "dark", "light", "contrast"]),
    },
    &switch("animations", "Animations", "Short animations; any key skips one"),
    &switch("bell", "Bell", "Ring when a move is refused"),
    &switch("mouse", "Mouse", "Click menus, cells, tiles and sticks"),
    &switch("ascii", "ASCII only", "Draw only ASCII; a locale that is not UTF-8 always does"),
    &SENTENCES,
    &COACH,
    &NAME,
    &FRIEND,
];
