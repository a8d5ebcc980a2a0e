//! The three Hangman players. They go by the letters alone, and leave the clue to people.

use std::collections::HashMap;

use super::advice::{self, PossibleWords};
use super::candidates::{Candidates, english_frequency};
use super::judging;
use super::lookahead::best_letter;
use super::moves::{Move, Task};
use super::options::Options;
use super::places::Places;
use super::rules::{Hangman, View};
use super::sheet::{BLANK, Sheet};
use crate::ai::{Ai, Analysis, Judgement};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Setting, SettingKind, Settings};
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::words::letters::{self, LARGEST_ALPHABET, LONGEST};
use crate::words::{Lexicon, answers};

const MISSED: Setting = Setting {
    key: "missed",
    label: "Missed",
    help: "The letters that were guessed and are not in the word",
    kind: SettingKind::Custom {
        allowed: "letters, such as \"eis\"",
        read: |text| {
            let missed = letters::tidy(text).replace(letters::is_separator, "");
            if letters::stray(&missed).is_some() { None } else { Some(missed.into()) }
        },
        common: &[""],
    },
};

/// `weighted` thinks of the words that fit once there are no more of them than this.
const FEW_WORDS: usize = 12;
/// `weighted` also thinks of those words once it has no more misses left than this.
const FEW_MISSES: u32 = 2;
/// Only the first guesses are slow, and only they recur from game to game.
const CACHED_GUESSES: usize = 3;
const CACHE_CAPACITY: usize = 20_000;

/// The best letter for each sheet that was met before.
pub type Cache = HashMap<CacheKey, char>;

/// The parts of a sheet that decide its best letter.
#[derive(PartialEq, Eq, Hash)]
pub struct CacheKey {
    pattern: Vec<char>,
    untried: String,
    misses_left: u32,
}

fn optimal(view: &View, cache: &mut Cache, stop: &Stop) -> Option<char> {
    let sheet = &view.sheet;
    let is_cacheable = sheet.tried.len() <= CACHED_GUESSES && sheet.wrong_words.is_empty();
    let key = CacheKey {
        pattern: sheet.pattern.clone(),
        untried: sheet.untried().collect(),
        misses_left: sheet.misses_left(),
    };
    if is_cacheable && let Some(&letter) = cache.get(&key) {
        return Some(letter);
    }

    let candidates = Candidates::new(sheet, &view.lexicon, stop);
    let letter = best_letter(&candidates)?;
    // After an interruption some words are missing, so the letter must not be used or kept.
    let letter = stop.unless_stopped(letter).ok()?;

    if is_cacheable && cache.len() < CACHE_CAPACITY {
        cache.insert(key, letter);
    }
    Some(letter)
}

/// Tries common letters until the word takes shape, and then thinks of words that fit.
fn weighted(view: &View, chance: &mut Chance, stop: &Stop) -> Option<char> {
    let sheet = &view.sheet;
    let candidates = Candidates::new(sheet, &view.lexicon, stop);
    let total = candidates.words.len();
    let is_half_known = sheet.blanks().count() * 2 <= sheet.letter_count();
    let thinks_of_words =
        total > 0 && (total <= FEW_WORDS || is_half_known || sheet.misses_left() <= FEW_MISSES);

    // The powers make the likelier letters much the likelier choices.
    let mut weights = Vec::new();
    for count in candidates.letter_counts() {
        let weight = if thinks_of_words {
            let percent = (count.words * 100).div_ceil(total);
            percent.pow(2)
        } else {
            english_frequency(count.letter).pow(5)
        };
        weights.push((count.letter, weight));
    }
    chance.pick_weighted(&weights)
}

/// What the computer says as the setter, in a game that is only watched: it answers for any word
/// that still fits.
fn as_setter(view: &View, chance: &mut Chance, stop: &Stop) -> Option<Move> {
    let mv = match view.task {
        Task::SetSecret => Move::Secret(any_built_in_word(chance)?.to_owned()),
        Task::GiveLength => Move::Length(any_built_in_word(chance)?.len()),
        Task::Answer(letter) => {
            let word = any_fitting_word(view, chance, stop).unwrap_or_default();
            Move::Answer(Places::of(letter, word.chars()))
        }
        Task::Reveal | Task::Guess => Move::Reveal(any_fitting_word(view, chance, stop)),
    };
    Some(mv)
}

fn any_built_in_word(chance: &mut Chance) -> Option<&'static str> {
    let answer = chance.pick_any(answers::ALL.iter())?;
    Some(answer.word)
}

fn any_fitting_word(view: &View, chance: &mut Chance, stop: &Stop) -> Option<String> {
    let candidates = Candidates::new(&view.sheet, &view.lexicon, stop);
    let word = chance.pick(&candidates.words)?;
    Some(word.to_string())
}

/// The alphabet for a position that is given without its word. The letters already `tried` decide
/// it, together with the first letters of some words of that length.
fn alphabet_for(tried: &str, letter_count: usize, lexicon: &Lexicon) -> String {
    let mut sample = tried.to_owned();
    lexicon.each_with_letters(letter_count, None, &Stop::never(), |word| {
        if sample.len() < LARGEST_ALPHABET
            && let Some(first) = word.chars().next()
        {
            sample.push(first);
        }
    });

    // With nothing to go by, the alphabet is the Latin one.
    if sample.is_empty() {
        sample.push('a');
    }
    lexicon.alphabet(&sample)
}

impl Ai for Hangman {
    type Cache = Cache;

    const POSITION_FORM: &'static str = "The pattern, such as _a__a_";

    const POSITION_FLAGS: &'static [Setting] = &[MISSED];

    fn rate(view: &View, _: &mut Cache, stop: &Stop) -> Analysis<Move> {
        advice::rate(view, &PossibleWords::new(view, stop))
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        cache: &mut Cache,
        stop: &Stop,
    ) -> Option<Move> {
        if view.task != Task::Guess {
            return as_setter(view, chance, stop);
        }
        let letter = match difficulty {
            Difficulty::Optimal => optimal(view, cache, stop),
            Difficulty::Weighted => weighted(view, chance, stop),
            Difficulty::Random => chance.pick_any(view.sheet.untried()),
        };
        letter.map(Move::Letter)
    }

    fn nudge(view: &View, _: &mut Cache, stop: &Stop) -> String {
        advice::nudge(view, stop)
    }

    fn judge(&self, mv: &Move, after: &Self, _: &mut Cache, stop: &Stop) -> Judgement<Move> {
        judging::judge(self, mv, after, stop)
    }

    fn position(text: &str, options: Options, flags: &Settings) -> Result<View> {
        let Options { misses, source, .. } = options;
        let lexicon = source.lexicon();
        let spelling = lexicon.spelling;

        let pattern = spelling.key(&spelling.tidy(text)).into_owned();
        let shown = spelling.bare_key(&pattern.replace(BLANK, ""));
        let is_word = letters::stray(&shown).is_none() && !spelling.blocks(&pattern);
        if !is_word || !(2..=LONGEST).contains(&pattern.chars().count()) {
            let text = quoted(text);
            bail!("{text} is not a pattern. Use 2 to {LONGEST} letters and _, as in _a__a_.");
        }

        let missed = spelling.bare_key(&flags.text(&MISSED));
        if let Some(letter) = missed.chars().find(|&letter| shown.contains(letter)) {
            let remedy = "Take it out of one";
            bail!("{letter} is both in the pattern and among the missed letters. {remedy}.");
        }

        let tried = format!("{shown}{missed}");
        let mut sheet = Sheet::blank(&pattern, "", misses, spelling);
        sheet.alphabet = alphabet_for(&tried, sheet.letter_count(), &lexicon).chars().collect();
        for letter in tried.chars() {
            if !sheet.tried.contains(&letter) {
                sheet.enter(letter, Places::of(letter, pattern.chars()));
            }
        }
        if sheet.misses() > misses {
            bail!("The game ends at {}. Raise it with --misses.", count(misses, "miss"));
        }

        Ok(View { task: Task::Guess, sheet, clue: None, lexicon })
    }
}
