//! A day of the daily challenge against par: each round's grade, their total, and a card to paste.

use jiff::civil::Date;

use crate::game::{Info, Measure};
use crate::prose::count;
use crate::storage::{Calendar, Round};

/// A round that is not won adds this much to the total. One that is won adds less.
const LOST_ROUND: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundGrade {
    BetterThanPar,
    Par,
    OffPar,
    NotWon,
}

impl RoundGrade {
    /// The character that stands for the grade where there is no colour.
    pub fn sign(self) -> char {
        match self {
            Self::BetterThanPar => '!',
            Self::Par => '*',
            Self::OffPar => '+',
            Self::NotWon => ' ',
        }
    }

    fn square(self) -> &'static str {
        match self {
            Self::BetterThanPar => "🟦",
            Self::Par => "🟩",
            Self::OffPar => "🟨",
            Self::NotWon => "🟥",
        }
    }

    fn circle(self) -> &'static str {
        match self {
            Self::BetterThanPar => "🔵",
            Self::Par => "🟢",
            Self::OffPar => "🟡",
            Self::NotWon => "🔴",
        }
    }
}

/// A round that has been played, with the measure that its game is scored in.
#[derive(Clone, Copy, Debug)]
pub struct ScoredRound {
    pub round: Round,
    pub measure: Measure,
}

impl ScoredRound {
    pub fn of(calendar: &Calendar, date: Date, game: &Info) -> Option<Self> {
        Some(Self { round: calendar.round(date, game.id)?, measure: game.measure })
    }

    fn over_par(self) -> i64 {
        let Round { won, score, par, .. } = self.round;
        if !won {
            return LOST_ROUND;
        }
        let gap = i64::from(score.abs_diff(par).div_ceil(self.measure.worth_one));
        let is_better = self.measure.rank(score) < self.measure.rank(par);
        if is_better { -gap } else { gap.min(LOST_ROUND - 1) }
    }

    pub fn grade(self) -> RoundGrade {
        match self.over_par() {
            ..0 => RoundGrade::BetterThanPar,
            0 => RoundGrade::Par,
            1..LOST_ROUND => RoundGrade::OffPar,
            LOST_ROUND.. => RoundGrade::NotWon,
        }
    }

    /// The result against par, which gives nothing of the deal away.
    pub fn in_words(self) -> String {
        let gap = count(self.round.score.abs_diff(self.round.par), self.measure.unit);
        let words = match self.grade() {
            RoundGrade::BetterThanPar => format!("{gap} better than par"),
            RoundGrade::Par => "par".to_owned(),
            RoundGrade::OffPar => format!("{gap} off par"),
            RoundGrade::NotWon => "not won".to_owned(),
        };
        if self.round.assisted { words + ", with help" } else { words }
    }

    /// The same words after the grade's sign: `[+] 2 turns off par`.
    pub fn verdict(self) -> String {
        format!("[{}] {}", self.grade().sign(), self.in_words())
    }

    /// The round's mark on a card is square, or round if there was help.
    fn mark(self, is_ascii: bool) -> String {
        let grade = self.grade();
        match (is_ascii, self.round.assisted) {
            (true, false) => format!("[{}]", grade.sign()),
            (true, true) => format!("({})", grade.sign()),
            (false, false) => grade.square().to_owned(),
            (false, true) => grade.circle().to_owned(),
        }
    }
}

/// How far over par the rounds of these games are, as far as they have been played.
pub fn total(calendar: &Calendar, date: Date, games: &[&Info]) -> i64 {
    let mut total = 0;
    for scored in games.iter().filter_map(|game| ScoredRound::of(calendar, date, game)) {
        // Help cannot bring the total down.
        total += if scored.round.assisted { scored.over_par().max(0) } else { scored.over_par() };
    }
    total
}

/// A total in words: `3 over par`.
pub fn against_par(total: i64) -> String {
    match total {
        ..0 => format!("{} under par", -total),
        0 => "level with par".to_owned(),
        1.. => format!("{total} over par"),
    }
}

/// The result of a day, in a form that can be pasted into a message.
pub struct Card<'a> {
    pub calendar: &'a Calendar,
    pub date: Date,
    pub main_games: &'a [&'a Info],
    pub bonus_games: &'a [&'a Info],
    pub streak: usize,
    pub is_ascii: bool,
}

impl Card<'_> {
    /// A mark for each of the main games, their total, and then any bonus game that was played.
    pub fn text(&self) -> String {
        let total = against_par(total(self.calendar, self.date, self.main_games));
        let mut result = format!("{} {total}", self.marks(self.main_games));
        let bonus = self.marks(self.bonus_games);
        if !bonus.is_empty() {
            result += &format!(", bonus {bonus}");
        }
        format!("Parlour daily {}\n{result}\nStreak: {}", self.date, count(self.streak, "day"))
    }

    fn marks(&self, games: &[&Info]) -> String {
        let rounds =
            games.iter().filter_map(|game| ScoredRound::of(self.calendar, self.date, game));
        rounds.map(|round| round.mark(self.is_ascii)).collect()
    }
}
