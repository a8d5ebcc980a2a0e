//! Chooses the best letter by looking ahead among the words that fit.
//!
//! The plain rule guesses the letter that is in the most words. The look-ahead tries each
//! promising letter, plays the plain rule out against every word, and counts the words solved.

use super::candidates::{Candidates, Entry, count_letters};
use super::letter_set::LetterSet;

/// How many words the look-ahead may play out for one guess, over all the letters that it tries.
const PLAYOUTS: usize = 8000;
/// The budget must allow for this many first letters before any of it goes into looking deeper.
const AMPLE_BREADTH: usize = 16;
/// How many letters are compared at each deeper step.
const BRANCHES: usize = 3;
const GREATEST_DEPTH: u32 = 3;

/// How things stand at one point of a playout.
#[derive(Clone, Copy)]
struct Playout {
    untried: LetterSet,
    lives: usize,
    /// For how many more guesses several letters are compared, before the plain rule takes over.
    depth: u32,
}

/// The letter that solves the most words. With no word left, it is the commonest in English.
pub fn best_letter(candidates: &Candidates) -> Option<char> {
    let counts = candidates.letter_counts();
    let commonest = *counts.first()?;
    let total = candidates.words.len();

    // The breadth is the number of letters that can each be played out against every word.
    let breadth = PLAYOUTS / total.max(1);
    let is_in_every_word = commonest.words == total;
    if breadth < 2 || is_in_every_word {
        return Some(commonest.letter);
    }

    let start = Playout {
        untried: LetterSet::ALL,
        lives: candidates.sheet.misses_left() as usize,
        depth: affordable_depth(breadth),
    };
    let mut words = candidates.entries.clone();
    let mut best = commonest.letter;
    let mut most_solved = 0;
    for count in counts.iter().take(breadth) {
        if count.words == 0 || most_solved == total {
            break;
        }
        let code = candidates.sheet.code_of(count.letter)?;
        let solved = solved_after_guess(candidates, code, &mut words, start);
        if solved > most_solved {
            best = count.letter;
            most_solved = solved;
        }
    }
    Some(best)
}

/// How deep the spare budget reaches, given that each step costs [`BRANCHES`] times as much.
fn affordable_depth(breadth: usize) -> u32 {
    let spare = breadth / AMPLE_BREADTH;
    spare.checked_ilog(BRANCHES).unwrap_or(0).min(GREATEST_DEPTH)
}

/// How many of the words are solved if the letter with this code is guessed now.
fn solved_after_guess(
    candidates: &Candidates,
    code: usize,
    words: &mut [Entry],
    playout: Playout,
) -> usize {
    // The setter's answer splits the words into groups that have the letter in the same places.
    for word in words.iter_mut() {
        word.places = candidates.blanks_with(code, word);
    }
    words.sort_unstable_by_key(|word| word.places);

    let after_hit = Playout { untried: playout.untried.without(code), ..playout };
    let after_miss = Playout { lives: playout.lives.saturating_sub(1), ..after_hit };
    let mut solved = 0;
    for group in words.chunk_by_mut(|word, next| word.places == next.places) {
        let after = if group[0].places.is_empty() { after_miss } else { after_hit };
        solved += solved_from(candidates, group, after);
    }
    solved
}

/// How many of the words are solved from here: by the best of the commonest few letters while
/// there is depth left, and then by the plain rule.
fn solved_from(candidates: &Candidates, words: &mut [Entry], playout: Playout) -> usize {
    if playout.lives == 0 {
        return 0;
    }
    // Each miss rules out a word, so all are solved if there is a life for each.
    if words.len() <= playout.lives {
        return words.len();
    }

    let mut counts = count_letters(words, playout.untried);
    let counts = &mut counts[..candidates.sheet.alphabet.len()];
    let branches = if playout.depth > 0 { BRANCHES } else { 1 };
    let deeper = Playout { depth: playout.depth.saturating_sub(1), ..playout };

    let mut most_solved = None;
    for _ in 0..branches {
        let Some(code) = commonest_code(counts) else { break };
        // A letter that is in every word costs nothing, so it needs no comparing.
        if counts[code] as usize == words.len() {
            return solved_after_guess(candidates, code, words, playout);
        }
        counts[code] = 0;

        let solved = solved_after_guess(candidates, code, words, deeper);
        if solved == words.len() {
            return solved;
        }
        most_solved = most_solved.max(Some(solved));
    }

    // With no letter left to try, the words differ only in their accents.
    most_solved.unwrap_or(words.len())
}

/// The code of the letter that is in the most words, unless no letter is in any.
fn commonest_code(counts: &[u32]) -> Option<usize> {
    let code = (0..counts.len()).max_by_key(|&code| counts[code])?;
    if counts[code] > 0 { Some(code) } else { None }
}
