//! Hangman in sentences.

use super::guesser::Candidates;
use super::moves::{Move, Task, numbered};
use super::options::{Mode, Options};
use super::rules::Hangman;
use super::sheet::{BLANK, Sheet, places_of};
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::{count, joined, list};
use crate::stop::Stop;

/// A longer list is not gone through only to say whether the computer knows a word.
const MOST_RECALLED: usize = 100_000;

fn in_places(places: u32) -> String {
    match places.count_ones() {
        0 => "nowhere".to_owned(),
        1 => format!("in place {}", list(numbered(places), "and")),
        _ => format!("in places {}", list(numbered(places), "and")),
    }
}

impl Hangman {
    /// The sheet that this position's move was written on, as it is in `after`.
    fn sheet_in<'a>(&self, after: &'a Self) -> &'a Sheet {
        self.status().turn().and_then(|seat| after.sheet_of(seat)).unwrap_or(after.sheet())
    }

    pub(super) fn shout(&self, letter: char) -> String {
        self.spelling().capital(letter)
    }

    /// Whether the words that the computer knows, and that fit the setter's answers, pass a test.
    fn recall(&self, test: impl Fn(&Candidates, &Stop) -> bool) -> Option<bool> {
        let (view, stop) = (self.view(), Stop::never());
        let is_quick = view.lexicon.list.as_ref().is_none_or(|list| list.len() <= MOST_RECALLED);
        is_quick.then(|| test(&Candidates::new(&view.sheet, &view.lexicon, &stop), &stop))
    }

    /// The `word` as far as it is known, then the clue and the misses, with `separator` between those.
    fn with_details(&self, word: String, separator: &str) -> String {
        let sheet = self.sheet();
        if sheet.pattern.is_empty() {
            return String::new();
        }
        let mut lines = vec![word];
        lines.extend((!self.clue.is_empty()).then(|| format!("Clue: {}", self.clue)));
        let missed = joined(sheet.missed().map(|letter| self.shout(letter)), separator);
        let missed = if missed.is_empty() { missed } else { format!("Missed: {missed}. ") };
        lines.push(format!("{missed}{} left.", count(sheet.misses_left(), "miss")));
        let legend = sheet.spelling.legend(sheet.alphabet.iter().copied());
        lines.extend(legend.filter(|_| !sheet.is_over() && self.task() == Task::Guess));
        lines.join("\n")
    }

    /// What the computer makes of a word that it failed to find.
    fn verdict_on(&self, word: &str) -> String {
        let (spelling, sheet) = (self.spelling(), self.sheet());
        let (key, shown) = (spelling.bare_key(word), spelling.capitals(word));
        let (length, told) = (key.chars().count(), sheet.pattern.len());
        let slip = match sheet.contradiction(&key) {
            _ if length != told => format!("{}, and I was told {told}", count(length, "letter")),
            Some(letter) => {
                let truth = in_places(places_of(letter, key.chars()));
                let told = in_places(sheet.places_of(letter));
                format!("{} {truth}, and I was told {told}", self.shout(letter))
            }
            None => {
                return match self.recall(|words, stop| words.has(word, stop)) {
                    Some(true) => format!("{shown}! I knew that one, but did not get there."),
                    Some(false) => format!("{shown} is new to me. Well chosen!"),
                    None => format!("{shown}! Well chosen."),
                };
            }
        };
        format!("{shown} has {slip}. That is easily done: call it a draw.")
    }
}

impl Describe for Hangman {
    fn variant(options: &Options) -> String {
        let words = match options.mode {
            Mode::Guess => options.source.summary(),
            Mode::Think => "your word".to_owned(),
            Mode::Secret => "a secret word".to_owned(),
        };
        format!("{words}, {}", count(options.misses, "miss"))
    }

    fn rules(options: &Options) -> String {
        let limit = count(options.misses, "miss");
        match options.mode {
            Mode::Guess => format!(
                "Guess the word a letter at a time, or all at once. You lose at {limit}, and a \
                 repeated guess is free. With an opponent, both get the same word, and fewer misses win."
            ),
            Mode::Think => format!(
                "Think of a word, and say how long it is. The computer guesses letters, and you \
                 say where they stand. You win if it makes {limit}."
            ),
            Mode::Secret => format!(
                "One player types a word, unseen. The other guesses it a letter at a time, or \
                 all at once, and loses at {limit}."
            ),
        }
    }

    fn describe(&self) -> String {
        let length = count(self.sheet().letter_count(), "letter");
        self.with_details(format!("{}  ({length})", joined(self.spelled(self.sheet()), " ")), " ")
    }

    fn spoken(&self) -> String {
        let say = |slot: String| match slot.chars().next() {
            Some(BLANK) => "blank".to_owned(),
            Some(' ') => "space".to_owned(),
            Some('-') => "hyphen".to_owned(),
            _ => slot,
        };
        let slots = joined(self.spelled(self.sheet()).into_iter().map(say), ", ");
        let length = count(self.sheet().letter_count(), "letter");
        self.with_details(format!("{length}: {slots}."), ", ")
    }

    fn coaching(&self, ratings: &[Rating<Move>]) -> String {
        let odds = |rating: &Rating<Move>| {
            let odds = rating.odds.filter(|&odds| odds > 0.0)?;
            Some(format!("{} {:.0}%", self.label(&rating.mv), odds * 100.0))
        };
        match list(ratings.iter().filter_map(odds).take(8), "and").as_str() {
            "" => String::new(),
            letters => format!("Of the words that fit, these have each letter: {letters}."),
        }
    }

    fn prompt(&self) -> String {
        match self.task() {
            Task::Guess => "Guess a letter, or the whole word".into(),
            Task::SetSecret => "Type a secret word".into(),
            Task::GiveLength => "Think of a word, and type its number of letters".into(),
            Task::Answer(letter) => {
                format!("Where is {}? Type its places, such as 2 5, or no", self.shout(letter))
            }
            Task::Reveal => "Type your word, or - to keep it".into(),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let sheet = self.sheet_in(after);
        let name = self.label(mv);
        match mv {
            Move::Letter(_) if self.mode == Mode::Think => {
                let is_stuck = self.recall(|fitting, _| fitting.words.is_empty()) == Some(true);
                let excuse = "knows no word that fits (undo, if an answer slipped), and ";
                format!("{}asked for {name}", if is_stuck { excuse } else { "" })
            }
            &Move::Letter(letter) => match sheet.places_of(letter).count_ones() {
                0 => format!("guessed {name}: a miss"),
                1 => format!("guessed {name}: it is there"),
                2 => format!("guessed {name}: it is there twice"),
                times => format!("guessed {name}: it is there {times} times"),
            },
            Move::Word(_) if sheet.is_solved() => format!("guessed {name}: right"),
            Move::Word(_) => format!("guessed {name}: a miss"),
            Move::Secret(_) | Move::Length(_) => {
                format!("chose a word of {}", count(sheet.letter_count(), "letter"))
            }
            Move::Answer(places) => format!("said that it is {}", in_places(*places)),
            Move::Reveal(Some(_)) => "told the word".into(),
            Move::Reveal(None) => "kept the word a secret".into(),
        }
    }

    fn label(&self, mv: &Move) -> String {
        match mv {
            Move::Secret(_) => "a secret".into(),
            Move::Length(length) => count(*length, "letter"),
            Move::Answer(places) => in_places(*places),
            _ => self.spelling().capitals(&mv.to_string()),
        }
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        self.score_in_words(seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        let sheet = self.sheet_of(seat)?;
        let found = format!("found it with {}", count(sheet.misses(), "miss"));
        let result = if sheet.is_solved() { found } else { "did not find it".to_owned() };
        let letters = joined(sheet.tried.iter().copied().map(|letter| self.shout(letter)), "");
        Some(if letters.is_empty() { result } else { format!("{result} ({letters})") })
    }

    fn epilogue(&self) -> Option<String> {
        match self.solution() {
            Some(word) if self.mode == Mode::Think => Some(self.verdict_on(word)),
            Some(word) => Some(format!("The word was {}.", self.spelling().capitals(word))),
            None if self.sheet().is_solved() => {
                Some(format!("The word was {}.", self.spelled(self.sheet()).concat()))
            }
            None => None,
        }
    }

    fn asks_for_secret(&self) -> bool {
        self.task() == Task::SetSecret
    }
}
