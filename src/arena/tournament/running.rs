//! Plays a tournament's games in the background, and shows them to whoever is watching.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::game::{GameRecord, Pairing, Remarks, TOO_MANY_TIMEOUTS};
use super::plan::Plan;
use super::referee::{PlayedGame, Side};
use super::seated::Seated;
use crate::arena::jobs::{Background, Cores, Jobs};
use crate::error::{Error, Result};
use crate::game::{Forfeit, Seat};
use crate::stop::Stop;

/// Each timeout costs everyone the whole time limit. After this many, a bot forfeits its other games.
const MOST_TIMEOUTS: u32 = 3;
/// How many games keep their remarks, to be shown.
const GAMES_WITH_REMARKS: usize = 64;

/// A function that stores a game as soon as it has ended.
pub type Keep = Box<dyn Fn(&GameRecord) -> Result<()> + Send + Sync>;

/// A tournament, as the jobs and the watcher share it.
pub struct Running {
    pub plan: Arc<Plan>,
    /// How many games there are when all have been played, counting those of earlier runs.
    pub all_games: usize,
    jobs: Jobs,
    keep: Keep,
    /// How often each contestant has timed out.
    timeouts: Vec<AtomicU32>,
    is_cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    unplayed: Vec<Vec<Pairing>>,
    /// The games in the order in which they ended.
    games: Vec<Arc<GameRecord>>,
    /// Remarks take much room, so only a few games keep theirs.
    with_remarks: Vec<(Arc<GameRecord>, Remarks)>,
    worker: Option<Background>,
    error: Option<Error>,
}

impl Running {
    /// Nothing is played before [`Running::start`].
    pub fn new(plan: Arc<Plan>, earlier: Vec<GameRecord>, jobs: Jobs, keep: Keep) -> Arc<Self> {
        let timeouts: Vec<AtomicU32> = plan.contestants.iter().map(|_| AtomicU32::new(0)).collect();
        for game in &earlier {
            if let Some(Forfeit { seat, is_timeout: true, .. }) = game.forfeit {
                timeouts[game.pairing.contestant(seat)].fetch_add(1, Ordering::Relaxed);
            }
        }
        let played: HashSet<Pairing> = earlier.iter().map(|game| game.pairing).collect();
        let mut unplayed = plan.batches.clone();
        for batch in &mut unplayed {
            batch.retain(|pairing| !played.contains(pairing));
        }
        unplayed.retain(|batch| !batch.is_empty());

        Arc::new(Self {
            plan,
            all_games: earlier.len() + unplayed.iter().map(Vec::len).sum::<usize>(),
            jobs,
            keep,
            timeouts,
            is_cancelled: AtomicBool::new(false),
            progress: Mutex::new(Progress {
                unplayed,
                games: earlier.into_iter().map(Arc::new).collect(),
                ..Progress::default()
            }),
        })
    }

    pub fn start(self: &Arc<Self>) -> Result<()> {
        let mut progress = self.progress();
        let batches = std::mem::take(&mut progress.unplayed);
        let running = Arc::clone(self);
        progress.worker = Some(Background::start(move || running.play_all(batches))?);
        Ok(())
    }

    /// Whether no more games will come: all have been played, or an error has ended the tournament.
    pub fn is_over(&self) -> bool {
        self.progress().worker.as_ref().is_none_or(Background::is_finished)
    }

    /// What has ended the tournament early, if anything has.
    pub fn error_message(&self) -> Option<String> {
        self.progress().error.as_ref().map(ToString::to_string)
    }

    pub fn games_played(&self) -> usize {
        self.progress().games.len()
    }

    /// The games so far, in the order in which they ended.
    pub fn games(&self) -> Vec<Arc<GameRecord>> {
        self.progress().games.clone()
    }

    /// Takes the least dull of the games that have kept their remarks.
    pub fn take_game_to_show<Dullness: Ord>(
        &self,
        dullness: impl Fn(&GameRecord) -> Dullness,
    ) -> Option<(Arc<GameRecord>, Remarks)> {
        let games = &mut self.progress().with_remarks;
        let best = (0..games.len()).min_by_key(|&index| dullness(&games[index].0))?;
        Some(games.remove(best))
    }

    /// Gives up the games that are under way, and waits for the jobs to end. Returns the error that
    /// ended the tournament early, if one did.
    pub fn finish(&self) -> Result<()> {
        self.is_cancelled.store(true, Ordering::Relaxed);
        let worker = self.progress().worker.take();
        if let Some(worker) = worker {
            worker.wait();
        }
        self.progress().error.take().map_or(Ok(()), Err)
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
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
        if let Err(error) = self.jobs.run(batches, work, Ok) {
            self.fail(error);
        }
    }

    fn fail(&self, error: Error) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        self.progress().error.get_or_insert(error);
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
            let mut players = players.map(|player| player.expect("the whole batch is seated"));
            let played = self.play(pairing, &mut players);
            // The Ctrl-C that cancels a tournament can reach a bot too, and is no fault of the bot's.
            if self.is_cancelled() {
                break;
            }
            let PlayedGame { moves, remarks, outcome, forfeit } = played?;
            if let Some(Forfeit { seat, is_timeout: true, .. }) = forfeit {
                self.note_timeout(pairing.contestant(seat), players[seat.index()]);
            }
            self.record(GameRecord { pairing, moves: moves.join(" "), outcome, forfeit }, remarks)?;
        }
        Ok(())
    }

    fn play(&self, pairing: Pairing, players: &mut [&mut Seated; 2]) -> Result<PlayedGame> {
        let opening = self.plan.opening(pairing.round);
        // A bot can use up its timeouts in another job's game, while this one is waiting for it.
        let should_stop = || self.is_cancelled() || self.forfeit_for_timeouts(pairing).is_some();
        let stop = Stop::when(&should_stop);
        let [first, second] = players;
        let sides = [
            Side { player: first, chance: self.plan.chance(pairing, Seat::First) },
            Side { player: second, chance: self.plan.chance(pairing, Seat::Second) },
        ];
        match self.plan.referee.play(opening, sides, &stop) {
            Err(Error::Stopped(stopped)) => {
                let forfeit = self.forfeit_for_timeouts(pairing).ok_or(stopped)?;
                Ok(PlayedGame::forfeited(opening.to_vec(), Remarks::new(), forfeit))
            }
            result => result,
        }
    }

    /// The forfeit of a contestant that has timed out too often, if one of these two has.
    fn forfeit_for_timeouts(&self, pairing: Pairing) -> Option<Forfeit> {
        let is_out = |&seat: &Seat| {
            self.timeouts[pairing.contestant(seat)].load(Ordering::Relaxed) >= MOST_TIMEOUTS
        };
        let seat = Seat::BOTH.into_iter().find(is_out)?;
        Some(Forfeit { seat, reason: TOO_MANY_TIMEOUTS.to_owned(), is_timeout: true })
    }

    fn note_timeout(&self, contestant: usize, player: &Seated) {
        // A first answer has extra time for starting, so to miss that is as bad as all the others.
        let timeouts = if player.has_answered() { 1 } else { MOST_TIMEOUTS };
        self.timeouts[contestant].fetch_add(timeouts, Ordering::Relaxed);
    }

    fn record(&self, game: GameRecord, remarks: Remarks) -> Result<()> {
        let kept = (self.keep)(&game);
        let game = Arc::new(game);
        let mut progress = self.progress();
        // One round of each meeting is enough, and the meetings take turns at which.
        let [first, second] = game.pairing.seats;
        let is_its_turn = game.pairing.round == (first + second) % self.plan.options.rounds;
        if game.forfeit.is_none() && (is_its_turn || progress.with_remarks.is_empty()) {
            if progress.with_remarks.len() == GAMES_WITH_REMARKS {
                progress.with_remarks.remove(0);
            }
            progress.with_remarks.push((Arc::clone(&game), remarks));
        }
        progress.games.push(game);
        kept
    }
}
