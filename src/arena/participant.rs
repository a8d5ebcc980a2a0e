//! A player that is asked for moves while other jobs run, and is never late because of them.

use std::time::{Duration, Instant};

use super::jobs::Cores;
use crate::ai::{BoardGame, board_game_move};
use crate::bot::{FaultKind, MoveRequest, NoMove};
use crate::game::{Chance, Player};
use crate::stop::Stop;

/// A bot that is late more often than this is slow in itself.
const MOST_SECOND_TRIES: u32 = 3;

/// What the computer needs to choose a move. A bot has no use for it.
pub struct ComputerState<G: BoardGame> {
    pub chance: Chance,
    pub cache: G::Cache,
}

impl<G: BoardGame> ComputerState<G> {
    pub fn new(chance: Chance) -> Self {
        Self { chance, cache: G::Cache::default() }
    }

    pub fn ask(&mut self, player: &Player, view: &G::View, stop: &Stop) -> Result<G::Move, NoMove> {
        board_game_move::<G>(player, view, &mut self.chance, &mut self.cache, stop)
    }
}

pub struct Answer<G: BoardGame> {
    pub mv: G::Move,
    /// How long the move took, if that is known.
    pub time: Option<Duration>,
}

pub struct Participant<'a> {
    pub player: Player,
    pub cores: &'a Cores,
    /// The first request that was answered. After a restart a bot is sent it again, so that the extra
    /// time for starting goes to no real move.
    warm_up: Option<MoveRequest>,
    second_tries: u32,
}

impl<'a> Participant<'a> {
    pub fn new(player: Player, cores: &'a Cores) -> Self {
        Self { player, cores, warm_up: None, second_tries: 0 }
    }

    pub fn has_answered(&self) -> bool {
        self.warm_up.is_some()
    }

    /// A bot that is too slow beside the other jobs is asked once more, while they wait. A first answer
    /// is not, since it had extra time already.
    pub fn ask<G: BoardGame>(
        &mut self,
        view: &G::View,
        state: &mut ComputerState<G>,
        stop: &Stop,
    ) -> Result<Answer<G>, NoMove> {
        let mut answer = self.cores.beside_others(|| self.ask_once(view, state, stop));
        let was_slow =
            matches!(&answer, Err(NoMove::Fault(fault)) if fault.kind == FaultKind::Slow);
        if was_slow
            && self.cores.is_shared()
            && self.has_answered()
            && self.second_tries < MOST_SECOND_TRIES
        {
            self.second_tries += 1;
            answer = self.cores.alone(|| self.ask_once(view, state, stop));
        }
        if answer.is_ok() {
            self.warm_up.get_or_insert_with(|| G::request(view));
        }
        answer
    }

    fn ask_once<G: BoardGame>(
        &self,
        view: &G::View,
        state: &mut ComputerState<G>,
        stop: &Stop,
    ) -> Result<Answer<G>, NoMove> {
        let Player::Bot(bot) = &self.player else {
            let start = Instant::now();
            let mv = state.ask(&self.player, view, stop)?;
            return Ok(Answer { mv, time: Some(start.elapsed()) });
        };
        if let Some(request) = &self.warm_up
            && !bot.is_running()
        {
            _ = bot.ask(request, stop);
        }
        let mv = state.ask(&self.player, view, stop)?;
        Ok(Answer { mv, time: bot.last_move_time() })
    }
}
