//! The one parser of the names by which the command line says who plays.

use std::collections::HashSet;
use std::path::Path;

use crate::bot::{Bot, BotOptions};
use crate::game::{Difficulty, Info, Player, Settings};
use crate::prose::printable;

/// A player as the command line named it.
#[derive(Clone, Debug)]
pub struct Contestant {
    pub name: String,
    pub player: Player,
    /// The settings that this player needs, over those of the game.
    pub changes: Settings,
}

impl Contestant {
    /// The computer at a difficulty, or at one of the game's named steps.
    pub fn built_in(name: &str, info: &Info) -> Option<Self> {
        if let Some(difficulty) = Difficulty::named(name) {
            return Some(Player::Computer(difficulty).into());
        }
        let name = name.trim().to_lowercase();
        let step = info.named_steps().into_iter().find(|step| step.name == name)?;
        Some(Self { name, player: Player::Computer(step.difficulty), changes: step.changes })
    }

    /// A file is always a bot. Any other text is a built-in player's name, or else a bot's folder or
    /// command.
    pub fn parse(text: &str, info: &Info, options: BotOptions) -> Self {
        if !Path::new(text).is_file()
            && let Some(contestant) = Self::built_in(text, info)
        {
            return contestant;
        }
        Player::Bot(Bot::new(text, options)).into()
    }
}

/// Renames bots that share a name: after their folders where those differ, and otherwise by number.
pub fn tell_apart(contestants: &mut [Contestant]) {
    let names: Vec<String> = contestants.iter().map(|contestant| contestant.name.clone()).collect();
    let folders: Vec<Option<String>> = contestants.iter().map(folder_of).collect();
    let mut taken = HashSet::new();
    for (index, contestant) in contestants.iter_mut().enumerate() {
        let Player::Bot(bot) = &mut contestant.player else { continue };
        let is_namesake_elsewhere =
            |other: usize| names[other] == names[index] && folders[other] != folders[index];
        let name = match &folders[index] {
            Some(folder) if (0..names.len()).any(is_namesake_elsewhere) => {
                format!("{folder}/{}", contestant.name)
            }
            _ => contestant.name.clone(),
        };
        contestant.name.clone_from(&name);
        for number in 2.. {
            if taken.insert(contestant.name.clone()) {
                break;
            }
            contestant.name = format!("{name} ({number})");
        }
        bot.rename(contestant.name.clone());
    }
}

/// The name of the folder that a bot is in.
fn folder_of(contestant: &Contestant) -> Option<String> {
    let Player::Bot(bot) = &contestant.player else { return None };
    Some(printable(&bot.path()?.parent()?.file_name()?.to_string_lossy()).into_owned())
}

impl From<Player> for Contestant {
    fn from(player: Player) -> Self {
        Self { name: player.name().to_owned(), player, changes: Settings::default() }
    }
}
