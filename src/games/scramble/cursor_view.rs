//! Turns keys and clicks into Word Scramble's moves, and holds the letters typed so far.

use super::moves::Move;
use super::rules::Scramble;
use crate::ui::prelude::*;
use crate::words::letters::{LETTER_APOSTROPHE, glyphs, is_vowel_sign};

/// No letter has more vowel signs than this.
const MOST_SIGNS: usize = 4;

#[derive(Debug, Default)]
pub struct Cursor {
    /// The letters typed so far, folded. There is one for each slot, with any vowel signs after it.
    typed: Vec<String>,
    /// How many rounds were over when the letters were typed.
    rounds_finished: usize,
    /// The tile that the arrows have reached, for a keyboard that lacks its letter.
    pub(super) pointed: Option<usize>,
}

impl Cursor {
    pub(super) fn typed(&self) -> String {
        self.typed.concat()
    }

    /// Whether as many letters have been typed as the rack has.
    pub(super) fn is_full(&self, rack: &str) -> bool {
        self.typed.len() >= glyphs(rack).count()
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

        if let Some((right, 0)) = input.direction() {
            let step = if game.runs_right_to_left() { -right } else { right };
            self.pointed = match self.pointed {
                Some(tile) => Some(stepped(tile, step, glyphs(&rack).count())),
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
            Input::Char(LETTER_APOSTROPHE) if !rack.contains(LETTER_APOSTROPHE) => {}
            Input::Char(sign) if is_vowel_sign(sign) => self.type_sign(sign),
            Input::Char(letter) if letter.is_alphabetic() => self.type_letter(letter, game),
            Input::Click(tile) => self.pick_tile(tile, &rack),
            Input::Erase => _ = self.typed.pop(),
            Input::CHOOSE => {
                let word = game.spelling().tidy(&self.typed());
                // A full try clears the slots, so that a wrong one need not be erased.
                if self.is_full(&rack) {
                    self.typed.clear();
                }
                return Some(Move::Word(word));
            }
            Input::Action(Action::Shuffle) => return Some(Move::Shuffle),
            Input::Action(Action::Skip) => return Some(Move::Skip),
            _ => {}
        }
        None
    }

    /// One key can give two letters, as ß does in German.
    fn type_letter(&mut self, key: char, game: &Scramble) {
        let spelling = game.spelling();
        let letters = spelling.key_with_signs(&spelling.tidy(&key.to_string()));
        for letter in glyphs(&letters) {
            if !self.is_full(&game.rack()) {
                self.typed.push(letter.to_owned());
            }
        }
    }

    /// A vowel sign joins the letter before it, in the same slot.
    fn type_sign(&mut self, sign: char) {
        if let Some(letter) = self.typed.last_mut()
            && letter.chars().count() <= MOST_SIGNS
        {
            letter.push(sign);
        }
    }

    /// Types a tile's letter. If that tile is used or the slots are full, it erases the last letter.
    fn pick_tile(&mut self, tile: usize, rack: &str) {
        let is_used = tiles_for(&self.typed(), rack).contains(&Some(tile));
        if is_used || self.is_full(rack) {
            self.typed.pop();
        } else if let Some(letter) = glyphs(rack).nth(tile) {
            self.typed.push(letter.to_owned());
        }
    }
}

/// Gives each of the `letters` the first tile of the `rack` that has that letter and is still free.
/// One whose signs are yet to be typed takes a tile that has more. A letter with no tile gets `None`.
pub fn tiles_for(letters: &str, rack: &str) -> Vec<Option<usize>> {
    let mut free: Vec<Option<&str>> = glyphs(rack).map(Some).collect();
    let mut tiles = Vec::new();
    for letter in glyphs(letters) {
        let same = free.iter().position(|&other| other == Some(letter));
        let with_more_signs =
            free.iter().position(|other| other.is_some_and(|other| other.starts_with(letter)));
        let tile = same.or(with_more_signs);
        if let Some(tile) = tile {
            free[tile] = None;
        }
        tiles.push(tile);
    }
    tiles
}
