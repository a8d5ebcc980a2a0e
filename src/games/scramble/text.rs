//! Puts Word Scramble into sentences, for plain play, screen readers and the list of moves.

use std::collections::BTreeSet;

use super::moves::Move;
use super::options::{HINT_COST, Options, POINTS_PER_LETTER};
use super::rules::Scramble;
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::{count, joined, list};
use crate::words::Strictness;
use crate::words::letters::glyphs;

impl Scramble {
    /// Describes the round, with `separator` between its letters.
    fn describe_round(&self, separator: &str) -> String {
        if self.status().turn().is_none() {
            return String::new();
        }
        let view = self.view();
        let spelling = self.spelling();

        let letters = joined(glyphs(&spelling.capitals(&view.letters)), separator);
        let round = self.round_number() + 1;
        let mut lines = vec![format!("Round {round} of {}: {letters}", self.round_count())];

        let clue = self.clue();
        if !clue.is_empty() {
            lines.push(format!("Clue: {clue}"));
        }
        if !view.opening.is_empty() {
            lines.push(format!("It begins with {}.", spelling.capitals(&view.opening)));
        }
        if let Some(legend) = spelling.legend(self.sorted_letters()) {
            lines.push(legend);
        }
        lines.join("\n")
    }
}

impl Describe for Scramble {
    const SLASH_MOVES: &'static [&'static str] = &["shuffle", "skip"];

    fn variant(options: &Options) -> String {
        let words = options.source.summary();
        let rounds = count(options.rounds, "round");
        match options.seconds {
            0 => format!("{words}, {rounds}"),
            seconds => format!("{words}, {rounds} of {seconds} s"),
        }
    }

    fn rules(options: &Options) -> String {
        let clock = match options.seconds {
            0 => String::new(),
            seconds => format!(" You have {} for each.", count(seconds, "second")),
        };
        let what_is_right = match options.source.spelling {
            Strictness::Strict => "only the word that was set is right, with its accents",
            Strictness::Loose if options.source.lexicon().spelling.language.is_english() => {
                "any dictionary word is right"
            }
            Strictness::Loose => "any word of the list is right",
        };
        format!(
            "Make a word of all the letters; {what_is_right}.{clock} Each letter earns \
             {POINTS_PER_LETTER} points, and one shown as a hint costs {HINT_COST}. Alone, solve \
             half the rounds to win. With an opponent, both get the same words, and more points win."
        )
    }

    fn describe(&self) -> String {
        self.describe_round(" ")
    }

    fn spoken(&self) -> String {
        self.describe_round(", ")
    }

    fn coaching(&self, ratings: &[Rating<Move>]) -> String {
        let mut first_letters = BTreeSet::new();
        for rating in ratings {
            if let Move::Word(word) = &rating.mv
                && let Some(first) = glyphs(&self.spelling().capitals(word)).next()
            {
                first_letters.insert(first.to_owned());
            }
        }

        if first_letters.is_empty() {
            return String::new();
        }
        format!("An answer begins with {}.", list(first_letters, "or"))
    }

    fn prompt(&self) -> String {
        "Type the word, /shuffle or /skip".to_owned()
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let seat = self.status().turn().unwrap_or(Seat::First);
        let spelling = self.spelling();
        let answer = match after.answers(seat, self.round_number()).first() {
            Some(word) => spelling.capitals(word),
            None => String::new(),
        };

        match mv {
            Move::Word(word) => {
                format!("found {}, for {} points", self.shown(word), self.worth())
            }
            Move::Shuffle => "shuffled the letters".to_owned(),
            Move::Letter => {
                let opening = spelling.capitals(&after.view().opening);
                format!("bought a letter: the word begins with {opening}")
            }
            Move::Skip => format!("skipped {answer}"),
            Move::Timeout => format!("ran out of time on {answer}"),
        }
    }

    fn label(&self, mv: &Move) -> String {
        match mv {
            Move::Word(word) => self.shown(word),
            command => command.name().to_owned(),
        }
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        self.score_in_words(seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        let solved = self.rounds_solved(seat);
        let points = self.score_in_words(seat)?;
        Some(format!("solved {solved} of {} for {points}", self.round_count()))
    }
}
