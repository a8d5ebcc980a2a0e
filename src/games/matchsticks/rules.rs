//! The rules of Matchsticks.

use super::options::{Options, SETTINGS};
use super::pile::{Heaps, LastStick, MaxTake, Pile, Take};
use crate::error::{Result, bail};
use crate::game::{
    Better, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Status,
};
use crate::prose::{count, joined, quoted};

#[derive(Clone, Debug)]
pub struct Matchsticks {
    pub(super) pile: Pile,
    pub(super) starting_heaps: Heaps,
    plies: u32,
}

/// Reads `heap:count` or `heap count`, with heaps counted from 1. With one heap, a count is enough.
fn parse_take(pile: &Pile, text: &str) -> Option<Take> {
    match text.split_once([':', ' ']) {
        Some((heap, count)) => {
            let heap_number: usize = heap.trim().parse().ok()?;
            let count = count.trim().parse().ok()?;
            Some(pile.take(heap_number.checked_sub(1)?, count))
        }
        None if pile.has_several_heaps() => None,
        None => Some(pile.take(0, text.parse().ok()?)),
    }
}

fn check_take(pile: &Pile, take: Take) -> Result<(), MoveError> {
    let Some(&left) = pile.heaps.get(take.heap()) else {
        bail!("The table has only {}.", count(pile.heaps.len(), "heap"));
    };
    if left == 0 {
        bail!("That heap is empty. Choose another.");
    }
    if take.count == 0 {
        bail!("You must take at least 1 stick.");
    }

    // A take may be over both the limit and the heap's size. The message names the smaller.
    if let MaxTake::UpTo(limit) = pile.max_take
        && take.count > limit
        && limit <= left
    {
        bail!("You can take at most {} at a time.", count(limit, "stick"));
    }
    if take.count > left {
        bail!("You cannot take {}: only {} left.", take.count, count(left, "stick"));
    }
    Ok(())
}

impl Game for Matchsticks {
    const INFO: Info = Info {
        id: "matchsticks",
        title: "Matchsticks",
        blurb: "Take a few sticks, but never the last.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: SETTINGS,
        presets: &[
            Preset {
                name: "Classic 21",
                values: &[("sticks", "21"), ("max_take", "4"), ("last_stick", "loses")],
            },
            Preset {
                name: "Nim 1-3-5-7",
                values: &[("sticks", "1,3,5,7"), ("max_take", "any"), ("last_stick", "loses")],
            },
        ],
    };

    type Options = Options;
    type Deal = ();
    type Move = Take;
    type View = Pile;

    fn score_key(options: &Options) -> String {
        let sticks = joined(&options.sticks, "-");
        format!("{sticks}/{}/{}", options.max_take, options.last_stick)
    }

    fn start(options: &Options, (): &(), _: Seating) -> Result<Self> {
        let pile = options.pile();
        Ok(Self { pile, starting_heaps: pile.heaps, plies: 0 })
    }

    fn status(&self) -> Status {
        let to_move = Seat::after(self.plies);
        if self.pile.heaps.total() > 0 {
            return Status::Turn(to_move);
        }

        let winner = match self.pile.last_stick {
            LastStick::Wins => to_move.other(),
            LastStick::Loses => to_move,
        };
        Status::Over(Outcome::Won(winner))
    }

    fn view(&self) -> Pile {
        self.pile
    }

    fn read(&self, text: &str) -> Result<Take, MoveError> {
        let text = text.trim();
        let Some(take) = parse_take(&self.pile, text) else {
            let remedy = if self.pile.has_several_heaps() {
                "Type the heap and how many to take: 2:1 takes one from the second."
            } else {
                "Type how many sticks to take, such as 1."
            };
            bail!("{} is not a move. {remedy}", quoted(text));
        };
        Ok(take)
    }

    fn play(&self, &take: &Take) -> Result<Self, MoveError> {
        check_take(&self.pile, take)?;
        Ok(Self { pile: self.pile.after(take), plies: self.plies + 1, ..*self })
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}
