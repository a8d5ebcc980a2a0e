//! How a contestant did in an exam.

use crate::bot::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A move wins at once, and it made another.
    MissedWin,
    /// No move does, the opponent has exactly one that would, and it did not stop that.
    MissedBlock,
    /// Its move lowered the result with best play.
    Blunder,
}

impl Mistake {
    pub const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::Blunder];
}

/// The simplest position in which one kind of mistake was made.
#[derive(Debug)]
pub struct Example {
    pub position: String,
    pub diagram: String,
    /// Each is a move, and what it does.
    pub played: (String, String),
    pub right: (String, String),
}

#[derive(Debug, Default)]
pub struct Grade {
    pub positions: usize,
    /// Whether those are all the positions that there are, rather than a sample.
    pub is_exhaustive: bool,
    pub answered: usize,
    /// These two are by [`Mistake`].
    pub mistakes: [usize; 3],
    pub examples: [Option<Example>; 3],
    /// The mean and the variance of the blunders of random play, in the same positions.
    pub random_blunders: (f64, f64),
    /// By its seat, the shortest game found that it loses from a start that was not lost.
    pub beaten_by: [Option<Vec<String>>; 2],
    pub fault: Option<Fault>,
}

impl Grade {
    /// Each mark of a good player, and whether it has been earned.
    pub fn verdict(&self) -> [(&'static str, bool); 6] {
        let [missed_wins, missed_blocks, blunders] = self.mistakes;
        let (mean, variance) = self.random_blunders;
        // By three standard deviations, so that a random player all but never passes.
        let beats_chance = blunders == 0 || (blunders as f64) < mean - 3.0 * variance.sqrt();
        let is_unbeaten = self.beaten_by == [None, None];
        let marks = [
            ("legal", true),
            ("takes wins", missed_wins == 0),
            ("blocks", missed_blocks == 0),
            ("better than random", beats_chance),
            ("never loses", is_unbeaten),
            ("perfect", blunders == 0 && is_unbeaten),
        ];
        marks.map(|(mark, is_earned)| (mark, is_earned && self.fault.is_none()))
    }
}
