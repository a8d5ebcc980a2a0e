//! One run of the arcade: the settings, the store and the dealer that both front ends share.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::config::Config;
use crate::error::Result;
use crate::game::match_config::{NAME, OPPONENT};
use crate::game::{Chance, Dealer, MatchConfig, Player, Purpose, Settings, Value};
use crate::play::{Catalog, GameKind, Table, daily_id, puzzle_id};
use crate::storage::Storage;

/// The running score of one kind of match, from the host's side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

pub struct Session {
    pub catalog: Catalog,
    pub config: Config,
    pub store: Storage,
    dealer: Dealer,
    /// With a seed, the words dealt in earlier sessions are ignored, so that it always gives the
    /// same game.
    seeded: bool,
    /// The games whose dealt words have been read from the store.
    recalled: BTreeSet<&'static str>,
    /// The game whose dealt words have changed since they were stored.
    unremembered: Option<&'static str>,
    scores: BTreeMap<String, Score>,
}

/// What tells one running score from another.
fn score_key(game: &str, values: &Settings, watched: bool) -> String {
    format!("{game} {} {watched}", values.get(OPPONENT.key))
}

impl Session {
    pub fn new(catalog: Catalog, config: Config, mut store: Storage, seed: Option<u64>) -> Self {
        store.recover(catalog);
        let dealer = Dealer::new(seed.unwrap_or_else(Chance::fresh_seed));
        Self {
            catalog,
            config,
            store,
            dealer,
            seeded: seed.is_some(),
            recalled: BTreeSet::new(),
            unremembered: None,
            scores: BTreeMap::new(),
        }
    }

    /// Seats the players for a regular game.
    pub fn terms(&mut self, cabinet: &dyn GameKind, given: &Settings) -> MatchConfig {
        let values = cabinet.complete(given);
        let score = self
            .scores
            .get(&score_key(cabinet.info().id, &values, false))
            .copied()
            .unwrap_or_default();
        MatchConfig::arrange(
            cabinet.info(),
            values,
            score.won + score.drawn + score.lost,
            &mut self.dealer.chance,
        )
    }

    pub fn start(&mut self, cabinet: &dyn GameKind, terms: MatchConfig) -> Result<Box<dyn Table>> {
        self.deal(cabinet.info().id, |dealer| cabinet.open(terms, dealer))
    }

    /// The next game after `table`, with `changes` to who plays.
    pub fn rematch(
        &mut self,
        table: &dyn Table,
        changes: &[(&str, &str)],
    ) -> Result<Box<dyn Table>> {
        let old = table.terms();
        let mut terms = self.terms(table.cabinet(), &old.values.clone().with(changes));
        if old.humans() == 0 {
            terms = MatchConfig { id: terms.id, seed: terms.seed, ..old.clone() };
        }
        self.deal(table.cabinet().info().id, |dealer| table.rematch(terms, dealer))
    }

    fn deal(
        &mut self,
        game: &'static str,
        deal: impl FnOnce(&mut Dealer) -> Result<Box<dyn Table>>,
    ) -> Result<Box<dyn Table>> {
        if !self.seeded && self.recalled.insert(game) {
            self.dealer.dealt.extend(self.store.dealt(game));
        }
        let before = self.dealer.dealt.clone();
        let table = deal(&mut self.dealer)?;
        self.unremembered = (!self.seeded && self.dealer.dealt != before).then_some(game);
        Ok(table)
    }

    /// The puzzle of a level: the one under way, or a new one.
    pub fn puzzle(&mut self, cabinet: &dyn GameKind, level: u32) -> Result<Box<dyn Table>> {
        let game = cabinet.info().id;
        let saved = self.store.unfinished(game, &puzzle_id(game), self.catalog);
        match saved.filter(
            |table| matches!(table.terms().purpose, Purpose::Puzzle { level: l, .. } if l == level),
        ) {
            Some(table) => Ok(table),
            None => cabinet.puzzle(level, &mut self.dealer.chance),
        }
    }

    /// A round of a day's challenge: the scored try if it is still open, and practice otherwise.
    pub fn daily(&mut self, cabinet: &dyn GameKind, date: Date) -> Result<Box<dyn Table>> {
        let game = cabinet.info().id;
        let today = (self.store.now)().date();
        if !self.store.records().daily.is_open(date, game, today) {
            return cabinet.daily(date);
        }
        if let Some(table) = self.store.unfinished(game, &daily_id(game, date), self.catalog) {
            return Ok(table);
        }
        if date == today {
            self.store.begin_day();
        }
        let mut table = cabinet.daily(date)?;
        let terms = table.terms_mut();
        terms.id = daily_id(game, date);
        if let Purpose::Daily { scored, .. } = &mut terms.purpose {
            *scored = true;
        }
        if !self.config.get(&NAME).is_empty() {
            terms.players[0] = Player::Human(self.config.get(&NAME).to_owned());
        }
        Ok(table)
    }

    /// A day's result card, once all its rounds have been played.
    pub fn card(&mut self, date: Date) -> Option<String> {
        let calendar = self.store.records().daily;
        calendar
            .is_complete(date, self.catalog)
            .then(|| calendar.card(date, &(self.store.now)(), self.catalog))
    }

    /// Stores a game as it stands. Returns any honour that it earned by ending.
    pub fn keep(&mut self, table: &(dyn Table + 'static)) -> Option<String> {
        if let Some(game) = self.unremembered.take() {
            self.store.remember_dealt(game, &self.dealer.dealt);
        }
        self.store.keep(table)
    }

    /// The running score that a game belongs to, if it belongs to one.
    pub fn score(&self, table: &dyn Table) -> Option<Score> {
        Some(self.scores.get(&Self::key_of(table)?).copied().unwrap_or_default())
    }

    pub fn add_to_score(&mut self, table: &(dyn Table + 'static)) {
        if let Some((key, result)) = Self::key_of(table).zip(table.result()) {
            let score = self.scores.entry(key).or_default();
            match result {
                Value::Win => score.won += 1,
                Value::Draw => score.drawn += 1,
                Value::Loss => score.lost += 1,
            }
        }
    }

    fn key_of(table: &dyn Table) -> Option<String> {
        let terms = table.terms();
        let watched = table.terms().humans() == 0;
        (watched || terms.purpose == Purpose::Regular)
            .then(|| score_key(table.cabinet().info().id, &terms.values, watched))
    }
}
