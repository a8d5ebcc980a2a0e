//! Matchsticks in sentences.

use super::rules::{Matchsticks, Options, Pile, Take};
use crate::game::Describe;
use crate::prose::{count, joined};

fn last_stick(pile: &Pile) -> &'static str {
    if pile.last_stick_wins { "wins" } else { "loses" }
}

impl Matchsticks {
    fn source_of(&self, take: &Take) -> String {
        if self.full.len() > 1 { format!(" from heap {}", take.heap() + 1) } else { String::new() }
    }
}

impl Describe for Matchsticks {
    fn variant(options: &Options) -> String {
        let pile = &options.pile();
        let sticks = match *pile.heaps {
            [size] => count(size, "stick"),
            _ => format!("heaps {}", joined(pile.heaps.iter(), "-")),
        };
        let take = pile.max_take.map_or("any".to_owned(), |most| format!("up to {most}"));
        format!("{sticks}, take {take}, last {}", last_stick(pile))
    }

    fn rules(options: &Options) -> String {
        let pile = &options.pile();
        let how_many = match pile.max_take {
            Some(1) => "1 stick".to_owned(),
            Some(most) => format!("1 to {most} sticks"),
            None => "as many sticks as you like".to_owned(),
        };
        let source = if pile.heaps.len() > 1 { " from one heap" } else { "" };
        let ending = last_stick(pile);
        format!("In turn, take {how_many}{source}. Whoever takes the last stick {ending}.")
    }

    fn describe(&self) -> String {
        match *self.pile.heaps {
            [size] => format!("{} left.", count(size, "stick")),
            _ => {
                let heap = |(number, size)| format!("Heap {number} has {size}.");
                joined((1..).zip(self.pile.heaps.iter()).map(heap), " ")
            }
        }
    }

    fn prompt(&self) -> String {
        match (self.full.len(), self.pile.most(0)) {
            (1, 1) => "Take 1 stick".to_owned(),
            (1, most) => format!("Take 1 to {most} sticks"),
            _ => "Type heap:count, such as 2:1".to_owned(),
        }
    }

    fn narrate(&self, take: &Take, after: &Self) -> String {
        let taken = format!("took {}{}", take.count, self.source_of(take));
        match after.pile.heaps.total() {
            0 if take.count == 1 => "took the last stick".to_owned(),
            0 => format!("took the last {} sticks", take.count),
            _ if self.full.len() > 1 => taken,
            left => format!("{taken}, leaving {left}"),
        }
    }

    fn label(&self, take: &Take) -> String {
        format!("take {}{}", take.count, self.source_of(take))
    }
}
