//! Plays a tournament's games in the background, and shows them to whoever is watching.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::game::{GameRecord, Pairing, Remarks};
use super::plan::Plan;
use super::referee::{PlayedGame, Side};
use super::seated::Seated;
use super::showcase::Showcase;
use super::timeouts::Timeouts;
use crate::arena::jobs::{Background, Cores, Jobs};
use crate::error::{Error, Result};
use crate::game::{Outcome, Seat};
use crate::stop::Stop;

/// A function that stores a game as soon as it has ended.
pub type Keep = Box<dyn Fn(&GameRecord) -> Result<()> + Send + Sync>;

/// A tournament, as the jobs and the watcher share it.
pub struct Running {
    pub plan: Arc<Plan>,
    /// How many games there are when all have been played, counting those of earlier runs.
    pub all_games: usize,
    jobs: Jobs,
    keep: Keep,
    timeouts: Timeouts,
    is_cancelled: AtomicBool,
    so_far: Mutex<SoFar>,
}

#[derive(Default)]
struct SoFar {
    unplayed: Vec<Vec<Pairing>>,
    /// The games in the order in which they ended.
    games: Vec<Arc<GameRecord>>,
    showcase: Showcase,
    worker: Option<Background>,
    error: Option<Error>,
}

impl Running {
    /// Nothing is played before [`Running::start`].
    pub fn new(plan: Arc<Plan>, earlier: Vec<GameRecord>, jobs: Jobs, keep: Keep) -> Arc<Self> {
        let played: HashSet<Pairing> = earlier.iter().map(|game| game.pairing).collect();
        let mut unplayed = plan.batches.clone();
        for batch in &mut unplayed {
            batch.retain(|pairing| !played.contains(pairing));
        }
        unplayed.retain(|batch| !batch.is_empty());
        let timeouts = Timeouts::new(&unplayed);
        for game in &earlier {
            timeouts.note(game);
        }

        Arc::new(Self {
            plan,
            all_games: earlier.len() + unplayed.iter().map(Vec::len).sum::<usize>(),
            jobs,
            keep,
            timeouts,
            is_cancelled: AtomicBool::new(false),
            so_far: Mutex::new(SoFar {
                unplayed,
                games: earlier.into_iter().map(Arc::new).collect(),
                ..SoFar::default()
            }),
        })
    }

    pub fn start(self: &Arc<Self>) -> Result<()> {
        let mut so_far = self.so_far();
        let batches = std::mem::take(&mut so_far.unplayed);
        let running = Arc::clone(self);
        so_far.worker = Some(Background::start(move || running.play_all(batches))?);
        Ok(())
    }

    /// Whether no more games will come: all have been played, or an error has ended the tournament.
    pub fn is_over(&self) -> bool {
        self.so_far().worker.as_ref().is_none_or(Background::is_finished)
    }

    /// What has ended the tournament early, if anything has.
    pub fn error_message(&self) -> Option<String> {
        self.so_far().error.as_ref().map(ToString::to_string)
    }

    pub fn games_played(&self) -> usize {
        self.so_far().games.len()
    }

    /// The games so far, in the order in which they ended.
    pub fn games(&self) -> Vec<Arc<GameRecord>> {
        self.so_far().games.clone()
    }

    /// Takes the least dull of the games that have kept their remarks.
    pub fn take_game_to_show<Dullness: Ord>(
        &self,
        dullness: impl Fn(&GameRecord) -> Dullness,
    ) -> Option<(Arc<GameRecord>, Remarks)> {
        self.so_far().showcase.take_least_dull(dullness)
    }

    /// Gives up the games that are under way, and waits for the jobs to end. Returns the error that
    /// ended the tournament early, if one did.
    pub fn finish(&self) -> Result<()> {
        self.is_cancelled.store(true, Ordering::Relaxed);
        let worker = self.so_far().worker.take();
        if let Some(worker) = worker {
            worker.wait();
        }
        self.so_far().error.take().map_or(Ok(()), Err)
    }

    fn so_far(&self) -> MutexGuard<'_, SoFar> {
        self.so_far.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the jobs do.
impl Running {
    fn play_all(&self, batches: Vec<Vec<Pairing>>) {
        let work = |batch: Vec<Pairing>, _: &mut (), cores: &Cores| {
            if let Err(error) = self.play_batch(&batch, cores) {
                self.fail(error);
            }
            Ok(())
        };
        let played = self.jobs.run(batches, work, Ok);
        if let Err(error) = played.and_then(|()| self.forfeit_games_played_too_soon()) {
            self.fail(error);
        }
    }

    fn fail(&self, error: Error) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        self.so_far().error.get_or_insert(error);
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// Each batch starts its bots afresh, so what a bot remembers does not depend on the number of jobs.
    fn play_batch(&self, batch: &[Pairing], cores: &Cores) -> Result<()> {
        let mut seated = HashMap::new();
        for contestant in batch.iter().flat_map(|pairing| pairing.seats) {
            seated.entry(contestant).or_insert_with(|| {
                Seated::new(&self.plan.contestants[contestant], &self.plan.settings, cores)
            });
        }
        for &pairing in batch {
            let players = seated.get_disjoint_mut(pairing.seats.each_ref());
            let players = players.map(|player| player.expect("the whole batch is seated"));
            let played = self.play(pairing, players);
            // The Ctrl-C that cancels a tournament can reach a bot too, and is no fault of the bot's.
            if self.is_cancelled() {
                break;
            }
            let (game, remarks) = played?;
            self.record(game, remarks)?;
        }
        Ok(())
    }

    fn play(&self, pairing: Pairing, players: [&mut Seated; 2]) -> Result<(GameRecord, Remarks)> {
        // A bot can use up its timeouts in another job's game, while this one is waiting for it.
        let should_stop = || self.is_cancelled() || self.timeouts.forfeit(pairing).is_some();
        let [first, second] = players;
        let sides = [
            Side { player: first, chance: self.plan.chance(pairing, Seat::First) },
            Side { player: second, chance: self.plan.chance(pairing, Seat::Second) },
        ];
        let played = self.plan.referee.play(
            self.plan.opening(pairing.round),
            sides,
            &Stop::when(&should_stop),
        );
        if let Some(forfeited) = self.forfeited_for_timeouts(pairing) {
            return Ok((forfeited, Remarks::new()));
        }
        let PlayedGame { moves, remarks, outcome, forfeit } = played?;
        Ok((GameRecord { pairing, moves: moves.join(" "), outcome, forfeit }, remarks))
    }

    fn forfeited_for_timeouts(&self, pairing: Pairing) -> Option<GameRecord> {
        let forfeit = self.timeouts.forfeit(pairing)?;
        let moves = self.plan.opening(pairing.round).join(" ");
        Some(GameRecord {
            pairing,
            moves,
            outcome: Outcome::Won(forfeit.seat.other()),
            forfeit: Some(forfeit),
        })
    }

    fn record(&self, game: GameRecord, remarks: Remarks) -> Result<()> {
        self.timeouts.note(&game);
        let kept = (self.keep)(&game);
        let game = Arc::new(game);
        let mut so_far = self.so_far();
        so_far.showcase.offer(&game, remarks, self.plan.options.rounds);
        so_far.games.push(game);
        kept
    }

    /// A job may have played a game before another job's earlier games put one of its players out.
    fn forfeit_games_played_too_soon(&self) -> Result<()> {
        for (index, game) in self.games().into_iter().enumerate() {
            if let Some(forfeited) = self.forfeited_for_timeouts(game.pairing)
                && forfeited != *game
            {
                (self.keep)(&forfeited)?;
                self.so_far().games[index] = Arc::new(forfeited);
            }
        }
        Ok(())
    }
}
