//! Remembers which words have been dealt, so that none comes again before the others have.

use std::collections::{BTreeSet, VecDeque};

use crate::game::{Chance, fingerprint};

/// How many words are tried at random before the whole list is searched for a new one.
const BLIND_TRIES: usize = 16;

/// What words are dealt for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DealKind {
    #[default]
    Play,
    /// The daily challenge must deal the same words in every release.
    Daily,
    /// Self-play measures one level, and so must keep to it.
    Selfplay,
    /// Only the words that the player has missed are wanted.
    MissedWords,
}

#[derive(Clone, Debug, Default)]
pub struct WordDealer {
    pub kind: DealKind,
    /// These are fingerprints rather than words, so that a stored copy gives nothing away.
    pub dealt: BTreeSet<u64>,
    /// The words that the player has missed and not yet got right, the longest ago first.
    pub missed: VecDeque<String>,
}

impl WordDealer {
    pub fn new(kind: DealKind) -> Self {
        Self { kind, dealt: BTreeSet::new(), missed: VecDeque::new() }
    }

    /// Draws an index below `size` whose word has not been dealt, and remembers that word. An index for
    /// which `word_at` gives no word is passed over.
    pub fn draw_new<'a>(
        &mut self,
        size: usize,
        word_at: impl Fn(usize) -> Option<&'a str>,
        chance: &mut Chance,
    ) -> Option<usize> {
        if size == 0 {
            return None;
        }
        let start = chance.below(size);
        let mut is_new = |index: usize| word_at(index).is_some_and(|word| self.remember(word));

        // Blind tries favour no word, and are nearly always enough.
        for _ in 0..BLIND_TRIES {
            let index = chance.below(size);
            if is_new(index) {
                return Some(index);
            }
        }
        (start..size).chain(0..start).find(|&index| is_new(index))
    }

    /// Returns whether the word is new.
    pub fn remember(&mut self, word: &str) -> bool {
        self.dealt.insert(fingerprint(word))
    }

    /// Puts a word back, so that it can be drawn again.
    pub fn forget(&mut self, word: &str) {
        self.dealt.remove(&fingerprint(word));
    }

    /// Whether only missed words are wanted, and none is left.
    pub fn has_run_out(&self) -> bool {
        self.kind == DealKind::MissedWords && self.missed.is_empty()
    }
}
