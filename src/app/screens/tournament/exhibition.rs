//! One finished game of a tournament, played out again at a human pace.

use std::time::Duration;

use crate::ai::Judgement;
use crate::app::screens::pace::{Animation, Pace, THINKING};
use crate::arena::tournament::{Pairing, Remarks};
use crate::game::Seat;
use crate::play::{Advice, Match};
use crate::stop::Stop;

/// The first position and the last stay on the screen for this long.
const TIME_AT_EACH_END: Duration = Duration::from_millis(2000);

pub struct Exhibition {
    pub pairing: Pairing,
    pub game: Match,
    remarks: Remarks,
    /// How many of the moves have been shown.
    pub ply: usize,
    /// There is a place for each move.
    judgements: Vec<Option<Judgement<String>>>,
}

impl Exhibition {
    /// The game begins after its given opening.
    pub fn new(pairing: Pairing, game: Match, remarks: Remarks, pace: &mut Pace) -> Self {
        pace.begin(Animation::None, Some(TIME_AT_EACH_END));
        let ply = game.refereeing().map_or(0, |refereeing| refereeing.opening);
        Self { pairing, judgements: vec![None; game.plies()], game, remarks, ply }
    }

    pub fn is_at_end(&self) -> bool {
        self.ply == self.game.plies()
    }

    pub fn show_next_move(&mut self, animation: Animation, pace: &mut Pace) {
        self.ply += 1;
        pace.begin(animation, Some(if self.is_at_end() { TIME_AT_EACH_END } else { THINKING }));
    }

    /// What the player in a seat said with the latest of its moves that have been shown.
    pub fn latest_remarks(&self, seat: Seat) -> &[String] {
        let ply = (0..self.ply).rfind(|&ply| self.game.turn_at(ply) == Some(seat));
        ply.and_then(|ply| self.remarks.get(ply)).map_or(&[], Vec::as_slice)
    }

    /// The move that is on the screen is judged first, and then the next, so that it is ready in time.
    pub fn move_to_judge(&self) -> Option<usize> {
        let mut plies = self.ply.saturating_sub(1)..self.game.plies().min(self.ply + 1);
        plies.find(|&ply| self.judgements[ply].is_none())
    }

    pub fn judge_a_move(&mut self, stop: &Stop) {
        if let Some(ply) = self.move_to_judge() {
            self.judgements[ply] = Advice::on(&mut self.game).judge(ply, stop).ok();
        }
    }

    /// How the first seat stood after each move that has been shown, where that is known.
    pub fn outlook(&self) -> Vec<Option<f32>> {
        let shown = self.judgements[..self.ply].iter();
        shown.map(|judgement| judgement.as_ref()?.standing).collect()
    }

    /// What was wrong with the last move shown, to follow the name of the seat that made it.
    pub fn last_mistake(&self) -> Option<(Seat, &str)> {
        let ply = self.ply.checked_sub(1).filter(|&ply| !self.game.is_given_move(ply))?;
        Some((self.game.turn_at(ply)?, self.judgements[ply].as_ref()?.mistake.as_deref()?))
    }
}
