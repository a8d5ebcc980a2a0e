//! What a player last chose on each game's set-up screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use crate::files::{Limit, read_versioned, with_end_mark};

const CHOICES: &str = "choices.toml";
const FORMAT: u32 = 1;

/// Each game's choices, by the game's id and then by the setting's key.
pub type Choices = BTreeMap<String, BTreeMap<String, Choice>>;

/// Both values are as they would be typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub value: String,
    /// What the config file gave when the choice was made. It is empty if the file gave nothing.
    pub config: String,
}

/// One setting that has been chosen, or that is to be forgotten.
pub struct ChangedChoice {
    pub game: &'static str,
    pub key: &'static str,
    pub choice: Option<Choice>,
}

impl ChangedChoice {
    pub fn apply(&self, choices: &mut Choices) {
        let of_game = choices.entry(self.game.to_owned()).or_default();
        match &self.choice {
            Some(choice) => of_game.insert(self.key.to_owned(), choice.clone()),
            None => of_game.remove(self.key),
        };
        choices.retain(|_, of_game| !of_game.is_empty());
    }
}

#[derive(Serialize, Deserialize)]
struct ChoicesFile {
    format: u32,
    games: Choices,
}

pub fn read(folder: &mut Folder) -> Choices {
    let parse = |text: &str| read_versioned::<ChoicesFile>(text, FORMAT);
    folder.read(CHOICES, Limit::CONFIG, &parse).map(|file| file.games).unwrap_or_default()
}

/// Changes one choice, and leaves the rest as another window may have made them.
pub fn write(folder: &mut Folder, change: &ChangedChoice) {
    let mut games = read(folder);
    change.apply(&mut games);
    if let Ok(text) = toml::to_string(&ChoicesFile { format: FORMAT, games }) {
        folder.write_quickly(CHOICES, &with_end_mark(&text));
    }
}
