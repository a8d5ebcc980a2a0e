//! How long the game lasts, if the winner hurries and the loser holds out.

use super::cells::Cells;
use super::discs::Discs;
use super::optimal::by_promise;
use super::score::{DISCS_ON_FULL_BOARD, DRAW, Score, WIN};
use super::solver::Solver;
use crate::game::Value;
use crate::stop::{Stop, Stoppable};

/// A side wins with a disc of its own, so its scores are this far apart.
const ONE_MOVE_SOONER: Score = 2;

impl Solver<'_> {
    /// The exact score. It asks for ever quicker wins, until one is out of reach. That beats a
    /// bisection, since finding a win costs much less than proving that there is none.
    pub fn score(&mut self, discs: &Discs, stop: &Stop) -> Stoppable<Score> {
        match self.value(discs, stop)? {
            Value::Draw => Ok(DRAW),
            Value::Win => {
                let mut score = slowest_win(discs.count + 1);
                while self.reaches(discs, score + ONE_MOVE_SOONER, stop)? {
                    score += ONE_MOVE_SOONER;
                }
                Ok(score)
            }
            Value::Loss => {
                let mut score = -slowest_win(discs.count + 2);
                // No score lies between this one and the loss that comes a move sooner.
                while !self.reaches(discs, score - 1, stop)? {
                    score -= ONE_MOVE_SOONER;
                }
                Ok(score)
            }
        }
    }

    /// The most promising of the moves that keep the position's exact `score`. A game that is over
    /// has none.
    pub fn move_that_keeps(
        &mut self,
        score: Score,
        discs: &Discs,
        stop: &Stop,
    ) -> Stoppable<Option<Cells>> {
        if discs.is_lost() {
            return Ok(None);
        }
        for cell in by_promise(discs) {
            if self.reaches_by(discs, cell, score, stop)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Best play from here to the end of the game.
    pub fn best_play(&mut self, start: &Discs, stop: &Stop) -> Stoppable<Vec<Cells>> {
        let mut discs = *start;
        let mut score = self.score(&discs, stop)?;
        let mut line = Vec::new();
        while let Some(cell) = self.move_that_keeps(score, &discs, stop)? {
            line.push(cell);
            discs = discs.after(cell);
            score = -score;
        }
        Ok(line)
    }
}

/// The lowest score with which the side that plays the board's `disc`th disc can win.
fn slowest_win(disc: i8) -> Score {
    let is_first_player = disc % 2 == 1;
    if is_first_player { WIN + 1 } else { WIN }
}

/// How many more discs are played in a position that has this exact score.
pub fn discs_to_come(discs: &Discs, score: Score) -> usize {
    // A draw lasts as long as the slowest win.
    let last_disc = DISCS_ON_FULL_BOARD + WIN - score.abs().max(WIN);
    (last_disc - discs.count) as usize
}
