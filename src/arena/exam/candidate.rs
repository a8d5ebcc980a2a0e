//! The player that is being graded. A bot that goes wrong is started again, a few times.

use std::time::Duration;

use super::question::Reply;
use crate::ai::BoardGame;
use crate::arena::jobs::Cores;
use crate::arena::participant::{Answer, ComputerState, Participant};
use crate::bot::{Fault, FaultKind, NoMove};
use crate::game::Player;
use crate::stop::Stop;

const MOST_RESTARTS: usize = 10;
/// Each timeout costs the whole time limit, so fewer of them are allowed.
const MOST_TIMEOUTS: usize = 3;
/// A bot that has yet to give one legal answer is given up after this many faults, or one timeout.
const MOST_FAULTS_BEFORE_AN_ANSWER: usize = 5;

/// Why the candidate has given no move.
#[derive(Clone, Copy, Debug)]
pub enum NoReply {
    Fault(FaultKind),
    /// It has had too many faults, and was not asked.
    GivenUp,
}

pub struct Candidate<'a> {
    participant: Participant<'a>,
    /// Every fault so far, the earliest first.
    pub faults: Vec<Fault>,
    pub restarts: usize,
    timeouts: usize,
    /// The time that the timed moves took, and how many they were.
    pub time_taken: Duration,
    timed_moves: u32,
}

impl<'a> Candidate<'a> {
    pub fn new(player: &Player, cores: &'a Cores) -> Self {
        Self {
            participant: Participant::new(player.clone(), cores),
            faults: Vec::new(),
            restarts: 0,
            timeouts: 0,
            time_taken: Duration::ZERO,
            timed_moves: 0,
        }
    }

    pub fn cores(&self) -> &'a Cores {
        self.participant.cores
    }

    /// Whether the player is a bot or an engine, either of which can run out of time.
    pub fn is_timed(&self) -> bool {
        matches!(self.participant.player, Player::Bot(_) | Player::Engine(_))
    }

    pub fn is_given_up(&self) -> bool {
        let cannot_start = self.faults.last().is_some_and(|fault| fault.kind == FaultKind::Start);
        let is_hopeless = !self.participant.has_answered()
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
        match self.participant.ask(view, state, &Stop::never()) {
            Ok(Answer { mv, time }) => {
                if let Some(time) = time {
                    self.time_taken += time;
                    self.timed_moves += 1;
                }
                Ok(Reply { mv, remarks: self.participant.player.take_remarks() })
            }
            Err(NoMove::Fault(fault)) => Err(self.note(fault)),
            Err(NoMove::Stopped(_)) => Err(NoReply::GivenUp),
        }
    }

    fn note(&mut self, fault: Fault) -> NoReply {
        let kind = fault.kind;
        if kind.is_timeout() {
            self.timeouts += 1;
        } else if !matches!(&self.participant.player, Player::Bot(bot) if bot.is_running()) {
            self.restarts += 1;
        }
        self.faults.push(fault);
        NoReply::Fault(kind)
    }

    /// Ends a bot's process, which can bring one more fault to light.
    pub fn finish(&mut self) {
        if let Player::Bot(bot) = &self.participant.player
            && let Err(fault) = bot.end()
        {
            self.faults.push(fault);
        }
    }

    pub fn mean_move_time(&self) -> Option<Duration> {
        self.time_taken.checked_div(self.timed_moves)
    }
}
