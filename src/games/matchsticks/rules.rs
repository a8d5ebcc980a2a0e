//! The rules of Matchsticks.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::error::{Result, bail};
use crate::game::{
    Better, Dealer, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Setting,
    SettingKind, Status,
};
use crate::prose::{count, joined, quoted};

const MOST_STICKS: u32 = 999;
const MOST_HEAPS: usize = 8;

pub(super) const STICKS: Setting = Setting {
    key: "sticks",
    label: "Sticks",
    help: "1 to 999, or up to 8 heaps such as 1,3,5,7",
    kind: SettingKind::Numbers { max: MOST_STICKS, most: MOST_HEAPS },
};

const MAX_TAKE: Setting = Setting {
    key: "max_take",
    label: "Largest take",
    help: "The most sticks that one move takes, or \"any\"",
    kind: SettingKind::Custom {
        allowed: "a whole number from 1 to 999, or \"any\"",
        read: |text| match text.parse::<u32>() {
            Ok(most @ 1..=MOST_STICKS) => Some(most.into()),
            _ => (text == "any").then(|| text.into()),
        },
        common: &["1", "2", "3", "4", "5", "6", "7", "8", "9", "any"],
    },
};

const LAST_STICK: Setting = Setting {
    key: "last_stick",
    label: "Last stick",
    help: "Whether taking the last stick loses or wins",
    kind: SettingKind::Choice(&["loses", "wins"]),
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub sticks: Vec<u32>,
    pub max_take: MaxTake,
    pub last_stick: LastStick,
}

impl Default for Options {
    fn default() -> Self {
        Self { sticks: vec![21], max_take: MaxTake::UpTo(4), last_stick: LastStick::Loses }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MaxTake {
    Any,
    #[serde(untagged)]
    UpTo(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LastStick {
    Loses,
    Wins,
}

impl Options {
    /// The pile that a game starts with.
    pub fn pile(&self) -> Pile {
        let mut heaps = Heaps { sizes: [0; MOST_HEAPS], count: self.sticks.len() };
        heaps.sizes[..heaps.count].copy_from_slice(&self.sticks);
        let max_take = if let MaxTake::UpTo(most) = self.max_take { Some(most) } else { None };
        Pile { heaps, max_take, last_stick_wins: self.last_stick == LastStick::Wins }
    }
}

/// The size of each heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heaps {
    sizes: [u32; MOST_HEAPS],
    count: usize,
}

impl Heaps {
    /// Reads `21` or `1,3,5,7`. A heap may be empty.
    pub fn parse(text: &str) -> Option<Self> {
        let mut heaps = Self { sizes: [0; MOST_HEAPS], count: 0 };
        for part in text.split(',') {
            *heaps.sizes.get_mut(heaps.count)? =
                part.trim().parse().ok().filter(|&n| n <= MOST_STICKS)?;
            heaps.count += 1;
        }
        Some(heaps)
    }

    pub fn total(&self) -> u32 {
        self.iter().sum()
    }
}

impl Deref for Heaps {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.sizes[..self.count]
    }
}

/// The sticks on the table and the rule for taking them. Nothing is hidden, so it is also the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub heaps: Heaps,
    /// `None` if a whole heap may be taken.
    pub max_take: Option<u32>,
    pub last_stick_wins: bool,
}

impl Pile {
    /// The most that can be taken from a heap now.
    pub fn most(&self, heap: usize) -> u32 {
        self.heaps[heap].min(self.max_take.unwrap_or(u32::MAX))
    }

    pub fn take(&self, heap: usize, count: u32) -> Take {
        Take { heap: (self.heaps.len() > 1).then_some(heap), count }
    }

    pub fn takes(&self) -> impl Iterator<Item = Take> {
        let from = move |heap| (1..=self.most(heap)).map(move |count| self.take(heap, count));
        (0..self.heaps.len()).flat_map(from)
    }

    /// The pile after a legal take.
    pub fn after(mut self, take: Take) -> Self {
        self.heaps.sizes[take.heap()] -= take.count;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// Counted from 0, and only named where there are several.
    heap: Option<usize>,
    pub count: u32,
}

impl Take {
    pub fn heap(self) -> usize {
        self.heap.unwrap_or(0)
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heap {
            Some(heap) => write!(f, "{}:{}", heap + 1, self.count),
            None => self.count.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Matchsticks {
    pub(super) pile: Pile,
    /// The heaps as they were at the start.
    pub(super) full: Heaps,
    plies: u32,
}

impl Game for Matchsticks {
    const INFO: Info = Info {
        id: "matchsticks",
        title: "Matchsticks",
        blurb: "Take a few sticks, but never the last.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: &[STICKS, MAX_TAKE, LAST_STICK],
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
        let take = options.pile().max_take.map_or("any".to_owned(), |most| most.to_string());
        let last = if options.last_stick == LastStick::Wins { "wins" } else { "loses" };
        format!("{}/{take}/{last}", joined(&options.sticks, "-"))
    }

    fn deal(_: &Options, _: &mut Dealer) -> Result<()> {
        Ok(())
    }

    fn start(options: &Options, (): &(), _: Seating) -> Result<Self> {
        let pile = options.pile();
        Ok(Self { pile, full: pile.heaps, plies: 0 })
    }

    fn status(&self) -> Status {
        let seat = Seat::after(self.plies);
        match self.pile.heaps.total() {
            0 if self.pile.last_stick_wins => Status::Over(Outcome::Won(seat.other())),
            0 => Status::Over(Outcome::Won(seat)),
            _ => Status::Turn(seat),
        }
    }

    fn view(&self) -> Pile {
        self.pile
    }

    fn read(&self, text: &str) -> Result<Take, MoveError> {
        let text = text.trim();
        let take = match text.split_once([':', ' ']) {
            Some((heap, count)) => {
                (heap.trim().parse::<usize>().ok().and_then(|h| h.checked_sub(1)))
                    .zip(count.trim().parse().ok())
            }
            None => text.parse().ok().map(|count| (0, count)).filter(|_| self.full.len() == 1),
        };
        let example = match self.full.len() {
            1 => "Type how many sticks to take, such as 1.",
            _ => "Type the heap and how many to take: 2:1 takes one from the second.",
        };
        let Some((heap, count)) = take else { bail!("{} is not a move. {example}", quoted(text)) };
        Ok(if heap == 0 { self.pile.take(0, count) } else { Take { heap: Some(heap), count } })
    }

    fn play(&self, take: &Take) -> Result<Self, MoveError> {
        let Some(&left) = self.pile.heaps.get(take.heap()) else {
            bail!("The table has only {}.", count(self.full.len(), "heap"));
        };
        match self.pile.max_take {
            _ if left == 0 => bail!("That heap is empty. Choose another."),
            _ if take.count == 0 => bail!("You must take at least 1 stick."),
            Some(most) if take.count > most && most <= left => {
                bail!("You can take at most {} at a time.", count(most, "stick"))
            }
            _ if take.count > left => {
                bail!("You cannot take {}: only {} left.", take.count, count(left, "stick"))
            }
            _ => Ok(Self { pile: self.pile.after(*take), plies: self.plies + 1, ..*self }),
        }
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}
