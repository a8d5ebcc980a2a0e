//! The solver's answers for a whole small game, against which the learner is measured.

use crate::ai::{BoardGame, MOST_POSITIONS, every_position};
use crate::error::{Result, bail};
use crate::game::Matchboxes;
use crate::prose::with_commas;
use crate::stop::Stop;

pub struct RightMoves {
    /// How many positions have a move to make.
    pub positions: usize,
    /// For each position that has a wrong move: its notation, and whether each move keeps its value.
    answers: Vec<(String, Vec<bool>)>,
}

impl RightMoves {
    /// The error says why a game is too large for the learner.
    pub fn of<G: BoardGame>(start: G::View, stop: &Stop) -> Result<Self> {
        let Some(views) = every_position::<G>(start) else {
            bail!(
                "this game is too large for the learner. It has more than {} positions, and the \
                 learner needs a matchbox for each, since it learns nothing from positions that are \
                 merely alike",
                with_commas(MOST_POSITIONS as u64)
            );
        };
        let mut cache = G::Cache::default();
        let mut answers = Vec::new();
        for view in &views {
            stop.check()?;
            let mut value_of = |mv| G::rate_move(view, mv, &mut cache, stop)?.value;
            let moves = G::moves(view);
            let values: Vec<_> = moves.iter().map(&mut value_of).collect();
            let best = values.iter().max();
            let is_right: Vec<bool> = values.iter().map(|value| Some(value) == best).collect();
            if is_right.contains(&false) {
                answers.push((G::notation(view), is_right));
            }
        }
        Ok(stop.unless_stopped(Self { positions: views.len(), answers })?)
    }

    /// How often the learner would draw a right move, from 0 to 1, over all the positions that have a
    /// wrong one.
    pub fn share_picked_by(&self, matchboxes: &Matchboxes) -> f64 {
        if self.answers.is_empty() {
            return 1.0;
        }
        let mut sum_of_shares = 0.0;
        for (position, is_right) in &self.answers {
            let beads = matchboxes.beads(position, is_right.len());
            let right_beads = beads.iter().zip(is_right).filter(|(_, is_right)| **is_right);
            let right_beads: usize = right_beads.map(|(beads, _)| beads).sum();
            sum_of_shares += right_beads as f64 / beads.iter().sum::<usize>() as f64;
        }
        sum_of_shares / self.answers.len() as f64
    }
}
