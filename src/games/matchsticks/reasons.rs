//! Says in words why a take wins or loses, and what to look for in a pile.

use super::pile::{LastStick, MaxTake, Pile, Take};
use crate::prose::{count, joined, list};

/// A list of losing counts is cut short after this many.
const MOST_COUNTS_LISTED: usize = 4;

/// The reason for a winning take, given the pile that it leaves.
pub fn why_it_wins(after: &Pile) -> String {
    let sizes: Vec<u32> = after.heaps.non_empty().collect();
    if sizes.is_empty() {
        return "takes the last stick, and wins".to_owned();
    }
    if sizes == [1] {
        return "leaves the last stick to the opponent".to_owned();
    }
    if sizes.iter().all(|&size| size == 1) {
        return why_single_sticks_win(sizes.len(), after.last_stick);
    }

    if let MaxTake::UpTo(limit) = after.max_take {
        if let [size] = sizes[..] {
            return why_one_heap_wins(size, limit);
        }
        if sizes.iter().any(|&size| size > limit) {
            return why_remainders_win(after, limit);
        }
    }

    let left = heaps_left(after);
    if sizes.len() == 2 {
        format!("leaves {left}, so a take from one heap can be answered in the other")
    } else {
        format!("leaves {left}; split into 1s, 2s, 4s and so on, every group has a twin")
    }
}

fn why_single_sticks_win(sticks: usize, last_stick: LastStick) -> String {
    let sticks = count(sticks, "single stick");
    match last_stick {
        LastStick::Wins => format!("leaves {sticks}, so the opponent cannot get the last"),
        LastStick::Loses => format!("leaves {sticks}, so the opponent must take the last"),
    }
}

fn why_one_heap_wins(size: u32, limit: u32) -> String {
    let group = limit + 1;
    let counts = losing_counts(size, limit);
    format!("leaves {size}, and any take can be made up to {group}, so the count runs {counts}")
}

fn why_remainders_win(after: &Pile, limit: u32) -> String {
    let left = heaps_left(after);
    let group = limit + 1;
    let remainders = list(after.heaps.non_empty().map(|size| after.remainder(size)), "and");
    let pattern = if after.is_misere_ending() { "an odd number of ones" } else { "a balance" };
    format!("leaves {left}; without groups of {group} that is {remainders}, {pattern}")
}

/// The reason against a losing take, given the pile that it leaves.
pub fn why_it_loses(after: &Pile) -> String {
    let Some(reply) = after.winning_takes().next() else {
        return "takes the last stick, and loses".to_owned();
    };

    let after_reply = after.after(reply);
    let result = if after_reply.heaps.total() == 0 {
        "and win".to_owned()
    } else {
        format!("to leave {}", heaps_left(&after_reply))
    };
    format!("leaves {}, and the opponent can take {} {result}", heaps_left(after), reply.count)
}

/// Says what to look for, without naming the take.
pub fn nudge(pile: &Pile) -> String {
    if pile.is_lost() {
        nudge_when_lost(pile)
    } else if has_one_heap_left(pile) {
        nudge_to_win_one_heap(pile)
    } else {
        let heap = pile.hinted_take().map_or(0, Take::heap);
        format!("You can win. Look at heap {}.", heap + 1)
    }
}

fn nudge_when_lost(pile: &Pile) -> String {
    let total = pile.heaps.total();
    match pile.max_take {
        MaxTake::UpTo(limit) if has_one_heap_left(pile) && total > 1 => format!(
            "Whoever faces {} loses to perfect play. See what each pair of takes adds up to.",
            losing_counts(total, limit)
        ),
        _ => "Every take loses to perfect play. Take little, and make it last.".to_owned(),
    }
}

fn nudge_to_win_one_heap(pile: &Pile) -> String {
    let goal = match pile.last_stick {
        LastStick::Wins => "none",
        LastStick::Loses => "1",
    };
    match pile.max_take {
        MaxTake::UpTo(limit) if pile.heaps.total() > limit + 1 => format!(
            "You can win. You want to leave {goal} at the end, and any take can be made up to {}.",
            limit + 1
        ),
        _ => format!("You can win at once: you want to leave {goal}."),
    }
}

fn has_one_heap_left(pile: &Pile) -> bool {
    pile.heaps.non_empty().count() == 1
}

/// Lists the heaps that still have sticks: `18`, or `1, 3 and 5`.
fn heaps_left(pile: &Pile) -> String {
    list(pile.heaps.non_empty(), "and")
}

/// Lists the counts that lose for whoever faces them, from `size` down, in a game of one heap.
fn losing_counts(size: u32, limit: u32) -> String {
    let group = limit as usize + 1;
    let counts = (0..=size).rev().step_by(group);
    let listed = joined(counts.clone().take(MOST_COUNTS_LISTED), ", ");
    if counts.count() > MOST_COUNTS_LISTED { format!("{listed} and so on") } else { listed }
}
