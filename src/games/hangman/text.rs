//! Puts Hangman into sentences, for plain play, screen readers and the list of moves.

use super::candidates::Candidates;
use super::moves::{KEPT_PRIVATE, Move, Task};
use super::options::{Mode, Options};
use super::places::Places;
use super::rules::Hangman;
use super::sheet::{BLANK, Sheet, Slot};
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::{count, joined, list};
use crate::stop::Stop;

/// A longer list is not searched only to say whether the computer knows a word.
const LONGEST_LIST_SEARCHED: usize = 100_000;
/// How many letters the coach's sentence names.
const LETTERS_COACHED: usize = 8;

fn in_places(places: Places) -> String {
    let numbers = list(places.numbers(), "and");
    match places.count() {
        0 => "nowhere".to_owned(),
        1 => format!("in place {numbers}"),
        _ => format!("in places {numbers}"),
    }
}

/// A place of the word as a screen reader should say it.
fn spoken_slot(slot: &Slot) -> &str {
    match slot.key {
        BLANK => "blank",
        ' ' => "space",
        '-' => "hyphen",
        _ => &slot.text,
    }
}

impl Hangman {
    /// The sheet that this position's move was written on, as it is in `after`.
    fn sheet_in<'a>(&self, after: &'a Self) -> &'a Sheet {
        if let Some(seat) = self.status().turn()
            && let Some(sheet) = after.sheet_of(seat)
        {
            return sheet;
        }
        after.sheet()
    }

    /// The computer's words that fit the setter's answers, unless they would be slow to find.
    fn fitting_words(&self) -> Option<Candidates<'_>> {
        if let Some(list) = &self.lexicon.list
            && list.len() > LONGEST_LIST_SEARCHED
        {
            return None;
        }
        Some(Candidates::new(self.sheet(), &self.lexicon, &Stop::never()))
    }

    /// The line for the `word`, followed by the clue and the misses. The `separator` goes between
    /// the missed letters.
    fn with_details(&self, word: String, separator: &str) -> String {
        let sheet = self.sheet();
        if !sheet.has_word() {
            return String::new();
        }

        let mut lines = vec![word];
        if !self.clue.is_empty() {
            lines.push(format!("Clue: {}", self.clue));
        }

        let missed: Vec<_> = sheet.missed().map(|letter| sheet.spelling.capital(letter)).collect();
        let left = count(sheet.misses_left(), "miss");
        if missed.is_empty() {
            lines.push(format!("{left} left."));
        } else {
            lines.push(format!("Missed: {}. {left} left.", missed.join(separator)));
        }

        let is_guessing = self.task() == Task::Guess && !sheet.is_over();
        if is_guessing && let Some(legend) = sheet.spelling.legend(sheet.keyboard.iter().copied()) {
            lines.push(legend);
        }
        lines.join("\n")
    }

    /// What the computer says about a word that it failed to find.
    fn verdict_on(&self, word: &str) -> String {
        let shown = self.spelling().capitals(word);
        if let Some(mistake) = self.setters_mistake(word) {
            return format!("{shown} has {mistake}. That is easily done: call it a draw.");
        }

        match self.fitting_words() {
            Some(words) if words.contains(word, &Stop::never()) => {
                format!("{shown}! I knew that one, but did not get there.")
            }
            Some(_) => format!("{shown} is new to me. Well chosen!"),
            None => format!("{shown}! Well chosen."),
        }
    }

    /// How a revealed word differs from the setter's answers, as the rest of "The word has".
    fn setters_mistake(&self, word: &str) -> Option<String> {
        let sheet = self.sheet();
        let key = self.spelling().bare_key(word);

        let length = key.chars().count();
        let length_told = sheet.pattern.len();
        if length != length_told {
            return Some(format!("{}, and I was told {length_told}", count(length, "letter")));
        }

        let letter = sheet.contradiction(&key)?;
        let truth = in_places(Places::of(letter, key.chars()));
        let told = in_places(sheet.places_of(letter));
        Some(format!("{} {truth}, and I was told {told}", self.spelling().capital(letter)))
    }

    /// Tells that the computer asked the setter about a letter.
    fn narrate_question(&self, letter: &str) -> String {
        let is_stuck = self.fitting_words().is_some_and(|fitting| fitting.words.is_empty());
        if is_stuck {
            format!("knows no word that fits (undo, if an answer slipped), and asked for {letter}")
        } else {
            format!("asked for {letter}")
        }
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
        let word = joined(self.slots().iter().map(|slot| &slot.text), " ");
        let length = count(self.sheet().letter_count(), "letter");
        self.with_details(format!("{word}  ({length})"), " ")
    }

    fn spoken(&self) -> String {
        let word = joined(self.slots().iter().map(spoken_slot), ", ");
        let length = count(self.sheet().letter_count(), "letter");
        self.with_details(format!("{length}: {word}."), ", ")
    }

    fn coaching(&self, ratings: &[Rating<Move>]) -> String {
        let mut letters = Vec::new();
        for rating in ratings {
            let odds = rating.odds.unwrap_or(0.0);
            if odds > 0.0 {
                letters.push(format!("{} {:.0}%", self.label(&rating.mv), odds * 100.0));
            }
        }
        letters.truncate(LETTERS_COACHED);

        if letters.is_empty() {
            return String::new();
        }
        format!("Of the words that fit, these have each letter: {}.", list(letters, "and"))
    }

    fn prompt(&self) -> String {
        match self.task() {
            Task::Guess => "Guess a letter, or the whole word".into(),
            Task::SetSecret => "Type a secret word".into(),
            Task::GiveLength => "Think of a word, and type its number of letters".into(),
            Task::Answer(letter) => {
                let letter = self.spelling().capital(letter);
                format!("Where is {letter}? Type its places, such as 2 5, or no")
            }
            Task::Reveal => "Type your word, or - to keep it".into(),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let sheet = self.sheet_in(after);
        let name = self.label(mv);
        match mv {
            Move::Letter(_) if self.mode == Mode::Think => self.narrate_question(&name),
            Move::Letter(letter) => match sheet.places_of(*letter).count() {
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
            Move::Letter(letter) => self.spelling().capital(*letter),
            Move::Word(word) | Move::Reveal(Some(word)) => self.spelling().capitals(word),
            Move::Secret(_) => "a secret".into(),
            Move::Length(length) => count(*length, "letter"),
            Move::Answer(places) => in_places(*places),
            Move::Reveal(None) => KEPT_PRIVATE.into(),
        }
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        self.score_in_words(seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        let sheet = self.sheet_of(seat)?;
        let result = if sheet.is_solved() {
            format!("found it with {}", count(sheet.misses(), "miss"))
        } else {
            "did not find it".to_owned()
        };
        if sheet.tried.is_empty() {
            return Some(result);
        }

        let tried: String =
            sheet.tried.iter().map(|&letter| sheet.spelling.capital(letter)).collect();
        Some(format!("{result} ({tried})"))
    }

    fn epilogue(&self) -> Option<String> {
        match self.solution() {
            Some(word) if self.mode == Mode::Think => Some(self.verdict_on(word)),
            Some(word) => Some(format!("The word was {}.", self.spelling().capitals(word))),
            None if self.sheet().is_solved() => {
                let word: String = self.slots().into_iter().map(|slot| slot.text).collect();
                Some(format!("The word was {word}."))
            }
            None => None,
        }
    }

    fn asks_for_secret(&self) -> bool {
        self.task() == Task::SetSecret
    }
}
