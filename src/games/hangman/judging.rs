//! Judges each guess of a finished game, and tells a bad guess from bad luck.

use super::advice::{self, PossibleWords};
use super::candidates::{Candidates, LetterCount};
use super::moves::{Move, Task};
use super::rules::{Hangman, View};
use super::sheet::Sheet;
use crate::ai::Judgement;
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::count;
use crate::stop::Stop;

/// A guess is a long shot if the best guess is more than this many times as likely.
const LONG_SHOT: f32 = 2.0;
/// The ratio is greater with a clue, since a player knows more words for it than the arcade does.
const LONG_SHOT_WITH_CLUE: f32 = 5.0;

/// What can be wrong with a guess that missed.
#[derive(Clone, Copy)]
enum Mistake {
    InNoWord,
    LongShot,
}

impl Mistake {
    fn clause(self) -> &'static str {
        match self {
            Self::InNoWord => "was in no word that fitted",
            Self::LongShot => "was a long shot",
        }
    }
}

/// What the review says about a move, which led from `game` to `after`.
pub fn judge(game: &Hangman, mv: &Move, after: &Hangman, stop: &Stop) -> Judgement<Move> {
    let guesser = match game.status().turn() {
        Some(seat) if game.task() == Task::Guess => seat,
        _ => Seat::Second,
    };
    let sheet = after.sheet_of(guesser).unwrap_or(after.sheet());
    // A judgement's standing is always the first seat's.
    let standing = match guesser {
        Seat::First => standing_of(sheet),
        Seat::Second => -standing_of(sheet),
    };

    let view = game.view();
    let possible = PossibleWords::new(&view, stop);
    if possible.total() == 0 {
        return Judgement::plain("", standing);
    }
    let analysis = advice::rate(&view, &possible);
    let played = match mv {
        Move::Word(word) => Some(rate_word(word, &possible, stop)),
        _ => analysis.of(mv).cloned(),
    };
    let (Some(played), Some(best)) = (played, analysis.moves.first()) else {
        return Judgement::plain("", standing);
    };

    let mut judgement =
        Judgement::plain(format!("{} was {}.", game.label(mv), played.why), standing);
    let missed = sheet.misses() > game.sheet().misses();
    if missed && let Some(mistake) = find_mistake(&view, &played, best, stop) {
        judgement.mistake = Some(mistake.clause().into());
        judgement.better = Some(best.clone());
    } else if played.odds < best.odds {
        judgement.note += &format!(" The best guess was {}, {}.", game.label(&best.mv), best.why);
    } else if missed {
        judgement.note += " A best guess, and just unlucky.";
    } else {
        judgement.note += " A best guess.";
    }
    judgement
}

/// How well a sheet is going, from -1 (hanged) to 1 (solved).
fn standing_of(sheet: &Sheet) -> f32 {
    if sheet.misses_left() == 0 {
        -1.0
    } else if !sheet.has_word() {
        0.0
    } else if sheet.is_solved() {
        1.0
    } else {
        let share_blank = sheet.blanks().count() as f32 / sheet.letter_count().max(1) as f32;
        let share_missed = sheet.misses() as f32 / sheet.limit as f32;
        1.0 - share_blank - share_missed
    }
}

/// Rates a guess at the whole word.
fn rate_word(word: &str, possible: &PossibleWords, stop: &Stop) -> Rating<Move> {
    let mv = Move::Word(word.to_owned());
    let known = count(possible.total(), "known word");
    let the_clue = possible.what_they_fit();
    if possible.candidates.contains(word, stop) {
        let odds = 1.0 / possible.total() as f32;
        Rating::likely(mv, odds, format!("one of the {known} that fit{the_clue}"))
    } else {
        Rating::likely(mv, 0.0, format!("none of the {known} that fit{the_clue}"))
    }
}

/// What was wrong with a guess that missed, if anything was.
fn find_mistake(
    view: &View,
    played: &Rating<Move>,
    best: &Rating<Move>,
    stop: &Stop,
) -> Option<Mistake> {
    let has_clue = view.clue.is_some();
    let odds = played.odds.unwrap_or(0.0);
    if has_clue && odds > 0.0 {
        return None;
    }

    // The player may have thought of any word that fits the letters, whatever the clue.
    let fitting = Candidates::new(&view.sheet, &view.lexicon, stop);
    let is_unlikely = odds * LONG_SHOT < best.odds.unwrap_or(0.0);
    let is_long_shot = match &played.mv {
        Move::Letter(letter) => {
            let counts = fitting.letter_counts();
            let hits = words_with(*letter, &counts);
            let most_hits = counts.iter().map(|count| count.words).max().unwrap_or(0);
            if hits == 0 && most_hits > 0 {
                return Some(Mistake::InNoWord);
            }
            let is_rare = hits as f32 * LONG_SHOT_WITH_CLUE < most_hits as f32;
            if has_clue { is_rare } else { is_unlikely }
        }
        Move::Word(word) => {
            let is_fair_try = has_clue && fitting.contains(word, stop);
            is_unlikely && !is_fair_try
        }
        _ => is_unlikely,
    };
    if is_long_shot { Some(Mistake::LongShot) } else { None }
}

/// How many of the counted words have the letter.
fn words_with(letter: char, counts: &[LetterCount]) -> usize {
    match counts.iter().find(|count| count.letter == letter) {
        Some(count) => count.words,
        None => 0,
    }
}
