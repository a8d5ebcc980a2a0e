//! Who is playing: choosing, renaming and removing a player.

use std::path::PathBuf;

use super::Session;
use crate::error::Result;
use crate::game::{FRIEND, Opponent, Player, PlayerOptions, SavedGame, SavedPurpose};
use crate::storage::{Filing, GameToKeep, Players, Profile, Storage};

impl Session {
    pub fn players(&self) -> Players {
        Players::new(self.data_folder.clone(), self.config.name_in_file())
    }

    /// The number of the friend that these options seat, if that is one of the other players.
    pub(super) fn number_of_friend(&self, options: &PlayerOptions) -> Option<u32> {
        if options.opponent != Opponent::Human {
            return None;
        }
        let friend = self.players().find(&options.friend)?;
        if friend.is(&self.player) { None } else { Some(friend.number) }
    }

    /// The storage of the player with this number, as this window left it.
    pub(super) fn storage_of(&mut self, number: u32) -> &mut Storage {
        if number == self.player.number {
            return &mut self.storage;
        }
        let storage = self.take_storage_of(number);
        self.other_storages.entry(number).or_insert(storage)
    }

    fn take_storage_of(&mut self, number: u32) -> Storage {
        if let Some(used) = self.other_storages.remove(&number) {
            return used;
        }
        let mut storage = Storage::new(self.players().root_of(number));
        storage.now = self.storage.now;
        storage
    }

    pub fn switch_to(&mut self, player: Profile) {
        if !player.is(&self.player) {
            let theirs = self.take_storage_of(player.number);
            let previous = std::mem::replace(&mut self.storage, theirs);
            self.other_storages.insert(self.player.number, previous);
        }
        self.player = player;
        self.begin_with_player();
    }

    /// Takes up the player's name and storage, and forgets what belonged to anyone else.
    pub(super) fn begin_with_player(&mut self) {
        self.dealer.forget_words();
        self.scores.clear();
        let name = if self.player.is_named { Some(self.player.name.as_str()) } else { None };
        self.config.set_player_name(name);
        self.recover();
    }

    /// Switches to the player of this name. Returns whether one had to be added.
    pub fn sign_in(&mut self, name: &str) -> Result<bool> {
        if let Some(known) = self.players().find(name) {
            self.switch_to(known);
            return Ok(false);
        }
        match self.players().add(name) {
            Ok(added) => {
                self.switch_to(added);
                Ok(true)
            }
            // Another window may have added the same name a moment ago.
            Err(error) => {
                self.switch_to(self.players().find(name).ok_or(error)?);
                Ok(false)
            }
        }
    }

    pub fn rename(&mut self, player: &Profile, name: &str) -> Result<()> {
        self.players().check(name, Some(player))?;
        self.number_guest_in_saves(player);
        let renamed = self.players().rename(player, name)?;
        if renamed.is(&self.player) {
            self.switch_to(renamed);
        }
        Ok(())
    }

    /// Writes a player's number into the other players' saves that know that guest only by name, so
    /// that those games still count for the guest under a new name.
    fn number_guest_in_saves(&mut self, guest: &Profile) {
        let catalog = self.catalog;
        for host in self.players().all().iter().filter(|host| !host.is(guest)) {
            let storage = self.storage_of(host.number);
            for save in storage.saves() {
                let Some(saved) = storage.unfinished(&save.name, &|saved| catalog.check(saved))
                else {
                    continue;
                };
                if is_guest_by_name_alone(guest, &saved) {
                    storage.note_opened(&save.name, Some(&saved));
                    let saved = SavedGame { guest_number: Some(guest.number), ..saved };
                    storage.keep(GameToKeep { saved, filing: Filing::CountedOnce, entry: None });
                }
            }
        }
        self.flush();
    }

    /// Returns where the player's folder has gone.
    pub fn remove(&mut self, player: &Profile) -> Result<PathBuf> {
        self.flush();
        let aside = self.players().remove(player)?;
        if player.is(&self.player) {
            self.switch_to(self.players().first());
        }
        self.other_storages.remove(&player.number);
        Ok(aside)
    }
}

fn is_guest_by_name_alone(player: &Profile, saved: &SavedGame) -> bool {
    let is_two_people = matches!(saved.players[..], [Player::Human(_), Player::Human(_)]);
    let is_friend = saved.options.get(FRIEND.key).is_some_and(|name| player.is_called(name));
    saved.purpose == SavedPurpose::Regular
        && is_two_people
        && is_friend
        && saved.guest_number.is_none()
}
