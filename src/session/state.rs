//! What lasts from the start of the arcade until it is closed.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use jiff::civil::Date;

use super::dealer::Dealer;
use crate::config::Config;
use crate::game::Lineup;
use crate::play::purposes::card::Card;
use crate::play::{Catalog, Match};
use crate::storage::{Counts, Notice, Players, Profile, Records, Save, Storage};
use crate::ui::Glyphs;
use crate::words::{ListCache, ListChoice};

/// `starting.rs` starts its matches, `keeping.rs` stores them, and `players.rs` changes its player.
pub struct Session {
    pub catalog: Catalog,
    pub config: Config,
    /// The person who is playing.
    pub player: Profile,
    /// That player's saves and records.
    pub storage: Storage,
    /// The word lists that have been read.
    pub lists: ListCache,
    /// The seed that the command line gave.
    pub seed: Option<u64>,
    pub(super) data_folder: Option<PathBuf>,
    /// The storage of each other player that this window has used, by number. Writes may wait in it.
    pub(super) other_storages: BTreeMap<u32, Storage>,
    pub(super) dealer: Dealer,
    /// The running score of each game and lineup, from the host's side.
    pub(super) scores: HashMap<(&'static str, Lineup), Counts>,
    /// The notices that come from no one player's storage.
    notices: Vec<Notice>,
}

impl Session {
    /// A session begins with the first player, whose `storage` is the data folder itself.
    pub fn new(catalog: Catalog, config: Config, storage: Storage, seed: Option<u64>) -> Self {
        let data_folder = storage.path();
        let players = Players::new(data_folder.clone(), config.name_in_file());
        let mut session = Self {
            catalog,
            config,
            player: players.first(),
            storage,
            lists: ListCache::default(),
            seed,
            data_folder,
            other_storages: BTreeMap::new(),
            dealer: Dealer::new(seed),
            scores: HashMap::new(),
            notices: players.problems(),
        };
        session.begin_with_player();
        session
    }

    pub fn is_seeded(&self) -> bool {
        self.dealer.is_seeded
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self) -> Vec<Save> {
        let mut saves = self.storage.saves();
        saves.retain(|save| self.catalog.find(&save.game).is_some());
        saves
    }

    /// The running score that a match belongs to, if it belongs to one.
    pub fn running_score(&self, game: &Match) -> Option<Counts> {
        if !game.purpose().is_in_running_score() {
            return None;
        }
        Some(self.score_of(game.kind().info.id, game.roster().lineup()))
    }

    pub(super) fn score_of(&self, game: &'static str, lineup: Lineup) -> Counts {
        self.scores.get(&(game, lineup)).copied().unwrap_or_default()
    }

    /// The words of a list that the player has missed, and not yet got right.
    pub fn missed_words(&mut self, list: &ListChoice) -> Vec<String> {
        self.storage.records().missed.remove(&list.name()).unwrap_or_default()
    }

    /// How many days in a row the player has completed the daily challenge.
    pub fn daily_streak(&self, records: &Records) -> usize {
        records.daily_streak(&(self.storage.now)(), &self.catalog.main_games())
    }

    /// A day's result card, once all its rounds have been played.
    pub fn card(&mut self, date: Date, glyphs: Glyphs) -> Option<String> {
        let records = self.storage.records_around(date);
        let main_games = self.catalog.main_games();
        if !records.daily.is_complete(date, &main_games) {
            return None;
        }
        let card = Card {
            calendar: &records.daily,
            date,
            main_games: &main_games,
            bonus_games: &self.catalog.bonus_games(),
            streak: self.daily_streak(&records),
            is_ascii: self.config.general().ascii || glyphs != Glyphs::Unicode,
        };
        Some(card.text())
    }

    fn storages(&mut self) -> impl Iterator<Item = &mut Storage> {
        std::iter::once(&mut self.storage).chain(self.other_storages.values_mut())
    }

    /// See [`Storage::retry`].
    pub fn retry(&mut self) {
        self.storages().for_each(Storage::retry);
    }

    /// See [`Storage::is_waiting_for_lock`].
    pub fn is_waiting_for_lock(&self) -> bool {
        self.storage.is_waiting_for_lock()
            || self.other_storages.values().any(Storage::is_waiting_for_lock)
    }

    /// See [`Storage::flush`].
    pub fn flush(&mut self) {
        self.storages().for_each(Storage::flush);
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.notices);
        notices.extend(self.storages().flat_map(Storage::take_notices));
        notices
    }

    /// Makes the last try at saving. Returns what the player must still be told, now that play is over.
    pub fn close(mut self) -> Vec<Notice> {
        self.storages().for_each(Storage::close);
        let mut notices = self.take_notices();
        notices.retain(Notice::outlasts_the_arcade);
        notices
    }
}
