//! The ratings behind hints and the coach. They use the clue, as a person does.

use super::candidates::Candidates;
use super::lookahead::best_letter;
use super::moves::{Move, Task};
use super::rules::View;
use crate::ai::Analysis;
use crate::game::Rating;
use crate::stop::Stop;

/// The words that a player has to choose among.
pub struct PossibleWords<'a> {
    pub candidates: Candidates<'a>,
    /// Whether the words go with the clue, as well as fitting the letters.
    uses_clue: bool,
}

impl<'a> PossibleWords<'a> {
    /// The words that go with the clue; or, if none does, all the words that fit the letters.
    pub fn new(view: &'a View, stop: &Stop) -> Self {
        if let Some(clue) = &view.clue {
            let candidates = Candidates::with_clue(&view.sheet, &view.lexicon, Some(clue), stop);
            if !candidates.words.is_empty() {
                return Self { candidates, uses_clue: true };
            }
        }
        Self { candidates: Candidates::new(&view.sheet, &view.lexicon, stop), uses_clue: false }
    }

    pub fn total(&self) -> usize {
        self.candidates.words.len()
    }

    /// The object of the verb in "12 words fit the clue". Without a clue, the verb has none.
    pub fn what_they_fit(&self) -> &'static str {
        if self.uses_clue { " the clue" } else { "" }
    }

    /// The clause that says that a letter is in `hits` of the words.
    fn in_how_many(&self, hits: usize) -> String {
        let the_clue = self.what_they_fit();
        match self.total() {
            0 => "untried; no known word fits".to_owned(),
            1 if hits == 0 => format!("not in the only word that fits{the_clue}"),
            1 => format!("in the only word that fits{the_clue}"),
            total => format!("in {hits} of the {total} words that fit{the_clue}"),
        }
    }
}

/// Rates every letter that can be guessed, the best first.
pub fn rate(view: &View, possible: &PossibleWords) -> Analysis<Move> {
    let can_guess = view.task == Task::Guess && !view.sheet.is_over();
    let moves = if can_guess { rate_letters(possible) } else { Vec::new() };
    Analysis { value: None, candidates: Some(possible.total()), moves }
}

fn rate_letters(possible: &PossibleWords) -> Vec<Rating<Move>> {
    let best = best_letter(&possible.candidates);
    let counts = possible.candidates.letter_counts();
    let most_words = counts.iter().map(|count| count.words).max().unwrap_or(0);

    let mut ratings = Vec::new();
    for count in counts {
        let is_best = best == Some(count.letter);
        let odds = count.words as f32 / possible.total().max(1) as f32;
        let mut why = possible.in_how_many(count.words);
        if is_best && count.words < most_words {
            why += ", and tells them apart best";
        }

        let rating = Rating::likely(Move::Letter(count.letter), odds, why);
        if is_best {
            ratings.insert(0, rating);
        } else {
            ratings.push(rating);
        }
    }
    ratings
}

/// A hint that does not name the best letter.
pub fn nudge(view: &View, stop: &Stop) -> String {
    let possible = PossibleWords::new(view, stop);
    let analysis = rate(view, &possible);
    let Some(best) = analysis.moves.first() else {
        return "Only you know your word. Rare letters make it harder to find.".into();
    };

    let tip = match best.mv {
        Move::Letter('a' | 'e' | 'i' | 'o' | 'u') => " Try a vowel.",
        Move::Letter('b'..='z') => " Try a consonant.",
        _ => "",
    };
    let the_clue = possible.what_they_fit();
    match possible.total() {
        0 => format!("No word that I know fits.{tip}"),
        1 => format!("Only one word that I know fits{the_clue}.{tip}"),
        total => format!("{total} words that I know fit{the_clue}.{tip}"),
    }
}
