//! The people who share a computer. The first has the data folder itself, and each other one a
//! numbered folder inside it, so that a name is never a path.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::folder::{Folder, LOCK_IS_STUCK, LONGEST_WAIT, Lock};
use super::notice::Notice;
use super::root::Root;
use crate::error::{Result, bail};
use crate::files::{self, Flush, Limit, read_text, replace};
use crate::game::NAME;
use crate::prose::quoted;

const NAME_FILE: &str = "name.txt";
const FIRST: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// A player keeps their number for ever, whatever they are called.
    pub number: u32,
    pub name: String,
    /// A player who has not been given a name has one that is only for lists, such as `Player 1`.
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
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase().nfc().eq(name.trim().to_lowercase().nfc())
    }
}

#[derive(Clone, Debug)]
pub struct Players {
    data_folder: Option<PathBuf>,
    /// The name in the config, which the first player has until they are given one here.
    name_in_config: String,
}

impl Players {
    pub fn new(data_folder: Option<PathBuf>, name_in_config: String) -> Self {
        Self { data_folder, name_in_config }
    }

    /// Where the files of the player with this number are, even if they have been removed.
    pub fn root_of(&self, number: u32) -> Root {
        match &self.data_folder {
            None => Root::Nowhere,
            Some(data_folder) if number == FIRST => Root::DataFolder(data_folder.clone()),
            Some(data_folder) => Root::Player {
                usual: data_folder.join("players").join(number.to_string()),
                removed: data_folder.join("removed").join(number.to_string()),
            },
        }
    }

    /// Whether a player has this number, or had it until they were removed.
    pub fn is_taken(&self, number: u32) -> bool {
        number == FIRST || self.root_of(number).path().is_some_and(Path::exists)
    }

    /// The name in a player's folder, if it has one that can be used.
    fn stored_name(&self, number: u32) -> Option<String> {
        let path = self.root_of(number).file(NAME_FILE).ok()?;
        let name = read_text(&path, Limit::CONFIG).ok()?.body.trim().to_owned();
        if name.is_empty() || NAME.read(&name).is_err() {
            return None;
        }
        Some(name)
    }

    fn profile(&self, number: u32) -> Profile {
        if let Some(name) = self.stored_name(number) {
            return Profile { number, name, is_named: true };
        }
        let name = if number == FIRST && !self.name_in_config.is_empty() {
            self.name_in_config.clone()
        } else {
            format!("Player {number}")
        };
        Profile { number, name, is_named: false }
    }

    pub fn first(&self) -> Profile {
        self.profile(FIRST)
    }

    /// Every player, in the order in which they were added.
    pub fn all(&self) -> Vec<Profile> {
        let mut numbers = vec![FIRST];
        if let Some(data_folder) = &self.data_folder
            && let Ok(entries) = fs::read_dir(data_folder.join("players"))
        {
            for entry in entries.flatten() {
                if let Ok(number) = entry.file_name().to_string_lossy().parse()
                    && number > FIRST
                {
                    numbers.push(number);
                }
            }
        }
        numbers.sort_unstable();
        numbers.into_iter().map(|number| self.profile(number)).collect()
    }

    /// A name that was given to a player beats the one that the config lends the first player.
    pub fn find(&self, name: &str) -> Option<Profile> {
        let namesakes = self.all().into_iter().filter(|player| player.is_called(name));
        namesakes.max_by_key(|player| player.is_named)
    }

    /// A notice for each player who cannot be found by their name, with the remedy.
    pub fn problems(&self) -> Vec<Notice> {
        let players = self.all();
        let mut notices = Vec::new();
        for (index, player) in players.iter().enumerate() {
            let Ok(path) = self.root_of(player.number).file(NAME_FILE) else { continue };
            let name = quoted(&player.name);
            let remedy =
                format!("Their games are kept: `parlour players rename {name} NAME` names");
            let has_namesake = players[..index]
                .iter()
                .any(|other| other.is_named && other.is_called(&player.name));

            // Only the first player may do without a name.
            if !player.is_named && (!player.is_first() || path.exists()) {
                let problem = format!("{} holds no usable name", path.display());
                let news = format!("{problem}, so that player is listed as {name}. {remedy} them.");
                notices.push(Notice::News(news));
            } else if has_namesake {
                let news = format!("Two players are called {name}. {remedy} the later one anew.");
                notices.push(Notice::News(news));
            }
        }
        notices
    }

    /// Refuses a name that `player`, or else a new player, cannot have.
    pub fn check(&self, name: &str, player: Option<&Profile>) -> Result<()> {
        NAME.read(name)?;
        if name.trim().is_empty() {
            bail!("a player needs a name");
        }
        if let Some(owner) = self.find(name)
            && !player.is_some_and(|player| player.is(&owner))
        {
            bail!("there is a player called {} already; choose another name", quoted(&owner.name));
        }
        Ok(())
    }

    /// Holding the data folder's lock keeps two windows from giving out one name or one number.
    fn lock(&self) -> Result<Lock> {
        if self.data_folder.is_none() {
            bail!("there is no home folder for players");
        }
        let mut folder = Folder::new(self.root_of(FIRST));
        folder.lock(LONGEST_WAIT).map_err(|_| {
            let cause = folder.failure.map_or(LOCK_IS_STUCK.to_owned(), |failure| failure.cause);
            io::Error::other(format!("cannot change the players: {cause}")).into()
        })
    }

    pub fn add(&self, name: &str) -> Result<Profile> {
        // A name that is plainly wrong is refused before any file is made.
        self.check(name, None)?;
        let _lock = self.lock()?;
        self.check(name, None)?;

        // A removed player's number is not used again, so that they can be put back.
        let number = (FIRST..u32::MAX).find(|&number| !self.is_taken(number)).unwrap_or(u32::MAX);
        // The folder gets its number last, so that no window ever finds a player without a name.
        let draft = self.root_of(FIRST).new_file(&format!("players/new/{NAME_FILE}"))?;
        write_name(&draft, name)?;
        let root = self.root_of(FIRST);
        files::rename(&root.file("players/new")?, &root.file(&format!("players/{number}"))?)?;
        Ok(self.profile(number))
    }

    pub fn rename(&self, player: &Profile, name: &str) -> Result<Profile> {
        let _lock = self.lock()?;
        self.check(name, Some(player))?;
        write_name(&self.root_of(player.number).new_file(NAME_FILE)?, name)?;
        Ok(self.profile(player.number))
    }

    /// Nothing is deleted. Returns where the player's folder has gone.
    pub fn remove(&self, player: &Profile) -> Result<PathBuf> {
        if player.is_first() {
            bail!("the first player cannot be removed, but can be renamed");
        }
        let _lock = self.lock()?;
        let root = self.root_of(FIRST);
        let mut aside = root.new_file(&format!("removed/{}", player.number))?;
        // Someone may have put the player back with a copy, and left the original here.
        while aside.exists() {
            aside.as_mut_os_string().push("-again");
        }
        files::rename(&root.file(&format!("players/{}", player.number))?, &aside)?;
        Ok(aside)
    }
}

fn write_name(path: &Path, name: &str) -> io::Result<()> {
    replace(path, format!("{}\n", name.trim()).as_bytes(), Flush::Now)
}
