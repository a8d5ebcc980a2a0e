//! The three Scramble players, and the ratings behind hints and the review.

use std::rc::Rc;

use super::moves::Move;
use super::options::Options;
use super::rules::{Scramble, View};
use crate::ai::{Ai, Analysis, Judgement};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Game, Rating, Seat, Settings};
use crate::prose::{list, quoted};
use crate::stop::Stop;
use crate::words::answers::{self, Level};
use crate::words::letters::{self, LONGEST};

/// How many orders `random` tries before it gives up.
const RANDOM_TRIES: usize = 8;
/// Runs of letters that English words often have, the most telling first.
const COMMON_RUNS: [&str; 18] = [
    "tion", "ing", "qu", "ch", "sh", "th", "ck", "ph", "er", "st", "ll", "oo", "ee", "an", "in",
    "on", "le", "ar",
];

/// The order in which words come to mind. The fields are compared from the top, and less is sooner.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    ignores_bought_letters: bool,
    rarity: usize,
}

/// The words that can be made: first those that begin with the bought letters, and then the most
/// familiar.
fn possible_words(view: &View) -> Vec<String> {
    let spelling = view.lexicon.spelling;
    let mut words = view.lexicon.anagrams(&view.letters, &view.clue);
    words.retain(|word| !view.late_words.contains(word));
    words.sort_by_cached_key(|word| Rank {
        ignores_bought_letters: !spelling.key_with_signs(word).starts_with(&view.opening),
        rarity: rarity(word),
    });
    words
}

/// A word that the arcade never sets is rarer than any that it does.
fn rarity(word: &str) -> usize {
    match answers::level_of(word) {
        Some(Level::Easy) => 0,
        Some(Level::Medium) => 1,
        Some(Level::Hard) => 2,
        None => 3,
    }
}

/// How often a decent player sees a word: less for each letter, and less if it is unfamiliar.
fn percent_seen(word: &str) -> usize {
    const BASE: usize = 135;
    const LOST_PER_LETTER: usize = 8;
    const LOST_PER_RARITY: usize = 10;
    const LEAST: usize = 15;
    const MOST: usize = 97;

    let lost = LOST_PER_LETTER * word.chars().count() + LOST_PER_RARITY * rarity(word);
    BASE.saturating_sub(lost).clamp(LEAST, MOST)
}

/// Shuffles the letters a few times, and returns one of the `words` if they happen to spell it.
fn find_by_shuffling(view: &View, words: &[String], chance: &mut Chance) -> Option<String> {
    let spelling = view.lexicon.spelling;
    let mut letters = view.lexicon.sorted_letters(&view.letters);
    for _ in 0..RANDOM_TRIES {
        chance.shuffle(&mut letters);
        let tried = String::from_iter(&letters);
        if let Some(word) = words.iter().find(|word| spelling.bare_key(word) == tried) {
            return Some(word.clone());
        }
    }
    None
}

impl Scramble {
    /// The rounds that a seat has solved, less those that it has lost.
    fn balance(&self, seat: Seat) -> f32 {
        let solved = self.rounds_solved(seat);
        let lost = self.points_of(seat).len() - solved;
        solved as f32 - lost as f32
    }

    /// How the first seat stands, from -1 (lost) to 1 (won).
    fn standing(&self) -> f32 {
        let lead = self.balance(Seat::First) - self.balance(Seat::Second);
        lead / (self.round_count() * self.seats.len()) as f32
    }
}

impl Ai for Scramble {
    type Cache = ();

    const PAID_HINT: Option<Move> = Some(Move::Letter);

    const POSITION_FORM: &'static str = "The letters, such as lacidem";

    fn rate(view: &View, _: &mut (), _: &Stop) -> Analysis<Move> {
        let mut moves = Vec::new();
        for word in possible_words(view) {
            moves.push(Rating::likely(Move::Word(word), 1.0, "uses every letter"));
        }
        Analysis { value: None, candidates: Some(moves.len()), moves }
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        _: &mut (),
        _: &Stop,
    ) -> Option<Move> {
        let words = possible_words(view);
        let found = match difficulty {
            Difficulty::Optimal => words.into_iter().next(),
            Difficulty::Weighted => {
                words.into_iter().find(|word| chance.percent(percent_seen(word)))
            }
            Difficulty::Random => find_by_shuffling(view, &words, chance),
        };
        match found {
            Some(word) => Some(Move::Word(word)),
            None => Some(Move::Skip),
        }
    }

    fn nudge(view: &View, _: &mut (), _: &Stop) -> String {
        let spelling = view.lexicon.spelling;
        let key = match possible_words(view).first() {
            Some(word) => spelling.bare_key(word),
            None => String::new(),
        };

        let tip = if let Some(run) = COMMON_RUNS.into_iter().find(|&run| key.contains(run)) {
            format!("An answer has {} in it.", spelling.capitals(run))
        } else if let Some(last) = key.chars().last() {
            format!("An answer ends in {}.", spelling.capital(last))
        } else {
            "Try a vowel after each consonant.".to_owned()
        };
        format!("{tip} The next hint costs points.")
    }

    fn judge(&self, mv: &Move, after: &Self, _: &mut (), _: &Stop) -> Judgement<Move> {
        let mut judgement = Judgement::plain("", after.standing());

        // A move that does not end the round has no answers to be judged by.
        let seat = self.status().turn().unwrap_or(Seat::First);
        let answers = after.answers(seat, self.round_number());
        let Some(word) = answers.first() else { return judgement };

        let is_only_answer = answers.len() == 1;
        let named = list(answers.iter().map(|answer| self.spelling().capitals(answer)), "and");
        match mv {
            Move::Word(_) if is_only_answer => {
                judgement.note = format!("{named} is the only answer.")
            }
            Move::Word(_) => judgement.note = format!("The answers are {named}."),
            _ => {
                let why = if is_only_answer {
                    "the only answer".to_owned()
                } else {
                    format!("the answers are {named}")
                };
                judgement.mistake = Some(format!("let {} points go", self.worth()));
                judgement.better = Some(Rating::likely(Move::Word(word.clone()), 1.0, why));
            }
        }
        judgement
    }

    fn position(text: &str, options: Options, _: &Settings) -> Result<View> {
        let lexicon = options.source.lexicon();

        let letters = lexicon.spelling.tidy(text);
        if !letters::is_playable(&letters) {
            let text = quoted(text);
            bail!("{text} is not a scramble. Give 2 to {LONGEST} letters, as in lacidem.");
        }
        Ok(View {
            letters,
            opening: String::new(),
            clue: String::new(),
            lexicon,
            late_words: Rc::default(),
        })
    }
}
