//! The player that is being graded. A bot that goes wrong is started again, a few times.

use std::time::{Duration, Instant};

use super::question::Reply;
use crate::ai::{BoardGame, board_game_move};
use crate::arena::jobs::Cores;
use crate::bot::{Fault, FaultKind, MoveRequest, NoMove};
use crate::game::{Chance, Player};
use crate::stop::Stop;

const MOST_RESTARTS: usize = 10;
/// Each timeout costs the whole time limit, so fewer of them are allowed.
const MOST_TIMEOUTS: usize = 3;
/// A bot that has yet to give one legal answer is given up after this many faults, or one timeout.
const MOST_FAULTS_BEFORE_AN_ANSWER: usize = 5;

/// What the computer needs to choose a move. A bot has no use for it.
pub struct ComputerState<G: BoardGame> {
    pub chance: Chance,
    pub cache: G::Cache,
}

impl<G: BoardGame> ComputerState<G> {
    pub fn new(chance: Chance) -> Self {
        Self { chance, cache: G::Cache::default() }
    }

    pub fn ask(&mut self, player: &Player, view: &G::View) -> Result<G::Move, NoMove> {
        board_game_move::<G>(player, view, &mut self.chance, &mut self.cache, &Stop::never())
    }
}

/// Why the candidate has given no move.
#[derive(Clone, Copy, Debug)]
pub enum NoReply {
    Fault(FaultKind),
    /// It has had too many faults, and was not asked.
    GivenUp,
}

pub struct Candidate<'a> {
    player: &'a Player,
    pub cores: &'a Cores,
    /// Every fault so far, the earliest first.
    pub faults: Vec<Fault>,
    pub restarts: usize,
    timeouts: usize,
    /// The first request that the bot answered. After a restart it is sent again, so that the extra
    /// time for starting goes to no real question.
    warm_up: Option<MoveRequest>,
    /// The time that the timed moves took, and how many they were.
    pub time_taken: Duration,
    timed_moves: u32,
}

impl<'a> Candidate<'a> {
    pub fn new(player: &'a Player, cores: &'a Cores) -> Self {
        Self {
            player,
            cores,
            faults: Vec::new(),
            restarts: 0,
            timeouts: 0,
            warm_up: None,
            time_taken: Duration::ZERO,
            timed_moves: 0,
        }
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.player, Player::Bot(_))
    }

    pub fn is_given_up(&self) -> bool {
        let cannot_start = self.faults.last().is_some_and(|fault| fault.kind == FaultKind::Start);
        let is_hopeless = self.warm_up.is_none()
            && (self.timeouts > 0 || self.faults.len() >= MOST_FAULTS_BEFORE_AN_ANSWER);
        cannot_start
            || is_hopeless
            || self.timeouts >= MOST_TIMEOUTS
            || self.restarts > MOST_RESTARTS
    }

    pub fn ask<G: BoardGame>(
        &mut self,
        view: &G::View,
        state: &mut ComputerState<G>,
    ) -> Result<Reply<G>, NoReply> {
        if self.is_given_up() {
            return Err(NoReply::GivenUp);
        }
        let mut answer = self.cores.beside_others(|| self.ask_once(view, state));
        let was_slow =
            matches!(&answer, Err(NoMove::Fault(fault)) if fault.kind == FaultKind::Slow);
        if was_slow && self.cores.is_shared() {
            answer = self.cores.alone(|| self.ask_once(view, state));
        }

        match answer {
            Ok((mv, time)) => {
                self.warm_up.get_or_insert_with(|| G::request(view));
                if let Some(time) = time {
                    self.time_taken += time;
                    self.timed_moves += 1;
                }
                Ok(Reply { mv, remarks: self.player.take_remarks() })
            }
            Err(NoMove::Fault(fault)) => Err(self.note(fault)),
            Err(NoMove::Stopped(_)) => Err(NoReply::GivenUp),
        }
    }

    /// Returns the move, and the time that it took if that is known.
    fn ask_once<G: BoardGame>(
        &self,
        view: &G::View,
        state: &mut ComputerState<G>,
    ) -> Result<(G::Move, Option<Duration>), NoMove> {
        let Player::Bot(bot) = self.player else {
            let start = Instant::now();
            return Ok((state.ask(self.player, view)?, Some(start.elapsed())));
        };
        if let Some(request) = &self.warm_up
            && !bot.is_running()
        {
            _ = bot.ask(request, &Stop::never());
        }
        Ok((state.ask(self.player, view)?, bot.last_move_time()))
    }

    fn note(&mut self, fault: Fault) -> NoReply {
        let kind = fault.kind;
        if matches!(kind, FaultKind::Slow | FaultKind::Silent) {
            self.timeouts += 1;
        } else if !matches!(self.player, Player::Bot(bot) if bot.is_running()) {
            self.restarts += 1;
        }
        self.faults.push(fault);
        NoReply::Fault(kind)
    }

    /// Ends a bot's process, which can bring one more fault to light.
    pub fn finish(&mut self) {
        if let Player::Bot(bot) = self.player
            && let Err(fault) = bot.end()
        {
            self.faults.push(fault);
        }
    }

    pub fn mean_move_time(&self) -> Option<Duration> {
        self.time_taken.checked_div(self.timed_moves)
    }
}
