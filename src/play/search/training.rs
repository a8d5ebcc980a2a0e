//! The learner in one game: its matchboxes, and how well it has chosen as it learnt.

use super::root::Root;
use crate::ai::engines::RightMoves;
use crate::error::Result;
use crate::game::{Chance, Matchboxes};
use crate::play::Match;
use crate::stop::Stop;

/// A point is added to the chart once the games have grown by this share, so its length grows slowly.
const GROWTH_BETWEEN_POINTS: f64 = 0.02;

pub struct Training {
    pub matchboxes: Matchboxes,
    pub chance: Chance,
    /// How many games it has learnt from.
    pub games: u64,
    /// The percentage of right moves that it would pick, by the games that it had played by then.
    pub chart: Vec<(f64, f64)>,
    right_moves: RightMoves,
}

impl Training {
    /// A board has room for two digits on a move.
    pub const MOST_BEADS_ON_BOARD: usize = 99;

    /// A learner that knows nothing. The error says why the game is too large for it.
    pub fn new(root: &Root, seed: u64, stop: &Stop) -> Result<Self> {
        let mut training = Self {
            right_moves: root.searcher().right_moves(stop)?,
            matchboxes: Matchboxes::default(),
            chance: Chance::new(seed),
            games: 0,
            chart: Vec::new(),
        };
        training.measure();
        Ok(training)
    }

    /// How many positions the game has with a move to make.
    pub fn positions(&self) -> usize {
        self.right_moves.positions
    }

    /// The percentage of right moves at the last measurement.
    pub fn percent_right(&self) -> f64 {
        self.chart.last().map_or(0.0, |&(_, percent)| percent)
    }

    /// Adds a point to the chart.
    pub fn measure(&mut self) {
        let percent = 100.0 * self.right_moves.share_picked_by(&self.matchboxes);
        self.chart.push((self.games as f64, percent));
    }

    /// Plays against itself until it has had `goal` games in all. If it is stopped, it can go on later.
    pub fn train_until(&mut self, goal: u64, root: &Root, stop: &Stop) {
        while self.games < goal && !stop.is_due() {
            root.searcher().train(&mut self.matchboxes, &mut self.chance);
            self.games += 1;
            let measured_at = self.chart.last().map_or(0.0, |&(games, _)| games);
            if self.games == goal || self.games as f64 > measured_at * (1.0 + GROWTH_BETWEEN_POINTS)
            {
                self.measure();
            }
        }
    }

    /// The position at the end of a line, with each move's beads on the board. In a full box, those are
    /// given out of a hundred.
    pub fn board_with_beads(&self, root: &Root, line: &[usize]) -> Match {
        let mut beads = self.beads(root, line);
        let total: usize = beads.iter().sum();
        if beads.iter().any(|&count| count > Self::MOST_BEADS_ON_BOARD) {
            for count in &mut beads {
                *count = (100 * *count / total).min(Self::MOST_BEADS_ON_BOARD);
            }
        }
        root.with_weights(line, &beads)
    }

    /// The beads for each move at the end of a line.
    pub fn beads(&self, root: &Root, line: &[usize]) -> Vec<usize> {
        let end = root.line_end(line);
        self.matchboxes.beads(&end.notation, end.moves.len())
    }
}
