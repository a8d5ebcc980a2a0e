//! How a player did in an exam.

use std::time::Duration;

use super::ladder::LadderResults;
use super::mistakes::Mistakes;
use super::own_games::Defence;
use super::patterns::Pattern;
use super::question::{Blunders, Mistake};
use super::score::Score;
use super::sight::Sight;
use crate::arena::tally::Estimate;
use crate::bot::Fault;
use crate::game::Seat;

#[derive(Debug)]
pub struct Grade {
    pub score: Score,
    /// How many positions the counts of mistakes come from, and how many of those were answered.
    pub positions: usize,
    pub answered: usize,
    pub missed_wins: Mistakes,
    pub missed_blocks: Mistakes,
    pub blunders: Mistakes,
    pub beside_random: Blunders,
    pub whole_games: WholeGames,
    pub beaten_by: BeatenBy,
    pub sight: Option<Sight>,
    /// Whether the player was seen to choose two different moves in one position.
    pub uses_chance: bool,
    pub patterns: Vec<Pattern>,
    /// The fault that matters most: the first that is more than slowness, or else the first.
    pub fault: Option<Fault>,
    pub fault_count: usize,
    pub mean_move_time: Option<Duration>,
}

#[derive(Debug)]
pub enum WholeGames {
    /// Every position was asked, so every game could be followed.
    All {
        /// There is one defence for each seat that is not lost from the start.
        defences: Vec<Defence>,
        /// How many times the positions of those games were asked again.
        rounds: usize,
    },
    /// The game is too large for that, so some games were played.
    Ladder(LadderResults),
}

/// For each seat, the moves of the shortest game found that the player loses from a start that was
/// not lost.
#[derive(Debug, Default)]
pub struct BeatenBy {
    pub first: Option<Vec<String>>,
    pub second: Option<Vec<String>>,
}

impl BeatenBy {
    pub fn in_seat(&mut self, seat: Seat) -> &mut Option<Vec<String>> {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }

    /// Each game that the player loses, with the seat that it had.
    pub fn games(&self) -> impl Iterator<Item = (Seat, &[String])> {
        let games = [(Seat::First, &self.first), (Seat::Second, &self.second)];
        games.into_iter().filter_map(|(seat, moves)| Some((seat, moves.as_deref()?)))
    }

    pub fn shortest(&self) -> Option<(Seat, &[String])> {
        self.games().min_by_key(|(_, moves)| moves.len())
    }
}

impl Grade {
    pub fn mistakes(&self, kind: Mistake) -> &Mistakes {
        match kind {
            Mistake::MissedWin => &self.missed_wins,
            Mistake::MissedBlock => &self.missed_blocks,
            Mistake::Blunder => &self.blunders,
        }
    }

    /// Whether the positions are all that there are, rather than a sample.
    pub fn is_exhaustive(&self) -> bool {
        matches!(self.whole_games, WholeGames::All { .. })
    }

    pub fn rating(&self) -> Option<Estimate> {
        match &self.whole_games {
            WholeGames::Ladder(results) => results.rating,
            WholeGames::All { .. } => None,
        }
    }

    /// How often the player could have won at once, and chose a move that only wins later.
    pub fn slow_wins(&self) -> usize {
        self.missed_wins.count - self.missed_wins.harmful
    }
}
