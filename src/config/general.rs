//! The settings at the top of the config, which belong to no game.

use crate::game::match_config::{DIFFICULTY, FRIEND, NAME};
use crate::game::{Setting, SettingKind};
use crate::ui::THEMES;

pub const GENERAL: [&Setting; 9] =
    [&DIFFICULTY, &THEME, &ANIMATIONS, &BELL, &MOUSE, &ASCII, &COACH, &NAME, &FRIEND];

pub const THEME: Setting = Setting {
    key: "theme",
    label: "Theme",
    help: "The colours; \"terminal\" follows your terminal's own",
    kind: SettingKind::Choice(&THEMES),
    default: |_| "terminal",
};

pub const ANIMATIONS: Setting = Setting {
    key: "animations",
    label: "Animations",
    help: "Short animations; any key skips one",
    kind: SettingKind::Switch,
    default: |_| "true",
};

pub const BELL: Setting =
    Setting { key: "bell", label: "Bell", help: "Ring when a move is refused", ..ANIMATIONS };

pub const MOUSE: Setting = Setting {
    key: "mouse",
    label: "Mouse",
    help: "Click menus, cells, tiles and sticks",
    ..ANIMATIONS
};

pub const ASCII: Setting = Setting {
    key: "ascii",
    label: "ASCII only",
    help: "Draw only ASCII; a locale that is not UTF-8 always does",
    kind: SettingKind::Switch,
    default: |_| "false",
};

pub const COACH: Setting = Setting {
    key: "coach",
    label: "Coach",
    help: "Rate every move on the board; such games set no record",
    ..ASCII
};
