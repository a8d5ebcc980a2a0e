//! What the players know of the tiles on the table. It holds no face that has not been shown.

use std::ops::Range;
use std::rc::Rc;

use super::face::Face;
use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Unseen,
    Seen {
        face: Face,
        /// How many flips there had been before this tile was last turned up.
        at_flip: u32,
    },
    Taken {
        face: Face,
        by: Seat,
    },
}

/// Everything that has been shown: what a player with a perfect memory knows.
///
/// A tile is known by its place, counted from 0, row by row. Its twin is the other tile of its pair.
#[derive(Clone, Debug)]
pub struct View {
    pub tiles: Vec<Tile>,
    /// The word or clue of each tile that has shown one. Any other tile has the empty string.
    pub texts: Vec<Rc<str>>,
    /// The first tile of the turn that is under way.
    pub first_tile: Option<usize>,
    /// Whether that tile had never been seen before.
    pub first_tile_is_new: bool,
    pub flips: u32,
    pub is_duel: bool,
}

impl View {
    pub fn places(&self) -> Range<usize> {
        0..self.tiles.len()
    }

    /// A tile's face, if it has been seen.
    pub fn face(&self, place: usize) -> Option<Face> {
        match self.tiles[place] {
            Tile::Unseen => None,
            Tile::Seen { face, .. } | Tile::Taken { face, .. } => Some(face),
        }
    }

    /// A tile's word or clue, if it has shown one.
    pub fn text(&self, place: usize) -> Option<&str> {
        let text = &self.texts[place];
        if text.is_empty() { None } else { Some(text) }
    }

    /// A tile's text, or else the name of its picture. It is empty if the tile is unseen.
    pub fn name(&self, place: usize) -> &str {
        if let Some(text) = self.text(place) {
            text
        } else if let Some(face) = self.face(place) {
            face.name()
        } else {
            ""
        }
    }

    pub fn has_been_seen(&self, place: usize) -> bool {
        self.tiles[place] != Tile::Unseen
    }

    pub fn is_taken(&self, place: usize) -> bool {
        matches!(self.tiles[place], Tile::Taken { .. })
    }

    pub fn pairs_left(&self) -> usize {
        let tiles_left = self.places().filter(|&place| !self.is_taken(place));
        tiles_left.count() / 2
    }

    pub fn pairs_of(&self, seat: Seat) -> usize {
        let mut taken = 0;
        for &tile in &self.tiles {
            if let Tile::Taken { by, .. } = tile
                && by == seat
            {
                taken += 1;
            }
        }
        taken / 2
    }
}
