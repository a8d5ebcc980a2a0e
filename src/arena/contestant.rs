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

    pub fn bot(&self) -> Option<&Bot> {
        match &self.player {
            Player::Bot(bot) => Some(bot),
            Player::Computer(_) | Player::Human(_) | Player::Engine(_) => None,
        }
    }

    fn rename(&mut self, name: String) {
        match &mut self.player {
            Player::Bot(bot) => bot.rename(name.clone()),
            Player::Engine(engine) => engine.name.clone_from(&name),
            Player::Computer(_) | Player::Human(_) => {}
        }
        self.name = name;
    }
}

/// Renames contestants that share a name: after their folders or their arguments where those differ,
/// and otherwise by number.
pub fn tell_apart(contestants: &mut [Contestant]) {
    rename_namesakes(contestants, |bot| {
        let folder = printable(&bot.path()?.parent()?.file_name()?.to_string_lossy()).into_owned();
        Some(format!("{folder}/{}", bot.name()))
    });
    rename_namesakes(contestants, |bot| Some(format!("{} {}", bot.name(), bot.arguments()?)));

    let mut taken = HashSet::new();
    for contestant in contestants {
        let mut name = contestant.name.clone();
        for number in 2.. {
            if taken.insert(name.clone()) {
                break;
            }
            name = format!("{} ({number})", contestant.name);
        }
        contestant.rename(name);
    }
}

/// Gives a bot its longer name, if that sets it apart from another contestant of its present name.
fn rename_namesakes(contestants: &mut [Contestant], longer_name: impl Fn(&Bot) -> Option<String>) {
    let names: Vec<String> = contestants.iter().map(|contestant| contestant.name.clone()).collect();
    let longer_names: Vec<Option<String>> =
        contestants.iter().map(|contestant| contestant.bot().and_then(&longer_name)).collect();
    for (index, contestant) in contestants.iter_mut().enumerate() {
        let is_set_apart = |other: usize| {
            names[other] == names[index] && longer_names[other] != longer_names[index]
        };
        if let Some(name) = &longer_names[index]
            && (0..names.len()).any(is_set_apart)
        {
            contestant.rename(name.clone());
        }
    }
}

impl From<Player> for Contestant {
    fn from(player: Player) -> Self {
        Self { name: player.name().to_owned(), player, changes: Settings::default() }
    }
}
