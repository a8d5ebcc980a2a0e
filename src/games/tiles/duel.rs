//! The expected lead in a duel between perfect memories, when a turn must begin with a new tile.

use std::collections::HashMap;

/// Two leads that differ by less than this are equal, but for rounding.
const TOLERANCE: f64 = 1e-9;

/// A table on which no pair is known. Only these two numbers matter to its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub pairs: usize,
    /// How many tiles have been seen while their twins have not.
    pub singles: usize,
}

impl Situation {
    fn unseen(self) -> usize {
        2 * self.pairs - self.singles
    }

    fn with_one_more_single(self) -> Self {
        Self { singles: self.singles + 1, ..self }
    }
}

/// Works out and remembers the lead of each situation.
#[derive(Debug, Default)]
pub struct Leads(HashMap<Situation, f64>);

impl Leads {
    /// The lead, in pairs, that the player about to start a turn can expect from the rest of the
    /// game.
    fn lead(&mut self, situation: Situation) -> f64 {
        let Situation { pairs, singles } = situation;
        // With every face seen once, each new tile makes a pair.
        if singles >= pairs {
            return pairs as f64;
        }
        if let Some(&lead) = self.0.get(&situation) {
            return lead;
        }

        // The first tile is either the twin of a single, or a new single.
        let match_chance = singles as f64 / situation.unseen() as f64;
        let if_matched = if singles > 0 { self.after_pair(situation) } else { 0.0 };
        let if_unmatched = self.after_best_second(situation.with_one_more_single());

        let lead = match_chance * if_matched + (1.0 - match_chance) * if_unmatched;
        self.0.insert(situation, lead);
        lead
    }

    /// Whether to turn a known tile second, and so show the opponent nothing more. Here and below,
    /// the first tile of the turn counts among the singles.
    pub fn prefers_known_tile(&mut self, situation: Situation) -> bool {
        let has_other_known_tile = situation.singles >= 2;
        has_other_known_tile
            && self.after_known_second(situation) > self.after_new_second(situation) + TOLERANCE
    }

    fn after_best_second(&mut self, situation: Situation) -> f64 {
        if self.prefers_known_tile(situation) {
            self.after_known_second(situation)
        } else {
            self.after_new_second(situation)
        }
    }

    /// The lead after turning a known tile second, which passes the table on as it is.
    fn after_known_second(&mut self, situation: Situation) -> f64 {
        -self.lead(situation)
    }

    /// The lead after turning a new tile second: the average over the unseen tiles.
    fn after_new_second(&mut self, situation: Situation) -> f64 {
        // One unseen tile makes the pair, and one for each other single hands the opponent a pair.
        let other_singles = situation.singles as f64 - 1.0;
        let from_pairs = (1.0 - other_singles) * self.after_pair(situation);

        // Each of the rest shows a new face, and the turn passes.
        let new_faces = situation.unseen() - situation.singles;
        let opponents_lead =
            if new_faces > 0 { self.lead(situation.with_one_more_single()) } else { 0.0 };

        (from_pairs - new_faces as f64 * opponents_lead) / situation.unseen() as f64
    }

    /// The lead of whoever takes the pair of one of the singles.
    fn after_pair(&mut self, Situation { pairs, singles }: Situation) -> f64 {
        1.0 + self.lead(Situation { pairs: pairs - 1, singles: singles - 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_two_pairs_the_opener_trails_by_two_thirds_of_a_pair() {
        // One time in three the opener takes both pairs; otherwise the opponent does.
        let lead = Leads::default().lead(Situation { pairs: 2, singles: 0 });
        assert!((lead + 2.0 / 3.0).abs() < 1e-12);
    }
}
