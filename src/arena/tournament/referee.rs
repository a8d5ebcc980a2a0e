//! Plays one game of a tournament. This is the only part that knows the game's own types.

use std::marker::PhantomData;

use super::game::Remarks;
use super::seated::Seated;
use crate::ai::BoardGame;
use crate::arena::openings::openings;
use crate::arena::participant::ComputerState;
use crate::bot::NoMove;
use crate::error::{Error, Result};
use crate::game::{Chance, Forfeit, Outcome, Seat, Seating, Settings, Status};
use crate::stop::Stop;

/// A move keeps no more than this many of its last remarks.
const REMARKS_KEPT: usize = 6;

/// One of a game's two players.
pub struct Side<'a, 'cores> {
    pub player: &'a mut Seated<'cores>,
    pub chance: Chance,
}

pub struct PlayedGame {
    pub moves: Vec<String>,
    pub remarks: Remarks,
    pub outcome: Outcome,
    pub forfeit: Option<Forfeit>,
}

pub trait Referee: Sync {
    /// The moves of up to `wanted` different openings, and of at least one.
    fn openings(&self, settings: &Settings, wanted: usize, seed: u64) -> Result<Vec<Vec<String>>>;

    /// Plays a game on from an opening. A fault forfeits it.
    fn play(&self, opening: &[String], sides: [Side; 2], stop: &Stop) -> Result<PlayedGame>;
}

pub struct RefereeOf<G>(pub PhantomData<fn() -> G>);

impl<G: BoardGame> Referee for RefereeOf<G> {
    fn openings(&self, settings: &Settings, wanted: usize, seed: u64) -> Result<Vec<Vec<String>>> {
        let chance = &mut Chance::new(seed);
        let found = openings(&start::<G>(settings)?, wanted, chance, &mut G::Cache::default());
        let as_text = |moves: &[G::Move]| moves.iter().map(ToString::to_string).collect();
        Ok(found.iter().map(|opening| as_text(&opening.moves)).collect())
    }

    fn play(&self, opening: &[String], sides: [Side; 2], stop: &Stop) -> Result<PlayedGame> {
        // Each side has its own copy of the game, since its settings may differ.
        let mut copies =
            [start::<G>(&sides[0].player.settings)?, start::<G>(&sides[1].player.settings)?];
        let mut states = sides.each_ref().map(|side| ComputerState::<G>::new(side.chance.clone()));
        let mut moves = Vec::new();
        let mut remarks = Remarks::new();
        loop {
            stop.check()?;
            let seat = match copies[0].status() {
                Status::Turn(seat) => seat,
                Status::Over(outcome) => {
                    return Ok(PlayedGame { moves, remarks, outcome, forfeit: None });
                }
            };
            let mv = if let Some(text) = opening.get(moves.len()) {
                remarks.push(Vec::new());
                copies[0].read(text).map_err(Error::input)?
            } else {
                let seated = &mut *sides[seat.index()].player;
                let view = copies[seat.index()].view();
                match seated.ask(&view, &mut states[seat.index()], stop) {
                    Ok(mv) => {
                        let mut all = seated.player().take_remarks();
                        remarks.push(all.split_off(all.len().saturating_sub(REMARKS_KEPT)));
                        mv
                    }
                    Err(NoMove::Fault(fault)) => {
                        let reason = fault.in_brief(seated.player().name());
                        let forfeit = Forfeit { seat, reason, is_timeout: fault.kind.is_timeout() };
                        let outcome = Outcome::Won(seat.other());
                        return Ok(PlayedGame { moves, remarks, outcome, forfeit: Some(forfeit) });
                    }
                    Err(NoMove::Stopped(stopped)) => return Err(stopped.into()),
                }
            };
            for copy in &mut copies {
                *copy = copy.play(&mv).map_err(Error::input)?;
            }
            moves.push(mv.to_string());
        }
    }
}

fn start<G: BoardGame>(settings: &Settings) -> Result<G> {
    G::start(&settings.typed(), &G::Deal::default(), Seating::Duel { host: Seat::First })
}
