//! The rules of Match the Tiles. The faces are private to this file, so the AI cannot reach them.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::face::{Face, MOST_PAIRS};
use crate::error::{Result, bail};
use crate::game::{
    Better, Dealer, Game, Info, Measure, MoveError, Outcome, Seat, Seating, Seats, Setting,
    SettingKind, Status, bad_deal,
};
use crate::prose::quoted;

const PAIRS: Setting = Setting {
    key: "pairs",
    label: "Pairs",
    help: "How many pairs of tiles there are, 2 to 32",
    kind: SettingKind::Number { min: 2, max: MOST_PAIRS, step: 1 },
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub pairs: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { pairs: 8 }
    }
}

/// Turns up the tile at this place, counted from 0, row by row. People count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip(pub usize);

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Unseen,
    /// `at` counts the flips before it was last turned up.
    Seen {
        face: Face,
        at: u32,
    },
    Taken {
        face: Face,
        by: Seat,
    },
}

/// Everything that has been shown: what a player with a perfect memory knows.
#[derive(Clone, Debug)]
pub struct View {
    pub tiles: Vec<Tile>,
    /// The first tile of the turn that is under way.
    pub up: Option<usize>,
    /// Whether that tile had never been seen before.
    pub up_is_new: bool,
    pub flips: u32,
    pub duel: bool,
}

impl View {
    pub fn face(&self, place: usize) -> Option<Face> {
        match self.tiles[place] {
            Tile::Unseen => None,
            Tile::Seen { face, .. } | Tile::Taken { face, .. } => Some(face),
        }
    }

    pub fn is_taken(&self, place: usize) -> bool {
        matches!(self.tiles[place], Tile::Taken { .. })
    }

    pub fn pairs_left(&self) -> usize {
        (0..self.tiles.len()).filter(|&place| !self.is_taken(place)).count() / 2
    }

    pub fn pairs_of(&self, seat: Seat) -> usize {
        let is_theirs = |tile: &&Tile| matches!(tile, Tile::Taken { by, .. } if *by == seat);
        self.tiles.iter().filter(is_theirs).count() / 2
    }
}

#[derive(Clone, Debug)]
pub struct Tiles {
    faces: Rc<[Face]>,
    pub(super) table: View,
    /// The last turn's tiles, if they did not match. They stay face up until the next flip.
    pub(super) mismatch: Option<[usize; 2]>,
    turn: Seat,
}

impl Tiles {
    /// How many tiles a row has. It depends on nothing else, so that no resize moves a tile.
    pub(super) fn columns(&self) -> usize {
        let count = self.faces.len();
        let least = (1..=8).find(|columns| columns * columns >= count).unwrap_or(8);
        let is_even = |&columns: &usize| count.is_multiple_of(columns) && columns < count;
        (least..=(least + 2).min(8)).find(is_even).unwrap_or(least)
    }

    /// The face of a tile that is face up now.
    pub(super) fn showing(&self, place: usize) -> Option<Face> {
        let up = self.table.up == Some(place)
            || self.mismatch.is_some_and(|tiles| tiles.contains(&place));
        self.table.face(place).filter(|_| up || self.table.is_taken(place))
    }
}

fn two_of_each(pairs: u8) -> Vec<Face> {
    (0..pairs).flat_map(|face| [Face(face); 2]).collect()
}

impl Game for Tiles {
    const INFO: Info = Info {
        id: "tiles",
        title: "Match the Tiles",
        blurb: "Turn two tiles, and remember them.",
        seats: Seats::OneOrTwo,
        measure: Measure { unit: "turn", better: Better::Fewer },
        settings: &[PAIRS],
        presets: &[],
    };

    type Options = Options;
    type Deal = Vec<Face>;
    type Move = Flip;
    type View = View;

    fn score_key(options: &Options) -> String {
        options.pairs.to_string()
    }

    fn deal(&Options { pairs }: &Options, dealer: &mut Dealer) -> Result<Vec<Face>> {
        let mut faces = two_of_each(pairs);
        dealer.chance.shuffle(&mut faces);
        Ok(faces)
    }

    fn start(&Options { pairs }: &Options, faces: &Vec<Face>, seating: Seating) -> Result<Self> {
        let mut sorted = faces.clone();
        sorted.sort();
        if sorted != two_of_each(pairs) {
            return Err(bad_deal());
        }
        let tiles = vec![Tile::Unseen; faces.len()];
        let table =
            View { tiles, up: None, up_is_new: false, flips: 0, duel: seating != Seating::Solo };
        Ok(Self { faces: faces.as_slice().into(), table, mismatch: None, turn: Seat::First })
    }

    fn status(&self) -> Status {
        let [first, second] = Seat::BOTH.map(|seat| self.table.pairs_of(seat));
        match self.table.pairs_left() {
            0 => Status::Over(Outcome::by_merit(first, second)),
            _ => Status::Turn(self.turn),
        }
    }

    fn view(&self) -> View {
        self.table.clone()
    }

    fn read(&self, text: &str) -> Result<Flip, MoveError> {
        let (text, last) = (text.trim(), self.faces.len());
        match text.parse::<usize>() {
            Ok(number @ 1..) => Ok(Flip(number - 1)),
            _ => bail!("{} is not a tile. Type one number from 1 to {last}.", quoted(text)),
        }
    }

    fn play(&self, &Flip(place): &Flip) -> Result<Self, MoveError> {
        let Some(&face) = self.faces.get(place) else {
            bail!("The tiles are numbered from 1 to {}.", self.faces.len());
        };
        if self.table.is_taken(place) {
            bail!("That pair has been found. Choose a tile that is face down.");
        }
        if self.table.up == Some(place) {
            bail!("That tile is face up already. Choose another.");
        }
        let mut next = Self { mismatch: None, ..self.clone() };
        let table = &mut next.table;
        table.up_is_new = table.tiles[place] == Tile::Unseen;
        table.tiles[place] = Tile::Seen { face, at: table.flips };
        table.flips += 1;
        match table.up.take() {
            None => table.up = Some(place),
            Some(first) if self.faces[first] == face => {
                table.tiles[first] = Tile::Taken { face, by: self.turn };
                table.tiles[place] = table.tiles[first];
            }
            Some(first) => {
                next.mismatch = Some([first, place]);
                next.turn = if table.duel { self.turn.other() } else { self.turn };
            }
        }
        Ok(next)
    }

    /// A duel is won on pairs, so its turns are no score.
    fn score(&self, _: Seat) -> Option<u32> {
        (!self.table.duel).then_some(self.table.flips / 2)
    }
}
