//! A contestant for the length of one batch of games, with a process of its own.

use crate::ai::BoardGame;
use crate::arena::contestant::Contestant;
use crate::arena::jobs::Cores;
use crate::arena::participant::{ComputerState, Participant};
use crate::bot::{Fault, NoMove};
use crate::game::{Player, Settings};
use crate::stop::Stop;

/// After this many faults and no answer, a bot is not started again. Its last fault stands for the rest.
const MOST_FAULTS_BEFORE_AN_ANSWER: u32 = 10;

pub struct Seated<'a> {
    participant: Participant<'a>,
    /// The game's settings, with any that tune the computer in this seat.
    pub settings: Settings,
    faults: u32,
    last_fault: Option<Fault>,
}

impl<'a> Seated<'a> {
    pub fn new(contestant: &Contestant, settings: &Settings, cores: &'a Cores) -> Self {
        let player = match contestant.bot() {
            Some(bot) => Player::Bot(bot.with_own_process()),
            None => contestant.player.clone(),
        };
        Self {
            participant: Participant::new(player, cores),
            settings: settings.clone().with(&contestant.changes),
            faults: 0,
            last_fault: None,
        }
    }

    pub fn player(&self) -> &Player {
        &self.participant.player
    }

    pub fn ask<G: BoardGame>(
        &mut self,
        view: &G::View,
        state: &mut ComputerState<G>,
        stop: &Stop,
    ) -> Result<G::Move, NoMove> {
        if let Some(fault) = &self.last_fault
            && self.faults >= MOST_FAULTS_BEFORE_AN_ANSWER
            && !self.participant.has_answered()
        {
            return Err(fault.clone().into());
        }
        let answer = self.participant.ask(view, state, stop);
        if let Err(NoMove::Fault(fault)) = &answer {
            self.faults += 1;
            self.last_fault = Some(fault.clone());
        }
        Ok(answer?.mv)
    }
}
