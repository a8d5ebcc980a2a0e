//! Hints, the coach and the review. They go by the clue, as a person does.

use super::guesser::Candidates;
use super::moves::{Move, Task};
use super::rules::{Hangman, View};
use super::sheet::Sheet;
use crate::ai::{Analysis, Remark};
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::count;
use crate::stop::Stop;

/// A guess is a long shot if the best is this many times as likely.
const LONG_SHOT: f32 = 2.0;
/// The same where there is a clue, since a player knows more words for it than the arcade does.
const LONG_SHOT_WITH_CLUE: f32 = 5.0;

/// The words that a player has to choose among, and what to call them.
pub struct Ideas<'a> {
    candidates: Candidates<'a>,
    /// ` the clue`, if that is what they fit.
    fitted: &'static str,
}

impl<'a> Ideas<'a> {
    /// Those that go with the clue; or, if none does, all that fit the letters.
    fn new(view: &'a View, stop: &Stop) -> Self {
        let candidates =
            Candidates::with_clue(&view.sheet, &view.lexicon, view.clue.as_deref(), stop);
        match view.clue {
            None => Self { candidates, fitted: "" },
            Some(_) if candidates.words.is_empty() => Self::without_clue(view, stop),
            Some(_) => Self { candidates, fitted: " the clue" },
        }
    }

    fn without_clue(view: &'a View, stop: &Stop) -> Self {
        Self { candidates: Candidates::new(&view.sheet, &view.lexicon, stop), fitted: "" }
    }

    fn total(&self) -> usize {
        self.candidates.words.len()
    }

    fn in_how_many(&self, hits: usize) -> String {
        let fitted = self.fitted;
        match (hits, self.total()) {
            (_, 0) => "untried; no known word fits".to_owned(),
            (1, 1) => format!("in the only word that fits{fitted}"),
            (0, 1) => format!("not in the only word that fits{fitted}"),
            (_, total) => format!("in {hits} of the {total} words that fit{fitted}"),
        }
    }

    /// Whether a guess is in none of them, or far less likely than the commonest letter.
    fn scorns(&self, letter: char, times: f32) -> bool {
        let counts = self.candidates.counts();
        let hits = counts.iter().find(|&&(other, _)| other == letter).map_or(0, |&(_, hits)| hits);
        counts.first().is_some_and(|&(_, most)| hits as f32 * times < most as f32)
    }
}

/// Every letter that can be guessed, the best first.
pub fn rate<'a>(view: &'a View, stop: &Stop) -> (Analysis<Move>, Ideas<'a>) {
    let ideas = Ideas::new(view, stop);
    let (candidates, total) = (&ideas.candidates, ideas.total());
    let open = view.task == Task::Guess && !view.sheet.is_over();
    let (best, mut counts) =
        if open { (candidates.best_letter(), candidates.counts()) } else { (None, Vec::new()) };
    counts.sort_by_key(|&(letter, _)| Some(letter) != best);
    let most = counts.iter().map(|&(_, hits)| hits).max().unwrap_or(0);
    let rate = |(letter, hits): (char, usize)| {
        let is_subtle = Some(letter) == best && hits < most;
        let foresight = if is_subtle { ", and tells them apart best" } else { "" };
        let odds = hits as f32 / total.max(1) as f32;
        Rating::likely(Move::Letter(letter), odds, ideas.in_how_many(hits) + foresight)
    };
    let moves = counts.into_iter().map(rate).collect();
    (Analysis { value: None, candidates: Some(total), moves }, ideas)
}

pub fn nudge(view: &View, stop: &Stop) -> String {
    let (analysis, ideas) = rate(view, stop);
    let kind = match analysis.moves.first().map(|best| &best.mv) {
        Some(Move::Letter('a' | 'e' | 'i' | 'o' | 'u')) => " Try a vowel.",
        Some(Move::Letter('b'..='z')) => " Try a consonant.",
        Some(_) => "",
        None => return "Only you know your word. Rare letters make it harder to find.".into(),
    };
    match (ideas.total(), ideas.fitted) {
        (0, _) => format!("No word that I know fits.{kind}"),
        (1, fitted) => format!("Only one word that I know fits{fitted}.{kind}"),
        (total, fitted) => format!("{total} words that I know fit{fitted}.{kind}"),
    }
}

/// How well a sheet is going, from -1 (hanged) to 1 (solved).
fn standing(sheet: &Sheet) -> f32 {
    let found = 1.0 - sheet.blanks().count_ones() as f32 / sheet.letter_count().max(1) as f32;
    match sheet.misses_left() {
        0 => -1.0,
        _ if sheet.pattern.is_empty() => 0.0,
        _ if sheet.is_solved() => 1.0,
        _ => found - sheet.misses() as f32 / sheet.limit as f32,
    }
}

/// What was wrong with a guess that missed, if anything was.
fn fault(view: &View, [played, best]: [&Rating<Move>; 2], stop: &Stop) -> Option<&'static str> {
    let is_long_shot = played.odds.map(|odds| odds * LONG_SHOT) < best.odds;
    let any = Ideas::without_clue(view, stop);
    match (&played.mv, &view.clue) {
        (_, Some(_)) if played.odds > Some(0.0) => None,
        (&Move::Letter(letter), _) if any.scorns(letter, f32::MAX) => {
            Some("was in no word that fitted")
        }
        (&Move::Letter(letter), Some(_)) => {
            any.scorns(letter, LONG_SHOT_WITH_CLUE).then_some("was a long shot")
        }
        (Move::Word(word), Some(_)) if any.candidates.has(word, stop) => None,
        _ => is_long_shot.then_some("was a long shot"),
    }
}

pub fn remark(game: &Hangman, mv: &Move, after: &Hangman, stop: &Stop) -> Remark<Move> {
    let seat = game.status().turn().filter(|_| game.task() == Task::Guess).unwrap_or(Seat::Second);
    let sheet = after.sheet_of(seat).unwrap_or(after.sheet());
    let standing = if seat == Seat::First { standing(sheet) } else { -standing(sheet) };
    let view = game.view();
    let (analysis, ideas) = rate(&view, stop);
    let played = if let Move::Word(word) = mv {
        let fits = ideas.candidates.has(word, stop);
        let which = if fits { "one" } else { "none" };
        let known = count(ideas.total(), "known word");
        let why = format!("{which} of the {known} that fit{}", ideas.fitted);
        Some(Rating::likely(mv.clone(), f32::from(fits) / ideas.total() as f32, why))
    } else {
        analysis.of(mv).cloned()
    };
    let (Some(played), Some(best), 1..) = (played, analysis.moves.first(), ideas.total()) else {
        return Remark::plain("", standing);
    };
    let mut remark = Remark::plain(format!("{} was {}.", game.label(mv), played.why), standing);
    let missed = sheet.misses() > game.sheet().misses();
    if missed && let Some(fault) = fault(&view, [&played, best], stop) {
        remark.fault = Some(fault.into());
        remark.better = Some(best.clone());
    } else if played.odds >= best.odds {
        remark.note += if missed { " A best guess, and just unlucky." } else { " A best guess." };
    } else {
        remark.note += &format!(" The best guess was {}, {}.", game.label(&best.mv), best.why);
    }
    remark
}
