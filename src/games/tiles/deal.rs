//! What is on the tiles: pictures, or the words of a list and their clues.

use serde::{Deserialize, Serialize};

use super::face::Face;
use crate::error::{Result, bail};
use crate::game::Dealer;
use crate::words::WordList;

/// How many words are drawn for each pair, in search of ones that read unlike the rest.
const TRIES: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deal {
    Pictures(Vec<Face>),
    /// Each tile's face only tells its pair. It shows its text.
    Words {
        faces: Vec<Face>,
        texts: Vec<String>,
    },
}

fn two_of_each(pairs: u8) -> Vec<Face> {
    (0..pairs).flat_map(|face| [Face(face); 2]).collect()
}

impl Deal {
    pub fn pictures(pairs: u8, dealer: &mut Dealer) -> Self {
        let mut faces = two_of_each(pairs);
        dealer.chance.shuffle(&mut faces);
        Self::Pictures(faces)
    }

    /// Each word goes with its clue, or with itself if it has none. No two pairs share a text, so
    /// a short list, or one with few different clues, makes fewer pairs.
    pub fn words(pairs: u8, list: &WordList, dealer: &mut Dealer) -> Result<Self> {
        let mut tiles: Vec<(Face, String)> = Vec::new();
        for _ in 0..TRIES * usize::from(pairs) {
            let Some(index) = list.draw(dealer) else { break };
            let word = list.word(index);
            let both =
                [word, Some(list.clue(index)).filter(|clue| !clue.is_empty()).unwrap_or(word)];
            let is_there = |text: &&str| {
                tiles.iter().any(|(_, other)| other.to_lowercase() == text.to_lowercase())
            };
            if !both.iter().any(is_there) {
                let face = Face((tiles.len() / 2) as u8);
                tiles.extend(both.map(|text| (face, text.to_owned())));
            }
            if tiles.len() == 2 * usize::from(pairs) {
                break;
            }
        }
        if tiles.len() < 4 {
            bail!("This list does not make two pairs. Add words, each with a clue of its own.");
        }
        dealer.chance.shuffle(&mut tiles);
        let (faces, texts) = tiles.into_iter().unzip();
        Ok(Self::Words { faces, texts })
    }

    /// Each tile's face and text, unless the deal cannot be one of so many `pairs`.
    pub fn tiles(&self, pairs: u8) -> Option<Vec<(Face, String)>> {
        let (faces, texts, fewest) = match self {
            Self::Pictures(faces) => (faces, vec![String::new(); faces.len()], pairs),
            Self::Words { faces, texts } => (faces, texts.clone(), 2),
        };
        let mut sorted = faces.clone();
        sorted.sort();
        let is_sound = texts.len() == faces.len()
            && (fewest..=pairs).any(|pairs| sorted == two_of_each(pairs));
        is_sound.then(|| faces.iter().copied().zip(texts).collect())
    }
}
