//! Records of format 1, which kept each high score under an English sentence.

use super::Records;

/// The words of those sentences that tell no variant from another. This list never changes.
const FILLER: [&str; 22] = [
    "a", "in", "row", "of", "s", "v", "up", "to", "take", "last", "heaps", "stick", "sticks",
    "word", "words", "miss", "misses", "pair", "pairs", "round", "rounds", "",
];

/// Gives each high score the key that [`crate::game::Game::score_key`] gives its variant.
pub fn add_score_keys(records: &mut Records) {
    for score in &mut records.scores {
        let words = score.variant.split([' ', ',']).filter(|word| !FILLER.contains(word));
        score.key = words.collect::<Vec<_>>().join("/");
    }
}
