//! Who is playing: choosing a player, and counting a game for the friend who is one too.

use std::path::PathBuf;

use super::Session;
use crate::error::Result;
use crate::game::{FRIEND, Lineup, NAME};
use crate::play::Match;
use crate::storage::{Players, Profile, Storage};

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

    pub(super) fn count_for_friend(&mut self, game: &Match) {
        let (config, today) = (&game.config, self.storage.today());
        let friend = (config.lineup() == Lineup::TwoPeople)
            .then(|| self.players().find(&config.settings.text(&FRIEND)));
        if let Some(friend) = friend.flatten().filter(|friend| !friend.is(&self.player)) {
            let mut storage = self.take_storage(&friend);
            storage.keep(game.saved(), game.game_result(config.host.other(), today));
            self.others.push(storage);
        }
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
