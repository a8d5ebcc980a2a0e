//! The rules of Match the Tiles. The faces are private to this file, so the AI cannot reach them.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::face::{Face, MOST_PAIRS};
use crate::error::{Result, bail};
use crate::game::{
    Better, Dealer, FileChoice, Game, Info, Measure, MoveError, Outcome, Seat, Seating, Seats,
    Setting, SettingKind, Status, Steps, bad_deal,
};
use crate::prose::{printable, quoted};
use crate::stop::Stop;
use crate::words::{LANGUAGE, ListChoice, WORDS};

const PAIRS: Setting = Setting {
    key: "pairs",
    label: "Pairs",
    help: "How many pairs of tiles there are, 2 to 32",
    kind: SettingKind::Number { min: 2, max: MOST_PAIRS, step: 1 },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub pairs: u8,
    #[serde(flatten)]
    pub own: ListChoice,
}

impl Options {
    pub fn has_words(&self) -> bool {
        self.own.words != FileChoice::None
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { pairs: 8, own: ListChoice::default() }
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
    /// The word or clue of each tile that has shown one; else the empty string.
    pub texts: Vec<Rc<str>>,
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

    /// A tile's picture or text, if it has been seen.
    pub fn name(&self, place: usize) -> &str {
        match &*self.texts[place] {
            "" => self.face(place).map_or("", Face::name),
            text => text,
        }
    }

    /// The same in a sentence: `the heart`, or `"dog"`.
    pub fn shown(&self, place: usize) -> String {
        match &*self.texts[place] {
            "" => format!("the {}", self.name(place)),
            text => quoted(text),
        }
    }

    /// What a tile makes a pair with, to follow "the".
    pub fn twin(&self, place: usize) -> String {
        match &*self.texts[place] {
            "" => format!("other {}", self.name(place)),
            text => format!("match for {}", quoted(text)),
        }
    }

    /// What a tile and its twin have both shown.
    pub fn pair(&self, place: usize) -> String {
        let words = if self.texts[place].is_empty() { "" } else { "pair for " };
        format!("the {words}{}", self.shown(place).trim_start_matches("the "))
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
    faces: Rc<[(Face, Rc<str>)]>,
    pub(super) table: View,
    /// The last turn's tiles, if they did not match. They stay face up until the next flip.
    pub(super) mismatch: Option<[usize; 2]>,
    turn: Seat,
    is_full_size: bool,
}

impl Tiles {
    pub(super) fn has_words(&self) -> bool {
        !self.faces[0].1.is_empty()
    }

    /// How many tiles a row has. It depends on nothing else, so that no resize moves a tile.
    pub(super) fn columns(&self) -> usize {
        let count = self.faces.len();
        if self.has_words() && count <= 40 {
            return if count <= 6 { count / 2 } else { 4 };
        }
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

impl Game for Tiles {
    const INFO: Info = Info {
        id: "tiles",
        title: "Match the Tiles",
        blurb: "Turn two tiles, and remember them.",
        seats: Seats::OneOrTwo,
        measure: Measure { unit: "turn", better: Better::Fewer, worth_one: 1 },
        settings: &[PAIRS, WORDS, LANGUAGE],
        presets: &[],
    };

    type Options = Options;
    type Deal = Deal;
    type Move = Flip;
    type View = View;

    fn score_key(options: &Options) -> String {
        format!("{}{}", options.pairs, if options.has_words() { "/own" } else { "" })
    }

    fn steps(_: &Options) -> Option<Steps> {
        Some((&PAIRS, &["4", "6", "8", "12", "18", "24", "32"]))
    }

    fn load(options: &Options, stop: &Stop) -> Result<()> {
        options.own.load(stop)
    }

    fn deal(options: &Options, dealer: &mut Dealer) -> Result<Deal> {
        match options.own.list() {
            Some(list) => Deal::words(options.pairs, &list, dealer),
            None => Ok(Deal::pictures(options.pairs, dealer)),
        }
    }

    fn start(options: &Options, deal: &Deal, seating: Seating) -> Result<Self> {
        let dealt = deal.tiles(options.pairs).ok_or_else(bad_deal)?;
        let table = View {
            tiles: vec![Tile::Unseen; dealt.len()],
            texts: vec!["".into(); dealt.len()],
            up: None,
            up_is_new: false,
            flips: 0,
            duel: seating != Seating::Solo,
        };
        let faces = dealt.iter().map(|(face, text)| (*face, printable(text).into())).collect();
        let is_full_size = dealt.len() == 2 * usize::from(options.pairs);
        Ok(Self { faces, table, mismatch: None, turn: Seat::First, is_full_size })
    }

    fn status(&self) -> Status {
        let [first, second] = Seat::BOTH.map(|seat| self.table.pairs_of(seat));
        match self.table.pairs_left() {
            0 => Status::Over(Outcome::by_merit(first, second)),
            _ => Status::Turn(self.turn),
        }
    }

    fn is_full_size(&self) -> bool {
        self.is_full_size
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
        let Some((face, text)) = self.faces.get(place).cloned() else {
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
        table.texts[place] = text;
        table.flips += 1;
        match table.up.take() {
            None => table.up = Some(place),
            Some(first) if self.faces[first].0 == face => {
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
