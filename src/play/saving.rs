//! A match as the plain data that storage takes, and back again.

use std::time::Duration;

use jiff::civil::Date;

use super::{GameKind, Match};
use crate::error::{Error, Result, bail};
use crate::game::{
    MatchConfig, NAME, Outcome, Player, Purpose, SavedGame, Seat, Setting, Settings, Value, hide,
    unhide,
};
use crate::prose::quoted;
use crate::storage::{GameResult, HighScore};
use crate::words::ListChoice;

/// A stored clock beyond ten years is cut back, so that it can go on running.
const LONGEST_GAME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

impl Match {
    pub fn saved(&self) -> SavedGame {
        let MatchConfig { id, settings, players, host, seed, purpose, assisted } =
            self.config.clone();
        let entry = |setting: &Setting| (setting.key.to_owned(), settings.text(setting));
        let needs_newest = self.config.has_bot() || purpose == Purpose::Revision;
        SavedGame {
            format: if needs_newest { SavedGame::FORMAT } else { 1 },
            game: self.kind.info.id.to_owned(),
            id,
            players,
            host,
            purpose,
            assisted,
            finished: self.result().is_some(),
            moves: self.history.moves.iter().map(|(played, _)| played.text.clone()).collect(),
            times: self.history.moves.iter().map(|(_, at)| at.as_millis() as u64).collect(),
            clock: self.clock().as_millis() as u64,
            undone: self.history.undone.clone(),
            seed: format!("{seed:x}"),
            deal: hide(&self.deal),
            options: self.kind.info.all_settings().into_iter().map(entry).collect(),
        }
    }

    /// The match as it is shared: it names no file on anyone's machine.
    pub fn exported(&self) -> SavedGame {
        let mut copy = self.clone();
        copy.config.settings = copy.config.settings.without_files(&self.kind.info.all_settings());
        copy.saved()
    }

    /// Replays a save through the rules, so that a damaged one cannot make an illegal position.
    pub(super) fn restore(kind: &'static GameKind, saved: &SavedGame) -> Result<Self> {
        let deal = unhide(&saved.deal).ok_or_else(|| Error::input("the deal cannot be read"))?;
        let mut game = Self::new(kind, config_of(kind, saved)?, deal)?;
        let time = |millis: u64| Duration::from_millis(millis).min(LONGEST_GAME);
        for (ply, text) in saved.moves.iter().chain(saved.undone.iter().rev()).enumerate() {
            game.history.clock = time(saved.times.get(ply).copied().unwrap_or(0));
            game.push(text).map_err(|why| format!("move {}, {}: {why}", ply + 1, quoted(text)))?;
        }
        game.rewind(saved.moves.len());
        game.config.assisted = saved.assisted;
        game.history.clock = time(saved.clock);
        game.touched = true;
        Ok(game)
    }

    /// What the records of the player in a seat are told, once the game is over.
    pub fn game_result(&self, seat: Seat, date: Date) -> Option<GameResult> {
        let (config, result) = (&self.config, self.status().outcome()?.value_for(seat));
        let opponent = match config.player(seat.other()) {
            _ if config.purpose != Purpose::Regular => "daily",
            Some(Player::Computer(difficulty)) => difficulty.name(),
            Some(_) => "friend",
            None => "solo",
        };
        let takes_score = seat == config.host || result == Value::Win;
        let is_lesson =
            matches!(config.purpose, Purpose::Puzzle { level, .. } if self.kind.has_lesson(level));
        Some(GameResult {
            result,
            opponent,
            step: self.step(0).map(|step| step.name).unwrap_or_default(),
            score: self.score(seat).unwrap_or(0),
            measure: self.kind.info.measure,
            high_score: self.high_score(date).filter(|_| takes_score),
            is_lesson,
            struck_off: Vec::new(),
            word_list: self.word_list().unwrap_or_default(),
            words: self.game.words_met(seat),
            date,
        })
    }

    /// The name that the words which this game deals have in the records, if it deals any.
    pub fn word_list(&self) -> Option<String> {
        let is_met = !self.game.words_met(self.config.host).is_empty();
        is_met.then(|| self.config.settings.typed::<ListChoice>().name())
    }

    /// An unassisted win by a person may be a high score.
    fn high_score(&self, date: Date) -> Option<HighScore> {
        let (config, variant) = (&self.config, &self.variant);
        let Some(Outcome::Won(winner)) = self.status().outcome() else { return None };
        let eligible = config.is_human(winner)
            && self.game.is_full_size()
            && !config.assisted
            && config.purpose == Purpose::Regular;
        let (key, against) = match config.player(winner.other()) {
            Some(Player::Computer(level)) => (format!("/{level}"), format!(", v {level}")),
            Some(_) => ("/friend".to_owned(), ", v a friend".to_owned()),
            None => Default::default(),
        };
        Some(HighScore {
            game: self.kind.info.id.to_owned(),
            key: variant.score_key.clone() + &key,
            variant: variant.name.clone() + &against,
            score: self.score(winner).filter(|_| eligible)?,
            millis: self.clock().as_millis() as u64,
            name: config.name(winner),
            date,
        })
    }
}

fn config_of(kind: &GameKind, saved: &SavedGame) -> Result<MatchConfig> {
    let texts = saved.options.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    let config = MatchConfig {
        id: saved.id.clone(),
        settings: kind.complete(&Settings::read(&kind.info.all_settings(), texts)?)?,
        players: saved.players.clone(),
        host: saved.host,
        seed: u64::from_str_radix(&saved.seed, 16)
            .map_err(|_| Error::input("the seed is not a hexadecimal number"))?,
        purpose: saved.purpose,
        assisted: saved.assisted,
    };
    for player in &config.players {
        if let Player::Human(name) | Player::Bot(name) = player {
            NAME.read(name)?;
        }
    }
    let takes_bots = kind.is_board_game && config.purpose == Purpose::Practice;
    if !config.fits(kind.info.seats) || config.has_bot() && !takes_bots {
        bail!("the players do not fit the game");
    }
    Ok(config)
}
