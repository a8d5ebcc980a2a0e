//! A tournament's games on the disk, one file for each. `docs/storage.md` describes them.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::purposes::tournament;
use super::{GameKind, saving};
use crate::arena::Contestant;
use crate::arena::tournament::{GameRecord, Pairing, Plan};
use crate::error::{Error, Result};
use crate::files::{Flush, Limit, plain_file_name, read_text, replace};
use crate::game::{Outcome, SavedGame, fingerprint};
use crate::prose::joined;

pub struct ResultsFolder {
    path: PathBuf,
    kind: &'static GameKind,
    plan: Arc<Plan>,
    /// Each contestant's tag changes with its name, its files and its options.
    tags: Vec<u64>,
    /// The game, its rules and the seed, as text.
    conditions: String,
}

/// What a folder holds from earlier runs.
pub struct EarlierGames {
    pub games: Vec<GameRecord>,
    /// How many files are damaged, or have a game of other contestants or conditions.
    pub passed_over: usize,
}

impl ResultsFolder {
    /// The folder must exist.
    pub fn new(path: &Path, kind: &'static GameKind, plan: Arc<Plan>) -> Result<Self> {
        let rules = kind.variant(&plan.settings)?.name;
        let conditions = format!("{} {rules} {}", kind.info.id, plan.options.seed);
        let tags = plan.contestants.iter().map(|each| tag(each, kind, &plan)).collect();
        Ok(Self { path: path.to_owned(), kind, plan, tags, conditions })
    }

    /// A number that changes with everything that bears on a game.
    fn checksum(&self, pairing: Pairing) -> u64 {
        let [first, second] = pairing.seats.map(|contestant| self.tags[contestant]);
        let opening = self.plan.opening(pairing.round).join(" ");
        fingerprint(&format!("{} {first} {second} {opening}", self.conditions))
    }

    /// The id says which game a file has, so that the file can have any name.
    fn id(&self, pairing: Pairing) -> String {
        let [first, second] = pairing.seats.map(|contestant| self.tags[contestant]);
        format!("{first:x}-{second:x}-{}-{:x}", pairing.round, self.checksum(pairing))
    }

    pub fn keep(&self, record: &GameRecord) -> Result<()> {
        let pairing = record.pairing;
        let game = tournament::as_match(self.kind, &self.plan, record)?;
        let saved = SavedGame { id: self.id(pairing), ..saving::export(&game) };
        let [first, second] = [&saved.players[0], &saved.players[1]].map(|player| player.name());
        let stem = plain_file_name(&format!("{first} v {second} {}", pairing.round + 1));
        let path = self.path.join(format!("{stem}.{:08x}.toml", self.checksum(pairing) as u32));
        replace(&path, saved.to_string().as_bytes(), Flush::Later).map_err(|error| {
            let remedy = "Mend that, and the same command goes on.";
            let message = format!("cannot write {}: {error}. {remedy}", path.display());
            Error::System(io::Error::new(error.kind(), message))
        })
    }

    /// The games in the folder that belong to this tournament. No file is changed.
    pub fn earlier_games(&self) -> Result<EarlierGames> {
        let contestants: HashMap<u64, usize> = self.tags.iter().copied().zip(0..).collect();
        let mut games = BTreeMap::new();
        let mut passed_over = 0;
        for entry in fs::read_dir(&self.path)? {
            let path = entry?.path();
            if !path.is_file() || path.extension().is_none_or(|extension| extension != "toml") {
                continue;
            }
            match self.read(&path, &contestants) {
                Some(game) => _ = games.insert(game.pairing, game),
                None => passed_over += 1,
            }
        }
        Ok(EarlierGames { games: games.into_values().collect(), passed_over })
    }

    /// The moves are played through the rules, which decide the result.
    fn read(&self, path: &Path, contestants: &HashMap<u64, usize>) -> Option<GameRecord> {
        let saved = SavedGame::parse(&read_text(path, Limit::GAME).ok()?.body).ok()?;
        let pairing = pairing_in(&saved.id, contestants)?;
        let is_wanted = pairing.round < self.plan.options.rounds && saved.id == self.id(pairing);
        if !is_wanted || !saved.moves.starts_with(self.plan.opening(pairing.round)) {
            return None;
        }
        let variant = self.kind.variant(&self.plan.settings).ok()?;
        let game = saving::restore(self.kind, variant, &saved).ok()?;
        let forfeit = saved.refereeing?.forfeit;
        let outcome = match &forfeit {
            Some(forfeit) => Outcome::Won(forfeit.seat.other()),
            None => game.position().status().outcome()?,
        };
        Some(GameRecord { pairing, moves: saved.moves.join(" "), outcome, forfeit })
    }
}

fn tag(contestant: &Contestant, kind: &GameKind, plan: &Plan) -> u64 {
    let version = match contestant.bot() {
        Some(bot) => bot.version().to_string(),
        // The game's own settings can tune the computer.
        None => {
            let settings = plan.settings.clone().with(&contestant.changes);
            joined(kind.info.settings.iter().map(|setting| settings.text(setting)), " ")
        }
    };
    fingerprint(&format!("{} {version}", contestant.name))
}

fn pairing_in(id: &str, contestants: &HashMap<u64, usize>) -> Option<Pairing> {
    let [first, second, round, _checksum] = id.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let contestant = |tag| contestants.get(&u64::from_str_radix(tag, 16).ok()?).copied();
    let seats = [contestant(first)?, contestant(second)?];
    if seats[0] == seats[1] { None } else { Some(Pairing { seats, round: round.parse().ok()? }) }
}
