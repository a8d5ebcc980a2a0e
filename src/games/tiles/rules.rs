//! The rules of Match the Tiles. The faces are private to this file, so the AI cannot reach them.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::deal::{Deal, DealtTile};
use super::face::{Face, MOST_PAIRS};
use super::table::{Tile, View};
use crate::error::{Result, bail};
use crate::game::{
    Better, Chance, Game, Info, Measure, MoveError, Outcome, Seat, Seating, Seats, Setting,
    SettingKind, Status, Steps, bad_deal,
};
use crate::prose::quoted;
use crate::words::{BuiltInClue, LANGUAGE, ListChoice, WORDS, WordDealer, WordGame};

const MOST_COLUMNS: usize = 8;
/// Words need wide tiles, so they get this few columns, up to [`MOST_WIDE_WORD_TILES`].
const WIDE_WORD_COLUMNS: usize = 4;
const MOST_WIDE_WORD_TILES: usize = 40;
const MOST_WORD_TILES_IN_TWO_ROWS: usize = 6;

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
    pub word_list: ListChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { pairs: 8, word_list: ListChoice::default() }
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

#[derive(Clone, Debug)]
pub struct Tiles {
    /// What is on every tile, whether or not it has been shown.
    dealt: Rc<[DealtTile]>,
    pub(super) table: View,
    /// The last turn's tiles, if they did not match. They stay face up until the next flip.
    pub(super) mismatch: Option<[usize; 2]>,
    turn: Seat,
    is_full_size: bool,
}

impl Tiles {
    pub(super) fn has_words(&self) -> bool {
        !self.dealt[0].text.is_empty()
    }

    /// How many tiles a row has. It depends only on the deal, so that no resize moves a tile.
    pub(super) fn columns(&self) -> usize {
        let count = self.dealt.len();
        if self.has_words() && count <= MOST_WORD_TILES_IN_TWO_ROWS {
            count / 2
        } else if self.has_words() && count <= MOST_WIDE_WORD_TILES {
            WIDE_WORD_COLUMNS
        } else {
            nearly_square_columns(count)
        }
    }

    /// The face of a tile, if it is face up now.
    pub(super) fn showing(&self, place: usize) -> Option<Face> {
        let is_face_up = self.table.first_tile == Some(place)
            || self.table.is_taken(place)
            || self.mismatch.is_some_and(|tiles| tiles.contains(&place));
        if is_face_up { self.table.face(place) } else { None }
    }

    /// Adds what is on a tile to what the players know.
    fn reveal(&mut self, place: usize) {
        let DealtTile { face, text } = &self.dealt[place];
        let table = &mut self.table;
        table.first_tile_is_new = !table.has_been_seen(place);
        table.tiles[place] = Tile::Seen { face: *face, at_flip: table.flips };
        table.texts[place] = text.as_str().into();
        table.flips += 1;
    }

    /// A pair is taken, and earns another turn. After a mismatch in a duel, the turn passes.
    fn end_turn(&mut self, first: usize, second: usize) {
        let face = self.dealt[first].face;
        if self.dealt[second].face == face {
            let taken = Tile::Taken { face, by: self.turn };
            self.table.tiles[first] = taken;
            self.table.tiles[second] = taken;
        } else {
            self.mismatch = Some([first, second]);
            if self.table.is_duel {
                self.turn = self.turn.other();
            }
        }
    }
}

/// The columns of the smallest square that holds the tiles, or up to two more if that fills every
/// row.
fn nearly_square_columns(count: usize) -> usize {
    let mut square = 1;
    while square * square < count && square < MOST_COLUMNS {
        square += 1;
    }

    let widest = (square + 2).min(MOST_COLUMNS);
    for columns in square..=widest {
        if count.is_multiple_of(columns) && columns < count {
            return columns;
        }
    }
    square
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
        let pairs = options.pairs;
        match options.word_list.built_in_language() {
            Some(language) => format!("{pairs}/{}", language.name),
            None if options.word_list.has_own_words() => format!("{pairs}/own"),
            None => pairs.to_string(),
        }
    }

    fn steps(_: &Options) -> Option<Steps> {
        Some(Steps { setting: &PAIRS, values: &["4", "6", "8", "12", "18", "24", "32"] })
    }

    fn start(options: &Options, deal: &Deal, seating: Seating) -> Result<Self> {
        if !deal.is_valid_for(options.pairs) {
            return Err(bad_deal());
        }

        let dealt = deal.tiles();
        let table = View {
            tiles: vec![Tile::Unseen; dealt.len()],
            texts: vec!["".into(); dealt.len()],
            first_tile: None,
            first_tile_is_new: false,
            flips: 0,
            is_duel: seating != Seating::Solo,
        };
        let is_full_size = dealt.len() == 2 * usize::from(options.pairs);
        Ok(Self { dealt: dealt.into(), table, mismatch: None, turn: Seat::First, is_full_size })
    }

    fn status(&self) -> Status {
        if self.table.pairs_left() > 0 {
            return Status::Turn(self.turn);
        }
        let first = self.table.pairs_of(Seat::First);
        let second = self.table.pairs_of(Seat::Second);
        Status::Over(Outcome::by_merit(first, second))
    }

    fn is_full_size(&self) -> bool {
        self.is_full_size
    }

    fn view(&self) -> View {
        self.table.clone()
    }

    fn read(&self, text: &str) -> Result<Flip, MoveError> {
        let text = text.trim();
        let last = self.dealt.len();
        match text.parse::<usize>() {
            Ok(number @ 1..) => Ok(Flip(number - 1)),
            _ => bail!("{} is not a tile. Type one number from 1 to {last}.", quoted(text)),
        }
    }

    fn play(&self, &Flip(place): &Flip) -> Result<Self, MoveError> {
        if place >= self.dealt.len() {
            bail!("The tiles are numbered from 1 to {}.", self.dealt.len());
        }
        if self.table.is_taken(place) {
            bail!("That pair has been found. Choose a tile that is face down.");
        }
        if self.table.first_tile == Some(place) {
            bail!("That tile is face up already. Choose another.");
        }

        let mut next = Self { mismatch: None, ..self.clone() };
        next.reveal(place);
        match next.table.first_tile.take() {
            Some(first) => next.end_turn(first, place),
            None => next.table.first_tile = Some(place),
        }
        Ok(next)
    }

    /// A duel is won on pairs, so its turns are no score.
    fn score(&self, _: Seat) -> Option<u32> {
        if self.table.is_duel { None } else { Some(self.table.flips / 2) }
    }
}

/// Without a list or a foreign language, the tiles have pictures in place of words.
impl WordGame for Tiles {
    const BUILT_IN_CLUE: BuiltInClue = BuiltInClue::EnglishMeaning;

    fn list_choice(options: &mut Options) -> &mut ListChoice {
        &mut options.word_list
    }

    fn deal(options: &Options, chance: &mut Chance, dealer: &mut WordDealer) -> Result<Deal> {
        match options.word_list.list() {
            Some(list) => Deal::words(options.pairs, &list, chance, dealer),
            None => Ok(Deal::pictures(options.pairs, chance)),
        }
    }
}
