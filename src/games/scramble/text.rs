//! Word Scramble in sentences.

use std::collections::BTreeSet;

use super::rules::{Move, Options, POINTS_PER_LETTER, Scramble};
use crate::game::{Describe, Game, Rating, Seat};
use crate::prose::{count, joined, list};
use crate::words::Strictness;
use crate::words::letters::glyphs;

impl Scramble {
    /// The round, with `separator` between its letters.
    fn in_lines(&self, separator: &str) -> String {
        if self.status().turn().is_none() {
            return String::new();
        }
        let (view, spelling) = (self.view(), self.spelling());
        let letters = joined(glyphs(&spelling.capitals(&view.letters)), separator);
        let mut lines =
            vec![format!("Round {} of {}: {letters}", self.round_number() + 1, self.round_count())];
        lines.extend((!self.clue().is_empty()).then(|| format!("Clue: {}", self.clue())));
        let opening = spelling.capitals(&view.opening);
        lines.extend((!opening.is_empty()).then(|| format!("It begins with {opening}.")));
        lines.extend(spelling.legend(self.sorted_letters()));
        lines.join("\n")
    }
}

impl Describe for Scramble {
    fn variant(options: &Options) -> String {
        let clock =
            if options.seconds > 0 { format!(" of {} s", options.seconds) } else { String::new() };
        format!("{}, {}{clock}", options.source.summary(), count(options.rounds, "round"))
    }

    fn rules(options: &Options) -> String {
        let clock = match options.seconds {
            0 => String::new(),
            seconds => format!(" You have {} for each.", count(seconds, "second")),
        };
        let right = match options.source.spelling {
            Strictness::Strict => "only the word that was set is right, with its accents",
            Strictness::Loose if options.source.lexicon().spelling.language.is_english() => {
                "any dictionary word is right"
            }
            Strictness::Loose => "any word of the list is right",
        };
        format!(
            "Make a word of all the letters; {right}.{clock} Each letter earns \
             {POINTS_PER_LETTER} points, and one shown as a hint costs {}. Alone, solve half the \
             rounds to win. With an opponent, both get the same words, and more points win.",
            2 * POINTS_PER_LETTER
        )
    }

    fn describe(&self) -> String {
        self.in_lines(" ")
    }

    fn spoken(&self) -> String {
        self.in_lines(", ")
    }

    fn coaching(&self, ratings: &[Rating<Move>]) -> String {
        let first =
            |rating: &Rating<Move>| glyphs(&self.label(&rating.mv)).next().map(str::to_owned);
        match list(BTreeSet::from_iter(ratings.iter().filter_map(first)), "or").as_str() {
            "" => String::new(),
            letters => format!("An answer begins with {letters}."),
        }
    }

    fn prompt(&self) -> String {
        "Type the word, /shuffle or /skip".to_owned()
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let seat = self.status().turn().unwrap_or(Seat::First);
        let answers = after.answers(seat, self.round_number());
        let capitals = |word: &str| self.spelling().capitals(word);
        let word = capitals(answers.first().map_or("", String::as_str));
        match mv {
            Move::Word(found) => format!("found {}, for {} points", capitals(found), self.worth()),
            Move::Shuffle => "shuffled the letters".to_owned(),
            Move::Letter => {
                format!("bought a letter: the word begins with {}", capitals(&after.view().opening))
            }
            Move::Skip => format!("skipped {word}"),
            Move::Timeout => format!("ran out of time on {word}"),
        }
    }

    fn label(&self, mv: &Move) -> String {
        match mv {
            Move::Word(word) => self.spelling().capitals(word),
            command => command.to_string().replace('/', ""),
        }
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        self.score_in_words(seat)
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        let solved = self.points_of(seat).iter().filter(|&&points| points > 0).count();
        let (rounds, points) = (self.round_count(), self.score_in_words(seat)?);
        Some(format!("solved {solved} of {rounds} for {points}"))
    }
}
