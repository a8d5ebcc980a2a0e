//! Perfect Matchsticks, which needs no search.
//!
//! With takes of 1 to k, any take can be made up to k + 1. So a heap counts only for its
//! *remainder*: what is left over from groups of k + 1. The remainders play as the game of Nim,
//! which is decided by their *nim-sum*, the exclusive or of them all.

use std::cmp::Reverse;

use super::pile::{LastStick, MaxTake, Pile, Take};
use crate::game::Chance;

impl Pile {
    pub(super) fn remainder(&self, size: u32) -> u32 {
        match self.max_take {
            MaxTake::Any => size,
            MaxTake::UpTo(limit) => size % (limit + 1),
        }
    }

    fn remainders(&self) -> impl Iterator<Item = u32> {
        self.heaps.iter().map(|&size| self.remainder(size))
    }

    fn nim_sum(&self) -> u32 {
        self.remainders().fold(0, |sum, remainder| sum ^ remainder)
    }

    /// Whether the last stick loses and no remainder is above 1. Until then, the right play is the
    /// same whether the last stick wins or loses.
    pub(super) fn is_misere_ending(&self) -> bool {
        self.last_stick == LastStick::Loses && self.remainders().all(|remainder| remainder <= 1)
    }

    /// Whether the side to move loses against perfect play.
    pub(super) fn is_lost(&self) -> bool {
        let losing_sum = if self.is_misere_ending() { 1 } else { 0 };
        self.nim_sum() == losing_sum
    }

    /// A winning take brings the nim-sum to 0 or 1, which leaves two to try in each heap.
    pub(super) fn winning_takes(&self) -> impl Iterator<Item = Take> {
        let two_to_try = |heap| [self.take_to_nim_sum(heap, 0), self.take_to_nim_sum(heap, 1)];
        let candidates = (0..self.heaps.len()).flat_map(two_to_try).flatten();
        candidates.filter(|&take| self.after(take).is_lost())
    }

    /// The legal take from `heap` that makes the nim-sum `target`, if there is one.
    fn take_to_nim_sum(&self, heap: usize, target: u32) -> Option<Take> {
        let size = self.heaps[heap];
        let sum_of_the_others = self.nim_sum() ^ self.remainder(size);
        let wanted_remainder = sum_of_the_others ^ target;

        let is_a_possible_remainder = self.remainder(wanted_remainder) == wanted_remainder;
        if !is_a_possible_remainder || wanted_remainder > size {
            return None;
        }

        let count = self.remainder(size - wanted_remainder);
        if count == 0 { None } else { Some(self.take(heap, count)) }
    }

    /// The quickest win, or else the most stubborn defence.
    pub(super) fn perfect_take(&self, chance: &mut Chance) -> Option<Take> {
        match chance.pick_best(self.winning_takes(), |take| take.count) {
            Some(take) => Some(take),
            None => self.stubborn_take(chance),
        }
    }

    /// Takes one stick, to make the game last. It prefers the heap that leaves the fewest winning
    /// replies, and then the largest heap.
    fn stubborn_take(&self, chance: &mut Chance) -> Option<Take> {
        let heaps_with_sticks = (0..self.heaps.len()).filter(|&heap| self.heaps[heap] > 0);
        let single_sticks = heaps_with_sticks.map(|heap| self.take(heap, 1));
        chance.pick_best(single_sticks, |&take| {
            let winning_replies = self.after(take).winning_takes().count();
            (Reverse(winning_replies), self.heaps[take.heap()])
        })
    }

    /// The take that a hint recommends. Its seed is fixed, so that asking again gives the same one.
    pub(super) fn hinted_take(&self) -> Option<Take> {
        self.perfect_take(&mut Chance::new(0))
    }
}
