//! The three Hangman players. They go by the letters alone, and leave the clue to people.

use std::collections::HashMap;

use super::advice;
use super::guesser::{Candidates, english_frequency};
use super::moves::{Move, Task};
use super::options::Options;
use super::rules::{Hangman, View};
use super::sheet::{BLANK, Sheet, places_of};
use crate::ai::{Ai, Analysis, Remark};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Setting, SettingKind, Settings};
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::words::answers;
use crate::words::letters::{self, LARGEST_ALPHABET, LONGEST};

const MISSED: Setting = Setting {
    key: "missed",
    label: "Missed",
    help: "The letters that were guessed and are not in the word",
    kind: SettingKind::Custom {
        allowed: "letters, such as \"eis\"",
        read: |text| {
            let letters = letters::tidy(text).replace(letters::is_separator, "");
            letters::stray(&letters).is_none().then(|| letters.into())
        },
        common: &[""],
    },
};

/// With no more words than this left, `weighted` has them in mind.
const FEW_WORDS: usize = 12;
/// Only the first guesses are slow, and only they recur from game to game.
const REMEMBERED_GUESSES: usize = 3;
const MOST_REMEMBERED: usize = 20_000;

/// The best letter for sheets met before, by their pattern, the letters open and the misses left.
pub type Cache = HashMap<(Vec<char>, String, u32), char>;

fn optimal(View { sheet, lexicon, .. }: &View, cache: &mut Cache, stop: &Stop) -> Option<char> {
    let key = (sheet.pattern.clone(), sheet.untried().collect(), sheet.misses_left());
    let early = sheet.tried.len() <= REMEMBERED_GUESSES && sheet.wrong_words.is_empty();
    if let Some(&letter) = cache.get(&key).filter(|_| early) {
        return Some(letter);
    }
    let letter = stop.finished(Candidates::new(sheet, lexicon, stop).best_letter()).ok()??;
    if early && cache.len() < MOST_REMEMBERED {
        cache.insert(key, letter);
    }
    Some(letter)
}

/// Tries common letters until the word takes shape, and then thinks of words that fit.
fn weighted(View { sheet, lexicon, .. }: &View, chance: &mut Chance, stop: &Stop) -> Option<char> {
    let candidates = Candidates::new(sheet, lexicon, stop);
    let total = candidates.words.len();
    let half_known = sheet.blanks().count_ones() as usize * 2 <= sheet.letter_count();
    let has_ideas = total > 0 && (total <= FEW_WORDS || half_known || sheet.misses_left() <= 2);
    let weight = |(letter, count): (char, usize)| match has_ideas {
        true => (letter, (count * 100).div_ceil(total).pow(2)),
        false => (letter, english_frequency(letter).pow(5)),
    };
    chance.pick_weighted(&candidates.counts().into_iter().map(weight).collect::<Vec<_>>())
}

/// What the computer says as the setter, in a game that is only watched: it answers for any word
/// that still fits.
fn as_setter(view: &View, chance: &mut Chance, stop: &Stop) -> Option<Move> {
    let familiar = |chance: &mut Chance| Some(chance.pick_any(answers::ALL.iter())?.word);
    let fitting = |chance: &mut Chance| {
        chance.pick(&Candidates::new(&view.sheet, &view.lexicon, stop).words).map(|w| w.to_string())
    };
    Some(match view.task {
        Task::SetSecret => Move::Secret(familiar(chance)?.to_owned()),
        Task::GiveLength => Move::Length(familiar(chance)?.len()),
        Task::Answer(letter) => {
            Move::Answer(places_of(letter, fitting(chance).unwrap_or_default().chars()))
        }
        Task::Reveal | Task::Guess => Move::Reveal(fitting(chance)),
    })
}

impl Ai for Hangman {
    type Cache = Cache;

    const POSITION_FORM: &'static str = "The pattern, such as _a__a_";

    const POSITION_FLAGS: &'static [Setting] = &[MISSED];

    fn rate(view: &View, _: &mut Cache, stop: &Stop) -> Analysis<Move> {
        advice::rate(view, stop).0
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        cache: &mut Cache,
        stop: &Stop,
    ) -> Option<Move> {
        let letter = match difficulty {
            _ if view.task != Task::Guess => return as_setter(view, chance, stop),
            Difficulty::Optimal => optimal(view, cache, stop),
            Difficulty::Weighted => weighted(view, chance, stop),
            Difficulty::Random => chance.pick_any(view.sheet.untried()),
        };
        letter.map(Move::Letter)
    }

    fn nudge(view: &View, _: &mut Cache, stop: &Stop) -> String {
        advice::nudge(view, stop)
    }

    fn remark(&self, mv: &Move, after: &Self, _: &mut Cache, stop: &Stop) -> Remark<Move> {
        advice::remark(self, mv, after, stop)
    }

    fn position(text: &str, given: &Settings) -> Result<View> {
        let Options { misses, source, .. } = given.typed();
        source.own.load(&Stop::never())?;
        let lexicon = source.lexicon();
        let spelling = lexicon.spelling;
        let pattern = spelling.key(&spelling.tidy(text)).into_owned();
        let missed = spelling.bare_key(&given.text(&MISSED));
        let shown = spelling.bare_key(&pattern.replace(BLANK, ""));
        let is_word = letters::stray(&shown).is_none() && !spelling.blocks(&pattern);
        if !is_word || !(2..=LONGEST).contains(&pattern.chars().count()) {
            let text = quoted(text);
            bail!("{text} is not a pattern. Use 2 to {LONGEST} letters and _, as in _a__a_.");
        }
        if let Some(both) = missed.chars().find(|&letter| shown.contains(letter)) {
            let remedy = "Take it out of one";
            bail!("{both} is both in the pattern and among the missed letters. {remedy}.");
        }
        let mut sample = format!("{shown}{missed}");
        let mut sheet = Sheet::blank(&pattern, "", misses, spelling);
        lexicon.each_with_letters(sheet.letter_count(), None, &Stop::never(), |word| {
            sample.extend(word.chars().take(usize::from(sample.len() < LARGEST_ALPHABET)));
        });
        let sample = if sample.is_empty() { "a" } else { &sample };
        sheet.alphabet = lexicon.alphabet(sample).chars().collect();
        for letter in shown.chars().chain(missed.chars()) {
            if !sheet.tried.contains(&letter) {
                sheet.enter(letter, places_of(letter, pattern.chars()));
            }
        }
        if sheet.misses() > misses {
            bail!("The game ends at {}. Raise it with --misses.", count(misses, "miss"));
        }
        Ok(View { task: Task::Guess, sheet, clue: None, lexicon })
    }
}
