//! Works out which tiles are best to turn, from what has been shown.

use super::duel::{Leads, Situation};
use super::face::Face;
use super::table::{Tile, View};
use crate::game::Chance;

/// `weighted` remembers each sighting for between this many flips and [`LONGEST_MEMORY`].
const SHORTEST_MEMORY: u32 = 3;
const LONGEST_MEMORY: u32 = 14;
/// With no more pairs left than this, `weighted` forgets nothing.
const FEW_PAIRS: usize = 2;

/// The kind of tile to turn when none is sure to make a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    NewTile,
    /// A known tile cannot match, but it shows the opponent nothing.
    KnownTile,
}

/// How many flips a sighting is remembered for. The same sighting always gets the same answer, so
/// what is forgotten stays forgotten until it is seen again.
fn memory_span(place: usize, face: Face, at_flip: u32) -> u32 {
    let seed = (u64::from(at_flip) << u8::BITS) | u64::from(face.0);
    let mut chance = Chance::stream(seed, place as u64);
    let possible_spans = LONGEST_MEMORY - SHORTEST_MEMORY + 1;
    SHORTEST_MEMORY + chance.below(possible_spans as usize) as u32
}

impl View {
    /// The tiles that can be turned.
    pub fn choices(&self) -> impl Iterator<Item = usize> {
        self.places().filter(|&place| !self.is_taken(place) && self.first_tile != Some(place))
    }

    pub fn unseen(&self) -> impl Iterator<Item = usize> {
        self.choices().filter(|&place| !self.has_been_seen(place))
    }

    /// The place of a tile's twin, if both have been seen.
    pub fn known_twin(&self, place: usize) -> Option<usize> {
        let face = self.face(place)?;
        self.places().find(|&other| other != place && self.face(other) == Some(face))
    }

    /// A tile that can be turned and its twin, if both have been seen.
    pub fn known_pair(&self) -> Option<(usize, usize)> {
        for place in self.choices() {
            if let Some(twin) = self.known_twin(place) {
                return Some((place, twin));
            }
        }
        None
    }

    /// How many tiles have been seen while their twins have not.
    pub fn singles(&self) -> usize {
        let mut singles = 0;
        for place in self.places() {
            if matches!(self.tiles[place], Tile::Seen { .. }) && self.known_twin(place).is_none() {
                singles += 1;
            }
        }
        singles
    }

    /// This view as `weighted` remembers it, without its old sightings.
    pub fn with_forgetting(&self) -> Self {
        let mut remembered = self.clone();
        if self.pairs_left() <= FEW_PAIRS {
            return remembered;
        }

        for place in self.choices() {
            if let Tile::Seen { face, at_flip } = self.tiles[place]
                && self.flips - at_flip > memory_span(place, face, at_flip)
            {
                remembered.tiles[place] = Tile::Unseen;
            }
        }
        remembered
    }

    /// A known tile can be best only as the second of a turn in a duel. It never is after a known
    /// first tile, which would pass the whole turn.
    pub fn best_fallback(&self, leads: &mut Leads) -> Fallback {
        let began_with_new_tile = self.first_tile.is_some() && self.first_tile_is_new;
        if !self.is_duel || !began_with_new_tile || self.known_pair().is_some() {
            return Fallback::NewTile;
        }

        let situation = Situation { pairs: self.pairs_left(), singles: self.singles() };
        if leads.prefers_known_tile(situation) { Fallback::KnownTile } else { Fallback::NewTile }
    }

    /// The equally good tiles to turn: one that is sure to make a pair, or else those of `fallback`.
    pub fn best_tiles(&self, fallback: Fallback) -> Vec<usize> {
        let sure_tile = match self.first_tile {
            Some(first) => self.known_twin(first),
            None => self.known_pair().map(|(place, _)| place),
        };
        if let Some(place) = sure_tile {
            return vec![place];
        }

        match fallback {
            Fallback::NewTile => self.unseen().collect(),
            Fallback::KnownTile => {
                self.choices().filter(|&place| self.has_been_seen(place)).collect()
            }
        }
    }
}
