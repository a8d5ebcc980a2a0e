//! The one parser of the names by which the command line says who plays.

use std::time::Duration;

use crate::bot::Bot;
use crate::game::{Difficulty, Info, Player, Settings};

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

    /// A file is always a bot. Any other text is a built-in player's name, or else a bot's command.
    pub fn parse(text: &str, info: &Info, move_time: Duration) -> Self {
        if !std::path::Path::new(text).is_file()
            && let Some(contestant) = Self::built_in(text, info)
        {
            return contestant;
        }
        Player::Bot(Bot::new(text, move_time)).into()
    }
}

impl From<Player> for Contestant {
    fn from(player: Player) -> Self {
        Self { name: player.name().to_owned(), player, changes: Settings::default() }
    }
}
