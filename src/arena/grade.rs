//! How a player did in an exam.

use crate::bot::Fault;
use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A move wins at once, and the player made another.
    MissedWin,
    /// No move wins at once, the opponent has exactly one that would, and the player did not stop it.
    MissedBlock,
    /// The player's move lowered the result with best play.
    Blunder,
}

impl Mistake {
    pub const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::Blunder];

    pub fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed win",
            Self::MissedBlock => "missed block",
            Self::Blunder => "blunder",
        }
    }
}

/// The mistakes of one kind that a player made.
#[derive(Debug, Default)]
pub struct Mistakes {
    pub count: usize,
    pub simplest: Option<Example>,
}

/// A position in which a mistake was made.
#[derive(Debug)]
pub struct Example {
    pub position: String,
    pub diagram: String,
    pub played: ExplainedMove,
    pub right: ExplainedMove,
}

#[derive(Debug)]
pub struct ExplainedMove {
    pub mv: String,
    /// What the move does: `completes the top row`.
    pub why: String,
}

/// For each seat, the moves of the shortest game found that the player loses from a start that was
/// not lost.
#[derive(Debug, Default)]
pub struct BeatenBy {
    pub first: Option<Vec<String>>,
    pub second: Option<Vec<String>>,
}

impl BeatenBy {
    /// Each game that the player loses, with the seat that it had.
    pub fn games(&self) -> impl Iterator<Item = (Seat, &[String])> {
        let games = [(Seat::First, &self.first), (Seat::Second, &self.second)];
        games.into_iter().filter_map(|(seat, moves)| Some((seat, moves.as_deref()?)))
    }

    pub fn shortest(&self) -> Option<(Seat, &[String])> {
        self.games().min_by_key(|(_, moves)| moves.len())
    }
}

/// What a good player earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Legal,
    TakesWins,
    Blocks,
    BetterThanRandom,
    NeverLoses,
    Perfect,
}

impl Mark {
    pub const ALL: [Self; 6] = [
        Self::Legal,
        Self::TakesWins,
        Self::Blocks,
        Self::BetterThanRandom,
        Self::NeverLoses,
        Self::Perfect,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::TakesWins => "takes wins",
            Self::Blocks => "blocks",
            Self::BetterThanRandom => "better than random",
            Self::NeverLoses => "never loses",
            Self::Perfect => "perfect",
        }
    }
}

#[derive(Debug, Default)]
pub struct Grade {
    pub positions: usize,
    /// Whether those are all the positions that there are, rather than a sample.
    pub is_exhaustive: bool,
    pub answered: usize,
    pub missed_wins: Mistakes,
    pub missed_blocks: Mistakes,
    pub blunders: Mistakes,
    /// How many blunders random play makes in the same positions, on average.
    pub random_blunders: f64,
    pub random_blunders_variance: f64,
    pub beaten_by: BeatenBy,
    pub fault: Option<Fault>,
}

impl Grade {
    pub fn mistakes(&self, kind: Mistake) -> &Mistakes {
        match kind {
            Mistake::MissedWin => &self.missed_wins,
            Mistake::MissedBlock => &self.missed_blocks,
            Mistake::Blunder => &self.blunders,
        }
    }

    pub fn has_earned(&self, mark: Mark) -> bool {
        if self.fault.is_some() {
            return false;
        }
        let is_unbeaten = self.beaten_by.shortest().is_none();
        match mark {
            Mark::Legal => true,
            Mark::TakesWins => self.missed_wins.count == 0,
            Mark::Blocks => self.missed_blocks.count == 0,
            Mark::BetterThanRandom => {
                // The bar is three standard deviations, so that a random player all but never passes.
                let bar = self.random_blunders - 3.0 * self.random_blunders_variance.sqrt();
                self.blunders.count == 0 || (self.blunders.count as f64) < bar
            }
            Mark::NeverLoses => is_unbeaten,
            Mark::Perfect => is_unbeaten && self.blunders.count == 0,
        }
    }
}
