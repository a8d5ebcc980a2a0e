//! The people who share a computer. The first has the data folder itself, and each other one a
//! numbered folder inside it, so that a name is never a path.

use std::fs;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Result, bail};
use crate::files::{Flush, Limit, read_text, replace};
use crate::game::NAME;
use crate::prose::quoted;

const NAME_FILE: &str = "name.txt";
const FIRST: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    number: u32,
    pub name: String,
    /// Otherwise the name is only what to call the player in a list.
    pub is_named: bool,
}

impl Profile {
    pub fn is_first(&self) -> bool {
        self.number == FIRST
    }

    pub fn is(&self, other: &Self) -> bool {
        self.number == other.number
    }

    /// Neither case nor the way that an accent is stored makes another name.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name.to_lowercase().nfc().eq(name.trim().to_lowercase().nfc())
    }
}

#[derive(Clone, Debug)]
pub struct Players {
    root: Option<PathBuf>,
    /// What the first player is called until they are given a name here.
    usual_name: String,
}

impl Players {
    pub fn new(root: Option<PathBuf>, usual_name: String) -> Self {
        Self { root, usual_name }
    }

    fn path(&self, place: &str, number: u32) -> Result<PathBuf> {
        let Some(root) = self.root.clone() else { bail!("there is no home folder for players") };
        Ok(if number == FIRST { root } else { root.join(place).join(number.to_string()) })
    }

    pub fn folder(&self, player: &Profile) -> Option<PathBuf> {
        self.path("players", player.number).ok()
    }

    fn profile(&self, number: u32) -> Profile {
        let read = |folder: PathBuf| read_text(&folder.join(NAME_FILE), Limit::CONFIG);
        let name = self
            .path("players", number)
            .and_then(read)
            .ok()
            .map(|text| text.body.trim().to_owned());
        let name = name.filter(|name| !name.is_empty() && NAME.read(name).is_ok());
        let usual = || match number {
            FIRST if !self.usual_name.is_empty() => self.usual_name.clone(),
            _ => format!("Player {number}"),
        };
        Profile { number, is_named: name.is_some(), name: name.unwrap_or_else(usual) }
    }

    pub fn first(&self) -> Profile {
        self.profile(FIRST)
    }

    /// In the order in which they were added.
    pub fn all(&self) -> Vec<Profile> {
        let folders =
            self.root.iter().flat_map(|root| fs::read_dir(root.join("players"))).flatten();
        let number =
            |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok().filter(|&n| n > FIRST);
        let mut numbers: Vec<u32> = folders.flatten().filter_map(number).chain([FIRST]).collect();
        numbers.sort_unstable();
        numbers.into_iter().map(|number| self.profile(number)).collect()
    }

    /// A name that was given beats one that the config lends the first player.
    pub fn find(&self, name: &str) -> Option<Profile> {
        let namesakes = self.all().into_iter().filter(|player| player.answers_to(name));
        namesakes.max_by_key(|player| player.is_named)
    }

    /// Refuses a name that `player`, or a new player, cannot have.
    pub fn check(&self, name: &str, player: Option<&Profile>) -> Result<()> {
        NAME.read(name)?;
        match self.find(name) {
            _ if name.trim().is_empty() => bail!("a player needs a name"),
            Some(other) if !player.is_some_and(|player| player.is(&other)) => {
                let name = quoted(&other.name);
                bail!("there is a player called {name} already; choose another name")
            }
            _ => Ok(()),
        }
    }

    pub fn add(&self, name: &str) -> Result<Profile> {
        self.check(name, None)?;
        // A removed player's number is not used again, as a window may still be saving under it.
        let is_in = |place, number| self.path(place, number).is_ok_and(|path| path.exists());
        let is_used = |number| is_in("players", number) || is_in("removed", number);
        let number = (FIRST + 1..u32::MAX).find(|&number| !is_used(number)).unwrap_or(u32::MAX);
        let folder = self.path("players", number)?;
        folder.parent().map_or(Ok(()), fs::create_dir_all)?;
        // It fails if another window has just taken the number.
        fs::create_dir(&folder)?;
        self.name(number, name).inspect_err(|_| _ = fs::remove_dir(&folder))
    }

    pub fn rename(&self, player: &Profile, name: &str) -> Result<Profile> {
        self.check(name, Some(player))?;
        self.name(player.number, name)
    }

    fn name(&self, number: u32, name: &str) -> Result<Profile> {
        let path = self.path("players", number)?.join(NAME_FILE);
        replace(&path, format!("{}\n", name.trim()).as_bytes(), Flush::Now)?;
        Ok(self.profile(number))
    }

    /// Nothing is deleted. Returns where the player's folder has gone.
    pub fn remove(&self, player: &Profile) -> Result<PathBuf> {
        if player.is_first() {
            bail!("the first player cannot be removed, but can be renamed");
        }
        let mut aside = self.path("removed", player.number)?;
        aside.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A window that was still open may have brought the player back once before.
        while aside.exists() {
            aside.as_mut_os_string().push("-again");
        }
        fs::rename(self.path("players", player.number)?, &aside)?;
        Ok(aside)
    }
}
