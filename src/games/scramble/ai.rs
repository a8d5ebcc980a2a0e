//! The three Scramble players, and the ratings behind hints and the review.

use super::rules::{Move, Scramble, View};
use crate::ai::{Ai, Analysis, Remark};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Game, Rating, Seat, Settings};
use crate::prose::{list, quoted};
use crate::stop::Stop;
use crate::words::letters::{self, LONGEST};
use crate::words::{Source, answers};

/// How many orders `random` tries before it gives up.
const RANDOM_TRIES: usize = 8;
/// Runs of letters that English words often have, the most telling first.
const COMMON_RUNS: [&str; 18] = [
    "tion", "ing", "qu", "ch", "sh", "th", "ck", "ph", "er", "st", "ll", "oo", "ee", "an", "in",
    "on", "le", "ar",
];

/// The words that can be made, the most familiar first.
fn words(view: &View) -> Vec<String> {
    let mut words = view.lexicon.anagrams(&view.letters, &view.clue);
    words.sort_by_cached_key(|word| {
        let level = answers::level_of(word);
        (!view.lexicon.spelling.bare_key(word).starts_with(&view.opening), level.is_none(), level)
    });
    words
}

/// How often a decent player sees a word: less for each letter, and less if it is unfamiliar.
fn percent_seen(word: &str) -> usize {
    let strangeness = answers::level_of(word).map_or(3, |level| level as usize);
    135_usize.saturating_sub(8 * word.chars().count() + 10 * strangeness).clamp(15, 97)
}

impl Ai for Scramble {
    type Cache = ();

    const PAID_HINT: Option<Move> = Some(Move::Letter);

    const POSITION_FORM: &'static str = "The letters, such as lacidem";

    fn rate(view: &View, (): &mut (), _: &Stop) -> Analysis<Move> {
        let rate = |word| Rating::likely(Move::Word(word), 1.0, "uses every letter");
        let moves: Vec<_> = words(view).into_iter().map(rate).collect();
        Analysis { value: None, candidates: Some(moves.len()), moves }
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        (): &mut (),
        _: &Stop,
    ) -> Option<Move> {
        let mut words = words(view).into_iter();
        let found = match difficulty {
            Difficulty::Optimal => words.next(),
            Difficulty::Weighted => words.find(|word| chance.percent(percent_seen(word))),
            Difficulty::Random => {
                let mut letters = view.lexicon.sorted_letters(&view.letters);
                (0..RANDOM_TRIES).find_map(|_| {
                    chance.shuffle(&mut letters);
                    let tried = String::from_iter(&letters);
                    words.clone().find(|word| view.lexicon.spelling.bare_key(word) == tried)
                })
            }
        };
        Some(found.map_or(Move::Skip, Move::Word))
    }

    fn nudge(view: &View, (): &mut (), _: &Stop) -> String {
        let spelling = view.lexicon.spelling;
        let key = words(view).first().map(|word| spelling.bare_key(word)).unwrap_or_default();
        let idea = match (COMMON_RUNS.iter().find(|run| key.contains(**run)), key.chars().last()) {
            (Some(run), _) => format!("An answer has {} in it.", spelling.capitals(run)),
            (None, Some(last)) => format!("An answer ends in {}.", spelling.capital(last)),
            (None, None) => "Try a vowel after each consonant.".to_owned(),
        };
        format!("{idea} The next hint costs points.")
    }

    fn remark(&self, mv: &Move, after: &Self, (): &mut (), _: &Stop) -> Remark<Move> {
        let seat = self.status().turn().unwrap_or(Seat::First);
        let sign = |&points: &u32| if points > 0 { 1.0 } else { -1.0 };
        let solved = |seat| after.points_of(seat).iter().map(sign).sum::<f32>();
        let standing =
            (solved(Seat::First) - solved(Seat::Second)) / (self.round_count() * self.seats) as f32;
        let answers = after.answers(seat, self.round_number());
        let named = list(answers.iter().map(|word| self.spelling().capitals(word)), "and");
        match (mv, answers) {
            (_, []) => Remark::plain("", standing),
            (Move::Word(_), [_]) => Remark::plain(format!("{named} is the only answer."), standing),
            (Move::Word(_), _) => Remark::plain(format!("The answers are {named}."), standing),
            (_, [word, others @ ..]) => {
                let all = format!("the answers are {named}");
                let why = if others.is_empty() { "the only answer" } else { &all };
                Remark {
                    fault: Some(format!("let {} points go", self.worth())),
                    better: Some(Rating::likely(Move::Word(word.clone()), 1.0, why)),
                    ..Remark::plain("", standing)
                }
            }
        }
    }

    fn position(text: &str, given: &Settings) -> Result<View> {
        let source: Source = given.typed();
        source.own.load(&Stop::never())?;
        let lexicon = source.lexicon();
        let letters = lexicon.spelling.tidy(text);
        if !letters::is_playable(&letters) {
            let text = quoted(text);
            bail!("{text} is not a scramble. Give 2 to {LONGEST} letters, as in lacidem.");
        }
        Ok(View { letters, opening: String::new(), clue: String::new(), lexicon })
    }
}
