//! Hands matches to storage: the player's own, and the friend's if they are a player here too.

use super::Session;
use crate::game::{Lineup, SavedGame, Seat, file_name};
use crate::play::Match;
use crate::play::saving::{self, Keeper};
use crate::storage::{Kept, Profile};

impl Session {
    /// Saves an unfinished match, or enters a finished one in the records and the running score. For
    /// a finished match it must therefore be called only once.
    pub fn keep(&mut self, game: &Match) -> Kept {
        let friend = self.friend_to_count_for(game);
        let keeper = Keeper { seat: game.roster().host, opponent_has_records: friend.is_some() };
        let mut achievement = None;
        if let Some(to_keep) = saving::to_keep(game, keeper, || self.storage.today()) {
            self.dealer.store_words(&mut self.storage);
            match self.storage.keep(to_keep) {
                Kept::Stored { achievement: hosts_achievement } => achievement = hosts_achievement,
                overtaken @ Kept::Overtaken { .. } => return overtaken,
            }
        }

        if let Some(number) = friend {
            let friends_achievement = self.count_for_friend(number, game);
            achievement = achievement.or(friends_achievement);
        }
        self.add_to_running_score(game);
        Kept::Stored { achievement }
    }

    /// The friend's player number, if this is a finished regular game between two people, and the
    /// friend has records of their own.
    fn friend_to_count_for(&self, game: &Match) -> Option<u32> {
        let is_shared = game.roster().lineup() == Lineup::TwoPeople && game.purpose().is_regular();
        if !is_shared || game.ending().is_none() {
            return None;
        }
        match game.roster().guest_number {
            Some(number) if number != self.player.number && self.players().is_taken(number) => {
                Some(number)
            }
            // The friend may have become a player since the game began.
            _ => self.number_of_friend(&game.variant().players),
        }
    }

    /// Returns anything that the game achieved for the friend.
    fn count_for_friend(&mut self, number: u32, game: &Match) -> Option<String> {
        let storage = self.storage_of(number);
        let keeper = Keeper { seat: game.roster().host.other(), opponent_has_records: true };
        match storage.keep(saving::to_keep(game, keeper, || storage.today())?) {
            Kept::Stored { achievement } => achievement,
            Kept::Overtaken { .. } => None,
        }
    }

    fn add_to_running_score(&mut self, game: &Match) {
        if let Some(ending) = game.ending()
            && game.purpose().is_in_running_score()
        {
            let key = (game.kind().info.id, game.roster().lineup());
            let result = ending.value_for(game.roster().host);
            self.scores.entry(key).or_default().add(result, game.is_assisted());
        }
    }

    /// Counts the games that an arcade had just finished when it was killed.
    pub(super) fn recover(&mut self) {
        let catalog = self.catalog;
        let player = &self.player;
        let now = self.storage.now;
        self.storage.recover(&|saved| catalog.check(saved), |saved: &SavedGame| {
            let game = catalog.restore(saved).ok()?;
            let seat = seat_of(player, &game);
            let opponent_has_records = seat != saved.host || saved.guest_number.is_some();
            saving::to_keep(&game, Keeper { seat, opponent_has_records }, || now().date())
        });
    }

    /// Why the unfinished game in this file may not be deleted, if there is a reason.
    pub fn refusal_to_delete(&mut self, name: &str) -> Option<&'static str> {
        let game = self.preview(name)?;
        let keeper = Keeper { seat: game.roster().host, opponent_has_records: false };
        let to_keep = saving::to_keep(&game, keeper, || self.storage.today())?;
        // Nothing is dodged by deleting a copy of a save, or a game that has been counted.
        let is_copy = name != file_name(game.kind().info.id, &game.config().id);
        if is_copy || self.storage.is_counted(&to_keep) {
            return None;
        }
        game.purpose().refusal_to_delete(game.is_assisted())
    }
}

/// The seat that a player had in a game which is among their files.
pub(super) fn seat_of(player: &Profile, game: &Match) -> Seat {
    let roster = game.roster();
    let has_players_name = |seat| roster.is_human(seat) && player.is_called(&roster.name(seat));
    let guest = roster.host.other();
    let is_guest = match roster.guest_number {
        Some(number) => number == player.number,
        None => has_players_name(guest) && !has_players_name(roster.host),
    };
    if is_guest { guest } else { roster.host }
}
