//! Turns keys and clicks into Word Scramble's moves, and holds the letters typed so far.

use super::moves::Move;
use super::rules::Scramble;
use crate::ui::prelude::*;

#[derive(Debug, Default)]
pub struct Cursor {
    /// The letters typed so far, folded.
    typed: TextField,
    /// How many rounds were over when the letters were typed.
    rounds_finished: usize,
    /// The tile that the arrows have reached, for a keyboard that lacks its letter.
    pub(super) pointed: Option<usize>,
}

impl Cursor {
    pub(super) fn typed(&self) -> &str {
        self.typed.text()
    }

    /// Whether as many letters have been typed as the rack has.
    pub(super) fn is_full(&self, rack: &str) -> bool {
        self.typed().chars().count() >= rack.chars().count()
    }

    /// Starts afresh in a new round. A shuffle or a hint keeps what has been typed.
    pub(super) fn settle(&mut self, game: &Scramble) {
        let rounds_finished = game.rounds_finished();
        if self.rounds_finished != rounds_finished {
            *self = Self { rounds_finished, ..Self::default() };
        }
    }

    pub(super) fn input(&mut self, game: &Scramble, input: &Input) -> Option<Move> {
        let rack = game.rack();
        let length = rack.chars().count();

        if let Some((right, 0)) = input.direction() {
            self.pointed = match self.pointed {
                Some(tile) => Some(stepped(tile, right, length)),
                None => Some(0),
            };
            return None;
        }
        if *input == Input::CHOOSE
            && !self.is_full(&rack)
            && let Some(tile) = self.pointed
        {
            self.pick_tile(tile, &rack);
            return None;
        }

        // Any other input puts the pointer away.
        self.pointed = None;
        match *input {
            Input::Char(letter) if letter.is_alphabetic() => {
                // One key can give two letters, as ß does in German.
                let spelling = game.spelling();
                let letters = spelling.bare_key(&spelling.tidy(&letter.to_string()));
                self.typed.edit(&Input::Paste(letters), length);
            }
            Input::Click(tile) => self.pick_tile(tile, &rack),
            Input::Erase => self.typed.edit(&Input::Erase, length),
            // A full try clears the slots, so that a wrong one need not be erased.
            Input::CHOOSE if self.is_full(&rack) => return Some(Move::Word(self.typed.take())),
            Input::CHOOSE => return Some(Move::Word(self.typed().to_owned())),
            Input::Action(Action::Shuffle) => return Some(Move::Shuffle),
            Input::Action(Action::Skip) => return Some(Move::Skip),
            _ => {}
        }
        None
    }

    /// Types a tile's letter. If that tile is used or the slots are full, it erases the last letter.
    fn pick_tile(&mut self, tile: usize, rack: &str) {
        let length = rack.chars().count();
        let is_used = tiles_for(self.typed(), rack).contains(&Some(tile));
        if is_used || self.is_full(rack) {
            self.typed.edit(&Input::Erase, length);
        } else if let Some(letter) = rack.chars().nth(tile) {
            self.typed.edit(&Input::Char(letter), length);
        }
    }
}

/// Gives each of the `letters` the first tile of the `rack` that has that letter and is still free.
/// A letter for which no tile is left gets `None`.
pub fn tiles_for(letters: &str, rack: &str) -> Vec<Option<usize>> {
    let mut free: Vec<Option<char>> = rack.chars().map(Some).collect();
    let mut tiles = Vec::new();
    for letter in letters.chars() {
        let tile = free.iter().position(|&other| other == Some(letter));
        if let Some(tile) = tile {
            free[tile] = None;
        }
        tiles.push(tile);
    }
    tiles
}
