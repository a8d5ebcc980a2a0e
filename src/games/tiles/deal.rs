//! What is on the tiles: pictures, or the words of a list and their clues.

use serde::{Deserialize, Serialize};

use super::face::Face;
use crate::error::{Result, bail};
use crate::game::Chance;
use crate::prose::printable;
use crate::words::{WordDealer, WordList};

/// How many words are drawn for each pair, in search of ones that read unlike the rest.
const DRAWS_PER_PAIR: usize = 8;
const FEWEST_PAIRS: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deal {
    Pictures(Vec<Face>),
    /// Each tile shows its text. Its face only says which pair it belongs to.
    Words {
        faces: Vec<Face>,
        texts: Vec<String>,
    },
}

/// What is on one tile.
#[derive(Clone, Debug)]
pub struct DealtTile {
    pub face: Face,
    /// The word or clue that the tile shows. It is empty for a picture.
    pub text: String,
}

/// Whether one of the tiles has this text, in any case.
fn has_text(tiles: &[DealtTile], text: &str) -> bool {
    let text = text.to_lowercase();
    tiles.iter().any(|tile| tile.text.to_lowercase() == text)
}

/// Whether the faces, in some order, are [`two_of_each`] of so many pairs.
fn makes_pairs(faces: &[Face], pairs: u8) -> bool {
    let mut sorted = faces.to_vec();
    sorted.sort();
    sorted == two_of_each(pairs)
}

fn two_of_each(pairs: u8) -> Vec<Face> {
    (0..pairs).flat_map(|face| [Face(face); 2]).collect()
}

impl Deal {
    pub fn pictures(pairs: u8, chance: &mut Chance) -> Self {
        let mut faces = two_of_each(pairs);
        chance.shuffle(&mut faces);
        Self::Pictures(faces)
    }

    /// A short list, or one with few different clues, makes fewer pairs than were asked for.
    pub fn words(
        pairs: u8,
        list: &WordList,
        chance: &mut Chance,
        dealer: &mut WordDealer,
    ) -> Result<Self> {
        let mut tiles = draw_word_tiles(pairs.into(), list, chance, dealer);
        if tiles.len() / 2 < FEWEST_PAIRS.into() {
            bail!("This list does not make two pairs. Add words, each with a clue of its own.");
        }

        chance.shuffle(&mut tiles);
        let faces = tiles.iter().map(|tile| tile.face).collect();
        let texts = tiles.into_iter().map(|tile| tile.text).collect();
        Ok(Self::Words { faces, texts })
    }

    /// Whether a game of so many `pairs` can have this deal. One from a saved file may be damaged.
    pub fn is_valid_for(&self, pairs: u8) -> bool {
        match self {
            Self::Pictures(faces) => makes_pairs(faces, pairs),
            Self::Words { faces, texts } => {
                texts.len() == faces.len()
                    && (FEWEST_PAIRS..=pairs).any(|dealt| makes_pairs(faces, dealt))
            }
        }
    }

    /// The tiles in the order of their places. Their texts are safe to send to a terminal.
    pub fn tiles(&self) -> Vec<DealtTile> {
        let mut tiles = Vec::new();
        match self {
            Self::Pictures(faces) => {
                for &face in faces {
                    tiles.push(DealtTile { face, text: String::new() });
                }
            }
            Self::Words { faces, texts } => {
                for (&face, text) in faces.iter().zip(texts) {
                    tiles.push(DealtTile { face, text: printable(text).into_owned() });
                }
            }
        }
        tiles
    }
}

/// Draws up to so many pairs. Each word goes with its clue, or with itself if it has none. No two
/// pairs share a text.
fn draw_word_tiles(
    pairs: usize,
    list: &WordList,
    chance: &mut Chance,
    dealer: &mut WordDealer,
) -> Vec<DealtTile> {
    let mut tiles = Vec::new();
    for _ in 0..DRAWS_PER_PAIR * pairs {
        let Some(index) = list.draw(|_| true, chance, dealer) else { break };
        let word = list.word_with_capitals(index);
        let clue = match (list.clue(index), list.written_clue(index)) {
            ("", "") => word,
            // The clue is the word itself, as a translation can be.
            ("", written) => written,
            (clue, _) => clue,
        };
        if has_text(&tiles, word) || has_text(&tiles, clue) {
            continue;
        }

        let face = Face((tiles.len() / 2) as u8);
        tiles.push(DealtTile { face, text: word.to_owned() });
        tiles.push(DealtTile { face, text: clue.to_owned() });
        if tiles.len() == 2 * pairs {
            break;
        }
    }
    tiles
}
