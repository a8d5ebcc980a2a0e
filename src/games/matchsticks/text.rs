//! Matchsticks in sentences.

use super::options::Options;
use super::pile::{MaxTake, Take};
use super::rules::Matchsticks;
use crate::game::Describe;
use crate::prose::{count, joined};

impl Matchsticks {
    /// What a take removes: `3`, or `3 from heap 2` in a game of several heaps.
    fn take_in_words(&self, take: &Take) -> String {
        if self.pile.has_several_heaps() {
            format!("{} from heap {}", take.count, take.heap() + 1)
        } else {
            take.count.to_string()
        }
    }
}

impl Describe for Matchsticks {
    fn variant(options: &Options) -> String {
        let sticks = match options.sticks[..] {
            [size] => count(size, "stick"),
            _ => format!("heaps {}", joined(&options.sticks, "-")),
        };
        let how_many = match options.max_take {
            MaxTake::Any => "any".to_owned(),
            MaxTake::UpTo(limit) => format!("up to {limit}"),
        };
        format!("{sticks}, take {how_many}, last {}", options.last_stick)
    }

    fn rules(options: &Options) -> String {
        let how_many = match options.max_take {
            MaxTake::UpTo(1) => "1 stick".to_owned(),
            MaxTake::UpTo(limit) => format!("1 to {limit} sticks"),
            MaxTake::Any => "as many sticks as you like".to_owned(),
        };
        let source = if options.sticks.len() > 1 { " from one heap" } else { "" };
        let ending = options.last_stick;
        format!("In turn, take {how_many}{source}. Whoever takes the last stick {ending}.")
    }

    fn describe(&self) -> String {
        if let [size] = self.pile.heaps[..] {
            return format!("{} left.", count(size, "stick"));
        }

        let mut sentences = Vec::new();
        for (heap, size) in self.pile.heaps.iter().enumerate() {
            sentences.push(format!("Heap {} has {size}.", heap + 1));
        }
        sentences.join(" ")
    }

    fn prompt(&self) -> String {
        if self.pile.has_several_heaps() {
            return "Type heap:count, such as 2:1".to_owned();
        }
        match self.pile.largest_take(0) {
            1 => "Take 1 stick".to_owned(),
            largest => format!("Take 1 to {largest} sticks"),
        }
    }

    fn narrate(&self, take: &Take, after: &Self) -> String {
        let taken = self.take_in_words(take);
        match after.pile.heaps.total() {
            0 if take.count == 1 => "took the last stick".to_owned(),
            0 => format!("took the last {} sticks", take.count),
            _ if self.pile.has_several_heaps() => format!("took {taken}"),
            left => format!("took {taken}, leaving {left}"),
        }
    }

    fn label(&self, take: &Take) -> String {
        format!("take {}", self.take_in_words(take))
    }
}
