//! Who is playing: choosing a player, and counting a game for the friend who is one too.

use std::path::PathBuf;

use super::Session;
use crate::error::Result;
use crate::game::{FRIEND, Lineup, NAME};
use crate::play::Match;
use crate::storage::{Kept, Players, Profile, Storage};

impl Session {
    pub fn players(&self) -> Players {
        Players::new(self.data_folder.clone(), self.config.table(None).text(&NAME))
    }

    /// Another player's storage, as this window left it.
    fn take_storage(&mut self, player: &Profile) -> Storage {
        let folder = self.players().folder(player);
        let used = self.others.extract_if(.., |other| other.root() == folder).next();
        let mut storage = used.unwrap_or_else(|| Storage::at(folder));
        storage.now = self.storage.now;
        storage
    }

    pub fn switch_to(&mut self, player: Profile) {
        if !player.is(&self.player) {
            let storage = self.take_storage(&player);
            self.others.push(std::mem::replace(&mut self.storage, storage));
        }
        self.player = player;
        self.begin();
    }

    /// Switches to the player of this name. Returns whether one had to be added.
    pub fn sign_in(&mut self, name: &str) -> Result<bool> {
        let known = self.players().find(name);
        let is_new = known.is_none();
        self.switch_to(known.map_or_else(|| self.players().add(name), Ok)?);
        Ok(is_new)
    }

    pub fn rename(&mut self, player: &Profile, name: &str) -> Result<()> {
        let renamed = self.players().rename(player, name)?;
        if renamed.is(&self.player) {
            self.switch_to(renamed);
        }
        Ok(())
    }

    /// Returns where the player's folder has gone.
    pub fn remove(&mut self, player: &Profile) -> Result<PathBuf> {
        self.flush();
        let aside = self.players().remove(player)?;
        if player.is(&self.player) {
            self.switch_to(self.players().first());
        }
        drop(self.take_storage(player));
        Ok(aside)
    }

    /// The other player in a finished game between two people, if the friend is one.
    pub(super) fn friend_in(&self, game: &Match) -> Option<Profile> {
        let is_shared = game.config.lineup() == Lineup::TwoPeople && game.result().is_some();
        let friend = is_shared.then(|| self.players().find(&game.config.settings.text(&FRIEND)))?;
        friend.filter(|friend| !friend.is(&self.player))
    }

    /// Returns any honour that the game earns the friend.
    pub(super) fn count_for(&mut self, friend: &Profile, game: &Match) -> Option<String> {
        let mut storage = self.take_storage(friend);
        let kept =
            storage.keep(game.saved(), game.game_result(game.config.host.other(), storage.today()));
        self.others.push(storage);
        if let Kept::Stored(honour) = kept { honour } else { None }
    }

    fn storages(&mut self) -> impl Iterator<Item = &mut Storage> {
        [&mut self.storage].into_iter().chain(&mut self.others)
    }

    /// See [`Storage::retry`].
    pub fn retry(&mut self) {
        self.storages().for_each(Storage::retry);
    }

    /// See [`Storage::flush`].
    pub fn flush(&mut self) {
        self.storages().for_each(Storage::flush);
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.storages().flat_map(Storage::take_notices).collect()
    }
}
