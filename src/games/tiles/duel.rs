//! The expected lead in a duel between perfect memories, when a turn must begin with a new tile.

use std::collections::HashMap;

/// A table with no pair known: only the number of pairs and of single tiles seen matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock {
    pub pairs: usize,
    pub singles: usize,
}

impl Stock {
    fn unseen(self) -> usize {
        2 * self.pairs - self.singles
    }
}

/// The lead, in pairs, that the player about to start a turn can expect from the rest of the game.
#[derive(Debug, Default)]
pub struct Leads(HashMap<Stock, f64>);

impl Leads {
    fn lead(&mut self, stock: Stock) -> f64 {
        let Stock { pairs, singles } = stock;
        // With every face seen once, each new tile makes a pair.
        if singles >= pairs {
            return pairs as f64;
        }
        if let Some(&lead) = self.0.get(&stock) {
            return lead;
        }
        let matches = singles as f64 / stock.unseen() as f64;
        let if_matched = if singles > 0 { self.after_pair(stock) } else { 0.0 };
        let turned = Stock { pairs, singles: singles + 1 };
        let if_not = if self.holds_back(turned) {
            -self.lead(turned)
        } else {
            self.after_new_second(turned)
        };
        let lead = matches * if_matched + (1.0 - matches) * if_not;
        self.0.insert(stock, lead);
        lead
    }

    /// The lead of whoever takes the pair of one of the singles.
    fn after_pair(&mut self, Stock { pairs, singles }: Stock) -> f64 {
        1.0 + self.lead(Stock { pairs: pairs - 1, singles: singles - 1 })
    }

    /// The lead after turning a new tile second. The tile that is up counts among the singles.
    fn after_new_second(&mut self, stock: Stock) -> f64 {
        let Stock { pairs, singles } = stock;
        // One unseen tile makes the pair, and one for each other single hands the opponent a pair.
        let pair = (2.0 - singles as f64) * self.after_pair(stock);
        let fresh = (stock.unseen() - singles) as f64;
        let handed_over =
            if fresh > 0.0 { self.lead(Stock { pairs, singles: singles + 1 }) } else { 0.0 };
        (pair - fresh * handed_over) / stock.unseen() as f64
    }

    /// Whether to turn a known tile second, and so show the opponent nothing more.
    pub fn holds_back(&mut self, stock: Stock) -> bool {
        stock.singles >= 2 && -self.lead(stock) > self.after_new_second(stock) + 1e-9
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_two_pairs_the_opener_trails_by_two_thirds_of_a_pair() {
        // One time in three the opener takes both pairs; otherwise the opponent does.
        let lead = Leads::default().lead(Stock { pairs: 2, singles: 0 });
        assert!((lead + 2.0 / 3.0).abs() < 1e-12);
    }
}
