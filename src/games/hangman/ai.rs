//! The three Hangman players, and the ratings behind hints and the review.

use std::collections::HashMap;

use super::guesser::{Candidates, english_frequency};
use super::moves::{Move, Task};
use super::options::Options;
use super::rules::{Hangman, View};
use super::sheet::{BLANK, Sheet, places_of};
use crate::ai::{Ai, Analysis, Remark};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Game, Rating, Seat, Setting, SettingKind, Settings};
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::words::answers;
use crate::words::blocklist;
use crate::words::letters::{self, LARGEST_ALPHABET, LONGEST, capitals};

const MISSED: Setting = Setting {
    key: "missed",
    label: "Missed",
    help: "The letters that were guessed and are not in the word",
    kind: SettingKind::Custom {
        allowed: "letters, such as \"eis\"",
        read: |text| {
            let letters = letters::bare_key(&letters::tidy(&text.replace(',', "")));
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

fn in_how_many(hits: usize, total: usize) -> String {
    match (hits, total) {
        (_, 0) => "untried; no known word fits".to_owned(),
        (1, 1) => "in the only word that fits".to_owned(),
        (0, 1) => "not in the only word that fits".to_owned(),
        _ => format!("in {hits} of the {total} words that fit"),
    }
}

/// How well a sheet is going, from -1 (hanged) to 1 (solved).
fn standing(sheet: &Sheet) -> f32 {
    let found = 1.0 - sheet.blanks().count_ones() as f32 / sheet.letter_count().max(1) as f32;
    match sheet.misses_left() {
        0 => -1.0,
        _ if sheet.is_solved() && !sheet.pattern.is_empty() => 1.0,
        _ if sheet.pattern.is_empty() => 0.0,
        _ => found - sheet.misses() as f32 / sheet.limit as f32,
    }
}

impl Ai for Hangman {
    type Cache = Cache;

    const POSITION_FORM: &'static str = "The pattern, such as _a__a_";

    const POSITION_FLAGS: &'static [Setting] = &[MISSED];

    fn rate(view: &View, _: &mut Cache, stop: &Stop) -> Analysis<Move> {
        let candidates = Candidates::new(&view.sheet, &view.lexicon, stop);
        let total = candidates.words.len();
        let open = view.task == Task::Guess && !view.sheet.is_over();
        let (best, mut counts) =
            if open { (candidates.best_letter(), candidates.counts()) } else { (None, Vec::new()) };
        counts.sort_by_key(|&(letter, _)| Some(letter) != best);
        let most = counts.iter().map(|&(_, hits)| hits).max().unwrap_or(0);
        let rate = |(letter, hits): (char, usize)| {
            let is_subtle = Some(letter) == best && hits < most;
            let foresight = if is_subtle { ", and tells them apart best" } else { "" };
            let odds = hits as f32 / total.max(1) as f32;
            Rating::likely(Move::Letter(letter), odds, in_how_many(hits, total) + foresight)
        };
        let moves = counts.into_iter().map(rate).collect();
        Analysis { value: None, candidates: Some(total), moves }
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

    fn nudge(view: &View, cache: &mut Cache, stop: &Stop) -> String {
        let analysis = Self::rate(view, cache, stop);
        let kind = match analysis.moves.first().map(|best| &best.mv) {
            Some(Move::Letter('a' | 'e' | 'i' | 'o' | 'u')) => " Try a vowel.",
            Some(Move::Letter('b'..='z')) => " Try a consonant.",
            Some(_) => "",
            None => return "Only you know your word. Rare letters make it harder to find.".into(),
        };
        match analysis.candidates.unwrap_or(0) {
            0 => format!("No word that I know fits.{kind}"),
            1 => format!("Only one word that I know fits.{kind}"),
            total => format!("Leaving the clue aside, {total} words fit.{kind}"),
        }
    }

    fn remark(&self, mv: &Move, after: &Self, cache: &mut Cache, stop: &Stop) -> Remark<Move> {
        let seat =
            self.status().turn().filter(|_| self.task() == Task::Guess).unwrap_or(Seat::Second);
        let sheet = after.sheet_of(seat).unwrap_or(after.sheet());
        let standing = if seat == Seat::First { standing(sheet) } else { -standing(sheet) };
        let view = self.view();
        let analysis = Self::rate(&view, cache, stop);
        let total = analysis.candidates.unwrap_or(0);
        let played = if let Move::Word(word) = mv {
            let (key, words) =
                (letters::bare_key(word), Candidates::new(&view.sheet, &view.lexicon, stop).words);
            let mut words = words.chunks(4096).take_while(|_| !stop.is_due()).flatten();
            let fits = words.any(|other| letters::bare_key(other) == key);
            let which = if fits { "one" } else { "none" };
            let why = format!("{which} of the {} that fit", count(total, "known word"));
            Some(Rating::likely(mv.clone(), f32::from(fits) / total as f32, why))
        } else {
            analysis.of(mv).cloned()
        };
        let (Some(played), Some(best), 1..) = (played, analysis.moves.first(), total) else {
            return Remark::plain("", standing);
        };
        let name = |mv: &Move| capitals(&mv.to_string());
        let mut remark = Remark::plain(format!("{} was {}.", name(mv), played.why), standing);
        let missed = sheet.misses() > self.sheet().misses();
        if missed && played.odds.map(|odds| odds * 2.0) < best.odds {
            let impossible = played.odds == Some(0.0) && matches!(mv, Move::Letter(_));
            let fault = if impossible { "was in no word that fitted" } else { "was a long shot" };
            remark.fault = Some(fault.into());
            remark.better = Some(best.clone());
        } else if played.odds >= best.odds {
            remark.note +=
                if missed { " A best guess, and just unlucky." } else { " A best guess." };
        } else {
            remark.note += &format!(" The best guess was {}, {}.", name(&best.mv), best.why);
        }
        remark
    }

    fn position(text: &str, given: &Settings) -> Result<View> {
        let Options { misses, source, .. } = given.typed();
        source.load(&Stop::never())?;
        let pattern = letters::key(&letters::tidy(text)).into_owned();
        let missed = given.text(&MISSED);
        let shown = letters::bare_key(&pattern.replace(BLANK, ""));
        let is_word = letters::stray(&shown).is_none() && !blocklist::blocks(&pattern);
        if !is_word || !(2..=LONGEST).contains(&pattern.chars().count()) {
            bail!(
                "{} is not a pattern. Use 2 to {LONGEST} letters and _, as in _a__a_.",
                quoted(text)
            );
        }
        if let Some(both) = missed.chars().find(|&letter| shown.contains(letter)) {
            bail!(
                "{both} is both in the pattern and among the missed letters. Take it out of one."
            );
        }
        let lexicon = source.lexicon();
        let mut sample = format!("{shown}{missed}");
        let mut sheet = Sheet::blank(&pattern, "", misses);
        lexicon.each_with_letters(sheet.letter_count(), &Stop::never(), |word| {
            sample.extend(word.chars().take(usize::from(sample.len() < LARGEST_ALPHABET)));
        });
        let sample = if sample.is_empty() { "a" } else { &sample };
        sheet.alphabet = letters::alphabet(sample, lexicon.rare_letters()).chars().collect();
        for letter in shown.chars().chain(missed.chars()) {
            if !sheet.tried.contains(&letter) {
                sheet.enter(letter, places_of(letter, pattern.chars()));
            }
        }
        if sheet.misses() > misses {
            bail!("The game ends at {}. Raise it with --misses.", count(misses, "miss"));
        }
        Ok(View { task: Task::Guess, sheet, lexicon })
    }
}
