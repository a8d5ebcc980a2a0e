//! The settings of Matchsticks, and the options that they fill in.

use serde::{Deserialize, Serialize};

use super::pile::{Heaps, LastStick, MOST_HEAPS, MOST_STICKS, MaxTake, Pile};
use crate::game::{Setting, SettingKind};

pub const SETTINGS: &[Setting] = &[STICKS, MAX_TAKE, LAST_STICK];

pub const STICKS: Setting = Setting {
    key: "sticks",
    label: "Sticks",
    help: "1 to 999, or up to 8 heaps such as 1,3,5,7",
    kind: SettingKind::Numbers { max: MOST_STICKS, most: MOST_HEAPS },
};

const MAX_TAKE: Setting = Setting {
    key: "max_take",
    label: "Largest take",
    help: "The most sticks that one move takes, or \"any\"",
    kind: SettingKind::Custom {
        allowed: "a whole number from 1 to 999, or \"any\"",
        read: |text| match text.parse::<u32>() {
            Ok(limit @ 1..=MOST_STICKS) => Some(limit.into()),
            _ if text == "any" => Some(text.into()),
            _ => None,
        },
        common: &["1", "2", "3", "4", "5", "6", "7", "8", "9", "any"],
    },
};

const LAST_STICK: Setting = Setting {
    key: "last_stick",
    label: "Last stick",
    help: "Whether taking the last stick loses or wins",
    kind: SettingKind::Choice(&["loses", "wins"]),
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The size of each heap at the start.
    pub sticks: Vec<u32>,
    pub max_take: MaxTake,
    pub last_stick: LastStick,
}

impl Default for Options {
    fn default() -> Self {
        Self { sticks: vec![21], max_take: MaxTake::UpTo(4), last_stick: LastStick::Loses }
    }
}

impl Options {
    /// The pile that a game starts with.
    pub fn pile(&self) -> Pile {
        Pile {
            heaps: Heaps::new(&self.sticks),
            max_take: self.max_take,
            last_stick: self.last_stick,
        }
    }
}
