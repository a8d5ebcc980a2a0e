//! A whole match judged: a remark on each move, and the one move that mattered most.

use super::Match;
use crate::ai::Remark;
use crate::game::{Lineup, Value};
use crate::stop::{Stop, Stoppable};

/// It is filled in by [`Review::advance`], a move at a time.
#[derive(Debug, Default)]
pub struct Review {
    /// One for each move.
    pub remarks: Vec<Option<Remark<String>>>,
    /// How the host stood before the first move, from -1 to 1, where that is known.
    pub opening: Option<f32>,
    /// The mistake that decided the game, as the number of moves before it.
    pub turning_point: Option<usize>,
    /// Present once the review is complete.
    pub summary: Option<String>,
}

impl Review {
    pub fn new(game: &Match) -> Self {
        Self { remarks: vec![None; game.plies()], ..Self::default() }
    }

    pub fn complete(game: &mut Match) -> Stoppable<Self> {
        let mut review = Self::new(game);
        while review.summary.is_none() {
            review.advance(game, &Stop::never())?;
        }
        Ok(review)
    }

    /// Judges one more move, or sums up. It works from the end, so that each search finds the
    /// later ones in the cache.
    pub fn advance(&mut self, game: &mut Match, stop: &Stop) -> Stoppable<()> {
        match self.remarks.iter().rposition(Option::is_none) {
            Some(ply) => self.remarks[ply] = Some(game.remark(ply, stop)?),
            None => {
                self.opening = if game.kind.is_board_game {
                    game.opening_value(stop)?.map(Value::sign)
                } else {
                    Some(0.0)
                };
                self.summary = Some(self.sum_up(game));
            }
        }
        Ok(())
    }

    fn sum_up(&mut self, game: &Match) -> String {
        let lineup = game.config.lineup();
        let remarks = || self.remarks.iter().flatten().enumerate();
        let is_judged = |ply: usize| lineup == Lineup::Watched || game.is_human_turn_at(ply);
        let mistakes: Vec<_> =
            remarks().filter(|&(ply, remark)| is_judged(ply) && remark.fault.is_some()).collect();
        let won = |ply: usize| {
            let ending = game.status().outcome().zip(game.status_at(ply).turn());
            ending.is_some_and(|(outcome, seat)| outcome.value_for(seat) == Value::Win)
        };
        // In a solved game, the last mistake gave the result away for good. Elsewhere mistakes add
        // up, and the first is the place to begin.
        let is_final = |(ply, remark): &&(usize, &Remark<String>)| {
            remark.better.as_ref().is_some_and(|better| better.odds.is_none()) && !won(*ply)
        };
        if let Some(&(ply, remark)) = mistakes.iter().rfind(is_final).or(mistakes.first()) {
            let sequel =
                if won(ply) && lineup != Lineup::Solo { " The game was won anyway." } else { "" };
            self.turning_point = Some(ply);
            return game.blame(ply, remark.fault.as_deref().unwrap_or_default()) + sequel;
        }
        let summary = if remarks().any(|(_, remark)| remark.standing.is_none()) {
            "No mistake was found, but some positions were too large to prove."
        } else if game.result() == Some(Value::Loss) && self.opening == Some(Value::Loss.sign()) {
            "No move was wrong: this seat was lost from the start."
        } else {
            "No move was wrong."
        };
        summary.to_owned()
    }

    pub fn remark(&self, ply: usize) -> Option<&Remark<String>> {
        self.remarks.get(ply)?.as_ref()
    }

    /// The move that should have been made after `ply` others, as a sentence.
    pub fn better(&self, ply: usize) -> Option<String> {
        let better = self.remark(ply)?.better.as_ref()?;
        Some(format!("Better was {}: {}.", better.mv, better.why))
    }
}
